//! Signals and the shell's job control. Windows has neither.

pub use platform::{is_in_background, stop, watch};

/// Who stops when the game is suspended.
#[derive(Debug, Clone, Copy)]
pub enum Scope {
    Process,
    /// The game and whatever shares its command line, such as `cargo run`.
    Job,
}

#[cfg(unix)]
mod platform {
    use std::{io, thread};

    use rustix::process::{
        Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process,
    };
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;

    use super::Scope;
    use crate::terminal::Exit;
    use crate::terminal::mailbox::{Mail, MessageSender};

    pub fn watch(sender: MessageSender) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
        thread::spawn(move || {
            for signal in &mut signals {
                match signal {
                    SIGWINCH => sender.send(Mail::Resized),
                    SIGTSTP => sender.send(Mail::Stop),
                    SIGCONT => sender.send(Mail::Continued),
                    _ => sender.send(Mail::End(Exit::Signal(signal))),
                }
            }
        });
        Ok(())
    }

    /// To read the terminal or change its modes from there would stop the game, even as it ends.
    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
    }

    /// Returns when the game is told to go on. It sends SIGSTOP, since the game catches SIGTSTP.
    pub fn stop(scope: Scope) {
        // A game that is its window's own command has no shell to bring it back.
        if getsid(None) == Ok(getpgrp()) {
            return;
        }
        _ = match scope {
            Scope::Process => kill_process(getpid(), Signal::STOP),
            Scope::Job => kill_current_process_group(Signal::STOP),
        };
    }
}

#[cfg(not(unix))]
mod platform {
    use super::Scope;
    use crate::terminal::mailbox::MessageSender;

    pub fn watch(_: MessageSender) -> std::io::Result<()> {
        Ok(())
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn stop(_: Scope) {}
}
