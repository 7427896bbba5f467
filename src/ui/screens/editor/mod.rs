//! The editor: paint a level while the solver answers every stroke.

mod draw;
mod edits;
mod findings;
mod forms;
mod painting;
mod palette;
mod report;
mod saving;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{Direction, Health, Position, Puzzle, Tile};

use crate::game::editor::analysis::Overlay;
use crate::game::editor::brush::{Stroke, Tool};
use crate::game::editor::transform::Transform;
use crate::game::editor::{Draft, KeptDraft, Refusal};
use crate::game::levels::LevelFile;
use crate::game::modes::playtest;
use crate::ui::board::Camera;
use crate::ui::dialogs::Copied;
use crate::ui::jobs::{Inbox, Job};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Place, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;
use crate::ui::widgets::stage::Stage;
use findings::Findings;
use palette::Shelf;
use saving::Saving;

const RUN_LENGTH: usize = 5;

/// The line under the board, until the next key.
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
    Details(Puzzle),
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
    /// The draft's level with the stroke on it, as of the last event.
    shown: Puzzle,
    cursor: Position,
    tool: Tool,
    /// What the tool paints.
    tile: Tile,
    /// It joins the draft, as one undo, when it ends.
    stroke: Option<Stroke>,
    is_dragging: bool,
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
        if !Overlay::all(map.rules()).contains(&self.overlay) {
            self.overlay = Overlay::Route;
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.remark = None;
        match action {
            Action::Move(direction) => self.nudge(direction, 1),
            Action::Run(direction) => self.nudge(direction, RUN_LENGTH),
            Action::Paint => self.paint(),
            Action::Back | Action::Details if self.stroke.is_some() => self.paint(),
            _ => return self.command(action, shared),
        }
        Next::Stay
    }

    /// Any action but painting and moving ends the stroke first, so that none can lose it.
    fn command(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.end_stroke();
        match action {
            Action::Tool(tool) => self.tool = tool,
            Action::Tile(tile) => self.choose(tile, &shared.look),
            Action::NextTile => self.choose_beside(Direction::Right, &shared.look),
            Action::PreviousTile => self.choose_beside(Direction::Left, &shared.look),
            Action::Mission => return self.switch_rules(&shared.look),
            Action::Clear => self.transform(Transform::Clear),
            Action::Invert => self.transform(Transform::Invert),
            Action::FlipAcross => self.transform(Transform::FlipAcross),
            Action::FlipDown => self.transform(Transform::FlipDown),
            Action::Transpose => self.transform(Transform::Transpose),
            Action::MoreHealth => return self.change_health(1),
            Action::LessHealth => return self.change_health(-1),
            Action::FitHealth => return self.set_health_from_needed(Some),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Overlay => {
                let overlays = Overlay::all(self.shown.map.rules());
                self.overlay = cycled(overlays, self.overlay, Direction::Right);
            }
            Action::Details => return self.ask_details(),
            Action::Generate => return self.ask_id(shared),
            Action::Playtest => {
                return Next::go(Place::Play(playtest::deal(self.draft.level().clone())));
            }
            Action::Share => return Next::ask(Copied::share_code(self.draft.level(), shared)),
            Action::Save => return self.save(shared),
            Action::SaveAs => return self.ask_file_name(),
            Action::Back => self.is_leaving = true,
            _ => {}
        }
        Next::Stay
    }

    fn read(&mut self, message: Message, shared: &mut Shared) -> Next {
        self.end_stroke();
        match message {
            Message::Details(changed) => {
                self.draft.edit("the change of details", |level| *level = changed)
            }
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
            Input::Tick(elapsed) => self.findings.tick(elapsed),
            _ if self.is_leaving => {}
            Input::Action(action) => return self.act(action, shared),
            Input::Pointer(pointer) => self.point(pointer, &shared.look),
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

    fn settle(&mut self, shared: &mut Shared) -> Next {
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
        self.show_draft();
        self.findings.follow(&self.shown, self.overlay, shared);
        self.camera.follow(self.cursor, &self.stage(shared.look.area).0.view);
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        self.findings.grace_left()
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
