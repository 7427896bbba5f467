//! A fitting is explained until the player has seen it act.

use safewalk::Tile;

use super::Session;
use crate::game::fittings;
use crate::game::progress::{Change, Player};

impl Session {
    /// The kind of the nearest fitting that the player has not met.
    pub fn stranger(&self, player: &Player) -> Option<Tile> {
        let now = self.flight.now();
        let unmet = fittings::kinds().filter(|&kind| !player.progress().has_met(kind));
        let placed = unmet.flat_map(|kind| now.map().bays_of(kind).map(move |at| (kind, at)));
        // A rack all but explains itself.
        placed
            .min_by_key(|&(kind, at)| (kind == Tile::Rack, now.at().distance(at)))
            .map(|(kind, _)| kind)
    }

    pub(super) fn note_fittings_met(&self, player: &mut Player) {
        let (first, now) = (&self.level().map, self.flight.now());
        for kind in fittings::on(first) {
            let has_acted = now.map().bays_of(kind).count() < first.bays_of(kind).count();
            if (has_acted || now.is_won()) && !player.progress().has_met(kind) {
                player.record(Change::Met(kind));
            }
        }
    }
}
