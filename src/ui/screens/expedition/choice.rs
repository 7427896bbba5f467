//! The floors on offer: each one's board, and what it pays.

use std::cmp::Ordering;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};
use safewalk::{Direction, State};

use crate::game::progress::expedition::{FLOORS, Floor, POINTS_A_SPARE, Prize, Run};
use crate::game::wording::{capitalised, counted};
use crate::ui::board::{Preview, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, applicable, key_line};
use crate::ui::widgets::text::{Message, Spread, clip, wrap};

/// The heading, the floors so far, the cards, the advice and the footer. The cards take the whole
/// width, which the widest riddles need to be drawn as sprites at 80 columns.
fn places(area: Rect) -> [Rect; 5] {
    let (block, gap) = (centred(area, area.width.min(152), area.height.min(36)), area.height >= 24);
    let rows = [Length(1), Length(gap.into()), Fill(1), Length(2 * u16::from(gap)), Length(1)];
    let mut places: [Rect; 5] = block.layout(&Layout::vertical(rows));
    for words in [0, 3, 4] {
        places[words] = places[words].centered_horizontally(Length(block.width.saturating_sub(2)));
    }
    places
}

pub fn cards(area: Rect, count: usize) -> Rc<[Rect]> {
    Layout::horizontal(vec![Fill(1); count]).split(places(area)[2])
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
    pub offered: &'a [Floor],
    pub selected: usize,
    pub shared: &'a Shared,
}

impl ChoicePage<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let ([heading, so_far, _, advice, footer], look) = (places(area), &self.shared.look);
        let (run, theme, cards) = (self.run, &look.theme, cards(area, self.offered.len()));
        let number = run.logs().len() + 1;
        let is_finale = number == FLOORS;
        let task = if is_finale { "the finale" } else { "pick one" };
        let left =
            Line::styled(format!("Floor {number}/{FLOORS}: {task}"), Theme::strong(theme.text));
        let score = (area.width >= 60).then(|| Span::raw(self.score()));
        let spares = Span::styled(format!(" Spares {} ", run.spares()), theme.solid(theme.accent));
        let right = Line::from_iter(score.into_iter().chain([spares]));
        Spread::new(left, right).render(heading, buffer);
        pips(run, theme).centered().render(so_far, buffer);
        for (index, (floor, &area)) in self.offered.iter().zip(&*cards).enumerate() {
            Card { floor, is_selected: index == self.selected, look }.render(area, buffer);
        }

        let stakes = match is_finale {
            true => format!(
                "Clear it, and each spare that you still have is {POINTS_A_SPARE} points more."
            ),
            false => "Both can be won by thought alone, but there is no undo.".to_owned(),
        };
        let spares = "A spare buys a hint or a fresh start. A fatal burn costs one, and the prize.";
        Message(vec![(stakes, theme.plain()), (spares.to_owned(), theme.dim())])
            .render(advice, buffer);
        let offers = applicable([
            (!is_finale, Offer::labelled(Action::Move(Direction::Left), "select")),
            (true, Offer::labelled(Action::Confirm, "fly it")),
            (true, Offer::labelled(Action::Back, "take a break")),
            (true, Action::Help.into()),
        ]);
        key_line(&offers, Context::Menu, footer.width, look).render(footer, buffer);
        cards.get(self.selected).map(|card| card.as_position())
    }

    fn score(&self) -> String {
        let best = self.shared.player.progress().expeditions.best().first();
        let to_beat = best.filter(|it| it.score > 0).map(|it| format!(", best {}", it.score));
        format!("Score {}{}   ", self.run.score(), to_beat.unwrap_or_default())
    }
}

struct Card<'a> {
    floor: &'a Floor,
    is_selected: bool,
    look: &'a Look,
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (floor, look, theme) = (self.floor, self.look, &self.look.theme);
        let (edge, line, title) = match self.is_selected {
            true => (theme.accent.into(), BorderType::Double, theme.solid(theme.accent)),
            false => (Theme::quiet(theme.line), BorderType::Rounded, Theme::strong(theme.text)),
        };
        let grade = capitalised(&floor.grade.to_string());
        let block = Block::bordered()
            .border_type(line)
            .border_style(edge)
            .title(Line::styled(format!(" {grade} "), title).centered());
        // In a narrow card the prize takes two rows, and the facts give way.
        let [board, words] = block.inner(area).layout(&Layout::vertical([Fill(1), Length(2)]));
        block.render(area, buffer);
        let mut scene = Scene::unflown(&floor.level.map);
        scene.mark_warnings(&State::start(&floor.level.map, floor.health()).state);
        Preview { scene: &scene, look }.render(board, buffer);

        let colour = if floor.prize == Prize::PLAIN { theme.text } else { theme.good };
        let facts =
            format!("Health {}, needs {}", floor.health(), counted(floor.ideas.len(), "idea"));
        let prize = wrap(&format!("Pays {}", floor.prize), words.width);
        let facts =
            (prize.len() == 1).then(|| Line::styled(clip(&facts, words.width), theme.dim()));
        let prize = prize.into_iter().map(|row| Line::styled(row, Theme::strong(colour)));
        Text::from_iter(facts.into_iter().chain(prize)).centered().render(words, buffer);
    }
}
