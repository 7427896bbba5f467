//! What a board must never hide, at any size and with any colours.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::buffer::Cell;
use safewalk::{Position, Puzzle, Size};

use super::*;
use crate::game::flight::Trail;
use crate::game::progress::ThemeName;
use crate::game::testing::{briefing, flight, fly, level, random_missions};
use crate::ui::keys::Keymap;
use crate::ui::theme::Depth;

struct Drawn {
    buffer: Buffer,
    view: View,
}

impl Drawn {
    fn new(scene: &Scene, zoom: u16, depth: Depth) -> Self {
        let Size { rows, cols } = scene.map.size();
        let area = Rect::new(0, 0, 2 * zoom * cols as u16 + 2, zoom * rows as u16 + 2);
        let (theme, keymap) = (Theme::new(ThemeName::default(), depth), Keymap::new("").0);
        let look = &Look { area, depth, is_ascii: false, theme, keymap, clock: Duration::ZERO };
        let (view, mut buffer) =
            (View::whole(area, scene.map.size()).unwrap(), Buffer::empty(area));
        Board { scene, view: &view, look }.render(area, &mut buffer);
        Self { buffer, view }
    }

    fn cells(&self, at: Position) -> impl Iterator<Item = &Cell> {
        self.view.cells_of(at).unwrap().positions().map(|place| &self.buffer[place])
    }

    fn glyphs(&self, at: Position) -> String {
        self.cells(at).map(Cell::symbol).collect()
    }

    fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.into());
        rows.map(|row| String::from_iter(row.iter().map(Cell::symbol)) + "\n").collect()
    }
}

fn optimal(level: &Puzzle) -> Option<Trail> {
    briefing(level).safest
}

#[test]
fn a_flame_shows_on_every_burning_bay_and_on_no_other() {
    let mut flames = 0;
    for route in random_missions(150).filter_map(|level| optimal(&level)) {
        for trail in (0..=route.moves()).map(|moves| route.up_to(moves)) {
            let mut scene = Scene { trail: Some(&trail), ..Scene::after(&trail) };
            scene.show_route(&route);
            scene.mark_warnings(trail.now());
            scene.mark([trail.now().at()], Mark::Drone);
            for drawn in (1..=4).map(|zoom| Drawn::new(&scene, zoom, Depth::None)) {
                for at in scene.map.size().positions() {
                    let has_flame = drawn.glyphs(at).contains('▲');
                    assert_eq!(has_flame, scene.map.is_scorched(at), "{at}\n{}", drawn.text());
                    flames += usize::from(has_flame);
                }
            }
        }
    }
    assert!(flames > 1_000);
}

#[test]
fn no_two_things_look_alike_even_without_colour() {
    let level = level("rules: mission\nhealth: 1\n\nS.#RBPVT~C.E");
    for (zoom, depth) in (1..=6).flat_map(|zoom| [(zoom, Depth::None), (zoom, Depth::Sixteen)]) {
        let (drawn, mut seen) =
            (Drawn::new(&Scene::unflown(&level.map), zoom, depth), HashMap::new());
        for at in level.map.size().positions() {
            let tile = level.map.tile(at).unwrap();
            assert_eq!(*seen.entry(drawn.glyphs(at)).or_insert(tile), tile, "{}", drawn.text());
        }
    }
}

#[test]
fn a_valves_preview_marks_its_flames_and_leaves_them_burning() {
    let mut game = flight("rules: mission\nhealth: 1\n\nSV.#R#\n.#...E");
    let marked = |trail: &Trail, zoom, depth| {
        let mut scene = Scene::after(trail);
        scene.mark_warnings(trail.now());
        let (drawn, plain) =
            (Drawn::new(&scene, zoom, depth), Drawn::new(&Scene::after(trail), zoom, depth));
        let differs = |&at: &Position| !drawn.cells(at).eq(plain.cells(at));
        let bays = Vec::from_iter(scene.map.size().positions().filter(differs));
        assert!(bays.iter().all(|&at| drawn.glyphs(at).contains('?')), "{}", drawn.text());
        bays
    };
    for (zoom, depth) in (1..=6).flat_map(|zoom| [(zoom, Depth::None), (zoom, Depth::True)]) {
        assert_eq!(marked(game.trail(), zoom, depth), [Position::new(0, 3), Position::new(1, 1)]);
    }
    fly(&mut game, "r");
    assert_eq!(marked(game.trail(), 3, Depth::True), []);
}

#[test]
fn a_route_that_doubles_back_can_be_followed_at_each_size() {
    let level = level("rules: mission\nhealth: 2\n\nS...#.B\nR.RRRRR\nE..B...");
    let (route, mut scene) = (optimal(&level).unwrap(), Scene::unflown(&level.map));
    scene.show_route(&route);
    let sizes = (1..=3).map(|zoom| Drawn::new(&scene, zoom, Depth::None).text());
    insta::assert_snapshot!(String::from_iter(sizes));
}
