//! A weighted sum of cells, and the digits that can make it up.
//!
//! Its terms are divided into *cliques*: cells of one weight that all see each other. That tightens the
//! bounds. Three such cells add up to at least 6, where three that may repeat add up to at least 3.

use ninefold_base::{Cell, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::{Peers, combinations, value};

use super::digit_sets::DigitSets;
use super::values::{between, highest, lowest};

/// Up to so many terms are put into cliques in the order in which they come. A longer sum is worth a
/// search for its largest cliques.
const MOST_TERMS_TAKEN_IN_ORDER: usize = 9;

/// A cell, and the weight by which its digit is multiplied.
pub(crate) type Term = (Cell, i32);

pub(crate) struct Sum {
    cliques: Vec<Clique>,
    total: i32,
    /// The sets of digits that have the total, if there is one clique and the sets are few.
    sets: Option<Vec<DigitSet>>,
}

/// The least and the most that something can add up to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bounds {
    pub least: i32,
    pub most: i32,
}

struct Clique {
    weight: i32,
    cells: Vec<Cell>,
}

/// A summary of the candidates of a clique, before its weight is applied.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// The sum of the cells that have one digit.
    fixed: i32,
    /// How many cells have several digits. The fields below are about these cells.
    open_count: usize,
    open_digits: DigitSet,
    /// The sum of each cell's lowest digit, and the sum of each cell's highest.
    by_cell: Bounds,
}

impl Summary {
    /// The bounds of so many different digits from the open cells, whichever cell holds which.
    #[inline]
    fn bounds_of_different_digits(self, count: usize) -> Bounds {
        let mut bounds = Bounds::default();
        let mut rising = self.open_digits;
        let mut falling = self.open_digits;
        for _ in 0..count {
            let Some(bottom) = rising.first() else { break };
            let top = highest(falling);
            bounds.least += value(bottom);
            bounds.most += top;
            rising.remove(bottom);
            falling &= DigitSet::up_to(top as usize - 1);
        }
        bounds
    }
}

impl Clique {
    #[inline]
    fn summary(&self, marks: &Marks) -> Summary {
        let mut summary = Summary::default();
        for &cell in &self.cells {
            let digits = marks[cell];
            if marks.is_open(cell) {
                summary.open_count += 1;
                summary.open_digits |= digits;
                summary.by_cell.least += lowest(digits);
                summary.by_cell.most += highest(digits);
            } else {
                summary.fixed += lowest(digits);
            }
        }
        summary
    }

    /// The bounds of what it adds to the sum, with its weight applied.
    #[inline]
    fn bounds(&self, summary: Summary) -> Bounds {
        let different = summary.bounds_of_different_digits(summary.open_count);
        let low = self.weight * (summary.fixed + different.least.max(summary.by_cell.least));
        let high = self.weight * (summary.fixed + different.most.min(summary.by_cell.most));
        if self.weight > 0 {
            Bounds { least: low, most: high }
        } else {
            Bounds { least: high, most: low }
        }
    }

    /// Keeps the digits with which it can add between `share.least` and `share.most` to the sum.
    #[inline]
    fn prune_to_share(&self, marks: &mut Marks, summary: Summary, share: Bounds) -> bool {
        let unsigned =
            if self.weight > 0 { share } else { Bounds { least: -share.most, most: -share.least } };
        let weight = self.weight.abs();
        // The open cells add up to something in this range. Both ends are rounded inwards.
        let open_least = -(-unsigned.least).div_euclid(weight) - summary.fixed;
        let open_most = unsigned.most.div_euclid(weight) - summary.fixed;

        let others = summary.bounds_of_different_digits(summary.open_count.saturating_sub(1));
        for &cell in &self.cells {
            let digits = marks[cell];
            let others_least = others.least.max(summary.by_cell.least - lowest(digits));
            let others_most = others.most.min(summary.by_cell.most - highest(digits));
            let fitting = between(open_least - others_most, open_most - others_least);
            if marks.is_open(cell) && !marks.keep(cell, fitting) {
                return false;
            }
        }
        true
    }
}

impl Sum {
    pub fn new(terms: &[Term], total: i32, peers: &Peers, size: usize) -> Sum {
        let cliques = divide_into_cliques(terms.to_vec(), peers);
        let sets = match &cliques[..] {
            [Clique { weight, cells }] if total % weight == 0 => {
                combinations(DigitSet::up_to(size), cells.len(), total / weight)
            }
            _ => None,
        };
        Sum { cliques, total, sets }
    }

    pub fn terms(&self) -> impl Iterator<Item = Term> + Clone {
        self.cliques
            .iter()
            .flat_map(|clique| clique.cells.iter().map(|&cell| (cell, clique.weight)))
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// Whether each of its cells counts once, as in a cage.
    pub fn is_unweighted(&self) -> bool {
        self.cliques.iter().all(|clique| clique.weight == 1)
    }

    /// Its cells and their possible sets of digits, if it is like a cage.
    pub fn digit_sets(&self) -> Option<DigitSets<'_>> {
        Some(DigitSets { cells: &self.cliques.first()?.cells, sets: self.sets.as_ref()? })
    }

    /// The least and the most that its terms can add up to.
    pub fn bounds(&self, marks: &Marks) -> Bounds {
        let mut bounds = Bounds::default();
        for clique in &self.cliques {
            let own = clique.bounds(clique.summary(marks));
            bounds.least += own.least;
            bounds.most += own.most;
        }
        bounds
    }

    /// With up to two open cells the pruning is exact. With more it goes by combinations and by bounds.
    pub(super) fn prune(&self, marks: &mut Marks, peers: &Peers) -> bool {
        // The open terms are needed only if there are at most two, so later ones may overwrite them.
        let mut open_terms = [None; 2];
        let mut open_count = 0;
        let mut rest = self.total;
        for clique in &self.cliques {
            for &cell in &clique.cells {
                if marks.is_open(cell) {
                    open_terms[open_count % 2] = Some((cell, clique.weight));
                    open_count += 1;
                } else {
                    rest -= clique.weight * lowest(marks[cell]);
                }
            }
        }
        if open_count > 2 {
            return self.digit_sets().is_none_or(|sets| sets.prune(marks))
                && self.prune_by_bounds(marks);
        }
        match open_terms {
            [Some(first), Some(second)] => prune_two_terms(marks, [first, second], rest, peers),
            [Some((cell, weight)), None] => marks.keep(cell, quotient(rest, weight)),
            [None, _] => rest == 0,
        }
    }

    fn prune_by_bounds(&self, marks: &mut Marks) -> bool {
        let all = self.bounds(marks);
        if !(all.least..=all.most).contains(&self.total) {
            return false;
        }
        let slack = (self.total - all.least).min(all.most - self.total);
        let digit_range = marks.size() as i32 - 1;
        for clique in &self.cliques {
            // With slack on both sides for all that one cell can vary, every digit is kept.
            if slack >= clique.weight.abs() * digit_range {
                continue;
            }
            let summary = clique.summary(marks);
            let own = clique.bounds(summary);
            // This is what the other cliques leave to this one.
            let share = Bounds {
                least: self.total - (all.most - own.most),
                most: self.total - (all.least - own.least),
            };
            if !clique.prune_to_share(marks, summary, share) {
                return false;
            }
        }
        true
    }
}

fn divide_into_cliques(mut terms: Vec<Term>, peers: &Peers) -> Vec<Clique> {
    let mut cliques = Vec::new();
    while terms.len() > MOST_TERMS_TAKEN_IN_ORDER {
        let (_, weight) = terms[terms.len() / 2];
        let of_that_weight = terms.iter().filter(|&&(_, other)| other == weight);
        let largest = peers.largest_group(of_that_weight.map(|&(cell, _)| cell).collect());
        if largest.len() < 2 {
            break;
        }
        terms.retain(|&(cell, _)| !largest.contains(cell));
        cliques.push(Clique { weight, cells: largest.iter().collect() });
    }
    for (cell, weight) in terms {
        let has_room = |clique: &Clique| {
            clique.weight == weight && clique.cells.iter().all(|&other| peers.see(cell, other))
        };
        match cliques.iter_mut().find(|clique| has_room(clique)) {
            Some(clique) => clique.cells.push(cell),
            None => cliques.push(Clique { weight, cells: vec![cell] }),
        }
    }
    cliques
}

/// The digit that gives this product when it is multiplied by the weight. The set is empty if none does.
#[inline]
fn quotient(product: i32, weight: i32) -> DigitSet {
    // Nearly every weight is 1 or -1, and a multiplication is quicker than a division.
    let digit = if weight.abs() == 1 { product * weight } else { product / weight };
    if digit * weight == product { between(digit, digit) } else { DigitSet::EMPTY }
}

/// Keeps the digits of each cell that make the total with a digit of the other.
fn prune_two_terms(marks: &mut Marks, terms: [Term; 2], total: i32, peers: &Peers) -> bool {
    let [(first, first_weight), (second, second_weight)] = terms;
    let must_differ = peers.see(first, second);
    let mut kept_first = DigitSet::EMPTY;
    let mut kept_second = DigitSet::EMPTY;
    for digit in marks[first] {
        let partner = quotient(total - first_weight * value(digit), second_weight) & marks[second];
        let clashes = must_differ && partner == DigitSet::of(digit);
        if !partner.is_empty() && !clashes {
            kept_first.insert(digit);
            kept_second |= partner;
        }
    }
    marks.keep(first, kept_first) && marks.keep(second, kept_second)
}
