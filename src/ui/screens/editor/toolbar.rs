//! The row of tools under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::key;
use crate::game::editor::brush::Tool;
use crate::ui::keys::Action;
use crate::ui::look::Look;
use crate::ui::widgets::text::Spread;

pub fn draw(chosen: Action, row: Rect, look: &Look, buffer: &mut Buffer) {
    let theme = &look.theme;
    let mut taken = 0;
    for (action, label, place) in buttons(row, look) {
        let style = if action == chosen { theme.solid(theme.accent) } else { theme.dim() };
        Span::styled(label, style).render(place, buffer);
        taken += place.width;
    }
    let [more, less, fit] =
        [Action::MoreHealth, Action::LessHealth, Action::FitHealth].map(|action| key(action, look));
    let health = Line::styled(format!("{more}/{less} health  {fit} fit"), theme.dim());
    Spread::new("", health).left_at_least(taken).render(row, buffer);
}

pub fn action_at(cell: Position, row: Rect, look: &Look) -> Option<Action> {
    buttons(row, look).find(|(.., place)| place.contains(cell)).map(|(action, ..)| action)
}

/// Each with its label, and where that stands.
fn buttons(row: Rect, look: &Look) -> impl Iterator<Item = (Action, String, Rect)> {
    let actions = Tool::VARIANTS.iter().copied().map(Action::Tool).chain([Action::Select]);
    actions.scan(row.x, move |x, action| {
        let label = format!(" {} {action} ", key(action, look));
        let place = Rect { x: *x, width: label.chars().count() as u16, ..row }.intersection(row);
        *x = place.right();
        Some((action, label, place))
    })
}
