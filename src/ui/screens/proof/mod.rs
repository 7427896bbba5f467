//! Drawing the barriers that prove a level impossible.

mod page;

use std::time::Duration;
use std::{iter, mem};

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use safewalk::{Direction, Health, Map, Position, Text, Tile};

use crate::game::editor::brush::line;
use crate::game::flight::Trail;
use crate::game::progress::Player;
use crate::game::proof::{Outcome, Pen, Proof};
use crate::game::session::ProofReward;
use crate::ui::board::{Animations, Camera, DrawnBarrier};
use crate::ui::event::{Button, Pointer};
use crate::ui::keys::{Action, Context};
use crate::ui::look::FRAME;
use crate::ui::navigation::{Next, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::widgets::stage::Stage;

/// What the last key did, for the line under the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum News {
    Drew(Outcome),
    Remark(&'static str),
    Nothing,
}

/// What a button that is down is doing.
#[derive(Debug, Clone, Copy)]
enum HeldButton {
    /// It has not left its bay, so it may yet be a click.
    Pressed,
    Dragging {
        pen: Pen,
        has_drawn: bool,
    },
}

pub struct ProofScreen {
    title: Text,
    map: Map,
    proof: Proof,
    reward: ProofReward,
    /// A drawing that is saved already must not replace what another window has drawn since.
    is_saved: bool,
    /// The route that shows what is wrong, if anything is.
    counterexample: Option<Trail>,
    cursor: Position,
    /// The cursor draws on the fire that it is moved to.
    is_pen_down: bool,
    held: Option<HeldButton>,
    news: News,
    animations: Animations,
    camera: Camera,
}

impl ProofScreen {
    pub fn new(title: Text, proof: Proof, reward: ProofReward) -> Self {
        let mut screen = Self {
            title,
            map: proof.grid().clone().into(),
            proof,
            reward,
            is_saved: true,
            counterexample: None,
            cursor: Position::START,
            is_pen_down: false,
            held: None,
            news: News::Nothing,
            animations: Animations::default(),
            camera: Camera::default(),
        };
        // At the start the drone would hide the cursor, and on fire it would begin the proof.
        let clean = screen.map.bays_of(Tile::Clean).find(|&at| at != Position::START);
        screen.cursor = clean.unwrap_or_default();
        screen.find_counterexample();
        screen
    }

    fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.map.size(), self.camera)
    }

    /// Whether the proof is complete, and none of it has been reopened.
    fn is_finished(&self) -> bool {
        self.proof.open().is_none()
    }

    fn act(&mut self, action: Action, player: &mut Player) -> Next {
        let (size, at) = (self.map.size(), self.cursor);
        let said = |has_changed, yes, no| News::Remark(if has_changed { yes } else { no });
        self.held = None;
        let was_pen_down = mem::take(&mut self.is_pen_down);
        let news = match action {
            Action::Back => {
                self.save(player);
                return self.leave();
            }
            Action::Next => return self.go_onward(),
            Action::Confirm if self.is_finished() => return self.go_onward(),
            Action::Move(way) | Action::Run(way) => {
                let step = size.step(at, way).unwrap_or(at);
                self.move_cursor(if action == Action::Run(way) {
                    self.next_fire(way)
                } else {
                    step
                });
                if !was_pen_down {
                    return Next::Stay;
                }
                let outcome = self.proof.stroke(Pen::Draw, [self.cursor], false);
                self.go_on_drawing(outcome)
            }
            Action::Draw | Action::Confirm if was_pen_down => return Next::Stay,
            Action::Draw | Action::Confirm => {
                let outcome = self.proof.tap(at);
                self.go_on_drawing(outcome)
            }
            Action::ToggleBay => News::Drew(self.proof.toggle(at)),
            Action::EraseBarrier => News::Drew(self.proof.erase(at)),
            Action::NextBarrier => News::Drew(self.proof.open_next()),
            Action::Undo => said(self.proof.undo(), "Undone.", "There is nothing to undo."),
            Action::Redo => said(self.proof.redo(), "Redone.", "There is nothing to redo."),
            Action::Restart => said(self.proof.clear(), "All erased.", "Nothing is drawn yet."),
            _ => return Next::Stay,
        };
        self.after_change(news, player);
        Next::Stay
    }

    /// A barrier that locks lifts the pen, which would otherwise run on into the next.
    fn go_on_drawing(&mut self, outcome: Outcome) -> News {
        self.is_pen_down = matches!(outcome, Outcome::Changed | Outcome::Unchanged);
        News::Drew(outcome)
    }

    fn move_cursor(&mut self, to: Position) {
        self.cursor = to;
        if self.news == News::Drew(Outcome::NotScorched) || self.is_finished() {
            self.news = News::Nothing;
        }
    }

    /// The next scorched bay that way, or else the edge.
    fn next_fire(&self, way: Direction) -> Position {
        let ahead = || iter::successors(Some(self.cursor), |&at| self.map.size().step(at, way));
        let fire = ahead().skip(1).find(|&at| self.map.is_scorched(at));
        fire.or(ahead().last()).unwrap_or(self.cursor)
    }

    /// A click or a drag draws, and the right button toggles.
    fn point(&mut self, pointer: Pointer, shared: &mut Shared) {
        let (view, player) = (self.stage(shared.look.area).view, &mut shared.player);
        match pointer {
            Pointer::Press(button, cell) => {
                self.held = None;
                if let Some(at) = view.bay_on_minimap(cell) {
                    self.camera.centre_on(at, &view);
                } else if let Some(at) = view.bay_at(cell) {
                    self.press(button, at, player);
                }
            }
            Pointer::Drag(cell) => self.drag(view.bay_nearest(cell), player),
            Pointer::Release => {
                if let Some(HeldButton::Pressed) = self.held.take() {
                    let outcome = self.proof.tap(self.cursor);
                    self.after_change(News::Drew(outcome), player);
                }
            }
            Pointer::Scroll(direction) => self.camera.pan(direction, &view),
        }
        self.camera.hold_on(self.cursor, &view);
    }

    fn press(&mut self, button: Button, at: Position, player: &mut Player) {
        (self.cursor, self.is_pen_down) = (at, false);
        if button == Button::Left {
            self.held = Some(HeldButton::Pressed);
            return;
        }
        let outcome = self.proof.toggle(at);
        let is_in = self.proof.open_barrier().is_some_and(|open| open.has(at));
        self.stroked(if is_in { Pen::Draw } else { Pen::Erase }, false, outcome, player);
    }

    fn drag(&mut self, to: Position, player: &mut Player) {
        let (pen, has_drawn) = match self.held.filter(|_| to != self.cursor) {
            Some(HeldButton::Pressed) => (Pen::Draw, false),
            Some(HeldButton::Dragging { pen, has_drawn }) => (pen, has_drawn),
            None => return,
        };
        let outcome = self.proof.stroke(pen, line(self.cursor, to), has_drawn);
        self.cursor = to;
        self.stroked(pen, has_drawn, outcome, player);
    }

    /// A barrier that locks ends the drag too.
    fn stroked(&mut self, pen: Pen, had_drawn: bool, outcome: Outcome, player: &mut Player) {
        self.held = match outcome {
            Outcome::Locked(_) => None,
            _ => Some(HeldButton::Dragging {
                pen,
                has_drawn: had_drawn || outcome == Outcome::Changed,
            }),
        };
        self.after_change(News::Drew(outcome), player);
    }

    fn after_change(&mut self, news: News, player: &mut Player) {
        (self.news, self.is_saved) = (news, false);
        self.find_counterexample();
        if self.proof.is_complete() {
            self.save(player);
        }
        if let (News::Drew(Outcome::Locked(index)), true) = (news, player.settings().motion) {
            let drawn = DrawnBarrier::of(&self.proof, index);
            self.animations.sweep(drawn.barrier.bays(), self.cursor, drawn.ink);
            if self.is_finished() {
                self.animations.ring_across(self.cursor, self.map.size());
            }
        }
    }

    fn save(&mut self, player: &mut Player) {
        if !mem::replace(&mut self.is_saved, true) {
            self.reward.save(&self.proof, player);
        }
    }

    fn find_counterexample(&mut self) {
        let leak = self.proof.open_barrier().and_then(|open| open.leak());
        let shortage = self.proof.standing().shortage.as_ref().map(|shortage| &shortage.route);
        // It is drawn whole, however much it would burn.
        let plenty = Health::needed_for(self.map.size().bays() as u32);
        self.counterexample =
            leak.or(shortage).map(|route| Trail::starting(&self.map, plenty).extended(route));
    }

    fn leave(&self) -> Next {
        Next::Back.then(Next::Tell(ScreenEvent::ProofLeft(Box::new(self.proof.clone()))))
    }

    /// Only a complete proof leads on, so that a stray key does not leave the level.
    fn go_onward(&self) -> Next {
        if !self.proof.is_complete() {
            return Next::Stay;
        }
        self.leave().then(Next::Tell(ScreenEvent::Action(Action::Next)))
    }
}

impl Screen for ProofScreen {
    fn context(&self) -> Context {
        Context::Proof
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        match event {
            ScreenEvent::Action(action) => return self.act(action, &mut shared.player),
            ScreenEvent::Pointer(pointer) => self.point(pointer, shared),
            ScreenEvent::Refreshed(_) => self.reward.review(&self.proof, &shared.player),
            ScreenEvent::Tick(elapsed) => self.animations.tick(elapsed),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<layout::Position> {
        let stage = self.stage(area);
        self.page(&shared.look).draw(&stage, buffer, &shared.look);
        stage.view.middle_of(self.cursor)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        self.camera.follow(self.cursor, &self.stage(shared.look.area).view);
        Next::Stay
    }

    fn next_frame(&self) -> Option<Duration> {
        (!self.animations.is_empty()).then_some(FRAME)
    }

    fn keep_work(&mut self, shared: &mut Shared) {
        self.save(&mut shared.player);
    }
}
