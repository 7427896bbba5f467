//! Which finds go into the book: the best, so long as they differ from what is there.

use safewalk::{BookEntry, Difficulty, Idea, Map, Tile};

use crate::find::{Find, Story};

/// What a find's worth loses for each riddle of its difficulty with the same set of ideas, and for
/// each with as many of every fitting.
const SAME_IDEAS: f64 = 0.03;
const SAME_FITTINGS: f64 = 0.02;
/// What it would lose if every riddle needed even its rarest idea.
const COMMON_IDEAS: f64 = 0.8;
/// No set of ideas gets more than one in so many of a difficulty.
const SET_SHARE: usize = 8;

/// What a riddle in the book has in common with others.
struct Kind<'a> {
    ideas: &'a [Idea],
    fittings: [usize; 4],
}

impl<'a> Kind<'a> {
    fn of(map: &Map, ideas: &'a [Idea]) -> Self {
        let tiles = [Tile::Beacon, Tile::Pad, Tile::Valve, Tile::Tinder];
        Self { ideas, fittings: tiles.map(|tile| map.bays_of(tile).count()) }
    }

    /// What it loses for its likeness to `chosen`. `None` if it may not come next among `total`.
    fn crowding(&self, chosen: &[Self], total: usize) -> Option<f64> {
        let count =
            |holds: &dyn Fn(&Self) -> bool| chosen.iter().filter(|kind| holds(kind)).count();
        let same_ideas = count(&|kind| kind.ideas == self.ideas);
        let same_fittings = count(&|kind| kind.fittings == self.fittings);
        let rarest =
            self.ideas.iter().map(|idea| count(&|kind| kind.ideas.contains(idea))).min()?;
        let follows_its_like = chosen.last().is_some_and(|last| last.ideas == self.ideas);
        (!follows_its_like && same_ideas * SET_SHARE < total).then(|| {
            SAME_IDEAS * same_ideas as f64
                + SAME_FITTINGS * same_fittings as f64
                + COMMON_IDEAS * rarest as f64 / chosen.len().max(1) as f64
        })
    }
}

/// `count` of each difficulty, in the order in which they are to follow `book`.
pub fn best<'a>(
    finds: &'a [Find],
    book: &[BookEntry],
    count: usize,
) -> Result<Vec<&'a Find>, String> {
    let mut told = Vec::from_iter(book.iter().filter_map(|entry| Story::of(&entry.puzzle)));
    let mut picked = Vec::new();
    // The hardest are the dearest to find, so they get the first choice among twins.
    for &difficulty in Difficulty::ALL.iter().rev() {
        picked.extend(best_of(difficulty, finds, book, &mut told, count)?);
    }
    Ok(picked)
}

/// None of them is a twin of a story in `told`, which gains theirs.
fn best_of<'a>(
    difficulty: Difficulty,
    finds: &'a [Find],
    book: &[BookEntry],
    told: &mut Vec<Story>,
    count: usize,
) -> Result<Vec<&'a Find>, String> {
    let entries = book.iter().filter(|entry| entry.id.difficulty == difficulty);
    let mut chosen = Vec::from_iter(entries.map(|entry| Kind::of(&entry.puzzle.map, &entry.ideas)));
    let total = chosen.len() + count;
    let mut left = Vec::from_iter(finds.iter().filter(|find| find.difficulty == difficulty));
    let mut picked = Vec::new();
    while picked.len() < count {
        let worths = left.iter().enumerate().filter_map(|(index, find)| {
            let crowding = Kind::of(find.map(), &find.riddle.ideas).crowding(&chosen, total)?;
            Some((index, find.worth() - crowding))
        });
        let Some((index, _)) = worths.max_by(|one, other| one.1.total_cmp(&other.1)) else {
            let short = count - picked.len();
            return Err(format!("{short} too few {difficulty} finds differ: search for longer"));
        };
        let find = left.swap_remove(index);
        if !told.iter().any(|story| story.is_twin_of(&find.story)) {
            told.push(find.story.clone());
            chosen.push(Kind::of(find.map(), &find.riddle.ideas));
            picked.push(find);
        }
    }
    Ok(picked)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(rows: &str, rating: u8) -> Find {
        Find::read(&format!("easy {rows} {rating}")).unwrap().unwrap()
    }

    #[test]
    fn the_best_rated_comes_first_and_its_mirror_image_never() {
        let (one, other) = ("RRRB.#/VTCCC./CC.ES#/T....#", "...T~/.RRT~/.S.~C/ETRR./##B..");
        let upside_down = Vec::from_iter(other.rsplit('/')).join("/");
        let finds = [find(one, 1), find(other, 10), find(&upside_down, 6)];
        let picked = |count| {
            let picked = best_of(Difficulty::Easy, &finds, &[], &mut Vec::new(), count)?;
            Ok::<_, String>(Vec::from_iter(picked.iter().map(|find| find.line())))
        };
        assert_eq!(picked(2).unwrap(), [finds[1].line(), finds[0].line()]);
        assert_eq!(picked(3).unwrap_err(), "1 too few easy finds differ: search for longer");
    }
}
