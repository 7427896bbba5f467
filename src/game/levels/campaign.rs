//! The levels in `levels/`, built into the binary.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use safewalk::Text;

use super::Titles;
use super::pack::{Entry, Pack, natural_order};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub fn campaign() -> &'static Pack {
    static CAMPAIGN: LazyLock<Pack> = LazyLock::new(|| {
        let (mut titles, mut files) = (Titles::default(), Vec::new());
        for file in LEVELS.dirs().flat_map(Dir::files) {
            if Titles::are_in(file.path()) {
                titles.read(file.path(), file.contents());
            } else {
                files.push(file);
            }
        }
        files.sort_by(|a, b| natural_order(a.path(), b.path()));
        let entries = files.into_iter().filter_map(|file| {
            let level = file.contents_utf8()?.parse().ok()?;
            Some(Entry::new(titles.chapter_of(file.path()), file.path(), level, None))
        });
        Pack::new(Text::new("Campaign"), None, entries.collect())
            .expect("levels/ holds the campaign")
    });
    &CAMPAIGN
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use safewalk::{Difficulty, grade};

    use super::*;
    use crate::game::coach::{Score, Stars};
    use crate::game::testing::{briefing, flight_of};

    #[test]
    fn every_level_is_as_declared_and_can_earn_three_stars() {
        for Entry { level, name, chapter, .. } in campaign().entries() {
            let size = level.map.size();
            assert!(size.rows <= 50 && size.cols <= 50, "{name}");
            assert!(level.health.unwrap().get() as usize <= size.rows + size.cols, "{name}");
            assert!(!level.title.is_empty() && level.note.chars().count() <= 76, "{name}");

            let (mut flight, briefing) = (flight_of(level.clone()), briefing(level));
            if level.is_meant_to_be_winnable() {
                flight.fly(briefing.verdict.optimal.as_ref().unwrap().route.moves().to_vec());
            } else {
                assert_eq!(&**chapter, "Go or no-go");
                flight.call_impossible();
            }
            assert_eq!(Score::of(&flight, Some(&briefing)).stars, Stars::THREE, "{name}");
            assert!(&**chapter != "Fast or safe" || briefing.shortcut.is_some(), "{name}");
        }
    }

    #[test]
    fn the_campaign_is_long_and_covers_every_grade() {
        let entries = campaign().entries();
        let files =
            LEVELS.dirs().flat_map(Dir::files).filter(|file| !Titles::are_in(file.path())).count();
        assert_eq!(entries.len(), files, "a file does not read");
        assert_eq!(entries.len(), BTreeSet::from_iter(entries.iter().map(|entry| entry.key)).len());
        assert!(entries.len() >= 48);

        let grids = entries.iter().filter_map(|entry| entry.level.map.classic());
        let grades: Vec<_> = grids.map(|grid| grade(grid).unwrap().difficulty).collect();
        let with_grade = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
        assert!(with_grade(None) <= 10);
        assert!(Difficulty::ALL.iter().all(|&difficulty| with_grade(Some(difficulty)) >= 6));
        assert!(entries.iter().filter(|entry| !entry.level.is_meant_to_be_winnable()).count() >= 4);
    }
}
