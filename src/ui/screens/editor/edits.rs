//! Changes to the whole level: its shape, its rules and its health, and taking them back.

use safewalk::{Health, Rules, Solver};

use super::{Editor, Message, Remark};
use crate::game::editor::transform::{Transform, lost_as_classic};
use crate::game::wording;
use crate::ui::dialogs::Question;
use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::navigation::Next;

impl Editor {
    pub(super) fn transform(&mut self, transform: Transform) {
        match transform.of(&self.draft.level().map) {
            Ok(map) if transform == Transform::Clear => {
                self.draft.start_over(transform, |level| level.map = map);
            }
            Ok(map) => self.draft.edit(transform, |level| level.map = map),
            Err(refusal) => self.remark = Some(refusal.into()),
        }
    }

    /// Asks first if anything would be dropped.
    pub(super) fn switch_rules(&mut self, look: &Look) -> Next {
        let map = &self.draft.level().map;
        let lost = lost_as_classic(map);
        if lost.is_empty() {
            let other = if map.classic().is_some() { Rules::Mission } else { Rules::Classic };
            self.transform(Transform::Rules(other));
            return Next::Stay;
        }
        let (send, undo) =
            (self.inbox.sender(), look.keymap.key_name(Context::Editor, Action::Undo));
        let line = format!(
            "That drops {}. Their bays become clean, and {undo} brings them back.",
            lost.join(", ")
        );
        let drop = move |_: &mut _| {
            send(Message::Transform(Transform::Rules(Rules::Classic)));
            Next::Stay
        };
        Next::ask(Question::new("Make it a classic level?", line).choice(
            Action::Confirm,
            "drop them",
            drop,
        ))
    }

    pub(super) fn change_health(&mut self, by: i32) -> Next {
        let changed = move |health: Health| Health::new(health.get().saturating_add_signed(by));
        let Some(health) = self.draft.level().health else {
            return self.set_health_from_needed(changed);
        };
        self.set_health(changed(health).unwrap_or(health));
        Next::Stay
    }

    pub(super) fn set_health(&mut self, health: Health) {
        self.draft.edit(format!("setting the health to {health}"), |level| {
            level.health = Some(health);
        });
    }

    pub(super) fn set_health_from_needed(
        &self,
        health: impl FnOnce(Health) -> Option<Health> + Send + 'static,
    ) -> Next {
        let (map, send) = (self.draft.level().map.clone(), self.inbox.sender());
        let unchanged =
            |cause: &str| Message::Remark(Remark::Warning(format!("Not done: {cause}.")));
        let search = move |solver: &Solver| match solver.needed(&map) {
            Ok(Some(needed)) => health(needed).map(Message::Health),
            Ok(None) => {
                Some(unchanged(&format!("no health is enough, as {}", wording::sealed(&map))))
            }
            Err(_) => Some(unchanged("the solver cannot tell what health it needs")),
        };
        Next::after(search, move |message, _| {
            if let Some(message) = message {
                send(message);
            }
            Next::Stay
        })
    }

    pub(super) fn undo(&mut self) {
        let undone = self.draft.undo().map(|name| format!("Undid {name}."));
        self.remark = Some(Remark::Plain(undone.unwrap_or("There is nothing to undo.".to_owned())));
    }

    pub(super) fn redo(&mut self) {
        let redone = self.draft.redo().map(|name| format!("Redid {name}."));
        self.remark = Some(Remark::Plain(redone.unwrap_or("There is nothing to redo.".to_owned())));
    }
}
