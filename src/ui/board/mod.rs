//! The board: one widget for play, the debrief, the editor and previews.
//!
//! A [`Scene`] says what is shown and a [`View`] where. It is drawn in `pixels` where bays have
//! room and the terminal has the colours, and in `glyphs` otherwise.

mod animations;
mod barriers;
mod canvas;
mod figure;
mod flicker;
mod glyphs;
mod icon;
mod labels;
mod lettering;
mod light;
mod minimap;
mod pixels;
mod route;
mod scene;
mod sign;
mod sprites;
#[cfg(test)]
mod tests;
mod trail;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::look::Look;
use super::theme::Theme;
use crate::game::wording::counted;
pub use animations::Animations;
pub use barriers::DrawnBarrier;
use flicker::Flicker;
pub use icon::Icon;
use minimap::Minimap;
pub use scene::{Mark, Scene, Shade, Shading};
pub use sign::{Sample, Sign};
pub use view::{Camera, View};

/// A scene through a view, which says where on the screen it goes.
pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub look: &'a Look,
}

impl Widget for &Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let Board { scene, view, look } = *self;
        let (theme, flicker) = (&look.theme, &Flicker::new(scene, view, look));
        let frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(Theme::quiet(theme.line));
        if let Some(area) = view.minimap {
            (&frame).render(area, buffer);
            Minimap { scene, view: Some(view), look }.render(frame.inner(area), buffer);
        }
        let [above, below] = view.rows_hidden().map(|rows| rows.filter(|_| view.minimap.is_none()));
        let exit = scene.map.exit();
        let more = |arrow, rows: Option<usize>, is_exit_there: bool| {
            let also = if is_exit_there { ", and the exit" } else { "" };
            let words = rows.map(|rows| format!(" {arrow} {}{also} ", counted(rows, "more row")));
            Line::styled(words.unwrap_or_default(), Theme::strong(theme.accent)).centered()
        };
        frame
            .title_top(more('↑', above, exit.row < view.origin.row))
            .title_bottom(more('↓', below, exit.row >= view.origin.row + view.visible.rows))
            .render(view.frame(), buffer);

        let palette = look.pixels().filter(|_| view.zoom > 1);
        match palette {
            Some(palette) => pixels::draw(scene, view, palette, flicker, buffer),
            None => glyphs::draw(scene, view, look, flicker, buffer),
        }
        route::draw(scene, view, look, palette.is_some(), buffer);
        labels::draw(scene, view, theme, palette, buffer);
    }
}

/// A whole scene in whatever room there is, as a map if it cannot fit as bays.
pub struct Preview<'a> {
    pub scene: &'a Scene<'a>,
    pub look: &'a Look,
}

impl Widget for &Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Preview { scene, look } = *self;
        match View::whole(area, scene.map.size()) {
            Some(view) => Board { scene, view: &view, look }.render(area, buffer),
            None => Minimap { scene, view: None, look }.render(area, buffer),
        }
    }
}
