//! The editor: paint a level while the solver answers every stroke.

mod draw;
mod findings;
mod forms;
mod painting;
mod saving;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{Direction, Health, Position, Puzzle};
use strum::VariantArray;

use crate::game::coach::Verdict;
use crate::game::editor::analysis::Overlay;
use crate::game::editor::brush::{Stroke, Tool, Transform};
use crate::game::editor::{Draft, KeptDraft};
use crate::game::levels::LevelFile;
use crate::game::modes::playtest;
use crate::ui::board::Camera;
use crate::ui::dialogs::Copied;
use crate::ui::jobs::Inbox;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Place, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;
use crate::ui::widgets::stage::Stage;
use findings::Findings;
use saving::Saving;

const RUN_LENGTH: usize = 5;

/// The line under the board, until the next key.
enum Remark {
    Plain(String),
    Good(String),
    Warning(String),
}

/// What its forms, questions and writes answer.
enum Message {
    Details(Puzzle),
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
            stroke: None,
            is_dragging: false,
            overlay: Overlay::Route,
            findings: Findings::default(),
            remark: None,
            camera: Camera::default(),
            inbox: Inbox::default(),
            saves_under_way: 0,
            is_leaving: false,
        }
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.shown.map.size(), self.camera)
    }

    fn has_unsaved_edits(&self) -> bool {
        self.draft.has_unsaved_edits() || self.stroke.is_some()
    }

    fn change_health(&mut self, by: i32) -> Next {
        let changed = move |health: Health| Health::new(health.get().saturating_add_signed(by));
        match self.draft.level().health {
            Some(health) => {
                self.draft.edit(|level| level.health = changed(health).or(level.health));
                Next::Stay
            }
            None => self.set_health_from_needed(changed),
        }
    }

    fn set_health_from_needed(
        &self,
        health: impl FnOnce(Health) -> Option<Health> + Send + 'static,
    ) -> Next {
        let (mut level, send) = (self.draft.level().clone(), self.inbox.address());
        Next::after(
            |solver| {
                let needed = Verdict::of(&level, solver).ok().and_then(|verdict| verdict.needed());
                level.health = needed.and_then(health).or(level.health);
                level
            },
            move |level, _| {
                send(Message::Details(level));
                Next::Stay
            },
        )
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.remark = None;
        match action {
            Action::Move(direction) => self.nudge(direction, 1),
            Action::Run(direction) => self.nudge(direction, RUN_LENGTH),
            Action::Paint => self.paint(),
            Action::Back | Action::Details if self.stroke.is_some() => self.end_stroke(),
            _ => return self.command(action, shared),
        }
        Next::Stay
    }

    /// Any action but painting and moving ends the stroke first, so that none can lose it.
    fn command(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.end_stroke();
        match action {
            Action::Tool(tool) => self.tool = tool,
            Action::Clear => self.draft.start_over(|level| {
                if let Some(grid) = level.map.classic() {
                    level.map = Transform::Clear.of(grid).into();
                }
            }),
            Action::Invert => self.redraw(|grid| Transform::Invert.of(grid)),
            Action::FlipAcross => self.redraw(|grid| Transform::FlipAcross.of(grid)),
            Action::FlipDown => self.redraw(|grid| Transform::FlipDown.of(grid)),
            Action::Transpose => self.redraw(|grid| Transform::Transpose.of(grid)),
            Action::MoreHealth => return self.change_health(1),
            Action::LessHealth => return self.change_health(-1),
            Action::FitHealth => return self.set_health_from_needed(Some),
            Action::Undo if !self.draft.undo() => {
                self.remark = Some(Remark::Plain("There is nothing to undo.".to_owned()))
            }
            Action::Redo if !self.draft.redo() => {
                self.remark = Some(Remark::Plain("There is nothing to redo.".to_owned()))
            }
            Action::Overlay => {
                self.overlay = cycled(Overlay::VARIANTS, self.overlay, Direction::Right)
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
            Message::Details(changed) => self.draft.edit(|level| *level = changed),
            Message::Adopt(level, what) => {
                self.draft.adopt(level);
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
            _ if self.is_leaving => {}
            Input::Action(action) => return self.act(action, shared),
            Input::Pointer(pointer) => self.point(pointer, &shared.look),
            Input::Paste(text) => return self.paste(text, shared),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let stage = self.stage(area);
        draw::draw(self, &stage, buffer, &shared.look);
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
        self.shown = self.with_stroke();
        let size = self.shown.map.size();
        self.cursor =
            Position::new(self.cursor.row.min(size.rows - 1), self.cursor.col.min(size.cols - 1));
        self.findings.follow(&self.shown, self.overlay, shared);
        self.camera.follow(self.cursor, &self.stage(shared.look.area).view);
        Next::Stay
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
