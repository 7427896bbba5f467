//! Every answer of the solver, against brute force.

use std::collections::BTreeSet;

use safewalk::{
    Bay, Cost, Grid, GridError, Health, LimitError, Position, Route, Size, Survey, Unsafe,
    barriers, fastest_route, find_safe_walk, front, heap_search, least_burn, queue_search,
    safest_route,
};

use crate::brute::{self, Rows};
use crate::random_grids;

fn pair(Cost { burn, moves }: Cost) -> brute::Cost {
    (burn, moves)
}

fn bays(route: &Route, grid: &Grid, from: Position) -> Vec<brute::Bay> {
    route.positions(grid, from).map(|at| (at.row, at.col)).collect()
}

/// Holds every answer against `costs`, among which is the cost of each route that none beats.
fn check_answers(rows: &Rows, costs: &[brute::Cost]) {
    let grid = Grid::from_rows(rows).unwrap();
    let unbeaten = brute::unbeaten(costs);
    let (least, _) = unbeaten[0];
    assert_eq!(least_burn(&grid), least, "{grid}");
    assert_eq!(pair(safest_route(&grid).cost(&grid)), unbeaten[0], "{grid}");
    assert_eq!(Vec::from_iter(front(&grid).unwrap().into_iter().map(pair)), unbeaten, "{grid}");

    for points in least.max(1)..=unbeaten[unbeaten.len() - 1].0 + 1 {
        let health = Health::new(points).unwrap();
        let expected = unbeaten.iter().copied().rfind(|&(burn, _)| burn < points);
        let fastest = fastest_route(&grid, health).unwrap();
        let flown = fastest.map(|route| pair(route.verify(&grid, health).unwrap()));
        assert_eq!(flown, expected, "health {points}\n{grid}");

        let left = expected.map(|_| points - least);
        assert_eq!(find_safe_walk(rows, points), Ok(left.is_some()), "health {points}\n{grid}");
        assert_eq!(queue_search(&grid, health, |_, _| ()), left, "health {points}\n{grid}");
        assert_eq!(heap_search(&grid, health, |_, _| ()), left, "health {points}\n{grid}");
    }
    check_barriers(rows, &grid, least);
}

fn check_barriers(rows: &Rows, grid: &Grid, least: u32) {
    let found = barriers(grid);
    assert_eq!(found.iter().len(), least as usize, "{grid}");
    let mut used = BTreeSet::new();
    for barrier in found.iter() {
        assert!(barrier.iter().all(|&at| grid.is_scorched(at) && used.insert(at)), "{grid}");
        let cut: Vec<_> = barrier.iter().map(|at| (at.row, at.col)).collect();
        assert!(!brute::has_way_round(rows, &cut), "{cut:?} is no cut of\n{grid}");
        for spare in 0..cut.len() {
            let rest = [&cut[..spare], &cut[spare + 1..]].concat();
            assert!(brute::has_way_round(rows, &rest), "{cut:?} has a bay to spare in\n{grid}");
        }
    }
    let route = safest_route(grid);
    let burns = route.positions(grid, Position::START).filter(|&at| grid.is_scorched(at));
    assert!(burns.zip(found.iter()).all(|(at, barrier)| barrier.contains(&at)), "order\n{grid}");
}

#[test]
fn the_three_examples_of_the_problem() {
    let snake = [[0, 0, 0, 0, 0], [1, 1, 1, 1, 0], [0; 5], [0, 1, 1, 1, 1], [0; 5]].map(Vec::from);
    let diagonal = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(Vec::from);
    let hook = [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]].map(Vec::from);
    assert_eq!(find_safe_walk(&snake, 1), Ok(true));
    assert_eq!(find_safe_walk(&diagonal, 2), Ok(false));
    assert_eq!(find_safe_walk(&hook, 1), Ok(true));
}

#[test]
fn every_grid_up_to_four_by_four() {
    for size in Size::new(4, 4).positions().map(|at| Size::new(at.row + 1, at.col + 1)) {
        let routes = brute::simple_routes(&vec![vec![0; size.cols]; size.rows], (0, 0));
        for bits in 0..1u32 << size.bays() {
            let row =
                |row| (0..size.cols).map(move |col| (bits >> (row * size.cols + col)) as u8 & 1);
            let rows: Rows = (0..size.rows).map(|index| row(index).collect()).collect();
            let costs: Vec<_> = routes.iter().map(|route| brute::cost(&rows, route)).collect();
            check_answers(&rows, &costs);

            let preferred = costs.iter().zip(&routes).min_by_key(|&(cost, _)| cost).unwrap().1;
            let grid = Grid::from_rows(&rows).unwrap();
            assert_eq!(&bays(&safest_route(&grid), &grid, Position::START), preferred, "{grid}");
        }
    }
}

#[test]
fn seeded_grids_of_many_shapes() {
    random_grids(300, 18).for_each(|rows| check_answers(&rows, &brute::arrivals(&rows)));
}

#[test]
fn the_least_burn_across_many_tiles() {
    for rows in random_grids(150, 90) {
        assert_eq!(least_burn(&Grid::from_rows(&rows).unwrap()), brute::least_burn(&rows));
    }
}

#[test]
fn a_survey_knows_the_safest_way_on_from_every_bay() {
    for rows in random_grids(200, 4) {
        let grid = Grid::from_rows(&rows).unwrap();
        let survey = Survey::new(&grid);
        for from in grid.size().positions() {
            let routes = brute::simple_routes(&rows, (from.row, from.col));
            let best = routes.iter().min_by_key(|route| brute::cost(&rows, route)).unwrap();
            let (burn, moves) = brute::cost(&rows, best);
            assert_eq!(survey.cost_from(from).map(pair), Some((burn - grid.burn_at(from), moves)));
            assert_eq!(&bays(&survey.route_from(from), &grid, from), best, "{from}\n{grid}");
        }
        assert_eq!(survey.cost_from(Position::new(grid.size().rows, 0)), None);
    }
}

#[test]
fn each_textbook_search_keeps_its_own_rule() {
    for rows in random_grids(100, 10) {
        let (grid, health) = (Grid::from_rows(&rows).unwrap(), Health::needed_for(8));
        let (mut by_heap, mut by_queue) = (Vec::new(), Vec::new());
        heap_search(&grid, health, |at, left| by_heap.push((at, left)));
        queue_search(&grid, health, |at, left| by_queue.push((at, left)));

        assert!(by_heap.is_sorted_by(|a, b| a.1 >= b.1), "{grid}");
        assert_eq!(BTreeSet::from_iter(by_heap.iter().map(|visit| visit.0)).len(), by_heap.len());
        by_queue.sort_by_key(|&(at, _)| at);
        assert!(by_queue.is_sorted_by(|a, b| a < b), "a revisit without more health\n{grid}");
    }
}

#[test]
fn verify_names_the_move_that_fails() {
    let grid = Grid::from_rows(&[vec![0, 1, 0], vec![0, 0, 1]]).unwrap();
    let verify = |route: &str| route.parse::<Route>().unwrap().verify(&grid, Health::needed_for(1));
    assert_eq!(verify("d 2R"), Ok(Cost { burn: 1, moves: 3 }));
    assert!(matches!(verify("dd"), Err(Unsafe::OffGrid { number: 2, .. })));
    assert!(matches!(verify("rlr"), Err(Unsafe::Lost { number: 3, .. })), "a revisit burns again");
    assert!(matches!(verify("rrd"), Err(Unsafe::Lost { number: 3, .. })), "the exit burns too");
    assert!(matches!(verify("dr"), Err(Unsafe::NotOnExit { number: 2, .. })));

    let hot = Grid::from_rows(&[vec![1]]).unwrap();
    assert_eq!(Route::default().verify(&hot, Health::needed_for(0)), Err(Unsafe::LostAtStart));
}

#[test]
fn what_is_no_puzzle_is_refused() {
    assert_eq!(find_safe_walk(&[], 1), Err(GridError::Empty));
    assert_eq!(find_safe_walk(&[vec![]], 1), Err(GridError::Empty));
    assert_eq!(find_safe_walk(&[vec![0]], 0), Err(GridError::NoHealth));
    let cause = |rows: &[Vec<u8>]| find_safe_walk(rows, 1).unwrap_err().to_string();
    assert_eq!(cause(&[vec![0, 0], vec![0]]), "row 1 has 1 bays, but row 0 has 2");
    assert_eq!(cause(&[vec![0, 2]]), "the bay at (0, 1) is 2, but a bay is 0 or 1");
}

#[test]
fn each_limit_is_a_refusal() {
    let strip = |bays| Grid::from_fn(Size::new(1, bays), |_| Bay::Clean);
    assert_eq!(strip(Grid::MAX_BAYS + 1), Err(GridError::TooLarge));
    assert_eq!(front(&strip(1 << 20).unwrap()).unwrap().len(), 1);
    assert_eq!(front(&strip((1 << 20) + 1).unwrap()), Err(LimitError::TooManyBays));
}
