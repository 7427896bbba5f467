//! The safest and the fastest route, by A* over single states.
//!
//! Both are searched in order of moves. For the safest, the least burn is known already and is a
//! cap. A search in order of burn would first have to try every way to wander with less.

use super::bays::{Bay, Bays};
use super::bound::{Bound, PackedCost, Stops};
use super::queue::Queue;
use super::search::{Search, Wave, WorldId};
use super::trail::StageId;
use crate::puzzle::{Cost, Direction, Health, Route};
use crate::solver::CannotTell;

/// No route worth searching burns this much (see [`PackedCost`]), so more health changes nothing.
const AMPLE: u32 = u16::MAX as u32;

const NO_WAY: u32 = u32::MAX;

/// Which route is wanted.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub health: Health,
    /// For the safest route, its burn. `None` for the fastest.
    pub least_burn: Option<u32>,
    /// The search gives up on routes longer than this.
    pub most_moves: u32,
    /// From [`Bound::safest`].
    pub bound: &'a Bound,
    /// From [`Bound::fastest`]. It is of use only if there is burn to spare beyond `bound`'s.
    pub move_bound: Option<&'a Bound>,
}

/// The best route from `start` that survives, and what it adds to the cost.
pub fn best_route<const N: usize>(
    search: &mut Search<N>,
    start: Wave<N>,
    goal: Goal,
) -> Result<Option<(Route, Cost)>, CannotTell> {
    let full = goal.health.get().min(AMPLE);
    let first = Way {
        world: start.world,
        bay: search.board.start as u16,
        health: goal.health.get().saturating_sub(start.damage).min(AMPLE) as u16,
        cost: PackedCost::default(),
        heading: Direction::Right,
        from: NO_WAY,
        previous: NO_WAY,
    };
    let (by_world, latest) = (Vec::with_capacity(128), Vec::with_capacity(2048));
    let mut router = Router { search, goal, full, queue: Queue::new(), by_world, latest };
    let facts = router.facts(first.world);
    router.offer(first, facts);
    router.run()
}

/// A way into a state.
#[derive(Clone, Copy)]
struct Way {
    world: WorldId,
    bay: u16,
    health: u16,
    cost: PackedCost,
    heading: Direction,
    /// The number of the way that it extends.
    from: u32,
    /// The number of the way queued before it into the same bay of the same world.
    previous: u32,
}

/// What holds for a whole world.
#[derive(Clone, Copy)]
struct WorldFacts {
    first_bay: u32,
    stops: Stops,
    move_stops: Stops,
    /// The most health that its pads can give back.
    refills: u32,
}

struct Router<'a, const N: usize> {
    search: &'a mut Search<N>,
    goal: Goal<'a>,
    full: u32,
    queue: Queue<Way>,
    by_world: Vec<Option<WorldFacts>>,
    /// For each bay of each world, the number of the latest way into it.
    latest: Vec<u32>,
}

impl<const N: usize> Router<'_, N> {
    fn run(&mut self) -> Result<Option<(Route, Cost)>, CannotTell> {
        while let Some((number, way)) = self.queue.pop() {
            self.search.meter.check()?;
            let bay = Bay::from(way.bay);
            let first_bay = self.facts(way.world).first_bay as usize;
            if self.is_beaten(&way, self.latest[first_bay + bay], number) {
                continue;
            }
            let board = &self.search.board;
            if bay == board.exit && board.has_every_beacon(self.search.world(way.world)) {
                let cost = Cost { burn: way.cost.burn(), moves: way.cost.moves() };
                return Ok(Some((self.route_to(number), cost)));
            }
            self.follow(number, way);
        }
        Ok(None)
    }

    /// Offers each move from `way`. Among equals the last offer is tried first, so the order here
    /// makes a route hold its course, and pass by a pad, valve or tinder that it has no use for.
    fn follow(&mut self, from: u32, way: Way) {
        let damage = self.full - u32::from(way.health);
        let bays = Bays::only(way.bay.into());
        let wave =
            Wave { world: way.world, damage, burn: way.cost.burn(), from: StageId::NONE, bays };
        let ahead = self.search.onto(wave, self.search.board.floor);
        let (full, moves) = (self.full, way.cost.moves() + 1);
        let mut plain = [None; 4];
        for (slot, heading) in straight_last(way.heading).into_iter().enumerate() {
            let Some(bay) = self.search.board.ahead(way.bay.into(), heading) else { continue };
            let way_into = |wave: &Wave<N>| Way {
                world: wave.world,
                bay: bay as u16,
                health: (full - wave.damage) as u16,
                cost: PackedCost::new(wave.burn, moves),
                heading,
                from,
                previous: NO_WAY,
            };
            if ahead.clean.bays.has(bay) {
                plain[slot] = Some(way_into(&ahead.clean));
            } else if ahead.burnt.bays.has(bay) {
                plain[slot] = Some(way_into(&ahead.burnt));
            } else if ahead.fittings.bays.has(bay) {
                let entered = self.search.enter(&ahead.fittings, bay);
                let facts = self.facts(entered.world);
                self.offer(way_into(&entered), facts);
            }
        }
        let facts = self.facts(ahead.clean.world);
        for next in plain.into_iter().flatten() {
            self.offer(next, facts);
        }
    }

    /// Queues `way`, unless it is lost, beaten, or bound to cost too much.
    #[inline(always)]
    fn offer(&mut self, way: Way, facts: WorldFacts) {
        let bay = Bay::from(way.bay);
        let place = facts.first_bay as usize + bay;
        let previous = self.latest[place];
        if way.health == 0 || self.is_beaten(&way, previous, NO_WAY) {
            return;
        }
        let ahead = self.goal.bound.ahead(facts.stops, bay);
        let at_best = way.cost.plus(ahead);
        let spare_burn = self.goal.least_burn.unwrap_or(AMPLE).checked_sub(at_best.burn());
        let moves = match (spare_burn, self.goal.move_bound) {
            (None, _) => return,
            (Some(1..), Some(move_bound)) => {
                way.cost.plus(move_bound.ahead(facts.move_stops, bay)).moves()
            }
            // With no burn to spare, no route is shorter than the safest of the easier mission.
            _ => at_best.moves(),
        };
        if ahead.burn() < u32::from(way.health) + facts.refills && moves <= self.goal.most_moves {
            let rank =
                if self.goal.least_burn.is_some() { (0, moves) } else { (moves, at_best.burn()) };
            self.search.meter.add(1);
            self.latest[place] = self.queue.push(rank, Way { previous, ..way });
        }
    }

    /// Whether one of the ways from `number` back to `end` costs no more than `way` and leaves no
    /// less health. Whatever could follow `way` could follow that one, and do as well.
    #[inline]
    fn is_beaten(&mut self, way: &Way, mut number: u32, end: u32) -> bool {
        let order = |cost: PackedCost| match self.goal.least_burn {
            Some(_) => cost,
            None => PackedCost::new(cost.moves(), cost.burn()),
        };
        let mut tried = 0;
        while number != end {
            let other = self.queue.get(number);
            if other.health >= way.health && order(other.cost) <= order(way.cost) {
                break;
            }
            number = other.previous;
            tried += 1;
        }
        self.search.meter.add(tried / 8);
        number != end
    }

    #[inline]
    fn facts(&mut self, world: WorldId) -> WorldFacts {
        match self.by_world.get(world.index()) {
            Some(&Some(facts)) => facts,
            _ => self.learn_facts(world),
        }
    }

    fn learn_facts(&mut self, world: WorldId) -> WorldFacts {
        let (unspent, board) = (self.search.world(world).unspent, &self.search.board);
        let facts = WorldFacts {
            first_bay: self.latest.len() as u32,
            stops: self.goal.bound.stops_in(unspent),
            move_stops: self
                .goal
                .move_bound
                .map(|move_bound| move_bound.stops_in(unspent))
                .unwrap_or_default(),
            refills: (unspent & board.pads).len() * (self.full - 1),
        };
        let bays = board.size.bays();
        self.latest.resize(self.latest.len() + bays, NO_WAY);
        self.search.meter.add(1 + bays / 10);
        if self.by_world.len() <= world.index() {
            self.by_world.resize(world.index() + 64, None);
        }
        self.by_world[world.index()] = Some(facts);
        facts
    }

    fn route_to(&self, mut number: u32) -> Route {
        let mut moves = Vec::new();
        while number > 0 {
            let way = self.queue.get(number);
            moves.push(way.heading);
            number = way.from;
        }
        moves.into_iter().rev().collect()
    }
}

/// Every direction: back, then the two turns, then straight on.
fn straight_last(heading: Direction) -> [Direction; 4] {
    use Direction::{Down, Left, Right, Up};
    match heading {
        Right => [Left, Up, Down, Right],
        Down => [Up, Left, Right, Down],
        Left => [Right, Up, Down, Left],
        Up => [Down, Left, Right, Up],
    }
}
