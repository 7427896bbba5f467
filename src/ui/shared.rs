//! What every screen may read and change, and the effects they ask for.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Size;
use safewalk::Solver;

use super::event::Effect;
use super::jobs::Job;
use super::keys::{Key, Keymap};
use super::look::Look;
use super::theme::{Depth, Theme};
use crate::game::editor::{Draft, DraftId, Drafts, SavedDraft};
use crate::game::files::{Files, Folders, Storage};
use crate::game::progress::{Player, Setting};
use crate::game::saves::{DataFolder, SavedData, Snapshot};

/// What the app knows of the machine. Tests make one up.
pub struct Environment {
    pub size: Size,
    pub depth: Depth,
    pub has_unicode: bool,
    pub today: Date,
    pub seed: u64,
    pub folders: Folders,
}

/// Reading the data folder again, for what other windows have saved.
enum Refresh {
    Done,
    Wanted,
    Reading(Job<Snapshot>),
}

/// A field of a form. Its first text tells it from the same field about something else.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FieldId {
    pub form: &'static str,
    pub label: &'static str,
    pub initial: Option<String>,
}

pub struct Typed {
    pub text: String,
    /// Whether to ask before a quit loses it.
    pub is_work: bool,
}

pub struct Shared {
    pub player: Player,
    pub drafts: Drafts,
    pub look: Look,
    /// What was typed in forms that were closed unfinished.
    pub unfinished: BTreeMap<FieldId, Typed>,
    /// The key that opened the screen on top or closed a dialog over it, until other input comes.
    pub opening_key: Option<Key>,
    terminal_depth: Depth,
    folders: Folders,
    effects: Vec<Effect>,
    refresh: Refresh,
}

impl Shared {
    /// Also gives what the player should be told of the saved files.
    pub fn new(saved: SavedData, environment: Environment) -> (Self, Vec<String>) {
        let Environment { size, depth: terminal_depth, has_unicode, today, seed, folders } =
            environment;
        let (keymap, complaints) = Keymap::new(&saved.keys);
        let depth = terminal_depth.overruled_by(saved.settings.colours);
        let theme = Theme::new(saved.settings.theme, depth);
        let is_ascii = saved.settings.is_ascii(has_unicode);
        let shared = Self {
            player: Player::new(saved.progress, saved.settings, today, seed),
            drafts: Drafts::new(saved.drafts),
            look: Look { area: size.into(), depth, is_ascii, theme, keymap, clock: Duration::ZERO },
            unfinished: BTreeMap::new(),
            opening_key: None,
            terminal_depth,
            folders,
            effects: Vec::new(),
            refresh: Refresh::Done,
        };
        (shared, [saved.notices, complaints].concat())
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn set(&mut self, setting: Setting) {
        self.player.set(setting);
        if let Setting::Ascii(is_ascii) = setting {
            self.look.is_ascii = is_ascii;
        }
        self.look.depth = self.terminal_depth.overruled_by(self.player.settings().colours);
        self.look.theme = Theme::new(self.player.settings().theme, self.look.depth);
    }

    pub fn ask_for(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Solver) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(Job::work(|solver, _| work(solver)))
    }

    pub fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&dyn Files) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(Job::work(|_, files| read(files)))
    }

    pub fn start<T>(&mut self, (job, effect): (Job<T>, Effect)) -> Job<T> {
        self.ask_for(effect);
        job
    }

    pub fn write(&mut self, write: impl FnOnce(&dyn Storage, &mut DataFolder) + Send + 'static) {
        self.ask_for(Effect::Write(Box::new(write)));
    }

    pub fn keep_draft(&mut self, draft: SavedDraft) {
        self.write(|storage, data| data.drafts.keep(storage, draft));
    }

    /// A draft that has been kept is offered in any window, once its editor has closed.
    pub fn leave_draft(&mut self, draft: Draft) {
        let id = draft.id;
        self.drafts.leave(draft);
        self.write(move |_, data| data.drafts.release(id));
    }

    pub fn discard_draft(&mut self, id: DraftId) {
        self.drafts.remove(id);
        self.write(move |storage, data| data.drafts.remove(storage, id));
    }

    pub fn start_refresh(&mut self) {
        self.refresh = Refresh::Wanted;
    }

    pub fn is_refreshing(&self) -> bool {
        !matches!(self.refresh, Refresh::Done)
    }

    pub fn take_snapshot(&mut self) -> Option<Snapshot> {
        let Refresh::Reading(job) = &self.refresh else { return None };
        job.answer().inspect(|_| self.refresh = Refresh::Done)
    }

    /// What has been asked for, led by the saving of whatever the player has changed.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let updates = self.player.take_unsaved();
        if !updates.is_empty() {
            let save = |_: &dyn Storage, data: &mut DataFolder| {
                for update in updates {
                    data.add(update);
                }
            };
            self.effects.insert(0, Effect::Write(Box::new(save)));
        }
        // A snapshot must follow every write of this window, or it would take some back.
        let has_writes = self.effects.iter().any(|effect| matches!(effect, Effect::Write(_)));
        if matches!(self.refresh, Refresh::Wanted) || has_writes && self.is_refreshing() {
            let job = self.start(Job::write(|storage, data| data.snapshot(storage)));
            self.refresh = Refresh::Reading(job);
        }
        mem::take(&mut self.effects)
    }
}
