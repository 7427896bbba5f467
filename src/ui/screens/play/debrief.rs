//! After an ending: what the solver has to show, and the keys that choose among it.

use safewalk::{Position, Step};

use super::{News, Play};
use crate::game::coach::Mistake;
use crate::game::flight::playback::Playback;
use crate::game::flight::{Ending, Trail};
use crate::game::progress::Player;
use crate::game::session::{Exhibit, Session};
use crate::ui::keys::Action;
use crate::ui::navigation::{Next, Place};
use crate::ui::shared::Shared;

/// Moves a second. A mission's board changes, which takes longer to see.
const REPLAY_SPEED: u32 = 10;
const MISSION_REPLAY_SPEED: u32 = 4;

pub struct Debrief {
    pub ending: Ending,
    /// `None` until the solver has briefed the session.
    exhibit: Option<Exhibit>,
    /// What was asked for before then.
    asked_early: Option<Exhibit>,
    pub replay: Option<Playback>,
    /// Where the replay was when it was last looked at.
    last_seen: usize,
}

impl Debrief {
    pub fn new(ending: Ending) -> Self {
        Self { ending, exhibit: None, asked_early: None, replay: None, last_seen: 0 }
    }

    /// Shows what the ending calls for, once that is known.
    pub fn unveil(&mut self, session: &mut Session, player: &mut Player) {
        if self.exhibit.is_none() {
            self.exhibit = session.first_exhibit(player);
        }
        if let Some(wanted) = self.asked_early.take().filter(|&asked| asked != self.exhibit()) {
            self.toggle(wanted, session, player);
        }
    }

    pub fn exhibit(&self) -> Exhibit {
        self.exhibit.unwrap_or(Exhibit::Flight)
    }

    /// The solver's route that is on the board, if one is.
    pub fn way<'a>(&self, session: &'a Session) -> Option<&'a Trail> {
        let briefing = session.briefing().known()?;
        match self.exhibit() {
            Exhibit::Safest => briefing.safest.as_ref(),
            Exhibit::Fastest => briefing.shortcut.as_ref(),
            _ => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.is_playing)
    }

    /// How many moves of `trail` the replay has shown.
    pub fn replayed(&self, trail: &Trail) -> Option<usize> {
        Some(self.replay.as_ref()?.position().min(trail.moves()))
    }

    /// The step of a mission's replay that has just come on screen.
    pub fn newly_replayed<'a>(&mut self, session: &'a Session) -> Option<&'a Step> {
        let way = self.way(session).filter(|_| session.level().map.classic().is_none())?;
        let now = self.replayed(way)?;
        (now > std::mem::replace(&mut self.last_seen, now)).then(|| &way.steps()[now])
    }

    /// Where the solver's drone is in the replay.
    pub fn ghost(&self, session: &Session) -> Option<Position> {
        let way = self.way(session)?;
        Some(way.steps()[self.replayed(way)?].state.at())
    }

    pub fn focus(&self, session: &Session) -> Option<Position> {
        let losing_move = session.review().and_then(|review| review.losing_move());
        self.ghost(session).or(losing_move.map(|mistake| mistake.at))
    }

    /// Asking for what is on the board already takes it away.
    fn toggle(&mut self, wanted: Exhibit, session: &mut Session, player: &mut Player) {
        let next = if self.exhibit() == wanted { Exhibit::Flight } else { wanted };
        if self.exhibit.is_none() {
            self.asked_early = Some(next);
        } else if session.exhibit(next, player) {
            self.exhibit = Some(next);
            self.replay = None;
        }
    }

    fn replay(&mut self, session: &mut Session, player: &mut Player) -> Option<&mut Playback> {
        if self.way(session).is_none() {
            self.toggle(Exhibit::Safest, session, player);
        }
        let (its, yours) = (self.way(session)?.moves(), session.flight().trail().moves());
        let (length, speed) = match session.level().map.classic() {
            Some(_) => (its.max(yours), REPLAY_SPEED),
            None => (its, MISSION_REPLAY_SPEED),
        };
        // A long route plays faster, so that none takes more than about fifteen seconds.
        let speed = speed.max(length as u32 / 15);
        Some(self.replay.get_or_insert_with(|| Playback::new(length, speed)))
    }
}

impl Play {
    pub(super) fn act_in_debrief(&mut self, action: Action, shared: &mut Shared) -> Next {
        let view = self.stage(shared.look.area).view;
        let Self { debrief: Some(debrief), session, .. } = self else { return Next::Stay };
        let player = &mut shared.player;
        match action {
            Action::Move(direction) => self.camera.pan(direction, &view),
            Action::ShowRoute => debrief.toggle(Exhibit::Safest, session, player),
            Action::CallImpossible => debrief.toggle(Exhibit::Barriers, session, player),
            Action::Survey => debrief.toggle(Exhibit::Survey, session, player),
            Action::SwitchRoute if debrief.exhibit() == Exhibit::Fastest => {
                debrief.toggle(Exhibit::Safest, session, player)
            }
            Action::SwitchRoute => debrief.toggle(Exhibit::Fastest, session, player),
            Action::Replay | Action::StepOn | Action::StepBack => {
                match (debrief.replay(session, player), action) {
                    (Some(replay), Action::Replay) => replay.toggle(),
                    (Some(replay), Action::StepOn) => replay.step_on(),
                    (Some(replay), _) => replay.step_back(),
                    (None, _) => {}
                }
            }
            _ => return self.leave_debrief(action, shared),
        }
        Next::Stay
    }

    fn leave_debrief(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Rewind => {
                if let Some(&Mistake { number, .. }) = self.session.mistakes().first() {
                    self.change(shared, [News::Rewound; 2], |flight| flight.rewind(number - 1));
                }
                Next::Stay
            }
            Action::Confirm if !self.session.is_done() => self.act(Action::Restart, shared),
            Action::Next | Action::Confirm => self.go_onward(shared),
            Action::Prove => {
                // The solver's answers make way for the player's own.
                if let Some(debrief) = self.debrief.as_mut().filter(|_| self.session.can_prove()) {
                    *debrief = Debrief::new(debrief.ending);
                }
                self.prove(&shared.player)
            }
            Action::Share => self.share(shared),
            Action::Edit => self.edit(shared),
            Action::WatchSolver => {
                let Some(grid) = self.session.level().map.classic().cloned() else {
                    return Next::Stay;
                };
                self.session.take_revealing_help(&mut shared.player);
                Next::go(Place::Watch(grid, self.flight().now().full_health()))
            }
            _ => Next::Stay,
        }
    }
}
