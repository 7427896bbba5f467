//! A level of the campaign or of any other pack.

use std::path::PathBuf;

use safewalk::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Caption, Deal, Mode, Onward, Origin, Shelf};
use crate::game::levels::{LevelFile, Pack};
use crate::game::progress::Player;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InPack {
    /// `None` for the campaign.
    folder: Option<PathBuf>,
    /// Such as `First flights 2/5`.
    place: String,
    /// Some levels of its chapter cannot be won.
    is_go_no_go: bool,
    file: Option<LevelFile>,
    /// Its author is trying the pack. Such a flight is never saved.
    #[serde(skip)]
    is_trial: bool,
}

pub fn deal(pack: &Pack, index: usize, player: &Player) -> Deal {
    Deal::picked(Origin::Pack(mode_at(pack, index)), pack.entries()[index].level.clone(), player)
}

/// As [`deal`], for a playtest.
pub fn trial(pack: &Pack, index: usize) -> Deal {
    let mut mode = InPack { is_trial: true, ..mode_at(pack, index) };
    mode.place.insert_str(0, "Playtest: ");
    let level = pack.entries()[index].level.clone();
    Deal::made(|_| Ok((Origin::Pack(mode), level)))
}

fn mode_at(pack: &Pack, index: usize) -> InPack {
    let entry = &pack.entries()[index];
    let heading = if entry.chapter.is_empty() { &pack.name } else { &entry.chapter };
    let number = pack.chapter_of(index).take_while(|&(other, _)| other <= index).count();
    InPack {
        folder: pack.folder.clone(),
        place: format!("{heading} {number}/{}", pack.chapter_of(index).count()),
        is_go_no_go: pack.has_traps_near(index),
        file: entry.file.clone(),
        is_trial: false,
    }
}

impl Mode for InPack {
    fn caption(&self, _: &Puzzle, _: &Player) -> Caption {
        Caption { place: self.place.clone(), ..Caption::default() }
    }

    fn onward(&self, _: &Puzzle, _: &mut Player) -> Onward {
        Onward::InPack
    }

    fn is_trial(&self) -> bool {
        self.is_trial
    }

    fn is_in_doubt(&self) -> bool {
        self.is_go_no_go
    }

    fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }

    fn edited(&self, file: &LevelFile) -> Option<Origin> {
        let is_own = self.file.as_ref().is_some_and(|own| own.path == file.path);
        is_own.then(|| Origin::Pack(Self { file: Some(file.clone()), ..self.clone() }))
    }

    fn shelf(&self) -> Option<Shelf<'_>> {
        Some(self.folder.as_deref().map_or(Shelf::Campaign, Shelf::Folder))
    }
}
