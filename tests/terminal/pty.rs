//! A program on a pseudo-terminal, and the screen that it draws there.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Tests wait for what they expect, never for a set time. This only turns a hang into a failure.
pub const HANG_TIMEOUT: Duration = Duration::from_secs(30);

/// Calls `poll` until it gives something.
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + HANG_TIMEOUT;
    loop {
        match poll() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "gave up waiting for {what}"),
        }
        thread::sleep(Duration::from_millis(5));
    }
}

/// `words` as a command that keeps its data in `home`, and works there, on a true-colour terminal.
pub fn command(words: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.cwd(home);
    for name in ["NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"] {
        command.env_remove(name);
    }
    let home = home.join("data");
    for (name, value) in [
        ("SAFEWALK_HOME", home.as_os_str()),
        ("TERM", OsStr::new("xterm-256color")),
        ("COLORTERM", OsStr::new("truecolor")),
    ] {
        command.env(name, value);
    }
    command
}

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Running,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

/// A process that does not outlive a failed test.
pub struct Running(Box<dyn Child + Send + Sync>);

impl Running {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    pub fn status(&mut self) -> u32 {
        wait_for("the program to end", || self.0.try_wait().unwrap()).exit_code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            _ = self.0.kill();
        }
    }
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut source = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        let reader = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = source.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        Self {
            child: Running(pair.slave.spawn_command(command).unwrap()),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output: Vec::new(),
            chunks,
            reader,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first place where `text` shows.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = |(row, line): (usize, String)| {
            Some((line[..line.find(text)?].chars().count() + 1, row + 1))
        };
        let (_, width) = self.parser.screen().size();
        let (x, y) = self.parser.screen().rows(0, width.get()).enumerate().find_map(place).unwrap();
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Takes the next piece of output. False if none comes in time, or the program has ended.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(timeout) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }

    /// A board that moves never falls silent, so a wait is for the whole and not for each piece.
    fn read_before(&mut self, deadline: Instant) -> bool {
        deadline.checked_duration_since(Instant::now()).is_some_and(|left| self.read(left))
    }

    /// Takes all the output up to `deadline`, or to the program's end.
    pub fn read_until(&mut self, deadline: Instant) {
        while self.read_before(deadline) {}
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + HANG_TIMEOUT;
        while !self.text().contains(text) {
            assert!(self.read_before(deadline), "no {text:?} on\n{}", self.text());
        }
        self
    }

    /// Waits for the end of the frame that is being drawn.
    pub fn whole_frame(&mut self) -> &mut Self {
        while !self.output.ends_with(b"\x1b[?2026l") {
            assert!(self.read(HANG_TIMEOUT), "the frame has no end");
        }
        self
    }

    /// Reads to the end, and gives the exit status.
    pub fn finish(&mut self) -> u32 {
        self.read_until(Instant::now() + HANG_TIMEOUT);
        self.child.status()
    }

    /// Closes the terminal under the program, as closing its window does.
    pub fn hang_up(self) -> Running {
        // The reader holds the terminal open until it next hears something, which a resize brings.
        drop(self.chunks);
        self.master.resize(PtySize { rows: 30, cols: 99, ..PtySize::default() }).unwrap();
        self.reader.join().unwrap();
        self.child
    }
}
