//! After an ending: what the solver has to show, and the keys that choose among it.

use safewalk::{Barriers, Cost, Position, Route, barriers};

use super::{News, Play};
use crate::game::crossing::{Crossing, Ending};
use crate::game::playback::Playback;
use crate::game::review::{Mistake, losing_move, wasted_burns};
use crate::game::score::{Score, shortcut};
use crate::tui::keys::Action;
use crate::tui::screens::watch::Watch;
use crate::tui::screens::{Next, Screen};
use crate::tui::shared::Shared;

const REPLAY_SPEED: u32 = 10;

/// The one thing drawn over the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    /// Only the player's own flight, so a retry is not spoiled.
    Flight,
    Safest,
    Fastest,
    Barriers,
    Survey,
}

/// One of the solver's routes, ready to draw.
pub struct Way {
    pub bays: Vec<Position>,
    pub cost: Cost,
}

pub struct Debrief {
    pub ending: Ending,
    pub score: Score,
    pub overlay: Overlay,
    pub safest: Way,
    /// Where it is not the safest.
    pub fastest: Option<Way>,
    pub barriers: Barriers,
    pub losing_move: Option<Mistake>,
    /// The move that lost the level if one did, or else each that wasted a burn.
    pub mistakes: Vec<Mistake>,
    pub replay: Option<Playback>,
}

impl Debrief {
    pub fn new(crossing: &Crossing, ending: Ending) -> Self {
        let grid = crossing.grid();
        let way = |route: &Route| Way {
            bays: route.positions(grid, Position::START).collect(),
            cost: route.cost(grid),
        };
        let (fastest, losing_move) = (shortcut(crossing), losing_move(crossing));
        Self {
            ending,
            score: Score::of(crossing, fastest.as_ref()),
            overlay: match ending {
                Ending::GaveUp => Overlay::Safest,
                _ if !crossing.is_winnable() => Overlay::Barriers,
                Ending::Lost => Overlay::Flight,
                Ending::Crossed | Ending::CalledImpossible => Overlay::Safest,
            },
            safest: way(&crossing.survey().route_from(Position::START)),
            fastest: fastest.as_ref().map(way),
            barriers: barriers(grid),
            losing_move,
            mistakes: match losing_move {
                Some(mistake) => vec![mistake],
                None => wasted_burns(crossing).filter(|_| crossing.is_winnable()).collect(),
            },
            replay: None,
        }
    }

    pub fn gives_the_answer(&self) -> bool {
        self.overlay != Overlay::Flight
    }

    /// The route on the board, if there is one.
    pub fn way(&self) -> Option<&Way> {
        match self.overlay {
            Overlay::Safest => Some(&self.safest),
            Overlay::Fastest => self.fastest.as_ref(),
            _ => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.is_playing)
    }

    /// Where the solver's drone is in the replay.
    pub fn ghost(&self) -> Option<Position> {
        let bays = &self.way()?.bays;
        bays.get(self.replay.as_ref()?.position()).or(bays.last()).copied()
    }

    pub fn focus(&self) -> Option<Position> {
        self.ghost().or(self.losing_move.map(|mistake| mistake.at))
    }

    fn show(&mut self, overlay: Overlay) {
        self.overlay = if self.overlay == overlay { Overlay::Flight } else { overlay };
        self.replay = None;
    }

    fn replay(&mut self, moves_flown: u32) -> &mut Playback {
        if self.way().is_none() {
            self.overlay = Overlay::Safest;
        }
        let length = self.way().map_or(0, |way| way.cost.moves).max(moves_flown);
        // A long route plays faster, so that none takes more than about ten seconds.
        self.replay
            .get_or_insert_with(|| Playback::new(length as usize, REPLAY_SPEED.max(length / 10)))
    }
}

impl Play {
    pub(super) fn act_in_debrief(&mut self, action: Action, shared: &mut Shared) -> Next {
        let (view, moves) = (self.stage(shared.area()).view, self.crossing.cost().moves);
        let Some(debrief) = &mut self.debrief else { return Next::Stay };
        let gave_the_answer = debrief.gives_the_answer();
        match action {
            Action::Move(direction) => self.camera.pan(direction, &view),
            Action::ShowRoute => debrief.show(Overlay::Safest),
            Action::CallImpossible => debrief.show(Overlay::Barriers),
            Action::Survey => debrief.show(Overlay::Survey),
            Action::SwitchRoute if debrief.overlay == Overlay::Fastest => {
                debrief.show(Overlay::Safest)
            }
            Action::SwitchRoute if debrief.fastest.is_some() => debrief.show(Overlay::Fastest),
            Action::Replay => debrief.replay(moves).toggle(),
            Action::StepOn => debrief.replay(moves).step_on(),
            Action::StepBack => debrief.replay(moves).step_back(),
            _ => return self.leave_debrief(action, shared),
        }
        if debrief.gives_the_answer() && !gave_the_answer {
            self.crossing.count_help();
        }
        Next::Stay
    }

    fn leave_debrief(&mut self, action: Action, shared: &mut Shared) -> Next {
        let Some(Debrief { score, mistakes, .. }) = &self.debrief else { return Next::Stay };
        match (action, mistakes.first().copied()) {
            (Action::Rewind, Some(mistake)) => {
                self.step(shared, [News::Rewound; 2], |crossing| mistake.rewind(crossing));
                Next::Stay
            }
            (Action::Confirm, _) if !self.crossing.is_solved() && self.crossing.is_winnable() => {
                self.act(Action::Restart, shared)
            }
            (Action::Next | Action::Confirm, _) => self.next_level(shared),
            (Action::Share, _) => self.share(*score, shared),
            (Action::Edit, _) => self.edit(shared),
            (Action::WatchSolver, _) => {
                self.crossing.count_help();
                Next::push(Watch::new(self.crossing.grid(), self.crossing.full_health(), shared))
            }
            _ => Next::Stay,
        }
    }
}
