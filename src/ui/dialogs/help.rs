//! The help: what a screen is for, and its keys as the keymap has them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::{Direction, Tile};

use super::dismissed;
use super::panel::{FRAME, Panel};
use crate::ui::board::Sign;
use crate::ui::keys::{Action, Context, Key};
use crate::ui::look::Look;
use crate::ui::navigation::{Dialog, Next, Screen};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::footer::Offer;
use crate::ui::widgets::legend::Legend;
use crate::ui::widgets::text::wrap;

const WIDTH: u16 = 76;

const RULES: &str = "Fly the drone across the warehouse, from where it starts to the exit. Each scorched bay it \
    occupies burns 1 health, the start and the exit too. Arrive with at least 1.";

const ORDER: &str = "In each move you fly, fire spreads, it burns you, and then a valve acts.";

const STARS: &str = "★ across  ★★ least burn  ★★★ par, unaided  » fastest  ■ proved impossible";

/// A row of the help: keys, and what they do.
type Row = (String, &'static str);

fn about(context: Context) -> &'static [&'static str] {
    match context {
        Context::Workshop => &[
            "A pack is a folder. Each change is made on disk at once, and can be undone.",
            "× marks a level with a fault, and ! one with a warning.",
        ],
        Context::Menu | Context::Picker | Context::Question => &[RULES, "", STARS],
        Context::Play => &[
            RULES,
            "Par is the moves of the shortest route with the least burn. Hints, the survey, a shown route and the \
             editor are help. A click flies to any bay that can be reached without burning.",
        ],
        Context::Debrief => &[
            "The thin or dotted line is your trail; the heavy one with arrows, the route.",
            "!! marks a mistake.",
        ],
        Context::NoUndo | Context::Results => &[
            "Twelve riddles on one drone, with no undo. Each can be won without a spare. A spare buys one hint or \
             a fresh start, or takes a fatal burn, which forfeits the floor's prize. A click sketches the way to a bay.",
        ],
        Context::Replay => {
            &["A route is flown by the rules, up to its end or the move where it fails."]
        }
        Context::Watch => &[
            "Each visited bay shows the health the search had there. The queue search goes back to a bay whenever \
             it finds a way in with more health. The min-heap search always goes on from the most health, so it \
             never needs to. 0-1 BFS keeps that order with a deque: clean bays join the front, scorched ones the back.",
        ],
        Context::Proof => &[
            "A barrier is a set of scorched bays that cuts the start off from the exit, so every route burns there. \
             Bays that touch at a corner are enough, and so is a scorched start or exit alone. Draw one for each \
             point of health, with no bay in two, and no route can survive.",
            "",
            "That earns ★★★■, unless you have seen the solver's barriers or survey today.",
            "A click or a drag draws too, and the right button toggles one bay.",
        ],
        Context::Editor => &[
            "Drag the mouse to paint. A stroke erases if it begins on what it would paint, or with the right button. Paste a grid or a share code to open it.",
        ],
    }
}

fn table(rows: &[Row], columns: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default(); rows.len().div_ceil(columns)];
    for column in rows.chunks(lines.len().max(1)) {
        let taken = lines.iter().map(Line::width).max().unwrap_or(0);
        let indent = if taken > 0 { taken + 3 } else { 0 };
        let key_width = column.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
        for (line, (keys, help)) in lines.iter_mut().zip(column) {
            let gap = " ".repeat(indent - line.width());
            let keys = format!("{gap}{keys:key_width$}  ");
            line.extend([Span::styled(keys, Theme::strong(theme.accent)), Span::raw(*help)]);
        }
    }
    lines
}

fn width_in(area: Rect) -> u16 {
    WIDTH.min(area.width - FRAME.width)
}

pub struct Help {
    context: Context,
    legend: Vec<Tile>,
    rewards: Vec<&'static str>,
    keys: Vec<Row>,
    scroll: u16,
}

impl Help {
    pub fn of(screen: &dyn Screen, shared: &Shared) -> Self {
        let context = screen.context();
        let keys = shared.look.keymap.help(context, |action| screen.applies(action, shared));
        Self { context, legend: screen.legend(), rewards: screen.rewards(shared), keys, scroll: 0 }
    }

    /// Whether water may race a fire, so that the order within a move matters.
    fn has_race(&self) -> bool {
        self.legend.contains(&Tile::Valve) && self.legend.iter().any(|tile| tile.catches())
    }

    fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        // A legend says what the prose would, and leaves no room for it.
        let about = if self.legend.is_empty() { about(self.context) } else { &[] };
        let order = self.has_race().then(|| wrap(ORDER, width)).into_iter().flatten();
        let blocks = [about, &self.rewards].into_iter().filter(|block| !block.is_empty());
        let paragraphs = blocks.flat_map(|block| block.iter().chain([&""]));
        let prose = paragraphs.flat_map(|paragraph| wrap(paragraph, width));
        // The keys for the four directions are too long to share a line.
        let (long, short): (Vec<_>, Vec<_>) =
            self.keys.iter().cloned().partition(|(keys, _)| keys.len() > 12);
        let keys = Some(table(&short, 2, theme))
            .filter(|lines| lines.iter().all(|line| line.width() <= width.into()))
            .unwrap_or_else(|| table(&short, 1, theme));
        order.chain(prose).map(Line::raw).chain(table(&long, 1, theme)).chain(keys).collect()
    }

    /// All of it, however little of that the screen has room for.
    fn page(&self, look: &Look) -> Buffer {
        let (width, signs) = (width_in(look.area), &Sign::possible_among(&self.legend));
        let legend = Legend { tiles: &self.legend, signs, is_small: false, look };
        let lines = self.lines(width, &look.theme);
        let top = Rect::new(0, 0, width, legend.height(width));
        // The order takes the legend's spare row.
        let below =
            Rect::new(0, top.height - u16::from(self.has_race()), width, lines.len() as u16);
        let mut page = Buffer::empty(top.union(below));
        page.set_style(page.area, look.theme.plain());
        legend.render(top, &mut page);
        Paragraph::new(lines).render(below, &mut page);
        page
    }
}

/// How far `page` can scroll in `area`.
fn overflow(page: &Buffer, area: Rect) -> u16 {
    (page.area.height + FRAME.height).saturating_sub(area.height)
}

impl Dialog for Help {
    fn key(&mut self, key: Key, shared: &mut Shared) -> Option<Next> {
        let look = &shared.look;
        let most = overflow(&self.page(look), look.area);
        self.scroll = match look.keymap.action(Context::Menu, key) {
            Some(Action::Move(Direction::Down)) if most > 0 => (self.scroll + 1).min(most),
            Some(Action::Move(Direction::Up)) if most > 0 => self.scroll.saturating_sub(1),
            _ => return Some(dismissed(key, look)),
        };
        None
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, look: &Look) -> Option<Position> {
        let page = self.page(look);
        let most = overflow(&page, area);
        let title = if most > 0 { "Help (↑↓ for more)" } else { "Help" };
        let panel =
            Panel { title, offers: &[Offer::labelled(Action::Back, "close")], has_sides: true };
        let inside = panel.draw(page.area.as_size(), area, buffer, look);
        for place in inside.positions() {
            let source =
                page.cell((place.x - inside.x, place.y - inside.y + self.scroll.min(most)));
            if let (Some(source), Some(cell)) = (source, buffer.cell_mut(place)) {
                cell.clone_from(source);
            }
        }
        Some(inside.as_position())
    }
}
