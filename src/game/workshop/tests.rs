//! Plans, carried out on a list of paths.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use safewalk::Direction::{Down, Left, Right, Up};

use super::changes::Refusal;
use super::*;
use crate::game::testing::level;

/// Each path with a tag that stays with it. One that does not end in `.bay` is a chapter.
#[derive(Debug, Clone, PartialEq)]
struct Disk(Vec<(PathBuf, usize)>);

impl Disk {
    fn with(paths: &str) -> Self {
        Self(paths.split(' ').map(PathBuf::from).zip(0..).collect())
    }

    fn outline(&self) -> Outline {
        let row = |(path, _): &(PathBuf, usize)| {
            let mut sheet = Sheet::default();
            sheet.add(level(".."));
            let kind = match path.extension() {
                Some(_) => Kind::Level(sheet),
                None => Kind::Chapter { has_other_files: false },
            };
            Row { path: path.clone(), kind }
        };
        let rows = self.0.iter().filter(|(path, _)| !path.starts_with(BIN)).map(row).collect();
        let in_bin = self.0.iter().filter(|(path, _)| path.starts_with(BIN)).count();
        Outline::new(PathBuf::new(), Text::default(), Titles::default(), rows, in_bin as u64)
    }

    fn carry_out(&mut self, plan: &Plan) {
        if plan.new_file.is_some() {
            self.0.push((plan.subject.clone(), self.0.len()));
        }
        for step in &plan.steps {
            let Step::Move { from, to } = step else { continue };
            assert!(self.0.iter().any(|(path, _)| path == from), "no {from:?}");
            assert!(self.0.iter().all(|(path, _)| path != to), "{to:?} is taken");
            for (path, _) in &mut self.0 {
                *path = step.follow(path.clone());
            }
        }
    }

    /// The tags of the rows in order, but for the one given.
    fn order_without(&self, subject: &Path) -> Vec<usize> {
        let outline = self.outline();
        let rows = outline.rows.iter().filter(|row| !row.path.starts_with(subject));
        rows.filter_map(|row| Some(self.0.iter().find(|(path, _)| *path == row.path)?.1)).collect()
    }
}

fn after(paths: &str, at: &str, change: Change) -> Result<String, Refusal> {
    let mut disk = Disk::with(paths);
    disk.carry_out(&disk.outline().plan(at.as_ref(), change)?);
    let outline = disk.outline();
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
    ] {
        assert_eq!(after(paths, at, change.clone()).as_deref(), Ok(expected), "{change:?}");
    }
    assert_eq!(after(pack, "2-c", Change::Delete), Err(Refusal::NotEmpty));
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
        let mut disk = Disk::with("1.bay 2.bay 3 3/1.bay 3/2.bay 3/x 3/x/A.bay 3/x/a.bay z.bay");
        for _ in 0..25 {
            let outline = disk.outline();
            let at = &outline.rows.choose(&mut rng).unwrap().path;
            let Ok(plan) = outline.plan(at, changes.choose(&mut rng).unwrap().clone()) else {
                continue;
            };
            let before = disk.clone();
            disk.carry_out(&plan);
            let moved = plan.follow(&plan.subject);
            assert_eq!(disk.order_without(&moved), before.order_without(&plan.subject), "{plan:?}");

            let mut undone = disk.clone();
            undone.carry_out(&plan.reversed());
            assert_eq!(undone.0[..before.0.len()], before.0);
        }
    }
}
