//! The command line.

mod form_name;
mod id;
mod judge;
mod look;

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;
use safewalk::{Health, Idea, MAX_REPLAYED_MOVES, Route, RouteError, Rules, Size};

use crate::store::Disk;
pub use form_name::FormName;
pub use id::IdArgs;
pub use judge::JudgeArgs;
pub use look::LookArgs;

const EXAMPLES: &str = "\
Examples:
  safewalk                                  open the game
  safewalk play --difficulty hard           fly a new hard level
  safewalk play --riddle                    fly the next riddle
  safewalk riddle-hard-7                    fly the level with that ID
  safewalk edit mine.bay                    make a level
  safewalk solve mine.bay --proof           the verdict, the route and the barriers
  echo '[[0,1],[1,0]] 2' | safewalk solve - --json
  safewalk generate --count 20 --out pack   write a pack; play it with `safewalk pack`
  safewalk convert mine.bay --to code       a share code for a friend

Exit status: 0 for yes, 1 for no (unwinnable, unsafe, or not as declared), 2 for bad input.
Saved data is in the platform's data folder, or in SAFEWALK_HOME if that is set.";

/// Fly a drone across a burnt-out warehouse, with an exact solver as your coach.
///
/// The drone goes from the top left bay to the bottom right one. Each scorched bay it occupies
/// burns 1 health, and it must arrive with at least 1.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, override_usage = "safewalk [OPTIONS] [LEVEL]\n       safewalk <COMMAND>")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

/// The command that `word` is a typo for. clap would take the typo for a level's name.
pub fn nearest_command(cli: &clap::Command, word: &str) -> Option<String> {
    let typos = |name: &&str| strsim::osa_distance(word, name);
    let nearest = cli.get_subcommands().map(clap::Command::get_name).min_by_key(typos)?;
    (typos(&nearest) == 1).then(|| nearest.to_owned())
}

/// Also accepts a quoted or escaped path, as left by dragging a file onto the terminal.
fn input() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|argument| Disk::folders().argument(&Disk, argument))
}

fn replayed_route(text: &str) -> Result<Route, String> {
    let route: Route = text.parse().map_err(|error: RouteError| error.to_string())?;
    let is_within_limit = route.moves().len() <= MAX_REPLAYED_MOVES;
    is_within_limit.then_some(route).ok_or("a replay is limited to 262,144 moves".to_owned())
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Go straight to a board: a level you name, a riddle, or a generated level
    #[command(
        after_help = "Examples:\n  safewalk play --difficulty expert --seed 7\n  safewalk play --riddle --difficulty easy\n  safewalk play my-pack/\n  safewalk play level.bay --replay '3r 2d'\n  cat level.bay | safewalk play -"
    )]
    Play(PlayArgs),
    /// Play today's level
    Daily {
        /// Another day's level, such as 2026-12-25
        #[arg(long)]
        date: Option<Date>,
        /// classic or mission
        #[arg(long, value_name = "R", default_value_t)]
        rules: Rules,
        /// The riddle of the day
        #[arg(long, conflicts_with = "rules")]
        riddle: bool,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Twelve riddles on one drone, with no undo; goes on with the run in progress
    Expedition {
        /// The floors of this seed, solved or not; another run in progress is kept for later
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Make or change a level, with the solver checking every stroke, or a whole pack
    Edit {
        /// A level file in any form, `-`, an ID or a share code; a new name makes a new file.
        /// A folder, or a new name that ends in a slash, opens as a pack in the workshop
        #[arg(value_name = "INPUT|FOLDER", value_parser = input())]
        file: Option<PathBuf>,
        /// The size of a new level [default: 8x12]
        #[arg(long, value_name = "RxC")]
        size: Option<Size>,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Say whether a level can be won, and draw its optimal route
    #[command(
        after_help = "Examples:\n  safewalk solve hard-7 --fastest --front\n  safewalk solve cases.jsonl --json"
    )]
    Solve(SolveArgs),
    /// Say whether a route is a safe crossing; if not, at which move and why
    #[command(after_help = "Example:\n  safewalk verify level.bay '3r 2d'")]
    Verify {
        /// A file, `-`, an ID or a share code
        #[arg(value_parser = input())]
        input: PathBuf,
        /// Moves as u, d, l and r, in any case; a count goes before its move
        /// [default: the route in the share code]
        route: Option<String>,
        /// Instead of the level's own health
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        health: Option<Health>,
    },
    /// Make graded levels
    #[command(
        after_help = "Examples:\n  safewalk generate --difficulty hard --seed 1 --count 20 --out pack\n  safewalk generate --rules mission --difficulty easy"
    )]
    Generate(GenerateArgs),
    /// For authors: the faults, verdict, par and grade of each level, and a mission's twists, ideas and luck
    Check {
        /// Level files in any form, folders of .bay files, `-`, IDs or share codes
        #[arg(required = true, value_name = "INPUT|FOLDER", value_parser = input())]
        inputs: Vec<PathBuf>,
        /// One line of JSON a level
        #[arg(long)]
        json: bool,
    },
    /// Write levels in another form, or a whole pack as one line
    #[command(
        after_help = "Examples:\n  safewalk convert my-pack --to pack\n  safewalk convert - --to bay --out their-pack < code.txt"
    )]
    Convert {
        /// Files, folders of .bay files, `-`, IDs, share codes or pack codes
        #[arg(required = true, value_name = "INPUT|FOLDER", value_parser = input())]
        inputs: Vec<PathBuf>,
        /// The form to write
        #[arg(long, value_name = "FORM")]
        to: FormName,
        /// Write a file a level into this folder, chapters too; if another file is in the way, write none
        #[arg(long, value_name = "FOLDER")]
        out: Option<PathBuf>,
        /// With --to bay: replace another copy of the pack in FOLDER, keeping your edits
        #[arg(long, requires = "out")]
        replace: bool,
    },
    /// Test a solution to LeetCode 3286, and find the smallest case that it gets wrong
    Judge(JudgeArgs),
    /// Watch three textbook searches solve a classic level
    Watch {
        /// A file, `-`, an ID or a share code
        #[arg(value_parser = input())]
        input: PathBuf,
        /// Instead of the level's own health
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        health: Option<Health>,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Print the completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// A file, a folder, an ID, a share code or `-`
    #[arg(conflicts_with_all = ["rules", "difficulty", "seed", "size"], value_parser = input())]
    pub level: Option<PathBuf>,
    /// Instead of the level's own health
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub health: Option<Health>,
    /// Watch this route first, with pause and step; one that fails is shown up to where it does
    #[arg(long, value_name = "ROUTE", value_parser = replayed_route, conflicts_with = "riddle")]
    pub replay: Option<Route>,
    /// The next riddle of the book that you have not solved
    #[arg(long, conflicts_with_all = ["level", "health", "rules", "seed", "size"])]
    pub riddle: bool,
    #[command(flatten)]
    pub generated: IdArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

impl PlayArgs {
    /// Whether any generated level of the given rules, difficulty and size will do.
    pub fn is_random(&self) -> bool {
        self.has_random_seed() && self.health.is_none()
    }

    pub fn has_random_seed(&self) -> bool {
        self.level.is_none() && self.generated.seed.is_none()
    }

    pub fn names_no_level(&self) -> bool {
        self.level.is_none()
            && self.health.is_none()
            && !self.riddle
            && self.replay.is_none()
            && self.generated == IdArgs::default()
    }
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// Files, `-`, IDs or share codes
    #[arg(required = true, value_name = "INPUT", value_parser = input())]
    pub inputs: Vec<PathBuf>,
    /// Instead of each level's own health
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub health: Option<Health>,
    /// Add the route with the fewest moves that survives
    #[arg(long)]
    pub fastest: bool,
    /// Add every best trade of burn for moves (classic levels only)
    #[arg(long)]
    pub front: bool,
    /// Add the barriers that prove the least burn, or what a lost mission has out of reach
    #[arg(long)]
    pub proof: bool,
    /// One line of JSON a puzzle
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    pub generated: IdArgs,
    /// Search afresh for a small mission that needs these ideas, such as firebreak,outrun
    #[arg(long = "idea", value_name = "NAME", value_delimiter = ',', conflicts_with_all = ["size", "unwinnable"])]
    pub ideas: Vec<Idea>,
    /// How many, for seeds N to N+K-1
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
    /// Give each one health less than it needs
    #[arg(long)]
    pub unwinnable: bool,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "bay")]
    pub to: FormName,
    /// Write a file a level into this folder; none is overwritten
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
}
