//! `safewalk generate`.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use safewalk::{PuzzleId, Text};

use super::args::GenerateArgs;
use super::{Failure, Outcome, Output, Status, convert, report};
use crate::game::files::{Input, InputError, level_file, shown};
use crate::game::levels::{Bundle, LevelFile, Part};
use crate::game::wording::counted;
use crate::store::Disk;

/// Progress is shown only once a run has taken this long.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

pub fn run(args: &GenerateArgs, out: &mut Output) -> Outcome {
    let mut id = args.generated.id();
    id.unwinnable = args.unwinnable;
    let (first, form) = (id.seed, args.to.form());
    let last = first.checked_add(args.count - 1).ok_or_else(|| {
        Failure::Usage(format!("the seeds would pass the last one, {}", u64::MAX))
    })?;

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} levels, {eta} left")
        .unwrap_or(ProgressStyle::default_bar());
    let progress = ProgressBar::with_draw_target(Some(args.count), ProgressDrawTarget::hidden())
        .with_style(style);
    let (mut status, mut written) = (Status::Yes, 0u64);
    let mut packed = Vec::new();
    for seed in first..=last {
        id.seed = seed;
        let input = Input::from_id(id).inspect_err(|_| progress.finish_and_clear())?;
        let name = input.name.clone();
        let level = input.only_level()?;
        match (form, &args.out) {
            (None, _) => packed.push((name.to_string(), Part::Level(Box::new(level), Some(id)))),
            (Some(form), Some(folder)) => {
                match save(folder, id, &convert::to_text(&level, &name, Some(id), form)?, args) {
                    Ok(()) => written += 1,
                    Err(error) => status = progress.suspend(|| report::error(error)),
                }
            }
            (Some(form), None) => {
                let text = convert::to_text(&level, &name, Some(id), form)?;
                let separator = if seed > first { form.separator() } else { "" };
                progress.suspend(|| write!(out, "{separator}{text}").and_then(|()| out.flush()))?;
            }
        }
        if out.is_closed() {
            break;
        }
        if progress.is_hidden() && progress.elapsed() > PROGRESS_DELAY {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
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

fn save(folder: &Path, id: PuzzleId, text: &str, args: &GenerateArgs) -> Result<(), InputError> {
    let file = LevelFile {
        path: folder.join(format!("{id}.{}", args.to.extension())),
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
