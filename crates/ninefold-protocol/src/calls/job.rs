//! The functions that can work on many puzzles at once.

use ninefold::{Budget, Cancel, Grid, Puzzle, SolveError, Solver};
use serde::Serialize;

use super::fault::{Fault, FaultStatus};
use super::request::take_budget;
use crate::options::{
    CountOptions, DisguiseOptions, ExplainOptions, GivenOptions, MinimizeOptions, OptionError,
    RateOptions, RuleOptions, SolveOptions,
};
use crate::results::{
    Difficulty, PositionRecord, Redundant, RedundantRecord, Status, StepRow, TechniqueUses,
    puzzle_text,
};

/// A call on many puzzles, without the puzzles.
pub struct BatchRequest {
    /// What to do with each puzzle.
    pub job: Job,
    /// Bounds the work on each puzzle.
    pub budget: Budget,
    /// How to read the puzzles.
    pub rule_options: RuleOptions,
}

impl BatchRequest {
    /// A request for the function with this name, and these JSON options.
    pub fn new(name: &str, options: &str, cancel: &Cancel) -> Result<BatchRequest, Fault> {
        let mut given = GivenOptions::parse(options)?;
        let Some(job) = Job::new(name, &mut given)? else {
            return Err(Fault::impossible(format!("there is no batch of `{name}`")));
        };
        let budget = take_budget(&mut given, cancel)?;
        Ok(BatchRequest { job, budget, rule_options: given.take_last()? })
    }
}

/// A function with its options.
pub struct Job(Function);

enum Function {
    Solve(SolveOptions),
    Canonical,
    Minimize(MinimizeOptions),
    Disguise { seed: u64, number: u64 },
    Count(CountOptions),
    Rate(RateOptions),
    Candidates,
    Redundant,
    Uses(ExplainOptions),
    Steps(ExplainOptions),
}

/// An answer for each puzzle. Grids stay as they are, since an array takes them without any text.
pub enum Answers {
    /// Solutions, or classic canonical forms.
    Grids(Vec<Result<Grid, SolveError>>),
    /// Changed puzzles.
    Puzzles(Vec<Result<Puzzle, Fault>>),
    /// Any other results.
    Values(Vec<Result<Answer, Fault>>),
}

/// The answer for one puzzle, as JSON has it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// A grid or a puzzle.
    Text(String),
    /// The result of `count`.
    Count(u64),
    /// The result of `rate`.
    Difficulty(Difficulty),
    /// The result of `candidates`.
    Narrowed(PositionRecord),
    /// The result of `redundant`.
    Redundant(RedundantRecord),
    /// The result of `uses`.
    Uses(TechniqueUses),
    /// The result of `steps`.
    Steps(Vec<StepRow>),
}

impl Job {
    /// Takes the function's own options. There is no job if no such function works on batches.
    pub(super) fn new(name: &str, given: &mut GivenOptions) -> Result<Option<Job>, OptionError> {
        let function = match name {
            "solve" => Function::Solve(given.take()?),
            "canonical" => Function::Canonical,
            "minimize" => Function::Minimize(given.take()?),
            "disguise" => {
                let options: DisguiseOptions = given.take()?;
                let seed = options.seed.ok_or_else(|| OptionError::missing("seed"))?;
                Function::Disguise { seed, number: options.skip }
            }
            "count" => Function::Count(given.take()?),
            "rate" => Function::Rate(given.take()?),
            "candidates" => Function::Candidates,
            "redundant" => Function::Redundant,
            "uses" => Function::Uses(given.take()?),
            "steps" => Function::Steps(given.take()?),
            _ => return Ok(None),
        };
        Ok(Some(Job(function)))
    }

    /// Whether its answers are grids or puzzles.
    pub fn gives_grids(&self) -> bool {
        use Function::{Canonical, Disguise, Minimize, Solve};
        matches!(self.0, Solve(_) | Canonical | Minimize(_) | Disguise { .. })
    }

    /// How many classic puzzles a thread should take at once. They are few where one puzzle can take
    /// a million times as long as another.
    pub fn largest_piece(&self) -> usize {
        match self.0 {
            Function::Solve(_) | Function::Canonical | Function::Disguise { .. } => 4096,
            Function::Count(_) | Function::Minimize(_) => 1024,
            Function::Candidates | Function::Redundant => 1024,
            Function::Rate(_) | Function::Uses(_) | Function::Steps(_) => 32,
        }
    }

    pub(super) fn answer_one(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Answer, Fault> {
        self.answer(&[puzzle], budget).into_values().remove(0)
    }

    /// Answers each puzzle. The budget bounds the work on each.
    pub fn answer(&self, puzzles: &[&Puzzle], budget: &Budget) -> Answers {
        match &self.0 {
            Function::Solve(options) => solve(puzzles, options, budget),
            Function::Canonical => canonical(puzzles, budget),
            Function::Minimize(options) => {
                let minimizer = options.minimizer(budget.clone());
                change_each(puzzles, budget, &|puzzle| Ok(minimizer.minimize(puzzle)?))
            }
            &Function::Disguise { seed, number } => change_each(puzzles, budget, &|puzzle| {
                let copy = puzzle.disguise(seed, number);
                copy.map_err(|error| Fault::of_rule(FaultStatus::Option, &error))
            }),
            Function::Count(options) => count(puzzles, options, budget),
            Function::Rate(options) => rate(puzzles, options, budget),
            Function::Candidates => answer_each(puzzles, &|puzzle| {
                let narrowed = Solver::new().budget(budget.clone()).candidates(puzzle)?;
                Ok(Answer::Narrowed(PositionRecord::new(&narrowed, Status::Narrowed)))
            }),
            Function::Redundant => answer_each(puzzles, &|puzzle| {
                let solver = Solver::new().budget(budget.started());
                Ok(Answer::Redundant(Redundant::of(puzzle, &solver)?.record()))
            }),
            Function::Uses(options) => answer_each(puzzles, &|puzzle| {
                Ok(Answer::Uses(TechniqueUses::of(&options.explain(puzzle, budget.clone())?)))
            }),
            Function::Steps(options) => answer_each(puzzles, &|puzzle| {
                Ok(Answer::Steps(StepRow::all(&options.explain(puzzle, budget.clone())?)))
            }),
        }
    }
}

fn solve(puzzles: &[&Puzzle], options: &SolveOptions, budget: &Budget) -> Answers {
    let solver = options.engine_options.solver(budget.clone());
    let all = puzzles.iter().copied();
    Answers::Grids(if options.first { solver.first_batch(all) } else { solver.solve_batch(all) })
}

fn canonical(puzzles: &[&Puzzle], budget: &Budget) -> Answers {
    let form = |puzzle: &Puzzle| puzzle.givens().canonical().map_err(SolveError::Clash);
    if puzzles.iter().all(|puzzle| puzzle.rules().is_classic()) {
        Answers::Grids(puzzles.iter().copied().map(form).collect())
    } else {
        // A grid alone would be written without its rules.
        change_each(puzzles, budget, &|puzzle| Ok(form(puzzle)?.into()))
    }
}

fn count(puzzles: &[&Puzzle], options: &CountOptions, budget: &Budget) -> Answers {
    let solver = options.engine_options.solver(budget.clone());
    let counts = solver.count_batch(puzzles.iter().copied(), options.limit.get());
    Answers::Values(counts.into_iter().map(|count| Ok(Answer::Count(count?))).collect())
}

fn rate(puzzles: &[&Puzzle], options: &RateOptions, budget: &Budget) -> Answers {
    let ratings = options.rater(budget.clone()).rate_batch(puzzles.iter().copied());
    let mut answers = Vec::new();
    for (puzzle, rating) in puzzles.iter().zip(ratings) {
        let difficulty = Difficulty::of(puzzle, rating, options, budget);
        answers.push(difficulty.map(Answer::Difficulty).map_err(Fault::from));
    }
    Answers::Values(answers)
}

fn answer_each(puzzles: &[&Puzzle], answer: &dyn Fn(&Puzzle) -> Result<Answer, Fault>) -> Answers {
    Answers::Values(puzzles.iter().copied().map(answer).collect())
}

/// Some changes take no budget, so it is checked before each puzzle.
fn change_each(
    puzzles: &[&Puzzle],
    budget: &Budget,
    change: &dyn Fn(&Puzzle) -> Result<Puzzle, Fault>,
) -> Answers {
    let unless_cancelled = |puzzle| {
        budget.check()?;
        change(puzzle)
    };
    Answers::Puzzles(puzzles.iter().copied().map(unless_cancelled).collect())
}

impl Answers {
    /// The answers, with grids and puzzles as text.
    pub(super) fn into_values(self) -> Vec<Result<Answer, Fault>> {
        match self {
            Answers::Grids(grids) => {
                grids.into_iter().map(|grid| Ok(Answer::Text(grid?.to_string()))).collect()
            }
            Answers::Puzzles(puzzles) => {
                puzzles.into_iter().map(|puzzle| Ok(Answer::Text(puzzle_text(&puzzle?)))).collect()
            }
            Answers::Values(values) => values,
        }
    }
}
