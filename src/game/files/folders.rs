//! The folders that the game knows, and paths as people type them or drop them on a terminal.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf, is_separator};

use percent_encoding::percent_decode_str;
use safewalk::Text;

use super::storage::{Files, shown};
use crate::game::levels::natural_key;

#[derive(Debug, Clone)]
pub struct Folders {
    /// Where progress, settings and drafts are kept.
    pub data: PathBuf,
    /// What a relative path starts from, and what `~` stands for.
    pub working: PathBuf,
    pub home: Option<PathBuf>,
}

impl Folders {
    pub fn my_levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn shared_codes(&self) -> PathBuf {
        self.data.join("shared")
    }

    pub fn keys_file(&self) -> PathBuf {
        self.data.join("keys.toml")
    }

    /// A path as it may be printed, from the working folder if it is inside that.
    pub fn shown(&self, path: &Path) -> Text {
        shown(path.strip_prefix(&self.working).unwrap_or(path))
    }

    /// A path as it is typed.
    pub fn typed(&self, files: &dyn Files, text: &str) -> PathBuf {
        self.working.join(self.parse(files, text))
    }

    /// The path of a file or folder that was dropped on the terminal, if `text` is one.
    pub fn dropped(&self, files: &dyn Files, text: &str) -> Option<PathBuf> {
        if text.trim().lines().count() != 1 {
            return None;
        }
        let parsed = self.parse(files, text);
        let path = self.working.join(&parsed);
        (parsed.is_absolute() || files.exists(&path)).then_some(path)
    }

    /// An argument that was quoted once too often, or is a `file:` URL, as the path it stands for.
    /// The shell has been over it already, so anything else stays as it is.
    pub fn argument(&self, files: &dyn Files, argument: PathBuf) -> PathBuf {
        let Some(text) = argument.to_str().filter(|_| !files.exists(&argument)) else {
            return argument;
        };
        let parsed = self.parse(files, text);
        let is_meant = !parsed.as_os_str().is_empty() && files.exists(&self.working.join(&parsed));
        if is_meant || from_file_url(text).is_some() { parsed } else { argument }
    }

    /// Gives `typed` with as much more as all its completions share, and the names that they are.
    pub fn complete(&self, files: &dyn Files, typed: &str) -> (String, Vec<String>) {
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        let mut choices = Vec::new();
        for path in files.list(&self.typed(files, folder)).unwrap_or_default() {
            let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
            let is_hidden = name.starts_with('.') && start.is_empty();
            // A name that is not plain text could not be typed.
            if name.starts_with(start) && !is_hidden && *Text::new(name) == *name {
                let ending = if files.is_folder(&path) { MAIN_SEPARATOR_STR } else { "" };
                choices.push(format!("{name}{ending}"));
            }
        }
        choices.sort_by_cached_key(|name| natural_key(name.as_ref()));
        let shared = choices.iter().map(String::as_str).reduce(shared_start).unwrap_or(start);
        (format!("{folder}{shared}"), choices)
    }

    /// A name that exists just as it is written wins over any other reading.
    fn parse(&self, files: &dyn Files, text: &str) -> PathBuf {
        let text = text.trim();
        if files.exists(&self.working.join(text)) {
            return text.into();
        }
        let text = unquoted(text);
        match (text.strip_prefix("~/"), &self.home) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => from_file_url(&text).unwrap_or(text).into(),
        }
    }
}

fn shared_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let alike = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..alike.map(|(letter, _)| letter.len_utf8()).sum()]
}

/// Undoes the quotes and backslashes with which a terminal makes a path one word for a shell.
fn unquoted(text: &str) -> String {
    // No terminal escapes a letter or a digit, so a backslash before one is a Windows separator.
    let starts_a_name = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    let is_windows_path = cfg!(windows) || text.split('\\').skip(1).any(starts_a_name);
    match shell_words::split(text).as_deref() {
        Ok([word]) if !is_windows_path => word.clone(),
        _ => text.trim_matches(['\'', '"']).to_owned(),
    }
}

/// The path in the URL of a file on this machine.
fn from_file_url(text: &str) -> Option<String> {
    let rest = text.strip_prefix("file://")?;
    let path = rest.strip_prefix("localhost").unwrap_or(rest);
    let below_root = path.strip_prefix('/')?;
    let path = if cfg!(windows) { below_root } else { path };
    Some(percent_decode_str(path).decode_utf8_lossy().into_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::game::files::Memory;

    #[test]
    fn a_path_is_read_as_terminals_spell_it() {
        let folders =
            Folders { data: PathBuf::new(), working: "/here".into(), home: Some("/ada".into()) };
        for (text, path) in [
            (r"my\ pack/a\ \(1\).bay ", "/here/my pack/a (1).bay"),
            ("my pack/a.bay", "/here/my pack/a.bay"),
            ("Ada's/a.bay", "/here/Ada's/a.bay"),
            (r"'/packs/Ada'\''s pack/a.bay'", "/packs/Ada's pack/a.bay"),
            ("\"/my pack/a.bay\"\n", "/my pack/a.bay"),
            (r"~/my\ pack", "/ada/my pack"),
            ("file:///my%20pack/caf%C3%A9%25.bay\r\n", "/my pack/café%.bay"),
            ("'file://localhost/a.bay'", "/a.bay"),
            ("/100%20.bay", "/100%20.bay"),
            (r"C:\levels\_new\a.bay", r"/here/C:\levels\_new\a.bay"),
            (r#""\\host\my pack\a.bay""#, r"/here/\\host\my pack\a.bay"),
        ] {
            assert_eq!(folders.typed(&Memory::default(), text), Path::new(path), "{text}");
        }
    }

    #[test]
    fn a_name_that_exists_is_taken_as_it_is() {
        let folders = Folders { data: PathBuf::new(), working: Memory::path(""), home: None };
        for name in [r"a\ b.bay", "'quoted'"] {
            let files = Memory::with(&[(name, "..")]);
            assert_eq!(folders.dropped(&files, name), Some(Memory::path(name)));
            assert_eq!(folders.dropped(&files, "some words"), None);
        }
    }
}
