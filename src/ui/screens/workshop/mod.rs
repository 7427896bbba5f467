//! The workshop: a pack, opened for its author.

mod changing;
mod draw;
mod leaving;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::{CannotTell, Direction};

use crate::game::levels::Fingerprint;
use crate::game::workshop::facts::Facts;
use crate::game::workshop::{Change, History, Outline, Reports, Row};
use crate::ui::event::Pointer;
use crate::ui::jobs::{Inbox, Job, Query};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;
use changing::{Outcome, Request};
use draw::Places;
use leaving::Flying;

/// What its forms and its work on disk answer.
enum Message {
    Wanted(Change),
    Done(Box<Outcome>),
}

/// The line above the keys, until the next one is pressed.
enum Remark {
    Good(String),
    Warning(String),
}

pub struct Workshop {
    outline: Outline,
    selected: usize,
    /// The row at the top of the list.
    top: usize,
    history: History,
    reports: Reports,
    checking: Query<Fingerprint, (Fingerprint, Result<Facts, CannotTell>)>,
    rereading: Option<Job<Outline>>,
    /// A change is under way on disk, and no other may start.
    is_busy: bool,
    flying: Option<Flying>,
    remark: Option<Remark>,
    inbox: Inbox<Message>,
}

impl Workshop {
    pub fn new(outline: Outline) -> Self {
        Self {
            selected: outline.rows().iter().position(|row| row.sheet().is_some()).unwrap_or(0),
            outline,
            top: 0,
            history: History::default(),
            reports: Reports::default(),
            checking: Query::default(),
            rereading: None,
            is_busy: false,
            flying: None,
            remark: None,
            inbox: Inbox::default(),
        }
    }

    fn row(&self) -> &Row {
        &self.outline.rows()[self.selected]
    }

    /// Keeps to the selected path, or else to its place in the list.
    fn show(&mut self, outline: Outline) {
        let place = self.selected.min(outline.rows().len() - 1);
        self.selected = outline.index_of(&self.row().path).unwrap_or(place);
        self.outline = outline;
    }

    fn step(&mut self, direction: Direction) {
        let (rows, own) = (self.outline.rows(), self.selected);
        let mut chapters = (0..rows.len()).filter(|&index| rows[index].is_chapter());
        self.selected = match direction {
            Direction::Down => (own + 1).min(rows.len() - 1),
            Direction::Up => own.saturating_sub(1),
            Direction::Right => chapters.find(|&index| index > own).unwrap_or(rows.len() - 1),
            Direction::Left => chapters.rfind(|&index| index < own).unwrap_or(0),
        };
    }

    /// A row whose unsaved edits `action` would pass over, since it works on the files.
    fn unsaved_in_the_way(&self, action: Action, shared: &Shared) -> Option<usize> {
        let mut rows = match action {
            Action::Rename | Action::Duplicate | Action::Delete => self.selected..self.selected + 1,
            Action::Share => 0..self.outline.rows().len(),
            _ => return None,
        };
        rows.find(|&row| {
            let path = self.outline.folder.join(&self.outline.rows()[row].path);
            shared.drafts.left_of(Some(&path)).is_some()
        })
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.remark = None;
        if let Some(row) = self.unsaved_in_the_way(action, shared) {
            let (label, edit) = (
                self.outline.label_of(&self.outline.rows()[row]),
                shared.look.keymap.key_name(Context::Workshop, Action::Edit),
            );
            self.selected = row;
            let advice = format!("First save or discard the edits to {label}: {edit} opens it.");
            self.remark = Some(Remark::Warning(advice));
            return Next::Stay;
        }
        match action {
            Action::Move(direction) => self.step(direction),
            Action::Run(direction) => return self.change(Change::Shift(direction)),
            Action::NewLevel => return self.change(Change::NewLevel),
            Action::Duplicate => return self.change(Change::Duplicate),
            Action::Delete => return self.change(Change::Delete),
            Action::NewChapter => return self.ask_chapter(),
            Action::Rename => return self.ask_title(),
            Action::Undo => return self.retrace(Request::Undo, self.history.to_undo().cloned()),
            Action::Redo => return self.retrace(Request::Redo, self.history.to_redo().cloned()),
            Action::Confirm => return self.play(shared),
            Action::Playtest => return self.playtest(shared),
            Action::Edit => return self.edit(),
            Action::Share => return self.share(),
            Action::Reload => self.reread(shared),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn point(&mut self, pointer: Pointer, shared: &mut Shared) -> Next {
        let row = pointer.clicked_row(Places::new(shared.look.area).list).map(|row| self.top + row);
        match (row.filter(|&row| row < self.outline.rows().len()), pointer) {
            (Some(row), _) if row == self.selected => return self.play(shared),
            (Some(row), _) => self.selected = row,
            (None, Pointer::Scroll(direction)) => self.step(direction),
            (None, _) => {}
        }
        Next::Stay
    }

    /// Takes the solver's latest answer, and sets it to the next level.
    fn check(&mut self, shared: &mut Shared) {
        loop {
            let wanted = self.reports.wanted(&self.outline, self.selected);
            let Some((key, level)) = wanted else { return };
            let start = || {
                let (key, level) = (*key, level.clone());
                shared.spawn(move |solver| (key, Facts::of(level, solver)))
            };
            let Some((key, answer)) = self.checking.poll(Some(*key), start) else { return };
            self.reports.add(key, answer);
        }
    }

    /// Scrolls so that the selected row has two to spare on each side.
    fn scroll(&mut self, area: Rect) {
        let height = usize::from(Places::new(area).list.height);
        self.top = self
            .top
            .min(self.selected.saturating_sub(2))
            .max((self.selected + 3).saturating_sub(height))
            .min(self.outline.rows().len().saturating_sub(height))
            .min(self.selected);
    }
}

impl Screen for Workshop {
    fn context(&self) -> Context {
        Context::Workshop
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        match input {
            Input::Action(action) => return self.act(action, shared),
            Input::Pointer(pointer) => return self.point(pointer, shared),
            Input::NextLevel => return self.onward(shared),
            Input::Saved(saved) => {
                if let Some(flying) = &mut self.flying {
                    flying.pack.refresh(&saved.1, &saved.0);
                }
                self.reread(shared);
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let places = Places::new(area);
        self.draw_in(&places, buffer, shared);
        places.list.rows().nth(self.selected.checked_sub(self.top)?).map(Rect::as_position)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        if let Some(outline) = self.rereading.as_ref().and_then(Job::answer) {
            self.rereading = None;
            self.show(outline);
        }
        let next = match self.inbox.next() {
            Some(Message::Wanted(change)) => self.change(change),
            Some(Message::Done(outcome)) => self.after_change(*outcome, shared),
            None => Next::Stay,
        };
        self.check(shared);
        self.scroll(shared.look.area);
        next
    }
}
