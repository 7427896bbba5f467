//! The workshop's changes to the pack on disk: one at a time, and each can be undone.

use std::path::Path;

use crate::game::wording::capitalised;
use crate::game::workshop::{BIN, Change, Outline, PackFolder, Plan};
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Inbox, Next};
use crate::ui::shared::Shared;

#[derive(PartialEq)]
pub enum Request {
    Change(Change),
    Undo,
    Redo,
}

pub struct Outcome {
    pub request: Request,
    pub result: Result<Plan, String>,
    /// The folder as it is now, whatever the result.
    pub outline: Outline,
}

#[derive(Default)]
pub struct Changes {
    /// The plans that would take back what has been done, and what has been undone.
    undo: Vec<Plan>,
    redo: Vec<Plan>,
    pub is_under_way: bool,
    inbox: Inbox<Outcome>,
}

impl Changes {
    /// Keys wait for it. The outcome comes by the inbox, since it counts even if Esc ends the wait.
    pub fn start(&mut self, request: Request, folder: PackFolder, selected: &Path) -> Next {
        self.is_under_way = true;
        let (selected, send) = (selected.to_owned(), self.inbox.sender());
        let last = if request == Request::Undo { &self.undo } else { &self.redo }.last().cloned();
        Next::after_writing(
            move |storage| {
                let read = || folder.clone().read(storage);
                let plan = match &request {
                    // The folder is read again, since another program may have changed it.
                    Request::Change(change) => {
                        read().plan(&selected, change.clone()).map_err(|cause| cause.to_string())
                    }
                    Request::Undo => last.ok_or("there is nothing to undo".to_owned()),
                    Request::Redo => last.ok_or("there is nothing to redo".to_owned()),
                };
                let result = plan.and_then(|plan| folder.carry_out(storage, &plan).map(|()| plan));
                _ = send(Outcome { request, result, outline: read() });
            },
            |(), _| Next::Stay,
        )
    }

    pub fn poll(&mut self) -> Option<Outcome> {
        self.inbox.next().inspect(|_| self.is_under_way = false)
    }

    /// Adds a plan that was carried out to the history, moves unsaved edits along with their files,
    /// and gives the words that say what was done.
    pub fn record(
        &mut self,
        request: &Request,
        plan: &Plan,
        folder: &Path,
        shared: &mut Shared,
    ) -> String {
        let (root, moves) = (folder.to_owned(), plan.clone());
        let moved =
            move |path: &Path| Some(root.join(moves.follow(path.strip_prefix(&root).ok()?)));
        shared.drafts.follow(&moved);
        shared.write(|storage, data| data.drafts.follow(storage, moved));
        let is_deleted = plan.follow(&plan.subject).starts_with(BIN);
        let kept = if is_deleted { " It is kept in .deleted." } else { "" };
        match request {
            Request::Undo => {
                self.redo.extend(self.undo.pop().map(|plan| plan.reversed()));
                format!("Undone: {}.{kept}", plan.name)
            }
            Request::Redo => {
                self.undo.extend(self.redo.pop().map(|plan| plan.reversed()));
                format!("Redone: {}.", plan.name)
            }
            Request::Change(_) => {
                self.undo.push(plan.reversed());
                self.redo.clear();
                let undo = shared.look.keymap.key_name(Context::Workshop, Action::Undo);
                format!("{}. {undo} undoes it.{kept}", capitalised(&plan.name))
            }
        }
    }
}
