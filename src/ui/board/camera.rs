//! Scrolling a floor that is too large to show whole.

use safewalk::{Direction, Position, Size};

use super::view::View;

/// Where the view of a grid too large to show whole has scrolled to.
#[derive(Debug, Clone, Copy, Default)]
pub struct Camera {
    /// The top left bay in view.
    pub(super) origin: Position,
    /// What it last followed, and with how much in view. It stays where it is panned until they change.
    followed: Option<(Position, Size)>,
}

impl Camera {
    /// Holds still until `target` nears an edge, and then centres on it. Scrolling a bay at a time
    /// would redraw the whole board on most moves, which a slow link feels.
    pub fn follow(&mut self, target: Position, view: &View) {
        if self.followed == Some((target, view.visible)) {
            return;
        }
        let keep = |origin: usize, target: usize, visible: usize| {
            let margin = visible / 4;
            let is_clear = (origin + margin..origin + visible - margin).contains(&target);
            if is_clear { origin } else { target.saturating_sub(visible / 2) }
        };
        let (origin, visible) = (view.origin, view.visible);
        self.origin = Position::new(
            keep(origin.row, target.row, visible.rows),
            keep(origin.col, target.col, visible.cols),
        );
        self.hold_on(target, view);
    }

    /// Takes `target` as followed without scrolling, so that the board holds still under a mouse.
    pub fn hold_on(&mut self, target: Position, view: &View) {
        self.followed = Some((target, view.visible));
    }

    /// Makes the next [`follow`](Self::follow) scroll back to its target, though that has not moved.
    pub fn release(&mut self) {
        self.followed = None;
    }

    pub fn centre_on(&mut self, at: Position, view: &View) {
        let Size { rows, cols } = view.visible;
        self.origin =
            Position::new(at.row.saturating_sub(rows / 2), at.col.saturating_sub(cols / 2));
    }

    pub fn pan(&mut self, direction: Direction, view: &View) {
        let step = |at| view.grid.step(at, direction).unwrap_or(at);
        self.origin = step(step(step(view.origin)));
    }
}
