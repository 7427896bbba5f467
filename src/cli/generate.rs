//! `safewalk generate`.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use safewalk::{Idea, Puzzle, PuzzleId, Riddle, RiddleSearch, Rules, Text};

use super::args::GenerateArgs;
use super::{Failure, Outcome, Output, Status, convert, report, to_text};
use crate::game::files::{Input, InputError, level_file, shown};
use crate::game::levels::{Bundle, LevelFile, Part};
use crate::game::wording::counted;
use crate::store::Disk;

/// Progress is shown only once a run has taken this long.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// How many searches `--idea` makes for one level before it gives up.
const SEARCHES: u64 = 40;

pub fn run(args: &GenerateArgs, out: &mut Output) -> Outcome {
    if !args.ideas.is_empty() && args.generated.rules == Some(Rules::Classic) {
        return Err(Failure::Usage(
            "only a mission needs ideas, so --idea cannot go with --rules classic".to_owned(),
        ));
    }
    let mut id = args.generated.id();
    id.unwinnable = args.unwinnable;
    let (first, form) = (id.seed, args.to.form());
    let last = first.checked_add(args.count - 1).ok_or_else(|| {
        Failure::Usage(format!("the seeds would pass the last one, {}", u64::MAX))
    })?;

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} levels, {eta} left{msg}")
        .unwrap_or(ProgressStyle::default_bar());
    let progress = ProgressBar::with_draw_target(Some(args.count), ProgressDrawTarget::hidden())
        .with_style(style);
    let (mut status, mut written) = (Status::Yes, 0u64);
    let mut packed = Vec::new();
    for seed in first..=last {
        id.seed = seed;
        let made = make(id, &args.ideas, &progress).inspect_err(|_| progress.finish_and_clear());
        let (name, level) = made?;
        let id = args.ideas.is_empty().then_some(id);
        match (form, &args.out) {
            (None, _) => packed.push((name.to_string(), Part::Level(Box::new(level), id))),
            (Some(form), Some(folder)) => {
                match save(folder, &name, &to_text(&level, &name, id, form)?, args) {
                    Ok(()) => written += 1,
                    Err(error) => status = progress.suspend(|| report::error(error)),
                }
            }
            (Some(form), None) => {
                let text = to_text(&level, &name, id, form)?;
                let separator = if seed > first { form.separator() } else { "" };
                progress.suspend(|| write!(out, "{separator}{text}").and_then(|()| out.flush()))?;
            }
        }
        if out.is_closed() {
            break;
        }
        show_if_slow(&progress);
        progress.inc(1);
    }
    progress.finish_and_clear();
    if form.is_none() {
        return convert::pack(Bundle::new(Text::default(), packed), args.out.as_deref(), out);
    }
    if let Some(folder) = &args.out {
        report::note(format_args!("{} ready in {}.", counted(written, "level"), shown(folder)));
    }
    Ok(status)
}

fn show_if_slow(progress: &ProgressBar) {
    if progress.is_hidden() && progress.elapsed() > PROGRESS_DELAY {
        progress.set_draw_target(ProgressDrawTarget::stderr());
    }
}

/// The level that `id` names or, with `ideas`, a new one of its difficulty; and what to call it.
fn make(
    id: PuzzleId,
    ideas: &[Idea],
    progress: &ProgressBar,
) -> Result<(Text, Puzzle), InputError> {
    if ideas.is_empty() {
        let input = Input::from_id(id)?;
        return Ok((input.origin.name.clone(), input.only_level()?));
    }
    search_afresh(id, ideas, progress, RiddleSearch::run)
}

fn search_afresh(
    id: PuzzleId,
    ideas: &[Idea],
    progress: &ProgressBar,
    mut run: impl FnMut(&RiddleSearch) -> Option<Riddle>,
) -> Result<(Text, Puzzle), InputError> {
    let names = Vec::from_iter(ideas.iter().map(Idea::to_string));
    let name = Text::new(&format!("{}-{}-{}", names.join("-"), id.difficulty, id.seed));
    let found = (0..SEARCHES).find_map(|search| {
        show_if_slow(progress);
        progress.set_message(format!("; search {} of at most {SEARCHES}", search + 1));
        let seed = id.seed.wrapping_mul(SEARCHES).wrapping_add(search);
        run(&RiddleSearch::new(id.difficulty, ideas, seed))
    });
    let Some(mut level) = found.map(|riddle| riddle.puzzle) else {
        let cause = format!(
            "{SEARCHES} searches found no {} mission that needs {}; try fewer ideas, another seed or another difficulty",
            id.difficulty,
            names.join(" and ")
        );
        return Err(InputError::new(&Text::new("--idea"), cause));
    };
    level.pins.extend(ideas);
    Ok((name, level))
}

fn save(folder: &Path, name: &str, text: &str, args: &GenerateArgs) -> Result<(), InputError> {
    let file = LevelFile {
        path: folder.join(format!("{name}.{}", args.to.extension())),
        ..LevelFile::default()
    };
    level_file::save(&Disk, &file, text, level_file::Replace::IfSeen).map(drop).map_err(|cause| {
        match cause {
            level_file::SaveError::Exists => InputError::new(
                &shown(&file.path),
                "a different file exists here already; it was not overwritten",
            ),
            cause => InputError::new(&shown(&file.path), cause),
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn searches_that_find_nothing_end_with_what_was_asked_for() {
        let (id, mut seeds) = ("hard-7".parse().unwrap(), BTreeSet::new());
        let fail = |search: &RiddleSearch| {
            seeds.insert(search.seed);
            None
        };
        let found =
            search_afresh(id, &[Idea::Outrun, Idea::Firebreak], &ProgressBar::hidden(), fail);
        assert_eq!(
            found.unwrap_err().to_string(),
            "--idea: 40 searches found no hard mission that needs outrun and firebreak; \
             try fewer ideas, another seed or another difficulty"
        );
        assert_eq!(seeds.len(), 40);
    }
}
