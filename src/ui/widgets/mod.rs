//! The pieces that screens are drawn from. They read what they are given and keep nothing.

pub mod footer;
pub mod legend;
pub mod logo;
pub mod menu;
pub mod meter;
pub mod page;
pub mod remark;
pub mod showcase;
pub mod stage;
pub mod text;

use ratatui::layout::{Constraint, Rect};

pub fn centred(room: Rect, width: u16, height: u16) -> Rect {
    room.centered(Constraint::Length(width), Constraint::Length(height))
}
