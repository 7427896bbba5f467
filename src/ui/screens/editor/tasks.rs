//! What takes more than one key and is not a stroke: a block, or the choice of a suggested edit.
//! The draft changes only when a task is finished, so any other key may call it off.

use safewalk::{CannotTell, Direction, Position};

use super::{Editor, Remark};
use crate::game::editor::block::{Area, Block};
use crate::game::editor::suggestions::{Suggestion, Suggestions};
use crate::ui::jobs::Job;
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::shared::Shared;

pub enum Task {
    /// From this bay to the cursor.
    Selecting(Position),
    /// The block follows the cursor.
    Placing(Block),
    Searching(Job<Result<Option<Suggestions>, CannotTell>>),
    /// The suggestion at `index` is on the board.
    Choosing {
        suggestions: Suggestions,
        index: usize,
    },
}

impl Task {
    pub fn suggestion(&self) -> Option<&Suggestion> {
        let Self::Choosing { suggestions, index } = self else { return None };
        suggestions.found.get(*index)
    }
}

impl Editor {
    /// Whether `action` means something to the task in hand.
    pub(super) fn act_on_task(&mut self, action: Action, look: &Look) -> bool {
        let Some(task) = &mut self.task else { return false };
        match (task, action) {
            (_, Action::Back | Action::Undo) | (Task::Selecting(_), Action::Select) => {
                self.task = None
            }
            (Task::Selecting(anchor), Action::Copy) => {
                let area = Area::between(*anchor, self.cursor);
                self.copy(area, look);
            }
            // As with the line, the key may be pressed at both corners.
            (Task::Selecting(anchor), Action::Paint) if *anchor == self.cursor => {}
            (Task::Selecting(anchor), Action::Lift | Action::Paint | Action::Details) => {
                let area = Area::between(*anchor, self.cursor);
                self.task = Some(Task::Placing(Block::lifted(&self.draft.level().map, area)));
                self.cursor = area.corner;
            }
            (Task::Placing(_), Action::Paint | Action::Details | Action::Paste) => self.put_down(),
            (Task::Searching(_), Action::Suggest | Action::Paint | Action::Details) => {}
            (Task::Choosing { .. }, Action::Paint | Action::Details) => self.apply_suggestion(),
            (Task::Choosing { suggestions, index }, Action::Suggest | Action::Move(_)) => {
                let count = suggestions.found.len();
                let is_back = matches!(action, Action::Move(Direction::Left | Direction::Up));
                *index = (*index + if is_back { count - 1 } else { 1 }) % count;
            }
            // What is saved is what the board shows.
            (Task::Placing(_), Action::Save | Action::SaveAs) => {
                self.put_down();
                return self.task.is_some();
            }
            (_, Action::Move(_) | Action::Run(_)) => return false,
            _ => {
                self.task = None;
                return false;
            }
        }
        true
    }

    /// The bays that are selected, or under the block.
    pub(super) fn block_area(&self) -> Option<Area> {
        match self.task.as_ref()? {
            Task::Selecting(anchor) => Some(Area::between(*anchor, self.cursor)),
            Task::Placing(block) => Some(block.area_near(self.cursor, self.shown.map.size())),
            _ => None,
        }
    }

    /// Puts on the board what finishing the task would make.
    pub(super) fn preview_task(&mut self) {
        if let Some(Task::Placing(block)) = &self.task {
            self.cursor = block.area_near(self.cursor, self.shown.map.size()).corner;
            match block.onto(&self.shown.map, self.cursor) {
                Ok(map) => self.shown.map = map,
                Err(refusal) => {
                    self.remark = Some(Remark::Warning(format!("Not here: {refusal}.")))
                }
            }
        }
        if let Some(suggestion) = self.task.as_ref().and_then(Task::suggestion) {
            self.shown.map = suggestion.map.clone();
            self.cursor = suggestion.at;
        }
    }

    fn copy(&mut self, area: Area, look: &Look) {
        let paste = look.keymap.key_name(Context::Editor, Action::Paste);
        self.remark = Some(Remark::Good(format!("Copied {}. {paste} pastes it.", area.size)));
        self.copied = Some(Block::copied(&self.draft.level().map, area));
        self.task = None;
    }

    pub(super) fn ask_for_a_block(&mut self, look: &Look) {
        let key = |action| look.keymap.key_name(Context::Editor, action);
        let (select, copy, lift) = (key(Action::Select), key(Action::Copy), key(Action::Lift));
        let advice = format!(
            "First select a block with {select}; then {copy} copies it, or {lift} moves it."
        );
        self.remark = Some(Remark::Plain(advice));
    }

    pub(super) fn paste_block(&mut self, look: &Look) {
        match self.copied.clone() {
            Some(block) => self.task = Some(Task::Placing(block)),
            None => self.ask_for_a_block(look),
        }
    }

    /// A block that is refused stays in hand.
    pub(super) fn put_down(&mut self) {
        let Some(Task::Placing(block)) = &self.task else { return };
        if let Ok(map) = block.onto(&self.draft.level().map, self.cursor) {
            self.draft.edit(block.name(), |level| level.map = map);
            self.task = None;
        }
    }

    pub(super) fn suggest(&mut self, shared: &mut Shared) {
        let level = self.draft.level().clone();
        self.task =
            Some(Task::Searching(shared.spawn(move |solver| Suggestions::of(&level, solver))));
    }

    pub(super) fn hear_suggestions(&mut self) {
        let Some(Task::Searching(job)) = &self.task else { return };
        let news = match job.answer() {
            None => return,
            Some(Ok(Some(suggestions))) if !suggestions.found.is_empty() => {
                self.task = Some(Task::Choosing { suggestions, index: 0 });
                return;
            }
            Some(Ok(Some(Suggestions { is_complete: true, .. }))) => {
                "No edit of one bay makes it harder and leaves it winnable."
            }
            Some(Ok(Some(_))) => "None of the edits that there was time to try makes it harder.",
            Some(Ok(None)) => "It must be winnable before it can be made harder.",
            Some(Err(_)) => "The solver cannot tell how hard it is now.",
        };
        self.remark = Some(Remark::Plain(news.to_owned()));
        self.task = None;
    }

    fn apply_suggestion(&mut self) {
        let task = self.task.take();
        if let Some(Suggestion { at, map, .. }) = task.as_ref().and_then(Task::suggestion) {
            self.draft.edit(format!("the suggested edit at {at}"), |level| level.map = map.clone());
        }
    }
}
