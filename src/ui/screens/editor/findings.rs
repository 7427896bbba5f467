//! Keeping the solver's answers up with a level that is being painted.

use safewalk::{CannotTell, Grading, Health, Map, Puzzle, grade};

use crate::game::coach::Answer;
use crate::game::editor::analysis::{Analysis, Overlay};
use crate::ui::jobs::Inquiry;
use crate::ui::shared::Shared;

/// All that an analysis depends on.
type Subject = (Map, Option<Health>, Overlay);

/// The last answers stay until new ones come, so that the board does not blink at each stroke.
#[derive(Default)]
pub struct Findings {
    analysis: Answer<Analysis>,
    analysed: Option<Subject>,
    analysing: Inquiry<Subject, Result<Analysis, CannotTell>>,
    /// Grading is the slower of the two, and must not hold up the verdict.
    grading: Option<Grading>,
    graded: Option<Map>,
    grader: Inquiry<Map, Option<Grading>>,
}

impl Findings {
    pub fn analysis(&self) -> &Answer<Analysis> {
        &self.analysis
    }

    pub fn grading(&self) -> Option<Grading> {
        self.grading
    }

    /// Whether the analysis is of `level` as it is now.
    pub fn is_of(&self, level: &Puzzle) -> bool {
        self.analysed
            .as_ref()
            .is_some_and(|(map, health, _)| (map, *health) == (&level.map, level.health))
    }

    pub fn follow(&mut self, level: &Puzzle, overlay: Overlay, shared: &mut Shared) {
        let subject = Some((level.map.clone(), level.health, overlay));
        let wanted = subject.clone().filter(|_| subject != self.analysed);
        let answer = self.analysing.pursue(wanted, || {
            let level = level.clone();
            shared.spawn(move |solver| Analysis::of(&level, overlay, solver))
        });
        if let Some(answer) = answer {
            self.analysis = answer.into();
            self.analysed = subject;
        }

        let map = level.map.clone();
        let wanted = (self.graded.as_ref() != Some(&map)).then(|| map.clone());
        let start = || shared.spawn(move |_| map.classic().and_then(grade));
        if let Some(grading) = self.grader.pursue(wanted, start) {
            self.grading = grading;
            self.graded = Some(level.map.clone());
        }
    }
}
