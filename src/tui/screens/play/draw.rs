//! How play and the debrief look.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Cost, Position, Text};

use super::debrief::{Debrief, Overlay};
use super::{Flourish, Motion, News, Play, explain};
use crate::game::coach::Hint;
use crate::game::crossing::{Crossing, Ending};
use crate::game::origin::Origin;
use crate::game::{daily, wording};
use crate::tui::screens::Screen;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::board;
use crate::tui::widgets::meter::Meter;
use crate::tui::widgets::scene::{Mark, Scene, Shade, Shading};
use crate::tui::widgets::stage::Stage;
use crate::tui::widgets::text::{clip, spread};

pub fn draw(play: &Play, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
    heading(play, stage, buffer, shared);
    status(play, stage, buffer, &shared.theme);
    board::draw(&scene(play), &stage.view, buffer, &shared.theme);
    match &play.debrief {
        Some(debrief) => conclusion(debrief, &play.crossing, stage, buffer, &shared.theme),
        None => advice(play, stage, buffer, shared),
    }
    stage.draw_footer(&explain::offers(play, &stage.view), play.context(), buffer, shared);
}

fn heading(play: &Play, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
    let Shared { theme, progress, .. } = shared;
    let (place, tally) = match &play.origin {
        Origin::Pack { place, .. } => (place.clone(), String::new()),
        Origin::Quick { id } => (id.to_string(), String::new()),
        Origin::Daily { date, .. } => {
            let streak = progress.daily_streak(shared.surroundings.today);
            (
                format!("Daily {date}, {}", daily::level_id(*date).difficulty),
                format!("Streak {streak}"),
            )
        }
        Origin::GoNoGo { .. } => (
            "Go or no-go".to_owned(),
            format!("Streak {}, best {}", progress.go_no_go.now, progress.go_no_go.best),
        ),
        Origin::Single { name, .. } => {
            (name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned(), String::new())
        }
        Origin::Playtest => ("Playtest".to_owned(), String::new()),
    };
    let help = play.crossing.log().help;
    let help = if help > 0 && play.debrief.is_none() {
        format!("Help used: {help}")
    } else {
        String::new()
    };
    let right = Line::styled(format!("{help}   {tally}").trim().to_owned(), theme.dim());

    // The place comes from a saved file, so it is cleaned like any other text from outside.
    let (place, level) = (Text::new(&place), play.crossing.level());
    let by = if level.author.is_empty() { String::new() } else { format!(", by {}", level.author) };
    match level.title.is_empty() {
        true => stage.draw_heading(&place, by.trim_start_matches(", "), right, buffer, theme),
        false => stage.draw_heading(&level.title, &format!("{place}{by}"), right, buffer, theme),
    }
}

fn status(play: &Play, stage: &Stage, buffer: &mut Buffer, theme: &Theme) {
    let crossing = &play.crossing;
    let draining = play
        .motion
        .filter(|motion| motion.flourish == Flourish::Burn)
        .map_or(0.0, |motion| 1.0 - motion.progress);
    let meter =
        Meter { left: crossing.health_left(), full: crossing.full_health().get(), draining }
            .line(stage.meter_room(), theme);
    let label = meter.spans[0].width() as u16;
    let figures = match &play.debrief {
        Some(debrief) => {
            let (name, cost) = match debrief.way() {
                Some(way) if debrief.overlay == Overlay::Fastest => ("Fastest", way.cost),
                _ => ("Optimal", crossing.par()),
            };
            let beside = |spell: fn(Cost) -> String| {
                Line::from_iter([
                    Span::styled(format!("You {}", spell(crossing.cost())), theme.trail),
                    Span::styled(format!("  {name} {}", spell(cost)), theme.route),
                ])
            };
            Some(beside(wording::cost))
                .filter(|line| line.width() as u16 + label + 2 <= stage.status.width)
                .unwrap_or_else(|| beside(|cost| format!("{}/{}", cost.burn, cost.moves)))
        }
        None if play.origin.is_go_no_go() => Line::raw(format!("Moves {}", crossing.cost().moves)),
        None => Line::from_iter([
            Span::raw(format!("Moves {}", crossing.cost().moves)),
            Span::styled(format!("   Par {}", crossing.par().moves), theme.dim()),
        ]),
    };
    spread(meter, figures, label, stage.status, buffer);
}

fn scene(play: &Play) -> Scene<'_> {
    let crossing = &play.crossing;
    let mut scene = Scene::of(crossing.grid());
    scene.trail = crossing.trail().iter().map(|waypoint| waypoint.at).collect();
    let mut drone = match (play.motion, crossing.ending()) {
        (Some(Motion { flourish: Flourish::Burn, .. }), _) => Mark::Burning,
        (_, Some(Ending::Lost)) => Mark::Wreck,
        _ => Mark::Drone,
    };
    if play.is_surveying {
        scene.shading = Some(survey(crossing, crossing.drone().at, crossing.health_left()));
    }
    match &play.hint {
        Some(Hint::NextMove { direction, to, .. }) => scene.mark([*to], Mark::Arrow(*direction)),
        Some(Hint::Stretch(bays)) => scene.mark(bays.iter().copied(), Mark::Target),
        Some(Hint::Route(way)) => scene.route = way,
        _ => {}
    }

    let mut mistakes =
        if let Some(Hint::LostAt(mistake)) = &play.hint { vec![mistake.at] } else { Vec::new() };
    if let Some(debrief) = &play.debrief {
        scene.route = debrief.way().map_or(&[], |way| &way.bays);
        match (debrief.overlay, &debrief.replay) {
            (Overlay::Barriers, _) => scene.barriers = Some(&debrief.barriers),
            (Overlay::Survey, _) => {
                let health = crossing.full_health().get() - crossing.trail()[0].burn;
                scene.shading = Some(survey(crossing, Position::START, health));
            }
            (_, Some(replay)) if replay.position() + 1 < scene.trail.len() => {
                scene.trail.truncate(replay.position() + 1);
                drone = Mark::Drone;
            }
            (_, Some(_)) => {}
            (_, None) => mistakes.extend(debrief.mistakes.iter().map(|mistake| mistake.at)),
        }
    }
    if let Some(Motion { flourish: Flourish::Arrival, progress }) = play.motion {
        scene.shading = Some(ripple(crossing.grid().exit(), progress));
    }
    let here = scene.trail.last().copied();
    // The flash of a burn shows first.
    if drone != Mark::Burning && here.is_some_and(|at| mistakes.contains(&at)) {
        drone = Mark::AtFault;
    }
    scene.mark(mistakes, Mark::Mistake);
    scene.mark(here, drone);
    scene.mark(play.debrief.as_ref().and_then(Debrief::ghost), Mark::Ghost);
    scene
}

/// The burn from each bay to the exit, for a drone at `from` with `health`.
fn survey(crossing: &Crossing, from: Position, health: u32) -> Shading<'_> {
    Box::new(move |at| {
        let own = if at == from { 0 } else { crossing.grid().burn_at(at) };
        let burn = own + crossing.survey().cost_from(at)?.burn;
        Some(if burn < health {
            Shade::Figure { figure: burn, depth: burn }
        } else {
            Shade::Struck
        })
    })
}

/// A ring of light that spreads from the exit.
fn ripple<'a>(exit: Position, progress: f32) -> Shading<'a> {
    let distance =
        move |at: Position| ((exit.row - at.row) as f32).hypot((exit.col - at.col) as f32);
    let reach = distance(Position::START).min(40.0) + 1.0;
    Box::new(move |at| {
        ((distance(at) - progress * reach).abs() < 0.5 + reach / 16.0).then_some(Shade::Glow)
    })
}

fn advice(play: &Play, stage: &Stage, buffer: &mut Buffer, shared: &Shared) {
    let theme = &shared.theme;
    let (text, style) = match &play.hint {
        _ if play.news == News::Looking => {
            (explain::news(play.news, &play.crossing, shared), Theme::strong(theme.accent))
        }
        Some(hint) => (explain::hint(hint, shared), Theme::strong(theme.route)),
        None if play.is_surveying => (explain::SURVEY.to_owned(), theme.plain()),
        None => {
            let style =
                if play.news == News::Burned { Theme::strong(theme.danger) } else { theme.plain() };
            (explain::news(play.news, &play.crossing, shared), style)
        }
    };
    let note = if play.hint.is_some() || play.is_surveying {
        String::new()
    } else {
        explain::note(play, shared)
    };
    let note_style = if play.crossing.cost().moves == 0 { theme.plain() } else { theme.dim() };
    stage.draw_message([(text.as_str(), style), (note.as_str(), note_style)], buffer);
}

fn conclusion(
    debrief: &Debrief,
    crossing: &Crossing,
    stage: &Stage,
    buffer: &mut Buffer,
    theme: &Theme,
) {
    let [first, second] = stage.message;
    let colour = if crossing.is_solved() { theme.exit } else { theme.danger };
    let mut line = Line::from(Span::styled(
        format!(" {} ", explain::headline(debrief.ending, crossing)),
        theme.solid(colour),
    ));
    if crossing.is_solved() {
        line.push_span(Span::styled(format!(" {}", debrief.score), Theme::strong(theme.accent)));
    }
    let verdict = Span::styled(format!(" {}", explain::verdict(crossing)), Style::new().bold());
    // On a narrow screen the verdict matters more than the lesson, and takes its row.
    if line.width() + verdict.width() <= first.width.into() {
        line.push_span(verdict);
        Line::raw(clip(&explain::lesson(debrief, crossing), second.width)).render(second, buffer);
    } else {
        Line::from(verdict).render(second, buffer);
    }
    line.render(first, buffer);
}
