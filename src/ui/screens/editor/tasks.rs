//! What takes more than one key and is not a stroke: a block, an idea, or a suggested edit.
//! The draft changes only when a task is finished, so any other key may call it off.

use std::ops::ControlFlow::{self, Break, Continue};

use safewalk::{CannotTell, Direction, Idea, Position, Puzzle, Size, Solver};

use super::{Remark, key};
use crate::game::editor::block::{Area, Block};
use crate::game::editor::suggestions::{Suggestion, Suggestions};
use crate::game::editor::{Draft, Refusal, idea_search, pins};
use crate::game::wording::counted;
use crate::ui::event::Button;
use crate::ui::jobs::Job;
use crate::ui::keys::Action;
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;

pub enum Task {
    /// From this bay to the cursor.
    Selecting(Position),
    /// The block follows the cursor.
    Placing(Block),
    /// The list of ideas is open at this one.
    Listing(Idea),
    /// For edits that make it need an idea, or else harder.
    Searching(Option<Idea>, Job<Found>),
    /// The suggestion at `index` is on the board.
    Choosing {
        suggestions: Suggestions,
        index: usize,
        /// The ideas that it would come to need.
        goal: Vec<Idea>,
    },
}

/// The ideas that were sought, and the edits; `None` if the level cannot be won as it is.
type Found = Result<(Vec<Idea>, Option<Suggestions>), CannotTell>;

/// With no idea asked for, a lost pin comes before making the level harder.
fn search(idea: Option<Idea>, draft: &Draft, shared: &mut Shared) -> Task {
    let level = draft.level().clone();
    let work = move |solver: &Solver| {
        let [_, lost] = pins::held_and_lost(&level, solver)?;
        let goal = idea.map_or(lost, |idea| vec![idea]);
        let found = match goal[..] {
            [] => Suggestions::of(&level, solver)?,
            _ => idea_search::suggest(&level, &goal, solver)?,
        };
        Ok((goal, found))
    };
    Task::Searching(idea, shared.spawn(work))
}

pub fn toggle_lock(area: Area, draft: &mut Draft) -> Remark {
    let bays = counted(area.size.bays(), "bay");
    Remark::Plain(match draft.toggle_lock(area.positions().collect()) {
        true => format!("Locked {bays} against suggested edits."),
        false => format!("Unlocked {bays}."),
    })
}

#[derive(Default)]
pub struct Tasks {
    pub current: Option<Task>,
    copied: Option<Block>,
    /// Where the list of ideas was left.
    last_idea: Option<Idea>,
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
            (Action::Suggest, _) => search(None, draft, shared),
            (Action::Ideas, _) if draft.level().map.classic().is_some() => {
                let mission = key(Action::Mission, &shared.look);
                return Some(Remark::Plain(format!(
                    "Only a mission has ideas: {mission} makes this one."
                )));
            }
            (Action::Ideas, _) => Task::Listing(self.last_idea.unwrap_or(Idea::ALL[0])),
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
        shared: &mut Shared,
    ) -> ControlFlow<Option<Remark>> {
        let Some(task) = &mut self.current else { return Continue(()) };
        match (task, action) {
            (Task::Listing(_), Action::Undo | Action::Redo) => return Continue(()),
            (_, Action::Back | Action::Undo)
            | (Task::Selecting(_), Action::Select)
            | (Task::Listing(_), Action::Ideas) => self.current = None,
            (Task::Listing(idea), Action::Move(way) | Action::Run(way)) => {
                *idea = cycled(Idea::ALL, *idea, way);
                self.last_idea = Some(*idea);
            }
            (Task::Listing(idea), Action::Paint | Action::Details) => draft.toggle_pin(*idea),
            (Task::Listing(idea), Action::Suggest) => {
                self.current = Some(search(Some(*idea), draft, shared))
            }
            (Task::Selecting(anchor), Action::Lock) => {
                let area = Area::between(*anchor, *cursor);
                self.current = None;
                return Break(Some(toggle_lock(area, draft)));
            }
            (Task::Selecting(anchor), Action::Copy) => {
                let (area, paste) =
                    (Area::between(*anchor, *cursor), key(Action::Paste, &shared.look));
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
            (Task::Searching(..), Action::Suggest | Action::Paint | Action::Details) => {}
            (Task::Choosing { suggestions, index, .. }, Action::Paint | Action::Details) => {
                let Suggestion { edits, map, health, .. } = suggestions.found.swap_remove(*index);
                let place = edits.keys().next().map(|at| format!(" at {at}")).unwrap_or_default();
                draft.edit(format!("the suggested edit{place}"), |level| {
                    (level.map, level.health) = (map, health)
                });
                self.current = None;
            }
            (Task::Choosing { suggestions, index, .. }, Action::Suggest | Action::Move(_)) => {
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
        let Some(Task::Placing(block)) = &self.current else { return };
        let mut changed = draft.level().clone();
        if block.put_down(&mut changed, at).is_ok() {
            draft.edit(block.name(), |level| *level = changed);
            self.current = None;
        }
    }

    /// The bays that are selected, or under the block, on a map of `size`.
    pub fn area(&self, cursor: Position, size: Size) -> Option<Area> {
        match self.current.as_ref()? {
            Task::Selecting(anchor) => Some(Area::between(*anchor, cursor)),
            Task::Placing(block) => Some(block.area_near(cursor, size)),
            Task::Listing(_) | Task::Searching(..) | Task::Choosing { .. } => None,
        }
    }

    /// Changes `level` as finishing the task would, and puts `cursor` on the change.
    pub fn preview(&self, level: &mut Puzzle, cursor: &mut Position) -> Result<(), Refusal> {
        if let Some(Task::Placing(block)) = &self.current {
            *cursor = block.area_near(*cursor, level.map.size()).corner;
            block.put_down(level, *cursor)?;
        } else if let Some(Task::Choosing { suggestions, index, .. }) = &self.current {
            let Suggestion { edits, map, health, .. } = &suggestions.found[*index];
            (level.map, level.health) = (map.clone(), *health);
            *cursor = edits.keys().next().copied().unwrap_or(*cursor);
        }
        Ok(())
    }

    /// Takes the suggestions if they have come, or says why there are none.
    pub fn poll(&mut self, level: &Puzzle) -> Option<Remark> {
        let Some(Task::Searching(_, job)) = &self.current else { return None };
        let answer = job.answer()?;
        self.current = None;
        let Ok((goal, suggestions)) = answer else {
            return Some(Remark::Plain("The solver cannot tell how hard it is now.".to_owned()));
        };
        let (ideas, most) = (pins::names(&goal), idea_search::MOST_EDITS);
        let changes_nothing = |it: &Suggestion| it.edits.is_empty() && it.health == level.health;
        let is_held_back = !level.pins.is_empty() || !level.locked.is_empty();
        Some(Remark::Plain(match suggestions {
            None if goal.is_empty() => "It must be winnable before it can be made harder.".into(),
            None => "Some health must win it before it can need an idea.".into(),
            Some(it) if it.found.first().is_some_and(changes_nothing) => {
                format!("It needs {ideas} already.")
            }
            Some(suggestions) if !suggestions.found.is_empty() => {
                self.current = Some(Task::Choosing { suggestions, index: 0, goal });
                return None;
            }
            _ if !goal.is_empty() => format!("Found no way to need {ideas} in up to {most} edits."),
            Some(Suggestions { is_complete: false, .. }) => {
                "None of the edits that there was time to try makes it harder.".into()
            }
            _ if is_held_back => {
                "No edit of one bay makes it harder and keeps its pins and locks.".into()
            }
            _ => "No edit of one bay makes it harder and leaves it winnable.".into(),
        }))
    }
}
