//! The sets of different digits that have a given sum.

use std::sync::LazyLock;

use super::automaton::AddTransition;
use super::constraint::value;
use crate::DigitSet;

/// A 9x9 never has more. In a large grid there can be millions, which are not worth listing.
const MOST_LISTED: usize = 160;

/// The sets of digits up to 9, by their sum, each with its length. Most puzzles need no others.
static UP_TO_NINE: LazyLock<[Vec<(DigitSet, usize)>; 46]> = LazyLock::new(|| {
    let mut by_sum = [const { Vec::new() }; 46];
    for set in (0..1 << 9).map(DigitSet::from_bits) {
        by_sum[set.iter().map(value).sum::<i32>() as usize].push((set, set.len()));
    }
    by_sum
});

/// Each set of `count` digits from `among` that adds up to `total`, unless they are too many.
pub fn combinations(among: DigitSet, count: usize, total: i32) -> Option<Vec<DigitSet>> {
    if among.is_subset(DigitSet::up_to(9)) {
        let with_total = UP_TO_NINE.get(total as usize).map_or(&[][..], Vec::as_slice);
        let fitting =
            with_total.iter().filter(|&&(set, length)| length == count && set.is_subset(among));
        return Some(fitting.map(|&(set, _)| set).collect());
    }
    let mut sets = Vec::new();
    extend(DigitSet::EMPTY, among, count, total, &mut sets);
    (sets.len() <= MOST_LISTED).then_some(sets)
}

/// The least and the most that `count` different digits from `among` add up to.
pub fn bounds(among: DigitSet, count: usize) -> [i32; 2] {
    let values = among.iter().map(value);
    [values.clone().take(count).sum(), values.skip(among.len().saturating_sub(count)).sum()]
}

/// Adds each set that `chosen` makes with `count` more digits from `among` that add up to `total`.
fn extend(
    chosen: DigitSet,
    mut among: DigitSet,
    count: usize,
    total: i32,
    sets: &mut Vec<DigitSet>,
) {
    if count == 0 {
        if total == 0 {
            sets.push(chosen);
        }
        return;
    }
    let [_, most] = bounds(among, count);
    while let Some(lowest) = among.first()
        && among.len() >= count
        && total <= most
        && among.iter().take(count).map(value).sum::<i32>() <= total
        && sets.len() <= MOST_LISTED
    {
        among.remove(lowest);
        extend(chosen | DigitSet::of(lowest), among, count - 1, total - value(lowest), sets);
    }
}

/// The state of an automaton within a run of different digits that has a known sum.
///
/// Where the sum has few combinations, one is guessed at the start, which also tells what the cells
/// outside the run cannot hold. Otherwise the state counts the sum down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Run {
    digits: DigitSet,
    cells_left: usize,
    /// `None` if `digits` are just those of the run.
    sum_left: Option<i32>,
}

impl Run {
    /// The ways to start a run of `count` cells.
    pub fn all(among: DigitSet, count: usize, total: i32) -> Vec<Run> {
        match combinations(among, count, total) {
            Some(sets) => sets
                .into_iter()
                .map(|digits| Run { digits, cells_left: count, sum_left: None })
                .collect(),
            None => vec![Run { digits: among, cells_left: count, sum_left: Some(total) }],
        }
    }

    /// Whether all its cells have been read.
    pub fn is_done(self) -> bool {
        self.cells_left == 0
    }

    /// How many of its cells are still to be read.
    pub fn cells_left(self) -> usize {
        self.cells_left
    }

    /// The digits that are surely in the run.
    pub fn taken(self) -> DigitSet {
        if self.sum_left.is_none() { self.digits } else { DigitSet::EMPTY }
    }

    /// Adds the transitions that read its next cell.
    pub fn transitions(self, go: AddTransition<Run>) {
        let next = Run { cells_left: self.cells_left - 1, ..self };
        let Some(sum) = self.sum_left else { return go(self.digits, next) };
        let [least, most] = bounds(self.digits, next.cells_left);
        for digit in self.digits {
            let sum_left = sum - value(digit);
            if (least..=most).contains(&sum_left) {
                go(DigitSet::of(digit), Run { sum_left: Some(sum_left), ..next });
            }
        }
    }
}
