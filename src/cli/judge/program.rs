//! One run of the program under test. However it behaves, it and its children are ended.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anstream::adapter::strip_str;
use safewalk::{Form, Text, write_level};

use super::cases::Case;
use super::keeper;

/// A driver starts each answer's line with this. The other lines are the solution's own.
pub const ANSWER_MARK: &str = "safewalk-answer: ";

/// How many of the last lines of a stream are kept. The cause of a crash is sought among them.
const MAX_KEPT_LINES: usize = 20_000;

/// Longer lines of output are split, so that an endless one cannot fill memory.
const MAX_LINE_BYTES: u64 = 300;

/// How often a wait checks for a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// How long to wait for more output after the last answer.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, PartialEq)]
pub enum Mistake {
    Wrong,
    NotAnAnswer(Text),
    /// It exited with status 0, leaving cases unanswered.
    TooFew,
    TooMany,
    /// With the last lines of its stderr.
    Crashed(ExitStatus, Vec<String>),
    TooSlow,
}

/// The index of a case, and the mistake made on it.
pub type MistakeAt = (usize, Mistake);

pub struct Program {
    words: Vec<OsString>,
    interrupt: Interrupt,
    /// Where a driver runs. The user's own program has none.
    folder: Option<PathBuf>,
}

/// How a program ended, and its last lines.
pub struct Ended {
    pub status: ExitStatus,
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

/// The signal that has asked us to stop, or 0.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on a signal is only noted, so that we can clear up.
    pub fn catch() -> io::Result<Self> {
        let interrupt = Self::default();
        #[cfg(unix)]
        for number in keeper::SIGNALS {
            signal_hook::flag::register_usize(number, interrupt.0.clone(), number as usize)?;
        }
        Ok(interrupt)
    }

    pub fn signal(&self) -> Option<u8> {
        Some(self.0.load(Ordering::Relaxed) as u8).filter(|&signal| signal > 0)
    }

    fn check(&self) -> io::Result<()> {
        self.signal().map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
    }
}

/// Dropping it ends the program.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            keeper::stop(&mut self.0);
        }
        _ = self.0.wait();
    }
}

impl Program {
    pub fn new(words: Vec<OsString>, interrupt: &Interrupt) -> Self {
        Self { words, interrupt: interrupt.clone(), folder: None }
    }

    /// As a driver or its compiler, which keeps all its files in `folder`.
    pub fn driven_in(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub fn path(&self) -> &Path {
        self.words[0].as_ref()
    }

    /// Its first mistake on `cases`, with `timeout` for each answer. `right` is called at each
    /// right one. An error means that it could not be started, or that we were interrupted.
    pub fn run(
        &self,
        cases: &[Case],
        timeout: Duration,
        mut right: impl FnMut(),
    ) -> io::Result<Option<MistakeAt>> {
        let mut running = self.start(cases)?;
        let mark = if self.folder.is_some() { ANSWER_MARK } else { "" };
        let answers = lines_behind(mark, running.0.stdout.take());
        let stderr = last_lines_of(running.0.stderr.take());

        for (index, case) in cases.iter().enumerate() {
            let mistake = match self.next_line(&answers, timeout)? {
                Ok(line) => match parse_answer(line) {
                    Ok(answer) if answer == case.expected() => {
                        right();
                        continue;
                    }
                    Ok(_) => Mistake::Wrong,
                    Err(mistake) => mistake,
                },
                Err(RecvTimeoutError::Timeout) => Mistake::TooSlow,
                Err(RecvTimeoutError::Disconnected) => {
                    match self.ended_within(&mut running, timeout)? {
                        Some(status) if !status.success() => {
                            Mistake::Crashed(status, once_started(&stderr, timeout)?)
                        }
                        _ => Mistake::TooFew,
                    }
                }
            };
            return Ok(Some((index, mistake)));
        }
        // The exit status no longer matters: many solutions read until the end of input is an error.
        let Ok(extra) = self.next_line(&answers, GRACE)? else { return Ok(None) };
        let mistake = parse_answer(extra).err().unwrap_or(Mistake::TooMany);
        Ok(Some((cases.len().saturating_sub(1), mistake)))
    }

    /// Runs it to its end, without judging it. `None` if that takes longer than `timeout`.
    pub fn finish(&self, cases: &[Case], timeout: Duration) -> io::Result<Option<Ended>> {
        let mut running = self.start(cases)?;
        let stdout = last_lines_of(running.0.stdout.take());
        let stderr = last_lines_of(running.0.stderr.take());
        let Some(status) = self.ended_within(&mut running, timeout)? else { return Ok(None) };
        let stdout = stdout.recv_timeout(timeout).unwrap_or_default();
        Ok(Some(Ended { status, stdout, stderr: once_started(&stderr, timeout)? }))
    }

    fn start(&self, cases: &[Case]) -> io::Result<Running> {
        self.interrupt.check()?;
        let mut command = keeper::command(&self.words)?;
        if let Some(folder) = &self.folder {
            // A compiler that is ended leaves its temporary files.
            command.current_dir(folder).env("TMPDIR", folder);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = Running(command.spawn()?);
        let input: String =
            cases.iter().map(|case| write_level(&case.level(), Form::Leetcode)).collect();
        if let Some(mut stdin) = running.0.stdin.take() {
            // A program that stops reading breaks the pipe, and is judged by what it answered.
            thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
        }
        Ok(running)
    }

    fn ended_within(
        &self,
        running: &mut Running,
        timeout: Duration,
    ) -> io::Result<Option<ExitStatus>> {
        let since = Instant::now();
        loop {
            self.interrupt.check()?;
            match running.0.try_wait()? {
                None if since.elapsed() < timeout => thread::sleep(Duration::from_millis(1)),
                status => return Ok(status),
            }
        }
    }

    fn next_line(
        &self,
        lines: &Receiver<Text>,
        timeout: Duration,
    ) -> io::Result<Result<Text, RecvTimeoutError>> {
        let since = Instant::now();
        loop {
            self.interrupt.check()?;
            match lines.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if since.elapsed() < timeout => {}
                received => return Ok(received),
            }
        }
    }
}

fn parse_answer(line: Text) -> Result<bool, Mistake> {
    line.to_lowercase().parse().map_err(|_| Mistake::NotAnAnswer(line))
}

/// The lines of stderr, unless they are the keeper's word that the program could not be started.
fn once_started(stderr: &Receiver<Vec<String>>, timeout: Duration) -> io::Result<Vec<String>> {
    let lines = stderr.recv_timeout(timeout).unwrap_or_default();
    lines.first().and_then(|line| keeper::start_error(line)).map_or(Ok(lines), Err)
}

/// Each is cut to a length.
fn lines(source: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut source = BufReader::new(source);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        (length > 0).then_some(line)
    })
}

/// A line that is not blank, safe to print, with its indenting and without its colours. Node
/// colours even `true` where `FORCE_COLOR` is set.
fn printable(line: &[u8]) -> Option<String> {
    let line = strip_str(&String::from_utf8_lossy(line)).to_string().replace('\t', "    ");
    let (indent, text) = (line.len() - line.trim_start_matches(' ').len(), Text::new(&line));
    (!text.is_empty()).then(|| format!("{:indent$}{text}", ""))
}

/// The rest of each line that starts with `mark`.
fn lines_behind(mark: &'static str, source: Option<impl Read + Send + 'static>) -> Receiver<Text> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let all = source.into_iter().flat_map(lines);
        all.filter_map(|line| printable(line.strip_prefix(mark.as_bytes())?))
            .try_for_each(|line| sender.send(Text::new(&line)))
    });
    receiver
}

fn last_lines_of(source: Option<impl Read + Send + 'static>) -> Receiver<Vec<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut last = VecDeque::new();
        for line in source.into_iter().flat_map(lines) {
            last.push_back(line);
            last.drain(..last.len().saturating_sub(MAX_KEPT_LINES));
        }
        _ = sender.send(last.iter().filter_map(|line| printable(line)).collect());
    });
    receiver
}
