//! Choosing a level of the campaign or of any other pack. None is locked.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Direction;

use crate::game::coach::Stars;
use crate::game::levels::{Entry, Pack};
use crate::game::modes::in_pack;
use crate::game::proof::MARK;
use crate::ui::board::{Preview, Scene};
use crate::ui::dialogs::Question;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Place, Screen};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::menu::{MenuItem, scrolled};
use crate::ui::widgets::text::{Spread, clip};

/// A longer chapter shows a count instead.
const MOST_MARKS: usize = 12;

struct Areas {
    heading: Rect,
    list: Rect,
    preview: Rect,
    about: Rect,
    footer: Rect,
}

impl Areas {
    fn new(area: Rect) -> Self {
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

#[derive(Debug, Clone, PartialEq, Eq)]
enum Row {
    /// The heading of the chapter of these levels, with a mark for each.
    Chapter(Range<usize>),
    Level(usize),
}

/// Every chapter has one row, and only the selected one lists its levels.
pub struct Picker {
    pack: Pack,
    chapters: Vec<Range<usize>>,
    selected: usize,
    /// The row at the top of the list.
    top: usize,
}

impl Picker {
    pub fn new(pack: Pack, selected: usize) -> Self {
        let mut chapters: Vec<Range<usize>> = Vec::new();
        for chapter in pack.entries().chunk_by(|a, b| a.chapter == b.chapter) {
            let first = chapters.last().map_or(0, |before| before.end);
            chapters.push(first..first + chapter.len());
        }
        Self { pack, chapters, selected, top: 0 }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for levels in &self.chapters {
            let has_heading = !self.pack.entries()[levels.start].chapter.is_empty();
            rows.extend(has_heading.then(|| Row::Chapter(levels.clone())));
            if !has_heading || levels.contains(&self.selected) {
                rows.extend(levels.clone().map(Row::Level));
            }
        }
        rows
    }

    fn selected_row(&self) -> usize {
        self.rows().iter().position(|row| *row == Row::Level(self.selected)).unwrap_or(0)
    }

    fn play(&self) -> Next {
        let (pack, selected) = (self.pack.clone(), self.selected);
        Next::after_refresh(move |shared| {
            Next::go(Place::Play(in_pack::request(&pack, selected, &shared.player)))
        })
    }

    fn step(&mut self, direction: Direction) {
        let mut firsts = self.chapters.iter().map(|levels| levels.start);
        let last = self.pack.entries().len() - 1;
        self.selected = match direction {
            Direction::Down => (self.selected + 1).min(last),
            Direction::Up => self.selected.saturating_sub(1),
            Direction::Right => firsts.find(|&first| first > self.selected).unwrap_or(last),
            Direction::Left => firsts.rfind(|&first| first < self.selected).unwrap_or(0),
        };
    }

    fn point(&mut self, pointer: Pointer, shared: &Shared) -> Next {
        let row = pointer.clicked_row(Areas::new(shared.look.area).list);
        match (row.and_then(|row| self.rows().into_iter().nth(self.top + row)), pointer) {
            (Some(Row::Level(index)), _) if index == self.selected => return self.play(),
            (Some(Row::Level(index)), _) => self.selected = index,
            (Some(Row::Chapter(levels)), _) => self.selected = levels.start,
            (None, Pointer::Scroll(direction)) => self.step(direction),
            (None, _) => {}
        }
        Next::Stay
    }

    fn play_next(&mut self, shared: &Shared) -> Next {
        if self.selected + 1 == self.pack.entries().len() {
            let tally = shared.player.progress().tally(&self.pack);
            let line = format!("That was the last level. You have {tally}.");
            return Next::ask(Question::new(&self.pack.name, line));
        }
        self.selected += 1;
        self.play()
    }

    /// Its title, and a mark for each level: a dot, a diamond once solved, a star at three.
    fn draw_chapter(&self, levels: Range<usize>, row: Rect, buffer: &mut Buffer, shared: &Shared) {
        let (theme, entries) = (&shared.look.theme, &self.pack.entries()[levels.clone()]);
        let stars = entries.iter().map(|entry| shared.player.progress().score(entry.key).stars);
        let marks: Line = if entries.len() > MOST_MARKS {
            let solved = stars.filter(|&stars| stars > Stars::NONE).count();
            Line::styled(format!("{solved}/{}", entries.len()), theme.dim())
        } else {
            let mark = |stars| match stars {
                Stars::NONE => Span::styled("·", theme.dim()),
                Stars::THREE => Span::styled("★", theme.accent),
                _ => Span::styled("◇", theme.accent),
            };
            stars.map(mark).collect()
        };
        let style = if levels.contains(&self.selected) {
            Theme::strong(theme.good)
        } else {
            theme.good.into()
        };
        let title = clip(&entries[0].chapter, row.width.saturating_sub(marks.width() as u16 + 2));
        Line::styled(title, style).render(row, buffer);
        marks.right_aligned().render(Rect { width: row.width.saturating_sub(1), ..row }, buffer);
    }
}

impl Screen for Picker {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        match input {
            Input::Action(Action::Move(direction)) => self.step(direction),
            Input::Action(Action::Confirm) => return self.play(),
            Input::Action(Action::Back) => return Next::Back,
            Input::Pointer(pointer) => return self.point(pointer, shared),
            Input::NextLevel => return self.play_next(shared),
            Input::Saved(saved) => self.pack.refresh(&saved.1, &saved.0),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let areas = Areas::new(area);
        let (look, progress) = (&shared.look, shared.player.progress());
        let (theme, level) = (&look.theme, &self.pack.entries()[self.selected].level);
        let name = Line::styled(&*self.pack.name, Theme::strong(theme.text));
        let tally = Line::styled(progress.tally(&self.pack), theme.accent);
        Spread::new(name, tally).left_at_least(0).render(areas.heading, buffer);

        for (row, area) in self.rows().into_iter().skip(self.top).zip(areas.list.rows()) {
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
        Preview { scene: &Scene::unflown(&level.map), look }.render(areas.preview, buffer);

        let mut about = format!("{} {}", level.map.size(), level.map.rules());
        about.extend(level.health.map(|health| format!(", health {health}")));
        about.extend((!level.author.is_empty()).then(|| format!(", by {}", level.author)));
        let warning = if self.pack.chapter_has_impossible(self.selected) {
            "Some levels here cannot be won."
        } else {
            ""
        };
        let lines = [
            Line::styled(clip(&about, areas.about.width), theme.dim()),
            Line::styled(warning, theme.warning),
        ];
        for (line, row) in lines.into_iter().zip(areas.about.rows()) {
            line.centered().render(row, buffer);
        }

        let offers = [
            Offer::labelled(Action::Confirm, "play"),
            Offer::labelled(Action::Move(Direction::Up), "level and chapter"),
            Action::IdeasMet.into(),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, areas.footer.width, look).render(areas.footer, buffer);
        areas.list.rows().nth(self.selected_row().checked_sub(self.top)?).map(Rect::as_position)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        let list = Areas::new(shared.look.area).list;
        self.top = scrolled(self.top, self.selected_row(), self.rows().len(), list);
        Next::Stay
    }
}
