//! `safewalk check`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use safewalk::{Grading, Grid, Level, grade};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::verdict::Verdict;
use super::{Outcome, Status, report};
use crate::game::wording::{self, counted, is_plain};
use crate::store::input::{Input, InputError};
use crate::store::packs::level_files;

/// The longest side that LeetCode 3286 allows.
const CLASSIC_SIDE: usize = 50;

#[derive(Serialize)]
struct Checked {
    /// What messages call the level.
    #[serde(skip)]
    name: String,
    /// The path as it is, so that it opens.
    file: String,
    title: String,
    rows: usize,
    cols: usize,
    health: u32,
    health_needed: u32,
    winnable: bool,
    declared_winnable: bool,
    par: u32,
    detour: u32,
    sight: u32,
    crossings: u32,
    grade: String,
    faults: Vec<String>,
    warnings: Vec<String>,
}

pub fn run(arguments: &[PathBuf], json: bool, out: &mut impl Write) -> Outcome {
    let paths = arguments.iter().flat_map(|argument| {
        if argument.is_dir() { level_files(argument) } else { vec![Ok(argument.clone())] }
    });
    let (mut checked, mut input_faults) = (Vec::new(), 0);
    let mut first_with: HashMap<Grid, String> = HashMap::new();
    for path in paths {
        let (input, path) = match path.and_then(|path| Ok((Input::load(&path)?.playable()?, path)))
        {
            Ok(loaded) => loaded,
            Err(error) => {
                input_faults += match &error {
                    InputError::Unreadable { error, .. } => error.faults().len(),
                    InputError::Other { .. } => 1,
                };
                report::error(error);
                continue;
            }
        };
        for (index, level) in input.classic_levels().iter().enumerate() {
            let Some(grading) = grade(&level.grid) else { continue };
            let mut entry =
                check(level, grading, input.name_of(index), path.to_string_lossy().into_owned());
            match first_with.get(&level.grid) {
                Some(first) => {
                    entry.warnings.push(format!("a duplicate: it has the same grid as {first}"))
                }
                None => _ = first_with.insert(level.grid.clone(), entry.name.clone()),
            }
            checked.push(entry);
        }
    }

    if json {
        checked
            .iter()
            .try_for_each(|entry| writeln!(out, "{}", printable(&serde_json::to_string(entry)?)))
    } else {
        table(&checked, out)
    }?;
    out.flush()?;
    for Checked { name, faults, warnings, .. } in &checked {
        warnings.iter().for_each(|warning| report::warning(format_args!("{name}: {warning}")));
        faults.iter().for_each(|fault| report::fault_of_level(format_args!("{name}: {fault}")));
    }
    let wrong = checked.iter().filter(|entry| !entry.faults.is_empty()).count();
    if !json {
        let warnings: usize = checked.iter().map(|entry| entry.warnings.len()).sum();
        let (levels, faults) =
            (counted(checked.len(), "level"), counted(wrong + input_faults, "fault"));
        report::note(format_args!("{levels} checked: {faults}, {}.", counted(warnings, "warning")));
    }
    Ok(if input_faults > 0 { Status::BadInput } else { Status::of(wrong == 0) })
}

fn check(level: &Level, grading: Grading, name: String, file: String) -> Checked {
    let (verdict, size) = (Verdict::of(level), level.grid.size());
    let (health, sides) = (verdict.health.get(), size.rows + size.cols);
    let past_bounds = [
        (size.rows.max(size.cols) > CLASSIC_SIDE).then(|| format!("{size} is larger than 50x50")),
        (size.bays() < 2).then(|| "it has only one bay".to_owned()),
        (health as usize > sides)
            .then(|| format!("health {health} is more than rows + cols, {sides}")),
    ];
    Checked {
        name,
        file,
        title: level.title.to_string(),
        rows: size.rows,
        cols: size.cols,
        health,
        health_needed: verdict.needed().get(),
        winnable: verdict.is_winnable(),
        declared_winnable: level.is_meant_to_be_winnable(),
        par: verdict.par.moves,
        detour: grading.detour,
        sight: grading.sight,
        crossings: grading.crossings,
        grade: wording::grade(grading),
        faults: Vec::from_iter(verdict.surprise(level)),
        warnings: past_bounds
            .into_iter()
            .flatten()
            .map(|cause| format!("past the classic bounds: {cause}"))
            .collect(),
    }
}

/// Escapes what JSON allows in a string but a terminal would obey.
fn printable(json: &str) -> String {
    let escaped = |c| if is_plain(c) { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) };
    json.chars().map(escaped).collect()
}

fn table(checked: &[Checked], out: &mut impl Write) -> io::Result<()> {
    let head = ["level", "size", "verdict", "health", "needs", "par", "detour", "sight", "grade"]
        .map(str::to_owned);
    let mut rows = vec![head; checked.len().min(1)];
    rows.extend(checked.iter().map(|entry| {
        let verdict = format!(
            "{}{}",
            if entry.winnable { "winnable" } else { "unwinnable" },
            if entry.faults.is_empty() { "" } else { " (!)" }
        );
        let [health, needs, par, detour, sight] =
            [entry.health, entry.health_needed, entry.par, entry.detour, entry.sight]
                .map(|n| n.to_string());
        [
            entry.name.clone(),
            format!("{}x{}", entry.rows, entry.cols),
            verdict,
            health,
            needs,
            par,
            detour,
            sight,
            entry.grade.clone(),
        ]
    }));
    let widths: [usize; 9] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width())));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
