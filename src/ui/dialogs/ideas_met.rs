//! The ideas that the player has met, each with its lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::{Direction, Idea, Puzzle};

use super::dismissed;
use super::panel::{FRAME, Panel};
use crate::game::ideas::words;
use crate::game::levels::campaign;
use crate::ui::keys::{Action, Context, Key};
use crate::ui::look::Look;
use crate::ui::navigation::{Dialog, Next};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, applicable};
use crate::ui::widgets::text::wrap;

const NAME_WIDTH: u16 = 17;
const WIDTH: u16 = 70;

pub struct IdeasMet {
    met: Vec<Idea>,
    /// The first row in view.
    top: usize,
}

impl IdeasMet {
    /// Stars may be older than the list, so the solved missions of the campaign are asked first.
    pub fn open(shared: &Shared) -> Next {
        let progress = shared.player.progress();
        let mut unmet = Vec::from(Idea::ALL);
        unmet.retain(|&idea| !progress.has_met_idea(idea));
        let won = campaign().entries().iter().filter(|entry| {
            progress.score(entry.key).is_solved() && entry.level.is_meant_to_be_winnable()
        });
        let won = Vec::from_iter(won.map(|entry| &entry.level));
        Next::after(
            move |solver| {
                let ask =
                    |level: &&Puzzle| solver.ideas_among(&level.map, level.health, &unmet).ok()?;
                Vec::from_iter(won.iter().filter_map(ask).flatten())
            },
            |found, shared| {
                shared.player.meet_ideas(&found);
                let mut met = Vec::from(Idea::ALL);
                met.retain(|&idea| shared.player.progress().has_met_idea(idea));
                Next::ask(Self { met, top: 0 })
            },
        )
    }

    /// On a narrow screen a lesson goes under its name.
    fn rows(&self, look: &Look) -> Vec<Line<'static>> {
        let (theme, width) = (&look.theme, WIDTH.min(look.area.width - FRAME.width));
        let mut rows = Vec::new();
        for idea in self.met.iter().map(|&idea| words(idea)) {
            let name = format!("{:1$}", idea.name, NAME_WIDTH.into());
            let name = Span::styled(name, Theme::strong(theme.accent));
            if width == WIDTH {
                rows.push(Line::from_iter([name, Span::raw(idea.lesson)]));
            } else {
                rows.push(name.into());
                rows.extend(wrap(idea.lesson, width).into_iter().map(Line::raw));
            }
        }
        if self.met.len() < Idea::ALL.len() {
            rows.extend((!rows.is_empty()).then(Line::default));
            let more = wrap("Win a mission that needs a new idea, and it is kept here.", width);
            rows.extend(more.into_iter().map(|row| Line::styled(row, theme.dim())));
        }
        rows
    }

    fn rows_hidden(&self, look: &Look) -> usize {
        self.rows(look).len().saturating_sub((look.area.height - FRAME.height).into())
    }
}

impl Dialog for IdeasMet {
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next> {
        let hidden = self.rows_hidden(&shared.look);
        match shared.look.keymap.action(Context::Menu, key).filter(|_| hidden > 0) {
            Some(Action::Move(Direction::Down)) => self.top = (self.top + 1).min(hidden),
            Some(Action::Move(_)) => self.top = self.top.min(hidden).saturating_sub(1),
            _ => return Some(dismissed(key, &shared.look)),
        }
        None
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position> {
        let (rows, hidden) = (self.rows(look), self.rows_hidden(look));
        let title = &format!("Ideas met: {} of {}", self.met.len(), Idea::ALL.len());
        let offers = &applicable([
            (hidden > 0, Offer::Fixed("arrows", "scroll")),
            (true, Offer::labelled(Action::Back, "close")),
        ]);
        let size = Size::new(WIDTH, rows.len() as u16);
        let inside = Panel { title, offers, has_sides: true }.draw(size, area, buffer, look);
        Paragraph::new(rows).scroll((self.top.min(hidden) as u16, 0)).render(inside, buffer);
        Some(inside.as_position())
    }
}
