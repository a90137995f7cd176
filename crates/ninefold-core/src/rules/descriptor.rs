//! All that there is to know about a kind of rule. Each file in `kinds/` fills this in.

use std::ops::RangeInclusive;

use ninefold_prose::Wording;

use super::error::RuleError;
use super::foreign::{FPuzzlesKey, IssType};
use super::kind::RuleKind;
use super::plan::Plan;
use super::rule::Rule;
use super::sketch::{Sketch, Stripe};
use super::turn::Turn;

/// A kind of rule. Fields that are left out take their values from [`Descriptor::DEFAULT`].
pub(super) struct Descriptor {
    /// It is permanent, since users' files hold it.
    pub id: &'static str,
    /// Whether it shapes the boxes, only makes cells differ, or is a clue.
    pub category: Category,

    /// What a list of tools calls it, where the id with a capital will not do.
    pub name: Option<&'static str>,
    /// What else a line of rules may call it.
    pub aliases: &'static [&'static str],
    /// The name under which an option asks for it together with its siblings, such as `kropki`.
    pub family: Option<&'static str>,
    /// Words that name it wherever they stand in a title. An id or alias of several words is such a
    /// name already, unless it is among the common names.
    pub sure_names: &'static [&'static str],
    /// Names that are also everyday words, so that they count only alone or beside "Sudoku".
    pub common_names: &'static [&'static str],
    /// What a puzzle with it is called, unless it only shapes the boxes.
    pub label: Option<&'static str>,
    /// What a step calls a clue, after "the". `{value}` is its number, `{first}` and `{second}` are cells, and
    /// `{house}` is the row or column of those.
    pub noun: &'static str,
    /// The beginnings of the words with which a setter's prose describes it.
    pub stems: &'static str,
    /// The sentences with which a setter states it, each with the figures that it is then drawn as.
    pub wordings: &'static [Wording],

    /// What it asks, for a player who sees its drawing. `{line}` stands for how its stripe looks.
    pub sentence: &'static str,
    /// The same for one rule, where its numbers change what is asked.
    pub own_sentence: fn(&Rule) -> Option<String>,
    /// Its exact meaning, for the table in the docs. The checker is written from this.
    pub definition: &'static str,
    /// A book's advice on where to start with it.
    pub tip: Option<Tip>,

    /// What follows the id in a line of text, for help and errors.
    pub usage: &'static str,
    /// The numbers and the cells that follow its id.
    pub takes: Takes,
    /// A puzzle with one solution, as `rules` text.
    pub example: &'static str,
    /// Adds the rule to a list in its normal form, given the size. That may take several rules.
    pub normalize: fn(Rule, usize, &mut Vec<Rule>) -> Result<(), RuleError>,
    /// Rewrites a puzzle's normalized rules in a shorter form that uses this kind, given the size.
    pub simplify: Option<fn(&mut Vec<Rule>, usize)>,
    /// Adds the constraints that it reduces to.
    pub constrain: fn(&Rule, &mut Plan) -> Result<(), RuleError>,
    /// Whether `constrain` fails in a grid that has neither boxes nor regions.
    pub needs_blocks: bool,

    /// Draws it.
    pub sketch: fn(&Rule, &mut Sketch),
    /// The look of a line that nothing but its colour tells from others.
    pub stripe: Option<Stripe>,

    /// Takes a rule whose cells have been turned, and gives the one that says of the turned grid what
    /// the original said. It gives `None` if there is no such rule.
    pub turned: fn(Rule, Turn) -> Option<Rule>,
    /// Which renamings of the digits keep it, for canonical forms.
    pub digit_symmetry: DigitSymmetry,
    /// Chooses the technique that explains it.
    pub reasoning: Reasoning,
    /// Whether it states the sum of its cells, and so takes part in the sum of a house as a cage does.
    pub states_sum: bool,
    /// What the generator does when it is asked for this kind.
    pub generation: Generated,
    /// Every kind that the generator draws has one.
    pub placement: Option<Placement>,

    /// Without a type, it is written as the pairs and sums that it reduces to. A type whose arguments
    /// fit no form has code of its own in the reader and the writer.
    pub iss: Option<IssType>,
    /// Without a key, f-puzzles cannot hold it, unless the reader and the writer have code for it.
    pub f_puzzles: Option<FPuzzlesKey>,
}

impl Descriptor {
    pub const DEFAULT: Descriptor = Descriptor {
        id: "",
        category: Category::Clue,
        name: None,
        aliases: &[],
        family: None,
        sure_names: &[],
        common_names: &[],
        label: None,
        noun: "",
        stems: "",
        wordings: &[],
        sentence: "",
        own_sentence: |_| None,
        definition: "",
        tip: None,
        usage: "",
        takes: Takes::NOTHING,
        example: "",
        normalize: |rule, _, rules| {
            rules.push(rule);
            Ok(())
        },
        simplify: None,
        constrain: |_, _| Ok(()),
        needs_blocks: false,
        sketch: |_, _| {},
        stripe: None,
        turned: |rule, _| Some(rule),
        digit_symmetry: DigitSymmetry::AsConstraints,
        reasoning: Reasoning::General,
        states_sum: false,
        generation: Generated::Fixed,
        placement: None,
        iss: None,
        f_puzzles: None,
    };
}

/// The numbers and the cells that a rule takes.
pub struct Takes {
    /// How its cells lie.
    pub shape: Shape,
    /// What its numbers are, such as `sum`.
    pub numbers: Option<&'static str>,
    /// How many numbers.
    pub values: RangeInclusive<usize>,
    /// How many groups of cells.
    pub groups: RangeInclusive<usize>,
    /// How many cells in each group.
    pub cells: RangeInclusive<usize>,
    /// Whether the order of the cells and of the groups means anything.
    pub is_ordered: bool,
    /// Whether each cell that it names becomes a clue of its own.
    pub is_mark: bool,
    /// What each group is, where that is not just its cells. The last name stands for any further groups.
    pub group_names: &'static [&'static str],
    /// How a setter picks its cells, where its shape does not say enough.
    pub how: Option<&'static str>,
}

/// The end of a range that has no limit.
pub(super) const ANY: usize = usize::MAX;

impl Takes {
    /// Whether it takes numbers that may be left out.
    pub fn numbers_are_optional(&self) -> bool {
        self.numbers.is_some() && self.values.contains(&0)
    }

    pub(super) const NOTHING: Takes = Takes {
        shape: Shape::WholeGrid,
        numbers: None,
        values: 0..=0,
        groups: 0..=0,
        cells: 0..=0,
        is_ordered: false,
        is_mark: false,
        group_names: &[],
        how: None,
    };
    pub(super) const CELLS: Takes =
        Takes { shape: Shape::Cells, groups: 1..=1, cells: 1..=ANY, ..Takes::NOTHING };
    pub(super) const MARKS: Takes = Takes { is_mark: true, ..Takes::CELLS };
    pub(super) const REGION: Takes = Takes { shape: Shape::Region, ..Takes::CELLS };
    pub(super) const LINE: Takes =
        Takes { shape: Shape::Line, cells: 2..=ANY, is_ordered: true, ..Takes::CELLS };
    pub(super) const EDGE: Takes = Takes { shape: Shape::Edge, ..Takes::LINE };
    pub(super) const ROW_OR_COLUMN: Takes =
        Takes { shape: Shape::RowOrColumn, cells: 1..=ANY, ..Takes::LINE };
    pub(super) const DIAGONAL: Takes = Takes { shape: Shape::Diagonal, ..Takes::ROW_OR_COLUMN };

    /// The same cells, and `count` numbers that are called `name`.
    pub(super) const fn and(self, count: RangeInclusive<usize>, name: &'static str) -> Takes {
        Takes { numbers: Some(name), values: count, ..self }
    }

    /// The same, with a sentence on how to pick the cells.
    pub(super) const fn picked(self, how: &'static str) -> Takes {
        Takes { how: Some(how), ..self }
    }
}

/// What a kind of rule does to a puzzle. A puzzle's rules are applied in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// It puts something else, or nothing, in place of the usual boxes.
    Blocks,
    /// It only makes some cells differ.
    AllDifferent,
    /// It asks more than that, as a sum, a line or a dot does.
    Clue,
}

impl Category {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Category::Blocks => "blocks",
            Category::AllDifferent => "all-different",
            Category::Clue => "clue",
        }
    }
}

/// How the cells of a rule lie, and so how a setter picks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It names no cells.
    WholeGrid,
    /// An area with an outline or a tint.
    Region,
    /// Cells in order.
    Line,
    /// Two cells that share an edge.
    Edge,
    /// Cells that each carry a mark.
    Cells,
    /// A row or a column, seen from one end.
    RowOrColumn,
    /// A diagonal, seen from one end.
    Diagonal,
}

impl Shape {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Shape::WholeGrid => "whole-grid",
            Shape::Region => "region",
            Shape::Line => "line",
            Shape::Edge => "edge",
            Shape::Cells => "cells",
            Shape::RowOrColumn => "row-or-column",
            Shape::Diagonal => "diagonal",
        }
    }
}

/// The renamings of digits that are known to keep a rule, beyond those that keep each of its constraints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DigitSymmetry {
    /// There are no others.
    AsConstraints,
    /// The rule does not tell low from high, so all digits may count downwards.
    Reversal,
    /// The rule only asks which digits are equal, so any renaming keeps it.
    Any,
}

/// How a person reasons about a clue. It chooses the technique that explains the clue, and its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// By the combinations of different digits that have its sum.
    Cage,
    /// By how low and how high each digit along it can be.
    Thermometer {
        /// Whether each digit must be higher than the one before.
        is_strict: bool,
    },
    /// By the bounds of two sums that are equal.
    Arrow,
    /// By the pairs that a dot, or the lack of one, allows.
    Dot,
    /// By the pairs that an X or a V, or the lack of one, allows.
    Xv,
    /// By where the lowest and the highest digit can stand.
    Sandwich,
    /// By the bounds of a sum whose digits may repeat.
    LittleKiller,
    /// By the runs of digits that fit.
    Renban,
    /// By the digits that are far enough from a neighbour's.
    Whisper,
    /// By the place in a house at which a digit points. Its pairs of cells make one clue.
    Index,
    /// By trying the digits that it allows.
    General,
}

/// What the generator does when it is asked for a kind of rule, with no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generated {
    /// Every puzzle has the rule just as it is written.
    Fixed,
    /// Each puzzle gets its own.
    Drawn {
        /// Kinds are drawn in this order, on which the puzzle of a seed depends.
        place: u8,
    },
    /// Each puzzle gets every mark of these kinds that holds in its solution.
    AllGiven(&'static [RuleKind]),
}

impl Generated {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Generated::Fixed => "fixed",
            Generated::Drawn { .. } => "drawn",
            Generated::AllGiven(_) => "all-given",
        }
    }
}

/// How the generator finds clues of a kind that hold in a solution.
#[derive(Clone, Copy, Debug)]
pub enum Placement {
    /// It cuts the grid into regions that are houses.
    Regions,
    /// It cuts the grid into cages, each with its sum.
    Cages,
    /// It grows lines cell by cell.
    Line {
        /// The fewest cells that a line gets.
        shortest: usize,
        /// The most cells that a line gets.
        longest: usize,
        /// Whether these digits can start a line of this length or, if they have that length, are one.
        may_start: fn(digits: &[usize], length: usize, size: usize) -> bool,
    },
    /// It marks the edges at which the clue holds.
    Edge {
        /// Where several kinds hold, the lowest of these gets the edge.
        precedence: u8,
        /// Whether two digits fit the mark.
        holds: fn(i32, i32) -> bool,
    },
    /// It writes a number beside each row and column.
    BesideLine {
        /// The number for these digits.
        value: fn(digits: &[i32], size: usize) -> i32,
    },
    /// It writes a number at one end of each diagonal.
    BesideDiagonal {
        /// The number for these digits.
        value: fn(digits: &[i32], size: usize) -> i32,
    },
}

/// A book's advice on where to start with a kind of clue. Kinds that are alike share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tip {
    /// A book prints its tips in this order.
    pub place: u8,
    /// It holds at every size.
    pub text: &'static str,
}
