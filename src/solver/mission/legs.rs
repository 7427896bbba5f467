//! The obvious legs from a state, by Dijkstra's search over waves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bays::{Bay, Bays};
use super::search::{Search, Wave};
use super::seen::{Beats, Seen};
use crate::puzzle::{Direction, Health, Route};
use crate::solver::CannotTell;

/// A leg's burn, its fittings entered for no gain, and its moves, in one word that sorts by them.
type Effort = u64;

const BURN: Effort = 1 << 40;
const WASTE: Effort = 1 << 32;
const MOVE: Effort = 1;

/// A wave, and the number of the one that it came from.
#[derive(Clone, Copy)]
struct Link<const N: usize> {
    wave: Wave<N>,
    from: u32,
}

/// The last move of a leg. The fitting at `bay` has yet to act on the link's wave.
#[derive(Clone, Copy)]
struct End<const N: usize> {
    effort: Effort,
    link: Link<N>,
    bay: Bay,
}

/// A search for legs, which keeps its lists from one start to the next.
pub struct Legs<const N: usize> {
    health: Health,
    links: Vec<Link<N>>,
    queue: BinaryHeap<Reverse<(Effort, u32)>>,
    seen: Seen<N>,
    /// The best ends so far, which all tie.
    best: Vec<End<N>>,
    /// The best end on the open exit. It is not among `best`, which it may beat.
    win: Option<End<N>>,
}

impl<const N: usize> Legs<N> {
    pub fn new(health: Health) -> Self {
        Self {
            health,
            links: Vec::with_capacity(64),
            queue: BinaryHeap::with_capacity(32),
            seen: Seen::new(Beats::IfHurt),
            best: Vec::new(),
            win: None,
        }
    }

    /// Adds to `ends` where the best legs from `start` end. No leg from it may win.
    pub fn ends(
        &mut self,
        search: &mut Search<N>,
        start: Wave<N>,
        ends: &mut Vec<Wave<N>>,
    ) -> Result<(), CannotTell> {
        self.run(search, start, false)?;
        ends.extend(self.best.iter().map(|end| search.enter(&end.link.wave, end.bay)));
        Ok(())
    }

    /// A route to each state in which a best leg from `start` ends, and then the best that wins.
    pub fn routes(
        mut self,
        search: &mut Search<N>,
        start: Wave<N>,
    ) -> Result<Vec<Route>, CannotTell> {
        self.run(search, start, search.board.is_open(search.world(start.world)))?;
        self.seen.clear();
        let mut routes = Vec::new();
        for end in
            self.best.iter().filter(|end| self.win.is_none_or(|win| end.effort <= win.effort))
        {
            let mut entered = search.enter(&end.link.wave, end.bay);
            if self.seen.sift(&mut entered, &mut search.meter) {
                self.seen.insert(entered);
                routes.push(self.route_to(search, end));
            }
        }
        routes.extend(self.win.map(|win| self.route_to(search, &win)));
        Ok(routes)
    }

    fn run(
        &mut self,
        search: &mut Search<N>,
        start: Wave<N>,
        may_win: bool,
    ) -> Result<(), CannotTell> {
        self.links.clear();
        self.queue.clear();
        self.seen.clear();
        self.best.clear();
        self.push(0, start, 0);
        while let Some(Reverse((effort, number))) = self.queue.pop() {
            search.meter.check()?;
            let enough = if may_win { self.win.as_ref() } else { self.best.first() };
            if enough.is_some_and(|end| effort >= end.effort) {
                break;
            }
            let wave = &mut self.links[number as usize].wave;
            if self.seen.sift(wave, &mut search.meter) {
                self.seen.insert(*wave);
                self.follow(search, effort + MOVE, number);
            }
        }
        Ok(())
    }

    /// Makes every move from a link. `effort` counts the move itself.
    fn follow(&mut self, search: &mut Search<N>, effort: Effort, from: u32) {
        let ahead = search.ahead(self.links[from as usize].wave);
        for bay in ahead.fittings.bays.iter() {
            if !search.is_gain(&ahead.fittings, bay) {
                self.push(effort + WASTE, search.enter(&ahead.fittings, bay), from);
                continue;
            }
            if self.best.first().is_some_and(|best| effort < best.effort) {
                self.best.clear();
            }
            if self.best.first().is_none_or(|best| effort == best.effort) {
                self.best.push(End { effort, link: Link { wave: ahead.fittings, from }, bay });
            }
        }
        for (effort, mut wave) in [(effort, ahead.clean), (effort + BURN, ahead.burnt)] {
            if !self.health.survives(wave.damage) {
                continue;
            }
            if search.wins(&wave) {
                let bay = search.board.exit;
                wave.bays -= Bays::only(bay);
                if self.win.is_none_or(|win| effort < win.effort) {
                    self.win = Some(End { effort, link: Link { wave, from }, bay });
                }
            }
            if self.seen.sift(&mut wave, &mut search.meter) {
                search.meter.add(Bays::<N>::WEIGHT);
                self.push(effort, wave, from);
            }
        }
    }

    fn push(&mut self, effort: Effort, wave: Wave<N>, from: u32) {
        self.queue.push(Reverse((effort, self.links.len() as u32)));
        self.links.push(Link { wave, from });
    }

    /// Walks back from `end` through the waves that led to it, turning only when it must.
    fn route_to(&self, search: &Search<N>, end: &End<N>) -> Route {
        let (mut bay, mut number) = (end.bay, end.link.from);
        let mut moves: Vec<Direction> = Vec::new();
        loop {
            let Link { wave, from } = self.links[number as usize];
            for heading in moves.last().copied().into_iter().chain(Direction::ALL) {
                let before = search.board.ahead(bay, heading.opposite());
                if let Some(before) = before.filter(|&before| wave.bays.has(before)) {
                    moves.push(heading);
                    bay = before;
                    break;
                }
            }
            if number == 0 {
                return moves.into_iter().rev().collect();
            }
            number = from;
        }
    }
}
