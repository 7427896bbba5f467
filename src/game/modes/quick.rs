//! A generated level, and then another like it. The next is made while this one is played.

use safewalk::{Puzzle, PuzzleId, Rules};

use crate::game::levels::{LevelFile, Upcoming, generated};
use crate::game::progress::Player;
use crate::game::progress::mode_id::{ModeId, Quick, Single};
use crate::game::session::{BackgroundWork, Caption, LevelRequest, Mode};

/// Some classic IDs name the same level. A size so small that this many in a row are all solved
/// has nothing new to offer.
const MOST_PASSED_OVER: u64 = 500;

/// The level that the player has waiting, if it is of the kind of `id`, or else a new one.
fn upcoming_like(mut id: PuzzleId, player: &mut Player) -> Upcoming {
    id.unwinnable = false;
    let is_alike = |waiting: &Upcoming| {
        id.seed = waiting.id.seed;
        waiting.id == id
    };
    player.upcoming.take().filter(is_alike).unwrap_or_else(|| {
        id.seed = player.short_seed();
        Upcoming::new(id, None)
    })
}

/// Asks for `first` or, if it has been solved, the first level after it that has not.
fn request_unsolved(first: Upcoming, player: &Player) -> LevelRequest {
    let is_solved = player.progress().solved(first.id.rules);
    LevelRequest::made(move |_| {
        let (mut id, mut level) = (first.id, first.level()?);
        while is_solved(&level) && id.seed - first.id.seed < MOST_PASSED_OVER {
            id.seed += 1;
            level = generated(id)?;
        }
        Ok((Quick { id }, level))
    })
}

/// A new level of the rules and the difficulty that the player has set.
pub fn request(player: &mut Player) -> LevelRequest {
    request_under(player.settings().rules, player)
}

pub(super) fn request_under(rules: Rules, player: &mut Player) -> LevelRequest {
    let id = PuzzleId::new(rules, player.settings().difficulty, 0);
    request_unsolved(upcoming_like(id, player), player)
}

/// The level of an ID that was drawn at random, unless it has been solved.
pub fn drawn(id: PuzzleId, made: Option<Puzzle>, player: &Player) -> LevelRequest {
    request_unsolved(Upcoming::new(id, made), player)
}

/// The level of an ID that the player gave.
pub fn named(id: impl Into<PuzzleId>, level: Puzzle, player: &Player) -> LevelRequest {
    LevelRequest::picked(Quick { id: id.into() }, level, player)
}

impl Mode for Quick {
    fn id(&self) -> Option<ModeId> {
        Some(ModeId::Quick(self.clone()))
    }

    fn caption(&self, level: &Puzzle, _: &Player) -> Caption {
        Caption::of(level, &self.id.to_string())
    }

    fn prepare(&self, player: &mut Player) -> Option<BackgroundWork> {
        let upcoming = upcoming_like(self.id, player);
        player.upcoming = Some(upcoming.clone());
        Some(Box::new(move || _ = upcoming.level()))
    }

    fn edited(&self, file: &LevelFile) -> Option<Box<dyn Mode>> {
        Some(Box::new(Single::in_file(file)))
    }

    fn next_level(&self, _: &Puzzle, player: &mut Player) -> Option<LevelRequest> {
        Some(request_unsolved(upcoming_like(self.id, player), player))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Game, player};

    #[test]
    fn a_solved_level_is_not_dealt_again_unless_it_is_named() {
        let id: PuzzleId = "easy-7".parse().unwrap();
        let (level, player) = (generated(id).unwrap(), player());
        let mut game = Game::new(drawn(id, Some(level.clone()), &player), player);
        let place =
            |game: &Game| game.session.mode().caption(game.session.level(), &game.player).place;
        assert_eq!(place(game.solve()), "easy-7");
        assert_eq!(place(game.open(drawn(id, None, &game.player))), "easy-8");
        assert_eq!(place(game.open(named(id, level, &game.player))), "easy-7");
    }

    #[test]
    fn the_next_level_is_made_ahead() {
        let id: PuzzleId = "mission-easy-7".parse().unwrap();
        let mut game = Game::new(named(id, generated(id).unwrap(), &player()), player());
        game.session.mode().prepare(&mut game.player).unwrap()();
        let ready =
            game.player.upcoming.clone().filter(Upcoming::is_made).unwrap().level().unwrap();
        let next = game.session.mode().next_level(game.session.level(), &mut game.player).unwrap();
        assert_eq!(*game.open(next).session.level(), ready);
    }
}
