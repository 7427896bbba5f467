//! A lower bound on the cost still ahead: the exact cost of an easier mission.
//!
//! The easier mission has no limit on health, no tinder, and only the fire that is certain. It
//! keeps some beacons and valves as *stops*; the other beacons are gone and the other valves have
//! acted. No move costs more in it than in the real one, so the bound is never too high, and never
//! falls by more than a move costs.
//!
//! Where there are too many beacons to keep, a [`Tree`] over all of them gives a second bound of
//! which the same holds, and the higher one counts.

use std::mem;

use super::bays::{Bay, Bays};
use super::board::{Board, World};
use super::search::Search;
use crate::puzzle::Map;
use crate::solver::CannotTell;

/// The table of tours doubles with each stop, and the table of ways with each valve.
const MOST_STOPS: usize = 14;
const MOST_VALVES: usize = 4;

/// A burn and a number of moves in one word, which adds and sorts as the safest route is chosen.
///
/// Half a word is enough for each. A route worth searching never comes back to a bay in the same
/// world, and passes through at most 25 still worlds of 1,024 bays and 1,048 others for a move
/// each. A bound adds at most 25 crossings of the map.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedCost(u32);

impl PackedCost {
    const NEVER: Self = Self(u32::MAX);

    pub fn new(burn: u32, moves: u32) -> Self {
        Self(burn << 16 | moves)
    }

    pub fn burn(self) -> u32 {
        self.0 >> 16
    }

    pub fn moves(self) -> u32 {
        self.0 & 0xffff
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// What a bound needs to know of one world.
#[derive(Clone, Copy, Default)]
pub struct Stops {
    /// The stops that are left, a bit each. The valves have the low bits.
    left: u16,
    /// The beacons of the [`Tree`] that are left, a bit each, and what it costs to join them up.
    beacons: u32,
    joining: PackedCost,
}

pub struct Bound {
    stops: Vec<Bay>,
    valves: usize,
    bays: usize,
    /// By the valves left, then by bay: the cost to each stop, and last to the exit.
    ways: Vec<PackedCost>,
    /// By the stops left, then by the one of them that comes next: the cost on from there.
    tours: Vec<PackedCost>,
    tree: Option<Tree>,
}

impl Bound {
    /// A bound on the burn, then the moves, of every state that can follow `world` at the start.
    pub fn safest<const N: usize>(
        search: &mut Search<N>,
        world: World<N>,
    ) -> Result<Self, CannotTell> {
        let fire = certain_fire(&search.board, world);
        Self::new(search, World { fire, ..world })
    }

    /// A bound on the moves alone.
    pub fn fastest<const N: usize>(
        search: &mut Search<N>,
        world: World<N>,
    ) -> Result<Self, CannotTell> {
        Self::new(search, World { fire: Bays::NONE, ..world })
    }

    fn new<const N: usize>(search: &mut Search<N>, world: World<N>) -> Result<Self, CannotTell> {
        let Search { board, meter, .. } = search;
        let World { mut fire, unspent } = world;
        let mut stops: Vec<_> = (board.valves & unspent & board.floor).iter().collect();
        stops.retain(|&valve| board.reach(valve).meets(fire));
        stops.sort_by_key(|&valve| u32::MAX - (board.reach(valve) & fire).len());
        let valves = stops.len().min(MOST_VALVES);
        for valve in stops.drain(valves..) {
            fire -= board.reach(valve);
        }
        let beacons = board.beacons & unspent;
        stops.extend(far_apart(board, beacons, MOST_STOPS - valves));
        let tree = (stops.len() - valves < beacons.len() as usize).then(|| {
            let fire = stops[..valves].iter().fold(fire, |fire, &valve| fire - board.reach(valve));
            Tree::new(board, fire, beacons)
        });

        let (bays, width) = (board.size.bays(), stops.len() + 1);
        let mut ways = vec![PackedCost::NEVER; (bays * width) << valves];
        let mut shores = Default::default();
        for (left, table) in ways.chunks_mut(bays * width).enumerate() {
            let is_spent = |stop: usize| stop < valves && left >> stop & 1 == 0;
            let spent = (0..valves).filter(|&valve| is_spent(valve));
            let fire = spent.fold(fire, |fire, valve| fire - board.reach(stops[valve]));
            for (stop, &goal) in stops.iter().chain([&board.exit]).enumerate() {
                if !is_spent(stop) {
                    survey(board, fire, goal, &mut shores, |bay, cost| {
                        table[bay * width + stop] = cost
                    });
                    meter.add(bays / 8);
                    meter.check()?;
                }
            }
        }

        let count = stops.len();
        let mut bound = Self {
            stops,
            valves,
            bays,
            ways,
            tours: vec![PackedCost::NEVER; count << count],
            tree,
        };
        for left in 0..1 << count {
            for stop in members(left.into()) {
                let onward = bound.tour(left ^ 1 << stop, bound.stops[stop]);
                bound.tours[usize::from(left) * count + stop] = onward;
            }
            meter.add(1);
            meter.check()?;
        }
        Ok(bound)
    }

    pub fn stops_in<const N: usize>(&self, unspent: Bays<N>) -> Stops {
        let bits =
            self.stops.iter().enumerate().map(|(stop, &bay)| u16::from(unspent.has(bay)) << stop);
        let (beacons, joining) =
            self.tree.as_ref().map(|tree| tree.join(unspent)).unwrap_or_default();
        Stops { left: bits.sum(), beacons, joining }
    }

    /// The least that a win can cost from `bay`, which is already paid for.
    #[inline]
    pub fn ahead(&self, stops: Stops, bay: Bay) -> PackedCost {
        let tour = self.tour(stops.left, bay);
        let nearest = self.tree.as_ref().and_then(|tree| tree.nearest(bay, stops.beacons));
        nearest.map_or(tour, |nearest| tour.max(nearest.plus(stops.joining)))
    }

    #[inline]
    fn tour(&self, left: u16, bay: Bay) -> PackedCost {
        let count = self.stops.len();
        let valves_left = usize::from(left) & ((1 << self.valves) - 1);
        let ways = &self.ways[(valves_left * self.bays + bay) * (count + 1)..][..=count];
        let tours = &self.tours[usize::from(left) * count..][..count];
        let straight_out = if left >> self.valves == 0 { ways[count] } else { PackedCost::NEVER };
        members(left.into())
            .map(|stop| ways[stop].plus(tours[stop]))
            .fold(straight_out, PackedCost::min)
    }
}

/// A way through all the beacons reaches one, joins them up, and goes from one to the exit. So it
/// costs no less than the cheapest way to do each, and the cheapest joining is a spanning tree.
struct Tree {
    beacons: Vec<Bay>,
    exit: Bay,
    /// By bay, then by beacon: the cost between the two.
    ways: Vec<PackedCost>,
}

impl Tree {
    fn new<const N: usize>(board: &Board<N>, fire: Bays<N>, beacons: Bays<N>) -> Self {
        let beacons: Vec<_> = beacons.iter().collect();
        let mut ways = vec![PackedCost::NEVER; board.size.bays() * beacons.len()];
        for (number, &beacon) in beacons.iter().enumerate() {
            survey(board, fire, beacon, &mut Default::default(), |bay, cost| {
                ways[bay * beacons.len() + number] = cost;
            });
        }
        Self { beacons, exit: board.exit, ways }
    }

    fn ways_from(&self, bay: Bay) -> &[PackedCost] {
        &self.ways[bay * self.beacons.len()..][..self.beacons.len()]
    }

    fn nearest(&self, bay: Bay, beacons: u32) -> Option<PackedCost> {
        members(beacons).map(|beacon| self.ways_from(bay)[beacon]).min()
    }

    /// The beacons that are `unspent`, and the cost of Prim's tree over them and the way out.
    fn join<const N: usize>(&self, unspent: Bays<N>) -> (u32, PackedCost) {
        let bits = (0..).zip(&self.beacons).map(|(bit, &bay)| u32::from(unspent.has(bay)) << bit);
        let beacons = bits.sum();
        let mut cost = self.nearest(self.exit, beacons).unwrap_or_default();
        let mut from_tree = [PackedCost::NEVER; Map::MAX_FITTINGS];
        let (mut apart, mut next) =
            (beacons, members(beacons).next().map(|first| (PackedCost::default(), first)));
        while let Some((way, joined)) = next {
            cost = cost.plus(way);
            apart ^= 1 << joined;
            let ways = self.ways_from(self.beacons[joined]);
            let offers = members(apart).map(|beacon| {
                from_tree[beacon] = from_tree[beacon].min(ways[beacon]);
                (from_tree[beacon], beacon)
            });
            next = offers.min();
        }
        (beacons, cost)
    }
}

fn members(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The bays that burn a drone whenever it comes, unless a valve has wet them: those scorched now,
/// those that are solid until they catch, and oil that catches before the drone can get to it or
/// to any valve.
fn certain_fire<const N: usize>(board: &Board<N>, mut world: World<N>) -> Bays<N> {
    let (mut certain, mut within_reach) =
        (world.fire | (world.unspent & board.solid_fuel), Bays::only(board.start));
    while !within_reach.meets(board.valves & world.unspent) {
        let next = board.spread(world);
        if next == world {
            break;
        }
        certain |= next.fire - world.fire - within_reach;
        within_reach |= board.around(within_reach);
        world = next;
    }
    certain
}

/// At most `most` of `beacons`. One that is near another adds least to a tour, so it goes first.
fn far_apart<const N: usize>(board: &Board<N>, beacons: Bays<N>, most: usize) -> Vec<Bay> {
    let distance = |from: Bay, to: Bay| board.position(from).distance(board.position(to));
    let mut kept: Vec<_> = beacons.iter().collect();
    while kept.len() > most {
        let room = |&bay: &Bay| {
            let others =
                kept.iter().chain([&board.start, &board.exit]).filter(|&&other| other != bay);
            others.map(|&other| distance(bay, other)).min()
        };
        let most_crowded = kept.iter().copied().min_by_key(room);
        kept.retain(|&bay| Some(bay) != most_crowded);
    }
    kept
}

/// Scorched bays first touched at one burn, by their moves from the goal.
type Shore<const N: usize> = Vec<(u32, Bays<N>)>;

/// Reports the safest cost from each bay of the floor to `goal`. As in the classic survey, bays
/// are taken a burn at a time, and within a burn a move at a time, but here in whole sets.
fn survey<const N: usize>(
    board: &Board<N>,
    fire: Bays<N>,
    goal: Bay,
    (shore, next_shore): &mut (Shore<N>, Shore<N>),
    mut report: impl FnMut(Bay, PackedCost),
) {
    let mut unreached = board.floor - Bays::only(goal);
    let mut burn = u32::from(fire.has(goal));
    shore.push((0, Bays::only(goal)));
    while !shore.is_empty() {
        let (mut wave, mut moves, mut joined) = (Bays::NONE, 0, 0);
        while !wave.is_empty() || joined < shore.len() {
            if let Some(&(distance, bays)) = shore.get(joined)
                && (wave.is_empty() || distance == moves)
            {
                moves = distance;
                wave |= bays;
                joined += 1;
            }
            for bay in wave.iter() {
                report(bay, PackedCost::new(burn - u32::from(fire.has(bay)), moves));
            }
            let touched = board.around(wave) & unreached;
            unreached -= touched;
            moves += 1;
            wave = touched - fire;
            if touched.meets(fire) {
                next_shore.push((moves, touched & fire));
            }
        }
        shore.clear();
        mem::swap(shore, next_shore);
        burn += 1;
    }
}
