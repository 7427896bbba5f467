//! The end of an expedition: each floor, where the spares went, and the route that was missed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use safewalk::Route;

use crate::game::flight::Trail;
use crate::game::progress::expedition::{FLOORS, FloorLog, Record, Run, Spend};
use crate::game::wording::{self, counted};
use crate::ui::board::{Mark, Preview, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::text::{Spread, clip};

const LIST_WIDTH: u16 = 32;

const BEST_SHOWN: usize = 3;

fn floor_line(number: usize, log: &FloorLog, theme: &Theme) -> Line<'static> {
    let spent =
        [Spend::Burn, Spend::Hint, Spend::Restart].into_iter().filter_map(|kind| {
            match log.spent().filter(|&spend| spend == kind).count() {
                0 => None,
                1 => Some(kind.to_string()),
                count => Some(counted(count, &kind.to_string())),
            }
        });
    let mut notes: Vec<_> = spent.map(|words| format!("-{words}")).collect();
    notes.extend(log.has_delivered().then(|| "+parcel".to_owned()));
    let (mark, colour) =
        if log.is_cleared() { ("»", theme.ink(Ink::Exit)) } else { ("×", theme.danger) };
    let name = if !log.flight().is_mission() {
        "classic".to_owned()
    } else {
        log.floor().grade.to_string()
    };
    Line::from_iter([
        Span::styled(format!("{number:>2} "), theme.dim()),
        Span::styled(mark, Theme::strong(colour)),
        Span::raw(format!(" {name:8}")),
        Span::styled(
            clip(&notes.join(" "), LIST_WIDTH - 13),
            if log.spent().next().is_none() { theme.good } else { theme.warning },
        ),
    ])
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
        let [heading, _, body, footer] =
            block.layout(&Layout::vertical([Length(1), Length(1), Fill(1), Length(1)]));
        let [list, side] = body.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
        let [board, caption] = side.layout(&Layout::vertical([Fill(1), Length(2)]));

        let (words, colour) = match run.cleared() {
            FLOORS => ("All twelve floors!".to_owned(), theme.ink(Ink::Exit)),
            cleared => (format!("Out on floor {}/{FLOORS}", cleared + 1), theme.danger),
        };
        let corner = Line::styled(
            format!("Spares {}   Expedition {}", run.spares(), run.seed()),
            theme.dim(),
        );
        Spread::new(Line::styled(format!(" {words} "), theme.solid(colour)), corner)
            .render(heading, buffer);

        let mut lines: Vec<_> =
            (1..).zip(run.logs()).map(|(number, log)| floor_line(number, log, theme)).collect();
        lines.extend([Line::default(), Line::styled("Best runs", Theme::strong(theme.text))]);
        for Record { seed, cleared, spares, .. } in
            shared.player.progress().expeditions.best().iter().take(BEST_SHOWN)
        {
            let is_this = (*seed, *cleared, *spares) == (run.seed(), run.cleared(), run.spares());
            let words =
                format!("{cleared:>2}/{FLOORS}, {}, seed {seed}", counted(*spares, "spare"));
            lines
                .push(Line::styled(words, if is_this { theme.accent.into() } else { theme.dim() }));
        }
        Paragraph::new(lines).render(list, buffer);

        let (floor, trail) = run.logs().last().map(|log| (log.floor(), log.flight().trail()))?;
        let optimal = self.optimal.map(|route| Trail::onward(&trail.steps()[0], route));
        let mut scene = Scene::unflown(&floor.level.map);
        let is_perfect = trail.now().is_won()
            && optimal.as_ref().is_some_and(|way| way.now().cost() == trail.now().cost());
        scene.trail = (!is_perfect).then_some(trail);
        scene.mark(floor.parcel(), Mark::Parcel);
        if let Some(optimal) = &optimal {
            scene.show_route(optimal);
            let words = format!(
                "Floor {}'s optimal route: {}",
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
