//! Which search to make next. Most begin from a good find: that has its ideas already, and the
//! search runs hot enough to end on another riddle.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use safewalk::{Difficulty, Idea, RiddleSearch};

use crate::find::Find;

/// One search in so many begins from nothing, so that new kinds of riddle keep arriving.
const FRESH: u32 = 8;
/// How many finds are drawn, to begin from the best of them.
const RIVALS: usize = 3;
/// What a find's worth loses each time that it is begun from, so that no one line takes over.
const TIRING: f64 = 0.5;
const EDITS: u32 = 11_000;

pub struct Stock {
    finds: Vec<Find>,
    times_used: Vec<u32>,
}

impl Stock {
    pub fn new(finds: Vec<Find>) -> Self {
        Self { times_used: vec![0; finds.len()], finds }
    }

    pub fn add(&mut self, find: Find) {
        self.finds.push(find);
        self.times_used.push(0);
    }

    pub fn into_finds(self) -> Vec<Find> {
        self.finds
    }

    /// Every pair of ideas is asked for equally often, so the rare ones get their turn.
    pub fn next_search(&mut self, rng: &mut impl Rng) -> RiddleSearch {
        let difficulty = self.scarcest();
        let ideas = [(); 2].map(|()| Idea::ALL[rng.random_range(0..Idea::ALL.len())]);
        let mut search = RiddleSearch::new(difficulty, &ideas, rng.next_u64());
        search.edits = EDITS;
        if !rng.random_ratio(1, FRESH) {
            search.start = self.parent(&search, rng).map(|find| find.map().clone());
        }
        search
    }

    fn scarcest(&self) -> Difficulty {
        let count = |wanted| self.finds.iter().filter(|find| find.difficulty == wanted).count();
        let scarcest = Difficulty::ALL.iter().copied().min_by_key(|&difficulty| count(difficulty));
        scarcest.unwrap_or(Difficulty::Easy)
    }

    /// It may be one step easier than what is sought, since a fine riddle often grows into another.
    fn parent(&mut self, search: &RiddleSearch, rng: &mut impl Rng) -> Option<&Find> {
        let easier =
            Difficulty::ALL.iter().copied().take_while(|&it| it != search.difficulty).last();
        let wanted = easier.filter(|_| rng.random_ratio(1, 3)).unwrap_or(search.difficulty);
        let suits = |&index: &usize| {
            let Find { difficulty, riddle, .. } = &self.finds[index];
            *difficulty == wanted && search.ideas.iter().all(|idea| riddle.ideas.contains(idea))
        };
        let suited = Vec::from_iter((0..self.finds.len()).filter(suits));
        let promise =
            |&index: &usize| self.finds[index].worth() - TIRING * f64::from(self.times_used[index]);
        let rivals = (0..RIVALS).filter_map(|_| suited.choose(rng).copied());
        let best = rivals.max_by(|one, other| promise(one).total_cmp(&promise(other)))?;
        self.times_used[best] += 1;
        Some(&self.finds[best])
    }
}
