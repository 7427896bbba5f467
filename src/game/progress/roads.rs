//! How far a player has come along the roads of a pack.

use std::{fmt, iter};

use super::Progress;
use crate::game::coach::Stars;
use crate::game::levels::Pack;

/// What has been won on some levels. It shows as `★ 12/150`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub levels: usize,
    pub solved: usize,
    stars: usize,
}

impl Tally {
    fn most_stars(self) -> usize {
        self.levels * Stars::THREE.count()
    }

    pub fn is_perfect(self) -> bool {
        self.stars == self.most_stars()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "★ {}/{}", self.stars, self.most_stars())
    }
}

impl Progress {
    /// The level of `pack` to go on with: the first unsolved one along the road from where the player
    /// last played, so that one that was passed over does not hold them back. Else one that is left:
    /// on the main road first, until they have come to its end.
    pub fn where_to_go_on(&self, pack: &Pack) -> Option<usize> {
        let entries = pack.entries();
        let is_left = |&index: &usize| !self.score(entries[index].key).is_solved();
        let place = self.places.get(&*pack.name);
        let last = entries.iter().position(|it| Some(&it.key.fingerprint) == place);
        let onward = iter::successors(last, |&index| pack.next(index)).find(is_left);
        let (main, side) = (pack.main_road().find(is_left), pack.side_roads().find(is_left));
        let has_ended =
            last.is_some() && !pack.main_road().next_back().is_some_and(|it| is_left(&it));
        onward.or(if has_ended { side.or(main) } else { main.or(side) })
    }

    pub fn tally(&self, pack: &Pack, levels: impl Iterator<Item = usize>) -> Tally {
        let scores = levels.map(|index| self.score(pack.entries()[index].key));
        scores.fold(Tally::default(), |tally, score| Tally {
            levels: tally.levels + 1,
            solved: tally.solved + usize::from(score.is_solved()),
            stars: tally.stars + score.stars.count(),
        })
    }
}
