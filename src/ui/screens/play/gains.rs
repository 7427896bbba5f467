//! The player's order of gains beside the solver's.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::game::fittings::{is_waste, name};
use crate::game::flight::Trail;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::text::clip;

pub struct Gains<'a> {
    pub player: &'a Trail,
    pub solver: Option<&'a Trail>,
    /// What the solver's route is called.
    pub label: &'a str,
    /// What stands in its place until it is asked for.
    pub placeholder: Option<&'a str>,
    pub theme: &'a Theme,
}

/// Each gain of `trail` by name, and each fitting that it wasted, as `false`.
fn entries(trail: &Trail) -> Vec<(String, bool)> {
    let initial = trail.steps()[0].state.map();
    let notable = trail.steps().iter().filter(|step| step.is_gain() || is_waste(step));
    notable.map(|step| (name(initial, step.state.at()), step.is_gain())).collect()
}

impl Gains<'_> {
    /// Both orders in one line, where there is no room for columns. If their names are too long
    /// for it, the player's go by the numbers on the board.
    pub fn sentence(&self, width: u16) -> Option<String> {
        let (label, solver) = (self.label, self.solver?);
        let [solver, player] = [solver, self.player].map(|trail| {
            let gains = trail.steps().iter().filter(|step| step.is_gain() && !step.state.is_won());
            Vec::from_iter(gains.map(|step| name(trail.steps()[0].state.map(), step.state.at())))
        });
        let list = |names: &[String]| {
            if names.is_empty() { "no gain".to_owned() } else { names.join(", ") }
        };
        let named = format!("{label}: {}. You: {}.", list(&solver), list(&player));
        if named.len() <= width.into() {
            return Some(named);
        }
        let number =
            |name: &String| solver.iter().position(|solver| solver == name).map(|index| index + 1);
        let numbers =
            player.iter().map(|name| number(name).map_or(name.clone(), |n| n.to_string()));
        Some(format!(
            "{label}: 1 to {}, as numbered. You: {}.",
            solver.len(),
            list(&Vec::from_iter(numbers))
        ))
    }

    /// The entries from the first that differs from `other` stand out.
    fn column(
        &self,
        label: &str,
        ink: Ink,
        trail: &Trail,
        other: Option<&Trail>,
        width: u16,
    ) -> Vec<Line<'static>> {
        let (theme, own) = (self.theme, entries(trail));
        let agreed =
            other.map(|other| own.iter().zip(entries(other)).take_while(|(a, b)| *a == b).count());
        let mut lines = vec![Line::styled(label.to_owned(), Theme::strong(theme.ink(ink)))];
        let mut gains = 0;
        // The meter shows beacons by this sign too.
        let mut all = [trail].into_iter().chain(other).flat_map(entries);
        let is_cramped = all.any(|(name, _)| name.len() + 2 > width.into());
        for (index, (name, is_gain)) in own.into_iter().enumerate() {
            let name = if is_cramped { name.replace("beacon", "◆") } else { name };
            gains += usize::from(is_gain);
            let (text, style) = match is_gain {
                false => (
                    format!("× {name}"),
                    if ink == Ink::Trail { Style::from(theme.danger) } else { theme.dim() },
                ),
                true if agreed == Some(index) => {
                    (format!("{gains} {name}"), Theme::strong(theme.warning))
                }
                true => (format!("{gains} {name}"), theme.plain()),
            };
            lines.push(Line::styled(clip(&text, width), style));
        }
        if lines.len() == 1 {
            lines.push(Line::styled("no gain", theme.dim()));
        }
        lines
    }
}

impl Widget for &Gains<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [heading, lists] =
            area.layout(&Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]));
        Line::styled("Order of gains", Theme::strong(self.theme.text)).render(heading, buffer);
        // The longest names fill half the panel, so the gap between them comes out of its margin.
        let lists = Rect { width: lists.width + 1, ..lists }.intersection(buffer.area);
        let [left, right] = lists.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(1));
        Paragraph::new(self.column("You", Ink::Trail, self.player, self.solver, left.width))
            .render(left, buffer);
        let lines = match self.solver {
            Some(solver) => {
                self.column(self.label, Ink::Route, solver, Some(self.player), right.width)
            }
            None => {
                let lines =
                    self.placeholder.into_iter().flat_map(|placeholder| [self.label, placeholder]);
                lines.map(|text| Line::styled(text, self.theme.dim())).collect()
            }
        };
        Paragraph::new(lines).render(right, buffer);
    }
}
