use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use safewalk::{Cost, Direction, Position};

use super::*;
use crate::game::testing::{flight, flight_of, fly, random_levels};

#[test]
fn a_revisited_bay_burns_again() {
    let mut game = flight("health: 5\n.#..");
    fly(&mut game, "rlr");
    assert_eq!((game.now().health(), game.now().cost()), (3, Cost { burn: 2, moves: 3 }));
}

#[test]
fn the_start_and_the_exit_can_each_take_the_last_health() {
    assert_eq!(flight("health: 1\n#.").ending(), Some(Ending::Lost));
    let mut game = flight("health: 1\n.#");
    fly(&mut game, "r");
    assert_eq!(game.ending(), Some(Ending::Lost));
    assert_eq!(flight(".").ending(), Some(Ending::Crossed));
}

#[test]
fn bumping_the_edge_costs_nothing() {
    let mut game = flight("health: 3\n#.");
    assert!(!game.act(Act::fly([Direction::Up])));
    assert_eq!((game.now().health(), game.log().is_untouched()), (2, true));
}

#[test]
fn a_loss_and_a_restart_can_be_undone_and_redone() {
    let mut game = flight("health: 1\n..#\n...");
    fly(&mut game, "rr");
    assert!(!game.act(Act::fly([Direction::Down])), "a lost drone does not move");
    game.act(Act::Rewind(0));
    assert_eq!((game.ending(), game.trail().moves()), (None, 0));
    game.undo();
    assert_eq!(game.ending(), Some(Ending::Lost));
    game.undo();
    assert_eq!((game.ending(), game.now().at()), (None, Position::new(0, 1)));
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(game.trail().moves(), 0);
}

#[test]
fn a_new_move_drops_what_could_be_redone() {
    let mut game = flight("...\n...");
    fly(&mut game, "r");
    game.undo();
    fly(&mut game, "d");
    assert!(!game.redo());
}

#[test]
fn a_log_with_impossible_steps_still_resumes_on_the_grid() {
    let log = r#"{"level":"health: 1\n..#.","acts":[{"fly":"u"},{"rewind":99},{"fly":"9r"}],
        "done":7,"help":0,"verdict_told":false}"#;
    let game = Flight::resume(serde_json::from_str(log).unwrap(), Health::needed_for(0));
    assert_eq!((game.now().at(), game.ending()), (Position::new(0, 2), Some(Ending::Lost)));
}

#[test]
fn undo_and_redo_leave_what_a_replay_of_the_log_would() {
    for (level, mut rng) in random_levels(200) {
        let mut game = flight_of(level);
        for _ in 0..40 {
            match rng.random_range(0..12) {
                0..6 => game.act(Act::fly(Direction::ALL.sample(&mut rng, 2).copied())),
                6..8 => game.undo(),
                8 => game.redo(),
                9 => game.act(Act::GiveUp),
                _ => game.act(Act::Rewind(rng.random_range(0..6))),
            };
            let replayed = Flight::resume(game.log().clone(), game.now().full_health());
            assert_eq!(game.trail().steps(), replayed.trail().steps());
            assert_eq!(game.ending(), replayed.ending());

            let mut fresh = Trail::from_step(game.trail().steps()[0].clone());
            for step in &game.trail().steps()[1..] {
                fresh.push(step.clone());
            }
            let tracks = |trail: &Trail| trail.tracks().collect::<HashMap<_, _>>();
            assert_eq!(tracks(game.trail()), tracks(&fresh));
        }
    }
}
