//! The pictures in `art/`: a file for each size, with a letter of the palette for each pixel.
//! A name that stands twice has two frames.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::game::fittings::Figure;

/// Rows of letters, as many as each is long.
pub type Sprite = Vec<&'static [u8]>;

type Sheet = BTreeMap<&'static str, Vec<Sprite>>;

static SHEETS: [(usize, LazyLock<Sheet>); 4] = [
    (4, LazyLock::new(|| read(include_str!("art/4.txt")))),
    (6, LazyLock::new(|| read(include_str!("art/6.txt")))),
    (8, LazyLock::new(|| read(include_str!("art/8.txt")))),
    (10, LazyLock::new(|| read(include_str!("art/10.txt")))),
];

fn read(text: &'static str) -> Sheet {
    let mut sheet = Sheet::new();
    let mut lines = text.lines();
    while let Some(names) = lines.next() {
        let rows = lines.by_ref().take_while(|row| !row.is_empty());
        let rows: Vec<Vec<_>> = rows.map(|row| row.split_whitespace().collect()).collect();
        for (column, name) in names.split_whitespace().enumerate() {
            let sprite = rows.iter().filter_map(|row| Some(row.get(column)?.as_bytes())).collect();
            sheet.entry(name).or_default().push(sprite);
        }
    }
    sheet
}

/// The largest sprite of `figure` that fits a bay `side` pixels wide. Frames go round.
pub fn sprite(figure: &Figure, side: usize, frame: usize) -> Option<&'static Sprite> {
    let (_, sheet) = SHEETS.iter().rfind(|(size, _)| *size <= side)?;
    let frames = sheet.get(figure.sprite)?;
    frames.get(frame % frames.len())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::progress::ThemeName;
    use crate::ui::board::figure;
    use crate::ui::theme::{Depth, Palette};

    #[test]
    fn every_figure_has_a_square_sprite_of_known_inks_at_every_size() {
        let palette = Palette::new(ThemeName::Ember, Depth::True).unwrap();
        for (side, sheet) in &SHEETS {
            for figure in figure::all() {
                for sprite in &sheet[figure.sprite] {
                    let is_square =
                        sprite.len() == *side && sprite.iter().all(|row| row.len() == *side);
                    let is_known =
                        |&letter: &u8| letter == b'.' || palette.ink(letter.into()).is_some();
                    assert!(
                        is_square && sprite.concat().iter().all(is_known),
                        "{figure:?} at {side}"
                    );
                }
            }
        }
    }

    /// Those that fill their bay, and so have no outline, differ in their pattern or their sign.
    #[test]
    fn no_two_figures_have_the_same_outline() {
        for (side, sheet) in &SHEETS {
            let mut outlines = HashSet::new();
            for (figure, frames) in sheet.iter() {
                let outline: Vec<_> = frames[0].concat().iter().map(|&ink| ink != b'.').collect();
                assert!(
                    !outline.contains(&false) || outlines.insert(outline),
                    "{figure:?} at {side}"
                );
            }
        }
    }
}
