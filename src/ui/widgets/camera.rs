//! Which part of a grid is on the screen, how large, and where.

use ratatui::layout::{self, Constraint, Rect};
use safewalk::{Direction, Position, Size};

const MAX_ZOOM: u16 = 6;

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
    /// would redraw the whole board on most moves, which a slow link feels.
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

/// A grid laid out in some room.
#[derive(Debug, Clone, Copy)]
pub struct View {
    pub grid: Size,
    /// The rows a bay takes; it takes twice as many columns, to look square.
    pub zoom: u16,
    pub origin: Position,
    pub visible: Size,
    pub bays: Rect,
    /// Around the bays, where there is room for it.
    pub frame: Option<Rect>,
    /// With its frame, for a grid that does not fit.
    pub minimap: Option<Rect>,
}

impl View {
    pub fn new(room: Rect, grid: Size, Camera { origin, .. }: Camera) -> Self {
        let (rows, cols) = (grid.rows as u16, grid.cols as u16);
        let zoom = (room.width / (2 * cols)).min(room.height / rows).min(MAX_ZOOM);
        if zoom > 0 {
            let bays = centred(room, 2 * cols * zoom, rows * zoom);
            let frame = Some(around(bays))
                .filter(|&frame| frame.area() > bays.area() && room.union(frame) == room);
            return Self {
                grid,
                zoom,
                origin: Position::START,
                visible: grid,
                bays,
                frame,
                minimap: None,
            };
        }

        let inner_height = room.height.saturating_sub(2);
        let scale = minimap_scale(grid, (room.width / 3).max(1), inner_height.max(1)) as u16;
        let map = layout::Size::new(cols.div_ceil(scale) + 2, rows.div_ceil(2 * scale) + 2);
        let visible_cols = cols.min(room.width.saturating_sub(map.width + 2) / 2);
        let visible = Size::new(rows.min(inner_height).into(), visible_cols.into());
        let height = visible.rows as u16 + 2;
        let both = centred(room, 2 * visible_cols + 2 + map.width, height.max(map.height));
        let frame = Rect { width: 2 * visible_cols + 2, height, ..both }.intersection(room);
        Self {
            grid,
            zoom: 1,
            origin: Position::new(
                origin.row.min(grid.rows - visible.rows),
                origin.col.min(grid.cols - visible.cols),
            ),
            visible,
            bays: frame.inner(layout::Margin::new(1, 1)),
            frame: Some(frame),
            minimap: Some(
                Rect::new(frame.right(), both.y, map.width, map.height).intersection(room),
            ),
        }
    }

    /// All that it draws on.
    pub fn extent(&self) -> Rect {
        [self.frame, self.minimap].into_iter().flatten().fold(self.bays, Rect::union)
    }

    /// The same view, `rows` further down the screen.
    pub fn lowered(self, rows: i32) -> Self {
        let lower = |rect: Rect| rect.offset(layout::Offset::new(0, rows));
        Self {
            bays: lower(self.bays),
            frame: self.frame.map(lower),
            minimap: self.minimap.map(lower),
            ..self
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let origin = self.origin;
        self.visible
            .positions()
            .map(move |at| Position::new(origin.row + at.row, origin.col + at.col))
    }

    /// The cells of the bay at `at`, if it is in view.
    pub fn cells_of(&self, at: Position) -> Option<Rect> {
        let within = Position::new(
            at.row.checked_sub(self.origin.row)?,
            at.col.checked_sub(self.origin.col)?,
        );
        let (width, height) = (2 * self.zoom, self.zoom);
        let cells = || {
            Rect::new(
                self.bays.x + within.col as u16 * width,
                self.bays.y + within.row as u16 * height,
                width,
                height,
            )
        };
        self.visible.contains(within).then(cells)
    }

    /// The cell in the middle of the bay at `at`, if it is in view.
    pub fn middle_of(&self, at: Position) -> Option<layout::Position> {
        let cells = self.cells_of(at)?;
        Some(layout::Position::new(
            cells.x + (cells.width - 1) / 2,
            cells.y + (cells.height - 1) / 2,
        ))
    }

    /// The bay under a cell of the screen.
    pub fn bay_at(&self, cell: layout::Position) -> Option<Position> {
        self.bays.contains(cell).then(|| self.bay_nearest(cell))
    }

    /// The bay that a cell of the minimap stands for.
    pub fn bay_on_minimap(&self, cell: layout::Position) -> Option<Position> {
        let map = self.minimap?.inner(layout::Margin::new(1, 1));
        map.contains(cell).then(|| {
            let scale = minimap_scale(self.grid, map.width, map.height);
            Position::new(
                usize::from(cell.y - map.y) * 2 * scale,
                usize::from(cell.x - map.x) * scale,
            )
        })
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

/// How many bays a side go into one half cell, for a map of `grid` to fit the columns and rows.
pub fn minimap_scale(grid: Size, width: u16, height: u16) -> usize {
    grid.cols.div_ceil(width.into()).max(grid.rows.div_ceil(2 * usize::from(height)))
}

pub fn centred(room: Rect, width: u16, height: u16) -> Rect {
    room.centered(Constraint::Length(width), Constraint::Length(height))
}

/// One cell larger all round, or no larger if that would leave the screen.
fn around(rect: Rect) -> Rect {
    if rect.x == 0 || rect.y == 0 {
        rect
    } else {
        Rect::new(rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2)
    }
}
