//! Whole packs on their way between folders, inputs and pack codes.

use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::input::{Input, InputError};
use super::listing::Listing;
use super::storage::{Files, Storage, reason, shown};
use crate::game::levels::{Bundle, Chapters, Fingerprint, Pack, Part, names, pack_code};

/// The parts that `input` adds to a pack, where it goes by `name`. Its faults go to `errors`.
pub fn parts_of(mut input: Input, name: &str, errors: &mut Vec<InputError>) -> Vec<(String, Part)> {
    if let Some(bundle) = input.origin.bundle.take() {
        return vec![(names::slug(&bundle.title), Part::Chapter(bundle))];
    }
    let (id, has_many, mut parts) = (input.origin.id, input.entries.len() > 1, Vec::new());
    for entry in input.into_numbered() {
        let name = if has_many { format!("{name}-{}", entry.number) } else { name.to_owned() };
        match entry.level {
            Ok(level) => parts.push((name, Part::Level(Box::new(level), id))),
            Err(error) => errors.push(error),
        }
    }
    parts
}

/// The pack of `listing`, with no title unless it gives one. Each input is shown to `inspect` as it
/// is read, and what does not read goes to `errors`.
pub fn gather(
    files: &dyn Files,
    listing: &Listing,
    errors: &mut Vec<InputError>,
    inspect: fn(&Input),
) -> Bundle {
    let mut found = Vec::new();
    for (path, input) in listing.inputs(files) {
        let within = listing.within(path);
        let name = within.file_stem().unwrap_or_default().to_string_lossy();
        match input.inspect(inspect) {
            Ok(input) => found.push((within, parts_of(input, &name, errors))),
            Err(error) => errors.push(error),
        }
    }
    nest(Path::new(""), &mut found, &listing.chapters)
}

/// The chapter at `within`, from the files below it.
fn nest(within: &Path, files: &mut [(&Path, Vec<(String, Part)>)], chapters: &Chapters) -> Bundle {
    let depth = within.iter().count();
    let mut parts = Vec::new();
    for run in files.chunk_by_mut(|a, b| a.0.iter().nth(depth) == b.0.iter().nth(depth)) {
        let first = run[0].0;
        match first.iter().nth(depth) {
            Some(name) if first.parent() != Some(within) => {
                let chapter = nest(&within.join(name), run, chapters);
                parts.push((name.to_string_lossy().into_owned(), Part::Chapter(chapter)));
            }
            _ => parts.append(&mut run[0].1),
        }
    }
    Bundle::described(chapters.get(within).cloned().unwrap_or_default(), parts)
}

/// Writes a new file. One that holds `text` already is no fault, and no other is touched.
pub fn write_new(storage: &dyn Storage, path: &Path, text: &str) -> Result<(), InputError> {
    let fault = |cause: &str| InputError::new(&shown(path), cause);
    if !storage.is_taken(path) {
        return storage.create(path, text.as_bytes()).map_err(|error| fault(&reason(&error)));
    }
    if holds(storage, path, text) {
        return Ok(());
    }
    Err(fault("a different file exists here already; it was not overwritten"))
}

/// Writes `code` to a file in `folder` that is named after `title`, and gives that file. An earlier
/// code keeps its own, which may not have been sent yet.
pub fn write_code(
    storage: &dyn Storage,
    folder: &Path,
    title: &str,
    code: &str,
) -> io::Result<PathBuf> {
    let wanted = folder.join(names::slug(title) + ".txt");
    let file = names::first_free(&wanted, |it| storage.is_taken(it) && !holds(storage, it, code));
    if !storage.is_taken(&file) {
        storage.create(&file, code.as_bytes())?;
    }
    Ok(file)
}

pub fn holds(files: &dyn Files, path: &Path, text: &str) -> bool {
    files.file_size(path) == Some(text.len() as u64)
        && files.read(path).is_ok_and(|old| old == text.as_bytes())
}

/// The file in the data folder that holds the code of a pack with no folder.
pub fn loose_name(pack: &Pack) -> PathBuf {
    let levels = pack.entries().iter().map(|it| {
        format!("{} {}\n{}\n{}\n{}", it.is_side, it.chapter, it.about, it.name, it.level)
    });
    let text = String::from_iter(levels.chain([pack.name.to_string()]));
    Path::new("opened").join(format!("{}.txt", Fingerprint::of(text.as_bytes()).hex()))
}

/// If this fails, a flight in the pack still goes on, but does not lead to the next level.
pub fn write_loose(storage: &dyn Storage, path: &Path, bundle: &Bundle) {
    if !storage.exists(path)
        && let Ok(code) = pack_code::write(bundle)
    {
        _ = storage.create(path, code.as_bytes());
    }
}

pub fn title_chapter(storage: &dyn Storage, folder: &Path, title: &Text) -> io::Result<()> {
    let contents = storage.list(folder).unwrap_or_default();
    let Some(file) = contents.into_iter().find(|file| Chapters::is_file(file)) else {
        return storage
            .create(&folder.join(Chapters::FILE), Chapters::retitled("", title).as_bytes());
    };
    let contents = storage.read(&file)?;
    match Chapters::retitled(&safewalk::decode_text(&contents).map_err(io::Error::other)?, title) {
        text if text.is_empty() => storage.remove(&file),
        text => storage.replace(&file, text.as_bytes()),
    }
}
