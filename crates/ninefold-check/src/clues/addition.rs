//! Narrows the cells of a weighted sum.
//!
//! The cells come in *terms*: peers of one weight. The bounds of the other terms leave each term a
//! range of sums, and its *combinations* are the sets of digits in that range. A combination is kept
//! if those of the other terms can make up the total exactly.

use std::ops::Range;

use super::digits::{self, Digits};

/// Steps in listing one term's combinations, after which its bounds must do. A 9x9 needs fewer.
const MOST_STEPS: usize = 1500;

pub struct Term {
    pub weight: i64,
    pub cells: Range<usize>,
}

/// The least and the most that some cells add up to.
type Bounds = (i64, i64);

/// A set of digits, and their sum.
type Combination = (Digits, i64);

/// For cells that all differ.
pub fn narrow_distinct(cells: &mut [Digits], total: i64) -> bool {
    narrow(cells, &[Term { weight: 1, cells: 0..cells.len() }], total)
}

pub fn narrow(cells: &mut [Digits], terms: &[Term], total: i64) -> bool {
    // How far the total is above the least sum, and below the greatest.
    let (mut above, mut below) = (total, -total);
    let mut open = Vec::with_capacity(terms.len());
    for term in terms {
        let Some((least, most)) = bounds(&cells[term.cells.clone()]) else { return false };
        above -= (term.weight * least).min(term.weight * most);
        below += (term.weight * least).max(term.weight * most);
        if least < most {
            open.push((term, (least, most), 0..0, 0));
        }
    }
    if above < 0 || below < 0 {
        return false;
    }
    // With room on both sides for any term, and no parity to keep, there is next to nothing to take.
    let has_room =
        |term: &Term, (least, most): Bounds| term.weight.abs() * (most - least) <= above.min(below);
    let steps_by_one = |term: &Term| {
        term.weight.abs() == 1 && cells[term.cells.clone()].iter().any(|it| it & it >> 1 != 0)
    };
    if open.len() > 2
        && open.iter().all(|&(term, bounds, ..)| has_room(term, bounds))
        && open.iter().any(|(term, ..)| steps_by_one(term))
    {
        return true;
    }
    // The excess of a term is how far it is above its least part in the sum. All must add up to
    // `above`. Sets of excesses have a bit for each, so where that is too large, all count as 0.
    let scale = i64::from(above < i64::from(u128::BITS));
    let excess = |term: &Term, (least, most): Bounds, sum: i64| {
        scale * term.weight * (sum - if term.weight > 0 { least } else { most })
    };
    let (mut combinations, mut reached) = (Vec::with_capacity(64), 1_u128);
    for (term, (least, most), own, reached_before) in &mut open {
        let (rise, fall) = if term.weight > 0 { (above, below) } else { (below, above) };
        let weight = term.weight.abs();
        let range = ((*most - fall / weight).max(*least), (*least + rise / weight).min(*most));
        own.start = combinations.len();
        list_combinations(&mut cells[term.cells.clone()], range, &mut combinations);
        own.end = combinations.len();
        *reached_before = std::mem::take(&mut reached);
        for &(_, sum) in &combinations[own.clone()] {
            reached |= *reached_before << excess(term, (*least, *most), sum);
        }
    }
    let mut wanted = 1_u128 << (scale * above);
    open.into_iter().rev().all(|(term, bounds, own, reached_before)| {
        let (wanted_after, mut used) = (std::mem::take(&mut wanted), 0);
        for &(digits, sum) in &combinations[own] {
            let fitting = reached_before & (wanted_after >> excess(term, bounds, sum));
            wanted |= fitting;
            used |= if fitting == 0 { 0 } else { digits };
        }
        digits::keep(&mut cells[term.cells.clone()], used)
    })
}

/// `None` if the cells have too few digits to differ.
fn bounds(cells: &[Digits]) -> Option<Bounds> {
    let (fixed, pool, count) = split(cells);
    if digits::count(fixed | pool) < cells.len() || digits::count(fixed) + count < cells.len() {
        return None;
    }
    let (mut by_cells, mut by_pool, mut lower, mut higher) = ((0, 0), (0, 0), pool, pool);
    for &cell in cells.iter().filter(|&&cell| !digits::is_single(cell)) {
        let (low, high) = (digits::lowest(lower), digits::highest(higher));
        (lower, higher) = (lower ^ digits::only(low), higher ^ digits::only(high));
        by_pool = (by_pool.0 + low, by_pool.1 + high);
        by_cells = (by_cells.0 + digits::lowest(cell), by_cells.1 + digits::highest(cell));
    }
    let (least, most) = (by_cells.0.max(by_pool.0), by_cells.1.min(by_pool.1));
    (least <= most).then(|| (sum_of(fixed) + least as i64, sum_of(fixed) + most as i64))
}

/// The digits of the cells that have one, the other digits, and the number of other cells.
fn split(cells: &[Digits]) -> (Digits, Digits, usize) {
    let singles = cells.iter().filter(|&&cell| digits::is_single(cell));
    let (fixed, count) = singles.fold((0, 0), |(all, count), cell| (all | cell, count + 1));
    (fixed, digits::union(cells) & !fixed, cells.len() - count)
}

fn sum_of(digits: Digits) -> i64 {
    digits::each(digits).sum::<usize>() as i64
}

/// Where there are too many, it narrows the cells by their bounds, and lets any digits make any sum.
fn list_combinations(cells: &mut [Digits], (least, most): Bounds, found: &mut Vec<Combination>) {
    let ((fixed, pool, count), start) = (split(cells), found.len());
    let mut lister = Lister { cells, fixed, range: (least, most), steps_left: MOST_STEPS, found };
    lister.extend((fixed, sum_of(fixed)), pool, count as i64);
    if lister.steps_left > 0 {
        return;
    }
    found.truncate(start);
    found.extend((least..=most).map(|sum| (Digits::MAX, sum)));
    for at in 0..cells.len() {
        cells.swap(0, at);
        let others = bounds(&cells[1..]);
        cells[0] &= others.map_or(0, |(low, high)| digits::span(least - high, most - low));
        cells.swap(0, at);
    }
}

struct Lister<'a> {
    cells: &'a [Digits],
    fixed: Digits,
    range: Bounds,
    steps_left: usize,
    found: &'a mut Vec<Combination>,
}

impl Lister<'_> {
    /// Adds `count` digits of the pool, in rising order.
    fn extend(&mut self, (chosen, sum): Combination, mut pool: Digits, count: i64) {
        if count == 0 {
            let free = chosen & !self.fixed;
            if self.cells.iter().all(|&cell| cell & free != 0 || digits::is_single(cell)) {
                self.found.push((chosen, sum));
            }
            return;
        }
        let (others, top) = (count - 1, digits::highest(pool) as i64);
        let stairs = others * count / 2;
        let least = self.range.0 - sum - (others * (top + 1) - stairs);
        pool &= digits::span(least, top);
        while pool != 0 && self.steps_left > 0 {
            let digit = digits::lowest(pool) as i64;
            if sum + count * digit + stairs > self.range.1 || digit + others > top {
                break;
            }
            self.steps_left -= 1;
            pool &= pool - 1;
            self.extend((chosen | digits::only(digit as usize), sum + digit), pool, others);
        }
    }
}
