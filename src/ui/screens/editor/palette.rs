//! The tiles that a mission is painted with: beside the board, or in a strip under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use safewalk::{Map, Tile};

use super::key;
use crate::game::fittings;
use crate::ui::board::{Camera, Icon};
use crate::ui::keys::Action;
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::stage::Stage;

const COUNT: u16 = Tile::ALL.len() as u16;

/// The rows of a panel's two columns.
const COLUMN: u16 = COUNT.div_ceil(2);

/// The columns for a sprite with its key and a gap.
const SPRITE_PITCH: u16 = 6;

/// The columns for the longest name, with a space before it.
const NAME_WIDTH: u16 = 9;

/// Where it stands.
#[derive(Debug, Clone, Copy)]
pub enum TilePalette {
    Panel(Rect),
    /// Two rows high for sprites, and one for glyphs.
    Strip(Rect),
}

impl TilePalette {
    /// The stage for `map`, with a palette if it is a mission.
    pub fn stage(area: Rect, map: &Map, camera: Camera) -> (Stage, Option<Self>) {
        let plain = |area| Stage::loosened(area, |area| Stage::new(area, map.size(), camera));
        if map.classic().is_some() {
            return (plain(area), None);
        }
        let beside = Stage::loosened(area, |area| Stage::with_panel(area, map.size(), camera));
        if let Some(panel) = beside.panel {
            return (beside, Some(Self::Panel(panel)));
        }
        let leaving = |rows| plain(Rect { height: area.height.saturating_sub(rows), ..area });
        let has_sprites = leaving(2).view.zoom > 1 && beside.footer.width >= COUNT * SPRITE_PITCH;
        let rows = if has_sprites { 2 } else { 1 };
        let mut stage = leaving(rows);
        let strip = Rect { height: rows, ..stage.message[1].offset(Offset::new(0, 1)) };
        stage.footer = stage.footer.offset(Offset::new(0, rows.into()));
        (stage, Some(Self::Strip(strip)))
    }

    pub fn tile_at(self, cell: Position) -> Option<Tile> {
        self.slots().find(|(_, slot)| slot.contains(cell)).map(|(tile, _)| tile)
    }

    fn slots(self) -> impl Iterator<Item = (Tile, Rect)> {
        let slot = move |index: u16| match self {
            Self::Panel(panel) => {
                let (width, pitch) =
                    (panel.width / 2, if panel.height < 3 * COLUMN - 1 { 2 } else { 3 });
                let top = panel.y + panel.height.saturating_sub(pitch * (COLUMN - 1) + 2) / 2;
                Rect::new(panel.x + index / COLUMN * width, top + index % COLUMN * pitch, width, 2)
            }
            Self::Strip(strip) => {
                let width = (strip.width / COUNT).min(14);
                Rect { x: strip.x + index * width, width, ..strip }
            }
        };
        (0..).zip(fittings::palette()).map(move |(index, tile)| (tile, slot(index)))
    }

    /// `is_small` says that the board has bays of 2x1 cells, which the icons must match.
    pub fn draw(self, chosen: Tile, is_small: bool, look: &Look, buffer: &mut Buffer) {
        let (theme, area) = (&look.theme, buffer.area);
        for (tile, slot) in self.slots() {
            let slot = slot.intersection(area);
            let height = if is_small { slot.height.min(1) } else { slot.height };
            let icon = Rect { width: 2 * height, height, ..slot }.intersection(slot);
            match tile {
                Tile::Clean => Line::styled("·", theme.dim()).centered().render(icon, buffer),
                _ => Icon { tile, look }.render(icon, buffer),
            }

            let words = Rect { x: icon.right(), width: slot.width - icon.width, ..slot };
            let has_name = words.width >= NAME_WIDTH;
            let mut key = key(Action::Tile(tile), look);
            // In a crowded strip a key must stand nearer its own icon than the next.
            if words.width > 3 {
                key.insert(0, ' ');
            }
            let mut label = Text::from(Line::styled(key, Theme::strong(theme.accent)));
            if has_name {
                label.push_line(Line::styled(format!(" {tile}"), theme.dim()));
            }
            (&label).render(words, buffer);
            if tile == chosen {
                let width =
                    if has_name { NAME_WIDTH } else { words.width.saturating_sub(1).clamp(1, 3) };
                buffer.set_style(Rect { width, ..words }, theme.solid(theme.accent));
            }
        }
    }
}
