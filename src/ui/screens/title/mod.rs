//! The title screen, from which every way to play begins.

mod draw;
mod items;
mod open;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::Direction;

use crate::game::editor::{BLANK_SIZE, blank_level};
use crate::game::files::Playable;
use crate::game::levels::campaign;
use crate::game::modes::{daily, go_no_go, in_pack, quick};
use crate::game::progress::InHand;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Place, Screen, ScreenEvent};
use crate::ui::opening;
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;
use items::{Item, Page};

#[derive(Default)]
pub struct Title {
    page: Page,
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
            Item::More => self.page = Page::More,
            Item::Back => *self = Self { page: Page::Front, chosen: Some(Item::More) },
            Item::Settings | Item::Quit | Item::Open | Item::Editor => {
                return Self::open(item, shared);
            }
            _ => return Next::after_refresh(move |shared| Self::open(item, shared)),
        }
        Next::Stay
    }

    fn open(item: Item, shared: &mut Shared) -> Next {
        let (play, player) = (|deal| Next::go(Place::Play(deal)), &mut shared.player);
        let settings = player.settings();
        match item {
            Item::Continue => match player.progress().in_hand() {
                Some(InHand::Expedition(run)) => Next::go(Place::Expedition(run.clone())),
                _ => opening::resume(shared),
            },
            Item::Start(selected) => Next::go(Place::Picker { pack: campaign().clone(), selected })
                .then(play(in_pack::request(campaign(), selected, player))),
            Item::Draft => {
                let draft = shared.drafts.latest_left();
                draft.map_or(Next::Stay, |draft| opening::offer_draft(draft, false))
            }
            Item::Campaign => opening::play(Playable::Pack(campaign().clone(), Vec::new()), shared),
            Item::Quick => play(quick::request(player)),
            Item::GoNoGo => play(go_no_go::request(settings.go_no_go, player)),
            Item::Daily => play(daily::request(settings.daily, player.today, player)),
            Item::Expedition => Next::go(Place::Expedition(player.expedition(None))),
            Item::MyLevels => opening::my_levels(shared),
            Item::Open => Next::ask(open::form("")),
            Item::Editor => blank_level(BLANK_SIZE)
                .map_or(Next::Stay, |level| opening::edit_copy(level, shared)),
            Item::Settings => Next::go(Place::Settings),
            Item::Quit => Next::Quit,
            Item::More | Item::Back => Next::Stay,
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let items = self.page.items(shared);
        let selected = self.selected(&items);
        match action {
            Action::Move(way @ (Direction::Up | Direction::Down)) => {
                self.chosen = Some(cycled(&items, selected, way))
            }
            Action::Move(way) => {
                for setting in selected.changed(way, shared.player.settings()) {
                    shared.set(setting);
                }
            }
            Action::Confirm => return self.choose(selected, shared),
            Action::Back if self.page == Page::More => return self.choose(Item::Back, shared),
            _ => {}
        }
        Next::Stay
    }

    /// A click on an arrow changes an item's choice, and one elsewhere on its row takes it.
    fn point(&mut self, pointer: Pointer, shared: &mut Shared) -> Next {
        if let Pointer::Scroll(way) = pointer {
            return self.act(Action::Move(way), shared);
        }
        let Some(cell) = pointer.clicked() else { return Next::Stay };
        let rows = draw::Areas::new(shared.look.area, &self.page.items(shared)).rows;
        let Some(&(item, row)) = rows.iter().find(|(_, row)| row.contains(cell)) else {
            return Next::Stay;
        };
        self.chosen = Some(item);
        let arrow = item.choice(shared).and_then(|choice| draw::arrow_at(cell.x, row, &choice));
        self.act(arrow.map_or(Action::Confirm, Action::Move), shared)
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
            ScreenEvent::DraftLeft => {
                *self = Self { page: Page::Front, chosen: Some(Item::Draft) };
                Next::Stay
            }
            ScreenEvent::Paste(text) => {
                let folders = shared.folders().clone();
                opening::load(move |files| Playable::pasted(files, &folders, &text))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let items = self.page.items(shared);
        draw::draw(&items, self.selected(&items), area, buffer, shared)
    }
}
