//! A small mission that flies itself, for screens with no board of their own.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use safewalk::{Puzzle, Route};

use crate::game::flight::Trail;
use crate::ui::board::{Mark, Preview, Scene};
use crate::ui::look::Look;

const MISSION: &str = "\
rules: mission
health: 3

S.#.R..#B
..#.R.###
R.#P..V##
B.##~~R.#
..#.~~R.E";

const ROUTE: &str = "rdddlruRrrrrrrUuDdlddr";

/// The ticks that a move takes, and those for which the drone rests at each end.
const PACE: usize = 5;
const REST: usize = 4;

static FLIGHT: LazyLock<Option<Trail>> = LazyLock::new(|| {
    let (level, route): (Puzzle, Route) = (MISSION.parse().ok()?, ROUTE.parse().ok()?);
    Some(Trail::starting(&level.map, level.health?).extended(&route))
});

pub struct Showcase<'a>(pub &'a Look);

impl Widget for &Showcase<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(whole) = FLIGHT.as_ref().filter(|_| !area.is_empty()) else { return };
        let look = self.0;
        let trail =
            whole.up_to((look.pulse() / PACE % (whole.moves() + 2 * REST)).saturating_sub(REST));
        let mut scene = Scene::after(&trail);
        scene.trail = Some(&trail);
        scene.mark([trail.now().at()], Mark::Drone);
        Preview { scene: &scene, look }.render(area, buffer);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn its_drone_gets_across() {
        assert!(super::FLIGHT.as_ref().unwrap().now().is_won());
    }
}
