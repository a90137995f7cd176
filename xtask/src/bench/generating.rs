//! The generator beside its peers, and the time that a publisher waits.

use anyhow::{Result, ensure};
use clap::Args;
use ninefold::{Generator, Level, Symmetry};

use super::race::{Contender, race, release_binary};
use super::solving::figure;

#[derive(Args)]
pub struct Options {
    /// NAME=COMMAND that writes {task} minimal puzzles, a line for each
    #[arg(long)]
    peer: Vec<Contender>,
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

const MINIMAL: usize = 10_000;

pub fn run(options: &Options) -> Result<()> {
    let binary = release_binary()?;
    let ours = |arguments: &str| Contender::new("ninefold", &binary, arguments);
    let generate = |contenders: &[Contender], count: usize| {
        race(contenders, &count.to_string(), "", options.rounds, |_, output| {
            ensure!(output.lines().count() == count, "it did not write {count} lines");
            Ok(())
        })
    };
    println!("One thread, the median of {} rounds.\n", options.rounds);
    let contenders = [&[ours("generate -j 1 --seed 1 -n {task}")], &options.peer[..]].concat();
    let times = generate(&contenders, MINIMAL)?;
    for (contender, time) in contenders.iter().zip(&times) {
        let micros = figure(1e6 * time.cpu / MINIMAL as f64);
        println!(
            "| minimal, {} | {micros} µs a puzzle | {:.2}x |",
            contender.name,
            time.cpu / times[0].cpu
        );
    }
    let graded = Level::all().map(|level| (200, format!("--level {level} --symmetry rotational")));
    for (count, request) in graded.chain([(10, "--needs x-wing".to_owned())]) {
        let time =
            generate(&[ours(&format!("generate -j 1 --seed 1 -n {{task}} {request}"))], count)?;
        println!("| {count} of `{request}` | {:.3} s |", time[0].wall);
    }
    let puzzles = Generator::new(1).symmetry(Symmetry::Rotational).generate_batch(0..200)?;
    let input: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
    let time =
        race(&[ours("book -j 1 {file} -o {file}.pdf")], "", &input, options.rounds, |_, _| Ok(()))?;
    println!("| a book of 200 | {:.3} s |", time[0].wall);
    Ok(())
}
