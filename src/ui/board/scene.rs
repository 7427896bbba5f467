//! What is shown on a board, whatever it is drawn with.

use safewalk::{Barriers, Direction, Map, Position, State, Tile};

use super::animations::Animations;
use super::barriers::DrawnBarrier;
use super::figure::{FLAME, OPEN_EXIT, SHUT_EXIT};
use crate::game::fittings::{Figure, row};
use crate::game::flight::{Forecast, Trail};
use crate::game::proof::Proof;

/// Something put on one bay. Later marks cover earlier ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Drone,
    /// The drone with no health left.
    Wreck,
    /// The solver's drone.
    Ghost,
    Arrow(Direction),
    /// A bay to look at.
    Target,
    Cursor,
    /// Fire will reach it on this move from now.
    Catches(u32),
    /// A valve would put it out.
    GoesOut,
    Mistake,
    /// Where a gain comes in the order of a route.
    Order(usize),
}

/// A tint on a bay, perhaps with a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// `depth` picks the tint, from 0 for the brightest.
    Number {
        number: u32,
        depth: u32,
    },
    OutOfReach,
}

pub type Shading<'a> = Box<dyn Fn(Position) -> Option<Shade> + 'a>;

pub struct Scene<'a> {
    pub map: &'a Map,
    /// The map as the level began, which tells what is spent.
    pub initial: &'a Map,
    pub shading: Option<Shading<'a>>,
    pub barriers: Option<&'a Barriers>,
    /// The player's own barriers.
    pub proof: Option<&'a Proof>,
    pub trail: Option<&'a Trail>,
    pub route: Option<&'a Trail>,
    pub marks: Vec<(Position, Mark)>,
    pub animations: &'a Animations,
}

impl<'a> Scene<'a> {
    pub fn of(map: &'a Map) -> Self {
        Self {
            map,
            initial: map,
            shading: None,
            barriers: None,
            proof: None,
            trail: None,
            route: None,
            marks: Vec::new(),
            animations: Animations::NONE,
        }
    }

    /// A level before its first move.
    pub fn unflown(map: &'a Map) -> Self {
        let mut scene = Self::of(map);
        scene.mark([map.start()], Mark::Drone);
        scene
    }

    /// The board as `trail` has left it, with no drone on it yet.
    pub fn after(trail: &'a Trail) -> Self {
        Self { initial: trail.steps()[0].state.map(), ..Self::of(trail.now().map()) }
    }

    pub fn mark(&mut self, bays: impl IntoIterator<Item = Position>, mark: Mark) {
        self.marks.extend(bays.into_iter().map(|at| (at, mark)));
    }

    /// Marks what the next move may set off, so that no rule comes as a surprise.
    pub fn mark_warnings(&mut self, state: &State) {
        self.show_forecast(Forecast::of_next_move(state));
    }

    pub fn show_forecast(&mut self, Forecast { catches_on, put_out }: Forecast) {
        self.marks.extend(catches_on.into_iter().map(|(at, moves)| (at, Mark::Catches(moves))));
        self.mark(put_out, Mark::GoesOut);
    }

    /// Draws `route`, and numbers its gains but the last, which is the exit.
    pub fn show_route(&mut self, route: &'a Trail) {
        self.route = Some(route);
        let gains =
            route.steps().iter().skip(1).filter(|step| step.is_gain() && !step.state.is_won());
        for (number, step) in (1..).zip(gains) {
            self.marks.push((step.state.at(), Mark::Order(number)));
        }
    }

    /// A fire that water has yet to reach is still shown.
    pub(super) fn figure(&self, at: Position) -> Option<&'static Figure> {
        if self.animations.is_still_burning(at) {
            return Some(FLAME);
        }
        let (now, initial) = (self.map.tile(at)?, self.initial.tile(at)?);
        row(now).figure.as_ref().or(row(initial).spent.as_ref())
    }

    pub(super) fn is_burning(&self, at: Position) -> bool {
        self.map.is_scorched(at) || self.animations.is_still_burning(at)
    }

    pub(super) fn is_exit_open(&self) -> bool {
        self.map.bays_of(Tile::Beacon).next().is_none()
    }

    pub(super) fn exit_figure(&self) -> &'static Figure {
        if self.is_exit_open() { OPEN_EXIT } else { SHUT_EXIT }
    }

    pub(super) fn shade(&self, at: Position) -> Option<Shade> {
        self.shading.as_ref()?(at)
    }

    /// Each bay of a barrier, with that barrier's number.
    pub(super) fn barrier_bays(&self) -> impl Iterator<Item = (usize, Position)> {
        let barriers = (1..).zip(self.barriers.into_iter().flat_map(Barriers::iter));
        barriers.flat_map(|(number, bays)| bays.iter().map(move |&at| (number, at)))
    }

    pub(super) fn drawn_barriers(&self) -> impl Iterator<Item = DrawnBarrier<'a>> {
        self.proof.into_iter().flat_map(DrawnBarrier::all)
    }

    /// The bays on which the exit or a mark takes the place of whatever is there.
    pub(super) fn covered_bays(&self) -> impl Iterator<Item = Position> {
        let arrows = self.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Arrow(_)));
        self.drones().chain(arrows.map(|&(at, _)| at)).chain([self.map.exit()])
    }

    /// Where a drone stands, the player's or the solver's.
    pub(super) fn drones(&self) -> impl Iterator<Item = Position> {
        let is_drone = |mark| matches!(mark, Mark::Drone | Mark::Ghost | Mark::Wreck);
        self.marks.iter().filter(move |&&(_, mark)| is_drone(mark)).map(|&(at, _)| at)
    }
}
