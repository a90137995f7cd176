//! The options of the commands that use the human techniques.

use ninefold::{
    Budget, Explainer, Explanation, Grid, Hint, Puzzle, Rater, Score, SolveError, Techniques,
};
use ninefold_logic::play::{Game, is_pencil_mark_puzzle};
use serde::Deserialize;

use super::values::{GridSource, Parsed};

/// Which techniques are allowed. These are all the options of `deduce` and `sweep`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct TechniqueOptions {
    /// Allow only these techniques and groups, separated by commas [default: all]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST"))]
    pub using: Option<Vec<Parsed<Techniques>>>,

    /// Switch off these techniques and groups, such as `uniqueness`
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST"))]
    pub without: Vec<Parsed<Techniques>>,
}

impl TechniqueOptions {
    /// An explainer with these techniques.
    pub fn explainer(&self, budget: Budget) -> Explainer {
        let explainer = Explainer::new().budget(budget).without(union(&self.without));
        match self.named() {
            Some(techniques) => explainer.using(techniques),
            None => explainer,
        }
    }

    /// The techniques that `using` names, if it is given.
    pub fn named(&self) -> Option<Techniques> {
        self.using.as_deref().map(union)
    }
}

fn union(sets: &[Parsed<Techniques>]) -> Techniques {
    sets.iter().flat_map(|set| set.iter()).collect()
}

/// The options of `explain`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ExplainOptions {
    /// Which techniques are allowed.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub technique_options: TechniqueOptions,

    /// Report the house-by-house sweep for singles instead; --using can add subsets to it
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(skip)]
    pub sweep: bool,

    /// Leave out every step that the rest of the solution does not need
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "sweep"))]
    pub essential: bool,
}

impl ExplainOptions {
    /// The steps that these options ask for.
    pub fn explain(&self, puzzle: &Puzzle, budget: Budget) -> Result<Explanation, SolveError> {
        let explanation = self.technique_options.explainer(budget).explain(puzzle)?;
        Ok(if self.essential { explanation.essential() } else { explanation })
    }
}

/// The options of `hint`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct HintOptions {
    /// List every instance of the allowed techniques, not just the easiest step
    #[cfg_attr(feature = "clap", arg(long))]
    pub all: bool,

    /// Give the steps that are needed to place one more digit
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "all"))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "Give the steps that are needed to place one more digit [default in text, without pencil marks]"
        )
    )]
    pub next_digit: bool,

    /// Which techniques are allowed.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub technique_options: TechniqueOptions,

    /// The player's grid so far, givens included
    #[cfg_attr(feature = "clap", arg(long, value_name = "GRID"))]
    #[cfg_attr(
        feature = "clap",
        arg(help = "The player's grid so far, givens included: a file, or the grid itself")
    )]
    pub progress: Option<GridSource>,

    /// Work out the candidates afresh, for pencil marks that were never complete
    #[cfg_attr(feature = "clap", arg(long))]
    pub ignore_marks: bool,
}

impl HintOptions {
    /// The hint that these options ask for. `played` is the puzzle `set`, to which the caller has added any
    /// `progress`. That has taken the place of its marks, which a pencil-mark puzzle still needs.
    pub fn hint(&self, set: &Puzzle, played: &Puzzle, budget: Budget) -> Hint {
        let played = if self.ignore_marks { &played.without_marks() } else { played };
        if self.progress.is_none() || !is_pencil_mark_puzzle(set, &budget) {
            return self.hint_at(played, budget);
        }
        let budget = budget.started();
        let game = Game::new(set, &Grid::filled_with(set.rules(), played.entries()));
        game.hint(played.marks(), &budget, &|position| self.hint_at(position, budget.clone()))
    }

    /// The kind of hint that they ask for, in a position as it stands.
    pub(crate) fn hint_at(&self, puzzle: &Puzzle, budget: Budget) -> Hint {
        let explainer = self.technique_options.explainer(budget);
        if self.all {
            explainer.hint_all(puzzle)
        } else if self.next_digit {
            explainer.hint_next_digit(puzzle)
        } else {
            explainer.hint(puzzle)
        }
    }
}

/// The options of `rate`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct RateOptions {
    /// Rate the canonical form, so that a relabelled or rotated copy never rates differently
    #[cfg_attr(feature = "clap", arg(long))]
    pub canonical: bool,

    /// Give up with a `LimitError` at the first harder step; the hardest puzzles take many seconds
    #[cfg_attr(feature = "clap", arg(long, value_name = "RATING"))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "Stop at this rating and report \"above\"; the hardest puzzles take many seconds"
        )
    )]
    pub up_to: Option<Parsed<Score>>,

    /// Add the hardest technique that `explain` uses, which may differ from Sudoku Explainer's
    #[cfg_attr(feature = "clap", arg(long))]
    pub explained: bool,

    /// Add the effort, a number that grows with the time that people take
    #[cfg_attr(feature = "clap", arg(long))]
    pub effort: bool,
}

impl RateOptions {
    /// A rater with these options.
    pub fn rater(&self, budget: Budget) -> Rater {
        let rater = Rater::new().canonical(self.canonical).budget(budget);
        match self.up_to {
            Some(Parsed(limit)) => rater.up_to(limit),
            None => rater,
        }
    }
}
