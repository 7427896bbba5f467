//! The layout that a search begins with: rooms, walled with fire and racks.

use std::ops::Range;

use super::edit;
use super::requirements::Requirements;
use crate::generator::dice::Dice;
use crate::generator::layout::Layout;
use crate::puzzle::{Position, Tile};

/// Its rows, then its columns.
type Room = [Range<usize>; 2];

/// `None` if the kit did not fit.
pub fn draw(wanted: &Requirements, kit: &[Tile], dice: &mut Dice) -> Option<Layout> {
    let mut layout = Layout::clean(wanted.size);
    let mut rooms = vec![[0..wanted.size.rows, 0..wanted.size.cols]];
    for _ in 1..wanted.rooms {
        rooms.sort_by_key(|[rows, cols]| rows.len() * cols.len());
        let largest = rooms.pop()?;
        rooms.extend(divide(&mut layout, largest, dice));
    }
    for &tile in [Tile::Start, Tile::Exit].iter().chain(kit) {
        let over = match tile {
            // They begin as doors in the walls.
            Tile::Tinder | Tile::Oil => |held| held == Tile::Scorched,
            _ => |held| held == Tile::Clean,
        };
        edit::lay(&mut layout, tile, over, dice)?;
    }
    layout.is_well_laid_out().then_some(layout)
}

/// Builds a wall across the longer side of `room`: fire, with a run of racks in half of them.
fn divide(layout: &mut Layout, room: Room, dice: &mut Dice) -> [Room; 2] {
    let cut = usize::from(room[1].len() >= room[0].len());
    let (across, along) = (room[cut].clone(), room[1 - cut].clone());
    let wall = dice.between(across.start as i32 + 1, across.end as i32 - 2) as usize;
    let racks = if dice.one_in(2) { dice.between(1, along.len() as i32 - 1) as usize } else { 0 };
    let first_rack = along.start + dice.below(along.len() - racks + 1);
    for place in along {
        let at = if cut == 0 { Position::new(wall, place) } else { Position::new(place, wall) };
        let is_rack = (first_rack..first_rack + racks).contains(&place);
        layout[at] = if is_rack { Tile::Rack } else { Tile::Scorched };
    }
    [across.start..wall, wall + 1..across.end].map(|part| {
        let mut half = room.clone();
        half[cut] = part;
        half
    })
}
