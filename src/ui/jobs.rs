//! Answers that come later: from a search, a read or a write.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use safewalk::{CannotTell, Solver};

use super::event::Effect;
use crate::game::coach::Answer;
use crate::game::files::{Files, Storage};
use crate::game::saves::DataFolder;

/// The answer to slow work that is under way. Dropping it stops a search, but never a write.
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    answer: Receiver<T>,
    pub is_write: bool,
}

/// Each constructor gives the job, and the effect that carries it out.
impl<T: Send + 'static> Job<T> {
    pub fn work(work: impl FnOnce(&Solver, &dyn Files) -> T + Send + 'static) -> (Self, Effect) {
        let ((sender, answer), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let solver = Solver::new().stopped_by(stop.clone());
        let effect = Effect::Work(Box::new(move |files| _ = sender.send(work(&solver, files))));
        (Self { stop, answer, is_write: false }, effect)
    }

    pub fn write(
        write: impl FnOnce(&dyn Storage, &mut DataFolder) -> T + Send + 'static,
    ) -> (Self, Effect) {
        let (sender, answer) = mpsc::channel();
        let effect =
            Effect::Write(Box::new(move |storage, data| _ = sender.send(write(storage, data))));
        (Self { stop: Arc::default(), answer, is_write: true }, effect)
    }

    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }

    /// Gives the answer of `job` if it has come, and then leaves `None` in its place.
    pub fn take_answer(job: &mut Option<Self>) -> Option<T> {
        job.as_ref()?.answer().inspect(|_| *job = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// A question that keeps changing, such as the verdict on a level being painted. Only the answer
/// to its latest form is ever given, and only one search runs at a time.
pub struct Query<Question, T> {
    running: Option<(Question, Job<T>)>,
}

impl<Question, T> Default for Query<Question, T> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<Question: PartialEq, T: Send + 'static> Query<Question, T> {
    /// Gives the answer to `wanted` if it has come. If it is not being worked on, calls `start`.
    pub fn poll(&mut self, wanted: Option<Question>, start: impl FnOnce() -> Job<T>) -> Option<T> {
        if let Some((asked, job)) = &self.running {
            if wanted.as_ref() != Some(asked) {
                job.stop.store(true, Ordering::Relaxed);
            }
            let answer = job.answer()?;
            let is_stale = job.stop.load(Ordering::Relaxed);
            self.running = None;
            if !is_stale {
                return Some(answer);
            }
        }
        self.running = wanted.map(|question| (question, start()));
        None
    }
}

/// A query that keeps its last answer, with the question that it answers.
pub struct Cached<Question, T> {
    known: Option<(Question, Answer<T>)>,
    query: Query<Question, Result<T, CannotTell>>,
}

impl<Question, T> Default for Cached<Question, T> {
    fn default() -> Self {
        Self { known: None, query: Query::default() }
    }
}

impl<Question: Clone + PartialEq, T: Send + 'static> Cached<Question, T> {
    pub fn get(&self, question: &Question) -> Option<&T> {
        self.known.as_ref().filter(|(asked, _)| asked == question)?.1.known()
    }

    /// Calls `start` unless the answer to `question` is here already, or on its way.
    pub fn request(
        &mut self,
        question: Option<Question>,
        start: impl FnOnce(Question) -> Job<Result<T, CannotTell>>,
    ) {
        let Some(question) = question else { return };
        let is_known = self.known.as_ref().is_some_and(|(asked, _)| *asked == question);
        let wanted = (!is_known).then(|| question.clone());
        if let Some(answer) = self.query.poll(wanted, || start(question.clone())) {
            self.known = Some((question, answer.into()));
        }
    }
}
