//! The main loop, from taking the terminal to giving it back.

use std::io;
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::abilities;
use super::listeners::{self, HANG_UP, Message};
use super::modes::{self, Output};
use super::workers::Workers;
use crate::game::progress::Setting;
use crate::store::{Folders, Home};
use crate::ui::{App, Effect, Event, Launch, Surroundings};

/// How the game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(i32),
    Panic,
}

/// Plays until told to stop. However it ends, work is saved and the terminal is given back.
/// `overrides` are settings for this run alone. Also gives whatever could not be saved at the end.
pub fn run(launch: Launch, overrides: &[Setting]) -> io::Result<(Exit, Vec<String>)> {
    let folders = Folders::locate();
    let (home, mut saved) = Home::open(&folders);
    for &setting in overrides {
        saved.settings.apply(setting);
    }
    let depth = abilities::depth();
    // ratatui's drop aborts the process if the terminal has gone; `leave` does its work instead.
    let mut screen = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(Output::new(depth)))?);
    let surroundings = Surroundings {
        size: screen.size()?,
        depth,
        has_unicode: abilities::has_unicode(),
        today: ZonedDateTime::now().date(),
        seed: rand::random(),
        folders,
    };
    let mut app = App::new(saved, surroundings, launch);

    let (sender, messages) = mpsc::channel();
    leave_on_panic(sender.clone());
    let workers = Workers::start(home, &sender);
    let exit = panic::catch_unwind(AssertUnwindSafe(|| {
        listeners::listen(&sender)?;
        modes::enter()?;
        // Nothing more can be drawn on a terminal that has failed, so that ends as a hang-up does.
        Ok(main_loop(&mut app, &mut screen, &messages, &workers).unwrap_or(Exit::Signal(HANG_UP)))
    }));

    app.save_work().into_iter().for_each(|effect| workers.take(effect));
    // The saving goes on meanwhile, so neither a slow disk nor a dead terminal holds up the other.
    modes::leave();
    let unsaved = workers.finish();
    exit.unwrap_or(Ok(Exit::Panic)).map(|exit| (exit, unsaved))
}

fn leave_on_panic(sender: Sender<Message>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        modes::leave();
        report(info);
        _ = sender.send(Message::Panicked);
    }));
}

type Screen = Terminal<CrosstermBackend<Output>>;

fn main_loop(
    app: &mut App,
    screen: &mut Screen,
    messages: &Receiver<Message>,
    workers: &Workers,
) -> io::Result<Exit> {
    let mut clock = Instant::now();
    app.update(Event::Tick(Duration::ZERO)).into_iter().for_each(|effect| workers.take(effect));
    let mut is_stale = true;
    loop {
        if is_stale && app.is_worth_drawing() {
            screen.draw(|frame| _ = app.draw(frame))?;
        }

        // With nothing moving and nothing to save, this blocks, and the game uses no CPU.
        let first = match messages.recv_timeout(app.patience().unwrap_or(Duration::MAX)) {
            Err(RecvTimeoutError::Disconnected) => return Ok(Exit::Signal(HANG_UP)),
            received => received.ok(),
        };
        is_stale = first.is_some() || app.next_frame().is_some();
        let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
        let time =
            [Event::Tick(elapsed), Event::Today(ZonedDateTime::now().date())].map(Message::Event);

        // All that is waiting is taken before drawing, so a burst of keys costs one frame.
        for message in time.into_iter().chain(first).chain(messages.try_iter()) {
            let event = match message {
                Message::Event(event) => event,
                Message::Continued => Event::Resize(take_back(screen)?),
                Message::Signal(signal) => return Ok(Exit::Signal(signal)),
                Message::Panicked => return Ok(Exit::Panic),
            };
            #[cfg(debug_assertions)]
            panic_if_asked(&event);
            for effect in app.update(event) {
                match effect {
                    Effect::Quit => return Ok(Exit::Quit),
                    Effect::Suspend => {
                        modes::suspend();
                        app.update(Event::Resize(take_back(screen)?))
                            .into_iter()
                            .for_each(|effect| workers.take(effect));
                    }
                    effect => workers.take(effect),
                }
            }
        }
    }
}

/// Enters again after the shell has had the terminal, and gives its size, which may have changed.
fn take_back(screen: &mut Screen) -> io::Result<ratatui::layout::Size> {
    // crossterm would skip setting raw mode if it thought that was still on.
    crossterm::terminal::disable_raw_mode()?;
    modes::enter()?;
    let size = screen.size()?;
    // `clear` would ask where the cursor is, and the thread that reads keys would take the answer.
    screen.resize(size.into())?;
    Ok(size)
}

/// Lets the tests see what a panic does to a real terminal. Release builds leave it out.
#[cfg(debug_assertions)]
fn panic_if_asked(event: &Event) {
    let is_asked = matches!(event, Event::Paste(text) if text == "panic")
        && std::env::var_os("SAFEWALK_TEST_PANIC").is_some();
    assert!(!is_asked, "a panic was asked for");
}
