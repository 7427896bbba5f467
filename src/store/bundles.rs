//! Whole packs on their way between folders, inputs and pack codes.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use safewalk::{Text, read_puzzles};

use super::input::{Input, InputError};
use super::packs::Listing;
use super::{atomic, reason, shown};
use crate::game::levels::{Bundle, Part, Titles, names, pack_code};

/// The pack whose code is in `bytes`. `None` if there is none, or a level only mentions one.
pub fn coded_in(bytes: &[u8]) -> Option<Result<Bundle, String>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let start = pack_code::start_in(&text)?;
    let is_alone = |rest: &str| {
        pack_code::start_in(rest).is_none()
            && read_puzzles(rest.as_bytes()).puzzles.iter().all(Result::is_err)
    };
    match pack_code::read(&text, start) {
        Ok((bundle, code)) if is_alone(&[&text[..start], &text[code.end..]].join(" ")) => {
            Some(Ok(bundle))
        }
        Ok((_, code)) if mentions(bytes, &text[start..code.end]) => None,
        Ok(_) => {
            Some(Err("this holds a pack code and other levels; give one at a time".to_owned()))
        }
        Err(_) if !text[..start].trim().is_empty() && mentions(bytes, "") => None,
        Err(cause) => Some(Err(cause.to_string())),
    }
}

/// Whether `bytes` hold a level that has `words` in its note or its comments.
fn mentions(bytes: &[u8], words: &str) -> bool {
    read_puzzles(bytes).puzzles.iter().flatten().any(|level| level.to_string().contains(words))
}

/// The parts that `input` adds to a pack, where it goes by `name`. Its faults go to `errors`.
pub fn parts_of(mut input: Input, name: &str, errors: &mut Vec<InputError>) -> Vec<(String, Part)> {
    if let Some(bundle) = input.bundle.take() {
        return vec![(names::slug(&bundle.title), Part::Chapter(bundle))];
    }
    let (id, has_many, mut parts) = (input.id, input.entries.len() > 1, Vec::new());
    for entry in input.into_numbered() {
        let name = if has_many { format!("{name}-{}", entry.number) } else { name.to_owned() };
        match entry.level {
            Ok(level) => parts.push((name, Part::Level(Box::new(level), id))),
            Err(error) => errors.push(error),
        }
    }
    parts
}

/// The name of a pack that has no title.
pub fn folder_name(folder: &Path) -> Text {
    let whole = fs::canonicalize(folder).or_else(|_| path::absolute(folder)).unwrap_or_default();
    shown(folder.file_name().or(whole.file_name()).map_or(folder, Path::new))
}

/// The pack in `folder`, with no title unless it gives one. What does not read goes to `errors`.
pub fn gather(folder: &Path, listing: &Listing, errors: &mut Vec<InputError>) -> Bundle {
    gather_with(folder, listing, errors, |_| ())
}

/// As [`gather`], showing each input to `look` as it is read.
pub fn gather_with(
    folder: &Path,
    listing: &Listing,
    errors: &mut Vec<InputError>,
    look: fn(&Input),
) -> Bundle {
    let mut files = Vec::new();
    for listed in &listing.levels {
        let within = listed.path.strip_prefix(folder).unwrap_or(&listed.path);
        let name = within.file_stem().unwrap_or_default().to_string_lossy();
        match listed.read().inspect(look) {
            Ok(input) => files.push((within, parts_of(input, &name, errors))),
            Err(error) => errors.push(error),
        }
    }
    nest(Path::new(""), &mut files, &listing.titles)
}

/// The chapter at `within`, from the files below it.
fn nest(within: &Path, files: &mut [(&Path, Vec<(String, Part)>)], titles: &Titles) -> Bundle {
    let depth = within.iter().count();
    let mut parts = Vec::new();
    for run in files.chunk_by_mut(|a, b| a.0.iter().nth(depth) == b.0.iter().nth(depth)) {
        let first = run[0].0;
        match first.iter().nth(depth) {
            Some(name) if first.parent() != Some(within) => {
                let chapter = nest(&within.join(name), run, titles);
                parts.push((name.to_string_lossy().into_owned(), Part::Chapter(chapter)));
            }
            _ => parts.append(&mut run[0].1),
        }
    }
    Bundle::new(titles.of(within).unwrap_or_default(), parts)
}

/// Writes a new file. One that holds `text` already is no fault, and no other is touched.
pub fn write_new(path: &Path, text: &str) -> Result<(), InputError> {
    let fault = |cause: &str| InputError::new(&shown(path), cause);
    if path.symlink_metadata().is_err() {
        return atomic::create(path, text.as_bytes()).map_err(|error| fault(&reason(&error)));
    }
    if path.is_file() && fs::read(path).is_ok_and(|found| found == text.as_bytes()) {
        return Ok(());
    }
    Err(fault("a different file exists here already; it was not overwritten"))
}

/// Unpacks `bundle` into a new folder under `shelf`, whole or not at all, and gives that folder. A
/// pack that is there already is not kept twice.
pub fn keep(bundle: &Bundle, shelf: &Path) -> io::Result<PathBuf> {
    let name = names::slug(&bundle.title);
    let (mut folder, mut copies) = (shelf.join(&name), 1);
    while folder.symlink_metadata().is_ok() {
        if gather(&folder, &Listing::of(&folder), &mut Vec::new()) == *bundle {
            return Ok(folder);
        }
        copies += 1;
        folder = shelf.join(format!("{name}-{copies}"));
    }
    fs::create_dir_all(shelf)?;
    let stage = tempfile::Builder::new().prefix(".safewalk-").tempdir_in(shelf)?;
    let staged = stage.path().join(name);
    let levels = bundle.levels().map(|(within, level, _)| (within, level.to_string()));
    for (within, text) in levels.chain(bundle.titles().files()) {
        atomic::create(&staged.join(within), text.as_bytes())?;
    }
    fs::rename(staged, &folder)?;
    Ok(folder)
}
