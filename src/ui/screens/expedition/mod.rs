//! An expedition between its floors: the choice of the next, and the end. A floor is flown on the
//! play screen, above this one.

mod choice;
mod summary;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use safewalk::{Direction, Route, State};

use crate::game::expedition::{floor_choices, follows_seed};
use crate::game::progress::expedition::{Floor, Phase, Run};
use crate::ui::dialogs::{Copied, Question};
use crate::ui::jobs::Cached;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Place, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use choice::ChoicePage;
use summary::SummaryPage;

pub struct Expedition {
    run: Run,
    /// Empty unless the next floor is to be picked.
    offered: Vec<Floor>,
    selected: usize,
    /// From the start of the last floor.
    optimal: Cached<State, Option<Route>>,
}

impl Expedition {
    pub fn new(run: Run, shared: &Shared) -> Self {
        let offered = match run.phase() {
            Phase::Choosing => floor_choices(&run, shared.player.progress()),
            Phase::Flying | Phase::Over => Vec::new(),
        };
        Self { run, offered, selected: 0, optimal: Cached::default() }
    }

    fn enter_selected(&self, shared: &mut Shared) -> Next {
        let Some(floor) = self.offered.get(self.selected) else { return Next::Stay };
        let mut run = self.run.clone();
        run.enter(floor.clone());
        shared.player.record_run(&run);
        Next::Back.then(Next::go(Place::Expedition(run)))
    }

    /// The start of the floor on which the run ended.
    fn last_start(&self) -> Option<&State> {
        let log = self.run.logs().last().filter(|_| self.run.is_over())?;
        Some(&log.flight().trail().steps()[0].state)
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Back => return Next::Back,
            Action::Confirm if !self.run.is_over() => return self.enter_selected(shared),
            Action::Move(way) => {
                let last = self.offered.len().saturating_sub(1);
                let is_onward = matches!(way, Direction::Right | Direction::Down);
                self.selected = if is_onward { last } else { 0 };
            }
            Action::Share => {
                let (seed, result) = (self.run.seed(), self.run.result());
                let advice = match follows_seed(&self.run) {
                    true => format!("For the same floors: safewalk expedition --seed {seed}"),
                    false => {
                        "These floors were picked for you. To race a friend, give --seed.".into()
                    }
                };
                return Next::ask(Copied::new("Your expedition", &result, &advice, shared));
            }
            Action::Next => {
                let run = shared.player.new_expedition();
                return Next::Back.then(Next::go(Place::Expedition(run)));
            }
            _ => {}
        }
        Next::Stay
    }

    /// Opens the run afresh if it has gone on in another window. Of two that fly it, the first to
    /// move is saved.
    fn catch_up(&self, before: Option<&Run>, shared: &Shared) -> Next {
        let saved = shared.player.progress().expeditions.run(self.run.seed());
        let Some(run) = saved.filter(|_| saved != before && !self.run.is_over()) else {
            return Next::Stay;
        };
        let close_floor = if self.run.phase() == Phase::Flying { Next::Back } else { Next::Stay };
        let line = "This expedition has gone on in another window. You are now where that left it.";
        let notice = Next::ask(Question::notice("Notice", vec![line.to_owned()]));
        Next::All(vec![close_floor, Next::Back, Next::go(Place::Expedition(run.clone())), notice])
    }

    /// Takes up the run as its floor left it. The summary is shown only this once, so not even Esc
    /// passes over it.
    fn return_from_floor(&mut self, goes_on: bool, shared: &Shared) -> Next {
        if let Some(run) = shared.player.progress().expeditions.run(self.run.seed()) {
            *self = Self::new(run.clone(), shared);
        }
        match self.run.phase() {
            Phase::Choosing if goes_on => Next::Stay,
            Phase::Over => Next::Stay,
            Phase::Choosing | Phase::Flying => Next::Back,
        }
    }
}

impl Screen for Expedition {
    fn context(&self) -> Context {
        if self.run.is_over() { Context::Results } else { Context::Menu }
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Action(action) => return self.act(action, shared),
            ScreenEvent::NextLevel => return self.return_from_floor(true, shared),
            ScreenEvent::LevelLeft => return self.return_from_floor(false, shared),
            ScreenEvent::Refreshed(before) => {
                return self.catch_up(before.expeditions.run(self.run.seed()), shared);
            }
            ScreenEvent::Pointer(pointer) if !self.run.is_over() => {
                let cards = choice::cards(shared.look.area, self.offered.len());
                let card_at = |cell| cards.iter().position(|card| card.contains(cell));
                match pointer.clicked().and_then(card_at) {
                    Some(index) if index == self.selected => return self.enter_selected(shared),
                    Some(index) => self.selected = index,
                    None => {}
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let run = &self.run;
        match self.last_start() {
            Some(start) => {
                let optimal = self.optimal.get(start).and_then(Option::as_ref);
                SummaryPage { run, optimal, shared }.draw(area, buffer)
            }
            None => ChoicePage { run, offered: &self.offered, selected: self.selected, shared }
                .draw(area, buffer),
        }
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        self.optimal.request(self.last_start().cloned(), |start| {
            shared.spawn(move |solver| solver.way_on(&start))
        });
        Next::Stay
    }
}
