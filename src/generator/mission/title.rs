//! A title: a phrase for one of the mission's fittings, and a place in the warehouse.

use crate::generator::dice::Dice;
use crate::puzzle::{Map, Text, Tile};

#[rustfmt::skip]
const PHRASES: [(Tile, [&str; 10]); 4] = [
    (Tile::Pad, [
        "Second wind", "Pit stop", "Running low", "Field repairs", "Short rations",
        "First aid", "Borrowed time", "A breather", "Patched up", "Last reserves",
    ]),
    (Tile::Valve, [
        "Rain", "Waterworks", "Cold shower", "Cloudburst", "Wet floor",
        "High water", "Steam", "Mains pressure", "Hosing down", "Flash flood",
    ]),
    (Tile::Tinder, [
        "Burnt bridges", "No way back", "Dry straw", "Kindling", "Sawdust",
        "One way", "Hot heels", "Matchwood", "Paper trail", "Sparks",
    ]),
    (Tile::Oil, [
        "Slow fuse", "Oil spill", "Fumes", "Flashpoint", "Midnight oil",
        "A leak", "Wildfire", "Split drums", "Slick work", "Creeping fire",
    ]),
];

#[rustfmt::skip]
const PLACES: [&str; 30] = [
    "in the loft", "in the cellar", "in the annex", "in the yard", "in the depot",
    "in the vault", "in the shed", "in the hangar", "in the stacks", "in the archive",
    "in the mill", "in the garage", "in the store", "in the hold", "in the canteen",
    "in dispatch", "in returns", "in packing", "in customs", "in receiving",
    "at the dock", "at the gate", "at the hoist", "at the sidings", "at the scales",
    "on the ramp", "on the wharf", "on the gantry", "by the lifts", "by the boiler",
];

pub fn draw(map: &Map, dice: &mut Dice) -> Text {
    let in_kit = PHRASES.iter().filter(|(tile, _)| map.bays_of(*tile).next().is_some());
    let phrases: Vec<_> = in_kit.flat_map(|&(_, phrases)| phrases).collect();
    let phrase = dice.pick(&phrases).expect("every kit has more than beacons");
    Text::new(&format!("{phrase} {}", PLACES[dice.below(PLACES.len())]))
}
