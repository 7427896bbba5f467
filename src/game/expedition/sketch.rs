//! A route that is drawn but not flown. It knows the racks and nothing else, so it can show where
//! the drone would go and cannot show what would happen to it.

use safewalk::{Direction, Health, Map, Position, State, Tile};

use crate::game::flight::{Trail, autopilot};

#[derive(Debug, Clone)]
pub struct Sketch {
    /// Over a floor with only the racks on it.
    line: Trail,
    moves: Vec<Direction>,
}

impl Sketch {
    /// `None` on a floor too large for a mission, or with nowhere to go.
    pub fn from(drone: &State) -> Option<Self> {
        let map = drone.map();
        let is_open = |at: &Position| *at != drone.at() && map.tile(*at) != Some(Tile::Rack);
        let exit = [map.exit()].into_iter().chain(map.size().positions()).find(is_open)?;
        let bare = Map::mission(map.size(), |at| match map.tile(at) {
            _ if at == drone.at() => Tile::Start,
            _ if at == exit => Tile::Exit,
            Some(Tile::Rack) => Tile::Rack,
            _ => Tile::Clean,
        });
        Some(Self { line: Trail::starting(&bare.ok()?, Health::needed_for(0)), moves: Vec::new() })
    }

    pub fn line(&self) -> &Trail {
        &self.line
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn tip(&self) -> Position {
        self.line.now().at()
    }

    /// Moves into a rack or off the floor are passed over.
    pub fn extend(&mut self, moves: impl IntoIterator<Item = Direction>) {
        for direction in moves {
            if let Some(step) = self.line.now().step(direction) {
                self.line.push(step);
                self.moves.push(direction);
            }
        }
    }

    pub fn extend_to(&mut self, to: Position) {
        if to != self.tip() {
            self.extend(autopilot::way_to(self.line.now(), to).unwrap_or_default());
        }
    }

    pub fn take_back(&mut self) {
        self.moves.pop();
        self.line.cut(self.moves.len());
    }
}
