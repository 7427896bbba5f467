//! What the keys do on a floor. Whatever costs a spare or the drone asks first.

use safewalk::Direction;

use super::Expedition;
use crate::game::flight::{Sketch, autopilot};
use crate::game::progress::expedition::{Price, Run};
use crate::game::wording::counted;
use crate::ui::dialogs::Question;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::Next;
use crate::ui::shared::Shared;

fn ask(title: &str, line: String, yes: &'static str, action: Action) -> Next {
    Next::ask(Question::new(title, line).confirming(action, yes))
}

impl Expedition {
    pub(super) fn act_on_floor(&mut self, action: Action, shared: &mut Shared) -> Next {
        let Some(attempt) = self.run.attempt() else { return Next::Stay };
        let (now, spares) = (attempt.trail.now(), self.run.spares());
        let of_spares = format!("You have {}.", counted(spares, "spare"));
        match (&mut self.sketch, action) {
            (Some(sketch), Action::Move(way) | Action::Run(way)) => sketch.extend([way]),
            (Some(sketch), Action::Undo) => sketch.take_back(),
            (Some(_), Action::Back) => self.wipe(shared),
            (None, Action::Undo) if self.wiped.is_some() => self.sketch = self.wiped.take(),
            (Some(_), Action::Aim) => self.fly_sketch(shared),
            (None, Action::Move(way)) => return self.fly_or_ask(&[way], shared),
            (None, Action::Run(way)) => return self.fly_or_ask(&autopilot::run(now, way), shared),
            (None, Action::Aim) => self.sketch = Sketch::from(now),
            (None, Action::Undo) => {
                self.say("There is no undo on an expedition. Sketch a route first.")
            }
            (None, Action::Back) => return Next::Back,
            (_, Action::Hint) if attempt.is_guided() => {
                self.say("Your hint lasts for the whole floor.")
            }
            (_, Action::Hint | Action::Restart) if spares == 0 => {
                self.say("That takes a spare, and you have none.")
            }
            (_, Action::Restart) if attempt.trail.moves() == 0 => {
                self.say("The drone is at the start already.")
            }
            (_, Action::Hint) => {
                let line = format!(
                    "For a spare, the solver shows the way for the rest of this floor. {of_spares}"
                );
                return ask("Buy a hint?", line, "buy it", action);
            }
            (_, Action::Restart) => {
                let line =
                    format!("For a spare, this floor begins again, with full health. {of_spares}");
                return ask("Buy a fresh start?", line, "buy it", action);
            }
            (_, Action::ShowRoute) => {
                let line = "This ends the expedition. To take a break, just leave: it is saved.";
                return ask("Give up?", line.to_owned(), "give up", action);
            }
            _ => {}
        }
        Next::Stay
    }

    /// Does what was asked about, and agreed to.
    pub(super) fn pay_for(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Move(direction) => {
                self.fly(direction, shared);
                self.news = (!self.is_lingering).then(|| "A spare took that burn.".to_owned());
            }
            Action::Hint
                if self.guided_from().and_then(|now| self.way_on.get(&now)) == Some(&None) =>
            {
                self.say("From here no way wins without a spare, so the hint is not charged for.");
            }
            Action::Hint => _ = self.change(shared, Run::buy_hint),
            Action::Restart => {
                self.change(shared, Run::buy_fresh_start);
                self.animations.clear();
                self.sketch = None;
            }
            Action::ShowRoute => _ = self.change(shared, Run::give_up),
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn point(&mut self, pointer: Pointer, shared: &mut Shared) -> Next {
        let view = self.stage(shared.look.area).map(|stage| stage.view);
        let Some(to) = pointer.clicked().and_then(|cell| view?.bay_at(cell)) else {
            return Next::Stay;
        };
        // A click only ever sketches, since a slip of the mouse could not be taken back.
        if self.sketch.is_none() {
            self.sketch = self.blank_sketch();
        }
        if let Some(sketch) = &mut self.sketch {
            sketch.extend_to(to);
        }
        Next::Stay
    }

    fn wipe(&mut self, shared: &Shared) {
        if let Some(sketch) = self.sketch.take().filter(|sketch| !sketch.moves().is_empty()) {
            self.wiped = Some(sketch);
            let undo = shared.look.keymap.key_name(Context::Expedition, Action::Undo);
            self.say(&format!("The sketch is wiped. {undo} brings it back."));
        }
    }

    fn blank_sketch(&self) -> Option<Sketch> {
        Sketch::from(self.run.attempt()?.trail.now())
    }

    fn say(&mut self, news: &str) {
        self.news = Some(news.to_owned());
    }

    fn fly(&mut self, direction: Direction, shared: &mut Shared) {
        if self.change(shared, |run| run.fly(direction))
            && shared.player.settings().motion
            && let Some(attempt) = self.run.attempt()
        {
            self.animations.add(attempt.trail.last());
        }
    }

    /// Flies `moves` for as long as they cost no spare, and gives how many that was.
    fn fly_free(&mut self, moves: &[Direction], shared: &mut Shared) -> usize {
        for (flown, &direction) in moves.iter().enumerate() {
            if self.run.price(direction) != Some(Price::Nothing) {
                return flown;
            }
            self.fly(direction, shared);
        }
        moves.len()
    }

    /// Asks only about a first move, so that a key pressed twice cannot both arrive at a question
    /// and answer it.
    fn fly_or_ask(&mut self, moves: &[Direction], shared: &mut Shared) -> Next {
        let first = moves.first().and_then(|&first| Some((first, self.run.price(first)?)));
        match first {
            Some((first, Price::Spare)) => {
                let line = format!(
                    "That burn would destroy the drone. You have {}.",
                    counted(self.run.spares(), "spare")
                );
                ask("Spend a spare?", line, "spend one", Action::Move(first))
            }
            Some((first, Price::Drone)) => {
                let line =
                    "That burn destroys the drone and ends the expedition. You have no spare.";
                ask("Lose the drone?", line.to_owned(), "fly on", Action::Move(first))
            }
            _ => {
                let flown = self.fly_free(moves, shared);
                self.resketch(&moves[flown..]);
                Next::Stay
            }
        }
    }

    /// It never asks, since its key also answers questions, and may be held down.
    fn fly_sketch(&mut self, shared: &mut Shared) {
        let moves = self.sketch.as_ref().map(|sketch| sketch.moves().to_vec()).unwrap_or_default();
        let flown = self.fly_free(&moves, shared);
        self.resketch(&moves[flown..]);
        if self.sketch.is_some() {
            self.say("Stopped: the next move would destroy the drone. Esc drops the sketch.");
        }
    }

    /// Leaves on the board what was sketched and not flown.
    fn resketch(&mut self, rest: &[Direction]) {
        self.sketch = self.blank_sketch().filter(|_| !self.is_lingering).and_then(|mut sketch| {
            sketch.extend(rest.iter().copied());
            (!sketch.moves().is_empty()).then_some(sketch)
        });
    }
}
