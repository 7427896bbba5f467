//! The editor's level file: saving to it, and noticing when another program does.

use std::collections::VecDeque;
use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use safewalk::{Puzzle, Solver};

use super::{Remark, key};
use crate::game::coach::{Effort, Verdict};
use crate::game::editor::analysis::Analysis;
use crate::game::editor::{Draft, pins};
use crate::game::files::level_file::{self, OutsideEdit, Replace, SaveError};
use crate::game::files::shown;
use crate::game::levels::LevelFile;
use crate::ui::dialogs::Question;
use crate::ui::jobs::Job;
use crate::ui::keys::Action;
use crate::ui::look::Look;
use crate::ui::navigation::Next;
use crate::ui::shared::Shared;

const WATCH_INTERVAL: Duration = Duration::from_secs(1);

/// What the editor should say under the board, and where it should go.
pub type Response = (Option<Remark>, Next);

struct SaveOutcome {
    level: Puzzle,
    file: LevelFile,
    result: Result<(LevelFile, Option<PathBuf>), SaveError>,
    /// Whether the data folder holds the edits, should the save have failed.
    is_draft_kept: bool,
}

#[derive(Default)]
struct DiskCheck {
    since_last_read: Duration,
    reading: Option<Job<Option<OutsideEdit>>>,
    /// The file as it was last found, if that is not as the draft knows it.
    changed: Option<LevelFile>,
    /// The level in it, until the author reloads that or saves over it.
    level: Option<Puzzle>,
}

#[derive(Default)]
pub struct EditorFile {
    /// The oldest is first.
    saves: VecDeque<Job<SaveOutcome>>,
    /// The file that the author is being asked whether to replace.
    pub to_replace: Option<LevelFile>,
    /// A warning about the level last saved, if it deserves one. Later strokes do not cancel it.
    warning: Option<Job<Option<Remark>>>,
    disk_check: DiskCheck,
    /// The path that the screens below know the file by, if another window has moved it since.
    moved_from: Option<PathBuf>,
    is_reloaded: bool,
    /// An undo may have taken back that reload, so the next save keeps a copy of the file.
    is_reload_undone: bool,
}

impl EditorFile {
    pub fn is_saving(&self) -> bool {
        !self.saves.is_empty()
    }

    pub fn note_undo(&mut self) {
        self.is_reload_undone = self.is_reloaded;
    }

    /// `is_agreed` says that the author has agreed to replace whatever is in the file.
    pub fn save(&mut self, level: Puzzle, file: LevelFile, is_agreed: bool, shared: &mut Shared) {
        let replace = match (is_agreed, self.is_reload_undone) {
            (true, _) => Replace::Anyway,
            (_, true) => Replace::IfSeenWithCopy,
            _ => Replace::IfSeen,
        };
        // A read that is under way may find this save, and take it for another program's.
        self.disk_check = DiskCheck::default();
        self.saves.push_back(shared.start(Job::write(move |storage, data| {
            let _lock = data.lock_levels(storage);
            let result = level_file::save(storage, &file, &level.to_string(), replace);
            if let Err(cause) = &result {
                data.failed_writes.push(format!("{} was not saved: {cause}.", shown(&file.path)));
            }
            SaveOutcome { level, file, result, is_draft_kept: data.drafts.is_saved() }
        })));
    }

    /// Tells every screen of the level, under the path that they know.
    fn announce(&self, level: Puzzle, file: LevelFile) -> Next {
        Next::saved(level, LevelFile { path: self.moved_from.clone().unwrap_or(file.path), ..file })
    }

    /// Takes the result of a save. `solved` is a level whose verdict the editor has already.
    pub fn poll_saves(
        &mut self,
        draft: &mut Draft,
        solved: Option<(&Puzzle, &Verdict)>,
        shared: &mut Shared,
    ) -> Option<Response> {
        let SaveOutcome { level, file, result, is_draft_kept } = self.saves.front()?.answer()?;
        self.saves.pop_front();
        let (path, save_as) = (shown(&file.path), key(Action::SaveAs, &shared.look));
        let question = match result {
            Ok((saved, copy)) => {
                if draft.file.as_ref().is_none_or(|own| own.path != file.path) {
                    self.moved_from = None;
                } else if saved.path != file.path {
                    self.moved_from.get_or_insert(file.path);
                }
                (self.is_reloaded, self.is_reload_undone) = (false, false);
                draft.saved_as(level.clone(), saved.clone());
                let is_mine = saved.path.starts_with(shared.folders().my_levels());
                let place = if is_mine { " in My levels" } else { "" };
                let kept = if copy.is_some() { " What it held is kept in .deleted." } else { "" };
                let news = Remark::Good(format!("Saved {}{place}.{kept}", draft.name()));
                let remark = self.warn_about(level.clone(), solved, shared).unwrap_or(news);
                return Some((Some(remark), self.announce(level, saved)));
            }
            Err(SaveError::Failed(cause)) => {
                let draft = match is_draft_kept {
                    true => "Your draft is safe.",
                    false => "No draft could be kept either, so your edits are only here.",
                };
                let advice = format!("{draft} {save_as} saves it somewhere else.");
                Question::notice("Not saved", vec![format!("{path}: {cause}."), advice])
            }
            Err(gone @ SaveError::Gone) => {
                self.to_replace = Some(file);
                let line =
                    format!("{path}: {gone}. To save it elsewhere, cancel and press {save_as}.");
                Question::new("The file is gone", line).confirming(Action::Save, "make it again")
            }
            Err(conflict) => {
                let cause = match draft.has_started_over() {
                    true => "it holds the level that was here before you started over".to_owned(),
                    false => conflict.to_string(),
                };
                self.to_replace = Some(file);
                let line = format!(
                    "{path}: {cause}. What it holds would go to .deleted. To keep both in place, cancel and press {save_as}."
                );
                Question::new("Replace the file?", line).confirming(Action::Save, "replace it")
            }
        };
        Some((None, Next::ask(question)))
    }

    /// Gives the warning now if the verdict is known, and otherwise starts a search for it.
    fn warn_about(
        &mut self,
        level: Puzzle,
        solved: Option<(&Puzzle, &Verdict)>,
        shared: &mut Shared,
    ) -> Option<Remark> {
        let warning =
            |cause: Option<String>| Some(Remark::Warning(format!("Saved, but {}.", cause?)));
        if let Some((_, verdict)) =
            solved.filter(|(solved, _)| **solved == level && level.pins.is_empty())
        {
            self.warning = None;
            return warning(verdict.mismatch(&level));
        }
        self.warning = Some(shared.spawn(move |solver: &Solver| {
            let analyse = |effort| Analysis::of(&level, solver, effort);
            warning(match analyse(Effort::Quick).or_else(|_| analyse(Effort::Full)) {
                Ok(analysis) => {
                    analysis.verdict.mismatch(&level).or_else(|| pins::warning(&level, solver))
                }
                Err(_) => Some("the solver cannot tell whether it can be won".to_owned()),
            })
        }));
        None
    }

    pub fn poll_warning(&mut self) -> Option<Remark> {
        Job::take_answer(&mut self.warning)?
    }

    /// How long until the file is read again. One that has never held this level is not watched.
    pub fn next_tick(&self, draft: &Draft) -> Option<Duration> {
        let is_watched = draft.file.as_ref()?.seen.is_some() && !self.is_saving();
        let left = WATCH_INTERVAL.saturating_sub(self.disk_check.since_last_read);
        (is_watched && self.disk_check.reading.is_none()).then_some(left)
    }

    pub fn tick(&mut self, elapsed: Duration, draft: &Draft, shared: &mut Shared) {
        self.disk_check.since_last_read += elapsed;
        if self.next_tick(draft) == Some(Duration::ZERO)
            && let Some(file) = draft.file.clone()
        {
            let known = self.disk_check.changed.as_ref().unwrap_or(&file).seen;
            self.disk_check.reading =
                Some(shared.read(move |files| level_file::outside_edit(files, &file, known)));
        }
    }

    /// Takes another program's edit. It is reloaded at once if the author `is_idle`.
    pub fn poll_watch(
        &mut self,
        draft: &mut Draft,
        is_idle: bool,
        look: &Look,
    ) -> Option<Response> {
        let edit = Job::take_answer(&mut self.disk_check.reading)?;
        self.disk_check.since_last_read = Duration::ZERO;
        let (edit, own) = edit.zip(draft.file.as_mut())?;
        self.disk_check = DiskCheck::default();
        let (file, opened) = match edit {
            OutsideEdit::Changed(file, _) if file.seen == own.seen => {
                return Some((None, Next::Stay));
            }
            OutsideEdit::Changed(file, opened) => (file, opened),
            OutsideEdit::Moved(path) => {
                self.moved_from.get_or_insert(mem::replace(&mut own.path, path));
                let news = format!("Its file has been moved, and is now {}.", draft.name());
                return Some((Some(Remark::Plain(news)), Next::Stay));
            }
        };
        self.disk_check.changed = Some(file);
        let warning = |text| Some(Remark::Warning(text));
        match opened {
            Ok(mut opened) => {
                self.disk_check.level = opened.levels.pop();
                if is_idle {
                    let (remark, next) = self.reload(draft, look);
                    let omission = opened.omissions.first();
                    let omission = omission.and_then(|it| warning(format!("Reloaded, but {it}")));
                    return Some((omission.or(remark), next));
                }
            }
            Err(error) => {
                let cause = error.first_cause();
                return Some((
                    warning(format!("Changed on disk, and unreadable: {cause}")),
                    Next::Stay,
                ));
            }
        }
        Some((None, Next::Stay))
    }

    /// It is one undo, so it loses nothing.
    pub fn reload(&mut self, draft: &mut Draft, look: &Look) -> Response {
        let Some((level, file)) = self.disk_check.level.take().zip(self.disk_check.changed.clone())
        else {
            let remark = Remark::Plain("There is no change on disk to reload.".to_owned());
            return (Some(remark), Next::Stay);
        };
        self.disk_check = DiskCheck::default();
        self.is_reloaded = true;
        draft.edit("the reload", |own| *own = level.clone());
        draft.saved_as(level.clone(), file.clone());
        let undo = key(Action::Undo, look);
        let news = format!("Reloaded, as it changed on disk. {undo} brings back what was here.");
        (Some(Remark::Good(news)), self.announce(level, file))
    }

    /// It is a line and not a question, which would take a key that was meant for painting.
    pub fn offer_to_reload(&self, look: &Look) -> Option<Remark> {
        self.disk_check.level.as_ref()?;
        let (reload, undo) = (key(Action::Reload, look), key(Action::Undo, look));
        Some(Remark::Warning(format!(
            "The file has changed on disk. {reload} reloads it, and {undo} then undoes that."
        )))
    }
}
