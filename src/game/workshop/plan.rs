//! A change as steps on disk. No step removes or replaces a level, and each has an opposite, so a
//! plan can stop anywhere with nothing lost, and can be undone.

use std::path::{Path, PathBuf};

use safewalk::Text;

/// The hidden folder in a pack where what is deleted goes, and where what is new is first written.
pub const BIN: &str = ".deleted";

/// Its paths are inside the pack.
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Move {
        from: PathBuf,
        to: PathBuf,
    },
    /// Gives a level or a chapter another title.
    Title {
        of: PathBuf,
        from: Text,
        to: Text,
    },
}

impl Step {
    pub fn reversed(&self) -> Self {
        match self.clone() {
            Self::Move { from, to } => Self::Move { from: to, to: from },
            Self::Title { of, from, to } => Self::Title { of, from: to, to: from },
        }
    }

    /// Where `path` is after this step.
    fn follow(&self, path: PathBuf) -> PathBuf {
        let Self::Move { from, to } = self else { return path };
        match path.strip_prefix(from) {
            Ok(inside) => to.iter().chain(inside).collect(),
            Err(_) => path,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    /// Such as `moved Cold aisle`.
    pub name: String,
    /// What it is about, as that is called before the steps.
    pub subject: PathBuf,
    /// A file to write in the bin before the steps, and its text.
    pub new_file: Option<(PathBuf, String)>,
    pub steps: Vec<Step>,
}

impl Plan {
    /// Where `path` is after all its steps.
    pub fn follow(&self, path: &Path) -> PathBuf {
        self.steps.iter().fold(path.to_owned(), |path, step| step.follow(path))
    }

    pub fn reversed(&self) -> Self {
        Self {
            name: self.name.clone(),
            subject: self.follow(&self.subject),
            new_file: None,
            steps: self.steps.iter().rev().map(Step::reversed).collect(),
        }
    }
}

/// Orders `moves`, each from a path to a free or a vacated one, so that none lands on another.
/// Where they form a ring, one steps aside to a name that is still a part of the pack.
pub(super) fn in_safe_order(mut moves: Vec<(PathBuf, PathBuf)>) -> Vec<Step> {
    // Some file systems do not tell capitals from small letters.
    let is_same = |a: &Path, b: &Path| a.as_os_str().eq_ignore_ascii_case(b);
    let mut steps = Vec::new();
    while let Some((first, _)) = moves.first() {
        let is_free = |to: &Path| !moves.iter().any(|(from, _)| is_same(from, to));
        let step = match moves.iter().position(|(_, to)| is_free(to)) {
            Some(index) => {
                let (from, to) = moves.remove(index);
                Step::Move { from, to }
            }
            None => {
                let name = first.file_name().unwrap_or_default().to_string_lossy();
                let aside = first.with_file_name(format!("moving-{}-{name}", steps.len()));
                Step::Move { from: first.clone(), to: aside }
            }
        };
        for (from, _) in &mut moves {
            *from = step.follow(from.clone());
        }
        steps.push(step);
    }
    steps
}
