//! The two floors on offer: each one's grade, kit and prize, but not its map.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};
use safewalk::{Direction, Tile};

use crate::game::fittings;
use crate::game::progress::expedition::{FLOORS, Floor, Run};
use crate::game::wording::capitalised;
use crate::ui::board::Icon;
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::text::Spread;

/// The heading, the floors so far, the cards and the footer.
fn places(area: Rect) -> [Rect; 4] {
    use Constraint::{Fill, Length};

    let (block, gap) =
        (centred(area, area.width.saturating_sub(2).min(76), 22), u16::from(area.height >= 22));
    block.layout(&Layout::vertical([Length(1), Length(gap), Fill(1), Length(1)]).spacing(gap))
}

pub fn cards(area: Rect) -> [Rect; 2] {
    places(area)[2].layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2))
}

/// A pip for each of the twelve floors.
fn pips(run: &Run, theme: &Theme) -> Line<'static> {
    let pip = |floor: usize| match floor.cmp(&run.cleared()) {
        Ordering::Less => Span::styled("◆ ", theme.ink(Ink::Exit)),
        Ordering::Equal => Span::styled("◇ ", Theme::strong(theme.accent)),
        Ordering::Greater => Span::styled("· ", theme.dim()),
    };
    (0..FLOORS).map(pip).collect()
}

pub struct ChoicePage<'a> {
    pub run: &'a Run,
    /// Empty while they are being made.
    pub offered: &'a [Floor],
    pub selected: usize,
    pub look: &'a Look,
}

impl ChoicePage<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let ([heading, so_far, middle, footer], look) = (places(area), self.look);
        let (theme, number, spares) = (&look.theme, self.run.logs().len() + 1, self.run.spares());
        let left =
            Line::styled(format!("Floor {number}/{FLOORS}: pick one"), Theme::strong(theme.text));
        Spread::new(left, Line::styled(format!(" Spares {spares} "), theme.solid(theme.accent)))
            .render(heading, buffer);
        pips(self.run, theme).centered().render(so_far, buffer);
        for (index, (floor, area)) in self.offered.iter().zip(cards(area)).enumerate() {
            Card { floor, is_selected: index == self.selected, look }.render(area, buffer);
        }
        if self.offered.is_empty() {
            Line::styled("Scouting ahead…", theme.dim())
                .centered()
                .render(centred(middle, middle.width, 1), buffer);
        }
        let offers = [
            Offer::labelled(Action::Move(Direction::Left), "select"),
            Offer::labelled(Action::Confirm, "fly it"),
            Offer::labelled(Action::Back, "take a break"),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, footer.width, look).centered().render(footer, buffer);
        cards(area).get(self.selected).map(|card| card.as_position())
    }
}

struct Card<'a> {
    floor: &'a Floor,
    is_selected: bool,
    look: &'a Look,
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        use Constraint::{Fill, Length};

        let (floor, map, theme) = (self.floor, &self.floor.level.map, &self.look.theme);
        let (edge, line, title) = match self.is_selected {
            true => (theme.accent.into(), BorderType::Double, theme.solid(theme.accent)),
            false => (Theme::quiet(theme.line), BorderType::Rounded, Theme::strong(theme.text)),
        };
        let block = Block::bordered()
            .border_type(line)
            .border_style(edge)
            .padding(Padding::horizontal(1))
            .title(Line::styled(format!(" {} ", capitalised(&floor.kind())), title));
        let gap = u16::from(area.height >= 14);
        let [name, size, _, kit, prize] = block.inner(area).layout(&Layout::vertical([
            Length(1),
            Length(1),
            Length(gap),
            Fill(1),
            Length(1),
        ]));
        block.render(area, buffer);
        Line::styled(&*floor.level.title, Theme::strong(theme.text)).render(name, buffer);
        Line::styled(format!("{}, health {}", map.size(), floor.health()), theme.dim())
            .render(size, buffer);
        match floor.parcel() {
            Some(_) => Line::styled("Prize: a parcel, worth a spare", Theme::strong(theme.good)),
            None => Line::styled("No prize", theme.dim()),
        }
        .render(prize, buffer);

        let mut tiles: Vec<_> = fittings::on(map).collect();
        tiles.extend(tiles.is_empty().then_some(Tile::Scorched));
        let (width, pitch) = (kit.width / 2, if kit.height >= 8 { 3 } else { 1 });
        for (index, tile) in (0..).zip(tiles) {
            let place = Rect::new(
                kit.x + index % 2 * width,
                kit.y + index / 2 * pitch,
                width,
                pitch.min(2),
            );
            let place = place.intersection(kit);
            let icon = Rect { width: 2 * place.height, ..place };
            Icon { tile, look: self.look }.render(icon, buffer);
            let count = map.bays_of(tile).count();
            let words = match tile {
                Tile::Scorched => "fire only".to_owned(),
                _ => fittings::counted(tile, count),
            };
            let beside =
                Rect { x: icon.right() + 1, width: width.saturating_sub(icon.width + 1), ..place };
            Line::raw(words).render(beside, buffer);
        }
    }
}
