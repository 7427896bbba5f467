//! `safewalk convert`.

use std::io::Write;
use std::path::Path;

use safewalk::{write_generated, write_level};

use super::args::FormName;
use super::{Outcome, Status};
use crate::store::input::Input;

pub fn run(input: &Path, to: FormName, out: &mut impl Write) -> Outcome {
    let input = Input::load(input)?;
    let (levels, id) = (input.classic_levels(), input.id);
    for (index, level) in levels.iter().enumerate() {
        let text = id.map_or_else(
            || write_level(level, to.form()),
            |id| write_generated(level, id, to.form()),
        );
        write!(out, "{}{text}", if index > 0 { to.separator() } else { "" })?;
    }
    Ok(Status::Yes)
}
