//! Messages on stderr. Errors in writing them are ignored, as there is nowhere left to say so.

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use safewalk::Fault;

use super::{Failure, Status};
use crate::game::files::InputError;

fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style: Style = colour.on_default().bold();
    _ = writeln!(anstream::stderr(), "{style}{label}{style:#}: {message}");
}

pub fn warning(message: impl Display) {
    say("warning", AnsiColor::Yellow, message);
}

/// Warns of something in an input that the reader ignored.
pub fn ignored(name: &str, Fault { line, column, cause, .. }: &Fault) {
    warning(format_args!("{name}:{line}:{column}: {cause}"));
}

pub fn note(message: impl Display) {
    _ = writeln!(anstream::stderr(), "{message}");
}

pub fn error(failure: impl Into<Failure>) -> Status {
    match failure.into() {
        Failure::Input(InputError::Unreadable { name, error }) => {
            for found in error.faults() {
                fault(&name, found);
            }
        }
        other => error_line(other),
    }
    Status::BadInput
}

/// Shows the line, with a mark under the place.
fn fault(name: &str, Fault { line, column, cause, excerpt, mark, .. }: &Fault) {
    if excerpt.is_empty() {
        return error_line(format_args!("{name}: {cause}"));
    }
    // The place goes in the title, since the excerpt's own columns are not the file's if it is cut.
    let title = Level::ERROR.primary_title(format!("{name}:{line}:{column}: {cause}"));
    let shown = Snippet::source(excerpt)
        .line_start(*line)
        .annotation(AnnotationKind::Primary.span(mark.clone()));
    let report = Group::with_title(title).element(shown);
    note(Renderer::styled().render(&[report]));
}

pub fn error_line(message: impl Display) {
    say("error", AnsiColor::Red, message);
}
