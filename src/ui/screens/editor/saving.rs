//! Saving a draft to its level file, and telling the author how that went.

use safewalk::{Puzzle, Solver};

use super::reloading::Watch;
use super::{Editor, Message, Remark};
use crate::game::coach::Verdict;
use crate::game::files::level_file::{self, SaveError};
use crate::game::files::shown;
use crate::game::levels::LevelFile;
use crate::ui::dialogs::Question;
use crate::ui::jobs::Job;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;

/// How an attempt to write a level went.
pub struct Saving {
    level: Puzzle,
    file: LevelFile,
    result: Result<LevelFile, SaveError>,
    /// Whether the data folder holds the edits, should this have failed.
    is_draft_kept: bool,
}

impl Editor {
    pub(super) fn save(&mut self, shared: &mut Shared) -> Next {
        let Some(file) = self.draft.target() else { return self.ask_file_name() };
        self.save_to(file, false, shared);
        Next::Stay
    }

    /// `replace` says that the author has agreed to replace whatever is in the file.
    pub(super) fn save_to(&mut self, file: LevelFile, replace: bool, shared: &mut Shared) {
        self.keep_work(shared);
        self.saves_under_way += 1;
        // A look that is under way may find this save, and take it for another's.
        self.watch = Watch::default();
        let (level, send) = (self.draft.level().clone(), self.inbox.sender());
        shared.write(move |storage, home| {
            let result = level_file::save(storage, &file, &level.to_string(), replace);
            let is_draft_kept = home.drafts.is_saved();
            send(Message::Saved(Box::new(Saving { level, file, result, is_draft_kept })));
        });
    }

    pub(super) fn after_saving(&mut self, saving: Saving, shared: &mut Shared) -> Next {
        self.saves_under_way -= 1;
        self.is_leaving &= saving.result.is_ok();
        let Saving { level, file, result, is_draft_kept } = saving;
        let path = shown(&file.path);
        let save_as = shared.look.keymap.key_name(Context::Editor, Action::SaveAs);
        match result {
            Ok(file) => {
                self.draft.saved_as(level.clone(), file.clone());
                self.keep_work(shared);
                self.remark_on_saving(&level, &file, shared);
                Next::Broadcast(Input::Saved(Box::new((level, file))))
            }
            Err(SaveError::Failed(cause)) => {
                let draft = match is_draft_kept {
                    true => "Your draft is safe.",
                    false => "No draft could be kept either, so your edits are only here.",
                };
                let advice = format!("{draft} {save_as} saves it somewhere else.");
                Next::ask(Question::notice("Not saved", vec![format!("{path}: {cause}."), advice]))
            }
            Err(clash) => {
                let cause = match self.draft.has_started_over() {
                    true => "it holds the level that was here before you started over".to_owned(),
                    false => clash.to_string(),
                };
                let line = format!("{path}: {cause}. To keep both, cancel and press {save_as}.");
                self.ask_to_replace(file, line)
            }
        }
    }

    fn ask_to_replace(&self, file: LevelFile, line: String) -> Next {
        let send = self.inbox.sender();
        let replace = move |_: &mut _| {
            send(Message::Replace(file));
            Next::Stay
        };
        Next::ask(Question::new("Replace the file?", line).choice(
            Action::Confirm,
            "replace it",
            replace,
        ))
    }

    /// A verdict that has yet to come gets a search of its own, which later strokes do not cancel.
    fn remark_on_saving(&mut self, level: &Puzzle, file: &LevelFile, shared: &mut Shared) {
        let is_mine = file.path.starts_with(shared.folders().my_levels());
        let place = if is_mine { " in My levels" } else { "" };
        let saved = Remark::Good(format!("Saved {}{place}.", self.draft.name()));

        let known = self.findings.analysis.current().known().filter(|_| self.shown == *level);
        self.remark = known.and_then(|known| warning(&known.verdict, level)).or(Some(saved));
        let level = level.clone();
        let judge = move |solver: &Solver| match Verdict::of(&level, solver) {
            Ok(verdict) => warning(&verdict, &level),
            Err(_) => Some(Remark::Warning(
                "Saved, but the solver cannot tell whether it can be won.".to_owned(),
            )),
        };
        self.judging_save = known.is_none().then(|| shared.spawn(judge));
    }

    pub(super) fn hear_of_saved_level(&mut self) {
        if let Some(warning) = self.judging_save.as_ref().and_then(Job::answer) {
            self.remark = warning.or(self.remark.take());
            self.judging_save = None;
        }
    }
}

fn warning(verdict: &Verdict, saved: &Puzzle) -> Option<Remark> {
    verdict.surprise(saved).map(|surprise| Remark::Warning(format!("Saved, but {surprise}.")))
}
