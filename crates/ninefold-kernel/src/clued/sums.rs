//! Sums, by the least and the most that each of their parts adds up to.
//!
//! For a part's least sum, each cell takes its lowest digit or, if another has taken that, the next that
//! is free. Adding the digit's bit to the set does just that, by its carry:
//!
//! ```text
//! taken    0010110
//! wanted   0000010
//! sum      0011000    so the cell takes 0001000
//! ```
//!
//! So the taken digits form blocks of consecutive ones. If a cell takes a higher digit, the others can
//! move down, which frees only the top digit of its block. The cell may exceed that digit by no more
//! than the slack of the part. The greatest sum is found in the same way, with the order of the digits
//! reversed.
//!
//! A part may be in many sums, each of which narrows its range for the next.

use super::lanes::Lanes;
use super::problem::{Problem, Sum};
use super::violations::Violations;

/// The lowest different digits that the cells of a part can take, and their sum.
#[derive(Clone, Copy)]
struct Minimum<L> {
    digits: L,
    sum: L,
}

/// The least and the most that a part adds up to.
#[derive(Clone, Copy)]
struct Range<L> {
    least: L,
    most: L,
}

/// The working memory of [`narrow`], which is kept so that a sweep allocates nothing.
pub(super) struct Buffers<L> {
    /// Each cell's candidates, with the order of the digits reversed.
    reversed: Vec<L>,
    /// The minimum of each part, and that of its reversed digits.
    minimums: Vec<[Minimum<L>; 2]>,
    ranges: Vec<Range<L>>,
}

impl<L: Lanes> Buffers<L> {
    pub fn new(problem: &Problem) -> Buffers<L> {
        let zero = L::zero();
        let parts = problem.parts.len();
        Buffers {
            reversed: vec![zero; problem.size.pow(2)],
            minimums: vec![[Minimum { digits: zero, sum: zero }; 2]; parts],
            ranges: vec![Range { least: zero, most: zero }; parts],
        }
    }
}

/// Narrows the cells by every sum, and notes for each whether it can still be met.
#[inline(always)]
pub(super) fn narrow<L: Lanes>(
    problem: &Problem,
    cells: &mut [L],
    buffers: &mut Buffers<L>,
    violations: &mut Violations<L>,
) {
    let reversed = &mut buffers.reversed[..];
    let minimums = &mut buffers.minimums[..];
    let ranges = &mut buffers.ranges[..];
    let highest_sum = |part: &[u16]| L::all((part.len() * (problem.size - 1)) as u32);
    for (reversed, digits) in reversed.iter_mut().zip(&*cells) {
        *reversed = digits.reversed(problem.size);
    }
    for ((part, minimums), range) in problem.parts.iter().zip(&mut *minimums).zip(&mut *ranges) {
        *minimums = [minimum(part, cells), minimum(part, reversed)];
        *range = Range { least: minimums[0].sum, most: highest_sum(part) - minimums[1].sum };
    }
    for sum in &problem.sums {
        violations.note(tighten(sum, ranges));
    }
    for ((part, [minimum, reversed_minimum]), range) in
        problem.parts.iter().zip(&*minimums).zip(&*ranges)
    {
        remove_too_high(part, minimum, range.most, cells);
        remove_too_high(part, reversed_minimum, highest_sum(part) - range.least, reversed);
    }
    for (digits, reversed) in cells.iter_mut().zip(&*reversed) {
        *digits = *digits & reversed.reversed(problem.size);
    }
}

#[inline(always)]
fn minimum<L: Lanes>(part: &[u16], cells: &[L]) -> Minimum<L> {
    let mut minimum = Minimum { digits: L::zero(), sum: L::zero() };
    for &cell in part {
        let taken = (minimum.digits + cells[usize::from(cell)].lowest()).without(minimum.digits);
        minimum =
            Minimum { digits: minimum.digits | taken, sum: minimum.sum + taken.index_of_bit() };
    }
    minimum
}

/// Removes the digits with which a part would add up to more than `most`.
#[inline(always)]
fn remove_too_high<L: Lanes>(part: &[u16], minimum: &Minimum<L>, most: L, cells: &mut [L]) {
    let slack = (most - minimum.sum).max(L::zero()).power_of_two();
    for &cell in part {
        let digits = &mut cells[usize::from(cell)];
        let above_block = (minimum.digits + digits.lowest()).without(minimum.digits);
        *digits = *digits & (above_block * slack - L::all(1));
    }
}

/// Narrows the ranges of the parts of a sum. Returns the condition that its total is within reach.
#[inline(always)]
fn tighten<L: Lanes>(sum: &Sum, ranges: &mut [Range<L>]) -> L {
    // How far the total lies above the least that the terms add up to, and below the most.
    let mut above_least = L::number(sum.total);
    let mut below_most = L::number(-sum.total);
    for term in &sum.terms {
        let Range { least, most } = ranges[term.part as usize];
        let weight = L::number(term.weight);
        let (low, high) = if term.weight > 0 { (least, most) } else { (most, least) };
        above_least = above_least - weight * low;
        below_most = below_most + weight * high;
    }
    for term in &sum.terms {
        let (mut rise, mut fall) =
            if term.weight > 0 { (above_least, below_most) } else { (below_most, above_least) };
        if term.weight.abs() > 1 {
            let divisor = term.weight.unsigned_abs();
            rise = rise.max(L::zero()).divided_by(divisor);
            fall = fall.max(L::zero()).divided_by(divisor);
        }
        let Range { least, most } = ranges[term.part as usize];
        ranges[term.part as usize] =
            Range { least: least.max(most - fall), most: most.min(least + rise) };
    }
    above_least.min(below_most).min(L::zero()).is_zero()
}
