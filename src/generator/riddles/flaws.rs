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
    /// Whether it meets every requirement.
    pub is_riddle: bool,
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
    limit: u32,
) -> Option<Candidate> {
    let clutter = clutter(&layout);
    if clutter > limit || layout.count(Tile::acts_once) > wanted.most_fittings {
        return None;
    }
    let (map, solver) = (layout.map(), Solver::new().with_budget(100_000));
    let health = solver.needed_within(&map, MOST_HEALTH).ok()??;
    let mut lacking = 0;
    for &idea in ideas {
        lacking += u32::from(!solver.needs(&map, health, idea).ok()?);
        if lacking * LACKS_AN_IDEA > limit {
            return None;
        }
    }
    if lacking > 0 {
        let penalty = lacking * LACKS_AN_IDEA + clutter / 8;
        let found = Candidate { layout, health, ideas: Vec::new(), penalty, is_riddle: false };
        return (penalty <= limit).then_some(found);
    }
    let mut judge = Judge {
        layout: &layout,
        map,
        health,
        wanted,
        solver,
        limit,
        penalty: clutter,
        is_riddle: true,
    };
    let ideas = judge.all().ok()?;
    let Judge { penalty, is_riddle, .. } = judge;
    Some(Candidate { layout, health, ideas, penalty, is_riddle })
}

struct Judge<'a> {
    layout: &'a Layout,
    map: Map,
    health: Health,
    wanted: &'a Requirements,
    solver: Solver,
    limit: u32,
    penalty: u32,
    is_riddle: bool,
}

impl Judge<'_> {
    fn charge(&mut self, points: u32) -> Result<(), Refused> {
        self.penalty += points;
        if self.penalty > self.limit { Err(Refused) } else { Ok(()) }
    }

    fn require(&mut self, holds: bool) -> Result<(), Refused> {
        self.is_riddle &= holds;
        self.charge(if holds { 0 } else { BROKEN })
    }

    fn all(&mut self) -> Result<Vec<Idea>, Refused> {
        let luck = self.luck()?;
        let ideas = self.ideas()?;
        self.obvious_plan()?;
        self.disguises(luck)?;
        let optimal = self.solver.solve(&self.map, None)?.ok_or(Refused)?;
        self.route(&optimal)?;
        self.errands(&ideas, &optimal)?;
        Ok(ideas)
    }

    /// Odds beyond those required count for a little, up to eight times as long.
    fn luck(&mut self) -> Result<f64, Refused> {
        let luck = self.solver.luck(&self.map, Some(self.health))?.unwrap_or(1.0);
        let halvings_short = (luck * self.wanted.odds).log2();
        self.require(halvings_short <= 0.0)?;
        self.charge(
            (45.0 * halvings_short.max(0.0) + 12.0 * (halvings_short + 3.0).max(0.0)) as u32,
        )?;
        Ok(luck)
    }

    fn ideas(&mut self) -> Result<Vec<Idea>, Refused> {
        let ideas = self.solver.ideas(&self.map, Some(self.health))?.unwrap_or_default();
        let families = BTreeSet::from_iter(ideas.iter().map(|idea| idea.family()));
        self.require(families.len() >= self.wanted.families)?;
        let is_reversed = REVERSALS.iter().any(|pair| pair.iter().all(|idea| ideas.contains(idea)));
        // Lighting a carton and then dousing it is the easiest thing to find, and soon grows stale.
        let is_stock = ideas.contains(&StrikeAMatch)
            && ideas.contains(&LetItBurn)
            && !ideas.contains(&Firebreak);
        let gives_up_health = ideas.contains(&TakeTheBurn) || ideas.contains(&HoldThePad);
        self.charge(
            20 * u32::from(!is_reversed)
                + 25 * u32::from(is_stock)
                + 15 * u32::from(!gives_up_health),
        )?;
        Ok(ideas)
    }

    /// Obvious legs must lose, and should win with one health more.
    fn obvious_plan(&mut self) -> Result<(), Refused> {
        self.require(self.solver.twists_at(&self.map, self.health)? > Some(0))?;
        let twists = self.solver.twists_at(&self.map, Health::needed_for(self.health.get()))?;
        self.charge(if twists == Some(0) { 0 } else { 15 })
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

    /// The route should be brisk, with each idea in a leg that has to be thought of.
    fn route(&mut self, optimal: &Solution) -> Result<(), Refused> {
        let (par, range) = (optimal.cost.moves, &self.wanted.par);
        let (least, most) = (*range.start(), *range.end());
        self.require((least..=most).contains(&par))?;
        self.charge(2 * par.saturating_sub(least) + 15 * least.saturating_sub(par))?;
        let flight = Flight::new(&self.map, self.health, &optimal.route);
        self.charge(18 * flight.waits() + 8 * flight.third_visits() + 15 * flight.spare_health())?;
        self.temptation(&flight)?;

        let twisted = flight.twisted_legs(&self.solver)?;
        let start = State::start(&self.map, self.health).state;
        let uses = self.solver.ideas_ahead(&self.map, &start)?.unwrap_or_default();
        let thought_of = uses.iter().filter(|used| {
            // A valve's idea shows at the valve, which is the stop after the choice that sets it up.
            let is_set_up =
                |last| flight.stops().find(|&stop| stop > last) == Some(used.first_move);
            twisted
                .iter()
                .any(|&(first, last)| (first..=last).contains(&used.first_move) || is_set_up(last))
        });
        let thought_of = thought_of.count() as u32;
        self.require(thought_of > 0)?;
        self.charge(
            20 * self.wanted.ideas.saturating_sub(thought_of)
                + 15 * 2u32.saturating_sub(twisted.len() as u32),
        )?;

        let last_choice = twisted
            .iter()
            .map(|&(_, last)| last)
            .chain(uses.iter().map(|used| used.first_move))
            .max();
        let walk_out = par - last_choice.unwrap_or(0);
        self.charge(6 * walk_out.saturating_sub(5))
    }

    /// Shorter ways should fail by one health, and long after the choice that doomed them. That
    /// ties the two ends of a riddle together, so that it is solved by reasoning back from the crash.
    fn temptation(&mut self, flight: &Flight) -> Result<(), Refused> {
        let misses = flight.near_misses(&self.solver)?;
        let hidden_for = misses.iter().map(|miss| miss.hidden_for).max().unwrap_or(0);
        let saves = misses.iter().map(|miss| miss.saves).max().unwrap_or(0);
        let believable = misses.iter().filter(|miss| miss.hidden_for >= 4).count() as u32;
        let late_enough = self.wanted.par.start() * 2 / 3;
        self.charge(7 * late_enough.saturating_sub(hidden_for) + 5 * 8u32.saturating_sub(saves))?;
        self.charge(30 * (self.wanted.ideas - 1).max(2).saturating_sub(believable))
    }

    /// No fitting is idle, and each beacon holds up an idea or the health needed.
    fn errands(&mut self, ideas: &[Idea], optimal: &Solution) -> Result<(), Refused> {
        for at in self.layout.bays(|tile| tile.acts_once() || tile == Tile::Carton) {
            let without = self.layout.with(&[at], Tile::Clean).map();
            if self.needs_the_same(&without)? {
                let still = self.solver.ideas_among(&without, Some(self.health), ideas)?;
                self.charge(if still.as_deref() == Some(ideas) { 40 } else { 5 })?;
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
