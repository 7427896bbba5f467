//! One run of the program under test. However it behaves, it and its children are ended.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use safewalk::{Form, Text, write_level};

use super::cases::Case;

/// Longer lines of output are split, so that an endless one cannot fill memory.
const MAX_LINE_BYTES: u64 = 300;

/// How often a wait checks for a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// How long to wait for more output after the last answer, or after a crash.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, PartialEq)]
pub enum Mistake {
    Wrong,
    NotAnAnswer(Text),
    /// It exited with status 0, leaving cases unanswered.
    TooFew,
    TooMany,
    /// With the last lines that it wrote to stderr.
    Crashed(ExitStatus, Vec<Text>),
    TooSlow,
}

/// The index of a case, and the mistake made on it.
pub type MistakeAt = (usize, Mistake);

pub struct Program {
    words: Vec<OsString>,
    interrupted: Arc<AtomicBool>,
}

/// Dropping it ends the program.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // A script or a build tool runs the solution as a child, which must not be left behind.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Program {
    pub fn new(words: &[OsString]) -> io::Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // The program has a process group of its own, so Ctrl-C reaches only us.
        #[cfg(unix)]
        for signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register(*signal, interrupted.clone())?;
        }
        Ok(Self { words: words.to_vec(), interrupted })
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
                            Mistake::Crashed(status, stderr.recv_timeout(GRACE).unwrap_or_default())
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
        let (name, arguments) = self.words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Running)
    }

    fn next_line(
        &self,
        lines: &Receiver<Text>,
        timeout: Duration,
    ) -> io::Result<Result<Text, RecvTimeoutError>> {
        let since = Instant::now();
        loop {
            if self.interrupted.load(Ordering::Relaxed) {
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

/// The lines that are not blank, each cut to a length and safe to print.
fn lines(source: impl Read) -> impl Iterator<Item = Text> {
    let mut source = BufReader::new(source);
    let all = std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| Text::new(&String::from_utf8_lossy(&line)))
    });
    all.filter(|line| !line.is_empty())
}

fn lines_of(source: Option<impl Read + Send + 'static>) -> Receiver<Text> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        source.into_iter().flat_map(lines).try_for_each(|line| sender.send(line))
    });
    receiver
}

fn last_lines_of(source: Option<impl Read + Send + 'static>) -> Receiver<Vec<Text>> {
    const MAX_LINES: usize = 6;

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut last = Vec::new();
        for line in source.into_iter().flat_map(lines) {
            last.push(line);
            last.drain(..last.len().saturating_sub(MAX_LINES));
        }
        _ = sender.send(last);
    });
    receiver
}
