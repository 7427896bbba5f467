//! Everything that can happen, gathered for the main loop to wait on.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Exit;
use crate::ui::Event;

/// What the main loop waits for.
pub enum Message {
    Event(Event),
    Resized,
    /// Someone else has asked the game to suspend.
    #[cfg_attr(not(unix), expect(dead_code))]
    Stop,
    /// The process was stopped and goes on; the shell may have had the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    End(Exit),
}

/// The end of the mailbox that other threads hold. Nobody reads it once the game is ending, so a
/// failed send needs no answer.
#[derive(Clone)]
pub struct Post {
    urgent: Sender<Message>,
    /// `None` only wakes the reader, for something urgent.
    ordinary: Sender<Option<Message>>,
}

impl Post {
    pub fn send(&self, message: Message) {
        _ = self.ordinary.send(Some(message));
    }

    /// Goes ahead of any number of waiting keys.
    pub fn send_urgently(&self, message: Message) {
        _ = self.urgent.send(message);
        _ = self.ordinary.send(None);
    }
}

pub struct Mailbox {
    urgent: Receiver<Message>,
    ordinary: Receiver<Option<Message>>,
}

impl Mailbox {
    pub fn new() -> (Post, Self) {
        let (send_urgent, urgent) = mpsc::channel();
        let (send_ordinary, ordinary) = mpsc::channel();
        (Post { urgent: send_urgent, ordinary: send_ordinary }, Self { urgent, ordinary })
    }

    /// The next message, if one comes within `patience`.
    pub fn next(&self, patience: Duration) -> Option<Message> {
        loop {
            if let Ok(message) = self.urgent.try_recv() {
                return Some(message);
            }
            if let Some(message) = self.ordinary.recv_timeout(patience).ok()? {
                return Some(message);
            }
        }
    }

    /// Waits for a reason to end, and passes over whatever else is urgent.
    pub fn ending(&self, patience: Duration) -> Option<Exit> {
        loop {
            if let Message::End(exit) = self.urgent.recv_timeout(patience).ok()? {
                return Some(exit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_goes_ahead_of_all_that_is_waiting() {
        let (post, mailbox) = Mailbox::new();
        post.send(Message::Resized);
        post.send_urgently(Message::End(Exit::Signal(15)));
        assert!(matches!(mailbox.next(Duration::ZERO), Some(Message::End(Exit::Signal(15)))));
        assert!(matches!(mailbox.next(Duration::ZERO), Some(Message::Resized)));
        assert!(mailbox.next(Duration::ZERO).is_none());
    }
}
