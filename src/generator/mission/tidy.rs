//! Takes from a finished mission all that it can spare.

use super::faults::{Candidate, score};
use super::requirements::Requirements;
use crate::generator::layout::{Layout, is_obstacle};
use crate::puzzle::Tile;
use crate::solver::CannotTell;

/// Cleans bays, and moves lone flames and racks into line, until any more would be a fault.
pub fn tidy(mut now: Candidate, wanted: &Requirements) -> Result<Candidate, CannotTell> {
    loop {
        let before = now.layout.clone();
        let fittings = before.bays(|tile| tile.acts_once() || tile == Tile::Oil);
        for at in fittings.into_iter().chain(before.bays(is_obstacle)) {
            let cleaned = now.layout.with(&[at], Tile::Clean);
            adopt_if_faultless(&mut now, cleaned, wanted)?;
        }
        for from in now.layout.bays(is_obstacle) {
            for to in before.beside(from) {
                let mut moved = now.layout.clone();
                moved.swap(from, to);
                if now.layout[to] == Tile::Clean && moved.clutter() < now.layout.clutter() {
                    adopt_if_faultless(&mut now, moved, wanted)?;
                }
            }
        }
        if now.layout == before {
            return Ok(now);
        }
    }
}

fn adopt_if_faultless(
    now: &mut Candidate,
    layout: Layout,
    wanted: &Requirements,
) -> Result<(), CannotTell> {
    if layout.is_well_laid_out()
        && let Some(tidier) = score(layout, wanted, now.kit, 0)?
    {
        *now = tidier;
    }
    Ok(())
}
