//! Weighted sums of cells, which can be added to one another.

use std::collections::BTreeMap;

use super::addition::Term;
use super::{Part, Test};
use crate::geometry::Geometry;
use crate::terms::Cell;

/// The digits, each times its weight, add up to the total.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Equation {
    /// None is 0.
    pub weights: BTreeMap<Cell, i64>,
    pub total: i64,
}

impl Equation {
    pub fn of(cells: &[Cell], total: i64) -> Equation {
        let mut equation = Equation { total, ..Equation::default() };
        equation.add_cells(cells, 1);
        equation
    }

    /// A house holds each digit from 1 to its size.
    pub fn of_house(cells: &[Cell]) -> Equation {
        Equation::of(cells, (1..=cells.len() as i64).sum())
    }

    /// The first cells less the second add up to 0.
    pub fn balancing(first: &[Cell], second: &[Cell]) -> Equation {
        let mut equation = Equation::of(first, 0);
        equation.add_cells(second, -1);
        equation
    }

    pub fn add_cells(&mut self, cells: &[Cell], times: i64) {
        for &cell in cells {
            let weight = self.weights.entry(cell).or_default();
            *weight += times;
            if *weight == 0 {
                self.weights.remove(&cell);
            }
        }
    }

    pub fn add(&mut self, other: &Equation, times: i64) {
        other.weights.iter().for_each(|(&cell, weight)| self.add_cells(&[cell], weight * times));
        self.total += other.total * times;
    }

    /// Peers of one weight become one term, since digits that differ have fewer sums.
    pub fn part(&self, geometry: &Geometry) -> Part {
        let mut by_weight: BTreeMap<i64, Vec<Cell>> = BTreeMap::new();
        for (&cell, &weight) in &self.weights {
            by_weight.entry(weight).or_default().push(cell);
        }
        let (mut cells, mut terms) = (Vec::new(), Vec::new());
        for (weight, alike) in by_weight {
            for peers in geometry.cliques(&alike) {
                terms.push(Term { weight, cells: cells.len()..cells.len() + peers.len() });
                cells.extend(peers);
            }
        }
        Part { cells, test: Test::Sum { terms, total: self.total } }
    }
}
