//! Playing a level. When it ends the same screen becomes its debrief, and undo leads back.

mod debrief;
mod draw;
mod explain;
mod flying;
mod modes;

use std::time::Duration;

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use safewalk::{Level, Position};

use super::menu::{clicked, scrolled};
use super::{Editor, Next, Screen};
use crate::game::coach::Hint;
use crate::game::crossing::{Crossing, Ending, Waypoint};
use crate::game::file::LevelFile;
use crate::game::origin::Origin;
use crate::game::score::Score;
use crate::tui::dialogs::Answer;
use crate::tui::jobs::Outcome;
use crate::tui::keys::{Action, Context};
use crate::tui::shared::Shared;
use crate::tui::widgets::camera::Camera;
use crate::tui::widgets::stage::Stage;
use debrief::Debrief;

/// What the last step did, for the line under the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum News {
    Nothing,
    Moved,
    Burned,
    Edge,
    FireAhead,
    NoCleanWay,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    Restarted,
    Rewound,
    Resumed,
    AllInView,
    /// Directions move the view, not the drone, until other news comes.
    Looking,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Flourish {
    Burn,
    Arrival,
}

/// A flourish under way. It only changes how things look, so no key waits for it.
#[derive(Debug, Clone, Copy)]
struct Motion {
    flourish: Flourish,
    /// From 0 to 1.
    progress: f32,
}

pub struct Play {
    crossing: Crossing,
    origin: Origin,
    /// `Some` exactly when the crossing has ended.
    debrief: Option<Debrief>,
    /// The last ending and what it earned. Seeing the route afterwards is help, but coming back
    /// to the same ending by redo must not take its stars away.
    scored: Option<(Vec<Waypoint>, Ending, Score)>,
    hint: Option<Hint>,
    is_surveying: bool,
    news: News,
    motion: Option<Motion>,
    camera: Camera,
    /// What the editor has saved to the level's file since this crossing began.
    edited: Option<(Level, LevelFile)>,
}

impl Play {
    fn open(crossing: Crossing, origin: Origin, news: News, shared: &mut Shared) -> Next {
        let mut play = Self {
            crossing,
            origin,
            debrief: None,
            scored: None,
            hint: None,
            is_surveying: false,
            news,
            motion: None,
            camera: Camera::default(),
            edited: None,
        };
        play.review(shared);
        Next::push(play)
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.crossing.grid().size(), self.camera)
    }

    /// Takes a step of the player's own, which starts the ladder of hints again.
    fn step(
        &mut self,
        shared: &mut Shared,
        [done, refused]: [News; 2],
        take: impl FnOnce(&mut Crossing) -> bool,
    ) {
        let before = self.crossing.cost();
        if !take(&mut self.crossing) {
            self.news = refused;
            return;
        }
        (self.hint, self.news) = (None, done);
        self.after_step(before.burn, shared);
    }

    fn after_step(&mut self, burn_before: u32, shared: &mut Shared) {
        let has_burned = self.crossing.cost().burn > burn_before;
        if has_burned && self.news == News::Moved {
            self.news = News::Burned;
        }
        let flourish = if self.crossing.ending() == Some(Ending::Crossed) {
            Some(Flourish::Arrival)
        } else {
            has_burned.then_some(Flourish::Burn)
        };
        self.motion = flourish
            .filter(|_| shared.settings.motion)
            .map(|flourish| Motion { flourish, progress: 0.0 });
        self.review(shared);
    }

    /// Opens or closes the debrief to match the crossing, and counts an ending that is new.
    fn review(&mut self, shared: &mut Shared) {
        self.debrief = None;
        let Some(ending) = self.crossing.ending() else { return };
        let mut debrief = Debrief::new(&self.crossing, ending);
        match &self.scored {
            Some((trail, was, score)) if trail == self.crossing.trail() && *was == ending => {
                debrief.score = *score
            }
            _ => self.count_ending(debrief.score, shared),
        }
        self.scored = Some((self.crossing.trail().to_vec(), ending, debrief.score));
        self.crossing.tell_verdict();
        if debrief.gives_the_answer() {
            self.crossing.count_help();
        }
        (self.debrief, self.hint, self.is_surveying) = (Some(debrief), None, false);
        self.save_work(shared);
    }

    fn edit(&mut self, shared: &mut Shared) -> Next {
        self.count_help(shared);
        let level = self.crossing.level().clone();
        match (self.edited.clone(), self.origin.file()) {
            (Some((level, file)), _) => Editor::open(level, Some(file), shared),
            (None, Some(file)) => Editor::open(level, Some(file.clone()), shared),
            (None, None) => Editor::copy_of(level, shared),
        }
    }

    fn count_help(&mut self, shared: &mut Shared) {
        self.crossing.count_help();
        self.settle_round(false, shared);
    }

    /// The bay that the view keeps in sight.
    fn focus(&self) -> Position {
        let pointed_at = match (&self.debrief, &self.hint) {
            (Some(debrief), _) => debrief.focus(),
            (None, Some(Hint::LostAt(mistake))) => Some(mistake.at),
            _ => None,
        };
        pointed_at.unwrap_or(self.crossing.drone().at)
    }
}

impl Screen for Play {
    fn context(&self) -> Context {
        if self.debrief.is_some() { Context::Debrief } else { Context::Play }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        if self.news == News::Looking && self.look_around(action, shared) {
            return Next::Stay;
        }
        match action {
            Action::Back => return Next::Pop,
            Action::Edit if self.origin == Origin::Playtest => return Next::Pop,
            Action::Undo => self.step(shared, [News::Undone, News::NothingToUndo], Crossing::undo),
            Action::Redo => self.step(shared, [News::Redone, News::NothingToRedo], Crossing::redo),
            Action::Restart => {
                self.step(shared, [News::Restarted, News::Nothing], |crossing| crossing.rewind(0))
            }
            _ if self.debrief.is_some() => return self.act_in_debrief(action, shared),
            _ => {
                return self
                    .ask_first(action, shared)
                    .unwrap_or_else(|| self.act_in_flight(action, shared));
            }
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        draw::draw(self, &self.stage(area), buffer, shared);
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> Next {
        let view = self.stage(shared.area()).view;
        if let Some(direction) = scrolled(mouse) {
            self.camera.pan(direction, &view);
        } else if let Some(at) = clicked(mouse).and_then(|cell| view.bay_on_minimap(cell)) {
            self.camera.centre_on(at, &view);
        } else if let Some(to) =
            clicked(mouse).and_then(|cell| view.bay_at(cell)).filter(|_| self.debrief.is_none())
        {
            self.fly_to(to, shared);
        }
        Next::Stay
    }

    fn answer(&mut self, answer: Answer, shared: &mut Shared) -> Result<Next, String> {
        Ok(if let Answer::Proceed(action) = answer {
            self.act_in_flight(action, shared)
        } else {
            Next::Stay
        })
    }

    fn hear(&mut self, outcome: &Outcome, _: &mut Shared) -> Next {
        if let Outcome::Saved(request, Ok(file)) = outcome
            && self.origin.file().is_some_and(|own| own.path == file.path)
        {
            self.edited = Some((request.level.clone(), file.clone()));
        }
        Next::Stay
    }

    fn settle(&mut self, shared: &mut Shared) {
        self.camera.follow(self.focus(), &self.stage(shared.area()).view);
    }

    fn is_moving(&self) -> bool {
        self.motion.is_some() || self.debrief.as_ref().is_some_and(Debrief::is_playing)
    }

    fn tick(&mut self, elapsed: Duration) {
        self.motion = self.motion.and_then(|Motion { flourish, progress }| {
            let seconds = if flourish == Flourish::Burn { 0.25 } else { 0.6 };
            let progress = progress + elapsed.as_secs_f32() / seconds;
            (progress < 1.0).then_some(Motion { flourish, progress })
        });
        if let Some(replay) = self.debrief.as_mut().and_then(|debrief| debrief.replay.as_mut()) {
            replay.tick(elapsed);
        }
    }

    fn save_work(&mut self, shared: &mut Shared) {
        self.keep_crossing(shared);
    }
}
