//! Which file of one copy of a pack is which of another. Names carry the order, so they say least.

use std::collections::{HashMap, VecDeque};

use super::contents::Item;
use crate::game::levels::Fingerprint;

/// What two files may have in common, the surest first.
const CLUES: [fn(&Item) -> Option<String>; 5] = [
    |item| Some(format!("{} {}", item.contents.hex(), item.path.display())),
    |item| item.is_level().then(|| item.contents.hex()),
    |item| Some(item.title.clone()).filter(|title| !title.is_empty()),
    |item| match item.is_level() {
        true => item.bays.map(Fingerprint::hex),
        false => Some(format!("/{}", item.chapter())),
    },
    |item| Some(item.path.display().to_string()),
];

/// For each of `from`, the index of its counterpart in `to`. No two share one.
pub fn pairs(from: &[Item], to: &[Item]) -> Vec<Option<usize>> {
    let (mut pairs, mut is_paired) = (vec![None; from.len()], vec![false; to.len()]);
    for clue in CLUES {
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for (index, item) in to.iter().enumerate().filter(|&(index, _)| !is_paired[index]) {
            waiting.entry(clue(item)).or_default().push_back(index);
        }
        waiting.remove(&None);
        for (pair, item) in pairs.iter_mut().zip(from).filter(|(pair, _)| pair.is_none()) {
            *pair = waiting.get_mut(&clue(item)).and_then(VecDeque::pop_front);
            pair.inspect(|&index| is_paired[index] = true);
        }
    }
    pairs
}

/// Whether the levels that are paired differ in their order or their chapters.
pub fn is_rearranged(from: &[Item], to: &[Item], pairs: &[Option<usize>]) -> bool {
    let levels = from.iter().zip(pairs).filter(|(item, _)| item.is_level());
    let mut paired = levels.filter_map(|(item, pair)| Some((item, (*pair)?)));
    !paired.clone().is_sorted_by_key(|(_, index)| index)
        || paired.any(|(item, index)| item.chapter() != to[index].chapter())
}
