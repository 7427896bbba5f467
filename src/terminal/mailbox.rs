//! The one queue that the main loop waits on, fed by input, signals and workers.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Exit;
use crate::ui::Event;

/// What the main loop waits for.
pub enum Mail {
    Event(Event),
    Resized,
    /// Another process has sent SIGTSTP.
    #[cfg_attr(not(unix), expect(dead_code))]
    Stop,
    /// The process was stopped and goes on; the shell may have had the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    End(Exit),
}

/// The end of the mailbox that other threads hold. Nobody reads it once the game is ending, so a
/// failed send is ignored.
#[derive(Clone)]
pub struct MessageSender {
    urgent: Sender<Mail>,
    /// `None` only wakes the reader, for something urgent.
    ordinary: Sender<Option<Mail>>,
}

impl MessageSender {
    /// What a signal asks for goes ahead of any number of waiting keys.
    pub fn send(&self, mail: Mail) {
        if let Mail::Event(_) | Mail::Resized = mail {
            _ = self.ordinary.send(Some(mail));
        } else {
            _ = self.urgent.send(mail);
            _ = self.ordinary.send(None);
        }
    }
}

pub struct Mailbox {
    urgent: Receiver<Mail>,
    ordinary: Receiver<Option<Mail>>,
}

impl Mailbox {
    pub fn new() -> (MessageSender, Self) {
        let (send_urgent, urgent) = mpsc::channel();
        let (send_ordinary, ordinary) = mpsc::channel();
        (MessageSender { urgent: send_urgent, ordinary: send_ordinary }, Self { urgent, ordinary })
    }

    /// The next mail, if any comes within `timeout`.
    pub fn next(&self, timeout: Duration) -> Option<Mail> {
        loop {
            if let Ok(mail) = self.urgent.try_recv() {
                return Some(mail);
            }
            if let Some(mail) = self.ordinary.recv_timeout(timeout).ok()? {
                return Some(mail);
            }
        }
    }

    /// Waits for [`Mail::End`], and drops any other urgent mail.
    pub fn wait_for_end(&self, timeout: Duration) -> Option<Exit> {
        loop {
            if let Mail::End(exit) = self.urgent.recv_timeout(timeout).ok()? {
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
        let (sender, mailbox) = Mailbox::new();
        sender.send(Mail::Resized);
        sender.send(Mail::End(Exit::Signal(15)));
        assert!(matches!(mailbox.next(Duration::ZERO), Some(Mail::End(Exit::Signal(15)))));
        assert!(matches!(mailbox.next(Duration::ZERO), Some(Mail::Resized)));
        assert!(mailbox.next(Duration::ZERO).is_none());
    }
}
