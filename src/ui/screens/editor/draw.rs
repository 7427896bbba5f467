//! How the editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::palette::{Palette, Shelf};
use super::tasks::Task;
use super::toolbar::Toolbar;
use super::{Editor, Remark, report};
use crate::ui::board::Board;
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Spread, clip};

/// For the footer, as far as it has room.
const OFFERED: [Action; 12] = [
    Action::Playtest,
    Action::Save,
    Action::Details,
    Action::Overlay,
    Action::Undo,
    Action::NextWay,
    Action::Suggest,
    Action::Mission,
    Action::Share,
    Action::Generate,
    Action::Back,
    Action::Help,
];

pub fn draw(
    editor: &Editor,
    stage: &Stage,
    shelf: Option<Shelf>,
    buffer: &mut Buffer,
    look: &Look,
) {
    let (theme, map) = (&look.theme, &editor.shown.map);
    let place = if map.classic().is_some() { "Editor" } else { "Mission editor" };
    let state = if editor.has_unsaved_edits() { ", not saved" } else { "" };
    Heading {
        name: &editor.draft.name(),
        place: &format!("{place}{state}"),
        corner: &format!("{} at {}", map.size(), editor.cursor),
        theme,
    }
    .render(stage.heading, buffer);

    Board { scene: &editor.scene(), view: &stage.view, look }.render(stage.view.extent(), buffer);
    label_idle(editor, stage, buffer, theme);
    if let Some(shelf) = shelf {
        let is_small = stage.view.zoom == 1;
        Palette { shelf, chosen: editor.tile, is_small, look }.render(buffer.area, buffer);
    }
    Spread::new(report::verdict(editor, theme), report::grade(editor, theme))
        .render(stage.status, buffer);

    let remark = editor.remark.clone().or_else(|| editor.offer_to_reload(look));
    let (text, style) = match remark {
        Some(Remark::Plain(text)) => (text, theme.plain()),
        Some(Remark::Good(text)) => (text, Theme::strong(theme.good)),
        Some(Remark::Warning(text)) => (text, theme.solid(theme.warning)),
        None => (report::advice(editor, look), theme.plain()),
    };
    let text = if stage.is_tight() && !text.is_empty() { format!(" {text} ") } else { text };
    let line = Span::styled(clip(&text, stage.message[0].width), style);
    (&line).render(stage.headline(line.width() as u16), buffer);

    let chosen =
        if editor.block_area().is_some() { Action::Select } else { Action::Tool(editor.tool) };
    Toolbar { chosen, look }.render(stage.message[1], buffer);
    key_line(&offers(editor), Context::Editor, stage.footer.width, look)
        .render(stage.footer, buffer);
}

fn offers(editor: &Editor) -> Vec<Offer> {
    let paint = |label| Offer::labelled(Action::Paint, label);
    let (cancel, help) = (Offer::labelled(Action::Back, "cancel"), Action::Help.into());
    match editor.task {
        Some(Task::Selecting(_)) => vec![Action::Copy.into(), Action::Lift.into(), cancel, help],
        Some(Task::Placing(_)) => vec![paint("put it down"), cancel, help],
        Some(Task::Searching(_)) => vec![cancel, help],
        Some(Task::Choosing { .. }) => {
            vec![paint("make this edit"), Offer::labelled(Action::Suggest, "next"), cancel, help]
        }
        None => {
            let first = paint(if editor.stroke.is_some() { "finish" } else { "paint" });
            [first].into_iter().chain(OFFERED.map(Offer::from)).collect()
        }
    }
}

/// Where bays have room for the word, it says what their mark means.
fn label_idle(editor: &Editor, stage: &Stage, buffer: &mut Buffer, theme: &Theme) {
    let is_shown = editor.shows_idle() && stage.view.zoom > 1;
    let Some(idle) = editor.findings.idle.shown().known().filter(|_| is_shown) else { return };
    for cells in idle.iter().filter_map(|&at| stage.view.cells_of(at)) {
        let foot = Rect { y: cells.bottom() - 1, height: 1, ..cells };
        Line::from(Span::styled("idle", theme.solid(theme.warning)))
            .centered()
            .render(foot, buffer);
    }
}
