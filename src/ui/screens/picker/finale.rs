//! The end of a pack's main road: how it went, and where to go from there.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Direction;

use super::draw::mark;
use crate::game::levels::Pack;
use crate::game::progress::Progress;
use crate::game::wording::counted;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::logo::Logo;
use crate::ui::widgets::menu::{MenuItem, cycled};
use crate::ui::widgets::text::{Spread, clip};

const WIDTH: u16 = 56;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    Level(usize),
    Riddle,
    Map,
}

pub struct Finale {
    choices: Vec<Onward>,
    selected: Onward,
}

struct Areas {
    logo: Rect,
    words: Rect,
    chapters: Rect,
    menu: Rect,
    footer: Rect,
}

impl Finale {
    pub fn new(pack: &Pack, progress: &Progress) -> Self {
        let is_left = |&level: &usize| !progress.score(pack.entries()[level].key).is_solved();
        let levels = [pack.side_roads().find(is_left), pack.main_road().find(is_left)];
        let riddle = pack.folder.is_none().then_some(Onward::Riddle);
        let levels = levels.into_iter().flatten().map(Onward::Level);
        let choices = Vec::from_iter(levels.chain(riddle).chain([Onward::Map]));
        Self { selected: choices[0], choices }
    }

    /// A short screen loses the logo, and then the chapters.
    fn areas(&self, pack: &Pack, area: Rect) -> Areas {
        let (menu, chapters) = (self.choices.len() as u16, main_chapters(pack).count());
        let least = 2 + menu + 1 + 2;
        let room = area.height.saturating_sub(least);
        let chapters = if chapters < room.into() { chapters as u16 + 1 } else { 0 };
        let logo = if room - chapters >= 5 { 5 } else { 0 };
        let block =
            centred(area, WIDTH.min(area.width), (least + chapters + logo).min(area.height));
        let heights = [logo, 3, chapters, menu, 1, 1].map(Constraint::Length);
        let [logo, words, chapters, menu, _, footer] = block.layout(&Layout::vertical(heights));
        Areas { logo, words, chapters, menu, footer }
    }

    /// Gives what has been chosen, once something has.
    pub fn act(&mut self, action: Action) -> Option<Onward> {
        match action {
            Action::Move(way) => self.selected = cycled(&self.choices, self.selected, way),
            Action::Confirm => return Some(self.selected),
            Action::Back => return Some(Onward::Map),
            _ => {}
        }
        None
    }

    pub fn point(&mut self, pointer: Pointer, pack: &Pack, area: Rect) -> Option<Onward> {
        match pointer {
            Pointer::Scroll(way) => self.act(Action::Move(way)),
            _ => self.choices.get(pointer.clicked_row(self.areas(pack, area).menu)?).copied(),
        }
    }

    pub fn draw(
        &self,
        pack: &Pack,
        area: Rect,
        buffer: &mut Buffer,
        shared: &Shared,
    ) -> Option<Position> {
        let (look, theme, progress) = (&shared.look, &shared.look.theme, shared.player.progress());
        let areas = self.areas(pack, area);
        if !areas.logo.is_empty() {
            Logo(look).render(areas.logo, buffer);
        }
        let tally = progress.tally(pack, pack.main_road());
        let road = if pack.has_side_roads() { "the main road" } else { &pack.name };
        let headline = format!(" You have reached the end of {road}! ");
        let how = match tally.levels - tally.solved {
            0 if tally.is_perfect() => "Every level is perfect.".to_owned(),
            0 => "Every level is solved.".to_owned(),
            left => format!("{} can wait for another day.", counted(left, "level")),
        };
        let words = [
            Line::from(Span::styled(
                clip(&headline, areas.words.width),
                theme.solid(theme.ink(Ink::Exit)),
            )),
            Line::from_iter([
                Span::styled(format!("{tally}  "), Theme::strong(theme.accent)),
                how.into(),
            ]),
        ];
        for (line, row) in words.into_iter().zip(areas.words.rows()) {
            line.centered().render(row, buffer);
        }
        for (levels, row) in main_chapters(pack).zip(areas.chapters.rows()) {
            let entries = &pack.entries()[levels];
            let title = Line::styled(format!("  {}", entries[0].chapter), theme.good);
            let marks = entries.iter().flat_map(|it| [mark(it, progress, theme), " ".into()]);
            Spread::new(title, Line::from_iter(marks)).render(row, buffer);
        }
        let mut cursor = None;
        for (&choice, row) in self.choices.iter().zip(areas.menu.rows()) {
            let (label, detail) = match choice {
                Onward::Level(level) => match &pack.entries()[level] {
                    entry if entry.is_side => ("Take a side road", &*entry.chapter),
                    entry => ("Go back to", &*entry.name),
                },
                Onward::Riddle => ("Try a riddle", "small, and each needs an idea"),
                Onward::Map => ("See the map", ""),
            };
            let (detail, is_selected) =
                (Line::styled(detail, theme.dim()), choice == self.selected);
            MenuItem { label, detail, is_selected, theme }.render(row, buffer);
            cursor = cursor.or(is_selected.then_some(row.as_position()));
        }
        let offers =
            [Action::Confirm, Action::Move(Direction::Up), Action::IdeasMet].map(Offer::from);
        key_line(&offers, Context::Menu, areas.footer.width, look)
            .centered()
            .render(areas.footer, buffer);
        cursor
    }
}

fn main_chapters(pack: &Pack) -> impl Iterator<Item = std::ops::Range<usize>> {
    pack.chapters().filter(|levels| !pack.entries()[levels.start].is_side)
}
