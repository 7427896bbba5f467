//! When work is saved, what the player is told if it cannot be, and the question before quitting.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use safewalk::Text;

use crate::game::saves::SaveReport;
use crate::ui::dialogs::Question;
use crate::ui::keys::Action;
use crate::ui::navigation::Next;

/// How long after a change it is saved. Every orderly exit saves at once, so this only bounds what
/// a power cut or a SIGKILL can take.
const AUTOSAVE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Saving {
    until_due: Option<Duration>,
    pub latest: SaveReport,
    to_show: Vec<String>,
    /// Each notice is shown once, however often its cause recurs.
    seen: HashSet<String>,
}

impl Saving {
    pub fn new(notices: Vec<String>) -> Self {
        Self { seen: notices.iter().cloned().collect(), to_show: notices, ..Self::default() }
    }

    pub fn note_input(&mut self) {
        self.until_due.get_or_insert(AUTOSAVE);
    }

    pub fn until_due(&self) -> Option<Duration> {
        self.until_due
    }

    /// Lets time pass, and says whether it is time to save.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        self.until_due = self.until_due.map(|left| left.saturating_sub(elapsed));
        self.until_due.take_if(|left| left.is_zero()).is_some()
    }

    pub fn note_report(&mut self, report: SaveReport) {
        self.tell(report.notices.iter().chain(&report.failures).cloned());
        self.latest = report;
    }

    pub fn tell(&mut self, notices: impl IntoIterator<Item = String>) {
        self.to_show.extend(notices.into_iter().filter(|notice| self.seen.insert(notice.clone())));
    }

    pub fn take_notices(&mut self) -> Option<Vec<String>> {
        Some(mem::take(&mut self.to_show)).filter(|notices| !notices.is_empty())
    }

    pub fn is_failing(&self) -> bool {
        !self.latest.failures.is_empty()
    }
}

/// Asks what to do with the unsaved edits of the level called `name`, and warns of `unused_text`.
/// `None` if there is neither.
pub fn quit_question(
    name: Option<Text>,
    can_keep_draft: bool,
    unused_text: Option<String>,
) -> Option<Question> {
    let exit = |discarding| move |_: &mut _| Next::Exit { discarding };
    let ask = |line: String| {
        Question::notice("Quit?", [line].into_iter().chain(unused_text.clone()).collect())
    };
    Some(match name {
        Some(name) if can_keep_draft => ask(format!(
            "{name} has unsaved edits. If you keep the draft, it is offered back next time."
        ))
        .choice(Action::Confirm, "keep it and quit", exit(false))
        .choice(Action::Discard, "discard it", exit(true)),
        Some(name) => ask(format!(
            "{name} has unsaved edits, and no draft can be kept. To keep them, cancel and save it in the editor."
        ))
        .choice(Action::Discard, "lose them and quit", exit(false)),
        None => Question::new("Quit?", unused_text?).choice(Action::Discard, "lose it and quit", exit(false)),
    })
}
