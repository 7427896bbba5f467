//! A change as steps on disk. No step removes or replaces a level, and each has an opposite, so a
//! plan can stop anywhere with nothing lost, and can be undone.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use safewalk::Text;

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

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ChangePlan {
    /// Such as `moved Cold aisle`.
    pub name: String,
    /// What it is about, as that is called before the steps.
    pub subject: PathBuf,
    /// A file to write in the bin before the steps, and its text.
    pub new_file: Option<(PathBuf, String)>,
    pub steps: Vec<Step>,
}

impl ChangePlan {
    /// Where `path` is after all its steps.
    pub fn follow(&self, path: &Path) -> PathBuf {
        self.steps.iter().fold(path.to_owned(), |path, step| step.follow(path))
    }

    /// Whether a step moves or titles one of `paths`, or moves something there.
    pub fn touches(&self, paths: &HashSet<PathBuf>) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Move { from, to } => paths.contains(from) || paths.contains(to),
            Step::Title { of, .. } => paths.contains(of),
        })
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
/// Only the first may start inside a chapter that another moves.
pub(super) fn in_safe_order(mut moves: Vec<(PathBuf, PathBuf)>) -> Vec<Step> {
    // Some file systems do not tell capitals from small letters.
    let key = |path: &Path| path.as_os_str().to_ascii_lowercase();
    let mut occupants = HashMap::<_, Vec<usize>>::new();
    for (index, (from, _)) in moves.iter().enumerate() {
        occupants.entry(key(from)).or_default().push(index);
    }
    let (mut steps, mut is_begun, mut is_done) =
        (Vec::new(), vec![false; moves.len()], vec![false; moves.len()]);
    // Each move on the stack waits for the one above it to get out of its way.
    let mut stack = Vec::from_iter((0..moves.len()).rev());
    while let Some(&index) = stack.last() {
        if is_done[index] {
            stack.pop();
            continue;
        }
        is_begun[index] = true;
        let occupant = occupants.get_mut(&key(&moves[index].1)).and_then(Vec::pop);
        let (index, to) = match occupant {
            Some(other) if is_done[other] => continue,
            Some(other) if !is_begun[other] => {
                stack.push(other);
                continue;
            }
            Some(other) => {
                let name = moves[other].0.file_name().unwrap_or_default().to_string_lossy();
                (other, moves[other].0.with_file_name(format!("moving-{}-{name}", steps.len())))
            }
            None => {
                is_done[index] = true;
                (index, moves[index].1.clone())
            }
        };
        let step = Step::Move { from: mem::replace(&mut moves[index].0, to.clone()), to };
        if index > 0 && !is_done[0] {
            moves[0].0 = step.follow(mem::take(&mut moves[0].0));
        }
        steps.push(step);
    }
    steps
}
