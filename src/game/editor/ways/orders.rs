//! The orders in which the winning routes of a mission make their gains.
//!
//! One order of gains can leave the drone in many states, so the search goes from set to set: it
//! floods from all the states of an order as far as their next gains, and groups those by bay. The
//! solver says which of them can still win, which spares it the dead ends.

use std::collections::HashMap;

use safewalk::{CannotTell, Health, Map, Position, Route, Solver, State};

use super::MOST;
use super::legs::{Budget, Flown, Precision, legs};

/// The work that each of the two searches may take, in the solver's states. It is far less than a
/// verdict may, since `check` counts the ways of every level.
const BUDGET: usize = 750_000;

/// The solver does not say how much of a budget it used, so it is given a small one first.
const TRIAL_BUDGETS: [usize; 4] = [100, 500, 3_000, 20_000];

pub fn find(map: &Map, health: Health, solver: &Solver) -> Option<Vec<Route>> {
    let mut search = Search {
        solver,
        precision: Precision::Rough,
        work: Budget(BUDGET),
        can_win: HashMap::new(),
        wins: Vec::new(),
    };
    let start = || Flown { state: State::start(map, health).state, moves: Vec::new() };
    if start().state.is_won() {
        return Some(vec![Route::default()]);
    }
    // A roomy mission has the most states, and there a rough search finds all the ways that are wanted.
    search.extend(vec![start()]);
    if search.wins.len() < MOST {
        search = Search {
            precision: Precision::Exact,
            work: Budget(BUDGET),
            wins: Vec::new(),
            ..search
        };
        search.extend(vec![start()])?;
    }
    search.wins.sort_by_key(|win| (win.state.cost().burn, win.moves.len()));
    Some(search.wins.into_iter().map(|win| Route::from_iter(win.moves)).collect())
}

struct Search<'a> {
    solver: &'a Solver,
    precision: Precision,
    work: Budget,
    can_win: HashMap<(Map, Position, u32), bool>,
    wins: Vec<Flown>,
}

/// Each step gives `None` once the search is stopped or out of work.
impl Search<'_> {
    fn extend(&mut self, sources: Vec<Flown>) -> Option<()> {
        for ends in legs(&sources, self.precision, &mut self.work)?.into_values() {
            if self.wins.len() == MOST {
                break;
            }
            if ends[0].state.is_won() {
                let cost = |win: &Flown| (win.state.cost().burn, win.moves.len());
                self.wins.extend(ends.into_iter().min_by_key(cost));
                continue;
            }
            let mut hopeful = Vec::new();
            for end in ends {
                if self.may_win(&end.state)? {
                    hopeful.push(end);
                }
            }
            self.extend(hopeful)?;
        }
        Some(())
    }

    /// True where the solver cannot tell: that costs time, and never a wrong count.
    fn may_win(&mut self, state: &State) -> Option<bool> {
        let asked = (state.map().clone(), state.at(), state.health());
        if let Some(&known) = self.can_win.get(&asked) {
            return Some(known);
        }
        let mut may_win = true;
        for states in TRIAL_BUDGETS {
            self.work.spend(states)?;
            match self.solver.clone().with_budget(states).way_on(state) {
                Err(CannotTell::Stopped) => return None,
                Err(_) => {}
                Ok(way) => {
                    may_win = way.is_some();
                    break;
                }
            }
        }
        self.can_win.insert(asked, may_win);
        Some(may_win)
    }
}
