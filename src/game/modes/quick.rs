//! A generated level, and then another like it.

use safewalk::{LevelId, Puzzle};
use serde::{Deserialize, Serialize};

use super::{Caption, Deal, Mode, Onward, Origin, single};
use crate::game::as_text;
use crate::game::levels::LevelFile;
use crate::game::progress::Player;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quick {
    #[serde(with = "as_text")]
    id: LevelId,
}

/// A new level of the difficulty that the player has set.
pub fn deal(player: &mut Player) -> Deal {
    like(LevelId::new(player.settings().difficulty, 0), player)
}

/// The level of an ID that the player gave.
pub fn named(id: LevelId, level: Puzzle, player: &Player) -> Deal {
    Deal::picked(Origin::Quick(Quick { id }), level, player)
}

fn like(mut id: LevelId, player: &mut Player) -> Deal {
    id.seed = player.short_seed();
    id.unwinnable = false;
    Deal::generated(Origin::Quick(Quick { id }), id)
}

impl Mode for Quick {
    fn caption(&self, _: &Puzzle, _: &Player) -> Caption {
        Caption { place: self.id.to_string(), ..Caption::default() }
    }

    fn edited(&self, file: &LevelFile) -> Option<Origin> {
        Some(single::in_file(file))
    }

    fn onward(&self, _: &Puzzle, player: &mut Player) -> Onward {
        Onward::Deal(Box::new(like(self.id, player)))
    }
}
