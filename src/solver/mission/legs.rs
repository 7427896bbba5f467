//! The obvious legs from a state, by Dijkstra's search over waves.

use std::collections::VecDeque;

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

/// A wave, what it took, and where in the trail the waves that it came from begin.
#[derive(Clone, Copy)]
struct Link<const N: usize> {
    effort: Effort,
    wave: Wave<N>,
    from: usize,
}

/// The last move of a leg. The fitting at `bay` has yet to act on the link's wave.
#[derive(Clone, Copy)]
struct End<const N: usize> {
    link: Link<N>,
    bay: Bay,
}

/// A move is clean, wasteful or burning, and adds the same effort as any other of its kind. So a
/// plain queue for each kind stays sorted, and the three do the work of a heap.
struct Queues<const N: usize>([VecDeque<Link<N>>; 3]);

const CLEAN: usize = 0;
const WASTEFUL: usize = 1;
const BURNING: usize = 2;

impl<const N: usize> Queues<N> {
    /// The least effort in any queue, or `Effort::MAX`, and which queue has it.
    fn least(&self) -> (Effort, usize) {
        let front =
            |kind: usize| (self.0[kind].front().map_or(Effort::MAX, |link| link.effort), kind);
        front(CLEAN).min(front(WASTEFUL)).min(front(BURNING))
    }
}

/// A search for legs, which keeps its lists from one start to the next.
pub struct Legs<const N: usize> {
    health: Health,
    queues: Queues<N>,
    /// Every link taken from the queues, to read routes back from.
    trail: Vec<Link<N>>,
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
            queues: Queues(std::array::from_fn(|_| VecDeque::with_capacity(16))),
            trail: Vec::with_capacity(32),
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
        self.run(search, start, search.board.has_every_beacon(search.world(start.world)))?;
        self.seen.clear();
        let mut routes = Vec::new();
        for end in self
            .best
            .iter()
            .filter(|end| self.win.is_none_or(|win| end.link.effort <= win.link.effort))
        {
            let mut entered = search.enter(&end.link.wave, end.bay);
            if self.seen.drop_seen(&mut entered, &mut search.meter) {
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
        for queue in &mut self.queues.0 {
            queue.clear();
        }
        self.trail.clear();
        self.seen.clear();
        self.best.clear();
        self.queues.0[CLEAN].push_back(Link { effort: 0, wave: start, from: 0 });
        loop {
            search.meter.check()?;
            let enough = if may_win { self.win.as_ref() } else { self.best.first() };
            let (effort, kind) = self.queues.least();
            if effort >= enough.map_or(Effort::MAX, |end| end.link.effort) {
                return Ok(());
            }
            let from = self.trail.len();
            if let Some(mut wave) = self.take(search, kind)
                && self.seen.drop_seen(&mut wave, &mut search.meter)
            {
                self.seen.insert(wave);
                self.follow(search, Link { effort: effort + MOVE, wave, from });
            }
        }
    }

    /// Moves the next link of a queue to the trail, with any other that can fly as one with it.
    fn take(&mut self, search: &mut Search<N>, kind: usize) -> Option<Wave<N>> {
        let mut link = self.queues.0[kind].pop_front()?;
        if kind == WASTEFUL {
            // Most wasteful moves never get this far, and are spared making a world.
            link.wave = search.enter(&link.wave, link.wave.bays.iter().next()?);
        }
        self.trail.push(link);
        let Link { effort, mut wave, .. } = link;
        for queue in [CLEAN, BURNING] {
            while let Some(&next) = self.queues.0[queue].front()
                && (next.effort, next.wave.world, next.wave.damage)
                    == (effort, wave.world, wave.damage)
            {
                self.queues.0[queue].pop_front();
                self.trail.push(next);
                wave.bays |= next.wave.bays;
            }
        }
        Some(wave)
    }

    /// Makes every move from the link's wave. Its effort counts the move already.
    fn follow(&mut self, search: &mut Search<N>, Link { effort, wave, from }: Link<N>) {
        let ahead = search.ahead(wave);
        for bay in ahead.fittings.bays.iter() {
            let wave = Wave { bays: Bays::only(bay), ..ahead.fittings };
            if !search.is_gain(&wave, bay) {
                search.meter.add(2 * Bays::<N>::WEIGHT);
                self.queues.0[WASTEFUL].push_back(Link { effort: effort + WASTE, wave, from });
            } else if self.best.first().is_none_or(|best| effort == best.link.effort) {
                self.best.push(End { link: Link { effort, wave, from }, bay });
            }
        }
        self.offer(search, CLEAN, Link { effort, wave: ahead.clean, from });
        if self.health.survives(ahead.burnt.damage) {
            self.offer(search, BURNING, Link { effort: effort + BURN, wave: ahead.burnt, from });
        }
    }

    #[inline]
    fn offer(&mut self, search: &mut Search<N>, kind: usize, mut link: Link<N>) {
        if search.wins(&link.wave) {
            let bay = search.board.exit;
            link.wave.bays -= Bays::only(bay);
            if self.win.is_none_or(|win| link.effort < win.link.effort) {
                self.win = Some(End { link, bay });
            }
        }
        if !link.wave.bays.is_empty() {
            search.meter.add(2 * Bays::<N>::WEIGHT);
            self.queues.0[kind].push_back(link);
        }
    }

    /// Walks back from `end` through the waves that led to it, turning only when it must.
    fn route_to(&self, search: &Search<N>, end: &End<N>) -> Route {
        let (mut bay, mut from) = (end.bay, end.link.from);
        let mut moves: Vec<Direction> = Vec::new();
        loop {
            let headings = || moves.last().copied().into_iter().chain(Direction::ALL);
            let way_in = |link: &Link<N>| {
                headings().find_map(|heading| {
                    let before = search.board.ahead(bay, heading.opposite())?;
                    link.wave.bays.has(before).then_some((heading, before, link.from))
                })
            };
            let Some((heading, before, earlier)) = self.trail[from..].iter().find_map(way_in)
            else {
                break;
            };
            moves.push(heading);
            if from == 0 {
                break;
            }
            bay = before;
            from = earlier;
        }
        moves.into_iter().rev().collect()
    }
}
