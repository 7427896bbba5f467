//! Phrases that the screens and the commands share.

use safewalk::{Cost, Event, Grading, Map, Step, Text};

/// `1 move`, `2 moves`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn cost(Cost { burn, moves }: Cost) -> String {
    format!("{burn} burn, {}", counted(moves, "move"))
}

pub fn grade(grading: Grading) -> String {
    grading.difficulty.map_or("trivial".to_owned(), |difficulty| difficulty.to_string())
}

/// What the fastest route gives and takes, beside the safest.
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
    match map.sealed_off() {
        Some(at) if at != map.exit() => format!("racks seal off the beacon at {at}"),
        _ => "racks seal off the exit".to_owned(),
    }
}

/// What a move did besides burning.
pub fn step_news(step: &Step) -> String {
    let (state, left) = (&step.state, step.state.beacons_left());
    match step.events.last() {
        Some(Event::Collected) if left == 0 => {
            "That was the last beacon: the exit is open.".to_owned()
        }
        Some(Event::Collected) => format!("Beacon collected; {left} to go."),
        Some(Event::Refilled(0)) => {
            "The pad is spent, and your health was full already.".to_owned()
        }
        Some(Event::Refilled(gained)) => {
            format!("The pad gave back {gained} health, and is spent.")
        }
        Some(Event::Doused(bays)) if bays.is_empty() => {
            "The valve is spent, with nothing to put out.".to_owned()
        }
        Some(Event::Doused(bays)) => format!("The valve put out {}.", counted(bays.len(), "bay")),
        _ if state.at() == state.map().exit() => {
            format!("The exit is shut: {} left.", counted(left, "beacon"))
        }
        _ if state.catching().any(|at| at == state.at()) => {
            "This tinder catches as you leave it.".to_owned()
        }
        _ if state.catching().next().is_some() => {
            "The sparking oil catches on your next move.".to_owned()
        }
        _ => String::new(),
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
