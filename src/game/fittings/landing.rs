//! What a move did, in a form that can be matched in full. The library's `Event` is
//! non-exhaustive, and a wildcard arm anywhere else would hide a new one.

use safewalk::{Event, Position, Step};

/// What the bay that a move entered did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landing<'a> {
    Nothing,
    Burned,
    Collected,
    /// A pad gave back this much health, perhaps none.
    Refilled(u32),
    /// A valve put out these bays, perhaps none.
    Doused(&'a [Position]),
}

impl<'a> Landing<'a> {
    pub fn of(step: &'a Step) -> Self {
        let landing = step.events.iter().find_map(|event| match event {
            Event::Burned => Some(Self::Burned),
            Event::Collected => Some(Self::Collected),
            Event::Refilled(health) => Some(Self::Refilled(*health)),
            Event::Doused(bays) => Some(Self::Doused(bays)),
            Event::Caught(_) | Event::Won | Event::Lost => None,
            _ => {
                debug_assert!(false, "{event:?} needs a landing");
                None
            }
        });
        landing.unwrap_or(Self::Nothing)
    }
}

/// The bays that caught fire during the move.
pub fn caught(step: &Step) -> impl Iterator<Item = Position> {
    step.events
        .iter()
        .filter_map(|event| if let Event::Caught(at) = event { Some(*at) } else { None })
}

#[cfg(test)]
mod tests {
    use safewalk::{Route, State, Tile};

    use super::*;
    use crate::game::testing::level;

    #[test]
    fn every_event_of_every_tile_is_known() {
        for tile in Tile::ALL.iter().map(|tile| tile.symbol()) {
            for (text, route) in [("..X..", "rrrr"), ("..X#.", "rrrr"), ("..X#.", "rrrlrr")] {
                let level = level(
                    &format!("rules: mission\nhealth: 2\n{text}").replace('X', &tile.to_string()),
                );
                let start = State::start(&level.map, level.health.unwrap()).state;
                for step in route.parse::<Route>().unwrap().steps(&start) {
                    let landed = usize::from(Landing::of(&step) != Landing::Nothing);
                    let ended = usize::from(step.state.is_won() || step.state.is_lost());
                    assert_eq!(
                        step.events.len(),
                        caught(&step).count() + landed + ended,
                        "{level}"
                    );
                }
            }
        }
    }
}
