//! The ways out of the workshop: to play, to the editor, and to a friend.

use super::{Remark, Workshop};
use crate::game::files::Opened;
use crate::game::levels::Pack;
use crate::game::modes::in_pack;
use crate::game::workshop::code_of;
use crate::ui::dialogs::{Copied, Question};
use crate::ui::navigation::{Next, Place};
use crate::ui::opening;
use crate::ui::shared::Shared;

/// The pack as it was when play began, and how far play has come.
pub struct Flying {
    pub pack: Pack,
    place: usize,
    is_trial: bool,
}

impl Workshop {
    /// Plays the selected level, or the first of the selected chapter.
    pub(super) fn play(&mut self, shared: &Shared) -> Next {
        let (row, place) = (self.row(), self.outline.levels_before(self.selected));
        let first = self.outline.row_of_level(place).map(|index| &self.outline.rows()[index]);
        if first.is_some_and(|first| first.path.starts_with(&row.path)) {
            return self.start(place, false, shared);
        }
        self.refuse("There is no level here to play.")
    }

    pub(super) fn playtest(&mut self, shared: &Shared) -> Next {
        self.start(0, true, shared)
    }

    fn start(&mut self, place: usize, is_trial: bool, shared: &Shared) -> Next {
        let Some(pack) = self.outline.to_pack() else {
            return self.refuse("There is no level to play yet.");
        };
        self.fly(Flying { pack, place, is_trial }, shared)
    }

    fn fly(&mut self, flying: Flying, shared: &Shared) -> Next {
        let Flying { pack, place, is_trial } = &flying;
        self.selected = self.outline.row_of_level(*place).unwrap_or(self.selected);
        let deal = match is_trial {
            true => in_pack::trial(pack, *place),
            false => in_pack::deal(pack, *place, &shared.player),
        };
        self.flying = Some(flying);
        Next::go(Place::Play(deal))
    }

    pub(super) fn onward(&mut self, shared: &Shared) -> Next {
        let Some(flying) = self.flying.take() else { return Next::Stay };
        let place = flying.place + 1;
        if place < flying.pack.entries().len() {
            return self.fly(Flying { place, ..flying }, shared);
        }
        self.remark = Some(Remark::Good("That was the last level.".to_owned()));
        Next::Stay
    }

    /// The file is read again, since it may have changed.
    pub(super) fn edit(&mut self) -> Next {
        if self.row().sheet().is_none() {
            return self.refuse("Choose a level first.");
        }
        let path = self.outline.folder.join(&self.row().path);
        Next::after_reading(
            move |files| Opened::single(files, &path),
            |opened, shared| match opened {
                Ok(opened) => opening::edit_opened(opened, shared),
                Err(error) => opening::refuse(error),
            },
        )
    }

    pub(super) fn share(&mut self) -> Next {
        if self.outline.rows().iter().all(|row| row.is_chapter()) {
            return self.refuse("There is no level to share yet.");
        }
        let (folder, name) = (self.outline.folder.clone(), self.outline.name());
        Next::after_reading(
            move |files| code_of(files, &folder, &name),
            |code, shared| match code {
                Ok(code) => Next::ask(Copied::pack_code(&code, shared)),
                Err(error) => Next::ask(Question::new("Not shared", error.to_string())),
            },
        )
    }

    fn refuse(&mut self, cause: &str) -> Next {
        self.remark = Some(Remark::Warning(cause.to_owned()));
        Next::Stay
    }
}
