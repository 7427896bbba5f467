//! Takes from a finished mission all that it can spare.

use super::edit;
use super::faults::{Candidate, appraise};
use super::floor::{Floor, is_obstacle};
use super::tier::Tier;
use crate::puzzle::Tile;
use crate::solver::CannotTell;

/// Cleans bays, and moves lone flames and racks into line, until any more would be a fault.
pub fn tidy(mut now: Candidate, tier: &Tier) -> Result<Candidate, CannotTell> {
    loop {
        let before = now.floor.clone();
        let fittings = before.bays(|tile| tile.acts_once() || tile == Tile::Oil);
        for at in fittings.into_iter().chain(before.bays(is_obstacle)) {
            let cleaned = now.floor.with(&[at], Tile::Clean);
            adopt_if_faultless(&mut now, cleaned, tier)?;
        }
        for from in now.floor.bays(is_obstacle) {
            for to in before.beside(from) {
                let mut moved = now.floor.clone();
                edit::swap(&mut moved, from, to);
                if now.floor[to] == Tile::Clean && moved.clutter() < now.floor.clutter() {
                    adopt_if_faultless(&mut now, moved, tier)?;
                }
            }
        }
        if now.floor == before {
            return Ok(now);
        }
    }
}

fn adopt_if_faultless(now: &mut Candidate, floor: Floor, tier: &Tier) -> Result<(), CannotTell> {
    if floor.is_well_laid_out()
        && let Some(tidier) = appraise(floor, tier, now.kit, 0)?
    {
        *now = tidier;
    }
    Ok(())
}
