//! What the things on a board are.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Map, Rules, Tile};

use super::text::wrap;
use crate::game::fittings;
use crate::game::wording::capitalised;
use crate::ui::board::{Icon, Sample, Sign};
use crate::ui::look::Look;
use crate::ui::theme::Theme;

/// A panel has room for this many tiles.
const ROOM: usize = 6;

/// What a legend of `map` explains. Fire is known already, and is left out where the fittings need
/// the room.
pub fn tiles_of(map: &Map) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(fittings::on(map));
    let has_fire = map.rules() == Rules::Mission && map.bays_of(Tile::Scorched).next().is_some();
    tiles.extend((has_fire && tiles.len() < ROOM).then_some(Tile::Scorched));
    tiles
}

/// The columns of an icon and the gap after it.
const INDENT: u16 = 5;

/// Each tile with its name and rule, and then a row for each sign, in as many columns as fit.
pub struct Legend<'a> {
    pub tiles: &'a [Tile],
    pub signs: &'a [Sign],
    /// Whether the board beside it has bays of 2x1 cells, so that its icons must match those.
    pub is_small: bool,
    pub look: &'a Look,
}

/// How the tiles of a legend are set out.
#[derive(Clone, Copy)]
struct Plan {
    columns: u16,
    /// The rows from one tile to the next.
    pitch: u16,
    has_rules: bool,
}

impl Legend<'_> {
    const WIDTH: u16 = 28;

    /// The rows it needs in this width, with one to spare under it.
    pub fn height(&self, width: u16) -> u16 {
        let columns = Self::columns(width);
        2 * rows(self.tiles, columns)
            + rows(self.signs, columns)
            + u16::from(!self.tiles.is_empty())
    }

    fn columns(width: u16) -> u16 {
        (width / Self::WIDTH).max(1)
    }

    /// A crowded legend loses its gaps, and then its rules, before it loses a tile. Rows are kept
    /// for signs that may come, so that it holds still when they do.
    fn plan(&self, area: Rect) -> Plan {
        let columns = Self::columns(area.width);
        let kept = rows(&Sign::possible_among(self.tiles), columns);
        match rows(self.tiles, columns) {
            rows if 3 * rows + kept <= area.height => Plan { columns, pitch: 3, has_rules: true },
            rows if 2 * rows + kept.min(3) <= area.height => {
                Plan { columns, pitch: 2, has_rules: true }
            }
            rows => {
                let has_gaps = 3 * rows.div_ceil(2) + kept.min(3) <= area.height;
                let pitch = if self.is_small { 1 } else { 2 + u16::from(has_gaps) };
                Plan { columns: 2 * columns, pitch, has_rules: false }
            }
        }
    }

    fn draw_tile(&self, tile: Tile, has_rule: bool, entry: Rect, buffer: &mut Buffer) {
        let (theme, row) = (&self.look.theme, fittings::row(tile));
        let icon = self.icon_in(entry);
        Icon { tile, look: self.look }.render(icon, buffer);

        let name = row.brief.split(' ').next().unwrap_or_default();
        let words = words_in(entry, INDENT.min(entry.width.saturating_sub(name.len() as u16)));
        let rows = match wrap(&capitalised(&format!("{tile} {}", row.rule)), words.width) {
            _ if !has_rule => vec![name.to_owned()],
            rows if rows.len() <= 2 => rows,
            _ => wrap(row.brief, words.width),
        };
        for (number, (text, row)) in rows.iter().zip(words.rows()).enumerate() {
            let (name, rest) =
                text.split_at(if number == 0 { text.find(' ').unwrap_or(text.len()) } else { 0 });
            let name = Span::styled(name, Theme::strong(theme.text));
            Line::from_iter([name, Span::styled(rest, theme.dim())]).render(row, buffer);
        }
    }

    fn draw_sign(&self, sign: Sign, entry: Rect, buffer: &mut Buffer) {
        Sample { sign, look: self.look }.render(self.icon_in(entry), buffer);
        let (words, [long, short]) = (words_in(entry, INDENT), meaning(sign));
        let text = if long.len() <= words.width.into() { long } else { short };
        Line::styled(text, self.look.theme.plain()).render(words, buffer);
    }

    fn icon_in(&self, entry: Rect) -> Rect {
        match self.is_small {
            true => Rect { x: entry.x + 1, width: 2, height: 1, ..entry },
            false => Rect { width: 4, ..entry },
        }
    }
}

impl Widget for &Legend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Plan { columns, pitch, has_rules } = self.plan(area);
        for (&tile, entry) in self.tiles.iter().zip(entries(area, columns, pitch)) {
            self.draw_tile(tile, has_rules, entry, buffer);
        }
        let taken = area.height.min(pitch * rows(self.tiles, columns));
        let below = Rect { y: area.y + taken, height: area.height - taken, ..area };
        for (&sign, entry) in self.signs.iter().zip(entries(below, Legend::columns(area.width), 1))
        {
            self.draw_sign(sign, entry, buffer);
        }
    }
}

/// What a sign means, in full and in 16 columns.
fn meaning(sign: Sign) -> [&'static str; 2] {
    match sign {
        Sign::Countdown(_, 1) => ["move until it catches", "move until fire"],
        Sign::Countdown(..) => ["moves until it catches", "moves until fire"],
        Sign::GoesOut => ["the valve would put out", "would be put out"],
        Sign::RouteBurn => ["the route burns here", "route burns here"],
        Sign::Order => ["order along the route", "order of visits"],
        Sign::Ash => ["put out: safe for good", "put out: safe"],
        Sign::Spent(_) => ["used up: plain floor", "used up"],
        Sign::Start => ["where you set out", "the start"],
    }
}

fn rows<T>(items: &[T], columns: u16) -> u16 {
    (items.len() as u16).div_ceil(columns)
}

/// The places that `area` has for entries, row by row.
fn entries(area: Rect, columns: u16, pitch: u16) -> impl Iterator<Item = Rect> {
    let step = (area.width + 1) / columns;
    let place = move |index: u16| {
        let (x, y) = (area.x + index % columns * step, area.y + index / columns * pitch);
        Rect::new(x, y, step.saturating_sub(1), pitch.min(2))
    };
    (0..).map(place).take_while(move |entry| entry.bottom() <= area.bottom())
}

fn words_in(entry: Rect, indent: u16) -> Rect {
    Rect { x: entry.x + indent, width: entry.width.saturating_sub(indent), ..entry }
}
