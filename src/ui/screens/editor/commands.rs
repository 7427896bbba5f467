//! What each of the editor's actions does.

use safewalk::Direction;

use super::Editor;
use super::tasks::Task;
use crate::game::editor::transform::Transform;
use crate::game::modes::playtest;
use crate::ui::dialogs::Copied;
use crate::ui::keys::Action;
use crate::ui::navigation::{Next, Place};
use crate::ui::shared::Shared;

const RUN_LENGTH: usize = 5;

impl Editor {
    pub(super) fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.remark = None;
        if self.act_on_task(action, &shared.look) {
            return Next::Stay;
        }
        match action {
            Action::Move(direction) => self.nudge(direction, 1),
            Action::Run(direction) => self.nudge(direction, RUN_LENGTH),
            Action::Paint => self.paint(),
            Action::Back | Action::Details if self.stroke.is_some() => self.paint(),
            _ => return self.command(action, shared),
        }
        Next::Stay
    }

    /// Any action but painting and moving ends the stroke first, so that none can lose it.
    fn command(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.end_stroke();
        match action {
            Action::Tool(tool) => self.tool = tool,
            Action::Tile(tile) => self.choose(tile, &shared.look),
            Action::NextTile => self.choose_beside(Direction::Right, &shared.look),
            Action::PreviousTile => self.choose_beside(Direction::Left, &shared.look),
            Action::Select => self.task = Some(Task::Selecting(self.cursor)),
            Action::Copy | Action::Lift => self.ask_for_a_block(&shared.look),
            Action::Paste => self.paste_block(&shared.look),
            Action::InsertRow => self.transform(Transform::InsertRow(self.cursor.row)),
            Action::DeleteRow => self.transform(Transform::DeleteRow(self.cursor.row)),
            Action::InsertColumn => self.transform(Transform::InsertColumn(self.cursor.col)),
            Action::DeleteColumn => self.transform(Transform::DeleteColumn(self.cursor.col)),
            Action::Mission => return self.switch_rules(&shared.look),
            Action::Clear => self.transform(Transform::Clear),
            Action::Invert => self.transform(Transform::Invert),
            Action::FlipAcross => self.transform(Transform::FlipAcross),
            Action::FlipDown => self.transform(Transform::FlipDown),
            Action::Transpose => self.transform(Transform::Transpose),
            Action::MoreHealth => return self.change_health(1),
            Action::LessHealth => return self.change_health(-1),
            Action::FitHealth => return self.set_health_from_needed(Some),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Overlay => self.show_next_view(),
            Action::NextWay => self.show_way(Direction::Right),
            Action::PreviousWay => self.show_way(Direction::Left),
            Action::Suggest => self.suggest(shared),
            Action::Details => return self.ask_details(),
            Action::Generate => return self.ask_id(shared),
            Action::Playtest => {
                return Next::go(Place::Play(playtest::deal(self.draft.level().clone())));
            }
            Action::Share => return Next::ask(Copied::share_code(self.draft.level(), shared)),
            Action::Save => return self.save(shared),
            Action::SaveAs => return self.ask_file_name(),
            Action::Reload => return self.reload(shared),
            Action::Back => self.is_leaving = true,
            _ => {}
        }
        Next::Stay
    }
}
