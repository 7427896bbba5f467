//! The main loop, from taking the terminal to giving it back.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use super::clock::{self, Clock};
use super::jobs::{self, Scope};
use super::mailbox::{Mailbox, Message, Post};
use super::screen::Screen;
use super::workers::Workers;
use super::{abilities, input, modes};
use crate::game::progress::Setting;
use crate::store::{Folders, Home};
use crate::ui::{App, Effect, Environment, Event, Launch};

/// The longest that a flood of input can put off a frame.
const LONGEST_BATCH: Duration = Duration::from_millis(100);

/// `kill %1` sends two signals: one to end the game, and one to wake it. This outlasts the gap.
const SIGNAL_GRACE: Duration = Duration::from_millis(200);

/// How the game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(i32),
    Panic,
}

impl Exit {
    /// A terminal that has gone is treated as its signal would be, even if that is ignored.
    pub(super) const HANG_UP: Self = Self::Signal(1);
}

/// Nothing more can be drawn on a terminal that has failed.
impl From<io::Error> for Exit {
    fn from(_: io::Error) -> Self {
        Self::HANG_UP
    }
}

/// A step of the loop, after which the game goes on or ends.
type Step = Result<(), Exit>;

/// Plays until told to stop. However it ends, work is saved and the terminal is given back.
/// `overrides` are settings for this run alone. Also gives whatever could not be saved at the end.
pub fn run(launch: Launch, overrides: &[Setting]) -> io::Result<(Exit, Vec<String>)> {
    let (post, mailbox) = Mailbox::new();
    let mut host = Host::new(launch, overrides, mailbox, &post)?;
    jobs::watch_signals(post.clone())?;
    input::listen(post.clone())?;
    leave_on_panic(post);
    let exit = panic::catch_unwind(AssertUnwindSafe(|| host.play())).unwrap_or(Exit::Panic);
    Ok((exit, host.finish()))
}

fn leave_on_panic(post: Post) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        modes::leave();
        report(info);
        post.send_urgently(Message::End(Exit::Panic));
    }));
}

struct Host {
    app: App,
    screen: Screen,
    mailbox: Mailbox,
    workers: Workers,
    clock: Clock,
}

impl Host {
    fn new(
        launch: Launch,
        overrides: &[Setting],
        mailbox: Mailbox,
        post: &Post,
    ) -> io::Result<Self> {
        let folders = Folders::locate();
        let (home, mut saved) = Home::open(&folders);
        for &setting in overrides {
            saved.settings.apply(setting);
        }
        let depth = abilities::depth();
        let mut screen = Screen::new(depth)?;
        let environment = Environment {
            size: screen.start_afresh()?,
            depth,
            has_unicode: abilities::has_unicode(),
            today: clock::today(),
            seed: rand::random(),
            folders,
        };
        let app = App::new(saved, environment, launch);
        let workers = Workers::start(home, post.clone());
        Ok(Self { app, screen, mailbox, workers, clock: Clock::start() })
    }

    fn play(&mut self) -> Exit {
        let mut step = self.take_terminal();
        loop {
            match step {
                Ok(()) => step = self.turn(),
                Err(exit) => return exit,
            }
        }
    }

    /// Draws, waits for a reason to draw again, and takes all that is waiting by then, so that a
    /// burst of keys costs one frame.
    fn turn(&mut self) -> Step {
        if self.app.is_worth_drawing() {
            self.screen.draw(&self.app)?;
        }
        let mut waiting = self.sleep()?;
        let start = Instant::now();
        while let Some(message) = waiting.take() {
            self.take(message)?;
            if start.elapsed() < LONGEST_BATCH {
                waiting = self.mailbox.next(Duration::ZERO);
            }
        }
        Ok(())
    }

    /// Until a message comes or a frame is due. With nothing moving, the game uses no CPU.
    fn sleep(&mut self) -> Result<Option<Message>, Exit> {
        loop {
            let next_frame = self.app.next_frame();
            let timeout = self.app.next_tick().map(|wait| self.clock.left_of(wait));
            let message = self.mailbox.next(timeout.unwrap_or(Duration::MAX));
            let elapsed = self.clock.tick();
            self.tell(Event::Tick(elapsed))?;
            if let Some(date) = self.clock.fresh_date() {
                self.tell(Event::Today(date))?;
            }
            if message.is_some() || next_frame.is_some_and(|wait| wait <= elapsed) {
                return Ok(message);
            }
        }
    }

    fn take(&mut self, message: Message) -> Step {
        match message {
            Message::Event(event) => self.tell(event),
            Message::Resized => self.fit_window(),
            Message::Stop => self.suspend(Scope::Process),
            Message::Continued => self.take_terminal(),
            Message::End(exit) => Err(exit),
        }
    }

    fn tell(&mut self, event: Event) -> Step {
        #[cfg(debug_assertions)]
        panic_if_asked(&event);
        for effect in self.app.update(event) {
            match effect {
                Effect::Quit => return Err(Exit::Quit),
                Effect::Suspend => self.suspend(Scope::Job)?,
                effect => self.workers.take(effect),
            }
        }
        Ok(())
    }

    fn fit_window(&mut self) -> Step {
        let size = self.screen.start_afresh()?;
        self.tell(Event::Resize(size))
    }

    /// Hands the terminal to the shell, and returns after `fg`.
    fn suspend(&mut self, scope: Scope) -> Step {
        self.save_work();
        modes::leave();
        self.workers.catch_up();
        jobs::stop(scope);
        self.take_terminal()
    }

    /// In the background the terminal is the shell's, so the game stays stopped unless it is to end.
    fn take_terminal(&mut self) -> Step {
        while jobs::is_in_background() {
            if let Some(exit) = self.mailbox.ending(SIGNAL_GRACE) {
                return Err(exit);
            }
            if jobs::is_in_background() {
                jobs::stop(Scope::Job);
            }
        }
        modes::enter()?;
        self.tell(Event::Focus(true))?;
        self.fit_window()
    }

    fn save_work(&mut self) {
        for effect in self.app.save_work() {
            self.workers.take(effect);
        }
    }

    /// Says why any work is not on disk.
    fn finish(mut self) -> Vec<String> {
        self.save_work();
        // The saving goes on meanwhile, so neither a slow disk nor a dead terminal holds up the other.
        modes::leave();
        self.workers.finish()
    }
}

/// Lets the tests see what a panic does to a real terminal. Release builds leave it out.
#[cfg(debug_assertions)]
fn panic_if_asked(event: &Event) {
    let is_asked = matches!(event, Event::Paste(text) if text == "panic")
        && std::env::var_os("SAFEWALK_TEST_PANIC").is_some();
    assert!(!is_asked, "a panic was asked for");
}
