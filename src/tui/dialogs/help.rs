//! The help: what a screen is for, and its keys as the keymap has them.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::Direction;

use super::Reply;
use super::panel::{Panel, TRIM};
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::footer::Offer;
use crate::tui::widgets::text::wrap;

const WIDTH: u16 = 76;

const RULES: &str = "Fly the drone from the top left to the exit at the bottom right. Each scorched bay ░░ it \
    occupies burns 1 health, the start and the exit too. Arrive with at least 1.";

const STARS: &str =
    "★ a crossing   ★★ the least burn   ★★★ par, without help   » the fastest route";

fn about(context: Context) -> &'static [&'static str] {
    match context {
        Context::Menu | Context::Question => &[RULES, "", STARS],
        Context::Play => &[
            RULES,
            "",
            STARS,
            "Par is the moves of the shortest route with the least burn. Hints, the survey, a shown route and the \
             editor are help. A click flies to any bay that can be reached without burning.",
        ],
        Context::Debrief => &[
            "── your trail, × where it burned   ══ the solver's route, ◊ where it burns",
            "!! a mistake   1 2 3 barriers: every route must cross each one",
            "",
            STARS,
        ],
        Context::Watch => &[
            "Each visited bay shows the health the search had there. The queue search goes back to a bay whenever \
             it finds a way in with more health. The min-heap search always goes on from the most health, so it \
             never needs to.",
        ],
        Context::Editor => &[
            "Drag the mouse to paint. A stroke begun on a scorched bay, or with the right button, erases. Paste a grid or a share code to open it.",
        ],
    }
}

fn lines(context: Context, width: u16, shared: &Shared) -> Vec<Line<'static>> {
    let prose = about(context).iter().chain(&[""]).flat_map(|paragraph| wrap(paragraph, width));
    let rows = shared.keymap.help(context);
    let columns: Vec<_> =
        rows.chunks(rows.len().div_ceil(if width >= WIDTH { 2 } else { 1 })).collect();

    let mut table = vec![Line::default(); columns[0].len()];
    for column in columns {
        let indent = table
            .iter()
            .map(Line::width)
            .max()
            .filter(|&width| width > 0)
            .map_or(0, |width| width + 2);
        let key_width = column.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
        for (line, (keys, help)) in table.iter_mut().zip(column) {
            let gap = " ".repeat(indent - line.width());
            line.push_span(Span::styled(
                format!("{gap}{keys:>key_width$} "),
                Theme::strong(shared.theme.accent),
            ));
            line.push_span(*help);
        }
    }
    prose.map(Line::raw).chain(table).collect()
}

/// How far the help can scroll in `area`.
fn overflow(lines: &[Line], area: Rect) -> u16 {
    (lines.len() as u16 + TRIM.height).saturating_sub(area.height)
}

fn width_in(area: Rect) -> u16 {
    WIDTH.min(area.width - TRIM.width)
}

pub fn key(event: KeyEvent, context: Context, scroll: &mut u16, shared: &Shared) -> Reply {
    let most = overflow(&lines(context, width_in(shared.area()), shared), shared.area());
    *scroll = match shared.keymap.action(Context::Menu, event.into()) {
        Some(Action::Move(Direction::Down)) if most > 0 => (*scroll + 1).min(most),
        Some(Action::Move(Direction::Up)) if most > 0 => scroll.saturating_sub(1),
        _ => return Reply::Close,
    };
    Reply::Stay
}

pub fn draw(context: Context, scroll: u16, area: Rect, buffer: &mut Buffer, shared: &Shared) {
    let lines = lines(context, width_in(area), shared);
    let most = overflow(&lines, area);
    let title = if most > 0 { "Help (↑↓ for more)" } else { "Help" };
    let panel = Panel { title, offers: vec![Offer::labelled(Action::Back, "close")] };
    let inside = panel.draw(Size::new(width_in(area), lines.len() as u16), area, buffer, shared);
    Paragraph::new(lines).scroll((scroll.min(most), 0)).render(inside, buffer);
}
