//! Splits a terminal's bytes into keys and escape sequences, however a slow link delivers them.

use std::mem;
use std::time::{Duration, Instant};

use super::paste::{self, Paste};
use super::translate;
use crate::terminal::capabilities;
use crate::ui::{Code, Event, Key};

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;

/// How long Esc waits to see whether it is the start of another key.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(60);

/// How long a sequence that has clearly begun waits for its end.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Decoder {
    /// The beginning of a sequence.
    pending: Vec<u8>,
    paste: Option<Paste>,
    last_read: Option<Instant>,
    events: Vec<Event>,
}

impl Decoder {
    /// The events that are complete once `bytes` have come.
    pub fn feed(&mut self, mut bytes: &[u8], now: Instant) -> Vec<Event> {
        // A letter that comes well after Alt-P or the like was typed, and is no part of a reply.
        let is_late = self.last_read.replace(now).is_some_and(|then| now - then > ESCAPE_TIMEOUT);
        let is_letter =
            bytes.first().is_some_and(|&byte| byte.is_ascii_alphabetic() && byte != b'G');
        if is_late && is_letter && self.pending.len() == 2 && is_reply(&self.pending) {
            self.pending.clear();
        }
        while let [byte, rest @ ..] = bytes {
            if let Some(paste) = &mut self.paste {
                let Some((text, after)) = paste.feed(bytes, now) else { break };
                self.events
                    .push(String::from_utf8(text).map_or(Event::UnreadablePaste, Event::Paste));
                self.paste = None;
                bytes = after;
            } else {
                self.push(*byte, now);
                bytes = rest;
            }
        }
        mem::take(&mut self.events)
    }

    /// When to call [`Self::time_out`] if nothing more has come.
    pub fn deadline(&self) -> Option<Instant> {
        match (&self.paste, &self.pending[..]) {
            (Some(paste), _) => paste.deadline(),
            (None, []) => None,
            (None, [ESC] | [ESC, ESC]) => Some(self.last_read? + ESCAPE_TIMEOUT),
            (None, _) => Some(self.last_read? + SEQUENCE_TIMEOUT),
        }
    }

    pub fn time_out(&mut self) -> Vec<Event> {
        if let (Some(paste), Some(then)) = (self.paste.take(), self.last_read) {
            return self.feed(paste.typed(), then);
        }
        self.drop_pending();
        mem::take(&mut self.events)
    }

    /// Esc on its own is a key. Any other unfinished sequence is dropped.
    fn drop_pending(&mut self) {
        if self.pending.iter().all(|&byte| byte == ESC) {
            self.events.extend(self.pending.iter().map(|_| escape()));
        }
        self.pending.clear();
    }

    fn push(&mut self, byte: u8, now: Instant) {
        if is_reply(&self.pending) && self.skip_in_reply(byte) {
            return;
        }
        if self.pending == [ESC, ESC] && !matches!(byte, b'[' | b'O') {
            self.pending.pop();
            self.events.push(escape());
        }
        if !can_follow(&self.pending, byte) {
            self.drop_pending();
        }
        self.pending.push(byte);
        if is_complete(&self.pending) {
            let sequence = mem::take(&mut self.pending);
            self.emit(&sequence, now);
        }
    }

    /// Whether `byte` belongs to the reply that has begun. One that was cut short ends at a control
    /// key or at the next sequence. Only its opening and its last byte are kept.
    fn skip_in_reply(&mut self, byte: u8) -> bool {
        let is_after_escape = self.pending.last() == Some(&ESC);
        match (is_after_escape, byte) {
            (true, b'\\') | (false, BEL) => self.pending.clear(),
            (true, _) => {
                self.pending = vec![ESC];
                return false;
            }
            (false, ESC | b'\t' | b'\r' | b'\n' | b' '..) => {
                self.pending.truncate(2);
                self.pending.push(byte);
            }
            (false, _) => {
                self.pending.clear();
                return false;
            }
        }
        true
    }

    fn emit(&mut self, sequence: &[u8], now: Instant) {
        match sequence {
            paste::START => self.paste = Some(Paste::begin(now)),
            // Some terminals send Alt with an arrow as Esc and then the arrow.
            [ESC, inner @ ..] if inner.starts_with(&[ESC]) => match parse(inner) {
                Some(Event::Key(key)) => self.events.push(Event::Key(key.with_alt())),
                _ => {
                    self.events.push(escape());
                    self.emit(inner, now);
                }
            },
            _ => self.events.extend(parse(sequence)),
        }
    }
}

fn escape() -> Event {
    Event::Key(Key::new(Code::Esc))
}

/// Whether `sequence` opens a string, which is how a terminal answers many queries. The program
/// that asked may have ended before the game began.
fn is_reply(sequence: &[u8]) -> bool {
    matches!(sequence, [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..])
}

/// A sequence that was cut short must not swallow the key after it.
fn can_follow(pending: &[u8], byte: u8) -> bool {
    match pending {
        [] | [ESC] | [ESC, b'[', b'M', ..] => true,
        [ESC, b'[' | b'O' | ESC, ..] => (b' '..=b'~').contains(&byte),
        _ => is_continuation(byte),
    }
}

fn is_continuation(byte: u8) -> bool {
    byte.leading_ones() == 1
}

fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        [] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        // The oldest form of mouse report ends in three bytes of any value.
        [ESC, b'[', b'M', rest @ ..] => rest.len() == 3,
        _ if is_reply(sequence) => false,
        // rxvt ends some keys with this sign. In the report of a mode, a letter follows it.
        [ESC, b'[', number @ .., b'$'] => number.iter().all(u8::is_ascii_digit),
        [ESC, b'[' | b'O', .., last] => matches!(last, b'@'..=b'~'),
        [ESC, rest @ ..] => is_complete(rest),
        [first, ..] => sequence.len() >= first.leading_ones() as usize,
    }
}

fn parse(sequence: &[u8]) -> Option<Event> {
    let arrow =
        |letter: u8| [Code::Up, Code::Down, Code::Right, Code::Left][usize::from(letter - b'a')];
    match *sequence {
        // rxvt has its own forms for these.
        [ESC, b'[', letter @ b'a'..=b'd'] => Some(Event::Key(Key::new(arrow(letter)).with_shift())),
        [ESC, b'O', letter @ b'a'..=b'd'] => {
            Some(Event::Key(Key::new(arrow(letter)).with_control()))
        }
        // The cursor's place. On the first row, that cannot be told from F3 with a modifier.
        [ESC, b'[', .., b'R'] if !sequence.starts_with(b"\x1b[1;") => {
            capabilities::are_glyphs_wide(sequence).then_some(Event::WideGlyphs)
        }
        _ => terminput::Event::parse_from(sequence).ok().flatten().and_then(translate::event),
    }
}

#[cfg(test)]
mod tests;
