//! How the workshop looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use safewalk::{Direction, Text};

use super::{Remark, Workshop};
use crate::game::files::shown;
use crate::game::wording::{capitalised, counted};
use crate::game::workshop::facts::Facts;
use crate::game::workshop::{Report, Row};
use crate::ui::board::{Preview, Scene};
use crate::ui::keys::{Action, Context};
use crate::ui::shared::Shared;
use crate::ui::theme::Theme;
use crate::ui::widgets::centred;
use crate::ui::widgets::footer::{Offer, key_line};
use crate::ui::widgets::menu::MenuItem;
use crate::ui::widgets::text::{Heading, Message, clip};

pub struct Areas {
    heading: Rect,
    pub list: Rect,
    preview: Rect,
    about: Rect,
    remark: Rect,
    footer: Rect,
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        use Constraint::{Fill, Length};

        let block = centred(area, area.width.saturating_sub(2).min(140), area.height.min(42));
        let is_roomy = block.height >= 20;
        let (gap, about, keys) = if is_roomy { (1, 4, 2) } else { (0, 3, 1) };
        let heights = [Length(1), Length(gap), Fill(1), Length(about), Length(1), Length(keys)];
        let [heading, _, body, about, remark, footer] = block.layout(&Layout::vertical(heights));
        let body = Rect { height: body.height.saturating_sub(gap), ..body };
        let list_width = if body.width >= 70 { (body.width * 2 / 5).max(44) } else { body.width };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        Self { heading, list, preview, about, remark, footer }
    }
}

impl Workshop {
    pub(super) fn draw_in(&self, areas: &Areas, buffer: &mut Buffer, shared: &Shared) {
        let (look, theme) = (&shared.look, &shared.look.theme);
        let (place, corner) = (self.outline.name(), self.summary());
        Heading { name: "Workshop", place: &place, corner: &corner, theme }
            .render(areas.heading, buffer);

        let rows = self.outline.rows().iter().enumerate().skip(self.top);
        for ((index, row), area) in rows.zip(areas.list.rows()) {
            let indent = "  ".repeat(row.depth());
            let label = format!("{indent}{}", self.outline.label_of(row));
            if row.is_chapter() || row.is_received() {
                buffer.set_style(area, Theme::strong(theme.good));
            }
            let detail = status(row, &self.reports.of(row), theme);
            MenuItem { label: &label, detail, is_selected: index == self.selected, theme }
                .render(area, buffer);
        }
        if let Some((_, level)) = self.row().levels.first() {
            Preview { scene: &Scene::unflown(&level.map), look }.render(areas.preview, buffer);
        }
        self.about(areas.about.width, shared).render(areas.about, buffer);
        if let Some(remark) = &self.remark {
            let (text, colour) = match remark {
                Remark::Plain(text) => (text, theme.text),
                Remark::Good(text) => (text, theme.good),
                Remark::Warning(text) => (text, theme.warning),
            };
            Line::styled(clip(text, areas.remark.width), colour).render(areas.remark, buffer);
        }
        for (offers, row) in offers().iter().zip(areas.footer.rows()) {
            key_line(offers, Context::Workshop, row.width, look).render(row, buffer);
        }
    }

    /// The count that `check` ends with.
    fn summary(&self) -> String {
        let rows = self.outline.rows();
        let (mut faults, mut warnings, mut is_pending) = (0, 0, false);
        for report in rows.iter().map(|row| self.reports.of(row)) {
            faults += report.faults.len();
            warnings += report.warnings.len();
            is_pending |= report.is_pending;
        }
        let levels = counted(self.outline.level_count(), "level");
        match is_pending {
            true => format!("{levels}, checking…"),
            false => {
                format!("{levels}, {}, {}", counted(faults, "fault"), counted(warnings, "warning"))
            }
        }
    }

    /// The selected row's file and figures, and then what is wrong with it.
    fn about(&self, width: u16, shared: &Shared) -> Message {
        let (row, theme) = (self.row(), &shared.look.theme);
        let key = |action| shared.look.keymap.key_name(Context::Workshop, action);
        let (report, path) = (self.reports.of(row), self.outline.full_path(row));
        let mut lines: Vec<(String, Style)> = Vec::new();
        if row.depth() == 0 {
            lines
                .push((shared.folders().shown(&self.outline.folder.path).to_string(), theme.dim()));
        } else {
            let figures = report.facts.map(|facts| figures(facts, shared)).unwrap_or_default();
            let name = clip(
                &shown(&row.path),
                width.saturating_sub(figures.chars().count() as u16 + 2).max(12),
            );
            lines.push((clip(&format!("{name}  {figures}"), width), theme.dim()));
        }
        if self.outline.rows().len() == 1 {
            let advice =
                format!("Nothing here yet. {} makes the first level.", key(Action::NewLevel));
            lines.push((advice, theme.plain()));
        }
        if row.is_received() {
            let [play, edit, remove] = [Action::Confirm, Action::Edit, Action::Delete].map(key);
            let advice = format!(
                "A pack that you received. {play} opens its map, and {remove} removes it. \
                 {edit} opens its workshop, which shows every verdict."
            );
            lines.push((advice, theme.plain()));
        }
        let sentence = |text: &String| Text::new(&format!("{}.", capitalised(text))).to_string();
        lines.extend(report.faults.iter().map(|fault| (sentence(fault), theme.danger.into())));
        if shared.drafts.left_of(Some(&path)).is_some() {
            let advice = format!("It has unsaved edits; {} offers them back.", key(Action::Edit));
            lines.push((advice, theme.warning.into()));
        }
        lines.extend(report.warnings.iter().map(|text| (sentence(text), theme.warning.into())));
        Message(lines)
    }
}

/// A level's verdict and grade, with `×` for a fault or `!` for a warning.
fn status(row: &Row, report: &Report, theme: &Theme) -> Line<'static> {
    let count = row.level_count();
    let words = match report.facts {
        _ if row.is_chapter() => return Line::default(),
        _ if count > 1 || row.is_received() => counted(count, "level"),
        _ if count == 0 => "does not read".to_owned(),
        Some(facts) => {
            let verdict = if facts.verdict.is_winnable { "winnable" } else { "unwinnable" };
            format!("{verdict} {:7}", facts.grade().unwrap_or_default())
        }
        None if report.is_pending => "…".to_owned(),
        None => "cannot tell".to_owned(),
    };
    let (mark, style) = match (report.faults.is_empty(), report.warnings.is_empty()) {
        (false, _) => (" ×", theme.danger.into()),
        (_, false) => (" !", theme.warning.into()),
        _ => ("  ", theme.dim()),
    };
    Line::from(Span::styled(words + mark, style))
}

fn figures(facts: &Facts, shared: &Shared) -> String {
    let map = &facts.level.map;
    let mut parts = vec![format!("{} {}", map.size(), map.rules())];
    parts.extend(facts.health().map(|health| format!("health {health}")));
    parts.extend(facts.verdict.health_needed().map(|needed| format!("needs {needed}")));
    parts.extend(facts.verdict.par().map(|par| format!("par {}", par.moves)));
    let score = shared.player.progress().score(facts.key);
    parts.extend(score.is_solved().then(|| score.to_string().trim_end().to_owned()));
    parts.join(", ")
}

/// Two rows of keys, of which a short screen has room for the first.
fn offers() -> [Vec<Offer>; 2] {
    use Action::*;

    let first = [Confirm, NewLevel, Edit, Run(Direction::Up), Playtest, Share, Help];
    let second = [Rename, Duplicate, NewChapter, Delete, Undo, Back];
    [first.map(Offer::from).into(), second.map(Offer::from).into()]
}
