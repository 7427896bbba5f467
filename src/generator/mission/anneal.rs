//! The search: edit a layout until it has no fault.

use foldhash::fast::FixedState;
use std::collections::HashMap;

use super::faults::{Candidate, OF_GRADE, score};
use super::kit::{Kit, MOST_HEALTH};
use super::requirements::Requirements;
use super::tidy::tidy;
use super::{edit, rooms};
use crate::generator::dice::Dice;
use crate::puzzle::Tile;
use crate::solver::CannotTell;

const THEMES: usize = 20;
const LAYOUTS_A_THEME: usize = 12;
/// Layouts drawn in search of one that needs the right health.
const DRAWS: usize = 400;
/// Places tried for tinder or oil on a finished layout.
const PLACES: usize = 600;
/// A layout is given up after this many edits for each twist of its grade, with no new best.
const STALE_EDITS: u32 = 300;
/// The same once it has its twists, when each edit is much slower to judge.
const LATE_STALE_EDITS: u32 = 150;
/// An edit may make things worse by up to this, and again each time that a 1 in 3 chance comes up.
const TEMPERATURE: usize = 24;

pub fn search(wanted: &Requirements, dice: &mut Dice) -> Result<Option<Candidate>, CannotTell> {
    for _ in 0..THEMES {
        let theme = wanted.themes[dice.below(wanted.themes.len())];
        for _ in 0..LAYOUTS_A_THEME {
            let kit = Kit::draw(theme, wanted, dice);
            if let Some(first) = begin(wanted, kit, dice)?
                && let Some(mut found) = anneal(first, wanted, dice)?
            {
                for &hazard in wanted.late_hazards {
                    // A mission that has taken one hazard goes without the next, more often than not.
                    if found.kit.theme == theme || dice.one_in(3) {
                        found = add_hazard(found, hazard, wanted, dice)?;
                    }
                }
                return tidy(found, wanted).map(Some);
            }
        }
    }
    Ok(None)
}

fn begin(
    wanted: &Requirements,
    kit: Kit,
    dice: &mut Dice,
) -> Result<Option<Candidate>, CannotTell> {
    let fittings = kit.first_fittings(wanted);
    for _ in 0..DRAWS {
        if let Some(layout) = rooms::draw(wanted, &fittings, dice)
            && let Some(first) = score(layout, wanted, kit, u32::MAX)?
        {
            return Ok(Some(first));
        }
    }
    Ok(None)
}

/// `finished` with tinder or oil worked in, or as it was if no place for that is found.
fn add_hazard(
    finished: Candidate,
    hazard: Tile,
    wanted: &Requirements,
    dice: &mut Dice,
) -> Result<Candidate, CannotTell> {
    let kit = Kit {
        theme: hazard,
        most_health: MOST_HEALTH,
        most_fittings: wanted.most_fittings + 1,
        ..finished.kit
    };
    for _ in 0..PLACES {
        let Some(layout) = edit::with_hazard(&finished.layout, hazard, &kit.spares, dice) else {
            continue;
        };
        if let Some(first) = score(layout, wanted, kit, OF_GRADE)? {
            return Ok(anneal(first, wanted, dice)?.unwrap_or(finished));
        }
    }
    Ok(finished)
}

fn anneal(
    mut now: Candidate,
    wanted: &Requirements,
    dice: &mut Dice,
) -> Result<Option<Candidate>, CannotTell> {
    let mut best = now.penalty;
    let mut stale = 0;
    // A stuck search tries the same edits again and again. Each layout here is past its limit.
    let mut refused = HashMap::with_hasher(FixedState::default());
    while now.penalty > 0 {
        stale += 1;
        let most_stale =
            if best <= OF_GRADE { LATE_STALE_EDITS } else { STALE_EDITS * wanted.twists };
        if stale > most_stale {
            return Ok(None);
        }
        let Some(layout) = edit::edited(&now.layout, &now.kit.spares, dice) else { continue };
        let allowed = now.penalty + now.layout.clutter() + slack(dice);
        if let Some(limit) = allowed.checked_sub(layout.clutter())
            && refused.get(&layout).is_none_or(|&refused_at| limit > refused_at)
        {
            match score(layout.clone(), wanted, now.kit, limit)? {
                Some(next) => now = next,
                None => _ = refused.insert(layout, limit),
            }
        }
        if now.penalty < best {
            best = now.penalty;
            stale = 0;
        }
    }
    Ok(Some(now))
}

/// How much worse an edit may be: an exponential draw, in whole numbers.
fn slack(dice: &mut Dice) -> u32 {
    let mut slack = dice.below(TEMPERATURE);
    while dice.one_in(3) {
        slack += TEMPERATURE;
    }
    slack as u32
}
