//! One run of the program under test. However it behaves, it and its children are ended.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anstream::adapter::strip_str;
use safewalk::{Form, Text, write_level};

use super::cases::Case;
use super::{crash, keeper};

/// How many of the last lines of stderr are searched for the cause of a crash.
const MAX_STDERR_LINES: usize = 20_000;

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
    /// With the lines of its stderr that say why.
    Crashed(ExitStatus, Vec<String>),
    TooSlow,
}

/// The index of a case, and the mistake made on it.
pub type MistakeAt = (usize, Mistake);

pub struct Program {
    words: Vec<OsString>,
    /// The signal that has come, or 0.
    signal: Arc<AtomicUsize>,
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
    pub fn new(words: &[OsString]) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        for number in keeper::SIGNALS {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
        }
        Ok(Self { words: words.to_vec(), signal })
    }

    /// The signal that has asked us to stop, if one has.
    pub fn signal(&self) -> Option<u8> {
        Some(self.signal.load(Ordering::Relaxed) as u8).filter(|&signal| signal > 0)
    }

    /// Its first mistake on `cases`, with `timeout` for each answer. An error means that it could
    /// not be started, or that we were interrupted.
    pub fn run(&self, cases: &[Case], timeout: Duration) -> io::Result<Option<MistakeAt>> {
        let mut running = self.start()?;
        let input: String =
            cases.iter().map(|case| write_level(&case.level(), Form::Leetcode)).collect();
        if let Some(mut stdin) = running.0.stdin.take() {
            // A program that stops reading breaks the pipe, and is judged by what it answered.
            thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
        }
        let answers = lines_of(running.0.stdout.take());
        let stderr = last_lines_of(running.0.stderr.take());

        for (index, case) in cases.iter().enumerate() {
            let mistake = match self.next_line(&answers, timeout)? {
                Ok(line) => match parse_answer(line) {
                    Ok(answer) if answer == case.expected() => continue,
                    Ok(_) => Mistake::Wrong,
                    Err(mistake) => mistake,
                },
                Err(RecvTimeoutError::Timeout) => Mistake::TooSlow,
                Err(RecvTimeoutError::Disconnected) => {
                    match ended_within(&mut running.0, timeout)? {
                        Some(status) if !status.success() => {
                            let lines = stderr.recv_timeout(timeout).unwrap_or_default();
                            if let Some(error) =
                                lines.first().and_then(|line| keeper::start_error(line))
                            {
                                return Err(error);
                            }
                            Mistake::Crashed(status, crash::excerpt(&lines))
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

    fn start(&self) -> io::Result<Running> {
        let mut command = keeper::command(&self.words)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().map(Running)
    }

    fn next_line(
        &self,
        lines: &Receiver<Text>,
        timeout: Duration,
    ) -> io::Result<Result<Text, RecvTimeoutError>> {
        let since = Instant::now();
        loop {
            if self.signal().is_some() {
                return Err(io::ErrorKind::Interrupted.into());
            }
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

fn ended_within(child: &mut Child, timeout: Duration) -> io::Result<Option<ExitStatus>> {
    let since = Instant::now();
    loop {
        match child.try_wait()? {
            None if since.elapsed() < timeout => thread::sleep(Duration::from_millis(1)),
            status => return Ok(status),
        }
    }
}

/// The lines that are not blank, each cut to a length and safe to print, with their indenting and
/// without their colours. Node colours even `true` where `FORCE_COLOR` is set.
fn lines(source: impl Read) -> impl Iterator<Item = String> {
    let mut source = BufReader::new(source);
    let all = std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        let line = strip_str(&String::from_utf8_lossy(&line)).to_string().replace('\t', "    ");
        let indent = line.len() - line.trim_start_matches(' ').len();
        (length > 0).then(|| format!("{:indent$}{}", "", Text::new(&line)))
    });
    all.filter(|line| !line.trim().is_empty())
}

fn lines_of(source: Option<impl Read + Send + 'static>) -> Receiver<Text> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        source.into_iter().flat_map(lines).try_for_each(|line| sender.send(Text::new(&line)))
    });
    receiver
}

fn last_lines_of(source: Option<impl Read + Send + 'static>) -> Receiver<Vec<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut last = VecDeque::new();
        for line in source.into_iter().flat_map(lines) {
            last.push_back(line);
            last.drain(..last.len().saturating_sub(MAX_STDERR_LINES));
        }
        _ = sender.send(last.into());
    });
    receiver
}
