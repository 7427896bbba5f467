//! The title screen, from which every way to play begins.

mod draw;

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use safewalk::{Difficulty, Direction};

pub use draw::picture;

use super::menu::{clicked_row, cycled, scrolled};
use super::picker::Picker;
use super::settings::SettingsScreen;
use super::{Editor, Next, Play, Screen, opening};
use crate::game::draft::{BLANK_SIZE, blank_level};
use crate::game::settings::Setting;
use crate::store::packs::Playable;
use crate::tui::dialogs::{Answer, Dialog, Form, Subject};
use crate::tui::jobs::Purpose;
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    /// The first campaign level that has no stars.
    Start(usize),
    Draft,
    Campaign,
    Quick,
    GoNoGo,
    Daily,
    MyLevels,
    Open,
    Editor,
    Settings,
    Quit,
}

fn items(shared: &Shared) -> Vec<Item> {
    use Item::*;

    let resume = shared.progress.crossing.as_ref().map(|_| Continue);
    let first = resume.or_else(|| shared.campaign.first_unsolved(&shared.progress).map(Start));
    let draft = shared.drafts.last().map(|_| Draft);
    first
        .into_iter()
        .chain(draft)
        .chain([Campaign, Quick, GoNoGo, Daily, MyLevels, Open, Editor, Settings, Quit])
        .collect()
}

#[derive(Default)]
pub struct Title {
    /// Items come and go, so a stale choice falls back to the first.
    chosen: Option<Item>,
}

impl Title {
    fn selected(&self, items: &[Item]) -> Item {
        self.chosen.filter(|item| items.contains(item)).unwrap_or(items[0])
    }

    fn open(&mut self, item: Item, shared: &mut Shared) -> Next {
        // Coming back from these, Enter should go on with the work and not start afresh.
        self.chosen = Some(item).filter(|item| !matches!(item, Item::Quick | Item::Editor));
        match item {
            Item::Continue => return opening::resume(shared),
            Item::Start(index) => {
                let picker = Picker::new(shared.campaign.clone(), index);
                let level = picker.play(shared);
                return Next::push(picker).then(level);
            }
            Item::Draft => return shared.drafts.last().map_or(Next::Stay, Editor::offer),
            Item::Campaign => {
                return opening::play(Playable::Pack(shared.campaign.clone(), Vec::new()), shared);
            }
            Item::Quick => {
                return Play::quick(shared.random_id(shared.settings.difficulty), shared);
            }
            Item::GoNoGo => return Play::go_no_go(shared),
            Item::Daily => return Play::daily(shared.surroundings.today, shared),
            Item::Open => {
                let field = (
                    "Name",
                    "A level file, a folder of them, an ID such as hard-7, or a share code.",
                    String::new(),
                );
                return Next::Ask(Dialog::Form(Form::new(Subject::Open, "Open", [field])));
            }
            Item::Editor => {
                return blank_level(BLANK_SIZE)
                    .map_or(Next::Stay, |level| Editor::copy_of(level, shared));
            }
            Item::Settings => return Next::push(SettingsScreen::default()),
            Item::MyLevels => shared.open(shared.surroundings.my_levels.clone(), Purpose::MyLevels),
            Item::Quit => return Next::Quit,
        }
        Next::Stay
    }
}

impl Screen for Title {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let items = items(shared);
        let selected = self.selected(&items);
        match action {
            Action::Move(way @ (Direction::Up | Direction::Down)) => {
                self.chosen = Some(cycled(&items, selected, way))
            }
            Action::Move(way) if selected == Item::Quick => {
                shared.set(Setting::Difficulty(cycled(
                    Difficulty::ALL,
                    shared.settings.difficulty,
                    way,
                )));
            }
            Action::Confirm => return self.open(selected, shared),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        let items = items(shared);
        draw::draw(&items, self.selected(&items), area, buffer, shared);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> Next {
        let items = items(shared);
        let places = draw::Places::new(shared.area(), &items, self.selected(&items));
        if let Some(&item) =
            clicked_row(mouse, places.menu).and_then(|row| items.get(places.first_item + row))
        {
            return self.open(item, shared);
        }
        scrolled(mouse).map_or(Next::Stay, |way| self.act(Action::Move(way), shared))
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> Next {
        match opening::pasted(text) {
            // A file dropped on the terminal arrives as its path.
            Err(_)
                if opening::typed_path(text).is_absolute()
                    && !text.trim().contains(['\n', '\r']) =>
            {
                shared.open(opening::typed_path(text), Purpose::Play);
                Next::Stay
            }
            input => opening::play_or_explain(input.and_then(Playable::from_input), shared),
        }
    }

    fn answer(&mut self, answer: Answer, shared: &mut Shared) -> Result<Next, String> {
        match answer {
            Answer::Filled(_, values) => match values.concat().as_str() {
                "" | "-" => {
                    return Err(
                        "Type the name of a file or a folder, an ID, or a share code.".to_owned()
                    );
                }
                name => shared.open(opening::typed_path(name), Purpose::Play),
            },
            Answer::Recover(id) => return Ok(Editor::recover(id, shared)),
            Answer::DiscardDraft(id) => shared.discard_draft(id),
            _ => {}
        }
        Ok(Next::Stay)
    }
}
