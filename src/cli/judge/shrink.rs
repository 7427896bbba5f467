//! The cases one step simpler than a given one.

use std::iter;
use std::ops::Range;

use safewalk::{Grid, Position, Size, least_burn};

use super::cases::{Case, grid, in_order};

/// Stretches of `0..length`: its halves, then its quarters, and so on down to single places.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = iter::successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |from| from..length.min(from + width))
    })
}

fn without(whole: &Grid, rows: &Range<usize>, cols: &Range<usize>) -> Option<Grid> {
    let size = Size::new(whole.size().rows - rows.len(), whole.size().cols - cols.len());
    let past = |place: usize, cut: &Range<usize>| {
        if place < cut.start { place } else { place + cut.len() }
    };
    grid(size, |at| whole.is_scorched(Position::new(past(at.row, rows), past(at.col, cols))))
}

/// With rows or columns cut out, with bays cleaned, or with less health; the simplest first.
pub fn simpler(case: &Case) -> Vec<Case> {
    let (whole, size, none) = (&case.grid, case.grid.size(), 0..0);
    let mut grids = vec![whole.clone()];
    grids.extend(stretches(size.rows).filter_map(|rows| without(whole, &rows, &none)));
    grids.extend(stretches(size.cols).filter_map(|cols| without(whole, &none, &cols)));
    grids.extend(
        stretches(size.rows.min(size.cols)).filter_map(|both| without(whole, &both, &both)),
    );
    let scorched: Vec<_> = size.positions().filter(|&at| whole.is_scorched(at)).collect();
    // On a large floor, cleaning one bay at a time would be thousands of large cases.
    for cleaned in stretches(scorched.len()).take(64) {
        grids.extend(grid(size, |at| {
            whole.is_scorched(at) && !scorched[cleaned.clone()].contains(&at)
        }));
    }

    let to_spare = i64::from(case.health.get()) - i64::from(least_burn(whole));
    let with_healths = |grid: &Grid| {
        let same_margin = (i64::from(least_burn(grid)) + to_spare).try_into().unwrap_or(1);
        let healths = [same_margin, case.health.get(), case.health.get() - 1];
        Vec::from_iter(
            healths
                .into_iter()
                .filter_map(|health| Case::new(grid, health))
                .chain(Case::borderline(grid)),
        )
    };
    let rank = case.rank();
    in_order(grids.iter().flat_map(with_healths).filter(|other| other.rank() < rank))
}
