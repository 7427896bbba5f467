//! A drone part of the way across a floor, and what the marks on it are.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Health, Puzzle, safest_route};

use super::board::Preview;
use super::scene::{Mark, Scene};
use crate::game::flight::Trail;
use crate::ui::look::Look;

const FLOOR: &str = "\
....##.....###..
....##.......#..
....##..###..#..
....##..###..##.
....#...###..###
##..##..###...#.
###.##..####..#.
######..####....
#####...####....";

static FLIGHT: LazyLock<Option<Trail>> = LazyLock::new(|| {
    let map = FLOOR.parse::<Puzzle>().ok()?.map;
    let route = safest_route(map.classic()?);
    Some(Trail::starting(&map, Health::needed_for(9)).extended(&route).up_to(16))
});

pub struct Showcase<'a>(pub &'a Look);

impl Widget for &Showcase<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(trail) = FLIGHT.as_ref().filter(|_| !area.is_empty()) else { return };
        let (look, theme) = (self.0, &self.0.theme);
        let [floor, legend] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let mut scene = Scene::of(trail.now().map());
        scene.trail = Some(trail);
        scene.mark([trail.now().at()], Mark::Drone);
        Preview { scene: &scene, look }.render(floor, buffer);

        let is_large = floor.height >= 18;
        let embers = String::from_iter([theme.ember_glyph(); 2]);
        let fire = Style::new().fg(theme.ember[0]).bg(theme.ember_bed[0]);
        let key = [
            (if is_large { "oo" } else { "<>" }, theme.solid(theme.drone), " drone  "),
            (&embers, fire, " scorched  "),
            ("»»", theme.solid(theme.exit), " exit"),
        ];
        let spans = key.into_iter().flat_map(|(glyphs, style, word)| {
            [Span::styled(glyphs, style), Span::styled(word, theme.dim())]
        });
        Line::from_iter(spans).centered().render(legend, buffer);
    }
}
