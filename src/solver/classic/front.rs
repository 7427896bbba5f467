//! Trading burn for moves: the fastest route that survives, and the whole front.
//!
//! One best value a bay is not enough here, since a longer way in may have saved health. A route
//! is as long as the grid's two sides, plus two moves for each *back step* (left or up). So the
//! search sweeps the grid once for each number of back steps, diagonal by diagonal, and keeps a
//! way into a bay only if it burns less than every shorter one and can still reach the exit.

use std::mem;

use super::{Lattice, Survey};
use crate::puzzle::{Cost, Direction, Grid, Health, Route};

const MAX_BAYS: usize = 1 << 20;

/// At 4 bytes a way this is 512 MiB, which leaves the whole search under 1 GiB.
const MAX_WAYS: usize = 1 << 27;

/// A question too large to answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// The grid has too many bays for the fastest route or the front.
    #[error("the fastest route and the front are limited to grids of 1,048,576 bays")]
    TooManyBays,
    /// The search was stopped before it could use too much memory.
    #[error(
        "this grid has too many ways to trade burn for moves: the search reached its work \
         budget of 134,217,728 partial routes, which keeps memory under 1 GiB"
    )]
    WorkBudget,
}

/// The route with the fewest moves, then the least burn, of those that survive `health`.
/// `None` if none does.
///
/// ```
/// use safewalk::{Health, fastest_route, read_levels};
///
/// let grid = &read_levels(b".#...\n.#.#.\n...#.")?[0].grid;
/// let moves = |burn| fastest_route(grid, Health::needed_for(burn)).map(|r| r.unwrap().spell(grid));
/// assert_eq!(moves(0)?, "ddrruurrdd");
/// assert_eq!(moves(1)?.len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fastest_route(grid: &Grid, health: Health) -> Result<Option<Route>, LimitError> {
    let survey = survey_within_limit(grid)?;
    let mut search = Search::new(&survey, health.get(), MAX_WAYS);
    Ok(search.next_arrival()?.map(|_| search.route_of_last_way()))
}

/// Every cost that no route beats on both burn and moves, by rising burn.
///
/// ```
/// use safewalk::{Cost, front, read_levels};
///
/// let grid = &read_levels(b".#...\n.#.#.\n...#.")?[0].grid;
/// assert_eq!(front(grid)?, [Cost { burn: 0, moves: 10 }, Cost { burn: 1, moves: 6 }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn front(grid: &Grid) -> Result<Vec<Cost>, LimitError> {
    let survey = survey_within_limit(grid)?;
    let mut search = Search::new(&survey, u32::MAX, MAX_WAYS);
    let mut costs = Vec::new();
    while let Some(cost) = search.next_arrival()? {
        costs.push(cost);
        // No route is read back, so the ways need not be kept.
        search.budget -= search.ways.len();
        search.ways.clear();
    }
    costs.reverse();
    Ok(costs)
}

fn survey_within_limit(grid: &Grid) -> Result<Survey, LimitError> {
    if grid.size().bays() > MAX_BAYS {
        return Err(LimitError::TooManyBays);
    }
    Ok(Survey::new(grid))
}

/// The last move of a way into a bay, and the number of the way it extends.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    fn new(way: usize, direction: Direction) -> Self {
        Self((way as u32) << 2 | direction as u32)
    }

    fn split(self) -> (usize, Direction) {
        ((self.0 >> 2) as usize, Direction::ALL[(self.0 & 3) as usize])
    }
}

/// A way into a bay, not yet known to be the best one of its length.
#[derive(Clone, Copy, Default)]
struct Offer {
    at: u32,
    /// The burn so far, plus the least burn that is left: the best this way can end with.
    best_case: u32,
    link: Link,
}

struct Search<'a> {
    survey: &'a Survey,
    /// The least `best_case` of any way into each cell so far; 0 shuts an edge.
    best: Vec<u32>,
    /// Only a `best_case` below this is of use.
    ceiling: u32,
    /// The back steps that begin the next sweep, each with its diagonal, in sweep order.
    back_steps: Vec<(u32, Offer)>,
    sweeps: u32,
    ways: Vec<Link>,
    budget: usize,
}

impl<'a> Search<'a> {
    fn new(survey: &'a Survey, ceiling: u32, budget: usize) -> Self {
        let shut_edges = |&cell| if cell == Lattice::CLOSED { 0 } else { u32::MAX };
        let start = Offer { best_case: survey.costs[0].burn, ..Offer::default() };
        Self {
            survey,
            best: survey.lattice.cells.iter().map(shut_edges).collect(),
            ceiling,
            back_steps: vec![(0, start)],
            sweeps: 0,
            ways: Vec::new(),
            budget,
        }
    }

    /// The cost of the shortest route that burns less than any found so far.
    fn next_arrival(&mut self) -> Result<Option<Cost>, LimitError> {
        let (size, least_burn) = (self.survey.lattice.size, self.survey.costs[0].burn);
        while self.ceiling > least_burn && !self.back_steps.is_empty() {
            let moves = (size.rows + size.cols - 2) as u32 + 2 * self.sweeps;
            self.sweeps += 1;
            if let Some(burn) = self.sweep()? {
                self.ceiling = burn;
                return Ok(Some(Cost { burn, moves }));
            }
        }
        Ok(None)
    }

    /// Extends the last sweep's back steps right and down. Gives the burn if the exit is reached.
    fn sweep(&mut self) -> Result<Option<u32>, LimitError> {
        let Survey { lattice, costs } = self.survey;
        let (best, ceiling) = (self.best.as_mut_slice(), self.ceiling);
        let mut joining = mem::take(&mut self.back_steps).into_iter().peekable();
        let (mut wave, mut next_wave) = (Vec::<Offer>::new(), Vec::new());
        let mut diagonal = 0;
        loop {
            if wave.is_empty() {
                let Some(&(first, _)) = joining.peek() else { return Ok(None) };
                diagonal = first;
            }
            while let Some((_, offer)) = joining.next_if(|&(on, _)| on == diagonal) {
                if offer.best_case < best[offer.at as usize].min(ceiling) {
                    best[offer.at as usize] = offer.best_case;
                    wave.push(offer);
                }
            }
            if self.ways.len() + wave.len() > self.budget {
                return Err(LimitError::WorkBudget);
            }
            for Offer { at, best_case, link } in wave.drain(..) {
                let at = at as usize;
                if best_case > best[at] {
                    continue;
                }
                let way = self.ways.len();
                self.ways.push(link);
                if at == lattice.exit() {
                    return Ok(Some(best_case));
                }
                let burn = best_case - self.survey.ahead_of(at).burn;
                for (direction, next) in Direction::ALL.into_iter().zip(lattice.beside(at)) {
                    let Some(cost) = costs.get(next) else { continue };
                    let best_case = burn.saturating_add(cost.burn);
                    if best_case >= best[next].min(ceiling) {
                        continue;
                    }
                    let offer =
                        Offer { at: next as u32, best_case, link: Link::new(way, direction) };
                    if matches!(direction, Direction::Right | Direction::Down) {
                        best[next] = best_case;
                        next_wave.push(offer);
                    } else {
                        self.back_steps.push((diagonal - 1, offer));
                    }
                }
            }
            mem::swap(&mut wave, &mut next_wave);
            diagonal += 1;
        }
    }

    fn route_of_last_way(&self) -> Route {
        let mut moves = Vec::new();
        let mut way = self.ways.len() - 1;
        while way > 0 {
            let (earlier, direction) = self.ways[way].split();
            moves.push(direction);
            way = earlier;
        }
        moves.into_iter().rev().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_stops_at_its_budget() {
        let survey = Survey::new(&Grid::from_flat(10, &[0; 100]).unwrap());
        let mut starved = Search::new(&survey, 1, 99);
        assert_eq!(starved.next_arrival(), Err(LimitError::WorkBudget));
        assert!(starved.ways.len() <= 99);
        let arrival = Search::new(&survey, 1, 100).next_arrival();
        assert_eq!(arrival, Ok(Some(Cost { burn: 0, moves: 18 })));
    }
}
