//! Keeping the solver's answers up with a level that is being painted.

use std::time::Duration;

use safewalk::{CannotTell, Health, Map, Position, Puzzle, Solver};

use crate::game::coach::Answer;
use crate::game::editor::analysis::{Analysis, Exhibit, Grade, Overlay};
use crate::ui::jobs::Inquiry;
use crate::ui::shared::Shared;

/// How long an answer outlives the level it was for. Without this the board would blink at each
/// stroke, and with much more the answer would be taken for the new level's.
const GRACE: Duration = Duration::from_millis(150);

/// All that an answer about a level depends on.
type Subject = (Map, Option<Health>);

fn subject(level: &Puzzle) -> Subject {
    (level.map.clone(), level.health)
}

/// One question, asked again whenever it changes.
pub struct Finding<T, Question = Subject> {
    answer: Answer<T>,
    answered: Option<Question>,
    is_current: bool,
    inquiry: Inquiry<Question, Result<T, CannotTell>>,
}

impl<T, Question> Default for Finding<T, Question> {
    fn default() -> Self {
        let (answer, inquiry) = (Answer::Awaited, Inquiry::default());
        Self { answer, answered: None, is_current: false, inquiry }
    }
}

impl<T: Send + 'static, Question: Clone + PartialEq> Finding<T, Question> {
    /// What to draw, which for a moment may be the last answer.
    pub fn shown(&self) -> &Answer<T> {
        &self.answer
    }

    /// What to act on.
    pub fn current(&self) -> &Answer<T> {
        if self.is_current { &self.answer } else { &Answer::Awaited }
    }

    fn follow(
        &mut self,
        question: Question,
        may_search: bool,
        shared: &mut Shared,
        search: impl FnOnce(&Solver) -> Result<T, CannotTell> + Send + 'static,
    ) {
        self.is_current = self.answered.as_ref() == Some(&question);
        let wanted = (may_search && !self.is_current).then(|| question.clone());
        if let Some(answer) = self.inquiry.pursue(wanted, || shared.spawn(search)) {
            self.answer = answer.into();
            self.answered = Some(question);
            self.is_current = true;
        }
    }
}

/// A finding, whatever it is of.
trait Perishable {
    fn is_outdated(&self) -> bool;
    fn forget(&mut self);
}

impl<T, Question> Perishable for Finding<T, Question> {
    fn is_outdated(&self) -> bool {
        !self.is_current && self.answered.is_some()
    }

    fn forget(&mut self) {
        self.answer = Answer::Awaited;
        self.answered = None;
    }
}

/// Any of these may pass the solver's budget and leave the others standing.
#[derive(Default)]
pub struct Findings {
    pub analysis: Finding<Analysis>,
    pub grade: Finding<Option<Grade>>,
    pub idle: Finding<Vec<Position>>,
    pub exhibit: Finding<Exhibit, (Subject, Overlay)>,
    /// `None` while nothing that is shown is out of date.
    grace_left: Option<Duration>,
}

impl Findings {
    pub fn follow(&mut self, level: &Puzzle, overlay: Overlay, shared: &mut Shared) {
        let asked = level.clone();
        self.analysis.follow(subject(level), true, shared, move |s| Analysis::of(&asked, s));

        // The rest wait for the verdict, so as not to hold it up, and mean nothing without a route.
        let has_route = self.analysis.current().known().is_some_and(|found| found.route.is_some());
        let asked = level.clone();
        self.grade.follow(subject(level), has_route, shared, move |s| Grade::of(&asked, s));
        let (map, health) = subject(level);
        self.idle.follow(subject(level), has_route, shared, move |s| s.idle(&map, health));
        let asked = level.clone();
        let exhibit = move |_: &_| Ok(Exhibit::of(&asked, overlay));
        self.exhibit.follow((subject(level), overlay), has_route, shared, exhibit);

        if !has_route && !self.analysis.current().is_awaited() {
            self.forget_outdated();
        }
        let is_any_outdated = self.each().iter().any(|finding| finding.is_outdated());
        self.grace_left = self.grace_left.or(Some(GRACE)).filter(|_| is_any_outdated);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.grace_left = self.grace_left.map(|left| left.saturating_sub(elapsed));
        if self.grace_left.take_if(|left| left.is_zero()).is_some() {
            self.forget_outdated();
        }
    }

    /// How long until an old answer is taken off the screen.
    pub fn grace_left(&self) -> Option<Duration> {
        self.grace_left
    }

    fn forget_outdated(&mut self) {
        for finding in self.each().into_iter().filter(|finding| finding.is_outdated()) {
            finding.forget();
        }
    }

    fn each(&mut self) -> [&mut dyn Perishable; 4] {
        [&mut self.analysis, &mut self.grade, &mut self.idle, &mut self.exhibit]
    }
}
