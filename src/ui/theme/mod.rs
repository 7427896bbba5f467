//! Colours, by what they mean. Nothing is told by colour alone, so any of them may be `Reset`.

mod palette;
mod rgb;

use ratatui::style::{Color, Style};

pub use crate::game::fittings::Ink;
use crate::game::progress::ThemeName;
pub use palette::Palette;
pub use rgb::{Rgb, rgb};

/// How many colours the terminal shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Debug, Clone, Default)]
pub struct Theme {
    pub page: Color,
    pub text: Color,
    faint: Color,
    /// Frames, and the dots of the floor.
    pub line: Color,
    /// Under a line to type in.
    pub field: Color,
    pub accent: Color,
    pub good: Color,
    pub warning: Color,
    pub danger: Color,
    /// Neighbouring barriers take turns. The second also marks mistakes.
    pub barrier: [Color; 2],
    /// `None` where there are too few colours for pixels.
    pub palette: Option<Palette>,
    has_colour: bool,
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        // Each colour is given as RGB and as the palette entry that keeps its meaning. The nearest
        // entry would often be a grey.
        let c = |rgb: u32, index: u8| {
            if depth == Depth::True { Color::from_u32(rgb) } else { Color::Indexed(index) }
        };
        let base = Self {
            palette: Palette::new(name, depth),
            has_colour: depth != Depth::None,
            ..Self::default()
        };
        match (depth, name) {
            (Depth::None, _) => base,
            // The background may be black or white, and only these three can be read on both.
            (Depth::Sixteen, _) | (_, ThemeName::Terminal) => Self {
                good: Color::Green,
                warning: Color::Magenta,
                danger: Color::Red,
                barrier: [Color::Reset, Color::Magenta],
                ..base
            },
            (_, ThemeName::Ember) => Self {
                page: c(0x0d1117, 232),
                text: c(0xd8dee9, 253),
                faint: c(0x8591a3, 245),
                line: c(0x3a4a61, 239),
                field: c(0x18212e, 235),
                accent: c(0xffb454, 215),
                good: c(0x6fd3ff, 81),
                warning: c(0xffd866, 221),
                danger: c(0xff7a59, 209),
                barrier: [c(0xffd866, 221), c(0xf5a9ff, 219)],
                ..base
            },
            (_, ThemeName::Daylight) => Self {
                page: c(0xfaf7f0, 231),
                text: c(0x22272e, 235),
                faint: c(0x666e79, 242),
                line: c(0xa3b0bf, 249),
                field: c(0xe6ebf0, 254),
                accent: c(0xa84a00, 130),
                good: c(0x0b62b5, 25),
                warning: c(0x8a6100, 94),
                danger: c(0xc22f12, 160),
                barrier: [c(0x7a1f00, 88), c(0x6b21a8, 91)],
                ..base
            },
            (_, ThemeName::Contrast) => Self {
                page: c(0x000000, 16),
                text: c(0xffffff, 231),
                faint: c(0xc6c6c6, 251),
                line: c(0x8a8a8a, 245),
                field: c(0x303030, 236),
                accent: c(0xffff00, 226),
                good: c(0x00ffff, 51),
                warning: c(0xffff00, 226),
                danger: c(0xff8700, 208),
                barrier: [c(0xffff00, 226), c(0xffffff, 231)],
                ..base
            },
        }
    }

    /// The colour of something on the board, for a glyph or a word.
    pub fn ink(&self, ink: Ink) -> Color {
        match (&self.palette, ink) {
            (Some(palette), _) => palette.shown(palette.of(ink)),
            (None, _) if !self.has_colour => Color::Reset,
            (None, Ink::Ember | Ink::Fire | Ink::Spark) => Color::Red,
            (None, Ink::Beacon | Ink::Route | Ink::Oil | Ink::Sheen) => Color::Magenta,
            (None, Ink::Pad | Ink::Exit | Ink::Trail) => Color::Green,
            (None, _) => Color::Reset,
        }
    }

    pub fn plain(&self) -> Style {
        Style::reset().fg(self.text).bg(self.page)
    }

    pub fn dim(&self) -> Style {
        Self::quiet(self.faint)
    }

    /// Without a colour of its own, only the terminal knows what is quiet on its background.
    pub fn quiet(colour: Color) -> Style {
        if colour == Color::Reset { Style::new().fg(colour).dim() } else { Style::new().fg(colour) }
    }

    /// A named colour is never bold, since many terminals would brighten it past reading on white.
    pub fn strong(colour: Color) -> Style {
        let style = Style::new().fg(colour).not_dim();
        match colour {
            Color::Reset | Color::Rgb(..) | Color::Indexed(_) => style.bold(),
            _ => style.not_bold(),
        }
    }

    /// A block of `colour`. It is made by reversing, so it is still a block without colour.
    pub fn solid(&self, colour: Color) -> Style {
        Self::strong(colour).bg(self.page).reversed()
    }
}
