//! Routes that are kept, sent and watched.

use insta::assert_snapshot;
use jiff::civil::date;
use safewalk::{Text, code_with_route};

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use crate::game::files::Input;
use crate::ui::{Event, Launch};

const PAR: &str = "ddrruurrdd";

fn line(level: &str, route: &str) -> String {
    code_with_route(&level.parse().unwrap(), &route.parse().unwrap()).unwrap()
}

/// As `play LEVEL --replay ROUTE`.
fn replay(level: &str, route: &str) -> Harness {
    let opened = Input::from_bytes(level.as_bytes(), Text::new("test.bay")).playable().unwrap();
    Harness::new(Launch::Replay(opened, route.parse().unwrap()))
}

#[test]
fn a_replay_pauses_and_steps_and_stays_open_at_its_end() {
    let mut game = replay(ZIGZAG, "4r 2d");
    game.shows("Move 0 of 6").wait(0.3).shows("Move 1 of 6").shows("Burned. 1 health left.");
    game.press("space").wait(5.0).shows("Move 1 of 6").press("right .").shows("Move 3 of 6");
    game.press("left , left").shows("Move 0 of 6").shows("Health 2/2");
    game.press("space").wait(60.0).wait(60.0).shows("Safe across: 1 burn, 6 moves.");
    assert_eq!(game.app.next_frame(), None);
    game.press("right").shows("Move 6 of 6").press("up").shows("Move 0 of 6");
    game.press("esc").shows("To beat: 1 burn, 6 moves").shows("Moves 0");
}

#[test]
fn a_route_that_fails_is_shown_up_to_where_it_does() {
    let short = "rules: mission\nhealth: 1\nS.E\nB..";
    for (level, route, place, why) in [
        (ZIGZAG, "dd l rr", "Move 2 of 5", "move 3 goes left from (2, 0), off the grid"),
        (ZIGZAG, "rd 9r", "Move 2 of 11", "move 2 burns the last health, at (1, 1)"),
        (ZIGZAG, "", "Move 0 of 0", "not on the exit"),
        ("health: 1\n#.", "r", "Move 0 of 1", "the start bay burns the last health"),
        (DEPOT, "dd", "Move 1 of 2", "into a rack"),
        (short, "rr", "Move 2 of 2", "but the beacon at (1, 0) is not"),
        (short, "durr ll", "Move 4 of 6", "leave off 2 moves"),
    ] {
        replay(level, route).wait(60.0).shows(place).shows(why).press("esc").hides("To beat");
    }
    let mut game = replay(DEPOT, "rddd l uu");
    game.hides("Not safe").press("down");
    assert_snapshot!(game.screen());
}

#[test]
fn a_classic_route_may_pass_over_the_exit() {
    replay("...", "rrlr").press("down").shows("Safe across: 0 burn, 4 moves.");
}

#[test]
fn a_line_with_a_route_is_offered_however_it_is_opened() {
    let message = format!("Beat this: {}", line(ZIGZAG, "4r 2d"));
    let title = || Harness::with_files(&[("mail.txt", &message)], Launch::Title);
    assert_snapshot!(Harness::new(play(&message)).screen());
    title().paste(&message).shows("try it first");
    title().choose("Open").paste(&message).press("enter").shows("try it first");
    title().restart_playing("mail.txt").shows("try it first");
    title().choose("Editor").paste(&message).shows("3x5");
    title().paste(&[line(ZIGZAG, "d"), line(DEPOT, "d")].join("\n")).shows("2 routes left out");
}

#[test]
fn trying_it_first_costs_nothing_and_the_route_waits_through_a_quit() {
    let mut game = Harness::new(play(&line(ZIGZAG, "4r 2d")));
    game.press("enter").shows("To beat: 1 burn, 6 moves").fly("dd");
    let mut game = game.restart(Launch::Title);
    game.press("enter").shows("To beat: 1 burn, 6 moves").hides("try it first");
    game.fly("rruurrdd").shows("★★★").shows("You beat 1 burn, 6 moves");
    game.press("p").hides("help?").hides("as help").shows("Move 0 of 6");
}

#[test]
fn watching_a_win_is_help_and_says_so_first() {
    let mut game = Harness::new(play(&line(ZIGZAG, PAR)));
    game.shows("counts as help").press("p").shows("Move 0 of 10").press("esc");
    game.fly(PAR).shows("★★☆").shows("You matched 0 burn, 10 moves");

    let mut game = Harness::new(play(&line(ZIGZAG, PAR)));
    game.press("enter p").shows("counts as help").press("esc").fly(PAR).shows("★★★");
}

#[test]
fn a_route_that_fails_is_no_help_and_tells_nothing_of_the_verdict() {
    let impossible = "health: 1\n.#\n#.";
    let screens = [impossible, "health: 1\n.#\n.."].map(|level| {
        let mut game = Harness::new(play(&line(level, "rd")));
        game.shows("not safe").hides("as help").press("p").press("esc").hides("To beat");
        let screen = game.screen();
        Vec::from_iter(screen.lines().filter(|row| row.contains("Health")).map(str::to_owned))
    });
    assert_eq!(screens[0], screens[1]);
    Harness::new(play(&line(ZIGZAG, "ddl"))).press("p esc").fly(PAR).shows("★★★");
}

#[test]
fn a_win_shares_the_level_alone_or_with_the_route() {
    let mut game = Harness::new(play(ZIGZAG));
    game.fly("rd").press("c").shows("Share code").press("esc r").fly("rrrrdd");
    assert!(game.press("c enter").clipboard.starts_with("sw1"));
    game.press("esc c").shows("with your route").press("c").shows("zigzag-with-route.txt");
    assert_eq!(game.clipboard, line(ZIGZAG, "rrrrdd"));
    Harness::new(Launch::Title).paste(&game.clipboard).shows("1 burn, 6 moves");
}

fn picker() -> Harness {
    let files = [("pack/1.bay", ZIGZAG), ("pack/2.bay", "..")];
    Harness::with_files(&files, Launch::Title).restart_playing("pack")
}

#[test]
fn the_best_route_outlasts_a_worse_one_and_is_replayed_from_the_picker() {
    let mut game = picker();
    game.hides("your best").press("p").shows("No route yet").press("esc enter");
    game.fly(PAR).press("r").fly("rrrrdd").press("esc");
    let mut game = game.restart_playing("pack");
    game.press("left").shows("p your best").press("p").shows("Move 0 of 10");
    game.press("down").shows("Safe across: 0 burn, 10 moves.").press("esc").shows("p your best");
}

#[test]
fn a_route_that_was_flown_with_help_is_help_the_next_day_too() {
    let mut game = picker();
    game.press("enter space").fly(PAR).press("esc p").shows("Move 0 of 10").press("esc");
    game.send(Event::Today(date(2026, 12, 22))).press("p").shows("flew it with help");
    game.press("enter esc enter").fly(PAR).shows("★★☆");
}
