//! A weighted sum as an equation that a person can read.

use std::cmp::Ordering;
use std::fmt;

use ninefold_base::CompactSort;

use crate::filling::{Sum, Term, lowest};
use crate::technique::clues::view::ClueView;
use crate::technique::words::and;

/// It displays as "r1c1 and r1c2 add up to 9", or as "r1c1 + r1c2 is 3 more than r2c5".
pub(super) struct Equation {
    pub terms: Vec<Term>,
    pub total: i32,
}

impl Equation {
    pub fn of_all_cells(sum: &Sum) -> Equation {
        Equation { terms: sum.terms().collect(), total: sum.total() }
    }

    /// What the empty cells must add up to. They are in reading order, and the first has a positive weight.
    pub fn of_empty_cells(view: &ClueView, sum: &Sum) -> Equation {
        let mut terms = Vec::new();
        let mut total = sum.total();
        for (cell, weight) in sum.terms() {
            if view.empty.contains(cell) {
                terms.push((cell, weight));
            } else {
                total -= weight * lowest(view.marks[cell]);
            }
        }
        terms.compact_sort();
        let sign = terms.first().map_or(1, |&(_, weight)| weight.signum());
        for (_, weight) in &mut terms {
            *weight *= sign;
        }
        Equation { terms, total: sign * total }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Sides { added, subtracted } = Sides::of(self.terms.iter().copied());
        let left = expression(&added);
        let right = expression(&subtracted);
        let total = self.total;
        if added.is_empty() {
            return write!(f, "{right} is {}", -total);
        }
        if subtracted.is_empty() {
            return if added.len() > 1 && added.iter().all(|&(_, weight)| weight == 1) {
                write!(f, "{} add up to {total}", and(added.iter().map(|(cell, _)| cell)))
            } else {
                write!(f, "{left} is {total}")
            };
        }
        match total.cmp(&0) {
            Ordering::Equal => write!(f, "{left} equals {right}"),
            Ordering::Greater => write!(f, "{left} is {total} more than {right}"),
            Ordering::Less => write!(f, "{left} is {} less than {right}", -total),
        }
    }
}

/// Terms divided by their signs. Each side is in reading order, and has positive weights.
pub(super) struct Sides {
    pub added: Vec<Term>,
    pub subtracted: Vec<Term>,
}

impl Sides {
    pub fn of(terms: impl Iterator<Item = Term>) -> Sides {
        let mut added = Vec::new();
        let mut subtracted = Vec::new();
        for (cell, weight) in terms {
            match weight.cmp(&0) {
                Ordering::Greater => added.push((cell, weight)),
                Ordering::Less => subtracted.push((cell, -weight)),
                Ordering::Equal => {}
            }
        }
        added.compact_sort();
        subtracted.compact_sort();
        Sides { added, subtracted }
    }
}

/// "10×r1c1 + r1c2"
pub(super) fn expression(terms: &[Term]) -> String {
    let in_words = |&(cell, weight): &Term| {
        if weight == 1 { cell.to_string() } else { format!("{weight}×{cell}") }
    };
    Vec::from_iter(terms.iter().map(in_words)).join(" + ")
}
