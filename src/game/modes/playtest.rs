//! An author trying a draft.

use safewalk::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Caption, Deal, Mode, Onward, Origin};
use crate::game::progress::Player;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Playtest;

pub fn deal(level: Puzzle) -> Deal {
    Deal::made(|_| Ok((Origin::Playtest(Playtest), level)))
}

impl Mode for Playtest {
    fn caption(&self, _: &Puzzle, _: &Player) -> Caption {
        Caption { place: "Playtest".to_owned(), ..Caption::default() }
    }

    fn onward(&self, _: &Puzzle, _: &mut Player) -> Onward {
        Onward::Back
    }

    fn is_trial(&self) -> bool {
        true
    }
}
