//! What keeps a layout from being a fine riddle, as a penalty. The weights follow what blind
//! model readers enjoyed and what bored them.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use super::flight::Flight;
use super::look::clutter;
use super::requirements::{MOST_HEALTH, Requirements};
use crate::generator::layout::Layout;
use crate::puzzle::Idea::{
    Firebreak, HoldThePad, HoldTheValve, LetItBurn, LightAndDouse, Outrun, StrikeAMatch,
    TakeTheBurn,
};
use crate::puzzle::{Health, Idea, Map, Position, State, Tile};
use crate::solver::{CannotTell, Solution, Solver};

/// More than any layout is charged that needs the ideas asked for.
const LACKS_AN_IDEA: u32 = 5000;
/// For each broken requirement. A search may pass through such layouts, but never ends on one.
const BROKEN: u32 = 90;

/// Pairs in which the second idea undoes what the first has taught.
const REVERSALS: [[Idea; 2]; 8] = [
    [StrikeAMatch, Firebreak],
    [StrikeAMatch, Outrun],
    [LetItBurn, Firebreak],
    [LetItBurn, Outrun],
    [HoldTheValve, Firebreak],
    [LightAndDouse, Firebreak],
    [HoldTheValve, TakeTheBurn],
    [HoldThePad, TakeTheBurn],
];

#[derive(Clone)]
pub struct Candidate {
    pub layout: Layout,
    pub health: Health,
    pub ideas: Vec<Idea>,
    pub penalty: u32,
    /// The penalty so far at the end of each stage of its judging.
    subtotals: Vec<u32>,
    /// Whether it meets every requirement.
    pub is_riddle: bool,
}

/// How much penalty an edited layout may have.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    total: u32,
    /// Those of the layout before the edit.
    subtotals: &'a [u32],
    slack: u32,
}

impl<'a> Limit<'a> {
    pub const NONE: Self = Self { total: u32::MAX, subtotals: &[], slack: 0 };

    pub fn near(before: &'a Candidate, slack: u32) -> Self {
        Self { total: before.penalty + slack, subtotals: &before.subtotals, slack }
    }

    /// An edit that falls far behind in the cheap stages seldom catches up in the dear ones.
    fn in_stage(self, stage: usize) -> u32 {
        let Some(&subtotal) = self.subtotals.get(stage) else { return self.total };
        let to_come = self.total - self.slack - subtotal;
        subtotal + self.slack + to_come / 8
    }
}

/// The layout is past the limit of its penalty, or too much for the solver.
struct Refused;

impl From<CannotTell> for Refused {
    fn from(_: CannotTell) -> Self {
        Self
    }
}

/// `None` if the layout can be no riddle, or its penalty is more than `limit`. The cheap tests go
/// first, and the first that passes the limit spares the rest.
pub fn judge(
    layout: Layout,
    wanted: &Requirements,
    ideas: &[Idea],
    limit: Limit,
) -> Option<Candidate> {
    let clutter = clutter(&layout);
    if clutter > limit.in_stage(0) || layout.count(Tile::acts_once) > wanted.most_fittings {
        return None;
    }
    let (map, solver) = (layout.map(), Solver::new().with_budget(25_000));
    let health = solver.needed_within(&map, MOST_HEALTH).ok()??;
    let mut lacking = 0;
    for &idea in ideas {
        lacking += u32::from(!solver.needs(&map, health, idea).ok()?);
        if lacking * LACKS_AN_IDEA > limit.total {
            return None;
        }
    }
    if lacking > 0 {
        let penalty = lacking * LACKS_AN_IDEA + clutter / 8;
        let (ideas, subtotals) = (Vec::new(), Vec::new());
        let found = Candidate { layout, health, ideas, penalty, subtotals, is_riddle: false };
        return (penalty <= limit.total).then_some(found);
    }
    let mut judge = Judge {
        layout: &layout,
        map,
        health,
        wanted,
        solver,
        limit,
        penalty: clutter,
        subtotals: vec![clutter],
        is_riddle: true,
    };
    let ideas = judge.all().ok()?;
    let Judge { penalty, subtotals, is_riddle, .. } = judge;
    Some(Candidate { layout, health, ideas, penalty, subtotals, is_riddle })
}

struct Judge<'a> {
    layout: &'a Layout,
    map: Map,
    health: Health,
    wanted: &'a Requirements,
    solver: Solver,
    limit: Limit<'a>,
    penalty: u32,
    subtotals: Vec<u32>,
    is_riddle: bool,
}

impl Judge<'_> {
    fn charge(&mut self, points: u32) -> Result<(), Refused> {
        self.penalty += points;
        if self.penalty > self.limit.in_stage(self.subtotals.len()) { Err(Refused) } else { Ok(()) }
    }

    fn end_stage(&mut self) {
        self.subtotals.push(self.penalty);
    }

    fn require(&mut self, holds: bool) -> Result<(), Refused> {
        self.is_riddle &= holds;
        self.charge(if holds { 0 } else { BROKEN })
    }

    /// Charges `points` for each that `found` falls short of `wanted`.
    fn want(&mut self, wanted: u32, found: u32, points: u32) -> Result<(), Refused> {
        self.charge(points * wanted.saturating_sub(found))
    }

    fn all(&mut self) -> Result<Vec<Idea>, Refused> {
        // With little health there is little to count, and every burn is a decision.
        self.charge(14 * self.health.get().saturating_sub(2))?;
        let luck = self.luck()?;
        self.end_stage();
        self.obvious_plan()?;
        let ideas = self.ideas()?;
        self.end_stage();
        let optimal = self.solver.solve(&self.map, None)?.ok_or(Refused)?;
        let flight = Flight::new(&self.map, self.health, &optimal.route);
        self.pace(&flight, optimal.cost.moves)?;
        self.end_stage();
        self.thinking(&flight, optimal.cost.moves)?;
        self.end_stage();
        self.disguises(luck)?;
        self.temptation(&flight, optimal.cost.moves)?;
        self.end_stage();
        self.errands(&ideas, &optimal)?;
        Ok(ideas)
    }

    /// Odds beyond those required add nothing to the enjoyment.
    fn luck(&mut self) -> Result<f64, Refused> {
        let luck = self.solver.luck(&self.map, Some(self.health))?.unwrap_or(1.0);
        let halvings_short = (luck * self.wanted.odds).log2();
        self.require(halvings_short <= 0.0)?;
        self.charge((60.0 * halvings_short.max(0.0)) as u32)?;
        Ok(luck)
    }

    /// Obvious legs must lose, and should win with one health more.
    fn obvious_plan(&mut self) -> Result<(), Refused> {
        let twists = self.solver.twists_at(&self.map, self.health)?.unwrap_or(0);
        self.require(twists > 0)?;
        self.want(self.wanted.twists, twists, 28)?;
        let twists = self.solver.twists_at(&self.map, Health::needed_for(self.health.get()))?;
        self.charge(if twists == Some(0) { 0 } else { 12 })
    }

    fn ideas(&mut self) -> Result<Vec<Idea>, Refused> {
        let ideas = self.solver.ideas(&self.map, Some(self.health))?.unwrap_or_default();
        let families = BTreeSet::from_iter(ideas.iter().map(|idea| idea.family()));
        self.require(families.len() >= self.wanted.families)?;
        self.want(self.wanted.ideas, ideas.len() as u32, 15)?;
        let is_reversed = REVERSALS.iter().any(|pair| pair.iter().all(|idea| ideas.contains(idea)));
        // Lighting a carton and then dousing it is the easiest thing to find, and soon grows stale.
        let is_stock = ideas.contains(&StrikeAMatch)
            && ideas.contains(&LetItBurn)
            && !ideas.contains(&Firebreak);
        self.charge(18 * u32::from(!is_reversed) + 20 * u32::from(is_stock))?;
        Ok(ideas)
    }

    /// The route should be brisk, use all its health, and have to do with all that is on the board.
    fn pace(&mut self, flight: &Flight, par: u32) -> Result<(), Refused> {
        let least = *self.wanted.par.start();
        self.require(self.wanted.par.contains(&par))?;
        self.want(least, par, 15)?;
        self.charge(2 * par.saturating_sub(least))?;
        self.charge(12 * flight.waits() + 4 * flight.third_visits() + 5 * flight.turns_back())?;
        self.charge(30 * flight.spare_health())?;
        let strays = self.map.bays_of(Tile::Scorched).filter(|&at| flight.visits(at) == 0).count();
        self.charge(6 * strays as u32 + 10 * u32::from(flight.visits(self.map.exit()) > 1))?;
        // A fire that the player starts is enjoyed more than one that is already running.
        let is_running = State::start(&self.map, self.health).state.catching().next().is_some();
        self.charge(10 * u32::from(is_running))
    }

    /// Each patch of fuel must be more than fire, and more than floor or rack, by another name.
    fn disguises(&mut self, luck: f64) -> Result<(), Refused> {
        let mut fuel = self.layout.bays(Tile::catches);
        while let Some(&first) = fuel.first() {
            let beside = |&at: &Position| {
                self.layout.beside(at).into_iter().filter(|&at| self.layout[at].catches())
            };
            let patch = Vec::from_iter(bfs_reach(first, beside));
            fuel.retain(|at| !patch.contains(at));
            let burning = self.layout.with(&patch, Tile::Scorched).map();
            let is_fire = self.needs_the_same(&burning)?
                && self.solver.luck(&burning, None)?.is_some_and(|other| other < 2.0 * luck);
            let unlit = Layout::from_fn(self.layout.size, |at| match self.layout[at] {
                tile if !patch.contains(&at) => tile,
                tile => {
                    if tile.is_solid() {
                        Tile::Rack
                    } else {
                        Tile::Clean
                    }
                }
            });
            self.require(!is_fire && !self.needs_the_same(&unlit.map())?)?;
        }
        Ok(())
    }

    /// Each idea should come at a moment of its own, in a leg that has to be thought of, and they
    /// should be spread from the start of the flight to its end.
    fn thinking(&mut self, flight: &Flight, par: u32) -> Result<(), Refused> {
        let twisted = flight.twisted_legs(&self.solver)?;
        let twisted_moves: u32 = twisted.iter().map(|&(first, last)| last + 1 - first).sum();
        self.want(par * 3 / 4, twisted_moves, 3)?;

        let start = State::start(&self.map, self.health).state;
        let uses = self.solver.ideas_ahead(&self.map, &start)?.unwrap_or_default();
        let moments = BTreeSet::from_iter(uses.iter().map(|used| used.first_move));
        let is_thought_of = |&&moment: &&u32| {
            // A valve's idea shows at the valve, which is the stop after the choice that sets it up.
            let is_set_up = |last| flight.stops().find(|&stop| stop > last) == Some(moment);
            twisted.iter().any(|&(first, last)| (first..=last).contains(&moment) || is_set_up(last))
        };
        let thought_of = moments.iter().filter(is_thought_of).count() as u32;
        self.require(thought_of > 0)?;
        self.want(self.wanted.ideas, thought_of, 16)?;

        let [first, last] = [moments.first(), moments.last()].map(|at| at.copied().unwrap_or(0));
        self.want(par * 3 / 5, last - first, 4)?;
        let last_choice = twisted.last().map_or(0, |&(_, last)| last).max(last);
        self.charge(3 * (par - last_choice).saturating_sub(6))
    }

    /// The goal should look near, and the shorter ways to it should fail by one health, long after
    /// the choice that doomed them. Such a riddle is solved by reasoning back from the crash.
    fn temptation(&mut self, flight: &Flight, par: u32) -> Result<(), Refused> {
        self.want(2, flight.refusals(&self.solver)?, 10)?;
        let unhurt = self.solver.fastest(&self.map, Health::needed_for(par))?.ok_or(Refused)?;
        self.want(24, 10 * par / unhurt.moves().len().max(1) as u32, 4)?;
        let misses = flight.near_misses(&self.solver)?;
        let hidden_for = misses.iter().map(|miss| miss.hidden_for).max().unwrap_or(0);
        let saves = misses.iter().map(|miss| miss.saves).max().unwrap_or(0);
        let believable = misses.iter().filter(|miss| miss.hidden_for >= 4).count() as u32;
        let half = self.wanted.par.start() / 2;
        self.want(half, hidden_for, 4)?;
        self.want(half, saves, 4)?;
        self.want(2, believable, 15)
    }

    /// No fitting is idle, and each beacon holds up an idea or the health needed.
    fn errands(&mut self, ideas: &[Idea], optimal: &Solution) -> Result<(), Refused> {
        for at in self.layout.bays(|tile| tile.acts_once() || tile == Tile::Carton) {
            let without = self.layout.with(&[at], Tile::Clean).map();
            if self.needs_the_same(&without)? {
                let is_needed = |&idea| self.solver.needs(&without, self.health, idea) == Ok(true);
                self.charge(if ideas.iter().all(is_needed) { 50 } else { 5 })?;
                self.require(!self.solver.costs(&without, self.health, optimal.cost)?)?;
            }
        }
        let oil = self.layout.bays(|tile| tile == Tile::Oil);
        let dry = self.layout.with(&oil, Tile::Clean).map();
        let is_idle = !oil.is_empty()
            && self.needs_the_same(&dry)?
            && self.solver.costs(&dry, self.health, optimal.cost)?;
        self.require(!is_idle)
    }

    fn needs_the_same(&self, changed: &Map) -> Result<bool, CannotTell> {
        Ok(self.solver.needed_within(changed, self.health.get())? == Some(self.health))
    }
}
