//! A Windows console sends a paste as keys, which would run as commands.

use crate::ui::{Code, Event};

/// Nobody types this many keys in one instant.
const SHORTEST_PASTE: usize = 4;

/// The paste that `events`, which came all at once, must have been.
pub fn as_paste(events: &[Event]) -> Option<Event> {
    // A click that pastes, or the focus coming back, may be reported along with the text.
    let keys = events.iter().filter(|event| matches!(event, Event::Key(_)));
    let text: Vec<char> = keys.map(character).collect::<Option<_>>()?;
    let is_held_key = text.windows(2).all(|pair| pair[0] == pair[1]);
    (text.len() >= SHORTEST_PASTE && !is_held_key).then(|| Event::Paste(String::from_iter(text)))
}

fn character(event: &Event) -> Option<char> {
    let Event::Key(key) = event else { return None };
    match key.code() {
        // A pasted line feed is reported as Ctrl-Enter or Ctrl-J.
        Code::Enter => Some('\n'),
        Code::Char('j') if key.has_control() => Some('\n'),
        Code::Tab => Some('\t'),
        Code::Char(c) if !key.has_control() => Some(c),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pasted(keys: &str) -> Option<String> {
        let events = Vec::from_iter(keys.split(' ').map(|key| Event::Key(key.parse().unwrap())));
        match as_paste(&events) {
            Some(Event::Paste(text)) => Some(text),
            _ => None,
        }
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_quick_or_held_keys_are_not() {
        assert_eq!(pasted("s w 1 N q").unwrap(), "sw1Nq");
        assert_eq!(pasted(". tab # enter . space .").unwrap(), ".\t#\n. .");
        for keys in ["j", "j l", "l l l l l l", "up left up left", "a b c ctrl-c"] {
            assert_eq!(pasted(keys), None, "{keys}");
        }
    }
}
