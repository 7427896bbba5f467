//! The one view of a flight: its board through a camera, its animations and its meter. Whoever flies
//! the drone says what is marked on the board, and what is written around it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;
use safewalk::{Direction, Map, Position, Rules, State, Step};

use crate::game::flight::Trail;
use crate::ui::board::{Animations, Camera, Scene};
use crate::ui::event::Pointer;
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::meter::Meter;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::Spread;

pub struct FlightView {
    /// As the flight began.
    map: Map,
    camera: Camera,
    animations: Animations,
}

impl FlightView {
    pub fn new(map: Map) -> Self {
        Self { map, camera: Camera::default(), animations: Animations::default() }
    }

    pub fn stage(&self, area: Rect) -> Stage {
        let is_mission = self.map.rules() == Rules::Mission;
        let lay_out = if is_mission { Stage::with_legend } else { Stage::new };
        lay_out(area, self.map.size(), self.camera)
    }

    pub fn pan(&mut self, direction: Direction, look: &Look) {
        self.camera.pan(direction, &self.stage(look.area).view);
    }

    /// Keeps `focus` in sight, unless the view has been panned since it last moved.
    pub fn follow(&mut self, focus: Position, look: &Look) {
        self.camera.follow(focus, &self.stage(look.area).view);
    }

    pub fn stop_panning(&mut self) {
        self.camera.release();
    }

    /// The wheel and the minimap move the camera. Gives the bay that was clicked, if one was.
    pub fn point(&mut self, pointer: Pointer, look: &Look) -> Option<Position> {
        let view = self.stage(look.area).view;
        if let Pointer::Scroll(direction) = pointer {
            self.camera.pan(direction, &view);
        }
        let cell = pointer.clicked()?;
        if let Some(at) = view.bay_on_minimap(cell) {
            self.camera.centre_on(at, &view);
        }
        view.bay_at(cell)
    }

    /// With no steps, whatever is still moving stops.
    pub fn animate(&mut self, steps: &[Step]) {
        if steps.is_empty() {
            self.animations.clear();
        }
        steps.iter().for_each(|step| self.animations.add(step));
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.animations.tick(elapsed);
    }

    pub fn is_moving(&self) -> bool {
        !self.animations.is_empty()
    }

    /// The board as `trail` has left it, with no drone on it yet.
    pub fn scene<'a>(&'a self, trail: &'a Trail) -> Scene<'a> {
        Scene { animations: &self.animations, trail: Some(trail), ..Scene::after(trail) }
    }

    /// The meter of `drone`, then its beacons if it `shows_beacons`, with `figures` at the far end.
    pub fn status(
        &self,
        drone: &State,
        shows_beacons: bool,
        figures: Line<'static>,
        stage: &Stage,
        theme: &Theme,
    ) -> Spread<'static> {
        let meter = Meter { state: drone, change: self.animations.meter(), theme };
        let mut left = meter.line(stage.meter_room());
        let label = left.spans[0].width() as u16;
        left.extend(meter.beacons(&self.map).filter(|_| shows_beacons));
        Spread::new(left, figures).left_at_least(label)
    }
}
