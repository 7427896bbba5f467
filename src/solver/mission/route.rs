//! The safest and the fastest route, by A* over single states.
//!
//! Both are searched in order of moves. For the safest, the least burn is known already and is a
//! cap. A search in order of burn would first have to try every way to wander with less.

use super::bays::Bay;
use super::bound::{Bound, Price, Stops};
use super::queue::Queue;
use super::search::{Search, Wave, WorldId};
use crate::puzzle::{Cost, Direction, Health, Route};
use crate::solver::CannotTell;

/// No route worth searching burns this much (see [`Price`]), so more health changes nothing.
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
    pub haste: Option<&'a Bound>,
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
        price: Price::default(),
        heading: Direction::Right,
        from: NO_WAY,
        rival: NO_WAY,
    };
    let (pages, latest) = (Vec::with_capacity(128), Vec::with_capacity(2048));
    let mut router = Router { search, goal, full, queue: Queue::new(), pages, latest };
    let page = router.page(first.world);
    router.offer(first, page);
    router.run()
}

/// A way into a state.
#[derive(Clone, Copy)]
struct Way {
    world: WorldId,
    bay: u16,
    health: u16,
    price: Price,
    heading: Direction,
    /// The number of the way that it extends.
    from: u32,
    /// The number of the way queued before it into the same bay of the same world.
    rival: u32,
}

/// What holds for a whole world.
#[derive(Clone, Copy)]
struct Page {
    first_bay: u32,
    stops: Stops,
    haste_stops: Stops,
    /// The most health that its pads can give back.
    refills: u32,
}

struct Router<'a, const N: usize> {
    search: &'a mut Search<N>,
    goal: Goal<'a>,
    full: u32,
    queue: Queue<Way>,
    pages: Vec<Option<Page>>,
    /// For each bay of each page, the number of the latest way into it.
    latest: Vec<u32>,
}

impl<const N: usize> Router<'_, N> {
    fn run(&mut self) -> Result<Option<(Route, Cost)>, CannotTell> {
        while let Some((number, way)) = self.queue.pop() {
            self.search.meter.check()?;
            let bay = Bay::from(way.bay);
            let first_bay = self.page(way.world).first_bay as usize;
            if self.is_beaten(&way, self.latest[first_bay + bay], number) {
                continue;
            }
            let board = &self.search.board;
            if bay == board.exit && board.is_open(self.search.world(way.world)) {
                let cost = Cost { burn: way.price.burn(), moves: way.price.moves() };
                return Ok(Some((self.route_to(number), cost)));
            }
            self.follow(number, way);
        }
        Ok(None)
    }

    /// Offers each move from `way`. Among equals the last offer is tried first, so the order here
    /// makes a route hold its course, and pass by a pad, valve or tinder that it has no use for.
    fn follow(&mut self, from: u32, way: Way) {
        let world = self.search.after(way.world);
        let page = self.page(world);
        let now = *self.search.world(world);
        let fittings = now.unspent & self.search.board.fittings;
        let mut plain = [None; 4];
        for (slot, heading) in straight_last(way.heading).into_iter().enumerate() {
            let Some(bay) = self.search.board.ahead(way.bay.into(), heading) else { continue };
            let burn = now.fire.has(bay);
            let price = way.price.plus(Price::new(burn.into(), 1));
            let health = way.health - u16::from(burn);
            let mut next =
                Way { world, bay: bay as u16, health, price, heading, from, rival: NO_WAY };
            if !fittings.has(bay) {
                plain[slot] = Some(next);
                continue;
            }
            next.world = self.search.number(self.search.board.enter(now, bay));
            if self.search.board.pads.has(bay) {
                next.health = self.full as u16;
            }
            let page = self.page(next.world);
            self.offer(next, page);
        }
        for next in plain.into_iter().flatten() {
            self.offer(next, page);
        }
    }

    /// Queues `way`, unless it is lost, beaten, or bound to cost too much.
    #[inline(always)]
    fn offer(&mut self, way: Way, page: Page) {
        let bay = Bay::from(way.bay);
        let place = page.first_bay as usize + bay;
        let rival = self.latest[place];
        if way.health == 0 || self.is_beaten(&way, rival, NO_WAY) {
            return;
        }
        let ahead = self.goal.bound.ahead(page.stops, bay);
        let outlook = way.price.plus(ahead);
        let spare_burn = self.goal.least_burn.unwrap_or(AMPLE).checked_sub(outlook.burn());
        let moves = match (spare_burn, self.goal.haste) {
            (None, _) => return,
            (Some(1..), Some(haste)) => way.price.plus(haste.ahead(page.haste_stops, bay)).moves(),
            // With no burn to spare, no route is shorter than the safest of the easier mission.
            _ => outlook.moves(),
        };
        if ahead.burn() < u32::from(way.health) + page.refills && moves <= self.goal.most_moves {
            let rank =
                if self.goal.least_burn.is_some() { (0, moves) } else { (moves, outlook.burn()) };
            self.search.meter.add(1);
            self.latest[place] = self.queue.push(rank, Way { rival, ..way });
        }
    }

    /// Whether one of the ways from `number` back to `end` costs no more than `way` and leaves no
    /// less health. Whatever could follow `way` could follow that one, and do as well.
    #[inline]
    fn is_beaten(&mut self, way: &Way, mut number: u32, end: u32) -> bool {
        let order = |price: Price| match self.goal.least_burn {
            Some(_) => price,
            None => Price::new(price.moves(), price.burn()),
        };
        let mut tried = 0;
        while number != end {
            let rival = self.queue.get(number);
            if rival.health >= way.health && order(rival.price) <= order(way.price) {
                break;
            }
            number = rival.rival;
            tried += 1;
        }
        self.search.meter.add(tried / 8);
        number != end
    }

    #[inline]
    fn page(&mut self, world: WorldId) -> Page {
        match self.pages.get(world.index()) {
            Some(&Some(page)) => page,
            _ => self.open_page(world),
        }
    }

    fn open_page(&mut self, world: WorldId) -> Page {
        let (unspent, board) = (self.search.world(world).unspent, &self.search.board);
        let page = Page {
            first_bay: self.latest.len() as u32,
            stops: self.goal.bound.stops_in(unspent),
            haste_stops: self.goal.haste.map(|haste| haste.stops_in(unspent)).unwrap_or_default(),
            refills: (unspent & board.pads).len() * (self.full - 1),
        };
        let bays = board.size.bays();
        self.latest.resize(self.latest.len() + bays, NO_WAY);
        self.search.meter.add(1 + bays / 10);
        if self.pages.len() <= world.index() {
            self.pages.resize(world.index() + 64, None);
        }
        self.pages[world.index()] = Some(page);
        page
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
