//! How the editor looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Grading;
use strum::VariantArray;

use super::{Editor, Remark};
use crate::game::coach::Answer;
use crate::game::editor::analysis::Overlay;
use crate::game::editor::brush::Tool;
use crate::game::wording;
use crate::ui::board::{Board, Mark, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::{Heading, Spread, clip};

pub fn draw(editor: &Editor, stage: &Stage, buffer: &mut Buffer, look: &Look) {
    let (theme, map) = (&look.theme, &editor.shown.map);
    Heading {
        name: &editor.draft.name(),
        place: if editor.has_unsaved_edits() { "Editor, not saved" } else { "Editor" },
        corner: &format!("{} at {}", map.size(), editor.cursor),
        theme,
    }
    .render(stage.heading, buffer);

    let mut scene = Scene::of(map);
    if let Some(analysis) = editor.findings.analysis().known() {
        scene.route = analysis.route.as_ref();
        scene.barriers = analysis.barriers.as_ref();
        scene.mark(analysis.leaks.iter().copied(), Mark::Target);
    }
    scene.mark([editor.cursor], Mark::Cursor);
    Board { scene: &scene, view: &stage.view, look }.render(stage.view.extent(), buffer);

    Spread::new(verdict(editor, theme), grade(editor.findings.grading(), theme))
        .render(stage.status, buffer);

    let (text, style) = match &editor.remark {
        Some(Remark::Plain(text)) => (text.clone(), theme.plain()),
        Some(Remark::Good(text)) => (text.clone(), Theme::strong(theme.good)),
        Some(Remark::Warning(text)) => (text.clone(), theme.solid(theme.warning)),
        None => (advice(editor, look), theme.plain()),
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

fn verdict(editor: &Editor, theme: &Theme) -> Line<'static> {
    let (level, verdict) = match editor.findings.analysis() {
        Answer::Known(analysis) => (&editor.shown, &analysis.verdict),
        Answer::Awaited => return Line::styled("solving…", theme.dim()),
        Answer::CannotTell => return Line::styled("The solver cannot tell", theme.warning),
    };
    let colour = if verdict.surprise(level).is_some() { theme.danger } else { theme.good };
    let words = if verdict.is_winnable() { "Winnable" } else { "Not winnable" };
    let health = level.health.map_or("auto".to_owned(), |health| health.to_string());
    let mut figures = format!("  health {health}");
    figures.extend(
        verdict
            .optimal
            .as_ref()
            .map(|way| format!(", needs {}, par {}", way.needed, way.cost.moves)),
    );
    Line::from_iter([Span::styled(words, Theme::strong(colour)), Span::raw(figures)])
}

fn grade(grading: Option<Grading>, theme: &Theme) -> Line<'static> {
    let Some(grading) = grading else { return Line::styled("grading…", theme.dim()) };
    Line::from_iter([
        Span::styled(wording::grade(grading), Theme::strong(theme.accent)),
        Span::styled(format!(" detour {}, sight {}", grading.detour, grading.sight), theme.dim()),
    ])
}

fn advice(editor: &Editor, look: &Look) -> String {
    let key = |action| look.keymap.key_name(Context::Editor, action);
    let Some(verdict) = editor.findings.analysis().known().map(|analysis| &analysis.verdict) else {
        return String::new();
    };
    match editor.overlay {
        _ if editor.stroke.is_some() && !editor.is_dragging => {
            format!("Move to shape the {}; {} finishes it.", editor.tool, key(Action::Paint))
        }
        Overlay::Barriers => verdict.par().map(|par| wording::proof(par.burn)).unwrap_or_default(),
        Overlay::Leaks => {
            "Clearing a marked fire lowers the least burn; scorching a marked bay raises it."
                .to_owned()
        }
        _ if !verdict.is_winnable() && editor.shown.is_meant_to_be_winnable() => {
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
