//! The safest and the fastest route, by A* over single states.

use super::bays::Bay;
use super::bound::{Bound, Price, Stops};
use super::queue::{Queue, Rank};
use super::search::{Search, Wave, WorldId};
use crate::puzzle::{Cost, Direction, Health, Route};
use crate::solver::CannotTell;

/// No route worth searching burns this much (see [`Price`]), so more health changes nothing.
const AMPLE: u32 = u16::MAX as u32;

/// Which route is wanted.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub health: Health,
    /// From [`Bound::safest`].
    pub bound: &'a Bound,
    /// From [`Bound::fastest`], if moves come before burn.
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
        from: 0,
    };
    let (pages, marks) = (Vec::with_capacity(128), Vec::with_capacity(2048));
    let mut router = Router { search, goal, full, queue: Queue::new(), pages, marks };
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
}

/// What is known of the ways into one bay of one world. A way that costs no less than another
/// and leaves no more health is dropped: whatever follows it could follow the other.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// The price and health of the cheapest way queued. A health of 0 means none.
    price: Price,
    health: u16,
    /// The most health of any way followed up. Those come by rising price, as they share a bound.
    followed: u16,
}

/// What holds for a whole world.
#[derive(Clone, Copy)]
struct Page {
    first_mark: u32,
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
    marks: Vec<Mark>,
}

impl<const N: usize> Router<'_, N> {
    fn run(&mut self) -> Result<Option<(Route, Cost)>, CannotTell> {
        while let Some((number, way)) = self.queue.pop() {
            self.search.meter.check()?;
            let bay = Bay::from(way.bay);
            let first_mark = self.page(way.world).first_mark as usize;
            let mark = &mut self.marks[first_mark + bay];
            if way.health <= mark.followed {
                continue;
            }
            mark.followed = way.health;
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
            let mut next = Way { world, bay: bay as u16, health, price, heading, from };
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

    /// Queues `way`, unless it is lost, beaten, or short of health for the burn that must come.
    #[inline(always)]
    fn offer(&mut self, way: Way, page: Page) {
        let bay = Bay::from(way.bay);
        let mark = &mut self.marks[page.first_mark as usize + bay];
        let order = |price: Price| match self.goal.haste {
            None => price,
            Some(_) => Price::new(price.moves(), price.burn()),
        };
        let is_cheapest = mark.health == 0 || order(way.price) < order(mark.price);
        if way.health <= mark.followed || !is_cheapest && way.health <= mark.health {
            return;
        }
        if is_cheapest {
            *mark = Mark { price: way.price, health: way.health, ..*mark };
        }
        let ahead = self.goal.bound.ahead(page.stops, bay);
        if ahead.burn() >= u32::from(way.health) + page.refills {
            return;
        }
        let outlook = way.price.plus(ahead);
        let rank: Rank = match self.goal.haste {
            None => (outlook.burn(), outlook.moves()),
            Some(haste) => {
                (way.price.plus(haste.ahead(page.haste_stops, bay)).moves(), outlook.burn())
            }
        };
        self.search.meter.add(1);
        self.queue.push(rank, way);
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
            first_mark: self.marks.len() as u32,
            stops: self.goal.bound.stops_in(unspent),
            haste_stops: self.goal.haste.map(|haste| haste.stops_in(unspent)).unwrap_or_default(),
            refills: (unspent & board.pads).len() * (self.full - 1),
        };
        let bays = board.size.bays();
        self.marks.resize(self.marks.len() + bays, Mark::default());
        self.search.meter.add(1 + bays / 5);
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
