//! The options for writing puzzles in another format.

#[cfg(feature = "clap")]
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{Budget, Format, Grid, Puzzle, SolveError, Solver};
use serde::Deserialize;

use super::values::Parsed;

/// The options of `convert`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ConvertOptions {
    /// The format to write
    #[cfg_attr(feature = "clap", arg(skip))]
    pub to: Option<Parsed<Format>>,

    /// Write the canonical form of the givens, which is the same for every disguise of a puzzle
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(skip)]
    pub canonical: bool,

    /// The title to write
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub title: Option<String>,

    /// The author to write
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub author: Option<String>,

    /// The rules in words to write, for players. They add no rule
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub description: Option<String>,

    /// Write the solution too, and solve the puzzle if it stores none
    #[cfg_attr(feature = "clap", arg(long = "with", value_name = "FIELD", ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(action = clap::ArgAction::Set, required = false))]
    #[cfg_attr(feature = "clap", arg(default_value = "none", hide_default_value = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = names_solution()))]
    pub with_solution: bool,
}

impl ConvertOptions {
    /// Whether they set a title, an author or a description.
    pub fn has_words(&self) -> bool {
        self.title.is_some() || self.author.is_some() || self.description.is_some()
    }

    /// Whether they ask for a solution that the puzzle does not store whole. A doubtful puzzle must not be solved.
    pub fn needs_solving(&self, puzzle: &Puzzle) -> bool {
        let is_enough = |stored: &Grid| stored.is_full() || puzzle.is_doubtful();
        self.with_solution && !puzzle.stored_solution().is_some_and(is_enough)
    }

    /// The puzzle with the words and the solution that they ask for.
    pub fn described(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Puzzle, SolveError> {
        let mut puzzle = puzzle.clone();
        if let Some(title) = &self.title {
            puzzle = puzzle.with_title(title);
        }
        if let Some(author) = &self.author {
            puzzle = puzzle.with_author(author);
        }
        if let Some(description) = &self.description {
            puzzle = puzzle.with_description(description);
        }
        if !self.needs_solving(&puzzle) {
            return Ok(puzzle);
        }
        // A player's entries and marks may be wrong, so they count only where the givens are not enough.
        let solver = Solver::new().budget(budget.clone());
        let solution = match solver.solve(&puzzle.givens().clone().into()) {
            Err(SolveError::MultipleSolutions) if puzzle.has_marks() => solver.solve(&puzzle),
            of_givens => of_givens,
        };
        Ok(puzzle.with_stored_solution(&solution?))
    }
}

/// Parses the value of `--with`.
#[cfg(feature = "clap")]
fn names_solution() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["solution", "none"]).map(|name| !name.eq_ignore_ascii_case("none"))
}
