//! A game in a temporary folder, whose jobs are done as soon as it asks.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::civil::date;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use safewalk::{Route, Text};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::store::Home;
use crate::store::input::Input;
use crate::store::packs::Playable;
use crate::tui::app::{App, Launch};
use crate::tui::events::Event;
use crate::tui::jobs;
use crate::tui::keys::Key;
use crate::tui::shared::{Effect, Shared, Surroundings};
use crate::tui::theme::Depth;

/// Its safest route is `ddrruurrdd`, with no burn; the fastest burns 1 in 6 moves.
pub const ZIGZAG: &str = "title: Zigzag\nhealth: 2\n\n.#...\n.#.#.\n...#.\n";

pub struct Harness {
    pub app: App,
    pub has_quit: bool,
    pub clipboard: String,
    home: Home,
    size: Size,
    folder: TempDir,
}

/// A level given as its text, or by its ID.
pub fn play(level: &str) -> Launch {
    let input = Input::from_name(level)
        .unwrap_or_else(|| Input::from_bytes(level.as_bytes(), Text::new("test.bay")));
    Launch::Play(Playable::from_input(input.unwrap()).unwrap())
}

impl Harness {
    pub fn new(launch: Launch) -> Self {
        Self::in_folder(TempDir::new().unwrap(), launch)
    }

    /// Its saved data is in `data`, inside `folder`.
    pub fn in_folder(folder: TempDir, launch: Launch) -> Self {
        let ((home, saved), size) = (Home::open(folder.path().join("data")), Size::new(80, 24));
        let surroundings = Surroundings {
            size,
            depth: Depth::True,
            today: date(2026, 12, 21),
            seed: 1,
            my_levels: home.my_levels(),
            keys_file: "data/keys.toml".into(),
        };
        let app = App::new(Shared::new(saved, surroundings), launch);
        let mut game = Self { app, has_quit: false, clipboard: String::new(), home, size, folder };
        game.send(Event::Tick(Duration::ZERO));
        game
    }

    /// Ends the game as a signal would, and starts it again.
    pub fn restart(mut self, launch: Launch) -> Self {
        let effects = self.app.save_work();
        self.carry_out(effects);
        Self::in_folder(self.folder, launch)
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
        for effect in effects {
            let mut outcome = None;
            match effect {
                Effect::Job(job) => outcome = job.run(&mut self.home),
                Effect::Open(path, purpose) => outcome = Some(jobs::opened(&path, purpose)),
                Effect::Grade(grid) => outcome = Some(jobs::graded(grid)),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                Effect::Suspend => {}
            }
            if let Some(outcome) = outcome {
                self.send(Event::Done(Box::new(outcome)));
            }
        }
    }

    /// Presses keys named as in `keys.toml`, with spaces between them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.send(Event::Key(key.parse::<Key>().unwrap().into()));
        }
        self
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|c| _ = self.send(Event::Key(KeyCode::Char(c).into())));
        self
    }

    pub fn fly(&mut self, route: &str) -> &mut Self {
        let route: Route = route.parse().unwrap();
        route.moves().iter().for_each(|direction| _ = self.press(&direction.to_string()));
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks the first place where `text` stands.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let place = |(row, line): (u16, &str)| Some((line[..line.find(text)?].width() as u16, row));
        let cell = (0..).zip(screen.lines()).find_map(place).unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell)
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
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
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
