//! How the title screen looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use safewalk::Direction;

use super::items::Item;
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, applicable, key_line};
use crate::ui::widgets::logo::Logo;
use crate::ui::widgets::menu::MenuItem;
use crate::ui::widgets::showcase::Showcase;
use crate::ui::widgets::text::wrap;

const MENU_WIDTH: u16 = 38;

pub struct Areas {
    logo: Rect,
    tagline: Rect,
    pub rows: Vec<(Item, Rect)>,
    picture: Rect,
    about: Rect,
    footer: Rect,
}

impl Areas {
    pub fn new(area: Rect, items: &[Item]) -> Self {
        let is_roomy = area.height >= 23 && area.width >= 48;
        let is_large = area.height >= 32 && area.width >= 114;
        let (width, body) = if is_large { (112, 22) } else { (76, 13) };
        let heights = if is_roomy { [4, 1, 1, body, 2, 1, 1] } else { [1, 0, 0, 8, 2, 0, 1] };
        let block = centred(area, width, heights.iter().sum());
        let [logo, tagline, _, body, about, _, footer] =
            block.layout(&Layout::vertical(heights.map(Constraint::Length)));

        let has_picture = is_roomy && block.width >= 76;
        let picture_width = if has_picture { block.width - MENU_WIDTH } else { 0 };
        let both = centred(body, MENU_WIDTH + picture_width, body.height);
        let [menu, picture] =
            both.layout(&Layout::horizontal([MENU_WIDTH, picture_width].map(Constraint::Length)));

        // A blank row sets the first item apart, and the way to the other page.
        let mut lines = Vec::new();
        for &item in items {
            let follows_first = item == Item::Campaign && !lines.is_empty();
            if follows_first || is_roomy && matches!(item, Item::More | Item::Back) {
                lines.push(None);
            }
            lines.push(Some(item));
        }
        let menu = menu.centered_vertically(Constraint::Length(lines.len() as u16));
        let rows = lines.into_iter().zip(menu.rows()).filter_map(|(item, row)| Some((item?, row)));
        Self { logo, tagline, rows: rows.collect(), picture, about, footer }
    }
}

/// The way of the arrow at `column` of a row that ends with `choice`.
pub fn arrow_at(column: u16, row: Rect, choice: &str) -> Option<Direction> {
    let right = row.right().saturating_sub(2);
    let left = (right + 1).saturating_sub(Line::raw(choice).width() as u16);
    let arrows = [(left, Direction::Left), (right, Direction::Right)];
    arrows.into_iter().find(|(at, _)| at.abs_diff(column) <= 1).map(|(_, way)| way)
}

pub fn draw(
    items: &[Item],
    selected: Item,
    area: Rect,
    buffer: &mut Buffer,
    shared: &Shared,
) -> Option<Position> {
    let (theme, areas) = (&shared.look.theme, Areas::new(area, items));
    Logo(&shared.look).render(areas.logo, buffer);
    Line::raw("Fly the drone to the exit. Each scorched bay burns 1 health.")
        .centered()
        .render(areas.tagline, buffer);

    for &(item, row) in &areas.rows {
        let detail = Vec::from_iter(item.detail(shared).into_iter().chain(item.choice(shared)));
        let detail = Line::styled(detail.join("  "), theme.dim());
        MenuItem { label: item.label(), detail, is_selected: item == selected, theme }
            .render(row, buffer);
    }
    Showcase(&shared.look).render(areas.picture, buffer);
    let about = selected.about(shared.player.settings()).into_iter().filter(|it| !it.is_empty());
    let about = Vec::from_iter(about.flat_map(|line| wrap(line, areas.about.width)));
    // A narrow screen has room only for the last sentence.
    for (line, row) in about[about.len().saturating_sub(2)..].iter().zip(areas.about.rows()) {
        Line::styled(line, theme.dim()).centered().render(row, buffer);
    }

    let is_level = matches!(selected, Item::Start(_) | Item::Continue);
    let has_choice = selected.choice(shared).is_some();
    let offers = applicable([
        (true, Offer::Bound(Action::Confirm, (is_level || has_choice).then_some("play"))),
        (true, Offer::Bound(Action::Move(Direction::Up), has_choice.then_some("select, change"))),
        (items.contains(&Item::Back), Action::Back.into()),
        (true, Action::Quit.into()),
        (true, Action::Help.into()),
    ]);
    key_line(&offers, Context::Menu, areas.footer.width, &shared.look)
        .centered()
        .render(areas.footer, buffer);
    areas.rows.iter().find(|(item, _)| *item == selected).map(|(_, row)| row.as_position())
}
