//! The settings screen. A change shows at once, and is remembered.

use clap::ValueEnum;
use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use safewalk::Direction;

use super::menu::{clicked_row, cycled, draw_item};
use super::{Next, Screen, title};
use crate::game::settings::{Setting, Settings, ThemeName};
use crate::store::shown;
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::theme::{Depth, Theme};
use crate::tui::widgets::camera::centred;
use crate::tui::widgets::footer::{Offer, key_line};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Row {
    #[default]
    Theme,
    Glyphs,
    Motion,
}

impl Row {
    const ALL: [Self; 3] = [Self::Theme, Self::Glyphs, Self::Motion];

    fn changed(self, settings: Settings, direction: Direction) -> Setting {
        match self {
            Self::Theme => {
                Setting::Theme(cycled(ThemeName::value_variants(), settings.theme, direction))
            }
            Self::Glyphs => Setting::Ascii(!settings.ascii),
            Self::Motion => Setting::Motion(!settings.motion),
        }
    }

    fn caption(self, settings: Settings) -> (&'static str, String) {
        match self {
            Self::Theme => (
                "Theme",
                settings
                    .theme
                    .to_possible_value()
                    .map(|value| value.get_name().to_owned())
                    .unwrap_or_default(),
            ),
            Self::Glyphs => ("Glyphs", if settings.ascii { "ASCII" } else { "Unicode" }.to_owned()),
            Self::Motion => ("Motion", if settings.motion { "on" } else { "off" }.to_owned()),
        }
    }

    fn about(self, depth: Depth) -> &'static str {
        match (self, depth) {
            (Self::Theme, Depth::None) => {
                "Colour is off (NO_COLOR), so every theme looks the same."
            }
            (Self::Theme, Depth::Sixteen) => {
                "This terminal has 16 colours, so every theme uses its own palette."
            }
            (Self::Theme, _) => "The terminal theme keeps your own palette and background.",
            (Self::Glyphs, _) => {
                "Choose ASCII if lines look broken, or twice as wide as they should."
            }
            (Self::Motion, _) => "Flashes and ripples. Replays only ever play when you ask.",
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    selected: Row,
}

/// The heading, the list, the picture, the words and the footer.
fn places(area: Rect) -> [Rect; 5] {
    let picture = if area.height >= 22 { 13 } else { 1 };
    let heights = [2, Row::ALL.len() as u16, picture, 3, 1];
    let block = centred(area, 70, heights.iter().sum());
    let [heading, list, picture, words, footer] =
        block.layout(&Layout::vertical(heights.map(Constraint::Length)));
    [heading, centred(list, 36, list.height), picture, words, footer]
}

impl Screen for SettingsScreen {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Move(way @ (Direction::Up | Direction::Down)) => {
                self.selected = cycled(&Row::ALL, self.selected, way)
            }
            Action::Move(way) => shared.set(self.selected.changed(shared.settings, way)),
            Action::Confirm => shared.set(self.selected.changed(shared.settings, Direction::Right)),
            Action::Back => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        let theme = &shared.theme;
        let [heading, list, picture, words, footer] = places(area);
        Line::styled("Settings", Theme::strong(theme.text))
            .centered()
            .render(Rect { height: 1, ..heading }, buffer);
        for (row, area) in Row::ALL.into_iter().zip(list.rows()) {
            let (label, value) = row.caption(shared.settings);
            draw_item(
                label,
                Line::raw(format!("‹ {value} ›")),
                row == self.selected,
                area,
                buffer,
                theme,
            );
        }
        if picture.height > 1 {
            title::picture(Rect { height: picture.height - 1, ..picture }, buffer, theme);
        }
        let keys = format!("Keys can be rebound in {}", shown(&shared.surroundings.keys_file));
        let lines = vec![
            Line::raw(self.selected.about(shared.surroundings.depth)),
            Line::styled(keys, theme.dim()),
        ];
        Paragraph::new(lines).centered().wrap(Wrap { trim: true }).render(words, buffer);
        let offers = [
            Offer::labelled(Action::Move(Direction::Left), "select and change"),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, footer.width, shared).centered().render(footer, buffer);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> Next {
        let Some(&row) =
            clicked_row(mouse, places(shared.area())[1]).and_then(|row| Row::ALL.get(row))
        else {
            return Next::Stay;
        };
        self.selected = row;
        self.act(Action::Confirm, shared)
    }
}
