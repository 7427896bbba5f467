//! Which frame each flame shows. Only a few change at a tick, so that an idle board sends little
//! however much of it is burning.

use safewalk::Position;

use super::scene::Scene;
use super::view::View;
use crate::ui::look::Look;

/// A tick may change one cell in this many of the screen's: at 80x24, about 13 kB a second.
const CELLS_FOR_EACH_CHANGE: usize = 80;

/// No flame changes more often than once in this many ticks.
const QUICKEST: usize = 2;

pub struct Flicker {
    tick: usize,
    /// The ticks for which a flame holds a frame.
    period: usize,
}

impl Flicker {
    pub fn new(scene: &Scene, view: &View, look: &Look) -> Self {
        let flames = view.positions().filter(|&at| scene.map.is_scorched(at)).count();
        // About half of a sprite's cells differ between two frames.
        let cells_each = usize::from(view.zoom * view.zoom);
        let allowed = (look.area.area() as usize / CELLS_FOR_EACH_CHANGE).max(1);
        Self { tick: look.pulse(), period: (flames * cells_each).div_ceil(allowed).max(QUICKEST) }
    }

    pub fn flame(&self, at: Position) -> usize {
        // A fixed scatter, so that a bay looks the same wherever it scrolls to.
        let scatter = ((at.row * 977 + at.col * 313) as u32).wrapping_mul(0x9e37_79b1) >> 16;
        (self.tick + scatter as usize) / self.period
    }

    pub fn rotors(&self) -> usize {
        self.tick / 3
    }

    /// For a fitting with two frames: a long rest, then a short flash.
    pub fn blink(&self) -> usize {
        usize::from(self.tick % 16 >= 13)
    }
}
