//! Phrases that the screens and the commands share.

use safewalk::{Cost, Difficulty, Map, Step, Text};

use super::fittings::{self, Landing};

/// `1 move`, `2 moves`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn cost(Cost { burn, moves }: Cost) -> String {
    format!("{burn} burn, {}", counted(moves, "move"))
}

pub fn grade(difficulty: Option<Difficulty>) -> String {
    difficulty.map_or("trivial".to_owned(), |difficulty| difficulty.to_string())
}

/// What the fastest route costs and saves, compared with the safest.
pub fn trade(safest: Cost, fastest: Cost) -> String {
    format!(
        "{} more burn, {}",
        fastest.burn - safest.burn,
        counted(safest.moves - fastest.moves, "fewer move")
    )
}

pub fn proof(barriers: u32) -> String {
    match barriers {
        0 => "A route with no burn exists, so 1 health is enough.".to_owned(),
        1 => "Every route crosses this barrier, so it takes 2 health.".to_owned(),
        _ => format!(
            "Every route crosses these {barriers} barriers, so it takes {} health.",
            barriers + 1
        ),
    }
}

/// Why a mission cannot be won at any health.
pub fn sealed(map: &Map) -> String {
    let walls = walls(map);
    match map.sealed_off() {
        Some(at) if at != map.exit() => format!("{walls} seal off the beacon at {at}"),
        _ => format!("{walls} seal off the exit"),
    }
}

/// What is solid on `map`, such as `racks`.
pub fn walls(map: &Map) -> String {
    let kinds = fittings::on(map).filter(|kind| kind.is_solid());
    Vec::from_iter(kinds.map(|kind| format!("{kind}s"))).join(" or ")
}

/// What a move did besides burning.
pub fn step_news(step: &Step) -> String {
    let (state, left) = (&step.state, step.state.beacons_left());
    let catching = state.catching().filter_map(|at| state.map().tile(at));
    match Landing::of(step) {
        Landing::Collected if left == 0 => "That was the last beacon: the exit is open.".to_owned(),
        Landing::Collected => format!("Beacon collected; {left} to go."),
        Landing::Refilled(0) => "The pad is spent, and your health was full already.".to_owned(),
        Landing::Refilled(gained) => format!("The pad gave back {gained} health, and is spent."),
        Landing::Doused([]) => "The valve is spent, with nothing to put out.".to_owned(),
        Landing::Doused(bays) => format!("The valve put out {}.", counted(bays.len(), "bay")),
        Landing::Nothing | Landing::Burned => match catching.min_by_key(|tile| tile.catches()) {
            _ if state.at() == state.map().exit() => {
                format!("The exit is shut: {} left.", counted(left, "beacon"))
            }
            Some(tile) if fittings::row(tile).catches_when_left => {
                format!("This {tile} catches as you leave it.")
            }
            Some(tile) => {
                format!("Fire is spreading. The {tile} marked 1 catches on your next move.")
            }
            None => String::new(),
        },
    }
}

/// Whether `c` is a plain space, or something that [`Text`] neither drops nor trims.
pub fn is_plain(c: char) -> bool {
    c == ' ' || !Text::new(c.encode_utf8(&mut [0; 4])).is_empty()
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
