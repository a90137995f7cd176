//! A weighted sum of cells, and the digits that can make it up.
//!
//! Its terms lie in *bands*: cells of one weight that all see each other. Three such cells add up to at
//! least 6, where three that may repeat add up to at least 3.

use ninefold_base::{Cell, DigitSet};
use ninefold_core::rules::{combinations, value};

use super::part::{fitting_sets, narrow_to_sets};
use super::sheet::{Sheet, between, highest, lowest};
use ninefold_core::rules::Peers;

/// A longer sum is worth a search for its largest bands.
const MOST_TAKEN_IN_ORDER: usize = 9;

pub(crate) struct Sum {
    bands: Vec<Band>,
    total: i32,
    /// The sets of digits that have the total, where there is one band and they are few.
    sets: Option<Vec<DigitSet>>,
}

struct Band {
    weight: i32,
    cells: Vec<Cell>,
}

/// What some different digits can add up to.
#[derive(Clone, Copy, Default)]
struct Span {
    count: usize,
    digits: DigitSet,
    /// The sums of each cell's lowest digit, and of its highest.
    ends: [i32; 2],
}

impl Span {
    #[inline]
    fn add(&mut self, digits: DigitSet) {
        (self.count, self.digits) = (self.count + 1, self.digits | digits);
        self.ends = [self.ends[0] + lowest(digits), self.ends[1] + highest(digits)];
    }

    /// The least and the most that so many of its digits add up to, were each cell free to take any.
    #[inline]
    fn extremes(self, count: usize) -> [i32; 2] {
        let (mut low, mut high, mut sums) = (self.digits, self.digits, [0; 2]);
        for _ in 0..count {
            let (Some(first), top) = (low.first(), highest(high)) else { break };
            sums = [sums[0] + value(first), sums[1] + top];
            (low, high) = (low.without(first), high & DigitSet::up_to(top as usize - 1));
        }
        sums
    }
}

impl Band {
    /// The sum of its settled cells, and the span of the others.
    #[inline]
    fn survey(&self, sheet: &Sheet) -> (i32, Span) {
        let (mut settled, mut open) = (0, Span::default());
        for &cell in &self.cells {
            match sheet.is_open(cell) {
                true => open.add(sheet[cell]),
                false => settled += lowest(sheet[cell]),
            }
        }
        (settled, open)
    }

    #[inline]
    fn range(&self, (settled, open): (i32, Span)) -> [i32; 2] {
        let [least, most] = open.extremes(open.count);
        let [least, most] = [least.max(open.ends[0]), most.min(open.ends[1])];
        let [least, most] = [least, most].map(|end| self.weight * (settled + end));
        if self.weight > 0 { [least, most] } else { [most, least] }
    }
}

impl Sum {
    pub fn new(terms: &[(Cell, i32)], total: i32, peers: &Peers, size: usize) -> Sum {
        let (mut bands, mut terms) = (Vec::new(), terms.to_vec());
        while terms.len() > MOST_TAKEN_IN_ORDER {
            let weight = terms[terms.len() / 2].1;
            let alike = terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let group = peers.largest_group(alike.collect());
            if group.len() < 2 {
                break;
            }
            terms.retain(|term| !group.contains(term.0));
            bands.push(Band { weight, cells: group.iter().collect() });
        }
        for (cell, weight) in terms {
            let fits = |band: &&mut Band| {
                band.weight == weight && band.cells.iter().all(|&other| peers.see(cell, other))
            };
            match bands.iter_mut().find(fits) {
                Some(band) => band.cells.push(cell),
                None => bands.push(Band { weight, cells: vec![cell] }),
            }
        }
        let sets = match &bands[..] {
            [Band { weight, cells }] if total % weight == 0 => {
                combinations(DigitSet::up_to(size), cells.len(), total / weight)
            }
            _ => None,
        };
        Sum { bands, total, sets }
    }

    pub fn terms(&self) -> impl Iterator<Item = (Cell, i32)> + Clone {
        self.bands.iter().flat_map(|band| band.cells.iter().map(|&cell| (cell, band.weight)))
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// Its cells and their possible sets of digits, if it is like a cage.
    pub fn sets(&self) -> Option<(&[Cell], &[DigitSet])> {
        Some((&self.bands.first()?.cells, self.sets.as_ref()?))
    }

    /// How many of its sets fit the sheet, if it is like a cage.
    pub fn count_sets(&self, sheet: &Sheet) -> Option<usize> {
        self.sets().map(|(cells, sets)| fitting_sets(sheet, cells, sets).count())
    }

    /// The least and the most that its terms can add up to.
    pub fn range(&self, sheet: &Sheet) -> [i32; 2] {
        let ranges = self.bands.iter().map(|band| band.range(band.survey(sheet)));
        ranges.fold([0; 2], |sums, range| [sums[0] + range[0], sums[1] + range[1]])
    }

    pub(super) fn narrow(&self, sheet: &mut Sheet, peers: &Peers) -> bool {
        let (mut open, mut count, mut rest) = ([None; 2], 0, self.total);
        for &Band { weight, ref cells } in &self.bands {
            for &cell in cells {
                match sheet.is_open(cell) {
                    true => (open[count % 2], count) = (Some((cell, weight)), count + 1),
                    false => rest -= weight * lowest(sheet[cell]),
                }
            }
        }
        match open {
            _ if count > 2 => {
                self.sets().is_none_or(|(cells, sets)| narrow_to_sets(sheet, cells, sets))
                    && self.narrow_to_bounds(sheet)
            }
            [Some(first), Some(second)] => {
                narrow_pair(sheet, [first, second], rest, peers.see(first.0, second.0))
            }
            [Some((cell, weight)), _] => sheet.keep(cell, making(rest, weight)),
            _ => rest == 0,
        }
    }

    fn narrow_to_bounds(&self, sheet: &mut Sheet) -> bool {
        let ([least, most], sheet_size) = (self.range(sheet), sheet.size() as i32);
        if !(least..=most).contains(&self.total) {
            return false;
        }
        // With room on both sides for all that a cell can vary, it keeps every digit.
        let room = (self.total - least).min(most - self.total);
        for band in self.bands.iter().filter(|it| room < it.weight.abs() * (sheet_size - 1)) {
            let survey @ (settled, open) = band.survey(sheet);
            let own = band.range(survey);
            // What the other bands leave to this one's open cells, together.
            let left = [self.total - (most - own[1]), self.total - (least - own[0])];
            let [low, high] = if band.weight > 0 { left } else { [-left[1], -left[0]] };
            let weight = band.weight.abs();
            let [low, high] = [-(-low).div_euclid(weight), high.div_euclid(weight)];
            let others = open.extremes(open.count.saturating_sub(1));
            for &cell in &band.cells {
                let digits = sheet[cell];
                let others_least = others[0].max(open.ends[0] - lowest(digits));
                let others_most = others[1].min(open.ends[1] - highest(digits));
                let fitting = between(low - settled - others_most, high - settled - others_least);
                if sheet.is_open(cell) && !sheet.keep(cell, fitting) {
                    return false;
                }
            }
        }
        true
    }
}

/// The digit that gives this product, if there is one.
#[inline]
fn making(product: i32, weight: i32) -> DigitSet {
    let digit = if weight.abs() == 1 { product * weight } else { product / weight };
    if digit * weight == product { between(digit, digit) } else { DigitSet::EMPTY }
}

fn narrow_pair(
    sheet: &mut Sheet,
    [(first, first_weight), (second, second_weight)]: [(Cell, i32); 2],
    total: i32,
    must_differ: bool,
) -> bool {
    let mut kept = [DigitSet::EMPTY; 2];
    for own in sheet[first].iter().map(DigitSet::of) {
        let partner = making(total - first_weight * lowest(own), second_weight) & sheet[second];
        if !(partner.is_empty() || must_differ && partner == own) {
            kept = [kept[0] | own, kept[1] | partner];
        }
    }
    sheet.keep(first, kept[0]) && sheet.keep(second, kept[1])
}
