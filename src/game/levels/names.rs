//! The names of a pack's files and folders, which carry its order.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::Chapters;

/// A longer name is cut, to a length that leaves room for a number before it.
const LONGEST_BYTES: usize = 100;
const CUT_BYTES: usize = 80;

/// More digits at the start of a name are a year or the like, unless its chapter needs them.
const MOST_DIGITS: usize = 3;

/// `raw` as a file name that any system takes: no path, no device and not hidden.
pub fn safe_name(raw: &str) -> String {
    let raw = if raw.len() > LONGEST_BYTES { cut(raw) } else { raw };
    let plain = Text::new(raw).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
    match plain.trim_matches(is_trimmed) {
        "" => "untitled".to_owned(),
        name if is_reserved(name) => format!("_{}", cut(name)),
        name => name.to_owned(),
    }
}

fn is_trimmed(c: char) -> bool {
    c == '.' || c.is_whitespace()
}

fn cut(name: &str) -> &str {
    let end = (0..=CUT_BYTES).rfind(|&end| name.is_char_boundary(end)).unwrap_or(0);
    name[..end].trim_end_matches(is_trimmed)
}

/// Whether Windows takes `name` for a device, or a pack for its title.
fn is_reserved(name: &str) -> bool {
    let base = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let is_port = base.chars().count() == 4
        && base.ends_with(char::is_numeric)
        && (base.starts_with("com") || base.starts_with("lpt"));
    is_port
        || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*base)
        || Chapters::is_file(name.as_ref())
}

/// `Go or no-go?` as `go-or-no-go`.
pub fn slug(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    safe_name(cut(&Vec::from_iter(words).join("-")))
}

/// `wanted`, or else the first like `dock-2.bay` that is not taken.
pub fn first_free(wanted: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        name.extend(wanted.extension().into_iter().flat_map(|ending| [".".as_ref(), ending]));
        wanted.with_file_name(name)
    };
    let mut paths = [wanted.to_owned()].into_iter().chain((2..).map(numbered));
    paths.find(|path| !is_taken(path)).unwrap_or_default()
}

/// Sorts paths in natural order, a folder at a time. Numbers go by value, and `dock.bay` comes
/// before `dock-2.bay`. Capitals, spaces and leading zeros only break ties.
pub fn natural_key(path: &Path) -> Vec<((String, String), OsString)> {
    path.iter().map(|name| (name_key(&name.to_string_lossy()), name.to_owned())).collect()
}

/// The same for two names only if they differ in nothing but capitals.
fn name_key(name: &str) -> (String, String) {
    let name = name.to_lowercase();
    let (mut key, mut rest) = (String::new(), name.strip_suffix(".bay").unwrap_or(&name));
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            // A longer number is a larger one, so its length goes first.
            let number = rest[..digits].trim_start_matches('0');
            key.extend(['0', char::from(u8::try_from(number.len()).unwrap_or(u8::MAX))]);
            key.push_str(number);
        } else if !first.is_whitespace() {
            key.push(first);
        }
        rest = &rest[digits.max(first.len_utf8())..];
    }
    (key, name)
}

/// A level's file, or a chapter's folder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    pub stem: String,
    pub is_chapter: bool,
}

impl Name {
    pub fn on_disk(&self) -> String {
        format!("{}{}", self.stem, if self.is_chapter { "" } else { ".bay" })
    }

    /// The number that gives its place among `count` names, and its words. Either may be empty.
    pub fn parts(&self, count: usize) -> (&str, &str) {
        let most_digits = MOST_DIGITS.max(count.max(1).ilog10() as usize + 1);
        let (number, words) = self.stem.split_once(['-', '_', ' ']).unwrap_or((&self.stem, ""));
        let is_place = number.len() <= most_digits && number.bytes().all(|c| c.is_ascii_digit());
        // A chapter with no other words is headed by its number.
        let is_heading = self.is_chapter && words.is_empty();
        if is_place && !is_heading { (number, words) } else { ("", &self.stem) }
    }

    pub fn numbered(&self, number: &str, count: usize) -> Self {
        let stem = match cut(self.parts(count).1) {
            "" => number.to_owned(),
            words => format!("{number}-{words}"),
        };
        Self { stem, ..*self }
    }
}

/// `names`, renumbered unless they are in sorted order and differ by more than case.
pub fn in_order(names: Vec<Name>) -> Vec<Name> {
    let keys = Vec::from_iter(names.iter().map(|name| name_key(&name.on_disk())));
    if keys.is_sorted_by(|a, b| a < b) { names } else { renumbered(&names) }
}

/// Numbered from 1, with leading zeros if any has them.
pub fn renumbered(names: &[Name]) -> Vec<Name> {
    let digits = names.len().to_string().len();
    let numbers = names.iter().map(|name| name.parts(names.len()).0);
    let padded = numbers.filter(|number| number.starts_with('0')).map(str::len).max();
    let width = padded.map_or(0, |width| width.max(digits));
    let numbered =
        |(place, name): (usize, &Name)| name.numbered(&format!("{place:0width$}"), names.len());
    (1..).zip(names).map(numbered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_path_a_device_or_hidden() {
        let long = "é".repeat(300);
        for (raw, name) in [
            ("..", "untitled"),
            ("../../etc/passwd", "-..-etc-passwd"),
            (r"C:\x", "C--x"),
            (".git", "git"),
            ("Con", "_Con"),
            ("lpt¹ .old", "_lpt¹ .old"),
            ("CHAPTER.TXT", "_CHAPTER.TXT"),
            ("a\u{1b}[2J\u{202e}\0b. ", "a[2Jb"),
            (&long, &long[..CUT_BYTES]),
            ("2 Café, take 1.2", "2 Café, take 1.2"),
        ] {
            assert_eq!(safe_name(raw), name);
            assert_eq!(safe_name(name), name);
        }
    }

    #[test]
    fn names_sort_as_people_count() {
        let huge = format!("a{}.bay", "9".repeat(30));
        for sorted in [
            &["2-a/9.bay", "2-a/10.bay", "2-a/a.bay", "2-a/B.bay", "10-b/1.bay"][..],
            &["level0.bay", "level1.bay", "level03.bay", "Level 4.bay", "level010.bay", "level11"],
            &["dock.bay", "dock-2.bay", "dock1.BAY", "dock1-2.bay", "dock1-10.bay", "dock1a.bay"],
            &["1.bay", "1.5.bay", "1.10.bay", "2/z.bay", "2.bay", "2-a/a.bay"],
            &["01-a.bay", "1-a.bay", "001-b.bay", "A.bay", "a.bay", "a99.bay", &huge, "é", "Ö"],
        ] {
            let keys = Vec::from_iter(sorted.iter().map(|path| natural_key(path.as_ref())));
            assert!(keys.is_sorted_by(|a, b| a < b), "{sorted:?}");
        }
    }

    #[test]
    fn names_are_numbered_only_where_they_would_not_sort() {
        let ordered = |stems: &str| {
            let name = |stem: &str| Name { stem: stem.to_owned(), is_chapter: false };
            let names = in_order(stems.split(' ').map(name).collect());
            Vec::from_iter(names.into_iter().map(|name| name.stem)).join(" ")
        };
        assert_eq!(ordered("2-b 10-a zed"), "2-b 10-a zed");
        assert_eq!(ordered("2-b 1 2024-cup"), "1-b 2 3-2024-cup");
        assert_eq!(ordered("02-b 01-a"), "01-b 02-a");
        assert_eq!(ordered("a1 a1-2 a03"), "a1 a1-2 a03");
        assert_eq!(ordered("A a"), "1-A 2-a");
        let many = Vec::from_iter((1..=1000).rev().map(|place| format!("{place}-a")));
        assert!(ordered(&many.join(" ")).starts_with("1-a 2-a "));
    }
}
