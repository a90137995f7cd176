//! Narrows the cells of a weighted sum.
//!
//! The cells come in *terms*: peers of one weight. The bounds of the other terms leave each term a
//! range of sums, and its *combinations* are the sets of digits in that range. A combination is kept
//! if those of the other terms can make up the total exactly.

use std::ops::Range;

use super::digits::{self, Digits};

/// The most steps spent on listing one term's combinations. After that the term is narrowed by its
/// bounds alone. A 9x9 never needs so many.
const MOST_STEPS: usize = 1500;

/// Cells that all differ, and that each count `weight` times.
pub struct Term {
    pub weight: i64,
    /// The indexes of its cells, among those of the sum.
    pub cells: Range<usize>,
}

/// The least and the most that some cells add up to.
#[derive(Clone, Copy)]
struct Bounds {
    least: i64,
    most: i64,
}

/// A set of different digits, and their sum.
#[derive(Clone, Copy)]
struct Combination {
    digits: Digits,
    sum: i64,
}

/// How far the total lies from the two ends of the range that the whole sum can take.
#[derive(Clone, Copy)]
struct Slack {
    above_least: i64,
    below_most: i64,
}

/// A term whose sum is not yet fixed.
struct OpenTerm<'a> {
    term: &'a Term,
    bounds: Bounds,
    /// Where its combinations stand in the list of all terms' combinations.
    combinations: Range<usize>,
    /// A bit for each excess that the open terms before this one can add up to.
    reached_before: u128,
}

impl OpenTerm<'_> {
    /// The sums of its cells that the bounds of the other terms allow.
    fn allowed_sums(&self, slack: Slack) -> Bounds {
        let Bounds { least, most } = self.bounds;
        let weight = self.term.weight;
        let rise = if weight > 0 { slack.above_least } else { slack.below_most };
        let fall = if weight > 0 { slack.below_most } else { slack.above_least };
        Bounds {
            least: (most - fall / weight.abs()).max(least),
            most: (least + rise / weight.abs()).min(most),
        }
    }

    /// How far the term is above its least contribution, if its cells add up to `sum`.
    fn excess(&self, sum: i64) -> i64 {
        let weight = self.term.weight;
        let base = if weight > 0 { self.bounds.least } else { self.bounds.most };
        weight * (sum - base)
    }
}

/// Narrows cells that all differ, and add up to the total. Returns false if they cannot.
pub fn narrow_distinct(cells: &mut [Digits], total: i64) -> bool {
    narrow(cells, &[Term { weight: 1, cells: 0..cells.len() }], total)
}

/// Narrows the cells of terms that add up to the total. Returns false if they cannot.
pub fn narrow(cells: &mut [Digits], terms: &[Term], total: i64) -> bool {
    let mut slack = Slack { above_least: total, below_most: -total };
    let mut open_terms = Vec::with_capacity(terms.len());
    for term in terms {
        let Some(bounds) = bounds_of(&cells[term.cells.clone()]) else { return false };
        let at_least = term.weight * bounds.least;
        let at_most = term.weight * bounds.most;
        slack.above_least -= at_least.min(at_most);
        slack.below_most += at_least.max(at_most);
        if bounds.least < bounds.most {
            open_terms.push(OpenTerm { term, bounds, combinations: 0..0, reached_before: 0 });
        }
    }
    if slack.above_least < 0 || slack.below_most < 0 {
        return false;
    }
    is_loose(cells, &open_terms, slack) || narrow_by_combinations(cells, &mut open_terms, slack)
}

/// Whether listing the combinations would remove next to nothing. That is so if every term has
/// room for its whole range, and some term can change by one, so that parity plays no part.
fn is_loose(cells: &[Digits], open_terms: &[OpenTerm], slack: Slack) -> bool {
    let room = slack.above_least.min(slack.below_most);
    let has_room =
        |open: &OpenTerm| open.term.weight.abs() * (open.bounds.most - open.bounds.least) <= room;
    let can_change_by_one = |open: &OpenTerm| {
        let has_consecutive_digits = |cell: &Digits| cell & (cell >> 1) != 0;
        open.term.weight.abs() == 1
            && cells[open.term.cells.clone()].iter().any(has_consecutive_digits)
    };
    open_terms.len() > 2
        && open_terms.iter().all(has_room)
        && open_terms.iter().any(can_change_by_one)
}

/// Keeps the combinations whose excesses can add up to `slack.above_least`. This is a subset-sum
/// problem: a pass forwards finds what the earlier terms can reach, and a pass backwards what the
/// later ones need.
fn narrow_by_combinations(cells: &mut [Digits], open_terms: &mut [OpenTerm], slack: Slack) -> bool {
    // A set of excesses has a bit for each. If the target has no bit, every excess counts as 0,
    // which keeps all combinations.
    let scale = if slack.above_least < i64::from(u128::BITS) { 1 } else { 0 };

    let mut combinations = Vec::with_capacity(64);
    let mut reached = 1_u128;
    for open in open_terms.iter_mut() {
        let start = combinations.len();
        let own_cells = &mut cells[open.term.cells.clone()];
        list_combinations(own_cells, open.allowed_sums(slack), &mut combinations);
        open.combinations = start..combinations.len();
        open.reached_before = reached;
        reached = 0;
        for combination in &combinations[start..] {
            reached |= open.reached_before << (scale * open.excess(combination.sum));
        }
    }

    let mut wanted = 1_u128 << (scale * slack.above_least);
    for open in open_terms.iter().rev() {
        let mut wanted_before = 0;
        let mut used = 0;
        for combination in &combinations[open.combinations.clone()] {
            let fitting = open.reached_before & (wanted >> (scale * open.excess(combination.sum)));
            if fitting != 0 {
                wanted_before |= fitting;
                used |= combination.digits;
            }
        }
        if !digits::keep(&mut cells[open.term.cells.clone()], used) {
            return false;
        }
        wanted = wanted_before;
    }
    true
}

/// What is settled among cells that all differ, and what is still open.
struct Tally {
    /// The digits of the cells that have only one.
    fixed: Digits,
    /// The other digits that some cell has.
    pool: Digits,
    /// The number of cells that have several digits.
    open_cells: usize,
}

impl Tally {
    fn of(cells: &[Digits]) -> Tally {
        let mut fixed = 0;
        let mut open_cells = 0;
        for &cell in cells {
            if digits::is_single(cell) {
                fixed |= cell;
            } else {
                open_cells += 1;
            }
        }
        Tally { fixed, pool: digits::union(cells) & !fixed, open_cells }
    }
}

/// The bounds of the sum of cells that all differ, or `None` if they cannot differ.
fn bounds_of(cells: &[Digits]) -> Option<Bounds> {
    let Tally { fixed, pool, open_cells } = Tally::of(cells);
    let has_too_few_digits = digits::count(fixed | pool) < cells.len();
    let repeats_a_digit = digits::count(fixed) + open_cells < cells.len();
    if has_too_few_digits || repeats_a_digit {
        return None;
    }
    // One estimate gives each open cell its own extreme digit. The other takes as many different
    // digits from either end of the pool. Both are valid, so the tighter one counts.
    let mut by_cells = Bounds { least: 0, most: 0 };
    let mut by_pool = Bounds { least: 0, most: 0 };
    let mut low_pool = pool;
    let mut high_pool = pool;
    for &cell in cells.iter().filter(|&&cell| !digits::is_single(cell)) {
        by_cells.least += digits::lowest(cell) as i64;
        by_cells.most += digits::highest(cell) as i64;
        let low = digits::lowest(low_pool);
        let high = digits::highest(high_pool);
        low_pool ^= digits::only(low);
        high_pool ^= digits::only(high);
        by_pool.least += low as i64;
        by_pool.most += high as i64;
    }
    let fixed_sum = digits::sum(fixed);
    let least = fixed_sum + by_cells.least.max(by_pool.least);
    let most = fixed_sum + by_cells.most.min(by_pool.most);
    if least <= most { Some(Bounds { least, most }) } else { None }
}

/// Appends the combinations of the cells whose sums are allowed. If there are too many, it narrows
/// the cells by their bounds instead, and appends a stand-in with every digit for each sum.
fn list_combinations(cells: &mut [Digits], allowed: Bounds, found: &mut Vec<Combination>) {
    let Tally { fixed, pool, open_cells } = Tally::of(cells);
    let start = found.len();
    let mut search = CombinationSearch { cells, fixed, allowed, steps_left: MOST_STEPS, found };
    search.extend(Combination { digits: fixed, sum: digits::sum(fixed) }, pool, open_cells as i64);
    if search.steps_left == 0 {
        found.truncate(start);
        found.extend(
            (allowed.least..=allowed.most).map(|sum| Combination { digits: Digits::MAX, sum }),
        );
        narrow_by_bounds(cells, allowed);
    }
}

/// Leaves each cell the digits that the bounds of the other cells allow.
fn narrow_by_bounds(cells: &mut [Digits], allowed: Bounds) {
    for at in 0..cells.len() {
        // Swapping the cell to the front makes the others one slice.
        cells.swap(0, at);
        cells[0] &= match bounds_of(&cells[1..]) {
            Some(others) => digits::span(allowed.least - others.most, allowed.most - others.least),
            None => 0,
        };
        cells.swap(0, at);
    }
}

/// A depth-first search for the combinations of one term.
struct CombinationSearch<'a> {
    cells: &'a [Digits],
    fixed: Digits,
    allowed: Bounds,
    steps_left: usize,
    found: &'a mut Vec<Combination>,
}

impl CombinationSearch<'_> {
    /// Adds `count` digits of the pool to those chosen, in rising order.
    fn extend(&mut self, chosen: Combination, mut pool: Digits, count: i64) {
        if count == 0 {
            let free = chosen.digits & !self.fixed;
            if self.cells.iter().all(|&cell| cell & free != 0 || digits::is_single(cell)) {
                self.found.push(chosen);
            }
            return;
        }
        let later = count - 1;
        let top = digits::highest(pool) as i64;
        // The later digits rise, so together they exceed the next one by at least 1 + 2 + ... + `later`.
        let least_rise = later * count / 2;
        let most_of_later = later * (top + 1) - least_rise;
        pool &= digits::span(self.allowed.least - chosen.sum - most_of_later, top);
        while pool != 0 && self.steps_left > 0 {
            let digit = digits::lowest(pool) as i64;
            if chosen.sum + count * digit + least_rise > self.allowed.most || digit + later > top {
                break;
            }
            self.steps_left -= 1;
            pool &= pool - 1;
            let digits = chosen.digits | digits::only(digit as usize);
            self.extend(Combination { digits, sum: chosen.sum + digit }, pool, later);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::digits::span;
    use super::narrow_distinct;

    #[test]
    fn a_term_with_too_many_combinations_is_narrowed_by_its_bounds() {
        let mut cells = [span(1, 25); 10];
        assert!(narrow_distinct(&mut cells, 130) && cells == [span(1, 25); 10]);
        assert!(narrow_distinct(&mut cells, 60) && cells == [span(1, 15); 10]);
    }
}
