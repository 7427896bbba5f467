//! The layout that a search begins with, and the small changes that it tries.

use super::requirements::LARGEST;
use crate::generator::dice::Dice;
use crate::generator::layout::{Layout, is_placed};
use crate::puzzle::Tile::{
    Beacon, Carton, Clean, Exit, Oil, Pad, Rack, Scorched, Start, Tinder, Valve,
};
use crate::puzzle::{Idea, Position, Size, Tile};

const SMALLEST_SIDE: usize = 3;
const GROUND: [Tile; 10] =
    [Clean, Clean, Clean, Clean, Rack, Rack, Scorched, Scorched, Oil, Carton];
const FITTINGS: [Tile; 5] = [Beacon, Beacon, Pad, Valve, Tinder];

/// The tiles that an idea is made of.
pub fn kit(idea: Idea) -> &'static [Tile] {
    match idea {
        Idea::HoldThePad => &[Pad],
        Idea::TakeTheBurn => &[],
        Idea::Outrun => &[Oil],
        Idea::StrikeAMatch => &[Tinder, Carton],
        Idea::HoldTheValve | Idea::LetItBurn | Idea::Firebreak => &[Valve],
        Idea::LightAndDouse => &[Valve, Tinder],
    }
}

pub fn first_layout(size: Size, ideas: &[Idea], dice: &mut Dice) -> Layout {
    let mut layout = Layout::clean(size);
    for at in size.positions() {
        layout[at] = if dice.one_in(2) { Clean } else { GROUND[dice.below(GROUND.len())] };
    }
    let mut placed = Vec::from_iter(ideas.iter().flat_map(|&idea| kit(idea)).copied());
    placed.sort_unstable();
    placed.dedup();
    let mut free = layout.bays(|_| true);
    for tile in placed.into_iter().chain([Beacon, Start, Exit]) {
        layout[free.swap_remove(dice.below(free.len()))] = tile;
    }
    layout
}

/// `layout` with a random change, or with two, since one alone often cannot keep the ideas.
pub fn edited(layout: &Layout, dice: &mut Dice) -> Option<Layout> {
    let mut next = layout.clone();
    change(&mut next, dice)?;
    if dice.one_in(3) {
        change(&mut next, dice)?;
    }
    let has_ends = [Start, Exit].iter().all(|&end| next.count(|tile| tile == end) == 1);
    (has_ends && next != *layout).then_some(next)
}

fn change(layout: &mut Layout, dice: &mut Dice) -> Option<()> {
    let at = anywhere(layout.size, dice);
    match dice.below(32) {
        0..10 => layout[at] = dice.pick(&GROUND)?,
        10..13 => layout[at] = layout[dice.pick(&layout.beside(at))?],
        13..15 => layout[at] = dice.pick(&FITTINGS)?,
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
