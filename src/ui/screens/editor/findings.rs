//! Keeping the solver's answers up with a level that is being painted.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use safewalk::{Direction, Health, Idea, Map, Position, Puzzle, Rules, Solver};

use crate::game::coach::{Answer, Effort, Verdict};
use crate::game::editor::analysis::{Analysis, Grade, Overlay, OverlayData};
use crate::game::editor::pins::WayRound;
use crate::game::editor::ways::Ways;
use crate::ui::jobs::Query;
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;

/// How long an answer stays on show after the level has changed. Without this the board would blink at each
/// stroke, and with much more the answer would be taken for the new level's.
const GRACE: Duration = Duration::from_millis(150);

/// All that an answer about a level depends on.
type Subject = (Map, Option<Health>);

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
    fn ask(
        &mut self,
        question: &Question,
        search: Option<impl FnOnce(&Solver) -> Answer<T> + Send + 'static>,
        round: &mut Round,
    ) {
        self.is_current = self.answered.as_ref() == Some(question);
        let wanted = (search.is_some() && !self.is_current).then(|| question.clone());
        let work = |solver: &Solver| search.map_or(Answer::Awaited, |search| search(solver));
        if let Some(answer) = self.query.poll(wanted, || round.shared.spawn(work)) {
            (self.answer, self.answered, self.is_current) = (answer, Some(question.clone()), true);
        } else if !self.is_current && round.drops_outdated {
            (self.answer, self.answered) = (Answer::Awaited, None);
        }
        round.shows_outdated |= !self.is_current && self.answered.is_some();
    }
}

/// One pass over all the questions.
struct Round<'a> {
    shared: &'a mut Shared,
    drops_outdated: bool,
    shows_outdated: bool,
}

/// Any of these may pass the solver's budget and leave the others standing.
#[derive(Default)]
pub struct Findings {
    quick: Finding<Analysis>,
    /// Asked only where the quick analysis left something out.
    full: Finding<Analysis>,
    pub way_round: Finding<Option<WayRound>, (Subject, BTreeSet<Idea>)>,
    /// The pins that were unmet when that was last answered.
    unmet: Vec<Idea>,
    pub ideas: Finding<Option<Vec<Idea>>>,
    pub luck: Finding<Option<f64>>,
    pub grade: Finding<Option<Grade>>,
    pub idle: Finding<Vec<Position>>,
    pub ways: Finding<Arc<Ways>>,
    pub overlay: Overlay,
    pub overlay_data: Finding<OverlayData, (Subject, Overlay)>,
    /// How long until an old answer is taken off the screen; `None` while none is shown.
    pub grace_left: Option<Duration>,
}

impl Findings {
    /// The most that is known so far, which for a moment may be of the level before a stroke.
    pub fn analysis(&self) -> &Answer<Analysis> {
        match (self.full.current(), self.quick.shown()) {
            (Answer::Awaited, quick @ Answer::Known(_)) => quick,
            (full, _) => full,
        }
    }

    /// The verdict on the level as it is now.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.full.current().known().or(self.quick.current().known()).map(|it| &it.verdict)
    }

    pub fn follow(&mut self, level: &Puzzle, shared: &mut Shared) {
        // An edit can change the rules, or take ways away.
        let overlay = match self.overlay {
            Overlay::Way(index) if self.way_count().is_some_and(|count| index >= count) => {
                Overlay::Way(0)
            }
            Overlay::Barriers | Overlay::Leaks if level.map.classic().is_none() => Overlay::Route,
            overlay => overlay,
        };
        self.overlay = overlay;
        let drops_outdated = self.grace_left.take_if(|left| left.is_zero()).is_some();
        let round = &mut Round { shared, drops_outdated, shows_outdated: false };
        let subject = (level.map.clone(), level.health);
        let analyse = |effort| {
            let level = level.clone();
            move |solver: &Solver| Analysis::of(&level, solver, effort).into()
        };
        self.quick.ask(&subject, Some(analyse(Effort::Quick)), round);
        let quick = self.quick.current();
        let wants_more = !quick.is_awaited() && quick.known().is_none_or(|it| !it.is_final);
        self.full.ask(&subject, wants_more.then(|| analyse(Effort::Full)), round);

        // The rest wait for those, so as not to hold them up, and mean nothing without a route.
        let analysis = if wants_more { self.full.current() } else { quick };
        let verdict = analysis.known().map(|analysis| &analysis.verdict);
        let best = verdict.and_then(|verdict| verdict.best.as_ref());
        round.drops_outdated |= best.is_none() && !analysis.is_awaited();
        let solved = || best.map(|best| (level.clone(), best.clone()));

        let mission = || solved().filter(|_| level.map.classic().is_none());
        let way_round = mission().filter(|_| !level.pins.is_empty()).map(|(level, best)| {
            move |solver: &Solver| WayRound::of(&level, best.health, solver).into()
        });
        self.way_round.ask(&(subject.clone(), level.pins.clone()), way_round, round);
        let ideas = mission().map(|(level, best)| {
            move |solver: &Solver| solver.ideas(&level.map, Some(best.health)).into()
        });
        self.ideas.ask(&subject, ideas, round);
        let luck = mission().map(|(level, best)| {
            move |solver: &Solver| solver.luck(&level.map, Some(best.health)).into()
        });
        self.luck.ask(&subject, luck, round);

        let grade =
            solved().map(|(level, _)| move |solver: &Solver| Grade::of(&level, solver).into());
        self.grade.ask(&subject, grade, round);

        let has_par = verdict.is_some_and(|it| it.par().and(it.health_needed()).is_some());
        let idle = solved().map(|(level, _)| {
            move |solver: &Solver| match has_par {
                true => solver.idle(&level.map, level.health).into(),
                false => Answer::CannotTell,
            }
        });
        self.idle.ask(&subject, idle, round);

        let count = solved().map(|(level, best)| {
            move |solver: &Solver| match Ways::of(&level.map, best.health, solver) {
                Some(ways) => Answer::Known(Arc::new(ways)),
                None => Answer::CannotTell,
            }
        });
        self.ways.ask(&subject, count, round);

        let ways = self.ways.current().known().cloned();
        let is_ready = ways.is_some() || !matches!(overlay, Overlay::Way(_));
        let data = solved().filter(|_| is_ready).map(|(level, best)| {
            move |solver: &Solver| {
                OverlayData::of(&level.map, overlay, &best, ways.as_deref(), solver).into()
            }
        });
        self.overlay_data.ask(&(subject, overlay), data, round);
        self.grace_left = self.grace_left.or(Some(GRACE)).filter(|_| round.shows_outdated);
        self.show_newly_unmet(level);
    }

    /// Leaves any other view for the way round a pin that held until now.
    fn show_newly_unmet(&mut self, level: &Puzzle) {
        let unmet = match self.way_round.current().known() {
            _ if level.pins.is_empty() => Vec::new(),
            Some(way) => way.as_ref().map(|way| way.lost.clone()).unwrap_or_default(),
            None => return,
        };
        if unmet.iter().any(|pin| !self.unmet.contains(pin)) {
            self.overlay = Overlay::Route;
        }
        self.unmet = unmet;
    }

    /// The health that the ideas and the luck are for, if the level has too little to be won.
    pub fn borrowed_health(&self) -> Option<Health> {
        let verdict = &self.analysis().known()?.verdict;
        verdict.route_health().filter(|_| !verdict.is_winnable)
    }

    /// The way round a pin of `level`, if one is lost.
    pub fn lost_pin(&self, level: &Puzzle) -> Option<&WayRound> {
        self.way_round.shown().known()?.as_ref().filter(|way| level.pins.contains(&way.idea))
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.grace_left = self.grace_left.map(|left| left.saturating_sub(elapsed));
    }

    pub fn show_next_overlay(&mut self, rules: Rules) {
        self.overlay = match self.overlay {
            Overlay::Way(_) => Overlay::Route,
            overlay => cycled(Overlay::all(rules), overlay, Direction::Right),
        };
    }

    pub fn show_way(&mut self, direction: Direction) {
        let ways = Vec::from_iter((0..self.way_count().unwrap_or(1)).map(Overlay::Way));
        self.overlay = match self.overlay {
            Overlay::Way(_) => cycled(&ways, self.overlay, direction),
            _ => Overlay::Way(0),
        };
    }

    fn way_count(&self) -> Option<usize> {
        self.ways.current().known().map(|ways| ways.count())
    }
}
