//! One rule of a puzzle.

use ninefold_base::{Cell, CompactSort};

use super::sketch::{Medium, Sketch, Stripe};
use super::{RuleError, RuleKind, Rules};

/// No number of a rule is further from 0, so that no sum can overflow.
const LARGEST_VALUE: u32 = 10_000;

/// A kind of rule, with the numbers and the cells that it takes.
///
/// It parses from and displays as a line of the `rules` format. Whether it fits a grid is checked
/// when it joins some [`Rules`](super::Rules).
///
/// ```
/// use ninefold::{Cell, Rule};
///
/// let corners = [(1, 1), (1, 9), (9, 1), (9, 9)].map(|(row, column)| Cell::new(row, column).unwrap());
/// let rule = Rule::new("extra-region".parse()?).with_cells(corners);
/// assert_eq!(rule, "extra-region r1c1 r1c9 r9c1 r9c9".parse()?);
/// # Ok::<(), ninefold::RuleError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    kind: RuleKind,
    // Before the values, so that rules of a kind sort in reading order.
    groups: Vec<Vec<Cell>>,
    values: Vec<i32>,
}

impl Rule {
    /// A rule with no numbers or cells yet.
    pub fn new(kind: RuleKind) -> Rule {
        Rule { kind, groups: Vec::new(), values: Vec::new() }
    }

    /// Adds numbers.
    #[must_use]
    pub fn with_values(mut self, values: impl IntoIterator<Item = i32>) -> Rule {
        self.values.extend(values);
        self
    }

    /// Adds a group of cells. Most rules take one, and a jigsaw takes one for each region.
    #[must_use]
    pub fn with_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Rule {
        self.groups.push(cells.into_iter().collect());
        self
    }

    /// Its kind.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Its numbers.
    pub fn values(&self) -> &[i32] {
        &self.values
    }

    /// Its groups of cells.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        self.groups.iter().map(Vec::as_slice)
    }

    pub(crate) fn sketch(&self, sketch: &mut Sketch) {
        (self.kind.descriptor().sketch)(self, sketch);
    }

    pub(crate) fn value_or(&self, usual: i32) -> i32 {
        self.values.first().copied().unwrap_or(usual)
    }

    /// The same kind and numbers, with no cells yet.
    pub(crate) fn without_cells(&self) -> Rule {
        Rule { kind: self.kind, groups: Vec::new(), values: self.values.clone() }
    }

    pub(crate) fn without_values(self) -> Rule {
        Rule { values: Vec::new(), ..self }
    }

    /// Checks what every kind needs, and adds the rule to `settled` in its usual form. Where a kind
    /// takes one group, each of several is a rule of its own.
    pub(crate) fn settle(mut self, size: usize, settled: &mut Vec<Rule>) -> Result<(), RuleError> {
        let descriptor = self.kind.descriptor();
        let takes = &descriptor.takes;
        if takes.groups == (1..=1) && self.groups.len() > 1 {
            let one = |cells: &[Cell]| self.without_cells().with_cells(cells.iter().copied());
            return self.groups().try_for_each(|cells| one(cells).settle(size, settled));
        }
        let has_its_parts = takes.values.contains(&self.values.len())
            && takes.groups.contains(&self.groups.len())
            && self.groups().all(|cells| takes.cells.contains(&cells.len()));
        if !has_its_parts {
            return Err(self.error(format!("write it as `{}`", self.kind.usage())));
        } else if let Some(cell) = self.groups().flatten().find(|cell| !cell.is_in(size)) {
            return Err(self.error(format!("{cell} is outside the {size}x{size} grid")));
        } else if self.groups().flatten().count() > 2 * size * size {
            return Err(self.error("it names more than twice the cells of the grid".to_owned()));
        } else if let Some(value) = self.values.iter().find(|it| it.unsigned_abs() > LARGEST_VALUE)
        {
            return Err(self.error(format!("{value} is past the limit of {LARGEST_VALUE}")));
        }
        if !takes.is_ordered {
            self.groups.iter_mut().for_each(|cells| cells.compact_sort());
            self.groups.compact_sort();
        }
        let (kind, place) = (self.kind, self.place());
        (descriptor.settle)(self, size, settled).map_err(|why| error(kind, place, why))
    }

    /// Itself, if it can stand alone in a grid of this size. `parts` sums up what such trials have taken.
    pub(crate) fn tried_on(self, size: usize, parts: &mut usize) -> Result<Rule, RuleError> {
        let mut settled = Vec::new();
        self.clone().settle(size, &mut settled)?;
        // A size with no boxes may yet get regions, which the rule needs.
        let may_need_regions = super::usual_boxes(size).is_none()
            && [RuleKind::REGION_SUM, RuleKind::BOX_INDEXER].contains(&self.kind);
        settled.compact_sort();
        let layout = super::Plan::lay_out(size, &settled, &|_| !may_need_regions)?;
        layout
            .clues()
            .iter()
            .try_for_each(|clue| clue.constraint.count_into(parts))
            .map_err(|why| self.error(why))?;
        Ok(self)
    }

    pub(super) fn error(&self, why: String) -> RuleError {
        error(self.kind, self.place(), why)
    }
}

#[doc(hidden)]
impl Rule {
    pub fn with_groups<C: IntoIterator<Item = Cell>>(
        self,
        groups: impl IntoIterator<Item = C>,
    ) -> Rule {
        groups.into_iter().fold(self, Rule::with_cells)
    }

    /// Its first group.
    pub fn cells(&self) -> &[Cell] {
        self.groups().next().unwrap_or_default()
    }

    /// Its first number, for a kind that always has one.
    pub fn value(&self) -> i32 {
        self.values[0]
    }

    /// For players, unless the picture says it all.
    pub fn sentence(&self, rules: &Rules, medium: Medium) -> Option<String> {
        let descriptor = self.kind.descriptor();
        let sentence =
            (descriptor.own_sentence)(self).unwrap_or_else(|| descriptor.sentence.to_owned());
        descriptor.label.map(|_| sentence.replace("{line}", &Stripe::name(self, rules, medium)))
    }

    /// Such as `the 15 cage at r1c2`.
    pub fn name(&self) -> String {
        let mut name = format!("the {}", self.kind.descriptor().noun);
        for (key, cell) in ["{first}", "{second}"].into_iter().zip(self.cells()) {
            name = name.replace(key, &cell.to_string());
        }
        if let [first, second, ..] = self.cells() {
            let house = match first.row() == second.row() {
                true => format!("row {}", first.row()),
                false => format!("column {}", first.column()),
            };
            name = name.replace("{house}", &house);
        }
        name.replace("{value}", &self.value_or(0).to_string())
    }

    /// The cell by which it is known.
    pub fn place(&self) -> Option<Cell> {
        self.cells().first().copied().filter(|_| self.kind != RuleKind::JIGSAW)
    }
}

fn error(kind: RuleKind, place: Option<Cell>, why: String) -> RuleError {
    RuleError(match place {
        Some(cell) => format!("`{kind}` at {cell}: {why}"),
        None => format!("`{kind}`: {why}"),
    })
}
