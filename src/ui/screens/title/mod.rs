//! The title screen, from which every way to play begins.

mod draw;
mod open;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::{Difficulty, Direction, Rules};
use strum::VariantArray;

use crate::game::editor::{BLANK_SIZE, blank_level};
use crate::game::files::Playable;
use crate::game::levels::{LevelKind, campaign};
use crate::game::modes::{daily, go_no_go, in_pack, quick};
use crate::game::progress::Setting;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Place, Screen, ScreenEvent};
use crate::ui::opening;
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    /// The campaign level to go on with.
    Start(usize),
    Draft,
    Campaign,
    Quick,
    GoNoGo,
    Daily,
    Expedition,
    MyLevels,
    Open,
    Editor,
    Settings,
    Quit,
}

fn items(shared: &Shared) -> Vec<Item> {
    use Item::*;

    let resume = shared.player.progress().latest().map(|_| Continue);
    let first = resume.or_else(|| shared.player.progress().where_to_go_on(campaign()).map(Start));
    let draft = shared.drafts.latest_left().map(|_| Draft);
    first
        .into_iter()
        .chain(draft)
        .chain([Campaign, Quick, GoNoGo, Daily, Expedition, MyLevels, Open, Editor, Settings, Quit])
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

    fn choose(&mut self, item: Item, shared: &mut Shared) -> Next {
        self.chosen = Some(item);
        match item {
            Item::Settings | Item::Quit | Item::Open | Item::Editor => Self::open(item, shared),
            _ => Next::after_refresh(move |shared| Self::open(item, shared)),
        }
    }

    fn open(item: Item, shared: &mut Shared) -> Next {
        let (play, player) = (|deal| Next::go(Place::Play(deal)), &mut shared.player);
        let rules = player.settings().rules;
        match item {
            Item::Continue => opening::resume(shared),
            Item::Start(selected) => Next::go(Place::Picker { pack: campaign().clone(), selected })
                .then(play(in_pack::request(campaign(), selected, player))),
            Item::Draft => {
                let draft = shared.drafts.latest_left();
                draft.map_or(Next::Stay, |draft| opening::offer_draft(draft, false))
            }
            Item::Campaign => opening::play(Playable::Pack(campaign().clone(), Vec::new()), shared),
            Item::Quick => play(quick::request(player)),
            Item::GoNoGo => play(go_no_go::request(rules, player)),
            Item::Daily => {
                play(daily::request(player.settings().daily_kind(), player.today, player))
            }
            Item::Expedition => Next::go(Place::Expedition(player.expedition(None))),
            Item::MyLevels => opening::my_levels(shared),
            Item::Open => Next::ask(open::form("")),
            Item::Editor => blank_level(BLANK_SIZE)
                .map_or(Next::Stay, |level| opening::edit_copy(level, shared)),
            Item::Settings => Next::go(Place::Settings),
            Item::Quit => Next::Quit,
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let items = items(shared);
        let (selected, settings) = (self.selected(&items), shared.player.settings());
        match action {
            Action::Move(way @ (Direction::Up | Direction::Down)) => {
                self.chosen = Some(cycled(&items, selected, way))
            }
            Action::Move(way) if selected == Item::Quick => {
                let of = |&rules: &Rules| {
                    Difficulty::ALL.iter().map(move |&difficulty| (rules, difficulty))
                };
                let kinds: Vec<_> = Rules::ALL.iter().flat_map(of).collect();
                let (rules, difficulty) =
                    cycled(&kinds, (settings.rules, settings.difficulty), way);
                shared.set(Setting::Rules(rules));
                shared.set(Setting::Difficulty(difficulty));
            }
            Action::Move(way) if selected == Item::Daily => {
                shared.set(Setting::Daily(cycled(LevelKind::VARIANTS, settings.daily_kind(), way)))
            }
            Action::Move(way) if selected == Item::GoNoGo => {
                shared.set(Setting::Rules(cycled(Rules::ALL, settings.rules, way)))
            }
            Action::Confirm => return self.choose(selected, shared),
            _ => {}
        }
        Next::Stay
    }

    fn point(&mut self, pointer: Pointer, shared: &mut Shared) -> Next {
        let items = items(shared);
        let areas = draw::Areas::new(shared.look.area, &items, self.selected(&items));
        let row = pointer.clicked_row(areas.menu);
        match (row.and_then(|row| items.get(areas.first_item + row)), pointer) {
            (Some(&item), _) => self.choose(item, shared),
            (None, Pointer::Scroll(way)) => self.act(Action::Move(way), shared),
            _ => Next::Stay,
        }
    }
}

impl Screen for Title {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Action(action) => self.act(action, shared),
            ScreenEvent::Pointer(pointer) => self.point(pointer, shared),
            ScreenEvent::Paste(text) => {
                let folders = shared.folders().clone();
                opening::load(move |files| Playable::pasted(files, &folders, &text))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let items = items(shared);
        draw::draw(&items, self.selected(&items), area, buffer, shared)
    }
}
