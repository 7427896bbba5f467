//! What is drawn over the floor, and stepping from one such view to the next.

use safewalk::Direction;

use super::Editor;
use crate::game::editor::analysis::{Exhibit, Overlay, idle_bays};
use crate::ui::board::{Mark, Scene};
use crate::ui::widgets::menu::cycled;

impl Editor {
    pub(super) fn show_next_view(&mut self) {
        self.overlay = match self.overlay {
            Overlay::Way(_) => Overlay::Route,
            overlay => cycled(Overlay::all(self.shown.map.rules()), overlay, Direction::Right),
        };
    }

    pub(super) fn show_way(&mut self, direction: Direction) {
        let ways = Vec::from_iter((0..self.way_count().unwrap_or(1)).map(Overlay::Way));
        self.overlay = match self.overlay {
            Overlay::Way(_) => cycled(&ways, self.overlay, direction),
            _ => Overlay::Way(0),
        };
    }

    /// An edit can change the rules, or take ways away.
    pub(super) fn keep_view_valid(&mut self) {
        self.overlay = match self.overlay {
            Overlay::Way(index) if self.way_count().is_some_and(|count| index >= count) => {
                Overlay::Way(0)
            }
            Overlay::Barriers | Overlay::Leaks if self.shown.map.classic().is_none() => {
                Overlay::Route
            }
            overlay => overlay,
        };
    }

    fn way_count(&self) -> Option<usize> {
        self.findings.ways.current().known().map(|ways| ways.count())
    }

    /// A task has the marks to itself.
    pub(super) fn shows_idle(&self) -> bool {
        self.overlay == Overlay::Route && self.task.is_none()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let (map, findings) = (&self.shown.map, &self.findings);
        // A mission's start can be anywhere, so the drone stands on it.
        let mut scene = if map.classic().is_some() { Scene::of(map) } else { Scene::unflown(map) };
        match (self.overlay, findings.exhibit.shown().known()) {
            (Overlay::Route, _) => {
                let analysis = findings.analysis.shown().known();
                if let Some(route) = analysis.and_then(|analysis| analysis.route.as_ref()) {
                    scene.show_route(route);
                }
            }
            (Overlay::Way(_), Some(Exhibit::Way(route))) => scene.show_route(route),
            (Overlay::Temptation, Some(Exhibit::Temptation(Some(wrong)))) => {
                scene.trail = Some(&wrong.trail);
                let end = wrong.trail.now();
                scene.mark(end.is_lost().then_some(end.at()), Mark::Wreck);
                scene.mark([wrong.mistake], Mark::Mistake);
            }
            (Overlay::Barriers, Some(Exhibit::Barriers(barriers))) => {
                scene.barriers = Some(barriers)
            }
            (Overlay::Leaks, Some(Exhibit::Leaks(bays))) => {
                scene.mark(bays.iter().copied(), Mark::Target)
            }
            _ => {}
        }
        if let Some(idle) = findings.idle.shown().known().filter(|_| self.shows_idle()) {
            scene.mark(idle_bays(map, idle), Mark::Target);
        }
        match self.block_area() {
            Some(area) => scene.mark(area.positions(), Mark::Cursor),
            None => scene.mark([self.cursor], Mark::Cursor),
        }
        scene
    }
}
