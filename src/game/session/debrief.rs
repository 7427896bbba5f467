//! After an ending: which of the solver's answers is on the board, and when showing it is help.

use safewalk::{Position, Step};

use super::Session;
use crate::game::coach::{Shortfall, Stars};
use crate::game::flight::playback::Playback;
use crate::game::flight::{Ending, Trail};
use crate::game::progress::{Player, Spoilers};

/// Moves a second. A mission's board changes, which takes longer to see.
const REPLAY_SPEED: u32 = 10;
const MISSION_REPLAY_SPEED: u32 = 4;

/// A long route plays faster, so that it takes about this long.
const MOST_REPLAY_SECONDS: u32 = 15;

/// The one thing drawn over the player's own flight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    /// A retry is not spoiled.
    Nothing,
    Safest,
    Fastest,
    Barriers,
    Survey,
}

impl Overlay {
    pub fn exists(self, session: &Session) -> bool {
        let Some(briefing) = session.briefing.known() else { return self == Self::Nothing };
        match self {
            Self::Nothing => true,
            Self::Safest => briefing.safest.is_some(),
            Self::Fastest => briefing.fastest.is_some(),
            Self::Barriers => briefing.barriers.is_some(),
            Self::Survey => briefing.survey.is_some(),
        }
    }
}

/// What a look at the solver's answers could still cost today.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    /// Any answer costs it.
    ThirdStar,
    /// An answer that shows where the barriers are costs it.
    Proof,
}

impl Stake {
    pub fn of(session: &Session, player: &Player) -> Option<Self> {
        session.mode.id()?;
        if session.is_winnable() != Some(false) {
            return session.is_third_star_at_stake(player).then_some(Self::ThirdStar);
        }
        let is_proved = player.progress().is_proved(session.key());
        (!session.flight.is_mission() && !session.spoilers(player).barriers && !is_proved)
            .then_some(Self::Proof)
    }
}

pub struct Debrief {
    pub ending: Ending,
    pub replay: Option<Playback>,
    /// `None` until the solver has finished.
    overlay: Option<Overlay>,
    /// What was asked for before then.
    asked_early: Option<Overlay>,
    /// Once one answer has been shown, the others are no more help.
    are_answers_free: bool,
    /// The move that the replay had reached when it was last looked at.
    last_replayed: usize,
}

impl Debrief {
    /// `None` in flight, and for a flight that has no debrief.
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self {
            ending: session.flight.ending().filter(|_| session.can_undo())?,
            replay: None,
            overlay: None,
            asked_early: None,
            are_answers_free: false,
            last_replayed: 0,
        })
    }

    /// Shows what the ending calls for, as soon as the solver has finished.
    pub fn poll(&mut self, session: &mut Session, player: &mut Player) {
        if self.overlay.is_some() || session.briefing_wanted().is_some() {
            return;
        }
        // What is shown unasked is never help, so the route is kept back while a star is left to
        // win. An impossible level has no route to give away.
        let is_only_slow = matches!(session.shortfall(), Some(Shortfall::Moves(_)));
        let can_compare = is_only_slow && session.stars_held(player) == Stars::THREE;
        let shows_route = can_compare || self.ending == Ending::GaveUp;
        let has_route = shows_route && Overlay::Safest.exists(session);
        let first = if has_route { Overlay::Safest } else { Overlay::Nothing };
        self.are_answers_free =
            can_compare || session.is_help(self.ending) || session.is_winnable() == Some(false);
        self.show(first, session, player);
        if let Some(wanted) = self.asked_early.take().filter(|&asked| asked != first) {
            self.show(wanted, session, player);
        }
    }

    pub fn overlay(&self) -> Overlay {
        self.overlay.unwrap_or(Overlay::Nothing)
    }

    /// Asking for what is on the board already takes it away.
    pub fn toggle(&mut self, wanted: Overlay, session: &mut Session, player: &mut Player) {
        match self.overlay {
            None => self.asked_early = Some(wanted),
            Some(shown) if shown == wanted => self.show(Overlay::Nothing, session, player),
            Some(_) => self.show(wanted, session, player),
        }
    }

    fn show(&mut self, overlay: Overlay, session: &mut Session, player: &mut Player) {
        if !overlay.exists(session) {
            return;
        }
        (self.overlay, self.replay) = (Some(overlay), None);
        if matches!(overlay, Overlay::Barriers | Overlay::Survey) {
            session.spoil(Spoilers::BARRIERS, player);
        }
        if overlay != Overlay::Nothing && !self.are_answers_free {
            self.are_answers_free = true;
            session.take_help(player);
        }
    }

    /// The solver's route that is on the board, if one is.
    pub fn route<'a>(&self, session: &'a Session) -> Option<&'a Trail> {
        let briefing = session.briefing.known()?;
        match self.overlay() {
            Overlay::Safest => briefing.safest.as_ref(),
            Overlay::Fastest => briefing.fastest.as_ref(),
            Overlay::Nothing | Overlay::Barriers | Overlay::Survey => None,
        }
    }

    /// The replay of the route on the board, or else of the safest.
    pub fn open_replay(
        &mut self,
        session: &mut Session,
        player: &mut Player,
    ) -> Option<&mut Playback> {
        if self.route(session).is_none() {
            self.toggle(Overlay::Safest, session, player);
        }
        let (by_solver, by_player) = (self.route(session)?.moves(), session.flight.trail().moves());
        let (length, speed) = match session.flight.is_mission() {
            true => (by_solver, MISSION_REPLAY_SPEED),
            false => (by_solver.max(by_player), REPLAY_SPEED),
        };
        let speed = speed.max(length as u32 / MOST_REPLAY_SECONDS);
        Some(self.replay.get_or_insert_with(|| Playback::new(length, speed)))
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
        let route = self.route(session).filter(|_| session.flight.is_mission())?;
        let now = self.replayed(route)?;
        (now > std::mem::replace(&mut self.last_replayed, now)).then(|| &route.steps()[now])
    }

    /// Where the solver's drone is in the replay.
    pub fn solver_drone(&self, session: &Session) -> Option<Position> {
        let route = self.route(session)?;
        Some(route.steps()[self.replayed(route)?].state.at())
    }
}
