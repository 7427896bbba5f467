//! Proving a level impossible.

use ratatui::layout::Position;

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use super::screens::visit;
use crate::ui::{Button, Event, Launch, Pointer};

pub const WALLS: &str = "title: Walls\nhealth: 2\n\n.##..\n.##.#\n.##..\n";

/// From the debrief of a right call on [`WALLS`] to a complete proof.
pub const PROVE: &str = "space h h space j j l space k k";

/// The same, as far as its first barrier.
const BEGIN: &str = "space h h space j j";

fn called(level: &str) -> Harness {
    visit(Some(level), "x enter")
}

/// A cell of a bay of [`WALLS`], whose bays are 10x5 cells at 80x24.
fn cell(row: u16, col: u16) -> Position {
    Position::new(19 + 10 * col, 5 + 5 * row)
}

fn mouse(game: &mut Harness, button: Button, bays: &[(u16, u16)]) {
    game.send(Event::Pointer(Pointer::Press(button, cell(bays[0].0, bays[0].1))));
    for &(row, col) in bays {
        game.send(Event::Pointer(Pointer::Drag(cell(row, col))));
    }
    game.send(Event::Pointer(Pointer::Release));
}

#[test]
fn a_right_call_is_scored_at_once_and_keeps_the_barriers_back() {
    let mut game = called(WALLS);
    game.shows("★★☆ This level was not winnable").shows("Prove it with").hides(" 1 ");
    assert!(game.screen().lines().last().unwrap().trim().starts_with("Space prove it"));
    game.press("x").shows("a proof would earn nothing").hides(" 1 ").press("enter");
    game.shows("Every route crosses these 2 barriers").shows(" 1 ");
    game.press("u").hides("Help used");
}

#[test]
fn only_a_right_call_on_a_classic_level_can_be_proved() {
    let hopeless = DEPOT.replace("health: 3", "health: 1");
    for (level, keys) in [(ZIGZAG, "x enter"), (&hopeless, "x enter"), (WALLS, "o enter")] {
        visit(Some(level), keys).hides("prove it").press("space").hides("Prove it");
    }
}

#[test]
fn a_proof_earns_a_mark_that_is_saved() {
    let mut game = called(WALLS);
    game.press(PROVE).shows("Barriers 2/2").shows("Proved!").press("esc").shows("★★★■");
    game.press("x").shows("★★★■").wait(1.0);
    game.restart(play(WALLS)).press("x enter").shows("★★★■").shows("proved this one before");
}

#[test]
fn one_press_or_click_draws_one_bay() {
    let mut game = called(WALLS);
    game.press("space h space").shows("Barrier 1 leaks").shows("Drawing");
    game.press("space j j").shows("Barriers 0/2").press("r");
    mouse(&mut game, Button::Left, &[(1, 1)]);
    game.shows("Barrier 1 leaks").shows("Barriers 0/2");
}

#[test]
fn a_proof_earns_every_star_even_after_a_crash() {
    let mut game = visit(Some(WALLS), "l l x");
    game.shows("★☆☆").press(PROVE).shows("Proved!").press("esc").shows("★★★■");
}

#[test]
fn the_campaign_teaches_it_and_the_picker_shows_the_mark() {
    let mut game = Harness::new(Launch::Title);
    game.click("Campaign").click("Go or no-go").hides("■").press("enter").shows("Wall to wall");
    game.press("x enter space L space j j h j j").shows("Proved!");
    game.press("enter").shows("Corner to corner").press("esc left").shows("★★★■");
}

#[test]
fn a_look_at_the_solvers_answer_costs_the_mark_but_not_the_drawing() {
    for keys in [
        "x enter x enter x",
        "x enter v enter",
        "x enter t enter esc",
        "v x enter",
        "e enter esc x enter",
    ] {
        let mut game = visit(Some(WALLS), keys);
        game.press(PROVE).shows("For practice").shows("Proved!");
        game.press("esc").shows("You proved it").hides("■");
    }
    visit(Some(WALLS), "l l r x enter space").shows("A proof earns ★★★■");
    visit(Some(WALLS), "v j").restart(play(WALLS)).press("x enter space").shows("For practice");
    visit(Some(WALLS), "space x enter o").press(PROVE).press("esc").shows("★★★■");
}

#[test]
fn going_back_keeps_the_barriers_even_through_a_restart() {
    let mut game = called(WALLS);
    game.press(BEGIN)
        .press("n")
        .shows("Barriers 1/2")
        .press("esc")
        .shows("goes on with your proof");
    game.press("r x enter space").shows("Barriers 1/2").press("u").shows("Barriers 0/2");
}

#[test]
fn unfinished_barriers_outlast_the_game() {
    let mut game = called(WALLS);
    game.press(BEGIN).press("l t").shows("Barrier 2 leaks").wait(5.0);
    let mut game = game.kill(play(WALLS));
    game.press("x enter").shows("goes on with your proof").press("space");
    game.shows("Barriers 1/2").shows("Barrier 2 leaks").press("h space j").shows("Proved!");
    game.restart(play(WALLS)).press("x enter space").shows("Barriers 0/2");

    let mut erased = called(WALLS);
    erased.press(BEGIN).press("esc space r esc");
    erased.restart(play(WALLS)).press("x enter").shows("Prove it with");
}

#[test]
fn each_fault_is_named_as_it_is_drawn() {
    let mut game = called(WALLS);
    game.press("space space")
        .shows("That bay is clean")
        .press("h h space")
        .shows("Barrier 1 leaks");
    game.shows("━").press("j j").shows("Barrier 1 holds").hides("━");
    game.press("l t h t").shows("Barriers 1 and 2 share the bay at (2, 1)").shows("Barriers 0/2");
    game.press("r t k t l t k t").shows("leaves no room for another").shows("━");
    game.press("e").shows("Barrier 1 is erased").hides("━");
}

#[test]
fn a_drag_is_one_undo_and_the_right_button_toggles() {
    let mut game = called(WALLS);
    game.press("space");
    mouse(&mut game, Button::Left, &[(0, 0), (0, 1), (2, 1), (2, 2)]);
    game.shows("Barriers 1/2").hides("leaks").press("u").hides("1?").press("U");
    mouse(&mut game, Button::Right, &[(1, 1)]);
    game.shows("Barrier 1 leaks");
    mouse(&mut game, Button::Right, &[(1, 1)]);
    mouse(&mut game, Button::Left, &[(0, 2), (2, 2)]);
    game.shows("Proved!");
}

#[test]
fn a_barrier_locks_with_an_animation_unless_motion_is_off() {
    assert!(called(WALLS).press(BEGIN).app.next_frame().is_some());
    let mut still = visit(None, "up enter up up up enter up right").restart(play(WALLS));
    assert_eq!(still.press("x enter").press(PROVE).shows("Proved!").app.next_frame(), None);
}

#[test]
fn a_damaged_save_is_announced_on_the_title() {
    let mut game = called(WALLS);
    game.write("data/progress.json", "{");
    game.restart(Launch::Title).shows("damaged save");
}
