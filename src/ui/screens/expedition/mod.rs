//! The expedition: a floor being flown, the choice of the next, and the end.

mod choice;
mod floor;
mod flying;
mod summary;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::{Direction, Route, State, Tile};

use crate::game::expedition::offers;
use crate::game::fittings;
use crate::game::flight::Sketch;
use crate::game::progress::expedition::{FLOORS, Floor, Phase, Run};
use crate::ui::board::Animations;
use crate::ui::dialogs::Copied;
use crate::ui::jobs::Cached;
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Input, Next, Place, Screen};
use crate::ui::shared::Shared;

/// What is on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Floor,
    /// The floor as its last move left it, until Enter.
    Aftermath,
    Choice,
    Summary,
}

pub struct Expedition {
    run: Run,
    is_lingering: bool,
    /// For the number of floors before them. They are made while the floor before is flown.
    offers: Cached<usize, Vec<Floor>>,
    selected: usize,
    /// The way on from a state, for a hint and for the end.
    way_on: Cached<State, Option<Route>>,
    sketch: Option<Sketch>,
    /// The sketch that was last wiped, until the drone moves.
    wiped: Option<Sketch>,
    /// What the last key did, where the board does not show it.
    news: Option<String>,
    animations: Animations,
}

impl Expedition {
    pub fn new(run: Run) -> Self {
        Self {
            run,
            is_lingering: false,
            offers: Cached::default(),
            selected: 0,
            way_on: Cached::default(),
            sketch: None,
            wiped: None,
            news: None,
            animations: Animations::default(),
        }
    }

    fn page(&self) -> Page {
        match self.run.phase() {
            Phase::Flying => Page::Floor,
            _ if self.is_lingering => Page::Aftermath,
            Phase::Choosing => Page::Choice,
            Phase::Over => Page::Summary,
        }
    }

    fn offered(&self) -> &[Floor] {
        self.offers.get(&self.run.logs().len()).map_or(&[], Vec::as_slice)
    }

    /// Every change is saved at once, so that not even a kill takes a burn back.
    fn change(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Run) -> bool) -> bool {
        let has_changed = change(&mut self.run);
        if has_changed {
            shared.player.note_run(&self.run);
            self.wiped = None;
            self.is_lingering = self.run.phase() != Phase::Flying;
        }
        has_changed
    }

    fn enter_selected(&mut self, shared: &mut Shared) {
        if let Some(floor) = self.offered().get(self.selected).cloned() {
            self.change(shared, |run| run.enter(floor));
            self.animations.clear();
            self.selected = 0;
        }
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.news = None;
        match (self.page(), action) {
            (Page::Floor, _) => return self.act_on_floor(action, shared),
            // The summary is shown only this once.
            (Page::Aftermath, Action::Back) if self.run.is_over() => {
                self.is_lingering = false;
            }
            (_, Action::Back) => return Next::Back,
            (Page::Aftermath, Action::Confirm | Action::Next) => self.is_lingering = false,
            (Page::Choice, Action::Confirm) => self.enter_selected(shared),
            (Page::Choice, Action::Move(way)) => {
                self.selected = usize::from(matches!(way, Direction::Right | Direction::Down));
            }
            (Page::Summary, Action::Share) => {
                let seed = self.run.seed();
                let advice = &format!(
                    "A friend flies the same floors with: safewalk expedition --seed {seed}"
                );
                return Next::ask(Copied::new(
                    "Your expedition",
                    &self.run.result(),
                    advice,
                    shared,
                ));
            }
            (Page::Summary, Action::Next) => {
                let run = Run::new(shared.player.short_seed());
                return Next::Back.then(Next::go(Place::Expedition(run)));
            }
            _ => {}
        }
        Next::Stay
    }

    /// The state from which the solver's route may be wanted, for a hint or at the end.
    fn guided_from(&self) -> Option<State> {
        match self.run.phase() {
            Phase::Flying => self.run.attempt().map(|attempt| attempt.trail.now().clone()),
            Phase::Over => self.run.logs().last().map(|log| log.floor().start().now().clone()),
            Phase::Choosing => None,
        }
    }

    fn standing(&self) -> (String, String) {
        let number = self.run.logs().len() + usize::from(self.page() == Page::Choice);
        (format!("Floor {number}/{FLOORS}"), format!("Spares {}", self.run.spares()))
    }
}

impl Screen for Expedition {
    fn context(&self) -> Context {
        match self.page() {
            Page::Floor => Context::Expedition,
            Page::Choice => Context::Menu,
            Page::Aftermath | Page::Summary => Context::Logbook,
        }
    }

    fn handle(&mut self, input: Input, shared: &mut Shared) -> Next {
        match (input, self.page()) {
            (Input::Action(action), _) => return self.act(action, shared),
            (Input::Confirmed(action), _) => return self.pay_for(action, shared),
            (Input::Tick(elapsed), _) => self.animations.tick(elapsed),
            (Input::Pointer(pointer), Page::Floor) => return self.point(pointer, shared),
            (Input::Pointer(pointer), Page::Choice) => {
                let cards = choice::cards(shared.look.area);
                let clicked = pointer
                    .clicked()
                    .and_then(|cell| cards.iter().position(|card| card.contains(cell)));
                match clicked {
                    Some(index) if index == self.selected => self.enter_selected(shared),
                    Some(index) => self.selected = index,
                    None => {}
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        match self.page() {
            Page::Floor | Page::Aftermath => self.draw_floor(area, buffer, &shared.look),
            Page::Choice => self.draw_choice(area, buffer, &shared.look),
            Page::Summary => self.draw_summary(area, buffer, shared),
        }
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        let (seed, next) = (self.run.seed(), self.run.logs().len());
        let wanted = (!self.run.is_over()).then_some(next);
        self.offers
            .request(wanted, |cleared| shared.spawn(move |solver| offers(seed, cleared, solver)));
        self.way_on
            .request(self.guided_from(), |state| shared.spawn(move |solver| solver.way_on(&state)));
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        (!self.animations.is_empty()).then_some(FRAME)
    }

    fn legend(&self) -> Vec<Tile> {
        let log = self.run.logs().last().filter(|_| self.page() == Page::Floor);
        log.map(|log| fittings::on(&log.floor().level.map).collect()).unwrap_or_default()
    }
}
