//! The binary: arguments in, exit status out.

mod cli;
mod game;
mod launch;
mod store;
mod terminal;
mod ui;

use std::env;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use safewalk::Text;

use cli::args::{Cli, Command, LookArgs, nearest_command};
use cli::{Failure, Outcome, Output, report};
use game::files::{InputError, is_empty_or_missing};
use game::levels::LevelKind;
use store::Disk;
use terminal::Exit;
use ui::Launch;

fn main() -> ExitCode {
    if let Some(status) = cli::judge::keeper::run_if_asked() {
        return status.into();
    }
    cli::choose_colour();
    ExitCode::from(match parse().and_then(run) {
        Ok(status) => status,
        Err(failure) => report::error(failure).code(),
    })
}

fn parse() -> Result<Cli, Failure> {
    let first = env::args_os().nth(1).and_then(|word| word.into_string().ok()).unwrap_or_default();
    let mut command = Cli::command();
    match nearest_command(&command, &first).filter(|_| is_empty_or_missing(&Disk, first.as_ref())) {
        Some(meant) => Err(Failure::Usage(format!(
            "unknown command `{}`; did you mean `{meant}`?",
            Text::new(&first)
        ))),
        None => Ok(Cli::from_arg_matches_mut(&mut command.get_matches_mut())
            .unwrap_or_else(|error| error.format(&mut command).exit())),
    }
}

fn run(Cli { command, play: short }: Cli) -> Result<u8, Failure> {
    let Some(command) = command else {
        return game(&[&short.look], || {
            if short.names_no_level() { Ok(Launch::Title) } else { launch::play(&Disk, &short) }
        });
    };
    if !short.names_no_level() {
        return Err(Failure::Usage(
            "a level and its options go after the command, as in `safewalk solve FILE --health 3`"
                .to_owned(),
        ));
    }
    match command {
        Command::Play(args) => game(&[&short.look, &args.look], || launch::play(&Disk, &args)),
        Command::Daily { date, rules, riddle, look } => {
            let kind = if riddle { LevelKind::Riddle } else { rules.into() };
            game(&[&short.look, &look], || Ok(Launch::Daily(kind, date)))
        }
        Command::Expedition { seed, look } => {
            game(&[&short.look, &look], || Ok(Launch::Expedition(seed)))
        }
        Command::Edit { file, size, look } => {
            game(&[&short.look, &look], || launch::edit(&Disk, file.as_deref(), size))
        }
        Command::Solve(args) => print(|out| cli::solve::run(&args, out)),
        Command::Verify { input, route, health } => {
            print(|out| cli::verify::run(&input, route.as_deref(), health, out))
        }
        Command::Generate(args) => print(|out| cli::generate::run(&args, out)),
        Command::Check { inputs, json } => print(|out| cli::check::run(&inputs, json, out)),
        Command::Convert { inputs, to, out: folder, replace } => {
            print(|out| cli::convert::run(&inputs, to, folder.as_deref(), replace, out))
        }
        Command::Judge(args) => print(|out| cli::judge::run(args, out)),
        Command::Watch { input, health, look } => {
            game(&[&short.look, &look], || launch::watch(&Disk, &input, health))
        }
        Command::Completions { shell } => print(|out| cli::manual::completions(shell, out)),
        Command::Man => print(cli::manual::man_page),
    }
}

fn print(command: impl FnOnce(&mut Output) -> Outcome) -> Result<u8, Failure> {
    let mut out = Output::new();
    let status = command(&mut out)?;
    out.flush()?;
    Ok(status.code())
}

fn game(
    looks: &[&LookArgs],
    launch: impl FnOnce() -> Result<Launch, InputError>,
) -> Result<u8, Failure> {
    // The level is read first, since its faults are more useful than a missing terminal.
    let launch = launch()?;
    terminal::require_terminal()?;
    let (exit, unsaved) =
        terminal::run(launch, &Vec::from_iter(looks.iter().flat_map(|look| look.settings())))?;
    unsaved.data.iter().for_each(report::warning);
    let status = unsaved.levels.into_iter().map(|line| report::error(Failure::Usage(line))).max();
    Ok(match exit {
        Exit::Quit => status.map_or(0, |status| status.code()),
        // The statuses that a shell gives for a signal, and Rust for a panic.
        Exit::Signal(signal) => 128 + signal as u8,
        Exit::Panic => 101,
    })
}
