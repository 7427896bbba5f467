//! Choosing a level of the campaign or of any other pack. None is locked.

mod draw;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::Direction;

use crate::game::levels::Pack;
use crate::game::modes::in_pack;
use crate::ui::dialogs::Question;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Place, Screen};
use crate::ui::shared::Shared;
use draw::Places;

#[derive(Debug, Clone, PartialEq, Eq)]
enum Row {
    /// The heading of the chapter of these levels, with a pip for each.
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

    fn play(&self, shared: &Shared) -> Next {
        Next::go(Place::Play(in_pack::deal(&self.pack, self.selected, &shared.player)))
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
        let row = pointer.clicked_row(Places::new(shared.look.area).list);
        match (row.and_then(|row| self.rows().into_iter().nth(self.top + row)), pointer) {
            (Some(Row::Level(index)), _) if index == self.selected => return self.play(shared),
            (Some(Row::Level(index)), _) => self.selected = index,
            (Some(Row::Chapter(levels)), _) => self.selected = levels.start,
            (None, Pointer::Scroll(direction)) => self.step(direction),
            (None, _) => {}
        }
        Next::Stay
    }

    fn onward(&mut self, shared: &Shared) -> Next {
        if self.selected + 1 == self.pack.entries().len() {
            let tally = shared.player.progress().tally(&self.pack);
            let line = format!("That was the last level. You have {tally}.");
            return Next::ask(Question::new(&self.pack.name, line));
        }
        self.selected += 1;
        self.play(shared)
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
            Input::NextLevel => return self.onward(shared),
            Input::Saved(saved) => self.pack.refresh(&saved.1, &saved.0),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let places = Places::new(area);
        self.draw_in(&places, buffer, shared);
        places.list.rows().nth(self.selected_row().checked_sub(self.top)?).map(Rect::as_position)
    }

    /// Scrolls so that the selected level has two rows to spare on each side.
    fn poll(&mut self, shared: &mut Shared) -> Next {
        let height = usize::from(Places::new(shared.look.area).list.height);
        let row = self.selected_row();
        self.top = self
            .top
            .min(row.saturating_sub(2))
            .max((row + 3).saturating_sub(height))
            .min(self.rows().len().saturating_sub(height));
        Next::Stay
    }
}
