//! A whole pack with no folder: what a pack code holds, and what `convert` writes out.

use std::path::{Path, PathBuf};

use safewalk::{Puzzle, PuzzleId, Text};

use super::chapters::heading;
use super::names::{self, Name};
use super::{Chapter, Chapters, Entry, Pack};

/// A pack, or a chapter of one. Its names are safe as file names, and sort in its order.
#[derive(Debug, Clone, PartialEq)]
pub struct Bundle {
    /// Empty for a chapter that goes by its name.
    pub title: Text,
    about: Text,
    is_side: bool,
    parts: Vec<(String, Part)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    /// With its ID, if it was generated just now.
    Level(Box<Puzzle>, Option<PuzzleId>),
    Chapter(Bundle),
}

impl Bundle {
    /// The names of `parts` may be any text. A chapter with no level is left out.
    pub fn new(title: Text, mut parts: Vec<(String, Part)>) -> Self {
        parts.retain(|(_, part)| !matches!(part, Part::Chapter(chapter) if chapter.is_empty()));
        let name_of = |(name, part): &(String, Part)| Name {
            stem: names::safe_name(name),
            is_chapter: matches!(part, Part::Chapter(_)),
        };
        let ordered = names::in_order(parts.iter().map(name_of).collect());
        for ((name, part), Name { stem, .. }) in parts.iter_mut().zip(ordered) {
            if let Part::Chapter(chapter) = part
                && chapter.title.is_empty()
                && heading(name) != heading(&stem)
            {
                chapter.title = Text::new(&heading(name));
            }
            *name = stem;
        }
        Self { title, about: Text::default(), is_side: false, parts }
    }

    /// As [`new`](Self::new), with all that a `chapter.txt` says.
    pub fn described(chapter: Chapter, parts: Vec<(String, Part)>) -> Self {
        Self { about: chapter.about, is_side: chapter.is_side, ..Self::new(chapter.title, parts) }
    }

    pub fn description(&self) -> Chapter {
        Chapter { title: self.title.clone(), about: self.about.clone(), is_side: self.is_side }
    }

    pub fn titled(self, title: &str) -> Self {
        Self { title: Text::new(title), ..self }
    }

    pub fn or_titled(self, title: &str) -> Self {
        if self.title.is_empty() { self.titled(title) } else { self }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn parts(&self) -> &[(String, Part)] {
        &self.parts
    }

    /// Everything in it, in order, each with its path inside the pack. A level's has no ending.
    pub fn contents(&self) -> Vec<(PathBuf, &Part)> {
        let mut contents = Vec::new();
        for (name, part) in &self.parts {
            contents.push((PathBuf::from(name), part));
            if let Part::Chapter(chapter) = part {
                let inside = chapter.contents().into_iter();
                contents.extend(inside.map(|(path, part)| (Path::new(name).join(path), part)));
            }
        }
        contents
    }

    /// Each level, with the path of its `.bay` file inside the pack.
    pub fn levels(&self) -> impl Iterator<Item = (PathBuf, &Puzzle, Option<PuzzleId>)> {
        self.contents().into_iter().filter_map(|(mut path, part)| {
            let Part::Level(level, id) = part else { return None };
            path.as_mut_os_string().push(".bay");
            Some((path, &**level, *id))
        })
    }

    pub fn chapters(&self) -> Chapters {
        let mut chapters = Chapters::default();
        chapters.set(Path::new(""), self.description());
        for (path, part) in self.contents() {
            if let Part::Chapter(chapter) = part {
                chapters.set(&path, chapter.description());
            }
        }
        chapters
    }

    /// Its levels that are small enough to play; `None` if none is.
    pub fn to_pack(&self) -> Option<Pack> {
        let chapters = self.chapters();
        let playable = self.levels().filter(|(_, level, _)| level.map.size().is_playable());
        let entries =
            playable.map(|(path, level, _)| Entry::new(&chapters, &path, level.clone(), None));
        Pack::new(self.title.clone(), Some(names::slug(&self.title).into()), entries.collect())
    }
}
