//! What appears on a board besides its tiles, and so needs explaining too.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use safewalk::Tile;

use super::icon::draw_alone;
use super::labels::tag;
use super::lettering::centre;
use super::route;
use super::scene::{Mark, Scene};
use crate::game::fittings::row;
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};

/// In the order in which they most need explaining.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The moves until fire reaches this tile.
    Countdown(Tile, u32),
    GoesOut,
    RouteBurn,
    Order,
    Ash,
    Spent(Tile),
    Start,
}

impl Sign {
    /// One of each kind that `scene` shows.
    pub fn on(scene: &Scene) -> Vec<Self> {
        let Scene { map, initial, marks, .. } = scene;
        let is_in_sight = |at: &_| scene.covered_bays().all(|covered| covered != *at);
        let countdowns = marks.iter().filter_map(|&(at, mark)| match mark {
            Mark::Catches(moves @ ..10) if is_in_sight(&at) => Some((map.tile(at)?, moves)),
            _ => None,
        });
        let countdown = countdowns.max_by_key(|&(_, moves)| moves);
        let steps = scene.route.into_iter().flat_map(|route| route.steps().iter().skip(1));
        let mut burns = steps.filter(|step| step.burned()).map(|step| step.state.at());
        let cleared =
            map.bays_of(Tile::Clean).filter(is_in_sight).filter_map(|at| initial.tile(at));
        let (spent, burnt): (Vec<_>, Vec<_>) =
            cleared.filter(|&tile| row(tile).spent.is_some()).partition(|&tile| is_used_up(tile));
        let signs = [
            countdown.map(|(tile, moves)| Self::Countdown(tile, moves)),
            marks.iter().any(|&(_, mark)| mark == Mark::GoesOut).then_some(Self::GoesOut),
            burns.any(|at| !scene.is_burning(at)).then_some(Self::RouteBurn),
            marks.iter().any(|(_, mark)| matches!(mark, Mark::Order(_))).then_some(Self::Order),
            burnt.first().map(|_| Self::Ash),
            spent.first().copied().map(Self::Spent),
            map.bays_of(Tile::Start).find(is_in_sight).map(|_| Self::Start),
        ];
        signs.into_iter().flatten().collect()
    }

    /// Those that a flight among `tiles` may bring about.
    pub fn possible_among(tiles: &[Tile]) -> Vec<Self> {
        let has_valve = tiles.contains(&Tile::Valve);
        let signs = [
            tiles.iter().find(|tile| tile.catches()).map(|&tile| Self::Countdown(tile, 3)),
            has_valve.then_some(Self::GoesOut),
            has_valve.then_some(Self::Ash),
            tiles.iter().copied().find(|&tile| is_used_up(tile)).map(Self::Spent),
        ];
        signs.into_iter().flatten().collect()
    }
}

/// Whether it leaves a faint likeness of itself, and not ash.
fn is_used_up(tile: Tile) -> bool {
    tile.acts_once() && !row(tile).catches_when_left
}

/// A sign away from the board: the row that has it, of a bay of 4x2 cells or of 2x1.
pub struct Sample<'a> {
    pub sign: Sign,
    pub look: &'a Look,
}

impl Widget for &Sample<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, cells) = (&self.look.theme, Rect::new(0, 0, area.width, area.width / 2));
        let (figure, mark) = match self.sign {
            Sign::Countdown(tile, moves) => (&row(tile).figure, Some(Mark::Catches(moves))),
            Sign::GoesOut => (&row(Tile::Scorched).figure, Some(Mark::GoesOut)),
            Sign::Order => (&None, Some(Mark::Order(1))),
            Sign::Ash => (&row(Tile::Scorched).spent, None),
            Sign::Spent(tile) => (&row(tile).spent, None),
            Sign::Start => (&row(Tile::Start).figure, None),
            Sign::RouteBurn => {
                let style = Theme::strong(theme.ink(Ink::Route));
                return centre(&[&route::BURN.to_string()], style, area, buffer);
            }
        };
        let mut bay = Buffer::empty(cells);
        bay.set_style(cells, theme.plain());
        if let Some(figure) = figure {
            draw_alone(figure, cells, &mut bay, self.look);
        }
        if let Some(mark) = mark {
            tag(mark, cells, theme, &mut bay);
        }
        let is_at_top = matches!(self.sign, Sign::GoesOut | Sign::Order);
        let skipped =
            if is_at_top { 0 } else { bay.content.len().saturating_sub(area.width.into()) };
        for (place, source) in area.positions().zip(&bay.content[skipped..]) {
            if let Some(cell) = buffer.cell_mut(place) {
                cell.clone_from(source);
            }
        }
    }
}
