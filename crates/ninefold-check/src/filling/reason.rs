//! Checks a `clue` reason: no filling of its cells goes against what it concludes.

use std::collections::BTreeSet;

use super::network::{Network, State};
use super::search::fillings;
use crate::Check;
use crate::board::Board;
use crate::clues::digits::{self, Digits};
use crate::clues::{Part, Test};
use crate::record::{ClueReason, Fact, Reason};
use crate::terms::{Cell, Constraint};

/// What the earlier reasons of a step give a `clue` reason to work with.
#[derive(Default)]
pub struct Cited {
    sums: Vec<Part>,
    truths: Vec<Part>,
}

impl Cited {
    /// Checks the sums and covers among these reasons.
    pub fn of(reasons: &[Reason], board: &Board) -> Check<Cited> {
        let mut cited = Cited::default();
        for reason in reasons {
            match reason {
                Reason::Sum(sum) => cited.sums.push(sum.check(board)?.part(board.geometry)),
                Reason::Cover { truths, .. } => {
                    for &truth in truths {
                        cited.truths.push(part_of_truth(truth, board)?);
                    }
                }
                _ => {}
            }
        }
        Ok(cited)
    }

    /// Checks that each fact of `then` follows from those of `from`. With none, nothing may fit.
    pub fn check(&self, reason: &ClueReason, then: &[Fact], board: &Board) -> Check {
        let mut parts = Vec::from_iter(&self.truths);
        for &number in &reason.sums {
            let sum = self.sums.get(number.wrapping_sub(1));
            parts.push(sum.ok_or_else(|| format!("it has no sum {number}"))?);
        }
        let needed = parts.len();
        for &number in &reason.clues {
            parts.extend(&board.geometry.clue(number)?.parts);
        }
        let cells = reason.cells_or(&parts[self.truths.len()..]);
        for cell in parts[..needed].iter().flat_map(|part| &part.cells) {
            require!(cells.contains(cell), "its cells lack {cell}, which a sum or a truth needs");
        }
        let cells = Vec::from_iter(cells);
        for &cell in &cells {
            require!(board.geometry.cell_index(cell).is_some(), "the grid has no {cell}");
        }
        let cliques = cliques(&cells, board);
        parts.extend(&cliques);

        board.effort.spend(cells.len() * (reason.from.len() + then.len()))?;
        let mut state = State::from_iter(cells.iter().map(|&cell| board.digits(cell)));
        for &fact in &reason.from {
            state.iter_mut().zip(&cells).for_each(|(it, &cell)| *it &= left_by(fact, cell, board));
        }
        let mut network = Network::new(&cells, &parts, board.geometry, board.effort)?;
        if !network.start(&mut state)? {
            return Ok(());
        }
        require!(
            !then.is_empty() || fillings(&mut network, state.clone(), 1)?.is_empty(),
            "its clues lead to no contradiction"
        );
        for fact in then {
            let kept = Vec::from_iter(cells.iter().map(|&it| left_by(fact.opposite(), it, board)));
            let mut supposed = state.clone();
            require!(
                !network.restrict(&mut supposed, &kept)?
                    || fillings(&mut network, supposed, 1)?.is_empty(),
                "its proof does not {} {}",
                if fact.holds { "force" } else { "rule out" },
                fact.candidate
            );
        }
        Ok(())
    }
}

impl ClueReason {
    /// Those that it names, or else those of these parts.
    fn cells_or(&self, parts: &[&Part]) -> BTreeSet<Cell> {
        let of_parts = || parts.iter().flat_map(|part| &part.cells).copied().collect();
        self.cells.clone().unwrap_or_else(of_parts)
    }
}

fn part_of_truth(truth: Constraint, board: &Board) -> Check<Part> {
    let Constraint::Digit(_, digit) = truth else {
        return Err(format!("{truth} is no digit in a house"));
    };
    let cells = board.truth(truth)?.iter().map(|place| place.cell()).collect();
    Ok(Part { cells, test: Test::Holds(vec![(digits::of_number(digit), 1)]) })
}

/// The digits that a fact leaves to a cell.
fn left_by(Fact { candidate, holds }: Fact, cell: Cell, board: &Board) -> Digits {
    let digit = digits::of_number(candidate.digit);
    match (holds, candidate.cell() == cell) {
        (true, true) => digit,
        (false, true) => !digit,
        (true, false) if candidate.cell().sees(cell, board.geometry) => !digit,
        _ => Digits::MAX,
    }
}

/// Counting the digits of cells that all see each other saves trying them in every order.
fn cliques(cells: &[Cell], board: &Board) -> Vec<Part> {
    let geometry = board.geometry;
    let mut cliques = geometry.cliques(cells);
    if cliques.len() > 1 {
        for &house in BTreeSet::from_iter(cells.iter().flat_map(|&it| geometry.houses_at(it))) {
            cliques
                .push(cells.iter().copied().filter(|&it| house.contains(it, geometry)).collect());
        }
    }
    cliques.retain(|cells| cells.len() > 3);
    cliques.into_iter().map(|cells| Part { cells, test: Test::Distinct }).collect()
}
