//! A mission's route crosses itself and changes the board, so each leg gets a board of its own.

use anstyle::{AnsiColor, Style};
use safewalk::{Direction, Health, Map, Position, Route, State, Tile};
use textwrap::core::display_width;

use super::legs::{Stretch, stretches};
use super::{Glyph, ROUTE, TextBoard};
use crate::game::fittings::is_fitting;
use crate::game::wording::counted;

const PAGE_WIDTH: usize = 80;
const INDENT: &str = "  ";
const GUTTER: usize = 2;

/// More than the gains of any mission. Only a long wait, flown to and fro, goes past it.
const MOST_BOARDS: usize = 60;

const FROM: Glyph = Glyph('o', ROUTE);
const BURN: Glyph = Glyph('*', AnsiColor::Red.on_default().bold());
const OPEN: Glyph = Glyph('[', ROUTE);
const CLOSE: Glyph = Glyph(']', ROUTE);

/// The order of gains, then the boards side by side, with a blank line after each row of them.
pub fn draw(map: &Map, route: &Route, health: Health) -> String {
    let stretches = stretches(route, &State::start(map, health).state);
    let gains = Vec::from_iter(stretches.iter().filter_map(gain_of));
    let mut text = if gains.is_empty() { String::new() } else { filled("Gains: ", &gains, " > ") };
    text.push('\n');

    let panels = Vec::from_iter(stretches.iter().take(MOST_BOARDS).map(panel));
    let width = panels.iter().flatten().map(|line| display_width(line)).max().unwrap_or(0);
    let most_across = (PAGE_WIDTH / (width + GUTTER)).max(1);
    // Rows of even length: five boards go three and two, not four and one.
    let across = panels.len().div_ceil(panels.len().div_ceil(most_across));
    for row in panels.chunks(across) {
        text += &side_by_side(row, width);
        text.push('\n');
    }
    if stretches.len() > MOST_BOARDS {
        let more = counted(stretches.len() - MOST_BOARDS, "more board");
        text += &format!("{INDENT}The rest would take {more}.\n\n");
    }
    text
}

/// The board and its legend, with brackets round `bays`, which are `what`.
pub fn marked(map: &Map, bays: &[Position], what: &str) -> String {
    let mut board = board_of(map);
    bays.iter().for_each(|&at| bracket(&mut board, at));
    format!("{board}\n{}{INDENT}{OPEN} {CLOSE} {what}\n", tile_legend(map, true))
}

pub fn route_legend(map: &Map) -> String {
    let (tiles, line) =
        (tile_legend(map, false), format!("{FROM}{ROUTE}---{ROUTE:#}{OPEN} {CLOSE}"));
    format!("{tiles}{INDENT}{line} a leg, on the board as it begins  {BURN} a burn\n")
}

fn tile_legend(map: &Map, shows_start: bool) -> String {
    let is_shown = |&tile: &Tile| match is_fitting(tile) {
        true => map.bays_of(tile).next().is_some(),
        false => tile != Tile::Start || shows_start,
    };
    let entry = |tile| format!("{} {tile}", Glyph::of(tile));
    let tiles = Vec::from_iter(Tile::ALL.iter().copied().filter(is_shown).map(entry));
    filled(INDENT, &tiles, "  ")
}

fn gain_of(stretch: &Stretch) -> Option<String> {
    Some(match stretch.gain()? {
        Tile::Exit => Tile::Exit.to_string(),
        fitting => format!("{fitting} {}", stretch.end().at()),
    })
}

/// The lines of one board under its caption.
fn panel(stretch: &Stretch) -> Vec<String> {
    let (end, bold) = (stretch.end(), Style::new().bold());
    let goal = gain_of(stretch).unwrap_or_else(|| format!("via {}", end.at()));
    let mut lines = vec![
        format!(" {bold}{} {goal}{bold:#}", stretch.leg),
        format!(" health {}/{}", end.health(), end.full_health()),
    ];
    lines.extend(draw_stretch(stretch).lines());
    lines
}

/// The stretch as a line. A fitting that it passes over keeps its symbol.
fn draw_stretch(stretch: &Stretch) -> TextBoard {
    let (map, mut at) = (stretch.from.map(), stretch.from.at());
    let mut board = board_of(map);
    // Once the drone has left it, the start is a bay like any other.
    if board.bay(map.start()).0 == Tile::Start.symbol() {
        *board.bay(map.start()) = Glyph::of(Tile::Clean);
    }
    *board.bay(at) = FROM;
    let mut came_by = None;
    for &(direction, ref step) in &stretch.moves {
        if let Some(came_by) = came_by
            && board.bay(at).0 == Tile::Clean.symbol()
        {
            *board.bay(at) = line_through(came_by, direction);
        }
        match direction {
            Direction::Right => *board.after(at) = line_through(direction, direction),
            Direction::Left => *board.before(at) = line_through(direction, direction),
            Direction::Up | Direction::Down => {}
        }
        came_by = Some(direction);
        at = step.state.at();
        if step.burned() {
            *board.bay(at) = BURN;
        }
    }
    bracket(&mut board, at);
    board
}

fn line_through(came_by: Direction, leaves_by: Direction) -> Glyph {
    let line = match leaves_by {
        _ if leaves_by != came_by => '+',
        Direction::Left | Direction::Right => '-',
        Direction::Up | Direction::Down => '|',
    };
    Glyph(line, ROUTE)
}

fn bracket(board: &mut TextBoard, at: Position) {
    *board.before(at) = OPEN;
    *board.after(at) = CLOSE;
}

/// A clean corner that serves as the start or the exit is shown as one.
fn board_of(map: &Map) -> TextBoard {
    TextBoard::new(map.size(), |at| match map.tile(at).unwrap_or(Tile::Clean) {
        Tile::Clean if at == map.exit() => Tile::Exit,
        Tile::Clean if at == map.start() => Tile::Start,
        tile => tile,
    })
}

/// The panels are all of one height, and none is wider than `width`.
fn side_by_side(panels: &[Vec<String>], width: usize) -> String {
    let mut text = String::new();
    for row in 0..panels.first().map_or(0, Vec::len) {
        let mut line = " ".to_owned();
        for panel in panels {
            line += &panel[row];
            line += &" ".repeat(width + GUTTER - display_width(&panel[row]));
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// `items` in lines of the page's width, hanging under `lead`. No item is split.
fn filled(lead: &str, items: &[String], between: &str) -> String {
    let mut lines = Vec::new();
    let mut line = lead.to_owned();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            line += between;
        }
        if display_width(&line) + display_width(item) + between.len() > PAGE_WIDTH {
            lines.push(line.trim_end().to_owned());
            line = " ".repeat(lead.len());
        }
        line += item;
    }
    lines.push(line);
    lines.join("\n") + "\n"
}
