//! The health meter, and the beacons beside it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use safewalk::{Map, State, Tile};

use crate::game::wording::counted;
use crate::ui::theme::{Ink, Theme};

pub struct Meter<'a> {
    pub state: &'a State,
    /// The health that it is draining or filling from, and how far that has got, from 0 to 1.
    pub change: Option<(u32, f32)>,
    pub theme: &'a Theme,
}

impl Meter<'_> {
    /// `Health 2/3` and a bar of at most `room` columns: a segment a point where they fit.
    pub fn line(&self, room: u16) -> Line<'static> {
        let (theme, room) = (self.theme, u64::from(room));
        let (left, full) =
            (u64::from(self.state.health()), u64::from(self.state.full_health().get()));
        let colour = match left {
            0 => theme.danger,
            1 if full > 1 => theme.danger,
            _ if 2 * left <= full => theme.warning,
            _ => theme.good,
        };
        let pitch = (room / full).min(6);
        let segments = if pitch > 0 { full } else { room };
        let lit = |health: u64| (health * segments).div_ceil(full);
        let (width, gap) = if pitch > 1 { (pitch as usize - 1, " ") } else { (1, "") };
        // With no room for gaps, half blocks still let the points be counted.
        let block = if pitch == 1 { "▌" } else { "█" };
        let (from, progress) =
            self.change.map_or((left, 1.0), |(from, progress)| (from.into(), progress));
        let level = lit(from) as f32 + (lit(left) as f32 - lit(from) as f32) * progress;
        let changing = theme.ink(if from > left { Ink::Fire } else { Ink::Pad });

        let mut line =
            Line::from(Span::styled(format!("Health {left}/{full} "), Theme::strong(colour)));
        for segment in 0..segments {
            let filled = ((level - segment as f32).clamp(0.0, 1.0) * width as f32).ceil() as usize;
            let is_settled = segment < lit(left.min(from));
            line.push_span(Span::styled(
                block.repeat(filled),
                Style::from(if is_settled { colour } else { changing }),
            ));
            line.push_span(Span::styled("▁".repeat(width - filled) + gap, theme.dim()));
        }
        line
    }

    /// The beacons left of those that `initial` had; nothing if it had none.
    pub fn beacons(&self, initial: &Map) -> Option<Span<'static>> {
        let (all, left) = (initial.bays_of(Tile::Beacon).count(), self.state.beacons_left());
        let (words, ink) = match left {
            _ if all == 0 => return None,
            0 => ("Exit open".to_owned(), Ink::Exit),
            _ => (format!("{} left", counted(left, "beacon")), Ink::Beacon),
        };
        let pips = if all <= 6 {
            "◆".repeat(left) + &"◇".repeat(all - left) + " "
        } else {
            String::new()
        };
        Some(Span::styled(format!("  {pips}{words} "), Theme::strong(self.theme.ink(ink))))
    }
}
