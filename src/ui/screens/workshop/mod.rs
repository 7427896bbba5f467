//! The workshop: a pack, opened for its author.

mod changes;
mod draw;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::{CannotTell, Direction, Text};

use crate::game::files::{Files, Opened, Playable, level_file};
use crate::game::levels::{Fingerprint, LevelFile, Pack};
use crate::game::modes::in_pack;
use crate::game::wording::counted;
use crate::game::workshop::facts::Facts;
use crate::game::workshop::{Change, Inventory, Outline, Reports, Row};
use crate::ui::dialogs::{Copied, Form, Question};
use crate::ui::event::Pointer;
use crate::ui::jobs::{Job, Query};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Inbox, Next, Place, Screen, ScreenEvent};
use crate::ui::opening;
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::scrolled;
use crate::ui::widgets::remark::Remark;
use changes::{CHANGED_ELSEWHERE, Changes, Outcome, Request};
use draw::Areas;

/// The pack as it was when play began, and how far play has come.
struct Playthrough {
    pack: Pack,
    place: usize,
    is_playtest: bool,
}

/// What its forms and its jobs answer.
enum Reply {
    Change(Change),
    Done(Box<Outcome>),
    /// The folder as it is now, and the action that was waiting for it.
    Reread(Box<Outline>, Action),
}

type Answers = Vec<(Fingerprint, Result<Facts, CannotTell>)>;

pub struct Workshop {
    outline: Arc<Outline>,
    selected: usize,
    /// The row at the top of the list.
    top: usize,
    reports: Reports,
    checking: Query<Fingerprint, Answers>,
    rereading: Option<Job<Outline>>,
    changes: Changes,
    /// The file and the text of a level that was added blank, while its editor is open.
    new_level: Option<(PathBuf, String)>,
    playing: Option<Playthrough>,
    remark: Option<Remark>,
    inbox: Inbox<Reply>,
}

impl Workshop {
    pub fn new(outline: Outline) -> Self {
        Self {
            selected: outline.rows().iter().position(|row| !row.is_chapter()).unwrap_or(0),
            outline: Arc::new(outline),
            top: 0,
            reports: Reports::default(),
            checking: Query::default(),
            rereading: None,
            changes: Changes::default(),
            new_level: None,
            playing: None,
            remark: None,
            inbox: Inbox::default(),
        }
    }

    fn row(&self) -> &Row {
        &self.outline.rows()[self.selected]
    }

    /// Shows the folder as it is now, and says whether the selected row is still in it. `changed`
    /// has the paths that something else has changed, if this window has changed some too.
    fn show(
        &mut self,
        outline: Outline,
        changed: Option<HashSet<PathBuf>>,
        shared: &mut Shared,
    ) -> bool {
        let (old, new) = (Inventory::of(&self.outline), Inventory::of(&outline));
        let changed = changed.unwrap_or_else(|| old.changed_paths(&new));
        if !changed.is_empty() {
            self.changes.note_changed(&changed);
            // Unsaved edits have moved with their files.
            shared.start_refresh();
        }
        let found = old.find(self.selected, &new);
        self.selected = found.unwrap_or(self.selected.min(outline.rows().len() - 1));
        (self.outline, self.rereading) = (Arc::new(outline), None);
        found.is_some()
    }

    /// The row of what `c` shares. My levels is no pack, but each thing at its top is one.
    fn pack_row(&self) -> usize {
        if !self.outline.folder.is_my_levels {
            return 0;
        }
        self.outline.rows()[..=self.selected].iter().rposition(|row| row.depth() == 1).unwrap_or(0)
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

    /// A row with unsaved edits that `action` would miss, since it works on the files.
    fn unsaved_in_the_way(&self, action: Action, shared: &Shared) -> Option<usize> {
        let mut rows = match action {
            Action::Rename | Action::Duplicate => self.selected..self.selected + 1,
            Action::Delete => self.outline.under(self.selected),
            Action::Share => self.outline.under(self.pack_row()),
            _ => return None,
        };
        let path = |row: usize| self.outline.full_path(&self.outline.rows()[row]);
        rows.find(|&row| shared.drafts.left_of(Some(&path(row))).is_some())
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.remark = None;
        if let Some(row) = self.unsaved_in_the_way(action, shared) {
            self.selected = row;
            let label = self.outline.label_of(self.row());
            let edit = shared.look.keymap.key_name(Context::Workshop, Action::Edit);
            return self
                .refuse(&format!("First save or discard the edits to {label}: {edit} opens it."));
        }
        match action {
            Action::Move(direction) => self.step(direction),
            Action::Run(direction) => return self.change(Change::Shift(direction)),
            Action::NewLevel => return self.change(Change::NewLevel),
            Action::Duplicate => return self.change(Change::Duplicate),
            Action::Delete => return self.change(Change::Delete),
            Action::NewChapter => return self.ask_chapter(),
            Action::Rename => return self.ask_title(),
            Action::Undo => return self.request(Request::Undo),
            Action::Redo => return self.request(Request::Redo),
            Action::Confirm => return self.play(shared),
            Action::Playtest => return self.start_play(0, true, shared),
            Action::Share if self.is_all_of_my_levels() => return self.ask_to_share_all(),
            Action::Edit | Action::Share => return self.reread_for(action),
            Action::Reload => self.reread(shared),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn point(&mut self, pointer: Pointer, shared: &mut Shared) -> Next {
        let row = pointer.clicked_row(Areas::new(shared.look.area).list).map(|row| self.top + row);
        match (row.filter(|&row| row < self.outline.rows().len()), pointer) {
            (Some(row), _) if row == self.selected => return self.play(shared),
            (Some(row), _) => self.selected = row,
            (None, Pointer::Scroll(direction)) => self.step(direction),
            (None, _) => {}
        }
        Next::Stay
    }

    fn refuse(&mut self, cause: &str) -> Next {
        self.remark = Some(Remark::Warning(cause.to_owned()));
        Next::Stay
    }

    fn change(&mut self, change: Change) -> Next {
        self.request(Request::Change(change))
    }

    fn request(&mut self, request: Request) -> Next {
        self.rereading = None;
        let send = self.inbox.sender();
        let on_done = move |outcome| send(Reply::Done(Box::new(outcome)));
        self.changes.start(request, self.outline.clone(), self.selected, on_done)
    }

    fn after_change(&mut self, outcome: Outcome, shared: &mut Shared) -> Next {
        let Outcome { request, result, changed, outline } = outcome;
        self.show(outline, Some(changed), shared);
        let plan = match result {
            Ok(plan) if plan.steps.is_empty() => return Next::Stay,
            Ok(plan) => plan,
            Err(cause) => return self.refuse(&format!("Not done: {cause}.")),
        };
        self.selected = self.outline.index_of(&plan.follow(&plan.subject)).unwrap_or(self.selected);
        let done = self.changes.record(&request, &plan, &self.outline.folder.path, shared);
        self.remark = Some(Remark::Good(done));
        if request != Request::Change(Change::NewLevel) {
            return Next::Stay;
        }
        self.new_level = plan.new_file.map(|(_, text)| (self.outline.full_path(self.row()), text));
        self.edit(shared)
    }

    /// A new level stays only if it has been painted, in its file or in a draft.
    fn withdraw_blank(&mut self, shared: &Shared) -> Next {
        match self.new_level.take() {
            Some((path, text))
                if shared.drafts.open().is_empty()
                    && shared.drafts.left_of(Some(&path)).is_none() =>
            {
                self.request(Request::Withdraw(text))
            }
            _ => Next::Stay,
        }
    }

    fn reread(&mut self, shared: &mut Shared) {
        let folder = self.outline.folder.clone();
        self.rereading = Some(shared.read(|files| folder.read(files)));
    }

    /// Reads the folder again before `action`, since another window may have moved the selected row.
    fn reread_for(&self, action: Action) -> Next {
        let (outline, send) = (self.outline.clone(), self.inbox.sender());
        Next::after_reading(
            move |files| outline.reread(files),
            move |outline, _| send(Reply::Reread(Box::new(outline), action)),
        )
    }

    /// A form that makes `change` with the title that is typed.
    fn title_form(&self, heading: &'static str, change: fn(Text) -> Change) -> Form<Text> {
        let send = self.inbox.sender();
        Form::new(heading, Text::default(), move |title, _| send(Reply::Change(change(title))))
    }

    fn ask_title(&self) -> Next {
        let row = self.row();
        let (heading, advice) = match row.only_level() {
            _ if row.depth() == 0 => ("Title the pack", "It is kept in chapter.txt."),
            _ if !row.is_level() => {
                ("Title the chapter", "It is kept in the chapter's chapter.txt.")
            }
            None => ("Rename the file", "It does not read as one level, so only its name changes."),
            Some(_) => ("Rename the level", "Its file is named after it, and keeps its place."),
        };
        let form = self.title_form(heading, Change::Rename);
        Next::ask(form.field("Title", advice, self.outline.title_of(row), |title, text| {
            *title = Text::new(text);
            Ok(())
        }))
    }

    fn ask_chapter(&self) -> Next {
        let form = self.title_form("New chapter", Change::NewChapter);
        let advice = "Shift and the arrows move a level into it.";
        Next::ask(form.field("Title", advice, "", |title, text| {
            *title = Text::new(text);
            if text.is_empty() { Err("give the chapter a title".to_owned()) } else { Ok(()) }
        }))
    }

    /// Plays the selected level, or the first of the selected chapter. A received pack has its map.
    fn play(&mut self, shared: &mut Shared) -> Next {
        if self.row().is_received() {
            let folder = self.outline.full_path(self.row());
            return opening::load(move |files| Playable::load(files, &folder));
        }
        let (row, place) = (self.row(), self.outline.levels_before(self.selected));
        let first = self.outline.row_of_level(place).map(|index| &self.outline.rows()[index]);
        if first.is_some_and(|first| first.path.starts_with(&row.path)) {
            return self.start_play(place, false, shared);
        }
        self.refuse("There is no level here to play.")
    }

    fn start_play(&mut self, place: usize, is_playtest: bool, shared: &mut Shared) -> Next {
        self.playing = self.outline.to_pack().map(|pack| Playthrough { pack, place, is_playtest });
        self.open_level(shared)
    }

    /// Opens the level that the playthrough has come to.
    fn open_level(&mut self, shared: &mut Shared) -> Next {
        let Some(Playthrough { pack, place, is_playtest }) = &self.playing else {
            return self.refuse("There is no level to play yet.");
        };
        if *place >= pack.entries().len() {
            self.remark = Some(Remark::Good("That was the last level.".to_owned()));
            return Next::Stay;
        }
        self.selected = self.outline.row_of_level(*place).unwrap_or(self.selected);
        Next::go(Place::Play(match is_playtest {
            true => in_pack::playtest(pack, *place),
            false => in_pack::request(pack, *place, &mut shared.player),
        }))
    }

    fn edit(&mut self, shared: &Shared) -> Next {
        if self.row().is_received() {
            return opening::workshop_at(&self.outline.full_path(self.row()), shared);
        }
        if !self.row().is_level() {
            return self.refuse("Choose a level first.");
        }
        let (path, file) = (self.outline.full_path(self.row()), self.row().file.clone());
        Next::after_reading(
            move |files| {
                file.map_or_else(
                    || Opened::single(files, &path),
                    |it| level_file::reopen(files, &it),
                )
            },
            |opened, _| opened.map_or_else(opening::refuse, opening::edit_opened),
        )
    }

    fn is_all_of_my_levels(&self) -> bool {
        self.outline.folder.is_my_levels && self.selected == 0 && self.outline.rows().len() > 1
    }

    fn ask_to_share_all(&self) -> Next {
        let levels = counted(self.outline.level_count(), "level");
        let line = format!(
            "That is every pack here: {levels}, comments and all. To share one, select it first."
        );
        Next::ask(
            Question::new("Share all of My levels?", line)
                .confirming(Action::Share, "share them all"),
        )
    }

    fn share(&mut self) -> Next {
        let (outline, rows) = (self.outline.clone(), self.outline.under(self.pack_row()));
        if outline.rows()[rows.clone()].iter().all(Row::is_chapter) {
            return self.refuse("There is no level to share yet.");
        }
        let name = outline.label_of(&outline.rows()[rows.start]);
        let title = name.clone();
        let code = move |files: &dyn Files, edited: Vec<LevelFile>| {
            outline.check_saved(rows.clone(), &edited)?;
            let within = &outline.rows()[rows.start].path;
            outline.folder.code(files, within, &title).map_err(|error| error.to_string())
        };
        let show = move |code: Result<(String, usize), String>, shared: &mut Shared| match code {
            Ok((code, levels)) => Copied::pack_code(&code, &name, levels, shared),
            Err(cause) => Next::ask(Question::new("Not shared", cause)),
        };
        // Drafts are read in turn with the writes, so that this window's own are up to date.
        Next::after_writing(
            |storage, data| data.drafts.edited_files(storage),
            |edited, _| Next::after_reading(move |files| code(files, edited), show),
        )
    }

    /// Takes the solver's latest answers, and starts it on the next levels.
    fn check(&mut self, shared: &mut Shared) {
        loop {
            let wanted = self.reports.next_to_solve(&self.outline, self.selected);
            let Some((first, _)) = wanted.first() else { return };
            let start = || {
                let levels = Vec::from_iter(wanted.iter().copied().cloned());
                shared.spawn(|solver| {
                    levels.into_iter().map(|(key, it)| (key, Facts::of(it, solver))).collect()
                })
            };
            let Some(answers) = self.checking.poll(Some(*first), start) else { return };
            for (key, answer) in answers {
                self.reports.add(key, answer);
            }
        }
    }
}

impl Screen for Workshop {
    fn context(&self) -> Context {
        Context::Workshop
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Action(action) => return self.act(action, shared),
            ScreenEvent::Confirmed(action) => return self.reread_for(action),
            ScreenEvent::Pointer(pointer) => return self.point(pointer, shared),
            ScreenEvent::Closing => return self.withdraw_blank(shared),
            ScreenEvent::NextLevel => {
                self.playing.iter_mut().for_each(|playing| playing.place += 1);
                return self.open_level(shared);
            }
            ScreenEvent::Saved(saved) => {
                self.playing
                    .iter_mut()
                    .for_each(|playing| playing.pack.refresh(&saved.1, &saved.0));
                Arc::make_mut(&mut self.outline).note_saved(&saved.1);
                self.reread(shared);
            }
            _ => {}
        }
        Next::Stay
    }

    fn resume(&mut self, shared: &mut Shared) -> Next {
        if self.row().is_received() {
            self.reread(shared);
        }
        self.withdraw_blank(shared)
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let areas = Areas::new(area);
        self.draw_in(&areas, buffer, shared);
        areas.list.rows().nth(self.selected.checked_sub(self.top)?).map(Rect::as_position)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        if let Some(outline) = self.rereading.as_ref().and_then(Job::answer) {
            self.show(outline, None, shared);
        }
        let next = match self.inbox.next() {
            Some(Reply::Change(change)) => self.change(change),
            Some(Reply::Done(outcome)) => self.after_change(*outcome, shared),
            Some(Reply::Reread(outline, action)) => match self.show(*outline, None, shared) {
                false => self.refuse(&format!("Not done: {CHANGED_ELSEWHERE}.")),
                true if action == Action::Edit => self.edit(shared),
                true => self.share(),
            },
            None => Next::Stay,
        };
        self.check(shared);
        let list = Areas::new(shared.look.area).list;
        self.top = scrolled(self.top, self.selected, self.outline.rows().len(), list);
        next
    }
}
