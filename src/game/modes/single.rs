//! One level from a file, a share code or a paste.

use safewalk::Puzzle;

use super::quick;
use crate::game::levels::LevelFile;
use crate::game::progress::Player;
use crate::game::progress::mode_id::{ModeId, Single};
use crate::game::session::{Caption, LevelRequest, Mode};

pub fn request(
    name: &str,
    level: Puzzle,
    file: Option<LevelFile>,
    player: &Player,
) -> LevelRequest {
    LevelRequest::picked(Single { name: name.to_owned(), file }, level, player)
}

impl Mode for Single {
    fn id(&self) -> Option<ModeId> {
        Some(ModeId::Single(self.clone()))
    }

    fn caption(&self, level: &Puzzle, _: &Player) -> Caption {
        Caption::of(level, self.name.rsplit(['/', '\\']).next().unwrap_or_default())
    }

    fn next_level(&self, _: &Puzzle, player: &mut Player) -> Option<LevelRequest> {
        Some(quick::request(player))
    }

    fn is_in_doubt(&self) -> bool {
        true
    }

    fn edited(&self, file: &LevelFile) -> Option<Box<dyn Mode>> {
        Some(Box::new(Self::in_file(file)))
    }

    fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }
}
