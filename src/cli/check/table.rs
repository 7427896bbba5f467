//! The table that `check` prints for people.

use std::io::{self, Write};
use std::iter;

use safewalk::Idea;
use unicode_width::UnicodeWidthStr;

use super::Checked;
use crate::game::coach::Needed;
use crate::game::workshop::facts::Facts;

/// A heading, and the cell under it; `None` where the level has no such figure.
type Column = (&'static str, fn(&Facts) -> Option<String>);

const COLUMNS: [Column; 13] = [
    ("size", |facts| Some(facts.level.map.size().to_string())),
    ("verdict", |facts| Some(verdict(facts))),
    ("health", |facts| Some(facts.health()?.to_string())),
    ("needs", |facts| {
        figure(facts.verdict.health_needed(), facts.verdict.needed == Needed::Unknown)
    }),
    ("par", |facts| figure(facts.verdict.par().map(|par| par.moves), facts.verdict.lacks_par())),
    ("detour", |facts| Some(facts.grading?.detour.to_string())),
    ("sight", |facts| Some(facts.grading?.sight.to_string())),
    ("twists", |facts| figure(facts.twists, has_twists(facts))),
    ("idle", |facts| figure(facts.idle.as_ref().map(Vec::len), true).filter(|_| has_twists(facts))),
    ("ways", |facts| figure(facts.ways, true)),
    ("grade", |facts| figure(facts.grade(), has_twists(facts))),
    ("luck", |facts| figure(facts.luck.map(odds), has_twists(facts))),
    ("ideas", |facts| figure(facts.ideas.as_deref().map(|it| names(it, facts)), has_twists(facts))),
];

fn odds(chance: f64) -> String {
    match chance {
        0.0 => "0".to_owned(),
        // Only what is certain is shown as certain.
        0.1..0.999_999 => format!("{:.0}%", (100.0 * chance).min(99.0)),
        0.999_999.. => "100%".to_owned(),
        _ => format!("1 in {:.0}", 1.0 / chance),
    }
}

fn names(ideas: &[Idea], facts: &Facts) -> String {
    let mark = |idea| if facts.level.pins.contains(idea) { " (pinned)" } else { "" };
    let names = Vec::from_iter(ideas.iter().map(|idea| format!("{idea}{}", mark(idea))));
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}

/// `?` stands for one that `exists` but is past the solver's budget.
fn figure(found: Option<impl ToString>, exists: bool) -> Option<String> {
    found.map(|found| found.to_string()).or_else(|| exists.then(|| "?".to_owned()))
}

fn has_twists(facts: &Facts) -> bool {
    facts.level.map.classic().is_none() && facts.verdict.needed != Needed::NoneWins
}

/// A row for each level that was read. A column with nothing in it is left out.
pub fn write(checked: &[Checked], out: &mut impl Write) -> io::Result<()> {
    let levels = Vec::from_iter(
        checked.iter().filter_map(|entry| Some((&entry.name, entry.facts.as_ref().ok()?))),
    );
    if levels.is_empty() {
        return Ok(());
    }
    let mut columns = vec![padded("level", levels.iter().map(|(name, _)| name.to_string()))];
    for (heading, cell) in COLUMNS {
        let cells = Vec::from_iter(levels.iter().map(|(_, facts)| cell(facts)));
        if cells.iter().any(Option::is_some) {
            let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
            columns.push(padded(heading, cells.into_iter().map(or_dash)));
        }
    }
    for row in 0..=levels.len() {
        let cells = Vec::from_iter(columns.iter().map(|column| column[row].as_str()));
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

fn verdict(facts: &Facts) -> String {
    let word = if facts.verdict.is_winnable { "winnable" } else { "unwinnable" };
    format!("{word}{}", if facts.faults().is_empty() { "" } else { " (!)" })
}

/// A heading and its cells, all of one width.
fn padded(heading: &str, cells: impl Iterator<Item = String>) -> Vec<String> {
    let cells = Vec::from_iter(iter::once(heading.to_owned()).chain(cells));
    let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
    cells.iter().map(|cell| format!("{cell}{}", " ".repeat(width - cell.width()))).collect()
}
