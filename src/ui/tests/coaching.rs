//! Flying, hints and the debrief.

use super::harness::{Harness, ZIGZAG, play};

#[test]
fn the_edge_is_free_and_undo_takes_back_a_loss_and_a_restart() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("ul").shows("Moves 0").fly("rd").shows("The drone is lost.").shows("Health 0/2");
    game.press("u").shows("Health 1/2").press("r").shows("Health 2/2");
    game.press("u").shows("Moves 1").press("U").shows("Moves 0");
}

#[test]
fn a_held_key_cannot_skip_the_debrief() {
    for route in ["rd", "ddrruurrdd"] {
        let mut game = Harness::new(play(ZIGZAG));
        game.fly(route).press("space up down left right h j k l w a s d J L").shows("was winnable");
    }
}

#[test]
fn after_a_loss_the_route_waits_to_be_asked_for() {
    Harness::new(play(ZIGZAG)).fly("rd").hides("┃").press("o").shows("┃");
}

#[test]
fn over_par_the_route_waits_while_a_star_is_left_to_win() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("du ddrruurrdd").shows("★★☆").shows("2 moves over par").hides("┃").press("r");
    game.hides("Help used").fly("ddrruurrdd").shows("★★★").hides("┃");
    game.press("r").fly("du ddrruurrdd").shows("┃").press("p p o o r").hides("Help used");
}

#[test]
fn after_a_wasted_burn_the_route_waits_too_and_asking_is_help() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("du ddrrrr").shows("You wasted 1 burn").hides("┃").shows("o route");
    game.press("b").shows("Moves 6").shows("Health 2/2").hides("Help used");
    game.fly("rr").press("o").shows("┃").press("r").shows("Help used: 1");
}

#[test]
fn a_level_that_cannot_be_won_shows_no_par_and_offers_the_call() {
    for head in ["winnable: no\n", ""] {
        Harness::new(play(&format!("{head}health: 1\n.#."))).hides("Par").shows("x impossible");
    }
}

#[test]
fn keys_that_give_the_answer_away_ask_first() {
    for key in ["o", "x", "e"] {
        let mut game = Harness::new(play(ZIGZAG));
        game.press(key).shows("Esc cancel").press("j").shows("Moves 0").hides("┃");
        game.press(key).press("enter").hides("Esc cancel").hides("Space hint");
    }
}

#[test]
fn hints_climb_a_ladder_that_a_move_resets() {
    let mut game = Harness::new(play("health: 3\n..#.\n..#."));
    game.press("space").shows("with 1 health to spare. Go right.");
    game.press("space").shows("Cross the fire next").press("space").shows("the safest way on");
    game.press("space").shows("Moves 1").fly("d").press("space").shows("Go right.");
    game.press("u u").shows("Help used: 5").fly("rrrd").shows("★★☆");
}

#[test]
fn a_hint_names_the_losing_move_and_rewinds_to_it() {
    let mut game = Harness::new(play("health: 2\n..#.\n#.#."));
    game.fly("rdlr").press("space").shows("Move 3, marked !!").press("space").shows("Moves 2");
    Harness::new(play("health: 1\n.#.")).press("space").shows("could never be won");
}

#[test]
fn the_fastest_route_is_an_achievement() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("ddrrrr").shows("Fastest across!  ★☆☆»").hides("!!").hides("rewind");
    game.press("f enter").shows("1 more burn, 4 fewer moves");
}

#[test]
fn a_run_and_a_click_are_one_undo_each() {
    let mut game = Harness::new(play(ZIGZAG));
    game.press("shift-down").shows("Moves 2").click("EXIT").shows("Safe across!");
    game.press("u").shows("Moves 2").press("u").shows("Moves 0");
}

#[test]
fn looking_around_moves_the_view_and_not_the_drone() {
    let mut game = Harness::new(play("expert-2-50x50"));
    game.press("m").fly("20d 20r").hides("<>").shows("E»").shows("Moves 0");
    game.press("esc").shows("<>").click("»").hides("<>").shows("E»");
}
