//! No size and no input brings the game down, and an idle one asks for nothing.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;
use safewalk::Direction;

use super::harness::{DEPOT, Harness, ZIGZAG, play};
use super::screens::{TOUR, visit, visit_in};
use crate::ui::keys::Context;
use crate::ui::{Button, Depth, Event, Launch, Pointer};

/// Every usual width and height is tried, and every pair of the small ones where layouts break.
#[test]
fn every_screen_at_every_size_loses_nothing() {
    let small = (38..48).flat_map(|width| (10..26).map(move |height| (width, height)));
    let widths = (0..=170).chain([255, 256, 500]).map(|width| (width, 12 + width % 13));
    let heights = (0..=60).chain([200]).map(|height| (40 + height % 43, height));
    let sizes: Vec<_> = small.chain(widths).chain(heights).chain([(0, 0), (500, 200)]).collect();
    for (turn, (name, level, keys)) in TOUR.into_iter().enumerate() {
        let mut game = visit_in([Depth::None, Depth::True][turn % 2], level, keys);
        // A list or a large floor may have scrolled, so both pictures follow the same sizes.
        let before = game.resize(0, 0).resize(500, 200).resize(80, 24).screen();
        for &(width, height) in &sizes {
            game.resize(width, height).buffer();
        }
        assert_eq!(game.resize(0, 0).resize(500, 200).resize(80, 24).screen(), before, "{name}");
    }
}

#[test]
fn keys_pressed_at_a_window_too_small_do_nothing() {
    let mut game = Harness::new(play(ZIGZAG));
    game.resize(39, 24).shows("Too small").fly("rd").resize(40, 12).shows("Health 2/2");
}

#[test]
fn thousands_of_random_events() {
    let bindings = Context::all().flat_map(Context::bindings);
    let mut keys: Vec<_> = bindings.flat_map(|binding| binding.keys.split(' ')).collect();
    keys.extend(["tab", "ctrl-u", "ctrl-z", "ctrl-c", "倉", "\u{202e}", "f5", "9"]);
    keys.extend(["enter", "space", "esc"].repeat(4));
    let strip = format!("health: 4294967295\n{}", ".#".repeat(128));
    let pastes = [
        ZIGZAG,
        DEPOT,
        "#",
        "health: 1\n#.",
        &strip,
        "[[0]] 1 [[1,0]] 2",
        "easy-1",
        "倉\u{202e}",
        "title: a\u{202e}b\nnote: \u{202e}c\n..",
    ];
    let mice: [fn(Position) -> Pointer; 6] = [
        |cell| Pointer::Press(Button::Left, cell),
        |cell| Pointer::Press(Button::Right, cell),
        Pointer::Drag,
        |_| Pointer::Release,
        |_| Pointer::Scroll(Direction::Down),
        |_| Pointer::Scroll(Direction::Right),
    ];

    for (seed, (_, level, first_keys)) in (0..).zip(TOUR) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game =
            visit_in([Depth::True, Depth::Sixteen][seed as usize % 2], level, first_keys);
        for _ in 0..300 {
            let cell = (rng.random_range(0..100), rng.random_range(0..32));
            match rng.random_range(0..100) {
                0..70 => game.press(keys.choose(&mut rng).unwrap()),
                70..85 => game.send(Event::Pointer(mice.choose(&mut rng).unwrap()(cell.into()))),
                85 => game.send(Event::Pointer(mice.choose(&mut rng).unwrap()(Position::MAX))),
                86..89 => game.paste(pastes.choose(&mut rng).unwrap()),
                89..93 => game.resize(cell.0 + 36, cell.1 + 10),
                _ => game.wait(rng.random()),
            };
            // ratatui drops control characters by itself, but would pass this one on.
            assert!(!game.screen().contains('\u{202e}'));
        }
        game.restart(Launch::Title).hides("Notice");
    }
}

#[test]
fn once_it_has_saved_and_nothing_moves_it_waits_for_ever() {
    let mut game = Harness::new(play(ZIGZAG));
    assert_eq!(game.app.next_tick(), None);
    assert!(game.fly("r").app.next_frame().is_some());
    assert_eq!(game.wait(1.0).app.next_tick(), None);

    let mut still = visit(None, "up enter up up up enter up right").restart(play(ZIGZAG));
    assert_eq!(still.fly("r").app.next_frame(), None, "motion is off");
}

#[test]
fn a_data_folder_that_cannot_be_written_costs_one_notice() {
    let mut game = Harness::with_files(&[("data", "a file in the way")], play(ZIGZAG));
    game.shows("Cannot save").press("esc").fly("ddrruurrdd").wait(1.0).shows("Safe across!");
    game.hides("Notice");
}

#[test]
fn rebound_keys_reach_the_footer_and_a_bad_line_is_named() {
    let keys = ("data/keys.toml", "hint = 'i'\nundoo = 'z'");
    let mut game = Harness::with_files(&[keys], play(ZIGZAG));
    game.shows("keys.toml, line 2").press("esc").shows("i hint").press("i").shows("Go down");
}
