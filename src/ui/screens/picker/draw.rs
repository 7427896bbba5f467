//! How the picker looks.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Direction;

use super::{Picker, Row};
use crate::game::coach::Stars;
use crate::game::levels::Entry;
use crate::game::proof::MARK;
use crate::ui::board::{Preview, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::menu::MenuItem;
use crate::ui::widgets::text::{Spread, clip};

/// A longer chapter shows a count instead.
const MOST_PIPS: usize = 12;

pub struct Places {
    heading: Rect,
    pub list: Rect,
    preview: Rect,
    about: Rect,
    footer: Rect,
}

impl Places {
    pub fn new(area: Rect) -> Self {
        use Constraint::{Fill, Length};

        let block = centred(area, area.width.saturating_sub(2).min(130), area.height.min(40));
        let gap = Length(u16::from(block.height > 26));
        let [heading, _, body, _, footer] =
            block.layout(&Layout::vertical([Length(1), Length(1), Fill(1), gap, Length(1)]));
        let list_width = if body.width >= 60 { 33 } else { body.width };
        let [list, side] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        let [preview, about] = side.layout(&Layout::vertical([Fill(1), Length(3)]));
        Self { heading, list, preview, about, footer }
    }
}

impl Picker {
    pub(super) fn draw_in(&self, places: &Places, buffer: &mut Buffer, shared: &Shared) {
        let (look, progress) = (&shared.look, shared.player.progress());
        let (theme, level) = (&look.theme, &self.pack.entries()[self.selected].level);
        let name = Line::styled(&*self.pack.name, Theme::strong(theme.text));
        let tally = Line::styled(progress.tally(&self.pack), theme.accent);
        Spread::new(name, tally).keeping(0).render(places.heading, buffer);

        for (row, area) in self.rows().into_iter().skip(self.top).zip(places.list.rows()) {
            match row {
                Row::Chapter(levels) => self.draw_chapter(levels, area, buffer, shared),
                Row::Level(index) => {
                    let Entry { name, key, .. } = &self.pack.entries()[index];
                    let score = progress.score(*key);
                    let style = if score.is_solved() { theme.accent.into() } else { theme.dim() };
                    let mut marks = score.to_string();
                    marks.extend(progress.is_proved(*key).then_some(MARK));
                    let detail = Line::styled(format!("{marks:4}"), style);
                    MenuItem { label: name, detail, is_selected: index == self.selected, theme }
                        .render(area, buffer);
                }
            }
        }
        Preview { scene: &Scene::unflown(&level.map), look }.render(places.preview, buffer);

        let mut about = format!("{} {}", level.map.size(), level.map.rules());
        about.extend(level.health.map(|health| format!(", health {health}")));
        about.extend((!level.author.is_empty()).then(|| format!(", by {}", level.author)));
        let warning = if self.pack.has_traps_near(self.selected) {
            "Some levels here cannot be won."
        } else {
            ""
        };
        let lines = [
            Line::styled(clip(&about, places.about.width), theme.dim()),
            Line::styled(warning, theme.warning),
        ];
        for (line, row) in lines.into_iter().zip(places.about.rows()) {
            line.centered().render(row, buffer);
        }

        let offers = [
            Offer::labelled(Action::Confirm, "play"),
            Offer::labelled(Action::Move(Direction::Up), "level and chapter"),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, places.footer.width, look).render(places.footer, buffer);
    }

    /// Its title, and a pip for each level: a dot, a diamond once solved, a star at three.
    fn draw_chapter(&self, levels: Range<usize>, row: Rect, buffer: &mut Buffer, shared: &Shared) {
        let (theme, entries) = (&shared.look.theme, &self.pack.entries()[levels.clone()]);
        let stars = entries.iter().map(|entry| shared.player.progress().score(entry.key).stars);
        let pips: Line = if entries.len() > MOST_PIPS {
            let solved = stars.filter(|&stars| stars > Stars::NONE).count();
            Line::styled(format!("{solved}/{}", entries.len()), theme.dim())
        } else {
            let pip = |stars| match stars {
                Stars::NONE => Span::styled("·", theme.dim()),
                Stars::THREE => Span::styled("★", theme.accent),
                _ => Span::styled("◇", theme.accent),
            };
            stars.map(pip).collect()
        };
        let style = if levels.contains(&self.selected) {
            Theme::strong(theme.good)
        } else {
            theme.good.into()
        };
        let title = clip(&entries[0].chapter, row.width.saturating_sub(pips.width() as u16 + 2));
        Line::styled(title, style).render(row, buffer);
        pips.right_aligned().render(Rect { width: row.width.saturating_sub(1), ..row }, buffer);
    }
}
