//! What the screen says in flight.

use ratatui::style::Style;

use super::controls::{Aim, Controls, News, Steering};
use crate::game::coach::{Hint, Mistake, PassedOver};
use crate::game::fittings::{self, name};
use crate::game::flight::{Ending, Flight};
use crate::game::session::{Session, first_sight};
use crate::game::wording::{capitalised, counted, step_news};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::text::Message;

pub const SURVEY: &str =
    "Each bay shows the burn from it to the exit. No number means no way to win.";

/// What was wrong with the move that lost a mission. In a classic level it is always a burn.
pub fn mistake_made(mistake: Mistake, flight: &Flight) -> Option<String> {
    let step = flight.trail().steps().get(mistake.number).filter(|_| flight.is_mission())?;
    Some(fittings::fault(&flight.level().map, step))
}

pub struct Advice<'a> {
    pub session: &'a Session,
    pub controls: &'a Controls,
    pub context: Context,
    pub shared: &'a Shared,
}

impl Advice<'_> {
    /// The sentences under the board, most important first.
    pub fn message(&self, stage: &Stage) -> Message {
        let (session, controls, theme) = (self.session, self.controls, &self.shared.look.theme);
        let (flight, route) = (session.flight(), Theme::strong(theme.ink(Ink::Route)));
        let alone = |text: &str, style| Message(vec![(text.to_owned(), style)]);
        if let Some(line) = session.mode().closing_line() {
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
            // A guide lasts, so it must not hide what each key does.
            (_, Some(hint @ Hint::Guide(_))) => vec![self.news(), (self.hint(hint), route)],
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
        let mut standing = [
            (introduction.to_owned(), Theme::strong(theme.good)),
            (self.note(), if is_at_start { theme.plain() } else { theme.dim() }),
        ];
        // With one row, a legend stands in for the introduction until the drone sets off.
        let is_note_needed = !session.level().note.is_empty() || !session.can_undo();
        if stage.is_tight() && stage.panel.is_some() && is_at_start && is_note_needed {
            standing.reverse();
        }
        parts.extend(standing);
        Message(parts)
    }

    fn key(&self, action: Action) -> String {
        self.shared.look.keymap.key_name(self.context, action)
    }

    fn news(&self) -> (String, Style) {
        let (trail, theme) = (self.session.flight().trail(), &self.shared.look.theme);
        let (left, moves, has_burned) =
            (trail.now().health(), trail.moves(), trail.last().burned());
        let (supplies, undo) = (self.session.mode().supplies(), self.key(Action::Undo));
        let parcel = supplies.and_then(|supplies| supplies.parcel);
        let text = match self.controls.news {
            News::Nothing if moves == 0 && parcel.is_some() => {
                let line = "The box with a ribbon is a parcel. Bring it to the exit for a spare.";
                return (line.to_owned(), Theme::strong(theme.good));
            }
            News::Moved if has_burned => {
                let warning = match supplies.map(|supplies| supplies.spares) {
                    _ if left > 1 => "",
                    Some(1..) => ": one more burn costs a spare",
                    _ => ": one more burn and the drone is lost",
                };
                return (
                    format!("Burned. {left} health left{warning}."),
                    Theme::strong(theme.danger),
                );
            }
            News::Warning(line) => return (line.to_owned(), Theme::strong(theme.warning)),
            News::SketchWiped => {
                let line = format!("The sketch is wiped. {undo} brings it back.");
                return (line, Theme::strong(theme.warning));
            }
            News::Nothing if moves == 0 && has_burned => {
                format!("The start is scorched, so you begin with {left} health.")
            }
            News::Nothing => String::new(),
            News::Moved if parcel == Some(trail.now().at()) => "You have the parcel.".to_owned(),
            News::Moved => step_news(trail.last()),
            News::Blocked(solid) => format!("A {solid} is in the way. It costs nothing."),
            News::Undone => format!("Undone. {} redoes it.", self.key(Action::Redo)),
            News::Restarted if self.session.can_undo() => {
                format!("Restarted. {undo} takes that back.")
            }
            News::Restarted => "Restarted.".to_owned(),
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
            Hint::LostAt(mistake) if flight.is_mission() => {
                let fault = mistake_made(*mistake, flight).unwrap_or_default();
                format!("Lost: move {} {fault}. {again} rewinds.", mistake.number)
            }
            Hint::LostAt(mistake) => format!(
                "Move {}, marked !!, lost the level. {again} rewinds to just before it.",
                mistake.number
            ),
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
            Hint::Guide(_) => {
                "The line is the way on. Take any numbered bays in their order.".to_owned()
            }
            Hint::NoWayOn => "From here no way wins without a spare.".to_owned(),
            Hint::NotCharged => {
                "From here no way wins without a spare, so the hint is not charged for.".to_owned()
            }
        }
    }

    fn aim(&self, aim: &Aim) -> String {
        let (drone, go) = (self.session.flight().now(), self.key(Action::Aim));
        let Some(tile) = drone.map().tile(aim.at) else { return String::new() };
        match &aim.way {
            _ if aim.at == drone.at() => format!("Choose a bay, and {go} flies there."),
            Some(way) if way.last().burned() => format!("{go} flies there, and it burns."),
            Some(way) if way.now().at() != aim.at => {
                let mut catching = way.now().catching().filter_map(|at| way.now().map().tile(at));
                let fuel = catching.find(|tile| tile.catches()).unwrap_or(tile).to_string();
                format!("{} is catching, so {go} flies only part of the way.", capitalised(&fuel))
            }
            Some(way) => {
                let effect = fittings::row(tile).on_entering;
                format!("{go} flies there in {}{effect}.", counted(way.moves(), "move"))
            }
            None if tile.is_solid() => format!("That is a {tile}."),
            None if drone.map().sealed_off() == Some(aim.at) => {
                let solids = fittings::on(drone.map()).filter(|kind| kind.is_solid());
                let names = Vec::from_iter(solids.map(|kind| format!("{kind}s")));
                format!("{} seal it off.", capitalised(&names.join(" and ")))
            }
            None => "Every way there burns, or uses something up. Fly it by hand.".to_owned(),
        }
    }

    /// What stands under the board when nothing has happened.
    fn note(&self) -> String {
        let (session, flight) = (self.session, self.session.flight());
        match &session.level().note {
            _ if !session.can_undo() => {
                let is_at_start = flight.trail().moves() == 0;
                let promise = if is_at_start { "It can be won without a spare; " } else { "" };
                format!("No undo. {promise}{} sketches a route first.", self.key(Action::Aim))
            }
            note if !note.is_empty() => note.to_string(),
            _ if session.is_in_doubt() => {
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
