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

const STARS: &str = "★ a crossing   ★★ least burn   ★★★ par, without help   » the fastest route";

/// A row of the help: keys, and what they do.
type Row = (String, &'static str);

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
    // The keys for the four directions are too long to share a line.
    let (long, short): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(keys, _)| keys.len() > 12);
    let keys = Some(table(&short, 2, &shared.theme))
        .filter(|lines| lines.iter().all(|line| line.width() <= width.into()))
        .unwrap_or_else(|| table(&short, 1, &shared.theme));
    prose.map(Line::raw).chain(table(&long, 1, &shared.theme)).chain(keys).collect()
}

fn table(rows: &[Row], columns: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default(); rows.len().div_ceil(columns)];
    for column in rows.chunks(lines.len().max(1)) {
        let taken = lines.iter().map(Line::width).max().unwrap_or(0);
        let indent = if taken > 0 { taken + 3 } else { 0 };
        let key_width = column.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
        for (line, (keys, help)) in lines.iter_mut().zip(column) {
            let gap = " ".repeat(indent - line.width());
            let keys = format!("{gap}{keys:key_width$}  ");
            line.extend([Span::styled(keys, Theme::strong(theme.accent)), Span::raw(*help)]);
        }
    }
    lines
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
