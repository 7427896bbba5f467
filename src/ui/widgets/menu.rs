//! What the screens with a list have in common.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::Direction;

use super::text::{Spread, clip};
use crate::ui::theme::Theme;

/// The choice after `current` in `choices`, or before it for left and up, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, direction: Direction) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    let step =
        if matches!(direction, Direction::Left | Direction::Up) { choices.len() - 1 } else { 1 };
    choices[(index + step) % choices.len()]
}

/// The first row to show of `count`, so that the selected one has two to spare on each side.
pub fn scrolled(top: usize, selected: usize, count: usize, list: Rect) -> usize {
    let height = usize::from(list.height);
    let top = top.min(selected.saturating_sub(2)).max((selected + 3).saturating_sub(height));
    top.min(count.saturating_sub(height)).min(selected)
}

/// One row of a list.
pub struct MenuItem<'a> {
    pub label: &'a str,
    pub detail: Line<'a>,
    pub is_selected: bool,
    pub theme: &'a Theme,
}

impl Widget for &MenuItem<'_> {
    fn render(self, row: Rect, buffer: &mut Buffer) {
        let room = row.width.saturating_sub(self.detail.width() as u16 + 5).max(row.width / 2);
        let label =
            format!("{} {}", if self.is_selected { "›" } else { " " }, clip(self.label, room));
        let inside = Rect { width: row.width.saturating_sub(1), ..row };
        Spread::new(label, self.detail.clone()).render(inside, buffer);
        if self.is_selected {
            buffer.set_style(row, self.theme.solid(self.theme.accent));
        }
    }
}
