//! A crossing in progress: a level and the steps taken in it. All else derives from those two.

use safewalk::{Cost, Direction, Grid, Health, Level, Position, Route, Survey};
use serde::{Deserialize, Serialize};

use super::text_serde;
use super::verdict::health_in_play;

/// One thing the player did, and so one undo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Fly(#[serde(with = "text_serde")] Route),
    /// Back to when this many moves had been made. A restart is a rewind to 0.
    Rewind(usize),
    GiveUp,
    CallImpossible,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Crossed,
    Lost,
    GaveUp,
    CalledImpossible,
}

/// All there is to save of a crossing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Log {
    #[serde(with = "text_serde::level")]
    pub level: Level,
    steps: Vec<Step>,
    /// How many of the steps stand; the rest can be redone.
    done: usize,
    /// How often the solver has helped. Undo does not lower it.
    pub help: u32,
    /// An ending has given the verdict away, so a later call of impossible is no feat.
    pub verdict_told: bool,
}

impl Log {
    pub fn is_untouched(&self) -> bool {
        self.steps.is_empty() && self.help == 0
    }
}

/// The drone at one point of its flight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Waypoint {
    pub at: Position,
    /// The burn so far, this bay's included.
    pub burn: u32,
}

pub struct Crossing {
    log: Log,
    health: Health,
    survey: Survey,
    /// The start, then a waypoint for each move.
    trail: Vec<Waypoint>,
    ending: Option<Ending>,
}

impl Crossing {
    pub fn new(level: Level) -> Self {
        Self::resume(Log { level, steps: Vec::new(), done: 0, help: 0, verdict_told: false })
    }

    pub fn resume(mut log: Log) -> Self {
        log.done = log.done.min(log.steps.len());
        let (health, survey) = (health_in_play(&log.level), Survey::new(&log.level.grid));
        let mut crossing = Self { log, health, survey, trail: Vec::new(), ending: None };
        crossing.replay();
        crossing
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn level(&self) -> &Level {
        &self.log.level
    }

    pub fn grid(&self) -> &Grid {
        &self.log.level.grid
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    pub fn trail(&self) -> &[Waypoint] {
        &self.trail
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn drone(&self) -> Waypoint {
        self.trail[self.trail.len() - 1]
    }

    pub fn full_health(&self) -> Health {
        self.health
    }

    pub fn health_left(&self) -> u32 {
        self.health.get() - self.drone().burn
    }

    pub fn cost(&self) -> Cost {
        Cost { burn: self.drone().burn, moves: self.trail.len() as u32 - 1 }
    }

    /// The cost of the optimal route.
    pub fn par(&self) -> Cost {
        let moves = self.survey.cost_from(Position::START).unwrap_or_default().moves;
        Cost { burn: self.outlook(self.trail[0]), moves }
    }

    pub fn is_winnable(&self) -> bool {
        self.health.survives(self.par().burn)
    }

    /// The least that a crossing through `waypoint` can burn in all.
    pub fn outlook(&self, waypoint: Waypoint) -> u32 {
        waypoint.burn + self.survey.cost_from(waypoint.at).unwrap_or_default().burn
    }

    /// Whether it ended well: across, or rightly called impossible.
    pub fn is_solved(&self) -> bool {
        match self.ending {
            Some(Ending::Crossed) => true,
            Some(Ending::CalledImpossible) => !self.is_winnable(),
            _ => false,
        }
    }

    /// Flies `moves` as one step. False, at no cost, if the first cannot be made.
    pub fn fly(&mut self, moves: impl IntoIterator<Item = Direction>) -> bool {
        let route: Route = moves.into_iter().collect();
        let first =
            route.moves().first().and_then(|&way| self.grid().size().step(self.drone().at, way));
        first.is_some() && self.ending.is_none() && self.take(Step::Fly(route))
    }

    /// Goes back to when `moves` moves had been made. False if that is now.
    pub fn rewind(&mut self, moves: usize) -> bool {
        let was_ended_by_choice =
            matches!(self.ending, Some(Ending::GaveUp | Ending::CalledImpossible));
        (moves + 1 < self.trail.len() || was_ended_by_choice) && self.take(Step::Rewind(moves))
    }

    pub fn give_up(&mut self) -> bool {
        self.ending.is_none() && self.take(Step::GiveUp)
    }

    pub fn call_impossible(&mut self) -> bool {
        self.ending.is_none() && self.take(Step::CallImpossible)
    }

    pub fn undo(&mut self) -> bool {
        self.log.done > 0 && self.seek(self.log.done - 1)
    }

    pub fn redo(&mut self) -> bool {
        self.log.done < self.log.steps.len() && self.seek(self.log.done + 1)
    }

    pub fn count_help(&mut self) {
        self.log.help = self.log.help.saturating_add(1);
    }

    pub fn tell_verdict(&mut self) {
        self.log.verdict_told = true;
    }

    fn take(&mut self, step: Step) -> bool {
        self.log.steps.truncate(self.log.done);
        self.log.steps.push(step);
        self.seek(self.log.steps.len())
    }

    fn seek(&mut self, done: usize) -> bool {
        self.log.done = done;
        self.replay();
        true
    }

    /// Works out the trail and the ending from the steps. It skips any move that the rules do not
    /// allow, so not even an edited save can put the drone off the grid.
    fn replay(&mut self) {
        let grid = &self.log.level.grid;
        let ending_at = |Waypoint { at, burn }| match self.health.survives(burn) {
            false => Some(Ending::Lost),
            true => (at == grid.exit()).then_some(Ending::Crossed),
        };
        let mut drone = Waypoint { at: Position::START, burn: grid.burn_at(Position::START) };
        let (mut trail, mut ending) = (vec![drone], ending_at(drone));
        for step in &self.log.steps[..self.log.done] {
            match step {
                Step::Fly(route) => {
                    for at in route.positions(grid, drone.at).skip(1) {
                        if ending.is_none() {
                            drone = Waypoint { at, burn: drone.burn + grid.burn_at(at) };
                            trail.push(drone);
                            ending = ending_at(drone);
                        }
                    }
                }
                Step::Rewind(moves) => {
                    trail.truncate(moves.saturating_add(1));
                    drone = trail[trail.len() - 1];
                    ending = ending_at(drone);
                }
                Step::GiveUp => ending = ending.or(Some(Ending::GaveUp)),
                Step::CallImpossible => ending = ending.or(Some(Ending::CalledImpossible)),
            }
        }
        (self.trail, self.ending) = (trail, ending);
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{crossing, fly};
    use super::*;

    #[test]
    fn a_revisited_bay_burns_again() {
        let mut game = crossing("health: 5\n.#..");
        fly(&mut game, "rlr");
        assert_eq!((game.health_left(), game.cost()), (3, Cost { burn: 2, moves: 3 }));
    }

    #[test]
    fn the_start_and_the_exit_can_each_take_the_last_health() {
        assert_eq!(crossing("health: 1\n#.").ending(), Some(Ending::Lost));
        let mut game = crossing("health: 1\n.#");
        fly(&mut game, "r");
        assert_eq!(game.ending(), Some(Ending::Lost));
        assert_eq!(crossing(".").ending(), Some(Ending::Crossed));
    }

    #[test]
    fn bumping_the_edge_costs_nothing() {
        let mut game = crossing("health: 3\n#.");
        assert!(!game.fly([Direction::Up]));
        assert_eq!((game.health_left(), game.log().is_untouched()), (2, true));
    }

    #[test]
    fn a_loss_and_a_restart_can_be_undone_and_redone() {
        let mut game = crossing("health: 1\n..#\n...");
        fly(&mut game, "rr");
        assert!(!game.fly([Direction::Down]), "a lost drone does not move");
        game.rewind(0);
        assert_eq!((game.ending(), game.cost().moves), (None, 0));
        game.undo();
        assert_eq!(game.ending(), Some(Ending::Lost));
        game.undo();
        assert_eq!((game.ending(), game.drone().at), (None, Position::new(0, 1)));
        assert!(game.redo() && game.redo() && !game.redo());
        assert_eq!(game.cost().moves, 0);
    }

    #[test]
    fn a_new_move_drops_what_could_be_redone() {
        let mut game = crossing("...\n...");
        fly(&mut game, "r");
        game.undo();
        fly(&mut game, "d");
        assert!(!game.redo());
    }

    #[test]
    fn a_log_with_impossible_steps_still_resumes_on_the_grid() {
        let log = r#"{"level":"health: 1\n..#.","steps":[{"fly":"u"},{"rewind":99},{"fly":"9r"}],
            "done":7,"help":0,"verdict_told":false}"#;
        let game = Crossing::resume(serde_json::from_str(log).unwrap());
        assert_eq!((game.drone().at, game.ending()), (Position::new(0, 2), Some(Ending::Lost)));
    }
}
