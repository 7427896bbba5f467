//! How the map looks.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use safewalk::Rules;
use unicode_width::UnicodeWidthStr;

use super::roads::{Main, Roads, Shown, Side};
use crate::game::coach::Stars;
use crate::game::levels::{Entry, Pack};
use crate::game::progress::Progress;
use crate::game::proof::MARK;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::text::clip;

pub fn legend(pack: &Pack) -> String {
    let has_classic_road = pack.chapters().any(|levels| is_classic_side_road(pack, levels));
    let classic = if has_classic_road { "  ▲ classic: fire only" } else { "" };
    format!("◆ next  ○ open  ● solved  ★ perfect{classic}")
}

/// It is worth a mark only in a pack that has missions too.
fn is_classic_side_road(pack: &Pack, levels: Range<usize>) -> bool {
    let is_classic = |entry: &Entry| entry.key.rules == Rules::Classic;
    pack.entries()[levels].iter().all(|entry| entry.is_side && is_classic(entry))
        && !pack.entries().iter().all(is_classic)
}

/// How well a level has been solved, in one cell.
pub fn mark(entry: &Entry, progress: &Progress, theme: &Theme) -> Span<'static> {
    let (mark, style) = match progress.score(entry.key).stars {
        _ if progress.is_proved(entry.key) => (MARK, theme.accent.into()),
        Stars::NONE => ('○', if entry.is_side { theme.dim() } else { Theme::strong(theme.text) }),
        Stars::THREE => ('★', Theme::strong(theme.accent)),
        _ => ('●', theme.accent.into()),
    };
    Span::styled(mark.to_string(), style)
}

/// Writes at a column of one row.
type Put<'a> = dyn FnMut(usize, &str, Style) + 'a;

/// The rows of `roads` from `top` on.
pub struct RoadsView<'a> {
    pub roads: &'a Roads<'a>,
    pub top: usize,
    pub selected: usize,
    /// The level to go on with.
    pub next: Option<usize>,
    pub progress: &'a Progress,
    pub theme: &'a Theme,
}

impl RoadsView<'_> {
    /// Gives the cell of the selected level.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let (roads, theme, mut cursor) = (self.roads, self.theme, None);
        let blank = theme.plain().remove_modifier(Modifier::all());
        for (row, cells) in (self.top..roads.rows.len()).zip(area.rows()) {
            let mut put = |column: usize, text: &str, style: Style| {
                if let room @ 1.. = usize::from(cells.width).saturating_sub(column) {
                    buffer.set_stringn(
                        cells.x + column as u16,
                        cells.y,
                        text,
                        room,
                        blank.patch(style),
                    );
                }
            };
            self.draw_main_road(row, &mut put);
            let side = roads.rows[row].side.as_ref();
            side.inspect(|side| self.draw_side_road(row, side, &mut put));
            let open = side.filter(|side| !Roads::is_closed(side, self.selected));
            for level in roads.levels(row, false).chain(open.map_or(0..0, |it| it.levels.clone())) {
                let mark = match self.next == Some(level) {
                    true => Span::styled("◆", self.next_style()),
                    false => mark(self.entry(level), self.progress, theme),
                };
                let column = roads.column(row, level);
                if level == self.selected {
                    put(column - 1, &format!("[{mark}]"), theme.solid(theme.accent));
                    cursor = Some(Position::new(cells.x + column as u16, cells.y));
                } else {
                    put(column, &mark.content, mark.style);
                }
            }
        }
        cursor
    }

    fn entry(&self, level: usize) -> &Entry {
        &self.roads.pack.entries()[level]
    }

    fn is_solved(&self, level: usize) -> bool {
        self.progress.score(self.entry(level).key).is_solved()
    }

    fn next_style(&self) -> Style {
        Theme::strong(self.theme.ink(Ink::Drone))
    }

    /// The main road is lit where it comes from a solved level.
    fn road_before(&self, level: usize) -> Style {
        let last = (0..level).rfind(|&level| !self.entry(level).is_side);
        if last.is_none_or(|it| self.is_solved(it)) {
            self.theme.accent.into()
        } else {
            self.theme.dim()
        }
    }

    fn draw_main_road(&self, index: usize, put: &mut Put) {
        let (roads, row) = (self.roads, &self.roads.rows[index]);
        let (levels, bend) = (roads.levels(row.junction, false), roads.widths.main - 1);
        let is_end = roads.rows.last().is_some_and(|last| last.junction == row.junction);
        match row.main {
            Main::Title { is_shown } => {
                let back = if index == 0 { String::new() } else { "━".repeat(bend - 1) + "┛" };
                put(0, &format!("┏{back}"), self.road_before(levels.start));
                let title = &self.entry(levels.start).chapter;
                if is_shown && !title.is_empty() {
                    let title = format!(" {} ", clip(title, bend as u16 - 3));
                    put(1, &title, Theme::strong(self.theme.good));
                }
            }
            Main::Levels(_) => {
                put(0, "┗", self.road_before(levels.start));
                let columns = levels.clone().map(|level| roads.column(index, level)).chain([bend]);
                let mut from = 1;
                for (level, column) in (levels.start..).zip(columns) {
                    put(from, &"━".repeat(column - from), self.road_before(level));
                    from = column + 1;
                }
                let end = if is_end {
                    "┫"
                } else if row.side.is_some() {
                    "┳"
                } else {
                    "┓"
                };
                put(bend, end, self.road_before(levels.end));
            }
            Main::Between if is_end => {}
            Main::Between => put(bend, "┃", self.road_before(levels.end)),
        }
    }

    /// The lines that join the side road on a row to the others of its chapter, and to the main road.
    fn fork(&self, index: usize) -> &'static str {
        let (rows, own) = (&self.roads.rows, &self.roads.rows[index]);
        let is_joined = |other: Option<usize>| {
            let other = other.and_then(|other| rows.get(other));
            other.is_some_and(|it| it.junction == own.junction && it.side.is_some())
        };
        match (index == own.junction, is_joined(index.checked_sub(1)), is_joined(Some(index + 1))) {
            (true, false, _) => "───",
            (true, true, false) => "─┴─",
            (true, true, true) => "─┼─",
            (false, false, _) => " ╭─",
            (false, true, true) => " ├─",
            (false, true, false) => " ╰─",
        }
    }

    fn draw_side_road(&self, index: usize, side: &Side, put: &mut Put) {
        let (roads, theme, Side { levels, shown }) = (self.roads, self.theme, side);
        let (start, width) = (roads.widths.side_start(), roads.widths.side);
        put(roads.widths.main, self.fork(index), theme.dim());
        if *shown != Shown::Levels && is_classic_side_road(roads.pack, levels.clone()) {
            put(start - 2, "▲", theme.ink(Ink::Fire).into());
        }
        let title = &self.entry(levels.start).chapter;
        if Roads::is_closed(side, self.selected) {
            let solved = levels.clone().filter(|&level| self.is_solved(level)).count();
            let count = format!("{solved}/{}", levels.len());
            let room = width.saturating_sub(count.width());
            put(start, &clip(title, room.saturating_sub(1) as u16), theme.plain());
            put(start + room, &count, if solved > 0 { theme.accent.into() } else { theme.dim() });
            if *shown == Shown::Signpost && self.next.is_some_and(|next| levels.contains(&next)) {
                put(start - 2, "◆", self.next_style());
            }
            return;
        }
        let (first, last) =
            (roads.column(index, levels.start), roads.column(index, levels.end - 1));
        put(start - 1, &"─".repeat(last - start + 1), theme.dim());
        if *shown == Shown::TitleAndLevels {
            put(
                start - 1,
                &format!(" {} ", clip(title, (first - start - 2) as u16)),
                theme.plain(),
            );
        }
    }
}
