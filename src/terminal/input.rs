//! From the terminal's input to the app's own events.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use safewalk::Direction;

use crate::ui::{Button, Code, Event, Key, Pointer};

/// Waits for input that the game has a use for. Other input must not cost a redraw.
pub fn read() -> std::io::Result<Vec<Event>> {
    Ok(match event::read()? {
        // Windows also reports releases, which would make every move twice.
        event::Event::Key(event) if event.kind != KeyEventKind::Release => {
            // Esc and a quick key after it arrive as Alt and that key. With Control it is AltGr.
            let chord = event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL);
            let key =
                key(event).map(|key| if chord == KeyModifiers::ALT { key.with_alt() } else { key });
            Vec::from_iter(key.map(Event::Key))
        }
        event::Event::Mouse(event) => Vec::from_iter(pointer(event).map(Event::Pointer)),
        event::Event::Paste(text) => vec![Event::Paste(text)],
        event::Event::Resize(width, height) => vec![Event::Resize(Size::new(width, height))],
        event::Event::FocusGained => vec![Event::Focus(true)],
        event::Event::FocusLost => vec![Event::Focus(false)],
        _ => Vec::new(),
    })
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    let mut key = Key::new(match code {
        KeyCode::Char(c) => Code::Char(c),
        KeyCode::F(number) => Code::F(number),
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::BackTab => Code::BackTab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    });
    if modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT) {
        key = key.with_control();
    }
    Some(if modifiers.contains(KeyModifiers::SHIFT) { key.with_shift() } else { key })
}

fn pointer(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Pointer> {
    let cell = Position::new(column, row);
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Pointer::Press(Button::Left, cell),
        MouseEventKind::Down(MouseButton::Right) => Pointer::Press(Button::Right, cell),
        MouseEventKind::Drag(_) => Pointer::Drag(cell),
        MouseEventKind::Up(_) => Pointer::Release,
        MouseEventKind::ScrollUp => Pointer::Scroll(Direction::Up),
        MouseEventKind::ScrollDown => Pointer::Scroll(Direction::Down),
        MouseEventKind::ScrollLeft => Pointer::Scroll(Direction::Left),
        MouseEventKind::ScrollRight => Pointer::Scroll(Direction::Right),
        MouseEventKind::Down(MouseButton::Middle) | MouseEventKind::Moved => return None,
    })
}
