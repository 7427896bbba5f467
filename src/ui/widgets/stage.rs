//! The layout that play, debrief, the editor and the searches share, so the board never jumps.

use ratatui::layout::{Offset, Rect};
use safewalk::Size;

use super::centred;
use crate::ui::board::{Camera, View};

/// Text keeps to this width, or to the board's if that is wider.
const TEXT_WIDTH: u16 = 78;

/// Two rows above the board and three below.
const TEXT_ROWS: u16 = 5;

/// The columns that a panel takes, with the gap before it.
const PANEL_WIDTH: u16 = 29;

/// The same for a legend, where a panel does not fit.
const MARGIN_WIDTH: u16 = 22;

/// The rows that a panel gets beside a shorter board: two for each fitting, and two of margin.
const PANEL_HEIGHT: u16 = 16;

/// Draw the board first: on a tight screen its frame runs under the status and the first message.
pub struct Stage {
    pub heading: Rect,
    pub status: Rect,
    pub view: View,
    /// To the right of the board.
    pub panel: Option<Rect>,
    /// In place of the panel, or in a margin that is too narrow for one.
    pub legend: Option<Rect>,
    pub message: [Rect; 2],
    pub footer: Rect,
}

impl Stage {
    pub fn new(area: Rect, grid: Size, camera: Camera) -> Self {
        Self::around(View::new(room(area), grid, camera), 0, area)
    }

    /// With a panel, if that does not cost the board its sprites or any of its bays.
    pub fn with_panel(area: Rect, grid: Size, camera: Camera) -> Self {
        let alone = Self::new(area, grid, camera);
        let beside = Self::beside(PANEL_WIDTH, alone.view.zoom.min(3), area, grid, camera);
        beside.filter(|stage| stage.panel.is_some()).unwrap_or(alone)
    }

    /// With room for a legend, which is worth smaller sprites but not the loss of them.
    pub fn with_legend(area: Rect, grid: Size, camera: Camera) -> Self {
        let alone = Self::new(area, grid, camera);
        let choices = [(PANEL_WIDTH, 3), (MARGIN_WIDTH, 3), (PANEL_WIDTH, 2), (MARGIN_WIDTH, 2)];
        let beside = choices.into_iter().find_map(|(width, zoom)| {
            Self::beside(width, alone.view.zoom.min(zoom), area, grid, camera)
        });
        beside.unwrap_or(alone)
    }

    /// With `width` columns beside the whole board, if that leaves it `least_zoom`.
    fn beside(width: u16, least_zoom: u16, area: Rect, grid: Size, camera: Camera) -> Option<Self> {
        // A panel keeps a column clear of the screen's edge.
        let taken = width + u16::from(width == PANEL_WIDTH);
        let room = Rect { width: area.width.saturating_sub(taken), ..room(area) };
        let view = View::new(room, grid, camera);
        let fits = view.zoom >= least_zoom && view.is_whole() && view.frame().width <= room.width;
        fits.then(|| Self::around(view, width, area))
    }

    fn around(view: View, panel_width: u16, area: Rect) -> Self {
        let (board, room) = (view.extent(), room(area));
        let least = if panel_width > 0 { PANEL_HEIGHT.min(room.height) } else { 0 };
        let body_height = board.height.max(least);

        // Spare rows go between the parts before they go around them.
        let spare = i32::from(room.height) - i32::from(body_height);
        let gap = |rank: i32| i32::from(spare > rank);
        let (above, below) = (gap(1) - i32::from(spare < -1), gap(0) - i32::from(spare < 0));
        let under = 2 + above + i32::from(body_height) + below;
        let height = (under + 3 + gap(2)) as u16;
        let width = board.width + panel_width;
        let block = centred(area, width.max(TEXT_WIDTH).min(area.width.saturating_sub(2)), height);
        let row = |offset: i32| {
            Rect { height: 1, ..block }.offset(Offset::new(0, offset)).intersection(area)
        };

        let body = Rect { y: row(2 + above).y, height: body_height, ..centred(area, width, 0) };
        let top = body.y + (body_height - board.height) / 2;
        let shift = Offset::new(
            i32::from(body.x) - i32::from(board.x),
            i32::from(top) - i32::from(board.y),
        );
        let (x, side_width) = (body.x + board.width + 1, panel_width.saturating_sub(1));
        let panel = Rect::new(x, body.y + 1, side_width, body_height - 2);
        let between_text = Rect { y: row(2).y, height: (under - 2) as u16, ..area };
        let legend = Rect::new(x, body.y, side_width, body_height).intersection(between_text);
        Self {
            heading: row(0),
            status: row(1),
            view: view.moved(shift),
            panel: (panel_width == PANEL_WIDTH && area.height >= 20).then_some(panel),
            legend: (panel_width > 0).then_some(legend),
            message: [row(under), row(under + 1)],
            footer: row(under + 2 + gap(2)),
        }
    }

    /// The columns that a health bar may take.
    pub fn meter_room(&self) -> u16 {
        self.status.width.saturating_sub(62).clamp(12, 48)
    }

    /// Whether the first row of the message is also the bottom of the frame.
    pub fn is_tight(&self) -> bool {
        self.message[0].y < self.view.extent().bottom()
    }

    /// For a screen that needs both rows of the message: `lay_out` on a row less, if that frees the
    /// first of them and leaves the board its sprites.
    pub fn loosened(area: Rect, lay_out: impl Fn(Rect) -> Self) -> Self {
        match lay_out(area) {
            stage if stage.is_tight() && stage.view.zoom > 2 => {
                lay_out(Rect { height: area.height - 1, ..area })
            }
            stage => stage,
        }
    }

    /// The first row of the message for a line of `width`. On the frame, it is centred as a title.
    pub fn headline(&self, width: u16) -> Rect {
        let (row, frame) = (self.message[0], self.view.frame());
        let x = (frame.x + frame.width / 2).saturating_sub(width / 2);
        if self.is_tight() { Rect { x, width, ..row }.clamp(row) } else { row }
    }

    /// The rows of the message that are clear of the frame.
    pub fn message_area(&self) -> Rect {
        if self.is_tight() { self.message[1] } else { self.message[0].union(self.message[1]) }
    }
}

fn room(area: Rect) -> Rect {
    Rect { y: area.y + 2, height: area.height.saturating_sub(TEXT_ROWS), ..area }
}
