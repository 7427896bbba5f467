//! `convert --out`: a file for each level, and never a mix of two copies of a pack.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};

use safewalk::Form;

use super::{report, to_text};
use crate::game::files::{Files, InputError, Listing, bundles, reason, shown};
use crate::game::levels::{Bundle, Chapters};
use crate::game::received::{self, Comparison, Kinship};
use crate::game::wording::counted;
use crate::store::Disk;

pub struct Unpacking<'a> {
    pub bundle: &'a Bundle,
    /// It came from someone else, so what it held is recorded, to tell later edits by.
    pub is_code: bool,
    pub folder: &'a Path,
}

impl Unpacking<'_> {
    /// Writes nothing if anything is in the way. Only `.bay` files make a pack, so only they come
    /// with its titles.
    pub fn write(&self, form: Form, ending: &str, errors: &mut Vec<InputError>) {
        let Self { bundle, folder, .. } = *self;
        let mut files = Vec::new();
        for (within, level, id) in bundle.levels() {
            let file = folder.join(within).with_extension(ending);
            match to_text(level, &shown(&file), id, form) {
                Ok(text) => files.push((file, text)),
                Err(error) => errors.push(error),
            }
        }
        let levels = files.len();
        if levels == 0 {
            return;
        }
        let titles = bundle.chapters().files().filter(|_| form == Form::Bay);
        files.extend(titles.map(|(within, text)| (folder.join(within), text)));

        let obstacles = self.obstacles(&files, ending);
        if !obstacles.is_empty() {
            errors.extend(obstacles);
            return errors.push(self.advice(form));
        }
        let written =
            files.iter().try_for_each(|(file, text)| bundles::write_new(&Disk, file, text));
        if let Err(error) = written {
            return errors.push(error);
        }
        if self.is_code && form == Form::Bay {
            errors.extend(
                received::write_record(&Disk, folder, bundle)
                    .err()
                    .map(|it| self.fault(reason(&it))),
            );
        }
        report::note(format_args!("{} ready in {}.", counted(levels, "level"), shown(folder)));
    }

    /// The files that differ from `files` and, if the folder has a part of the pack already, those
    /// that the pack lacks.
    fn obstacles(&self, files: &[(PathBuf, String)], ending: &str) -> Vec<InputError> {
        let differs = |(file, text): &&(PathBuf, String)| {
            Disk.is_taken(file) && !bundles::holds(&Disk, file, text)
        };
        let cause = "a different file exists here already; it was not overwritten";
        let different = files.iter().filter(differs).map(|(file, _)| (file.clone(), cause));

        let listing = Listing::walk(&Disk, self.folder);
        let there =
            listing.stamps().map(|(path, _)| path).chain(listing.skipped.iter().map(|it| &**it));
        let is_level = |path: &&Path| {
            path.extension().is_some_and(|it| it == ending) && !Chapters::is_file(path)
        };
        let there = Vec::from_iter(there.filter(is_level));
        let texts = HashSet::<_>::from_iter(files.iter().map(|(_, text)| text.as_bytes()));
        let is_shared = |path: &Path| Disk.read(path).is_ok_and(|it| texts.contains(&it[..]));
        let is_copy = !self.bundle.title.is_empty()
            && there.iter().copied().chain([&*self.folder.join(Chapters::FILE)]).any(is_shared);
        let wanted = HashSet::<_>::from_iter(files.iter().map(|(file, _)| &**file));
        let left_over = there.iter().filter(|path| is_copy && !wanted.contains(*path));
        let left_over = left_over
            .map(|&path| (path.to_owned(), "the incoming copy of the pack has no such file"));
        different
            .chain(left_over)
            .map(|(file, cause)| InputError::new(&shown(&file), cause))
            .collect()
    }

    fn advice(&self, form: Form) -> InputError {
        self.fault(match self.kept_copy() {
            Ok(_) if form == Form::Bay => {
                "nothing was written, as it holds another copy of this pack; add --replace, which \
                 keeps your edits, or give another folder"
            }
            _ => "nothing was written; give another folder",
        })
    }

    fn kept_copy(&self) -> Result<Comparison, InputError> {
        let kept = Comparison::new(&Disk, self.folder, self.bundle);
        let kept = kept.map_err(|error| self.fault(reason(&error)))?;
        match kept.kinship > Kinship::Namesake && !self.bundle.title.is_empty() {
            true => Ok(kept),
            false => Err(self.fault("it holds no copy of this pack, so it was not replaced")),
        }
    }

    pub fn replace(&self) -> Result<(), InputError> {
        let (kept, name) = (self.kept_copy()?, shown(self.folder));
        if kept.kinship == Kinship::Same {
            report::note(format_args!("{name} has this copy already."));
            return Ok(());
        }
        // The shell would go with the folder, into the bin.
        if env::current_dir().is_ok_and(|it| it.starts_with(Disk.canonical(self.folder))) {
            return Err(self.fault("it cannot be replaced from inside; leave it first"));
        }
        let earlier = received::replace(&Disk, self.folder, self.bundle);
        let earlier = earlier.map_err(|error| self.fault(reason(&error)))?;
        for line in kept.changes.iter().chain(&kept.own_work) {
            report::note(format_args!("{line}"));
        }
        report::note(format_args!(
            "{name} is replaced. The earlier copy is in {}; u on the pack's map brings it back.",
            shown(&earlier)
        ));
        Ok(())
    }

    fn fault(&self, cause: impl ToString) -> InputError {
        InputError::new(&shown(self.folder), cause)
    }
}
