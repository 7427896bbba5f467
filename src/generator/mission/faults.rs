//! What keeps a layout from being a good mission of its grade, as a penalty.

use super::kit::Kit;
use super::pilots::{obvious_reach, optimal_route_shape};
use super::requirements::Requirements;
use super::solved::Solved;
use crate::generator::Difficulty;
use crate::generator::layout::Layout;
use crate::puzzle::{Health, State, Tile};
use crate::solver::{CannotTell, Solver};

const LONGEST_LEG: u32 = 14;

const PER_TWIST: u32 = 100;
const PER_IDLE_FITTING: u32 = 40;
const PER_FLAW: u32 = 20;
const PER_MOVE: u32 = 5;

/// The most that a layout is charged while it has the twists of its grade.
pub const OF_GRADE: u32 = 299;

pub struct Candidate {
    pub layout: Layout,
    pub kit: Kit,
    pub needed: Health,
    /// 0 for a finished mission.
    pub penalty: u32,
}

/// The penalty of one kind of fault. It may stop counting once that is past the limit given.
type Test = fn(&mut Solved, u32) -> Result<u32, CannotTell>;

/// In the order in which a search mends them, each with the least penalty of a layout that fails
/// it. Such a layout is spared the later tests, which are slower.
const TESTS: [(Test, u32); 4] = [(hazards, 1200), (grade, 200), (idle_fittings, 60), (route, 0)];

/// `None` if the layout has the wrong kit or health, or its penalty is more than `limit`.
pub fn score(
    layout: Layout,
    wanted: &Requirements,
    kit: Kit,
    limit: u32,
) -> Result<Option<Candidate>, CannotTell> {
    if !kit.is_on(&layout, wanted) {
        return Ok(None);
    }
    let Some(mut solved) = Solved::of(&layout, wanted, kit.most_health)? else { return Ok(None) };
    let mut penalty = 0;
    for (test, base) in TESTS {
        let faults = test(&mut solved, limit.saturating_sub(base))?;
        if faults > 0 {
            penalty = base + faults;
            break;
        }
    }
    let needed = solved.needed;
    Ok((penalty <= limit).then_some(Candidate { layout, kit, needed, penalty }))
}

/// Tinder and oil must each change the health needed or the burn, both from those of a clean bay
/// and from those of a scorched one. Otherwise they are one or the other by another name.
fn hazards(solved: &mut Solved, limit: u32) -> Result<u32, CannotTell> {
    let mut hazards = Vec::from_iter(
        solved.layout.bays(|tile| tile == Tile::Tinder).into_iter().map(|at| vec![at]),
    );
    hazards.push(solved.layout.bays(|tile| tile == Tile::Oil));
    let mut penalty = 0;
    for bays in hazards.iter().filter(|bays| !bays.is_empty()) {
        for plain in [Tile::Scorched, Tile::Clean] {
            let changed = solved.layout.with(bays, plain).map();
            if penalty <= limit && solved.burns_the_same(&changed)? {
                penalty += PER_IDLE_FITTING;
            }
        }
    }
    Ok(penalty)
}

fn grade(solved: &mut Solved, limit: u32) -> Result<u32, CannotTell> {
    let twists = Solver::new().twists_at(&solved.map, solved.needed)?.unwrap_or(0);
    let is_of_grade = Difficulty::of_twists(twists) == Some(solved.wanted.difficulty);
    if is_of_grade {
        return Ok(0);
    }
    // Twists come from a choice of gains, so a layout that lacks them should keep what it has.
    let room = solved.wanted.most_fittings.saturating_sub(solved.layout.count(Tile::acts_once));
    let mut penalty = PER_TWIST * twists.abs_diff(solved.wanted.twists) + PER_FLAW * room as u32;
    // Twists that rest on a pad or valve that nobody needs are lost again when idle fittings go.
    for at in solved.layout.bays(|tile| matches!(tile, Tile::Pad | Tile::Valve)) {
        if penalty <= limit && solved.needs_the_same(&solved.without(at))? {
            penalty += PER_IDLE_FITTING;
        }
    }
    Ok(penalty)
}

/// Tinder and oil that pass their own test are not idle, so only the other kinds are tried.
fn idle_fittings(solved: &mut Solved, limit: u32) -> Result<u32, CannotTell> {
    let mut penalty = 0;
    for kind in [Tile::Valve, Tile::Pad, Tile::Beacon] {
        for at in solved.layout.bays(|tile| tile == kind) {
            if penalty <= limit && solved.costs_the_same(&solved.without(at))? {
                penalty += PER_IDLE_FITTING;
            }
        }
    }
    Ok(penalty)
}

/// The obvious way must fail late, and the optimal route be brisk and pass over several lures.
fn route(solved: &mut Solved, limit: u32) -> Result<u32, CannotTell> {
    let wanted = solved.wanted;
    let start = State::start(&solved.map, solved.needed).state;
    let reach = obvious_reach(&start)?;
    let mut penalty = PER_FLAW
        * (wanted.obvious_gains.saturating_sub(reach.gains) + u32::from(reach.beacons_left > 1));
    if penalty > limit {
        return Ok(penalty);
    }
    let par = solved.cost()?.map_or(0, |cost| cost.moves);
    penalty += PER_MOVE * par.abs_diff(par.clamp(*wanted.par.start(), *wanted.par.end()));
    if penalty <= limit {
        let shape = optimal_route_shape(&start)?;
        penalty += PER_FLAW * wanted.lures.saturating_sub(shape.lures) as u32;
        penalty += PER_MOVE * shape.waits.saturating_sub(1);
        penalty += PER_MOVE * shape.retraced.saturating_sub(par * 9 / 20);
        penalty += PER_MOVE * shape.third_visits.saturating_sub(par / 10);
        penalty += PER_MOVE * shape.longest_leg.saturating_sub(LONGEST_LEG);
    }
    Ok(penalty)
}
