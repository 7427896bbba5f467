//! The steps of one drone, the player's or the solver's, and the marks they leave on the floor.

use std::collections::HashMap;

use safewalk::{Direction, Health, Map, Position, Route, State, Step};

/// What a trail has done on one bay.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tracks {
    /// How often it crossed each side, either way.
    passes: [u32; 4],
    burns: u32,
}

impl Tracks {
    pub fn passes(self, side: Direction) -> u32 {
        self.passes[side as usize]
    }

    /// Whether it crossed some side more than once.
    pub fn is_retraced(self) -> bool {
        self.passes.iter().any(|&passes| passes > 1)
    }

    pub fn has_burned(self) -> bool {
        self.burns > 0
    }
}

/// The start, then a step for each move. The tracks are kept up as it grows and shrinks, so that
/// neither a move nor a frame costs more after a long flight.
#[derive(Debug, Clone)]
pub struct Trail {
    steps: Vec<Step>,
    tracks: HashMap<Position, Tracks>,
}

impl Trail {
    pub fn starting(map: &Map, health: Health) -> Self {
        Self::from_step(State::start(map, health))
    }

    pub fn from_step(first: Step) -> Self {
        let tracks = Tracks { burns: first.burned().into(), ..Tracks::default() };
        Self { tracks: HashMap::from([(first.state.at(), tracks)]), steps: vec![first] }
    }

    /// Flies on along `route`, until it ends, is blocked, or ends the level.
    pub fn extended(mut self, route: &Route) -> Self {
        self.fly(route);
        self
    }

    pub fn fly(&mut self, route: &Route) {
        self.fly_by(route, State::step);
    }

    pub(super) fn fly_by(&mut self, route: &Route, rule: fn(&State, Direction) -> Option<Step>) {
        for &direction in route.moves() {
            match rule(self.now(), direction) {
                Some(step) if !self.now().is_won() => self.push(step),
                _ => break,
            }
        }
    }

    pub fn push(&mut self, step: Step) {
        self.steps.push(step);
        self.count_last_move(1);
    }

    /// Keeps the first `moves` moves, and gives the steps that followed them.
    pub fn cut(&mut self, moves: usize) -> Vec<Step> {
        let mut rest = Vec::new();
        while self.moves() > moves {
            self.count_last_move(-1);
            rest.extend(self.steps.pop());
        }
        rest.reverse();
        rest
    }

    /// A copy that ends after `moves` moves.
    pub fn up_to(&self, moves: usize) -> Self {
        let mut copy = self.clone();
        copy.cut(moves);
        copy
    }

    /// A trail that sets out from `here` along `route`.
    pub fn onward(here: &Step, route: &Route) -> Self {
        Self::from_step(here.clone()).extended(route)
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn moves(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.moves()]
    }

    pub fn now(&self) -> &State {
        &self.last().state
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.steps.iter().map(|step| step.state.at())
    }

    /// Each bay that it joins to another, in no order.
    pub fn tracks(&self) -> impl Iterator<Item = (Position, Tracks)> {
        let is_joined = |tracks: &Tracks| tracks.passes != [0; 4];
        self.tracks.iter().map(|(&at, &tracks)| (at, tracks)).filter(move |(_, t)| is_joined(t))
    }

    fn count_last_move(&mut self, by: i32) {
        let [.., before, step] = &self.steps[..] else { return };
        let (from, to) = (before.state.at(), step.state.at());
        let mut ways = step.state.map().size().neighbours(from);
        let Some((direction, _)) = ways.find(|&(_, next)| next == to) else { return };
        let count = |tally: &mut u32| *tally = tally.saturating_add_signed(by);

        count(&mut self.tracks.entry(from).or_default().passes[direction as usize]);
        let entered = self.tracks.entry(to).or_default();
        count(&mut entered.passes[direction.opposite() as usize]);
        if step.burned() {
            count(&mut entered.burns);
        }
    }
}
