//! One floor of an expedition, and what was done on it. Its shape is a stored format.

use std::sync::Arc;
use std::{fmt, iter};

use safewalk::{Difficulty, Health, Idea, Puzzle, Step};
use serde::{Deserialize, Serialize};

use crate::game::as_text;
use crate::game::coach::{Rung, Rungs};
use crate::game::flight::{Act, Flight, Log};
use crate::game::levels::LevelKey;
use crate::game::wording::counted;

/// What a floor pays at its exit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub points: usize,
    pub spares: usize,
}

impl Prize {
    pub const PLAIN: Self = Self { points: 10, spares: 0 };
    pub const HARDER: Self = Self { points: 20, spares: 1 };
    pub const HARDEST: Self = Self { points: 20, spares: 2 };
    pub const FINALE: Self = Self { points: 50, spares: 0 };
}

/// Such as `20 points and 1 spare`.
impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spares {
            0 => write!(f, "{} points", self.points),
            spares => write!(f, "{} points and {}", self.points, counted(spares, "spare")),
        }
    }
}

/// It has exactly the health needed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    #[serde(with = "as_text::playable")]
    pub level: Puzzle,
    #[serde(with = "as_text")]
    pub grade: Difficulty,
    /// Those that it is known to need.
    #[serde(with = "as_text::each")]
    pub ideas: Vec<Idea>,
    pub prize: Prize,
}

impl Floor {
    pub fn key(&self) -> LevelKey {
        LevelKey::of(&self.level)
    }

    pub fn health(&self) -> Health {
        self.level.health.unwrap_or(Health::needed_for(0))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FloorAct {
    Rung(Rung),
    /// Every leg of the floor. It is no longer sold, but a saved run may have bought it.
    Hint,
    FreshStart,
    #[serde(untagged)]
    Act(Act),
}

impl FloorAct {
    /// One for each spare that it takes.
    pub(super) fn spends(&self) -> impl Iterator<Item = Spend> {
        match self {
            Self::Rung(_) | Self::Hint => iter::repeat_n(Spend::Hint, 1),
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
    #[serde(skip_serializing)]
    rungs: Rungs,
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
        Self { floor, acts: Vec::new(), flight, rungs: Rungs::default() }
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

    pub fn rungs(&self) -> &Rungs {
        &self.rungs
    }

    /// Whether a spare has taken a burn here, which forfeits the prize.
    pub fn is_forfeit(&self) -> bool {
        self.spent().any(|spend| spend == Spend::Burn)
    }

    /// Whether it was crossed on the drone's own health.
    pub fn is_won(&self) -> bool {
        self.is_cleared() && !self.is_forfeit()
    }

    pub fn earned(&self) -> Prize {
        if self.is_won() { self.floor.prize } else { Prize::default() }
    }

    /// False if it has no place on an expedition, or the flight refuses it.
    pub(super) fn add(&mut self, entry: FloorAct) -> bool {
        let flight = Arc::make_mut(&mut self.flight);
        let moves = flight.trail().moves();
        let is_done = match &entry {
            FloorAct::Act(Act::Rewind(_) | Act::CallImpossible) => false,
            FloorAct::Act(act) => flight.act(act.clone()),
            FloorAct::FreshStart => flight.act(Act::Rewind(0)),
            FloorAct::Rung(rung) => !self.rungs.held.contains(rung),
            FloorAct::Hint => true,
        };
        if !is_done {
            return false;
        }
        self.rungs.newest = match entry {
            FloorAct::Rung(rung) => Some(rung),
            FloorAct::Hint => Some(Rung::Leg),
            FloorAct::FreshStart | FloorAct::Act(_) => None,
        };
        self.rungs.held.extend(self.rungs.newest);
        let has_gained = flight.trail().steps().iter().skip(moves + 1).any(Step::is_gain);
        if has_gained && !self.acts.contains(&FloorAct::Hint) {
            self.rungs.held.retain(|&rung| rung != Rung::Leg);
        }
        match (self.acts.last_mut(), entry) {
            (Some(FloorAct::Act(Act::Fly(so_far))), FloorAct::Act(Act::Fly(more))) => {
                *so_far = so_far.moves().iter().chain(more.moves()).copied().collect();
            }
            (_, entry) => self.acts.push(entry),
        }
        true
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
