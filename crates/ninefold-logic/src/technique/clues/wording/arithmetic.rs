//! Why some digits cannot make up a sum, in words: by its combinations, by its bounds, or by trial.

use ninefold_base::{Candidate, Cell, Digit, DigitSet};
use ninefold_core::rules::value;

use super::equation::{Equation, Sides, expression};
use super::phrases::{MOST_LISTED, add_to_group, among, cells_are, combinations, in_cells};
use crate::filling::{Sum, Term};
use crate::technique::clues::clue_move::ClueMove;
use crate::technique::clues::view::ClueView;
use crate::technique::words::and;

/// Where only one combination fits, the others are named too if there are at most so many in all.
const MOST_COMPARED: usize = 3;

/// The clauses that say why a sum of several empty cells allows a move.
pub(super) fn reasons(view: &ClueView, sum: &Sum, next: &ClueMove) -> Vec<String> {
    let mut reasons = Reasons {
        view,
        equation: Equation::of_empty_cells(view, sum),
        unexplained: view.ruled_out_by(next),
        clauses: Vec::new(),
    };
    reasons.add_combinations(next);
    let terms = &reasons.equation.terms;
    if terms.len() > 2 || terms.iter().any(|&(_, weight)| weight != 1) {
        reasons.add_bounds();
    }
    if !reasons.unexplained.is_empty() {
        reasons.add_trial();
    }
    reasons.clauses
}

/// The reasons for a move so far. Each method adds clauses for the candidates that it can explain.
struct Reasons<'a> {
    view: &'a ClueView<'a>,
    equation: Equation,
    /// The candidates that the move rules out, and for which no clause gives a reason yet.
    unexplained: Vec<Candidate>,
    clauses: Vec<String>,
}

#[derive(Clone, Copy)]
enum Limit {
    AtMost,
    AtLeast,
}

impl Limit {
    fn opposite(self) -> Limit {
        match self {
            Limit::AtMost => Limit::AtLeast,
            Limit::AtLeast => Limit::AtMost,
        }
    }

    fn phrase(self, bound: i32) -> String {
        match self {
            Limit::AtMost => format!("at most {bound}"),
            Limit::AtLeast => format!("at least {bound}"),
        }
    }

    fn allows(self, bound: i32, digit: Digit) -> bool {
        match self {
            Limit::AtMost => value(digit) <= bound,
            Limit::AtLeast => value(digit) >= bound,
        }
    }
}

/// The digits that one cell of two loses because the other cell lacks their partners.
struct MissingPartners {
    cell: Cell,
    digits: DigitSet,
    other: Cell,
    partners: DigitSet,
}

impl Reasons<'_> {
    /// "that can only be 1+4 or 2+3", if the sum is like a cage and has few combinations that fit.
    fn add_combinations(&mut self, next: &ClueMove) {
        let view = self.view;
        let sum = Sum::new(&self.equation.terms, self.equation.total, view.peers, view.size());
        let Some(all) = sum.digit_sets() else { return };
        let fitting = Vec::from_iter(all.fitting(&view.marks));
        if fitting.len() > MOST_LISTED {
            return;
        }
        let clause = if fitting.len() == all.sets.len() {
            format!("that can only be {}", combinations(all.sets))
        } else if fitting.len() > 1 && all.cells.len() == 2 {
            // For two cells, the missing partners are the shorter reason.
            return;
        } else if fitting.len() == 1 && all.sets.len() <= MOST_COMPARED {
            let only = combinations(&fitting);
            format!("that is {}, and only {only} fits the candidates", combinations(all.sets))
        } else {
            format!("with their candidates, that can only be {}", combinations(&fitting))
        };

        let supported: DigitSet = fitting.iter().copied().collect();
        let count_before = self.unexplained.len();
        self.unexplained.retain(|candidate| supported.contains(candidate.digit));
        if let ClueMove::Place(Candidate { cell, digit }) = *next
            && !self.unexplained.is_empty()
            && fitting.iter().all(|set| set.contains(digit))
            && view.places(all.cells.iter().copied(), digit).len() == 1
        {
            self.unexplained.clear();
            self.clauses.push(format!("{clause}, and only {cell} can hold the {digit}"));
        } else if self.unexplained.len() < count_before {
            self.clauses.push(clause);
        }
    }

    /// "the other cells take at least 7, so r1c1 is at most 3"
    fn add_bounds(&mut self) {
        let terms = &self.equation.terms;
        let mut groups = Vec::new();
        for &(cell, sign) in terms.iter().filter(|(_, weight)| weight.abs() == 1) {
            // With this cell's weight turned to 1, it is the total plus the subtracted terms, less the added.
            let others = terms.iter().filter(|&&(other, _)| other != cell);
            let sides = Sides::of(others.map(|&(other, weight)| (other, sign * weight)));
            for limit in [Limit::AtMost, Limit::AtLeast] {
                let subtracted = bound_of(self.view, &sides.subtracted, limit);
                let added = bound_of(self.view, &sides.added, limit.opposite());
                let bound = sign * self.equation.total + subtracted - added;

                let count_before = self.unexplained.len();
                self.unexplained.retain(|candidate| {
                    candidate.cell != cell || limit.allows(bound, candidate.digit)
                });
                if self.unexplained.len() < count_before {
                    let cause = cause_of_bound(&sides, limit, subtracted, added);
                    add_to_group(&mut groups, (cause, limit.phrase(bound)), cell);
                }
            }
        }
        for ((cause, predicate), cells) in groups {
            self.clauses.push(format!("{cause}, so {}", cells_are(&cells, &predicate)));
        }
    }

    /// Explains all that is left, by what happens when each candidate is tried.
    fn add_trial(&mut self) {
        if let [first, second] = self.equation.terms[..] {
            return self.add_partners(first, second);
        }
        let tried = in_cells(&self.unexplained);
        self.clauses.push(format!("with {tried}, the other cells cannot make up the rest"));
    }

    /// In a sum of two cells, a digit's *partner* is the digit that the other cell would need. A digit is
    /// ruled out if it has no partner, if it is its own partner, or if the other cell lacks its partner.
    fn add_partners(&mut self, first: Term, second: Term) {
        let view = self.view;
        let mut own_partners = DigitSet::EMPTY;
        let mut all_missing = Vec::new();
        for ((cell, weight), (other, other_weight)) in [(first, second), (second, first)] {
            let mut missing =
                MissingPartners { cell, digits: DigitSet::EMPTY, other, partners: DigitSet::EMPTY };
            let mut without_partner = Vec::new();
            for &candidate in self.unexplained.iter().filter(|candidate| candidate.cell == cell) {
                let rest = self.equation.total - weight * value(candidate.digit);
                match Digit::up_to(view.size()).find(|&digit| other_weight * value(digit) == rest) {
                    None => without_partner.push(candidate),
                    Some(partner) if view.marks[other].contains(partner) => {
                        own_partners.insert(candidate.digit);
                    }
                    Some(partner) => {
                        missing.digits.insert(candidate.digit);
                        missing.partners.insert(partner);
                    }
                }
            }
            if !without_partner.is_empty() {
                self.clauses.push(format!("no digit can go with {}", in_cells(&without_partner)));
            }
            if !missing.digits.is_empty() {
                all_missing.push(missing);
            }
        }
        if let Some(digit) = own_partners.first() {
            self.clauses.push(format!("they cannot both be {digit}"));
        }
        self.add_missing_partners(&all_missing);
    }

    fn add_missing_partners(&mut self, all_missing: &[MissingPartners]) {
        if let [first, second] = all_missing
            && first.digits == second.digits
            && first.partners == second.partners
        {
            let partners = among(first.partners);
            let digits = among(first.digits);
            self.clauses.push(format!("neither can be {partners}, so neither is {digits}"));
            return;
        }
        for &MissingPartners { cell, digits, other, partners } in all_missing {
            let partners = among(partners);
            let digits = among(digits);
            self.clauses.push(format!("{other} cannot be {partners}, so {cell} is not {digits}"));
        }
    }
}

/// The most or the least that some terms add up to.
fn bound_of(view: &ClueView, terms: &[Term], limit: Limit) -> i32 {
    let bounds = Sum::new(terms, 0, view.peers, view.size()).bounds(&view.marks);
    match limit {
        Limit::AtMost => bounds.most,
        Limit::AtLeast => bounds.least,
    }
}

/// "r2c5 is at most 8 and r1c2 is at least 3": why a cell has a limit, given the bounds of the other terms.
fn cause_of_bound(sides: &Sides, limit: Limit, subtracted: i32, added: i32) -> String {
    let mut causes = Vec::new();
    if !sides.subtracted.is_empty() {
        causes.push(format!("{} is {}", expression(&sides.subtracted), limit.phrase(subtracted)));
    }
    let taken = limit.opposite().phrase(added);
    match sides.added.len() {
        0 => {}
        1 => causes.push(format!("{} is {taken}", expression(&sides.added))),
        _ => causes.push(format!("the other cells take {taken}")),
    }
    and(causes)
}
