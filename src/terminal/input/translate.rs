//! From a parsed report to the app's own event.

use ratatui::layout::Position;
use safewalk::Direction;
use terminput::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::ui::{Button, Code, Event, Key, Pointer};

/// `None` for what the game has no use for, which must not cost a redraw.
pub fn event(report: terminput::Event) -> Option<Event> {
    match report {
        // Windows also reports releases, which would make every move twice.
        terminput::Event::Key(event) if event.kind == KeyEventKind::Release => None,
        terminput::Event::Key(event) => key(event).map(Event::Key),
        terminput::Event::Mouse(event) => pointer(event).map(Event::Pointer),
        terminput::Event::Paste(text) => Some(Event::Paste(text)),
        terminput::Event::FocusGained => Some(Event::Focus(true)),
        terminput::Event::FocusLost => Some(Event::Focus(false)),
        terminput::Event::Resize { .. } => None,
    }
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
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    });
    // On Windows the two together are AltGr, which has already chosen the character.
    if cfg!(windows) && modifiers.contains(KeyModifiers::CTRL | KeyModifiers::ALT) {
        return Some(key);
    }
    if modifiers.contains(KeyModifiers::CTRL) {
        key = key.with_control();
    }
    if modifiers.intersects(KeyModifiers::ALT | KeyModifiers::SUPER | KeyModifiers::META) {
        key = key.with_alt();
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
        MouseEventKind::Scroll(ScrollDirection::Up) => Pointer::Scroll(Direction::Up),
        MouseEventKind::Scroll(ScrollDirection::Down) => Pointer::Scroll(Direction::Down),
        MouseEventKind::Scroll(ScrollDirection::Left) => Pointer::Scroll(Direction::Left),
        MouseEventKind::Scroll(ScrollDirection::Right) => Pointer::Scroll(Direction::Right),
        MouseEventKind::Down(_) | MouseEventKind::Moved => return None,
    })
}
