//! Shortcuts for a flood with too many worlds. They cost more than they save on a small mission,
//! so a search takes them only once it has proved slow. They hold for the health needed and the
//! least burn under the plain rules, and not where moves count.

use super::bays::Bays;
use super::board::{Board, World};
use super::search::{Search, Wave};
use super::seen::Seen;

/// The valves that do no good by being left, in a still world: no fire can come to what they wet.
/// The fire that they put out has no fuel beside it, so it would never have lit anything.
pub fn ready_valves<const N: usize>(board: &Board<N>, world: &World<N>) -> Bays<N> {
    let may_catch = world.unspent & (board.fuel | board.tinder);
    (board.valves & world.unspent).iter().filter(|&at| !board.reach(at).meets(may_catch)).collect()
}

/// The fittings that are never worse unspent than spent: pads, and tinder whose fire can neither
/// light anything nor be put out.
pub fn better_unspent<const N: usize>(board: &Board<N>) -> Bays<N> {
    let wet = board.valves.iter().fold(Bays::NONE, |wet, valve| wet | board.reach(valve));
    board.pads | (board.tinder - wet - board.around(board.fuel))
}

/// Drops from `wave` the states that were seen with one more of `better_unspent` still to act.
pub fn drop_wasteful<const N: usize>(
    search: &mut Search<N>,
    seen: &Seen<N>,
    better_unspent: Bays<N>,
    wave: &mut Wave<N>,
) {
    let World { fire, unspent } = *search.world(wave.world);
    for spent in (better_unspent - unspent).iter().map(Bays::only) {
        search.meter.add(Bays::<N>::WEIGHT);
        if let Some(world) = search.find(&World { fire: fire - spent, unspent: unspent | spent }) {
            let mut better = Wave { world, ..*wave };
            seen.drop_seen(&mut better, &mut search.meter);
            wave.bays = better.bays;
        }
    }
}
