//! A level of the campaign or of any other pack.

use safewalk::Puzzle;

use super::{Caption, Deal, Mode, Onward, PackSource};
use crate::game::levels::{LevelFile, Pack};
use crate::game::progress::Player;
use crate::game::progress::mode_id::{InPack, ModeId};

pub fn deal(pack: &Pack, index: usize, player: &Player) -> Deal {
    Deal::picked(ModeId::Pack(mode_at(pack, index)), pack.entries()[index].level.clone(), player)
}

/// As [`deal`], for a playtest.
pub fn trial(pack: &Pack, index: usize) -> Deal {
    let mut mode = InPack { is_trial: true, ..mode_at(pack, index) };
    mode.place.insert_str(0, "Playtest: ");
    let level = pack.entries()[index].level.clone();
    Deal::made(|_| Ok((ModeId::Pack(mode), level)))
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

    fn edited(&self, file: &LevelFile) -> Option<ModeId> {
        let is_own = self.file.as_ref().is_some_and(|own| own.path == file.path);
        is_own.then(|| ModeId::Pack(Self { file: Some(file.clone()), ..self.clone() }))
    }

    fn pack(&self) -> Option<PackSource<'_>> {
        Some(self.folder.as_deref().map_or(PackSource::Campaign, PackSource::Folder))
    }
}
