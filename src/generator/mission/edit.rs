//! The small changes that a search tries.

use super::floor::{Floor, is_obstacle, is_placed};
use crate::generator::dice::Dice;
use crate::puzzle::{Position, Tile};

/// `floor` with one random change; `None` if that came to nothing, or spoiled the layout.
pub fn edited(floor: &Floor, spares: &[Tile], dice: &mut Dice) -> Option<Floor> {
    let mut next = floor.clone();
    match dice.below(24) {
        0..5 => nudge(&mut next, is_placed, dice)?,
        5..10 => carry(&mut next, dice)?,
        10..14 => next[dice.pick(&floor.bays(|tile| !is_placed(tile)))?] = dice.pick(spares)?,
        14..16 => next[dice.pick(&floor.bays(Tile::acts_once))?] = Tile::Clean,
        16..18 => next[dice.pick(&floor.bays(is_obstacle))?] = Tile::Clean,
        18 => nudge(&mut next, is_obstacle, dice)?,
        19..21 => grow(&mut next, is_obstacle, Tile::Scorched, dice)?,
        21 => grow(&mut next, is_obstacle, Tile::Rack, dice)?,
        22 => spill(&mut next, dice)?,
        _ => mop(&mut next, dice)?,
    }
    (next != *floor && next.is_well_laid_out()).then_some(next)
}

/// `floor` with a bay of tinder or a slick of oil, at random.
pub fn with_hazard(floor: &Floor, hazard: Tile, spares: &[Tile], dice: &mut Dice) -> Option<Floor> {
    let mut next = floor.clone();
    lay(&mut next, hazard, |tile| tile == Tile::Clean || is_obstacle(tile), dice)?;
    if hazard == Tile::Oil {
        return next.is_well_laid_out().then_some(next);
    }
    // Tinder has few places to go, and one more edit makes many more floors to try.
    edited(&next, spares, dice)
}

/// Puts `tile` in a bay that it can go `over`, and spreads oil from there into a slick.
pub fn lay(floor: &mut Floor, tile: Tile, over: fn(Tile) -> bool, dice: &mut Dice) -> Option<()> {
    let mut bays = floor.bays(over);
    bays.retain(|&at| tile != Tile::Exit || floor.is_on_edge(at));
    floor[dice.pick(&bays)?] = tile;
    if tile == Tile::Oil {
        for _ in 0..dice.between(2, 4) {
            spill(floor, dice)?;
        }
    }
    Some(())
}

/// Swaps a tile with the one beside it.
fn nudge(floor: &mut Floor, moves: fn(Tile) -> bool, dice: &mut Dice) -> Option<()> {
    let from = dice.pick(&floor.bays(moves))?;
    swap(floor, from, dice.pick(&floor.beside(from))?);
    Some(())
}

/// Swaps a fitting, the start or the exit with any other bay.
fn carry(floor: &mut Floor, dice: &mut Dice) -> Option<()> {
    let from = dice.pick(&floor.bays(is_placed))?;
    swap(floor, from, dice.pick(&floor.bays(|_| true))?);
    Some(())
}

pub fn swap(floor: &mut Floor, one: Position, other: Position) {
    let tile = floor[one];
    floor[one] = floor[other];
    floor[other] = tile;
}

/// Makes the slick a bay larger.
fn spill(floor: &mut Floor, dice: &mut Dice) -> Option<()> {
    grow(floor, |tile| tile == Tile::Oil, Tile::Oil, dice)
}

/// Puts `tile` beside one that it grows `from`, so that walls grow and specks do not appear.
fn grow(floor: &mut Floor, from: fn(Tile) -> bool, tile: Tile, dice: &mut Dice) -> Option<()> {
    let mut bays: Vec<_> = floor.bays(from).into_iter().flat_map(|at| floor.beside(at)).collect();
    bays.retain(|&at| floor[at] != tile && (floor[at] == Tile::Clean || is_obstacle(floor[at])));
    floor[dice.pick(&bays)?] = tile;
    Some(())
}

/// Makes the slick a bay smaller.
fn mop(floor: &mut Floor, dice: &mut Dice) -> Option<()> {
    let at = dice.pick(&floor.bays(|tile| tile == Tile::Oil))?;
    floor[at] = dice.pick(&[Tile::Clean, Tile::Scorched, Tile::Rack])?;
    Some(())
}
