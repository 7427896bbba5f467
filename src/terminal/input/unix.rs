//! Reads a Unix terminal's bytes directly, since the decoder needs the pauses between them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::decoder::Decoder;
use crate::terminal::mailbox::{Mail, MessageSender};
use crate::terminal::{Exit, signals};

/// How often to look again while what is typed belongs to the shell.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(20);

pub fn listen(sender: MessageSender) -> io::Result<()> {
    let keyboard = open_keyboard()?;
    thread::spawn(move || {
        _ = forward(&keyboard, &sender);
        sender.send(Mail::End(Exit::HANG_UP));
    });
    Ok(())
}

/// Standard input may be the pipe that a level came down.
fn open_keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned().map(File::from)
    } else if cfg!(target_vendor = "apple") {
        // macOS cannot poll /dev/tty.
        io::stdout().as_fd().try_clone_to_owned().map(File::from)
    } else {
        File::open("/dev/tty")
    }
}

/// Returns when the terminal has gone.
fn forward(mut keyboard: &File, sender: &MessageSender) -> io::Result<()> {
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        let events = if !is_ready(keyboard, decoder.deadline())? {
            decoder.time_out()
        } else if signals::is_in_background() {
            thread::sleep(BACKGROUND_PAUSE);
            continue;
        } else {
            match keyboard.read(&mut bytes)? {
                0 => return Ok(()),
                length => decoder.feed(&bytes[..length], Instant::now()),
            }
        };
        for event in events {
            sender.send(Mail::Event(event));
        }
    }
}

/// Whether input or a hang-up comes before `deadline`. macOS reports the second only if asked.
fn is_ready(keyboard: &File, deadline: Option<Instant>) -> io::Result<bool> {
    loop {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = left.and_then(|left| Timespec::try_from(left).ok());
        match poll(&mut [PollFd::new(keyboard, PollFlags::IN | PollFlags::HUP)], timeout.as_ref()) {
            Err(Errno::INTR) => {}
            ready => return Ok(ready? > 0),
        }
    }
}
