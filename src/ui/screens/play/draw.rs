//! The lines above and below the board in play and in the debrief.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Cost, Text};

use super::debrief::Debrief;
use super::{Flourish, News, Play, Stance, explain};
use crate::game::session::Exhibit;
use crate::game::wording;
use crate::ui::look::Look;
use crate::ui::navigation::Screen;
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::key_line;
use crate::ui::widgets::meter::Meter;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Message, Spread, clip};

impl Play {
    pub(super) fn draw_on(&self, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
        let look = &shared.look;
        self.draw_heading(stage, buffer, shared);
        self.status(stage, &look.theme).render(stage.status, buffer);
        self.draw_board(&stage.view, buffer, look);
        match &self.debrief {
            Some(debrief) => self.draw_conclusion(debrief, stage, buffer, &look.theme),
            None => self.advice(look).render(stage.message_area(), buffer),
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

    fn status(&self, stage: &Stage, theme: &Theme) -> Spread<'static> {
        let now = self.flight().now();
        let draining = self
            .motion
            .filter(|motion| motion.flourish == Flourish::Burn)
            .map_or(0.0, |motion| 1.0 - motion.progress);
        let meter = Meter { left: now.health(), full: now.full_health().get(), draining }
            .line(stage.meter_room(), theme);
        let label = meter.spans[0].width() as u16;
        let figures = match &self.debrief {
            Some(debrief) => Some(self.comparison(debrief, wording::cost, theme))
                .filter(|line| line.width() as u16 + label + 2 <= stage.status.width)
                .unwrap_or_else(|| {
                    self.comparison(debrief, |cost| format!("{}/{}", cost.burn, cost.moves), theme)
                }),
            None => {
                let par = self.session.par().filter(|_| !self.session.is_in_doubt());
                let par = par.map(|par| Span::styled(format!("   Par {}", par.moves), theme.dim()));
                [Span::raw(format!("Moves {}", now.cost().moves))].into_iter().chain(par).collect()
            }
        };
        Spread::new(meter, figures).keeping(label)
    }

    /// The player's cost beside the solver's.
    fn comparison(
        &self,
        debrief: &Debrief,
        spell: fn(Cost) -> String,
        theme: &Theme,
    ) -> Line<'static> {
        let yours = Span::styled(format!("You {}", spell(self.flight().now().cost())), theme.trail);
        let its = match debrief.way(&self.session) {
            Some(way) if debrief.exhibit() == Exhibit::Fastest => {
                Some(("Fastest", way.now().cost()))
            }
            _ => self.session.par().map(|par| ("Optimal", par)),
        };
        let its =
            its.map(|(name, cost)| Span::styled(format!("  {name} {}", spell(cost)), theme.route));
        [yours].into_iter().chain(its).collect()
    }

    fn advice(&self, look: &Look) -> Message {
        let (theme, flight) = (&look.theme, self.flight());
        let alone = |text: &str, style| Message(vec![(text.to_owned(), style)]);
        let first = match (self.stance, self.session.hint()) {
            (Stance::Looking, _) => (explain::LOOKING.to_owned(), Theme::strong(theme.accent)),
            (_, Some(hint)) => {
                return alone(&explain::hint(hint, look), Theme::strong(theme.route));
            }
            (Stance::Surveying, None) => return alone(explain::SURVEY, theme.plain()),
            (Stance::Flying, None) => {
                let has_burned = self.news == News::Moved && flight.trail().last().burned();
                let style = if has_burned { Theme::strong(theme.danger) } else { theme.plain() };
                (explain::news(self.news, flight, look), style)
            }
        };
        let note_style = if flight.trail().moves() == 0 { theme.plain() } else { theme.dim() };
        Message(vec![first, (explain::note(&self.session, look), note_style)])
    }

    fn draw_conclusion(
        &self,
        debrief: &Debrief,
        stage: &Stage,
        buffer: &mut Buffer,
        theme: &Theme,
    ) {
        let ([first, second], session) = (stage.message, &self.session);
        let score = session.score().filter(|score| score.is_solved());
        let (headline, is_good) = explain::headline(debrief.ending, session);
        let colour = if is_good { theme.exit } else { theme.danger };
        let mut line = Line::from(Span::styled(format!(" {headline} "), theme.solid(colour)));
        line.extend(
            score.map(|score| Span::styled(format!(" {score}"), Theme::strong(theme.accent))),
        );
        let verdict = Span::styled(format!(" {}", explain::verdict(session)), Style::new().bold());
        // On a narrow screen the verdict matters more than the lesson, and takes its row.
        if line.width() + verdict.width() <= first.width.into() {
            line.push_span(verdict);
            let lesson = explain::lesson(debrief, session).unwrap_or_default();
            Line::raw(clip(&lesson, second.width)).render(second, buffer);
        } else {
            Line::from(verdict).render(second, buffer);
        }
        line.render(first, buffer);
    }
}
