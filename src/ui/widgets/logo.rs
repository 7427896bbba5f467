//! The game's name, glowing from below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::centred;

/// Two pixels a cell.
const LETTERS: [&str; 8] = [
    " ####  ###  ##### ##### #   #  ###  #     #   #",
    "#     #   # #     #     #   # #   # #     #  # ",
    "#     #   # #     #     #   # #   # #     # #  ",
    " ###  ##### ####  ####  # # # ##### #     ##   ",
    "    # #   # #     #     # # # #   # #     # #  ",
    "    # #   # #     #     ## ## #   # #     #  # ",
    "####  #   # #     ##### #   # #   # ##### #   #",
    "                                               ",
];

pub struct Logo<'a>(pub &'a Look);

impl Logo<'_> {
    /// Yellow at the top, and a red that creeps up and down at the foot.
    fn colour(&self, x: usize, y: usize) -> Color {
        let theme = &self.0.theme;
        let Some(palette) = &theme.palette else { return theme.ink(Ink::Fire) };
        let sway = (x / 6 * 5 + self.0.pulse() / 2).is_multiple_of(8);
        let depth = (y + usize::from(sway)) as f32 / 3.5;
        let colour = palette.of(Ink::Spark).towards(palette.of(Ink::Fire), depth);
        palette.shown(colour.towards(palette.of(Ink::Ember), depth - 1.0))
    }
}

impl Widget for &Logo<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, height) = (self.0, LETTERS.len() as u16 / 2);
        if area.height < height || look.is_ascii {
            let name = Line::styled("S A F E W A L K", Theme::strong(look.theme.accent));
            return name.centered().render(centred(area, area.width, 1), buffer);
        }
        let block = centred(area, LETTERS[0].len() as u16, height);
        for place in block.positions() {
            let (x, y) = (usize::from(place.x - block.x), 2 * usize::from(place.y - block.y));
            let [upper, lower] =
                [y, y + 1].map(|y| (LETTERS[y].as_bytes()[x] == b'#').then(|| self.colour(x, y)));
            let (glyph, style) = match (upper, lower) {
                (Some(upper), Some(lower)) if upper == lower => ("█", Style::from((upper, upper))),
                (Some(upper), Some(lower)) => ("▄", Style::from((lower, upper))),
                (Some(upper), None) if look.pixels().is_some() => {
                    ("▄", Style::from((look.theme.page, upper)))
                }
                (Some(upper), None) => ("▀", Style::from(upper)),
                (None, Some(lower)) => ("▄", Style::from(lower)),
                (None, None) => continue,
            };
            if let Some(cell) = buffer.cell_mut(place) {
                cell.set_symbol(glyph).set_style(style);
            }
        }
    }
}
