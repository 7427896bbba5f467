//! What the screen shows after an ending: the flight beside the solver's, and the keys that choose
//! among the solver's answers.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Cost;

use super::gains::Gains;
use super::stars::StarAdvice;
use super::view::FlightView;
use super::{conclusion, in_flight};
use crate::game::coach::{Score, Shortfall, Stars};
use crate::game::flight::Trail;
use crate::game::proof::{MARK, Proof};
use crate::game::session::{Debrief, Overlay, ProofReward, Session, Stake};
use crate::game::wording;
use crate::ui::board::{Mark, Scene, View};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::{Offer, applicable};
use crate::ui::widgets::page::Page;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Message, clip};

/// The footer has no more than these, and then the help, which has the rest.
const MOST_OFFERS: usize = 4;

pub struct DebriefPage<'a> {
    session: &'a Session,
    debrief: &'a Debrief,
    /// The solver's route that is on the board.
    route: Option<&'a Trail>,
    /// `Some` if the ending can be proved right.
    reward: Option<ProofReward>,
    proof: Option<&'a Proof>,
    shared: &'a Shared,
}

impl<'a> DebriefPage<'a> {
    pub fn new(
        session: &'a Session,
        debrief: &'a Debrief,
        proof: Option<&'a Proof>,
        shared: &'a Shared,
    ) -> Self {
        let (route, reward) = (debrief.route(session), ProofReward::of(session, &shared.player));
        Self { session, debrief, route, reward, proof: reward.and(proof), shared }
    }

    pub fn draw(&self, view: &FlightView, stage: &Stage, buffer: &mut Buffer) {
        let (session, look, flight) = (self.session, &self.shared.look, self.session.flight());
        // Two drones cannot share a board that each would change, so a mission's replay is the
        // solver's alone. A classic replay has both, and the meter stays as the flight left it.
        let replayed = self.route.filter(|_| flight.is_mission()).unwrap_or(flight.trail());
        let trail = match self.debrief.replayed(replayed) {
            Some(moves) => Cow::Owned(replayed.up_to(moves)),
            None => Cow::Borrowed(flight.trail()),
        };
        let drone = if flight.is_mission() { trail.now() } else { flight.now() };
        let meter_width = format!("Health {}/{} ", drone.health(), drone.full_health()).len();
        let figures = Some(self.comparison(wording::cost))
            .filter(|line| line.width() + meter_width + 2 <= stage.status.width.into())
            .unwrap_or_else(|| self.comparison(|cost| format!("{}/{}", cost.burn, cost.moves)));
        let page = Page {
            caption: session.caption(&self.shared.player),
            status: view.status(drone, false, figures, stage, &look.theme),
            scene: self.scene(view, &trail),
            message: Message(Vec::new()),
            offers: self.offers(&stage.view),
            context: Context::Debrief,
        };
        page.draw(stage, buffer, look);
        if stage.panel.is_none() {
            page.draw_legend(stage, buffer, look);
        }
        self.draw_conclusion(stage, buffer);
    }

    fn scene<'b>(&'b self, view: &'b FlightView, trail: &'b Trail) -> Scene<'b> {
        let Self { session, debrief, .. } = *self;
        let (mut scene, now, briefing) =
            (view.scene(trail), trail.now(), session.briefing().known());
        if session.flight().is_mission() && debrief.replay.is_some() {
            (scene.trail, scene.route) = (None, self.route);
            scene.mark_warnings(now);
            scene.mark([now.at()], Mark::Ghost);
            return scene;
        }
        scene.mark([now.at()], if now.is_lost() { Mark::Wreck } else { Mark::Drone });
        if let Some(route) = self.route {
            // A route makes sense only on the board that it sets out over.
            scene.map = scene.initial;
            scene.show_route(route);
        }
        match debrief.overlay() {
            Overlay::Barriers => scene.barriers = briefing.and_then(|it| it.barriers.as_ref()),
            Overlay::Survey => scene.shading = in_flight::survey(session, &trail.steps()[0].state),
            _ if debrief.replay.is_some() => scene.mark(debrief.solver_drone(session), Mark::Ghost),
            Overlay::Nothing | Overlay::Safest | Overlay::Fastest => {
                scene.proof = self.proof;
                scene.mark(session.mistakes().iter().map(|mistake| mistake.at), Mark::Mistake);
                let to_blame = briefing.map(|it| it.bays_to_blame(scene.initial));
                scene.mark(to_blame.unwrap_or_default(), Mark::Target);
            }
        }
        scene
    }

    fn route_name(&self) -> &'static str {
        match self.debrief.overlay() {
            Overlay::Fastest => "Fastest",
            _ if self.session.lacks_par() => "Solver",
            _ => "Optimal",
        }
    }

    fn key(&self, action: Action) -> String {
        self.shared.look.keymap.key_name(Context::Debrief, action)
    }

    /// The player's cost beside the solver's.
    fn comparison(&self, spell: fn(Cost) -> String) -> Line<'static> {
        let theme = &self.shared.look.theme;
        let player = format!("You {}", spell(self.session.flight().now().cost()));
        let solver =
            self.route.map(|route| route.now().cost()).or(self.session.par()).map(|cost| {
                Span::styled(
                    format!("  {} {}", self.route_name(), spell(cost)),
                    theme.ink(Ink::Route),
                )
            });
        [Span::styled(player, theme.ink(Ink::Trail))].into_iter().chain(solver).collect()
    }

    /// The second row, and the words on the stars that go in the first if it leaves them out.
    fn lesson(&self, gains: Option<String>) -> (Option<String>, Option<String>) {
        let Self { session, debrief, proof, shared, .. } = *self;
        let advice = StarAdvice { session, proof, shared };
        // The ending that told the verdict gave the reason for it too.
        let is_told = session.shortfall() == Some(Shortfall::ToldCall);
        let is_plain = debrief.replay.is_none()
            && (debrief.overlay() == Overlay::Nothing
                || debrief.overlay() == Overlay::Safest && session.flight().now().is_won());
        let insight = conclusion::insight(debrief, session).filter(|_| !(is_told && is_plain));
        match (insight.or(gains), advice.in_full().filter(|_| is_plain)) {
            (None, Some(in_full)) => (Some(in_full), None),
            (other, _) => (other.or_else(|| conclusion::lesson(debrief, session)), advice.brief()),
        }
    }

    /// Draws the orders of gains in the panel, or else gives them as a sentence.
    fn draw_gains(&self, stage: &Stage, buffer: &mut Buffer) -> Option<String> {
        let (session, theme) = (self.session, &self.shared.look.theme);
        let player = session.flight().is_mission().then(|| session.flight().trail())?;
        let is_perfect = session.is_done() && session.par() == Some(player.now().cost());
        let solver = self.route.or(is_perfect.then_some(player));
        let placeholder = format!("{} shows it", self.key(Action::ShowRoute));
        let placeholder = Overlay::Safest.exists(session).then_some(&*placeholder);
        let gains = Gains { player, solver, label: self.route_name(), placeholder, theme };
        if let Some(panel) = stage.panel {
            gains.render(panel, buffer);
            return None;
        }
        gains
            .sentence(stage.message[1].width)
            .filter(|_| self.debrief.replay.is_none() && !is_perfect)
    }

    /// The stars and marks of this ending, and of its proof.
    fn earned(&self) -> Option<String> {
        let score = self.session.score().filter(|score| score.is_solved())?;
        Some(match self.reward {
            Some(ProofReward::AlreadyEarned) => {
                format!(" {}{MARK}", Score { stars: Stars::THREE, ..score })
            }
            _ => format!(" {score}"),
        })
    }

    fn draw_conclusion(&self, stage: &Stage, buffer: &mut Buffer) {
        let (session, debrief, theme) = (self.session, self.debrief, &self.shared.look.theme);
        let [first, second] = stage.message;
        let (lesson, on_stars) = self.lesson(self.draw_gains(stage, buffer));
        let (headline, is_good) = conclusion::headline(debrief.ending, session);
        let colour = if is_good { theme.ink(Ink::Exit) } else { theme.danger };
        let mut line = Line::from(Span::styled(format!(" {headline} "), theme.solid(colour)));
        line.extend(self.earned().map(|text| Span::styled(text, Theme::strong(theme.accent))));
        let on_stars = on_stars.map(|words| format!(" {words}")).unwrap_or_default();
        let verdict = format!(" {}{on_stars} ", conclusion::verdict(session));
        let verdict = Span::styled(verdict, Theme::strong(theme.text));
        // On a narrow screen the verdict matters more than the lesson, and takes its row.
        if line.width() + verdict.width() <= first.width.into() {
            line.push_span(verdict);
            let room = usize::from(first.width) - line.width();
            let ideas = conclusion::ideas_beside_lesson(session).filter(|it| it.len() <= room);
            line.extend(ideas.map(|words| Span::styled(words, theme.dim())));
            Line::raw(clip(&lesson.unwrap_or_default(), second.width)).render(second, buffer);
        } else {
            Line::from(verdict).render(second, buffer);
        }
        (&line).render(stage.headline(line.width() as u16), buffer);
    }

    fn is_proved(&self) -> bool {
        self.proof.is_some_and(Proof::is_complete)
    }

    /// Whether the help should list `action`. The other keys work too, where they can.
    pub fn applies(&self, action: Action, view: &View) -> bool {
        let Self { session, debrief, .. } = *self;
        let (has_route, is_classic) = (self.route.is_some(), !session.flight().is_mission());
        let is_perfect = session.score().is_some_and(|score| score.stars == Stars::THREE);
        let has_barriers = is_classic && session.par().is_some_and(|par| par.burn > 0);
        match action {
            Action::Move(_) => !view.is_whole(),
            Action::Rewind => !session.mistakes().is_empty(),
            Action::ShowRoute => Overlay::Safest.exists(session),
            Action::Prove => self.reward.is_some(),
            Action::CallImpossible => {
                session.can_still_call()
                    || self.reward.is_some()
                    || has_barriers && (has_route || debrief.overlay() == Overlay::Barriers)
            }
            Action::SwitchRoute => Overlay::Fastest.exists(session) && (has_route || is_perfect),
            Action::Replay => has_route || session.rival().is_some(),
            Action::StepOn | Action::StepBack => debrief.replay.is_some(),
            Action::Survey | Action::WatchSolver => is_classic,
            Action::IdeasMet => !is_classic,
            _ => true,
        }
    }

    /// The keys that matter now, most important first.
    fn offers(&self, view: &View) -> Vec<Offer> {
        let Self { session, debrief, shared, .. } = *self;
        let (is_done, is_over_editor) = (session.is_done(), session.mode().is_over_editor());
        let (has_route, is_replaying) = (self.route.is_some(), debrief.replay.is_some());
        let (applies, stake) = (|it| self.applies(it, view), Stake::of(session, &shared.player));
        let is_solved = session.score().is_some_and(Score::is_solved);
        let has_result = is_solved && session.result(&shared.player).is_some();
        let is_short = !is_solved || session.shortfall().is_some();
        let can_do_better = is_short && session.is_winnable() != Some(false);
        let must_prove = applies(Action::Prove)
            && self.reward != Some(ProofReward::AlreadyEarned)
            && !self.is_proved();
        let pause = if debrief.is_playing() { "pause" } else { "play" };
        let route = if stake == Some(Stake::ThirdStar) { "route (help)" } else { "route" };
        let other = if debrief.overlay() == Overlay::Fastest { "safest" } else { "fastest" };
        let mut offers = applicable([
            (is_over_editor, Offer::labelled(Action::Back, "editor")),
            (is_replaying, Offer::labelled(Action::Replay, pause)),
            (is_replaying, Action::StepOn.into()),
            (is_replaying, Action::StepBack.into()),
            (session.can_still_call(), Offer::labelled(Action::CallImpossible, "call it")),
            (must_prove, Action::Prove.into()),
            (is_done && !is_over_editor, Action::Next.into()),
            (has_result, Offer::labelled(Action::Share, "result")),
            (
                session.rival().is_some() && !has_route,
                Offer::labelled(Action::Replay, "their route"),
            ),
            (can_do_better && applies(Action::Rewind), Action::Rewind.into()),
            (can_do_better, Action::Restart.into()),
            (
                can_do_better && !has_route && applies(Action::ShowRoute),
                Offer::labelled(Action::ShowRoute, route),
            ),
            (!is_done && !is_over_editor, Action::Next.into()),
            (has_route && !is_replaying, Action::Replay.into()),
            (applies(Action::SwitchRoute), Offer::labelled(Action::SwitchRoute, other)),
            (self.reward.is_some() && stake.is_none(), Action::CallImpossible.into()),
            (!conclusion::ideas_taken(session).is_empty(), Action::IdeasMet.into()),
            (is_solved && !has_result, Action::Share.into()),
        ]);
        offers.truncate(MOST_OFFERS);
        if offers.len() < MOST_OFFERS - 1 && !is_over_editor {
            offers.push(Action::Back.into());
        }
        offers.push(Action::Help.into());
        offers
    }
}
