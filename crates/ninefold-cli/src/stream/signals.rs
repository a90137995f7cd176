//! Clears a draft away when a signal ends the run.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// A run writes one file at a time.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

pub fn remove_on_signal(draft: PathBuf) -> io::Result<()> {
    let earlier = DRAFT.lock().unwrap_or_else(PoisonError::into_inner).replace(draft);
    if earlier.is_none() { listen() } else { Ok(()) }
}

/// Makes a signal wait until the work is done.
pub fn deferring_signals<T>(work: impl FnOnce() -> T) -> T {
    let _draft = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// The exit code is 128 plus the signal, as a shell would report it.
fn clear_away(signal: i32) {
    let draft = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    let _ = draft.as_ref().map(fs::remove_file);
    std::process::exit(128 + signal);
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
    let heeded = fatal.into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    std::thread::Builder::new().spawn(move || signals.forever().next().map(clear_away))?;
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
fn listen() -> io::Result<()> {
    const SIGINT: i32 = 2;
    ctrlc::set_handler(|| clear_away(SIGINT)).map_err(io::Error::other)
}
