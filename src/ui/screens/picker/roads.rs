//! Where a pack's levels lie on its map, and how the keys move among them.
//!
//! The main road winds down the left, a chapter a row. The side roads of a chapter branch off to its
//! right. Where one has no room for both its title and its levels, it is a signpost until it is entered.
//!
//! ```text
//! ┏ First flights
//! ┗━━━★━━━●━━━○━━━┳─── Halls    0/3
//! ┏ Pads ━━━━━━━━━┛ ╭─ Errands  1/7
//! ┗━━━━○━━━━○━━━━━┫─┴──○─○─○─○
//! ```

use std::ops::Range;

use safewalk::Direction;
use unicode_width::UnicodeWidthStr;

use crate::game::levels::Pack;

/// The least columns from one level to the next.
pub const PITCH: usize = 2;

/// The columns from the main road's bend to a side road's title.
pub const FORK: usize = 5;

/// The columns of a signpost's count, such as ` 10/12`.
const COUNT: usize = 6;

/// A longer title is cut, and a longer chapter takes several rows.
const LONGEST_TITLE: usize = 24;
const LONGEST_ROW: usize = 16;

/// What the main road does on a row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Main {
    /// It runs back to the left, under the title of the chapter that it is coming to.
    Title {
        is_shown: bool,
    },
    Levels(Range<usize>),
    /// It runs down the right, to the next chapter.
    Between,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    TitleAndLevels,
    /// Its title, or its levels while one of them is selected.
    Signpost,
    /// The first row of a road that takes several.
    Title,
    Levels,
}

/// A row of a side road.
#[derive(Debug, Clone)]
pub struct Side {
    pub levels: Range<usize>,
    pub shown: Shown,
}

pub struct Row {
    pub main: Main,
    pub side: Option<Side>,
    /// The row of the main road's levels to which this one belongs.
    pub junction: usize,
}

/// The columns that the roads of a pack take.
#[derive(Debug, Clone, Copy)]
pub struct Widths {
    /// With its bend.
    pub main: usize,
    side_title: usize,
    /// From the end of the fork. Zero if there is no side road.
    pub side: usize,
    /// Else every side road is a signpost, so that all look alike.
    has_titles_and_levels: bool,
}

impl Widths {
    /// The least that cuts nothing, and what looks best.
    fn wanted(pack: &Pack) -> [Self; 2] {
        let most = |is_side| {
            let chapters = pack.chapters().filter(|it| pack.entries()[it.start].is_side == is_side);
            chapters.fold((0, 0), |(title, levels), it| {
                let own = pack.entries()[it.start].chapter.width().min(LONGEST_TITLE);
                (own.max(title), it.len().min(LONGEST_ROW).max(levels))
            })
        };
        let ((main_title, main_levels), (side_title, side_levels)) = (most(false), most(true));
        let main = (main_title + 4).max(PITCH * main_levels + 3).max(20);
        let [signpost, whole] = match PITCH * side_levels {
            0 => [0, 0],
            levels => [levels.max(side_title + COUNT), side_title + 2 + levels],
        };
        [
            Self { main, side_title, side: signpost, has_titles_and_levels: false },
            Self { main: main.max(36), side_title, side: whole, has_titles_and_levels: true },
        ]
    }

    /// For a map that must not be wider than `room`, and had better not be wider than `liked`.
    pub fn new(pack: &Pack, liked: u16, room: u16) -> Self {
        let ([least, best], liked, room) = (Self::wanted(pack), liked.into(), usize::from(room));
        let base = if (Self { main: least.main, ..best }).total() <= liked { best } else { least };
        let rest = base.total() - base.main;
        let main = usize::saturating_sub(liked, rest).clamp(least.main, best.main);
        let main = main.min(if rest > 0 { room / 2 } else { room }).max(8);
        Self { main, side: base.side.min(room.saturating_sub(main - 1 + FORK).max(PITCH)), ..base }
    }

    pub fn total(self) -> usize {
        if self.side == 0 { self.main } else { self.side_start() + self.side }
    }

    pub fn side_start(self) -> usize {
        self.main - 1 + FORK
    }
}

pub struct Roads<'a> {
    pub pack: &'a Pack,
    pub rows: Vec<Row>,
    pub widths: Widths,
}

impl<'a> Roads<'a> {
    /// The chapters have a row between them if they still fit in `height`.
    pub fn new(pack: &'a Pack, widths: Widths, height: u16) -> Self {
        let spaced = Self::laid_out(pack, widths, true);
        if spaced.rows.len() <= height.into() {
            spaced
        } else {
            Self::laid_out(pack, widths, false)
        }
    }

    fn laid_out(pack: &'a Pack, widths: Widths, is_spaced: bool) -> Self {
        let (mut roads, mut chapters) =
            (Self { pack, rows: Vec::new(), widths }, pack.chapters().peekable());
        let is_side = |levels: &Range<usize>| pack.entries()[levels.start].is_side;
        while chapters.peek().is_some() {
            // A pack may begin with a side road.
            let main = chapters.next_if(|it| !is_side(it)).unwrap_or(0..0);
            for levels in split(main.clone(), (widths.main - 3) / PITCH) {
                let junction = roads.rows.len() + 1;
                let title =
                    Main::Title { is_shown: levels.start == main.start && !main.is_empty() };
                let row = |main| Row { main, side: None, junction };
                roads.rows.extend([row(title), row(Main::Levels(levels))]);
            }
            let (junction, mut sides) = (roads.rows.len() - 1, Vec::new());
            while let Some(levels) = chapters.next_if(is_side) {
                sides.extend(side_rows(levels, widths));
            }
            let first = junction - usize::from(sides.len() > 1);
            let gap = usize::from(is_spaced && chapters.peek().is_some());
            let between = || Row { main: Main::Between, side: None, junction };
            roads.rows.resize_with((first + sides.len()).max(junction + 1 + gap), between);
            for (row, side) in roads.rows[first..].iter_mut().zip(sides) {
                row.side = Some(side);
            }
        }
        roads
    }

    /// The levels that can be selected on `row`, on a side road or on the main one.
    pub fn levels(&self, row: usize, is_side: bool) -> Range<usize> {
        match (&self.rows[row], is_side) {
            (Row { side: Some(side), .. }, true) if side.shown != Shown::Title => {
                side.levels.clone()
            }
            (Row { main: Main::Levels(levels), .. }, false) => levels.clone(),
            _ => 0..0,
        }
    }

    pub fn row_of(&self, level: usize) -> usize {
        let is_side = self.pack.entries()[level].is_side;
        (0..self.rows.len()).position(|row| self.levels(row, is_side).contains(&level)).unwrap_or(0)
    }

    /// Of a level that is on `row`.
    pub fn column(&self, row: usize, level: usize) -> usize {
        let (widths, main) = (self.widths, self.levels(row, false));
        match &self.rows[row].side {
            Some(Side { levels, shown }) if levels.contains(&level) => {
                let title = if *shown == Shown::TitleAndLevels { widths.side_title + 2 } else { 0 };
                widths.side_start() + title + PITCH * (level - levels.start)
            }
            _ => (level - main.start + 1) * (widths.main - 1) / (main.len() + 1),
        }
    }

    /// Whether `side` hides its levels.
    pub fn is_closed(side: &Side, selected: usize) -> bool {
        side.shown == Shown::Title
            || side.shown == Shown::Signpost && !side.levels.contains(&selected)
    }

    fn nearest(&self, row: usize, is_side: bool, column: usize) -> Option<usize> {
        self.levels(row, is_side).min_by_key(|&level| self.column(row, level).abs_diff(column))
    }

    /// The level that a click means. A title stands for the first of its levels.
    pub fn level_at(&self, row: usize, column: usize, selected: usize) -> Option<usize> {
        let is_side = column >= self.widths.main;
        match (self.rows.get(row)?, is_side) {
            (Row { side: Some(side), .. }, true) if Self::is_closed(side, selected) => {
                Some(side.levels.start)
            }
            (Row { main: Main::Title { .. }, junction, .. }, false) => {
                self.nearest(*junction, false, 0)
            }
            _ => self.nearest(row, is_side, column),
        }
    }

    /// Sideways is along a road, and between a chapter and its side roads. Up or down is to the next
    /// row on the same side of the map or, past the last of them, along the road.
    pub fn step(&self, from: usize, direction: Direction) -> usize {
        let (entries, row) = (self.pack.entries(), self.row_of(from));
        let (is_side, column) = (entries[from].is_side, self.column(row, from));
        let on_main = |level: &usize| !entries[*level].is_side;
        let on_same_road = |level: &usize| entries[from].shares_a_chapter_with(&entries[*level]);
        let (before, after) =
            (from.checked_sub(1), Some(from + 1).filter(|&it| it < entries.len()));
        let across = |row| self.nearest(row, is_side, if is_side { 0 } else { column });
        let to = match direction {
            Direction::Right if is_side => after.filter(on_same_road),
            Direction::Right => after,
            Direction::Left => {
                let back = before.filter(|level| is_side && on_same_road(level));
                back.or((0..from).rfind(on_main)).or((from..entries.len()).find(on_main))
            }
            Direction::Up => (0..row).rev().find_map(across).or(before),
            Direction::Down => (row + 1..self.rows.len()).find_map(across).or(after),
        };
        to.unwrap_or(from)
    }
}

fn side_rows(levels: Range<usize>, widths: Widths) -> Vec<Side> {
    let length = PITCH * levels.len();
    if length <= widths.side {
        let has_room =
            widths.side_title + 2 + length <= widths.side && widths.has_titles_and_levels;
        return vec![Side {
            levels,
            shown: if has_room { Shown::TitleAndLevels } else { Shown::Signpost },
        }];
    }
    let rows = split(levels.clone(), widths.side / PITCH)
        .map(|levels| Side { levels, shown: Shown::Levels });
    [Side { levels, shown: Shown::Title }].into_iter().chain(rows).collect()
}

/// `levels` in even rows of at most `most`. There is a row even for none.
fn split(levels: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    let count = levels.len().div_ceil(most).max(1);
    let start = move |row| levels.start + row * levels.len() / count;
    (0..count).map(move |row| start(row)..start(row + 1))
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
    use crate::game::levels::{Chapter, Chapters, Entry};
    use crate::game::testing::level;

    #[test]
    fn on_any_roads_each_level_has_a_cell_of_its_own_and_the_keys_and_the_mouse_reach_it() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let (mut chapters, mut entries) = (Chapters::default(), Vec::new());
            for number in 0..rng.random_range(1..6) {
                let folder =
                    PathBuf::from(format!("{}{number}", "x".repeat(rng.random_range(0..50))));
                chapters
                    .set(&folder, Chapter { is_side: rng.random_bool(0.5), ..Chapter::default() });
                let entry = Entry::new(&chapters, &folder.join("a.bay"), level(".."), None);
                entries.extend(vec![entry; rng.random_range(1..30)]);
            }
            let (count, room) = (entries.len(), rng.random_range(30..130));
            let pack = Pack::new(Text::default(), None, entries).unwrap();
            let widths = Widths::new(&pack, rng.random_range(0..=room), room);
            let roads = Roads::new(&pack, widths, rng.random_range(5..40));
            let cells = (0..count).map(|it| (roads.row_of(it), roads.column(roads.row_of(it), it)));
            for (level, (row, column)) in cells.clone().enumerate() {
                assert!((1..usize::from(room) - 1).contains(&column));
                assert_eq!(roads.level_at(row, column, level), Some(level));
            }
            assert_eq!(BTreeSet::from_iter(cells).len(), count);
            let steps = |&from: &usize| Direction::ALL.map(|way| roads.step(from, way));
            assert_eq!(bfs_reach(rng.random_range(0..count), steps).count(), count);
        }
    }
}
