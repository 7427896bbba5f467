//! What a pack's `chapter.txt` files say: what it and its chapters are called and are about, and
//! which of those are side roads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use safewalk::{ReadError, Text, decode_text};

use crate::game::wording::capitalised;

/// What one `chapter.txt` says. A text that it does not give is empty.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Chapter {
    pub title: Text,
    /// A line for the map.
    pub about: Text,
    pub is_side: bool,
}

/// By the paths of the folders inside the pack.
#[derive(Debug, Clone, Default)]
pub struct Chapters(BTreeMap<PathBuf, Chapter>);

#[derive(Debug, thiserror::Error)]
pub enum ChapterError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("line {0}: write `road: side` or `road: main`, once")]
    Road(usize),
}

impl Chapters {
    pub const FILE: &str = "chapter.txt";

    /// Whether `file` is the one that describes its folder.
    pub fn is_file(file: &Path) -> bool {
        file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Self::FILE))
    }

    /// Takes the `title:`, `about:` and `road:` lines of the `chapter.txt` at `within`, its path
    /// inside the pack. False if it has text but none of them.
    pub fn read(&mut self, within: &Path, contents: &[u8]) -> Result<bool, ChapterError> {
        let (text, folder) = (decode_text(contents)?, within.parent().unwrap_or(within));
        let lines = || text.lines().flat_map(|line| line.split('\r'));
        let [title, about] =
            ["title", "about"].map(|key| lines().find_map(|line| value_in(line, key)));
        let mut is_side = None;
        for (number, line) in (1..).zip(lines()) {
            let line = line.to_lowercase();
            let Some((key, value)) = line.split_once([':', '=']) else { continue };
            match (key.trim(), value.trim()) {
                ("road", road @ ("side" | "main")) if is_side.is_none() => {
                    is_side = Some(road == "side")
                }
                ("title" | "about", _) => {}
                (key, _) if key.starts_with([';', '#']) => {}
                // A mistyped key would put the chapter on the main road in silence.
                ("road", _) | (_, "side") => return Err(ChapterError::Road(number)),
                _ => {}
            }
        }
        let is_understood = title.or(about).is_some() || is_side.is_some();
        let [title, about] = [title, about].map(|value| Text::new(value.unwrap_or_default()));
        self.set(folder, Chapter { title, about, is_side: is_side == Some(true) });
        Ok(is_understood || text.trim().is_empty())
    }

    /// The pack itself is never a side road, so that a side road's folder can be played alone.
    pub fn set(&mut self, folder: &Path, mut chapter: Chapter) {
        chapter.is_side &= folder != Path::new("");
        if chapter != Chapter::default() {
            self.0.insert(folder.to_owned(), chapter);
        }
    }

    pub fn get(&self, folder: &Path) -> Option<&Chapter> {
        self.0.get(folder)
    }

    /// The title of `folder`.
    pub fn of(&self, folder: &Path) -> Option<Text> {
        Some(self.get(folder)?.title.clone()).filter(|title| !title.is_empty())
    }

    pub fn of_pack(&self) -> Option<Text> {
        self.of(Path::new(""))
    }

    /// The path and the text of each `chapter.txt` that says all this.
    pub fn files(self) -> impl Iterator<Item = (PathBuf, String)> {
        self.0.into_iter().map(|(folder, Chapter { title, about, is_side })| {
            let road = if is_side { "side" } else { "" };
            let lines = [line_of("title", &title), line_of("about", &about), line_of("road", road)];
            (folder.join(Self::FILE), lines.concat())
        })
    }

    /// The text of a `chapter.txt` that held `text`, with another title or, if that is empty, none.
    pub fn retitled(text: &str, title: &Text) -> String {
        let new = line_of("title", title);
        let mut lines = Vec::from_iter(text.split_inclusive(['\n', '\r']));
        match lines.iter().position(|line| value_in(line, "title").is_some()) {
            Some(old) => lines[old] = &new,
            None => lines.insert(0, &new),
        }
        lines.concat()
    }

    /// The title of `folder`, or else its name in words.
    pub fn heading_of(&self, folder: &Path) -> Text {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        self.of(folder).unwrap_or_else(|| Text::new(&heading(&name)))
    }

    /// The chapter of the level at `within`: each folder on the way to it, by title or by name.
    pub fn chapter_of(&self, within: &Path) -> Text {
        let (mut folder, mut headings) = (PathBuf::new(), Vec::new());
        for name in within.parent().into_iter().flatten() {
            folder.push(name);
            headings.push(self.heading_of(&folder).to_string());
        }
        Text::new(&headings.join(" / "))
    }
}

fn value_in<'a>(line: &'a str, wanted: &str) -> Option<&'a str> {
    let (key, value) = line.split_once(':')?;
    key.trim().eq_ignore_ascii_case(wanted).then_some(value)
}

/// An empty value has no line.
fn line_of(key: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!("{key}: {value}\n") }
}

/// `2-the-long-way` as `The long way`. Underscores stand for the hyphens that stay.
pub(super) fn heading(folder: &str) -> String {
    let numbered =
        folder.split_once(['-', '_', ' ']).filter(|(number, _)| number.parse::<u32>().is_ok());
    let words = numbered.map_or(folder, |(_, words)| words).replace('-', " ").replace('_', "-");
    capitalised(&words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chapter_with(contents: &[u8]) -> String {
        let mut titles = Chapters::default();
        titles.read("2-cold/chapter.txt".as_ref(), contents).unwrap();
        titles.chapter_of("2-cold/1.bay".as_ref()).to_string()
    }

    #[test]
    fn a_folder_name_becomes_a_heading() {
        assert_eq!(
            ["5-go-or-no_go", "bonus", "2024"].map(heading),
            ["Go or no-go", "Bonus", "2024"]
        );
    }

    #[test]
    fn a_title_reads_the_same_from_any_editor() {
        let wide = "\u{feff}title: Ice: a café\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        for contents in [
            "title: Ice: a café".as_bytes(),
            "\u{feff}Title:Ice: a café\r\n".as_bytes(),
            "; title: Old\n\n  title : Ice:\ta\u{7} café\u{202e}\n".as_bytes(),
            &Vec::from_iter(wide),
        ] {
            assert_eq!(chapter_with(contents), "Ice: a café");
        }
    }

    #[test]
    fn a_road_is_read_or_refused_with_its_line() {
        let read = |text: &str| {
            let mut chapters = Chapters::default();
            let result = chapters.read("a/chapter.txt".as_ref(), text.as_bytes());
            let is_side = chapters.get("a".as_ref()).is_some_and(|it| it.is_side);
            result.map(|_| is_side).map_err(|cause| cause.to_string())
        };
        for (text, is_side) in [
            ("road: side", true),
            ("title: A\r\n Road : SIDE \r\n", true),
            ("road: main", false),
            ("about: side", false),
            ("title: Side\n; road: side", false),
        ] {
            assert_eq!(read(text), Ok(is_side), "{text}");
        }
        for text in ["\nroad: sied", "\nraod: side", "road: side\nroad: main", "\nroad:"] {
            assert!(read(text).unwrap_err().starts_with("line 2:"), "{text}");
        }
    }

    #[test]
    fn a_file_with_no_title_leaves_the_folder_its_name() {
        for contents in ["", "title:\n", "Notes on this chapter"] {
            assert_eq!(chapter_with(contents.as_bytes()), "Cold");
        }
    }
}
