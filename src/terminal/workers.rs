//! The threads that carry out effects, so that no key waits for one.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::mailbox::{Message, MessageSender};
use super::modes;
use crate::store::Home;
use crate::ui::{Effect, Event};

/// How long a slow disk may hold up a suspend.
const PATIENCE: Duration = Duration::from_secs(1);

type Write = Box<dyn FnOnce(&mut Home) + Send>;

pub struct Workers {
    writes: Sender<Write>,
    writer: JoinHandle<Home>,
    app: MessageSender,
}

impl Workers {
    pub fn start(mut home: Home, app: MessageSender) -> Self {
        let (writes, queued) = mpsc::channel::<Write>();
        let to_app = app.clone();
        let writer = thread::spawn(move || {
            for write in queued {
                write(&mut home);
                to_app.send(Message::Event(Event::Written(home.flush())));
            }
            home
        });
        Self { writes, writer, app }
    }

    /// A worker that has panicked has ended the game already, so a failed send needs no answer.
    pub fn take(&self, effect: Effect) {
        match effect {
            Effect::Write(write) => _ = self.writes.send(write),
            // A huge folder may take for ever to read, and no save or quit should wait for that.
            Effect::Work(work) => {
                let app = self.app.clone();
                thread::spawn(move || {
                    work();
                    app.send(Message::Event(Event::Worked));
                });
            }
            Effect::Copy(text) => modes::copy(&text),
            Effect::Suspend | Effect::Quit => {}
        }
    }

    /// Waits for the writes so far. A stopped game may be killed, and must not hold the data's lock.
    pub fn catch_up(&self) {
        let (reached, wait) = mpsc::channel();
        _ = self.writes.send(Box::new(move |_| _ = reached.send(())));
        _ = wait.recv_timeout(PATIENCE);
    }

    /// Waits for every write, and says why any work is still not on disk.
    pub fn finish(self) -> Vec<String> {
        drop(self.writes);
        self.writer.join().map(|mut home| home.flush().failures).unwrap_or_default()
    }
}
