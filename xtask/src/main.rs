//! The web build, corpus checks and benchmarks: `cargo xtask --help`.

mod bench;
mod corpora;
mod drills;
mod example;
mod position;
mod puzzles;
mod shell;
mod toolchain;
mod variant_table;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Build the web page and the JavaScript package, into target/web
    Web,
    /// Print the folder of a `cargo` that can build for these targets, installing what it lacks
    Toolchain { targets: Vec<String> },
    /// Check ninefold against the outside corpora
    Corpora {
        /// The folder with bench/, formats/ and the other corpora
        data: PathBuf,
        /// Run only the checks whose name holds this
        #[arg(long, default_value = "")]
        only: String,
        /// Take the whole of the sets of which it otherwise takes a sample
        #[arg(long)]
        whole: bool,
    },
    /// Find an example and a near miss for techniques, among generated puzzles
    Example { techniques: ninefold::Techniques },
    /// Make, check and time the drills of techniques
    Drills {
        #[arg(default_value = "all")]
        techniques: ninefold::Techniques,
        /// How many drills of each
        #[arg(long, default_value_t = 2)]
        seeds: u64,
        /// The number of rows [default: one that suits each technique]
        #[arg(long)]
        size: Option<usize>,
    },
    /// Race the solver against peers
    Bench(bench::solving::Options),
    /// Race the rater and the canonical form against peers
    BenchRating(bench::rating::Options),
    /// Compare with the ratings that other raters gave, which takes minutes
    OtherRatings { data: PathBuf },
    /// Race explanations against peers, and time hints and the hardest puzzles
    BenchExplaining(bench::explaining::Options),
    /// Race the generator against peers, and time graded puzzles and a book
    BenchGenerating(bench::generating::Options),
    /// Race the search and the generator for other sizes and rules against peers
    BenchVariants(bench::variants::Options),
    /// Time and check the search for sums, lines and dots against the Interactive Sudoku Solver
    BenchClues(bench::clues::Options),
    /// Race the generator of killers against Solo, compare grades, and have new puzzles with clues confirmed
    BenchKillers(bench::killers::Options),
    /// Solve a file by one library call for each line, for `bench`
    #[command(hide = true)]
    OneByOne { file: PathBuf },
    /// Time the slowest answers over random disguises of the awkward puzzles
    BenchAwkward {
        #[arg(long, default_value_t = 100)]
        disguises: usize,
    },
    /// Climb over givens and erased candidates toward the slowest verdicts
    Climb(bench::climb::Options),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Web => web::build(),
        Task::Toolchain { targets } => {
            toolchain::with_targets(&targets).map(|tools| println!("{}", tools.display()))
        }
        Task::Corpora { data, only, whole } => corpora::run(&data, &only, whole),
        Task::Example { techniques } => example::run(&techniques),
        Task::Drills { techniques, seeds, size } => drills::run(&techniques, seeds, size),
        Task::Bench(options) => bench::solving::run(&options),
        Task::BenchRating(options) => bench::rating::run(&options),
        Task::OtherRatings { data } => {
            corpora::rating::report_others(&data).map(|report| println!("{report}"))
        }
        Task::BenchExplaining(options) => bench::explaining::run(&options),
        Task::BenchGenerating(options) => bench::generating::run(&options),
        Task::BenchClues(options) => bench::clues::run(&options),
        Task::BenchKillers(options) => bench::killers::run(&options),
        Task::BenchVariants(options) => bench::variants::run(&options),
        Task::OneByOne { file } => bench::solving::one_by_one(&file),
        Task::BenchAwkward { disguises } => bench::awkward::run(disguises),
        Task::Climb(options) => bench::climb::run(&options),
    }
}
