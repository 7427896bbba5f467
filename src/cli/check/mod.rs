//! `safewalk check`.

mod json;
mod table;

use std::io::Write;
use std::mem;
use std::path::{Path, PathBuf};

use safewalk::{Fault, Solver, Text};

use super::{Outcome, Output, Status, report};
use crate::game::files::{Input, InputError, Listing, Numbered, shown, within_play_limit};
use crate::game::levels::Chapters;
use crate::game::wording::counted;
use crate::game::workshop::facts::{Duplicates, Facts};
use crate::store::Disk;

/// A folder of pictures should not bury the faults.
const MAX_SKIPPED_NAMES: usize = 20;

/// A level, or an entry that could not be read as one.
struct Checked {
    file: PathBuf,
    number: usize,
    /// What messages call it.
    name: Text,
    facts: Result<Facts, InputError>,
    warnings: Vec<String>,
    /// What the reader ignored, with the input's name. Only an input's first level has any.
    ignored: Vec<(Text, Fault)>,
}

impl Checked {
    fn faults(&self) -> Vec<String> {
        match &self.facts {
            Ok(facts) => facts.faults(),
            Err(error) => error.causes(),
        }
    }

    fn warnings(&self) -> Vec<String> {
        let ignored = self.ignored.iter().map(|(_, warning)| warning.to_string());
        ignored.chain(self.warnings.iter().cloned()).collect()
    }

    fn status(&self) -> Status {
        self.facts.as_ref().map_or(Status::BadInput, |facts| Status::of(facts.faults().is_empty()))
    }
}

#[derive(Default)]
struct Checker {
    checked: Vec<Checked>,
    skipped: Vec<PathBuf>,
    duplicates: Duplicates,
}

/// Nothing is printed until every verdict is known, so a closed pipe never changes the status.
pub fn run(arguments: &[PathBuf], json: bool, out: &mut Output) -> Outcome {
    let mut checker = Checker::default();
    for argument in arguments {
        if argument.is_dir() {
            let listing = Listing::of(&Disk, argument);
            for (path, input) in listing.inputs(&Disk) {
                checker.add(path, input);
            }
            checker.skipped.extend(listing.skipped);
        } else {
            checker.add(argument, Input::load(&Disk, argument));
        }
    }
    let Checker { checked, skipped, .. } = checker;
    let status = checked.iter().map(Checked::status).max().unwrap_or(Status::Yes);

    if json {
        for entry in &checked {
            out.json_line(&json::Record::new(entry))?;
        }
    } else {
        table::write(&checked, out)?;
    }
    out.flush()?;
    if !out.is_closed() {
        let summary = summary(&checked);
        for entry in checked {
            report_on(entry);
        }
        report_skipped(&skipped);
        if !json {
            report::note(summary);
        }
    }
    Ok(status)
}

impl Checker {
    fn add(&mut self, file: &Path, input: Result<Input, InputError>) {
        let input = match input {
            Ok(input) => input,
            Err(error) => {
                let entry = Numbered { number: 1, name: shown(file), level: Err(error) };
                return self.add_entry(file, entry, Vec::new());
            }
        };
        let named = |warning: &Fault| (input.origin.name.clone(), warning.clone());
        let mut ignored = Vec::from_iter(input.warnings.iter().map(named));
        for entry in input.into_numbered() {
            self.add_entry(file, entry, mem::take(&mut ignored));
        }
    }

    fn add_entry(&mut self, file: &Path, entry: Numbered, ignored: Vec<(Text, Fault)>) {
        let Numbered { number, name, level } = entry;
        let facts = level.and_then(|level| within_play_limit(level, &name)).and_then(|level| {
            Facts::of(level, &Solver::new()).map_err(|cause| InputError::new(&name, cause))
        });
        let mut warnings = Vec::new();
        if let Ok(facts) = &facts {
            warnings.extend(facts.warnings());
            warnings.extend(self.duplicates.note(&facts.level, &name));
        }
        self.checked.push(Checked {
            file: file.to_owned(),
            number,
            name,
            facts,
            warnings,
            ignored,
        });
    }
}

fn report_on(Checked { name, facts, warnings, ignored, .. }: Checked) {
    for (input, warning) in &ignored {
        report::ignored(input, warning);
    }
    for warning in warnings {
        report::warning(format_args!("{name}: {warning}"));
    }
    match facts.map(|facts| facts.faults()) {
        Ok(faults) => faults.iter().for_each(|it| report::error_line(format_args!("{name}: {it}"))),
        Err(error) => _ = report::error(error),
    }
}

fn report_skipped(skipped: &[PathBuf]) {
    if skipped.is_empty() {
        return;
    }
    let named = skipped.iter().take(MAX_SKIPPED_NAMES);
    let mut names = Vec::from_iter(named.map(|path| shown(path).to_string()));
    if skipped.len() > names.len() {
        names.push(format!("and {} more", skipped.len() - names.len()));
    }
    let is_untitled = skipped.iter().any(|path| Chapters::is_file(path));
    let also = if is_untitled {
        ", and chapter.txt with a `title:`, `about:` or `road:` line"
    } else {
        ""
    };
    report::note(format_args!(
        "Skipped, as a pack holds only .bay files{also}: {}",
        names.join(", ")
    ));
}

fn summary(checked: &[Checked]) -> String {
    let levels = checked.iter().filter(|entry| entry.facts.is_ok()).count();
    let faults: usize = checked.iter().map(|entry| entry.faults().len()).sum();
    let warnings: usize = checked.iter().map(|entry| entry.warnings().len()).sum();
    format!(
        "{} checked: {}, {}.",
        counted(levels, "level"),
        counted(faults, "fault"),
        counted(warnings, "warning")
    )
}
