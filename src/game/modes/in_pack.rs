//! A level of the campaign or of any other pack.

use safewalk::Puzzle;

use crate::game::flight::Log;
use crate::game::levels::{LevelFile, Pack};
use crate::game::progress::mode_id::{InPack, ModeId};
use crate::game::progress::{Change, Player};
use crate::game::session::{Caption, LevelRequest, Mode};

pub fn request(pack: &Pack, index: usize, player: &mut Player) -> LevelRequest {
    player.record(Change::Place(pack.name.clone(), pack.entries()[index].key));
    LevelRequest::picked(mode_at(pack, index), pack.entries()[index].level.clone(), player)
}

/// Goes on with `log` at `index`, though its level may have been moved or retitled since.
pub fn resume(pack: &Pack, index: usize, log: &Log, player: &mut Player) -> LevelRequest {
    let entry = &pack.entries()[index];
    player.record(Change::Place(pack.name.clone(), entry.key));
    LevelRequest::resumed(mode_at(pack, index), log.in_level(&entry.level))
}

/// As [`request`], for a playtest.
pub fn playtest(pack: &Pack, index: usize) -> LevelRequest {
    let mut mode = InPack { is_playtest: true, ..mode_at(pack, index) };
    mode.place.insert_str(0, "Playtest: ");
    let level = pack.entries()[index].level.clone();
    LevelRequest::made(|_| Ok((mode, level)))
}

fn mode_at(pack: &Pack, index: usize) -> InPack {
    let entry = &pack.entries()[index];
    let heading = if entry.chapter.is_empty() { &pack.name } else { &entry.chapter };
    let number = pack.chapter_of(index).take_while(|&(other, _)| other <= index).count();
    InPack {
        folder: pack.folder.clone(),
        place: format!("{heading} {number}/{}", pack.chapter_of(index).count()),
        is_go_no_go: pack.chapter_has_impossible(index),
        file: entry.file.clone(),
        is_playtest: false,
    }
}

impl Mode for InPack {
    fn id(&self) -> Option<ModeId> {
        (!self.is_playtest).then(|| ModeId::Pack(self.clone()))
    }

    fn caption(&self, level: &Puzzle, _: &Player) -> Caption {
        Caption::of(level, &self.place)
    }

    /// Only the campaign is known to have no impossible level that it does not declare.
    fn is_in_doubt(&self) -> bool {
        self.is_go_no_go || self.folder.is_some()
    }

    fn can_skip(&self) -> bool {
        true
    }

    fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }

    fn edited(&self, file: &LevelFile) -> Option<Box<dyn Mode>> {
        let is_own = self.file.as_ref().is_some_and(|own| own.path == file.path);
        is_own.then(|| Box::new(Self { file: Some(file.clone()), ..self.clone() }) as _)
    }
}
