//! Choosing a level of the campaign or of any other pack. None is locked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::Direction;

use crate::game::levels::{Entry, Pack};
use crate::game::modes::in_pack;
use crate::ui::dialogs::Question;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Place, Screen};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::board::Preview;
use crate::ui::widgets::camera::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::menu::MenuItem;
use crate::ui::widgets::scene::Scene;
use crate::ui::widgets::text::{Spread, clip};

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

    fn play(&self, shared: &Shared) -> Next {
        Next::go(Place::Play(in_pack::deal(&self.pack, self.selected, &shared.player)))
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

    fn point(&mut self, pointer: Pointer, shared: &Shared) -> Next {
        let row = pointer.clicked_row(Places::new(shared.look.area).list);
        match (row.and_then(|row| self.rows.get(self.top + row)), pointer) {
            (Some(&Row::Level(index)), _) if index == self.selected => return self.play(shared),
            (Some(&(Row::Level(index) | Row::Chapter(index))), _) => self.selected = index,
            (None, Pointer::Scroll(direction)) => self.step(direction),
            _ => {}
        }
        Next::Stay
    }

    fn onward(&mut self, shared: &Shared) -> Next {
        if self.selected + 1 == self.pack.entries().len() {
            let tally = self.pack.tally(shared.player.progress());
            let line = format!("That was the last level. You have {tally}.");
            return Next::ask(Question::new(&self.pack.name, line));
        }
        self.selected += 1;
        self.play(shared)
    }

    fn selected_row(&self) -> usize {
        self.rows.iter().position(|&row| row == Row::Level(self.selected)).unwrap_or(0)
    }
}

impl Screen for Picker {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        match input {
            Input::Action(Action::Move(direction)) => self.step(direction),
            Input::Action(Action::Confirm) => return self.play(shared),
            Input::Action(Action::Back) => return Next::Back,
            Input::Pointer(pointer) => return self.point(pointer, shared),
            Input::Onward => return self.onward(shared),
            Input::Saved(saved) => self.pack.refresh(&saved.1, &saved.0),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let (look, progress) = (&shared.look, shared.player.progress());
        let (theme, places, level) = (&look.theme, Places::new(area), &self.entry().level);
        let name = Line::styled(&*self.pack.name, Theme::strong(theme.text));
        let tally = Line::styled(self.pack.tally(progress), theme.accent);
        Spread::new(name, tally).keeping(0).render(places.heading, buffer);

        for (&row, area) in self.rows.iter().skip(self.top).zip(places.list.rows()) {
            match row {
                Row::Chapter(first) => {
                    let chapter = clip(&self.pack.entries()[first].chapter, area.width);
                    Line::styled(chapter, Theme::strong(theme.good)).render(area, buffer);
                }
                Row::Level(index) => {
                    let Entry { name, key, .. } = &self.pack.entries()[index];
                    let score = progress.score(*key);
                    let style = if score.is_solved() { theme.accent.into() } else { theme.dim() };
                    MenuItem {
                        label: &format!("{:>2} {name}", index + 1),
                        detail: Line::styled(format!("{:4}", score.to_string()), style),
                        is_selected: index == self.selected,
                        theme,
                    }
                    .render(area, buffer);
                }
            }
        }
        if !places.preview.is_empty() {
            Preview { scene: &Scene::of(&level.map), look }.render(places.preview, buffer);
        }

        let mut about = level.map.size().to_string();
        about.extend(level.health.map(|health| format!(", health {health}")));
        about.extend((!level.author.is_empty()).then(|| format!(", by {}", level.author)));
        let warning = if self.pack.has_traps_near(self.selected) {
            "Some levels here cannot be won."
        } else {
            ""
        };
        Spread::new(Line::styled(warning, theme.warning), Line::styled(about, theme.dim()))
            .render(places.about, buffer);
        let offers = [
            Offer::labelled(Action::Confirm, "play"),
            Offer::labelled(Action::Move(Direction::Up), "level and chapter"),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, places.footer.width, look).render(places.footer, buffer);
        places.list.rows().nth(self.selected_row().checked_sub(self.top)?).map(Rect::as_position)
    }

    /// Scrolls so that the selected level has two rows to spare on each side.
    fn settle(&mut self, shared: &mut Shared) -> Next {
        let (height, row) =
            (usize::from(Places::new(shared.look.area).list.height), self.selected_row());
        self.top = self
            .top
            .min(row.saturating_sub(2))
            .max((row + 3).saturating_sub(height))
            .min(self.rows.len().saturating_sub(height));
        Next::Stay
    }
}
