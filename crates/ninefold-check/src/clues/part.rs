//! The parts into which clues are read: each is one condition on a few cells.

use std::rc::Rc;

use super::addition::{self, Term};
use super::digits::{self, Digits};
use super::narrowing::{self, Pairs, Quota};
use crate::terms::Cell;

/// Roughly the work of narrowing, for each cell. Cheap parts run first, and every run is charged
/// to the budget.
const LOW_COST: usize = 1;
pub const USUAL_COST: usize = 20;
pub const HIGH_COST: usize = 200;

pub struct Part {
    /// The cells, in the order in which the condition takes them. A cell may come twice.
    pub cells: Vec<Cell>,
    pub condition: Condition,
}

/// A function that keeps the contract of [`Condition::narrow`].
pub type Narrower = Box<dyn Fn(&mut [Digits]) -> bool>;

pub enum Condition {
    /// Each cell holds one of these digits.
    Among(Digits),
    /// The two cells hold one of these pairs.
    Pair(Rc<Pairs>),
    /// The cells are peers, so they need a digit each.
    Distinct,
    /// The cells meet every quota. No two quotas share a digit.
    Quotas(Vec<Quota>),
    /// The terms add up to the total.
    Sum { terms: Vec<Term>, total: i64 },
    /// Any other condition, which a rule brings with it.
    Custom { narrow: Narrower, cost: usize },
}

impl Condition {
    /// A condition that is given by the function that narrows its cells.
    pub fn custom(cost: usize, narrow: impl Fn(&mut [Digits]) -> bool + 'static) -> Condition {
        Condition::Custom { narrow: Box::new(narrow), cost }
    }

    /// Removes digits that no filling uses, and returns false if no filling meets the condition.
    ///
    /// Each cell must have at least one digit, and peers are taken to differ. Some unused digits
    /// may stay, but the answer is exact once each cell has one digit.
    pub fn narrow(&self, cells: &mut [Digits]) -> bool {
        let may_hold = match self {
            Condition::Among(allowed) => digits::keep(cells, *allowed),
            Condition::Pair(pairs) => narrowing::pair(cells, pairs),
            Condition::Distinct => narrowing::distinct(cells),
            Condition::Quotas(quotas) => narrowing::quotas(cells, quotas),
            Condition::Sum { terms, total } => addition::narrow(cells, terms, *total),
            Condition::Custom { narrow, .. } => narrow(cells),
        };
        may_hold && !cells.contains(&0)
    }

    /// Roughly the work of narrowing, for each cell.
    pub fn cost(&self) -> usize {
        match self {
            Condition::Among(_)
            | Condition::Pair(_)
            | Condition::Distinct
            | Condition::Quotas(_) => LOW_COST,
            Condition::Sum { .. } => USUAL_COST,
            Condition::Custom { cost, .. } => *cost,
        }
    }

    pub fn is_cheap(&self) -> bool {
        self.cost() == LOW_COST
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clues::digits::{count, each, is_single, only, span, union};
    use crate::clues::walking;

    /// The digits of each cell in the fillings that meet the condition, found by trying them all.
    fn used_digits(condition: &Condition, are_peers: bool, cells: &[Digits]) -> Vec<Digits> {
        let mut used = vec![0; cells.len()];
        let mut filling = cells.to_vec();
        let Some(open) = cells.iter().position(|&cell| !is_single(cell)) else {
            let peers_differ = !are_peers || count(union(cells)) == cells.len();
            let holds = peers_differ && condition.narrow(&mut filling);
            return if holds { cells.to_vec() } else { used };
        };
        for digit in each(cells[open]) {
            filling[open] = only(digit);
            for (used, more) in used.iter_mut().zip(used_digits(condition, are_peers, &filling)) {
                *used |= more;
            }
        }
        used
    }

    fn custom(narrow: impl Fn(&mut [Digits]) -> bool + 'static) -> Condition {
        Condition::custom(USUAL_COST, narrow)
    }

    #[test]
    fn no_condition_takes_a_digit_that_a_filling_uses() {
        let mut seed = 1_u64;
        let mut random = move || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as u32
        };
        for round in 0..400 {
            let total = round % 16;
            let digit = 1 + round as usize % 5;
            let terms =
                |weight| vec![Term { weight: 2, cells: 0..2 }, Term { weight, cells: 2..4 }];
            let quotas =
                vec![Quota { digits: only(1), least: 2 }, Quota { digits: span(2, 3), least: 1 }];
            for (condition, are_peers, length, size) in [
                (Condition::Distinct, true, 4, 5),
                (Condition::Quotas(quotas), false, 4, 5),
                (Condition::Sum { terms: terms(-1), total }, true, 4, 7),
                (Condition::Sum { terms: terms(40), total: 300 + 2 * total }, true, 4, 7),
                (custom(narrowing::consecutive), true, 3, 7),
                (custom(narrowing::same_halves), false, 4, 4),
                (custom(narrowing::self_counting), false, 5, 4),
                (custom(narrowing::between), false, 4, 6),
                (custom(move |cells| walking::product(cells, 2 * total + 2)), false, 3, 6),
                (custom(|cells| walking::product_arrow(cells, 2)), false, 4, 6),
                (custom(move |cells| walking::stretches(cells, total + 1, true)), false, 4, 5),
                (custom(move |cells| walking::distinct_count(cells, digit)), false, 4, 5),
                (custom(|cells| narrowing::lockout(cells, 2)), false, 4, 6),
                (custom(move |cells| narrowing::sandwich(cells, total)), true, 4, 7),
                (custom(move |cells| narrowing::sandwich(cells, total)), true, 5, 5),
                (custom(move |cells| narrowing::x_sum(cells, total)), true, 5, 5),
                (custom(move |cells| narrowing::skyscraper(cells, digit)), true, 5, 5),
                (custom(move |cells| narrowing::index(cells, 1, digit)), true, 5, 5),
            ] {
                let cell = |_| ((random() | random() & random()) & span(1, size)).max(only(1));
                let mut cells = Vec::from_iter((0..length).map(cell));
                let used = used_digits(&condition, are_peers, &cells);
                let may_hold = condition.narrow(&mut cells);
                let is_kept = used.iter().zip(&cells).all(|(used, kept)| used & !kept == 0);
                assert!(used[0] == 0 || may_hold && is_kept, "round {round}: {used:?}, {cells:?}");
            }
        }
    }
}
