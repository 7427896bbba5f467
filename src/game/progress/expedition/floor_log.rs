//! One floor of an expedition, and what was done on it. Its shape is a stored format.

use std::iter;
use std::sync::Arc;

use safewalk::{Difficulty, Health, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::game::as_text;
use crate::game::flight::{Act, Flight, Log};

/// It has exactly the health needed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    #[serde(with = "as_text::playable")]
    pub level: Puzzle,
    #[serde(with = "as_text")]
    pub grade: Difficulty,
    /// Its row and column.
    parcel: Option<(usize, usize)>,
}

impl Floor {
    pub fn new(level: Puzzle, grade: Difficulty, parcel: Option<Position>) -> Self {
        Self { level, grade, parcel: parcel.map(|at| (at.row, at.col)) }
    }

    pub fn parcel(&self) -> Option<Position> {
        self.parcel.map(|(row, col)| Position::new(row, col))
    }

    pub fn health(&self) -> Health {
        self.level.health.unwrap_or(Health::needed_for(0))
    }

    /// Such as `hard mission`.
    pub fn kind(&self) -> String {
        format!("{} {}", self.grade, self.level.map.rules())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FloorAct {
    Hint,
    FreshStart,
    #[serde(untagged)]
    Act(Act),
}

impl FloorAct {
    /// One for each spare that it takes.
    pub(super) fn spends(&self) -> impl Iterator<Item = Spend> {
        match self {
            Self::Hint => iter::repeat_n(Spend::Hint, 1),
            Self::FreshStart => iter::repeat_n(Spend::Restart, 1),
            Self::Act(Act::Spared(route)) => iter::repeat_n(Spend::Burn, route.moves().len()),
            Self::Act(_) => iter::repeat_n(Spend::Burn, 0),
        }
    }
}

/// What a spare went on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Spend {
    Burn,
    Hint,
    Restart,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct FloorLog {
    floor: Floor,
    acts: Vec<FloorAct>,
    /// The flight that the acts make. It is shared, since a run is copied at each save.
    #[serde(skip_serializing)]
    flight: Arc<Flight>,
}

#[derive(Deserialize)]
struct Stored {
    floor: Floor,
    acts: Vec<FloorAct>,
}

impl From<Stored> for FloorLog {
    fn from(Stored { floor, acts }: Stored) -> Self {
        let mut log = Self::new(floor);
        for act in acts {
            log.add(act);
        }
        log
    }
}

impl PartialEq for FloorLog {
    fn eq(&self, other: &Self) -> bool {
        self.floor == other.floor && self.acts == other.acts
    }
}

impl FloorLog {
    pub(super) fn new(floor: Floor) -> Self {
        let flight = Arc::new(Flight::resume(Log::new(floor.level.clone()), floor.health()));
        Self { floor, acts: Vec::new(), flight }
    }

    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    pub fn flight(&self) -> &Flight {
        &self.flight
    }

    pub fn is_cleared(&self) -> bool {
        self.flight.now().is_won()
    }

    pub fn spent(&self) -> impl Iterator<Item = Spend> {
        self.acts.iter().flat_map(FloorAct::spends)
    }

    pub fn has_parcel(&self) -> bool {
        self.floor
            .parcel()
            .is_some_and(|parcel| self.flight.trail().positions().any(|at| at == parcel))
    }

    /// A parcel earns its spare at the exit, so that it cannot pay for its own collection.
    pub fn has_delivered(&self) -> bool {
        self.is_cleared() && self.has_parcel()
    }

    /// False if it has no place on an expedition, or the flight refuses it.
    pub(super) fn add(&mut self, entry: FloorAct) -> bool {
        let flight = Arc::make_mut(&mut self.flight);
        let is_done = match &entry {
            FloorAct::Act(Act::Rewind(_) | Act::CallImpossible) => false,
            FloorAct::Act(act) => flight.act(act.clone()),
            FloorAct::FreshStart => flight.act(Act::Rewind(0)),
            FloorAct::Hint => {
                flight.count_help();
                true
            }
        };
        match (self.acts.last_mut(), entry) {
            _ if !is_done => {}
            (Some(FloorAct::Act(Act::Fly(so_far))), FloorAct::Act(Act::Fly(more))) => {
                *so_far = so_far.moves().iter().chain(more.moves()).copied().collect();
            }
            (_, entry) => self.acts.push(entry),
        }
        is_done
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.acts.is_empty()
    }

    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let Some((last, before)) = earlier.acts.split_last() else {
            return self.floor == earlier.floor;
        };
        let goes_on = |rest: &[FloorAct]| match (rest.first(), last) {
            (Some(FloorAct::Act(Act::Fly(now))), FloorAct::Act(Act::Fly(then))) => {
                now.moves().starts_with(then.moves())
            }
            (act, last) => act == Some(last),
        };
        self.floor == earlier.floor && self.acts.strip_prefix(before).is_some_and(goes_on)
    }
}
