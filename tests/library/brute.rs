//! Answers found the slow and obvious way, sharing no code with the library.

use std::collections::{BTreeMap, BTreeSet};

pub type Rows = Vec<Vec<u8>>;
pub type Bay = (usize, usize);

/// Burn, then moves.
pub type Cost = (u32, u32);

pub fn exit(rows: &Rows) -> Bay {
    (rows.len() - 1, rows[0].len() - 1)
}

fn bays(rows: &Rows) -> impl Iterator<Item = Bay> {
    (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)))
}

fn burn(rows: &Rows, (row, col): Bay) -> u32 {
    rows[row][col].into()
}

/// In the order that ties prefer.
fn steps(rows: &Rows, (row, col): Bay) -> impl Iterator<Item = (char, Bay)> {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [('r', (row, col + 1)), ('d', (row + 1, col)), ('l', (row, left)), ('u', (up, col))]
        .into_iter()
        .filter(|&(_, (row, col))| row < rows.len() && col < rows[0].len())
}

/// Every route from `from` to the exit that enters no bay twice, in the order that ties prefer.
pub fn simple_routes(rows: &Rows, from: Bay) -> Vec<Vec<Bay>> {
    fn extend(rows: &Rows, route: &mut Vec<Bay>, found: &mut Vec<Vec<Bay>>) {
        let at = route[route.len() - 1];
        if at == exit(rows) {
            return found.push(route.clone());
        }
        for (_, next) in steps(rows, at) {
            if !route.contains(&next) {
                route.push(next);
                extend(rows, route, found);
                route.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(rows, &mut vec![from], &mut found);
    found
}

pub fn cost(rows: &Rows, route: &[Bay]) -> Cost {
    (route.iter().map(|&bay| burn(rows, bay)).sum(), route.len() as u32 - 1)
}

/// For each number of moves, the least burn of a walk from the start to the exit with that many.
pub fn arrivals(rows: &Rows) -> Vec<Cost> {
    let mut least = BTreeMap::from([((0, 0), burn(rows, (0, 0)))]);
    let mut found = Vec::new();
    for moves in 0..bays(rows).count() as u32 {
        found.extend(least.get(&exit(rows)).map(|&burn| (burn, moves)));
        let onward = |bay| {
            let before = steps(rows, bay).filter_map(|(_, from)| least.get(&from)).min()?;
            Some((bay, before + burn(rows, bay)))
        };
        least = bays(rows).filter_map(onward).collect();
    }
    found
}

pub fn unbeaten(costs: &[Cost]) -> Vec<Cost> {
    let costs = BTreeSet::from_iter(costs.iter().copied());
    let beats = |a: &Cost, b: &Cost| a != b && a.0 <= b.0 && a.1 <= b.1;
    costs.iter().filter(|cost| !costs.iter().any(|other| beats(other, cost))).copied().collect()
}

/// The safest cost from `from` to every bay, `from` itself not charged, by relaxing until nothing changes.
pub fn costs_from(rows: &Rows, from: Bay) -> BTreeMap<Bay, Cost> {
    let mut best = BTreeMap::from([(from, (0, 0))]);
    let mut changed = vec![from];
    while !changed.is_empty() {
        for bay in std::mem::take(&mut changed) {
            for (_, next) in steps(rows, bay) {
                let cost = (best[&bay].0 + burn(rows, next), best[&bay].1 + 1);
                if best.get(&next).is_none_or(|&known| cost < known) {
                    best.insert(next, cost);
                    changed.push(next);
                }
            }
        }
    }
    best
}

pub fn least_burn(rows: &Rows) -> u32 {
    burn(rows, (0, 0)) + costs_from(rows, (0, 0))[&exit(rows)].0
}

/// Whether the exit can be reached without entering any of `blocked`.
pub fn has_way_round(rows: &Rows, blocked: &[Bay]) -> bool {
    let mut shut = vec![vec![false; rows[0].len()]; rows.len()];
    blocked.iter().for_each(|&(row, col)| shut[row][col] = true);
    let mut open = vec![(0, 0)];
    while let Some((row, col)) = open.pop() {
        if !std::mem::replace(&mut shut[row][col], true) {
            if (row, col) == exit(rows) {
                return true;
            }
            open.extend(steps(rows, (row, col)).map(|(_, next)| next));
        }
    }
    false
}

pub fn detour(rows: &Rows) -> u32 {
    let mut least = BTreeMap::new();
    for (row, col) in bays(rows) {
        let before = [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
        let before = before.iter().filter_map(|bay| least.get(bay)).min().copied();
        least.insert((row, col), before.unwrap_or(0) + burn(rows, (row, col)));
    }
    least[&exit(rows)] - least_burn(rows)
}

pub fn sight(rows: &Rows) -> u32 {
    let pilot_burn = |reach| {
        let (mut at, mut total) = ((0, 0), burn(rows, (0, 0)));
        while at != exit(rows) {
            let in_reach = costs_from(rows, at).into_iter().filter(|(_, cost)| cost.0 <= reach);
            let (next, (burn, _)) = in_reach
                .min_by_key(|&(bay, cost)| (usize::MAX - bay.0 - bay.1, cost.0, bay))
                .unwrap();
            (at, total) = (next, total + burn);
        }
        total
    };
    let least = least_burn(rows);
    (1..).find(|&reach| pilot_burn(reach) == least).unwrap()
}
