//! A whole floor in little room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::widgets::Widget;
use safewalk::{Position, Size, Tile};

use super::canvas::Canvas;
use super::lettering::put;
use super::scene::{Mark, Scene};
use super::view::{View, minimap_bay, minimap_scale};
use crate::game::editor::block::Area;
use crate::game::fittings::{self, row};
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Palette, Theme};

pub struct Minimap<'a> {
    pub scene: &'a Scene<'a>,
    /// The part that this shows is lit.
    pub view: Option<&'a View>,
    pub look: &'a Look,
}

impl Widget for &Minimap<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        if room.is_empty() {
            return;
        }
        let (size, theme) = (self.scene.map.size(), &self.look.theme);
        let scale = minimap_scale(size, room.width, room.height);
        let (width, height) = (size.cols.div_ceil(scale), size.rows.div_ceil(2 * scale));
        let area = room.centered(Length(width as u16), Length(height as u16));
        let cell = |at: Position| {
            (area.x + (at.col / scale) as u16, area.y + (at.row / (2 * scale)) as u16)
        };
        match self.look.pixels() {
            Some(palette) => self.paint(area, scale, palette).render(area, buffer),
            None => {
                self.draw_quadrants(area, scale, buffer);
                for (at, ink) in self.lines() {
                    let dot = if ink == Ink::Trail { '·' } else { '•' };
                    put(dot, Theme::strong(theme.ink(ink)), cell(at), buffer);
                }
            }
        }
        let mut digit = |number: usize, colour, at| {
            put(char::from(b'0' + (number % 10) as u8), theme.solid(colour), cell(at), buffer);
        };
        for (number, at) in self.scene.barrier_bays() {
            digit(number, theme.barrier[(number + 1) % 2], at);
        }
        for drawn in self.scene.drawn_barriers() {
            for &at in drawn.barrier.bays() {
                digit(drawn.number, theme.ink(drawn.ink), at);
            }
        }
        put('»', theme.solid(theme.ink(Ink::Exit)), cell(self.scene.map.exit()), buffer);
        for &(at, mark) in &self.scene.marks {
            let (glyph, colour) = match mark {
                Mark::Drone | Mark::Wreck | Mark::Cursor => ('◆', theme.ink(Ink::Drone)),
                Mark::Mistake => ('!', theme.barrier[1]),
                Mark::Ghost | Mark::Arrow(_) | Mark::Target => ('◊', theme.ink(Ink::Route)),
                Mark::Catches(_) | Mark::GoesOut | Mark::Order(_) => continue,
            };
            put(glyph, theme.solid(colour), cell(at), buffer);
        }
    }
}

impl Minimap<'_> {
    /// The bays of the trail and the route, which pass under fire.
    fn lines(&self) -> impl Iterator<Item = (Position, Ink)> {
        let ways = [(self.scene.trail, Ink::Trail), (self.scene.route, Ink::Route)];
        let bays = ways.into_iter().flat_map(|(way, ink)| {
            way.into_iter().flat_map(|way| way.tracks()).map(move |(at, _)| (at, ink))
        });
        bays.filter(|&(at, _)| !self.scene.map.is_scorched(at))
    }

    fn is_in_view(&self, at: Position) -> bool {
        self.view.is_none_or(|view| view.cells_of(at).is_some())
    }

    /// The share of the bays in a block that hold `kind`.
    fn share_of(&self, kind: Tile, corner: Position, block: Size) -> f32 {
        let bays = Area { corner, size: block }.positions();
        let tiles = bays.filter_map(|at| self.scene.map.tile(at));
        tiles.filter(|&tile| tile == kind).count() as f32 / block.bays() as f32
    }

    /// A pixel for each block of bays, as hot as its share of fire.
    fn paint<'a>(&self, area: Rect, scale: usize, palette: &'a Palette) -> Canvas<'a> {
        let (mut canvas, block) = (Canvas::new(area, 1, palette), Size::new(scale, scale));
        let solids = fittings::on(self.scene.map).filter(|kind| kind.is_solid());
        let solids =
            Vec::from_iter(solids.filter_map(|kind| Some((kind, row(kind).figure.as_ref()?.ink))));
        for pixel in Size::new(2 * usize::from(area.height), area.width.into()).positions() {
            let corner = Position::new(pixel.row * scale, pixel.col * scale);
            let (lift, heat) = if self.is_in_view(corner) { (0.2, 0.85) } else { (0.0, 0.55) };
            let floor = palette.floor[0].towards(palette.of(Ink::Steel), lift);
            let fire = palette.of(Ink::Ember).towards(palette.of(Ink::Fire), 0.3);
            let burnt = floor.towards(fire, heat * self.share_of(Tile::Scorched, corner, block));
            let colour = solids.iter().fold(burnt, |colour, &(kind, ink)| {
                colour.towards(palette.of(ink), self.share_of(kind, corner, block))
            });
            canvas.set(pixel.col, pixel.row, colour);
        }
        for (at, ink) in self.lines() {
            canvas.set(at.col / scale, at.row / scale, palette.of(ink));
        }
        canvas
    }

    fn draw_quadrants(&self, area: Rect, scale: usize, buffer: &mut Buffer) {
        let (dot, fire) = (Size::new(scale, scale.div_ceil(2)), self.look.theme.ink(Ink::Fire));
        // A tie goes to one of the bays, or the map would show more fire than the floor has.
        let is_scorched = |corner| match self.share_of(Tile::Scorched, corner, dot) {
            0.5 => self.scene.map.is_scorched(corner),
            share => share > 0.5,
        };
        for cell in area.positions() {
            let top = minimap_bay(cell, area, scale);
            let bottom = Position::new(top.row + scale, top.col);
            let dots = [top, bottom]
                .into_iter()
                .flat_map(|at| [at, Position::new(at.row, at.col + scale / 2)]);
            let glyph =
                QUADRANTS[dots.rev().fold(0, |bits, at| bits << 1 | usize::from(is_scorched(at)))];
            let style = Style::new().fg(fire);
            let is_lit = self.is_in_view(top) || self.is_in_view(bottom);
            put(glyph, if is_lit { style } else { style.dim() }, (cell.x, cell.y), buffer);
        }
    }
}
