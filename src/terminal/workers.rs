//! The threads that carry out effects, so that no key waits for one.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::mailbox::{Mail, MessageSender};
use super::modes;
use crate::game::saves::DataFolder;
use crate::store::Disk;
use crate::ui::{Effect, Event, Write};

/// How long a slow disk may hold up a suspend.
const SUSPEND_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Workers {
    writes: Sender<Write>,
    writer: JoinHandle<DataFolder>,
    app: MessageSender,
}

impl Workers {
    pub fn start(mut data: DataFolder, app: MessageSender) -> Self {
        let (writes, queued) = mpsc::channel::<Write>();
        let to_app = app.clone();
        let writer = thread::spawn(move || {
            for write in queued {
                write(&Disk, &mut data);
                to_app.send(Mail::Event(Event::Written(data.flush(&Disk))));
            }
            data
        });
        Self { writes, writer, app }
    }

    /// A worker that has panicked has ended the game already, so a failed send needs no answer.
    pub fn take(&self, effect: Effect) {
        match effect {
            Effect::Write(write) => _ = self.writes.send(write),
            // Each job has its own thread, so that no save or quit waits for a long read.
            Effect::Work(work) => {
                let app = self.app.clone();
                thread::spawn(move || {
                    work(&Disk);
                    app.send(Mail::Event(Event::Worked));
                });
            }
            Effect::Copy(text) => modes::copy(&text),
            Effect::Repaint | Effect::Suspend | Effect::Quit => {}
        }
    }

    /// Waits for the writes so far. A stopped game may be killed, and must not hold the data's lock.
    pub fn catch_up(&self) {
        let (reached, wait) = mpsc::channel();
        _ = self.writes.send(Box::new(move |_, _| _ = reached.send(())));
        _ = wait.recv_timeout(SUSPEND_TIMEOUT);
    }

    /// Waits for every write. The player has been shown the first `shown` of those that failed.
    pub fn finish(self, shown: usize) -> Unsaved {
        drop(self.writes);
        let Ok(mut data) = self.writer.join() else { return Unsaved::default() };
        Unsaved { data: data.flush(&Disk).failures, levels: data.failed_writes.split_off(shown) }
    }
}

/// Why work is not on disk as the game ends.
#[derive(Default)]
pub struct Unsaved {
    /// Progress, settings and drafts.
    pub data: Vec<String>,
    /// Levels and packs, whose failures came too late to be shown.
    pub levels: Vec<String>,
}
