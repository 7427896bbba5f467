//! An author trying a draft.

use safewalk::Puzzle;

use super::{Caption, Deal, Mode, Onward};
use crate::game::progress::Player;
use crate::game::progress::mode_id::{ModeId, Playtest};

pub fn deal(level: Puzzle) -> Deal {
    Deal::made(|_| Ok((ModeId::Playtest(Playtest), level)))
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
