//! Opens the files, streams and puzzles that the arguments name.

mod argument;
#[cfg(unix)]
mod debounce;
mod read_options;

pub use argument::Input;
pub use read_options::ReadOptions;
