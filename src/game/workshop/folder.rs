//! A pack's folder, read for its author and changed by plans.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use safewalk::{MAX_INPUT_BYTES, Puzzle, Text};

use super::plan::{ChangePlan, Step};
use super::{Outline, Row, RowKind};
use crate::game::files::level_file::{BIN, SaveError, bin_number, is_other_form};
use crate::game::files::{
    Files, Input, InputError, Listing, Storage, bundles, folder_name, is_bay_file, is_hidden,
    reason, shown, within_play_limit,
};
use crate::game::levels::{Bundle, Fingerprint, LevelFile, pack_code};
use crate::game::received;

/// It need not exist yet.
#[derive(Debug, Clone)]
pub struct PackFolder {
    pub path: PathBuf,
    /// What the pack is called if it has no title.
    pub name: Text,
    /// There each thing at the top is a pack of its own.
    pub is_my_levels: bool,
}

impl Outline {
    /// The folder as it is now. Only the files that have been written since are read.
    pub fn reread(&self, files: &dyn Files) -> Self {
        self.folder.clone().read_except(files, &self.rows)
    }
}

impl PackFolder {
    pub fn new(path: PathBuf, name: Text) -> Self {
        Self { path, name, is_my_levels: false }
    }

    /// Whether `path` is a pack in My levels that came from someone else.
    fn has_received(&self, files: &dyn Files, path: &Path) -> bool {
        self.is_my_levels && path.parent() == Some(&self.path) && received::is_received(files, path)
    }

    pub fn read(self, files: &dyn Files) -> Outline {
        self.read_except(files, &[])
    }

    fn read_except(self, files: &dyn Files, known: &[Row]) -> Outline {
        let listing = if files.exists(&self.path) {
            Listing::walk(files, &self.path)
        } else {
            Listing::default()
        };
        let (mut rows, mut chapters) = (Vec::new(), HashSet::new());
        let received = listing.folders.iter().filter(|path| self.has_received(files, path));
        let received = Vec::from_iter(received);
        let is_received = |path: &Path| received.iter().any(|pack| path.starts_with(pack));
        rows.extend(received.iter().map(|pack| received_row(&listing, pack)));
        let mut by_stamp = HashMap::new();
        for row in known.iter().filter(|row| row.stamp.is_some()) {
            // Some file systems give many files one ID.
            by_stamp.entry(row.stamp).and_modify(|found| *found = None).or_insert(Some(row));
        }
        // The newest file could be written again within the same tick of the disk's clock.
        let newest = listing.stamps().filter_map(|(_, stamp)| Some(stamp?.modified)).max();
        for (index, (path, stamp)) in listing.stamps().enumerate() {
            if is_received(path) {
                continue;
            }
            chapters.extend(path.ancestors().skip(1));
            let known = by_stamp.get(&stamp).copied().flatten().cloned();
            let row = known.unwrap_or_else(|| row_of(files, path, listing.input(files, index)));
            let pack = Some(self.path.clone());
            let file = row.file.map(|file| LevelFile { path: path.into(), pack, ..file });
            let stamp = stamp.filter(|stamp| file.is_some() && Some(stamp.modified) < newest);
            rows.push(Row { path: listing.within(path).into(), file, stamp, ..row });
        }
        // A folder of pictures or notes is no chapter, and is never renumbered. One with only hidden
        // files may be another program's, unless it is numbered as a chapter.
        let is_empty = |folder: &Path| {
            let is_numbered = folder_name(files, folder).starts_with(|c: char| c.is_ascii_digit());
            files
                .list(folder)
                .is_ok_and(|paths| paths.iter().all(|it| is_numbered && is_hidden(it)))
        };
        let is_titled = |folder: &Path| listing.chapters.of(listing.within(folder)).is_some();
        let is_own = |path: &&PathBuf| is_titled(path) || is_empty(path);
        chapters.extend(listing.folders.iter().filter(is_own).flat_map(|path| path.ancestors()));
        let is_chapter = |path: &&PathBuf| chapters.contains(path.as_path()) && !is_received(path);
        let chapters = listing.folders.iter().filter(is_chapter);
        rows.extend(chapters.map(|path| Row::chapter(listing.within(path))));
        let bin_number = bin_number(files, &self.path.join(BIN));
        Outline::new(self, listing.chapters, rows, bin_number)
    }

    /// The pack code of the chapter or the one level file at `within`, under `title`, and how many
    /// levels it holds. A file that does not read is an error, so that none is left out in silence.
    pub fn code(
        &self,
        files: &dyn Files,
        within: &Path,
        title: &Text,
    ) -> Result<(String, usize), InputError> {
        let (path, mut errors) = (PathBuf::from_iter(self.path.iter().chain(within)), Vec::new());
        let bundle = if files.is_folder(&path) {
            bundles::gather(files, &Listing::of(files, &path), &mut errors, |_| ())
        } else {
            let (input, name) =
                (Input::from_file(files, &path)?, path.file_stem().unwrap_or_default());
            Bundle::new(
                Text::default(),
                bundles::parts_of(input, &name.to_string_lossy(), &mut errors),
            )
        };
        errors.into_iter().try_for_each(Err)?;
        let count = bundle.levels().count();
        let code = pack_code::write(&bundle.or_titled(title));
        Ok((code.map_err(|cause| InputError::new(title, cause))?, count))
    }

    /// Takes every step of `plan` or, if one fails, takes back those before it.
    pub fn carry_out(&self, storage: &dyn Storage, plan: &ChangePlan) -> Result<(), String> {
        let result = self.take_steps(storage, plan);
        self.tidy_bin(storage);
        result
    }

    /// Whether the subject of `plan` still holds `text`, and nothing else.
    pub fn holds(&self, files: &dyn Files, plan: &ChangePlan, text: &str) -> bool {
        bundles::holds(files, &self.path.join(&plan.subject), text)
    }

    /// Removes what `plan` has just put in the bin, which is not worth keeping.
    pub fn forget(&self, storage: &dyn Storage, plan: &ChangePlan) {
        _ = storage.remove(&self.path.join(plan.follow(&plan.subject)));
        self.tidy_bin(storage);
    }

    fn tidy_bin(&self, storage: &dyn Storage) {
        let bin = self.path.join(BIN);
        if storage.list(&bin).is_ok_and(|deleted| deleted.is_empty()) {
            _ = storage.remove(&bin);
        }
    }

    fn take_steps(&self, storage: &dyn Storage, plan: &ChangePlan) -> Result<(), String> {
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
        if self.has_received(storage, &whole) {
            received::mark_received(storage, &whole);
        }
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
            Step::Title { to, .. } => bundles::title_chapter(storage, &whole, to),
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

/// Its levels are only counted, since their verdicts would spoil them.
fn received_row(listing: &Listing, pack: &Path) -> Row {
    let inside = listing.stamps().filter(|(path, _)| path.starts_with(pack));
    let stamps = Vec::from_iter(inside.map(|(_, stamp)| stamp));
    Row {
        path: listing.within(pack).into(),
        kind: RowKind::Received { levels: stamps.len() },
        contents: Fingerprint::of(format!("{stamps:?}").as_bytes()),
        ..Row::default()
    }
}

/// A row with what `input` holds, or with why it does not read.
fn row_of(files: &dyn Files, path: &Path, input: Result<Input, InputError>) -> Row {
    let is_level = is_bay_file(path) && (input.is_ok() || !files.is_folder(path));
    let kind = if is_level { RowKind::Level } else { RowKind::Unreadable };
    let seen = input.as_ref().ok().and_then(|input| input.origin.file.as_ref()?.seen);
    let bytes = || files.read_up_to(path, MAX_INPUT_BYTES as u64).unwrap_or_default();
    let contents = seen.unwrap_or_else(|| Fingerprint::of(&bytes()));
    let mut row = Row { kind, contents, ..Row::default() };
    let mut input = match input {
        Ok(input) => input,
        Err(error) => return Row { faults: error.causes(), ..row },
    };
    row.file = input.origin.file.take();
    row.warnings.extend(input.warnings.iter().map(ToString::to_string));
    let key =
        |level: &Puzzle| seen.unwrap_or_else(|| Fingerprint::of(level.to_string().as_bytes()));
    let mut levels = Vec::new();
    for entry in input.into_numbered() {
        match entry.level.and_then(|level| within_play_limit(level, &entry.name)) {
            Ok(level) => levels.push((key(&level), level)),
            Err(error) => row.faults.extend(error.causes()),
        }
    }
    Row { levels: levels.into(), ..row }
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
