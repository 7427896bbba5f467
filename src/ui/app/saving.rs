//! When work is saved, what the player hears if it cannot be, and the question before quitting.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use safewalk::Text;

use super::{App, is_too_small};
use crate::game::editor::Draft;
use crate::store::Report;
use crate::ui::dialogs::Question;
use crate::ui::event::Effect;
use crate::ui::keys::Action;
use crate::ui::navigation::Next;

/// How long after a change it is saved. Every orderly exit saves at once, so this only bounds what
/// a power cut or a SIGKILL can take.
const AUTOSAVE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Saving {
    until_due: Option<Duration>,
    latest: Report,
    news: Vec<String>,
    /// Each notice is shown once, however often its cause recurs.
    told: HashSet<String>,
}

impl Saving {
    pub fn new(notices: Vec<String>) -> Self {
        Self { told: notices.iter().cloned().collect(), news: notices, ..Self::default() }
    }

    pub fn note_input(&mut self) {
        self.until_due.get_or_insert(AUTOSAVE);
    }

    pub fn until_due(&self) -> Option<Duration> {
        self.until_due
    }

    pub fn is_due_after(&mut self, elapsed: Duration) -> bool {
        self.until_due = self.until_due.map(|left| left.saturating_sub(elapsed));
        self.until_due.take_if(|left| left.is_zero()).is_some()
    }

    pub fn hear(&mut self, report: Report) {
        let all = report.notices.iter().chain(&report.failures).cloned();
        self.news.extend(all.filter(|notice| self.told.insert(notice.clone())));
        self.latest = report;
    }

    pub fn take_news(&mut self) -> Option<Vec<String>> {
        Some(mem::take(&mut self.news)).filter(|news| !news.is_empty())
    }

    pub fn is_failing(&self) -> bool {
        !self.latest.failures.is_empty()
    }
}

impl App {
    pub(super) fn keep_work(&mut self) {
        for screen in &mut self.stack {
            screen.keep_work(&mut self.shared);
        }
        if self.saving.is_failing() {
            // Every write tries again whatever has failed.
            self.shared.write(|_, _| ());
        }
    }

    /// A level whose edits are worth a question. One that was left is, only if it is not on disk.
    pub(super) fn unsaved_name(&self) -> Option<Text> {
        let drafts = &self.shared.drafts;
        let left = drafts.latest_left().filter(|_| self.saving.latest.is_draft_at_risk);
        drafts.open().first().map(|(_, name)| name.clone()).or(left.map(Draft::name))
    }

    pub(super) fn quit(&mut self) {
        self.wait = None;
        self.keep_work();
        let can_ask = !self.is_leaving && !is_too_small(self.shared.look.area);
        let Some(name) = self.unsaved_name().filter(|_| can_ask) else { return self.exit(false) };
        let exit = |discarding| move |_: &mut _| Next::Exit { discarding };
        let question = if self.saving.latest.is_draft_at_risk {
            let line = format!(
                "{name} has unsaved edits, and no draft can be kept. To keep them, cancel and save it in the editor."
            );
            Question::new("Quit?", line).choice(Action::Discard, "lose them and quit", exit(false))
        } else {
            let line = format!(
                "{name} has unsaved edits. If you keep the draft, it is offered back next time."
            );
            Question::new("Quit?", line)
                .choice(Action::Confirm, "keep it and quit", exit(false))
                .choice(Action::Discard, "discard it", exit(true))
        };
        self.go(Next::ask(question));
        self.is_leaving = true;
    }

    pub(super) fn exit(&mut self, discarding: bool) {
        if discarding {
            // Their work was kept as the question was asked, and must not be kept again.
            self.stack.clear();
            for (id, _) in self.shared.drafts.open().to_vec() {
                self.shared.discard_draft(id);
            }
        }
        self.is_leaving = false;
        self.shared.ask_for(Effect::Quit);
    }
}
