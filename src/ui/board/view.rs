//! Which part of a floor is on the screen, how large, and where.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{self, Rect};
use safewalk::{Direction, Position, Size};

use crate::game::editor::block::Area;

const MAX_ZOOM: u16 = 6;

/// A floor laid out in some room.
#[derive(Debug, Clone, Copy)]
pub struct View {
    pub grid: Size,
    /// The rows a bay takes; it takes twice as many columns, to look square.
    pub zoom: u16,
    pub origin: Position,
    pub visible: Size,
    pub bays: Rect,
    /// With its frame, for a floor of which much is out of view.
    pub minimap: Option<Rect>,
}

impl View {
    /// The whole floor, with its frame inside `room`.
    pub fn whole(room: Rect, grid: Size) -> Option<Self> {
        Self::filling(room.inner(layout::Margin::new(1, 1)), grid)
    }

    /// The frame may spill a row below `room` if that enlarges small bays, and a row above as well
    /// if that avoids scrolling.
    pub fn new(room: Rect, grid: Size, camera: Camera) -> Self {
        let inside =
            Rect { height: room.height.saturating_sub(1), ..room.inner(layout::Margin::new(1, 0)) };
        Self::whole(room, grid)
            .filter(|view| view.zoom >= 3)
            .or_else(|| Self::filling(inside, grid))
            .or_else(|| Self::filling(room, grid).filter(|view| view.zoom == 1))
            .unwrap_or_else(|| Self::scrolling(room, grid, camera))
    }

    fn filling(room: Rect, grid: Size) -> Option<Self> {
        let (rows, cols) = (grid.rows as u16, grid.cols as u16);
        let zoom = (room.width / (2 * cols)).min(room.height / rows).min(MAX_ZOOM);
        let bays = room.centered(Length(2 * cols * zoom), Length(rows * zoom));
        (zoom > 0).then_some(Self {
            grid,
            zoom,
            origin: Position::START,
            visible: grid,
            bays,
            minimap: None,
        })
    }

    fn scrolling(room: Rect, grid: Size, camera: Camera) -> Self {
        let (rows, cols) = (grid.rows as u16, grid.cols as u16);
        let height = rows.min(room.height.saturating_sub(2));
        // With nearly all of the floor in view, a map would only repeat it.
        let needs_map = 2 * cols + 2 > room.width || 4 * height < 3 * rows;
        let tallest = room.height.saturating_sub(2).max(1);
        let scale = minimap_scale(grid, (room.width / 3).max(1), tallest) as u16;
        let map = match needs_map {
            true => layout::Size::new(cols.div_ceil(scale) + 2, rows.div_ceil(2 * scale) + 2),
            false => layout::Size::ZERO,
        };
        let width = 2 * cols.min(room.width.saturating_sub(map.width + 2) / 2);
        let visible = Size::new(height.into(), (width / 2).into());
        let both =
            room.centered(Length(width + 2 + map.width), Length((height + 2).max(map.height)));
        let minimap = Rect::new(both.x + width + 2, both.y, map.width, map.height);
        Self {
            grid,
            zoom: 1,
            origin: Position::new(
                camera.origin.row.min(grid.rows - visible.rows),
                camera.origin.col.min(grid.cols - visible.cols),
            ),
            visible,
            bays: Rect::new(both.x + 1, both.y + 1, width, height).intersection(room),
            minimap: needs_map.then(|| minimap.intersection(room)),
        }
    }

    pub fn frame(&self) -> Rect {
        self.bays.outer(layout::Margin::new(1, 1))
    }

    /// All that it draws on.
    pub fn extent(&self) -> Rect {
        self.minimap.into_iter().fold(self.frame(), Rect::union)
    }

    pub fn is_whole(&self) -> bool {
        self.visible == self.grid
    }

    /// The rows out of view above and below, where there are any.
    pub fn rows_hidden(&self) -> [Option<usize>; 2] {
        let below = self.grid.rows - self.visible.rows - self.origin.row;
        [self.origin.row, below].map(|rows| (rows > 0).then_some(rows))
    }

    /// The same view, somewhere else on the screen.
    pub fn moved(self, by: layout::Offset) -> Self {
        Self { bays: self.bays.offset(by), minimap: self.minimap.map(|map| map.offset(by)), ..self }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        Area { corner: self.origin, size: self.visible }.positions()
    }

    /// The cells of the bay at `at`, if it is in view.
    pub fn cells_of(&self, at: Position) -> Option<Rect> {
        let (row, col) =
            (at.row.checked_sub(self.origin.row)?, at.col.checked_sub(self.origin.col)?);
        let (Rect { x, y, .. }, width, height) = (self.bays, 2 * self.zoom, self.zoom);
        let cells = || Rect::new(x + col as u16 * width, y + row as u16 * height, width, height);
        self.visible.contains(Position::new(row, col)).then(cells)
    }

    /// The cell in the middle of the bay at `at`, if it is in view.
    pub fn middle_of(&self, at: Position) -> Option<layout::Position> {
        let Rect { x, y, width, height } = self.cells_of(at)?;
        Some(layout::Position::new(x + (width - 1) / 2, y + (height - 1) / 2))
    }

    /// The bay under a cell of the screen.
    pub fn bay_at(&self, cell: layout::Position) -> Option<Position> {
        self.bays.contains(cell).then(|| self.bay_nearest(cell))
    }

    /// The bay that a cell of the minimap stands for.
    pub fn bay_on_minimap(&self, cell: layout::Position) -> Option<Position> {
        let map = self.minimap?.inner(layout::Margin::new(1, 1));
        let scale = || minimap_scale(self.grid, map.width, map.height);
        map.contains(cell).then(|| minimap_bay(cell, map, scale()))
    }

    /// The bay in view nearest to a cell of the screen, for a drag that leaves the board.
    pub fn bay_nearest(&self, cell: layout::Position) -> Position {
        let along = |cell: u16, start: u16, pitch: u16, count: usize| {
            usize::from(cell.saturating_sub(start) / pitch).min(count.saturating_sub(1))
        };
        Position::new(
            self.origin.row + along(cell.y, self.bays.y, self.zoom, self.visible.rows),
            self.origin.col + along(cell.x, self.bays.x, 2 * self.zoom, self.visible.cols),
        )
    }
}

/// Where the view of a grid too large to show whole has scrolled to.
#[derive(Debug, Clone, Copy, Default)]
pub struct Camera {
    /// The top left bay in view.
    origin: Position,
    /// What it last followed, and with how much in view. It stays where it is panned until they change.
    followed: Option<(Position, Size)>,
}

impl Camera {
    /// Holds still until `target` nears an edge, and then centres on it. Scrolling a bay at a time
    /// would redraw the whole board on most moves, which lags on a slow link.
    pub fn follow(&mut self, target: Position, view: &View) {
        if self.followed == Some((target, view.visible)) {
            return;
        }
        let keep = |origin: usize, target: usize, visible: usize| {
            let margin = visible / 4;
            let is_clear = (origin + margin..origin + visible - margin).contains(&target);
            if is_clear { origin } else { target.saturating_sub(visible / 2) }
        };
        let (origin, visible) = (view.origin, view.visible);
        self.origin = Position::new(
            keep(origin.row, target.row, visible.rows),
            keep(origin.col, target.col, visible.cols),
        );
        self.hold_on(target, view);
    }

    /// Takes `target` as followed without scrolling, so that the board holds still under a mouse.
    pub fn hold_on(&mut self, target: Position, view: &View) {
        self.followed = Some((target, view.visible));
    }

    /// Makes the next [`follow`](Self::follow) scroll back to its target, though that has not moved.
    pub fn release(&mut self) {
        self.followed = None;
    }

    pub fn centre_on(&mut self, at: Position, view: &View) {
        let Size { rows, cols } = view.visible;
        self.origin =
            Position::new(at.row.saturating_sub(rows / 2), at.col.saturating_sub(cols / 2));
    }

    pub fn pan(&mut self, direction: Direction, view: &View) {
        let step = |at| view.grid.step(at, direction).unwrap_or(at);
        self.origin = step(step(step(view.origin)));
    }
}

/// The top left bay of those that `cell` stands for, on a minimap drawn in `map`.
pub fn minimap_bay(cell: layout::Position, map: Rect, scale: usize) -> Position {
    Position::new(usize::from(cell.y - map.y) * 2 * scale, usize::from(cell.x - map.x) * scale)
}

/// How many bays a side go into one half cell, for a map of `grid` to fit the columns and rows.
pub fn minimap_scale(grid: Size, width: u16, height: u16) -> usize {
    grid.cols.div_ceil(width.into()).max(grid.rows.div_ceil(2 * usize::from(height)))
}
