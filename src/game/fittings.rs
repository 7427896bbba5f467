//! Fittings in words: what each does, what one is called, and what a move did with it.

use safewalk::{Event, Map, Position, Step, Tile};

pub const KINDS: [Tile; 6] =
    [Tile::Beacon, Tile::Pad, Tile::Valve, Tile::Tinder, Tile::Oil, Tile::Rack];

/// The kinds that `map` has.
pub fn on(map: &Map) -> impl Iterator<Item = Tile> {
    KINDS.into_iter().filter(|&kind| map.bays_of(kind).next().is_some())
}

/// What follows its name in a legend.
pub fn summary(tile: Tile) -> &'static str {
    match tile {
        Tile::Scorched => "bay burns 1 health each visit.",
        Tile::Beacon => "opens the exit: collect every one.",
        Tile::Pad => "refills health once; wasted if full.",
        Tile::Valve => "puts out its row and column, once.",
        Tile::Tinder => "catches fire when you leave it.",
        Tile::Oil => "catches from fire, a bay each move.",
        Tile::Rack => "is solid: nothing passes through it.",
        _ => "",
    }
}

/// One line, for the first time it is met.
pub fn introduction(tile: Tile) -> &'static str {
    match tile {
        Tile::Beacon => "New: the exit stays shut until you have flown over every beacon.",
        Tile::Pad => "New: a pad refills your health. It works once, even if you are full.",
        Tile::Valve => "New: a valve puts out its row and column, as far as a rack. It works once.",
        Tile::Tinder => "New: tinder is safe to enter, but catches fire when you leave it.",
        Tile::Oil => "New: oil is safe until fire reaches it. Fire crosses one bay of it a move.",
        _ => "New: a rack is solid. Unlike fire, it cannot be crossed.",
    }
}

/// What stands at `at` as the level begins, told from others of its kind: `pad`, `left pad`.
pub fn name(map: &Map, at: Position) -> String {
    let Some(tile) = map.tile(at).filter(|tile| tile.acts_once()) else { return "exit".to_owned() };
    let kin = Vec::from_iter(map.bays_of(tile));
    match side_of(at, &kin) {
        _ if kin.len() == 1 => tile.to_string(),
        Some(side) => format!("{side} {tile}"),
        None if kin.iter().filter(|&&one| side_of(one, &kin).is_none()).count() == 1 => {
            format!("inner {tile}")
        }
        None => format!("{tile} {},{}", at.row, at.col),
    }
}

/// Each with the way that it lies, in rows and columns.
type Bearings = [(&'static str, isize, isize); 4];

const SIDES: Bearings = [("left", 0, -1), ("right", 0, 1), ("top", -1, 0), ("low", 1, 0)];
const CORNERS: Bearings =
    [("top-left", -1, -1), ("top-right", -1, 1), ("low-left", 1, -1), ("low-right", 1, 1)];

/// The side, or else the corner, towards which `at` stands out most from the rest of `kin`.
fn side_of(at: Position, kin: &[Position]) -> Option<&'static str> {
    let lead = |(name, down, right)| {
        let reach = |of: Position| of.row as isize * down + of.col as isize * right;
        let furthest = kin.iter().filter(|&&other| other != at).map(|&other| reach(other)).max()?;
        (reach(at) > furthest).then(|| (name, reach(at) - furthest))
    };
    let best =
        |bearings: Bearings| bearings.into_iter().filter_map(lead).max_by_key(|&(_, lead)| lead);
    best(SIDES).or_else(|| best(CORNERS)).map(|(name, _)| name)
}

/// Whether the move spent a pad or a valve for nothing.
pub fn is_waste(step: &Step) -> bool {
    let spends = |event: &Event| matches!(event, Event::Refilled(_) | Event::Doused(_));
    step.events.iter().any(spends) && !step.is_gain()
}

/// What was wrong with a move that lost a mission, which began as `first`.
pub fn fault(first: &Map, step: &Step) -> String {
    let at = step.state.at();
    let (name, was) = (name(first, at), first.tile(at));
    let has_spread = step
        .events
        .iter()
        .any(|event| matches!(event, Event::Caught(bay) if first.tile(*bay) == Some(Tile::Oil)));
    match step.events.iter().find(|event| !matches!(event, Event::Caught(_))) {
        Some(Event::Refilled(0)) => format!("spent the {name} at full health"),
        Some(Event::Refilled(_)) => format!("spent the {name} too soon"),
        Some(Event::Doused(bays)) if bays.is_empty() => {
            format!("spent the {name} with nothing to put out")
        }
        Some(Event::Doused(_)) => format!("opened the {name} too soon"),
        Some(Event::Burned) if was == Some(Tile::Oil) => "flew into burning oil".to_owned(),
        Some(Event::Burned) if was == Some(Tile::Tinder) => {
            "went back over burning tinder".to_owned()
        }
        Some(Event::Burned) => "burned health that you could not spare".to_owned(),
        _ if step.state.map().tile(at) == Some(Tile::Tinder) => {
            format!("used up the {name} too soon")
        }
        _ if has_spread => "lost the race with the burning oil".to_owned(),
        _ if step.events.iter().any(|event| matches!(event, Event::Caught(_))) => {
            "left the tinder on the wrong side".to_owned()
        }
        // A move between clean bays that lights nothing can be flown back, and never loses.
        _ => "stepped off the fire on the wrong side".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{flight, fly, level};

    #[test]
    fn a_fitting_is_named_by_the_side_that_sets_it_apart() {
        let map = level("rules: mission\n.B...B.\n...B..P\n.......\n...B...").map;
        let names = [(0, 1), (0, 5), (3, 3), (1, 3), (1, 6), (3, 6)]
            .map(|(row, col)| name(&map, Position::new(row, col)));
        assert_eq!(
            names,
            ["left beacon", "right beacon", "low beacon", "inner beacon", "pad", "exit"]
        );
        let row = level("rules: mission\n.BBBB.").map;
        assert_eq!(name(&row, Position::new(0, 2)), "beacon 0,2");
        let square = level("rules: mission\n.B.B\n.B.B\n....").map;
        assert_eq!(name(&square, Position::new(1, 1)), "low-left beacon");
    }

    #[test]
    fn a_fault_says_what_the_move_did() {
        for (row, route, expected) in [
            (".P#.", "r", "spent the pad at full health"),
            (".#P.", "rr", "spent the pad too soon"),
            (".#..", "rl", "stepped off the fire on the wrong side"),
            (".V..", "r", "spent the valve with nothing to put out"),
            (".T..", "r", "used up the tinder too soon"),
            (".T..", "rl", "left the tinder on the wrong side"),
            (".~#.", "r", "flew into burning oil"),
            ("..~#.", "r", "lost the race with the burning oil"),
        ] {
            let mut game = flight(&format!("rules: mission\nhealth: 3\n{row}"));
            fly(&mut game, route);
            assert_eq!(fault(&game.level().map, game.trail().last()), expected);
        }
    }
}
