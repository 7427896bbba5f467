//! Colours, by what they mean. Nothing is told by colour alone, so any of them may be `Reset`.

use ratatui::style::{Color, Style};

use crate::game::progress::ThemeName;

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
    pub accent: Color,
    pub good: Color,
    pub warning: Color,
    pub danger: Color,
    /// A faint chequer, so that bays can be counted.
    pub floor: [Color; 2],
    pub floor_dot: Color,
    pub ember_bed: [Color; 2],
    pub ember: [Color; 2],
    pub drone: Color,
    pub trail: Color,
    pub route: Color,
    pub exit: Color,
    /// Neighbouring barriers take turns.
    pub barrier: [Color; 2],
    /// From near to far.
    pub shades: [Color; 4],
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        // Each colour is given as RGB and as the palette entry that keeps its meaning. The nearest
        // entry would often be a grey.
        let c = |rgb: u32, index: u8| {
            if depth == Depth::True { Color::from_u32(rgb) } else { Color::Indexed(index) }
        };
        match (depth, name) {
            (Depth::None, _) => Self::default(),
            (Depth::Sixteen, _) | (_, ThemeName::Terminal) => Self {
                accent: Color::Cyan,
                good: Color::Cyan,
                warning: Color::Magenta,
                danger: Color::Red,
                ember: [Color::Red; 2],
                trail: Color::Cyan,
                route: Color::Magenta,
                exit: Color::Cyan,
                barrier: [Color::Magenta, Color::Reset],
                ..Self::default()
            },
            (_, ThemeName::Ember) => Self {
                page: c(0x0d1117, 233),
                text: c(0xd8dee9, 253),
                faint: c(0x8591a3, 245),
                accent: c(0xffb454, 215),
                good: c(0x6fd3ff, 81),
                warning: c(0xffd866, 221),
                danger: c(0xff7a59, 209),
                floor: [c(0x18212e, 235), c(0x1b2533, 235)],
                floor_dot: c(0x3a4a61, 239),
                ember_bed: [c(0x531c12, 52), c(0x612313, 52)],
                ember: [c(0xf0662b, 202), c(0xff9a3c, 208)],
                drone: c(0xeafcff, 231),
                trail: c(0x5cb8ff, 75),
                route: c(0xfff2a8, 229),
                exit: c(0x5ff0d0, 86),
                barrier: [c(0xffd866, 221), c(0xf5a9ff, 219)],
                shades: [c(0x1f6f8b, 31), c(0x1c5478, 24), c(0x273f73, 25), c(0x332f63, 17)],
            },
            (_, ThemeName::Daylight) => Self {
                page: c(0xfaf7f0, 231),
                text: c(0x22272e, 235),
                faint: c(0x666e79, 242),
                accent: c(0xa84a00, 130),
                good: c(0x0b62b5, 25),
                warning: c(0x8a6100, 94),
                danger: c(0xc22f12, 160),
                floor: [c(0xe6ebf0, 254), c(0xe0e6ec, 254)],
                floor_dot: c(0xa3b0bf, 249),
                ember_bed: [c(0xffc999, 216), c(0xffbd87, 216)],
                ember: [c(0xd9480f, 166), c(0xb83200, 160)],
                drone: c(0x10243e, 17),
                trail: c(0x0b62b5, 26),
                route: c(0x6b21a8, 91),
                exit: c(0x00796b, 30),
                barrier: [c(0x7a1f00, 88), c(0x6b21a8, 91)],
                shades: [c(0x9fdcf0, 123), c(0xaed0f5, 153), c(0xc2c8f5, 147), c(0xd8cdf0, 183)],
            },
            (_, ThemeName::Contrast) => Self {
                page: c(0x000000, 16),
                text: c(0xffffff, 231),
                faint: c(0xc6c6c6, 251),
                accent: c(0xffff00, 226),
                good: c(0x00ffff, 51),
                warning: c(0xffff00, 226),
                danger: c(0xff8700, 208),
                floor: [c(0x000000, 16); 2],
                floor_dot: c(0x8a8a8a, 245),
                ember_bed: [c(0x870000, 88); 2],
                ember: [c(0xffaf00, 214); 2],
                drone: c(0xffffff, 231),
                trail: c(0x00ffff, 51),
                route: c(0xffff5f, 227),
                exit: c(0x00ffff, 51),
                barrier: [c(0xffff00, 226), c(0xffffff, 231)],
                shades: [c(0x005fd7, 26), c(0x0000d7, 20), c(0x000087, 18), c(0x00005f, 17)],
            },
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

    /// With no bed of colour under it, a thin scatter of red would be too faint.
    pub fn ember_glyph(&self) -> char {
        if self.ember_bed[0] == Color::Reset && self.ember[0] != Color::Reset {
            '▒'
        } else {
            '░'
        }
    }

    /// Scorched bays on the part of the minimap that is out of view.
    pub fn far_fire(&self) -> Style {
        if self.ember_bed[1] == Color::Reset {
            Style::new().fg(self.ember[0]).dim()
        } else {
            Style::new().fg(self.ember_bed[1])
        }
    }

    pub fn strong(colour: Color) -> Style {
        Style::new().fg(colour).bold().not_dim()
    }

    /// A block of `colour`. It is made by reversing, so it is still a block without colour.
    pub fn solid(&self, colour: Color) -> Style {
        Self::strong(colour).bg(self.page).reversed()
    }
}
