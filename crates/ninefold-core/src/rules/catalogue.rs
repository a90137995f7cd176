//! What the rest of the engine may ask about a kind of rule, or about one rule. The descriptors answer.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use ninefold_base::{Cell, CompactSort};

use super::descriptor::{
    Category, Descriptor, DigitSymmetry, Generated, Placement, Reasoning, Shape, Takes, Tip,
};
use super::error::{RuleError, RuleErrorKind};
use super::foreign::{FPuzzlesKey, IssType};
use super::kind::RuleKind;
use super::kinds::REGISTRY;
use super::rule::Rule;
use super::turn::Turn;

/// No number of a rule is further from 0, so that no sum can overflow.
const LARGEST_VALUE: u32 = 10_000;

impl RuleKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = RuleKind> {
        (0..REGISTRY.len() as u8).map(RuleKind)
    }

    /// Its permanent name in text, options and JSON.
    pub fn id(self) -> &'static str {
        self.descriptor().id
    }

    /// What it asks, in a sentence for players.
    pub fn sentence(self) -> String {
        let Descriptor { sentence, stripe, .. } = self.descriptor();
        let color = stripe.as_ref().map_or("", |stripe| stripe.color_name);
        sentence.replace("{line}", &format!("{color} line"))
    }

    /// How a line of the `rules` format writes it, such as `extra-region CELLS`.
    pub fn usage(self) -> String {
        format!("{} {}", self.id(), self.descriptor().usage).trim_end().to_owned()
    }

    pub(crate) fn example_text(self) -> &'static str {
        self.descriptor().example
    }

    /// Whether a rule of this kind is complete without numbers or cells.
    pub(crate) fn stands_alone(self) -> bool {
        self.descriptor().takes.values.contains(&0) && !self.takes_cells()
    }

    pub(crate) fn takes_values(self) -> bool {
        *self.descriptor().takes.values.end() > 0
    }

    /// Whether its clue stands outside a row or a column.
    pub(crate) fn is_outside(self) -> bool {
        self.descriptor().takes.shape == Shape::RowOrColumn
    }

    pub(crate) fn needs_blocks(self) -> bool {
        self.descriptor().needs_blocks
    }

    pub(crate) fn stripe_color(self) -> Option<u32> {
        self.descriptor().stripe.as_ref().map(|stripe| stripe.color)
    }

    pub(crate) fn stems(self) -> impl Iterator<Item = &'static str> + Clone {
        self.descriptor().stems.split_ascii_whitespace()
    }

    /// Its id, and what else a line of rules may call it.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.id()).chain(self.descriptor().aliases.iter().copied())
    }

    pub(crate) fn sure_names(self) -> &'static [&'static str] {
        self.descriptor().sure_names
    }

    pub(crate) fn common_names(self) -> &'static [&'static str] {
        self.descriptor().common_names
    }

    pub(crate) fn digit_symmetry(self) -> DigitSymmetry {
        self.descriptor().digit_symmetry
    }

    pub(crate) fn iss_type(self) -> Option<&'static IssType> {
        self.descriptor().iss.as_ref()
    }

    pub(crate) fn f_puzzles_key(self) -> Option<&'static FPuzzlesKey> {
        self.descriptor().f_puzzles.as_ref()
    }

    pub(super) fn descriptor(self) -> &'static Descriptor {
        REGISTRY[usize::from(self.0)]
    }
}

#[doc(hidden)]
impl RuleKind {
    /// The kinds that an option asks for under one name, such as `kropki`. For any other name there are none.
    pub fn family(name: &str) -> Vec<RuleKind> {
        RuleKind::all().filter(|kind| kind.descriptor().family == Some(name)).collect()
    }

    /// The name under which an option asks for it together with its siblings.
    pub fn family_name(self) -> Option<&'static str> {
        self.descriptor().family
    }

    /// The kinds of clue that the generator draws for each puzzle, in the order in which it does.
    pub fn drawn_clues() -> Vec<RuleKind> {
        let mut drawn = Vec::new();
        for kind in RuleKind::all().filter(|kind| kind.is_clue()) {
            if let Generated::Drawn { place } = kind.generation() {
                drawn.push((place, kind));
            }
        }
        drawn.compact_sort();
        drawn.into_iter().map(|(_, kind)| kind).collect()
    }

    /// What it does to a puzzle.
    pub fn category(self) -> Category {
        self.descriptor().category
    }

    /// Whether it puts something else, or nothing, in place of the usual boxes.
    pub fn shapes_blocks(self) -> bool {
        self.category() == Category::Blocks
    }

    /// Whether it asks more than that cells differ.
    pub fn is_clue(self) -> bool {
        self.category() == Category::Clue
    }

    /// What a list of tools calls it, such as `Slow thermo`.
    pub fn name(self) -> String {
        if let Some(name) = self.descriptor().name {
            return name.to_owned();
        }
        let (initial, rest) = self.id().split_at(1);
        initial.to_uppercase() + &rest.replace('-', " ")
    }

    /// What a puzzle with it is called, unless it only shapes the boxes.
    pub fn label(self) -> Option<&'static str> {
        self.descriptor().label
    }

    /// Whether [`Rule::name`] has words for a rule of this kind.
    pub fn has_noun(self) -> bool {
        !self.descriptor().noun.is_empty()
    }

    /// Its exact meaning, as the table in the docs gives it.
    pub fn definition(self) -> &'static str {
        self.descriptor().definition
    }

    /// A book's advice on where to start with it.
    pub fn tip(self) -> Option<Tip> {
        self.descriptor().tip
    }

    /// The numbers and the cells that it takes.
    pub fn arguments(self) -> &'static Takes {
        &self.descriptor().takes
    }

    /// Whether a rule of this kind names cells.
    pub fn takes_cells(self) -> bool {
        self.descriptor().takes.shape != Shape::WholeGrid
    }

    /// How a person reasons about it.
    pub fn reasoning(self) -> Reasoning {
        self.descriptor().reasoning
    }

    /// Whether its digits differ, and add up to its number if it has one.
    pub fn is_cage(self) -> bool {
        self.reasoning() == Reasoning::Cage
    }

    /// Whether it states the sum of its cells, and so takes part in the sum of a house as a cage does.
    pub fn states_sum(self) -> bool {
        self.descriptor().states_sum
    }

    /// What the generator does when it is asked for this kind.
    pub fn generation(self) -> Generated {
        self.descriptor().generation
    }

    /// How the generator draws it, if it does.
    pub fn placement(self) -> Option<Placement> {
        self.descriptor().placement
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Letter case, hyphens, underscores and spaces make no difference.
impl FromStr for RuleKind {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<RuleKind, RuleError> {
        fn letters(name: &str) -> String {
            name.replace(['-', '_', ' '], "").to_ascii_lowercase()
        }
        static BY_LETTERS: LazyLock<BTreeMap<String, RuleKind>> = LazyLock::new(|| {
            let names = |kind: RuleKind| kind.names().map(move |name| (letters(name), kind));
            RuleKind::all().flat_map(names).collect()
        });
        let name = name.trim();
        BY_LETTERS.get(&letters(name)).copied().ok_or_else(|| RuleError::unknown(name, None))
    }
}

impl Rule {
    /// Checks what every kind needs, and adds the rule to `rules` in its normal form. Where a kind
    /// takes one group, each of several is a rule of its own.
    pub(super) fn normalize(mut self, size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
        let descriptor = self.kind().descriptor();
        if descriptor.takes.groups == (1..=1) && self.groups().len() > 1 {
            for cells in self.groups() {
                self.without_cells().with_cells(cells.iter().copied()).normalize(size, rules)?;
            }
            return Ok(());
        }
        self.check_arguments(size).map_err(|error| self.locate(error))?;
        if !descriptor.takes.is_ordered {
            self.sort_cells();
        }
        let kind = self.kind();
        let place = self.place();
        (descriptor.normalize)(self, size, rules).map_err(|error| error.in_rule(kind, place))
    }

    fn check_arguments(&self, size: usize) -> Result<(), RuleError> {
        let takes = &self.kind().descriptor().takes;
        let has_right_counts = takes.values.contains(&self.values().len())
            && takes.groups.contains(&self.groups().len())
            && self.groups().all(|cells| takes.cells.contains(&cells.len()));
        if !has_right_counts {
            let usage = self.kind().usage();
            return Err(RuleError::wrong_arguments(format!("write it as `{usage}`")));
        }
        if let Some(cell) = self.groups().flatten().find(|cell| !cell.is_in(size)) {
            let reason = format!("{cell} is outside the {size}x{size} grid");
            return Err(RuleError::new(RuleErrorKind::OutsideGrid, reason));
        }
        if self.groups().flatten().count() > 2 * size * size {
            return Err(RuleError::too_large("it names more than twice the cells of the grid"));
        }
        // A product is only ever divided, so it cannot overflow.
        if let Some(value) = self.values().iter().find(|value| value.unsigned_abs() > LARGEST_VALUE)
            && self.kind() != RuleKind::PRODUCT
        {
            return Err(RuleError::too_large(format!(
                "{value} is past the limit of {LARGEST_VALUE}"
            )));
        }
        Ok(())
    }

    /// Marks an error as one of this rule.
    pub(super) fn locate(&self, error: RuleError) -> RuleError {
        error.in_rule(self.kind(), self.place())
    }

    /// The rule that says of the turned grid what this one says of the grid, if there is one.
    pub(crate) fn turned(&self, turn: Turn) -> Option<Rule> {
        let moved = self.without_cells().with_groups(self.groups().map(|cells| turn.cells(cells)));
        (self.kind().descriptor().turned)(moved, turn)
    }
}

#[doc(hidden)]
impl Rule {
    /// The rules that it stands for in a grid of this size, in their normal form.
    pub fn normalized(self, size: usize) -> Result<Vec<Rule>, RuleError> {
        let mut rules = Vec::new();
        self.normalize(size, &mut rules)?;
        Ok(rules)
    }

    /// What a step calls it, such as `the 15 cage at r1c2`.
    pub fn name(&self) -> String {
        let mut name = format!("the {}", self.kind().descriptor().noun);
        for (key, cell) in ["{first}", "{second}"].into_iter().zip(self.cells()) {
            name = name.replace(key, &cell.to_string());
        }
        if let [first, second, ..] = self.cells() {
            let house = if first.row() == second.row() {
                format!("row {}", first.row())
            } else {
                format!("column {}", first.column())
            };
            name = name.replace("{house}", &house);
        }
        name.replace("{value}", &self.value_or(0).to_string())
    }

    /// The cell by which it is known. A rule that covers the whole grid has none.
    pub fn place(&self) -> Option<Cell> {
        self.cells().first().copied().filter(|_| !self.kind().shapes_blocks())
    }
}
