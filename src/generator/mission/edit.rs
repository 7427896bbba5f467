//! The small changes that a search tries.

use crate::generator::dice::Dice;
use crate::generator::layout::{Layout, is_obstacle, is_placed};
use crate::puzzle::Tile;

/// `layout` with one random change; `None` if that came to nothing, or spoiled the layout.
pub fn edited(layout: &Layout, spares: &[Tile], dice: &mut Dice) -> Option<Layout> {
    let mut next = layout.clone();
    match dice.below(24) {
        0..5 => nudge(&mut next, is_placed, dice)?,
        5..10 => relocate(&mut next, dice)?,
        10..14 => next[dice.pick(&layout.bays(|tile| !is_placed(tile)))?] = dice.pick(spares)?,
        14..16 => next[dice.pick(&layout.bays(Tile::acts_once))?] = Tile::Clean,
        16..18 => next[dice.pick(&layout.bays(is_obstacle))?] = Tile::Clean,
        18 => nudge(&mut next, is_obstacle, dice)?,
        19..21 => grow(&mut next, is_obstacle, Tile::Scorched, dice)?,
        21 => grow(&mut next, is_obstacle, Tile::Rack, dice)?,
        22 => grow_slick(&mut next, dice)?,
        _ => shrink_slick(&mut next, dice)?,
    }
    (next != *layout && next.is_well_laid_out()).then_some(next)
}

/// `layout` with a bay of tinder or a slick of oil, at random.
pub fn with_hazard(
    layout: &Layout,
    hazard: Tile,
    spares: &[Tile],
    dice: &mut Dice,
) -> Option<Layout> {
    let mut next = layout.clone();
    lay(&mut next, hazard, |tile| tile == Tile::Clean || is_obstacle(tile), dice)?;
    if hazard == Tile::Oil {
        return next.is_well_laid_out().then_some(next);
    }
    // Tinder has few places to go, and one more edit makes many more layouts to try.
    edited(&next, spares, dice)
}

/// Puts `tile` in a bay that it can go `over`, and spreads oil from there into a slick.
pub fn lay(layout: &mut Layout, tile: Tile, over: fn(Tile) -> bool, dice: &mut Dice) -> Option<()> {
    let mut bays = layout.bays(over);
    bays.retain(|&at| tile != Tile::Exit || layout.is_on_edge(at));
    layout[dice.pick(&bays)?] = tile;
    if tile == Tile::Oil {
        for _ in 0..dice.between(2, 4) {
            grow_slick(layout, dice)?;
        }
    }
    Some(())
}

/// Swaps a tile with the one beside it.
fn nudge(layout: &mut Layout, moves: fn(Tile) -> bool, dice: &mut Dice) -> Option<()> {
    let from = dice.pick(&layout.bays(moves))?;
    layout.swap(from, dice.pick(&layout.beside(from))?);
    Some(())
}

/// Swaps a fitting, the start or the exit with any other bay.
fn relocate(layout: &mut Layout, dice: &mut Dice) -> Option<()> {
    let from = dice.pick(&layout.bays(is_placed))?;
    layout.swap(from, dice.pick(&layout.bays(|_| true))?);
    Some(())
}

/// Makes the slick a bay larger.
fn grow_slick(layout: &mut Layout, dice: &mut Dice) -> Option<()> {
    grow(layout, |tile| tile == Tile::Oil, Tile::Oil, dice)
}

/// Puts `tile` beside one that it grows `from`, so that walls grow and specks do not appear.
fn grow(layout: &mut Layout, from: fn(Tile) -> bool, tile: Tile, dice: &mut Dice) -> Option<()> {
    let mut bays: Vec<_> = layout.bays(from).into_iter().flat_map(|at| layout.beside(at)).collect();
    bays.retain(|&at| layout[at] != tile && (layout[at] == Tile::Clean || is_obstacle(layout[at])));
    layout[dice.pick(&bays)?] = tile;
    Some(())
}

/// Makes the slick a bay smaller.
fn shrink_slick(layout: &mut Layout, dice: &mut Dice) -> Option<()> {
    let at = dice.pick(&layout.bays(|tile| tile == Tile::Oil))?;
    layout[at] = dice.pick(&[Tile::Clean, Tile::Scorched, Tile::Rack])?;
    Some(())
}
