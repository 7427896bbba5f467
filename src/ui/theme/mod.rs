//! Colours, by what they mean. Nothing is told by colour alone, so any of them may be `Reset`.

mod palette;
mod rgb;

use ratatui::style::{Color, Style};

pub use crate::game::fittings::Ink;
use crate::game::progress::{Colours, ThemeName};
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

impl Depth {
    /// The depth that `colours` asks for, on a terminal that seems to have this one.
    pub fn overruled_by(self, colours: Colours) -> Self {
        match colours {
            Colours::Auto => self,
            Colours::Rgb => Self::True,
            Colours::Indexed => Self::Indexed,
            Colours::Sixteen => Self::Sixteen,
            Colours::None => Self::None,
        }
    }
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
        let base = Self {
            palette: Palette::new(name, depth),
            has_colour: depth != Depth::None,
            ..Self::default()
        };
        let column = match (depth, name) {
            (Depth::None, _) => return base,
            // The background may be black or white, and only these three can be read on both.
            (Depth::Sixteen, _) | (_, ThemeName::Terminal) => {
                let (good, warning, danger) = (Color::Green, Color::Magenta, Color::Red);
                return Self { good, warning, danger, barrier: [Color::Reset, warning], ..base };
            }
            (_, ThemeName::Ember) => 0,
            (_, ThemeName::Daylight) => 1,
            (_, ThemeName::Contrast) => 2,
        };
        // Each colour is given as RGB and as the one of the 256 that keeps its meaning. The nearest
        // of them would often be a grey.
        let pick = |colours: [(u32, u8); 3]| match (depth, colours[column]) {
            (Depth::True, (rgb, _)) => Color::from_u32(rgb),
            (_, (_, index)) => Color::Indexed(index),
        };
        Self {
            page: pick([(0x0d1117, 232), (0xfaf7f0, 231), (0x000000, 16)]),
            text: pick([(0xd8dee9, 253), (0x22272e, 235), (0xffffff, 231)]),
            faint: pick([(0x8591a3, 245), (0x666e79, 242), (0xc6c6c6, 251)]),
            line: pick([(0x3a4a61, 239), (0xa3b0bf, 249), (0x8a8a8a, 245)]),
            field: pick([(0x18212e, 235), (0xe6ebf0, 254), (0x303030, 236)]),
            accent: pick([(0xffb454, 215), (0xa84a00, 130), (0xffff00, 226)]),
            good: pick([(0x6fd3ff, 81), (0x0b62b5, 25), (0x00ffff, 51)]),
            warning: pick([(0xffd866, 221), (0x8a6100, 94), (0xffff00, 226)]),
            danger: pick([(0xff7a59, 209), (0xc22f12, 160), (0xff8700, 208)]),
            barrier: [
                pick([(0xffd866, 221), (0x7a1f00, 88), (0xffff00, 226)]),
                pick([(0xf5a9ff, 219), (0x6b21a8, 91), (0xffffff, 231)]),
            ],
            ..base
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
