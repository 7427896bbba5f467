//! From a pack, or its folder, to its picker.

use std::path::Path;

use super::navigation::{Next, Place};
use crate::game::files::{Files, Playable};
use crate::game::levels::{LevelKey, Pack};
use crate::game::progress::Player;

pub fn pick_from(pack: Pack, player: &Player) -> Next {
    let selected = player.progress().where_to_go_on(&pack).unwrap_or(0);
    Next::go(Place::Picker { pack, selected })
}

/// Replaces the picker on top with one of the pack as it is now, at the level `key` if that is left.
pub fn pick_again(folder: &Path, key: LevelKey) -> Next {
    let folder = folder.to_owned();
    Next::after_reading(
        move |files| pack_at(files, &folder),
        move |pack, _| {
            let picker =
                |pack: Pack| Place::Picker { selected: pack.position(key).unwrap_or(0), pack };
            Next::Back.then(pack.map(picker).map_or(Next::Stay, Next::go))
        },
    )
}

pub fn pack_at(files: &dyn Files, folder: &Path) -> Option<Pack> {
    match Playable::load(files, folder).ok()? {
        Playable::Pack(pack, _) => Some(pack),
        Playable::Loose { mut pack, .. } => {
            pack.folder = Some(folder.to_owned());
            Some(pack)
        }
        Playable::Level(_) => None,
    }
}
