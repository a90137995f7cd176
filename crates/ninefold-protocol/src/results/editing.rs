//! The results of the page's `edit` and `review`.

use ninefold::{Candidate, Rule, SolveError};
use ninefold_core::format::json::{WrittenCell, WrittenPosition, json_line};
use ninefold_generate::editing::{self, Solutions};
use ninefold_logic::play::description;
use serde::Serialize;

/// A puzzle's rules after an edit.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Edited {
    /// All of them, each as a line of the format `rules`.
    rules: Vec<String>,
    /// The first of `added_lines`.
    added: Option<String>,
    /// The lines that the new clue has become. A run of dots is several, and the usual boxes are none.
    added_lines: Vec<String>,
    /// A description of each clue that gave way to it.
    replaced: Vec<String>,
}

impl Edited {
    /// The outcome of an edit, as JSON has it.
    pub fn of(edited: &editing::Edited) -> Edited {
        Edited {
            rules: lines(edited.rules.list()),
            added: edited.added.first().map(Rule::to_string),
            added_lines: lines(&edited.added),
            replaced: edited.replaced.iter().map(description).collect(),
        }
    }
}

/// What a setter wants to know of a puzzle. The verdict is always there, and the rest on request.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Review {
    /// How many solutions it has.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["none", "one", "several"])))]
    status: &'static str,
    /// Whether it is a half-drawn jigsaw. That is not searched, and counts as having several solutions.
    is_unfinished: bool,
    /// The solution, if there is just one.
    solution: Option<String>,
    /// A sentence that names the conflict, or the regions that are missing.
    message: Option<String>,
    /// The rules in the conflict, each as its line.
    conflict_clues: Vec<String>,
    /// The cells of the givens in the conflict.
    conflict_cells: Vec<WrittenCell>,
    /// The candidates that occur in some solution.
    candidates: Option<String>,
    /// The rules that a proper puzzle could each do without, each as its line.
    spare_clues: Vec<String>,
    /// The cells of the givens that it could each do without.
    spare_cells: Vec<WrittenCell>,
}

impl Review {
    /// The verdict alone.
    pub fn verdict(review: &editing::Review) -> Review {
        let several = Review { status: "several", message: review.message(), ..Review::default() };
        match &review.solutions {
            Solutions::None(conflict) => Review {
                status: "none",
                conflict_clues: lines(conflict.rules()),
                conflict_cells: cells(conflict.digits()),
                ..several
            },
            Solutions::One(grid) => {
                Review { status: "one", solution: Some(json_line(grid)), ..several }
            }
            Solutions::Several => several,
            Solutions::Unfinished(_) => Review { is_unfinished: true, ..several },
        }
    }

    /// The verdict and the true candidates.
    pub fn with_candidates(review: &editing::Review) -> Result<Review, SolveError> {
        let narrowed = review.true_candidates()?;
        let candidates = narrowed.map(|puzzle| WrittenPosition::of(&puzzle).candidates);
        Ok(Review { candidates, ..Review::verdict(review) })
    }

    /// The verdict and what is spare.
    pub fn with_spare(review: &editing::Review) -> Result<Review, SolveError> {
        Ok(Review {
            spare_clues: lines(&review.spare_clues()?),
            spare_cells: cells(&review.spare_givens()?),
            ..Review::verdict(review)
        })
    }
}

fn lines(rules: &[Rule]) -> Vec<String> {
    rules.iter().map(Rule::to_string).collect()
}

fn cells(givens: &[Candidate]) -> Vec<WrittenCell> {
    givens.iter().map(|given| given.cell.into()).collect()
}
