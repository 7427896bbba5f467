//! A line of `check --json`.

use safewalk::{Health, Idea};
use serde::Serialize;

use super::Checked;
use crate::game::workshop::facts::Facts;

#[derive(Serialize)]
pub struct Record {
    /// The path as it is, so that it opens.
    file: String,
    number: usize,
    #[serde(flatten)]
    figures: Figures,
    faults: Vec<String>,
    warnings: Vec<String>,
}

/// All null for what could not be read or solved, so that every line has the same keys.
#[derive(Default, Serialize)]
struct Figures {
    title: Option<String>,
    rules: Option<String>,
    rows: Option<usize>,
    cols: Option<usize>,
    health: Option<u32>,
    health_needed: Option<u32>,
    winnable: Option<bool>,
    declared_winnable: Option<bool>,
    par: Option<u32>,
    detour: Option<u32>,
    sight: Option<u32>,
    crossings: Option<u32>,
    twists: Option<u32>,
    idle: Option<Vec<[usize; 2]>>,
    ways: Option<usize>,
    grade: Option<String>,
    ideas: Option<Vec<String>>,
    luck: Option<f64>,
}

impl Record {
    pub fn new(checked: &Checked) -> Self {
        Self {
            file: checked.file.to_string_lossy().into_owned(),
            number: checked.number,
            figures: checked.facts.as_ref().map(Figures::of).unwrap_or_default(),
            faults: checked.faults(),
            warnings: checked.warnings(),
        }
    }
}

impl Figures {
    fn of(facts: &Facts) -> Self {
        let Facts { level, verdict, grading, twists, idle, ways, .. } = facts;
        Self {
            title: Some(level.title.to_string()),
            rules: Some(level.map.rules().to_string()),
            rows: Some(level.map.size().rows),
            cols: Some(level.map.size().cols),
            health: facts.health().map(Health::get),
            health_needed: verdict.health_needed().map(Health::get),
            winnable: Some(verdict.is_winnable),
            declared_winnable: Some(level.is_meant_to_be_winnable()),
            par: verdict.par().map(|par| par.moves),
            detour: grading.map(|grading| grading.detour),
            sight: grading.map(|grading| grading.sight),
            crossings: grading.map(|grading| grading.crossings),
            twists: *twists,
            idle: idle.as_ref().map(|idle| idle.iter().map(|at| [at.row, at.col]).collect()),
            ways: *ways,
            grade: facts.grade(),
            ideas: facts.ideas.as_ref().map(|ideas| ideas.iter().map(Idea::to_string).collect()),
            luck: facts.luck,
        }
    }
}
