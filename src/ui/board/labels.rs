//! The words and numbers on a board, which go over sprites and glyphs alike.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use safewalk::Position;

use super::lettering::{block, centre, write};
use super::scene::{Mark, Scene, Shade};
use super::view::View;
use crate::ui::theme::{Ink, Palette, Theme, rgb};

/// There is a `palette` if the board under them is drawn in pixels.
pub fn draw(
    scene: &Scene,
    view: &View,
    theme: &Theme,
    palette: Option<&Palette>,
    buffer: &mut Buffer,
) {
    let exit = scene.map.exit();
    let free_cells =
        |at: Position| view.cells_of(at).filter(|_| scene.drones().all(|drone| drone != at));
    for at in scene.shading.iter().flat_map(|_| view.positions()).filter(|&at| at != exit) {
        if let Some(Shade::Number { number, .. }) = scene.shade(at)
            && let Some(cells) = free_cells(at)
        {
            // At the smallest size a scorched bay keeps its flame, so it still reads as one.
            let room = usize::from(cells.width) - usize::from(scene.is_burning(at));
            let label = Some(number.to_string()).filter(|label| label.len() <= room);
            let label = label.as_deref().unwrap_or("+");
            let mut style = Theme::strong(theme.text);
            if let Some(palette) = palette.filter(|_| scene.is_burning(at)) {
                style = style.bg(palette.shown(palette.embers[0]));
            }
            let x = cells.x + (cells.width / 2).min(cells.width - label.len() as u16);
            write(label, style, (x, cells.y + (cells.height - 1) / 2), buffer);
        }
    }
    // Glyphs spell this sign themselves.
    if let (Some(palette), Some(cells)) = (palette, free_cells(exit)) {
        let door = if scene.is_exit_open() { Ink::OpenDoor } else { Ink::ShutDoor };
        let style = Style::new().bold().fg(palette.shown(rgb(0xffffff))).bg(theme.ink(door));
        centre(&["EXIT"], style, Rect { height: 1, ..cells }, buffer);
    }
    for (number, at) in scene.barrier_bays() {
        let Some(cells) = free_cells(at) else { continue };
        // Two columns hold two digits; the order of the barriers supplies the hundreds.
        let label =
            if view.zoom == 1 { format!("{:<2}", number % 100) } else { format!(" {number:<3}") };
        let put = if palette.is_some() { centre } else { block };
        put(&[&label], theme.solid(theme.barrier[(number + 1) % 2]), cells, buffer);
    }
    for drawn in scene.drawn_barriers() {
        let mut bays = drawn.barrier.bays().iter().filter_map(|&at| Some((at, view.cells_of(at)?)));
        if palette.is_none() {
            for (at, cells) in bays {
                drawn.draw_block(scene.marks.contains(&(at, Mark::Cursor)), cells, theme, buffer);
            }
        } else if let Some((_, cells)) = bays.next() {
            let style = theme.solid(theme.ink(drawn.ink));
            write(&drawn.number.to_string(), style, (cells.x, cells.y), buffer);
        }
    }
    for &(at, mark) in &scene.marks {
        let (label, colour) = match mark {
            Mark::Mistake => ("!!".to_owned(), theme.barrier[1]),
            Mark::Order(number) => (number.to_string(), theme.ink(Ink::Route)),
            Mark::Catches(moves) => {
                if let Some(cells) = free_cells(at) {
                    countdown(moves, cells, theme, buffer);
                }
                continue;
            }
            Mark::GoesOut => ("≈".to_owned(), theme.ink(Ink::Water)),
            _ => continue,
        };
        if let Some(cells) = view.cells_of(at) {
            // In a corner, so that the sprite can still be known.
            let x = cells.right().saturating_sub(label.chars().count() as u16);
            write(&label, theme.solid(colour), (x, cells.y), buffer);
        }
    }
}

/// In the bottom right corner. A bay of two cells keeps its first, which says what it is.
fn countdown(moves: u32, cells: Rect, theme: &Theme, buffer: &mut Buffer) {
    let label = if moves > 9 && cells.width == 2 { "+".to_owned() } else { moves.to_string() };
    let style = match moves {
        1 => theme.solid(theme.ink(Ink::Fire)),
        _ => Theme::strong(theme.ink(Ink::Fire)).bg(theme.page).not_reversed(),
    };
    write(&label, style, (cells.right() - label.len() as u16, cells.bottom() - 1), buffer);
}
