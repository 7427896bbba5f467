//! Each idea as one thing taken away from the rules. The searches are the usual ones.
//!
//! Their shortcuts stay sound. No row forbids a move over clean floor in a still world, or minds
//! beacons, so floods and sweeps hold. None is harder on a healthier drone, so less damage still
//! beats more. Forbidding only raises costs, and a bound is made under the changed rules. The
//! shortcuts for crowded missions do not hold where moves are forbidden, and are not taken there.

use super::bays::Bays;
use super::board::{Board, Move, Restriction};
use crate::puzzle::{Idea, Map, Tile};

/// What the bays held when the level began, which a flight's own map no longer shows.
#[derive(Clone, Copy)]
pub struct BeganAs<const N: usize> {
    tinder: Bays<N>,
    fuel: Bays<N>,
}

impl<const N: usize> BeganAs<N> {
    pub fn unflown(board: &Board<N>) -> Self {
        Self { tinder: board.tinder, fuel: board.fuel }
    }

    pub fn in_level(level: &Map) -> Self {
        let all = |wanted: fn(Tile) -> bool| {
            level.bays_where(wanted).map(|at| level.size().index_of(at)).collect()
        };
        Self { tinder: all(|tile| tile == Tile::Tinder), fuel: all(Tile::catches) }
    }
}

/// How an idea is taken away, and what a move that uses it is about.
pub struct Row<const N: usize> {
    /// The idea cannot be needed unless the board has some of each.
    pub takes: [Bays<N>; 2],
    pub restriction: Restriction<N>,
    /// For a single drone, and the bay that it enters. It is told the board under the plain rules.
    pub concerns: fn(&Move<N>, Bays<N>, BeganAs<N>) -> Bays<N>,
}

pub fn row<const N: usize>(idea: Idea, board: &Board<N>, began: BeganAs<N>) -> Row<N> {
    let forbid = |allowed| Restriction { allowed: Some(allowed), ..Restriction::NONE };
    match idea {
        Idea::HoldThePad => Row {
            takes: [board.pads; 2],
            restriction: forbid(|step| {
                let pads = if step.is_hurt { step.unspent(step.board.pads) } else { Bays::NONE };
                unless_in_reach(step, || pads, step.after.fire)
            }),
            concerns: |step, _, _| in_reach(step, step.drones) & step.unspent(step.board.pads),
        },
        Idea::TakeTheBurn => Row {
            takes: [board.floor; 2],
            restriction: forbid(only_fire_with_no_way_round),
            concerns: |_, to, _| to,
        },
        Idea::Outrun => Row {
            takes: [board.fuel - board.solid_fuel; 2],
            restriction: forbid(|step| step.bays() - fuse(step)),
            concerns: |_, to, _| to,
        },
        Idea::StrikeAMatch => Row {
            takes: [began.tinder, board.fuel],
            restriction: Restriction { lights_nothing: began.tinder, ..Restriction::NONE },
            concerns: |step, _, began| {
                let (lit, caught) =
                    (step.fire() & began.tinder, step.after.fire - step.before.fire);
                (lit & step.board.around(caught)) | (caught & step.board.around(lit))
            },
        },
        Idea::HoldTheValve => Row {
            takes: [board.valves; 2],
            restriction: forbid(|step| {
                let tinder = step.unspent(step.board.tinder);
                unless_in_reach(step, || helpful_valves(step), step.after.fire | tinder)
            }),
            concerns: |step, _, _| in_reach(step, step.drones) & helpful_valves(step),
        },
        Idea::LetItBurn => Row {
            takes: [board.valves, began.fuel],
            restriction: Restriction { water_spares: began.fuel, ..Restriction::NONE },
            concerns: |step, to, began| to | (put_out(step, to) & began.fuel),
        },
        Idea::LightAndDouse => Row {
            takes: [board.valves, began.tinder],
            restriction: Restriction { water_spares: began.tinder, ..Restriction::NONE },
            concerns: |step, to, began| to | (put_out(step, to) & began.tinder),
        },
        Idea::Firebreak => Row {
            takes: [board.valves, board.fuel],
            restriction: forbid(|step| {
                let valves = (step.bays() & step.unspent(step.board.valves)).iter();
                step.bays() - valves.filter(|&at| !saved(step, Bays::only(at)).is_empty()).collect()
            }),
            concerns: |step, to, _| to | saved(step, to),
        },
    }
}

/// `bays`, and all that is in reach of them, fittings at the edge included.
fn in_reach<const N: usize>(step: &Move<N>, bays: Bays<N>) -> Bays<N> {
    let board = step.board;
    let stops = step.unspent(board.fittings - board.beacons);
    let (island, _) = board.fill(bays, board.open(&step.before) - step.fire() - stops);
    island | board.around(island)
}

/// Where the drones may go, if one that is safe with any of `fittings` in reach may enter none of
/// `banned`. Reach goes both ways, so one flood from the fittings serves for every drone.
fn unless_in_reach<const N: usize>(
    step: &Move<N>,
    fittings: impl Fn() -> Bays<N>,
    banned: Bays<N>,
) -> Bays<N> {
    let safe = step.drones - step.fire();
    if !step.board.around(safe).meets(banned) {
        return step.bays();
    }
    let held_back = safe & in_reach(step, fittings());
    (step.bays() - banned) | step.board.around(step.drones - held_back)
}

fn only_fire_with_no_way_round<const N: usize>(step: &Move<N>) -> Bays<N> {
    let (board, fire) = (step.board, step.fire());
    let open = board.open(&step.before);
    let mut allowed = (step.bays() - fire) | board.around(step.drones & fire);
    let mut beside_fire = (step.drones - fire) & board.around(fire);
    while let Some(first) = beside_fire.iter().next() {
        let (island, _) = board.fill(Bays::only(first), open - fire);
        allowed |= board.around(beside_fire & island) & board.around(open - island);
        beside_fire -= island;
    }
    allowed
}

/// The unlit fuel that fuel joins to a fire, after the spread.
fn fuse<const N: usize>(step: &Move<N>) -> Bays<N> {
    let unlit = step.after.unspent & step.board.fuel;
    step.board.fill(step.after.fire, unlit).0 & unlit
}

fn helpful_valves<const N: usize>(step: &Move<N>) -> Bays<N> {
    let valves = step.unspent(step.board.valves).iter();
    valves.filter(|&at| step.board.reach(at).meets(step.fire())).collect()
}

fn put_out<const N: usize>(step: &Move<N>, valve: Bays<N>) -> Bays<N> {
    valve.iter().fold(Bays::NONE, |wet, at| wet | step.board.reach(at)) & step.after.fire
}

/// The fuel that is beside fire after the spread, and beside none once `valve` has acted.
fn saved<const N: usize>(step: &Move<N>, valve: Bays<N>) -> Bays<N> {
    let (board, fire) = (step.board, step.after.fire);
    let threatened = step.after.unspent & board.fuel & board.around(fire);
    threatened - board.around(fire - put_out(step, valve))
}
