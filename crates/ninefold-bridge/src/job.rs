//! The work that can be done on many puzzles at once.

use ninefold::front_ends::{RatingExtras, Redundant, narrowed_record, rating_or_grade, step_rows};
use ninefold::{
    Budget, Explainer, Explanation, Grid, Minimizer, Puzzle, Rater, SolveError, Solver,
};
use serde_json::{Value, json};

use crate::settings::{count_limit, minimizer, rater, rating_extras};
use crate::{Fault, Options, values};

/// A function with its options.
pub struct Job(Kind);

enum Kind {
    Solve,
    First,
    Canonical,
    Minimize(Minimizer),
    Disguise { seed: u64, number: u64 },
    Count(u64),
    Rate(Rater, RatingExtras),
    Candidates,
    Redundant,
    Study { explainer: Explainer, is_essential: bool, report: fn(&Explanation) -> Value },
}

/// One for each puzzle. Grids stay as they are, since an array takes them without any text.
#[expect(missing_docs, reason = "their types say it all")]
pub enum Answers {
    Grids(Vec<Result<Grid, SolveError>>),
    Puzzles(Vec<Result<Puzzle, Fault>>),
    Values(Vec<Result<Value, Fault>>),
}

impl Job {
    /// Takes the function's own options. `None` if it is no such function.
    pub(crate) fn new(name: &str, options: &mut Options) -> Result<Option<Job>, Fault> {
        Ok(Some(Job(match name {
            "solve" if options.flag("first")? => Kind::First,
            "solve" => Kind::Solve,
            "canonical" => Kind::Canonical,
            "minimize" => Kind::Minimize(minimizer(options)?),
            "disguise" => Kind::Disguise {
                seed: options.required("seed")?,
                number: options.one("skip")?.unwrap_or(0),
            },
            "count" => Kind::Count(count_limit(options)?),
            "rate" => Kind::Rate(rater(options)?, rating_extras(options)?),
            "candidates" => Kind::Candidates,
            "redundant" => Kind::Redundant,
            "uses" | "steps" => Kind::Study {
                is_essential: options.flag("essential")?,
                explainer: options.configure(Explainer::new())?,
                report: if name == "uses" { values::uses } else { step_rows },
            },
            _ => return Ok(None),
        })))
    }

    /// Whether its answers are grids or puzzles.
    pub fn gives_grids(&self) -> bool {
        use Kind::*;
        matches!(self.0, Solve | First | Canonical | Minimize(_) | Disguise { .. })
    }

    /// How many classic puzzles a thread should take at once: few where one can take a million
    /// times as long as another.
    pub fn largest_piece(&self) -> usize {
        match self.0 {
            Kind::Solve | Kind::First | Kind::Canonical | Kind::Disguise { .. } => 4096,
            Kind::Count(_) | Kind::Minimize(_) | Kind::Candidates | Kind::Redundant => 1024,
            Kind::Rate(..) | Kind::Study { .. } => 32,
        }
    }

    /// The budget bounds each puzzle.
    pub fn answer(&self, puzzles: &[&Puzzle], budget: &Budget) -> Answers {
        let (solver, all) = (Solver::new().budget(budget.clone()), puzzles.iter().copied());
        let each = |answer: &dyn Fn(&Puzzle) -> Result<Value, SolveError>| {
            Answers::Values(all.clone().map(|puzzle| Ok(answer(puzzle)?)).collect())
        };
        let changed = |change: &dyn Fn(&Puzzle) -> Result<Puzzle, Fault>| {
            let unless_cancelled = |puzzle| {
                budget.check()?;
                change(puzzle)
            };
            Answers::Puzzles(all.clone().map(unless_cancelled).collect())
        };
        match &self.0 {
            Kind::Solve => Answers::Grids(solver.solve_batch(all)),
            Kind::First => Answers::Grids(solver.first_batch(all)),
            Kind::Canonical if all.clone().all(|puzzle| puzzle.rules().is_classic()) => {
                Answers::Grids(all.map(canonical).collect())
            }
            // A grid alone is written without its rules.
            Kind::Canonical => changed(&|puzzle| Ok(canonical(puzzle)?.into())),
            Kind::Minimize(minimizer) => {
                let minimizer = minimizer.clone().budget(budget.clone());
                changed(&|puzzle| Ok(minimizer.minimize(puzzle)?))
            }
            &Kind::Disguise { seed, number } => {
                changed(&|puzzle| puzzle.disguise(seed, number).map_err(Fault::option))
            }
            &Kind::Count(limit) => {
                let counts = solver.count_batch(all, limit).into_iter();
                Answers::Values(counts.map(|count| Ok(count?.into())).collect())
            }
            Kind::Rate(rater, extras) => {
                let ratings = rater.clone().budget(budget.clone()).rate_batch(all.clone());
                let value = |(rating, puzzle)| {
                    let scores = rating_or_grade(puzzle, rating, budget)?;
                    Ok(values::rating(scores, extras.of(puzzle, budget)?))
                };
                Answers::Values(ratings.into_iter().zip(all).map(value).collect())
            }
            Kind::Candidates => each(&|puzzle| {
                let record = narrowed_record(&solver.candidates(puzzle)?).finish();
                Ok(serde_json::from_str(&record).expect("a record is JSON"))
            }),
            Kind::Redundant => each(&|puzzle| {
                let solver = Solver::new().budget(budget.started());
                let [givens, clues] = Redundant::of(puzzle, &solver)?.values();
                Ok(json!({"givens": givens, "clues": clues}))
            }),
            Kind::Study { explainer, is_essential, report } => each(&|puzzle| {
                let whole = explainer.clone().budget(budget.clone()).explain(puzzle)?;
                Ok(report(&if *is_essential { whole.essential() } else { whole }))
            }),
        }
    }
}

fn canonical(puzzle: &Puzzle) -> Result<Grid, SolveError> {
    puzzle.givens().canonical().map_err(SolveError::Clash)
}

impl Answers {
    /// With grids and puzzles as text.
    pub(crate) fn into_values(self) -> Vec<Result<Value, Fault>> {
        match self {
            Answers::Grids(grids) => {
                grids.into_iter().map(|grid| Ok(grid?.to_string().into())).collect()
            }
            Answers::Puzzles(puzzles) => {
                puzzles.into_iter().map(|puzzle| Ok(puzzle?.to_string().into())).collect()
            }
            Answers::Values(values) => values,
        }
    }
}
