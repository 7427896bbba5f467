//! The editor: paint a level while the solver answers every stroke.

mod analysis;
mod draw;
mod forms;
mod saving;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{Direction, Grid, Health, Level, Position, Text};

use super::menu::{clicked, cycled, scrolled};
use super::{Next, Play, Screen, opening};
use crate::game::brush::{Stroke, Tool, Transform};
use crate::game::draft::{Draft, DraftId, KeptDraft};
use crate::game::file::LevelFile;
use crate::game::origin::Origin;
use crate::game::verdict::{health_in_play, health_needed};
use crate::tui::dialogs::{Answer, Dialog};
use crate::tui::jobs::{Job, Outcome};
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::widgets::camera::Camera;
use crate::tui::widgets::stage::Stage;
use analysis::{Analysis, Overlay};

const RUN_LENGTH: usize = 5;

/// The line under the board, until the next key.
enum Remark {
    Plain(String),
    Good(String),
    Warning(String),
}

pub struct Editor {
    draft: Draft,
    cursor: Position,
    tool: Tool,
    /// It joins the draft, as one undo, when it ends.
    stroke: Option<Stroke>,
    is_dragging: bool,
    overlay: Overlay,
    analysis: Analysis,
    remark: Option<Remark>,
    camera: Camera,
    /// What the data folder holds of this draft.
    kept: Option<KeptDraft>,
}

impl Editor {
    fn new(draft: Draft, shared: &mut Shared) -> Self {
        Self {
            analysis: Analysis::of(draft.level().clone(), Overlay::Route, shared),
            kept: draft.has_unsaved_edits().then(|| draft.to_keep()),
            draft,
            cursor: Position::START,
            tool: Tool::Toggle,
            stroke: None,
            is_dragging: false,
            overlay: Overlay::Route,
            remark: None,
            camera: Camera::default(),
        }
    }

    /// Edits a level that has no file yet.
    pub fn copy_of(level: Level, shared: &mut Shared) -> Next {
        Next::push(Self::new(Draft::new(shared.new_draft_id(), level, None), shared))
    }

    /// Edits the level of `file`, and offers back any unsaved work on it.
    pub fn open(level: Level, file: Option<LevelFile>, shared: &mut Shared) -> Next {
        let path = |file: &Option<LevelFile>| file.as_ref().map(|file| file.path.clone());
        let offer = shared
            .drafts
            .iter()
            .rfind(|draft| path(&draft.file) == path(&file))
            .map_or(Next::Stay, Self::offer);
        Next::push(Self::new(Draft::new(shared.new_draft_id(), level, file), shared)).then(offer)
    }

    pub fn offer(draft: &Draft) -> Next {
        let choices = vec![
            (Action::Confirm, "go on editing", Answer::Recover(draft.id)),
            (Action::Discard, "discard them", Answer::DiscardDraft(draft.id)),
        ];
        let line = format!(
            "{} ({}) has edits that were never saved.",
            draft.name(),
            draft.level().grid.size()
        );
        Next::Ask(Dialog::question("Unsaved work", line, choices))
    }

    pub fn recover(id: DraftId, shared: &mut Shared) -> Next {
        let index = shared.drafts.iter().position(|draft| draft.id == id);
        index.map_or(Next::Stay, |index| Next::push(Self::new(shared.drafts.remove(index), shared)))
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.draft.level().grid.size(), self.camera)
    }

    /// The draft's level, with the stroke in progress on it.
    fn shown(&self) -> Level {
        let mut level = self.draft.level().clone();
        if let Some(stroke) = &self.stroke {
            level.grid = stroke.over(&level.grid);
        }
        level
    }

    fn end_stroke(&mut self) {
        self.is_dragging = false;
        if let Some(stroke) = self.stroke.take() {
            self.redraw(|grid| stroke.over(grid));
        }
    }

    fn redraw(&mut self, change: impl FnOnce(&Grid) -> Grid) {
        self.draft.edit(|level| level.grid = change(&level.grid));
    }

    fn move_cursor(&mut self, to: Position) {
        self.cursor = to;
        self.stroke.iter_mut().for_each(|stroke| stroke.extend(to));
    }

    fn nudge(&mut self, direction: Direction, bays: usize) {
        let size = self.draft.level().grid.size();
        self.move_cursor(
            (0..bays).fold(self.cursor, |at, _| size.step(at, direction).unwrap_or(at)),
        );
    }

    fn paint(&mut self) {
        let was_painting = self.stroke.is_some();
        self.stroke
            .get_or_insert_with(|| Stroke::begin(self.tool, &self.draft.level().grid, self.cursor));
        if was_painting || matches!(self.tool, Tool::Toggle | Tool::Fill) {
            self.end_stroke();
        }
    }

    fn change_health(&mut self, by: i32) {
        let health =
            Health::new(health_in_play(self.draft.level()).get().saturating_add_signed(by));
        self.draft.edit(|level| level.health = health.or(level.health));
    }

    /// Takes the grid and health of `other`, and whatever words it has, as one undo.
    fn adopt(&mut self, other: Level, what: &str, shared: &Shared) {
        self.end_stroke();
        self.draft.edit(|level| {
            (level.grid, level.health, level.winnable) = (other.grid, other.health, other.winnable);
            for (own, theirs) in [
                (&mut level.title, other.title),
                (&mut level.author, other.author),
                (&mut level.note, other.note),
            ] {
                if !theirs.is_empty() {
                    *own = theirs;
                }
            }
        });
        let undo = shared.keymap.key_name(Context::Editor, Action::Undo);
        self.remark =
            Some(Remark::Good(format!("Opened {what}. {undo} brings back what was here.")));
    }

    /// Any action but painting and moving ends the stroke first, so that none can lose it.
    fn command(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.end_stroke();
        match action {
            Action::Tool(tool) => self.tool = tool,
            Action::Clear => self.redraw(|grid| Transform::Clear.of(grid)),
            Action::Invert => self.redraw(|grid| Transform::Invert.of(grid)),
            Action::FlipAcross => self.redraw(|grid| Transform::FlipAcross.of(grid)),
            Action::FlipDown => self.redraw(|grid| Transform::FlipDown.of(grid)),
            Action::Transpose => self.redraw(|grid| Transform::Transpose.of(grid)),
            Action::MoreHealth => self.change_health(1),
            Action::LessHealth => self.change_health(-1),
            Action::FitHealth => {
                self.draft.edit(|level| level.health = Some(health_needed(&level.grid)))
            }
            Action::Undo if !self.draft.undo() => {
                self.remark = Some(Remark::Plain("There is nothing to undo.".to_owned()))
            }
            Action::Redo if !self.draft.redo() => {
                self.remark = Some(Remark::Plain("There is nothing to redo.".to_owned()))
            }
            Action::Overlay => self.overlay = cycled(&Overlay::ALL, self.overlay, Direction::Right),
            Action::Details => return forms::details(self.draft.level()),
            Action::Generate => return forms::generate(shared),
            Action::Playtest => {
                return Play::start(self.draft.level().clone(), Origin::Playtest, shared);
            }
            Action::Share => return Next::Ask(Dialog::share_code(self.draft.level(), shared)),
            Action::Save => return self.save(shared),
            Action::SaveAs => return forms::file_name(&self.draft),
            Action::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}

impl Screen for Editor {
    fn context(&self) -> Context {
        Context::Editor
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

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        draw::draw(self, &self.stage(area), buffer, shared);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> Next {
        let (stage, cell) =
            (self.stage(shared.area()), layout::Position::new(mouse.column, mouse.row));
        match (mouse.kind, stage.view.bay_at(cell)) {
            (MouseEventKind::Down(button), Some(at)) => {
                self.end_stroke();
                let stroke = Stroke::begin(self.tool, &self.draft.level().grid, at);
                self.stroke =
                    Some(if button == MouseButton::Right { stroke.erasing() } else { stroke });
                (self.cursor, self.is_dragging, self.remark) = (at, true, None);
            }
            (MouseEventKind::Drag(_), _) if self.is_dragging => {
                self.move_cursor(stage.view.bay_nearest(cell))
            }
            (MouseEventKind::Up(_), _) if self.is_dragging => self.end_stroke(),
            _ => {
                scrolled(mouse)
                    .into_iter()
                    .for_each(|direction| self.camera.pan(direction, &stage.view));
                if let Some(tool) =
                    clicked(mouse).and_then(|cell| draw::tool_at(cell, &stage, shared))
                {
                    return self.act(Action::Tool(tool), shared);
                }
            }
        }
        self.camera.hold_on(self.cursor, &stage.view);
        Next::Stay
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> Next {
        match opening::pasted(text) {
            Ok(mut input) => {
                let what = if input.levels.len() > 1 {
                    "the first of the pasted levels"
                } else {
                    "the pasted level"
                };
                self.adopt(input.levels.swap_remove(0), what, shared);
                Next::Stay
            }
            Err(error) => Next::Ask(Dialog::refusal(&error)),
        }
    }

    fn answer(&mut self, answer: Answer, shared: &mut Shared) -> Result<Next, String> {
        match answer {
            Answer::Filled(subject, values) => self.fill_in(subject, &values, shared)?,
            Answer::Replace(request) => shared.run(Job::SaveLevel(*request)),
            Answer::Recover(id) => return Ok(Next::Pop.then(Self::recover(id, shared))),
            Answer::DiscardDraft(id) => shared.discard_draft(id),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn hear(&mut self, outcome: &Outcome, shared: &mut Shared) -> Next {
        match outcome {
            Outcome::Graded(grid, grading) if *grid == self.analysis.level.grid => {
                self.analysis.grading = *grading
            }
            Outcome::Saved(request, result) if request.draft == self.draft.id => {
                return self.after_saving(request, result, shared);
            }
            _ => {}
        }
        Next::Stay
    }

    fn settle(&mut self, shared: &mut Shared) {
        let level = self.shown();
        let exit = level.grid.exit();
        self.cursor = Position::new(self.cursor.row.min(exit.row), self.cursor.col.min(exit.col));
        if level != self.analysis.level || self.overlay != self.analysis.overlay {
            self.analysis = Analysis::of(level, self.overlay, shared);
        }
        self.camera.follow(self.cursor, &self.stage(shared.area()).view);
    }

    fn save_work(&mut self, shared: &mut Shared) {
        let work =
            self.unsaved_name().map(|_| KeptDraft { level: self.shown(), ..self.draft.to_keep() });
        if work != self.kept {
            shared.run(work.clone().map_or(Job::DropDraft(self.draft.id), Job::KeepDraft));
            self.kept = work;
        }
    }

    fn unsaved_name(&self) -> Option<Text> {
        (self.draft.has_unsaved_edits() || self.stroke.is_some()).then(|| self.draft.name())
    }

    fn close(mut self: Box<Self>, shared: &mut Shared) {
        self.save_work(shared);
        if self.draft.has_unsaved_edits() {
            shared.drafts.push(self.draft);
        }
    }

    fn discard(self: Box<Self>, shared: &mut Shared) {
        shared.discard_draft(self.draft.id);
    }
}
