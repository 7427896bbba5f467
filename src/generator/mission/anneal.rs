//! The search: edit a floor until it has no fault.

use foldhash::fast::FixedState;
use std::collections::HashMap;

use super::faults::{Candidate, OF_GRADE, appraise};
use super::kit::{Kit, MOST_HEALTH};
use super::tidy::tidy;
use super::tier::Tier;
use super::{edit, rooms};
use crate::generator::dice::Dice;
use crate::puzzle::Tile;
use crate::solver::CannotTell;

const THEMES: usize = 20;
const FLOORS_A_THEME: usize = 12;
/// Floors drawn in search of one that needs the right health.
const DRAWS: usize = 400;
/// Places tried for tinder or oil on a finished floor.
const PLACES: usize = 600;
/// A floor is given up after this many edits for each twist of its grade, with no new best.
const PATIENCE: u32 = 300;
/// The same once it has its twists, when each edit is much slower to judge.
const LATE_PATIENCE: u32 = 150;
/// An edit may make things worse by up to this, and again each time that a 1 in 3 chance comes up.
const WARMTH: usize = 24;

pub fn search(tier: &Tier, dice: &mut Dice) -> Result<Option<Candidate>, CannotTell> {
    for _ in 0..THEMES {
        let theme = tier.themes[dice.below(tier.themes.len())];
        for _ in 0..FLOORS_A_THEME {
            let kit = Kit::draw(theme, tier, dice);
            if let Some(first) = begin(tier, kit, dice)?
                && let Some(mut found) = anneal(first, tier, dice)?
            {
                for &hazard in tier.late_hazards {
                    // A mission that has taken one hazard goes without the next, more often than not.
                    if found.kit.theme == theme || dice.one_in(3) {
                        found = add_hazard(found, hazard, tier, dice)?;
                    }
                }
                return tidy(found, tier).map(Some);
            }
        }
    }
    Ok(None)
}

fn begin(tier: &Tier, kit: Kit, dice: &mut Dice) -> Result<Option<Candidate>, CannotTell> {
    let fittings = kit.first_fittings(tier);
    for _ in 0..DRAWS {
        if let Some(floor) = rooms::draw(tier, &fittings, dice)
            && let Some(first) = appraise(floor, tier, kit, u32::MAX)?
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
    tier: &Tier,
    dice: &mut Dice,
) -> Result<Candidate, CannotTell> {
    let kit = Kit {
        theme: hazard,
        most_health: MOST_HEALTH,
        most_fittings: tier.most_fittings + 1,
        ..finished.kit
    };
    for _ in 0..PLACES {
        let Some(floor) = edit::with_hazard(&finished.floor, hazard, &kit.spares, dice) else {
            continue;
        };
        if let Some(first) = appraise(floor, tier, kit, OF_GRADE)? {
            return Ok(anneal(first, tier, dice)?.unwrap_or(finished));
        }
    }
    Ok(finished)
}

fn anneal(
    mut now: Candidate,
    tier: &Tier,
    dice: &mut Dice,
) -> Result<Option<Candidate>, CannotTell> {
    let mut best = now.penalty;
    let mut stale = 0;
    // A stuck search tries the same edits again and again. Each floor here is past its limit.
    let mut refused = HashMap::with_hasher(FixedState::default());
    while now.penalty > 0 {
        stale += 1;
        let patience = if best <= OF_GRADE { LATE_PATIENCE } else { PATIENCE * tier.twists };
        if stale > patience {
            return Ok(None);
        }
        let Some(floor) = edit::edited(&now.floor, &now.kit.spares, dice) else { continue };
        let allowed = now.penalty + now.floor.clutter() + slack(dice);
        if let Some(limit) = allowed.checked_sub(floor.clutter())
            && refused.get(&floor).is_none_or(|&refused_at| limit > refused_at)
        {
            match appraise(floor.clone(), tier, now.kit, limit)? {
                Some(next) => now = next,
                None => _ = refused.insert(floor, limit),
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
    let mut slack = dice.below(WARMTH);
    while dice.one_in(3) {
        slack += WARMTH;
    }
    slack as u32
}
