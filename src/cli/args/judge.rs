//! The arguments of `judge`.

use std::ffi::OsString;

use clap::{Args, CommandFactory, FromArgMatches, Parser};

const USAGE: &str = "\
safewalk judge [OPTIONS] SOURCE
       safewalk judge [OPTIONS] -- PROGRAM...";

const HELP: &str = "\
SOURCE is a .py, .cpp, .java, .js or .rs file that holds just what LeetCode's
editor holds. It gets the usual imports and a deep stack.

PROGRAM, in any language, reads cases until its input ends, each as two lines:
the grid as JSON, then the health. It prints true or false, a line for each.

Examples:
  safewalk judge solution.py
  safewalk judge -- go run solution.go";

#[derive(Debug, Args)]
#[command(override_usage = USAGE, after_help = HELP)]
pub struct JudgeArgs {
    #[command(flatten)]
    pub options: JudgeOptions,
    /// A source file, or a program and its arguments; no shell reads them
    #[arg(required = true, trailing_var_arg = true, value_name = "SOURCE|PROGRAM")]
    pub program: Vec<OsString>,
}

#[derive(Debug, Parser)]
pub struct JudgeOptions {
    /// Which random cases [default: a random seed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// One line of JSON
    #[arg(long)]
    pub json: bool,
}

impl JudgeArgs {
    /// The words after a program are its own, but those after a source are options of `judge`.
    pub fn read_later_options(&mut self) {
        let command = JudgeOptions::command().override_usage(USAGE).after_help(HELP);
        let later = JudgeOptions::from_arg_matches(&command.get_matches_from(&self.program))
            .unwrap_or_else(|error| error.exit());
        self.options.seed = later.seed.or(self.options.seed);
        self.options.json |= later.json;
    }
}
