//! What a pack and its chapters are called.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use safewalk::{ReadError, Text, decode_text};

use crate::game::wording::capitalised;

/// The titles that a pack gives its folders, by their paths inside it.
#[derive(Debug, Clone, Default)]
pub struct Titles(BTreeMap<PathBuf, Text>);

impl Titles {
    pub const FILE: &str = "chapter.txt";

    /// Whether `file` is the one that titles its folder.
    pub fn is_file(file: &Path) -> bool {
        file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Self::FILE))
    }

    /// Takes the `title:` line of the `chapter.txt` at `within`, its path inside the pack. False
    /// if it has text but no title.
    pub fn read(&mut self, within: &Path, contents: &[u8]) -> Result<bool, ReadError> {
        let text = decode_text(contents)?;
        let title = text.split(['\n', '\r']).find_map(title_in);
        if let (Some(folder), Some(title)) = (within.parent(), title) {
            self.set(folder, Text::new(title));
        }
        Ok(title.is_some() || text.trim().is_empty())
    }

    /// An empty title is none.
    pub fn set(&mut self, folder: &Path, title: Text) {
        if !title.is_empty() {
            self.0.insert(folder.to_owned(), title);
        }
    }

    pub fn of(&self, folder: &Path) -> Option<Text> {
        self.0.get(folder).cloned()
    }

    pub fn of_pack(&self) -> Option<Text> {
        self.of(Path::new(""))
    }

    /// The path and the text of each `chapter.txt` that holds these titles.
    pub fn files(self) -> impl Iterator<Item = (PathBuf, String)> {
        let file = |(folder, title): (PathBuf, Text)| (folder.join(Self::FILE), line_of(&title));
        self.0.into_iter().map(file)
    }

    /// The text of a `chapter.txt` that held `text`, with another title or, if that is empty, none.
    pub fn retitled(text: &str, title: &Text) -> String {
        let new = if title.is_empty() { String::new() } else { line_of(title) };
        let mut lines = Vec::from_iter(text.split_inclusive(['\n', '\r']));
        match lines.iter().position(|line| title_in(line).is_some()) {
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

fn title_in(line: &str) -> Option<&str> {
    let (key, title) = line.split_once(':')?;
    key.trim().eq_ignore_ascii_case("title").then_some(title)
}

fn line_of(title: &Text) -> String {
    format!("title: {title}\n")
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
        let mut titles = Titles::default();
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
    fn a_file_with_no_title_leaves_the_folder_its_name() {
        for contents in ["", "title:\n", "Notes on this chapter"] {
            assert_eq!(chapter_with(contents.as_bytes()), "Cold");
        }
    }
}
