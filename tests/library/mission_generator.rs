//! Generated missions, and the IDs of either rules.

use std::collections::HashSet;

use safewalk::{
    Difficulty, GenerateError, Health, LevelId, Map, Puzzle, PuzzleId, Rules, Size, Solver, Tile,
    generate, generate_puzzle,
};

use crate::missions_brute as brute;

/// The size, most fittings and highest par of each difficulty, and how many seeds to try.
const TABLE: [(Difficulty, Size, usize, u32, u64); 4] = [
    (Difficulty::Easy, Size::new(5, 7), 4, 24, 20),
    (Difficulty::Medium, Size::new(6, 8), 6, 34, 4),
    (Difficulty::Hard, Size::new(7, 9), 8, 46, 2),
    (Difficulty::Expert, Size::new(7, 11), 9, 60, 1),
];

fn mission(difficulty: Difficulty, seed: u64) -> Puzzle {
    generate_puzzle(PuzzleId::new(Rules::Mission, difficulty, seed)).unwrap()
}

fn count(map: &Map, tile: Tile) -> usize {
    map.bays_of(tile).count()
}

#[test]
fn a_mission_keeps_to_the_row_of_its_difficulty() {
    for (difficulty, size, most_fittings, highest_par, seeds) in TABLE {
        for seed in 100..100 + seeds {
            let Puzzle { map, health, .. } = mission(difficulty, seed);
            let (needed, cost) = brute::figures(&map, None).unwrap();
            let twists = brute::twists(&brute::start(&map, needed)).unwrap();
            assert_eq!((map.size(), Difficulty::of_twists(twists)), (size, Some(difficulty)));
            assert!(health == Some(needed) && (2..=4).contains(&needed.get()), "{map:?}");
            assert!(cost.moves <= highest_par, "{map:?}");
            let kinds = Tile::ALL.iter().filter(|tile| tile.acts_once());
            assert!(kinds.map(|&tile| count(&map, tile)).sum::<usize>() <= most_fittings);
            assert!(!(1..3).contains(&count(&map, Tile::Oil)), "{map:?}");
            assert_eq!(Solver::new().idle(&map, health), Ok(Vec::new()), "{map:?}");
        }
    }
}

#[test]
fn a_short_mission_is_the_same_with_one_health_too_few() {
    let whole = mission(Difficulty::Easy, 7);
    let short = generate_puzzle("mission-easy-7-short".parse().unwrap()).unwrap();
    assert_eq!(short.health, Health::new(whole.health.unwrap().get() - 1));
    assert_eq!((short.map, short.winnable), (whole.map, Some(false)));
}

#[test]
fn kits_starts_and_titles_vary() {
    let missions = Vec::from_iter((0..40).map(|seed| mission(Difficulty::Easy, seed)));
    for tile in [Tile::Rack, Tile::Pad, Tile::Valve, Tile::Tinder, Tile::Oil] {
        let having = missions.iter().filter(|mission| count(&mission.map, tile) > 0).count();
        assert!(having >= 5, "{tile} is in {having}");
    }
    assert!(HashSet::<_>::from_iter(missions.iter().map(|m| m.map.start())).len() >= 15);
    assert!(HashSet::<_>::from_iter(missions.iter().map(|m| &m.title)).len() >= 36);
}

/// IDs are stored by players, so a line of the catalog may be added but never changed.
#[test]
fn an_id_names_the_same_mission_for_good() {
    for line in include_str!("../fixtures/mission_catalog.txt").lines() {
        let id: PuzzleId = line.split(' ').next().unwrap().parse().unwrap();
        let Puzzle { map, health, title, .. } = generate_puzzle(id).unwrap();
        let rows = map.to_string().trim().replace('\n', "/");
        assert_eq!(format!("{id} {} {rows} {title}", health.unwrap()), line);
    }
}

#[test]
fn a_classic_id_means_the_same_as_either_type() {
    let name = "easy-7-9x9-short";
    let (id, classic) = (name.parse::<PuzzleId>().unwrap(), name.parse::<LevelId>().unwrap());
    assert_eq!((id, id.to_string()), (classic.into(), name.to_owned()));
    assert_eq!(generate_puzzle(id), generate(classic).map(Puzzle::from));
    assert!("mission-easy-7".parse::<LevelId>().is_err());
    for malformed in ["mission-7", "mission-mission-easy-7", "easy-mission-7", "classic-easy-7"] {
        assert!(malformed.parse::<PuzzleId>().is_err(), "{malformed}");
    }
}

#[test]
fn a_mission_at_another_size_is_refused() {
    let refusal = generate_puzzle("mission-hard-7-9x9".parse().unwrap());
    assert!(matches!(refusal, Err(GenerateError::MissionSize { .. })));
}
