//! Collects a bracketed paste, whose end marker may never come.
//!
//! Pasted text comes in bulk, and keys come a few bytes at a time. Once the bulk has stopped for a
//! second, what has come since is taken as keys. The text is then dropped, since half a grid would
//! open as a different level.

use std::time::{Duration, Instant};

pub const START: &[u8] = b"\x1b[200~";
const END: &[u8] = b"\x1b[201~";

const STALL_TIMEOUT: Duration = Duration::from_secs(1);

/// Bytes that follow others this closely come faster than a held key repeats.
const MIN_TYPING_GAP: Duration = Duration::from_millis(15);

/// A read this long is pasted text: more than one key, and more than a slow link saves up.
const BULK: usize = 5;
const BULK_AFTER_A_STALL: usize = 32;

const CONTROL_C: u8 = 3;

pub struct Paste {
    bytes: Vec<u8>,
    /// Where the bytes begin that may have been typed.
    typed_from: Option<usize>,
    last_read: Instant,
    last_bulk: Instant,
}

impl Paste {
    pub fn begin(now: Instant) -> Self {
        Self { bytes: Vec::new(), typed_from: None, last_read: now, last_bulk: now }
    }

    /// If the paste ends in `read`, gives its bytes and those after it.
    pub fn feed<'a>(&mut self, read: &'a [u8], now: Instant) -> Option<(Vec<u8>, &'a [u8])> {
        let mut start = self.bytes.len();
        for (index, &byte) in read.iter().enumerate() {
            self.bytes.push(byte);
            if let Some(text) = self.bytes.strip_suffix(END) {
                return Some((text.to_vec(), &read[index + 1..]));
            }
            if self.bytes.ends_with(START) {
                *self = Self::begin(now);
                start = 0;
            }
        }
        if self.is_bulk(&self.bytes[start..], now) {
            self.last_bulk = now;
            let interrupt = self.bytes[start..].iter().position(|&byte| byte == CONTROL_C);
            self.typed_from = interrupt.map(|index| start + index);
        } else {
            self.typed_from.get_or_insert(start);
        }
        self.last_read = now;
        None
    }

    fn is_bulk(&self, read: &[u8], now: Instant) -> bool {
        if read.starts_with(b"\x1b") {
            false
        } else if now - self.last_bulk > STALL_TIMEOUT {
            read.len() >= BULK_AFTER_A_STALL
        } else {
            read.len() >= BULK || now - self.last_read < MIN_TYPING_GAP
        }
    }

    /// `None` until something is typed, since a stalled paste delays no key and may still resume.
    pub fn deadline(&self) -> Option<Instant> {
        self.typed_from.map(|_| self.last_bulk + STALL_TIMEOUT)
    }

    pub fn typed(&self) -> &[u8] {
        self.typed_from.map_or(&[], |start| &self.bytes[start..])
    }
}
