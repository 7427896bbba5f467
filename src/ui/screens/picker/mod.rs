//! Choosing a level on the map of the campaign or of any other pack. None is locked.

mod best_route;
mod draw;
mod finale;
mod roads;

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Direction, Rules};

use crate::game::levels::{Entry, Pack};
use crate::game::modes::{in_pack, quick};
use crate::game::progress::Progress;
use crate::game::proof::MARK;
use crate::game::wording::counted;
use crate::ui::board::{Preview, Scene};
use crate::ui::dialogs::Question;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Place, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, applicable, key_line};
use crate::ui::widgets::menu::scrolled;
use crate::ui::widgets::text::{Spread, clip, wrap};
use crate::ui::{opening, picking, receiving};
use draw::{RoadsView, legend};
use finale::{Finale, Onward};
use roads::{Roads, Widths};

/// The columns that the selected level needs beside the map, and those that give it sprites.
const LEAST_PANEL: u16 = 26;
const GOOD_PANEL: u16 = 44;

/// The most rows that are said of a level and its chapter.
const ABOUT_ROWS: u16 = 8;

struct Areas {
    heading: Rect,
    /// The names of the two halves of the map, and their stars.
    captions: Rect,
    map: Rect,
    /// The selected level: its name and stars, its board, and what is said of it.
    name: Rect,
    preview: Rect,
    about: Rect,
    footer: Rect,
}

pub struct Picker {
    pack: Pack,
    selected: usize,
    /// The row at the top of the map.
    top: usize,
    /// Whether all the main road was solved when the last level was opened.
    was_complete: bool,
    /// It is shown in place of the map.
    finale: Option<Finale>,
    /// The pack's workshop is open above it.
    is_in_workshop: bool,
}

impl Picker {
    pub fn new(pack: Pack, selected: usize, progress: &Progress) -> Self {
        let was_complete = is_complete(&pack, progress);
        Self { was_complete, pack, selected, top: 0, finale: None, is_in_workshop: false }
    }

    fn entry(&self) -> &Entry {
        &self.pack.entries()[self.selected]
    }

    /// A narrow screen has only the level's name, under the map.
    fn lay_out(&self, area: Rect) -> (Roads<'_>, Areas) {
        use Constraint::{Fill, Length};

        let block = centred(area, area.width.saturating_sub(2).min(150), area.height.min(30));
        let gap = Length(u16::from(block.height > 25));
        let captions = Length(u16::from(block.height > 15));
        let [heading, _, captions, _, body, _, footer] = block.layout(&Layout::vertical([
            Length(1),
            gap,
            captions,
            gap,
            Fill(1),
            gap,
            Length(1),
        ]));
        let widths = Widths::new(&self.pack, body.width.saturating_sub(GOOD_PANEL), body.width);
        let [map, _, panel] =
            body.layout(&Layout::horizontal([Length(widths.total() as u16), Length(2), Fill(1)]));
        let [map, name, preview, about] = if panel.width < LEAST_PANEL {
            let [map, name] = body.layout(&Layout::vertical([Fill(1), Length(1)]));
            [map, name, Rect::ZERO, Rect::ZERO]
        } else {
            let about = Length(ABOUT_ROWS.min(panel.height / 2));
            let [name, preview, about] =
                panel.layout(&Layout::vertical([Length(1), Fill(1), about]));
            [map, name, preview, about]
        };
        let areas = Areas { heading, captions, map, name, preview, about, footer };
        (Roads::new(&self.pack, widths, map.height), areas)
    }

    fn play(&mut self, level: usize, shared: &Shared) -> Next {
        (self.selected, self.was_complete) =
            (level, is_complete(&self.pack, shared.player.progress()));
        let pack = self.pack.clone();
        Next::after_refresh(move |shared| {
            Next::go(Place::Play(in_pack::request(&pack, level, &mut shared.player)))
        })
    }

    /// A click selects a level, and another plays it.
    fn point(&mut self, pointer: Pointer, shared: &Shared) -> Next {
        let (roads, Areas { map, .. }) = self.lay_out(shared.look.area);
        let clicked = pointer.clicked().filter(|&cell| map.contains(cell)).and_then(|cell| {
            let (row, column) =
                (self.top + usize::from(cell.y - map.y), usize::from(cell.x - map.x));
            roads.level_at(row, column, self.selected)
        });
        self.selected = match (clicked, pointer) {
            (Some(level), _) if level == self.selected => return self.play(level, shared),
            (Some(level), _) => level,
            (None, Pointer::Scroll(direction)) => roads.step(self.selected, direction),
            (None, _) => self.selected,
        };
        Next::Stay
    }

    /// The main road ends at its last level, or with the last that was passed over. A side road leads
    /// back to what is left of the main one, or else to the map.
    fn play_next(&mut self, shared: &Shared) -> Next {
        let (pack, progress, left) = (&self.pack, shared.player.progress(), self.selected);
        let (is_side, next) = (pack.entries()[left].is_side, pack.next(left));
        let onward = progress.where_to_go_on(pack).unwrap_or(left);
        let has_ended = next.is_none() || !self.was_complete && is_complete(pack, progress);
        match next {
            _ if !is_side && has_ended => {
                self.finale = Some(Finale::new(pack, progress));
                self.selected = onward;
                Next::Stay
            }
            Some(next) if self.is_time_for_a_riddle(next) => self.offer_riddle(next, shared),
            Some(next) if !is_side || pack.entries()[next].is_side => self.play(next, shared),
            _ if !pack.entries()[onward].is_side => self.play(onward, shared),
            _ => {
                let tally = progress.tally(pack, pack.chapter_of(left).map(|(level, _)| level));
                let line = format!("That was the end of this side road. You have {tally} on it.");
                self.selected = onward;
                Next::ask(Question::new(&pack.entries()[left].chapter, line))
            }
        }
    }

    /// Whether the selected level ends the campaign's first chapter of missions.
    fn is_time_for_a_riddle(&self, next: usize) -> bool {
        let entries = self.pack.entries();
        let first = self.pack.main_road().find(|&level| entries[level].key.rules == Rules::Mission);
        let is_with_first = |it: usize| {
            first.is_some_and(|first| entries[first].shares_a_chapter_with(&entries[it]))
        };
        self.pack.folder.is_none() && is_with_first(self.selected) && !is_with_first(next)
    }

    /// It is asked over the map, where the riddle leads back to, with `next` selected.
    fn offer_riddle(&mut self, next: usize, shared: &Shared) -> Next {
        let Some(request) = quick::first_riddle(&shared.player) else {
            return self.play(next, shared);
        };
        self.selected = next;
        let line = "A riddle is a small level that cannot be won until you see its idea. \
                    Quick play has more, and Esc brings you back to the road.";
        let question = Question::new("Ready for a riddle?", line).cancelled_as("not now");
        Next::ask(question.choice(Action::Confirm, "try one", |_| Next::go(Place::Play(request))))
    }

    fn leave_finale(&mut self, onward: Onward, shared: &Shared) -> Next {
        self.finale = None;
        match onward {
            Onward::Level(level) => self.play(level, shared),
            Onward::Riddle => Next::after_refresh(|shared| {
                let difficulty = shared.player.settings().difficulty;
                Next::go(Place::Play(quick::riddle(difficulty, &mut shared.player)))
            }),
            Onward::Map => Next::Stay,
        }
    }

    fn draw_captions(&self, widths: Widths, area: Rect, buffer: &mut Buffer, shared: &Shared) {
        let (pack, theme, progress) = (&self.pack, &shared.look.theme, shared.player.progress());
        let main = ("Main road", progress.tally(pack, pack.main_road()), 0, widths.main);
        let side = (
            "Side roads",
            progress.tally(pack, pack.side_roads()),
            widths.side_start(),
            widths.side,
        );
        for (name, tally, start, width) in [main, side] {
            let name = Line::styled(name, Theme::strong(theme.text));
            let tally = Line::styled(tally.to_string(), theme.accent);
            let cells = Rect { x: area.x + start as u16, width: width as u16, ..area };
            let name =
                if name.width() + tally.width() + 2 <= width { name } else { Line::default() };
            Spread::new(name, tally).render(cells.intersection(area), buffer);
        }
    }

    fn draw_level(&self, areas: &Areas, buffer: &mut Buffer, shared: &Shared) {
        let (look, theme, progress) = (&shared.look, &shared.look.theme, shared.player.progress());
        let Entry { name, key, level, chapter, about, is_side, .. } = self.entry();
        let score = progress.score(*key);
        let mut marks = score.to_string();
        marks.extend(progress.is_proved(*key).then_some(MARK));
        let name = clip(name, areas.name.width.saturating_sub(7));
        let marks =
            Span::styled(marks, if score.is_solved() { theme.accent.into() } else { theme.dim() });
        let line =
            Line::from_iter([Span::styled(name, Theme::strong(theme.text)), "  ".into(), marks]);
        line.centered().render(areas.name, buffer);
        if areas.preview.is_empty() {
            return;
        }
        Preview { scene: &Scene::unflown(&level.map), look }.render(areas.preview, buffer);

        let mut facts = format!("{} {}", level.map.size(), level.map.rules());
        facts.extend(level.health.map(|health| format!(", health {health}")));
        let is_credited = self.pack.folder.is_some() && !level.author.is_empty();
        facts.extend(is_credited.then(|| format!(", by {}", level.author)));
        let road = if *is_side { format!("Optional: {}.", self.contents()) } else { String::new() };
        // In another pack, a chapter may have only the one level that this would give away.
        let is_in_doubt =
            self.pack.folder.is_none() && self.pack.chapter_has_impossible(self.selected);
        let parts = [
            (&*facts, theme.dim()),
            (" ", theme.dim()),
            (chapter, Theme::strong(theme.good)),
            (&road, theme.dim()),
            (if is_in_doubt { "Some cannot be won." } else { "" }, theme.warning.into()),
            (about, theme.plain()),
        ];
        let lines = parts.iter().filter(|(text, _)| !text.is_empty()).flat_map(|&(text, style)| {
            wrap(text, areas.about.width.min(50))
                .into_iter()
                .map(move |row| Line::styled(row, style))
        });
        for (line, row) in lines.zip(areas.about.rows()) {
            line.centered().render(row, buffer);
        }
    }

    /// What the selected chapter holds, such as `7 missions`.
    fn contents(&self) -> String {
        let rules = Vec::from_iter(self.pack.chapter_of(self.selected).map(|(_, it)| it.key.rules));
        let noun = match (rules.contains(&Rules::Classic), rules.contains(&Rules::Mission)) {
            (true, false) => "classic floor",
            (false, true) => "mission",
            _ => "level",
        };
        counted(rules.len(), noun)
    }
}

fn is_complete(pack: &Pack, progress: &Progress) -> bool {
    let tally = progress.tally(pack, pack.main_road());
    tally.solved == tally.levels
}

impl Screen for Picker {
    fn context(&self) -> Context {
        Context::Picker
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        let area = shared.look.area;
        let chosen = match (&mut self.finale, &event) {
            (Some(finale), ScreenEvent::Action(action)) => Some(finale.act(*action)),
            (Some(finale), ScreenEvent::Pointer(at)) => Some(finale.point(*at, &self.pack, area)),
            _ => None,
        };
        if let Some(chosen) = chosen {
            return chosen.map_or(Next::Stay, |onward| self.leave_finale(onward, shared));
        }
        match event {
            ScreenEvent::Action(Action::Move(way)) => {
                self.selected = self.lay_out(area).0.step(self.selected, way)
            }
            ScreenEvent::Action(Action::Confirm) => return self.play(self.selected, shared),
            ScreenEvent::Action(Action::Edit) => {
                let Some(folder) = self.pack.own_folder() else { return Next::Stay };
                self.is_in_workshop = true;
                return opening::workshop_at(folder, shared);
            }
            ScreenEvent::Action(Action::Replay) => return best_route::replay(self.entry()),
            ScreenEvent::Action(Action::Undo) => {
                return self.pack.own_folder().map_or(Next::Stay, receiving::offer_to_undo);
            }
            ScreenEvent::Action(Action::Back) => return Next::Back,
            ScreenEvent::Pointer(pointer) => return self.point(pointer, shared),
            ScreenEvent::NextLevel => return self.play_next(shared),
            ScreenEvent::Saved(saved) => self.pack.refresh(&saved.1, &saved.0),
            _ => {}
        }
        Next::Stay
    }

    fn resume(&mut self, _: &mut Shared) -> Next {
        let folder = self.pack.own_folder().filter(|_| mem::take(&mut self.is_in_workshop));
        folder.map_or(Next::Stay, |it| picking::pick_again(it, self.entry().key))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        if let Some(finale) = &self.finale {
            return finale.draw(&self.pack, area, buffer, shared);
        }
        let (look, theme, progress) = (&shared.look, &shared.look.theme, shared.player.progress());
        let (roads, areas) = &self.lay_out(area);
        let name = Line::styled(&*self.pack.name, Theme::strong(theme.accent));
        let legend = Line::styled(legend(&self.pack), theme.dim());
        let has_room = name.width() + legend.width() + 2 <= areas.heading.width.into();
        let corner = match has_room && !areas.captions.is_empty() {
            true => legend,
            false => Line::styled(
                progress.tally(&self.pack, self.pack.main_road()).to_string(),
                theme.accent,
            ),
        };
        Spread::new(name, corner).left_at_least(0).render(areas.heading, buffer);
        self.draw_captions(roads.widths, areas.captions, buffer, shared);
        self.draw_level(areas, buffer, shared);
        let has_workshop = self.applies(Action::Edit, shared);
        let offers = applicable([
            (true, Offer::labelled(Action::Confirm, "play")),
            (true, Offer::labelled(Action::Move(Direction::Up), "choose any level")),
            (self.applies(Action::Replay, shared), Action::Replay.into()),
            (true, if has_workshop { Action::Edit } else { Action::IdeasMet }.into()),
            (true, Action::Back.into()),
            (true, Action::Help.into()),
        ]);
        key_line(&offers, Context::Picker, areas.footer.width, look).render(areas.footer, buffer);
        let (top, selected, next) = (self.top, self.selected, progress.where_to_go_on(&self.pack));
        RoadsView { roads, top, selected, next, progress, theme }.draw(areas.map, buffer)
    }

    fn applies(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Replay => shared.player.progress().has_route(self.entry().key),
            Action::Edit | Action::Undo => self.pack.own_folder().is_some(),
            _ => true,
        }
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        let (roads, areas) = self.lay_out(shared.look.area);
        self.top = scrolled(self.top, roads.row_of(self.selected), roads.rows.len(), areas.map);
        Next::Stay
    }
}
