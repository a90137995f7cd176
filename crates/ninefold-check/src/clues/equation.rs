//! Weighted sums of cells, which can be added to one another.

use std::collections::BTreeMap;

use super::addition::Term;
use super::part::{Condition, Part};
use crate::geometry::Geometry;
use crate::terms::Cell;

/// The digits, each times its weight, add up to the total.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Equation {
    /// The weight of each cell. A cell whose weight would be 0 is left out.
    pub weights: BTreeMap<Cell, i64>,
    pub total: i64,
}

impl Equation {
    /// The cells add up to the total. A cell that comes twice counts twice.
    pub fn of(cells: &[Cell], total: i64) -> Equation {
        let mut equation = Equation { total, ..Equation::default() };
        equation.add_cells(cells, 1);
        equation
    }

    /// A house holds each digit from 1 to its size.
    pub fn of_house(cells: &[Cell]) -> Equation {
        Equation::of(cells, (1..=cells.len() as i64).sum())
    }

    /// The first cells add up to the same as the second.
    pub fn balancing(first: &[Cell], second: &[Cell]) -> Equation {
        let mut equation = Equation::of(first, 0);
        equation.add_cells(second, -1);
        equation
    }

    /// Adds `times` to the weight of each cell. The total stays.
    pub fn add_cells(&mut self, cells: &[Cell], times: i64) {
        for &cell in cells {
            let weight = self.weights.entry(cell).or_default();
            *weight += times;
            if *weight == 0 {
                self.weights.remove(&cell);
            }
        }
    }

    /// The number of cells that have the same weight in both, and so cancel in their difference.
    pub fn count_shared_terms(&self, other: &Equation) -> usize {
        other
            .weights
            .iter()
            .filter(|&(cell, weight)| self.weights.get(cell) == Some(weight))
            .count()
    }

    /// Adds a multiple of another equation to both sides.
    pub fn add(&mut self, other: &Equation, times: i64) {
        for (&cell, weight) in &other.weights {
            self.add_cells(&[cell], weight * times);
        }
        self.total += other.total * times;
    }

    /// Peers of one weight become one term, since digits that differ have fewer sums.
    pub fn to_part(&self, geometry: &Geometry) -> Part {
        let mut by_weight: BTreeMap<i64, Vec<Cell>> = BTreeMap::new();
        for (&cell, &weight) in &self.weights {
            by_weight.entry(weight).or_default().push(cell);
        }
        let mut cells = Vec::new();
        let mut terms = Vec::new();
        for (weight, alike) in by_weight {
            for peers in geometry.cliques(&alike) {
                terms.push(Term { weight, cells: cells.len()..cells.len() + peers.len() });
                cells.extend(peers);
            }
        }
        Part { cells, condition: Condition::Sum { terms, total: self.total } }
    }
}
