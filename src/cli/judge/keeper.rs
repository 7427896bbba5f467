//! A process between `judge` and the program under test, which ends the program and all that it
//! started. `judge` cannot do that itself once it has been killed.
//!
//! The keeper is this binary again. It passes on its own input, output and the program's status.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs, io, thread};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, WaitStatus, getppid, kill_process,
    kill_process_group, setrlimit, wait, waitpid,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// Makes the binary a keeper, for the `judge` with this process ID.
const JUDGE: &str = "SAFEWALK_KEEPER_FOR";

/// Written to stderr, with the error's number, if the program cannot be started.
const CANNOT_START: &str = "safewalk: cannot start the program: ";

/// The signals that end `judge`, or a keeper, in good order.
pub const SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// Runs `words` under a keeper. It has a process group of its own, so that what kills the group of
/// `judge` spares it.
pub fn command(words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args(words).env(JUDGE, process::id().to_string()).process_group(0);
    Ok(command)
}

/// Asks a keeper to end its program, and then itself.
pub fn stop(keeper: &mut Child) {
    _ = kill_process(Pid::from_child(keeper), Signal::TERM);
}

/// Why the program could not be started, if that is what this line of stderr says.
pub fn start_error(line: &str) -> Option<io::Error> {
    Some(io::Error::from_raw_os_error(line.strip_prefix(CANNOT_START)?.parse().ok()?))
}

/// Does a keeper's work and gives its exit status, if this process is one.
pub fn run_if_asked() -> Option<u8> {
    let judge = Pid::from_raw(env::var(JUDGE).ok()?.parse().ok().filter(|&id| id > 0)?)?;
    let status = match keep(judge) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("{CANNOT_START}{}", error.raw_os_error().unwrap_or_default());
            None
        }
    };
    if let Some(signal) = status.and_then(WaitStatus::terminating_signal) {
        // A core file of the keeper would replace that of the program.
        _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    Some(status.and_then(WaitStatus::exit_status).map_or(1, |status| status as u8))
}

/// How the program ended, if it did so by itself.
fn keep(judge: Pid) -> io::Result<Option<WaitStatus>> {
    let is_stopped = Arc::new(AtomicBool::new(false));
    for signal in SIGNALS {
        signal_hook::flag::register(signal, is_stopped.clone())?;
    }
    // Orphans then become children of the keeper, whatever group or session they have moved to.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    let mut words = env::args_os().skip(1);
    let mut command = Command::new(words.next().unwrap_or_default());
    let program = Pid::from_child(&command.args(words).env_remove(JUDGE).process_group(0).spawn()?);

    let mut ending: Option<WaitStatus> = None;
    // A launcher may end well and leave the solution running.
    while ending.is_none_or(|status| status.exit_status() == Some(0))
        && !is_stopped.load(Ordering::Relaxed)
        && getppid() == Some(judge)
    {
        match wait(WaitOptions::NOHANG) {
            Ok(Some((child, status))) if child == program => ending = Some(status),
            Ok(Some(_)) => {}
            Ok(None) => thread::sleep(POLL_INTERVAL),
            Err(_) => break,
        }
    }
    _ = kill_process_group(program, Signal::KILL);
    // Each child that ends leaves its own children to the keeper.
    while wait(WaitOptions::NOHANG).is_ok() && children().filter(|&child| end(child)).count() > 0 {}
    Ok(ending)
}

fn end(child: Pid) -> bool {
    kill_process(child, Signal::KILL).is_ok() && waitpid(Some(child), WaitOptions::empty()).is_ok()
}

/// Empty where there is no `/proc`.
fn children() -> impl Iterator<Item = Pid> {
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // After the name in brackets come the state and the parent.
        let stat = String::from_utf8_lossy(&stat);
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        Pid::from_raw(id).filter(|_| parent.parse() == Ok(process::id()))
    })
}
