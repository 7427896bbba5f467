//! What the things on a board are.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Map, Rules, Tile};

use super::text::wrap;
use crate::game::fittings;
use crate::game::wording::capitalised;
use crate::ui::board::Icon;
use crate::ui::look::Look;
use crate::ui::theme::Theme;

/// A panel has room for this many tiles.
const ROOM: usize = 6;

/// What a legend of `map` explains. Fire is known already, and is left out where the fittings need
/// the room.
pub fn tiles_of(map: &Map) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(fittings::on(map));
    let has_fire = map.rules() == Rules::Mission && map.bays_of(Tile::Scorched).next().is_some();
    tiles.extend((has_fire && tiles.len() < ROOM).then_some(Tile::Scorched));
    tiles
}

/// Each tile with its name and rule, in as many columns as fit.
pub struct Legend<'a> {
    pub tiles: &'a [Tile],
    /// Whether the board beside it has bays of 2x1 cells, so that its icons must match those.
    pub is_small: bool,
    pub look: &'a Look,
}

impl Legend<'_> {
    pub const WIDTH: u16 = 28;

    /// The rows it would like in this width.
    pub fn height(&self, width: u16) -> u16 {
        3 * (self.tiles.len() as u16).div_ceil(Self::columns(width))
    }

    fn columns(width: u16) -> u16 {
        (width / Self::WIDTH).max(1)
    }
}

impl Widget for &Legend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, columns) = (&self.look.theme, Legend::columns(area.width));
        let width = area.width / columns;
        let rows = (self.tiles.len() as u16).div_ceil(columns).max(1);
        // A crowded legend loses its gaps, and then its rules, before it loses a tile.
        let pitch = ((area.height + 1) / rows).clamp(1, 3);
        let pitch = if pitch == 2 && 2 * rows > area.height { 1 } else { pitch };
        let (height, is_small) = (pitch.min(2), self.is_small || pitch == 1);
        for (index, &tile) in (0..).zip(self.tiles) {
            let entry = Rect::new(
                area.x + index % columns * width,
                area.y + index / columns * pitch,
                width,
                height,
            );
            if entry.bottom() > area.bottom() {
                break;
            }
            let icon = match is_small {
                true => Rect { x: entry.x + 1, width: 2, height: 1, ..entry },
                false => Rect { width: 4, ..entry },
            };
            Icon { tile, look: self.look }.render(icon, buffer);

            let words = Rect { x: entry.x + 5, width: width.saturating_sub(4 + columns), ..entry };
            let name = capitalised(&tile.to_string());
            let rule = if height > 1 { fittings::row(tile).rule } else { "" };
            let rows = wrap(&format!("{name} {rule}"), words.width);
            for (number, (text, row)) in rows.iter().zip(words.rows()).enumerate() {
                let (head, rest) =
                    text.split_at_checked(name.len()).filter(|_| number == 0).unwrap_or(("", text));
                Line::from_iter([
                    Span::styled(head, Theme::strong(theme.text)),
                    Span::styled(rest, theme.dim()),
                ])
                .render(row, buffer);
            }
        }
    }
}
