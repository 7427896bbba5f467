//! What `--to` takes.

use clap::ValueEnum;
use safewalk::Form;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormName {
    /// A level file
    Bay,
    /// One line of JSON
    Json,
    /// The judge's two lines: the grid, then the health (classic levels only)
    Leetcode,
    /// A share code
    Code,
    /// A pack code: one line for all the levels, with their titles and chapters
    Pack,
}

impl FormName {
    /// `None` for a pack code, which is no form of one level.
    pub fn form(self) -> Option<Form> {
        Some(match self {
            Self::Bay => Form::Bay,
            Self::Json => Form::Json,
            Self::Leetcode => Form::Leetcode,
            Self::Code => Form::Code,
            Self::Pack => return None,
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Bay => "bay",
            Self::Json => "json",
            Self::Leetcode | Self::Code | Self::Pack => "txt",
        }
    }
}
