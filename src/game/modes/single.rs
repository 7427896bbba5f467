//! One level from a file, a share code or a paste.

use safewalk::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Caption, Deal, Mode, Onward, Origin, quick};
use crate::game::levels::LevelFile;
use crate::game::progress::Player;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Single {
    name: String,
    file: Option<LevelFile>,
}

pub fn deal(name: &str, level: Puzzle, file: Option<LevelFile>, player: &Player) -> Deal {
    Deal::picked(Origin::Single(Single { name: name.to_owned(), file }), level, player)
}

pub(super) fn in_file(file: &LevelFile) -> Origin {
    let name = file.path.to_string_lossy().into_owned();
    Origin::Single(Single { name, file: Some(file.clone()) })
}

impl Mode for Single {
    fn caption(&self, _: &Puzzle, _: &Player) -> Caption {
        let place = self.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        Caption { place, ..Caption::default() }
    }

    fn onward(&self, _: &Puzzle, player: &mut Player) -> Onward {
        Onward::Deal(Box::new(quick::deal(player)))
    }

    fn edited(&self, file: &LevelFile) -> Option<Origin> {
        Some(in_file(file))
    }

    fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }
}
