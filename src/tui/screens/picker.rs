//! Choosing a level of the campaign or of any other pack. None is locked.

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::Direction;

use super::menu::{clicked_row, draw_item, scrolled};
use super::{Next, Play, Screen};
use crate::game::pack::{Entry, Pack};
use crate::game::score::Stars;
use crate::game::verdict::health_in_play;
use crate::tui::dialogs::Dialog;
use crate::tui::jobs::Outcome;
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::board;
use crate::tui::widgets::camera::centred;
use crate::tui::widgets::footer::{Offer, key_line};
use crate::tui::widgets::scene::Scene;
use crate::tui::widgets::text::{clip, spread};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    /// The heading of the chapter that begins at this level.
    Chapter(usize),
    Level(usize),
}

pub struct Picker {
    pack: Pack,
    rows: Vec<Row>,
    selected: usize,
    /// The row at the top of the list.
    top: usize,
}

struct Places {
    heading: Rect,
    list: Rect,
    preview: Rect,
    about: Rect,
    footer: Rect,
}

impl Places {
    fn new(area: Rect) -> Self {
        use Constraint::{Fill, Length};

        let block = centred(area, area.width.saturating_sub(2).min(130), area.height.min(42));
        let [heading, _, body, _, about, footer] = block.layout(&Layout::vertical([
            Length(1),
            Length(1),
            Fill(1),
            Length(1),
            Length(1),
            Length(1),
        ]));
        let list_width = if body.width >= 60 { 33 } else { body.width };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        Self { heading, list, preview, about, footer }
    }
}

impl Picker {
    pub fn new(pack: Pack, selected: usize) -> Self {
        let mut rows = Vec::new();
        let mut chapter = "";
        for (index, entry) in pack.entries().iter().enumerate() {
            if std::mem::replace(&mut chapter, &entry.chapter) != &*entry.chapter {
                rows.push(Row::Chapter(index));
            }
            rows.push(Row::Level(index));
        }
        Self { pack, rows, selected, top: 0 }
    }

    pub fn play(&self, shared: &mut Shared) -> Next {
        Play::pick(self.entry().level.clone(), self.pack.origin(self.selected), shared)
    }

    fn entry(&self) -> &Entry {
        &self.pack.entries()[self.selected]
    }

    fn step(&mut self, direction: Direction) {
        let mut chapters = self
            .rows
            .iter()
            .filter_map(|&row| if let Row::Chapter(first) = row { Some(first) } else { None });
        let last = self.pack.entries().len() - 1;
        self.selected = match direction {
            Direction::Down => (self.selected + 1).min(last),
            Direction::Up => self.selected.saturating_sub(1),
            Direction::Right => chapters.find(|&first| first > self.selected).unwrap_or(last),
            Direction::Left => chapters.rfind(|&first| first < self.selected).unwrap_or(0),
        };
    }
}

impl Screen for Picker {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Move(direction) => self.step(direction),
            Action::Confirm => return self.play(shared),
            Action::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        let (theme, places, entry) = (&shared.theme, Places::new(area), self.entry());
        let name = Line::styled(&*self.pack.name, Theme::strong(theme.text));
        spread(
            name,
            Line::styled(self.pack.tally(&shared.progress), theme.accent),
            0,
            places.heading,
            buffer,
        );

        for (&row, area) in self.rows.iter().skip(self.top).zip(places.list.rows()) {
            match row {
                Row::Chapter(first) => Line::styled(
                    clip(&self.pack.entries()[first].chapter, area.width),
                    Theme::strong(theme.good),
                )
                .render(area, buffer),
                Row::Level(index) => {
                    let Entry { name, key, .. } = &self.pack.entries()[index];
                    let score = shared.progress.score(*key);
                    let style =
                        if score.stars == Stars::NONE { theme.dim() } else { theme.accent.into() };
                    let stars = Line::styled(format!("{:4}", score.to_string()), style);
                    draw_item(
                        &format!("{:>2} {name}", index + 1),
                        stars,
                        index == self.selected,
                        area,
                        buffer,
                        theme,
                    );
                }
            }
        }
        if !places.preview.is_empty() {
            board::draw_preview(&Scene::of(&entry.level.grid), places.preview, buffer, theme);
        }

        let mut about =
            format!("{}, health {}", entry.level.grid.size(), health_in_play(&entry.level));
        if !entry.level.author.is_empty() {
            about += &format!(", by {}", entry.level.author);
        }
        let warning = if self.pack.origin(self.selected).is_go_no_go() {
            "Some levels here cannot be won."
        } else {
            ""
        };
        spread(
            Line::styled(warning, theme.warning),
            Line::styled(about, theme.dim()),
            warning.len() as u16,
            places.about,
            buffer,
        );
        let offers = [
            Offer::labelled(Action::Confirm, "play"),
            Offer::labelled(Action::Move(Direction::Up), "level and chapter"),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, places.footer.width, shared).render(places.footer, buffer);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> Next {
        match clicked_row(mouse, Places::new(shared.area()).list)
            .and_then(|row| self.rows.get(self.top + row))
        {
            Some(&Row::Level(index)) if index == self.selected => return self.play(shared),
            Some(&(Row::Level(index) | Row::Chapter(index))) => self.selected = index,
            None => scrolled(mouse).into_iter().for_each(|direction| self.step(direction)),
        }
        Next::Stay
    }

    fn hear(&mut self, outcome: &Outcome, _: &mut Shared) -> Next {
        if let Outcome::Saved(request, Ok(file)) = outcome {
            self.pack.refresh(file, &request.level);
        }
        Next::Stay
    }

    fn onward(&mut self, shared: &mut Shared) -> Next {
        if self.selected + 1 == self.pack.entries().len() {
            let line =
                format!("That was the last level. You have {}.", self.pack.tally(&shared.progress));
            return Next::Ask(Dialog::notice(&self.pack.name, vec![line]));
        }
        self.selected += 1;
        self.play(shared)
    }

    /// Scrolls so that the selected level has two rows to spare on each side.
    fn settle(&mut self, shared: &mut Shared) {
        let height = usize::from(Places::new(shared.area()).list.height);
        let row = self.rows.iter().position(|&row| row == Row::Level(self.selected)).unwrap_or(0);
        self.top = self
            .top
            .min(row.saturating_sub(2))
            .max((row + 3).saturating_sub(height))
            .min(self.rows.len().saturating_sub(height));
    }
}
