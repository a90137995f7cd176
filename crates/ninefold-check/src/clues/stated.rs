//! A clue as the record states it: its numbers and its cells, not yet given a meaning.

use std::collections::BTreeSet;

use crate::record::Rule;
use crate::rejection::Check;
use crate::terms::{Cell, parse_cells};

/// This keeps every sum far from overflow. A product may be larger, since it is only divided.
const LARGEST_VALUE: u32 = 10_000;

pub struct Stated<'a> {
    /// The id of its rule, such as `cage`.
    pub id: &'a str,
    /// The size of the grid, which is also the highest digit.
    pub size: usize,
    pub values: Vec<i64>,
    pub cells: Vec<Cell>,
    pub groups: Vec<Vec<Cell>>,
}

impl<'a> Stated<'a> {
    pub fn parse(rule: &'a Rule, size: usize) -> Check<Stated<'a>> {
        let id = rule.rule.as_str();
        let most_cells = 2 * size * size;
        let cell_count = rule.cells.len() + rule.groups.iter().map(Vec::len).sum::<usize>();
        let largest = if id == "product" { u32::MAX } else { LARGEST_VALUE };
        require!(
            cell_count <= most_cells
                && rule.values.len() <= most_cells + 1
                && rule.values.iter().all(|value| value.unsigned_abs() <= largest),
            "a `{id}` has too many cells or numbers, or a number that is too large"
        );
        Ok(Stated {
            id,
            size,
            values: rule.values.iter().map(|&value| value.into()).collect(),
            cells: parse_cells(&rule.cells, size)?,
            groups: rule
                .groups
                .iter()
                .map(|names| parse_cells(names, size))
                .collect::<Check<_>>()?,
        })
    }

    /// The first number, for a kind of clue that may leave it out.
    pub fn value_or(&self, default: i64) -> i64 {
        self.values.first().copied().unwrap_or(default)
    }

    /// Each of its cells once, in reading order.
    pub fn distinct_cells(&self) -> Vec<Cell> {
        Vec::from_iter(BTreeSet::from_iter(self.cells.iter().copied()))
    }

    pub fn values_are_digits(&self) -> bool {
        self.values.iter().all(|value| (1..=self.size as i64).contains(value))
    }

    pub fn values_are_positive(&self) -> bool {
        self.values.iter().all(|&value| value > 0)
    }

    /// Whether no cell comes twice, and there are enough digits for all cells to differ.
    pub fn cells_can_differ(&self) -> bool {
        self.cells.len() <= self.size && self.distinct_cells().len() == self.cells.len()
    }

    pub fn groups_have_one_length(&self) -> bool {
        self.groups.iter().all(|group| group.len() == self.groups[0].len())
    }
}
