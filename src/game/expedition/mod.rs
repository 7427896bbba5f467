//! The riddles that an expedition offers. `docs/expedition.md` says how the plan was tuned.

#[cfg(test)]
mod pilots;

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use safewalk::Difficulty::{self, Easy, Expert, Hard, Medium};

use super::levels::{FIRST_EDITION, Listing, generated, riddles};
use super::progress::Progress;
use super::progress::expedition::{Floor, Prize, Run};

/// A plain floor is the one with the fewest ideas of so many drawn, and the finale the one with
/// the most.
const DRAWS: usize = 3;

/// The plainer and the harder floor that follow `cleared` others. `None` for the finale.
fn grades(cleared: usize) -> Option<(Difficulty, Difficulty)> {
    match cleared {
        0..4 => Some((Easy, Medium)),
        4..8 => Some((Medium, Hard)),
        8..11 => Some((Hard, Expert)),
        _ => None,
    }
}

/// What `run` may fly next: a plainer floor and a harder one that pays more, or just the finale.
pub fn floor_choices(run: &Run, progress: &Progress) -> Vec<Floor> {
    let is_solved = |riddle: &Listing| progress.score(riddle.key).is_solved();
    let flown = Vec::from_iter(run.logs().iter().map(|log| log.floor()));
    choices(run.seed(), &flown, |riddle| run.prefers_unsolved() && is_solved(riddle))
}

/// Whether its seed offers anyone the floors that `run` has flown.
pub fn follows_seed(run: &Run) -> bool {
    let flown = Vec::from_iter(run.logs().iter().map(|log| log.floor()));
    (0..flown.len()).all(|at| choices(run.seed(), &flown[..at], |_| false).contains(flown[at]))
}

/// A riddle that `is_stale` is offered only when no other of its grade is left.
fn choices(seed: u64, flown: &[&Floor], is_stale: impl Fn(&Listing) -> bool) -> Vec<Floor> {
    let keys = Vec::from_iter(flown.iter().map(|floor| floor.key()));
    let shuffled = |grade: Difficulty| {
        // Each floor and grade has dice of its own, so that a longer book changes no other draw.
        let turn = (flown.len() * Difficulty::ALL.len() + grade as usize) as u64;
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(turn));
        let mut deck = Vec::from_iter(riddles(grade).iter().map(|it| (dice.next_u64(), it)));
        deck.retain(|(_, riddle)| !keys.contains(&riddle.key));
        if deck.iter().any(|(_, riddle)| !is_stale(riddle)) {
            deck.retain(|(_, riddle)| !is_stale(riddle));
        }
        deck.sort_by_key(|&(roll, riddle)| (riddle.id.seed > FIRST_EDITION.into(), roll));
        deck.into_iter().map(|(_, riddle)| riddle)
    };
    let picks = match grades(flown.len()) {
        Some((plain, hard)) => {
            let plainer = shuffled(plain).take(DRAWS).min_by_key(|it| it.ideas.len());
            let ideas = plainer.map_or(0, |it| it.ideas.len());
            let harder = shuffled(hard).min_by_key(|it| it.ideas.len() <= ideas);
            let prize = if hard >= Hard { Prize::HARDEST } else { Prize::HARDER };
            vec![(plainer, Prize::PLAIN), (harder, prize)]
        }
        None => {
            let finale = shuffled(Expert).take(DRAWS).min_by_key(|it| Reverse(it.ideas.len()));
            vec![(finale, Prize::FINALE)]
        }
    };
    let floor = |(riddle, prize): (Option<&Listing>, _)| {
        let Listing { id, ideas, .. } = riddle?;
        Some(Floor {
            level: generated(*id).ok()?,
            grade: id.difficulty,
            ideas: ideas.clone(),
            prize,
        })
    };
    picks.into_iter().filter_map(floor).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::coach::{Score, Stars};
    use crate::game::progress::Change;
    use crate::game::progress::expedition::{FIRST_SPARES, FLOORS};

    #[test]
    fn every_choice_is_a_trade_until_the_finale_and_thought_alone_clears_a_run() {
        let (mut run, progress) = (Run::new(1), Progress::default());
        while let [plainer, harder] = &floor_choices(&run, &progress)[..] {
            assert!(harder.grade > plainer.grade && harder.ideas.len() > plainer.ideas.len());
            assert!(harder.prize.points > plainer.prize.points);
            assert!(harder.prize.spares > plainer.prize.spares);
            run.clear(harder.clone());
        }
        let [finale] = floor_choices(&run, &progress).try_into().unwrap();
        assert_eq!(BTreeSet::from_iter(finale.ideas.iter().map(|idea| idea.family())).len(), 3);
        run.clear(finale);

        assert!(run.is_over() && follows_seed(&run));
        assert_eq!((run.cleared(), run.spares(), run.score()), (FLOORS, FIRST_SPARES + 18, 375));
        assert_eq!(BTreeSet::from_iter(run.logs().iter().map(|it| it.floor().key())).len(), FLOORS);
        let saved = serde_json::to_string(&run).unwrap();
        assert_eq!(serde_json::from_str::<Run>(&saved).unwrap(), run);
    }

    #[test]
    fn unsolved_riddles_come_first_unless_a_seed_is_given() {
        let seeded = floor_choices(&Run::new(1), &Progress::default());
        assert_ne!(seeded, floor_choices(&Run::new(2), &Progress::default()));
        let left = riddles(Easy).iter().rfind(|it| it.key != seeded[0].key()).unwrap().key;
        let mut progress = Progress::default();
        for riddle in riddles(Easy).iter().filter(|it| it.key != left) {
            progress
                .apply(&Change::Result(riddle.key, Score { stars: Stars::ONE, fastest: false }));
        }
        assert_eq!(floor_choices(&Run::new(1), &progress), seeded);

        let mut run = Run::of_unsolved(1);
        let first = floor_choices(&run, &progress).remove(0);
        assert_eq!(first.key(), left);
        run.clear(first);
        assert!(!follows_seed(&run));
        let next = floor_choices(&run, &progress).remove(0);
        assert!(next.grade == Easy && next.key() != left);
    }
}
