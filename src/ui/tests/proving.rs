//! Proving a level impossible.

use ratatui::layout::Position;

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use super::screens::visit;
use crate::ui::{Button, Event, Launch, Pointer};

pub const WALLS: &str = "title: Walls\nhealth: 2\n\n.##..\n.##.#\n.##..\n";

/// From the debrief of a right call on [`WALLS`] to a complete proof.
const PROVE: &str = "space space l space";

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
    game.shows("★★★ This level was not winnable").shows("Now prove it").hides(" 1 ");
    assert!(game.screen().lines().last().unwrap().trim().starts_with("Space prove it"));
    game.press("x").shows("Every route crosses these 2 barriers").shows(" 1 ");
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
fn the_campaign_teaches_it_and_the_picker_shows_the_marks() {
    let mut game = Harness::new(Launch::Title);
    game.click("Campaign").click("Go or no-go").hides("■").press("enter").shows("Wall to wall");
    game.press("x enter space space").shows("Proved!").press("enter").shows("Corner to corner");
    game.press("x enter space space L space").shows("Proved!").press("n").shows("Room for two");
    // The first fire in sight is the trap.
    game.press("x enter space space").shows("no room for another");
    game.press("u L space H space").shows("Proved!").press("esc esc");
    assert_eq!(game.shows("★★★■").screen().matches('■').count(), 3 + 1, "{}", game.screen());
}

#[test]
fn a_look_at_the_solvers_answer_costs_the_mark_but_not_the_drawing() {
    for keys in ["x enter x x", "x enter v", "x enter t esc", "v x enter", "e enter esc x enter"] {
        let mut game = visit(Some(WALLS), keys);
        game.press("space").shows("no ■ this time").press("space l space").shows("Proved!");
        game.press("esc").shows("You proved it").hides("■");
    }
    visit(Some(WALLS), "l l r x enter space").shows("A proof earns ■");
    visit(Some(WALLS), "v j").restart(play(WALLS)).press("x enter").shows("no ■ this time");
    visit(Some(WALLS), "space x enter o").press(PROVE).press("esc").shows("★☆☆■");
}

#[test]
fn going_back_keeps_the_barriers_even_through_a_restart() {
    let mut game = called(WALLS);
    game.press("space space n").shows("Barriers 1/2").press("esc").shows("barriers are kept");
    game.press("r x enter space").shows("Barriers 1/2").press("u").shows("Barriers 0/2");
}

#[test]
fn unfinished_barriers_outlast_the_game() {
    let mut game = called(WALLS);
    game.press("space space l t").shows("Barrier 2 leaks").wait(5.0);
    let mut game = game.kill(play(WALLS));
    game.press("x enter").shows("barriers are kept").press("space");
    game.shows("Barriers 1/2").shows("Barrier 2 leaks").press("l space").shows("Proved!");
    game.restart(play(WALLS)).press("x enter space").shows("Barriers 0/2");

    let mut erased = called(WALLS);
    erased.press("space space esc space r esc");
    erased.restart(play(WALLS)).press("x enter").shows("Now prove it");
}

#[test]
fn each_fault_is_named_as_it_is_drawn() {
    let mut game = called(WALLS);
    game.press("space h space").shows("That bay is clean").press("L t").shows("Barrier 1 leaks");
    game.shows("═").press("space").shows("Barrier 1 holds").hides("═");
    game.press("l t h t").shows("Barriers 1 and 2 share the bay at (0, 1)").shows("Barriers 0/2");
    game.press("r t j t l t j t").shows("leaves no room for another").shows("═");
    game.press("e").shows("Barrier 1 is erased").hides("═");
}

#[test]
fn a_click_follows_a_line_a_drag_is_one_undo_and_the_right_button_toggles() {
    let mut game = called(WALLS);
    game.press("space");
    mouse(&mut game, Button::Left, &[(0, 0), (0, 1), (2, 1), (2, 2)]);
    game.shows("Barriers 1/2").hides("leaks").press("u").hides("1?").press("U");
    mouse(&mut game, Button::Right, &[(1, 1)]);
    game.shows("Barrier 1 leaks");
    mouse(&mut game, Button::Right, &[(1, 1)]);
    mouse(&mut game, Button::Left, &[(1, 2)]);
    game.shows("Proved!");
}

#[test]
fn a_barrier_locks_with_an_animation_unless_motion_is_off() {
    assert!(called(WALLS).press("space space").app.next_frame().is_some());
    let mut still = visit(None, "up enter up up up enter up right").restart(play(WALLS));
    assert_eq!(still.press("x enter").press(PROVE).shows("Proved!").app.next_frame(), None);
}

#[test]
fn a_damaged_save_is_announced_on_the_title() {
    let mut game = called(WALLS);
    game.write("data/progress.json", "{");
    game.restart(Launch::Title).shows("damaged save");
}
