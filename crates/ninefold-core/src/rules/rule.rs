//! One rule of a puzzle.

use ninefold_base::{Cell, CompactSort};

use super::kind::RuleKind;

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

    pub(crate) fn value_or(&self, default: i32) -> i32 {
        self.values.first().copied().unwrap_or(default)
    }

    /// If its line ends where it starts, the cells without that last one.
    pub(crate) fn ring(&self) -> Option<&[Cell]> {
        let (last, others) = self.cells().split_last()?;
        (others.first() == Some(last)).then_some(others)
    }

    /// The same kind and numbers, with no cells yet.
    pub(crate) fn without_cells(&self) -> Rule {
        Rule { kind: self.kind, groups: Vec::new(), values: self.values.clone() }
    }

    pub(crate) fn without_values(self) -> Rule {
        Rule { values: Vec::new(), ..self }
    }

    pub(super) fn with_kind(self, kind: RuleKind) -> Rule {
        Rule { kind, ..self }
    }

    /// Puts the cells of each group in reading order, and then the groups.
    pub(super) fn sort_cells(&mut self) {
        for cells in &mut self.groups {
            cells.compact_sort();
        }
        self.groups.compact_sort();
    }
}

#[doc(hidden)]
impl Rule {
    /// Adds several groups of cells.
    #[must_use]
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
}

/// The rules of one kind, from a sorted list.
pub(super) fn of_kind(rules: &[Rule], kind: RuleKind) -> &[Rule] {
    let start = rules.partition_point(|rule| rule.kind < kind);
    &rules[start..rules.partition_point(|rule| rule.kind <= kind)]
}
