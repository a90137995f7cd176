//! Removes the temporary output file when a signal ends the run.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A shell reports this plus the signal's number for a process that a signal has ended.
const SIGNAL_EXIT_BASE: i32 = 128;

/// The latest temporary file. One is enough, since a run writes one file at a time.
static TEMPORARY_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Has this file removed if a signal ends the run. The first call installs the handler.
pub fn remove_on_signal(path: PathBuf) -> io::Result<()> {
    let earlier = lock_temporary_file().replace(path);
    if earlier.is_none() { install_handler() } else { Ok(()) }
}

/// Makes a signal wait until the work is done, by holding the lock that its handler needs.
pub fn defer_signals<T>(work: impl FnOnce() -> T) -> T {
    let _lock = lock_temporary_file();
    work()
}

fn lock_temporary_file() -> MutexGuard<'static, Option<PathBuf>> {
    TEMPORARY_FILE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_and_exit(signal: i32) {
    let temporary_file = lock_temporary_file();
    if let Some(path) = &*temporary_file {
        let _ = fs::remove_file(path);
    }
    std::process::exit(SIGNAL_EXIT_BASE + signal);
}

#[cfg(unix)]
fn install_handler() -> io::Result<()> {
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
    let handled = fatal.into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(handled)?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            clean_up_and_exit(signal);
        }
    })?;
    Ok(())
}

/// `nohup` and a shell's background jobs start a program with signals ignored, and it must leave
/// them so.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe wrapper reads a signal's action without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn install_handler() -> io::Result<()> {
    const SIGINT: i32 = 2;
    ctrlc::set_handler(|| clean_up_and_exit(SIGINT)).map_err(io::Error::other)
}
