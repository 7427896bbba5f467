//! The health meter.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::theme::Theme;

pub struct Meter {
    pub left: u32,
    pub full: u32,
    /// How much of the point just lost is still to drain away, from 1 down to 0.
    pub draining: f32,
}

impl Meter {
    /// `Health 2/3` and a bar of at most `room` columns: a segment a point where they fit.
    pub fn line(&self, room: u16, theme: &Theme) -> Line<'static> {
        let (left, full, room) = (u64::from(self.left), u64::from(self.full), u64::from(room));
        let colour = match left {
            0 => theme.danger,
            1 if full > 1 => theme.danger,
            _ if 2 * left <= full => theme.warning,
            _ => theme.good,
        };
        let pitch = (room / full).min(6);
        let (segments, lit) =
            if pitch > 0 { (full, left) } else { (room, (left * room).div_ceil(full)) };
        let (width, gap) = if pitch > 1 { (pitch as usize - 1, " ") } else { (1, "") };
        // With no room for gaps, half blocks still let the points be counted.
        let block = if pitch == 1 { "▌" } else { "█" };

        let mut line =
            Line::from(Span::styled(format!("Health {left}/{full} "), Theme::strong(colour)));
        for segment in 0..segments {
            let (filled, style) = match segment {
                _ if segment < lit => (width, Style::from(colour)),
                _ if segment == lit => {
                    ((self.draining * width as f32).ceil() as usize, Style::from(theme.ember[1]))
                }
                _ => (0, Style::new()),
            };
            line.push_span(Span::styled(block.repeat(filled), style));
            line.push_span(Span::styled(
                "▁".repeat(width.saturating_sub(filled)) + gap,
                theme.dim(),
            ));
        }
        line
    }
}
