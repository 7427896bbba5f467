//! What the solver and the grading say of one level.

use std::collections::HashMap;

use safewalk::{
    CannotTell, Difficulty, Grading, Health, Idea, Map, Position, Puzzle, Route, Rules, Solver,
    Text, grade,
};

use crate::game::coach::{Effort, Needed, Searches, Verdict};
use crate::game::editor::ways::Ways;
use crate::game::levels::LevelKey;
use crate::game::{fittings, wording};

/// The longest side that LeetCode 3286 allows.
const CLASSIC_SIDE: usize = 50;

/// A figure is `None` where the level has no such figure, or it is past the solver's budget.
pub struct Facts {
    pub level: Puzzle,
    pub key: LevelKey,
    pub verdict: Verdict,
    pub grading: Option<Grading>,
    pub twists: Option<u32>,
    pub idle: Option<Vec<Position>>,
    pub ways: Option<usize>,
    pub ideas: Option<Vec<Idea>>,
    pub luck: Option<f64>,
    /// Each pinned idea that the level does not need, with a route that does without it.
    lost_pins: Vec<(Idea, Route)>,
    /// Names the figures that are past the budget.
    missing: Option<String>,
}

impl Facts {
    pub fn of(level: Puzzle, solver: &Solver) -> Result<Self, CannotTell> {
        let (map, searches) = (&level.map, &mut Searches::new(solver, Effort::Full));
        let verdict = Verdict::of(&level, searches)?;
        let health = verdict.route_health();
        // Each figure is measured at that health, or is plain because no health wins.
        let has_health = health.is_some() || verdict.needed == Needed::NoneWins;
        let has_par = verdict.needed != Needed::Unknown && !verdict.lacks_par();
        let ways = |solver: &Solver| health.map_or(Ok(0), |it| Ways::count_of(map, it, solver));
        let way_round = |&pin: &Idea| {
            let search = |it: &Solver| health.map_or(Ok(None), |at| it.way_without(pin, map, at));
            Some((pin, searches.find_if(has_health, "pins", search)??))
        };
        Ok(Self {
            // A fault matters most, so it is looked for while the budget is whole.
            lost_pins: level.pins.iter().filter_map(way_round).collect(),
            key: LevelKey::of(&level),
            grading: map.classic().and_then(grade),
            twists: searches.find_if(has_health, "twists", |it| it.twists(map, health)).flatten(),
            idle: searches.find_if(has_par, "idle fittings", |it| it.idle(map, level.health)),
            ways: searches.find_if(has_health, "ways", ways),
            ideas: searches.find_if(has_health, "ideas", |it| it.ideas(map, health)).flatten(),
            luck: searches.find_if(has_health, "luck", |it| it.luck(map, health)).flatten(),
            missing: searches.warning(),
            verdict,
            level,
        })
    }

    /// The level's own or, without one, what it needs.
    pub fn health(&self) -> Option<Health> {
        self.level.health.or(self.verdict.health_needed())
    }

    pub fn grade(&self) -> Option<String> {
        let classic = self.grading.map(|grading| grading.difficulty);
        classic.or(self.twists.map(Difficulty::of_twists)).map(wording::grade)
    }

    pub fn mismatch(&self) -> Option<String> {
        self.verdict.mismatch(&self.level)
    }

    /// Each way in which the level is not what its author declares.
    pub fn faults(&self) -> Vec<String> {
        let lost = self.lost_pins.iter().filter_map(|(pin, route)| self.lost_pin(*pin, route));
        self.mismatch().into_iter().chain(lost).collect()
    }

    fn lost_pin(&self, pin: Idea, route: &Route) -> Option<String> {
        let (map, health) = (&self.level.map, self.verdict.route_health()?);
        // Three ideas are taken away by changing a rule, and the route may depend on that.
        let way = match route.fly(map, health) {
            Ok(_) => format!("{} wins without it", route.spell_on(map, health)),
            Err(_) => format!("{route} would win with that idea taken away"),
        };
        Some(format!("{pin} is pinned, but not needed: with {health} health, {way}"))
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = match self.level.map.rules() {
            Rules::Classic => self.past_classic_bounds(),
            // Where no route wins, nearly everything is idle, and that is no news.
            _ if self.verdict.needed == Needed::NoneWins => Vec::new(),
            _ => self.idle.iter().flatten().filter_map(|&at| self.idle_warning(at)).collect(),
        };
        warnings.extend(self.missing.clone());
        warnings
    }

    fn idle_warning(&self, at: Position) -> Option<String> {
        let fitting = match self.level.map.tile(at)? {
            tile if fittings::row(tile).counts_as_one => format!("all the {tile}, from {at} on,"),
            tile => format!("the {tile} at {at}"),
        };
        Some(format!("{fitting} is idle: the health needed, burn and par are the same without it"))
    }

    fn past_classic_bounds(&self) -> Vec<String> {
        let size = self.level.map.size();
        let (health, sides) = (self.verdict.health.get(), size.rows + size.cols);
        let causes = [
            (size.rows.max(size.cols) > CLASSIC_SIDE)
                .then(|| format!("{size} is larger than 50x50")),
            (size.bays() < 2).then(|| "it has only one bay".to_owned()),
            (health as usize > sides)
                .then(|| format!("health {health} is more than rows + cols, {sides}")),
        ];
        let warning = |cause| format!("past the classic bounds: {cause}");
        causes.into_iter().flatten().map(warning).collect()
    }
}

/// The first level that was met with each map.
#[derive(Default)]
pub struct Duplicates(HashMap<Map, Text>);

impl Duplicates {
    /// Gives a warning if the map of `level` has been met before.
    pub fn note(&mut self, level: &Puzzle, name: &Text) -> Option<String> {
        if let Some(first) = self.0.get(&level.map) {
            return Some(format!("a duplicate: it has the same grid as {first}"));
        }
        self.0.insert(level.map.clone(), name.clone());
        None
    }
}
