//! The cursor and its strokes, by key and by mouse.

use safewalk::{Direction, Grid, Position, Puzzle};

use super::{Editor, draw};
use crate::game::editor::brush::{Stroke, Tool};
use crate::ui::event::{Button, Pointer};
use crate::ui::look::Look;

impl Editor {
    /// The draft's level, with the stroke in progress on it.
    pub(super) fn with_stroke(&self) -> Puzzle {
        let mut level = self.draft.level().clone();
        if let (Some(stroke), Some(grid)) = (&self.stroke, level.map.classic()) {
            level.map = stroke.over(grid).into();
        }
        level
    }

    pub(super) fn end_stroke(&mut self) {
        self.is_dragging = false;
        if let Some(stroke) = self.stroke.take() {
            self.redraw(|grid| stroke.over(grid));
        }
    }

    pub(super) fn redraw(&mut self, change: impl FnOnce(&Grid) -> Grid) {
        self.draft.edit(|level| {
            if let Some(grid) = level.map.classic() {
                level.map = change(grid).into();
            }
        });
    }

    pub(super) fn nudge(&mut self, direction: Direction, bays: usize) {
        let size = self.shown.map.size();
        self.move_cursor(
            (0..bays).fold(self.cursor, |at, _| size.step(at, direction).unwrap_or(at)),
        );
    }

    pub(super) fn paint(&mut self) {
        let was_painting = self.stroke.is_some();
        if !was_painting {
            self.begin_stroke();
        }
        if was_painting || matches!(self.tool, Tool::Toggle | Tool::Fill) {
            self.end_stroke();
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer, look: &Look) {
        let stage = self.stage(look.area);
        match pointer {
            Pointer::Press(button, cell) => {
                self.end_stroke();
                if let Some(at) = stage.view.bay_at(cell) {
                    self.cursor = at;
                    self.begin_stroke();
                    if button == Button::Right {
                        self.stroke = self.stroke.take().map(Stroke::erasing);
                    }
                    self.is_dragging = true;
                    self.remark = None;
                } else if let Some(tool) = draw::tool_at(cell, &stage, look) {
                    self.tool = tool;
                }
            }
            Pointer::Drag(cell) if self.is_dragging => {
                self.move_cursor(stage.view.bay_nearest(cell))
            }
            Pointer::Release if self.is_dragging => self.end_stroke(),
            Pointer::Scroll(direction) => self.camera.pan(direction, &stage.view),
            Pointer::Drag(_) | Pointer::Release => {}
        }
        self.camera.hold_on(self.cursor, &stage.view);
    }

    fn begin_stroke(&mut self) {
        let grid = self.draft.level().map.classic();
        self.stroke = grid.map(|grid| Stroke::begin(self.tool, grid, self.cursor));
    }

    fn move_cursor(&mut self, to: Position) {
        self.cursor = to;
        if let Some(stroke) = &mut self.stroke {
            stroke.extend(to);
        }
    }
}
