//! The settings screen. A change shows at once, and is remembered.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use safewalk::Direction;
use strum::VariantArray;

use crate::game::progress::{Colours, Setting, ThemeName};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::theme::{Depth, Theme};
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::menu::{MenuItem, cycled};
use crate::ui::widgets::showcase::Showcase;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum Row {
    #[default]
    Theme,
    Glyphs,
    Colours,
    Motion,
}

impl Row {
    fn changed(self, shared: &Shared, direction: Direction) -> Setting {
        let settings = shared.player.settings();
        match self {
            Self::Theme => Setting::Theme(cycled(ThemeName::VARIANTS, settings.theme, direction)),
            Self::Colours => {
                Setting::Colours(cycled(Colours::VARIANTS, settings.colours, direction))
            }
            Self::Glyphs => Setting::Ascii(!shared.look.is_ascii),
            Self::Motion => Setting::Motion(!settings.motion),
        }
    }

    fn caption(self, shared: &Shared) -> (&'static str, String) {
        let settings = shared.player.settings();
        match self {
            Self::Theme => ("Theme", settings.theme.to_string()),
            Self::Colours => ("Colours", settings.colours.to_string()),
            Self::Glyphs => {
                ("Glyphs", if shared.look.is_ascii { "ASCII" } else { "Unicode" }.to_owned())
            }
            Self::Motion => ("Motion", if settings.motion { "on" } else { "off" }.to_owned()),
        }
    }

    fn about(self, depth: Depth) -> &'static str {
        match (self, depth) {
            (Self::Theme, Depth::None) => "Colour is off, so every theme looks the same.",
            (Self::Theme, Depth::Sixteen) => {
                "With 16 colours, every theme uses the terminal's own palette."
            }
            (Self::Theme, _) => "The terminal theme keeps your own palette and background.",
            (Self::Glyphs, _) => {
                "Choose ASCII if lines look broken, or twice as wide as they should."
            }
            (Self::Colours, _) => {
                "Choose fewer if colours look wrong, or more if your terminal has them."
            }
            (Self::Motion, _) => "Flames, flashes and water. Replays only ever play when you ask.",
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    selected: Row,
}

/// The heading, the list, the picture, the explanation and the footer.
fn areas(area: Rect) -> [Rect; 5] {
    let picture = if area.height >= 23 { 13 } else { 1 };
    let heights = [2, Row::VARIANTS.len() as u16, picture, 3, 1];
    let block = centred(area, 70, heights.iter().sum());
    let [heading, list, picture, explanation, footer] =
        block.layout(&Layout::vertical(heights.map(Constraint::Length)));
    [heading, centred(list, 36, list.height), picture, explanation, footer]
}

impl Screen for SettingsScreen {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Action(Action::Move(way @ (Direction::Up | Direction::Down))) => {
                self.selected = cycled(Row::VARIANTS, self.selected, way)
            }
            ScreenEvent::Action(Action::Move(way)) => {
                shared.set(self.selected.changed(shared, way))
            }
            ScreenEvent::Action(Action::Confirm) => {
                shared.set(self.selected.changed(shared, Direction::Right))
            }
            ScreenEvent::Action(Action::Back) => return Next::Back,
            ScreenEvent::Pointer(pointer) => {
                let [_, list, ..] = areas(shared.look.area);
                if let Some(&row) = pointer.clicked_row(list).and_then(|row| Row::VARIANTS.get(row))
                {
                    self.selected = row;
                    shared.set(row.changed(shared, Direction::Right));
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let (look, theme) = (&shared.look, &shared.look.theme);
        let [heading, list, picture, explanation, footer] = areas(area);
        Line::styled("Settings", Theme::strong(theme.text))
            .centered()
            .render(Rect { height: 1, ..heading }, buffer);
        for (&row, area) in Row::VARIANTS.iter().zip(list.rows()) {
            let (label, value) = row.caption(shared);
            let detail = Line::raw(format!("‹ {value} ›"));
            MenuItem { label, detail, is_selected: row == self.selected, theme }
                .render(area, buffer);
        }
        Showcase(look).render(Rect { height: picture.height.saturating_sub(1), ..picture }, buffer);
        let folders = shared.folders();
        let keys = format!("Keys can be rebound in {}", folders.shown(&folders.keys_file()));
        let lines =
            vec![Line::raw(self.selected.about(look.depth)), Line::styled(keys, theme.dim())];
        Paragraph::new(lines).centered().wrap(Wrap { trim: true }).render(explanation, buffer);
        let offers = [
            Offer::labelled(Action::Move(Direction::Left), "select and change"),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, footer.width, look).centered().render(footer, buffer);
        list.rows().nth(self.selected as usize).map(Rect::as_position)
    }
}
