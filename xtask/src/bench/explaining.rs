//! Explanations beside peers, the time of a hint, the hardest puzzles, and what `essential` saves.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use ninefold::{Explainer, Level, Puzzle, Score};

use super::race::{Contender, race, release_binary};
use super::solving::figure;
use crate::corpora::rating::{Rated, rated};
use crate::puzzles::load;

#[derive(Args)]
pub struct Options {
    /// The folder that holds ratings/ and bench/
    data: PathBuf,
    /// NAME=COMMAND that writes the steps of each puzzle of {file}
    #[arg(long)]
    peer: Vec<Contender>,
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Run only the parts whose name holds this: levels, hints, essential, hardest
    #[arg(long, default_value = "")]
    only: String,
}

/// Each level, and how many of its puzzles are raced. Easy ones are repeated, so that starting a
/// process matters little.
const LEVELS: [(Level, usize); 5] = [
    (Level::Easy, 4000),
    (Level::Medium, 4000),
    (Level::Hard, 2000),
    (Level::Expert, 900),
    (Level::Extreme, 100),
];

pub fn run(options: &Options) -> Result<()> {
    let mut rated = rated(&options.data)?;
    rated.retain(|row| row.rater != "published");
    let parts: [(&str, &dyn Fn() -> Result<()>); 4] = [
        ("levels", &|| levels(options, &rated)),
        ("hints", &|| hints(&rated)),
        ("essential", &|| essential(&rated)),
        ("hardest", &|| hardest(options)),
    ];
    for (name, part) in parts {
        if name.contains(&options.only) {
            part()?;
        }
    }
    Ok(())
}

fn of_level(rated: &[Rated], level: Level) -> Vec<&Puzzle> {
    let is_of_level =
        |row: &&Rated| row.er.to_string().parse::<Score>().is_ok_and(|er| er.level() == level);
    rated.iter().filter(is_of_level).map(|row| &row.puzzle).collect()
}

fn levels(options: &Options, rated: &[Rated]) -> Result<()> {
    let contenders = [
        &[Contender::new("ninefold", &release_binary()?, "explain --to json -j 1 {file}")],
        &options.peer[..],
    ]
    .concat();
    println!("Milliseconds of wall time a puzzle, the median of {} rounds.\n", options.rounds);
    for (level, count) in LEVELS {
        let puzzles = of_level(rated, level);
        let input: String = (0..count)
            .map(|index| format!("{}\n", puzzles[index * puzzles.len() / count].givens()))
            .collect();
        let times = race(&contenders, "explain", &input, options.rounds, |_, output| {
            anyhow::ensure!(output.lines().count() >= count, "it wrote too little");
            Ok(())
        })?;
        let column = |(contender, time): (&Contender, &super::race::Seconds)| {
            format!(
                " {} {}, {:.1}x |",
                contender.name,
                figure(1e3 * time.wall / count as f64),
                time.wall / times[0].wall
            )
        };
        println!("| {level} |{}", contenders.iter().zip(&times).map(column).collect::<String>());
    }
    Ok(())
}

/// A hint at the start, and wherever the techniques up to each group run out.
fn hints(rated: &[Rated]) -> Result<()> {
    let stages = [
        "singles",
        "singles,intersections,subsets",
        "singles,intersections,subsets,single-digit,wings,coloring,chains",
    ];
    let mut times = Vec::new();
    for row in rated.iter().filter(|row| row.er < 9.0) {
        let mut positions = vec![row.puzzle.clone()];
        for using in stages {
            positions
                .push(Explainer::new().using(using.parse()?).deduce(&row.puzzle)?.end().clone());
        }
        positions.dedup();
        for position in positions.iter().filter(|position| !position.grid().is_full()) {
            let started = Instant::now();
            std::hint::black_box(Explainer::new().hint(position));
            times.push(started.elapsed());
        }
    }
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100];
    println!(
        "{} hints: median {:.1?}, 99% within {:.1?}, slowest {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
    Ok(())
}

fn essential(rated: &[Rated]) -> Result<()> {
    for level in [Level::Hard, Level::Expert] {
        let puzzles = of_level(rated, level);
        let mut removals = [0; 2];
        for puzzle in &puzzles {
            let explanation = Explainer::new().explain(puzzle)?;
            for (count, explanation) in
                removals.iter_mut().zip([&explanation, &explanation.essential()])
            {
                *count += explanation
                    .steps()
                    .iter()
                    .filter(|step| step.placements().count() == 0)
                    .count();
            }
        }
        println!(
            "{level}: {} puzzles, {} steps that remove candidates, {} of them essential",
            puzzles.len(),
            removals[0],
            removals[1]
        );
    }
    Ok(())
}

fn hardest(options: &Options) -> Result<()> {
    for set in ["top1465", "hardest-1106"] {
        let mut times = Vec::new();
        for puzzle in load(&options.data.join(format!("bench/{set}.txt")))? {
            let started = Instant::now();
            std::hint::black_box(Explainer::new().explain(&puzzle)?.to_json());
            times.push(started.elapsed());
        }
        println!(
            "{set}: mean {:.1?}, slowest {:.1?}",
            times.iter().sum::<Duration>() / times.len() as u32,
            times.iter().max().copied().unwrap_or_default()
        );
    }
    Ok(())
}
