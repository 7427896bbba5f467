//! The levels in `levels/`, built into the binary.

use include_dir::{Dir, include_dir};
use safewalk::{Text, read_levels};

use super::pack::{Entry, Pack, natural_order};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub fn campaign() -> Pack {
    let mut files: Vec<_> = LEVELS.dirs().flat_map(Dir::files).collect();
    files.sort_by(|a, b| natural_order(a.path(), b.path()));
    let entries = files.into_iter().flat_map(|file| {
        let levels = read_levels(file.contents()).into_iter().flatten();
        levels.map(|level| Entry::new(file.path(), level, None))
    });
    Pack::new(Text::new("Campaign"), None, entries.collect()).expect("levels/ holds the campaign")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use safewalk::{Difficulty, Position, grade};

    use super::super::crossing::Crossing;
    use super::super::score::{Score, Stars, shortcut};
    use super::*;

    #[test]
    fn every_level_is_as_declared_and_can_earn_three_stars() {
        for Entry { level, name, chapter, .. } in campaign().entries() {
            let size = level.grid.size();
            assert!(size.rows <= 50 && size.cols <= 50, "{name}");
            assert!(level.health.unwrap().get() as usize <= size.rows + size.cols, "{name}");
            assert!(!level.title.is_empty() && level.note.chars().count() <= 76, "{name}");

            let mut crossing = Crossing::new(level.clone());
            if level.is_meant_to_be_winnable() {
                crossing.fly(crossing.survey().route_from(Position::START).moves().to_vec());
            } else {
                assert_eq!(&**chapter, "Go or no-go");
                crossing.call_impossible();
            }
            assert_eq!(Score::of(&crossing, None).stars, Stars::THREE, "{name}");
            assert!(&**chapter != "Fast or safe" || shortcut(&crossing).is_some(), "{name}");
        }
    }

    #[test]
    fn the_campaign_is_long_and_covers_every_grade() {
        let campaign = campaign();
        let entries = campaign.entries();
        assert_eq!(
            entries.len(),
            LEVELS.dirs().flat_map(Dir::files).count(),
            "a file does not read"
        );
        assert_eq!(entries.len(), BTreeSet::from_iter(entries.iter().map(|entry| entry.key)).len());
        assert!(entries.len() >= 48);

        let grades: Vec<_> =
            entries.iter().map(|entry| grade(&entry.level.grid).unwrap().difficulty).collect();
        let with_grade = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
        assert!(with_grade(None) <= 10);
        assert!(Difficulty::ALL.iter().all(|&difficulty| with_grade(Some(difficulty)) >= 6));
        assert!(entries.iter().filter(|entry| !entry.level.is_meant_to_be_winnable()).count() >= 4);
    }
}
