//! A level, and then another like it. Missions are riddles, in the order of the book, while any is
//! unsolved. The next generated level is made while this one is played.

use safewalk::{Difficulty, Puzzle, PuzzleId, Rules, book};

use crate::game::fittings;
use crate::game::levels::{LevelFile, Upcoming, generated, riddles};
use crate::game::progress::mode_id::{ModeId, Quick, Single};
use crate::game::progress::{Change, Player, Spoilers};
use crate::game::session::{BackgroundWork, Caption, LevelRequest, Mode, Moment};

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
fn request_unsolved(first: Upcoming, replaces_riddle: bool, player: &Player) -> LevelRequest {
    let is_solved = player.progress().solved(first.id.rules);
    LevelRequest::made(move |_| {
        let (mut id, mut level) = (first.id, first.level()?);
        while is_solved(&level) && id.seed - first.id.seed < MOST_PASSED_OVER {
            id.seed += 1;
            level = generated(id)?;
        }
        Ok((Quick { id, replaces_riddle, is_in_doubt: false }, level))
    })
}

/// The first unsolved riddle after the one numbered `last`, going round the book; else a generated
/// mission. It is never the one that is `being_left`, which may have been skipped.
fn request_riddle(
    difficulty: Difficulty,
    last: u64,
    being_left: Option<PuzzleId>,
    player: &mut Player,
) -> LevelRequest {
    let unsolved = unsolved_riddles(difficulty, player).filter(|&id| Some(id) != being_left);
    let next = unsolved.min_by_key(|id| (id.seed <= last, id.seed));
    let Some((id, level)) = next.and_then(|id| Some((id, generated(id).ok()?))) else {
        let upcoming = upcoming_like(PuzzleId::new(Rules::Mission, difficulty, 0), player);
        return request_unsolved(upcoming, true, player);
    };
    player.record(Change::Dealt(id));
    named(id, level, player)
}

fn unsolved_riddles(difficulty: Difficulty, player: &Player) -> impl Iterator<Item = PuzzleId> {
    let all = riddles(difficulty).iter();
    all.filter(|riddle| !player.progress().score(riddle.key).is_solved()).map(|riddle| riddle.id)
}

/// The riddle after the one that was dealt last, so that one which was left does not come straight back.
pub fn riddle(difficulty: Difficulty, player: &mut Player) -> LevelRequest {
    request_riddle(difficulty, player.progress().last_dealt(difficulty), None, player)
}

/// For a player who has solved no riddle: the easy one with the least that is new to them.
pub fn first_riddle(player: &Player) -> Option<LevelRequest> {
    let progress = player.progress();
    let mut all = Difficulty::ALL.iter().flat_map(|&difficulty| riddles(difficulty));
    if all.any(|riddle| progress.score(riddle.key).is_solved()) {
        return None;
    }
    let riddle = book(Difficulty::Easy).min_by_key(|riddle| {
        let unmet = fittings::on(&riddle.puzzle.map).filter(|&kind| !progress.has_met(kind));
        (unmet.count(), riddle.ideas.len())
    })?;
    Some(named(riddle.id, riddle.puzzle, player))
}

/// A new level of the rules and the difficulty that the player has set.
pub fn request(player: &mut Player) -> LevelRequest {
    request_under(player.settings().quick, player)
}

pub(super) fn request_under(rules: Rules, player: &mut Player) -> LevelRequest {
    let difficulty = player.settings().difficulty;
    if rules == Rules::Mission {
        return riddle(difficulty, player);
    }
    request_unsolved(upcoming_like(PuzzleId::new(rules, difficulty, 0), player), false, player)
}

/// The level of an ID that was drawn at random, unless it has been solved.
pub fn drawn(id: PuzzleId, made: Option<Puzzle>, player: &Player) -> LevelRequest {
    request_unsolved(Upcoming::new(id, made), false, player)
}

/// The level of an ID that the player gave.
pub fn named(id: impl Into<PuzzleId>, level: Puzzle, player: &Player) -> LevelRequest {
    let id = id.into();
    let is_from_book = id.is_riddle && generated(id).is_ok_and(|it| it.health == level.health);
    let mode = Quick { id, replaces_riddle: false, is_in_doubt: !is_from_book };
    LevelRequest::picked(mode, level, player)
}

impl Mode for Quick {
    fn id(&self) -> Option<ModeId> {
        Some(ModeId::Quick(self.clone()))
    }

    fn caption(&self, level: &Puzzle, player: &Player) -> Caption {
        // `-short` is the verdict, so it waits until that has been told.
        let mut shown = self.id;
        shown.unwinnable = shown.unwinnable && player.spoilers(Spoilers::key(level)).verdict;
        let mut caption = Caption::of(level, &shown.to_string());
        if self.id.is_riddle {
            let count = riddles(self.id.difficulty).len();
            let solved = count - unsolved_riddles(self.id.difficulty, player).count();
            caption.tally = format!("Solved {solved}/{count}");
        }
        caption
    }

    fn words(&self, moment: Moment) -> Option<String> {
        (moment == Moment::Start && self.replaces_riddle).then(|| {
            "No other riddle of this difficulty is left, so this mission is generated.".into()
        })
    }

    fn is_in_doubt(&self) -> bool {
        self.is_in_doubt || self.id.unwinnable
    }

    fn can_skip(&self) -> bool {
        self.id.is_riddle || self.replaces_riddle
    }

    fn prepare(&self, player: &mut Player) -> Option<BackgroundWork> {
        if self.id.is_riddle {
            return None;
        }
        let upcoming = upcoming_like(self.id, player);
        player.upcoming = Some(upcoming.clone());
        Some(Box::new(move || _ = upcoming.level()))
    }

    fn edited(&self, file: &LevelFile) -> Option<Box<dyn Mode>> {
        Some(Box::new(Single::in_file(file)))
    }

    fn next_level(&self, _: &Puzzle, player: &mut Player) -> Option<LevelRequest> {
        let Self { id, replaces_riddle, .. } = *self;
        Some(if id.is_riddle {
            request_riddle(id.difficulty, id.seed, Some(id), player)
        } else if replaces_riddle {
            riddle(id.difficulty, player)
        } else {
            request_unsolved(upcoming_like(id, player), false, player)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::coach::{Score, Stars};
    use crate::game::testing::{Game, player};

    fn place(game: &Game) -> String {
        game.session.mode().caption(game.session.level(), &game.player).place
    }

    fn next(game: &mut Game) -> &mut Game {
        let request = game.session.mode().next_level(game.session.level(), &mut game.player);
        game.open(request.unwrap())
    }

    /// Quick play of easy riddles, for a player who has solved all but these.
    fn with_riddles_left(numbers: &[u64]) -> Game {
        let mut player = player();
        for riddle in riddles(Difficulty::Easy).iter().filter(|it| !numbers.contains(&it.id.seed)) {
            player.record(Change::Result(riddle.key, Score { stars: Stars::ONE, fastest: false }));
        }
        Game::new(riddle(Difficulty::Easy, &mut player), player)
    }

    #[test]
    fn unsolved_riddles_come_in_order_and_a_skipped_one_comes_last() {
        let mut game = with_riddles_left(&[2, 5, 9]);
        assert_eq!(place(&game), "riddle-easy-2");
        assert_eq!(place(next(&mut game)), "riddle-easy-5");
        assert_eq!(place(next(game.solve())), "riddle-easy-9");
        assert_eq!(place(next(&mut game)), "riddle-easy-2");
        assert_eq!(place(next(&mut game)), "riddle-easy-9");
    }

    #[test]
    fn a_generated_mission_stands_in_when_no_other_riddle_is_left() {
        let is_stand_in = |game: &Game| {
            place(game).starts_with("mission-easy-")
                && game.session.mode().words(Moment::Start).is_some()
        };
        let mut game = with_riddles_left(&[3]);
        assert!(is_stand_in(next(&mut game)));
        assert_eq!(place(next(&mut game)), "riddle-easy-3");
        assert!(is_stand_in(next(game.solve())));
        assert!(is_stand_in(next(game.solve())));
        assert!(is_stand_in(&with_riddles_left(&[])));
    }

    #[test]
    fn a_solved_level_is_not_dealt_again_unless_it_is_named() {
        let id: PuzzleId = "easy-7".parse().unwrap();
        let (level, player) = (generated(id).unwrap(), player());
        let mut game = Game::new(drawn(id, Some(level.clone()), &player), player);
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
        assert_eq!(*next(&mut game).session.level(), ready);
    }
}
