//! The baseline: a ratatui loop that draws one line and counts keys.

use crossterm::event::{self, Event};

pub fn run() {
    let mut terminal = ratatui::init();
    let mut moves = 0;
    loop {
        terminal
            .draw(|frame| frame.render_widget(format!("Moves {moves} ."), frame.area()))
            .unwrap();
        moves += u32::from(matches!(event::read().unwrap(), Event::Key(_)));
    }
}
