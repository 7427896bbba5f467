//! `safewalk convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use safewalk::{Form, Text};

use super::args::FormName;
use super::unpack::Unpacking;
use super::{Failure, Outcome, Output, Status, load, numbered, report, to_text, warn_of_ignored};
use crate::game::files::{
    Files, Input, InputError, Listing, Numbered, bundles, folder_name, misnamed_in, shown,
};
use crate::game::levels::{Bundle, Part, names, pack_code};
use crate::store::Disk;

/// The title of a pack that is made of loose levels.
const UNTITLED: &str = "Shared levels";

pub fn run(
    arguments: &[PathBuf],
    to: FormName,
    folder: Option<&Path>,
    replaces: bool,
    out: &mut Output,
) -> Outcome {
    if replaces && to.form() != Some(Form::Bay) {
        return Err(Failure::Usage("--replace is for a pack of files: give --to bay".to_owned()));
    }
    let mut errors = Vec::new();
    let status = match (to.form(), folder) {
        (Some(form), None) => return print(arguments, form, out),
        (Some(form), Some(folder)) => {
            let (bundle, is_code) = gather(arguments, &mut errors);
            let unpacking = Unpacking { bundle: &bundle, is_code, folder };
            match replaces && !is_empty_folder(folder) {
                // A level that did not read would be taken as removed.
                true if !errors.is_empty() => {}
                true => errors.extend(unpacking.replace().err()),
                false => unpacking.write(form, to.extension(), &mut errors),
            }
            Status::Yes
        }
        (None, _) => pack(gather(arguments, &mut errors).0, folder, out)?,
    };
    out.flush()?;
    Ok(errors.into_iter().map(report::error).fold(status, Status::max))
}

/// Writes each level as soon as it is read.
fn print(arguments: &[PathBuf], form: Form, out: &mut Output) -> Outcome {
    let mut status = Status::Yes;
    let mut separator = "";
    for input in arguments.iter().flat_map(|argument| inputs_in(argument)) {
        let id = input.as_ref().ok().and_then(|input| input.origin.id);
        for Numbered { name, level, .. } in numbered(input) {
            match level.and_then(|level| to_text(&level, &name, id, form)) {
                Ok(text) => {
                    write!(out, "{separator}{text}")?;
                    separator = form.separator();
                }
                Err(error) => {
                    out.flush()?;
                    status = report::error(error);
                }
            }
        }
        out.flush()?;
        if out.is_closed() {
            break;
        }
    }
    Ok(status)
}

fn inputs_in(argument: &Path) -> Vec<Result<Input, InputError>> {
    if !argument.is_dir() {
        return vec![load(argument).inspect(warn_of_routes)];
    }
    listed(argument).inputs(&Disk).map(|(_, input)| input.inspect(warn_of_ignored)).collect()
}

fn warn_of_routes(input: &Input) {
    input.origin.on_routes_left_out().into_iter().for_each(report::warning);
}

/// Lists a folder, and says which levels in it are no part of the pack.
fn listed(folder: &Path) -> Listing {
    let listing = Listing::of(&Disk, folder);
    for omission in misnamed_in(&Disk, &listing) {
        report::warning(omission);
    }
    listing
}

fn is_empty_folder(folder: &Path) -> bool {
    !folder.exists() || Disk.list(folder).is_ok_and(|contents| contents.is_empty())
}

/// A folder or a pack code alone is the pack. Among other inputs, it is a chapter. Also says whether
/// it is a code alone.
fn gather(arguments: &[PathBuf], errors: &mut Vec<InputError>) -> (Bundle, bool) {
    let mut parts = Vec::new();
    for argument in arguments {
        if argument.is_dir() {
            let chapter = bundles::gather(&Disk, &listed(argument), errors, warn_of_ignored);
            parts.push((folder_name(&Disk, argument).to_string(), Part::Chapter(chapter)));
            continue;
        }
        match load(argument).inspect(warn_of_routes) {
            Ok(input) => {
                let name = name_of(&input);
                parts.extend(bundles::parts_of(input, &name, errors));
            }
            Err(error) => errors.push(error),
        }
    }
    match <[_; 1]>::try_from(parts) {
        Ok([(name, Part::Chapter(pack))]) => {
            (pack.or_titled(&name), !arguments.iter().any(|it| it.is_dir()))
        }
        Ok(level) => (Bundle::new(Text::default(), level.into()), false),
        Err(parts) => (Bundle::new(Text::default(), parts), false),
    }
}

fn name_of(input: &Input) -> String {
    match (input.origin.file.as_ref().and_then(|file| file.path.file_stem()), &input.entries[..]) {
        (Some(stem), _) => stem.to_string_lossy().into_owned(),
        _ if input.origin.id.is_some() => input.origin.name.to_string(),
        (_, [Ok(level)]) if !level.title.is_empty() => names::slug(&level.title),
        _ => "level".to_owned(),
    }
}

/// Prints the code of `bundle`, or writes it to a file in `folder`.
pub(super) fn pack(bundle: Bundle, folder: Option<&Path>, out: &mut Output) -> Outcome {
    if bundle.is_empty() {
        return Ok(Status::BadInput);
    }
    let bundle = bundle.or_titled(UNTITLED);
    let name = names::slug(&bundle.title);
    let code = pack_code::write(&bundle).map_err(|cause| InputError::new(&Text::new(&name), cause));
    let line = code? + "\n";
    match folder.map(|folder| folder.join(name + ".txt")) {
        Some(file) => {
            bundles::write_new(&Disk, &file, &line)?;
            report::note(format_args!("The pack code is in {}.", shown(&file)));
        }
        None => out.write_all(line.as_bytes())?,
    }
    Ok(Status::Yes)
}
