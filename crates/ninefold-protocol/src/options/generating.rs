//! The options of the commands that make puzzles: `generate`, `minimize` and `disguise`.

use std::ops::Range;

use ninefold::{Budget, Generator, Level, Minimizer, Rule, Score, Symmetry, Technique};
use serde::{Deserialize, Deserializer, de};

#[cfg(feature = "clap")]
use super::flags;
use super::values::{Bounds, GridSource, Parsed, RuleFamily, unwrapped};

/// The options of `generate`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct GenerateOptions {
    /// How many puzzles
    #[cfg_attr(feature = "clap", arg(short = 'n', long, value_name = "N", default_value = "1"))]
    #[cfg_attr(feature = "clap", arg(value_parser = flags::at_least_one))]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub count: u64,

    /// The same seed and options always give the same puzzles [default: a random one]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "The same seed and options always give the same puzzles [default: a random one, which is shown]"
        )
    )]
    pub seed: Option<u64>,

    /// Start after this many of the seed's puzzles, to split or resume a run
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", default_value_t = 0))]
    pub skip: u64,

    /// What the puzzles are to be like.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub generator_options: GeneratorOptions,

    /// Put the givens on exactly the cells marked x in this grid; a digit in it is kept
    #[cfg_attr(feature = "clap", arg(long, value_name = "GRID", allow_hyphen_values = true))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "Put the givens on exactly the cells marked x in this grid or file; a digit in it is kept"
        )
    )]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub pattern: Option<GridSource>,

    /// Climb from these classic puzzles to the rating, level or number of clues
    #[cfg_attr(feature = "clap", arg(long, value_name = "INPUT"))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "Climb from these classic puzzles to the rating, level or number of clues; may be repeated"
        )
    )]
    pub near: Option<Vec<GridSource>>,

    /// Give up with a `LimitError` once this many attempts in a row have failed [default: a million]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub budget: Option<u64>,
}

impl GenerateOptions {
    /// The numbers of the puzzles in the seed's list, unless they are too large.
    pub fn numbers(&self) -> Option<Range<u64>> {
        Some(self.skip..self.skip.checked_add(self.count)?)
    }
}

/// What new puzzles are to be like. A section of a book takes these too.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct GeneratorOptions {
    /// The number of rows, from 4 to 25 [default: 9]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub size: Option<Parsed<usize>>,

    /// Further rules, separated by commas, such as `jigsaw`, `killer` or `diagonal,thermo,kropki`
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", value_parser = flags::rule_list))]
    pub rules: Vec<Parsed<RuleFamily>>,

    /// The level; several, separated by commas, take turns
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)
    )]
    #[serde(deserialize_with = "some_levels")]
    pub level: Vec<Parsed<Level>>,

    /// One rating on the Sudoku Explainer scale, or the lowest and the highest
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    #[cfg_attr(
        feature = "clap",
        arg(help = "The rating on the Sudoku Explainer scale: 4.2, 3.0..4.4, 7.. or ..2.5")
    )]
    pub rating: Option<Bounds<Score>>,

    /// One effort, as `rate` gives it, or the lowest and the highest
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    #[cfg_attr(
        feature = "clap",
        arg(help = "The effort that `rate --effort` gives: 100..150, 300.. or ..80")
    )]
    pub effort: Option<Bounds<f64>>,

    /// The easier techniques cannot finish the puzzle, and can with this one
    #[cfg_attr(feature = "clap", arg(long, value_name = "TECHNIQUE"))]
    pub needs: Option<Parsed<Technique>>,

    /// Start where the technique of `needs` is due. The puzzle is then a `hodoku` line
    #[cfg_attr(feature = "clap", arg(long))]
    #[cfg_attr(
        feature = "clap",
        arg(help = "Start at the position where the technique of --needs is due")
    )]
    pub drill: bool,

    /// The symmetry of the givens [default: none]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMMETRY", ignore_case = true))]
    pub symmetry: Option<Parsed<Symmetry>>,

    /// One number of givens, or the fewest and the most [default: a minimal puzzle]
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "The number of givens, such as 30 or 28..32 [default: as few as the puzzle and symmetry allow]"
        )
    )]
    pub clues: Option<Bounds<usize>>,
}

fn some_levels<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Parsed<Level>>, D::Error> {
    let levels = Vec::deserialize(deserializer)?;
    if levels.is_empty() {
        return Err(de::Error::custom("it is empty; leave it out for any level"));
    }
    Ok(levels)
}

impl GeneratorOptions {
    /// Gives a generator the options that were given. Set its pattern first, which sets a size too.
    pub fn configure(&self, mut generator: Generator) -> Generator {
        if let Some(Parsed(size)) = self.size {
            generator = generator.size(size);
        }
        if !self.rules.is_empty() {
            generator = generator.rules(self.rules());
        }
        if !self.level.is_empty() {
            generator = generator.levels(self.levels());
        }
        if let Some(Bounds(rating)) = &self.rating {
            generator = generator.rating(rating.clone());
        }
        if let Some(Bounds(effort)) = &self.effort {
            // An effort is a whole number, and the casts turn infinity into the largest.
            generator = generator.effort(effort.start().ceil() as u32..=*effort.end() as u32);
        }
        if let Some(Parsed(technique)) = self.needs {
            generator = generator.needs(technique);
        }
        if let Some(Parsed(symmetry)) = self.symmetry {
            generator = generator.symmetry(symmetry);
        }
        if let Some(Bounds(clues)) = &self.clues {
            generator = generator.clues(clues.clone());
        }
        generator.drill(self.drill)
    }

    /// The further rules, with both rules of each family.
    pub fn rules(&self) -> Vec<Rule> {
        self.rules.iter().flat_map(|Parsed(RuleFamily(rules))| rules).cloned().collect()
    }

    /// The levels that take turns. There are none if any level will do.
    pub fn levels(&self) -> Vec<Level> {
        unwrapped(&self.level)
    }
}

/// The options of `minimize`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct MinimizeOptions {
    /// Take a given out only together with its images, so that the puzzle keeps this symmetry
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "SYMMETRY", default_value_t, ignore_case = true)
    )]
    pub symmetry: Parsed<Symmetry>,

    /// Chooses the order in which the givens are tried; another seed may leave fewer
    #[cfg_attr(feature = "clap", arg(long, value_name = "S", default_value_t = 0))]
    pub seed: u64,
}

impl MinimizeOptions {
    /// A minimizer with these options.
    pub fn minimizer(&self, budget: Budget) -> Minimizer {
        Minimizer::new().seed(self.seed).symmetry(*self.symmetry).budget(budget)
    }
}

/// The options of `disguise`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct DisguiseOptions {
    /// How many copies of each puzzle
    #[cfg_attr(feature = "clap", arg(short = 'n', long, value_name = "N", default_value = "1"))]
    #[cfg_attr(feature = "clap", arg(value_parser = flags::at_least_one))]
    #[serde(skip)]
    pub count: u64,

    /// The same seed always gives a puzzle the same copies [default: a random one]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "The same seed always gives a puzzle the same copies [default: a random one, which is shown]"
        )
    )]
    pub seed: Option<u64>,

    /// Start after this many of the seed's copies
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", default_value_t = 0))]
    pub skip: u64,
}
