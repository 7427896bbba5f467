//! An author trying a draft.

use safewalk::Puzzle;

use crate::game::progress::{ModeId, Player};
use crate::game::session::{Caption, LevelRequest, Mode};

struct Playtest;

pub fn request(level: Puzzle) -> LevelRequest {
    LevelRequest::made(|_| Ok((Playtest, level)))
}

impl Mode for Playtest {
    fn id(&self) -> Option<ModeId> {
        None
    }

    fn caption(&self, level: &Puzzle, _: &Player) -> Caption {
        Caption::of(level, "Playtest")
    }

    fn is_in_doubt(&self) -> bool {
        true
    }

    fn is_over_editor(&self) -> bool {
        true
    }
}
