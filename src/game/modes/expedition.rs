//! A floor of an expedition: no undo, and spares that pay for a burn, a hint or a fresh start.

use safewalk::Puzzle;

use crate::game::flight::{Act, Ending};
use crate::game::progress::expedition::{FLOORS, FloorAct, Phase, Run};
use crate::game::progress::{ModeId, Player};
use crate::game::session::{Caption, HintStyle, Mode, Moment, Price, Purchase, Session, Supplies};
use crate::game::wording::counted;

struct OnFloor(Run);

/// The floor that `run` is on, as it was left. `None` between floors, and after the last.
pub fn session(run: Run) -> Option<Session> {
    let flight = run.logs().last().filter(|_| run.phase() == Phase::Flying)?.flight().clone();
    Some(Session::new(flight, Box::new(OnFloor(run))))
}

impl OnFloor {
    /// Each change is saved at once, so that not even a kill takes a burn back.
    fn record(&mut self, entry: FloorAct, player: &mut Player) -> bool {
        let is_recorded = self.0.record(entry);
        if is_recorded {
            player.record_run(&self.0);
        }
        is_recorded
    }
}

impl Mode for OnFloor {
    /// The run holds the flight.
    fn id(&self) -> Option<ModeId> {
        None
    }

    fn caption(&self, level: &Puzzle, _: &Player) -> Caption {
        let kind = self.0.logs().last().map(|log| log.floor().kind()).unwrap_or_default();
        Caption {
            name: format!("Floor {}/{FLOORS}", self.0.logs().len()),
            place: format!("{}, {kind}", level.title),
            tally: format!("Expedition {}", self.0.seed()),
        }
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn words(&self, moment: Moment) -> Option<&'static str> {
        let log = self.0.logs().last()?;
        let (parcel, at) = (log.floor().parcel(), log.flight().now().at());
        Some(match moment {
            Moment::Start if parcel.is_some() => {
                "The box with a ribbon is a parcel. Bring it to the exit for a spare."
            }
            Moment::Moved if parcel == Some(at) => "You have the parcel.",
            Moment::LastHealth if self.0.spares() > 0 => {
                "Burned. 1 health left: one more burn costs a spare."
            }
            Moment::Start | Moment::Moved | Moment::LastHealth => return None,
            Moment::Spared => "A spare took that burn.",
            Moment::UndoRefused => "There is no undo on an expedition. Sketch a route first.",
            Moment::Restarted => "Restarted.",
            Moment::NoWayOn => "From here no way wins without a spare.",
            Moment::NotCharged => {
                "From here no way wins without a spare, so the hint is not charged for."
            }
            Moment::Ended => match log.flight().ending()? {
                Ending::Crossed if log.has_parcel() => {
                    "Floor cleared, and the parcel earns a spare! This level was winnable."
                }
                Ending::Crossed => "Floor cleared! This level was winnable.",
                Ending::Lost => "The drone is lost. This level was winnable.",
                Ending::GaveUp | Ending::CalledImpossible => {
                    "You gave up. This level was winnable."
                }
            },
        })
    }

    fn note(&self, aim_key: &str) -> Option<String> {
        let is_at_start = self.0.logs().last()?.flight().trail().moves() == 0;
        let promise = if is_at_start { "It can be won without a spare; " } else { "" };
        Some(format!("No undo. {promise}{aim_key} sketches a route first."))
    }

    fn hint_style(&self) -> HintStyle {
        HintStyle::Guide
    }

    fn supplies(&self) -> Option<Supplies> {
        let log = self.0.logs().last()?;
        let pickup = log.floor().parcel().filter(|_| !log.has_parcel());
        let cargo = log.has_parcel().then_some("Parcel aboard");
        Some(Supplies { name: "Spares", count: self.0.spares(), pickup, cargo })
    }

    fn price(&self, purchase: Purchase, _: &Puzzle, _: &Player) -> Price {
        let Some(flight) = self.0.logs().last().map(|log| log.flight()) else { return Price::Free };
        let spares = self.0.spares();
        let ask = |title, line: &str, yes| Price::Ask { title, line: line.to_owned(), yes };
        let spend = |title, line, yes| {
            ask(title, &format!("{line} You have {}.", counted(spares, "spare")), yes)
        };
        match purchase {
            Purchase::Hint if flight.log().help > 0 => {
                Price::Refused("Your hint lasts for the whole floor.")
            }
            Purchase::Hint | Purchase::Restart if spares == 0 => {
                Price::Refused("That takes a spare, and you have none.")
            }
            Purchase::Hint => spend(
                "Buy a hint?",
                "For a spare, the solver shows the way for the rest of this floor.",
                "buy it",
            ),
            Purchase::Restart if flight.trail().moves() == 0 => {
                Price::Refused("The drone is at the start already.")
            }
            Purchase::Restart => spend(
                "Buy a fresh start?",
                "For a spare, this floor begins again, with full health.",
                "buy it",
            ),
            Purchase::FatalMove if spares == 0 => ask(
                "Lose the drone?",
                "That burn destroys the drone and ends the expedition. You have no spare.",
                "fly on",
            ),
            Purchase::FatalMove => {
                spend("Spend a spare?", "That burn would destroy the drone.", "spend one")
            }
            Purchase::GiveUp => ask(
                "Give up?",
                "This ends the expedition. To take a break, just leave: it is saved.",
                "give up",
            ),
            Purchase::Reveal => Price::Refused("On an expedition, the only help is a hint."),
        }
    }

    fn accept(&mut self, act: &Act, player: &mut Player) -> bool {
        let is_restart = *act == Act::Rewind(0);
        self.record(
            if is_restart { FloorAct::FreshStart } else { FloorAct::Act(act.clone()) },
            player,
        )
    }

    fn helped(&mut self, _: &Puzzle, player: &mut Player) {
        self.record(FloorAct::Hint, player);
    }
}

#[cfg(test)]
mod tests {
    use safewalk::Direction::Right;
    use safewalk::{Difficulty, Route};

    use super::*;
    use crate::game::progress::expedition::Floor;
    use crate::game::testing::{level, player};

    #[test]
    fn the_run_follows_the_flight_and_nothing_is_taken_back_or_had_unpaid() {
        let (mut run, player) = (Run::new(1), &mut player());
        run.enter(Floor::new(level("rules: mission\nhealth: 1\nS.####E"), Difficulty::Easy, None));
        let mut session = session(run).unwrap();
        let spared = || Act::Spared(Route::from_iter([Right]));
        assert!(session.act(Act::fly([Right]), player));
        assert!((0..3).all(|_| session.act(spared(), player)));
        for act in [spared(), Act::Rewind(0), Act::Rewind(1), Act::CallImpossible] {
            assert!(!session.act(act, player));
        }
        assert!(!session.undo(player));
        let saved = player.progress().expeditions.unfinished(None).unwrap();
        assert_eq!((saved.logs()[0].flight().now(), saved.spares()), (session.flight().now(), 0));
        assert_eq!(player.progress().latest(), None);
    }
}
