//! Who is playing: what the modes read and change.

use std::mem;

use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use safewalk::Idea;

use super::expedition::Run;
use super::{Change, Progress, Setting, Settings, Spoilers, SpoilersKey};
use crate::game::SHORT_SEEDS;
use crate::game::levels::Upcoming;

/// Something that has changed here, and is still to be saved.
#[derive(Debug, Clone, PartialEq)]
pub enum Update {
    Progress(Change),
    Setting(Setting),
}

pub struct Player {
    pub today: Date,
    /// The next level of quick play.
    pub upcoming: Option<Upcoming>,
    progress: Progress,
    settings: Settings,
    rng: Xoshiro256PlusPlus,
    unsaved: Vec<Update>,
}

impl Player {
    pub fn new(progress: Progress, settings: Settings, today: Date, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { today, upcoming: None, progress, settings, rng, unsaved: Vec::new() }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes the progress as it is on disk. Gives the old one, if another game has changed it.
    pub fn refresh(&mut self, progress: Progress) -> Option<Progress> {
        (progress != self.progress).then(|| mem::replace(&mut self.progress, progress))
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.unsaved.push(Update::Progress(change));
    }

    pub fn meet_ideas(&mut self, ideas: &[Idea]) {
        for &idea in ideas {
            if !self.progress.has_met_idea(idea) {
                self.record(Change::MetIdea(idea));
            }
        }
    }

    /// What has been given away of `level` today, in any mode or window.
    pub fn spoilers(&self, level: SpoilersKey) -> Spoilers {
        self.progress.spoilers.get(self.today, level.0)
    }

    pub fn spoil(&mut self, level: SpoilersKey, more: Spoilers) {
        let known = self.spoilers(level);
        if known.with(more) != known {
            self.record(Change::Spoiled(self.today, level.0, more));
        }
    }

    pub fn record_run(&mut self, run: &Run) {
        self.record(Change::Run(run.clone(), self.today));
    }

    /// The expedition in progress with `seed`, or with any seed if none is given; else a new one.
    pub fn expedition(&mut self, seed: Option<u64>) -> Run {
        let unfinished = self.progress.expeditions.unfinished(seed).cloned();
        unfinished.or(seed.map(Run::new)).unwrap_or_else(|| self.new_expedition())
    }

    pub fn new_expedition(&mut self) -> Run {
        // A seed that has a run already would go on with that one.
        let mut seed = self.short_seed();
        while self.progress.expeditions.run(seed).is_some() {
            seed += 1;
        }
        Run::of_unsolved(seed)
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.apply(setting);
        self.unsaved.push(Update::Setting(setting));
    }

    pub fn take_unsaved(&mut self) -> Vec<Update> {
        mem::take(&mut self.unsaved)
    }

    pub fn roll(&mut self) -> u64 {
        self.rng.random()
    }

    pub fn short_seed(&mut self) -> u64 {
        self.rng.random_range(SHORT_SEEDS)
    }
}
