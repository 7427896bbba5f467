//! Keeping the solver's answers up with a level that is being painted.

use std::sync::Arc;
use std::time::Duration;

use safewalk::{Health, Map, Position, Puzzle, Solver};

use crate::game::coach::Answer;
use crate::game::editor::analysis::{Analysis, Exhibit, Grade, Overlay};
use crate::game::editor::ways::Ways;
use crate::ui::jobs::Query;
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
    query: Query<Question, Answer<T>>,
}

impl<T, Question> Default for Finding<T, Question> {
    fn default() -> Self {
        let (answer, query) = (Answer::Awaited, Query::default());
        Self { answer, answered: None, is_current: false, query }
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

    /// Without a `search`, the question waits.
    fn follow(
        &mut self,
        question: Question,
        shared: &mut Shared,
        search: Option<impl FnOnce(&Solver) -> Answer<T> + Send + 'static>,
    ) {
        self.is_current = self.answered.as_ref() == Some(&question);
        let wanted = (search.is_some() && !self.is_current).then(|| question.clone());
        let start =
            || shared.spawn(|solver| search.map_or(Answer::Awaited, |search| search(solver)));
        if let Some(answer) = self.query.poll(wanted, start) {
            self.answer = answer;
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
    pub ways: Finding<Arc<Ways>>,
    pub exhibit: Finding<Exhibit, (Subject, Overlay)>,
    /// `None` while nothing that is shown is out of date.
    grace_left: Option<Duration>,
}

impl Findings {
    pub fn follow(&mut self, level: &Puzzle, overlay: Overlay, shared: &mut Shared) {
        let asked = level.clone();
        let analyse = move |solver: &Solver| Analysis::of(&asked, solver).into();
        self.analysis.follow(subject(level), shared, Some(analyse));

        // The rest wait for the verdict, so as not to hold it up, and mean nothing without a route.
        let verdict = self.analysis.current().known().map(|analysis| &analysis.verdict);
        let optimal = verdict.and_then(|verdict| verdict.optimal.as_ref());
        let solved = || optimal.map(|optimal| (level.clone(), optimal.clone()));

        let grade =
            solved().map(|(level, _)| move |solver: &Solver| Grade::of(&level, solver).into());
        self.grade.follow(subject(level), shared, grade);

        let idle = solved()
            .map(|(level, _)| move |solver: &Solver| solver.idle(&level.map, level.health).into());
        self.idle.follow(subject(level), shared, idle);

        let count = solved().map(|(level, optimal)| {
            move |solver: &Solver| {
                Ways::of(&level.map, &optimal, solver)
                    .map(Arc::new)
                    .map_or(Answer::CannotTell, Answer::Known)
            }
        });
        self.ways.follow(subject(level), shared, count);

        let ways = self.ways.current().known().cloned();
        let is_ready = ways.is_some() || !matches!(overlay, Overlay::Way(_));
        let exhibit = solved().filter(|_| is_ready).map(|(level, optimal)| {
            move |solver: &Solver| {
                Exhibit::of(&level.map, overlay, &optimal, ways.as_deref(), solver).into()
            }
        });
        self.exhibit.follow((subject(level), overlay), shared, exhibit);

        if optimal.is_none() && !self.analysis.current().is_awaited() {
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

    fn each(&mut self) -> [&mut dyn Perishable; 5] {
        [&mut self.analysis, &mut self.grade, &mut self.idle, &mut self.ways, &mut self.exhibit]
    }
}
