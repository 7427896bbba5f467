//! A pack's folder, read for its author and changed by plans.

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use safewalk::Text;
use tempfile::TempPath;

use super::input::{Input, InputError};
use super::level_file::{SaveError, is_bay_file, is_other_form};
use super::opened::within_play_limit;
use super::packs::{Listed, Listing};
use super::{atomic, bundles, reason, shown};
use crate::game::levels::{Titles, pack_code};
use crate::game::workshop::{BIN, Kind, Outline, Plan, Row, Sheet, Step};

/// `name` is what the pack is called if it has no title. The folder need not exist yet.
pub fn survey(folder: &Path, name: Text) -> Outline {
    let listing = if folder.exists() { Listing::walk(folder) } else { Listing::default() };
    let within = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let mut rows = Vec::new();
    for listed in &listing.levels {
        let sheet = sheet_of(listed);
        let is_level = is_bay_file(&listed.path) && !listed.path.is_dir();
        let kind = if is_level { Kind::Level(sheet) } else { Kind::Obstacle(sheet.faults) };
        rows.push(Row { path: within(&listed.path), kind });
    }
    // A folder of pictures or notes is no chapter, and is never renumbered.
    let with_others = holders(listing.skipped.iter().map(|path| &**path));
    let is_own = |path: &&PathBuf| listing.titles.of(&within(path)).is_some() || is_empty(path);
    let own = listing.folders.iter().filter(is_own).map(|path| &**path);
    let chapters = holders(own.chain(listing.levels.iter().filter_map(|file| file.path.parent())));
    for path in listing.folders.iter().filter(|path| chapters.contains(path.as_path())) {
        let kind = Kind::Chapter { has_other_files: with_others.contains(path.as_path()) };
        rows.push(Row { path: within(path), kind });
    }
    Outline::new(folder.to_owned(), name, listing.titles.clone(), rows, bin_number(folder))
}

fn holders<'a>(paths: impl Iterator<Item = &'a Path>) -> HashSet<&'a Path> {
    paths.flat_map(Path::ancestors).collect()
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

fn sheet_of(listed: &Listed) -> Sheet {
    let mut sheet = Sheet::default();
    let mut input = match listed.read() {
        Ok(input) => input,
        Err(error) => {
            sheet.faults = error.causes();
            return sheet;
        }
    };
    sheet.file = input.file.take();
    sheet.warnings.extend(input.warnings.iter().map(ToString::to_string));
    for entry in input.into_numbered() {
        match entry.level.and_then(|level| within_play_limit(level, &entry.name)) {
            Ok(level) => sheet.add(level),
            Err(error) => sheet.faults.extend(error.causes()),
        }
    }
    sheet
}

fn bin_number(folder: &Path) -> u64 {
    let number = |entry: fs::DirEntry| entry.path().extension()?.to_str()?.parse::<u32>().ok();
    let entries = fs::read_dir(folder.join(BIN)).into_iter().flatten().flatten();
    u64::from(entries.filter_map(number).max().unwrap_or(0)) + 1
}

/// The code of the pack in `folder`. A file that does not read refuses it, so that none is left out.
pub fn code_of(folder: &Path, name: &Text) -> Result<String, InputError> {
    let mut errors = Vec::new();
    let bundle = bundles::gather(folder, &Listing::of(folder), &mut errors).or_titled(name);
    match errors.into_iter().next() {
        Some(error) => Err(error),
        None => pack_code::write(&bundle).map_err(|cause| InputError::new(name, cause)),
    }
}

/// Takes every step of `plan` or, if one fails, takes back those before it.
pub fn carry_out(folder: &Path, plan: &Plan) -> Result<(), String> {
    let result = take_steps(folder, plan);
    // This fails unless the bin is empty.
    _ = fs::remove_dir(folder.join(BIN));
    result
}

fn take_steps(folder: &Path, plan: &Plan) -> Result<(), String> {
    if let Some((path, text)) = &plan.new_file {
        atomic::create(&folder.join(path), text.as_bytes())
            .map_err(|error| format!("the folder cannot be written: {}", reason(&error)))?;
    }
    for (done, step) in plan.steps.iter().enumerate() {
        let Err(cause) = take(folder, step) else { continue };
        for earlier in plan.steps[..done].iter().rev() {
            if take(folder, &earlier.reversed()).is_err() {
                return Err(format!("{cause}; no file is lost, but some have new names"));
            }
        }
        return Err(cause);
    }
    Ok(())
}

fn take(folder: &Path, step: &Step) -> Result<(), String> {
    let (path, result) = match step {
        Step::Move { from, to } if would_break_link(folder, from, to) => {
            (from, Err(io::Error::other("this link would lead nowhere from another chapter")))
        }
        Step::Move { from, to } => {
            if to.starts_with(BIN) {
                // If this fails, so does the move, with the cause.
                _ = fs::create_dir(folder.join(BIN));
            }
            match rename(&folder.join(from), &folder.join(to)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    return Err(format!("{} is in the way", shown(to)));
                }
                result => (from, result),
            }
        }
        Step::Title { of, to, .. } if is_bay_file(of) && !folder.join(of).is_dir() => {
            (of, title_level(&folder.join(of), to))
        }
        Step::Title { of, to, .. } => (of, title_chapter(&folder.join(of), to)),
    };
    result.map_err(|error| format!("{}: {}", shown(&Path::new(".").join(path)), reason(&error)))
}

/// In the bin a link may dangle, since an undo puts it back.
fn would_break_link(folder: &Path, from: &Path, to: &Path) -> bool {
    from.parent() != to.parent()
        && !from.starts_with(BIN)
        && !to.starts_with(BIN)
        && fs::read_link(folder.join(from)).is_ok_and(|target| target.is_relative())
}

/// Fails with `AlreadyExists` rather than replace anything.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if to.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    if from.is_dir() {
        // No system renames a folder onto a file, or onto a folder with anything in it.
        return fs::rename(from, to);
    }
    // This refuses a file that another program has made since the look above.
    let mut file = TempPath::try_from_path(from)?;
    file.disable_cleanup(true);
    Ok(file.persist_noclobber(to)?)
}

fn title_level(path: &Path, title: &Text) -> io::Result<()> {
    let level = Input::from_file(path).and_then(Input::only_level);
    let mut level = level.map_err(|error| io::Error::other(error.causes().join("; ")))?;
    if is_other_form(&fs::read(path)?) {
        return Err(io::Error::other(SaveError::OtherForm));
    }
    level.title = title.clone();
    atomic::replace(path, level.to_string().as_bytes())
}

fn title_chapter(folder: &Path, title: &Text) -> io::Result<()> {
    let mut files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let Some(file) = files.find(|file| Titles::are_in(file)) else {
        return atomic::create(&folder.join(Titles::FILE), Titles::retitled(b"", title).as_bytes());
    };
    match Titles::retitled(&fs::read(&file)?, title) {
        text if text.is_empty() => fs::remove_file(file),
        text => atomic::replace(&file, text.as_bytes()),
    }
}
