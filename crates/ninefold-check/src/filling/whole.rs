//! Solves a puzzle with clues, as a filling of the whole grid.
//!
//! Cages alone say little until they are nearly full. So the search also gets the sums that are left
//! when clues are taken from a few houses: the innies and outies.

use super::network::{Network, State};
use super::search::fillings;
use crate::Check;
use crate::clues::{Equation, Part, Test, digits};
use crate::geometry::Geometry;
use crate::position::Position;
use crate::search::Effort;
use crate::terms::{Candidates, Cell, House, Kind, Number};

/// A sum of more cells costs more time than it saves.
const MOST_LEFT: usize = 7;

/// The position's solutions, or two of them if it has more.
pub fn two_solutions(position: &Position, effort: &Effort) -> Check<Vec<Candidates>> {
    let geometry = position.geometry;
    let cells = Vec::from_iter(geometry.cells());
    let houses = geometry.houses().map(|it| Part { cells: it.to_vec(), test: Test::Distinct });
    let mut implied = Vec::from_iter(houses);
    implied.extend(innies_and_outies(geometry, effort)?.iter().map(|sum| sum.part(geometry)));
    let parts = Vec::from_iter(implied.iter().chain(geometry.parts()));
    let mut network = Network::new(&cells, &parts, geometry, effort)?;
    let mut state = State::from_iter(cells.iter().map(|&cell| digits_at(cell, position)));
    if !network.start(&mut state)? {
        return Ok(Vec::new());
    }
    let filled = |(cell, digit): (&Cell, _)| cell.with(Number::at(digits::lowest(digit) - 1));
    let solutions = fillings(&mut network, state, 2)?.into_iter();
    Ok(solutions.map(|state| cells.iter().zip(state).map(filled).collect()).collect())
}

fn digits_at(cell: Cell, position: &Position) -> digits::Digits {
    let all = position.geometry.digits();
    match all.clone().find(|&digit| position.filled.contains(&cell.with(digit))) {
        Some(digit) => digits::of_number(digit),
        None => all.filter(|&it| position.is_marked(cell.with(it))).map(digits::of_number).sum(),
    }
}

fn innies_and_outies(geometry: &Geometry, effort: &Effort) -> Check<Vec<Equation>> {
    let clues = Vec::from_iter(geometry.clues().filter_map(|clue| clue.equation.as_ref()));
    let mut sums = Vec::new();
    for area in areas(geometry) {
        // A clue is taken if all its cells are inside, or over half of them, or any.
        for percent_inside in [100, 51, 0] {
            let mut left = area.clone();
            for clue in &clues {
                effort.spend(clue.weights.len())?;
                let cancelling =
                    clue.weights.iter().filter(|it| left.weights.get(it.0) == Some(it.1));
                let inside = cancelling.count();
                if inside > 0 && 100 * inside >= percent_inside * clue.weights.len() {
                    left.add(clue, -1);
                }
            }
            if left != area && left.weights.len() <= MOST_LEFT && !sums.contains(&left) {
                sums.push(left);
            }
        }
    }
    Ok(sums)
}

/// The sums of each run of rows or columns, and of each box or region, alone or with a neighbour.
fn areas(geometry: &Geometry) -> Vec<Equation> {
    let size = geometry.size();
    let cells = |kind, number| geometry.cells_of(House { kind, number });
    let mut areas = Vec::new();
    for first in 1..=size {
        for kind in [Kind::Row, Kind::Column] {
            let mut run = Equation::default();
            for line in first..=size {
                run.add(&Equation::of_house(cells(kind, line)), 1);
                areas.push(run.clone());
            }
        }
        for kind in [Kind::Box, Kind::Region] {
            let block = cells(kind, first);
            areas.push(Equation::of_house(block));
            for other in (1..first).map(|number| cells(kind, number)) {
                if block.iter().any(|a| other.iter().any(|&b| a.borders(b))) {
                    let mut both = Equation::of_house(block);
                    both.add(&Equation::of_house(other), 1);
                    areas.push(both);
                }
            }
        }
    }
    areas
}
