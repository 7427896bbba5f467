//! A floor of an expedition: no undo, and spares that pay for a burn, a hint or a fresh start.

use safewalk::{Idea, Puzzle};

use crate::game::coach::{Rung, Rungs, Score, Stars};
use crate::game::flight::{Act, Ending};
use crate::game::ideas;
use crate::game::progress::expedition::{FLOORS, FloorAct, FloorLog, Phase, Run};
use crate::game::progress::{Change, ModeId, Player};
use crate::game::session::{Caption, Mode, Moment, Price, Purchase, Session, Supplies};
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
        if let Some(log) = self.0.logs().last().filter(|log| is_recorded && log.is_won()) {
            let crossed = Score { stars: Stars::ONE, fastest: false };
            player.record(Change::Result(log.floor().key(), crossed));
            player.meet_ideas(&log.floor().ideas);
        }
        is_recorded
    }
}

fn names(ideas: impl IntoIterator<Item = Idea>) -> String {
    Vec::from_iter(ideas.into_iter().map(|idea| ideas::words(idea).name)).join(", ")
}

fn conclusion(log: &FloorLog) -> Option<String> {
    let floor = log.floor();
    let outcome = match log.flight().ending()? {
        Ending::Crossed if log.is_forfeit() => "Floor cleared, but the burn cost its prize.",
        Ending::Crossed if floor.ideas.is_empty() => {
            &format!("Floor cleared, for {}!", floor.prize)
        }
        Ending::Crossed => {
            let (prize, ideas) = (floor.prize, names(floor.ideas.iter().copied()));
            return Some(format!("Floor cleared, for {prize}! It was winnable with: {ideas}."));
        }
        Ending::Lost => "The drone is lost.",
        Ending::GaveUp | Ending::CalledImpossible => "You gave up.",
    };
    Some(format!("{outcome} This level was winnable."))
}

impl Mode for OnFloor {
    /// The run holds the flight.
    fn id(&self) -> Option<ModeId> {
        None
    }

    fn caption(&self, level: &Puzzle, _: &Player) -> Caption {
        let number = self.0.logs().len();
        let finale = if number == FLOORS { ", the finale" } else { "" };
        Caption {
            name: format!("Floor {number}/{FLOORS}{finale}"),
            place: level.title.to_string(),
            tally: format!("Score {}", self.0.score()),
        }
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn words(&self, moment: Moment) -> Option<String> {
        let line = match moment {
            Moment::LastHealth if self.0.spares() > 0 => {
                "Burned. 1 health left: one more burn costs a spare."
            }
            Moment::Start | Moment::LastHealth => return None,
            Moment::Spared => "A spare took that burn, so this floor pays nothing.",
            Moment::UndoRefused => "There is no undo on an expedition. Sketch a route first.",
            Moment::Restarted => "Restarted.",
            Moment::NoWayOn => {
                "From here no way wins without a spare, which can buy a fresh start."
            }
            Moment::NotCharged => {
                "No way on wins, so the hint is not charged for. A spare buys a fresh start."
            }
            Moment::Ended => return conclusion(self.0.logs().last()?),
        };
        Some(line.to_owned())
    }

    fn note(&self, aim_key: &str) -> Option<String> {
        let log = self.0.logs().last()?;
        let idea = |rung: &Rung| if let Rung::Idea(idea) = *rung { Some(idea) } else { None };
        let bought = names(log.rungs().held.iter().filter_map(idea));
        Some(match log.flight().trail().moves() {
            _ if !bought.is_empty() => format!("No undo. Your hints: {bought}."),
            0 => {
                format!("No undo. It can be won without a spare; {aim_key} sketches a route first.")
            }
            _ => format!("No undo. {aim_key} sketches a route first."),
        })
    }

    fn rungs(&self) -> Option<&Rungs> {
        self.0.logs().last().map(FloorLog::rungs)
    }

    fn buy(&mut self, rung: Rung, player: &mut Player) {
        self.record(FloorAct::Rung(rung), player);
    }

    fn supplies(&self) -> Option<Supplies> {
        Some(Supplies { name: "Spares", count: self.0.spares() })
    }

    fn price(&self, purchase: Purchase, _: &Puzzle, _: &Player) -> Price {
        let Some(log) = self.0.logs().last() else { return Price::Free };
        let spares = self.0.spares();
        let ask = |title, line: &str, yes| Price::Ask { title, line: line.to_owned(), yes };
        let spend = |title, line: &str, yes| {
            ask(title, &format!("{line} You have {}.", counted(spares, "spare")), yes)
        };
        match purchase {
            Purchase::Hint if log.rungs().held.contains(&Rung::Leg) => {
                Price::Refused("Your last hint still holds.")
            }
            Purchase::Hint | Purchase::Restart if spares == 0 => {
                Price::Refused("That takes a spare, and you have none.")
            }
            Purchase::Hint => spend(
                "Buy a hint?",
                "A spare buys one idea that you need, or else a part of the way.",
                "buy it",
            ),
            Purchase::Restart if log.flight().trail().moves() == 0 => {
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
            Purchase::FatalMove if log.is_forfeit() => {
                spend("Spend a spare?", "That burn would destroy the drone.", "spend one")
            }
            Purchase::FatalMove => spend(
                "Spend a spare?",
                "It saves the drone, but forfeits the prize, which a fresh start would keep.",
                "spend one",
            ),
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
}

#[cfg(test)]
mod tests {
    use safewalk::Direction::Right;
    use safewalk::Route;

    use super::*;
    use crate::game::progress::expedition::Floor;
    use crate::game::testing::player;

    #[test]
    fn the_run_follows_the_flight_and_nothing_is_taken_back_or_had_unpaid() {
        let (mut run, player) = (Run::new(1), &mut player());
        run.enter(Floor::of("S.####E"));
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
