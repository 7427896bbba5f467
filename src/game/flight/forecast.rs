//! What is about to happen on the board, so that it can be shown first.

use std::collections::BTreeMap;

use safewalk::{Direction, Position, State, Step, Tile};

use crate::game::fittings::{Landing, caught};

#[derive(Debug, Default)]
pub struct Forecast {
    /// Each bay that a fire will reach, and on which move from now, unless the drone interferes.
    pub catches_on: BTreeMap<Position, u32>,
    /// The bays that a valve would put out.
    pub put_out: Vec<Position>,
}

impl Forecast {
    /// For whichever move comes next: `put_out` is for any valve beside the drone.
    pub fn of_next_move(drone: &State) -> Self {
        let steps = Direction::ALL.into_iter().filter_map(|way| drone.step(way));
        let put_out = steps.flat_map(|step| doused(&step).to_vec()).collect();
        Self { put_out, ..Self::of_flight(drone, &[]) }
    }

    /// For the flight that makes `steps` from `drone`, and the fire that it leaves spreading.
    pub fn of_flight(drone: &State, steps: &[Step]) -> Self {
        let mut forecast = Self::default();
        for (number, step) in (1..).zip(steps) {
            forecast.catches_on.extend(caught(step).map(|at| (at, number)));
            forecast.put_out.extend(doused(step));
        }
        let end = steps.last().map_or(drone, |step| &step.state);
        if end.is_won() || end.is_lost() {
            return forecast;
        }
        let (map, mut number) = (end.map(), steps.len() as u32);
        let mut front = Vec::from_iter(end.catching());
        while !front.is_empty() {
            number += 1;
            forecast.catches_on.extend(front.iter().map(|&at| (at, number)));
            let beside = front.iter().flat_map(|&at| map.size().neighbours(at)).map(|(_, at)| at);
            let fuel = beside.filter(|&at| map.tile(at).is_some_and(Tile::catches));
            front = fuel.filter(|at| !forecast.catches_on.contains_key(at)).collect();
            front.sort();
            front.dedup();
        }
        forecast
    }
}

fn doused(step: &Step) -> &[Position] {
    if let Landing::Doused(bays) = Landing::of(step) { bays } else { &[] }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use safewalk::{Event, Health, Map, Route, Size};

    use super::*;
    use crate::game::flight::autopilot;

    /// Drones a few random moves into missions that are thick with all that catches.
    fn drones() -> impl Iterator<Item = State> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(21);
        (0..4000).filter_map(move |_| {
            let tile =
                |_| Tile::from_symbol((*b"......##~~~~CCTTVVRP".choose(&mut rng).unwrap()).into());
            let mut tiles = Vec::from_iter((0..20).filter_map(tile));
            (tiles[0], tiles[18], tiles[19]) = (Tile::Clean, Tile::Beacon, Tile::Clean);
            let map = Map::mission(Size::new(4, 5), |at| tiles[5 * at.row + at.col]).ok()?;
            let mut drone = State::start(&map, Health::needed_for(99)).state;
            for _ in 0..rng.random_range(0..8) {
                drone =
                    drone.step(*Direction::ALL.choose(&mut rng)?).map_or(drone, |step| step.state);
            }
            Some(drone).filter(|drone| !drone.is_won())
        })
    }

    /// Flies on from `steps` with no fitting entered, until the fire is still. `None` if it cannot.
    fn wait_out(drone: &State, mut steps: Vec<Step>) -> Option<Vec<Step>> {
        loop {
            let now = steps.last().map_or(drone, |step| &step.state);
            if now.is_won() || now.catching().next().is_none() {
                return Some(steps);
            }
            let is_plain = |step: &Step| {
                let entered = now.map().tile(step.state.at());
                !entered.is_some_and(Tile::acts_once) && !step.state.is_won()
            };
            let step = Direction::ALL.into_iter().filter_map(|way| now.step(way)).find(is_plain)?;
            steps.push(step);
        }
    }

    fn what_happened(steps: &[Step]) -> (BTreeMap<Position, u32>, Vec<Position>) {
        let (mut caught, mut put_out) = (BTreeMap::new(), Vec::new());
        for (number, step) in (1..).zip(steps) {
            for event in &step.events {
                if let Event::Caught(at) = event {
                    caught.insert(*at, number);
                } else if let Event::Doused(bays) = event {
                    put_out.extend(bays);
                }
            }
        }
        (caught, put_out)
    }

    #[test]
    fn before_a_move_it_is_what_step_then_does() {
        let (mut on_tinder, mut caught_and_doused) = (0, 0);
        for drone in drones() {
            let forecast = Forecast::of_next_move(&drone);
            if let Some(steps) = wait_out(&drone, Vec::new()) {
                assert_eq!(forecast.catches_on, what_happened(&steps).0, "{drone:?}");
            }
            let steps =
                Vec::from_iter(Direction::ALL.into_iter().filter_map(|way| drone.step(way)));
            assert_eq!(forecast.put_out, what_happened(&steps).1, "{drone:?}");
            on_tinder += usize::from(
                forecast.catches_on.len() > 1 && drone.map().tile(drone.at()) == Some(Tile::Tinder),
            );
            caught_and_doused +=
                forecast.put_out.iter().filter(|&&at| !drone.map().is_scorched(at)).count();
        }
        assert!(on_tinder > 50 && caught_and_doused > 50, "{on_tinder} {caught_and_doused}");
    }

    #[test]
    fn for_a_flight_to_any_bay_it_is_what_step_then_does() {
        let mut compared = 0;
        for drone in drones().take(1500) {
            for moves in
                drone.map().size().positions().filter_map(|to| autopilot::way_to(&drone, to))
            {
                let flown = Vec::from_iter(Route::from_iter(moves).steps(&drone));
                let Forecast { catches_on, put_out } = Forecast::of_flight(&drone, &flown);
                if let Some(steps) = wait_out(&drone, flown) {
                    assert_eq!((catches_on, put_out), what_happened(&steps), "{drone:?}");
                    compared += 1;
                }
            }
        }
        assert!(compared > 3000);
    }
}
