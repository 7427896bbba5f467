//! The board as glyphs: for bays of 2x1 cells, and wherever there is no colour for pixels.

use std::slice;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use safewalk::Position;

use super::animations::Spot;
use super::figure::{DRONE, PARCEL, SPARKS, WRECK, arrow};
use super::flicker::Flicker;
use super::lettering::{centre, fill, put};
use super::light::{Lighting, animated};
use super::lines::Lines;
use super::scene::{Mark, Scene, Shade};
use super::view::View;
use crate::game::fittings::{Figure, Shape, Weight};
use crate::ui::theme::{Ink, Theme};

pub struct GlyphBoard<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub theme: &'a Theme,
    pub flicker: &'a Flicker,
}

impl Widget for &GlyphBoard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let GlyphBoard { scene, view, theme, .. } = *self;
        let bays = || view.positions().filter_map(|at| Some((at, view.cells_of(at)?)));
        for (at, cells) in bays() {
            self.floor(at, cells, buffer);
        }
        Lines { scene, view, theme }.render(area, buffer);
        for (at, cells) in bays() {
            if let Some(figure) = scene.figure(at).filter(|figure| !figure.is_flat()) {
                draw_figure(figure, cells, buffer, theme);
            }
            if theme.palette.is_none() {
                self.animation(at, cells, buffer);
            }
        }
        if let Some(cells) = view.cells_of(scene.map.exit()) {
            draw_figure(scene.exit_figure(), cells, buffer, theme);
            // This exit burns too, and must say so.
            if scene.is_burning(scene.map.exit()) {
                let flames =
                    Rect { y: cells.bottom() - 1, height: 1, width: cells.width / 2, ..cells };
                fill('▲', theme.solid(theme.ink(Ink::Fire)), flames, buffer);
            }
        }
        for &(at, mark) in &scene.marks {
            if let Some(cells) = view.cells_of(at) {
                self.mark(at, mark, cells, buffer);
            }
        }
    }
}

impl GlyphBoard<'_> {
    fn floor(&self, at: Position, cells: Rect, buffer: &mut Buffer) {
        let (scene, theme, spot) = (self.scene, self.theme, Spot::middle_of(at));
        let figure = scene.figure(at);
        let mut style = Theme::quiet(theme.line);
        if let Some(palette) = &theme.palette {
            let floor = match figure.map(|figure| figure.shape) {
                Some(Shape::Pool(ink)) => palette.of(ink),
                _ => Lighting::of(at, scene, palette).floor(spot),
            };
            style = style.bg(palette.shown(animated(floor, at, spot, scene, palette)));
        }
        fill(' ', style, cells, buffer);
        match (figure, scene.shade(at)) {
            (Some(figure), Some(Shade::OutOfReach)) => {
                centre(picture(figure, cells), style, cells, buffer)
            }
            (Some(figure), _) if figure.shape == Shape::Flame => {
                let ink = [Ink::Fire, Ink::Spark, Ink::Fire][self.flicker.flame(at) % 3];
                centre(picture(figure, cells), Theme::strong(theme.ink(ink)), cells, buffer);
            }
            (Some(figure), _) => draw_figure(figure, cells, buffer, theme),
            (None, None) => centre(&["·"], style, cells, buffer),
            (None, Some(_)) => {}
        }
    }

    /// With no colours to mix, a flash reverses its bays and water is drawn.
    fn animation(&self, at: Position, cells: Rect, buffer: &mut Buffer) {
        let mut lights = self.scene.animations.light(at, Spot::middle_of(at));
        match lights.find(|&(_, strength)| strength > 0.35) {
            Some((Ink::Valve, _)) => {
                fill('≈', Theme::strong(self.theme.ink(Ink::Water)), cells, buffer)
            }
            Some((ink, _)) => buffer.set_style(cells, self.theme.solid(self.theme.ink(ink))),
            None => {}
        }
    }

    fn mark(&self, at: Position, mark: Mark, cells: Rect, buffer: &mut Buffer) {
        let (theme, is_burning) = (self.theme, self.scene.is_burning(at));
        let solid = |ink| theme.solid(theme.ink(ink));
        let mut block = |picture: &[&str], style| {
            fill(' ', style, cells, buffer);
            centre(picture, style, cells, buffer);
        };
        let drone = picture(DRONE, cells);
        match mark {
            Mark::Drone => block(drone, solid(if is_burning { Ink::Fire } else { Ink::Drone })),
            Mark::Wreck => draw_figure(WRECK, cells, buffer, theme),
            Mark::Ghost if cells.height > 1 => block(&["o╗╔o", "o╝╚o"], solid(Ink::Route)),
            Mark::Ghost => block(&["()"], solid(Ink::Route)),
            Mark::Arrow(direction) => block(&[arrow(direction)], solid(Ink::Route)),
            Mark::Parcel => draw_figure(PARCEL, cells, buffer, theme),
            Mark::Catching => draw_figure(SPARKS, cells, buffer, theme),
            Mark::Wet => {
                let place = (cells.right() - 1, cells.y);
                put('≈', Theme::strong(theme.ink(Ink::Water)), place, buffer);
            }
            Mark::Target | Mark::Cursor => {
                let ink = if mark == Mark::Target { Ink::Route } else { Ink::Drone };
                match (mark, self.scene.figure(at)) {
                    (Mark::Target, _) if is_burning => block(&["◊◊"], solid(ink)),
                    (Mark::Target, None) if at != self.scene.map.exit() => {
                        block(&["••"], solid(ink))
                    }
                    (_, None) if at != self.scene.map.exit() => block(&["[]"], solid(ink)),
                    _ => buffer.set_style(cells, solid(ink).underlined()),
                }
            }
            Mark::Mistake | Mark::Order(_) => {}
        }
    }
}

fn picture(figure: &Figure, cells: Rect) -> &[&str] {
    if cells.height > 1 { &figure.large } else { slice::from_ref(&figure.small) }
}

pub fn draw_figure(figure: &Figure, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    let colour = theme.ink(figure.ink);
    let style = match figure.weight {
        Weight::Quiet => theme.dim(),
        Weight::Strong => Theme::strong(colour),
        Weight::Reversed => theme.solid(colour),
        Weight::Repeated => Style::new().fg(colour).not_dim().not_bold(),
    };
    match (figure.weight, figure.small.chars().next()) {
        (Weight::Repeated, Some(glyph)) => return fill(glyph, style, cells, buffer),
        (Weight::Reversed, _) => fill(' ', style, cells, buffer),
        _ => {}
    }
    centre(picture(figure, cells), style, cells, buffer);
}
