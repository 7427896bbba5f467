//! The ways out of a level: back, on to the next, to the editor, and to a friend.

use safewalk::Puzzle;

use super::{News, Play};
use crate::game::files::Opened;
use crate::game::levels::LevelFile;
use crate::game::session::Onward;
use crate::ui::dialogs::Copied;
use crate::ui::navigation::{Input, Next, Place};
use crate::ui::opening;
use crate::ui::shared::Shared;

impl Play {
    pub(super) fn leave(&self, shared: &mut Shared) -> Next {
        self.session.keep(&mut shared.player);
        Next::Back
    }

    pub(super) fn go_onward(&self, shared: &mut Shared) -> Next {
        let back = self.leave(shared);
        back.then(match self.session.onward(&mut shared.player) {
            Onward::Level(deal) => Next::go(Place::Play(*deal)),
            Onward::InPack => Next::Tell(Input::NextLevel),
            Onward::Back => Next::Stay,
        })
    }

    /// A level with a file of its own is read again, since that may have changed.
    pub(super) fn edit(&mut self, shared: &mut Shared) -> Next {
        self.session.take_revealing_help(&mut shared.player);
        let level = self.session.level().clone();
        let Some(file) = self.session.file().cloned() else {
            return match shared.drafts.latest_left().filter(|_| self.news == News::EditsNotSaved) {
                Some(draft) => opening::offer_draft(draft, false),
                None => opening::edit_copy(level, shared),
            };
        };
        Next::after_reading(
            move |files| match Opened::single(files, &file.path) {
                Ok(mut fresh) if file.seen.is_some() => (fresh.levels.swap_remove(0), fresh.file),
                _ => (level, Some(file)),
            },
            |(level, file), shared| {
                let news = file.clone().map(|file| Input::Saved(Box::new((level.clone(), file))));
                news.map_or(Next::Stay, Next::Broadcast).then(opening::edit(level, file, shared))
            },
        )
    }

    pub(super) fn follow_edit(&mut self, level: &Puzzle, file: &LevelFile, shared: &mut Shared) {
        if let Some(deal) = self.session.after_edit(level, file, &mut shared.player) {
            self.successor = Some(shared.spawn(|solver| deal.open(solver)));
        }
    }

    pub(super) fn share(&self, shared: &mut Shared) -> Next {
        Next::ask(match self.session.result(&shared.player) {
            Some(result) => Copied::new(
                "Your result",
                &result,
                "It spoils nothing: ▲ burn, + refill, » across, × lost, - gave up.",
                shared,
            ),
            None => Copied::share_code(self.session.level(), shared),
        })
    }
}
