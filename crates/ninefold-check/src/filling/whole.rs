//! Solves a puzzle with clues, as a filling of the whole grid.
//!
//! Cages alone say little until they are nearly full. So the search also gets the sums that are left
//! when clues are taken from a few houses: the innies and outies.

use super::search::{Search, State};
use crate::Check;
use crate::clues::{Equation, Part, Test, digits};
use crate::geometry::Geometry;
use crate::position::Position;
use crate::search::Effort;
use crate::terms::{Candidates, Cell, House, Kind, Number};

/// A sum of more cells costs more time than it saves.
const MOST_LEFT: usize = 8;

/// The position's solutions, or two of them if it has more.
pub fn two_solutions(position: &Position, effort: &Effort) -> Check<Vec<Candidates>> {
    let geometry = position.geometry;
    let cells = Vec::from_iter(geometry.cells());
    let houses = geometry.houses().map(|it| Part { cells: it.to_vec(), test: Test::Distinct });
    let mut implied = Vec::from_iter(houses);
    implied.extend(innies_and_outies(geometry, effort)?.iter().map(|sum| sum.part(geometry)));
    let parts = Vec::from_iter(implied.iter().chain(geometry.parts()));
    let mut search = Search::new(&cells, &parts, geometry, effort)?;
    let mut state = State::from_iter(cells.iter().map(|&cell| digits_at(cell, position)));
    if !search.start(&mut state)? {
        return Ok(Vec::new());
    }
    let filled = |(cell, digit): (&Cell, _)| cell.with(Number::at(digits::lowest(digit) - 1));
    let solutions = search.fillings(state, 2)?.into_iter();
    Ok(solutions.map(|state| cells.iter().zip(state).map(filled).collect()).collect())
}

fn digits_at(cell: Cell, position: &Position) -> digits::Digits {
    let mut all = position.geometry.digits();
    match all.clone().find(|&digit| position.filled.contains(&cell.with(digit))) {
        Some(digit) => digits::of_number(digit),
        None => all
            .by_ref()
            .filter(|&it| position.is_marked(cell.with(it)))
            .map(digits::of_number)
            .sum(),
    }
}

fn innies_and_outies(geometry: &Geometry, effort: &Effort) -> Check<Vec<Equation>> {
    let clues = Vec::from_iter(geometry.clues().filter_map(|clue| clue.equation.as_ref()));
    let mut sums = Vec::new();
    for area in areas(geometry) {
        // A clue is taken if it is all inside, or mostly, or at all.
        for most_outside in [|_| 0, |inside| inside - 1, |_| usize::MAX] as [fn(usize) -> usize; 3]
        {
            let mut left = area.clone();
            for clue in &clues {
                effort.spend(clue.weights.len())?;
                let cancels = |(cell, weight): &(_, _)| left.weights.get(cell) == Some(weight);
                let inside =
                    clue.weights.iter().filter(|&(&it, &times)| cancels(&(it, times))).count();
                if inside > 0 && clue.weights.len() - inside <= most_outside(inside) {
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
