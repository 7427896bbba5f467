//! The cursor and its strokes, by key and by mouse.

use safewalk::{Direction, Position, Puzzle, Tile};

use super::tasks::Task;
use super::{Editor, Remark, toolbar};
use crate::game::editor::brush::{Stroke, Tool};
use crate::game::fittings;
use crate::game::wording::capitalised;
use crate::ui::event::{Button, Pointer};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::navigation::{Input, Next};
use crate::ui::widgets::menu::cycled;

impl Editor {
    /// The draft's level, with the stroke in progress on it.
    pub(super) fn with_stroke(&self) -> Puzzle {
        let mut level = self.draft.level().clone();
        if let Some(stroke) = &self.stroke {
            level.map = stroke.painted().clone();
        }
        level
    }

    pub(super) fn end_stroke(&mut self) {
        self.is_dragging = false;
        if let Some(stroke) = self.stroke.take() {
            self.draft.edit(stroke.name(), |level| level.map = stroke.painted().clone());
        }
    }

    pub(super) fn nudge(&mut self, direction: Direction, bays: usize) {
        let size = self.shown.map.size();
        self.move_cursor(
            (0..bays).fold(self.cursor, |at, _| size.step(at, direction).unwrap_or(at)),
        );
    }

    pub(super) fn paint(&mut self) {
        if self.stroke.is_some() {
            // A shape that is refused here says so once more, as it is lost.
            self.move_cursor(self.cursor);
            return self.end_stroke();
        }
        self.begin_stroke(self.tile);
        let is_carrying = self.stroke.as_ref().is_some_and(Stroke::is_carrying);
        if is_carrying || matches!(self.tool, Tool::Toggle | Tool::Fill) {
            self.end_stroke();
        }
    }

    pub(super) fn choose(&mut self, tile: Tile, look: &Look) {
        let key = |action| look.keymap.key_name(Context::Editor, action);
        let name = capitalised(&tile.to_string());
        self.remark = Some(Remark::Plain(match tile {
            _ if self.shown.map.classic().is_some() => {
                format!("Only a mission has a palette: {} makes this one.", key(Action::Mission))
            }
            Tile::Start | Tile::Exit => {
                format!("{} or a click moves the {tile}.", key(Action::Paint))
            }
            _ => format!("{name} {}", fittings::row(tile).rule),
        }));
        self.tile = tile;
    }

    pub(super) fn choose_beside(&mut self, direction: Direction, look: &Look) {
        self.choose(cycled(&fittings::palette(), self.tile, direction), look);
    }

    pub(super) fn point(&mut self, pointer: Pointer, look: &Look) -> Next {
        let (stage, shelf) = self.stage(look.area);
        match pointer {
            Pointer::Press(button, cell) => {
                self.end_stroke();
                let tile = shelf.and_then(|shelf| shelf.tile_at(cell)).map(Action::Tile);
                if let Some(at) = stage.view.bay_at(cell) {
                    self.press(button, at);
                } else if let Some(action) =
                    toolbar::action_at(cell, stage.message[1], look).or(tile)
                {
                    return Next::Tell(Input::Action(action));
                }
            }
            Pointer::Drag(cell) if self.is_dragging => {
                self.move_cursor(stage.view.bay_nearest(cell))
            }
            Pointer::Release if self.is_dragging => {
                self.end_stroke();
                self.put_down();
            }
            Pointer::Scroll(direction) => self.camera.pan(direction, &stage.view),
            Pointer::Drag(_) | Pointer::Release => {}
        }
        self.camera.hold_on(self.cursor, &stage.view);
        Next::Stay
    }

    fn press(&mut self, button: Button, at: Position) {
        self.cursor = at;
        self.remark = None;
        match (&mut self.task, button) {
            (None, Button::Left) => self.begin_stroke(self.tile),
            (None, Button::Right) => self.begin_stroke(Tile::Clean),
            (Some(Task::Selecting(anchor)), Button::Left) => *anchor = at,
            (Some(Task::Placing(_)), Button::Left) => {}
            (Some(_), _) => self.task = None,
        }
        self.is_dragging = self.stroke.is_some() || self.task.is_some();
    }

    fn begin_stroke(&mut self, tile: Tile) {
        match Stroke::begin(self.tool, tile, &self.draft.level().map, self.cursor) {
            Ok(stroke) => self.stroke = Some(stroke),
            Err(refusal) => self.remark = Some(refusal.into()),
        }
    }

    fn move_cursor(&mut self, to: Position) {
        self.cursor = to;
        self.remark = None;
        if let Some(stroke) = &mut self.stroke {
            self.remark = stroke.extend(to).err().map(Remark::from);
        }
    }
}
