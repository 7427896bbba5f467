//! Following a level file that another program is editing too.

use std::time::Duration;

use safewalk::Puzzle;

use super::{Editor, Remark};
use crate::game::files::Opened;
use crate::game::files::level_file::{self, OutsideEdit};
use crate::game::levels::LevelFile;
use crate::ui::jobs::Job;
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::navigation::{Input, Next, Screen};
use crate::ui::shared::Shared;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Watch {
    since_last_look: Duration,
    looking: Option<Job<Option<OutsideEdit>>>,
    /// The file as it was last found, where that is not as the draft knows it.
    noticed: Option<LevelFile>,
    /// What it holds, until the author takes that or saves over it.
    offered: Option<(Puzzle, LevelFile)>,
}

impl Editor {
    /// A file that has never held this level is another's. One being saved is about to change.
    fn watched(&self) -> Option<&LevelFile> {
        self.draft.file.as_ref().filter(|file| file.seen.is_some() && self.saves_under_way == 0)
    }

    pub(super) fn until_next_look(&self) -> Option<Duration> {
        let is_idle = self.watched().is_some() && self.watch.looking.is_none();
        is_idle.then(|| INTERVAL.saturating_sub(self.watch.since_last_look))
    }

    pub(super) fn look_at_file(&mut self, elapsed: Duration, shared: &mut Shared) {
        self.watch.since_last_look += elapsed;
        let is_due = self.until_next_look().is_some_and(|left| left.is_zero());
        if let Some(file) = self.watched().filter(|_| is_due) {
            let file = self.watch.noticed.as_ref().unwrap_or(file).clone();
            self.watch.looking =
                Some(shared.read(move |files| level_file::outside_edit(files, &file)));
        }
    }

    pub(super) fn hear_of_file(&mut self, shared: &mut Shared) -> Next {
        let Some(answer) = self.watch.looking.as_ref().and_then(Job::answer) else {
            return Next::Stay;
        };
        self.watch.looking = None;
        self.watch.since_last_look = Duration::ZERO;
        let Some(OutsideEdit { file, opened }) = answer else { return Next::Stay };
        self.watch = Watch::default();
        self.remark = None;
        if Some(&file) == self.draft.file.as_ref() {
            return Next::Stay;
        }
        self.watch.noticed = Some(file.clone());
        let Opened { mut levels, omissions, .. } = match opened {
            Ok(opened) => opened,
            Err(error) => {
                let cause = error.causes().into_iter().next().unwrap_or_default();
                self.remark =
                    Some(Remark::Warning(format!("Changed on disk, and unreadable: {cause}")));
                return Next::Stay;
            }
        };
        self.watch.offered = Some((levels.swap_remove(0), file));
        if self.has_unsaved_edits() || self.tasks.current.is_some() {
            return Next::Stay;
        }
        let next = self.reload(shared);
        if let Some(omission) = omissions.first() {
            self.remark = Some(Remark::Warning(format!("Reloaded, but {omission}")));
        }
        next
    }

    /// It is one undo, so it loses nothing.
    pub(super) fn reload(&mut self, shared: &mut Shared) -> Next {
        let Some((level, file)) = self.watch.offered.take() else {
            self.remark = Some(Remark::Plain("There is no change on disk to reload.".to_owned()));
            return Next::Stay;
        };
        self.watch = Watch::default();
        self.draft.edit("the reload", |own| *own = level.clone());
        self.draft.saved_as(level.clone(), file.clone());
        self.keep_work(shared);
        let undo = shared.look.keymap.key_name(Context::Editor, Action::Undo);
        let news = format!("Reloaded, as it changed on disk. {undo} brings back what was here.");
        self.remark = Some(Remark::Good(news));
        Next::Broadcast(Input::Saved(Box::new((level, file))))
    }

    /// It is a line and not a question, which would take a key that was meant for painting.
    pub(super) fn offer_to_reload(&self, look: &Look) -> Option<Remark> {
        self.watch.offered.as_ref()?;
        let key = |action| look.keymap.key_name(Context::Editor, action);
        let (reload, undo) = (key(Action::Reload), key(Action::Undo));
        Some(Remark::Warning(format!(
            "The file has changed on disk. {reload} reloads it, and {undo} then undoes that."
        )))
    }
}
