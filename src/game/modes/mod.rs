//! The ways to play. Each is one file that says which level it opens, what an ending changes and
//! what comes next; nothing outside this folder tells them apart.

pub mod daily;
pub mod expedition;
pub mod go_no_go;
pub mod in_pack;
pub mod playtest;
pub mod quick;
pub mod single;

use super::progress::{ModeId, Player, SavedFlight};
use super::session::LevelRequest;

/// Goes on with a saved flight, perhaps on another day.
pub fn resume(saved: &SavedFlight, player: &Player) -> LevelRequest {
    let log = saved.log.clone();
    match saved.mode.clone() {
        ModeId::Pack(mode) => LevelRequest::resumed(mode, log),
        ModeId::Quick(mode) => LevelRequest::resumed(mode, log),
        ModeId::Daily(mode) => daily::resume(mode, log, player),
        ModeId::GoNoGo(mode) => LevelRequest::resumed(mode, log),
        ModeId::Single(mode) => LevelRequest::resumed(mode, log),
    }
}
