//! How the title screen looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::{Direction, Rules};

use super::Item;
use crate::game::coach::Stars;
use crate::game::levels::{LevelKind, campaign};
use crate::game::modes::daily;
use crate::game::progress::SavedFlight;
use crate::game::progress::expedition::FLOORS;
use crate::game::progress::mode_id::PackSource;
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::logo::Logo;
use crate::ui::widgets::menu::MenuItem;
use crate::ui::widgets::showcase::Showcase;

const MENU_WIDTH: u16 = 38;

pub struct Areas {
    logo: Rect,
    tagline: Rect,
    pub menu: Rect,
    /// The item on the menu's first row, which scrolls on a very short screen.
    pub first_item: usize,
    picture: Rect,
    about: Rect,
    footer: Rect,
}

impl Areas {
    pub fn new(area: Rect, items: &[Item], selected: Item) -> Self {
        let is_roomy = area.height >= 23 && area.width >= 48;
        let is_large = area.height >= 32 && area.width >= 114;
        let (width, body) = if is_large { (112, 22) } else { (76, 13) };
        let heights = if is_roomy {
            [4, 1, 1, body, 1, 1, 1, 1]
        } else {
            [1, 0, 0, area.height.saturating_sub(3).min(11), 0, 1, 0, 1]
        };
        let block = centred(area, width, heights.iter().sum());
        let [logo, tagline, _, body, _, about, _, footer] =
            block.layout(&Layout::vertical(heights.map(Constraint::Length)));

        let has_picture = is_roomy && block.width >= 76;
        let picture_width = if has_picture { block.width - MENU_WIDTH } else { 0 };
        let both = centred(body, MENU_WIDTH + picture_width, body.height);
        let [menu, picture] =
            both.layout(&Layout::horizontal([MENU_WIDTH, picture_width].map(Constraint::Length)));
        let menu = menu.centered_vertically(Constraint::Length(items.len() as u16));
        let index = items.iter().position(|&item| item == selected).unwrap_or(0);
        Self {
            logo,
            tagline,
            menu,
            first_item: (index + 1).saturating_sub(menu.height.into()),
            picture,
            about,
            footer,
        }
    }
}

pub fn draw(
    items: &[Item],
    selected: Item,
    area: Rect,
    buffer: &mut Buffer,
    shared: &Shared,
) -> Option<Position> {
    let (theme, areas) = (&shared.look.theme, Areas::new(area, items, selected));
    Logo(&shared.look).render(areas.logo, buffer);
    Line::raw("Fly the drone to the exit. Each scorched bay burns 1 health.")
        .centered()
        .render(areas.tagline, buffer);

    for (&item, row) in items.iter().skip(areas.first_item).zip(areas.menu.rows()) {
        let (label, detail) = caption(item, shared);
        let detail = Line::styled(detail, theme.dim());
        MenuItem { label, detail, is_selected: item == selected, theme }.render(row, buffer);
    }
    Showcase(&shared.look).render(areas.picture, buffer);
    Line::styled(about(selected), theme.dim()).centered().render(areas.about, buffer);

    let is_level = matches!(selected, Item::Start(_) | Item::Continue);
    let confirm = Offer::Bound(Action::Confirm, is_level.then_some("play"));
    let offers =
        [confirm, Action::Move(Direction::Up).into(), Action::Quit.into(), Action::Help.into()];
    key_line(&offers, Context::Menu, areas.footer.width, &shared.look)
        .centered()
        .render(areas.footer, buffer);
    let row = items.iter().skip(areas.first_item).position(|&item| item == selected)?;
    areas.menu.rows().nth(row).map(Rect::as_position)
}

/// An item's label, and the detail beside it.
fn caption(item: Item, shared: &Shared) -> (&'static str, String) {
    let (progress, campaign, today) = (shared.player.progress(), campaign(), shared.player.today);
    let settings = shared.player.settings();
    let rules = settings.rules;
    let streak = |days: usize| if days > 0 { format!("streak {days}") } else { String::new() };
    match item {
        Item::Continue => {
            // A level of the campaign may have been retitled since it was saved.
            let title = progress.latest().map(|SavedFlight { mode, log }| {
                let mut entries =
                    campaign.entries().iter().filter(|_| mode.pack() == Some(PackSource::Campaign));
                entries
                    .find(|it| log.is_of(&it.level))
                    .map_or(&log.level, |it| &it.level)
                    .title
                    .to_string()
            });
            ("Continue", title.unwrap_or_default())
        }
        Item::Start(0) => ("Start", "level 1".to_owned()),
        Item::Start(index) => ("Next level", campaign.entries()[index].name.to_string()),
        Item::Draft => (
            "Unsaved level",
            shared.drafts.latest_left().map(|draft| draft.name().to_string()).unwrap_or_default(),
        ),
        Item::Campaign => ("Campaign", progress.tally(campaign, campaign.main_road()).to_string()),
        Item::Quick => {
            let kind = if rules == Rules::Classic { LevelKind::Classic } else { LevelKind::Riddle };
            ("Quick play", format!("‹ {} {kind} ›", settings.difficulty))
        }
        Item::GoNoGo => (
            "Go or no-go",
            format!("{}  ‹ {rules} ›", streak(progress.go_no_go(rules).now as usize)),
        ),
        Item::Daily => {
            let kind = settings.daily_kind();
            let how = match progress.daily(kind, today) {
                Stars::NONE => daily::level_id(kind, today).difficulty.to_string(),
                stars => stars.to_string(),
            };
            ("Daily", format!("{}  ‹ {how} {kind} ›", streak(progress.daily_streak(today))))
        }
        Item::Expedition => {
            let logbook = &progress.expeditions;
            let under_way = logbook
                .unfinished(None)
                .map(|run| format!("on floor {}/{FLOORS}", run.cleared() + 1));
            let best = || Some(format!("best {}/{FLOORS}", logbook.best().first()?.cleared));
            ("Expedition", under_way.or_else(best).unwrap_or_default())
        }
        Item::MyLevels => ("My levels", String::new()),
        Item::Open => ("Open", String::new()),
        Item::Editor => ("Editor", String::new()),
        Item::Settings => ("Settings", String::new()),
        Item::Quit => ("Quit", String::new()),
    }
}

fn about(item: Item) -> &'static str {
    match item {
        Item::Continue => "Go on from the move where you left off.",
        Item::Start(0) => "The first levels teach you everything.",
        Item::Start(_) => "The next level on your road through the campaign.",
        Item::Draft => "Edits that were never saved are waiting for you.",
        Item::Campaign => "A main road, and side roads. No level blocks the way.",
        Item::Quick => "A new level every time. Left and right set the difficulty and rules.",
        Item::GoNoGo => "Half of these cannot be won. Cross it, or call it impossible.",
        Item::Daily => "Harder through the week. The classic, mission and riddle share one streak.",
        Item::Expedition => "Twelve floors on one drone, with three spares and no undo.",
        Item::MyLevels => "The levels you have made or kept: play, arrange and share them.",
        Item::Open => "A file, a folder, an ID or a code. Or just paste one here.",
        Item::Editor => "Paint a level while the solver checks every stroke.",
        Item::Settings => "Colours, glyphs, motion and keys.",
        Item::Quit => "Your progress is saved.",
    }
}
