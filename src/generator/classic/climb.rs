//! The search: a hill climb over a list of strokes, bounded by work and never by the clock.

use std::iter;

use super::canvas::{Canvas, Point, Stroke};
use super::faults::{Appraisal, appraise};
use super::style::Style;
use crate::generator::dice::Dice;
use crate::generator::{Difficulty, PuzzleId};
use crate::puzzle::{Bay, Grid, Position, Size};
use crate::solver::{Lattice, Survey};

/// The floors tried, times their bays, before the next style has its turn.
const WORK_A_TURN: usize = 800_000;

/// The work after which one more point of dullness is put up with.
const WORK_A_POINT: usize = 400_000;

/// A floor of exactly the grade `id` asks for: a flawless one if that comes soon enough, else the
/// least dull.
pub fn search(id: PuzzleId) -> Option<(Style, Grid)> {
    if id.size.rows.min(id.size.cols) == 1 {
        // A single line has one route, so no detour.
        return None;
    }
    let mut dice =
        Dice::new(id.seed ^ (id.difficulty as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    // Rooms are too regular to fool a pilot who sees five burns ahead, unless there are very many.
    let suits = |&style: &Style| {
        style != Style::Rooms || id.difficulty < Difficulty::Expert || id.size.bays() > 2_000
    };
    let styles: Vec<_> = Style::SHAPED.into_iter().filter(suits).collect();
    let first_style = dice.below(styles.len());
    let turn = (WORK_A_TURN / id.size.bays()).clamp(300, 2_000);
    let tries_a_point = (WORK_A_POINT / id.size.bays()).clamp(20, 1_500);

    // A difficulty's own size always holds it, so there the search need never settle or give up.
    let is_own_size = id.size == id.difficulty.size();
    let (shaped_turns, last_resorts) = if is_own_size { (1_000, 0) } else { (styles.len(), 4) };
    let shaped = styles.into_iter().cycle().skip(first_style).take(shaped_turns);

    let mut best: Option<Climb> = None;
    let mut tries = 0;
    'search: for style in shaped.chain(iter::repeat_n(Style::Embers, last_resorts)) {
        let end_of_turn = tries + turn;
        while tries < end_of_turn {
            let mut climb = Climb::new(&mut dice, style, id.size, id.difficulty)?;
            let mut stalled = 0;
            while stalled < style.most_stale_tries() && tries < end_of_turn + turn / 2 {
                let Appraisal { misses, score, .. } = climb.appraisal;
                if misses == 0 && best.as_ref().is_none_or(|best| score < best.appraisal.score) {
                    best = Some(climb.clone());
                }
                let will_do =
                    |score: u32| score as usize * tries_a_point <= tries || style == Style::Embers;
                if best.as_ref().is_some_and(|best| will_do(best.appraisal.score)) {
                    break 'search;
                }
                stalled = if climb.try_a_change(&mut dice) { 0 } else { stalled + 1 };
                tries += 1;
            }
        }
    }
    let mut best = best?;
    best.add_decoys(&mut dice);
    Some((best.style, best.appraisal.grid))
}

#[derive(Clone)]
struct Climb {
    style: Style,
    difficulty: Difficulty,
    strokes: Vec<Stroke>,
    /// How many strokes at the front of the list may not be taken away.
    fixed: usize,

    floor: Canvas,
    appraisal: Appraisal,
}

impl Climb {
    fn new(dice: &mut Dice, style: Style, size: Size, difficulty: Difficulty) -> Option<Self> {
        let mut strokes = style.layout(dice, size);
        let fixed = if style.has_loose_layout() { 0 } else { strokes.len() };
        let layout = Canvas::painted(size, &strokes);
        // Doors along a winding way give the climb a start: no single door would make a detour.
        for at in zigzag(dice, &layout.to_grid()?) {
            if !dice.one_in(3) {
                strokes.push(style.opening(dice, &layout, at.into()));
            }
        }
        let floor = Canvas::painted(size, &strokes);
        let appraisal = appraise(&floor, style, difficulty, u32::MAX)?;
        Some(Self { style, difficulty, strokes, fixed, floor, appraisal })
    }

    /// Keeps a random change unless it is for the worse. True if it is for the better.
    fn try_a_change(&mut self, dice: &mut Dice) -> bool {
        let mut strokes = self.strokes.clone();
        let loose = strokes.len() - self.fixed;
        if loose > 0 && dice.one_in(2) {
            strokes.remove(self.fixed + dice.below(loose));
        }

        if strokes.len() == self.strokes.len() || dice.one_in(2) {
            if dice.one_in(2) {
                let at = self.place(dice, Bay::Clean);
                strokes.push(self.style.obstacle(dice, &self.floor, at));
            } else {
                let at = self.place(dice, Bay::Scorched);
                strokes.push(self.style.opening(dice, &self.floor, at));
            }
        }
        let floor = Canvas::painted(self.floor.size, &strokes);
        if floor == self.floor && strokes.len() >= self.strokes.len() {
            return false;
        }
        let Some(appraisal) = appraise(&floor, self.style, self.difficulty, self.appraisal.score)
        else {
            return false;
        };
        let is_better = appraisal.score < self.appraisal.score;
        (self.strokes, self.floor, self.appraisal) = (strokes, floor, appraisal);
        is_better
    }

    /// The climb keeps only the doors it needs, which would point out the route. This adds others,
    /// wherever they leave the puzzle as good as it was.
    fn add_decoys(&mut self, dice: &mut Dice) {
        let size = self.floor.size;
        for _ in 0..self.style.decoys(size) {
            let at = Point::new(
                dice.between(0, size.rows as i32 - 1),
                dice.between(0, size.cols as i32 - 1),
            );
            if !self.floor.is_plain_wall(at) {
                continue;
            }
            let mut floor = self.floor.clone();
            floor.paint(&self.style.opening(dice, &self.floor, at));
            let appraisal = appraise(&floor, self.style, self.difficulty, self.appraisal.score);
            if let Some(appraisal) = appraisal.filter(|appraisal| appraisal.misses == 0) {
                (self.floor, self.appraisal) = (floor, appraisal);
            }
        }
    }

    /// A bay of the `wanted` kind if one is easily found: on a route that matters, or anywhere.
    fn place(&self, dice: &mut Dice, wanted: Bay) -> Point {
        let Size { rows, cols } = self.floor.size;
        let candidates: Vec<Position> = match self.appraisal.routes.get(dice.below(4)) {
            Some(route) => route.clone(),
            None => (0..8).map(|_| Position::new(dice.below(rows), dice.below(cols))).collect(),
        };
        let fitting: Vec<_> =
            candidates.iter().filter(|&&at| self.appraisal.grid.bay(at) == Some(wanted)).collect();
        dice.pick(&fitting).map_or(candidates[0], |&at| at).into()
    }
}

/// Where a way that swings from side to side across `grid` first enters each stretch of fire.
fn zigzag(dice: &mut Dice, grid: &Grid) -> Vec<Position> {
    let (exit, lattice) = (grid.exit(), Lattice::new(grid));
    let swings = 2 + dice.below(1 + exit.col / 16).min(2);
    let low_first = swings == 2 || dice.one_in(2);
    let mut way = vec![Position::START];
    for swing in 0..swings {
        let inset = exit.row / 8 + dice.below(1 + exit.row / 6);
        let row = if (swing % 2 == 0) == low_first { exit.row - inset } else { inset };
        let col = (exit.col * swing + dice.below(exit.col + 1)) / swings;
        let survey = Survey::towards(lattice.clone(), lattice.index(Position::new(row, col)));
        let from = way[way.len() - 1];
        way.extend(survey.route_from(from).positions(grid, from).skip(1));
    }
    way.windows(2)
        .filter(|pair| !grid.is_scorched(pair[0]) && grid.is_scorched(pair[1]))
        .map(|pair| pair[1])
        .collect()
}
