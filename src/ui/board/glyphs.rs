//! The board as glyphs: for bays of 2x1 cells, and wherever there is no colour for pixels.

use std::slice;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use safewalk::Position;

use super::animations::Spot;
use super::figure::{DRONE, WRECK};
use super::flicker::Flicker;
use super::lettering::{block, centre, fill, overlay};
use super::light::{Lighting, animated};
use super::scene::{Mark, Scene, Shade};
use super::view::View;
use super::{route, trail};
use crate::game::fittings::{Figure, Shape, Weight};
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};

pub fn draw(scene: &Scene, view: &View, look: &Look, flicker: &Flicker, buffer: &mut Buffer) {
    let theme = &look.theme;
    let bays = || view.positions().filter_map(|at| Some((at, view.cells_of(at)?)));
    for (at, cells) in bays() {
        draw_floor(scene, at, cells, theme, buffer);
    }
    trail::draw(scene, view, theme, buffer);
    for (at, cells) in bays() {
        match scene.figure(at) {
            Some(figure) if figure.shape == Shape::Flame => {
                let ink = [Ink::Fire, Ink::Spark, Ink::Fire][flicker.flame(at) % 3];
                let style = match scene.shade(at) {
                    Some(Shade::OutOfReach) => theme.dim(),
                    _ => Theme::strong(theme.ink(ink)),
                };
                overlay(picture(figure, cells), style, cells, buffer);
            }
            Some(figure) if figure.stands() => draw_figure(figure, cells, buffer, theme),
            // The trail has taken the first of two cells, which says what the bay is.
            Some(figure) if figure.weight == Weight::Repeated && view.zoom == 1 => {
                draw_figure(figure, Rect { width: 1, ..cells }, buffer, theme);
            }
            _ => {}
        }
        if theme.palette.is_none() {
            // With no colours to mix, a flash reverses its bays and water is drawn.
            let mut lights = scene.animations.light(at, Spot::middle_of(at));
            match lights.find(|&(_, strength)| strength > 0.35) {
                Some((Ink::Valve, _)) => {
                    fill('≈', Theme::strong(theme.ink(Ink::Water)), cells, buffer)
                }
                Some((ink, _)) => buffer.set_style(cells, theme.solid(theme.ink(ink))),
                None => {}
            }
        }
    }
    if let Some(cells) = view.cells_of(scene.map.exit()) {
        draw_figure(scene.exit_figure(), cells, buffer, theme);
    }
    for &(at, mark) in &scene.marks {
        if let Some(cells) = view.cells_of(at) {
            draw_mark(scene, at, mark, cells, look, buffer);
        }
    }
}

fn draw_floor(scene: &Scene, at: Position, cells: Rect, theme: &Theme, buffer: &mut Buffer) {
    let spot = Spot::middle_of(at);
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
        (Some(figure), _) if !figure.stands() => draw_figure(figure, cells, buffer, theme),
        (None, None) => centre(&["·"], style, cells, buffer),
        _ => {}
    }
}

fn draw_mark(
    scene: &Scene,
    at: Position,
    mark: Mark,
    cells: Rect,
    look: &Look,
    buffer: &mut Buffer,
) {
    let theme = &look.theme;
    let solid = |ink| theme.solid(theme.ink(ink));
    let (is_burning, is_bare) =
        (scene.is_burning(at), scene.figure(at).is_none() && at != scene.map.exit());
    let (glyphs, ink): (&[&str], _) = match mark {
        Mark::Drone => (picture(DRONE, cells), if is_burning { Ink::Fire } else { Ink::Drone }),
        Mark::Ghost if cells.height > 1 => (&["o╗╔o", "o╝╚o"], Ink::Route),
        Mark::Ghost => (&["()"], Ink::Route),
        Mark::Arrow(direction) => {
            let arrow = route::arrow(direction, look.is_ascii);
            return block(&[&format!("{arrow}{arrow}")], solid(Ink::Route), cells, buffer);
        }
        Mark::Target if is_burning => (&["◊◊"], Ink::Route),
        Mark::Target if is_bare => (&["••"], Ink::Route),
        Mark::Target => return buffer.set_style(cells, solid(Ink::Route).underlined()),
        Mark::Cursor if is_bare => (&["[]"], Ink::Drone),
        Mark::Cursor => return buffer.set_style(cells, solid(Ink::Drone).underlined()),
        Mark::Wreck => return draw_figure(WRECK, cells, buffer, theme),
        Mark::Catches(_) | Mark::GoesOut | Mark::Mistake | Mark::Order(_) => return,
    };
    block(glyphs, solid(ink), cells, buffer);
}

fn picture(figure: &Figure, cells: Rect) -> &[&str] {
    if cells.height > 1 { &figure.large } else { slice::from_ref(&figure.small) }
}

pub fn draw_figure(figure: &Figure, cells: Rect, buffer: &mut Buffer, theme: &Theme) {
    let (colour, glyphs) = (theme.ink(figure.ink), picture(figure, cells));
    match figure.weight {
        Weight::Quiet => centre(glyphs, theme.dim(), cells, buffer),
        Weight::Strong => centre(glyphs, Theme::strong(colour), cells, buffer),
        Weight::Reversed => block(glyphs, theme.solid(colour), cells, buffer),
        Weight::Repeated => {
            let style = Style::new().fg(colour).not_dim().not_bold();
            fill(figure.small.chars().next().unwrap_or(' '), style, cells, buffer);
        }
    }
}
