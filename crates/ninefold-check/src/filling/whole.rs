//! Solves a puzzle with clues, as a filling of the whole grid.
//!
//! Cages alone say little until they are nearly full. So the search also gets the sums that are left
//! when clues are subtracted from a few houses: the innies and outies.

use super::propagator::{Domains, Propagator};
use super::search::fillings;
use crate::budget::Budget;
use crate::clues::digits::{self, Digits};
use crate::clues::{Condition, Equation, Part};
use crate::geometry::Geometry;
use crate::position::Position;
use crate::rejection::Check;
use crate::rules::Rules;
use crate::terms::{Candidates, Cell, House, HouseKind, Number};

/// A sum of more cells costs more time than it saves.
const MOST_CELLS_IN_SUM: usize = 7;

/// Each area gives up to three sums. They subtract the clues that lie wholly inside it, mostly
/// inside it, and at all inside it.
const PERCENTAGES_INSIDE: [usize; 3] = [100, 51, 0];

/// The position's solutions, or two of them if it has more.
pub fn two_solutions(position: &Position, budget: &Budget) -> Check<Vec<Candidates>> {
    let Rules { geometry, clues } = position.rules;
    let mut implied_parts = Vec::new();
    for house in geometry.houses() {
        implied_parts.push(Part { cells: house.to_vec(), condition: Condition::Distinct });
    }
    for sum in innies_and_outies(position.rules, budget)? {
        implied_parts.push(sum.to_part(geometry));
    }
    let parts = Vec::from_iter(implied_parts.iter().chain(clues.parts()));
    let cells = Vec::from_iter(geometry.cells());
    let mut propagator = Propagator::new(&cells, &parts, geometry, budget)?;
    let mut domains = Domains::from_iter(cells.iter().map(|&cell| digits_at(cell, position)));
    if !propagator.start(&mut domains)? {
        return Ok(Vec::new());
    }
    let solutions = fillings(&mut propagator, domains, 2)?;
    Ok(solutions.iter().map(|filling| placed_digits(&cells, filling)).collect())
}

fn placed_digits(cells: &[Cell], filling: &Domains) -> Candidates {
    let digits = filling.iter().map(|&single| Number::at(digits::lowest(single) - 1));
    cells.iter().zip(digits).map(|(cell, digit)| cell.with(digit)).collect()
}

/// The digit that fills a cell, or else its marks.
fn digits_at(cell: Cell, position: &Position) -> Digits {
    let mut marked = 0;
    for digit in position.geometry().digits() {
        if position.filled.contains(&cell.with(digit)) {
            return digits::of_number(digit);
        }
        if position.is_marked(cell.with(digit)) {
            marked |= digits::of_number(digit);
        }
    }
    marked
}

fn innies_and_outies(rules: &Rules, budget: &Budget) -> Check<Vec<Equation>> {
    let clues = Vec::from_iter(rules.clues.iter().filter_map(|clue| clue.equation.as_ref()));
    let mut sums = Vec::new();
    for area in areas(&rules.geometry) {
        for least_percentage in PERCENTAGES_INSIDE {
            let mut rest = area.clone();
            for clue in &clues {
                budget.spend(clue.weights.len())?;
                let inside = rest.count_shared_terms(clue);
                if inside > 0 && 100 * inside >= least_percentage * clue.weights.len() {
                    rest.add(clue, -1);
                }
            }
            if rest != area && rest.weights.len() <= MOST_CELLS_IN_SUM && !sums.contains(&rest) {
                sums.push(rest);
            }
        }
    }
    Ok(sums)
}

/// The sums of each run of rows or columns, and of each box or region, alone or with a neighbour.
fn areas(geometry: &Geometry) -> Vec<Equation> {
    let size = geometry.size();
    let cells_of = |kind, number| geometry.cells_of(House { kind, number });
    let mut areas = Vec::new();
    for first in 1..=size {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let mut run = Equation::default();
            for line in first..=size {
                run.add(&Equation::of_house(cells_of(kind, line)), 1);
                areas.push(run.clone());
            }
        }
        for kind in [HouseKind::Box, HouseKind::Region] {
            let block = cells_of(kind, first);
            areas.push(Equation::of_house(block));
            for other in (1..first).map(|number| cells_of(kind, number)) {
                let are_neighbors = block.iter().any(|a| other.iter().any(|&b| a.borders(b)));
                if are_neighbors {
                    let mut both = Equation::of_house(block);
                    both.add(&Equation::of_house(other), 1);
                    areas.push(both);
                }
            }
        }
    }
    areas
}
