//! How the editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::analysis::{Analysis, Overlay};
use super::{Editor, Remark};
use crate::game::brush::Tool;
use crate::game::wording;
use crate::tui::keys::{Action, Context};
use crate::tui::screens::Screen;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::board;
use crate::tui::widgets::footer::Offer;
use crate::tui::widgets::scene::{Mark, Scene};
use crate::tui::widgets::stage::Stage;
use crate::tui::widgets::text::{clip, spread};

pub fn draw(editor: &Editor, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
    let (theme, analysis) = (&shared.theme, &editor.analysis);
    let state = if editor.unsaved_name().is_some() { "Editor, not saved" } else { "Editor" };
    let place =
        Line::styled(format!("{} at {}", analysis.level.grid.size(), editor.cursor), theme.dim());
    stage.draw_heading(&editor.draft.name(), state, place, buffer, theme);
    verdict(analysis, stage.status, buffer, theme);

    let mut scene = Scene::of(&analysis.level.grid);
    (scene.route, scene.barriers) = (&analysis.route, analysis.barriers.as_ref());
    scene.mark(analysis.leaks.iter().copied(), Mark::Target);
    scene.mark([editor.cursor], Mark::Cursor);
    board::draw(&scene, &stage.view, buffer, theme);

    let (text, style) = match &editor.remark {
        Some(Remark::Plain(text)) => (text.clone(), theme.plain()),
        Some(Remark::Good(text)) => (text.clone(), Theme::strong(theme.good)),
        Some(Remark::Warning(text)) => (text.clone(), theme.solid(theme.warning)),
        None => (advice(editor, shared), theme.plain()),
    };
    Span::styled(clip(&text, stage.message[0].width), style).render(stage.message[0], buffer);
    for (tool, label, place) in toolbar(stage, shared) {
        Span::styled(
            label,
            if tool == editor.tool { theme.solid(theme.accent) } else { theme.dim() },
        )
        .render(place, buffer);
    }

    let key = |action| shared.keymap.key_name(Context::Editor, action);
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
        toolbar(stage, shared).last().map_or(0, |(.., place)| place.right() - stage.message[1].x);
    spread(Line::default(), health, tools_end, stage.message[1], buffer);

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
    stage.draw_footer(
        &[&[paint], &rest.map(Offer::from)[..]].concat(),
        Context::Editor,
        buffer,
        shared,
    );
}

fn verdict(
    Analysis { level, verdict, grading, .. }: &Analysis,
    area: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
) {
    let colour = if verdict.surprise(level).is_some() { theme.danger } else { theme.good };
    let words = if verdict.is_winnable() { "Winnable" } else { "Not winnable" };
    let health = level.health.map_or("auto".to_owned(), |health| health.to_string());
    let figures =
        format!("  health {health}, needs {}, par {}", verdict.needed(), verdict.par.moves);
    let left = Line::from_iter([Span::styled(words, Theme::strong(colour)), Span::raw(figures)]);
    let right = grading.map_or(Line::styled("grading…", theme.dim()), |grading| {
        let figures = Span::styled(
            format!(" detour {}, sight {}", grading.detour, grading.sight),
            theme.dim(),
        );
        Line::from_iter([
            Span::styled(wording::grade(grading), Theme::strong(theme.accent)),
            figures,
        ])
    });
    let needs = left.width() as u16;
    spread(left, right, needs, area, buffer);
}

fn advice(editor: &Editor, shared: &Shared) -> String {
    let key = |action| shared.keymap.key_name(Context::Editor, action);
    let Analysis { level, verdict, .. } = &editor.analysis;
    match editor.overlay {
        _ if editor.stroke.is_some() && !editor.is_dragging => {
            format!("Move to shape the {}; {} finishes it.", editor.tool.name(), key(Action::Paint))
        }
        Overlay::Barriers => wording::proof(verdict.par.burn),
        Overlay::Leaks => {
            "Clearing any ◊◊ lowers the least burn. Scorching any •• raises it.".to_owned()
        }
        _ if !verdict.is_winnable() && level.is_meant_to_be_winnable() => {
            format!(
                "It needs more health: {} fits it, and {} shows the barriers.",
                key(Action::FitHealth),
                key(Action::Overlay)
            )
        }
        Overlay::Route => {
            "Paint scorched bays, or drag the mouse. The line is the optimal route.".to_owned()
        }
        Overlay::Bare => "The floor as the player sees it.".to_owned(),
    }
}

/// Each tool with its key, and where that stands.
fn toolbar(stage: &Stage, shared: &Shared) -> impl Iterator<Item = (Tool, String, Rect)> {
    let row = stage.message[1];
    Tool::ALL.into_iter().scan(row.x, move |x, tool| {
        let label = format!(
            " {} {} ",
            shared.keymap.key_name(Context::Editor, Action::Tool(tool)),
            tool.name()
        );
        let place = Rect { x: *x, width: label.chars().count() as u16, ..row }.intersection(row);
        *x = place.right();
        Some((tool, label, place))
    })
}

pub fn tool_at(cell: Position, stage: &Stage, shared: &Shared) -> Option<Tool> {
    toolbar(stage, shared).find(|(_, _, place)| place.contains(cell)).map(|(tool, ..)| tool)
}
