//! The workshop's changes to the pack on disk, each of which can be undone.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::files::level_file::BIN;
use crate::game::files::shown;
use crate::game::wording::capitalised;
use crate::game::workshop::{Change, ChangePlan, Inventory, Outline};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::Next;
use crate::ui::shared::Shared;

pub const CHANGED_ELSEWHERE: &str = "it has been changed in another window or program";

#[derive(PartialEq)]
pub enum Request {
    Change(Change),
    Undo,
    Redo,
    /// Takes back the level that was just added, leaving no trace, if it still has this text.
    Withdraw(String),
}

pub struct Outcome {
    pub request: Request,
    pub result: Result<ChangePlan, String>,
    /// The paths that something else had changed by then.
    pub changed: HashSet<PathBuf>,
    /// The folder as it is now, whatever the result.
    pub outline: Outline,
}

/// The plans that would take back what has been done, and what has been undone. `None` stands for
/// one whose files something else has changed since, and so for all that lie behind it.
#[derive(Default)]
pub struct Changes {
    undo: Vec<Option<ChangePlan>>,
    redo: Vec<Option<ChangePlan>>,
}

impl Changes {
    /// Acts on the row that `shown_outline` has at `selected`, wherever that is on disk by now.
    pub fn start(
        &self,
        request: Request,
        shown_outline: Arc<Outline>,
        selected: usize,
        on_done: impl FnOnce(Outcome) -> Next + Send + 'static,
    ) -> Next {
        let last = if request == Request::Redo { &self.redo } else { &self.undo }.last().cloned();
        Next::after_writing(
            move |storage, data| {
                let _lock = data.lock_levels(storage);
                let (folder, mut outline) = (&shown_outline.folder, shown_outline.reread(storage));
                let (inventory, fresh) = (Inventory::of(&shown_outline), Inventory::of(&outline));
                let changed = inventory.changed_paths(&fresh);
                let row = match request {
                    // Edits that the author has not seen are not deleted.
                    Request::Change(Change::Delete) => inventory.find_unchanged(selected, &fresh),
                    _ => inventory.find(selected, &fresh),
                };
                let plan = match (&request, last) {
                    (Request::Change(change), _) => row.map(|row| {
                        if matches!(change, Change::Rename(_) | Change::Duplicate | Change::Delete)
                        {
                            let is_all = *change == Change::Delete;
                            let rows = if is_all { outline.under(row) } else { row..row + 1 };
                            outline.check_saved(rows, &data.drafts.edited_files(storage))?;
                        }
                        outline.plan(row, change.clone()).map_err(|refusal| refusal.to_string())
                    }),
                    (Request::Withdraw(text), last) => {
                        let plan = last.flatten().filter(|plan| !plan.touches(&changed));
                        Some(Ok(plan
                            .filter(|it| folder.holds(storage, it, text))
                            .unwrap_or_default()))
                    }
                    (_, Some(plan)) => plan.filter(|plan| !plan.touches(&changed)).map(Ok),
                    (Request::Undo, None) => Some(Err("there is nothing to undo".to_owned())),
                    (Request::Redo, None) => Some(Err("there is nothing to redo".to_owned())),
                };
                let result = plan.unwrap_or(Err(CHANGED_ELSEWHERE.to_owned())).and_then(|plan| {
                    let result = folder.carry_out(storage, &plan);
                    match &result {
                        Ok(()) => {
                            data.drafts.follow(storage, |it| moved_by(&plan, &folder.path, it));
                            if matches!(request, Request::Withdraw(_)) && !plan.steps.is_empty() {
                                folder.forget(storage, &plan);
                            }
                        }
                        Err(cause) => {
                            let line = format!("{} was not changed: {cause}.", shown(&folder.path));
                            data.failed_writes.push(line);
                        }
                    }
                    outline = outline.reread(storage);
                    result.map(|()| plan)
                });
                Outcome { request, result, changed, outline }
            },
            |outcome, _| on_done(outcome),
        )
    }

    /// Gives up the plans that would act on paths that something else has `changed`.
    pub fn note_changed(&mut self, changed: &HashSet<PathBuf>) {
        for plan in self.undo.iter_mut().chain(&mut self.redo) {
            plan.take_if(|plan| plan.touches(changed));
        }
    }

    /// Adds a plan that was carried out to the history, moves unsaved edits along with their files,
    /// and gives the words that say what was done.
    pub fn record(
        &mut self,
        request: &Request,
        plan: &ChangePlan,
        folder: &Path,
        shared: &mut Shared,
    ) -> String {
        shared.drafts.follow(|path| moved_by(plan, folder, path));
        let is_deleted = plan.follow(&plan.subject).starts_with(BIN);
        let kept = if is_deleted { " It is kept in .deleted." } else { "" };
        let opposite = Some(plan.reversed());
        match request {
            Request::Undo => {
                self.undo.pop();
                self.redo.push(opposite);
                format!("Undone: {}.{kept}", plan.name)
            }
            Request::Redo => {
                self.redo.pop();
                self.undo.push(opposite);
                format!("Redone: {}.", plan.name)
            }
            Request::Withdraw(_) => {
                self.undo.pop();
                "The new level was left blank, so it is not added.".to_owned()
            }
            Request::Change(_) => {
                self.undo.push(opposite);
                self.redo.clear();
                let undo = shared.look.keymap.key_name(Context::Workshop, Action::Undo);
                format!("{}. {undo} undoes it.{kept}", capitalised(&plan.name))
            }
        }
    }
}

/// Where `plan` puts `path`, if that is in the pack at `folder`.
fn moved_by(plan: &ChangePlan, folder: &Path, path: &Path) -> Option<PathBuf> {
    Some(folder.join(plan.follow(path.strip_prefix(folder).ok()?)))
}
