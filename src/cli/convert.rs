//! `safewalk convert`.

use std::io::Write;
use std::path::PathBuf;

use safewalk::{Form, Puzzle, PuzzleId, Text, write_puzzle};

use super::{Outcome, Output, Status, load, report};
use crate::store::input::{InputError, Numbered};

pub fn run(arguments: &[PathBuf], form: Form, out: &mut Output) -> Outcome {
    let mut status = Status::Yes;
    let mut separator = "";
    for argument in arguments {
        out.flush()?;
        if out.is_closed() {
            break;
        }
        let input = match load(argument) {
            Ok(input) => input,
            Err(error) => {
                status = report::error(error);
                continue;
            }
        };
        let id = input.id;
        for Numbered { name, level, .. } in input.into_numbered() {
            match level.and_then(|level| written(&level, &name, id, form)) {
                Ok(text) => {
                    write!(out, "{separator}{text}")?;
                    separator = form.separator();
                }
                Err(error) => {
                    out.flush()?;
                    status = report::error(error);
                }
            }
        }
    }
    Ok(status)
}

/// `level` in `form`, with its ID if it has one.
pub(super) fn written(
    level: &Puzzle,
    name: &Text,
    id: Option<PuzzleId>,
    form: Form,
) -> Result<String, InputError> {
    let text = match id {
        Some(id) => id.write(level, form),
        None => write_puzzle(level, form),
    };
    text.map_err(|cause| InputError::new(name, cause))
}
