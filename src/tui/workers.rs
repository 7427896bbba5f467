//! The threads that carry out effects, so that no key waits for one.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::{io, iter};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use safewalk::Grid;

use super::events::{Event, Message};
use super::jobs::{self, Job, Outcome};
use super::shared::Effect;
use crate::store::Home;

pub struct Workers {
    jobs: Sender<Job>,
    saver: JoinHandle<()>,
    grids: Sender<Grid>,
    app: Sender<Message>,
}

fn reply(app: &Sender<Message>, outcome: Outcome) {
    _ = app.send(Message::Event(Event::Done(Box::new(outcome))));
}

impl Workers {
    pub fn start(mut home: Home, app: &Sender<Message>) -> Self {
        let (jobs, queued) = mpsc::channel::<Job>();
        let to_app = app.clone();
        let saver = thread::spawn(move || {
            queued
                .iter()
                .filter_map(|job| job.run(&mut home))
                .for_each(|outcome| reply(&to_app, outcome));
        });

        let (grids, drafts) = mpsc::channel();
        let to_app = app.clone();
        thread::spawn(move || {
            // Only the latest grid is still on the screen.
            let latest = iter::from_fn(|| {
                drafts.recv().ok().map(|first| drafts.try_iter().last().unwrap_or(first))
            });
            latest.for_each(|grid| reply(&to_app, jobs::graded(grid)));
        });
        Self { jobs, saver, grids, app: app.clone() }
    }

    /// A worker that has panicked has ended the game already, so a failed send needs no answer.
    pub fn take(&self, effect: Effect) {
        match effect {
            Effect::Job(job) => _ = self.jobs.send(*job),
            // A huge folder may take for ever to read, and no save or quit should wait for that.
            Effect::Open(path, purpose) => {
                let app = self.app.clone();
                thread::spawn(move || reply(&app, jobs::opened(&path, purpose)));
            }
            Effect::Grade(grid) => _ = self.grids.send(grid),
            // The terminal may ignore this, so the text is always on the screen as well.
            Effect::Copy(text) => {
                _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
            }
            Effect::Suspend | Effect::Quit => {}
        }
    }

    /// Waits until everything is on disk.
    pub fn finish(self) {
        drop(self.jobs);
        _ = self.saver.join();
    }
}
