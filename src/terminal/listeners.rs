//! Everything that can happen, gathered into one channel.
//!
//! Each source has its own thread. crossterm spins forever on a terminal that has hung up, so the
//! thread that reads keys cannot be the one that notices a signal or the hang-up.

use std::sync::mpsc::Sender;
use std::{io, thread};

use super::input;
use crate::ui::Event;

/// What the main loop waits for.
pub enum Message {
    Event(Event),
    /// The process was stopped and goes on; the shell has had the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    /// It is time to end, because of this signal.
    Signal(i32),
    Panicked,
}

/// A terminal that has gone is treated as its signal would be, even if that is ignored.
pub const HANG_UP: i32 = 1;

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    {
        watch_signals(sender.clone())?;
        watch_for_hang_up(sender.clone());
    }
    let sender = sender.clone();
    thread::spawn(move || {
        while let Ok(events) = input::read() {
            for event in events {
                _ = sender.send(Message::Event(event));
            }
        }
        _ = sender.send(Message::Signal(HANG_UP));
    });
    Ok(())
}

#[cfg(unix)]
fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            _ = sender.send(if signal == SIGCONT {
                Message::Continued
            } else {
                Message::Signal(signal)
            });
        }
    });
    Ok(())
}

#[cfg(unix)]
fn watch_for_hang_up(sender: Sender<Message>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = sender.send(Message::Signal(HANG_UP));
        }
    });
}
