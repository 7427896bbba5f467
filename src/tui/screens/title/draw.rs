//! How the title screen looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Direction, Position, read_levels, safest_route};

use super::Item;
use crate::game::daily;
use crate::game::score::Stars;
use crate::tui::keys::{Action, Context};
use crate::tui::screens::menu::draw_item;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::board;
use crate::tui::widgets::camera::centred;
use crate::tui::widgets::footer::{Offer, key_line};
use crate::tui::widgets::scene::{Mark, Scene};

const LOGO: [&str; 3] = [
    "█▀▀▀ ▄▀▀▄ █▀▀▀ █▀▀▀ █   █ ▄▀▀▄ █    █ ▄▀",
    "▀▀▀█ █▀▀█ █▀▀  █▀▀  █ █ █ █▀▀█ █    █▀▄ ",
    "▀▀▀▀ ▀  ▀ ▀    ▀▀▀▀  ▀ ▀  ▀  ▀ ▀▀▀▀ ▀  ▀",
];

/// A floor for the picture, and how far along its safest route the drone is.
const SHOWCASE: (&str, usize) = (
    "....##.....###..
     ....##.......#..
     ....##..###..#..
     ....##..###..##.
     ....#...###..###
     ##..##..###...#.
     ###.##..####..#.
     ######..####....
     #####...####....",
    17,
);

const MENU_WIDTH: u16 = 36;

pub struct Places {
    logo: Rect,
    tagline: Rect,
    pub menu: Rect,
    /// The item on the menu's first row, which scrolls on a very short screen.
    pub first_item: usize,
    picture: Rect,
    about: Rect,
    footer: Rect,
}

impl Places {
    pub fn new(area: Rect, items: &[Item], selected: Item) -> Self {
        let is_roomy = area.height >= 22 && area.width >= 44;
        let is_large = area.height >= 34 && area.width >= 110;
        let (width, body) = if is_large { (106, 22) } else { (74, 12) };
        let heights = if is_roomy {
            [3, 1, 1, body, 1, 1, 1, 1]
        } else {
            [1, 0, 0, area.height.saturating_sub(3).min(11), 0, 1, 0, 1]
        };
        let block = centred(area, width, heights.iter().sum());
        let [logo, tagline, _, body, _, about, _, footer] =
            block.layout(&Layout::vertical(heights.map(Constraint::Length)));

        let has_picture = is_roomy && block.width >= 74;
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

pub fn draw(items: &[Item], selected: Item, area: Rect, buffer: &mut Buffer, shared: &Shared) {
    let (theme, places) = (&shared.theme, Places::new(area, items, selected));
    if places.logo.height > 1 && !shared.settings.ascii {
        for ((row, text), colour) in
            places.logo.rows().zip(LOGO).zip([theme.accent, theme.ember[1], theme.ember[0]])
        {
            Line::styled(text, colour).centered().render(row, buffer);
        }
    } else {
        let name = Line::styled("S A F E W A L K", Theme::strong(theme.accent)).centered();
        name.render(centred(places.logo, places.logo.width, 1), buffer);
    }
    Line::raw("Fly the drone to the exit. Each scorched bay burns 1 health.")
        .centered()
        .render(places.tagline, buffer);

    for (&item, row) in items.iter().skip(places.first_item).zip(places.menu.rows()) {
        let (label, detail) = caption(item, shared);
        draw_item(label, Line::styled(detail, theme.dim()), item == selected, row, buffer, theme);
    }
    picture(places.picture, buffer, theme);
    Line::styled(about(selected), theme.dim()).centered().render(places.about, buffer);

    let mut offers = vec![
        Action::Confirm.into(),
        Action::Move(Direction::Up).into(),
        Action::Quit.into(),
        Offer::from(Action::Help),
    ];
    if matches!(selected, Item::Start(_) | Item::Continue) {
        offers[0] = Offer::labelled(Action::Confirm, "play");
    }
    key_line(&offers, Context::Menu, places.footer.width, shared)
        .centered()
        .render(places.footer, buffer);
}

/// A drone part of the way across a floor, and what the marks on it are.
pub fn picture(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let Some(level) = read_levels(SHOWCASE.0.as_bytes())
        .into_iter()
        .flatten()
        .next()
        .filter(|_| !area.is_empty())
    else {
        return;
    };
    let [floor, legend] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    let mut scene = Scene::of(&level.grid);
    scene.trail = safest_route(&level.grid)
        .positions(&level.grid, Position::START)
        .take(SHOWCASE.1)
        .collect();
    scene.mark(scene.trail.last().copied(), Mark::Drone);
    board::draw_preview(&scene, floor, buffer, theme);

    let is_large = floor.height >= 18;
    let embers = String::from_iter([theme.ember_glyph(); 2]);
    let fire = Style::new().fg(theme.ember[0]).bg(theme.ember_bed[0]);
    let key = [
        (if is_large { "oo" } else { "<>" }, theme.solid(theme.drone), " drone  "),
        (&embers, fire, " scorched  "),
        ("»»", theme.solid(theme.exit), " exit"),
    ];
    let spans = key.into_iter().flat_map(|(glyphs, style, word)| {
        [Span::styled(glyphs, style), Span::styled(word, theme.dim())]
    });
    Line::from_iter(spans).centered().render(legend, buffer);
}

/// An item's name, and how things stand with it.
fn caption(item: Item, shared: &Shared) -> (&'static str, String) {
    let Shared { progress, campaign, surroundings, .. } = shared;
    let streak = |days: usize| if days > 0 { format!("streak {days}") } else { String::new() };
    match item {
        Item::Continue => {
            let title = progress.crossing.as_ref().map(|saved| saved.log.level.title.to_string());
            ("Continue", title.unwrap_or_default())
        }
        Item::Start(0) => ("Start", "level 1".to_owned()),
        Item::Start(index) => ("Next level", campaign.entries()[index].name.to_string()),
        Item::Draft => (
            "Unsaved level",
            shared.drafts.last().map(|draft| draft.name().to_string()).unwrap_or_default(),
        ),
        Item::Campaign => ("Campaign", campaign.tally(progress)),
        Item::Quick => ("Quick play", format!("‹ {} ›", shared.settings.difficulty)),
        Item::GoNoGo if progress.go_no_go.best > 0 => (
            "Go or no-go",
            format!("streak {}, best {}", progress.go_no_go.now, progress.go_no_go.best),
        ),
        Item::GoNoGo => ("Go or no-go", String::new()),
        Item::Daily => {
            let today = match progress.daily(surroundings.today) {
                Stars::NONE => daily::level_id(surroundings.today).difficulty.to_string(),
                stars => stars.to_string(),
            };
            ("Daily", format!("{}  {today}", streak(progress.daily_streak(surroundings.today))))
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
        Item::Start(_) => "The first campaign level you have not solved.",
        Item::Draft => "Edits that were never saved are waiting for you.",
        Item::Campaign => "Chapters with one idea each. Play them in any order.",
        Item::Quick => "A new level every time. Left and right set the difficulty.",
        Item::GoNoGo => "Half of these cannot be won. Cross it, or call it impossible.",
        Item::Daily => "One level a day for everyone, harder through the week.",
        Item::MyLevels => "The levels you have saved in the editor.",
        Item::Open => "A file, a folder, an ID or a share code. Or just paste one here.",
        Item::Editor => "Paint a level while the solver checks every stroke.",
        Item::Settings => "Colours, glyphs, motion and keys.",
        Item::Quit => "Your progress is saved.",
    }
}
