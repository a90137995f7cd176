//! Sums that follow from the others and from the houses: what killer players call the rule of 45.
//!
//! A *region* is some houses that do not overlap, so its total is known. Take from it the cages that lie
//! mostly inside, and what is left are the *innies* less the *outies*. Where those are few, their sum
//! tells the search far more than the cages do.

use ninefold_base::{Cell, HouseKind, bits};
use ninefold_core::rules::{Layout, connected_blocks};

use super::{Effort, Equation};

/// The most innies and outies of a region, and of a single house. Longer sums cost more than they prune.
const MOST_CELLS: usize = 8;
const MOST_CELLS_OF_HOUSE: usize = 11;
const MOST_CELLS_AT_FIRST: usize = 3;
const MOST_BLOCKS: usize = 3;

pub(super) fn find(equations: &[Equation], layout: &Layout, effort: Effort) -> Vec<Equation> {
    let mut region = Region::new(equations, layout, effort);
    if region.cages.is_empty() {
        return Vec::new();
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = layout.houses_of(kind);
        for start in 0..lines.len() {
            for &line in &lines[start..] {
                region.add(layout.cells(line));
                region.keep_sums();
            }
            region.clear();
        }
    }
    for blocks in region.joined_blocks() {
        bits(blocks).for_each(|block| region.add(layout.cells(layout.blocks()[block])));
        region.keep_sums();
        region.clear();
    }
    for &house in layout.houses().iter().filter(|house| house.kind() < HouseKind::Region) {
        region.add(layout.cells(house));
        region.keep_sums();
        region.clear();
    }
    region.found
}

/// A plain sum, with how many of its cells lie in the region.
struct Cage<'a> {
    equation: &'a Equation,
    length: usize,
    inside: usize,
}

impl Cage<'_> {
    fn is_mostly_inside(&self) -> bool {
        2 * self.inside > self.length
    }

    /// Its cells on the side that has fewer.
    fn strays(&self) -> usize {
        self.inside.min(self.length - self.inside)
    }
}

struct Region<'a> {
    layout: &'a Layout,
    effort: Effort,
    /// No two overlap.
    cages: Vec<Cage<'a>>,
    /// The cage of each cell.
    owners: Vec<Option<u16>>,
    /// 1 for each cell of the region, and 0 for the others.
    weights: Vec<i8>,
    cell_count: usize,
    /// How many innies and outies it has.
    strays: usize,
    found: Vec<Equation>,
}

impl<'a> Region<'a> {
    /// An empty one.
    fn new(equations: &'a [Equation], layout: &'a Layout, effort: Effort) -> Region<'a> {
        let (mut owners, mut cages) = (vec![None; layout.size().pow(2)], Vec::new());
        for equation in equations.iter().filter(|equation| !equation.terms.is_empty()) {
            if equation
                .terms
                .iter()
                .all(|&(cell, weight)| weight == 1 && owners[usize::from(cell)].is_none())
            {
                equation
                    .terms
                    .iter()
                    .for_each(|&(cell, _)| owners[usize::from(cell)] = Some(cages.len() as u16));
                cages.push(Cage { equation, length: equation.terms.len(), inside: 0 });
            }
        }
        Region {
            layout,
            effort,
            cages,
            weights: vec![0; owners.len()],
            owners,
            cell_count: 0,
            strays: 0,
            found: Vec::new(),
        }
    }

    fn clear(&mut self) {
        self.weights.fill(0);
        self.cages.iter_mut().for_each(|cage| cage.inside = 0);
        (self.cell_count, self.strays) = (0, 0);
    }

    fn add(&mut self, house: &[Cell]) {
        for cell in house.iter().map(|cell| cell.index_in(self.layout.size())) {
            self.weights[cell] = 1;
            match self.owners[cell].map(|cage| &mut self.cages[usize::from(cage)]) {
                Some(cage) => {
                    self.strays -= cage.strays();
                    cage.inside += 1;
                    self.strays += cage.strays();
                }
                None => self.strays += 1,
            }
        }
        self.cell_count += house.len();
    }

    fn keep_sums(&mut self) {
        let is_house = self.cell_count == self.layout.size();
        let most_cells = match self.effort {
            Effort::Least => MOST_CELLS_AT_FIRST,
            Effort::Full if is_house => MOST_CELLS_OF_HOUSE,
            Effort::Full => MOST_CELLS,
        };
        if self.strays <= most_cells {
            self.keep(Cage::is_mostly_inside);
        }
        if is_house && self.effort == Effort::Full {
            // The rest of a house beside its whole cages is a cage too.
            self.keep(|cage| cage.inside == cage.length);
        }
    }

    /// Keeps what is left without the cages that are taken.
    fn keep(&mut self, is_taken: impl Fn(&Cage<'a>) -> bool) {
        if !self.cages.iter().any(&is_taken) {
            return;
        }
        let (mut weights, mut total) =
            (self.weights.clone(), (self.cell_count * (self.layout.size() + 1) / 2) as i32);
        for Cage { equation, .. } in self.cages.iter().filter(|cage| is_taken(cage)) {
            equation.terms.iter().for_each(|&(cell, _)| weights[usize::from(cell)] -= 1);
            total -= equation.total;
        }
        // A region and the rest of the grid give one sum, but for its sign.
        let sign =
            weights.iter().find(|&&weight| weight != 0).map_or(1, |&weight| i32::from(weight));
        let mut terms = Vec::with_capacity(self.strays);
        terms.extend(
            (0..)
                .zip(weights)
                .filter(|&(_, weight)| weight != 0)
                .map(|(cell, weight)| (cell, sign * i32::from(weight))),
        );
        if !terms.is_empty() || total != 0 {
            self.found.push(Equation { terms, total: sign * total });
        }
    }

    /// Each set of a few blocks that cages join, with a bit for each block.
    fn joined_blocks(&self) -> Vec<u32> {
        let (numbers, mut joined) =
            (self.layout.block_numbers(), vec![0u32; self.layout.blocks().len()]);
        for cage in self.cages.iter().filter(|_| !self.layout.blocks().is_empty()) {
            let blocks = cage
                .equation
                .terms
                .iter()
                .fold(0, |all, &(cell, _)| all | 1 << numbers[usize::from(cell)]);
            bits(blocks).for_each(|block| joined[block] |= blocks);
        }
        let most = if self.effort == Effort::Full { MOST_BLOCKS } else { 1 };
        let mut sets = connected_blocks(&joined, most).concat();
        sets.sort_unstable();
        sets
    }
}
