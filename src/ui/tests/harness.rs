//! A game in a temporary folder. Its jobs are done as soon as it asks, unless they are held back.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::date;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use safewalk::{Route, Text};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::game::files::{Folders, Input, Playable};
use crate::store::{Disk, Home};
use crate::ui::{App, Button, Code, Depth, Effect, Environment, Event, Key, Launch, Pointer};

/// Its safest route is `ddrruurrdd`, with no burn; the fastest burns 1 in 6 moves.
pub const ZIGZAG: &str = "title: Zigzag\nhealth: 2\n\n.#...\n.#.#.\n...#.\n";

/// One of everything. Its optimal route is `rdddlruRrrrrrrUuDdlddr`.
pub const DEPOT: &str = "rules: mission\ntitle: Depot\nhealth: 3\n
S.#.R..#B
..#.R.###
R.#P..V##
B.##~~R.#
.T#.~~R.E";

type Jobs = VecDeque<crate::ui::event::Work>;

pub struct Harness {
    pub app: App,
    pub has_quit: bool,
    pub clipboard: String,
    /// While this is `Some`, slow work waits in it.
    held: Option<Jobs>,
    home: Home,
    size: Size,
    depth: Depth,
    folder: TempDir,
}

/// A level given as its text, or by its ID.
pub fn play(level: &str) -> Launch {
    let input = Input::from_name(level)
        .unwrap_or_else(|| Ok(Input::from_bytes(level.as_bytes(), Text::new("test.bay"))));
    Launch::Play(Playable::from_input(input.unwrap()).unwrap())
}

impl Harness {
    pub fn new(launch: Launch) -> Self {
        Self::in_folder(TempDir::new().unwrap(), launch)
    }

    /// It works in `folder`, and its saved data is in `data` there.
    pub fn in_folder(folder: TempDir, launch: Launch) -> Self {
        Self::on_terminal(Depth::None, folder, launch)
    }

    /// Other games have no colour, so that their boards are glyphs that a test can read.
    pub fn in_colour(depth: Depth, launch: Launch) -> Self {
        Self::on_terminal(depth, TempDir::new().unwrap(), launch)
    }

    /// Even the jobs that open it are held back.
    pub fn held(launch: Launch) -> Self {
        Self::start(Depth::None, TempDir::new().unwrap(), launch, Some(VecDeque::new()))
    }

    fn on_terminal(depth: Depth, folder: TempDir, launch: Launch) -> Self {
        Self::start(depth, folder, launch, None)
    }

    fn start(depth: Depth, folder: TempDir, launch: Launch, held: Option<Jobs>) -> Self {
        let working = folder.path().to_owned();
        let folders = Folders { data: working.join("data"), working, home: None };
        let ((home, saved), size) = (Home::open(&folders), Size::new(80, 24));
        let environment = Environment {
            size,
            depth,
            has_unicode: true,
            today: date(2026, 12, 21),
            seed: 1,
            folders,
        };
        let app = App::new(saved, environment, launch);
        let clipboard = String::new();
        let mut game = Self { app, has_quit: false, clipboard, held, home, size, depth, folder };
        game.send(Event::Tick(Duration::ZERO));
        game
    }

    /// Ends the game as a signal would, and starts it again.
    pub fn restart(mut self, launch: Launch) -> Self {
        let effects = self.app.save_work();
        self.carry_out(effects);
        self.kill(launch)
    }

    /// Ends the game with no chance to save, and starts it again.
    pub fn kill(self, launch: Launch) -> Self {
        drop(self.home);
        Self::on_terminal(self.depth, self.folder, launch)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.update(event);
        self.carry_out(effects);
        self
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match (effect, &mut self.held) {
                (Effect::Work(work), Some(held)) => held.push_back(work),
                (Effect::Work(work), None) => {
                    work(&Disk);
                    effects.extend(self.app.update(Event::Worked));
                }
                (Effect::Write(write), _) => {
                    write(&Disk, &mut self.home);
                    effects.extend(self.app.update(Event::Written(self.home.flush())));
                }
                (Effect::Copy(text), _) => self.clipboard = text,
                (Effect::Quit, _) => self.has_quit = true,
                (Effect::Suspend, _) => {}
            }
        }
    }

    /// From now on slow work waits to be finished.
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.held = Some(VecDeque::new());
        self
    }

    /// Finishes the job that has waited longest.
    pub fn finish_job(&mut self) -> &mut Self {
        self.held.as_mut().unwrap().pop_front().expect("no job is waiting")(&Disk);
        self.send(Event::Worked)
    }

    /// Finishes every job, and holds none back from now on.
    pub fn release_jobs(&mut self) -> &mut Self {
        let held = self.held.take().unwrap_or_default();
        self.carry_out(held.into_iter().map(Effect::Work).collect());
        self
    }

    /// Presses keys named as in `keys.toml`, with spaces between them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.send(Event::Key(key.parse().unwrap()));
        }
        self
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.send(Event::Key(Key::new(Code::Char(c))));
        }
        self
    }

    pub fn fly(&mut self, route: &str) -> &mut Self {
        for direction in route.parse::<Route>().unwrap().moves() {
            self.press(&direction.to_string());
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Clicks the first place where `text` stands.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let place = |(row, line): (u16, &str)| Some((line[..line.find(text)?].width() as u16, row));
        let cell = (0..).zip(screen.lines()).find_map(place);
        let cell = cell.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"));
        self.send(Event::Pointer(Pointer::Press(Button::Left, Position::from(cell))))
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.send(Event::Tick(Duration::from_secs_f32(seconds)))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Event::Resize(self.size))
    }

    pub fn buffer(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.size.width, self.size.height)).unwrap();
        terminal.draw(|frame| _ = self.app.draw(frame)).unwrap().buffer.clone()
    }

    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.width.max(1).into()).map(|cells| {
            let mut row = String::new();
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                row += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            format!("{}\n", row.trim_end())
        });
        rows.collect()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} on\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} is on\n{}", self.screen());
        self
    }
}
