//! The results of `rate`.

use ninefold::{Budget, Explainer, Grid, Puzzle, RateError, Rater, Rating, Score, Technique};
use ninefold_core::format::json::{Header, Status};
use serde::Serialize;

use crate::options::RateOptions;

/// How hard a puzzle is. Only a classic 9x9 has the three scores.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Difficulty {
    /// The rating proper, on the Sudoku Explainer scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub er: Option<f64>,
    /// The hardest step up to the first placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ep: Option<f64>,
    /// The first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ed: Option<f64>,
    /// The level.
    #[cfg_attr(feature = "schema", schemars(with = "crate::options::Parsed<ninefold::Level>"))]
    pub level: &'static str,
    /// The id of the hardest technique; a full grid has none.
    pub hardest: Option<&'static str>,
    /// On request: the id of the hardest technique that `explain` uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(extend("x-nullable" = true)))]
    pub explained: Option<Option<&'static str>>,
    /// On request: a number that grows with the time that people take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<u32>,
}

impl Difficulty {
    /// Completes the rater's result for a puzzle: grades one that is not classic, and adds what the
    /// options ask for.
    pub fn of(
        puzzle: &Puzzle,
        rating: Result<Rating, RateError>,
        options: &RateOptions,
        budget: &Budget,
    ) -> Result<Difficulty, RateError> {
        let mut difficulty = match rating {
            Err(RateError::NotClassic) => Difficulty::graded(puzzle, budget.started())?,
            rating => Difficulty::rated(rating?),
        };
        if options.explained {
            let hardest = Explainer::new().budget(budget.clone()).hardest(puzzle)?;
            difficulty.explained = Some(hardest.map(Technique::id));
        }
        if options.effort {
            difficulty.effort = Some(Rater::new().budget(budget.clone()).effort(puzzle)?);
        }
        Ok(difficulty)
    }

    fn rated(rating: Rating) -> Difficulty {
        Difficulty {
            er: Some(rating.er().value()),
            ep: Some(rating.ep().value()),
            ed: Some(rating.ed().value()),
            level: rating.level().name(),
            hardest: rating.hardest().map(Technique::id),
            explained: None,
            effort: None,
        }
    }

    fn graded(puzzle: &Puzzle, budget: Budget) -> Result<Difficulty, RateError> {
        Ok(Difficulty {
            er: None,
            ep: None,
            ed: None,
            level: Rater::new().budget(budget.clone()).level(puzzle)?.name(),
            hardest: Explainer::new().budget(budget).hardest(puzzle)?.map(Technique::id),
            explained: None,
            effort: None,
        })
    }
}

/// The record of `ninefold rate --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RateRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// The rating.
    #[serde(flatten)]
    pub difficulty: Difficulty,
}

impl RateRecord {
    /// The record of a rating.
    pub fn new(givens: &Grid, difficulty: Difficulty) -> RateRecord {
        RateRecord { header: Header::new(givens, Status::Rated), difficulty }
    }
}

/// The record of a puzzle that is harder than `--up-to`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AboveRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// The rating at which the work stopped.
    pub up_to: f64,
}

impl AboveRecord {
    /// The record of a puzzle above this limit.
    pub fn new(givens: &Grid, limit: Score) -> AboveRecord {
        AboveRecord { header: Header::new(givens, Status::Above), up_to: limit.value() }
    }
}
