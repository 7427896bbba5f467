//! The mouse: a click follows a line, a drag draws, and the right button toggles.

use safewalk::Position;

use super::{News, Proving};
use crate::game::editor::brush::line;
use crate::game::progress::Player;
use crate::game::proof::{Nib, Outcome};
use crate::ui::event::{Button, Pointer};
use crate::ui::shared::Shared;

/// What a button that is down is doing.
#[derive(Debug, Clone, Copy)]
pub enum Grip {
    /// It has not left its bay, so it may yet be a click.
    Pressed,
    Dragging {
        nib: Nib,
        has_drawn: bool,
    },
}

impl Proving {
    pub(super) fn point(&mut self, pointer: Pointer, shared: &mut Shared) {
        let (view, player) = (self.stage(shared.look.area).view, &mut shared.player);
        match pointer {
            Pointer::Press(button, cell) => {
                self.grip = None;
                if let Some(at) = view.bay_on_minimap(cell) {
                    self.camera.centre_on(at, &view);
                } else if let Some(at) = view.bay_at(cell) {
                    self.press(button, at, player);
                }
            }
            Pointer::Drag(cell) => self.drag(view.bay_nearest(cell), player),
            Pointer::Release => {
                if let Some(Grip::Pressed) = self.grip.take() {
                    let outcome = self.proof.tap(self.cursor);
                    self.follow(News::Drew(outcome), player);
                }
            }
            Pointer::Scroll(direction) => self.camera.pan(direction, &view),
        }
        self.camera.hold_on(self.cursor, &view);
    }

    fn press(&mut self, button: Button, at: Position, player: &mut Player) {
        self.cursor = at;
        if button == Button::Left {
            self.grip = Some(Grip::Pressed);
            return;
        }
        let outcome = self.proof.toggle(at);
        let is_in = self.proof.open_barrier().is_some_and(|open| open.has(at));
        self.stroked(if is_in { Nib::Draw } else { Nib::Erase }, false, outcome, player);
    }

    fn drag(&mut self, to: Position, player: &mut Player) {
        let (nib, has_drawn) = match self.grip.filter(|_| to != self.cursor) {
            Some(Grip::Pressed) => (Nib::Draw, false),
            Some(Grip::Dragging { nib, has_drawn }) => (nib, has_drawn),
            None => return,
        };
        let outcome = self.proof.stroke(nib, line(self.cursor, to), has_drawn);
        self.cursor = to;
        self.stroked(nib, has_drawn, outcome, player);
    }

    /// A barrier that locks ends the drag, which would otherwise run on into the next.
    fn stroked(&mut self, nib: Nib, had_drawn: bool, outcome: Outcome, player: &mut Player) {
        self.grip = match outcome {
            Outcome::Locked(_) => None,
            _ => Some(Grip::Dragging { nib, has_drawn: had_drawn || outcome == Outcome::Changed }),
        };
        self.follow(News::Drew(outcome), player);
    }
}
