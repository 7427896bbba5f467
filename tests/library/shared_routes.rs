//! A share code with a route in it.

use safewalk::{
    Form, MAX_REPLAYED_MOVES, Puzzle, Route, code_with_route, from_share_code, read_puzzles,
    write_puzzle,
};

const CLASSIC: &str = "health: 2\n.#...\n.#.#.\n...#.";
const MISSION: &str = "rules: mission\nhealth: 2\nS#B\n.~E";

fn shared(level: &str, route: &str) -> (Puzzle, Route, String) {
    let (level, route) = (level.parse().unwrap(), route.parse().unwrap());
    let line = code_with_route(&level, &route).unwrap();
    (level, route, line)
}

fn read(text: &str) -> (Vec<Option<Puzzle>>, Vec<(usize, Route)>) {
    let reading = read_puzzles(text.as_bytes());
    (reading.puzzles.into_iter().map(Result::ok).collect(), reading.routes.into_iter().collect())
}

#[test]
fn the_lines_that_players_hold_never_change() {
    let (level, _, line) = shared(CLASSIC, "ddrruurrdd");
    assert_eq!(
        [&line, &shared(MISSION, "rrd").2],
        ["swr1AwUCCkIh9fAFElvq0w", "swr2AgMCAxIFOR9hdJEL"]
    );
    assert_eq!(from_share_code(&line).ok(), level.to_level());
}

#[test]
fn it_reads_back_among_words_and_wrapped_anywhere() {
    for (level, moves) in [CLASSIC, MISSION].into_iter().flat_map(|it| [(it, 0), (it, 1), (it, 40)])
    {
        let (level, route, line) = shared(level, &"dlu2r".repeat(moves));
        let wrapped = (4..line.len()).map(|at| format!("> {}\n> {}", &line[..at], &line[at..]));
        for text in wrapped.chain([format!("Ada: `{line}`, beat that"), line.clone()]) {
            assert_eq!(
                read(&text),
                (vec![Some(level.clone())], vec![(0, route.clone())]),
                "{text}"
            );
        }
    }
}

#[test]
fn in_a_list_each_route_stays_with_its_level() {
    let (classic, mission) = (shared(CLASSIC, "dd"), shared(MISSION, "rrd"));
    let bare = write_puzzle(&classic.0, Form::Code).unwrap();
    let (levels, routes) = read(&format!("{}\n{bare}{}", mission.2, classic.2));
    assert_eq!(levels, [mission.0, classic.0.clone(), classic.0].map(Some));
    assert_eq!(routes, [(0, mission.1), (2, classic.1)]);
}

#[test]
fn a_line_that_is_mistyped_or_cut_or_has_another_prefix_is_refused() {
    let (_, _, line) = shared(CLASSIC, "ddrruurrdd");
    let mut texts = Vec::from(["sw1", "sw2", "swr2"].map(|prefix| line.replace("swr1", prefix)));
    for at in 4..line.len() {
        let letter = if line[at..].starts_with('A') { 'Q' } else { 'A' };
        texts
            .extend([line[..at].to_owned(), format!("{}{letter}{}", &line[..at], &line[at + 1..])]);
    }
    for text in texts {
        assert_eq!(read(&text), (vec![None], vec![]), "{text}");
    }
}

#[test]
fn a_route_past_the_limit_is_not_written() {
    let (level, route, line) = shared(CLASSIC, &format!("{MAX_REPLAYED_MOVES}r"));
    assert_eq!(read(&line).1, [(0, route)]);
    assert_eq!(code_with_route(&level, &format!("{MAX_REPLAYED_MOVES}r d").parse().unwrap()), None);
}
