//! Runs commands in interleaved rounds, and takes the median time of each.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Error, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::puzzles::read_text;
use crate::shell;

/// A named command line, in which `{task}` and `{file}` are filled in.
#[derive(Clone)]
pub struct Contender {
    pub name: String,
    words: Vec<String>,
}

impl FromStr for Contender {
    type Err = Error;

    fn from_str(text: &str) -> Result<Contender> {
        let (name, command) = text.split_once('=').context("write NAME=COMMAND")?;
        let words = shell_words::split(command)?;
        ensure!(!words.is_empty(), "the command is empty");
        Ok(Contender { name: name.to_owned(), words })
    }
}

impl Contender {
    pub fn new(name: &str, program: &Path, arguments: &str) -> Contender {
        let words = [program.display().to_string()]
            .into_iter()
            .chain(arguments.split(' ').map(String::from));
        Contender { name: name.to_owned(), words: words.collect() }
    }

    fn run(&self, task: &str, file: &Path, output: &Path) -> Result<Seconds> {
        let mut words = self.words.iter().map(|word| {
            word.replace("{task}", task).replace("{file}", &file.display().to_string())
        });
        let mut command = Command::new(words.next().context("a program")?);
        command
            .args(words)
            .stdout(File::create(output)?)
            .stderr(File::create(output.with_extension("err"))?);
        let cpu = children_cpu()?;
        let wall = Instant::now();
        command.status().with_context(|| format!("cannot run {}", self.name))?;
        Ok(Seconds { wall: wall.elapsed().as_secs_f64(), cpu: children_cpu()? - cpu })
    }
}

#[derive(Clone, Copy)]
pub struct Seconds {
    /// User and system time of the whole process.
    pub cpu: f64,
    pub wall: f64,
}

fn children_cpu() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// Builds the command line as a user would.
pub fn release_binary() -> Result<PathBuf> {
    shell::run(Command::new(env!("CARGO")).args(["build", "--quiet", "--release"]))?;
    Ok(std::env::current_exe()?.with_file_name("ninefold"))
}

/// `check` is given each contender's number and its output of the first round.
pub fn race(
    contenders: &[Contender],
    task: &str,
    input: &str,
    rounds: usize,
    mut check: impl FnMut(usize, &str) -> Result<()>,
) -> Result<Vec<Seconds>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("puzzles.txt");
    let output = folder.path().join("answers.txt");
    std::fs::write(&file, input)?;
    let mut times = vec![Vec::new(); contenders.len()];
    for round in 0..rounds.max(1) {
        for index in (0..contenders.len()).map(|turn| (turn + round) % contenders.len()) {
            times[index].push(contenders[index].run(task, &file, &output)?);
            if round == 0 {
                check(index, &read_text(&output)?)
                    .with_context(|| format!("{} is wrong", contenders[index].name))?;
            }
        }
    }
    let median = |times: &[Seconds], kind: fn(&Seconds) -> f64| {
        let mut values: Vec<_> = times.iter().map(kind).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    Ok(times
        .iter()
        .map(|times| Seconds {
            cpu: median(times, |time| time.cpu),
            wall: median(times, |time| time.wall),
        })
        .collect())
}
