//! Choosing a level on the map of the campaign or of any other pack. None is locked.

mod roads;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::Direction;

use crate::game::levels::{Entry, Pack};
use crate::game::modes::in_pack;
use crate::game::proof::MARK;
use crate::ui::board::{Preview, Scene};
use crate::ui::dialogs::Question;
use crate::ui::event::Pointer;
use crate::ui::keys::{Action, Context};
use crate::ui::navigation::{Next, Place, Screen, ScreenEvent};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::menu::scrolled;
use crate::ui::widgets::text::{Spread, clip};
use roads::{Roads, RoadsView};

const LEGEND: &str = "◆ next  ○ open  ● solved  ★ perfect";

struct Areas {
    heading: Rect,
    map: Rect,
    /// The selected level: its name and stars, its board, and two lines about it.
    name: Rect,
    preview: Rect,
    about: Rect,
    footer: Rect,
}

impl Areas {
    /// A narrow screen has only the level's name, under the map.
    fn new(area: Rect) -> Self {
        use Constraint::{Fill, Length};

        let block = centred(area, area.width.saturating_sub(2).min(130), area.height.min(44));
        let gap = Length(u16::from(block.height > 15));
        let [heading, _, body, _, footer] =
            block.layout(&Layout::vertical([Length(1), gap, Fill(1), gap, Length(1)]));
        if body.width < 70 {
            let [map, name] = body.layout(&Layout::vertical([Fill(1), Length(1)]));
            return Self { heading, map, name, preview: Rect::ZERO, about: Rect::ZERO, footer };
        }
        let width = Length(if body.width > 110 { 50 } else { 34 });
        let [map, _, side] = body.layout(&Layout::horizontal([width, Length(2), Fill(1)]));
        let [name, preview, about] =
            side.layout(&Layout::vertical([Length(1), Fill(1), Length(4)]));
        Self { heading, map, name, preview, about, footer }
    }
}

pub struct Picker {
    pack: Pack,
    selected: usize,
    /// The row at the top of the map.
    top: usize,
}

impl Picker {
    pub fn new(pack: Pack, selected: usize) -> Self {
        Self { pack, selected, top: 0 }
    }

    /// The map, and where it stands.
    fn roads(&self, area: Rect) -> (Roads<'_>, Rect) {
        let room = Areas::new(area).map;
        let roads = Roads::new(&self.pack, room.width);
        let height = roads.height().min(room.height.into());
        (roads, centred(room, room.width, height as u16))
    }

    fn play(&self) -> Next {
        let (pack, selected) = (self.pack.clone(), self.selected);
        Next::after_refresh(move |shared| {
            Next::go(Place::Play(in_pack::request(&pack, selected, &mut shared.player)))
        })
    }

    /// A click selects a level, and another plays it.
    fn point(&mut self, pointer: Pointer, area: Rect) -> Next {
        let (roads, map) = self.roads(area);
        let clicked = pointer.clicked().filter(|&cell| map.contains(cell)).and_then(|cell| {
            roads.nearest(self.top + usize::from(cell.y - map.y), usize::from(cell.x - map.x))
        });
        self.selected = match (clicked, pointer) {
            (Some(level), _) if level == self.selected => return self.play(),
            (Some(level), _) => level,
            (None, Pointer::Scroll(direction)) => roads.step(self.selected, direction),
            (None, _) => self.selected,
        };
        Next::Stay
    }

    fn play_next(&mut self, shared: &Shared) -> Next {
        if let Some(next) = self.pack.next(self.selected) {
            self.selected = next;
            return self.play();
        }
        let (progress, entries) = (shared.player.progress(), self.pack.entries());
        let has_side_roads = entries.iter().any(|entry| entry.is_side);
        let end = if has_side_roads { "the end of the road" } else { "the last level" };
        let line = format!("That was {end}. You have {}.", progress.tally(&self.pack));
        self.selected = progress.where_to_go_on(&self.pack).unwrap_or(self.selected);
        Next::ask(Question::new(&self.pack.name, line))
    }

    fn draw_level(&self, areas: &Areas, buffer: &mut Buffer, shared: &Shared) {
        let (look, theme, progress) = (&shared.look, &shared.look.theme, shared.player.progress());
        let Entry { name, key, level, .. } = &self.pack.entries()[self.selected];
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

        let mut about = format!("{} {}", level.map.size(), level.map.rules());
        about.extend(level.health.map(|health| format!(", health {health}")));
        about.extend((!level.author.is_empty()).then(|| format!(", by {}", level.author)));
        let is_in_doubt = self.pack.chapter_has_impossible(self.selected);
        let warning = if is_in_doubt { "Some levels here cannot be won." } else { "" };
        let lines = [
            (&*about, theme.dim()),
            (warning, theme.warning.into()),
            ("", theme.dim()),
            (LEGEND, theme.dim()),
        ];
        for ((text, style), row) in lines.into_iter().zip(areas.about.rows()) {
            Line::styled(clip(text, row.width), style).centered().render(row, buffer);
        }
    }
}

impl Screen for Picker {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn handle(&mut self, event: ScreenEvent, shared: &mut Shared) -> Next {
        let area = shared.look.area;
        match event {
            ScreenEvent::Action(Action::Move(way)) => {
                self.selected = self.roads(area).0.step(self.selected, way)
            }
            ScreenEvent::Action(Action::Confirm) => return self.play(),
            ScreenEvent::Action(Action::Back) => return Next::Back,
            ScreenEvent::Pointer(pointer) => return self.point(pointer, area),
            ScreenEvent::NextLevel => return self.play_next(shared),
            ScreenEvent::Saved(saved) => self.pack.refresh(&saved.1, &saved.0),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, shared: &Shared) -> Option<Position> {
        let (areas, look, progress) = (Areas::new(area), &shared.look, shared.player.progress());
        let (theme, (roads, map)) = (&look.theme, &self.roads(area));
        let name = Line::styled(&*self.pack.name, Theme::strong(theme.text));
        let tally = Line::styled(progress.tally(&self.pack), theme.accent);
        Spread::new(name, tally).left_at_least(0).render(areas.heading, buffer);
        self.draw_level(&areas, buffer, shared);
        let offers = [
            Offer::labelled(Action::Confirm, "play"),
            Offer::labelled(Action::Move(Direction::Up), "follow the roads"),
            Action::IdeasMet.into(),
            Action::Back.into(),
            Action::Help.into(),
        ];
        key_line(&offers, Context::Menu, areas.footer.width, look).render(areas.footer, buffer);
        RoadsView { roads, top: self.top, selected: self.selected, progress, theme }
            .draw(*map, buffer)
    }

    fn poll(&mut self, shared: &mut Shared) -> Next {
        let (roads, map) = self.roads(shared.look.area);
        self.top = scrolled(self.top, roads.row_of(self.selected), roads.height(), map);
        Next::Stay
    }
}
