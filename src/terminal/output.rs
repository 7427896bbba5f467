//! The bytes that go to the terminal.

use std::io::{self, Write};

use crate::ui::Depth;

/// Standard output, written a whole frame at a time.
pub struct Output {
    frame: Vec<u8>,
    depth: Depth,
}

impl Output {
    pub fn new(depth: Depth) -> Self {
        Self { frame: Vec::new(), depth }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.depth == Depth::Sixteen {
            self.frame = with_basic_colours(&String::from_utf8_lossy(&self.frame)).into_bytes();
        }
        let mut out = io::stdout().lock();
        let written = out.write_all(&self.frame).and_then(|()| out.flush());
        self.frame.clear();
        written
    }
}

/// The backend writes even named colours in the 256-colour form, which a 16-colour terminal lacks.
fn with_basic_colours(frame: &str) -> String {
    let sequences = frame.split("\x1b[").map(|piece| {
        let length = piece.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(0);
        match piece.split_at(length) {
            (style, rest) if rest.starts_with('m') => basic_style(style) + rest,
            _ => piece.to_owned(),
        }
    });
    Vec::from_iter(sequences).join("\x1b[")
}

fn basic_style(style: &str) -> String {
    let numbers = Vec::from_iter(style.split(';').filter_map(|number| number.parse::<u8>().ok()));
    let mut basic = Vec::new();
    let mut rest = &numbers[..];
    loop {
        let (number, length) = match *rest {
            [38, 5, colour @ 0..8, ..] => (30 + colour, 3),
            [48, 5, colour @ 0..8, ..] => (40 + colour, 3),
            [38, 5, bright @ 8..16, ..] => (90 + bright - 8, 3),
            [48, 5, bright @ 8..16, ..] => (100 + bright - 8, 3),
            [38 | 48, ..] => return style.to_owned(),
            [other, ..] => (other, 1),
            [] => return basic.join(";"),
        };
        basic.push(number.to_string());
        rest = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_sixteen_colours_take_their_basic_form_and_text_stays() {
        for (wide, basic) in [
            ("\x1b[38;5;1;49mx", "\x1b[31;49mx"),
            ("\x1b[39;48;5;7m\x1b[1m", "\x1b[39;47m\x1b[1m"),
            ("\x1b[38;5;8;48;5;15m38;5;1m", "\x1b[90;107m38;5;1m"),
            ("\x1b[38;5;1Hm\x1b[?25l", "\x1b[38;5;1Hm\x1b[?25l"),
        ] {
            assert_eq!(with_basic_colours(wide), basic);
        }
    }
}
