//! The lines around the board in play and in the debrief.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Cost, State, Text};

use super::debrief::Debrief;
use super::gains::Gains;
use super::{News, Play, Stance, advice, lesson};
use crate::game::proof::MARK;
use crate::game::session::{Exhibit, Prize};
use crate::game::{fittings, wording};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::Screen;
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::key_line;
use crate::ui::widgets::legend::Legend;
use crate::ui::widgets::meter::Meter;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Message, Spread, clip};

impl Play {
    pub(super) fn draw_on(&self, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
        let (look, trail) = (&shared.look, self.shown_trail());
        self.draw_board(&trail, &stage.view, buffer, look);
        self.draw_heading(stage, buffer, shared);
        self.status(trail.now(), stage, &look.theme).render(stage.status, buffer);
        match &self.debrief {
            Some(debrief) => self.draw_conclusion(debrief, stage, buffer, shared),
            None => {
                self.message(stage, shared).render(stage.message_area(), buffer);
                let legend = Legend { tiles: &self.legend(), is_small: stage.view.zoom == 1, look };
                legend.render(stage.panel.unwrap_or(Rect::ZERO), buffer);
            }
        }
        let offers = self.offers(&stage.view, &shared.player);
        key_line(&offers, self.context(), stage.footer.width, look).render(stage.footer, buffer);
    }

    fn draw_heading(&self, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
        let (caption, level) = (self.session.caption(&shared.player), self.session.level());
        let help = match self.flight().log().help {
            help @ 1.. if self.debrief.is_none() => format!("Help used: {help}"),
            _ => String::new(),
        };
        let corner = format!("{help}   {}", caption.tally);
        // The place comes from a saved file, so it is cleaned like any other text from outside.
        let place = Text::new(&caption.place);
        let by =
            if level.author.is_empty() { String::new() } else { format!(", by {}", level.author) };
        let (name, place) = match level.title.is_empty() {
            true => (&place, by.trim_start_matches(", ").to_owned()),
            false => (&level.title, format!("{place}{by}")),
        };
        Heading { name, place: &place, corner: corner.trim(), theme: &shared.look.theme }
            .render(stage.heading, buffer);
    }

    fn status(&self, state: &State, stage: &Stage, theme: &Theme) -> Spread<'static> {
        // A classic replay has two drones, and the meter stays as the flight left it.
        let state = if self.is_mission() { state } else { self.flight().now() };
        let meter = Meter { state, change: self.animations.meter(), theme };
        let mut left = meter.line(stage.meter_room());
        let label = left.spans[0].width() as u16;
        let figures = match &self.debrief {
            Some(debrief) => Some(self.comparison(debrief, wording::cost, theme))
                .filter(|line| line.width() as u16 + label + 2 <= stage.status.width)
                .unwrap_or_else(|| {
                    self.comparison(debrief, |cost| format!("{}/{}", cost.burn, cost.moves), theme)
                }),
            None => {
                left.extend(meter.beacons(&self.session.level().map));
                let par = self.session.par().filter(|_| !self.session.is_in_doubt());
                let par = par.map(|par| Span::styled(format!("   Par {}", par.moves), theme.dim()));
                [Span::raw(format!(" Moves {}", state.cost().moves))]
                    .into_iter()
                    .chain(par)
                    .collect()
            }
        };
        Spread::new(left, figures).keeping(label)
    }

    /// The player's cost beside the solver's.
    fn comparison(
        &self,
        debrief: &Debrief,
        spell: fn(Cost) -> String,
        theme: &Theme,
    ) -> Line<'static> {
        let yours = format!("You {}", spell(self.flight().now().cost()));
        let its = match debrief.way(&self.session) {
            Some(way) if debrief.exhibit() == Exhibit::Fastest => {
                Some(("Fastest", way.now().cost()))
            }
            _ => self.session.par().map(|par| ("Optimal", par)),
        };
        let its = its.map(|(name, cost)| {
            Span::styled(format!("  {name} {}", spell(cost)), theme.ink(Ink::Route))
        });
        [Span::styled(yours, theme.ink(Ink::Trail))].into_iter().chain(its).collect()
    }

    fn message(&self, stage: &Stage, shared: &Shared) -> Message {
        let (look, session, flight) = (&shared.look, &self.session, self.flight());
        let theme = &look.theme;
        let alone = |text: &str, style| Message(vec![(text.to_owned(), style)]);
        let news = match (&self.stance, session.hint()) {
            (Stance::Looking, _) => (advice::LOOKING.to_owned(), Theme::strong(theme.accent)),
            (Stance::Aiming(aim), _) => {
                return alone(&advice::aim(aim, flight, look), Theme::strong(theme.accent));
            }
            _ if session.is_hint_awaited() && self.is_mission() => {
                return alone("Thinking…", theme.dim());
            }
            (_, Some(hint)) => {
                return alone(
                    &advice::hint(hint, flight, look),
                    Theme::strong(theme.ink(Ink::Route)),
                );
            }
            (Stance::Surveying, None) => return alone(advice::SURVEY, theme.plain()),
            (Stance::Flying, None) => {
                let has_burned = self.news == News::Moved && flight.trail().last().burned();
                let style = if has_burned { Theme::strong(theme.danger) } else { theme.plain() };
                (advice::news(self.news, flight, look), style)
            }
        };
        let stranger =
            session.stranger(&shared.player).map(fittings::introduction).unwrap_or_default();
        let note_style = if flight.trail().moves() == 0 { theme.plain() } else { theme.dim() };
        let mut parts = vec![
            (stranger.to_owned(), Theme::strong(theme.good)),
            (advice::note(session, look), note_style),
        ];
        // With one row, a legend stands in for the introduction until the drone sets off.
        if stage.is_tight()
            && stage.panel.is_some()
            && flight.trail().moves() == 0
            && !session.level().note.is_empty()
        {
            parts.reverse();
        }
        parts.insert(0, news);
        Message(parts)
    }

    fn draw_conclusion(
        &self,
        debrief: &Debrief,
        stage: &Stage,
        buffer: &mut Buffer,
        shared: &Shared,
    ) {
        let look = &shared.look;
        let ([first, second], session, theme) = (stage.message, &self.session, &look.theme);
        let invitation = self.invitation(debrief.exhibit(), shared);
        let mut lesson =
            invitation.or_else(|| lesson::lesson(debrief, session)).unwrap_or_default();
        if self.is_mission() {
            let label = if debrief.exhibit() == Exhibit::Fastest { "Fastest" } else { "Optimal" };
            let is_perfect = session.is_done() && session.par() == Some(self.flight().now().cost());
            let its = debrief.way(session).or(is_perfect.then(|| self.flight().trail()));
            let instead = match session.can_exhibit(Exhibit::Safest) {
                true => {
                    format!(
                        "{} shows it",
                        look.keymap.key_name(Context::Debrief, Action::ShowRoute)
                    )
                }
                false => String::new(),
            };
            let gains = Gains {
                yours: self.flight().trail(),
                its: its.map(|its| (label, its)),
                instead: &instead,
                theme,
            };
            match stage.panel {
                Some(panel) => gains.render(panel, buffer),
                None if debrief.replay.is_none() && !is_perfect => {
                    lesson = gains.sentence(second.width).unwrap_or(lesson)
                }
                None => {}
            }
        }

        let score = session.score().filter(|score| score.is_solved());
        let (headline, is_good) = lesson::headline(debrief.ending, session);
        let colour = if is_good { theme.ink(Ink::Exit) } else { theme.danger };
        let mut line = Line::from(Span::styled(format!(" {headline} "), theme.solid(colour)));
        line.extend(
            score.map(|score| Span::styled(format!(" {score}"), Theme::strong(theme.accent))),
        );
        if session.can_prove() && session.prize(&shared.player) == Prize::Earned {
            line.push_span(Span::styled(MARK.to_string(), Theme::strong(theme.accent)));
        }
        let verdict =
            Span::styled(format!(" {} ", lesson::verdict(session)), Theme::strong(theme.text));
        // On a narrow screen the verdict matters more than the lesson, and takes its row.
        if line.width() + verdict.width() <= first.width.into() {
            line.push_span(verdict);
            Line::raw(clip(&lesson, second.width)).render(second, buffer);
        } else {
            Line::from(verdict).render(second, buffer);
        }
        (&line).render(stage.headline(line.width() as u16), buffer);
    }
}
