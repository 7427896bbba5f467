//! What keeps a floor from being a good mission of its grade, as a penalty.

use super::floor::Floor;
use super::kit::Kit;
use super::pilots::{false_hope, optimal_flight};
use super::tier::Tier;
use super::trial::Trial;
use crate::generator::Difficulty;
use crate::puzzle::{Health, State, Tile};
use crate::solver::{CannotTell, Solver};

const LONGEST_LEG: u32 = 14;

const PER_TWIST: u32 = 100;
const PER_IDLER: u32 = 40;
const PER_FLAW: u32 = 20;
const PER_MOVE: u32 = 5;

/// The most that a floor is charged while it has the twists of its grade.
pub const OF_GRADE: u32 = 299;

pub struct Candidate {
    pub floor: Floor,
    pub kit: Kit,
    pub needed: Health,
    /// 0 for a finished mission.
    pub penalty: u32,
}

/// The penalty of one kind of fault. It may stop counting once that is past the limit given.
type Test = fn(&mut Trial, u32) -> Result<u32, CannotTell>;

/// In the order in which a search mends them, each with the least penalty of a floor that fails
/// it. Such a floor is spared the later tests, which are slower.
const TESTS: [(Test, u32); 4] = [(hazards, 1200), (grade, 200), (idlers, 60), (flight, 0)];

/// `None` if the floor has the wrong kit or health, or its penalty is more than `limit`.
pub fn appraise(
    floor: Floor,
    tier: &Tier,
    kit: Kit,
    limit: u32,
) -> Result<Option<Candidate>, CannotTell> {
    if !kit.is_on(&floor, tier) {
        return Ok(None);
    }
    let Some(mut trial) = Trial::of(&floor, tier, kit.most_health)? else { return Ok(None) };
    let mut penalty = 0;
    for (test, base) in TESTS {
        let faults = test(&mut trial, limit.saturating_sub(base))?;
        if faults > 0 {
            penalty = base + faults;
            break;
        }
    }
    let needed = trial.needed;
    Ok((penalty <= limit).then_some(Candidate { floor, kit, needed, penalty }))
}

/// Tinder and oil must each change the health needed or the burn, both from those of a clean bay
/// and from those of a scorched one. Otherwise they are one or the other by another name.
fn hazards(trial: &mut Trial, limit: u32) -> Result<u32, CannotTell> {
    let mut hazards = Vec::from_iter(
        trial.floor.bays(|tile| tile == Tile::Tinder).into_iter().map(|at| vec![at]),
    );
    hazards.push(trial.floor.bays(|tile| tile == Tile::Oil));
    let mut penalty = 0;
    for bays in hazards.iter().filter(|bays| !bays.is_empty()) {
        for plain in [Tile::Scorched, Tile::Clean] {
            let changed = trial.floor.with(bays, plain).map();
            if penalty <= limit && trial.burns_the_same(&changed)? {
                penalty += PER_IDLER;
            }
        }
    }
    Ok(penalty)
}

fn grade(trial: &mut Trial, limit: u32) -> Result<u32, CannotTell> {
    let twists = Solver::new().twists_at(&trial.map, trial.needed)?.unwrap_or(0);
    let is_of_grade = Difficulty::of_twists(twists) == Some(trial.tier.difficulty);
    if is_of_grade {
        return Ok(0);
    }
    // Twists come from a choice of gains, so a floor that lacks them should keep what it has.
    let room = trial.tier.most_fittings.saturating_sub(trial.floor.count(Tile::acts_once));
    let mut penalty = PER_TWIST * twists.abs_diff(trial.tier.twists) + PER_FLAW * room as u32;
    // Twists that rest on a pad or valve that nobody needs are lost again when idlers go.
    for at in trial.floor.bays(|tile| matches!(tile, Tile::Pad | Tile::Valve)) {
        if penalty <= limit && trial.needs_the_same(&trial.without(at))? {
            penalty += PER_IDLER;
        }
    }
    Ok(penalty)
}

/// Tinder and oil that pass their own test are not idle, so only the other kinds are tried.
fn idlers(trial: &mut Trial, limit: u32) -> Result<u32, CannotTell> {
    let mut penalty = 0;
    for kind in [Tile::Valve, Tile::Pad, Tile::Beacon] {
        for at in trial.floor.bays(|tile| tile == kind) {
            if penalty <= limit && trial.costs_the_same(&trial.without(at))? {
                penalty += PER_IDLER;
            }
        }
    }
    Ok(penalty)
}

/// The obvious way must fail late, and the optimal route be brisk and pass over several lures.
fn flight(trial: &mut Trial, limit: u32) -> Result<u32, CannotTell> {
    let tier = trial.tier;
    let start = State::start(&trial.map, trial.needed).state;
    let hope = false_hope(&start)?;
    let mut penalty =
        PER_FLAW * (tier.false_hope.saturating_sub(hope.gains) + u32::from(hope.beacons_left > 1));
    if penalty > limit {
        return Ok(penalty);
    }
    let par = trial.cost()?.map_or(0, |cost| cost.moves);
    penalty += PER_MOVE * par.abs_diff(par.clamp(*tier.par.start(), *tier.par.end()));
    if penalty <= limit {
        let flight = optimal_flight(&start)?;
        penalty += PER_FLAW * tier.lures.saturating_sub(flight.lures) as u32;
        penalty += PER_MOVE * flight.paces.saturating_sub(1);
        penalty += PER_MOVE * flight.retraced.saturating_sub(par * 9 / 20);
        penalty += PER_MOVE * flight.shuttles.saturating_sub(par / 10);
        penalty += PER_MOVE * flight.longest_leg.saturating_sub(LONGEST_LEG);
    }
    Ok(penalty)
}
