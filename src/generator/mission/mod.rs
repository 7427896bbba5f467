//! Missions: a random floor, edited a bay at a time until it has the twists of its grade.

use super::dice::Dice;
use super::{Difficulty, GenerateError, PuzzleId};
use crate::puzzle::{Health, Map, Puzzle, Text, Tile};
use crate::solver::Solver;

pub fn generate(id: PuzzleId) -> Result<Puzzle, GenerateError> {
    let PuzzleId { difficulty, size, .. } = id;
    if !id.has_own_size() {
        return Err(GenerateError::MissionSize { difficulty });
    }
    let mut dice = Dice::new(id.seed);
    let found = (0..1000).find_map(|_| climb(difficulty, &mut dice));
    let (map, needed) = found.ok_or(GenerateError::NoRoom { difficulty, size })?;
    let mut puzzle = Puzzle::new(map, Health::new(needed.get() - u32::from(id.unwinnable)));
    puzzle.title = Text::new("Salvage run");
    puzzle.winnable = id.unwinnable.then_some(false);
    Ok(puzzle)
}

fn climb(difficulty: Difficulty, dice: &mut Dice) -> Option<(Map, Health)> {
    use Tile::{Beacon, Clean, Exit, Pad, Rack, Scorched, Start, Tinder, Valve};
    let (size, wanted, solver) = (difficulty.mission_size(), difficulty as u32 + 1, Solver::new());
    let mut tiles = vec![Clean; size.bays()];
    let kit = [Start, Exit, Beacon, Pad, Beacon, Valve, Beacon, Tinder, Pad, Rack];
    for (bay, tile) in tiles.iter_mut().enumerate() {
        let placed = kit[..4 + wanted as usize].get(bay).copied();
        *tile = placed.unwrap_or(if dice.below(5) < 2 { Scorched } else { Clean });
    }
    for bay in 1..tiles.len() {
        tiles.swap(bay, dice.below(bay + 1));
    }
    let mut best = 0;
    for _ in 0..3000 {
        let mut edited = tiles.clone();
        let bay = dice.below(tiles.len());
        match edited[bay] {
            Clean => edited[bay] = Scorched,
            Scorched => edited[bay] = Clean,
            _ => edited.swap(bay, dice.below(tiles.len())),
        }
        let map = Map::mission(size, |at| edited[size.index_of(at)]).ok()?;
        let needed = solver.needed(&map).ok()?;
        let Some(needed) = needed.filter(|needed| (2..=4).contains(&needed.get())) else {
            continue;
        };
        let twists = solver.twists(&map, Some(needed)).ok()?.unwrap_or(0);
        if twists == wanted && solver.idle(&map, Some(needed)).ok()?.is_empty() {
            return Some((map, needed));
        }
        if (best..=wanted).contains(&twists) {
            best = twists;
            tiles = edited;
        }
    }
    None
}
