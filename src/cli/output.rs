//! Standard output.

use std::env;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::game::wording::is_plain;

/// `CLICOLOR_FORCE=0` means "do not force", but anstream forces colour for any value at all.
pub fn choose_colour() {
    let is = |name, value: &str| env::var_os(name).is_some_and(|set| set == value);
    let is_seen = io::stdout().is_terminal() && io::stderr().is_terminal();
    if is("CLICOLOR_FORCE", "0") && (!is_seen || is("CLICOLOR", "0") || is("TERM", "dumb")) {
        ColorChoice::Never.write_global();
    }
}

/// Drops colours where they are not wanted. Writing to a closed pipe succeeds, since only the
/// command knows what its status should then be. It checks [`is_closed`](Self::is_closed).
pub struct Output {
    stream: BufWriter<AutoStream<StdoutLock<'static>>>,
    is_closed: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { stream: BufWriter::new(anstream::stdout().lock()), is_closed: false }
    }

    /// Whether a write has found that nobody is reading any more.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn json_line(&mut self, record: &impl Serialize) -> io::Result<()> {
        record.serialize(&mut Serializer::with_formatter(&mut *self, Printable))?;
        writeln!(self)
    }

    fn unless_closed(
        &mut self,
        act: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.is_closed {
            match act(&mut self.stream) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
                result => result?,
            }
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|stream| stream.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(|stream| stream.flush())
    }
}

/// Escapes what JSON allows in a string but a terminal would obey.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let is_command = |&(_, c): &(usize, char)| !c.is_ascii_graphic() && !is_plain(c);
        while let Some((at, command)) = text.char_indices().find(is_command) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(command))?;
            text = &text[at + command.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
