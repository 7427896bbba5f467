//! The words and numbers on a board, which go over sprites and glyphs alike.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use safewalk::Position;

use super::figure::SHUT_EXIT;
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
        // Under the sign, the smallest door has no room for a padlock.
        let is_spelt = view.zoom == 2 && !scene.is_exit_open();
        let sign: &[&str] = if is_spelt { &SHUT_EXIT.large } else { &["EXIT"] };
        centre(sign, style, Rect { height: sign.len() as u16, ..cells }, buffer);
    }
    for &(at, mark) in &scene.marks {
        let cells = if let Mark::Catches(_) = mark { free_cells(at) } else { view.cells_of(at) };
        if let Some(cells) = cells {
            tag(mark, cells, theme, buffer);
        }
    }
    for (number, at) in scene.barrier_bays() {
        let Some(cells) = free_cells(at) else { continue };
        // The smallest bay has a flame and one digit; the order of the barriers supplies the rest.
        let label =
            if view.zoom == 1 { format!(" {}", number % 10) } else { format!(" {number:<3}") };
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
    uncover_fire(scene, view, theme, palette.is_some(), buffer);
}

/// Puts a small flame at the foot of each bay whose own is covered. It comes last, so that nothing
/// hides live fire.
fn uncover_fire(scene: &Scene, view: &View, theme: &Theme, has_sprites: bool, buffer: &mut Buffer) {
    let suspects = match has_sprites {
        true => Vec::from_iter(scene.covered_bays()),
        false => Vec::from_iter(view.positions()),
    };
    let burning = suspects.into_iter().filter(|&at| scene.is_burning(at));
    for cells in burning.filter_map(|at| view.cells_of(at)) {
        let is_flame = |place| buffer.cell(place).is_some_and(|cell| cell.symbol() == "▲");
        if !cells.positions().any(is_flame) {
            let foot = (cells.x + cells.width / 2 - 1, cells.bottom() - 1);
            let flames = if cells.height > 2 { "▲▲" } else { "▲" };
            write(flames, theme.solid(theme.ink(Ink::Fire)), foot, buffer);
        }
    }
}

/// Writes a mark that is text in a right-hand corner, so that the bay can still be known. One of
/// two cells keeps its first.
pub fn tag(mark: Mark, cells: Rect, theme: &Theme, buffer: &mut Buffer) {
    let (is_small, fire) = (cells.width == 2, theme.ink(Ink::Fire));
    let (label, style) = match mark {
        Mark::Mistake => ("!!".to_owned(), theme.solid(theme.barrier[1])),
        Mark::Order(number) => (number.to_string(), theme.solid(theme.ink(Ink::Route))),
        // It asks, since nothing has happened yet.
        Mark::GoesOut => {
            (if is_small { "?" } else { "≈?" }.to_owned(), theme.solid(theme.ink(Ink::Water)))
        }
        Mark::Catches(1) => ("1".to_owned(), theme.solid(fire)),
        Mark::Catches(moves) => (
            if moves > 9 && is_small { "+".to_owned() } else { moves.to_string() },
            Theme::strong(fire).bg(theme.page).not_reversed(),
        ),
        _ => return,
    };
    let y = if let Mark::Catches(_) = mark { cells.bottom() - 1 } else { cells.y };
    write(&label, style, (cells.right().saturating_sub(label.chars().count() as u16), y), buffer);
}
