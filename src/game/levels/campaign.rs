//! The levels in `levels/`, built into the binary.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use safewalk::Text;

use super::Chapters;
use super::names::natural_key;
use super::pack::{Entry, Pack};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

fn files_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

pub fn campaign() -> &'static Pack {
    static CAMPAIGN: LazyLock<Pack> = LazyLock::new(|| {
        let (mut chapters, mut files) = (Chapters::default(), Vec::new());
        for file in files_in(&LEVELS) {
            if Chapters::is_file(file.path()) {
                chapters
                    .read(file.path(), file.contents())
                    .expect("the chapters of the campaign read");
            } else {
                files.push(file);
            }
        }
        files.sort_by_cached_key(|file| natural_key(file.path()));
        let entries = files.into_iter().filter_map(|file| {
            let level = file.contents_utf8()?.parse().ok()?;
            Some(Entry::new(&chapters, file.path(), level, None))
        });
        Pack::new(Text::new("Campaign"), None, entries.collect())
            .expect("levels/ holds the campaign")
    });
    &CAMPAIGN
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use safewalk::{Difficulty, Health, Idea, Puzzle, Rules, Solver, grade};

    use super::*;
    use crate::game::coach::{Score, Shortfall};
    use crate::game::fittings;
    use crate::game::flight::Act;
    use crate::game::levels::{Fingerprint, LevelKey};
    use crate::game::testing::{briefing, flight_of};

    fn entries_under(rules: Rules) -> impl Iterator<Item = &'static Entry> {
        campaign().entries().iter().filter(move |entry| entry.key.rules == rules)
    }

    fn level_files() -> impl Iterator<Item = &'static include_dir::File<'static>> {
        files_in(&LEVELS).into_iter().filter(|file| !Chapters::is_file(file.path()))
    }

    #[test]
    fn every_level_is_as_declared_and_can_earn_three_stars() {
        for Entry { level, name, chapter, .. } in campaign().entries() {
            let size = level.map.size();
            assert!(size.rows <= 50 && size.cols <= 50, "{name}");
            assert!(level.health.unwrap().get() as usize <= size.rows + size.cols, "{name}");
            assert!((1..=22).contains(&level.title.chars().count()), "{name}");
            assert!(level.note.chars().count() <= 76, "{name}");

            let (mut flight, briefing) = (flight_of(level.clone()), briefing(level));
            if level.is_meant_to_be_winnable() {
                flight.act(Act::Fly(briefing.verdict.best.as_ref().unwrap().route.clone()));
            } else {
                // Anywhere else it would hide par for the whole of its chapter.
                assert!(["Go or no-go", "Second thoughts"].contains(&&**chapter), "{name}");
                flight.act(Act::CallImpossible);
            }
            let (_, shortfall) = Score::of(&flight, Some(&briefing));
            assert!(matches!(shortfall, None | Some(Shortfall::NoProof)), "{name}");
            assert!(&**chapter != "Fast or safe" || briefing.fastest.is_some(), "{name}");
        }
    }

    #[test]
    fn every_file_is_a_level_of_its_own() {
        let keys = BTreeSet::from_iter(campaign().entries().iter().map(|entry| entry.key));
        assert_eq!(keys.len(), level_files().count());
    }

    #[test]
    fn the_main_road_is_short_and_meets_every_fitting_early() {
        let entries = campaign().entries();
        for levels in entries.chunk_by(|a, b| a.chapter == b.chapter) {
            let (title, most) = (&levels[0].chapter, if levels[0].is_side { 12 } else { 10 });
            assert!(levels.len() <= most && title.chars().count() <= 20, "{title}");
        }
        let main =
            Vec::from_iter(entries.iter().filter(|entry| !entry.is_side).map(|it| &it.level));
        assert!((40..=50).contains(&main.len()));
        for kind in fittings::kinds() {
            assert!(main[..20].iter().any(|level| level.map.bays_of(kind).count() > 0), "{kind}");
        }
        assert!(main.iter().all(|level| level.map.size().bays() <= 50));
    }

    #[test]
    fn each_idea_comes_three_times_on_the_main_road_and_is_pinned_truly() {
        let (mut sets, mut main) = (BTreeSet::new(), Vec::new());
        for Entry { level, name, is_side, .. } in entries_under(Rules::Mission) {
            let ideas = Solver::new().ideas(&level.map, level.health).unwrap().unwrap();
            assert!(level.pins.iter().all(|pin| ideas.contains(pin)), "{name}");
            let ideas = BTreeSet::from_iter(ideas.iter().map(Idea::to_string));
            if !is_side {
                assert!(ideas.is_empty() || main.last() != Some(&ideas), "{name} repeats");
                main.push(ideas.clone());
            }
            sets.insert(ideas);
        }
        assert!(sets.len() > 25);
        for idea in Idea::ALL.iter().map(Idea::to_string) {
            assert!(main.iter().filter(|ideas| ideas.contains(&idea)).count() >= 3, "{idea}");
        }
    }

    #[test]
    fn fifteen_on_the_main_road_look_impossible() {
        // The way that a player sees first is far shorter than any that wins, and one health short.
        let looks_impossible = |level: &Puzzle| {
            let health = level.health.unwrap();
            let moves =
                |health| Solver::new().fastest(&level.map, health).unwrap().unwrap().moves().len();
            4 * moves(Health::needed_for(health.get())) <= 3 * moves(health)
        };
        let main = entries_under(Rules::Mission).filter(|entry| !entry.is_side);
        assert!(main.filter(|entry| looks_impossible(&entry.level)).count() >= 15);
    }

    #[test]
    fn every_chapter_says_what_it_is_about_and_every_main_mission_has_a_lesson() {
        for file in files_in(&LEVELS).into_iter().filter(|file| Chapters::is_file(file.path())) {
            let mut lines = file.contents_utf8().unwrap().lines();
            let about = lines.find_map(|line| line.strip_prefix("about: "));
            assert!(about.is_some_and(|it| it.len() <= 70), "{}", file.path().display());
        }
        for Entry { level, name, is_side, .. } in entries_under(Rules::Mission) {
            assert!(level.lesson().map_or(*is_side, |lesson| lesson.len() <= 76), "{name}");
        }
    }

    #[test]
    fn no_level_is_a_riddle_of_the_book() {
        let riddles = Difficulty::ALL.iter().flat_map(|&difficulty| safewalk::book(difficulty));
        let maps = BTreeSet::from_iter(riddles.map(|riddle| riddle.puzzle.map.to_string()));
        for Entry { level, name, .. } in entries_under(Rules::Mission) {
            assert!(!maps.contains(&level.map.to_string()), "{name}");
        }
    }

    #[test]
    fn every_released_mission_is_still_there() {
        let released = include_bytes!("../../../tests/fixtures/campaign-missions.jsonl");
        let released = safewalk::read_puzzles(released).puzzles;
        assert_eq!(released.len(), 57);
        for level in released.into_iter().map(Result::unwrap) {
            let key = LevelKey::of(&level);
            assert!(campaign().entries().iter().any(|entry| entry.key == key), "{level}");
        }
    }

    #[test]
    fn stars_from_the_first_release_still_have_their_levels() {
        let released = include_str!("../../../tests/fixtures/v1/campaign-keys.json");
        let released: BTreeMap<String, Fingerprint> = serde_json::from_str(released).unwrap();
        assert_eq!(released.len(), 53);
        for (name, key) in released {
            let mut classic = entries_under(Rules::Classic);
            assert!(classic.any(|entry| entry.key.fingerprint == key), "{name}");
        }
    }

    #[test]
    fn the_classic_levels_cover_every_grade() {
        let levels = Vec::from_iter(entries_under(Rules::Classic).map(|entry| &entry.level));
        let grids = levels.iter().filter_map(|level| level.map.classic());
        let grades: Vec<_> = grids.map(|grid| grade(grid).unwrap().difficulty).collect();
        let with_grade = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
        assert!(with_grade(None) <= 10);
        assert!(Difficulty::ALL.iter().all(|&difficulty| with_grade(Some(difficulty)) >= 6));
        assert!(levels.iter().filter(|level| !level.is_meant_to_be_winnable()).count() >= 4);
    }

    #[test]
    fn the_missions_are_small_and_have_twists_or_ideas_but_no_idle_fitting() {
        let (solver, mut twists, mut plain) = (Solver::new(), Vec::new(), 0);
        for Entry { level, name, .. } in entries_under(Rules::Mission) {
            let size = level.map.size();
            assert!(size.rows <= 7 && size.cols <= 11, "{name}");
            assert!(solver.idle(&level.map, level.health).unwrap().is_empty(), "{name}");
            let count = solver.twists(&level.map, level.health).unwrap().unwrap();
            let ideas = solver.ideas(&level.map, level.health).unwrap().unwrap();
            // A twist is a gain passed over, so a small level about one idea often has none.
            plain += usize::from(count == 0 && ideas.is_empty());
            twists.push(count);
        }
        let with_at_least = |least| twists.iter().filter(|&&count| count >= least).count();
        assert!(twists.len() >= 48 && plain <= 14, "{plain} have no twist and no idea");
        assert!(with_at_least(3) >= 10 && with_at_least(4) >= 4, "{twists:?}");
    }

    #[test]
    fn every_mission_opens_with_a_comment_on_its_idea() {
        let texts = level_files().map(|file| file.contents_utf8().unwrap());
        let stated = texts.filter(|text| text.starts_with("; ") && text.contains("rules: mission"));
        assert_eq!(stated.count(), entries_under(Rules::Mission).count());
    }
}
