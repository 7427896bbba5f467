//! A route that is drawn but not flown. It shows where the drone would go, and not what would
//! happen to it.

use safewalk::{Direction, Health, Map, Position, State, Tile};

use super::{Trail, autopilot};

#[derive(Debug, Clone)]
pub struct Sketch {
    /// Over a floor with a rack for each bay that is solid for good, and nothing else.
    line: Trail,
    moves: Vec<Direction>,
    /// The real drone before and after each move, spared any fatal burn. It knows what has burnt.
    flown: Vec<State>,
}

impl Sketch {
    /// `None` on a floor too large for a mission, or with nowhere to go.
    pub fn from(drone: &State) -> Option<Self> {
        let map = drone.map();
        let is_solid = |at| map.tile(at).is_some_and(|tile| tile.is_solid() && !tile.catches());
        let is_open = |&at: &Position| at != drone.at() && !is_solid(at);
        let exit = [map.exit()].into_iter().chain(map.size().positions()).find(is_open)?;
        let bare = Map::mission(map.size(), |at| match at {
            _ if at == drone.at() => Tile::Start,
            _ if at == exit => Tile::Exit,
            _ if is_solid(at) => Tile::Rack,
            _ => Tile::Clean,
        });
        let line = Trail::starting(&bare.ok()?, Health::needed_for(0));
        Some(Self { line, moves: Vec::new(), flown: vec![drone.clone()] })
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

    /// Moves into something solid or off the floor are passed over.
    pub fn extend(&mut self, moves: impl IntoIterator<Item = Direction>) {
        for direction in moves {
            let real = self.flown[self.moves.len()].step_spared(direction);
            if let Some((real, step)) = real.zip(self.line.now().step(direction)) {
                self.flown.push(real.state);
                self.line.push(step);
                self.moves.push(direction);
            }
        }
    }

    pub fn extend_to(&mut self, to: Position) {
        let exit = self.line.now().map().exit();
        let step = |state: &State, way| {
            state.step_spared(way).filter(|step| to == exit || step.state.at() != exit)
        };
        let route = autopilot::shortest(&self.flown[self.moves.len()], to, step);
        self.extend(route.unwrap_or_default().moves().to_vec());
    }

    pub fn take_back(&mut self) {
        self.moves.pop();
        self.line.cut(self.moves.len());
        self.flown.truncate(self.moves.len() + 1);
    }
}

#[cfg(test)]
mod tests {
    use safewalk::Direction::{Down, Left, Right};

    use super::*;
    use crate::game::testing::flight;

    #[test]
    fn it_crosses_a_carton_once_that_has_burnt() {
        let mut sketch =
            Sketch::from(flight("rules: mission\nhealth: 1\nS.CC#\n.RRRE").now()).unwrap();
        sketch.extend([Right, Right]);
        assert_eq!(sketch.moves(), [Right], "it is about to catch, and still solid");
        sketch.extend([Left]);
        sketch.extend_to(Position::new(1, 4));
        assert_eq!(sketch.tip(), Position::new(1, 4));
        (0..6).for_each(|_| sketch.take_back());
        sketch.extend([Right]);
        assert_eq!(sketch.moves(), [Right]);
    }

    #[test]
    fn it_crosses_every_tile_that_is_not_solid_and_nothing_happens() {
        for &tile in Tile::ALL.iter().filter(|tile| !matches!(tile, Tile::Start | Tile::Exit)) {
            let level = format!("rules: mission\nhealth: 1\nS{}.E\n.R##", tile.symbol());
            let mut sketch = Sketch::from(flight(&level).now()).unwrap();
            sketch.extend([Right, Down, Right, Down]);
            let expected = if tile.is_solid() { &[Down][..] } else { &[Right, Right, Down] };
            assert_eq!(sketch.moves(), expected, "{tile}");
            sketch.extend_to(Position::new(1, 3));
            assert_eq!(sketch.tip() == Position::new(1, 3), !tile.is_solid());
            sketch.take_back();
            assert_eq!(sketch.moves(), if tile.is_solid() { &[] } else { expected });
            assert!(sketch.line().steps().iter().all(|step| step.events.is_empty()));
        }
    }
}
