//! A fitting is explained until the player has seen it act.

use safewalk::{State, Tile};

use crate::game::fittings;
use crate::game::flight::Flight;
use crate::game::progress::{Change, Player};

/// The kind of the nearest fitting that the player has not met. A solid one comes last, since it
/// all but explains itself.
pub fn unexplained_fitting(drone: &State, player: &Player) -> Option<Tile> {
    let unmet = fittings::kinds().filter(|&kind| !player.progress().has_met(kind));
    let placed = unmet.flat_map(|kind| drone.map().bays_of(kind).map(move |at| (kind, at)));
    placed
        .min_by_key(|&(kind, at)| (kind.is_solid(), drone.at().distance(at)))
        .map(|(kind, _)| kind)
}

pub(super) fn note_fittings_seen(flight: &Flight, player: &mut Player) {
    let (initial, now) = (&flight.level().map, flight.now());
    for kind in fittings::on(initial) {
        let has_acted = now.map().bays_of(kind).count() < initial.bays_of(kind).count();
        if (has_acted || now.is_won()) && !player.progress().has_met(kind) {
            player.record(Change::Met(kind));
        }
    }
}
