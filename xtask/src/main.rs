//! Corpus checks and benchmarks: `cargo xtask --help`.

mod bench;
mod corpora;
mod example;
mod puzzles;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Check ninefold against the outside corpora
    Corpora {
        /// The folder with bench/, formats/ and the other corpora
        data: PathBuf,
        /// Run only the checks whose name holds this
        #[arg(long, default_value = "")]
        only: String,
    },
    /// Find an example and a near miss for techniques, among generated puzzles
    Example { techniques: ninefold::Techniques },
    /// Time the slowest verdict over random disguises of the awkward puzzles
    BenchAwkward {
        #[arg(long, default_value_t = 1000)]
        disguises: usize,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Corpora { data, only } => corpora::run(&data, &only),
        Task::Example { techniques } => example::run(&techniques),
        Task::BenchAwkward { disguises } => bench::awkward::run(disguises),
    }
}
