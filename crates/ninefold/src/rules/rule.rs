//! One rule of a puzzle.

use super::sketch::Sketch;
use super::{RuleError, RuleKind, Rules};
use crate::model::Cell;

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

    pub(crate) fn with_groups<C: IntoIterator<Item = Cell>>(
        self,
        groups: impl IntoIterator<Item = C>,
    ) -> Rule {
        groups.into_iter().fold(self, Rule::with_cells)
    }

    /// Its first group.
    pub(crate) fn cells(&self) -> &[Cell] {
        self.groups().next().unwrap_or_default()
    }

    pub(crate) fn sketch(&self, sketch: &mut Sketch) {
        (self.kind.descriptor().sketch)(self, sketch);
    }

    /// For players, unless the picture says it all.
    pub(crate) fn sentence(&self) -> Option<String> {
        self.kind.label().map(|_| self.kind.sentence().to_owned())
    }

    /// Checks what every kind needs, and puts in order what has no order of its own.
    pub(crate) fn settle(&mut self, size: usize) -> Result<(), RuleError> {
        let takes = &self.kind.descriptor().takes;
        let has_its_parts = takes.values.contains(&self.values.len())
            && takes.groups.contains(&self.groups.len())
            && self.groups().all(|cells| takes.cells.contains(&cells.len()));
        if !has_its_parts {
            return Err(self.error(format!("write it as `{}`", self.kind.usage())));
        } else if let Some(cell) = self.groups().flatten().find(|cell| !cell.is_in(size)) {
            return Err(self.error(format!("{cell} is outside the {size}x{size} grid")));
        }
        if !takes.is_ordered {
            self.groups.iter_mut().for_each(|cells| cells.sort_unstable());
            self.groups.sort_unstable();
        }
        Ok(())
    }

    /// Itself, if it can stand alone in a grid of this size.
    pub(crate) fn tried_on(self, size: usize) -> Result<Rule, RuleError> {
        Rules::new(size)?.with([self.clone()]).map(|_| self)
    }

    /// Names the rule by its kind and its first cell.
    pub(super) fn error(&self, why: String) -> RuleError {
        RuleError(match self.cells().first().filter(|_| self.groups.len() == 1) {
            Some(cell) => format!("`{}` at {cell}: {why}", self.kind),
            None => format!("`{}`: {why}", self.kind),
        })
    }
}
