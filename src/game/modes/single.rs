//! One level from a file, a share code or a paste.

use safewalk::{Puzzle, Route};

use super::quick;
use crate::game::levels::LevelFile;
use crate::game::progress::mode_id::{ModeId, Single};
use crate::game::progress::{Player, StoredRoute};
use crate::game::session::{Caption, LevelRequest, Mode};

pub fn request(
    name: &str,
    level: Puzzle,
    file: Option<LevelFile>,
    player: &Player,
) -> LevelRequest {
    LevelRequest::picked(Single { name: name.to_owned(), file, rival: None }, level, player)
}

/// A level that comes with a route.
pub fn against(
    rival: &Route,
    name: &str,
    level: Puzzle,
    file: Option<LevelFile>,
    player: &Player,
) -> LevelRequest {
    let rival = Some(StoredRoute::new(rival));
    LevelRequest::picked(Single { name: name.to_owned(), file, rival }, level, player)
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

    fn rival(&self) -> Option<&StoredRoute> {
        self.rival.as_ref()
    }

    fn edited(&self, file: &LevelFile) -> Option<Box<dyn Mode>> {
        Some(Box::new(Self::in_file(file)))
    }

    fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }
}
