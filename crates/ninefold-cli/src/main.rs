//! The `ninefold` command line.
//!
//! Each module imports only from those below it in this list.
//!
//! - `cli` names the commands.
//! - `commands` has a file or a folder for each of them.
//! - `stream` runs a command over its inputs on many threads, and keeps the answers in order.
//! - `output` writes files and pictures.
//! - `options` has the flags that several commands share.
//! - `input` opens what an argument names.

#![deny(unsafe_code)]

mod cli;
mod commands;
mod exit;
mod identity;
mod input;
mod options;
mod output;
mod stream;

use std::io::{self, Write};
use std::process::ExitCode;

use cli::Cli;
use exit::Exit;

/// The exit code that Rust gives a program whose main thread panics.
const PANIC_EXIT_CODE: i32 = 101;

fn main() -> ExitCode {
    exit_on_panic();
    let exit = match Cli::from_environment().run() {
        Ok(exit) => exit,
        // It is no fault when a reader such as `head` has seen enough.
        Err(error) if is_broken_pipe(&error) => Exit::Answered,
        Err(error) => {
            let _ = writeln!(io::stderr(), "ninefold: {error:#}");
            Exit::Unreadable
        }
    };
    ExitCode::from(exit as u8)
}

/// Makes a panic on any thread end the process. The other threads would wait for ever for the
/// batch of the one that panicked.
fn exit_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        std::process::exit(PANIC_EXIT_CODE);
    }));
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
