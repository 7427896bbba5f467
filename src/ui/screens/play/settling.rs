//! Bringing the screen up to date with the flight, the solver and the editor.

use super::debrief::Debrief;
use super::{News, Play, Stance};
use crate::ui::event::Effect;
use crate::ui::jobs::Job;
use crate::ui::shared::Shared;

impl Play {
    pub(super) fn keep_up(&mut self, shared: &mut Shared) {
        if let Some(Ok(session)) = self.successor.as_ref().and_then(Job::answer) {
            *self = Self { news: News::Edited, ..Self::new(session) };
        }
        self.consult_solver(shared);
        self.catch_up(shared);
        if let Some(debrief) = &mut self.debrief {
            debrief.unveil(&mut self.session, &mut shared.player);
            if let Some(step) = debrief.newly_replayed(&self.session)
                && shared.player.settings().motion
            {
                self.animations.add(step);
            }
        }
        self.camera.follow(self.focus(), &self.stage(shared.look.area).view);
    }

    /// Starts the searches that the session is waiting for, and gives it those that have finished.
    fn consult_solver(&mut self, shared: &mut Shared) {
        let Self { session, briefing, review, .. } = self;
        let wanted = session.briefing().is_awaited().then_some(());
        if let Some(answer) = briefing.poll(wanted, || shared.spawn(session.briefing_work())) {
            session.brief(answer.into(), &mut shared.player);
            if let Some(chore) = session.prepare(&mut shared.player) {
                shared.ask_for(Effect::Work(Box::new(|_| chore())));
            }
        }
        while let Some(answer) =
            review.poll(session.review_wanted(), || shared.spawn(session.review_work()))
        {
            session.hear(answer.into(), &mut shared.player);
        }
    }

    /// Follows a change of the flight, whether the player or a hint made it.
    fn catch_up(&mut self, shared: &Shared) {
        let (flight, (revision, moves)) = (self.session.flight(), self.seen);
        if revision == self.session.revision() {
            return;
        }
        // Only a step forward is an event. The last of several is the only one that can be.
        if flight.trail().moves() > moves && shared.player.settings().motion {
            self.animations.add(flight.trail().last());
        } else {
            self.animations.clear();
        }
        self.debrief = flight.ending().map(Debrief::new);
        if self.debrief.is_some() {
            self.stance = Stance::Flying;
        }
        self.seen = (self.session.revision(), flight.trail().moves());
    }
}
