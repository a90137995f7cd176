//! The records of `solve`, `count` and `generate`, and that of an unreadable puzzle.

use ninefold::Grid;
use ninefold_core::format::json::{Header, Status, WrittenPosition, json_line};
use serde::Serialize;

use super::rating::Difficulty;

/// The record of `ninefold solve --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SolveRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// The solution, or the first of those that are listed.
    pub solution: String,
    /// With `--all`: the solutions, up to the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<String>>,
    /// With `--all`: whether there are more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit_reached: Option<bool>,
}

impl SolveRecord {
    /// The record of one solution.
    pub fn one(givens: &Grid, solution: &Grid) -> SolveRecord {
        SolveRecord {
            header: Header::new(givens, Status::Solved),
            solution: json_line(solution),
            solutions: None,
            limit_reached: None,
        }
    }

    /// The record of a list of solutions, which must not be empty.
    pub fn listed(givens: &Grid, solutions: &[Grid], limit_reached: bool) -> SolveRecord {
        SolveRecord {
            solutions: Some(solutions.iter().map(json_line).collect()),
            limit_reached: Some(limit_reached),
            ..SolveRecord::one(givens, &solutions[0])
        }
    }
}

/// The record of `ninefold count --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CountRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// Whether there may be more.
    pub limit_reached: bool,
}

impl CountRecord {
    /// The record of a count.
    pub fn new(givens: &Grid, count: u64, limit_reached: bool) -> CountRecord {
        CountRecord { header: Header::new(givens, Status::Counted), count, limit_reached }
    }
}

/// The record of `ninefold generate --to json`. `--with` chooses among its optional fields.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GenerateRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// The seed.
    pub seed: u64,
    /// The puzzle's place in the seed's list, from 0.
    pub number: u64,
    /// The solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The rating.
    #[serde(flatten)]
    pub difficulty: Option<Difficulty>,
    /// The canonical form, if the puzzle is classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub canonical: Option<String>,
    /// A number that grows with the time that people take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<u32>,
    /// The position at which a drill starts.
    #[serde(flatten)]
    pub drill: Option<WrittenPosition>,
}

impl GenerateRecord {
    /// A record with none of the optional fields.
    pub fn new(givens: &Grid, seed: u64, number: u64) -> GenerateRecord {
        GenerateRecord {
            header: Header::new(givens, Status::Generated),
            seed,
            number,
            solution: None,
            difficulty: None,
            canonical: None,
            effort: None,
            drill: None,
        }
    }
}

/// The record that keeps the place of a puzzle that could not be read.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct UnreadableRecord {
    /// The status, and no puzzle.
    #[serde(flatten)]
    pub header: Header,
    /// The line of the fault, from 1.
    pub line: u64,
    /// What is wrong there.
    pub message: String,
    /// For a doubtful link, a phrase for each thing that was not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
}

impl UnreadableRecord {
    /// The record of a fault on this line.
    pub fn new(line: u64, message: &str, unread: &[String]) -> UnreadableRecord {
        let header = Header::labelled(None, Status::Unreadable);
        UnreadableRecord { header, line, message: message.to_owned(), unread: unread.to_vec() }
    }
}
