use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use safewalk::Direction;

use super::*;
use crate::game::coach::Stars;
use crate::game::modes::{resume, single};
use crate::game::testing::{Game, flight_of, level, player, random_levels, random_missions};

#[test]
fn the_ladder_gives_a_move_then_a_stretch_then_the_route_then_flies() {
    let mut game = Game::with("health: 5\n..##.#.");
    let [next, first, second] = [1, 2, 3].map(|col| Position::new(0, col));
    assert!(matches!(
        game.hint().session.hint(),
        Some(&Hint::NextMove { spare: 1, direction: Direction::Right, to }) if to == next
    ));
    assert!(
        matches!(game.hint().session.hint(), Some(Hint::Stretch(bays)) if *bays == [first, second])
    );
    for moves_left in [6, 5] {
        assert!(
            matches!(game.hint().session.hint(), Some(Hint::Route(way)) if way.moves() == moves_left)
        );
    }
    let flight = game.undo().session.flight();
    assert_eq!((flight.trail().moves(), flight.log().help), (0, 4));
}

#[test]
fn a_lost_position_names_the_move_and_then_rewinds_to_it() {
    let mut game = Game::with("health: 2\n..#.#.\n....#.");
    let mistake = Mistake { number: 2, at: Position::new(0, 2) };
    game.fly([Direction::Right; 3]);
    assert!(matches!(game.hint().session.hint(), Some(&Hint::LostAt(named)) if named == mistake));
    assert!(matches!(game.hint().session.hint(), Some(&Hint::Rewound(named)) if named == mistake));
    assert_eq!(game.session.flight().now().at(), Position::new(0, 1));
}

#[test]
fn an_unwinnable_level_is_called_so() {
    let mut game = Game::with("health: 1\n.#.");
    assert!(matches!(game.hint().hint().session.hint(), Some(Hint::NeverWinnable)));
}

#[test]
fn hints_alone_win_a_mission_after_any_blunder() {
    let solver = Solver::new();
    let is_winnable =
        |level: &Puzzle| solver.way_on(flight_of(level.clone()).now()).unwrap().is_some();
    let (mut rng, mut won) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for level in random_missions(600).filter(is_winnable) {
        let mut game = Game::with(&level.to_string());
        for _ in 0..6 {
            game.fly(Direction::ALL.choose(&mut rng).copied());
            if game.session.flight().now().is_lost() {
                game.undo();
            }
        }
        for _ in 0..100 {
            if game.session.flight().ending().is_none() {
                game.hint();
            }
        }
        assert_eq!(game.session.flight().ending(), Some(Ending::Crossed), "{level}");
        won += 1;
    }
    assert!(won > 100);
}

#[test]
fn hints_alone_win_with_the_least_burn_that_is_left() {
    for (level, mut rng) in random_levels(300) {
        let grid = level.map.classic().unwrap().clone();
        let mut game = Game::with(&level.to_string());
        for _ in 0..8 {
            game.fly(Direction::ALL.choose(&mut rng).copied());
            if Solver::new().way_on(game.session.flight().now()).unwrap().is_none() {
                game.undo();
            }
        }
        // Relaxing every bay until nothing changes owes nothing to the solver.
        let (size, now) = (grid.size(), game.session.flight().now());
        let mut least = vec![u32::MAX / 2; size.bays()];
        least[size.index_of(now.at())] = now.cost().burn;
        for at in (0..size.bays()).flat_map(|_| size.positions()) {
            let via =
                size.neighbours(at).map(|(_, from)| least[size.index_of(from)] + grid.burn_at(at));
            least[size.index_of(at)] = via.fold(least[size.index_of(at)], u32::min);
        }
        for _ in 0..100 {
            if game.session.flight().ending().is_none() {
                game.hint();
            }
        }
        let flight = game.session.flight();
        assert_eq!(
            (flight.ending(), flight.now().cost().burn),
            (Some(Ending::Crossed), least[size.bays() - 1])
        );
    }
}

#[test]
fn a_win_that_is_left_before_the_solver_has_answered_is_scored_on_return() {
    let (level, mut player) = (level(".."), player());
    let request = single::request("one", level.clone(), None, &player);
    let mut session = request.open(&Solver::new()).unwrap();
    session.act(Act::fly([Direction::Right]), &mut player);
    session.save(&mut player);
    assert_eq!(player.progress().score(LevelKey::of(&level)).stars, Stars::NONE);

    let request = resume(player.progress().latest().unwrap(), &player);
    let progress = Game::new(request, player).player.progress().clone();
    assert_eq!(progress.score(LevelKey::of(&level)).stars, Stars::THREE);
    assert_eq!(progress.latest(), None);
}
