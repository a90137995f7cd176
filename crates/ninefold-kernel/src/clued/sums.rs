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
//! So the digits form blocks. A cell that rises frees only the top of its own block, and can pass that
//! by no more than the sums leave to spare. The greatest sum is the least of the digits turned round.
//!
//! A part may be in many sums, each of which narrows its range for the next.

use super::lanes::Lanes;
use super::problem::{Problem, Sum};
use super::sweep::Faults;

/// The lowest digits of a part.
#[derive(Clone, Copy)]
struct Floor<L> {
    digits: L,
    sum: L,
}

#[derive(Clone, Copy)]
struct Range<L> {
    least: L,
    most: L,
}

pub(super) struct Desk<L> {
    /// Each cell's candidates, turned round.
    turned: Vec<L>,
    /// For each part: its floor, and that of its digits turned round.
    floors: Vec<[Floor<L>; 2]>,
    ranges: Vec<Range<L>>,
}

impl<L: Lanes> Desk<L> {
    pub fn new(problem: &Problem) -> Desk<L> {
        let (zero, parts) = (L::zero(), problem.parts.len());
        Desk {
            turned: vec![zero; problem.size.pow(2)],
            floors: vec![[Floor { digits: zero, sum: zero }; 2]; parts],
            ranges: vec![Range { least: zero, most: zero }; parts],
        }
    }
}

#[inline(always)]
pub(super) fn narrow<L: Lanes>(
    problem: &Problem,
    cells: &mut [L],
    desk: &mut Desk<L>,
    faults: &mut Faults<L>,
) {
    let (turned, floors, ranges) =
        (&mut desk.turned[..], &mut desk.floors[..], &mut desk.ranges[..]);
    let highest_sum = |part: &[u16]| L::all((part.len() * (problem.size - 1)) as u32);
    for (turned, digits) in turned.iter_mut().zip(&*cells) {
        *turned = digits.turned(problem.size);
    }
    for ((part, floors), range) in problem.parts.iter().zip(&mut *floors).zip(&mut *ranges) {
        *floors = [floor(part, cells), floor(part, turned)];
        *range = Range { least: floors[0].sum, most: highest_sum(part) - floors[1].sum };
    }
    for sum in &problem.sums {
        faults.note(tighten(sum, ranges));
    }
    for ((part, [floor, ceiling]), range) in problem.parts.iter().zip(&*floors).zip(&*ranges) {
        cap(part, floor, range.most, cells);
        cap(part, ceiling, highest_sum(part) - range.least, turned);
    }
    for (digits, turned) in cells.iter_mut().zip(&*turned) {
        *digits = *digits & turned.turned(problem.size);
    }
}

#[inline(always)]
fn floor<L: Lanes>(part: &[u16], cells: &[L]) -> Floor<L> {
    let mut floor = Floor { digits: L::zero(), sum: L::zero() };
    for &cell in part {
        let taken = (floor.digits + cells[usize::from(cell)].lowest()).without(floor.digits);
        floor = Floor { digits: floor.digits | taken, sum: floor.sum + taken.index_of_bit() };
    }
    floor
}

/// Removes the digits with which a part would add up to more than `most`.
#[inline(always)]
fn cap<L: Lanes>(part: &[u16], floor: &Floor<L>, most: L, cells: &mut [L]) {
    let spare = (most - floor.sum).max(L::zero()).power_of_two();
    for &cell in part {
        let digits = &mut cells[usize::from(cell)];
        let above_block = (floor.digits + digits.lowest()).without(floor.digits);
        *digits = *digits & (above_block * spare - L::all(1));
    }
}

/// Returns the condition that the total is within reach.
#[inline(always)]
fn tighten<L: Lanes>(sum: &Sum, ranges: &mut [Range<L>]) -> L {
    // How far the total lies above the least that the terms add up to, and below the most.
    let (mut over, mut under) = (L::number(sum.total), L::number(-sum.total));
    for term in &sum.terms {
        let (Range { least, most }, weight) = (ranges[term.part as usize], L::number(term.weight));
        let (low, high) = if term.weight > 0 { (least, most) } else { (most, least) };
        (over, under) = (over - weight * low, under + weight * high);
    }
    for term in &sum.terms {
        let (mut rise, mut fall) = if term.weight > 0 { (over, under) } else { (under, over) };
        if term.weight.abs() > 1 {
            let divisor = term.weight.unsigned_abs();
            (rise, fall) =
                (rise.max(L::zero()).divided_by(divisor), fall.max(L::zero()).divided_by(divisor));
        }
        let Range { least, most } = ranges[term.part as usize];
        ranges[term.part as usize] =
            Range { least: least.max(most - fall), most: most.min(least + rise) };
    }
    over.min(under).min(L::zero()).is_zero()
}
