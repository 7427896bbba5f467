//! The bays whose change would alter the least burn.

use safewalk::{Grid, Position, Survey};

/// In time linear in the grid. Clearing a scorched bay lowers the least burn if *any* route of
/// least burn crosses it; scorching a clean one raises it if *every* such route does.
pub fn leaks(grid: &Grid) -> Vec<Position> {
    let (size, survey) = (grid.size(), Survey::new(grid));
    let ahead = |at| survey.cost_from(at).unwrap_or_default().burn;
    let route: Vec<_> =
        survey.route_from(Position::START).positions(grid, Position::START).collect();
    let mut place_on_route = vec![None; size.bays()];
    for (place, &at) in route.iter().enumerate() {
        place_on_route[size.index_of(at)] = Some(place);
    }

    // Walk one safest route, and from each bay explore the moves that waste no burn. A bay is on
    // every such route unless something explored before it rejoins the route beyond it.
    let mut seen = vec![false; size.bays()];
    let (mut found, mut furthest) = (Vec::new(), 0);
    for (place, &on_route) in route.iter().enumerate() {
        if grid.is_scorched(on_route) || furthest == place {
            found.push(on_route);
        }
        let mut pending = vec![on_route];
        while let Some(at) = pending.pop() {
            for (_, next) in size
                .neighbours(at)
                .filter(|&(_, next)| grid.burn_at(next) + ahead(next) == ahead(at))
            {
                let index = size.index_of(next);
                if let Some(rejoins) = place_on_route[index] {
                    furthest = furthest.max(rejoins);
                } else if !std::mem::replace(&mut seen[index], true) {
                    pending.push(next);
                    found.extend(grid.is_scorched(next).then_some(next));
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use safewalk::least_burn;

    use super::*;
    use crate::game::testing::random_levels;

    #[test]
    fn they_are_the_bays_that_change_the_least_burn_when_toggled() {
        for (level, _) in random_levels(1000) {
            let grid = level.map.classic().unwrap().clone();
            let matters = |&at: &Position| {
                let mut toggled = grid.clone();
                toggled.set(at, grid.bay(at).unwrap().opposite());
                least_burn(&toggled) != least_burn(&grid)
            };
            let mut found = leaks(&grid);
            found.sort();
            assert_eq!(found, Vec::from_iter(grid.size().positions().filter(matters)), "{grid:?}");
        }
    }
}
