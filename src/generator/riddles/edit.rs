//! The layout that a search begins with, and the small changes that it tries.

use super::requirements::LARGEST;
use crate::generator::dice::Dice;
use crate::generator::layout::{Layout, is_placed};
use crate::puzzle::Tile::{
    Beacon, Carton, Clean, Exit, Oil, Pad, Rack, Scorched, Start, Tinder, Valve,
};
use crate::puzzle::{Idea, Map, Position, Size, Tile};

const SMALLEST_SIDE: usize = 3;

/// The kinds of tile that one search may use. Few kinds make a riddle that is about one thing, and
/// different kits make different riddles.
pub struct Kit {
    ground: Vec<Tile>,
    fittings: Vec<Tile>,
}

impl Kit {
    /// What `ideas` are made of, and perhaps more.
    pub fn for_ideas(ideas: &[Idea], dice: &mut Dice) -> Self {
        let mut kinds = Vec::new();
        for &idea in ideas {
            let fuel = if dice.one_in(3) { Carton } else { Oil };
            match idea {
                Idea::HoldThePad => kinds.push(Pad),
                Idea::TakeTheBurn => {}
                Idea::Outrun => kinds.push(Oil),
                Idea::StrikeAMatch => kinds.extend([Tinder, Carton]),
                Idea::HoldTheValve => kinds.push(Valve),
                Idea::LetItBurn | Idea::Firebreak => kinds.extend([Valve, fuel]),
                Idea::LightAndDouse => kinds.extend([Valve, Tinder]),
            }
        }
        kinds.extend([Pad, Valve, Tinder, Tinder, Oil, Carton].iter().filter(|_| dice.one_in(3)));
        Self::of(|tile| kinds.contains(&tile))
    }

    pub fn of(has: impl Fn(Tile) -> bool) -> Self {
        let mut ground = vec![Clean, Clean, Clean, Clean, Rack, Rack, Scorched, Scorched];
        ground.extend([Oil, Carton].into_iter().filter(|&tile| has(tile)));
        let mut fittings = vec![Beacon];
        fittings.extend([Pad, Valve, Tinder].into_iter().filter(|&tile| has(tile)));
        Self { ground, fittings }
    }

    pub fn first_layout(&self, size: Size, dice: &mut Dice) -> Layout {
        let mut layout = Layout::from_fn(size, |_| {
            if dice.one_in(2) { Clean } else { self.ground[dice.below(self.ground.len())] }
        });
        let mut free = layout.bays(|_| true);
        for &tile in self.fittings.iter().chain(&[Start, Exit]) {
            layout[free.swap_remove(dice.below(free.len()))] = tile;
        }
        layout
    }
}

/// `None` if `map` is too large for a riddle, or its start or exit is not a bay of its own.
pub fn layout_of(map: &Map) -> Option<Layout> {
    let (size, start, exit) = (map.size(), map.start(), map.exit());
    let fits = size.rows <= LARGEST.rows && size.cols <= LARGEST.cols;
    let has_ends = start != exit && !map.is_scorched(start) && !map.is_scorched(exit);
    (fits && has_ends).then(|| {
        Layout::from_fn(size, |at| match at {
            at if at == start => Start,
            at if at == exit => Exit,
            at => map.tile(at).unwrap_or(Rack),
        })
    })
}

/// Whether `layout` holds what `idea` cannot do without.
pub fn can_need(layout: &Layout, idea: Idea) -> bool {
    let has = |wanted| layout.count(|tile| tile == wanted) > 0;
    match idea {
        Idea::HoldThePad => has(Pad),
        Idea::TakeTheBurn => true,
        Idea::Outrun => has(Oil),
        Idea::StrikeAMatch => has(Tinder) && has(Carton),
        Idea::HoldTheValve => has(Valve),
        Idea::LetItBurn | Idea::Firebreak => has(Valve) && (has(Oil) || has(Carton)),
        Idea::LightAndDouse => has(Valve) && has(Tinder),
    }
}

/// `layout` with a random change, or with two, since one alone often cannot keep the ideas.
pub fn edited(layout: &Layout, kit: &Kit, dice: &mut Dice) -> Option<Layout> {
    let mut next = layout.clone();
    change(&mut next, kit, dice)?;
    if dice.one_in(3) {
        change(&mut next, kit, dice)?;
    }
    let has_ends = [Start, Exit].iter().all(|&end| next.count(|tile| tile == end) == 1);
    (has_ends && next != *layout).then_some(next)
}

fn change(layout: &mut Layout, kit: &Kit, dice: &mut Dice) -> Option<()> {
    let at = anywhere(layout.size, dice);
    match dice.below(32) {
        0..10 => layout[at] = dice.pick(&kit.ground)?,
        10..13 => layout[at] = layout[dice.pick(&layout.beside(at))?],
        13..15 => layout[at] = dice.pick(&kit.fittings)?,
        15..19 => layout.swap(at, dice.pick(&layout.beside(at))?),
        19..24 => {
            let from = dice.pick(&layout.bays(is_placed))?;
            layout.swap(from, dice.pick(&layout.beside(from))?);
        }
        24..29 => {
            let from = dice.pick(&layout.bays(is_placed))?;
            layout.swap(from, at);
            if dice.one_in(2) {
                layout[from] = Clean;
            }
        }
        29..31 => *layout = without_line(layout, at, dice.one_in(2))?,
        _ => *layout = with_line(layout, at, dice.one_in(2), dice)?,
    }
    Some(())
}

fn anywhere(size: Size, dice: &mut Dice) -> Position {
    Position::new(dice.below(size.rows), dice.below(size.cols))
}

/// Takes out the row or the column of `at`.
fn without_line(layout: &Layout, at: Position, is_row: bool) -> Option<Layout> {
    let Size { rows, cols } = layout.size;
    let size = if is_row { Size::new(rows - 1, cols) } else { Size::new(rows, cols - 1) };
    (size.rows.min(size.cols) >= SMALLEST_SIDE).then(|| {
        Layout::from_fn(size, |Position { row, col }| {
            let (down, right) = (is_row && row >= at.row, !is_row && col >= at.col);
            layout[Position::new(row + usize::from(down), col + usize::from(right))]
        })
    })
}

/// Doubles the row or the column of `at`, less its fittings.
fn with_line(layout: &Layout, at: Position, is_row: bool, dice: &mut Dice) -> Option<Layout> {
    let Size { rows, cols } = layout.size;
    let size = if is_row { Size::new(rows + 1, cols) } else { Size::new(rows, cols + 1) };
    let blank = dice.pick(&[None, None, Some(Clean), Some(Rack)])?;
    (size.rows <= LARGEST.rows && size.cols <= LARGEST.cols).then(|| {
        Layout::from_fn(size, |Position { row, col }| {
            let (up, left) = (is_row && row > at.row, !is_row && col > at.col);
            let tile = layout[Position::new(row - usize::from(up), col - usize::from(left))];
            let is_new = if is_row { row == at.row } else { col == at.col };
            if is_new { blank.unwrap_or(if is_placed(tile) { Clean } else { tile }) } else { tile }
        })
    })
}
