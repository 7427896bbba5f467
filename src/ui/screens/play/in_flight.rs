//! What the screen shows and says while the drone is in the air.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use safewalk::{Direction, State};

use super::controls::{Aim, Controls, News, Steering};
use super::view::FlightView;
use crate::game::coach::{Hint, Mistake, PassedOver, Stars};
use crate::game::fittings::{self, name};
use crate::game::flight::{Ending, Forecast};
use crate::game::ideas;
use crate::game::session::{Caption, Moment, Session, Supplies, first_sight};
use crate::game::wording::{self, capitalised, counted, step_news};
use crate::ui::board::{Mark, Scene, Shade, Shading, View};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::footer::{Offer, applicable};
use crate::ui::widgets::page::Page;
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::Message;

pub const SURVEY: &str =
    "Each bay shows the burn from it to the exit. No number means no way to win.";

pub struct FlightPage<'a> {
    pub session: &'a Session,
    pub controls: &'a Controls,
    pub context: Context,
    pub shared: &'a Shared,
}

impl<'a> FlightPage<'a> {
    pub fn draw(&self, view: &'a FlightView, stage: &Stage, buffer: &mut Buffer) {
        let Self { session, context, shared, .. } = *self;
        let (look, drone) = (&shared.look, session.flight().now());
        let page = Page {
            caption: self.caption(),
            status: view.status(drone, true, self.figures(), stage, &look.theme),
            scene: self.scene(view),
            message: self.message(stage),
            offers: self.offers(&stage.view),
            context,
        };
        page.draw(stage, buffer, look);
        page.draw_legend(stage, buffer, look);
    }

    fn scene(&self, view: &'a FlightView) -> Scene<'a> {
        let (session, now) = (self.session, self.session.flight().now());
        let mut scene = view.scene(session.flight().trail());
        if let Steering::Aim(aim) = &self.controls.steering
            && let Some(way) = &aim.way
        {
            scene.show_forecast(Forecast::of_flight(now, &way.steps()[1..]));
        } else {
            scene.mark_warnings(now);
        }
        scene.mark([now.at()], if now.is_lost() { Mark::Wreck } else { Mark::Drone });
        scene.mark(self.controls.focus(), Mark::Target);
        match (&self.controls.steering, &self.controls.sketch, session.hint()) {
            (Steering::Aim(aim), ..) => scene.route = aim.way.as_ref(),
            (Steering::DroneOverSurvey, ..) => scene.shading = survey(session, now),
            (_, Some(sketch), _) => scene.route = Some(sketch.line()),
            (.., Some(hint)) => show_hint(hint, &mut scene),
            (.., None) => {}
        }
        scene
    }

    fn caption(&self) -> Caption {
        let session = self.session;
        let mut caption = session.caption(&self.shared.player);
        let help = session.spoilers(&self.shared.player).help;
        if self.controls.sketch.is_some() {
            caption.tally = "Sketching".to_owned();
        } else if help > 0 {
            caption.tally = format!("Help used: {help}   {}", caption.tally).trim().to_owned();
        }
        caption
    }

    fn figures(&self) -> Line<'static> {
        let (session, theme) = (self.session, &self.shared.look.theme);
        let spans = match session.mode().supplies() {
            Some(Supplies { name, count }) => {
                let colour = if count == 0 { theme.danger } else { theme.accent };
                [Some(Span::styled(format!(" {name} {count} "), theme.solid(colour))), None]
            }
            None => {
                let par = session.par().filter(|_| !self.is_in_doubt());
                [
                    Some(Span::raw(format!(" Moves {}", session.flight().now().cost().moves))),
                    par.map(|par| Span::styled(format!("   Par {}", par.moves), theme.dim())),
                ]
            }
        };
        spans.into_iter().flatten().collect()
    }

    fn is_in_doubt(&self) -> bool {
        self.session.is_in_doubt(&self.shared.player)
    }

    /// Whether the help should list `action`. Nothing here may depend on a verdict not yet told.
    pub fn applies(&self, action: Action, view: &View) -> bool {
        match action {
            Action::NextTarget => self.session.flight().is_mission(),
            Action::Survey => !self.session.flight().is_mission(),
            Action::Look => !view.is_whole(),
            Action::Replay => self.session.rival().is_some(),
            Action::CallImpossible => self.is_in_doubt(),
            Action::Next if self.session.can_undo() => self.session.mode().can_skip(),
            _ => true,
        }
    }

    /// The keys that matter now, most important first.
    fn offers(&self, view: &View) -> Vec<Offer> {
        let (session, arrows) = (self.session, Action::Move(Direction::Up));
        let labelled = |keys: &[(Action, &'static str)]| {
            let offers = keys.iter().map(|&(action, label)| Offer::labelled(action, label));
            offers.chain([Action::Help.into()]).collect()
        };
        match &self.controls.steering {
            _ if session.flight().ending().is_some() => {
                [Action::Confirm, Action::Back, Action::Help].map(Offer::from).to_vec()
            }
            Steering::Aim(_) => labelled(&[
                (Action::Aim, "fly"),
                (arrows, "aim"),
                (Action::NextTarget, "next target"),
                (Action::Back, "cancel"),
            ]),
            Steering::Camera => labelled(&[(arrows, "look"), (Action::Look, "back to the drone")]),
            _ if self.controls.sketch.is_some() => labelled(&[
                (arrows, "sketch"),
                (Action::Aim, "fly it"),
                (Action::Undo, "take back"),
                (Action::Back, "wipe"),
            ]),
            _ if !session.can_undo() => applicable([
                (true, arrows.into()),
                (true, Action::Aim.into()),
                (true, Action::Hint.into()),
                (!view.is_whole(), Action::Look.into()),
                (true, Action::Restart.into()),
                (true, Action::Back.into()),
                (true, Action::ShowRoute.into()),
                (session.flight().is_mission(), Offer::labelled(Action::NextTarget, "fly to")),
                (true, Action::Help.into()),
            ]),
            steering => {
                let (hint, is_over_editor) = (session.hint(), session.mode().is_over_editor());
                let has_more = !matches!(hint, None | Some(Hint::NeverWinnable | Hint::CannotTell));
                let is_surveying = matches!(steering, Steering::DroneOverSurvey);
                applicable([
                    (is_over_editor, Offer::labelled(Action::Back, "editor")),
                    (true, arrows.into()),
                    (self.is_in_doubt(), Action::CallImpossible.into()),
                    (is_surveying, Offer::labelled(Action::Survey, "hide survey")),
                    (true, Offer::labelled(Action::Hint, if has_more { "more" } else { "hint" })),
                    (true, Action::Undo.into()),
                    (session.rival().is_some(), Action::Replay.into()),
                    (session.flight().is_mission(), Offer::labelled(Action::NextTarget, "fly to")),
                    (!view.is_whole(), Action::Look.into()),
                    (view.grid.bays() > 1_000, Action::Run(Direction::Up).into()),
                    (true, Action::Restart.into()),
                    (session.mode().can_skip(), Action::Next.into()),
                    (!is_over_editor, Action::Back.into()),
                    (true, Action::ShowRoute.into()),
                    (true, Action::Help.into()),
                ])
            }
        }
    }

    /// The sentences under the board, most important first.
    fn message(&self, stage: &Stage) -> Message {
        let (session, controls, theme) = (self.session, self.controls, &self.shared.look.theme);
        let (flight, route) = (session.flight(), Theme::strong(theme.ink(Ink::Route)));
        let alone = |text: &str, style| Message(vec![(text.to_owned(), style)]);
        if let Some(line) = session.mode().words(Moment::Ended) {
            let is_good = flight.ending() == Some(Ending::Crossed);
            return alone(
                &line,
                Theme::strong(if is_good { theme.ink(Ink::Exit) } else { theme.danger }),
            );
        }
        let mut parts = match (&controls.steering, session.hint()) {
            (Steering::Camera, _) => {
                let line = "Looking around. The drone stays where it is.";
                vec![(line.to_owned(), Theme::strong(theme.accent))]
            }
            (Steering::Aim(aim), _) => return alone(&self.aim(aim), Theme::strong(theme.accent)),
            _ if session.is_hint_awaited() && flight.is_mission() => {
                return alone("Thinking…", theme.dim());
            }
            (_, Some(hint @ Hint::NotCharged)) if controls.news == News::Nothing => {
                return alone(&self.hint(hint), Theme::strong(theme.warning));
            }
            _ if controls.sketch.is_some() && controls.news == News::Nothing => {
                let line = "A sketch shows where the drone would go, not what would happen to it.";
                return alone(line, route);
            }
            _ if controls.sketch.is_some() => return Message(vec![self.news()]),
            // What was bought lasts, so it must not hide what each key does.
            (_, Some(hint @ (Hint::Guide(_) | Hint::IdeaBays(_))))
                if session.mode().rungs().is_some() =>
            {
                vec![self.news(), (self.hint(hint), route)]
            }
            (_, Some(hint @ Hint::NoWayOn)) => {
                let news = (controls.news != News::Moved).then(|| self.news());
                news.into_iter().chain([(self.hint(hint), Theme::strong(theme.danger))]).collect()
            }
            (Steering::Drone, None | Some(Hint::NotCharged)) => vec![self.news()],
            (_, Some(hint)) => return alone(&self.hint(hint), route),
            (Steering::DroneOverSurvey, None) => return alone(SURVEY, theme.plain()),
        };
        let is_at_start = flight.trail().moves() == 0;
        let unexplained = first_sight::unexplained_fitting(flight.now(), &self.shared.player);
        let introduction = unexplained.map(fittings::introduction).unwrap_or_default();
        let mode_note = session.mode().note(&self.key(Action::Aim));
        // A mode's note is a warning, which gives way only just after a move. With one row, a
        // legend stands in for the introduction until the drone sets off.
        let is_note_first = match mode_note {
            Some(_) => controls.news != News::Moved,
            None => {
                let has_note = !session.level().note.is_empty();
                stage.is_tight() && stage.legend.is_some() && is_at_start && has_note
            }
        };
        let note_style = if is_at_start { theme.plain() } else { theme.dim() };
        let mut standing = [
            (introduction.to_owned(), Theme::strong(theme.good)),
            (mode_note.unwrap_or_else(|| self.note()), note_style),
        ];
        if is_note_first {
            standing.reverse();
        }
        let [first, second] = standing;
        let valve = stage.legend.is_none().then(|| (valve_beside(flight.now()), theme.plain()));
        parts.extend([first].into_iter().chain(valve).chain([second]));
        Message(parts)
    }

    fn key(&self, action: Action) -> String {
        self.shared.look.keymap.key_name(self.context, action)
    }

    fn mode_words(&self, moment: Moment) -> String {
        self.session.mode().words(moment).unwrap_or_default()
    }

    fn is_star_out_of_reach(&self) -> bool {
        let (session, player) = (self.session, &self.shared.player);
        session.is_spoiled_until_tomorrow(player)
            && !self.is_in_doubt()
            && session.stars_held(player) < Stars::THREE
    }

    fn news(&self) -> (String, Style) {
        let (trail, theme) = (self.session.flight().trail(), &self.shared.look.theme);
        let (left, moves, has_burned) =
            (trail.now().health(), trail.moves(), trail.last().burned());
        let undo = self.key(Action::Undo);
        let words = |moment| self.session.mode().words(moment);
        let text = match self.controls.news {
            News::Nothing if moves == 0 && words(Moment::Start).is_some() => {
                return (self.mode_words(Moment::Start), Theme::strong(theme.good));
            }
            News::Moved if has_burned => {
                let last = "Burned. 1 health left: one more burn and the drone is lost.";
                let line = match left {
                    1 => words(Moment::LastHealth).unwrap_or(last.to_owned()),
                    _ => format!("Burned. {left} health left."),
                };
                return (line, Theme::strong(theme.danger));
            }
            News::FromMode(moment) => {
                return (self.mode_words(moment), Theme::strong(theme.warning));
            }
            News::Warning(line) => return (line.to_owned(), Theme::strong(theme.warning)),
            News::SketchWiped => {
                let line = format!("The sketch is wiped. {undo} brings it back.");
                return (line, Theme::strong(theme.warning));
            }
            News::Nothing if moves == 0 && has_burned => {
                format!("The start is scorched, so you begin with {left} health.")
            }
            News::Nothing if moves == 0 && self.is_star_out_of_reach() => {
                "You have had help here today, so the third star waits until tomorrow.".to_owned()
            }
            News::Nothing => fire_underneath(trail.now()).unwrap_or_default(),
            News::Moved => fire_underneath(trail.now()).unwrap_or_else(|| step_news(trail.last())),
            News::Blocked(solid) => format!("A {solid} is in the way. It costs nothing."),
            News::Undone => format!("Undone. {} redoes it.", self.key(Action::Redo)),
            News::Restarted => {
                words(Moment::Restarted).unwrap_or(format!("Restarted. {undo} takes that back."))
            }
            News::Resumed => format!("Continuing from move {moves}."),
            News::EditsNotSaved => format!(
                "Your edits are not saved, so they are not here. {} goes on with them.",
                self.key(Action::Edit)
            ),
            News::Remark(line) => line.to_owned(),
        };
        (text, theme.plain())
    }

    fn hint(&self, hint: &Hint) -> String {
        let (flight, again) = (self.session.flight(), self.key(Action::Hint));
        let map = &flight.level().map;
        match hint {
            Hint::NextMove { spare: 0, direction, .. } => {
                format!(
                    "You can still win, with nothing to spare. Go {direction}. {again} tells more."
                )
            }
            Hint::NextMove { spare, direction, .. } => {
                format!(
                    "You can still win, with {spare} health to spare. Go {direction}. {again} tells more."
                )
            }
            Hint::Stretch(bays) if bays.is_empty() => {
                "There is a clean way from here to the exit.".to_owned()
            }
            Hint::Stretch(bays) => format!(
                "Cross the fire next at the marked {}.",
                if bays.len() > 1 { "bays" } else { "bay" }
            ),
            Hint::Idea(idea) => ideas::words(*idea).hint.to_owned(),
            Hint::IdeaBays(used) => {
                let words = ideas::words(used.idea);
                let when = if used.first_move == 1 { ", now" } else { "" };
                format!("{}{when}: {}", words.name, words.marked)
            }
            Hint::Plain => {
                format!(
                    "The rest is plain: no special idea, only the right route. {again} says more."
                )
            }
            Hint::NextGain { at, passed_over } => {
                let first = match *at == map.exit() {
                    true => "Make for the exit now".to_owned(),
                    false => format!("The {} first", name(map, *at)),
                };
                match *passed_over {
                    Some(PassedOver { at, is_used_later: true }) => {
                        format!("{first}; leave the {} for later.", name(map, at))
                    }
                    Some(PassedOver { at, .. }) => {
                        format!("{first}; leave the {} alone.", name(map, at))
                    }
                    None => format!("{first}. {again} shows the way."),
                }
            }
            Hint::Leg(way) => {
                format!(
                    "This is the way to the {}. {again} shows the rest.",
                    name(map, way.now().at())
                )
            }
            Hint::Route(_) => {
                let way = if self.session.is_plan_safest() { "the safest" } else { "a winning" };
                format!("This is {way} way on. {again} flies one move along it.")
            }
            Hint::LostAt(Mistake { number, .. }) => match self.session.fault() {
                Some(fault) => format!("No way on: move {number} {fault}. {again} rewinds."),
                None => format!(
                    "Move {number}, marked !!, lost the level. {again} rewinds to just before it."
                ),
            },
            Hint::Rewound(mistake) => {
                format!("Back before move {}. It can be won from here.", mistake.number)
            }
            Hint::NeverWinnable => format!(
                "This level could never be won. Call it impossible with {}.",
                self.key(Action::CallImpossible)
            ),
            Hint::CannotTell => {
                "The solver cannot tell: there are too many ways to try.".to_owned()
            }
            Hint::Guide(way) => {
                format!("The line is the way to the {}.", name(map, way.now().at()))
            }
            Hint::NoWayOn => self.mode_words(Moment::NoWayOn),
            Hint::NotCharged => self.mode_words(Moment::NotCharged),
        }
    }

    fn aim(&self, aim: &Aim) -> String {
        let (drone, go) = (self.session.flight().now(), self.key(Action::Aim));
        let Some(tile) = drone.map().tile(aim.at) else { return String::new() };
        match &aim.way {
            _ if aim.at == drone.at() => format!("Choose a bay, and {go} flies there."),
            Some(way) if way.last().burned() => format!("{go} flies there, and it burns."),
            Some(way) if way.now().at() != aim.at => {
                format!("Fire is spreading, so {go} flies only part of the way.")
            }
            Some(way) => {
                let effect = fittings::row(tile).on_entering;
                format!("{go} flies there in {}{effect}.", counted(way.moves(), "move"))
            }
            None if tile.is_solid() => format!("That is a {tile}."),
            None if drone.map().sealed_off() == Some(aim.at) => {
                format!("{} seal it off.", capitalised(&wording::walls(drone.map())))
            }
            None => "Every way there burns, or uses something up. Fly it by hand.".to_owned(),
        }
    }

    /// What stands under the board when nothing has happened.
    fn note(&self) -> String {
        let (session, flight) = (self.session, self.session.flight());
        match &session.level().note {
            note if !note.is_empty() => note.to_string(),
            _ if self.is_in_doubt() => {
                let call = self.key(Action::CallImpossible);
                format!("Can it be won? Cross it, or call it impossible with {call}.")
            }
            _ if flight.now().beacons_left() > 0 => {
                "Collect every beacon, then reach the exit with at least 1 health.".to_owned()
            }
            _ => "Reach the exit with at least 1 health. Each scorched bay burns 1.".to_owned(),
        }
    }
}

/// The drone hides the number on its own bay.
fn fire_underneath(drone: &State) -> Option<String> {
    let tile = drone.map().tile(drone.at()).filter(|tile| tile.catches())?;
    let moves = *Forecast::of_flight(drone, &[]).catches_on.get(&drone.at())?;
    Some(format!("The {tile} under you catches in {}.", counted(moves, "move")))
}

/// What the marks beside a valve mean, since a small screen has no legend.
fn valve_beside(drone: &State) -> String {
    match Forecast::of_next_move(drone).put_out.len() {
        0 => String::new(),
        1 => "The flame with a ? would go out if you used the valve.".to_owned(),
        _ => "The flames with a ? would go out if you used the valve.".to_owned(),
    }
}

fn show_hint<'a>(hint: &'a Hint, scene: &mut Scene<'a>) {
    // A valve's preview marks bays too, and would be taken for the hint's marks.
    if matches!(hint, Hint::IdeaBays(_) | Hint::NextGain { .. }) {
        scene.marks.retain(|&(_, mark)| mark != Mark::GoesOut);
    }
    match hint {
        Hint::NextMove { direction, to, .. } => scene.mark([*to], Mark::Arrow(*direction)),
        Hint::Stretch(bays) => scene.mark(bays.iter().copied(), Mark::Target),
        Hint::IdeaBays(used) => scene.mark(used.bays.iter().copied(), Mark::Target),
        Hint::NextGain { at, .. } => scene.mark([*at], Mark::Target),
        Hint::Leg(way) | Hint::Guide(way) => {
            scene.route = Some(way);
            scene.mark([way.now().at()], Mark::Target);
        }
        Hint::Route(way) => scene.show_route(way),
        Hint::LostAt(mistake) => scene.mark([mistake.at], Mark::Mistake),
        Hint::Rewound(_) | Hint::NeverWinnable | Hint::CannotTell => {}
        Hint::Idea(_) | Hint::Plain | Hint::NoWayOn | Hint::NotCharged => {}
    }
}

/// The burn from each bay to the exit, for `drone`.
pub fn survey<'a>(session: &'a Session, drone: &'a State) -> Option<Shading<'a>> {
    let briefing = session.briefing().known()?;
    Some(Box::new(move |at| {
        let burn = briefing.burn_from(at, drone);
        Some(burn.map_or(Shade::OutOfReach, |burn| Shade::Number { number: burn, depth: burn }))
    }))
}
