//! The solver beside its peers, on disguised copies of the benchmark sets.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use ninefold::{Error, Puzzle, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::chart;
use super::race::{Contender, race, release_binary};
use crate::puzzles::{disguised, load, solves};

#[derive(Args)]
pub struct Options {
    /// The folder that holds bench/
    data: PathBuf,
    /// NAME=COMMAND, with {file} for the puzzles and {task} for `solve` or `count`. For each puzzle
    /// it writes a line: the solution, or the puzzle, a tab and its number of solutions
    #[arg(long)]
    peer: Vec<Contender>,
    /// NAME=COMMAND of an earlier release, which is compared on the files and is no peer
    #[arg(long)]
    baseline: Option<Contender>,
    #[arg(long, default_value_t = 7)]
    rounds: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run only the rows whose name holds this
    #[arg(long, default_value = "")]
    only: String,
    /// Draw the leads in this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Solve,
    OneByOne,
    Count,
    TwoThreads,
}

/// Each set is repeated to a size at which starting a process does not matter.
const ROWS: [(Work, &str, usize); 18] = [
    (Work::Solve, "easy", 400_000),
    (Work::Solve, "17-clue", 200_000),
    (Work::Solve, "minimal", 200_000),
    (Work::Solve, "top1465", 43_950),
    (Work::Solve, "hardest-11plus", 10_000),
    (Work::Solve, "hardest-1106", 6_000),
    (Work::Solve, "several-solutions", 100_000),
    (Work::OneByOne, "easy", 200_000),
    (Work::OneByOne, "17-clue", 100_000),
    (Work::OneByOne, "minimal", 100_000),
    (Work::OneByOne, "top1465", 29_300),
    (Work::OneByOne, "hardest-11plus", 6_000),
    (Work::OneByOne, "hardest-1106", 4_000),
    (Work::OneByOne, "several-solutions", 100_000),
    (Work::Count, "several-solutions", 2_000),
    (Work::TwoThreads, "easy", 2_000_000),
    (Work::TwoThreads, "17-clue", 1_000_000),
    (Work::TwoThreads, "hardest-11plus", 48_766),
];

const COUNT_LIMIT: u64 = 10_000_000;

pub fn run(options: &Options) -> Result<()> {
    let binary = release_binary()?;
    let names: String = options.peer.iter().map(|peer| format!(" {} |", peer.name)).collect();
    println!("Microseconds a puzzle, the median of {} rounds.\n", options.rounds);
    println!(
        "| Work | ninefold |{names} Lead |\n|---|---|{}---|",
        "---|".repeat(options.peer.len())
    );
    let mut leads = Vec::new();
    for (work, set, size) in ROWS {
        let name = match work {
            Work::Solve => set.to_owned(),
            Work::OneByOne => format!("{set}, one library call each"),
            Work::Count => format!("{set}, counting all"),
            Work::TwoThreads => format!("{set}, two threads against one"),
        };
        if !name.contains(&options.only) {
            continue;
        }
        let originals = load(&options.data.join(format!("bench/{set}.txt")))?;
        let puzzles = disguised(&originals, size, &mut Pcg64::seed_from_u64(options.seed));
        let ours = |arguments| Contender::new("ninefold", &binary, arguments);
        let contenders = match work {
            Work::TwoThreads => {
                vec![ours("solve -j 2 {file}"), ours("solve -j 1 {file}"), two_processes(&binary)?]
            }
            Work::OneByOne => [
                &[Contender::new("ninefold", &std::env::current_exe()?, "one-by-one {file}")],
                &options.peer[..],
            ]
            .concat(),
            Work::Solve | Work::Count => {
                [&[ours("{task} -j 1 {file}")], &options.peer[..], options.baseline.as_slice()]
                    .concat()
            }
        };
        let (task, limit) = if work == Work::Count { ("count", COUNT_LIMIT) } else { ("solve", 2) };
        let counts = Solver::new().count_batch(&puzzles, limit);
        let counts: Vec<u64> = counts.into_iter().collect::<Result<_, _>>()?;
        let input: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
        let times = race(&contenders, task, &input, options.rounds, |_, output| {
            check(&puzzles, &counts, output)
        })?;

        let micros: Vec<f64> = times
            .iter()
            .map(|time| {
                1e6 * if work == Work::TwoThreads { time.wall } else { time.cpu } / size as f64
            })
            .collect();
        if work == Work::TwoThreads {
            let lead = micros[1] / micros[0];
            let ceiling = 2.0 * micros[1] / micros[2];
            let gap = " |".repeat(options.peer.len());
            println!(
                "| {name} | {} |{gap} {lead:.2}x; two processes, {ceiling:.2}x |",
                figure(micros[0])
            );
            continue;
        }
        let (micros, baseline) = micros.split_at(1 + options.peer.len());
        let gain = options.baseline.iter().zip(baseline);
        let gain: String =
            gain.map(|(old, time)| format!(" {:.2}x {} |", time / micros[0], old.name)).collect();
        let lead = micros[1..].iter().copied().reduce(f64::min).map(|best| best / micros[0]);
        let columns: String =
            micros.iter().map(|&micros| format!(" {} |", figure(micros))).collect();
        println!(
            "| {name} |{columns} {} |{gain}",
            lead.map_or(String::new(), |lead| format!("{lead:.2}x"))
        );
        leads.extend(lead.map(|lead| (name, lead)));
    }
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::leads(&leads))?;
    }
    Ok(())
}

/// Two runs at once that share nothing, which shows what the machine's second core is worth.
fn two_processes(binary: &Path) -> Result<Contender> {
    let script = r#"'"$0" solve -j 1 "$1" >"$1.out" & "$0" solve -j 1 "$1"; wait'"#;
    format!(
        "two processes=sh -c {script} {} {{file}}",
        shell_words::quote(&binary.to_string_lossy())
    )
    .parse()
}

/// Three significant figures.
pub(super) fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).max(0.0) as usize)
}

/// A solution is checked by the rules, and a count against ours.
fn check(puzzles: &[Puzzle], counts: &[u64], output: &str) -> Result<()> {
    ensure!(
        output.lines().count() == puzzles.len(),
        "it wrote {} lines for {} puzzles",
        output.lines().count(),
        puzzles.len()
    );
    for ((puzzle, &count), line) in puzzles.iter().zip(counts).zip(output.lines()) {
        let is_right = match line.split_once('\t') {
            None => {
                count == 1
                    && solves(
                        &Vec::from_iter(line.bytes().map(|byte| byte.wrapping_sub(b'0'))),
                        puzzle.givens(),
                    )
            }
            Some((_, "multiple-solutions")) => count > 1,
            Some((_, number)) => number.trim_end_matches('+').parse() == Ok(count),
        };
        ensure!(is_right, "{} is answered with {line}", puzzle.givens());
    }
    Ok(())
}

pub fn one_by_one(file: &Path) -> Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut input = BufReader::with_capacity(1 << 16, File::open(file)?);
    let mut buffer = String::new();
    while input.read_line(&mut buffer)? > 0 {
        let line = buffer.trim_ascii_end();
        match ninefold::solve(line) {
            Ok(solution) => writeln!(output, "{solution}")?,
            Err(Error::Solve(error)) => writeln!(output, "{line}\t{}", error.status())?,
            Err(error) => return Err(error.into()),
        }
        buffer.clear();
    }
    Ok(output.flush()?)
}
