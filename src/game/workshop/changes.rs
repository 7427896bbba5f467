//! From what the author asks for to a plan. A pack's order is that of its names, so a change of
//! order is a change of names.

use std::path::{Path, PathBuf};

use safewalk::{Direction, Puzzle, Text};

use super::plan::{ChangePlan, Step, in_safe_order};
use super::{Outline, Row, RowKind};
use crate::game::editor::{BLANK_SIZE, blank_level};
use crate::game::files::level_file::BIN;
use crate::game::levels::Chapters;
use crate::game::levels::names::{self, Name};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    NewLevel,
    NewChapter(Text),
    Duplicate,
    Rename(Text),
    /// Up or down by one row, or left or right to the end of the chapter before or after.
    Shift(Direction),
    Delete,
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("choose a level first")]
    NotALevel,
    #[error("only a file that reads as one level can be duplicated")]
    NotOneLevel,
    #[error("it can go no further")]
    AtTheEnd,
    #[error("there is no chapter that way")]
    NoChapter,
}

/// A place among the levels and chapters of a chapter.
struct Slot<'a> {
    chapter: &'a Path,
    index: usize,
}

impl Outline {
    pub fn plan(&self, selected: usize, change: Change) -> Result<ChangePlan, Refusal> {
        let row = &self.rows[selected];
        let (verb, steps) = match change {
            Change::NewLevel => return self.new_level(row),
            Change::NewChapter(title) => return Ok(self.new_chapter(row, &title)),
            Change::Duplicate => return self.duplicate(row),
            _ if row.kind == RowKind::Unreadable => return Err(Refusal::NotALevel),
            Change::Rename(title) => ("renamed", self.rename(row, title)),
            Change::Shift(way) => ("moved", self.shift(row, way)?),
            Change::Delete => ("deleted", self.delete(row)?),
        };
        let name = format!("{verb} {}", self.label_of(row));
        Ok(ChangePlan { name, subject: row.path.clone(), new_file: None, steps })
    }

    fn new_level(&self, row: &Row) -> Result<ChangePlan, Refusal> {
        let mut level = blank_level(BLANK_SIZE).ok_or(Refusal::NotALevel)?;
        level.author = row.only_level().map(|before| before.author.clone()).unwrap_or_default();
        Ok(self.add_level(row, "level", &level, "added a level".to_owned()))
    }

    fn duplicate(&self, row: &Row) -> Result<ChangePlan, Refusal> {
        let refusal = if row.is_level() { Refusal::NotOneLevel } else { Refusal::NotALevel };
        let mut level = row.only_level().ok_or(refusal)?.clone();
        if !level.title.is_empty() {
            level.title = Text::new(&format!("{} (copy)", level.title));
        }
        let words = names::slug(&format!("{} copy", row.name().parts(self.count_beside(row)).1));
        Ok(self.add_level(row, &words, &level, format!("duplicated {}", self.label_of(row))))
    }

    /// After the level of `row`, or at the end of its chapter.
    fn add_level(&self, row: &Row, words: &str, level: &Puzzle, name: String) -> ChangePlan {
        let slot = if row.is_chapter() { self.end_of(row) } else { self.after(&row.path) };
        let file = Name { stem: format!("{}-{words}", self.number_at(&slot)), is_chapter: false };
        let subject = self.in_bin(&file.on_disk());
        let steps = self.place(&subject, file, &slot);
        ChangePlan { name, new_file: Some((subject.clone(), level.to_string())), subject, steps }
    }

    /// At the top of the pack, after whatever holds `row` there.
    fn new_chapter(&self, row: &Row, title: &Text) -> ChangePlan {
        let slot = row.path.iter().next().map_or(self.end_of(row), |top| self.after(top.as_ref()));
        let stem = format!("{}-{}", self.number_at(&slot), names::slug(title));
        let subject = self.in_bin(&stem);
        ChangePlan {
            name: format!("added {title}"),
            new_file: Some((subject.join(Chapters::FILE), Chapters::retitled("", title))),
            steps: self.place(&subject, Name { stem, is_chapter: true }, &slot),
            subject,
        }
    }

    /// A level's file is named after its title. A chapter's folder keeps its name.
    fn rename(&self, row: &Row, title: Text) -> Vec<Step> {
        let (from, mut steps) = (self.title_of(row), Vec::new());
        if from != title && (row.is_folder() || row.only_level().is_some()) {
            steps.push(Step::Title { of: row.path.clone(), from, to: title.clone() });
        }
        if !row.is_folder() && !title.is_empty() {
            let stem = match row.name().parts(self.count_beside(row)) {
                ("", _) => names::slug(&title),
                (number, _) => format!("{number}-{}", names::slug(&title)),
            };
            let name = Name { stem, is_chapter: false };
            steps.extend(self.place(&row.path, name, &self.slot_of(&row.path)));
        }
        steps
    }

    fn shift(&self, row: &Row, way: Direction) -> Result<Vec<Step>, Refusal> {
        let own = self.slot_of(&row.path);
        let slot = match way {
            _ if row.depth() == 0 => return Err(Refusal::NotALevel),
            Direction::Up | Direction::Down => self.next_row(row, &own, way == Direction::Down)?,
            _ if row.is_folder() => return Err(Refusal::NotALevel),
            _ => self.end_of(self.next_chapter(own.chapter, way).ok_or(Refusal::NoChapter)?),
        };
        let name = match slot.chapter == own.chapter {
            true => row.name(),
            false => row.name().numbered(&self.number_at(&slot), self.count_beside(row)),
        };
        Ok(self.place(&row.path, name, &slot))
    }

    /// A level goes into a chapter that it meets, and out of its own at either end.
    fn next_row<'a>(
        &'a self,
        row: &Row,
        own: &Slot<'a>,
        is_down: bool,
    ) -> Result<Slot<'a>, Refusal> {
        let siblings = self.children(own.chapter);
        let index = if is_down { Some(own.index + 1) } else { own.index.checked_sub(1) };
        Ok(match index.and_then(|index| Some((index, *siblings.get(index)?))) {
            Some((index, met)) if row.is_folder() || !met.is_chapter() => Slot { index, ..*own },
            Some((_, met)) if is_down => Slot { chapter: &met.path, index: 0 },
            Some((_, met)) => self.end_of(met),
            None if row.is_chapter() || row.depth() == 1 => return Err(Refusal::AtTheEnd),
            None if is_down => self.after(own.chapter),
            None => self.slot_of(own.chapter),
        })
    }

    fn next_chapter(&self, own: &Path, way: Direction) -> Option<&Row> {
        let (before, from) = self.rows.split_at(self.index_of(own)?);
        match way {
            Direction::Left => before.iter().rfind(|row| row.is_chapter()),
            _ => from.iter().skip(1).find(|row| row.is_chapter()),
        }
    }

    fn delete(&self, row: &Row) -> Result<Vec<Step>, Refusal> {
        let name = row.path.file_name().ok_or(Refusal::NotALevel)?;
        Ok(vec![Step::Move { from: row.path.clone(), to: self.in_bin(&name.to_string_lossy()) }])
    }

    fn in_bin(&self, name: &str) -> PathBuf {
        Path::new(BIN).join(format!("{}.{}", names::safe_name(name), self.bin_number))
    }

    /// How many levels and chapters share a chapter with `row`, itself included.
    fn count_beside(&self, row: &Row) -> usize {
        self.children(row.path.parent().unwrap_or(&row.path)).len()
    }

    fn slot_of<'a>(&self, path: &'a Path) -> Slot<'a> {
        let chapter = path.parent().unwrap_or(path);
        let index = self.children(chapter).iter().position(|row| row.path == path);
        Slot { chapter, index: index.unwrap_or(0) }
    }

    fn after<'a>(&self, path: &'a Path) -> Slot<'a> {
        let Slot { chapter, index } = self.slot_of(path);
        Slot { chapter, index: (index + 1).min(self.children(chapter).len()) }
    }

    fn end_of<'a>(&self, chapter: &'a Row) -> Slot<'a> {
        Slot { chapter: &chapter.path, index: self.children(&chapter.path).len() }
    }

    /// The number after that of the name before `slot`.
    fn number_at(&self, slot: &Slot) -> String {
        let names = self.children(slot.chapter);
        let before = names[..slot.index].last().map(|row| row.name());
        let number = before.as_ref().map_or("", |name| name.parts(names.len()).0);
        format!("{:01$}", number.parse().unwrap_or(slot.index) + 1, number.len())
    }

    /// The moves that put what is at `path` in `slot`, as `name` or, with its neighbours, renumbered.
    fn place(&self, path: &Path, name: Name, slot: &Slot) -> Vec<Step> {
        let others = self.children(slot.chapter).into_iter().filter(|row| row.path != path);
        let (mut paths, mut names): (Vec<_>, Vec<_>) =
            others.map(|row| (row.path.clone(), row.name())).unzip();
        paths.insert(slot.index, path.to_owned());
        let number = name.parts(paths.len()).0;
        let is_taken =
            !number.is_empty() && names.iter().any(|other| other.parts(paths.len()).0 == number);
        names.insert(slot.index, name);
        let wanted =
            if is_taken { names::renumbered(&names) } else { names::in_order(names.clone()) };
        let mut moves = Vec::new();
        for ((from, old), new) in paths.into_iter().zip(names).zip(wanted) {
            let to = slot.chapter.join(new.on_disk());
            if from != to && (from == path || old != new) {
                moves.push((from, to));
            }
        }
        moves.sort_by_key(|(from, _)| from != path);
        in_safe_order(moves)
    }
}
