//! The shape of an attempt: each try as its burns and refills in order, and how it ended.

use super::{Ending, Flight, Trail};
use crate::game::fittings::Landing;

/// Older tries are only counted.
const MOST_SHOWN: usize = 5;

/// And a longer try is cut short.
const MOST_MARKS: usize = 12;

const BURN: char = '▲';
const REFILL: char = '+';

/// The burns and refills; then `»` across, `×` lost, or `-` given up or called.
pub(super) fn shape(trail: &Trail) -> String {
    let marks = trail.steps().iter().filter_map(|step| match Landing::of(step) {
        Landing::Burned => Some(BURN),
        Landing::Refilled(1..) => Some(REFILL),
        Landing::Refilled(0) | Landing::Nothing | Landing::Collected | Landing::Doused(_) => None,
    });
    let end = match trail.now() {
        state if state.is_won() => '»',
        state if state.is_lost() => '×',
        _ => '-',
    };
    marks.take(MOST_MARKS).chain([end]).collect()
}

/// Whether a try that ends so is noted as it happens, since undo would hide it.
pub(super) fn is_counted(ending: Option<Ending>) -> bool {
    matches!(ending, Some(Ending::Lost | Ending::CalledImpossible))
}

/// Such as `2 tries: ▲▲× ▲+▲»`.
pub fn summary(flight: &Flight) -> String {
    summary_with(flight, |_| true)
}

/// Such as `2 tries: × »`, for a level whose secret may be when to burn and when to refill.
pub fn endings(flight: &Flight) -> String {
    summary_with(flight, |mark| ![BURN, REFILL].contains(&mark))
}

fn summary_with(flight: &Flight, is_shown: fn(char) -> bool) -> String {
    let mut tries = flight.log().tries.clone();
    if !is_counted(flight.ending()) || tries.is_empty() {
        tries.push(shape(flight.trail()));
    }
    tries.iter_mut().for_each(|marks| marks.retain(is_shown));
    let (count, hidden) = (tries.len(), tries.len().saturating_sub(MOST_SHOWN));
    let (noun, more) =
        (if count == 1 { "try" } else { "tries" }, if hidden > 0 { "… " } else { "" });
    format!("{count} {noun}: {more}{}", tries[hidden..].join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::flight::Act;
    use crate::game::testing::{flight, fly};

    #[test]
    fn a_loss_counts_though_it_is_undone_and_so_does_a_restart() {
        let mut game = flight("rules: mission\nhealth: 2\nS#P#E");
        fly(&mut game, "rlr");
        assert_eq!(summary(&game), "1 try: ▲▲×");
        assert!(game.undo() && game.act(Act::Rewind(0)));
        fly(&mut game, "rrrr");
        assert_eq!(summary(&game), "3 tries: ▲▲× ▲- ▲+▲»");
        assert_eq!(endings(&game), "3 tries: × - »");
    }

    #[test]
    fn a_wrong_call_is_one_try_however_it_is_taken_back() {
        let mut game = flight("..");
        assert!(game.act(Act::CallImpossible) && game.act(Act::Rewind(0)));
        assert!(game.act(Act::CallImpossible) && game.undo());
        fly(&mut game, "r");
        assert_eq!(summary(&game), "3 tries: - - »");
    }
}
