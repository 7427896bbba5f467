//! What takes more than one key and is not a stroke: a block, or the choice of a suggested edit.
//! The draft changes only when a task is finished, so any other key may call it off.

use std::ops::ControlFlow::{self, Break, Continue};

use safewalk::{CannotTell, Direction, Map, Position, Size};

use super::{Remark, key};
use crate::game::editor::block::{Area, Block};
use crate::game::editor::suggestions::{Suggestion, Suggestions};
use crate::game::editor::{Draft, Refusal};
use crate::ui::event::Button;
use crate::ui::jobs::Job;
use crate::ui::keys::Action;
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

#[derive(Default)]
pub struct Tasks {
    pub current: Option<Task>,
    copied: Option<Block>,
}

impl Tasks {
    /// Begins the task that `action` asks for, or says what must be done first.
    pub fn begin(
        &mut self,
        action: Action,
        cursor: Position,
        draft: &Draft,
        shared: &mut Shared,
    ) -> Option<Remark> {
        self.current = Some(match (action, &self.copied) {
            (Action::Select, _) => Task::Selecting(cursor),
            (Action::Paste, Some(block)) => Task::Placing(block.clone()),
            (Action::Suggest, _) => {
                let level = draft.level().clone();
                Task::Searching(shared.spawn(move |solver| Suggestions::of(&level, solver)))
            }
            _ => {
                let [select, copy, lift] = [Action::Select, Action::Copy, Action::Lift]
                    .map(|action| key(action, &shared.look));
                return Some(Remark::Plain(format!(
                    "First select a block with {select}; then {copy} copies it, or {lift} moves it."
                )));
            }
        });
        None
    }

    /// Breaks if `action` was for the current task, with what there is to say.
    pub fn act(
        &mut self,
        action: Action,
        cursor: &mut Position,
        draft: &mut Draft,
        look: &Look,
    ) -> ControlFlow<Option<Remark>> {
        let Some(task) = &mut self.current else { return Continue(()) };
        match (task, action) {
            (_, Action::Back | Action::Undo) | (Task::Selecting(_), Action::Select) => {
                self.current = None
            }
            (Task::Selecting(anchor), Action::Copy) => {
                let (area, paste) = (Area::between(*anchor, *cursor), key(Action::Paste, look));
                self.copied = Some(Block::copied(&draft.level().map, area));
                self.current = None;
                let news = format!("Copied {}. {paste} pastes it.", area.size);
                return Break(Some(Remark::Good(news)));
            }
            // As with the line, the key may be pressed at both corners.
            (Task::Selecting(anchor), Action::Paint) if anchor == cursor => {}
            (Task::Selecting(anchor), Action::Lift | Action::Paint | Action::Details) => {
                let area = Area::between(*anchor, *cursor);
                self.current = Some(Task::Placing(Block::lifted(&draft.level().map, area)));
                *cursor = area.corner;
            }
            (Task::Placing(_), Action::Paint | Action::Details | Action::Paste) => {
                self.put_down(*cursor, draft)
            }
            // What is saved is what the board shows.
            (Task::Placing(_), Action::Save | Action::SaveAs) => {
                self.put_down(*cursor, draft);
                return if self.current.is_some() { Break(None) } else { Continue(()) };
            }
            (Task::Searching(_), Action::Suggest | Action::Paint | Action::Details) => {}
            (Task::Choosing { suggestions, index }, Action::Paint | Action::Details) => {
                let Suggestion { at, map, .. } = suggestions.found.swap_remove(*index);
                draft.edit(format!("the suggested edit at {at}"), |level| level.map = map);
                self.current = None;
            }
            (Task::Choosing { suggestions, index }, Action::Suggest | Action::Move(_)) => {
                let count = suggestions.found.len();
                let is_back = matches!(action, Action::Move(Direction::Left | Direction::Up));
                *index = (*index + if is_back { count - 1 } else { 1 }) % count;
            }
            (_, Action::Move(_) | Action::Run(_)) => return Continue(()),
            _ => {
                self.current = None;
                return Continue(());
            }
        }
        Break(None)
    }

    pub fn press(&mut self, button: Button, at: Position) {
        match (&mut self.current, button) {
            (Some(Task::Selecting(anchor)), Button::Left) => *anchor = at,
            (Some(Task::Placing(_)), Button::Left) => {}
            _ => self.current = None,
        }
    }

    /// A block that is refused stays in hand.
    pub fn put_down(&mut self, at: Position, draft: &mut Draft) {
        if let Some(Task::Placing(block)) = &self.current
            && let Ok(map) = block.onto(&draft.level().map, at)
        {
            draft.edit(block.name(), |level| level.map = map);
            self.current = None;
        }
    }

    /// The bays that are selected, or under the block, on a map of `size`.
    pub fn area(&self, cursor: Position, size: Size) -> Option<Area> {
        match self.current.as_ref()? {
            Task::Selecting(anchor) => Some(Area::between(*anchor, cursor)),
            Task::Placing(block) => Some(block.area_near(cursor, size)),
            Task::Searching(_) | Task::Choosing { .. } => None,
        }
    }

    /// Changes `map` as finishing the task would, and puts `cursor` on the change.
    pub fn preview(&self, map: &mut Map, cursor: &mut Position) -> Result<(), Refusal> {
        if let Some(Task::Placing(block)) = &self.current {
            *cursor = block.area_near(*cursor, map.size()).corner;
            *map = block.onto(map, *cursor)?;
        } else if let Some(Task::Choosing { suggestions, index }) = &self.current {
            let suggestion = &suggestions.found[*index];
            (*map, *cursor) = (suggestion.map.clone(), suggestion.at);
        }
        Ok(())
    }

    /// Takes the suggestions if they have come, or says why there are none.
    pub fn poll(&mut self) -> Option<Remark> {
        let Some(Task::Searching(job)) = &self.current else { return None };
        let news = match job.answer()? {
            Ok(Some(suggestions)) if !suggestions.found.is_empty() => {
                self.current = Some(Task::Choosing { suggestions, index: 0 });
                return None;
            }
            Ok(Some(Suggestions { is_complete: true, .. })) => {
                "No edit of one bay makes it harder and leaves it winnable."
            }
            Ok(Some(_)) => "None of the edits that there was time to try makes it harder.",
            Ok(None) => "It must be winnable before it can be made harder.",
            Err(_) => "The solver cannot tell how hard it is now.",
        };
        self.current = None;
        Some(Remark::Plain(news.to_owned()))
    }
}
