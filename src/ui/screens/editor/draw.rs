//! How the editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use safewalk::{Health, Position, State};

use super::tasks::Task;
use super::{Editor, Layout, Remark, ideas, report, toolbar};
use crate::game::editor::analysis::{Overlay, OverlayData, idle_bays};
use crate::game::flight::Forecast;
use crate::ui::board::{Board, Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::text::{Heading, Spread, clip};

/// For the footer, as far as it has room.
const OFFERED: [Action; 13] = [
    Action::Playtest,
    Action::Save,
    Action::Ideas,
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

pub fn draw(editor: &Editor, layout: &Layout, buffer: &mut Buffer, look: &Look) {
    let (theme, map, stage) = (&look.theme, &editor.shown.map, &layout.stage);
    let place = if map.classic().is_some() { "Editor" } else { "Mission editor" };
    let state = if editor.has_unsaved_edits() { ", not saved" } else { "" };
    Heading {
        name: &editor.draft.name(),
        place: &format!("{place}{state}"),
        corner: &format!("{} at {}", map.size(), editor.cursor),
        theme,
    }
    .render(stage.heading, buffer);

    let area = editor.tasks.area(editor.cursor, map.size());
    let mut scene = scene(editor);
    scene.mark(idle_bays(map, idle(editor)), Mark::Target);
    if let Some(Task::Choosing { suggestions, index, .. }) = &editor.tasks.current {
        scene.mark(suggestions.found[*index].edits.keys().copied(), Mark::Cursor);
    }
    scene.mark(area.map_or(vec![editor.cursor], |area| area.positions().collect()), Mark::Cursor);
    Board { scene: &scene, view: &stage.view, look }.render(stage.view.extent(), buffer);
    // Where bays have room for the word, it says what their mark means.
    let idle_cells = idle(editor).iter().filter_map(|&at| stage.view.cells_of(at));
    for cells in idle_cells.filter(|cells| cells.height > 1) {
        let foot = Rect { y: cells.bottom() - 1, height: 1, ..cells };
        let word = Span::styled("idle", theme.solid(theme.warning));
        word.into_centered_line().render(foot, buffer);
    }
    for cells in editor.shown.locked.iter().filter_map(|&at| stage.view.cells_of(at)) {
        let corner = Rect { y: cells.bottom() - 1, width: 1, height: 1, ..cells };
        Span::styled("¤", theme.solid(theme.good)).render(corner, buffer);
    }
    if let Some(palette) = layout.palette {
        palette.draw(editor.brush.tile, stage.view.zoom == 1, look, buffer);
    }
    Spread::new(report::verdict(editor, theme), report::grade(editor, theme))
        .render(stage.status, buffer);

    if let Some(Task::Listing(idea)) = editor.tasks.current {
        ideas::draw_list(editor, idea, layout, theme, buffer);
    }

    let remark = editor.remark.clone().or_else(|| editor.file.offer_to_reload(look));
    let remark = remark.or_else(|| report::lost_pin(editor, look).map(Remark::Warning));
    // With no row of their own, the ideas take the place of the plainest advice.
    let is_plain = remark.is_none() && report::has_only_plain_advice(editor);
    let ideas_row = layout.ideas.or(is_plain.then_some(stage.message[0]));
    let (text, style) = match remark {
        None if ideas_row == Some(stage.message[0]) => (String::new(), theme.plain()),
        Some(Remark::Plain(text)) => (text, theme.plain()),
        Some(Remark::Good(text)) => (text, Theme::strong(theme.good)),
        Some(Remark::Warning(text)) => (text, theme.solid(theme.warning)),
        None => (report::advice(editor, look), theme.plain()),
    };
    let text = if stage.is_tight() && !text.is_empty() { format!(" {text} ") } else { text };
    let line = Span::styled(clip(&text, stage.message[0].width), style);
    (&line).render(stage.headline(line.width() as u16), buffer);

    if let Some(row) = ideas_row {
        ideas::draw_row(editor, row, theme, buffer);
    }

    let chosen = if area.is_some() { Action::Select } else { Action::Tool(editor.brush.tool) };
    toolbar::draw(chosen, stage.message[1], look, buffer);
    key_line(&offers(editor), Context::Editor, stage.footer.width, look)
        .render(stage.footer, buffer);
}

fn offers(editor: &Editor) -> Vec<Offer> {
    let paint = |label| Offer::labelled(Action::Paint, label);
    let (cancel, help) = (Offer::labelled(Action::Back, "cancel"), Action::Help.into());
    let lock = Offer::labelled(Action::Lock, "lock the bay");
    match editor.tasks.current {
        Some(Task::Selecting(_)) => {
            vec![Action::Copy.into(), Action::Lift.into(), Action::Lock.into(), cancel, help]
        }
        Some(Task::Listing(idea)) => {
            let pin = paint(if editor.shown.pins.contains(&idea) { "unpin" } else { "pin" });
            let ask = Offer::labelled(Action::Suggest, "make it need this");
            vec![pin, ask, lock, Offer::labelled(Action::Back, "close"), help]
        }
        Some(Task::Placing(_)) => vec![paint("put it down"), cancel, help],
        Some(Task::Searching(..)) => vec![cancel, help],
        Some(Task::Choosing { .. }) => {
            vec![
                paint("make this edit"),
                Offer::labelled(Action::Suggest, "next"),
                lock,
                cancel,
                help,
            ]
        }
        None => {
            let first = paint(if editor.brush.is_down() { "finish" } else { "paint" });
            let is_mission = editor.shown.map.classic().is_none();
            let offered =
                OFFERED.into_iter().filter(|&action| is_mission || action != Action::Ideas);
            [first].into_iter().chain(offered.map(Offer::from)).collect()
        }
    }
}

/// The map with the overlay on it.
fn scene(editor: &Editor) -> Scene<'_> {
    let (map, findings) = (&editor.shown.map, &editor.findings);
    // A mission's start can be anywhere, so the drone stands on it.
    let mut scene = if map.classic().is_some() { Scene::of(map) } else { Scene::unflown(map) };
    // A route has numbers of its own, which the countdown would be taken for.
    if !matches!(findings.overlay, Overlay::Route | Overlay::Way(_)) {
        let start = State::start(map, Health::needed_for(1)).state;
        scene.show_forecast(Forecast::of_flight(&start, &[]));
    }
    match (findings.overlay, findings.overlay_data.shown().known()) {
        (Overlay::Route, _) => {
            let optimal = findings.analysis().known().and_then(|it| it.route.as_ref());
            if let Some(route) =
                editor.findings.lost_pin(&editor.shown).map(|way| &way.trail).or(optimal)
            {
                scene.show_route(route);
            }
        }
        (Overlay::Way(_), Some(OverlayData::Way(route))) => scene.show_route(route),
        (Overlay::WrongWay, Some(OverlayData::WrongWay(Some(wrong)))) => {
            scene.trail = Some(&wrong.trail);
            let end = wrong.trail.now();
            scene.mark(end.is_lost().then_some(end.at()), Mark::Wreck);
            scene.mark([wrong.mistake], Mark::Mistake);
        }
        (Overlay::Barriers, Some(OverlayData::Barriers(found))) => scene.barriers = Some(found),
        (Overlay::Leaks, Some(OverlayData::Leaks(bays))) => scene.mark(bays.clone(), Mark::Target),
        _ => {}
    }
    scene
}

/// The idle fittings to mark. A task has the marks to itself.
fn idle(editor: &Editor) -> &[Position] {
    let is_shown = editor.findings.overlay == Overlay::Route && editor.tasks.current.is_none();
    editor.findings.idle.shown().known().filter(|_| is_shown).map_or(&[], Vec::as_slice)
}
