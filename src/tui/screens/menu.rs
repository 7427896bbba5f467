//! What the screens with a list have in common.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use safewalk::Direction;

use crate::tui::theme::Theme;
use crate::tui::widgets::text::{clip, spread};

/// The choice after `current` in `choices`, or before it for left and up, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, direction: Direction) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    let step =
        if matches!(direction, Direction::Left | Direction::Up) { choices.len() - 1 } else { 1 };
    choices[(index + step) % choices.len()]
}

/// The cell that was clicked, if this is a click.
pub fn clicked(mouse: MouseEvent) -> Option<Position> {
    (mouse.kind == MouseEventKind::Down(MouseButton::Left))
        .then_some(Position::new(mouse.column, mouse.row))
}

/// The row of `list` that was clicked.
pub fn clicked_row(mouse: MouseEvent, list: Rect) -> Option<usize> {
    clicked(mouse).filter(|&cell| list.contains(cell)).map(|cell| usize::from(cell.y - list.y))
}

pub fn scrolled(mouse: MouseEvent) -> Option<Direction> {
    match mouse.kind {
        MouseEventKind::ScrollUp => Some(Direction::Up),
        MouseEventKind::ScrollDown => Some(Direction::Down),
        MouseEventKind::ScrollLeft => Some(Direction::Left),
        MouseEventKind::ScrollRight => Some(Direction::Right),
        _ => None,
    }
}

pub fn draw_item(
    label: &str,
    detail: Line,
    is_selected: bool,
    row: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
) {
    let label = clip(label, row.width.saturating_sub(detail.width() as u16 + 5).max(row.width / 2));
    let label = Line::raw(format!("{} {label}", if is_selected { "›" } else { " " }));
    let needs = label.width() as u16;
    spread(label, detail, needs, Rect { width: row.width.saturating_sub(1), ..row }, buffer);
    if is_selected {
        buffer.set_style(row, theme.solid(theme.accent));
    }
}
