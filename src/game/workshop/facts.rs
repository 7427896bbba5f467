//! What the solver and the grading say of one level.

use std::collections::HashMap;

use safewalk::{
    CannotTell, Difficulty, Grading, Health, Map, Position, Puzzle, Rules, Solver, Text, Tile,
    grade,
};

use crate::game::coach::Verdict;
use crate::game::editor::ways::Ways;
use crate::game::levels::LevelKey;
use crate::game::wording;

/// The longest side that LeetCode 3286 allows.
const CLASSIC_SIDE: usize = 50;

pub struct Facts {
    pub level: Puzzle,
    pub key: LevelKey,
    pub verdict: Verdict,
    /// `None` for a mission.
    pub grading: Option<Grading>,
    /// `None` for a classic level, and for a mission that no health wins.
    pub twists: Option<u32>,
    pub idle: Vec<Position>,
    /// `None` where counting them would take too long.
    pub ways: Option<usize>,
}

impl Facts {
    pub fn of(level: Puzzle, solver: &Solver) -> Result<Self, CannotTell> {
        let map = &level.map;
        let verdict = Verdict::of(&level, solver)?;
        let ways = match &verdict.optimal {
            Some(optimal) => Ways::of(map, optimal, solver).map(|ways| ways.count()),
            None => Some(0),
        };
        Ok(Self {
            key: LevelKey::of(&level),
            verdict,
            ways,
            grading: map.classic().and_then(grade),
            twists: solver.twists(map, level.health)?,
            idle: solver.idle(map, level.health)?,
            level,
        })
    }

    /// The level's own or, without one, what it needs.
    pub fn health(&self) -> Option<Health> {
        self.level.health.or(self.verdict.needed())
    }

    /// `None` for a mission that no health wins.
    pub fn grade(&self) -> Option<String> {
        let classic = self.grading.map(|grading| grading.difficulty);
        classic.or(self.twists.map(Difficulty::of_twists)).map(wording::grade)
    }

    pub fn surprise(&self) -> Option<String> {
        self.verdict.surprise(&self.level)
    }

    pub fn warnings(&self) -> Vec<String> {
        match self.level.map.rules() {
            Rules::Classic => self.past_classic_bounds(),
            // Where no route wins, nearly everything is idle, and that is no news.
            _ if self.verdict.optimal.is_none() => Vec::new(),
            _ => self.idle.iter().filter_map(|&at| self.idle_warning(at)).collect(),
        }
    }

    fn idle_warning(&self, at: Position) -> Option<String> {
        let fitting = match self.level.map.tile(at)? {
            Tile::Oil => format!("all the oil, from {at} on,"),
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
