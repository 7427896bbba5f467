//! The editor: paint a level while the solver answers every stroke.

mod draw;
mod file;
mod findings;
mod forms;
mod ideas;
mod palette;
mod report;
mod tasks;
mod toolbar;

use std::mem;
use std::ops::ControlFlow::Break;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{Direction, Health, Idea, Position, Puzzle, Rules, Solver, Tile};

use crate::game::editor::block::Area;
use crate::game::editor::brush::Brush;
use crate::game::editor::transform::{Transform, lost_as_classic};
use crate::game::editor::{Draft, Refusal, SavedDraft};
use crate::game::levels::LevelFile;
use crate::game::modes::playtest;
use crate::game::progress::Spoilers;
use crate::game::{fittings, wording};
use crate::ui::board::Camera;
use crate::ui::dialogs::{Copied, Question};
use crate::ui::event::{Button, Pointer};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::navigation::{Inbox, Next, Place, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;
use crate::ui::widgets::remark::Remark;
use crate::ui::widgets::stage::Stage;
use file::{EditorFile, Response};
use findings::Findings;
use palette::TilePalette;
use tasks::{Task, Tasks};

/// How many bays the cursor moves with Shift.
const RUN_LENGTH: usize = 5;

/// The name of the editor's key for `action`.
fn key(action: Action, look: &Look) -> String {
    look.keymap.key_name(Context::Editor, action)
}

impl From<Refusal> for Remark {
    fn from(refusal: Refusal) -> Self {
        Self::Warning(format!("Not done: {refusal}."))
    }
}

/// What its forms and questions answer.
enum Reply {
    /// The level as the form was given it, and as the form left it.
    Details(Box<[Puzzle; 2]>),
    Health(Health),
    Transform(Transform),
    Remark(Remark),
    /// A level to start from, and what to call it.
    Adopt(Puzzle, String),
    SaveAs(LevelFile),
}

struct Layout {
    stage: Stage,
    palette: Option<TilePalette>,
    ideas: Option<Rect>,
}

pub struct Editor {
    draft: Draft,
    /// The draft's level with the stroke or the task on it, as of the last event.
    shown: Puzzle,
    cursor: Position,
    brush: Brush,
    is_dragging: bool,
    tasks: Tasks,
    file: EditorFile,
    findings: Findings,
    remark: Option<Remark>,
    camera: Camera,
    inbox: Inbox<Reply>,
    /// Whether the data folder has been given a copy of the draft.
    is_kept: bool,
    /// Esc was pressed, and waits for any save to end, so that a failure is not missed.
    is_leaving: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            shown: draft.level().clone(),
            is_kept: draft.has_unsaved_edits(),
            draft,
            cursor: Position::START,
            brush: Brush::FIRST,
            is_dragging: false,
            tasks: Tasks::default(),
            file: EditorFile::default(),
            findings: Findings::default(),
            remark: None,
            camera: Camera::default(),
            inbox: Inbox::default(),
            is_leaving: false,
        }
    }

    /// A mission's ideas get a row under the verdict, unless the board needs it more.
    fn layout(&self, area: Rect) -> Layout {
        let lay_out = |area| TilePalette::stage(area, &self.shown.map, self.camera);
        let (stage, palette) = lay_out(area);
        if self.shown.map.classic().is_none() {
            let (mut lower, palette) =
                lay_out(Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area });
            if lower.view.zoom >= stage.view.zoom.min(2) && lower.view.is_whole() {
                let ideas = mem::replace(&mut lower.status, lower.heading);
                lower.heading.y -= 1;
                return Layout { stage: lower, palette, ideas: Some(ideas) };
            }
        }
        Layout { stage, palette, ideas: None }
    }

    fn has_unsaved_edits(&self) -> bool {
        self.draft.has_unsaved_edits() || self.brush.is_down()
    }

    /// Brings the board up to date, with a cursor and a tile that suit it.
    fn show_draft(&mut self) {
        self.shown = self.brush.over(&self.draft);
        let (map, size) = (&self.shown.map, self.shown.map.size());
        self.cursor =
            Position::new(self.cursor.row.min(size.rows - 1), self.cursor.col.min(size.cols - 1));
        if map.classic().is_some() {
            self.brush.tile = Tile::Scorched;
        }
        if let Err(refusal) = self.tasks.preview(&mut self.shown, &mut self.cursor) {
            self.remark = Some(Remark::Warning(format!("Not here: {refusal}.")));
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.remark = None;
        let (cursor, draft) = (&mut self.cursor, &mut self.draft);
        if let Break(remark) = self.tasks.act(action, cursor, draft, shared) {
            self.remark = remark;
            return Next::Stay;
        }
        match action {
            Action::Move(direction) => self.step_cursor(direction, 1),
            Action::Run(direction) => self.step_cursor(direction, RUN_LENGTH),
            Action::Paint => self.paint(),
            Action::Back | Action::Details if self.brush.is_down() => self.paint(),
            _ => return self.command(action, shared),
        }
        Next::Stay
    }

    /// Any action but painting and moving ends the stroke first, so that none can lose it.
    fn command(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.end_stroke();
        let (look, Position { row, col }) = (&shared.look, self.cursor);
        let tile_to = |side| cycled(&fittings::palette(), self.brush.tile, side);
        match action {
            Action::Tool(tool) => self.brush.tool = tool,
            Action::Tile(tile) => self.choose(tile, look),
            Action::NextTile => self.choose(tile_to(Direction::Right), look),
            Action::PreviousTile => self.choose(tile_to(Direction::Left), look),
            Action::Select
            | Action::Copy
            | Action::Lift
            | Action::Paste
            | Action::Suggest
            | Action::Ideas => {
                self.remark = self.tasks.begin(action, self.cursor, &self.draft, shared);
            }
            Action::Lock => {
                self.remark = Some(tasks::toggle_lock(
                    Area::between(self.cursor, self.cursor),
                    &mut self.draft,
                ))
            }
            Action::InsertRow => self.transform(Transform::InsertRow(row)),
            Action::DeleteRow => self.transform(Transform::DeleteRow(row)),
            Action::InsertColumn => self.transform(Transform::InsertColumn(col)),
            Action::DeleteColumn => self.transform(Transform::DeleteColumn(col)),
            Action::Mission => return self.switch_rules(look),
            Action::Clear => self.transform(Transform::Clear),
            Action::Invert => self.transform(Transform::Invert),
            Action::FlipAcross => self.transform(Transform::FlipAcross),
            Action::FlipDown => self.transform(Transform::FlipDown),
            Action::Transpose => self.transform(Transform::Transpose),
            Action::MoreHealth => return self.change_health(1),
            Action::LessHealth => return self.change_health(-1),
            Action::FitHealth => return self.set_health_from_needed(Some),
            Action::Undo => {
                self.file.note_undo();
                self.remark = Some(history(action, "Undid", self.draft.undo()));
            }
            Action::Redo => self.remark = Some(history(action, "Redid", self.draft.redo())),
            Action::Overlay => self.findings.show_next_overlay(self.shown.map.rules()),
            Action::NextWay => self.findings.show_way(Direction::Right),
            Action::PreviousWay => self.findings.show_way(Direction::Left),
            Action::Details => return forms::details(self.draft.level(), self.inbox.sender()),
            Action::Generate => {
                return forms::generate(
                    self.draft.level().map.rules(),
                    self.inbox.sender(),
                    shared,
                );
            }
            Action::Playtest => {
                return Next::go(Place::Play(playtest::request(self.draft.level().clone())));
            }
            Action::Share => return Copied::share_code(self.draft.level(), shared),
            Action::Save | Action::SaveAs => match self.draft.target() {
                Some(file) if action == Action::Save => self.save(file, false, shared),
                _ => return forms::save_as(&self.draft.level().title, self.inbox.sender()),
            },
            Action::Reload => {
                let response = self.file.reload(&mut self.draft, look);
                return self.respond(response);
            }
            Action::Back => self.is_leaving = true,
            _ => {}
        }
        Next::Stay
    }

    fn point(&mut self, pointer: Pointer, look: &Look) -> Next {
        let layout = self.layout(look.area);
        if let Some(Task::Listing(selected)) = self.tasks.current {
            return self.point_in_list(pointer, selected, &layout);
        }
        let Layout { stage, palette, ideas } = layout;
        match pointer {
            Pointer::Press(_, cell) if ideas.is_some_and(|row| row.contains(cell)) => {
                return Next::Tell(ScreenEvent::Action(Action::Ideas));
            }
            Pointer::Press(button, cell) => {
                self.end_stroke();
                let tile = palette.and_then(|palette| palette.tile_at(cell)).map(Action::Tile);
                let tool = toolbar::action_at(cell, stage.message[1], look);
                if let Some(at) = stage.view.bay_at(cell) {
                    self.press(button, at);
                } else if let Some(action) = tool.or(tile) {
                    return Next::Tell(ScreenEvent::Action(action));
                }
            }
            Pointer::Drag(cell) if self.is_dragging => {
                self.move_cursor(stage.view.bay_nearest(cell))
            }
            Pointer::Release if self.is_dragging => {
                self.end_stroke();
                self.tasks.put_down(self.cursor, &mut self.draft);
            }
            Pointer::Scroll(direction) => self.camera.pan(direction, &stage.view),
            Pointer::Drag(_) | Pointer::Release => {}
        }
        self.camera.hold_on(self.cursor, &stage.view);
        Next::Stay
    }

    /// A click selects an idea, and another pins it. One outside the list closes that.
    fn point_in_list(&mut self, pointer: Pointer, selected: Idea, layout: &Layout) -> Next {
        match pointer {
            Pointer::Scroll(way) => return Next::Tell(ScreenEvent::Action(Action::Move(way))),
            Pointer::Press(_, cell) => {
                let clicked = ideas::rows(layout, selected).find(|(_, row)| row.contains(cell));
                self.tasks.current = clicked.map(|(idea, _)| Task::Listing(idea));
                if clicked.is_some_and(|(idea, _)| idea == selected) {
                    self.draft.toggle_pin(selected);
                }
            }
            Pointer::Drag(_) | Pointer::Release => {}
        }
        Next::Stay
    }

    fn press(&mut self, button: Button, at: Position) {
        self.cursor = at;
        self.remark = None;
        if self.tasks.current.is_some() {
            self.tasks.press(button, at);
        } else {
            let tile = if button == Button::Left { self.brush.tile } else { Tile::Clean };
            self.remark = self.brush.press(tile, at, &self.draft).err().map(Remark::from);
        }
        self.is_dragging = self.brush.is_down() || self.tasks.current.is_some();
    }

    fn step_cursor(&mut self, direction: Direction, bays: usize) {
        // The mouse's release may have been lost, and an arrow must not go on with its stroke.
        if self.is_dragging {
            self.end_stroke();
        }
        let step = |at, _| self.shown.map.size().step(at, direction).unwrap_or(at);
        self.move_cursor((0..bays).fold(self.cursor, step));
    }

    fn move_cursor(&mut self, to: Position) {
        self.cursor = to;
        self.remark = self.brush.move_to(to).err().map(Remark::from);
    }

    fn paint(&mut self) {
        self.remark = self.brush.tap(self.cursor, &mut self.draft).err().map(Remark::from);
        self.is_dragging &= self.brush.is_down();
    }

    fn end_stroke(&mut self) {
        self.is_dragging = false;
        self.brush.lift(&mut self.draft);
    }

    fn choose(&mut self, tile: Tile, look: &Look) {
        self.brush.tile = tile;
        self.remark = Some(Remark::Plain(if self.shown.map.classic().is_some() {
            format!("Only a mission has a palette: {} makes this one.", key(Action::Mission, look))
        } else if matches!(tile, Tile::Start | Tile::Exit) {
            format!("{} or a click moves the {tile}.", key(Action::Paint, look))
        } else {
            wording::capitalised(&format!("{tile} {}", fittings::row(tile).rule))
        }));
    }

    fn transform(&mut self, transform: Transform) {
        let mut changed = self.draft.level().clone();
        match transform.apply(&mut changed) {
            Ok(()) if transform == Transform::Clear => {
                self.draft.start_over(transform, |level| *level = changed);
            }
            Ok(()) => self.draft.edit(transform, |level| *level = changed),
            Err(refusal) => self.remark = Some(refusal.into()),
        }
    }

    /// Asks first if anything would be dropped.
    fn switch_rules(&mut self, look: &Look) -> Next {
        let map = &self.draft.level().map;
        let lost = lost_as_classic(self.draft.level());
        if lost.is_empty() {
            let other = if map.classic().is_some() { Rules::Mission } else { Rules::Classic };
            self.transform(Transform::Rules(other));
            return Next::Stay;
        }
        let (send, undo) = (self.inbox.sender(), key(Action::Undo, look));
        let line = format!(
            "That drops {}. Their bays become clean, and {undo} brings them back.",
            lost.join(", ")
        );
        let drop = move |_: &mut _| send(Reply::Transform(Transform::Rules(Rules::Classic)));
        let question = Question::new("Make it a classic level?", line);
        Next::ask(question.choice(Action::Confirm, "drop them", drop))
    }

    fn change_health(&mut self, by: i32) -> Next {
        let changed = move |health: Health| Health::new(health.get().saturating_add_signed(by));
        let Some(health) = self.draft.level().health else {
            return self.set_health_from_needed(changed);
        };
        self.set_health(changed(health).unwrap_or(health));
        Next::Stay
    }

    fn set_health(&mut self, health: Health) {
        self.draft.edit(format!("setting the health to {health}"), |level| {
            level.health = Some(health);
        });
    }

    fn set_health_from_needed(
        &self,
        health: impl FnOnce(Health) -> Option<Health> + Send + 'static,
    ) -> Next {
        let (map, send) = (self.draft.level().map.clone(), self.inbox.sender());
        let unchanged = |cause: &str| Reply::Remark(Remark::Warning(format!("Not done: {cause}.")));
        let search = move |solver: &Solver| match solver.needed(&map) {
            Ok(Some(needed)) => health(needed).map(Reply::Health),
            Ok(None) => {
                Some(unchanged(&format!("no health is enough, as {}", wording::sealed(&map))))
            }
            Err(_) => Some(unchanged("the solver cannot tell what health it needs")),
        };
        Next::after(search, move |reply, _| reply.map_or(Next::Stay, |it| send(it)))
    }

    fn save(&mut self, file: LevelFile, is_agreed: bool, shared: &mut Shared) {
        self.end_stroke();
        self.tasks.current = None;
        self.keep_work(shared);
        self.file.save(self.draft.level().clone(), file, is_agreed, shared);
    }

    /// A question keeps the editor open, even after Esc.
    fn respond(&mut self, (remark, next): Response) -> Next {
        self.remark = remark;
        self.is_leaving &= !matches!(next, Next::Ask(_));
        next
    }

    fn read(&mut self, reply: Reply, shared: &mut Shared) {
        self.end_stroke();
        self.tasks.current = None;
        match reply {
            Reply::Details(change) => {
                self.remark = forms::apply_details(&mut self.draft, *change).map(Remark::from);
            }
            Reply::Health(health) => self.set_health(health),
            Reply::Transform(transform) => self.transform(transform),
            Reply::Remark(remark) => self.remark = Some(remark),
            Reply::Adopt(level, what) => {
                shared.player.spoil(Spoilers::key(&level), Spoilers::ALL);
                self.draft.adopt(format!("opening {what}"), level);
                let undo = key(Action::Undo, &shared.look);
                self.remark =
                    Some(Remark::Good(format!("Opened {what}. {undo} brings back what was here.")));
            }
            Reply::SaveAs(file) => {
                let own = self.draft.target().filter(|own| own.path == file.path);
                self.save(own.unwrap_or(file), false, shared);
            }
        }
    }

    fn leave(&mut self, shared: &mut Shared) -> Next {
        self.keep_work(shared);
        if !self.draft.has_unsaved_edits() {
            return Next::Back;
        }
        shared.leave_draft(self.draft.clone());
        Next::Back.then(Next::Tell(ScreenEvent::DraftLeft))
    }
}

/// What is said after an undo or a redo of the edit called `name`.
fn history(action: Action, done: &str, name: Option<String>) -> Remark {
    let nothing = || format!("There is nothing to {action}.");
    Remark::Plain(name.map_or_else(nothing, |name| format!("{done} {name}.")))
}

impl Screen for Editor {
    fn context(&self) -> Context {
        Context::Editor
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Tick(elapsed) => {
                self.findings.tick(elapsed);
                self.file.tick(elapsed, &self.draft, shared);
            }
            ScreenEvent::Saved(_) => self.keep_work(shared),
            ScreenEvent::Interrupted => forms::apply_typed_details(&mut self.draft, shared),
            _ if self.is_leaving => {}
            ScreenEvent::Action(action) => return self.act(action, shared),
            ScreenEvent::Pointer(pointer) => return self.point(pointer, &shared.look),
            ScreenEvent::Paste(text) => return forms::paste(text, self.inbox.sender(), shared),
            ScreenEvent::Confirmed(Action::Save) => {
                if let Some(file) = self.file.to_replace.take() {
                    self.save(file, true, shared);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let layout = self.layout(area);
        draw::draw(self, &layout, buffer, &shared.look);
        layout.stage.view.middle_of(self.cursor)
    }

    fn stage(&self, area: Rect) -> Option<Stage> {
        Some(self.layout(area).stage)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        while let Some(reply) = self.inbox.next() {
            self.read(reply, shared);
        }
        let solved = self.findings.verdict().map(|verdict| (&self.shown, verdict));
        if let Some(response) = self.file.poll_saves(&mut self.draft, solved, shared) {
            return self.respond(response);
        }
        if self.is_leaving && !self.file.is_saving() {
            return self.leave(shared);
        }
        self.remark =
            self.tasks.poll(self.draft.level()).or(self.file.poll_warning()).or(self.remark.take());
        let is_idle = !self.has_unsaved_edits() && self.tasks.current.is_none();
        let response = self.file.poll_watch(&mut self.draft, is_idle, &shared.look);
        if response.is_some() {
            // The draft on disk names its file, which may have moved.
            self.keep_work(shared);
        }
        let next = response.map_or(Next::Stay, |response| self.respond(response));
        self.show_draft();
        self.findings.follow(&self.shown, shared);
        self.camera.follow(self.cursor, &self.layout(shared.look.area).stage.view);
        next
    }

    fn next_frame(&self) -> Option<Duration> {
        self.findings.grace_left
    }

    fn next_tick(&self) -> Option<Duration> {
        self.file.next_tick(&self.draft)
    }

    fn keep_work(&mut self, shared: &mut Shared) {
        if self.has_unsaved_edits() {
            shared.drafts.note_open(self.draft.id, self.draft.name());
            shared.keep_draft(SavedDraft {
                level: self.brush.over(&self.draft),
                ..self.draft.to_save()
            });
        } else if self.is_kept {
            shared.discard_draft(self.draft.id);
        }
        self.is_kept = self.has_unsaved_edits();
    }
}
