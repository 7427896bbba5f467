//! A pack's folder, read for its author and changed by plans.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::plan::{BIN, Plan, Step};
use super::{FileContents, Outline, Row, RowKind};
use crate::game::files::level_file::{SaveError, is_other_form};
use crate::game::files::{
    Files, Input, InputError, ListedFile, Listing, Storage, bundles, is_bay_file, reason, shown,
    within_play_limit,
};
use crate::game::levels::{Titles, pack_code};

/// It need not exist yet.
#[derive(Debug, Clone)]
pub struct PackFolder {
    pub path: PathBuf,
    /// What the pack is called if it has no title.
    pub name: Text,
}

impl PackFolder {
    pub fn read(self, files: &dyn Files) -> Outline {
        let listing = if files.exists(&self.path) {
            Listing::walk(files, &self.path)
        } else {
            Listing::default()
        };
        let within = |path: &Path| listing.within(path).to_owned();
        let mut rows = Vec::new();
        for listed in &listing.levels {
            let contents = contents_of(files, listed);
            let is_level = is_bay_file(&listed.path) && !files.is_folder(&listed.path);
            let kind = if is_level {
                RowKind::Level(contents)
            } else {
                RowKind::Unreadable(contents.faults)
            };
            rows.push(Row { path: within(&listed.path), kind });
        }
        // A folder of pictures or notes is no chapter, and is never renumbered.
        let with_others = with_ancestors(listing.skipped.iter().map(|path| &**path));
        let is_empty = |folder: &Path| files.list(folder).is_ok_and(|contents| contents.is_empty());
        let is_own = |path: &&PathBuf| listing.titles.of(&within(path)).is_some() || is_empty(path);
        let own = listing.folders.iter().filter(is_own).map(|path| &**path);
        let chapters =
            with_ancestors(own.chain(listing.levels.iter().filter_map(|file| file.path.parent())));
        for path in listing.folders.iter().filter(|path| chapters.contains(path.as_path())) {
            let kind = RowKind::Chapter { has_other_files: with_others.contains(path.as_path()) };
            rows.push(Row { path: within(path), kind });
        }
        let number = |path: &PathBuf| path.extension()?.to_str()?.parse::<u32>().ok();
        let deleted = files.list(&self.path.join(BIN)).unwrap_or_default();
        let bin_number = u64::from(deleted.iter().filter_map(number).max().unwrap_or(0)) + 1;
        Outline::new(self, listing.titles, rows, bin_number)
    }

    /// A file that does not read is an error, so that none is left out in silence.
    pub fn code(&self, files: &dyn Files) -> Result<String, InputError> {
        let mut errors = Vec::new();
        let bundle = bundles::gather(files, &Listing::of(files, &self.path), &mut errors, |_| ());
        errors.into_iter().try_for_each(Err)?;
        let bundle = bundle.or_titled(&self.name);
        pack_code::write(&bundle).map_err(|cause| InputError::new(&bundle.title, cause))
    }

    /// Takes every step of `plan` or, if one fails, takes back those before it.
    pub fn carry_out(&self, storage: &dyn Storage, plan: &Plan) -> Result<(), String> {
        let (result, bin) = (self.take_steps(storage, plan), self.path.join(BIN));
        if storage.list(&bin).is_ok_and(|deleted| deleted.is_empty()) {
            _ = storage.remove(&bin);
        }
        result
    }

    fn take_steps(&self, storage: &dyn Storage, plan: &Plan) -> Result<(), String> {
        if let Some((path, text)) = &plan.new_file {
            let created = storage.create(&self.path.join(path), text.as_bytes());
            created.map_err(|error| format!("the folder cannot be written: {}", reason(&error)))?;
        }
        for (done, step) in plan.steps.iter().enumerate() {
            let Err(cause) = self.take_step(storage, step) else { continue };
            let mut undoing = plan.steps[..done].iter().rev().map(Step::reversed);
            let is_undone = undoing.all(|step| self.take_step(storage, &step).is_ok());
            let state = if is_undone { "" } else { "; no file is lost, but some have new names" };
            return Err(cause + state);
        }
        Ok(())
    }

    fn take_step(&self, storage: &dyn Storage, step: &Step) -> Result<(), String> {
        let (Step::Move { from: path, .. } | Step::Title { of: path, .. }) = step;
        let whole = self.path.join(path);
        let result = match step {
            Step::Move { from, to } => match self.rename(storage, from, to) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    return Err(format!("{} is in the way", shown(to)));
                }
                result => result,
            },
            Step::Title { to, .. } if is_bay_file(path) && !storage.is_folder(&whole) => {
                title_level(storage, &whole, to)
            }
            Step::Title { to, .. } => title_chapter(storage, &whole, to),
        };
        result.map_err(|error| format!("{}: {}", shown(&Path::new(".").join(path)), reason(&error)))
    }

    fn rename(&self, storage: &dyn Storage, from: &Path, to: &Path) -> io::Result<()> {
        // In the bin a link may dangle, since an undo puts it back.
        let changes_chapter =
            from.parent() != to.parent() && !from.starts_with(BIN) && !to.starts_with(BIN);
        let (from, bin) = (self.path.join(from), self.path.join(BIN));
        if changes_chapter && storage.link_target(&from).is_some_and(|target| target.is_relative())
        {
            return Err(io::Error::other("this link would lead nowhere from another chapter"));
        }
        if to.starts_with(BIN) && !storage.is_taken(&bin) {
            storage.create_folder(&bin, &[])?;
        }
        storage.rename(&from, &self.path.join(to))
    }
}

fn with_ancestors<'a>(paths: impl Iterator<Item = &'a Path>) -> HashSet<&'a Path> {
    paths.flat_map(Path::ancestors).collect()
}

fn contents_of(files: &dyn Files, listed: &ListedFile) -> FileContents {
    let mut contents = FileContents::default();
    let mut input = match listed.read(files) {
        Ok(input) => input,
        Err(error) => {
            contents.faults = error.causes();
            return contents;
        }
    };
    contents.file = input.file.take();
    contents.warnings.extend(input.warnings.iter().map(ToString::to_string));
    for entry in input.into_numbered() {
        match entry.level.and_then(|level| within_play_limit(level, &entry.name)) {
            Ok(level) => contents.add(level),
            Err(error) => contents.faults.extend(error.causes()),
        }
    }
    contents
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
    let Some(file) = contents.into_iter().find(|file| Titles::is_file(file)) else {
        return storage.create(&folder.join(Titles::FILE), Titles::retitled(b"", title).as_bytes());
    };
    match Titles::retitled(&storage.read(&file)?, title) {
        text if text.is_empty() => storage.remove(&file),
        text => storage.replace(&file, text.as_bytes()),
    }
}
