//! The numbers and cells that each clue must have in a record.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::Check;
use crate::record::Rule;
use crate::rules::cells_named;
use crate::terms::Cell;

const LARGEST_NUMBER: u32 = 10_000;
const ANY: usize = usize::MAX;

/// A clue as the record states it, in a form that suits its kind.
pub struct Stated<'a> {
    pub kind: &'a str,
    pub values: Vec<i64>,
    pub cells: Vec<Cell>,
    pub groups: Vec<Vec<Cell>>,
}

enum Layout {
    WholeGrid,
    Exactly(usize),
    AtLeast(usize),
    /// Two cells that share an edge.
    Edge,
    /// A whole row or column, from either end.
    Line,
    Groups,
}

/// How many numbers a kind of clue has, and how its cells lie.
fn form(kind: &str) -> Option<(RangeInclusive<usize>, Layout)> {
    use Layout::*;
    Some(match kind {
        "cage" => (0..=1, AtLeast(1)),
        "sum" => (1..=ANY, AtLeast(1)),
        "arrow" | "clone" | "same-digits" | "equal-sum" => (0..=0, Groups),
        "white-dot" | "black-dot" => (0..=1, Edge),
        "x" | "v" | "greater-than" => (0..=0, Edge),
        "odd" | "even" | "minimum" | "maximum" => (0..=0, Exactly(1)),
        "column-indexer" | "row-indexer" | "box-indexer" => (0..=0, Exactly(1)),
        "quadruple" => (1..=4, Exactly(4)),
        "counting-circles" => (0..=0, AtLeast(1)),
        "thermo" | "slow-thermo" | "renban" | "nabner" | "palindrome" | "zipper" | "between"
        | "region-sum" | "entropic" => (0..=0, AtLeast(2)),
        "double-arrow" => (0..=0, AtLeast(3)),
        "whispers" | "lockout" | "modular" | "lunchbox" => (1..=1, AtLeast(2)),
        "relation" | "relation-all" => (2..=ANY, AtLeast(2)),
        "little-killer" => (1..=1, AtLeast(1)),
        "sandwich" | "x-sum" | "skyscraper" | "numbered-room" => (1..=1, Line),
        "non-consecutive" | "all-white-dots" | "all-black-dots" | "all-xv" | "global-entropy"
        | "global-mod" => (0..=0, WholeGrid),
        _ => return None,
    })
}

impl<'a> Stated<'a> {
    /// `None` if the rule is no clue.
    pub fn of(rule: &'a Rule, size: usize) -> Check<Option<Stated<'a>>> {
        let kind = rule.rule.as_str();
        let Some((value_count, layout)) = form(kind) else { return Ok(None) };
        let most = 2 * size * size;
        require!(
            rule.cells.len() + rule.groups.iter().map(Vec::len).sum::<usize>() <= most
                && rule.values.len() <= most + 1
                && rule.values.iter().all(|value| value.unsigned_abs() <= LARGEST_NUMBER),
            "a `{kind}` has too many cells or numbers, or a number that is too large"
        );
        let stated = Stated {
            kind,
            values: rule.values.iter().map(|&value| value.into()).collect(),
            cells: cells_named(&rule.cells, size)?,
            groups: rule.groups.iter().map(|it| cells_named(it, size)).collect::<Check<_>>()?,
        };
        require!(
            value_count.contains(&stated.values.len())
                && stated.has_layout(layout, size)
                && stated.suits_its_kind(size),
            "a `{kind}` has the wrong numbers or cells"
        );
        Ok(Some(stated))
    }

    /// The cells that it makes peers, if it is of a kind that does.
    pub fn peers(&self) -> Option<Vec<Cell>> {
        matches!(self.kind, "cage" | "renban" | "lunchbox").then(|| self.distinct_cells())
    }

    /// In reading order.
    pub fn distinct_cells(&self) -> Vec<Cell> {
        Vec::from_iter(BTreeSet::from_iter(self.cells.iter().copied()))
    }

    fn has_layout(&self, layout: Layout, size: usize) -> bool {
        let Stated { cells, groups, .. } = self;
        match layout {
            Layout::Groups => {
                cells.is_empty() && groups.len() >= 2 && !groups.iter().any(Vec::is_empty)
            }
            _ if !groups.is_empty() => false,
            Layout::WholeGrid => cells.is_empty(),
            Layout::Exactly(count) => cells.len() == count,
            Layout::AtLeast(count) => cells.len() >= count,
            Layout::Edge => cells.len() == 2 && cells[0].borders(cells[1]),
            Layout::Line => {
                let is_with_first =
                    |line: fn(&Cell) -> _| cells.iter().all(|cell| line(cell) == line(&cells[0]));
                cells.len() == size
                    && self.distinct_cells().len() == size
                    && cells.windows(2).all(|two| two[0].borders(two[1]))
                    && (is_with_first(|cell| cell.row) || is_with_first(|cell| cell.column))
            }
        }
    }

    fn suits_its_kind(&self, size: usize) -> bool {
        let Stated { values, cells, groups, .. } = self;
        let are_digits = || values.iter().all(|value| (1..=size as i64).contains(value));
        match self.kind {
            "cage" | "lunchbox" => cells.len() == self.distinct_cells().len().min(size),
            "renban" => self.distinct_cells().len() <= size,
            "sum" => values.len() == 1 || values.len() == 1 + cells.len(),
            "arrow" => groups.len() == 2 && groups[0].len() <= 3,
            "clone" | "same-digits" => groups.iter().all(|group| group.len() == groups[0].len()),
            "quadruple" | "numbered-room" | "skyscraper" => are_digits(),
            "relation" | "relation-all" => values.len().is_multiple_of(2) && are_digits(),
            "white-dot" | "black-dot" | "whispers" | "lockout" | "modular" => {
                values.iter().all(|&value| value > 0)
            }
            _ => true,
        }
    }
}
