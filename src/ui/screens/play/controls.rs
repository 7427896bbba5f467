//! What the keys and the mouse do to a flight.

use safewalk::{Direction, Position, Route, State, Step, Tile};

use super::view::FlightView;
use crate::game::flight::{Act, Sketch, Trail, autopilot};
use crate::game::progress::Player;
use crate::game::session::{Moment, Overlay, Price, Purchase, Session, Stake};
use crate::ui::keys::Action;
use crate::ui::shared::Shared;

/// The bays by which the key for a run moves the aim.
const AIM_STRIDE: usize = 5;

/// What the last key did, for the line under the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum News {
    #[default]
    Nothing,
    Moved,
    Blocked(Tile),
    Undone,
    Restarted,
    Resumed,
    SketchWiped,
    EditsNotSaved,
    FromMode(Moment),
    Remark(&'static str),
    Warning(&'static str),
}

/// What the directions do.
#[derive(Debug, Default)]
pub enum Steering {
    #[default]
    Drone,
    /// They fly the drone, with the burn from each bay on show.
    DroneOverSurvey,
    Camera,
    Aim(Box<Aim>),
}

/// A bay to fly to.
#[derive(Debug)]
pub struct Aim {
    pub at: Position,
    /// `None` if there is no harmless way.
    pub way: Option<Trail>,
}

#[derive(Default)]
pub struct Controls {
    pub steering: Steering,
    pub news: News,
    /// Where moves are final, the directions draw this instead of flying the drone.
    pub sketch: Option<Sketch>,
    /// The sketch that was last wiped, until the drone moves.
    wiped: Option<Sketch>,
}

impl Controls {
    pub fn with(news: News) -> Self {
        Self { news, ..Self::default() }
    }

    /// The bay that they point at, if that is not the drone's.
    pub fn focus(&self) -> Option<Position> {
        match &self.steering {
            Steering::Aim(aim) => Some(aim.at),
            _ => self.sketch.as_ref().map(Sketch::tip),
        }
    }

    /// Gives `action` to the camera, the aim or the sketch, and says whether that used it up.
    pub fn steer(
        &mut self,
        action: Action,
        session: &mut Session,
        view: &mut FlightView,
        shared: &mut Shared,
    ) -> bool {
        let is_used_up = match (&self.steering, action) {
            (Steering::Camera, Action::Move(way) | Action::Run(way)) => {
                view.pan(way, &shared.look);
                true
            }
            (Steering::Camera, _) => {
                self.steering = Steering::Drone;
                view.stop_panning();
                matches!(action, Action::Look | Action::Back | Action::Aim)
            }
            (Steering::Aim(aim), _) => self.steer_aim(aim.at, action, session, &mut shared.player),
            (Steering::Drone | Steering::DroneOverSurvey, _) => false,
        };
        is_used_up || self.steer_sketch(action, session, &mut shared.player)
    }

    /// Any action that the aim does not use puts it away.
    fn steer_aim(
        &mut self,
        at: Position,
        action: Action,
        session: &mut Session,
        player: &mut Player,
    ) -> bool {
        let size = session.level().map.size();
        let moved = |way, bays| (0..bays).fold(at, |at, _| size.step(at, way).unwrap_or(at));
        self.steering = Steering::Drone;
        match action {
            Action::Move(way) => self.aim_at(moved(way, 1), session),
            Action::Run(way) => self.aim_at(moved(way, AIM_STRIDE), session),
            Action::NextTarget => self.aim_at_target(Some(at), session),
            Action::Aim => {
                // Where spreading fire cuts the flight short, the same key goes on with it.
                let has_flown = self.fly_to(at, session, player);
                let flight = session.flight();
                if has_flown && flight.now().at() != at && flight.ending().is_none() {
                    self.aim_at(at, session);
                }
            }
            Action::Back => {}
            _ => return false,
        }
        true
    }

    fn aim_at(&mut self, at: Position, session: &Session) {
        let here = session.flight().trail().last();
        let moves = autopilot::way_to(&here.state, at);
        let way = moves
            .filter(|moves| !moves.is_empty())
            .map(|moves| Trail::onward(here, &Route::from_iter(moves)));
        self.steering = Steering::Aim(Box::new(Aim { at, way }));
    }

    /// Aims at the target after `current`, or else at the nearest.
    fn aim_at_target(&mut self, current: Option<Position>, session: &Session) {
        let targets = autopilot::targets(session.flight().now());
        let next = targets.iter().position(|&at| Some(at) == current).map_or(0, |index| index + 1);
        if let Some(&at) = targets.get(next).or(targets.first()) {
            self.aim_at(at, session);
        }
    }

    fn steer_sketch(&mut self, action: Action, session: &mut Session, player: &mut Player) -> bool {
        let mut news = News::Nothing;
        match (&mut self.sketch, action) {
            (Some(sketch), Action::Move(way) | Action::Run(way)) => sketch.extend([way]),
            // An aim sets out from the drone, and flying it would drop the sketch.
            (Some(_), Action::NextTarget) => {}
            (Some(sketch), Action::Undo) => sketch.take_back(),
            (Some(sketch), Action::Back) if sketch.moves().is_empty() => self.sketch = None,
            (Some(_), Action::Back) => (self.wiped, news) = (self.sketch.take(), News::SketchWiped),
            (Some(sketch), Action::Aim) => {
                let moves = sketch.moves().to_vec();
                self.sketch = None;
                self.fly(&moves, News::Nothing, session, player);
                return true;
            }
            (None, Action::Undo) if self.wiped.is_some() => self.sketch = self.wiped.take(),
            (None, Action::Aim) if !session.can_undo() => {
                self.sketch = Sketch::from(session.flight().now());
            }
            _ => return false,
        }
        self.news = news;
        true
    }

    pub fn click(&mut self, at: Position, session: &mut Session, player: &mut Player) {
        if let Steering::Aim(_) = self.steering {
            self.steering = Steering::Drone;
        }
        if session.can_undo() {
            self.fly_to(at, session, player);
            return;
        }
        // A slip of the mouse could not be taken back, so it only sketches.
        self.sketch = self.sketch.take().or_else(|| Sketch::from(session.flight().now()));
        self.sketch.iter_mut().for_each(|sketch| sketch.extend_to(at));
        self.news = News::Nothing;
    }

    pub fn carry_out(
        &mut self,
        action: Action,
        session: &mut Session,
        view: &FlightView,
        shared: &mut Shared,
    ) {
        let (now, player) = (session.flight().now(), &mut shared.player);
        let either =
            |has_changed, done, refused| if has_changed { done } else { News::Remark(refused) };
        match action {
            Action::Move(way) => {
                // A mode refuses to spare the drone unless it has something to pay with.
                let (spared, is_fatal) = (Act::Spared(Route::from_iter([way])), is_fatal(now, way));
                self.news = obstacle(now, way);
                if !(is_fatal && self.act(spared, News::FromMode(Moment::Spared), session, player))
                {
                    self.act(Act::fly([way]), News::Moved, session, player);
                }
            }
            Action::Run(way) => {
                self.fly(&autopilot::run(now, way), obstacle(now, way), session, player);
            }
            Action::Aim => self.aim_at(now.at(), session),
            Action::NextTarget => self.aim_at_target(None, session),
            Action::Undo if !session.can_undo() => self.news = News::FromMode(Moment::UndoRefused),
            Action::Undo => {
                self.news = either(session.undo(player), News::Undone, "There is nothing to undo.");
            }
            Action::Redo => {
                let redone = News::Remark("Redone.");
                self.news = either(session.redo(player), redone, "There is nothing to redo.");
            }
            Action::Restart => {
                self.news = News::Nothing;
                self.act(Act::Rewind(0), News::Restarted, session, player);
            }
            Action::Rewind => {
                if let Some(act) = session.mistakes().first().map(|it| Act::Rewind(it.number - 1)) {
                    let news = News::Remark("Rewound to just before the mistake.");
                    self.act(act, news, session, player);
                }
            }
            Action::ShowRoute => _ = self.act(Act::GiveUp, News::Nothing, session, player),
            Action::CallImpossible => {
                _ = self.act(Act::CallImpossible, News::Nothing, session, player)
            }
            Action::Hint => {
                (self.steering, self.news) = (Steering::Drone, News::Nothing);
                session.ask_hint(player);
            }
            Action::Survey if session.flight().is_mission() => {
                self.news =
                    News::Remark("A mission changes as you fly, so it has no survey. Try a hint.");
            }
            Action::Survey if matches!(self.steering, Steering::DroneOverSurvey) => {
                self.steering = Steering::Drone;
            }
            Action::Survey => {
                self.steering = Steering::DroneOverSurvey;
                session.dismiss_hint();
                session.take_revealing_help(player);
            }
            Action::Next => {
                self.news = News::Remark(
                    "Only the levels of a road, and the riddles of quick play, can be skipped.",
                )
            }
            Action::Look if view.stage(shared.look.area).view.is_whole() => {
                self.news = News::Remark("The whole floor is in view already.");
            }
            Action::Look => self.steering = Steering::Camera,
            _ => {}
        }
    }

    /// Says `news` if the flight changes.
    fn act(&mut self, act: Act, news: News, session: &mut Session, player: &mut Player) -> bool {
        let has_changed = session.act(act, player);
        if has_changed {
            (self.news, self.sketch, self.wiped) = (news, None, None);
        }
        has_changed
    }

    fn fly_to(&mut self, to: Position, session: &mut Session, player: &mut Player) -> bool {
        let now = session.flight().now();
        let refusal = "No clean way there. Fly next to the fire or fitting, then step onto it.";
        let moves = autopilot::way_to(now, to).unwrap_or_default();
        now.at() != to && self.fly(&moves, News::Remark(refusal), session, player)
    }

    /// Flies `moves` as one undo. Where moves are final it stops short of a fatal one, and leaves
    /// the rest as a sketch. It never asks, since its key also answers questions, and may be held.
    fn fly(
        &mut self,
        moves: &[Direction],
        refusal: News,
        session: &mut Session,
        player: &mut Player,
    ) -> bool {
        let route = Route::from_iter(moves.iter().copied());
        let is_safe = |step: &Step| session.can_undo() || !step.state.is_lost();
        let (safe, rest) =
            moves.split_at(route.steps(session.flight().now()).take_while(is_safe).count());
        self.news = refusal;
        let has_flown = self.act(Act::fly(safe.iter().copied()), News::Moved, session, player);
        let flight = session.flight();
        if flight.ending().is_none() && rest.first().is_some_and(|&way| is_fatal(flight.now(), way))
        {
            self.sketch = Sketch::from(flight.now());
            self.sketch.iter_mut().for_each(|sketch| sketch.extend(rest.iter().copied()));
            self.news = News::Warning(
                "Stopped: the next move would destroy the drone. Esc drops the sketch.",
            );
        }
        has_flown
    }
}

/// What the mode charges for `action`. Keys that give the answer away lie beside the ones that
/// move, so they ask first in any mode. So does the key that opened the level, which may have been
/// held or pressed twice.
pub fn price(action: Action, session: &Session, shared: &Shared) -> Price {
    let (player, is_opening_key) = (&shared.player, shared.opening_key.is_some());
    let purchase = match action {
        Action::Move(way) if is_fatal(session.flight().now(), way) => Some(Purchase::FatalMove),
        Action::Survey if session.flight().is_mission() => None,
        Action::Survey | Action::Edit => Some(Purchase::Reveal),
        Action::Hint => Some(Purchase::Hint),
        Action::Restart => Some(Purchase::Restart),
        Action::ShowRoute => Some(Purchase::GiveUp),
        _ => None,
    };
    let price = purchase.map(|purchase| session.mode().price(purchase, session.level(), player));
    let route = if session.lacks_par() { "any route it finds" } else { "the optimal route" };
    let (title, line, yes) = match (price.filter(|price| *price != Price::Free), action) {
        (Some(price), _) => return price,
        (_, Action::ShowRoute) => {
            ("Give up?", format!("The solver will show you {route}."), "give up")
        }
        (_, Action::CallImpossible) => (
            "Call it impossible?",
            "The solver will judge whether any route from the start survives. A wrong call counts \
             as help."
                .to_owned(),
            "call it",
        ),
        (_, Action::Edit) => (
            "Open in the editor?",
            format!("The editor shows {route}, so this counts as help."),
            "open it",
        ),
        (_, Action::Hint | Action::Survey) if is_opening_key && purchase.is_some() => {
            ("Take help?", "Help costs the third star, until tomorrow.".to_owned(), "take it")
        }
        (_, Action::Next) if is_opening_key && session.mode().can_skip() => {
            ("Skip this level?", "You can come back to it at any time.".to_owned(), "skip it")
        }
        _ => return Price::Free,
    };
    Price::Ask { title, line, yes }
}

/// After an ending, the key for the route says what it costs. Any other answer asks first, while
/// it would cost something.
pub fn price_after_ending(action: Action, session: &Session, player: &Player) -> Price {
    let (exists, shows_barriers) = match action {
        Action::Replay | Action::StepOn | Action::StepBack => {
            (Overlay::Safest.exists(session), false)
        }
        Action::SwitchRoute => (Overlay::Fastest.exists(session), false),
        Action::CallImpossible if session.can_still_call() => return Price::Free,
        Action::CallImpossible | Action::Survey | Action::WatchSolver => {
            (!session.flight().is_mission(), true)
        }
        Action::Edit => (true, true),
        _ => return Price::Free,
    };
    let line = match Stake::of(session, player).filter(|_| exists) {
        Some(Stake::ThirdStar) => {
            "That shows the answer, which costs the third star until tomorrow."
        }
        Some(Stake::Proof) if shows_barriers => {
            "That shows where the barriers are, so a proof would earn nothing until tomorrow."
        }
        _ => return Price::Free,
    };
    Price::Ask { title: "Take help?", line: line.to_owned(), yes: "take it" }
}

fn is_fatal(drone: &State, way: Direction) -> bool {
    drone.step(way).is_some_and(|step| step.state.is_lost())
}

/// What stops a move or a run that way.
fn obstacle(drone: &State, way: Direction) -> News {
    let ahead = drone.map().size().step(drone.at(), way).and_then(|at| drone.map().tile(at));
    match (drone.step(way), ahead) {
        (Some(step), _) if step.burned() => {
            News::Remark("A run stops short of fire. Step onto it if you mean to.")
        }
        (Some(_), _) => {
            News::Remark("A run stops short of a fitting. Step onto it if you mean to.")
        }
        (None, Some(solid)) => News::Blocked(solid),
        (None, None) => News::Remark("That is the edge. It costs nothing."),
    }
}
