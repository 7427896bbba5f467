//! A pack as a map. The main road runs left to right, a chapter a row, and winds back under the
//! title of the next. Side roads leave it at the bend.
//!
//! ```text
//! ╭─ First flights
//! ╰━━━━★━━━━●────○────╮
//!       Halls ○┄○┄○┄┄┄┤
//! ╭─ Pads ────────────╯
//! ╰─────○─────○─────»
//! ```

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use safewalk::Direction;

use crate::game::coach::Stars;
use crate::game::levels::Pack;
use crate::game::progress::Progress;
use crate::game::proof::MARK;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::text::clip;

/// The least columns from one level to the next.
const MAIN_PITCH: usize = 3;
const SIDE_PITCH: usize = 2;

/// The columns between the bend and the first level of a side road.
const TURN_OFF: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The main road on its way back to the left.
    Return,
    Main,
    /// It has no levels where it only holds the title of the next row.
    Side,
}

struct Row {
    kind: Kind,
    levels: Range<usize>,
    /// Whether it shows the chapter of the level at which `levels` start.
    is_titled: bool,
}

pub struct Roads<'a> {
    pack: &'a Pack,
    rows: Vec<Row>,
    width: usize,
}

impl<'a> Roads<'a> {
    pub fn new(pack: &'a Pack, width: u16) -> Self {
        let (width, mut rows, mut start) = (usize::from(width).max(4 * MAIN_PITCH), Vec::new(), 0);
        for chapter in
            pack.entries().chunk_by(|a, b| (&a.chapter, a.is_side) == (&b.chapter, b.is_side))
        {
            let (is_side, title) = (chapter[0].is_side, Span::raw(&*chapter[0].chapter).width());
            let most =
                if is_side { (width - TURN_OFF - 1) / SIDE_PITCH } else { width / MAIN_PITCH - 1 };
            let (first, end) = (start, start + chapter.len());
            let each = chapter.len().div_ceil(chapter.len().div_ceil(most));
            while start < end {
                let (levels, is_titled) = (start..end.min(start + each), start == first);
                let has_room = is_side && TURN_OFF + SIDE_PITCH * levels.len() + title < width;
                if !is_side || is_titled && !has_room {
                    let kind = if is_side { Kind::Side } else { Kind::Return };
                    rows.push(Row { kind, levels: start..start, is_titled });
                }
                start = levels.end;
                let kind = if is_side { Kind::Side } else { Kind::Main };
                rows.push(Row { kind, levels, is_titled: is_titled && has_room });
            }
        }
        Self { pack, rows, width }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn row_of(&self, level: usize) -> usize {
        self.rows.partition_point(|row| row.levels.end <= level)
    }

    pub fn column_of(&self, level: usize) -> usize {
        let Row { kind, levels, .. } = &self.rows[self.row_of(level)];
        match (kind, level - levels.start) {
            (Kind::Side, place) => self.width - 1 - TURN_OFF - SIDE_PITCH * place,
            (_, place) => (place + 1) * (self.width - 1) / (levels.len() + 1),
        }
    }

    /// The level on `row` that is nearest to `column`. A title stands for the row under it.
    pub fn nearest(&self, row: usize, column: usize) -> Option<usize> {
        let Row { levels, .. } = self.rows.get(row)?;
        let nearest = levels.clone().min_by_key(|&level| self.column_of(level).abs_diff(column));
        Some(nearest.unwrap_or(levels.start))
    }

    /// Sideways is along the road, and up or down is to the next row, or else along the road too.
    pub fn step(&self, from: usize, direction: Direction) -> usize {
        let (entries, row) = (self.pack.entries(), self.row_of(from));
        let on_main = |level: &usize| !entries[*level].is_side;
        let is_same_road = |level: &usize| {
            entries.get(*level).is_some_and(|it| it.is_side && it.chapter == entries[from].chapter)
        };
        let has_levels = |row: &usize| !self.rows[*row].levels.is_empty();
        let across = |row| self.nearest(row, self.column_of(from));
        let to = match (direction, entries[from].is_side) {
            (Direction::Right, false) => {
                self.pack.next(from).or((from + 1 < entries.len()).then_some(from + 1))
            }
            (Direction::Left, false) => (0..from).rfind(on_main),
            // A side road runs to the left.
            (Direction::Left, true) => Some(from + 1).filter(is_same_road),
            (Direction::Right, true) => {
                from.checked_sub(1).filter(is_same_road).or((0..from).rfind(on_main))
            }
            (Direction::Up, _) => (0..row).rfind(has_levels).map_or(from.checked_sub(1), across),
            (Direction::Down, _) => (row + 1..self.rows.len())
                .find(has_levels)
                .map_or(Some(from + 1).filter(|&next| next < entries.len()), across),
        };
        to.unwrap_or(from)
    }
}

/// The rows of `roads` from `top` on.
pub struct RoadsView<'a> {
    pub roads: &'a Roads<'a>,
    pub top: usize,
    pub selected: usize,
    pub progress: &'a Progress,
    pub theme: &'a Theme,
}

impl RoadsView<'_> {
    /// Gives the cell of the selected level.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let (roads, theme) = (self.roads, self.theme);
        let (here, mut cursor) = (self.progress.where_to_go_on(roads.pack), None);
        for (index, cells) in (self.top..roads.height()).zip(area.rows()) {
            let mut put = |column: usize, text: &str, style: Style| {
                let room = usize::from(cells.width).saturating_sub(column);
                if room > 0 {
                    buffer.set_stringn(
                        cells.x + column as u16,
                        cells.y,
                        text,
                        room,
                        theme.plain().remove_modifier(Modifier::all()).patch(style),
                    );
                }
            };
            self.draw_road(index, &mut put);
            for level in roads.rows[index].levels.clone() {
                let (mark, style) = match self.stars(level) {
                    _ if here == Some(level) => ('◆', Theme::strong(theme.ink(Ink::Drone))),
                    _ if self.progress.is_proved(roads.pack.entries()[level].key) => {
                        (MARK, theme.accent.into())
                    }
                    Stars::NONE => ('○', theme.plain()),
                    Stars::THREE => ('★', Theme::strong(theme.accent)),
                    _ => ('●', theme.accent.into()),
                };
                let column = roads.column_of(level);
                if level == self.selected {
                    put(column - 1, &format!("[{mark}]"), theme.solid(theme.accent));
                    cursor = Some(Position::new(cells.x + column as u16, cells.y));
                } else {
                    put(column, &mark.to_string(), style);
                }
            }
        }
        cursor
    }

    fn stars(&self, level: usize) -> Stars {
        self.progress.score(self.roads.pack.entries()[level].key).stars
    }

    /// The road and the title of one row. A stretch is lit once the level before it is solved.
    fn draw_road(&self, index: usize, put: &mut impl FnMut(usize, &str, Style)) {
        let (roads, theme, entries) = (self.roads, self.theme, self.roads.pack.entries());
        let (Row { kind, levels, is_titled }, edge) = (&roads.rows[index], roads.width - 1);
        let is_last = index + 1 == roads.height();
        let is_solved = |level| self.stars(level) > Stars::NONE;
        let style = |is_lit| if is_lit { theme.accent.into() } else { theme.dim() };
        let line = |is_lit, length| if is_lit { "━" } else { "─" }.repeat(length);
        let before = (0..levels.start).rfind(|&level| !entries[level].is_side);
        let mut is_lit = before.is_none_or(is_solved);
        let title = if *is_titled { &*entries[levels.start].chapter } else { "" };
        let is_open = entries[levels.start].chapter == entries[self.selected].chapter;
        let heading = |colour| if is_open { Theme::strong(colour) } else { colour.into() };
        match kind {
            Kind::Return => {
                let (length, end) = if index == 0 { (1, "") } else { (edge - 1, "╯") };
                put(0, &format!("╭{}{end}", line(is_lit, length)), style(is_lit));
                if !title.is_empty() {
                    put(2, &format!(" {} ", clip(title, edge as u16 - 5)), heading(theme.good));
                }
            }
            Kind::Main => {
                put(0, "╰", style(is_lit));
                let mut from = 1;
                for level in levels.clone() {
                    let column = roads.column_of(level);
                    put(from, &line(is_lit, column - from), style(is_lit));
                    (from, is_lit) = (column + 1, is_solved(level));
                }
                let end = if is_last { '»' } else { '╮' };
                put(from, &format!("{}{end}", line(is_lit, edge - from)), style(is_lit));
            }
            Kind::Side => {
                let end = levels.clone().last().map_or(edge - 1, |level| roads.column_of(level));
                let junction = if levels.is_empty() {
                    "│"
                } else if is_last {
                    "╯"
                } else {
                    "┤"
                };
                if !levels.is_empty() {
                    put(end, &"┄".repeat(edge - end), theme.dim());
                }
                put(edge, junction, style(is_lit));
                let title = clip(title, end.saturating_sub(1) as u16);
                put(end.saturating_sub(Span::raw(&title).width() + 1), &title, heading(theme.text));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::PathBuf;

    use pathfinding::prelude::bfs_reach;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};
    use safewalk::Text;

    use super::*;
    use crate::game::levels::{Chapters, Entry};
    use crate::game::testing::level;

    #[test]
    fn on_any_roads_each_level_has_a_cell_of_its_own_and_the_keys_and_the_mouse_reach_it() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let (mut chapters, mut entries) = (Chapters::default(), Vec::new());
            for number in 0..rng.random_range(1..6) {
                let folder =
                    PathBuf::from(format!("{}{number}", "x".repeat(rng.random_range(0..50))));
                if rng.random_bool(0.5) {
                    chapters.set_side_road(&folder);
                }
                let entry = Entry::new(&chapters, &folder.join("a.bay"), level(".."), None);
                entries.extend(vec![entry; rng.random_range(1..30)]);
            }
            let (count, width) = (entries.len(), rng.random_range(30..70));
            let pack = Pack::new(Text::default(), None, entries).unwrap();
            let roads = Roads::new(&pack, width);
            let cells = (0..count).map(|level| (roads.row_of(level), roads.column_of(level)));
            for (level, (row, column)) in cells.clone().enumerate() {
                assert!((1..usize::from(width) - 1).contains(&column));
                assert_eq!(roads.nearest(row, column), Some(level));
            }
            assert_eq!(BTreeSet::from_iter(cells).len(), count);
            let steps = |&from: &usize| Direction::ALL.map(|way| roads.step(from, way));
            assert_eq!(bfs_reach(rng.random_range(0..count), steps).count(), count);
        }
    }
}
