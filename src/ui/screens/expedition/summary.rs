//! The end of an expedition: its score, its floors, its ideas, and the last floor's route.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::{Idea, Route};

use crate::game::flight::Trail;
use crate::game::ideas;
use crate::game::progress::expedition::{FLOORS, FloorLog, Record, Run, Spend};
use crate::game::wording::{self, counted};
use crate::ui::board::{Preview, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::text::{Spread, clip};

const LIST_WIDTH: u16 = 36;

const BEST_SHOWN: usize = 3;

fn floor_line(number: usize, log: &FloorLog, theme: &Theme) -> Line<'static> {
    let change = |sign: char, count: usize, noun: &str| match count {
        0 => None,
        1 => Some(format!("{sign}{noun}")),
        _ => Some(format!("{sign}{}", counted(count, noun))),
    };
    let spent = [Spend::Burn, Spend::Hint, Spend::Restart].into_iter().filter_map(|kind| {
        change('-', log.spent().filter(|&spend| spend == kind).count(), &kind.to_string())
    });
    let notes = Vec::from_iter(spent.chain(change('+', log.earned().spares, "spare")));
    let (mark, colour) =
        if log.is_cleared() { ("»", theme.ink(Ink::Exit)) } else { ("×", theme.danger) };
    Line::from_iter([
        Span::styled(format!("{number:>2} "), theme.dim()),
        Span::styled(mark, Theme::strong(colour)),
        Span::raw(format!(" {:7}{:>3}  ", log.floor().grade.to_string(), log.earned().points)),
        Span::styled(
            clip(&notes.join(" "), LIST_WIDTH - 18),
            if log.spent().next().is_none() { theme.good } else { theme.warning },
        ),
    ])
}

/// How the run stands against the best.
fn score_line(run: &Run, best: &[Record], theme: &Theme) -> Line<'static> {
    let score = run.score();
    let standing = match best.first().map_or(0, |record| record.score) {
        0 => String::new(),
        best if best > score => format!("The score to beat is {best}."),
        _ => "Your best, and now the score to beat.".to_owned(),
    };
    let score = Span::styled(format!("Score {score}   "), Theme::strong(theme.accent));
    Line::from_iter([score, Span::raw(standing)])
}

/// The ideas that won floors, with how many each won, the commonest first.
fn ideas_used(run: &Run) -> Vec<String> {
    let won = || run.logs().iter().filter(|log| log.is_won());
    let floors = |idea: &Idea| won().filter(|log| log.floor().ideas.contains(idea)).count();
    let mut used = Vec::from_iter(Idea::ALL.iter().filter(|idea| floors(idea) > 0));
    used.sort_by_key(|idea| Reverse(floors(idea)));
    used.iter().map(|&idea| format!("{:>2} {}", floors(idea), ideas::words(*idea).name)).collect()
}

pub struct SummaryPage<'a> {
    pub run: &'a Run,
    /// Of the last floor, once it is known.
    pub optimal: Option<&'a Route>,
    pub shared: &'a Shared,
}

impl SummaryPage<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        use Constraint::{Fill, Length};

        let (run, shared, look) = (self.run, self.shared, &self.shared.look);
        let (theme, block) = (
            &look.theme,
            centred(area, area.width.saturating_sub(2).min(130), area.height.min(38)),
        );
        let (best, ideas) = (shared.player.progress().expeditions.best(), ideas_used(run));
        let [heading, score, _, body, footer] = block.layout(&Layout::vertical([
            Length(1),
            Length(1),
            Length(u16::from(area.height >= 24)),
            Fill(1),
            Length(1),
        ]));
        let [list, side] = body.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
        let idea_rows = ideas.len().div_ceil(2).max(1);
        let [ideas_title, idea_table, board, caption] = side.layout(&Layout::vertical([
            Length(1),
            Length(idea_rows as u16),
            Fill(1),
            Length(1),
        ]));

        let (words, colour) = match run.cleared() {
            FLOORS => ("All twelve floors!".to_owned(), theme.ink(Ink::Exit)),
            cleared => (format!("Out on floor {}/{FLOORS}", cleared + 1), theme.danger),
        };
        let corner = Line::styled(
            format!("Spares {}   Expedition {}", run.spares(), run.seed()),
            theme.dim(),
        );
        Spread::new(Span::styled(format!(" {words} "), theme.solid(colour)), corner)
            .render(heading, buffer);

        score_line(run, best, theme).render(score, buffer);

        let mut lines: Vec<_> =
            (1..).zip(run.logs()).map(|(number, log)| floor_line(number, log, theme)).collect();
        let kept = format!("{:>15}  {} kept", run.bonus(), counted(run.spares(), "spare"));
        lines.extend((run.bonus() > 0).then(|| Line::raw(kept)));
        lines.extend([Line::default(), Line::styled("Best runs", Theme::strong(theme.text))]);
        for &Record { seed, score, cleared, .. } in best.iter().take(BEST_SHOWN) {
            let is_this = (seed, score, cleared) == (run.seed(), run.score(), run.cleared());
            let words = format!("{score:>3} points, {cleared}/{FLOORS}, seed {seed}");
            lines
                .push(Line::styled(words, if is_this { theme.accent.into() } else { theme.dim() }));
        }
        Paragraph::new(lines).render(list, buffer);

        if !ideas.is_empty() {
            Line::styled("Floors won by each idea", Theme::strong(theme.text))
                .render(ideas_title, buffer);
        }
        let columns: [Rect; 2] = idea_table.layout(&Layout::horizontal([Length(20); 2]));
        for (ideas, column) in ideas.chunks(idea_rows).zip(columns) {
            Paragraph::new(ideas.join("\n")).render(column, buffer);
        }

        let (floor, trail) = run.logs().last().map(|log| (log.floor(), log.flight().trail()))?;
        let optimal = self.optimal.map(|route| Trail::onward(&trail.steps()[0], route));
        let mut scene = Scene::unflown(&floor.level.map);
        let is_perfect = trail.now().is_won()
            && optimal.as_ref().is_some_and(|way| way.now().cost() == trail.now().cost());
        scene.trail = (!is_perfect).then_some(trail);
        if let Some(optimal) = &optimal {
            scene.show_route(optimal);
            let words = format!(
                "Floor {}'s best route: {}",
                run.logs().len(),
                wording::cost(optimal.now().cost())
            );
            Line::styled(words, theme.ink(Ink::Route)).centered().render(caption, buffer);
        }
        Preview { scene: &scene, look }.render(board, buffer);

        let offers = [Action::Next, Action::Share, Action::Back, Action::Help].map(Offer::from);
        key_line(&offers, Context::Results, footer.width, look).render(footer, buffer);
        Some(heading.as_position())
    }
}
