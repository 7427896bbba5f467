use jiff::civil::date;
use safewalk::Direction::{self, Down, Left, Right, Up};
use safewalk::{Difficulty, Idea, Solver};
use serde_json::json;

use super::*;
use crate::game::coach::Rung;
use crate::game::flight::Act;
use crate::game::testing::level;

impl Run {
    /// Makes a move, on a spare if it needs one and there is one.
    pub fn fly(&mut self, direction: Direction) -> bool {
        let step = self.logs.last().and_then(|log| log.flight().now().step(direction));
        let route = || [direction].into_iter().collect();
        step.is_some_and(|step| step.state.is_lost())
            && self.record(FloorAct::Act(Act::Spared(route())))
            || self.record(FloorAct::Act(Act::Fly(route())))
    }

    /// Enters `floor`, and flies it without a fault.
    pub fn clear(&mut self, floor: Floor) {
        assert!(self.enter(floor));
        let route = Solver::new().way_on(self.logs.last().unwrap().flight().now());
        assert!(self.record(FloorAct::Act(Act::Fly(route.unwrap().unwrap()))));
    }
}

impl Floor {
    /// A mission with 1 health, which pays as the harder of two.
    pub fn of(rows: &str) -> Self {
        let level = level(&format!("rules: mission\nhealth: 1\n{rows}"));
        Self { level, grade: Difficulty::Easy, ideas: vec![Idea::Outrun], prize: Prize::HARDER }
    }
}

fn run_on(rows: &str) -> Run {
    let mut run = Run::new(1);
    run.enter(Floor::of(rows));
    run
}

fn fly(run: &mut Run, moves: &[Direction]) {
    for &direction in moves {
        assert!(run.fly(direction), "{direction} cannot be flown");
    }
}

#[test]
fn spares_take_fatal_burns_until_there_are_none() {
    let mut run = run_on("S####E\n.RRRRR");
    assert!(!run.fly(Up));
    fly(&mut run, &[Down, Up]);
    assert_eq!(run.spares(), 3);
    fly(&mut run, &[Right; 3]);
    assert_eq!((run.spares(), run.phase()), (0, Phase::Flying));
    assert!(!run.record(FloorAct::Rung(Rung::Leg)) && !run.record(FloorAct::FreshStart));
    fly(&mut run, &[Right]);
    assert_eq!((run.phase(), run.cleared()), (Phase::Over, 0));
    assert!(!run.fly(Left));
    assert_eq!(run.result(), "Safewalk expedition 1: 0 points, 0/12 floors ×");
}

#[test]
fn a_prize_is_paid_at_the_exit_and_only_a_burn_forfeits_it() {
    let after = |act: Option<FloorAct>, moves: &[Direction]| {
        let mut run = run_on("S#E\n...");
        assert!(act.is_none_or(|act| run.record(act)) && run.score() == 0);
        fly(&mut run, moves);
        (run.spares(), run.score(), run.result().pop().unwrap())
    };
    let round = [Down, Right, Right, Up];
    assert_eq!(after(None, &round), (4, 20, '+'));
    assert_eq!(after(Some(FloorAct::Rung(Rung::Leg)), &round), (3, 20, '1'));
    assert_eq!(after(None, &[Right, Right]), (2, 0, '1'));
}

#[test]
fn a_leg_lasts_until_its_gain_and_an_idea_is_not_sold_twice() {
    let (mut run, idea) = (run_on("S.B.E"), Rung::Idea(Idea::Outrun));
    assert_eq!(
        [idea, idea, Rung::Leg].map(|it| run.record(FloorAct::Rung(it))),
        [true, false, true]
    );
    for held in [&[idea, Rung::Leg][..], &[idea]] {
        fly(&mut run, &[Right]);
        assert_eq!((&run.logs()[0].rungs().held[..], run.spares()), (held, 1));
    }
}

#[test]
fn an_older_copy_of_a_run_takes_nothing_back_and_another_seed_loses_nothing() {
    let (older, mut logbook, day) = (run_on("S#E\n.RR"), Logbook::default(), date(2026, 12, 21));
    let mut later = older.clone();
    fly(&mut later, &[Right]);
    let (mut longer, mut ended) = (older.clone(), older.clone());
    fly(&mut longer, &[Down, Up, Down]);
    ended.record(FloorAct::Act(Act::GiveUp));
    for run in [&later, &older, &longer, &ended, &Run::new(2)] {
        logbook.note(run, day);
    }
    assert_eq!(logbook.unfinished(Some(1)), Some(&later));
    assert_eq!(logbook.unfinished(None), Some(&Run::new(2)));

    let alive = later.clone();
    later.record(FloorAct::Act(Act::GiveUp));
    for run in [&later, &alive, &longer] {
        logbook.note(run, day);
    }
    assert_eq!(logbook.unfinished(Some(1)), None);
    assert_eq!(logbook.best(), [Record { seed: 1, score: 0, cleared: 0, spares: 2, date: day }]);

    logbook.note(&older, day);
    assert_eq!(logbook.unfinished(Some(1)), Some(&older), "the seed can be flown again");
    logbook.note(&ended, day);
    assert_eq!(logbook.best(), [Record { seed: 1, score: 0, cleared: 0, spares: 3, date: day }]);
}

#[test]
fn each_act_is_saved_as_it_was_released() {
    let acts = json!(["hint", {"fly": "du"}, {"spared": "r"}, "fresh_start", "give_up"]);
    let floor = &serde_json::to_value(run_on("S#E\n.RR")).unwrap()["logs"][0]["floor"];
    let saved = json!({"seed": "1", "prefers_unsolved": true, "first_spares": 3, "logs": [{"floor": floor, "acts": acts}]});
    let run: Run = serde_json::from_value(saved.clone()).unwrap();
    assert!(run.logs()[0].spent().eq([Spend::Hint, Spend::Burn, Spend::Restart]) && run.is_over());
    assert_eq!(serde_json::to_value(run).unwrap(), saved);
    let rungs = [Rung::Idea(Idea::LetItBurn), Rung::Leg].map(FloorAct::Rung);
    assert_eq!(json!(rungs), json!([{"rung": {"idea": "let-it-burn"}}, {"rung": "leg"}]));
}
