//! The solver for a mission: a search of states.
//!
//! A state is a bay, a health and a *world*: what burns and what is unspent. The rules are written
//! again here for sets of bays, and the tests hold them to [`State::step`](crate::State::step).

mod answers;
mod any_leg;
mod bays;
mod board;
mod bound;
mod crowded;
mod floods;
mod ideas;
mod insight;
mod legs;
mod luck;
mod orders;
mod queue;
mod route;
mod sealed;
mod search;
mod seen;
mod trail;
mod twists;

pub(super) use answers::Mission;

/// Calls a method of a [`Mission`] whose sets are as narrow as `map` allows. Most missions fit in
/// one word or two, and a set takes time by its words.
macro_rules! ask {
    ($map:expr, Mission::$($question:tt)+) => {
        match $map.size().bays() {
            ..=64 => Mission::<1>::$($question)+,
            65..=128 => Mission::<2>::$($question)+,
            129..=256 => Mission::<4>::$($question)+,
            _ => Mission::<16>::$($question)+,
        }
    };
}

pub(super) use ask;
