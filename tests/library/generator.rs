//! Generated levels, and the grading.

use std::collections::BTreeSet;

use safewalk::{
    Difficulty, Form, GenerateError, Grid, LevelId, Position, Size, generate, grade, safest_route,
    write_level,
};

use crate::{brute, random_grids};

/// The least detour, sight and crossings of each difficulty, and its health to spare.
const TABLE: [(Difficulty, [u32; 4]); 4] = [
    (Difficulty::Easy, [1, 1, 1, 1]),
    (Difficulty::Medium, [2, 2, 2, 1]),
    (Difficulty::Hard, [3, 4, 4, 0]),
    (Difficulty::Expert, [5, 6, 6, 0]),
];

fn brute_grade(rows: &brute::Rows) -> (u32, u32, Option<Difficulty>) {
    let (detour, sight) = (brute::detour(rows), brute::sight(rows));
    let met = TABLE.iter().rfind(|(_, least)| detour >= least[0] && sight >= least[1]);
    (detour, sight, met.map(|&(difficulty, _)| difficulty))
}

fn crossings(grid: &Grid) -> u32 {
    let route = safest_route(grid);
    let mut fire: Vec<_> =
        route.positions(grid, Position::START).map(|at| grid.is_scorched(at)).collect();
    fire.dedup();
    fire.into_iter().map(u32::from).sum()
}

#[test]
fn grading_agrees_with_its_definition() {
    for rows in random_grids(400, 16) {
        let grading = grade(&Grid::from_rows(&rows).unwrap()).unwrap();
        assert_eq!((grading.detour, grading.sight, grading.difficulty), brute_grade(&rows));
    }
}

#[test]
fn a_level_has_exactly_the_grade_asked_for() {
    for (difficulty, [_, _, least_crossings, spare]) in TABLE {
        for seed in 100..110 {
            let mut id = LevelId::new(difficulty, seed);
            let level = generate(id).unwrap();
            let (rows, size) = (level.grid.to_rows(), level.grid.size());
            assert_eq!((size, brute_grade(&rows).2), (difficulty.size(), Some(difficulty)), "{id}");
            assert!(crossings(&level.grid) >= least_crossings, "{id}");
            let scorched = rows.concat().into_iter().filter(|&bay| bay == 1).count();
            assert!((25 * size.bays()..=55 * size.bays()).contains(&(100 * scorched)), "{id}");

            let needed = brute::least_burn(&rows) + 1;
            assert_eq!(level.health.unwrap().get(), needed + spare, "{id}");
            assert!((needed + spare) as usize <= size.rows + size.cols, "{id}");
            id.unwinnable = true;
            let short = generate(id).unwrap();
            assert_eq!((short.grid, short.health.unwrap().get()), (level.grid, needed - 1), "{id}");
        }
    }
}

#[test]
fn floors_come_in_at_least_four_styles() {
    let level = |seed| generate(LevelId::new(Difficulty::Medium, seed)).unwrap();
    assert!(BTreeSet::from_iter((0..30).map(|seed| level(seed).title.to_string())).len() >= 4);
}

/// IDs are stored by players, so a line of the catalog may be added but never changed.
#[test]
fn an_id_names_the_same_level_for_good() {
    for line in include_str!("../fixtures/catalog.txt").lines() {
        let (name, code) = line.split_once(' ').unwrap();
        let id: LevelId = name.parse().unwrap();
        assert_eq!(id.to_string(), name);
        assert_eq!(write_level(&generate(id).unwrap(), Form::Code).trim(), code, "{name}");
    }
}

#[test]
fn a_size_that_cannot_hold_the_grade_is_refused() {
    let at = |rows, cols| {
        let mut id = LevelId::new(Difficulty::Expert, 1);
        id.size = Size::new(rows, cols);
        generate(id)
    };
    assert!(matches!(at(4, 4), Err(GenerateError::NoRoom { .. })));
    assert!(matches!(at(1, 200), Err(GenerateError::NoRoom { .. })));
    assert!(matches!(at(257, 10), Err(GenerateError::Unplayable { .. })));
}
