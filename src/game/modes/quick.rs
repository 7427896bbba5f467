//! A generated level, and then another like it. The next is made while this one is played.

use std::sync::{Arc, OnceLock};

use safewalk::{Puzzle, PuzzleId, Rules};
use serde::{Deserialize, Serialize};

use super::deal::generated;
use super::{Caption, Chore, Deal, Mode, Onward, Origin, single};
use crate::game::as_text;
use crate::game::levels::LevelFile;
use crate::game::progress::Player;

/// Some classic IDs name the same level. A size so small that this many in a row are all solved
/// has nothing new to offer.
const MOST_PASSED_OVER: u64 = 500;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quick {
    #[serde(with = "as_text")]
    id: PuzzleId,
}

/// A level that is made once, by whoever needs it first.
#[derive(Debug, Clone)]
pub struct Upcoming {
    id: PuzzleId,
    level: Arc<OnceLock<Result<Puzzle, String>>>,
}

impl Upcoming {
    /// The one that the player has waiting, if it is of the kind of `id`, or else a new one.
    fn like(mut id: PuzzleId, player: &mut Player) -> Self {
        id.unwinnable = false;
        let is_alike = |waiting: &Self| {
            id.seed = waiting.id.seed;
            waiting.id == id
        };
        player.upcoming.take().filter(is_alike).unwrap_or_else(|| {
            id.seed = player.short_seed();
            Self { id, level: Arc::default() }
        })
    }

    fn level(&self) -> Result<Puzzle, String> {
        self.level.get_or_init(|| generated(self.id)).clone()
    }

    /// Deals it or, if it has been solved, the first after it that has not.
    fn deal(self, player: &Player) -> Deal {
        let is_solved = player.progress().solved(self.id.rules);
        Deal::made(move |_| {
            let (mut id, mut level) = (self.id, self.level()?);
            while is_solved(&level) && id.seed - self.id.seed < MOST_PASSED_OVER {
                id.seed += 1;
                level = generated(id)?;
            }
            Ok((Origin::Quick(Quick { id }), level))
        })
    }
}

/// A new level of the rules and the difficulty that the player has set.
pub fn deal(player: &mut Player) -> Deal {
    deal_under(player.settings().rules, player)
}

pub(super) fn deal_under(rules: Rules, player: &mut Player) -> Deal {
    Upcoming::like(PuzzleId::new(rules, player.settings().difficulty, 0), player).deal(player)
}

/// The level of an ID that was drawn at random, unless it has been solved.
pub fn drawn(id: PuzzleId, made: Option<Puzzle>, player: &Player) -> Deal {
    let level = made.map_or_else(OnceLock::new, |level| Ok(level).into());
    Upcoming { id, level: Arc::new(level) }.deal(player)
}

/// The level of an ID that the player gave.
pub fn named(id: impl Into<PuzzleId>, level: Puzzle, player: &Player) -> Deal {
    Deal::picked(Origin::Quick(Quick { id: id.into() }), level, player)
}

impl Mode for Quick {
    fn caption(&self, _: &Puzzle, _: &Player) -> Caption {
        Caption { place: self.id.to_string(), ..Caption::default() }
    }

    fn prepare(&self, player: &mut Player) -> Option<Chore> {
        let upcoming = Upcoming::like(self.id, player);
        player.upcoming = Some(upcoming.clone());
        Some(Box::new(move || _ = upcoming.level()))
    }

    fn edited(&self, file: &LevelFile) -> Option<Origin> {
        Some(single::in_file(file))
    }

    fn onward(&self, _: &Puzzle, player: &mut Player) -> Onward {
        Onward::Deal(Box::new(Upcoming::like(self.id, player).deal(player)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Table, player};

    #[test]
    fn a_solved_level_is_not_dealt_again_unless_it_is_named() {
        let id: PuzzleId = "easy-7".parse().unwrap();
        let (level, player) = (generated(id).unwrap(), player());
        let mut table = Table::new(drawn(id, Some(level.clone()), &player), player);
        let place = |table: &Table| table.session.caption(&table.player).place;
        assert_eq!(place(table.solve()), "easy-7");
        assert_eq!(place(table.deal(drawn(id, None, &table.player))), "easy-8");
        assert_eq!(place(table.deal(named(id, level, &table.player))), "easy-7");
    }

    #[test]
    fn the_next_level_is_made_ahead() {
        let id: PuzzleId = "mission-easy-7".parse().unwrap();
        let mut table = Table::new(named(id, generated(id).unwrap(), &player()), player());
        table.session.prepare(&mut table.player).unwrap()();
        let ready = table.player.upcoming.clone().unwrap().level.get().unwrap().clone().unwrap();
        let Onward::Deal(next) = table.session.onward(&mut table.player) else { panic!() };
        assert_eq!(*table.deal(*next).session.level(), ready);
    }
}
