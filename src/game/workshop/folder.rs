//! A pack's folder, read for its author and changed by plans.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::plan::{BIN, Plan, Step};
use super::{Kind, Outline, Row, Sheet};
use crate::game::files::level_file::{SaveError, is_other_form};
use crate::game::files::{
    Files, Input, InputError, ListedFile, Listing, Storage, bundles, is_bay_file, reason, shown,
    within_play_limit,
};
use crate::game::levels::{Titles, pack_code};

/// `name` is what the pack is called if it has no title. The folder need not exist yet.
pub fn read_outline(files: &dyn Files, folder: PathBuf, name: Text) -> Outline {
    let listing =
        if files.exists(&folder) { Listing::walk(files, &folder) } else { Listing::default() };
    let within = |path: &Path| listing.within(path).to_owned();
    let mut rows = Vec::new();
    for listed in &listing.levels {
        let sheet = sheet_of(files, listed);
        let is_level = is_bay_file(&listed.path) && !files.is_folder(&listed.path);
        let kind = if is_level { Kind::Level(sheet) } else { Kind::Obstacle(sheet.faults) };
        rows.push(Row { path: within(&listed.path), kind });
    }
    // A folder of pictures or notes is no chapter, and is never renumbered.
    let with_others = holders(listing.skipped.iter().map(|path| &**path));
    let is_empty = |folder: &Path| files.list(folder).is_ok_and(|contents| contents.is_empty());
    let is_own = |path: &&PathBuf| listing.titles.of(&within(path)).is_some() || is_empty(path);
    let own = listing.folders.iter().filter(is_own).map(|path| &**path);
    let chapters = holders(own.chain(listing.levels.iter().filter_map(|file| file.path.parent())));
    for path in listing.folders.iter().filter(|path| chapters.contains(path.as_path())) {
        let kind = Kind::Chapter { has_other_files: with_others.contains(path.as_path()) };
        rows.push(Row { path: within(path), kind });
    }
    let bin_number = bin_number(files, &folder);
    Outline::new(folder, name, listing.titles, rows, bin_number)
}

fn holders<'a>(paths: impl Iterator<Item = &'a Path>) -> HashSet<&'a Path> {
    paths.flat_map(Path::ancestors).collect()
}

fn sheet_of(files: &dyn Files, listed: &ListedFile) -> Sheet {
    let mut sheet = Sheet::default();
    let mut input = match listed.read(files) {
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

fn bin_number(files: &dyn Files, folder: &Path) -> u64 {
    let number = |path: &PathBuf| path.extension()?.to_str()?.parse::<u32>().ok();
    let deleted = files.list(&folder.join(BIN)).unwrap_or_default();
    u64::from(deleted.iter().filter_map(number).max().unwrap_or(0)) + 1
}

/// The code of the pack in `folder`. A file that does not read refuses it, so that none is left out.
pub fn code_of(files: &dyn Files, folder: &Path, name: &Text) -> Result<String, InputError> {
    let mut errors = Vec::new();
    let bundle = bundles::gather(files, &Listing::of(files, folder), &mut errors, |_| ());
    match errors.into_iter().next() {
        Some(error) => Err(error),
        None => {
            pack_code::write(&bundle.or_titled(name)).map_err(|cause| InputError::new(name, cause))
        }
    }
}

/// Takes every step of `plan` or, if one fails, takes back those before it.
pub fn carry_out(storage: &dyn Storage, folder: &Path, plan: &Plan) -> Result<(), String> {
    let (result, bin) = (take_steps(storage, folder, plan), folder.join(BIN));
    if storage.list(&bin).is_ok_and(|deleted| deleted.is_empty()) {
        _ = storage.remove(&bin);
    }
    result
}

fn take_steps(storage: &dyn Storage, folder: &Path, plan: &Plan) -> Result<(), String> {
    if let Some((path, text)) = &plan.new_file {
        storage
            .create(&folder.join(path), text.as_bytes())
            .map_err(|error| format!("the folder cannot be written: {}", reason(&error)))?;
    }
    for (done, step) in plan.steps.iter().enumerate() {
        let Err(cause) = take(storage, folder, step) else { continue };
        for earlier in plan.steps[..done].iter().rev() {
            if take(storage, folder, &earlier.reversed()).is_err() {
                return Err(format!("{cause}; no file is lost, but some have new names"));
            }
        }
        return Err(cause);
    }
    Ok(())
}

fn take(storage: &dyn Storage, folder: &Path, step: &Step) -> Result<(), String> {
    let (path, result) = match step {
        Step::Move { from, to } if would_break_link(storage, folder, from, to) => {
            (from, Err(io::Error::other("this link would lead nowhere from another chapter")))
        }
        Step::Move { from, to } => {
            if to.starts_with(BIN) && !storage.exists(&folder.join(BIN)) {
                // If this fails, so does the move, with the cause.
                _ = storage.create_folder(&folder.join(BIN), &[]);
            }
            match storage.rename(&folder.join(from), &folder.join(to)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    return Err(format!("{} is in the way", shown(to)));
                }
                result => (from, result),
            }
        }
        Step::Title { of, to, .. } if is_bay_file(of) && !storage.is_folder(&folder.join(of)) => {
            (of, title_level(storage, &folder.join(of), to))
        }
        Step::Title { of, to, .. } => (of, title_chapter(storage, &folder.join(of), to)),
    };
    result.map_err(|error| format!("{}: {}", shown(&Path::new(".").join(path)), reason(&error)))
}

/// In the bin a link may dangle, since an undo puts it back.
fn would_break_link(files: &dyn Files, folder: &Path, from: &Path, to: &Path) -> bool {
    from.parent() != to.parent()
        && !from.starts_with(BIN)
        && !to.starts_with(BIN)
        && files.link_target(&folder.join(from)).is_some_and(|target| target.is_relative())
}

fn title_level(storage: &dyn Storage, path: &Path, title: &Text) -> io::Result<()> {
    let level = Input::from_file(storage, path).and_then(Input::only_level);
    let mut level = level.map_err(|error| io::Error::other(error.causes().join("; ")))?;
    if is_other_form(&storage.read(path)?) {
        return Err(io::Error::other(SaveError::OtherForm));
    }
    level.title = title.clone();
    storage.replace(path, level.to_string().as_bytes())
}

fn title_chapter(storage: &dyn Storage, folder: &Path, title: &Text) -> io::Result<()> {
    let contents = storage.list(folder).unwrap_or_default();
    let Some(file) = contents.into_iter().find(|file| Titles::are_in(file)) else {
        return storage.create(&folder.join(Titles::FILE), Titles::retitled(b"", title).as_bytes());
    };
    match Titles::retitled(&storage.read(&file)?, title) {
        text if text.is_empty() => storage.remove(&file),
        text => storage.replace(&file, text.as_bytes()),
    }
}
