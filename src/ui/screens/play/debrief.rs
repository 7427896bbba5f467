//! What the screen shows after an ending: the flight beside the solver's, and the keys that choose
//! among the solver's answers.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Cost;

use super::gains::Gains;
use super::view::FlightView;
use super::{conclusion, in_flight};
use crate::game::flight::Trail;
use crate::game::levels::LevelKey;
use crate::game::proof::{MARK, Proof};
use crate::game::session::{Debrief, Overlay, ProofReward, Session};
use crate::game::wording;
use crate::ui::board::{Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::{Offer, applicable};
use crate::ui::widgets::page::Page;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Message, clip};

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
        Page {
            caption: session.mode().caption(session.level(), &self.shared.player),
            status: view.status(drone, false, figures, stage, &look.theme),
            scene: self.scene(view, &trail),
            message: Message(Vec::new()),
            offers: self.offers(),
            context: Context::Debrief,
        }
        .draw(stage, buffer, look);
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

    fn draw_conclusion(&self, stage: &Stage, buffer: &mut Buffer) {
        let (session, debrief, theme) = (self.session, self.debrief, &self.shared.look.theme);
        let ([first, second], player) = (stage.message, session.flight().trail());
        let mut lesson = self.invitation().or_else(|| conclusion::lesson(debrief, session));
        if session.flight().is_mission() {
            let is_perfect = session.is_done() && session.par() == Some(player.now().cost());
            let solver = self.route.or(is_perfect.then_some(player));
            let placeholder = format!("{} shows it", self.key(Action::ShowRoute));
            let placeholder = Overlay::Safest.exists(session).then_some(&*placeholder);
            let gains = Gains { player, solver, label: self.route_name(), placeholder, theme };
            match stage.panel {
                Some(panel) => gains.render(panel, buffer),
                None if debrief.replay.is_none() && !is_perfect => {
                    lesson = gains.sentence(second.width).or(lesson)
                }
                None => {}
            }
        }

        let lesson = conclusion::insight(debrief, session).or(lesson);

        let (headline, is_good) = conclusion::headline(debrief.ending, session);
        let colour = if is_good { theme.ink(Ink::Exit) } else { theme.danger };
        let mut line = Line::from(Span::styled(format!(" {headline} "), theme.solid(colour)));
        let stars = session.score().filter(|score| score.is_solved()).map(|it| format!(" {it}"));
        let mark = (self.reward == Some(ProofReward::AlreadyEarned)).then(|| MARK.to_string());
        let earned = stars.into_iter().chain(mark);
        line.extend(earned.map(|text| Span::styled(text, Theme::strong(theme.accent))));
        let verdict =
            Span::styled(format!(" {} ", conclusion::verdict(session)), Theme::strong(theme.text));
        // On a narrow screen the verdict matters more than the lesson, and takes its row.
        if line.width() + verdict.width() <= first.width.into() {
            line.push_span(verdict);
            Line::raw(clip(&lesson.unwrap_or_default(), second.width)).render(second, buffer);
        } else {
            Line::from(verdict).render(second, buffer);
        }
        (&line).render(stage.headline(line.width() as u16), buffer);
    }

    fn is_proved(&self) -> bool {
        self.proof.is_some_and(Proof::is_complete)
    }

    /// The invitation to prove a right call.
    fn invitation(&self) -> Option<String> {
        let reward = self.reward.filter(|_| self.debrief.overlay() == Overlay::Nothing)?;
        let (prove, show) = (self.key(Action::Prove), self.key(Action::CallImpossible));
        let level = LevelKey::of(self.session.level());
        let is_saved = self.shared.player.progress().proofs.begun(level.fingerprint).is_some();
        Some(match reward {
            _ if self.is_proved() => {
                format!("You proved it. {show} shows the solver's barriers, to compare.")
            }
            ProofReward::Forfeit => {
                format!(
                    "The solver has helped, so no {MARK} this time, but {prove} lets you prove it."
                )
            }
            _ if self.proof.map_or(is_saved, |proof| !proof.is_blank()) => {
                format!("Your barriers are kept. {prove} goes on with the proof.")
            }
            ProofReward::Mark(_) => {
                format!("Now prove it: {prove} lets you draw the barriers, and earn a {MARK}.")
            }
            ProofReward::AlreadyEarned => {
                format!("You have proved this one before. {prove} proves it again.")
            }
            ProofReward::Nothing => format!("Now prove it: {prove} lets you draw the barriers."),
        })
    }

    /// The keys that matter now, most important first.
    fn offers(&self) -> Vec<Offer> {
        let Self { session, debrief, .. } = *self;
        let (is_done, is_over_editor) = (session.is_done(), session.mode().is_over_editor());
        let (has_route, is_replaying) = (self.route.is_some(), debrief.replay.is_some());
        let (can_prove, has_result) =
            (self.reward.is_some(), session.result(&self.shared.player).is_some());
        let hides_barriers = session.is_winnable() == Some(false)
            && Overlay::Barriers.exists(session)
            && debrief.overlay() != Overlay::Barriers;
        let pause = if debrief.is_playing() { "pause" } else { "play" };
        let other = if debrief.overlay() == Overlay::Fastest { "safest" } else { "fastest" };
        applicable([
            (is_over_editor, Offer::labelled(Action::Back, "editor")),
            (can_prove && !self.is_proved(), Action::Prove.into()),
            (is_done && !is_over_editor, Action::Next.into()),
            (
                can_prove && hides_barriers,
                Offer::labelled(Action::CallImpossible, "solver's barriers"),
            ),
            (is_replaying, Offer::labelled(Action::Replay, pause)),
            (is_replaying, Action::StepOn.into()),
            (is_replaying, Action::StepBack.into()),
            (!session.mistakes().is_empty(), Action::Rewind.into()),
            (conclusion::ideas_taken(session).is_some(), Action::IdeasMet.into()),
            (true, Action::Restart.into()),
            (true, Action::Undo.into()),
            (!is_done && !is_over_editor, Action::Next.into()),
            (has_result, Offer::labelled(Action::Share, "result")),
            (!has_route && Overlay::Safest.exists(session), Action::ShowRoute.into()),
            (!can_prove && hides_barriers, Action::CallImpossible.into()),
            (
                has_route && Overlay::Fastest.exists(session),
                Offer::labelled(Action::SwitchRoute, other),
            ),
            (has_route && !is_replaying, Action::Replay.into()),
            (!is_replaying && !session.flight().is_mission(), Action::WatchSolver.into()),
            (!is_replaying && !has_result, Action::Share.into()),
            (!is_over_editor, Action::Back.into()),
            (true, Action::Help.into()),
        ])
    }
}
