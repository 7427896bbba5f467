//! One level from a file, a share code or a paste.

use safewalk::Puzzle;

use super::{Caption, Deal, Mode, Onward, quick};
use crate::game::levels::LevelFile;
use crate::game::progress::Player;
use crate::game::progress::mode_id::{ModeId, Single};

pub fn deal(name: &str, level: Puzzle, file: Option<LevelFile>, player: &Player) -> Deal {
    Deal::picked(ModeId::Single(Single { name: name.to_owned(), file }), level, player)
}

pub(super) fn in_file(file: &LevelFile) -> ModeId {
    let name = file.path.to_string_lossy().into_owned();
    ModeId::Single(Single { name, file: Some(file.clone()) })
}

impl Mode for Single {
    fn caption(&self, _: &Puzzle, _: &Player) -> Caption {
        let place = self.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        Caption { place, ..Caption::default() }
    }

    fn onward(&self, _: &Puzzle, player: &mut Player) -> Onward {
        Onward::Deal(Box::new(quick::deal(player)))
    }

    fn edited(&self, file: &LevelFile) -> Option<ModeId> {
        Some(in_file(file))
    }

    fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }
}
