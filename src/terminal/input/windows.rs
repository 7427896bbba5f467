//! Reading a Windows console, which reports keys and not bytes.

use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, poll, read};
use terminput_crossterm::to_terminput;

use super::{burst, translate};
use crate::terminal::Exit;
use crate::terminal::mailbox::{Mail, MessageSender};
use crate::ui::Event;

/// A long paste comes in pieces, with gaps shorter than those of any typing.
const GAP: Duration = Duration::from_millis(10);

pub fn listen(sender: MessageSender) -> io::Result<()> {
    thread::spawn(move || {
        while let Ok(events) = read_burst(&sender) {
            for event in burst::as_paste(&events).map_or(events, |paste| vec![paste]) {
                sender.send(Mail::Event(event));
            }
        }
        sender.send(Mail::End(Exit::HANG_UP));
    });
    Ok(())
}

/// Waits for input, and takes all that comes with it. A lone key is not held back.
fn read_burst(sender: &MessageSender) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    loop {
        match read()? {
            // The size in this report is that of the buffer, and not of the window.
            event::Event::Resize(..) => sender.send(Mail::Resized),
            report => events.extend(to_terminput(report).ok().and_then(translate::event)),
        }
        let may_be_paste = matches!(events[..], [.., Event::Key(_), Event::Key(_)]);
        if !poll(if may_be_paste { GAP } else { Duration::ZERO })? {
            return Ok(events);
        }
    }
}
