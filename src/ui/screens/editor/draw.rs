//! How the editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::palette::{Palette, Shelf};
use super::{Editor, Remark, report};
use crate::game::editor::analysis::{Exhibit, Overlay, idle_bays};
use crate::game::editor::brush::Tool;
use crate::ui::board::{Board, Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Spread, clip};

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

    Board { scene: &scene(editor), view: &stage.view, look }.render(stage.view.extent(), buffer);
    label_idle(editor, stage, buffer, theme);
    if let Some(shelf) = shelf {
        let is_small = stage.view.zoom == 1;
        Palette { shelf, chosen: editor.tile, is_small, look }.render(buffer.area, buffer);
    }
    Spread::new(report::verdict(editor, theme), report::grade(editor, theme))
        .render(stage.status, buffer);

    let (text, style) = match &editor.remark {
        Some(Remark::Plain(text)) => (text.clone(), theme.plain()),
        Some(Remark::Good(text)) => (text.clone(), Theme::strong(theme.good)),
        Some(Remark::Warning(text)) => (text.clone(), theme.solid(theme.warning)),
        None => (report::advice(editor, look), theme.plain()),
    };
    Span::styled(clip(&text, stage.message[0].width), style).render(stage.message[0], buffer);
    for (tool, label, place) in toolbar(stage, look) {
        Span::styled(
            label,
            if tool == editor.tool { theme.solid(theme.accent) } else { theme.dim() },
        )
        .render(place, buffer);
    }

    let key = |action| look.keymap.key_name(Context::Editor, action);
    let health = Line::styled(
        format!(
            "{}/{} health  {} fit",
            key(Action::MoreHealth),
            key(Action::LessHealth),
            key(Action::FitHealth)
        ),
        theme.dim(),
    );
    let tools_end =
        toolbar(stage, look).last().map_or(0, |(.., place)| place.right() - stage.message[1].x);
    Spread::new("", health).keeping(tools_end).render(stage.message[1], buffer);

    let paint =
        Offer::labelled(Action::Paint, if editor.stroke.is_some() { "finish" } else { "paint" });
    let rest = [
        Action::Playtest,
        Action::Save,
        Action::Details,
        Action::Overlay,
        Action::Undo,
        Action::Share,
        Action::Generate,
        Action::Back,
        Action::Help,
    ];
    let offers = [&[paint], &rest.map(Offer::from)[..]].concat();
    key_line(&offers, Context::Editor, stage.footer.width, look).render(stage.footer, buffer);
}

fn scene(editor: &Editor) -> Scene<'_> {
    let (map, findings) = (&editor.shown.map, &editor.findings);
    // A mission's start can be anywhere, so the drone stands on it.
    let mut scene = if map.classic().is_some() { Scene::of(map) } else { Scene::unflown(map) };
    match (editor.overlay, findings.exhibit.shown().known()) {
        (Overlay::Route, _) => {
            let analysis = findings.analysis.shown().known();
            if let Some(route) = analysis.and_then(|analysis| analysis.route.as_ref()) {
                scene.show_route(route);
            }
            if let Some(idle) = findings.idle.shown().known() {
                scene.mark(idle_bays(map, idle), Mark::Target);
            }
        }
        (Overlay::Barriers, Some(Exhibit::Barriers(barriers))) => scene.barriers = Some(barriers),
        (Overlay::Leaks, Some(Exhibit::Leaks(bays))) => {
            scene.mark(bays.iter().copied(), Mark::Target)
        }
        _ => {}
    }
    scene.mark([editor.cursor], Mark::Cursor);
    scene
}

/// Where bays have room for the word, it says what their mark means.
fn label_idle(editor: &Editor, stage: &Stage, buffer: &mut Buffer, theme: &Theme) {
    let is_shown = editor.overlay == Overlay::Route && stage.view.zoom > 1;
    let Some(idle) = editor.findings.idle.shown().known().filter(|_| is_shown) else { return };
    for cells in idle.iter().filter_map(|&at| stage.view.cells_of(at)) {
        let foot = Rect { y: cells.bottom() - 1, height: 1, ..cells };
        Line::from(Span::styled("idle", theme.solid(theme.warning)))
            .centered()
            .render(foot, buffer);
    }
}

/// Each tool with its key, and where that stands.
fn toolbar(stage: &Stage, look: &Look) -> impl Iterator<Item = (Tool, String, Rect)> {
    let row = stage.message[1];
    Tool::VARIANTS.iter().scan(row.x, move |x, &tool| {
        let label =
            format!(" {} {} ", look.keymap.key_name(Context::Editor, Action::Tool(tool)), tool);
        let place = Rect { x: *x, width: label.chars().count() as u16, ..row }.intersection(row);
        *x = place.right();
        Some((tool, label, place))
    })
}

pub fn tool_at(cell: Position, stage: &Stage, look: &Look) -> Option<Tool> {
    toolbar(stage, look).find(|(_, _, place)| place.contains(cell)).map(|(tool, ..)| tool)
}
