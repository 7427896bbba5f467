//! What every screen may read and change, and the effects they ask for.

use std::path::PathBuf;

use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::{Rect, Size};
use safewalk::{Difficulty, Grid, LevelId};

use super::jobs::{Job, Purpose};
use super::keys::Keymap;
use super::theme::{Depth, Theme};
use crate::game::campaign::campaign;
use crate::game::draft::{Draft, DraftId};
use crate::game::pack::Pack;
use crate::game::progress::{Change, Progress};
use crate::game::settings::{Setting, Settings};
use crate::store::Saved;

/// Something for the world outside the app to do.
#[derive(Debug)]
pub enum Effect {
    Job(Box<Job>),
    Open(PathBuf, Purpose),
    Grade(Grid),
    Copy(String),
    Suspend,
    Quit,
}

/// What the app knows of the machine. Tests make one up.
pub struct Surroundings {
    pub size: Size,
    pub depth: Depth,
    pub today: Date,
    pub seed: u64,
    pub my_levels: PathBuf,
    pub keys_file: PathBuf,
}

pub struct Shared {
    pub surroundings: Surroundings,
    pub progress: Progress,
    pub settings: Settings,
    pub theme: Theme,
    pub keymap: Keymap,
    pub campaign: Pack,
    /// Unsaved work that no editor has open, the latest last.
    pub drafts: Vec<Draft>,
    pub rng: Xoshiro256PlusPlus,
    /// Waiting to be shown to the player.
    pub notices: Vec<String>,
    pub effects: Vec<Effect>,
}

impl Shared {
    pub fn new(saved: Saved, surroundings: Surroundings) -> Self {
        let (keymap, complaints) = Keymap::new(&saved.keys);
        Self {
            theme: Theme::new(saved.settings.theme, surroundings.depth),
            rng: Xoshiro256PlusPlus::seed_from_u64(surroundings.seed),
            surroundings,
            progress: saved.progress,
            settings: saved.settings,
            keymap,
            campaign: campaign(),
            drafts: saved.drafts.into_iter().map(Draft::recover).collect(),
            notices: [saved.notices, complaints].concat(),
            effects: Vec::new(),
        }
    }

    pub fn area(&self) -> Rect {
        self.surroundings.size.into()
    }

    pub fn run(&mut self, job: Job) {
        self.effects.push(Effect::Job(Box::new(job)));
    }

    pub fn open(&mut self, path: PathBuf, purpose: Purpose) {
        self.effects.push(Effect::Open(path, purpose));
    }

    pub fn record(&mut self, change: Change) {
        self.progress.apply(change.clone());
        self.run(Job::Record(change));
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.apply(setting);
        self.theme = Theme::new(self.settings.theme, self.surroundings.depth);
        self.run(Job::Set(setting));
    }

    pub fn random_id(&mut self, difficulty: Difficulty) -> LevelId {
        LevelId::new(difficulty, self.rng.random_range(crate::game::SHORT_SEEDS))
    }

    pub fn discard_draft(&mut self, id: DraftId) {
        self.drafts.retain(|draft| draft.id != id);
        self.run(Job::DropDraft(id));
    }

    pub fn new_draft_id(&mut self) -> DraftId {
        DraftId(self.rng.random())
    }
}
