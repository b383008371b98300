//! What the binary does as process 1 of a container.
//!
//! The kernel drops any signal that process 1 has no handler for, so a command there would ignore Ctrl-C
//! and SIGTERM. Run as a child instead, it treats them as it does anywhere else: most commands end at
//! once, and a server that has started stops gracefully.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitCode, ExitStatus};
use std::{env, io};

use rustix::process::{Pid, Signal, kill_process};
use tokio::signal::unix::{SignalKind, signal};

/// Runs this command line again in a child, passes signals on to it, and gives its exit code.
pub fn supervise() -> io::Result<ExitCode> {
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        let mut child_changed = signal(SignalKind::child())?;
        let mut child = Command::new(program()).args(env::args_os().skip(1)).spawn()?;
        loop {
            tokio::select! {
                _ = interrupt.recv() => kill_process(Pid::from_child(&child), Signal::INT)?,
                _ = terminate.recv() => kill_process(Pid::from_child(&child), Signal::TERM)?,
                _ = child_changed.recv() => if let Some(status) = child.try_wait()? {
                    return Ok(exit_code(status));
                },
            }
        }
    })
}

/// Without `/proc`, the name that this process was started by is all that is known.
fn program() -> std::ffi::OsString {
    env::current_exe().map_or_else(|_| env::args_os().next().unwrap_or_default(), Into::into)
}

/// As a shell reports it: 128 and the signal's number for a child that a signal ended.
fn exit_code(status: ExitStatus) -> ExitCode {
    let code = status.code().or(status.signal().map(|signal| 128 + signal));
    code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}
