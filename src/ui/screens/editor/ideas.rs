//! A mission's ideas: the row that names those it needs, and the list in which they are pinned.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use safewalk::Idea;

use super::{Editor, Layout};
use crate::game::coach::Answer;
use crate::game::editor::pins::name;
use crate::game::ideas::words;
use crate::game::wording::counted;
use crate::ui::theme::Theme;
use crate::ui::widgets::menu::{MenuItem, scrolled};
use crate::ui::widgets::text::Spread;

const LIST_WIDTH: u16 = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Lost,
    Pinned,
    Needed,
}

impl Standing {
    /// `None` for an idea that is neither pinned nor known to be needed.
    fn of(idea: Idea, editor: &Editor) -> Option<Self> {
        let (level, findings) = (&editor.shown, &editor.findings);
        let is_lost = findings.lost_pin(level).is_some_and(|way| way.lost.contains(&idea));
        let mut needed = findings.ideas.shown().known().into_iter().flatten().flatten();
        match level.pins.contains(&idea) {
            true if is_lost => Some(Self::Lost),
            true => Some(Self::Pinned),
            false => needed.any(|&other| other == idea).then_some(Self::Needed),
        }
    }

    fn look(self, theme: &Theme) -> (&'static str, Style) {
        match self {
            Self::Lost => ("pinned, not needed", Theme::strong(theme.danger)),
            Self::Pinned => ("pinned", Theme::strong(theme.good)),
            Self::Needed => ("needed", theme.accent.into()),
        }
    }
}

/// The ideas on the left and the luck on the right, in as many words as `row` has room for.
pub fn draw_row(editor: &Editor, row: Rect, theme: &Theme, buffer: &mut Buffer) {
    let [long, short] = luck(editor).map(|words| Line::styled(words, theme.dim()));
    let fits = |(ideas, luck): &(Line, &Line)| ideas.width() + 2 + luck.width() <= row.width.into();
    let none = Line::default();
    let full = [&long, &short].map(|luck| (needs(editor, usize::MAX, " (pinned)", theme), luck));
    let cut = (0..=Idea::ALL.len()).rev().map(|most| (needs(editor, most, "•", theme), &short));
    let (ideas, luck) =
        full.into_iter().chain(cut).find(fits).unwrap_or((needs(editor, 0, "", theme), &none));
    Spread::new(ideas, luck.clone()).render(row, buffer);
}

/// It names the `most` that matter most, and counts the rest. `pin` follows a pinned one.
fn needs(editor: &Editor, most: usize, pin: &str, theme: &Theme) -> Line<'static> {
    match editor.findings.ideas.shown() {
        Answer::CannotTell => return Line::styled("Ideas: the solver cannot tell", theme.warning),
        Answer::Known(Some(_)) => {}
        _ if editor.findings.lost_pin(&editor.shown).is_some() => {}
        _ => return Line::default(),
    }
    let standing = |&idea: &Idea| Some((Standing::of(idea, editor)?, idea));
    let mut ideas = Vec::from_iter(Idea::ALL.iter().filter_map(standing));
    ideas.sort();
    let (lost, needed) = ideas.split_at(ideas.partition_point(|&(it, _)| it == Standing::Lost));
    let list = |ideas: &[(Standing, Idea)], most: usize| {
        let mut spans = Vec::new();
        for &(standing, idea) in ideas.iter().take(most) {
            let pin = if standing == Standing::Pinned { pin } else { "" };
            spans.extend([Span::raw(", "), Span::styled(name(idea) + pin, standing.look(theme).1)]);
        }
        match ideas.len().saturating_sub(most) {
            0 => {}
            rest if most == 0 => spans.extend([Span::raw(""), counted(rest, "idea").into()]),
            rest => spans.push(format!(" and {rest} more").into()),
        }
        spans.into_iter().skip(1)
    };
    let mut line = Line::default();
    if let Some(health) = editor.findings.borrowed_health() {
        line.push_span(Span::styled(format!("With {health} health: "), theme.warning));
    }
    if !lost.is_empty() {
        line.push_span(Span::styled("Pinned, but not needed: ", Theme::strong(theme.danger)));
        line.extend(list(lost, most).chain([Span::raw(". ")]));
    }
    if editor.findings.ideas.shown().known().is_some() {
        line.push_span(if needed.is_empty() { "Needs no idea" } else { "Needs " });
        line.extend(list(needed, most.saturating_sub(lost.len())));
    }
    line
}

/// In full, and for a row that is crowded by ideas, which name the health themselves.
fn luck(editor: &Editor) -> [String; 2] {
    let (wins, odds) = match editor.findings.luck.shown() {
        Answer::Known(Some(chance)) => match *chance {
            chance if chance > 1.0 - 1e-9 => ("always wins".to_owned(), "100%".to_owned()),
            chance if chance <= 0.0 => ("never wins".to_owned(), "0".to_owned()),
            chance if chance > 0.1 => {
                let percent = (chance * 100.0).round().min(99.0);
                (format!("wins {percent}% of the time"), format!("{percent}%"))
            }
            chance => {
                (format!("wins 1 time in {:.0}", 1.0 / chance), format!("1 in {:.0}", 1.0 / chance))
            }
        },
        Answer::CannotTell => return ["luck unknown", "luck unknown"].map(String::from),
        _ => return Default::default(),
    };
    let with = editor.findings.borrowed_health().map(|health| format!(" with {health} health"));
    let with = with.unwrap_or_default();
    [format!("a blind pilot {wins}{with}"), format!("luck {odds}")]
}

/// The list's frame, at the right so that most of the board can still be seen.
fn frame(layout: &Layout) -> Rect {
    let (status, bottom) = (layout.ideas.unwrap_or(layout.stage.status), layout.stage.message[0].y);
    let (width, height) = (LIST_WIDTH.min(status.width), bottom.saturating_sub(status.bottom()));
    let room = Rect::new(status.right() - width, status.bottom(), width, height);
    room.centered_vertically(Constraint::Length(Idea::ALL.len() as u16 + 2))
}

/// Each idea that is in sight, and its row.
pub fn rows(layout: &Layout, selected: Idea) -> impl Iterator<Item = (Idea, Rect)> + use<> {
    let list = frame(layout).inner(Margin::new(1, 1));
    let index = Idea::ALL.iter().position(|&idea| idea == selected).unwrap_or(0);
    Idea::ALL.iter().copied().skip(scrolled(0, index, Idea::ALL.len(), list)).zip(list.rows())
}

pub fn draw_list(
    editor: &Editor,
    selected: Idea,
    layout: &Layout,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let title = Line::styled(" Ideas ", Theme::strong(theme.accent));
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.accent);
    Clear.render(frame(layout), buffer);
    block.style(theme.plain()).title(title).render(frame(layout), buffer);
    for (idea, row) in rows(layout, selected) {
        let (text, style) = Standing::of(idea, editor).map(|it| it.look(theme)).unwrap_or_default();
        let detail = Line::styled(text, style);
        MenuItem { label: words(idea).name, detail, is_selected: idea == selected, theme }
            .render(row, buffer);
    }
}
