//! The editor: paint a level while the solver answers every stroke.

mod commands;
mod draw;
mod edits;
mod findings;
mod forms;
mod painting;
mod palette;
mod reloading;
mod report;
mod saving;
mod tasks;
mod toolbar;
mod views;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{Health, Position, Puzzle, Tile};

use crate::game::editor::analysis::Overlay;
use crate::game::editor::block::Block;
use crate::game::editor::brush::{Stroke, Tool};
use crate::game::editor::transform::Transform;
use crate::game::editor::{Draft, KeptDraft, Refusal};
use crate::game::levels::LevelFile;
use crate::ui::board::Camera;
use crate::ui::jobs::{Inbox, Job};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::stage::Stage;
use findings::Findings;
use palette::Shelf;
use reloading::Watch;
use saving::Saving;
use tasks::Task;

/// The line under the board, until the next key.
#[derive(Clone)]
enum Remark {
    Plain(String),
    Good(String),
    Warning(String),
}

impl From<Refusal> for Remark {
    fn from(refusal: Refusal) -> Self {
        Self::Warning(format!("Not done: {refusal}."))
    }
}

/// What its forms, questions and writes answer.
enum Message {
    /// The level as the form was given it, and as the form left it.
    Details(Box<[Puzzle; 2]>),
    Health(Health),
    Transform(Transform),
    Remark(Remark),
    /// A level to start from, and what to call it.
    Adopt(Puzzle, String),
    SaveAs(LevelFile),
    Replace(LevelFile),
    Saved(Box<Saving>),
}

pub struct Editor {
    draft: Draft,
    /// The draft's level with the stroke or the task on it, as of the last event.
    shown: Puzzle,
    cursor: Position,
    tool: Tool,
    /// What the tool paints.
    tile: Tile,
    /// It joins the draft, as one undo, when it ends.
    stroke: Option<Stroke>,
    is_dragging: bool,
    task: Option<Task>,
    copied: Option<Block>,
    watch: Watch,
    overlay: Overlay,
    findings: Findings,
    remark: Option<Remark>,
    camera: Camera,
    inbox: Inbox<Message>,
    /// Whether the data folder has been given a copy of the draft.
    is_kept: bool,
    saves_under_way: u32,
    /// Gives a warning about the level last saved, if it deserves one.
    judging_save: Option<Job<Option<Remark>>>,
    /// Esc was pressed, and waits for those saves, so that a failure is not missed.
    is_leaving: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            shown: draft.level().clone(),
            is_kept: draft.has_unsaved_edits(),
            draft,
            cursor: Position::START,
            tool: Tool::Toggle,
            tile: Tile::Scorched,
            stroke: None,
            is_dragging: false,
            task: None,
            copied: None,
            watch: Watch::default(),
            overlay: Overlay::Route,
            findings: Findings::default(),
            remark: None,
            camera: Camera::default(),
            inbox: Inbox::default(),
            saves_under_way: 0,
            judging_save: None,
            is_leaving: false,
        }
    }

    fn stage(&self, area: Rect) -> (Stage, Option<Shelf>) {
        Shelf::stage(area, &self.shown.map, self.camera)
    }

    fn has_unsaved_edits(&self) -> bool {
        self.draft.has_unsaved_edits() || self.stroke.is_some()
    }

    /// Brings the board up to date, with a cursor, a tile and an overlay that suit it.
    fn show_draft(&mut self) {
        self.shown = self.with_stroke();
        let (map, size) = (&self.shown.map, self.shown.map.size());
        self.cursor =
            Position::new(self.cursor.row.min(size.rows - 1), self.cursor.col.min(size.cols - 1));
        if map.classic().is_some() {
            self.tile = Tile::Scorched;
        }
        self.keep_view_valid();
        self.preview_task();
    }

    fn read(&mut self, message: Message, shared: &mut Shared) -> Next {
        // A save that ends says nothing about what is in hand now.
        if !matches!(message, Message::Saved(_)) {
            self.end_stroke();
            self.task = None;
        }
        match message {
            Message::Details(change) => self.take_details(*change),
            Message::Health(health) => self.set_health(health),
            Message::Transform(transform) => self.transform(transform),
            Message::Remark(remark) => self.remark = Some(remark),
            Message::Adopt(level, what) => {
                self.draft.adopt(format!("opening {what}"), level);
                let undo = shared.look.keymap.key_name(Context::Editor, Action::Undo);
                self.remark =
                    Some(Remark::Good(format!("Opened {what}. {undo} brings back what was here.")));
            }
            Message::SaveAs(file) => {
                let own = self.draft.target().filter(|own| own.path == file.path);
                self.save_to(own.unwrap_or(file), false, shared);
            }
            Message::Replace(file) => self.save_to(file, true, shared),
            Message::Saved(saving) => return self.after_saving(*saving, shared),
        }
        Next::Stay
    }

    fn leave(&mut self, shared: &mut Shared) -> Next {
        self.keep_work(shared);
        if !self.draft.has_unsaved_edits() {
            return Next::Back;
        }
        shared.drafts.leave(self.draft.clone());
        Next::Back.then(Next::Tell(Input::DraftLeft))
    }
}

impl Screen for Editor {
    fn context(&self) -> Context {
        Context::Editor
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        match input {
            Input::Tick(elapsed) => {
                self.findings.tick(elapsed);
                self.look_at_file(elapsed, shared);
            }
            _ if self.is_leaving => {}
            Input::Action(action) => return self.act(action, shared),
            Input::Pointer(pointer) => return self.point(pointer, &shared.look),
            Input::Paste(text) => return self.paste(text, shared),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let (stage, shelf) = self.stage(area);
        draw::draw(self, &stage, shelf, buffer, &shared.look);
        stage.view.middle_of(self.cursor)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        while let Some(message) = self.inbox.next() {
            match self.read(message, shared) {
                Next::Stay => {}
                next => return next,
            }
        }
        if self.is_leaving && self.saves_under_way == 0 {
            return self.leave(shared);
        }
        self.hear_of_saved_level();
        self.hear_suggestions();
        let next = self.hear_of_file(shared);
        self.show_draft();
        self.findings.follow(&self.shown, self.overlay, shared);
        self.camera.follow(self.cursor, &self.stage(shared.look.area).0.view);
        next
    }

    fn next_frame(&self) -> Option<Duration> {
        self.findings.grace_left()
    }

    fn next_tick(&self) -> Option<Duration> {
        self.until_next_look()
    }

    fn keep_work(&mut self, shared: &mut Shared) {
        if self.has_unsaved_edits() {
            shared.drafts.note_open(self.draft.id, self.draft.name());
            shared.keep_draft(KeptDraft { level: self.with_stroke(), ..self.draft.to_keep() });
        } else if self.is_kept {
            shared.discard_draft(self.draft.id);
        }
        self.is_kept = self.has_unsaved_edits();
    }
}
