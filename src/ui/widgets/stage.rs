//! The layout that play, debrief, the editor and the searches share, so the board never jumps.

use ratatui::layout::Rect;
use safewalk::Size;

use super::camera::{Camera, View, centred};

/// Text keeps to this width, or to the board's if that is wider.
const TEXT_WIDTH: u16 = 78;

/// Two rows above the board and three below.
const TEXT_ROWS: u16 = 5;

pub struct Stage {
    pub heading: Rect,
    pub status: Rect,
    pub view: View,
    pub message: [Rect; 2],
    pub footer: Rect,
}

impl Stage {
    pub fn new(area: Rect, grid: Size, camera: Camera) -> Self {
        let room = Rect { y: area.y + 2, height: area.height.saturating_sub(TEXT_ROWS), ..area };
        let view = View::new(room, grid, camera);
        let board = view.extent();

        // Spare rows go between the parts before they go around them.
        let spare = room.height.saturating_sub(board.height);
        let gap = |rank: u16| u16::from(spare > rank);
        let (above, below, over_footer) = (gap(1), gap(0), gap(2));
        let height = board.height + TEXT_ROWS + above + below + over_footer;
        let block =
            centred(area, board.width.max(TEXT_WIDTH).min(area.width.saturating_sub(2)), height);
        let row = |offset: u16| Rect { y: block.y + offset, height: 1, ..block }.intersection(area);
        let under = 2 + above + board.height + below;
        Self {
            heading: row(0),
            status: row(1),
            view: view.lowered(i32::from(block.y + 2 + above) - i32::from(board.y)),
            message: [row(under), row(under + 1)],
            footer: row(under + 2 + over_footer),
        }
    }

    /// The columns that a health bar may take.
    pub fn meter_room(&self) -> u16 {
        self.status.width.saturating_sub(62).clamp(12, 48)
    }

    /// Both rows of the message.
    pub fn message_area(&self) -> Rect {
        self.message[0].union(self.message[1])
    }
}
