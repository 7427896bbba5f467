//! A few edits that make a mission need an idea.
//!
//! Every edit of one bay is tried first. Beyond that there are too many, so a seeded walk adds and
//! drops edits. It is led by how much worse the way round the idea is than the optimal route: first
//! the idea comes to pay, and then the way round is blocked.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use safewalk::Tile::{Beacon, Carton, Clean, Oil, Pad, Rack, Scorched, Tinder, Valve};
use safewalk::{CannotTell, Health, Idea, Map, Position, Puzzle, Route, Solver, State, Tile};

use super::builder::{ENDS, MapBuilder};
use super::pins;
use super::suggestions::{Edits, MOST, Suggestion, Suggestions, edits_to_try};
use crate::game::flight::Trail;

/// More would be another level.
pub const MOST_EDITS: usize = 6;

/// The bays of all the maps that are tried, together. A smaller map costs as much as a small one.
const WALK_BAYS: usize = 3_000_000;
const SMALL_BAYS: usize = 35;

/// What a trial scores: for each idea that is needed, for the next if it pays at all, and at most
/// for the moves that it saves, and again for saving burn. Each edit costs 1.
const NEEDED: i64 = 1000;
const PAYS: i64 = 20;
const SAVES: i64 = 10;

/// The walk starts afresh after this many steps, and ends once it has found this many answers.
const STEPS_PER_WALK: usize = 400;
const ENOUGH: usize = 3;

/// The states for each question about an edited mission, and how many may need more.
const BUDGET: usize = 20_000;
const MOST_OVERRUNS: usize = 200;

/// How far the health may rise above what the level needs now.
const MOST_HEALTH_ADDED: u32 = 2;

/// What the idea is made of. Fire and racks serve every idea.
fn ingredients(idea: Idea) -> &'static [Tile] {
    match idea {
        Idea::HoldThePad => &[Pad, Scorched, Beacon],
        Idea::TakeTheBurn => &[Scorched, Oil, Tinder],
        Idea::Outrun => &[Oil, Oil, Scorched],
        Idea::StrikeAMatch => &[Tinder, Carton, Oil],
        Idea::HoldTheValve => &[Valve, Scorched, Tinder],
        Idea::LetItBurn => &[Valve, Carton, Oil, Scorched],
        Idea::LightAndDouse => &[Valve, Tinder, Beacon],
        _ => &[Valve, Oil, Oil, Scorched],
    }
}

/// What some edits come to.
struct Trial {
    map: Map,
    health: Health,
    /// `None` if the mission needs every idea that is asked of it.
    way_round: Option<Route>,
    /// Higher is nearer to that.
    score: i64,
}

struct Search<'a> {
    level: &'a Puzzle,
    /// Those that are asked for, and then the pins that hold now.
    ideas: Vec<Idea>,
    most_health: u32,
    solver: Solver,
    overruns: usize,
    /// The bays that may be edited.
    free: Vec<Position>,
}

/// Edits after which `level` needs all of `wanted` and the pins that hold now, fewest first. One
/// may also set the health to just what is needed. `None` if no health wins.
pub fn suggest(
    level: &Puzzle,
    wanted: &[Idea],
    solver: &Solver,
) -> Result<Option<Suggestions>, CannotTell> {
    let walks = WALK_BAYS / level.map.size().bays().max(SMALL_BAYS) / STEPS_PER_WALK;
    search(level, wanted, walks, solver)
}

fn search(
    level: &Puzzle,
    wanted: &[Idea],
    walks: usize,
    solver: &Solver,
) -> Result<Option<Suggestions>, CannotTell> {
    let Some(needed) = solver.needed(&level.map)? else { return Ok(None) };
    let [held, _] = pins::held_and_lost(level, solver)?;
    let is_free = |at: &Position| {
        !level.locked.contains(at) && level.map.tile(*at).is_some_and(|tile| !ENDS.contains(&tile))
    };
    let mut search = Search {
        level,
        ideas: [wanted, &held].concat(),
        most_health: level.health.unwrap_or(needed).max(needed).get() + MOST_HEALTH_ADDED,
        solver: solver.clone().with_budget(BUDGET),
        overruns: 0,
        free: level.map.size().positions().filter(is_free).collect(),
    };
    let singles = edits_to_try(level, solver)?.into_iter().map(|edit| Edits::from([edit]));
    let mut found = Vec::new();
    for edits in [Edits::new()].into_iter().chain(singles) {
        found.extend(search.answer(edits)?);
    }
    if found.is_empty() {
        found = search.walk(wanted, walks)?;
    }
    found.sort_by_key(|it| {
        (it.edits.len() + usize::from(it.health != level.health), it.edits.len())
    });
    // One for a bay, and none that only adds to another.
    let mut kept: Vec<Suggestion> = Vec::new();
    for new in found {
        let is_within = |old: &Suggestion| {
            let is_as_cheap = !old.edits.is_empty() || old.health == new.health;
            is_as_cheap && old.edits.keys().all(|at| new.edits.contains_key(at))
        };
        if kept.len() < MOST && !kept.iter().any(is_within) {
            kept.push(new);
        }
    }
    Ok(Some(Suggestions { found: kept, is_complete: true }))
}

impl Search<'_> {
    /// An answer that passes the budget is no answer.
    fn within_budget<T>(
        &mut self,
        ask: impl FnOnce(&Self) -> Result<Option<T>, CannotTell>,
    ) -> Result<Option<T>, CannotTell> {
        if self.overruns >= MOST_OVERRUNS {
            return Ok(None);
        }
        match ask(self) {
            Err(CannotTell::Stopped) => Err(CannotTell::Stopped),
            Err(_) => {
                self.overruns += 1;
                Ok(None)
            }
            answer => answer,
        }
    }

    /// The edited map and the health that it needs, if that is not too much.
    fn edited(&self, edits: &Edits) -> Result<Option<(Map, Health)>, CannotTell> {
        let mut builder = MapBuilder::of(&self.level.map);
        for (&at, &tile) in edits {
            builder.paint(at, tile);
        }
        let Ok(map) = builder.build() else { return Ok(None) };
        let needed = self.solver.needed(&map)?.filter(|needed| needed.get() <= self.most_health);
        Ok(needed.map(|needed| (map, needed)))
    }

    /// The suggestion of `edits`, if they do all that is asked: with the level's own health, or
    /// else with just the health needed.
    fn answer(&mut self, edits: Edits) -> Result<Option<Suggestion>, CannotTell> {
        self.within_budget(|search| {
            let Some((map, needed)) = search.edited(&edits)? else { return Ok(None) };
            let own = search.level.health;
            let fitted = own.filter(|&own| own != needed).map(|_| needed);
            let healths = own.map_or(Some(needed), |own| (own >= needed).then_some(own));
            'healths: for health in healths.into_iter().chain(fitted) {
                for &idea in &search.ideas {
                    if search.solver.ideas_among(&map, Some(health), &[idea])? != Some(vec![idea]) {
                        continue 'healths;
                    }
                }
                let effect = match own.filter(|&own| own != health) {
                    Some(own) => format!("health {own} to {health}"),
                    None => String::new(),
                };
                return Ok(Some(Suggestion { edits, map, health: own.and(Some(health)), effect }));
            }
            Ok(None)
        })
    }

    fn trial(&mut self, edits: &Edits) -> Result<Option<Trial>, CannotTell> {
        self.within_budget(|search| {
            let Some((map, health)) = search.edited(edits)? else { return Ok(None) };
            let mut score = -(edits.len() as i64);
            for &idea in &search.ideas {
                let Some(way) = search.solver.way_without(idea, &map, health)? else {
                    score += NEEDED;
                    continue;
                };
                let best = search.solver.way_on(&State::start(&map, health).state)?;
                let moves = |route: &Route| route.moves().len() as i64;
                let burn = |route: &Route| {
                    route.fly(&map, health).map_or(health.get(), |end| end.cost().burn)
                };
                if let Some(best) =
                    best.filter(|best| (burn(best), moves(best)) != (burn(&way), moves(&way)))
                {
                    score += PAYS
                        + (moves(&way) - moves(&best)).clamp(0, SAVES)
                        + SAVES * i64::from(burn(&way) > burn(&best));
                }
                return Ok(Some(Trial { map, health, way_round: Some(way), score }));
            }
            Ok(Some(Trial { map, health, way_round: None, score }))
        })
    }

    fn walk(&mut self, wanted: &[Idea], mut walks: usize) -> Result<Vec<Suggestion>, CannotTell> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let tiles = Vec::from_iter(wanted.iter().flat_map(|&idea| ingredients(idea)).copied());
        let (mut found, mut begun) = (Vec::new(), 0);
        while begun < walks && found.len() < ENOUGH {
            begun += 1;
            let mut edits = Edits::new();
            let Some(mut now) = self.trial(&edits)? else { break };
            for _ in 0..STEPS_PER_WALK {
                let next = self.varied(&edits, &now, &tiles, &mut rng);
                // One more edit is worth a try even where it gains nothing yet.
                let Some(then) = self.trial(&next)?.filter(|then| then.score + 2 >= now.score)
                else {
                    continue;
                };
                (edits, now) = (next, then);
                if now.way_round.is_none() {
                    found.extend(self.fewest_of(edits)?);
                    // With one in hand, the author is not kept waiting long for more.
                    walks = walks.min(2 * begun + 4);
                    break;
                }
            }
        }
        Ok(found)
    }

    /// `edits` with one or two more, in place of others if there are too many.
    fn varied(
        &self,
        edits: &Edits,
        now: &Trial,
        tiles: &[Tile],
        rng: &mut Xoshiro256PlusPlus,
    ) -> Edits {
        let mut edits = edits.clone();
        let way =
            now.way_round.iter().map(|way| Trail::starting(&now.map, now.health).extended(way));
        let way = Vec::from_iter(way.flat_map(|trail| Vec::from_iter(trail.positions())));
        let added = rng.random_range(0..=2);
        while edits.len() + added > MOST_EDITS || added == 0 && rng.random_bool(0.5) {
            let Some(&at) = edits.keys().choose(rng) else { break };
            edits.remove(&at);
        }
        for _ in 0..added {
            let (centre, reach, tile) = match rng.random_range(0..10) {
                0..3 => (way.choose(rng), 0, [Scorched, Rack].choose(rng)),
                3..5 => (way.choose(rng), 1, tiles.choose(rng)),
                5..8 => (edits.keys().choose(rng), 1, tiles.choose(rng)),
                _ => (None, 0, tiles.iter().chain(&[Clean, Rack, Beacon]).choose(rng)),
            };
            let is_near =
                |at: &&Position| centre.is_none_or(|centre| centre.distance(**at) <= reach);
            let Some((&at, &tile)) = self.free.iter().filter(is_near).choose(rng).zip(tile) else {
                continue;
            };
            edits.insert(at, tile);
        }
        edits.retain(|&at, &mut tile| self.level.map.tile(at) != Some(tile));
        edits
    }

    /// The suggestion of `edits`, less each that it can do without.
    fn fewest_of(&mut self, edits: Edits) -> Result<Option<Suggestion>, CannotTell> {
        let Some(mut best) = self.answer(edits)? else { return Ok(None) };
        'shrinking: loop {
            for at in Vec::from_iter(best.edits.keys().copied()) {
                let mut fewer = best.edits.clone();
                fewer.remove(&at);
                if let Some(smaller) = self.answer(fewer)? {
                    best = smaller;
                    continue 'shrinking;
                }
            }
            return Ok(Some(best));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::game::testing::{level, random_missions};

    fn needs(map: &Map, health: Option<Health>) -> Vec<Idea> {
        Solver::new().ideas(map, health).unwrap().unwrap_or_default()
    }

    #[test]
    fn every_suggestion_brings_the_idea_and_keeps_the_pins_the_locks_and_a_win() {
        let (mut rng, solver) = (Xoshiro256PlusPlus::seed_from_u64(1), Solver::new());
        let (mut deep, mut pinned) = (0, 0);
        let roomy = random_missions(1500).filter(|level| level.map.size().bays() >= 12);
        for (mut level, &idea) in roomy.zip(Idea::ALL.iter().cycle()) {
            level.pins = needs(&level.map, level.health).into_iter().collect();
            level.locked = level.map.size().positions().filter(|_| rng.random_bool(0.2)).collect();
            let harder = Suggestions::of(&level, &solver).unwrap().map(|it| (it, None));
            let asked = search(&level, &[idea], 1, &solver).unwrap().map(|it| (it, Some(idea)));
            for (Suggestions { found, .. }, wanted) in harder.into_iter().chain(asked) {
                for Suggestion { edits, map, health, .. } in found {
                    let changed =
                        map.size().positions().filter(|&at| map.tile(at) != level.map.tile(at));
                    assert!(changed.eq(edits.keys().copied()) && edits.len() <= MOST_EDITS);
                    assert!(edits.keys().all(|at| !level.locked.contains(at)), "{level}");
                    let now = needs(&map, health);
                    assert!(level.pins.iter().chain(&wanted).all(|it| now.contains(it)), "{level}");
                    assert!(
                        solver.needed(&map).unwrap().is_some_and(|it| Some(it) <= health),
                        "{level}"
                    );
                    deep += usize::from(edits.len() > 1);
                    pinned += usize::from(!level.pins.is_empty());
                }
            }
        }
        assert!(deep > 10 && pinned > 10, "{deep} {pinned}");
    }

    #[test]
    fn it_builds_an_idea_on_a_blank_floor_with_no_edit_to_spare() {
        let blank = level("rules: mission\n.....\n.....\n.....");
        let found = suggest(&blank, &[Idea::StrikeAMatch], &Solver::new()).unwrap().unwrap().found;
        let Suggestion { edits, map, .. } = &found[0];
        assert!(needs(map, None).contains(&Idea::StrikeAMatch));
        for &at in edits.keys() {
            let mut builder = MapBuilder::of(map);
            builder.paint(at, Clean);
            assert!(!needs(&builder.build().unwrap(), None).contains(&Idea::StrikeAMatch));
        }
    }

    #[test]
    fn it_can_be_stopped_and_finds_nothing_where_all_is_locked() {
        let mut mission = level("rules: mission\n...\n...");
        let stopped = Solver::new().stopped_by(Arc::new(AtomicBool::new(true)));
        assert!(suggest(&mission, &[Idea::Outrun], &stopped).is_err());
        mission.locked = mission.map.size().positions().collect();
        assert!(
            search(&mission, &[Idea::Outrun], 1, &Solver::new()).unwrap().unwrap().found.is_empty()
        );
    }
}
