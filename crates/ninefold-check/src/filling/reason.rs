//! Checks a `clue` reason: no filling of its cells goes against what it concludes.

use std::collections::BTreeSet;

use super::propagator::{Domains, Propagator};
use super::search::fillings;
use super::sums;
use crate::clues::digits::{self, Digits};
use crate::clues::{Condition, Part, Quota};
use crate::geometry::Geometry;
use crate::record::{ClueReason, Fact, Reason};
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;
use crate::terms::{Cell, Constraint};

/// A smaller clique is as quick to search as to count.
const SMALLEST_COUNTED_CLIQUE: usize = 4;

/// What the earlier reasons of a step give a `clue` reason to work with.
#[derive(Default)]
pub struct Cited {
    sums: Vec<Part>,
    truths: Vec<Part>,
}

/// The cells that a reason fills, in reading order, and the parts that a filling must meet.
struct Problem<'a> {
    cells: Vec<Cell>,
    parts: Vec<&'a Part>,
}

impl Cited {
    /// Checks the sums and covers among these reasons.
    pub fn of(reasons: &[Reason], grid: &ReplayedGrid) -> Check<Cited> {
        let mut cited = Cited::default();
        for reason in reasons {
            match reason {
                Reason::Sum(sum) => cited.sums.push(sums::check(sum, grid)?.to_part(grid.geometry)),
                Reason::Cover { truths, .. } => {
                    for &truth in truths {
                        cited.truths.push(part_of_truth(truth, grid)?);
                    }
                }
                _ => {}
            }
        }
        Ok(cited)
    }

    /// Checks that each conclusion follows from the reason's premises. With no conclusion, the
    /// premises must lead to a contradiction.
    pub fn check(&self, reason: &ClueReason, conclusions: &[Fact], grid: &ReplayedGrid) -> Check {
        let geometry = grid.geometry;
        let Problem { cells, mut parts } = self.problem_of(reason, grid)?;
        let cliques = clique_parts(&cells, geometry);
        parts.extend(&cliques);

        grid.budget.spend(cells.len() * (reason.from.len() + conclusions.len()))?;
        let mut domains = Domains::from_iter(cells.iter().map(|&cell| grid.digits(cell)));
        for &premise in &reason.from {
            for (domain, &cell) in domains.iter_mut().zip(&cells) {
                *domain &= digits_left_by(premise, cell, geometry);
            }
        }
        let mut propagator = Propagator::new(&cells, &parts, geometry, grid.budget)?;
        if !propagator.start(&mut domains)? {
            // Anything follows from a contradiction.
            return Ok(());
        }
        if conclusions.is_empty() {
            require!(
                fillings(&mut propagator, domains, 1)?.is_empty(),
                "its clues lead to no contradiction"
            );
            return Ok(());
        }
        for fact in conclusions {
            let denial = fact.opposite();
            let kept =
                Vec::from_iter(cells.iter().map(|&cell| digits_left_by(denial, cell, geometry)));
            let mut if_denied = domains.clone();
            let has_counterexample = propagator.restrict(&mut if_denied, &kept)?
                && !fillings(&mut propagator, if_denied, 1)?.is_empty();
            let verb = if fact.holds { "force" } else { "rule out" };
            require!(!has_counterexample, "its proof does not {verb} {}", fact.candidate);
        }
        Ok(())
    }

    fn problem_of<'a>(
        &'a self,
        reason: &ClueReason,
        grid: &ReplayedGrid<'a>,
    ) -> Check<Problem<'a>> {
        let mut sums = Vec::new();
        for &number in &reason.sums {
            let sum = self.sums.get(number.wrapping_sub(1));
            sums.push(sum.ok_or_else(|| format!("it has no sum {number}"))?);
        }
        let mut clue_parts = Vec::new();
        for &number in &reason.clues {
            clue_parts.extend(&grid.clues.get(number)?.parts);
        }
        let cells = match &reason.cells {
            Some(cells) => cells.clone(),
            None => sums.iter().chain(&clue_parts).flat_map(|part| &part.cells).copied().collect(),
        };

        // A clue may be used in part, but a truth or a sum must lie wholly within the cells.
        let mut parts = Vec::from_iter(self.truths.iter().chain(sums));
        for cell in parts.iter().flat_map(|part| &part.cells) {
            require!(cells.contains(cell), "its cells lack {cell}, which a sum or a truth needs");
        }
        for &cell in &cells {
            require!(grid.geometry.cell_index(cell).is_some(), "the grid has no {cell}");
        }
        parts.extend(clue_parts);
        Ok(Problem { cells: Vec::from_iter(cells), parts })
    }
}

/// The part that says that a digit goes in one of its places in a house.
fn part_of_truth(truth: Constraint, grid: &ReplayedGrid) -> Check<Part> {
    let Constraint::Digit(_, digit) = truth else {
        return Err(format!("{truth} is no digit in a house"));
    };
    let cells = grid.truth(truth)?.iter().map(|place| place.cell()).collect();
    let quota = Quota { digits: digits::of_number(digit), least: 1 };
    Ok(Part { cells, condition: Condition::Quotas(vec![quota]) })
}

/// The digits that a fact leaves to a cell.
fn digits_left_by(fact: Fact, cell: Cell, geometry: &Geometry) -> Digits {
    let digit = digits::of_number(fact.candidate.digit);
    if fact.candidate.cell() == cell {
        if fact.holds { digit } else { !digit }
    } else if fact.holds && geometry.are_peers(fact.candidate.cell(), cell) {
        !digit
    } else {
        Digits::MAX
    }
}

/// Parts for the cells that are all peers of each other. They add no constraint, but counting the
/// digits of such cells saves trying them in every order.
fn clique_parts(cells: &[Cell], geometry: &Geometry) -> Vec<Part> {
    let mut cliques = geometry.cliques(cells);
    if cliques.len() > 1 {
        let houses = BTreeSet::from_iter(cells.iter().flat_map(|&cell| geometry.houses_at(cell)));
        for &house in houses {
            let in_house = cells.iter().filter(|&&cell| geometry.is_in_house(cell, house));
            cliques.push(in_house.copied().collect());
        }
    }
    cliques.retain(|cells| cells.len() >= SMALLEST_COUNTED_CLIQUE);
    cliques.into_iter().map(|cells| Part { cells, condition: Condition::Distinct }).collect()
}
