//! Changing the pack on disk, and telling the author how that went.

use safewalk::Text;

use super::{Message, Remark, Workshop};
use crate::game::files::Files;
use crate::game::wording::capitalised;
use crate::game::workshop::{BIN, Change, Outline, Plan};
use crate::game::workshop::{carry_out, read_outline};
use crate::ui::dialogs::Form;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::Next;
use crate::ui::shared::Shared;

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Change,
    /// A change that goes on to the editor.
    NewLevel,
    Undo,
    Redo,
}

pub struct Outcome {
    request: Request,
    result: Result<Plan, String>,
    /// The folder as it is now, whatever the result.
    outline: Outline,
}

impl Workshop {
    /// The plan is made from the folder as it is by then, since other programs may have changed it.
    pub(super) fn change(&mut self, change: Change) -> Next {
        let request = if change == Change::NewLevel { Request::NewLevel } else { Request::Change };
        let (at, read) = (self.row().path.clone(), self.reader());
        self.attempt(request, move |files| {
            read(files).plan(&at, change).map_err(|cause| cause.to_string())
        })
    }

    pub(super) fn retrace(&mut self, request: Request, plan: Option<Plan>) -> Next {
        let verb = if request == Request::Undo { "undo" } else { "redo" };
        self.attempt(request, move |_| plan.ok_or(format!("there is nothing to {verb}")))
    }

    /// Keys wait for it. The outcome comes by the inbox, since it counts even if the wait is called off.
    fn attempt(
        &mut self,
        request: Request,
        plan: impl FnOnce(&dyn Files) -> Result<Plan, String> + Send + 'static,
    ) -> Next {
        if self.is_busy {
            self.remark = Some(Remark::Warning("The last change is still being made.".to_owned()));
            return Next::Stay;
        }
        self.is_busy = true;
        self.rereading = None;
        let (folder, read, send) =
            (self.outline.folder.clone(), self.reader(), self.inbox.sender());
        Next::after_writing(
            move |storage| {
                let result = plan(storage)
                    .and_then(|plan| carry_out(storage, &folder, &plan).map(|()| plan));
                send(Message::Done(Box::new(Outcome { request, result, outline: read(storage) })));
            },
            |(), _| Next::Stay,
        )
    }

    fn reader(&self) -> impl FnOnce(&dyn Files) -> Outline + Send + use<> {
        let (folder, name) = (self.outline.folder.clone(), self.outline.name.clone());
        move |files| read_outline(files, folder, name)
    }

    pub(super) fn reread(&mut self, shared: &mut Shared) {
        self.rereading = Some(shared.read(self.reader()));
    }

    pub(super) fn after_change(&mut self, outcome: Outcome, shared: &mut Shared) -> Next {
        let Outcome { request, result, outline } = outcome;
        self.is_busy = false;
        self.rereading = None;
        self.show(outline);
        let plan = match result {
            Ok(plan) if plan.steps.is_empty() => return Next::Stay,
            Ok(plan) => plan,
            Err(cause) => {
                self.remark = Some(Remark::Warning(format!("Not done: {cause}.")));
                return Next::Stay;
            }
        };
        self.move_drafts(&plan, shared);
        let subject = plan.follow(&plan.subject);
        self.selected = self.outline.index_of(&subject).unwrap_or(self.selected);
        let undo = shared.look.keymap.key_name(Context::Workshop, Action::Undo);
        let kept = if subject.starts_with(BIN) { " It is kept in .deleted." } else { "" };
        let remark = match request {
            Request::Undo => {
                self.history.undid();
                format!("Undone: {}.{kept}", plan.name)
            }
            Request::Redo => {
                self.history.redid();
                format!("Redone: {}.", plan.name)
            }
            Request::Change | Request::NewLevel => {
                self.history.did(&plan);
                format!("{}. {undo} undoes it.{kept}", capitalised(&plan.name))
            }
        };
        self.remark = Some(Remark::Good(remark));
        if request == Request::NewLevel { self.edit() } else { Next::Stay }
    }

    /// Unsaved edits go with their file.
    fn move_drafts(&self, plan: &Plan, shared: &mut Shared) {
        let folder = &self.outline.folder;
        let moved = shared
            .drafts
            .follow(|path| Some(folder.join(plan.follow(path.strip_prefix(folder).ok()?))));
        for draft in moved {
            shared.keep_draft(draft);
        }
    }

    pub(super) fn ask_title(&self) -> Next {
        let (row, send) = (self.row(), self.inbox.sender());
        let (heading, advice) = match row.sheet() {
            _ if row.depth() == 0 => ("Title the pack", "It is kept in chapter.txt."),
            None => ("Title the chapter", "It is kept in the chapter's chapter.txt."),
            Some(sheet) if sheet.only_level().is_none() => {
                ("Rename the file", "It does not read as one level, so only its name changes.")
            }
            Some(_) => ("Rename the level", "Its file is named after it, and keeps its place."),
        };
        let form = Form::new(heading, Text::default(), move |title, _| {
            send(Message::Wanted(Change::Rename(title)));
            Next::Stay
        });
        Next::ask(form.field("Title", advice, self.outline.title_of(row), |title, text| {
            *title = Text::new(text);
            Ok(())
        }))
    }

    pub(super) fn ask_chapter(&self) -> Next {
        let send = self.inbox.sender();
        let form = Form::new("New chapter", Text::default(), move |title, _| {
            send(Message::Wanted(Change::NewChapter(title)));
            Next::Stay
        });
        let advice = "Shift and the arrows move a level into it.";
        Next::ask(form.field("Title", advice, "", |title, text| {
            *title = Text::new(text);
            if text.is_empty() { Err("give the chapter a title".to_owned()) } else { Ok(()) }
        }))
    }
}
