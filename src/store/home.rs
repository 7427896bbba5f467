//! The data folder: progress, settings, unsaved drafts and key bindings.

use std::time::Duration;
use std::{fs, io};

use jiff::civil::Date;
use safewalk::Rules;

use super::document::{Document, Trouble};
use super::drafts::DraftFiles;
use super::journal::Journal;
use super::{Folders, reason, shown};
use crate::game::editor::KeptDraft;
use crate::game::levels::Fingerprint;
use crate::game::progress::expedition::{Logbook, Run};
use crate::game::progress::{
    Book, Change, Progress, ProofProgress, Proofs, Setting, Settings, Update,
};

/// How long to wait for another game's write, which is far longer than any takes.
const PATIENCE: Duration = Duration::from_secs(2);

const OUTRUN: &str = "This expedition has gone on in another window, so what you fly here is not \
    saved. Start the game again to go on from there.";

impl Document for Book {
    const VERSION: u64 = 1;
}

impl Document for Logbook {
    const VERSION: u64 = 1;
}

impl Document for Proofs {
    const VERSION: u64 = 1;
}

impl Document for Settings {
    const VERSION: u64 = 1;
}

/// Everything that was saved, as the game starts.
#[derive(Debug, Default)]
pub struct Saved {
    pub progress: Progress,
    pub settings: Settings,
    /// The latest comes last.
    pub drafts: Vec<KeptDraft>,
    /// The text of the file of key bindings.
    pub keys: String,
    /// What the player should be told of the files.
    pub notices: Vec<String>,
}

/// How things stand after an attempt to save.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// Damaged files that were set aside.
    pub notices: Vec<String>,
    /// Why some work is not on disk; empty if all of it is.
    pub failures: Vec<String>,
    pub is_draft_at_risk: bool,
}

pub struct Home {
    pub drafts: DraftFiles,
    classic: Journal<Book, Change>,
    missions: Journal<Book, Change>,
    expeditions: Journal<Logbook, (Run, Date)>,
    proofs: Journal<Proofs, (Fingerprint, ProofProgress)>,
    settings: Journal<Settings, Setting>,
    patience: Duration,
}

impl Home {
    pub fn open(folders: &Folders) -> (Self, Saved) {
        let file = |name| folders.data.join(name);
        let mut home = Self {
            drafts: DraftFiles::new(file("drafts")),
            classic: Journal::new(file("progress.json"), |book, change| {
                book.apply(Rules::Classic, change)
            }),
            missions: Journal::new(file("missions.json"), |book, change| {
                book.apply(Rules::Mission, change)
            }),
            expeditions: Journal::new(file("expedition.json"), |logbook, (run, date)| {
                logbook.note(run, *date)
            }),
            proofs: Journal::new(file("proofs.json"), |proofs, (level, proof)| {
                proofs.note(*level, proof)
            }),
            settings: Journal::new(file("settings.json"), |settings, &one| settings.apply(one)),
            patience: PATIENCE,
        };
        let mut saved = Saved::default();
        let mut troubles = Vec::from_iter(home.classic.load().err());
        // A folder that cannot be used is one piece of news, not one for each file.
        if folders.data.is_dir() {
            troubles.extend(home.missions.load().err());
            troubles.extend(home.expeditions.load().err());
            troubles.extend(home.proofs.load().err());
            troubles.extend(home.settings.load().err());
            for draft in home.drafts.load() {
                match draft {
                    Ok(draft) => saved.drafts.push(draft),
                    Err(trouble) => troubles.push(trouble),
                }
            }
            match read_keys(folders) {
                Ok(keys) => saved.keys = keys,
                Err(notice) => saved.notices.push(notice),
            }
        }
        saved.notices.extend(troubles.iter().map(Trouble::to_string));
        saved.progress = Progress {
            classic: home.classic.known.clone(),
            missions: home.missions.known.clone(),
            expeditions: home.expeditions.known.clone(),
            proofs: home.proofs.known.clone(),
        };
        saved.settings = home.settings.known;
        (home, saved)
    }

    pub fn add(&mut self, update: Update) {
        match update {
            Update::Setting(setting) => self.settings.add(setting),
            Update::Run(run, date) => self.expeditions.add((run, date)),
            Update::Proof(level, proof) => self.proofs.add((level, proof)),
            Update::Progress(change) => {
                for book in [&mut self.classic, &mut self.missions] {
                    book.unsaved.retain(|earlier| !change.outdates(earlier));
                    book.add(change.clone());
                }
            }
        }
    }

    /// Writes all that is unsaved. What fails is tried again the next time.
    pub fn flush(&mut self) -> Report {
        let latest_run = self.expeditions.unsaved.last().map(|(run, _)| run.clone());
        let results = [
            self.expeditions.flush(self.patience),
            self.classic.flush(self.patience),
            self.missions.flush(self.patience),
            self.proofs.flush(self.patience),
            self.settings.flush(self.patience),
            self.drafts.flush(),
        ];
        let mut report = Report { is_draft_at_risk: !self.drafts.is_saved(), ..Report::default() };
        if latest_run.is_some_and(|run| self.expeditions.known.has_outrun(&run)) {
            report.notices.push(OUTRUN.to_owned());
        }
        let mut causes = Vec::new();
        for result in results {
            match result {
                Ok(()) => {}
                Err(damage @ Trouble::SetAside(_)) => report.notices.push(damage.to_string()),
                // A full disk stops every file, and is worth one line.
                Err(Trouble::Unusable(_, error)) if causes.contains(&error.kind()) => {}
                Err(trouble) => {
                    if let Trouble::Unusable(_, error) = &trouble {
                        causes.push(error.kind());
                    }
                    report.failures.push(trouble.to_string());
                }
            }
        }
        report
    }
}

fn read_keys(folders: &Folders) -> Result<String, String> {
    let path = folders.keys_file();
    match fs::read(&path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(format!("Cannot read {}: {}.", shown(&path), reason(&error))),
    }
}

#[cfg(test)]
mod tests;
