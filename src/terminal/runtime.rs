//! The main loop, from taking the terminal to giving it back.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{io, mem};

use crossterm::execute;
use crossterm::style::Print;

use super::clock::Clock;
use super::mailbox::{Mail, Mailbox, MessageSender};
use super::screen::Screen;
use super::signals::{self, Scope};
use super::workers::{Unsaved, Workers};
use super::{Exit, capabilities, input, modes};
use crate::game::progress::Setting;
use crate::game::saves::DataFolder;
use crate::store::Disk;
use crate::ui::{App, Effect, Environment, Event, Launch};

/// The longest that a flood of input can put off a frame.
const MAX_BATCH_TIME: Duration = Duration::from_millis(100);

/// `kill %1` sends two signals: one to end the game, and one to wake it. This covers the gap.
const SIGNAL_GRACE: Duration = Duration::from_millis(200);

/// A step of the loop, after which the game goes on or ends.
type Step = Result<(), Exit>;

/// Plays until told to stop. However it ends, work is saved and the terminal is given back.
/// `overrides` are settings for this run alone. Also gives whatever could not be saved at the end.
pub fn run(launch: Launch, overrides: &[Setting]) -> io::Result<(Exit, Unsaved)> {
    let (sender, mailbox) = Mailbox::new();
    let mut host = Host::new(launch, overrides, mailbox, &sender)?;
    signals::watch(sender.clone())?;
    input::listen(sender.clone())?;
    leave_on_panic(sender);
    let exit = panic::catch_unwind(AssertUnwindSafe(|| host.play())).unwrap_or(Exit::Panic);
    if let Exit::Signal(_) = exit {
        host.app.interrupt();
    }
    Ok((exit, host.finish()))
}

fn leave_on_panic(sender: MessageSender) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        modes::leave();
        report(info);
        sender.send(Mail::End(Exit::Panic));
    }));
}

struct Host {
    app: App,
    screen: Screen,
    mailbox: Mailbox,
    workers: Workers,
    /// How many failed writes the app knew of at the last frame.
    failures_shown: usize,
    clock: Clock,
    /// Whether the terminal has yet to be asked how wide it draws our glyphs.
    asks_width: bool,
}

impl Host {
    fn new(
        launch: Launch,
        overrides: &[Setting],
        mailbox: Mailbox,
        sender: &MessageSender,
    ) -> io::Result<Self> {
        let folders = Disk::folders();
        let (data, mut saved) = DataFolder::open(&Disk, &folders);
        for &setting in overrides {
            saved.settings.apply(setting);
        }
        let (depth, has_unicode) = (capabilities::depth(), capabilities::has_unicode());
        let is_chosen = saved.settings.ascii || saved.settings.unicode;
        // A Windows console would give its answer as keys.
        let asks_width = cfg!(unix) && has_unicode && !is_chosen;
        let mut screen = Screen::new(depth)?;
        let clock = Clock::start();
        let environment = Environment {
            size: screen.redraw_all()?,
            depth,
            has_unicode,
            today: clock.today(),
            seed: rand::random(),
            folders,
        };
        let app = App::new(saved, environment, launch);
        let workers = Workers::start(data, sender.clone());
        Ok(Self { app, screen, mailbox, workers, failures_shown: 0, clock, asks_width })
    }

    fn play(&mut self) -> Exit {
        let mut step = self.take_terminal();
        loop {
            match step {
                Ok(()) => step = self.draw_and_wait(),
                Err(exit) => return exit,
            }
        }
    }

    /// Draws, waits for a reason to draw again, and takes all that is waiting by then, so that a
    /// burst of keys costs one frame.
    fn draw_and_wait(&mut self) -> Step {
        if self.app.is_worth_drawing() {
            self.screen.draw(&self.app)?;
            self.failures_shown = self.app.failed_writes();
        }
        let mut waiting = self.sleep()?;
        let start = Instant::now();
        while let Some(mail) = waiting.take() {
            self.handle(mail)?;
            if start.elapsed() < MAX_BATCH_TIME {
                waiting = self.mailbox.next(Duration::ZERO);
            }
        }
        Ok(())
    }

    /// Blocks until mail comes or a frame is due. With nothing moving, the game uses no CPU.
    fn sleep(&mut self) -> Result<Option<Mail>, Exit> {
        loop {
            let next_frame = self.app.next_frame();
            let timeout = self.app.next_tick().map(|wait| self.clock.remaining(wait));
            let mail = self
                .mailbox
                .next(timeout.unwrap_or(Duration::MAX).min(self.clock.until_new_date()));
            let elapsed = self.clock.tick();
            self.update(Event::Tick(elapsed))?;
            if let Some(date) = self.clock.new_date() {
                self.update(Event::Today(date))?;
                return Ok(mail);
            }
            if mail.is_some() || next_frame.is_some_and(|wait| wait <= elapsed) {
                return Ok(mail);
            }
        }
    }

    fn handle(&mut self, mail: Mail) -> Step {
        match mail {
            Mail::Event(event) => self.update(event),
            Mail::Resized => self.fit_window(),
            Mail::Stop => self.suspend(Scope::Process),
            Mail::Continued => self.take_terminal(),
            Mail::End(exit) => Err(exit),
        }
    }

    fn update(&mut self, event: Event) -> Step {
        #[cfg(debug_assertions)]
        panic_if_asked(&event);
        for effect in self.app.update(event) {
            match effect {
                Effect::Quit => return Err(Exit::Quit),
                Effect::Suspend => self.suspend(Scope::Job)?,
                Effect::Repaint => self.fit_window()?,
                effect => self.workers.take(effect),
            }
        }
        Ok(())
    }

    fn fit_window(&mut self) -> Step {
        let size = self.screen.redraw_all()?;
        self.update(Event::Resize(size))
    }

    /// Hands the terminal to the shell, and returns after `fg`.
    fn suspend(&mut self, scope: Scope) -> Step {
        self.save_work();
        modes::leave();
        self.workers.catch_up();
        signals::stop(scope);
        self.take_terminal()
    }

    /// In the background the terminal is the shell's, so the game stays stopped unless it is to end.
    fn take_terminal(&mut self) -> Step {
        while signals::is_in_background() {
            if let Some(exit) = self.mailbox.wait_for_end(SIGNAL_GRACE) {
                return Err(exit);
            }
            if signals::is_in_background() {
                signals::stop(Scope::Job);
            }
        }
        modes::enter()?;
        if mem::take(&mut self.asks_width) {
            execute!(io::stdout(), Print(capabilities::WIDTH_QUERY))?;
        }
        self.update(Event::Focus(true))?;
        self.fit_window()
    }

    fn save_work(&mut self) {
        for effect in self.app.save_work() {
            self.workers.take(effect);
        }
    }

    /// Saves, gives the terminal back, and returns the cause of each save that failed.
    fn finish(mut self) -> Unsaved {
        self.save_work();
        // The saving goes on meanwhile, so neither a slow disk nor a dead terminal holds up the other.
        modes::leave();
        self.workers.finish(self.failures_shown)
    }
}

/// Lets the tests see what a panic does to a real terminal. Release builds leave it out.
#[cfg(debug_assertions)]
fn panic_if_asked(event: &Event) {
    let is_asked = matches!(event, Event::Paste(text) if text == "panic")
        && std::env::var_os("SAFEWALK_TEST_PANIC").is_some();
    assert!(!is_asked, "a panic was asked for");
}
