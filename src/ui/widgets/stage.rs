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

/// The rows that a panel gets beside a shorter board: two for each fitting, and two of margin.
const PANEL_HEIGHT: u16 = 16;

/// Draw the board first: on a tight screen its frame runs under the status and the first message.
pub struct Stage {
    pub heading: Rect,
    pub status: Rect,
    pub view: View,
    /// To the right of the board.
    pub panel: Option<Rect>,
    pub message: [Rect; 2],
    pub footer: Rect,
}

impl Stage {
    pub fn new(area: Rect, grid: Size, camera: Camera) -> Self {
        Self::around(View::new(room(area), grid, camera), 0, area)
    }

    /// With a panel, if that does not cost the board its sprites or any of its bays.
    pub fn with_panel(area: Rect, grid: Size, camera: Camera) -> Self {
        let (room, alone) = (room(area), Self::new(area, grid, camera));
        let view = View::new(
            Rect { width: room.width.saturating_sub(PANEL_WIDTH + 1), ..room },
            grid,
            camera,
        );
        let is_as_good =
            view.zoom >= alone.view.zoom.min(3) && view.is_whole() && area.height >= 20;
        if is_as_good { Self::around(view, PANEL_WIDTH, area) } else { alone }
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
        let panel =
            Rect::new(body.x + board.width + 1, body.y + 1, PANEL_WIDTH - 1, body_height - 2);
        Self {
            heading: row(0),
            status: row(1),
            view: view.moved(shift),
            panel: (panel_width > 0).then_some(panel),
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
