//! What a screen and a dialog are, and how they say where to go. No screen names another.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::{Grid, Health, Puzzle, Solver, Text, Tile};

use super::event::{Effect, Pointer};
use super::jobs::Job;
use super::keys::{Action, Context, Key};
use super::look::Look;
use super::shared::Shared;
use super::widgets::stage::Stage;
use crate::game::editor::Draft;
use crate::game::files::{Files, Storage};
use crate::game::flight::CheckedRoute;
use crate::game::levels::{LevelFile, Pack};
use crate::game::progress::Progress;
use crate::game::progress::expedition::Run;
use crate::game::proof::Proof;
use crate::game::saves::DataFolder;
use crate::game::session::{Caption, LevelRequest, ProofReward};
use crate::game::workshop::Outline;

pub trait Screen {
    /// The table of keys in force.
    fn context(&self) -> Context;

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next;

    /// Gives the cell where a hidden cursor should rest, for screen readers and magnifiers.
    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position>;

    /// Called after every event, on top or not: takes answers that have come, and asks for more.
    fn poll(&mut self, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// Called when the screen above it has closed.
    fn resume(&mut self, _: &mut Shared) -> Next {
        Next::Stay
    }

    /// How long until it changes with no input, not counting flames; `None` for never.
    fn next_frame(&self) -> Option<Duration> {
        None
    }

    /// How long until it wants a tick that need not be drawn; `None` for never.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// How it is laid out, if it has a board that a question must leave in view.
    fn stage(&self, _: Rect) -> Option<Stage> {
        None
    }

    /// The tiles that its help should explain.
    fn legend(&self) -> Vec<Tile> {
        Vec::new()
    }

    /// Whether its help should list `action` now.
    fn applies(&self, _: Action, _: &Shared) -> bool {
        true
    }

    /// The lines of its help that say what earns stars.
    fn rewards(&self, _: &Shared) -> Vec<&'static str> {
        Vec::new()
    }

    /// Asks for its work in progress to be put on disk.
    fn keep_work(&mut self, _: &mut Shared) {}
}

/// What a screen is given to handle.
#[derive(Debug, Clone)]
pub enum ScreenEvent {
    Action(Action),
    /// An action that asked first, and was agreed to.
    Confirmed(Action),
    Pointer(Pointer),
    Paste(String),
    Tick(Duration),
    /// The player has left the level above for the next one.
    NextLevel,
    /// The level above has been left with Esc.
    LevelLeft,
    /// The editor above has closed with unsaved edits.
    DraftLeft,
    /// The proof screen above has closed, with this much drawn.
    ProofLeft(Box<Proof>),
    /// The game is ending with no chance to ask about what was typed in forms.
    Interrupted,
    /// The game is ending, and all work has been kept or discarded. Every screen is told.
    Closing,
    /// This file holds this level now. Every screen is told.
    Saved(Box<(Puzzle, LevelFile)>),
    /// Another window has changed the progress, which was this before. Every screen is told.
    Refreshed(Arc<Progress>),
}

/// A panel over a screen, which takes the keys while it is open.
pub trait Dialog {
    /// Closes the dialog by saying what comes next.
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next>;

    fn paste(&mut self, _: &str) {}

    fn open(&mut self, _: &Shared) {}

    /// Called however it closes, also when another dialog takes its place.
    fn close(&self, _: &mut Shared) {}

    /// Whether keys are text to it. The cursor then shows.
    fn takes_text(&self) -> bool {
        false
    }

    /// Gives the place for the cursor.
    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position>;

    /// As `draw`, but clear of the board. `None`, with nothing drawn, if it must cover it.
    fn draw_under_board(&self, _: &Stage, _: &mut Buffer, _: &Look) -> Option<Position> {
        None
    }
}

/// A screen that can be opened, and what it opens with.
#[expect(clippy::large_enum_variant, reason = "it is only ever kept in a box")]
pub enum Place {
    Play(LevelRequest),
    /// A level with a rival route, which is either offered or shown at once.
    Challenge {
        request: LevelRequest,
        is_shown: bool,
    },
    Replay(Caption, CheckedRoute),
    Picker {
        pack: Pack,
        selected: usize,
    },
    Editor(Draft),
    Workshop(Outline),
    Watch(Grid, Health),
    Expedition(Run),
    Proof {
        title: Text,
        proof: Proof,
        reward: ProofReward,
    },
    Settings,
}

/// What to do when a job ends or a choice is made.
pub type OnDone = Box<dyn FnOnce(&mut Shared) -> Next + Send>;

/// Where a screen or a dialog wants the app to go.
#[must_use]
pub enum Next {
    Stay,
    Go(Box<Place>),
    Push(Box<dyn Screen>),
    /// Closes the screen on top, which has kept its work.
    Back,
    Ask(Box<dyn Dialog>),
    /// Hands an event to the screen on top.
    Tell(ScreenEvent),
    /// Hands an event to every screen.
    Broadcast(ScreenEvent),
    /// Waits for a job. Esc drops a search or a read, but not a write.
    Wait((Job<OnDone>, Effect)),
    /// Waits until the progress and the drafts have been read again. Whatever opens them begins so.
    Refresh(OnDone),
    All(Vec<Next>),
    /// Asks first if an edit would be lost.
    Quit,
    /// Ends the game, having thrown away the edits of any open editor or not.
    Exit {
        discarding: bool,
    },
}

impl Next {
    pub fn go(place: Place) -> Self {
        Self::Go(Box::new(place))
    }

    pub fn ask(dialog: impl Dialog + 'static) -> Self {
        Self::Ask(Box::new(dialog))
    }

    /// Tells every screen that `file` holds `level` now.
    pub fn saved(level: Puzzle, file: LevelFile) -> Self {
        Self::Broadcast(ScreenEvent::Saved(Box::new((level, file))))
    }

    /// Does `work` on another thread, and then `on_done` with its result. Input waits for both.
    pub fn after<T: Send + 'static>(
        work: impl FnOnce(&Solver) -> T + Send + 'static,
        on_done: impl FnOnce(T, &mut Shared) -> Self + Send + 'static,
    ) -> Self {
        Self::Wait(Job::work(|solver, _| with_result(work(solver), on_done)))
    }

    pub fn after_reading<T: Send + 'static>(
        read: impl FnOnce(&dyn Files) -> T + Send + 'static,
        on_done: impl FnOnce(T, &mut Shared) -> Self + Send + 'static,
    ) -> Self {
        Self::Wait(Job::work(|_, files| with_result(read(files), on_done)))
    }

    pub fn after_writing<T: Send + 'static>(
        write: impl FnOnce(&dyn Storage, &mut DataFolder) -> T + Send + 'static,
        on_done: impl FnOnce(T, &mut Shared) -> Self + Send + 'static,
    ) -> Self {
        Self::Wait(Job::write(|storage, data| with_result(write(storage, data), on_done)))
    }

    pub fn after_refresh(on_done: impl FnOnce(&mut Shared) -> Self + Send + 'static) -> Self {
        Self::Refresh(Box::new(on_done))
    }

    pub fn then(self, next: Self) -> Self {
        Self::All(vec![self, next])
    }
}

fn with_result<T: Send + 'static>(
    result: T,
    on_done: impl FnOnce(T, &mut Shared) -> Next + Send + 'static,
) -> OnDone {
    Box::new(|shared| on_done(result, shared))
}

/// Leaves a reply in an [`Inbox`], and stays on the screen.
pub type Sender<Reply> = Arc<dyn Fn(Reply) -> Next + Send + Sync>;

/// Where a screen's dialogs and jobs leave their answers, in the screen's own terms.
pub struct Inbox<Reply> {
    sender: mpsc::Sender<Reply>,
    receiver: mpsc::Receiver<Reply>,
}

impl<Reply> Default for Inbox<Reply> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }
}

impl<Reply: Send + 'static> Inbox<Reply> {
    /// The sender does nothing once the screen has closed.
    pub fn sender(&self) -> Sender<Reply> {
        let sender = self.sender.clone();
        Arc::new(move |reply| {
            _ = sender.send(reply);
            Next::Stay
        })
    }

    pub fn next(&self) -> Option<Reply> {
        self.receiver.try_recv().ok()
    }
}
