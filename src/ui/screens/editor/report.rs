//! The solver's findings in words, above the board and under it.

use ratatui::text::{Line, Span};
use safewalk::{Health, Tile};

use super::tasks::Task;
use super::{Editor, key};
use crate::game::coach::{Answer, Needed};
use crate::game::editor::analysis::{Analysis, Overlay, OverlayData};
use crate::game::editor::block::Area;
use crate::game::editor::pins;
use crate::game::editor::suggestions::Suggestion;
use crate::game::{fittings, ideas, wording};
use crate::ui::keys::Action;
use crate::ui::look::Look;
use crate::ui::theme::Theme;

pub fn verdict(editor: &Editor, theme: &Theme) -> Line<'static> {
    let level = &editor.shown;
    let health = level.health.map_or("auto".to_owned(), |health| health.to_string());
    let mut figures = format!("  health {health}");
    let words = match editor.findings.analysis() {
        Answer::Awaited => Span::styled("solving…", theme.dim()),
        Answer::CannotTell => Span::styled("The solver cannot tell", theme.warning),
        Answer::Known(analysis) => {
            let verdict = &analysis.verdict;
            if verdict.needed != Needed::NoneWins {
                let missing = if analysis.is_final { "unknown" } else { "…" };
                let spell =
                    |found: Option<u32>| found.map_or(missing.to_owned(), |it| it.to_string());
                let needed = spell(verdict.health_needed().map(Health::get));
                figures +=
                    &format!(", needs {needed}, par {}", spell(verdict.par().map(|par| par.moves)));
            }
            let is_meant = verdict.is_winnable == level.is_meant_to_be_winnable();
            let words = if verdict.is_winnable { "Winnable" } else { "Not winnable" };
            Span::styled(words, Theme::strong(if is_meant { theme.good } else { theme.danger }))
        }
    };
    Line::from_iter([words, Span::raw(figures)])
}

/// Empty without a route.
pub fn grade(editor: &Editor, theme: &Theme) -> Line<'static> {
    let findings = &editor.findings;
    if findings.analysis().known().is_none_or(|analysis| analysis.route.is_none()) {
        return Line::default();
    }
    let mut line = match findings.grade.shown() {
        Answer::Known(Some(grade)) => Line::from_iter([
            Span::styled(grade.name(), Theme::strong(theme.accent)),
            Span::styled(format!(" {}", grade.figures()), theme.dim()),
        ]),
        Answer::CannotTell => return Line::styled("twists: the solver cannot tell", theme.warning),
        _ => Line::styled("grading…", theme.dim()),
    };
    if let Some(idle) = findings.idle.shown().known().filter(|idle| !idle.is_empty()) {
        line.push_span(Span::styled(format!(", {} idle", idle.len()), theme.dim()));
    }
    match findings.ways.shown() {
        Answer::Known(ways) => line.push_span(Span::styled(format!(", {ways}"), theme.dim())),
        Answer::CannotTell => line.push_span(Span::styled(", ways unknown", theme.dim())),
        Answer::Awaited => {}
    }
    line
}

fn is_busy(editor: &Editor) -> bool {
    editor.tasks.current.is_some() || editor.brush.is_down() && !editor.is_dragging
}

/// The warning that goes with the way round a pin, while that is on the board.
pub fn lost_pin(editor: &Editor, look: &Look) -> Option<String> {
    let is_shown = editor.findings.overlay == Overlay::Route && !is_busy(editor);
    let way = editor.findings.lost_pin(&editor.shown).filter(|_| is_shown)?;
    let (idea, line) = (pins::name(way.idea), way.claim());
    Some(match editor.findings.borrowed_health() {
        Some(health) if way.wins => format!("With {health} health, this line wins without {idea}."),
        Some(health) => format!("With {health} health, this line {line}."),
        None if way.wins => format!(
            "Unmet pin: {idea}. This line {line}. {} seeks a fix.",
            key(Action::Suggest, look)
        ),
        None => format!("Unmet pin: {idea}. This line {line}."),
    })
}

/// Whether it is a winnable mission with fittings, and the author is in the middle of nothing.
pub fn has_only_plain_advice(editor: &Editor) -> bool {
    let (level, findings) = (&editor.shown, &editor.findings);
    let is_solved = findings
        .analysis()
        .known()
        .is_some_and(|it| it.verdict.is_winnable && !it.verdict.lacks_par());
    let has_fittings = fittings::on(&level.map).next().is_some();
    is_solved
        && has_fittings
        && !is_busy(editor)
        && findings.overlay == Overlay::Route
        && !level.locked.contains(&editor.cursor)
}

/// The line under the board, when there is no remark.
pub fn advice(editor: &Editor, look: &Look) -> String {
    let key = |action| key(action, look);
    if editor.brush.is_down() && !editor.is_dragging {
        return format!(
            "Move to shape the {}; {} finishes it.",
            editor.brush.tool,
            key(Action::Paint)
        );
    }
    if let Some(task) = &editor.tasks.current {
        return on_the_task(editor, task);
    }
    if editor.shown.locked.contains(&editor.cursor) && editor.findings.overlay == Overlay::Route {
        return format!("Suggested edits leave this bay alone. {} unlocks it.", key(Action::Lock));
    }
    let analysis = match editor.findings.analysis() {
        Answer::Known(analysis) => analysis,
        Answer::Awaited => return String::new(),
        Answer::CannotTell => {
            return "There are too many states to search. Fewer fittings would help.".to_owned();
        }
    };
    match (editor.findings.overlay, analysis.verdict.par()) {
        _ if analysis.verdict.needed == Needed::NoneWins => {
            format!("{}.", wording::capitalised(&wording::sealed(&editor.shown.map)))
        }
        _ if analysis.route.is_none() && analysis.is_final => {
            "There are too many states to find a route. Fewer fittings would help.".to_owned()
        }
        _ if analysis.route.is_none() => "Looking for a route…".to_owned(),
        (Overlay::Barriers, par) => par.map(|par| wording::proof(par.burn)).unwrap_or_default(),
        (Overlay::Leaks, _) => {
            "Clearing a marked fire lowers the least burn; scorching a marked bay raises it."
                .to_owned()
        }
        (Overlay::WrongWay, _) => on_the_wrong_way(editor),
        (Overlay::Way(index), _) => on_the_way(editor, index, look),
        (Overlay::Bare, _) => "The floor as the player sees it.".to_owned(),
        (Overlay::Route, _) => on_the_route(editor, analysis, look),
    }
}

fn on_the_task(editor: &Editor, task: &Task) -> String {
    match task {
        Task::Selecting(anchor) => {
            let size = Area::between(*anchor, editor.cursor).size;
            format!("{size} selected. Move the cursor, or drag the mouse, to shape the block.")
        }
        Task::Placing(block) => {
            format!("Move the {} block to its place, or click there.", block.size())
        }
        Task::Listing(idea) => ideas::words(*idea).lesson.to_owned(),
        Task::Searching(Some(idea), _) => {
            format!("Looking for edits that make it need {}…", pins::name(*idea))
        }
        Task::Searching(..) if editor.findings.lost_pin(&editor.shown).is_some() => {
            "Looking for edits that meet the pins…".to_owned()
        }
        Task::Searching(..) => "Trying each edit of one bay…".to_owned(),
        Task::Choosing { suggestions, index, goal } if !goal.is_empty() => {
            let Suggestion { edits, effect, .. } = &suggestions.found[*index];
            let tiles = Vec::from_iter(edits.values().map(Tile::to_string));
            let changes = match &tiles[..] {
                [] => None,
                [tile] => Some(format!("{tile} here")),
                _ => Some(format!("{} marked bays", tiles.len())),
            };
            let changes = Vec::from_iter(
                changes.into_iter().chain((!effect.is_empty()).then(|| effect.clone())),
            );
            format!(
                "Edit {} of {} for {}: {}.",
                index + 1,
                suggestions.found.len(),
                pins::names(goal),
                changes.join(", ")
            )
        }
        Task::Choosing { suggestions, index, .. } => {
            let (edit, count) = (&suggestions.found[*index], suggestions.found.len());
            let scope = if suggestions.is_complete { "" } else { " (not all were tried)" };
            let tile = String::from_iter(edit.edits.values().map(Tile::to_string));
            format!("Edit {} of {count}{scope}, {tile} here: {}.", index + 1, edit.effect)
        }
    }
}

fn on_the_wrong_way(editor: &Editor) -> String {
    match editor.findings.overlay_data.shown() {
        Answer::Known(OverlayData::WrongWay(Some(wrong))) => wrong.explanation.clone(),
        Answer::Known(OverlayData::WrongWay(None)) if editor.shown.map.classic().is_some() => {
            "No wrong way tempts: heading straight for the exit finds the least burn.".to_owned()
        }
        Answer::Known(OverlayData::WrongWay(None)) => {
            "No wrong way tempts: taking the nearest gain always wins.".to_owned()
        }
        Answer::CannotTell => "The solver cannot tell which wrong way tempts most.".to_owned(),
        _ => "Looking for the most tempting wrong way…".to_owned(),
    }
}

fn on_the_way(editor: &Editor, index: usize, look: &Look) -> String {
    let key = |action| key(action, look);
    match (editor.findings.ways.shown(), editor.findings.overlay_data.shown()) {
        (Answer::CannotTell, _) => "The solver cannot tell how many ways there are.".to_owned(),
        (Answer::Known(ways), Answer::Known(OverlayData::Way(trail))) if ways.count() == 1 => {
            format!("This is the only way: {}.", wording::cost(trail.now().cost()))
        }
        (Answer::Known(ways), Answer::Known(OverlayData::Way(trail))) => format!(
            "{} of {ways}: {}. {} shows the next, {} the optimal route.",
            index + 1,
            wording::cost(trail.now().cost()),
            key(Action::NextWay),
            key(Action::Overlay)
        ),
        _ => "Counting the ways…".to_owned(),
    }
}

fn on_the_route(editor: &Editor, analysis: &Analysis, look: &Look) -> String {
    let key = |action| key(action, look);
    let (map, verdict) = (&editor.shown.map, &analysis.verdict);
    let is_blank = map.size().positions().all(|at| map.tile(at) == Some(Tile::Clean));
    let is_short = !verdict.is_winnable && editor.shown.is_meant_to_be_winnable();
    match editor.findings.idle.shown() {
        _ if is_short && map.classic().is_some() => format!(
            "It needs more health: {} fits it, and {} shows the barriers.",
            key(Action::FitHealth),
            key(Action::Overlay)
        ),
        _ if is_short => format!("It needs more health: {} fits it.", key(Action::FitHealth)),
        _ if verdict.lacks_par() && analysis.is_final => {
            "The line wins, but there are too many routes to prove one optimal.".to_owned()
        }
        _ if verdict.lacks_par() => "The line wins. Looking for the optimal route…".to_owned(),
        _ if is_blank && map.classic().is_some() => format!(
            "Paint fire, or drag the mouse. The line is the optimal route. {} adds fittings.",
            key(Action::Mission)
        ),
        _ if is_blank => format!(
            "{} or a click picks a tile to paint. The line is the optimal route.",
            key(Action::NextTile)
        ),
        Answer::Known(idle) if !idle.is_empty() => {
            let names = Vec::from_iter(idle.iter().map(|&at| fittings::name(map, at)));
            format!("Idle (par is the same without any one): {}.", names.join(", "))
        }
        Answer::CannotTell => "The solver cannot tell which fittings are idle.".to_owned(),
        _ => format!(
            "The line is the optimal route. {} shows other ways, and {} makes it harder.",
            key(Action::NextWay),
            key(Action::Suggest)
        ),
    }
}
