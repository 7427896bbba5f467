//! Saving a draft to its level file, and telling the author how that went.

use super::{Editor, Remark, forms};
use crate::game::file::LevelFile;
use crate::game::verdict::Verdict;
use crate::store::level_file::SaveError;
use crate::store::shown;
use crate::tui::dialogs::{Answer, Dialog};
use crate::tui::jobs::{Job, SaveRequest};
use crate::tui::keys::{Action, Context};
use crate::tui::screens::{Next, Screen};
use crate::tui::shared::Shared;

impl Editor {
    pub(super) fn save(&mut self, shared: &mut Shared) -> Next {
        let Some(file) = self.draft.file.clone() else { return forms::file_name(&self.draft) };
        self.save_to(file, shared);
        Next::Stay
    }

    pub(super) fn save_to(&self, file: LevelFile, shared: &mut Shared) {
        shared.run(Job::SaveLevel(SaveRequest {
            draft: self.draft.id,
            level: self.draft.level().clone(),
            file,
            replace: false,
        }));
    }

    pub(super) fn after_saving(
        &mut self,
        request: &SaveRequest,
        result: &Result<LevelFile, SaveError>,
        shared: &mut Shared,
    ) -> Next {
        let path = shown(&request.file.path);
        let save_as = shared.keymap.key_name(Context::Editor, Action::SaveAs);
        match result {
            Ok(file) => {
                self.draft.saved_as(request.level.clone(), file.clone());
                self.save_work(shared);
                let name = self.draft.name();
                self.remark = Some(match Verdict::of(&request.level).surprise(&request.level) {
                    Some(surprise) => Remark::Warning(format!("Saved, but {surprise}.")),
                    None if file.path.starts_with(&shared.surroundings.my_levels) => {
                        Remark::Good(format!("Saved {name} in My levels."))
                    }
                    None => Remark::Good(format!("Saved {name}.")),
                });
                Next::Stay
            }
            Err(SaveError::Failed(cause)) => {
                let lines = vec![
                    format!("{path}: {cause}."),
                    format!("Your draft is safe. {save_as} saves it somewhere else."),
                ];
                Next::Ask(Dialog::notice("Not saved", lines))
            }
            Err(clash) => {
                let replace =
                    Answer::Replace(Box::new(SaveRequest { replace: true, ..request.clone() }));
                let line = format!("{path}: {clash}. To keep both, cancel and press {save_as}.");
                Next::Ask(Dialog::question(
                    "Replace the file?",
                    line,
                    vec![(Action::Confirm, "replace it", replace)],
                ))
            }
        }
    }
}
