//! Knowing a row by what it holds, since another window may have given its path to another.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use safewalk::Text;

use super::Outline;
use crate::game::levels::Fingerprint;

/// The path of each row of an outline, a fingerprint of what it holds, and its label.
pub struct Inventory(Vec<(PathBuf, Fingerprint, Text)>);

impl Inventory {
    pub fn of(outline: &Outline) -> Self {
        let mut inside = HashMap::<_, Vec<Fingerprint>>::new();
        let mut rows = Vec::new();
        // Backwards, so that a chapter comes after what it holds.
        for row in outline.rows.iter().rev() {
            let label = outline.label_of(row);
            let fingerprint = match row.depth() {
                0 => Fingerprint::of(label.as_bytes()),
                _ if row.is_chapter() => {
                    let held = inside.remove(&Some(&*row.path));
                    Fingerprint::of(format!("{label} {held:?}").as_bytes())
                }
                _ => row.contents,
            };
            inside.entry(row.path.parent()).or_default().push(fingerprint);
            rows.push((row.path.clone(), fingerprint, label));
        }
        rows.reverse();
        Self(rows)
    }

    /// Where the row at `index` is in `newer`, if it is there unchanged. One that has moved is found
    /// only if it has no twin.
    pub fn find_unchanged(&self, index: usize, newer: &Self) -> Option<usize> {
        let row = &self.0[index];
        let in_place = newer.0.iter().position(|other| index == 0 || other == row);
        in_place.or_else(|| match (&self.holding(row.1)[..], &newer.holding(row.1)[..]) {
            ([_], &[moved]) => Some(moved),
            _ => None,
        })
    }

    /// As `find_unchanged`, or else a row that has been edited in place: one with the same path and
    /// label, which holds what no row held before.
    pub fn find(&self, index: usize, newer: &Self) -> Option<usize> {
        let (path, _, label) = &self.0[index];
        self.find_unchanged(index, newer).or_else(|| {
            let found = newer.0.iter().position(|row| (&row.0, &row.2) == (path, label));
            found.filter(|&found| self.holding(newer.0[found].1).is_empty())
        })
    }

    fn holding(&self, fingerprint: Fingerprint) -> Vec<usize> {
        (0..self.0.len()).filter(|&index| self.0[index].1 == fingerprint).collect()
    }

    /// The paths that do not hold the same in `newer`.
    pub fn changed_paths(&self, newer: &Self) -> HashSet<PathBuf> {
        let [old, new] = [self, newer]
            .map(|rows| HashSet::<_>::from_iter(rows.0.iter().map(|row| (&row.0, row.1))));
        old.symmetric_difference(&new).map(|(path, _)| path.to_path_buf()).collect()
    }
}
