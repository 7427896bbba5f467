//! A game whose files are in memory. Its jobs are done as soon as it asks, unless they are held back.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use jiff::civil::date;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use safewalk::{Route, Text};
use unicode_width::UnicodeWidthStr;

use crate::game::files::{Files, Folders, Input, Memory, Playable, Storage};
use crate::game::saves::DataFolder;
use crate::launch;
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

pub struct Harness {
    pub app: App,
    pub has_quit: bool,
    pub clipboard: String,
    pub storage: Memory,
    /// Which effects wait in `held` until they are released.
    holds: fn(&Effect) -> bool,
    held: VecDeque<Effect>,
    data: DataFolder,
    size: Size,
    depth: Depth,
}

/// A level given as its text, or by its ID.
pub fn play(level: &str) -> Launch {
    let input = Input::from_name(level)
        .unwrap_or_else(|| Ok(Input::from_bytes(level.as_bytes(), Text::new("test.bay"))));
    Launch::Play(Playable::from_input(input.unwrap()).unwrap())
}

fn is_job(effect: &Effect) -> bool {
    matches!(effect, Effect::Work(_))
}

impl Harness {
    pub fn new(launch: Launch) -> Self {
        Self::with_files(&[], launch)
    }

    /// Files are named from the folder that it works in. Its saved data is in `data` there.
    pub fn with_files(files: &[(&str, &str)], launch: Launch) -> Self {
        Self::start(Depth::None, Memory::with(files), launch, |_| false)
    }

    /// Other games have no colour, so that their boards are glyphs that a test can read.
    pub fn in_colour(depth: Depth, launch: Launch) -> Self {
        Self::start(depth, Memory::with(&[]), launch, |_| false)
    }

    /// Even the jobs that open it are held back.
    pub fn held(launch: Launch) -> Self {
        Self::start(Depth::None, Memory::with(&[]), launch, is_job)
    }

    fn start(depth: Depth, storage: Memory, launch: Launch, holds: fn(&Effect) -> bool) -> Self {
        let folders = Folders { data: Memory::path("data"), working: Memory::path(""), home: None };
        let ((data, saved), size) = (DataFolder::open(&storage, &folders), Size::new(80, 24));
        let environment = Environment {
            size,
            depth,
            has_unicode: true,
            today: date(2026, 12, 21),
            seed: 1,
            folders,
        };
        let app = App::new(saved, environment, launch);
        let (clipboard, held) = Default::default();
        let mut game =
            Self { app, has_quit: false, clipboard, storage, holds, held, data, size, depth };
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
        drop(self.data);
        Self::start(self.depth, self.storage, launch, |_| false)
    }

    /// A second game on the same files, while this one runs.
    pub fn second_window(&self, launch: Launch) -> Self {
        Self::start(self.depth, self.storage.clone(), launch, |_| false)
    }

    /// Starts again as `safewalk edit NAME` would.
    pub fn restart_editing(self, name: &str) -> Self {
        let launch = launch::edit(&self.storage, Some(&Memory::path(name)), None).unwrap();
        self.restart(launch)
    }

    pub fn restart_playing(self, name: &str) -> Self {
        let playable = Playable::load(&self.storage, &Memory::path(name)).unwrap();
        self.restart(Launch::Play(playable))
    }

    /// Writes a file as another program would.
    pub fn write(&mut self, name: &str, text: &str) -> &mut Self {
        self.storage.replace(&Memory::path(name), text.as_bytes()).unwrap();
        self
    }

    pub fn remove(&mut self, name: &str) -> &mut Self {
        self.storage.remove(&Memory::path(name)).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.storage.read(&Memory::path(name)).unwrap()).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.storage.exists(&Memory::path(name))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.update(event);
        self.carry_out(effects);
        self
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                _ if (self.holds)(&effect) => self.held.push_back(effect),
                Effect::Work(work) => {
                    work(&self.storage);
                    effects.extend(self.app.update(Event::Worked));
                }
                Effect::Write(write) => {
                    write(&self.storage, &mut self.data);
                    effects.extend(self.app.update(Event::Written(self.data.flush(&self.storage))));
                }
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                Effect::Repaint | Effect::Suspend => {}
            }
        }
    }

    /// From now on searches and reads wait to be finished.
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.holds = is_job;
        self
    }

    pub fn hold_writes(&mut self) -> &mut Self {
        self.holds = |effect| matches!(effect, Effect::Write(_));
        self
    }

    /// Finishes the job that has waited longest.
    pub fn finish_job(&mut self) -> &mut Self {
        let Some(Effect::Work(work)) = self.held.pop_front() else { panic!("no job is waiting") };
        work(&self.storage);
        self.send(Event::Worked)
    }

    /// Finishes all that is held, and holds nothing back from now on.
    pub fn release_jobs(&mut self) -> &mut Self {
        self.holds = |_| false;
        let held = mem::take(&mut self.held);
        self.carry_out(held.into());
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

    /// Takes an item from the title's second page.
    pub fn choose(&mut self, item: &str) -> &mut Self {
        if !self.screen().contains("  Back") {
            self.click("More");
        }
        self.click(item)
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
