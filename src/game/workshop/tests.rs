//! Plans, carried out on a pack in memory.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use safewalk::Direction::{Down, Left, Right, Up};

use super::changes::Refusal;
use super::*;
use crate::game::files::level_file::BIN;
use crate::game::files::{Memory, Storage, tree};

fn pack() -> PackFolder {
    PackFolder::new(Memory::path(""), Text::default())
}

struct Folder(Memory);

impl Folder {
    /// Each of `paths` is titled after itself. One that does not end in `.bay` is a chapter.
    fn with(paths: &str) -> Self {
        let folder = Self(Memory::with(&[]));
        for path in paths.split(' ') {
            let (file, text) = match path.ends_with(".bay") {
                true => (path.to_owned(), format!("title: {path}\n\n..\n")),
                false => (format!("{path}/chapter.txt"), format!("title: {path}\n")),
            };
            folder.0.create(&Memory::path(file), text.as_bytes()).unwrap();
        }
        folder
    }

    fn outline(&self) -> Outline {
        pack().read(&self.0)
    }

    fn plan(&self, at: &str, change: Change) -> Result<ChangePlan, Refusal> {
        let outline = self.outline();
        outline.plan(outline.index_of(at.as_ref()).unwrap(), change)
    }

    fn carry_out(&self, plan: &ChangePlan) -> Result<(), String> {
        pack().carry_out(&self.0, plan)
    }

    fn files(&self) -> BTreeMap<PathBuf, Option<String>> {
        tree(&self.0, &Memory::path(""))
    }

    /// The titles of the rows in order, but for `subject` and what it holds.
    fn order_without(&self, subject: &Path) -> Vec<Text> {
        let outline = self.outline();
        let rows = outline.rows.iter().filter(|row| !row.path.starts_with(subject));
        rows.map(|row| outline.title_of(row)).collect()
    }
}

fn after(paths: &str, at: &str, change: Change) -> Result<String, Refusal> {
    let folder = Folder::with(paths);
    folder.carry_out(&folder.plan(at, change)?).unwrap();
    let outline = folder.outline();
    let paths = outline.rows[1..].iter().map(|row| row.path.display().to_string());
    Ok(Vec::from_iter(paths).join(" ").replace('\\', "/"))
}

#[test]
fn each_change_gives_the_names_that_an_author_would() {
    let title = Text::new;
    let pack = "1-a.bay 2-c 2-c/1-x.bay 3-d";
    for (paths, at, change, expected) in [
        ("08-a.bay", "08-a.bay", Change::NewLevel, "08-a.bay 09-level.bay"),
        ("a.bay b.bay", "a.bay", Change::NewLevel, "1-a.bay 2-level.bay 3-b.bay"),
        ("1-a.bay 5.bay", "1-a.bay", Change::Duplicate, "1-a.bay 2-a-copy.bay 5.bay"),
        ("1-a.bay 2-b.bay", "1-a.bay", Change::Shift(Down), "1-b.bay 2-a.bay"),
        ("1-a.bay 2.bay", "2.bay", Change::Rename(title("../Up, CON!")), "1-a.bay 2-up-con.bay"),
        ("1-a.bay", "", Change::NewChapter(title("Go on?")), "1-a.bay 2-go-on"),
        (pack, "1-a.bay", Change::Shift(Down), "2-c 2-c/1-a.bay 2-c/2-x.bay 3-d"),
        (pack, "2-c/1-x.bay", Change::Shift(Right), "1-a.bay 2-c 3-d 3-d/1-x.bay"),
        (pack, "2-c/1-x.bay", Change::Shift(Up), "1-a.bay 2-x.bay 3-c 4-d"),
        (pack, "3-d", Change::Shift(Up), "1-a.bay 2-d 3-c 3-c/1-x.bay"),
        (pack, "3-d", Change::Delete, "1-a.bay 2-c 2-c/1-x.bay"),
        (pack, "2-c", Change::Delete, "1-a.bay 3-d"),
    ] {
        assert_eq!(after(paths, at, change.clone()).as_deref(), Ok(expected), "{change:?}");
    }
    assert_eq!(after(pack, "", Change::Delete), Err(Refusal::NotALevel));
    assert_eq!(after(pack, "1-a.bay", Change::Shift(Up)), Err(Refusal::AtTheEnd));
}

#[test]
fn any_change_keeps_the_others_in_order_lands_on_nothing_and_can_be_undone() {
    let title = Text::new("Same");
    let mut changes = vec![Change::NewLevel, Change::Duplicate, Change::Delete];
    changes.extend([Change::NewChapter(title.clone()), Change::Rename(title)]);
    changes.extend([Up, Down, Up, Down, Left, Right].map(Change::Shift));
    for seed in 0..40 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let folder = Folder::with("1.bay 2.bay 3 3/1.bay 3/2.bay 3/x 3/x/A.bay 3/x/a.bay z.bay");
        for _ in 0..25 {
            let outline = folder.outline();
            let at = rng.random_range(0..outline.rows.len());
            let Ok(plan) = outline.plan(at, changes.choose(&mut rng).unwrap().clone()) else {
                continue;
            };
            let visible =
                || Vec::from_iter(folder.files().into_iter().filter(|it| !it.0.starts_with(BIN)));
            let (files, order) = (visible(), folder.order_without(&plan.subject));
            folder.carry_out(&plan).unwrap();
            assert_eq!(
                format!("{:?}", outline.reread(&folder.0)),
                format!("{:?}", folder.outline())
            );
            assert_eq!(folder.order_without(&plan.follow(&plan.subject)), order, "{plan:?}");
            folder.carry_out(&plan.reversed()).unwrap();
            assert_eq!(visible(), files);
            folder.carry_out(&plan.reversed().reversed()).unwrap();
        }
    }
}

#[test]
fn a_reorder_that_is_killed_at_any_step_leaves_every_level_in_the_pack() {
    let files =
        [("1.bay", "."), ("2.bay", ".."), ("4.bay", "no level"), ("5-art/map.png", "picture")];
    for taken in 0..=4 {
        let folder = Folder(Memory::with(&files));
        let mut plan = folder.plan("1.bay", Change::Shift(Down)).unwrap();
        assert_eq!(plan.steps.len(), 4);
        plan.steps.truncate(taken);
        folder.carry_out(&plan).unwrap();
        let (files, rows) = (folder.files(), folder.outline().rows);
        let mut texts = Vec::from_iter(rows[1..].iter().flat_map(|row| &files[&row.path]));
        texts.sort();
        assert_eq!(texts, [".", "..", "no level"]);
        assert!(files.contains_key(Path::new("5-art/map.png")));
    }
}

#[test]
fn a_reorder_that_meets_a_new_file_puts_everything_back() {
    let folder = Folder::with("1-a.bay 2-b.bay");
    let plan = folder.plan("1-a.bay", Change::Shift(Down)).unwrap();
    folder.0.create(&Memory::path("2-a.bay"), b"...").unwrap();
    let before = folder.files();
    assert_eq!(folder.carry_out(&plan), Err("2-a.bay is in the way".to_owned()));
    assert_eq!(folder.files(), before);
}

#[test]
fn a_title_and_a_deletion_are_undone_to_the_byte() {
    let files =
        [("a/Chapter.txt", "Notes.\ntitle: Old\n"), ("a/1.bay", "; Mine.\n\n..\n"), ("b.bay", "?")];
    let (folder, title) = (Folder(Memory::with(&files)), Change::Rename(Text::new("New")));
    let before = folder.files();
    for (at, change) in
        [("", &title), ("a", &title), ("a/1.bay", &title), ("b.bay", &Change::Delete)]
    {
        let plan = folder.plan(at, change.clone()).unwrap();
        folder.carry_out(&plan).unwrap();
        assert_ne!(folder.files(), before);
        folder.carry_out(&plan.reversed()).unwrap();
        assert_eq!(folder.files(), before);
    }
}

#[test]
fn a_chapter_of_thousands_takes_one_step_a_level_and_keeps_its_words() {
    let folder =
        Folder::with(&Vec::from_iter((1..=1200).map(|n| format!("{n}-level.bay"))).join(" "));
    assert_eq!(folder.plan("1-level.bay", Change::NewLevel).unwrap().steps.len(), 1200);
    let plan = folder.plan("1100-level.bay", Change::Duplicate).unwrap();
    folder.carry_out(&plan).unwrap();
    assert_eq!(plan.follow(&plan.subject), Path::new("1101-level-copy.bay"));
}
