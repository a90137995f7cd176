//! The rule of 45: the sums that are left when cages are taken from houses.
//!
//! A *region* is some houses that do not overlap, so its total is known. A cage that crosses its edge can
//! be left, so that its cells inside are *innies*, or taken, so that its cells outside are *outies*:
//!
//! ```text
//! row 1   A A A B B C C D D     45 - A - B - C     = r1c8 + r1c9
//! row 2                   D     45 - A - B - C - D = -r2c9
//! ```
//!
//! Which is better depends on the cells that are filled, so it is chosen afresh in each position. Any clue
//! that says what some cells add up to counts as a cage.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use ninefold_base::{Cell, CellSet, CompactSort, Wide};
use ninefold_core::rules::{Layout, RuleKind, Rules};

use super::demand::Demand;
use super::house_sets::HouseSet;
use super::sheet::{Sheet, lowest};
use super::table::ClueTable;
use crate::proof::Leftover;

pub(super) struct Regions {
    cages: Vec<Cage>,
    /// The cells of all cages, unless two overlap.
    tiled: Option<CellSet<Wide>>,
    /// By number: a house's cells, and each cage's part in it.
    houses: Vec<(CellSet<Wide>, Vec<u64>)>,
    /// Those with the fewest houses come first. Most puzzles never need the larger ones.
    regions: Vec<(HouseSet, OnceLock<Region>)>,
}

/// A part of one is a mask, with a bit for each of its cells in order.
struct Cage {
    rule: usize,
    total: i32,
    cells: Vec<Cell>,
}

struct Region {
    /// The cages that touch it, by index, each with its part inside.
    cages: Vec<(usize, u64)>,
    /// Its cells in no cage.
    loose: Vec<Cell>,
}

impl Cage {
    fn part_in(&self, cells: &CellSet<Wide>) -> u64 {
        self.cells.iter().rev().fold(0, |part, &cell| part << 1 | u64::from(cells.contains(cell)))
    }

    fn all(&self) -> u64 {
        u64::MAX >> (64 - self.cells.len())
    }

    fn cells_of(&self, part: u64) -> impl Iterator<Item = Cell> {
        self.cells
            .iter()
            .zip(0..)
            .filter(move |(_, bit)| part >> bit & 1 == 1)
            .map(|(&cell, _)| cell)
    }
}

/// Whether to take a crossing cage, given how many empty cells it has inside and outside: for innies, for
/// outies, and for the fewest of both.
const CHOICES: [fn([u32; 2]) -> bool; 3] = [
    |[inside, outside]| inside > 0 && outside == 0,
    |[inside, _]| inside > 0,
    |[inside, outside]| inside > outside,
];

impl ClueTable {
    /// Each sum with at most so many empty cells, by the fewest houses that give it, unless those are too many.
    pub fn leftovers(
        &self,
        rules: &Rules,
        (sheet, empty): (&Sheet, &CellSet<Wide>),
        [most_cells, most_houses]: [usize; 2],
    ) -> Vec<Demand> {
        let all @ Regions { cages, regions, .. } =
            self.regions.get_or_init(|| Regions::new(self, rules));
        let open = Vec::from_iter(cages.iter().map(|cage| cage.part_in(empty)));
        let (mut found, mut known, mut counts) = (Vec::new(), BTreeSet::new(), Vec::new());
        for &(houses, ref region) in
            regions.iter().take_while(|it| most_cells > 0 && it.0.len() <= most_houses)
        {
            let region = region.get_or_init(|| all.region(houses));
            let loose = region.loose.iter().filter(|&&cell| empty.contains(cell)).count();
            // Most regions are crossed by too many cages, each of which leaves a cell either way.
            let is_split = |&&(cage, inside): &&(usize, u64)| {
                (open[cage] & inside != 0) & (open[cage] & !inside != 0)
            };
            if loose + region.cages.iter().filter(is_split).count() > most_cells {
                continue;
            }
            counts.clear();
            counts.extend(region.cages.iter().map(|&(cage, inside)| {
                [inside, !inside].map(|side| (open[cage] & side).count_ones())
            }));
            for takes in CHOICES {
                let strays: u32 =
                    counts.iter().map(|&sides| sides[usize::from(takes(sides))]).sum();
                if !(1..=most_cells).contains(&(loose + strays as usize)) {
                    continue;
                }
                let leftover =
                    region.taking(houses, cages, &|index| takes(counts[index]), rules.layout());
                let (mut terms, mut rest) = (Vec::new(), leftover.total);
                for &(cell, weight) in &leftover.terms {
                    match empty.contains(cell) {
                        true => terms.push((cell, weight)),
                        false => rest -= weight * lowest(sheet[cell]),
                    }
                }
                // A region and the rest of the grid give one sum, but for its sign.
                let key = Vec::from_iter(terms.iter().map(|&(cell, it)| (cell, it == terms[0].1)));
                if !leftover.rules.is_empty() && known.insert(key) {
                    found.push(Demand::of_leftover(
                        leftover,
                        (&terms, rest),
                        &self.peers,
                        rules.size(),
                    ));
                }
            }
        }
        found
    }
}

impl Regions {
    fn new(table: &ClueTable, rules: &Rules) -> Regions {
        use RuleKind as Kind;
        const KINDS: [RuleKind; 5] = [Kind::CAGE, Kind::SUM, Kind::X, Kind::V, Kind::LITTLE_KILLER];
        let cage = |piece: &Demand| {
            let (rule, sum) = (piece.rules[0], piece.sum()?);
            let is_cage = KINDS.contains(&rules.list()[rule].kind())
                && (1..=64).contains(&piece.cells.len())
                && sum.terms().all(|(_, weight)| weight == 1);
            is_cage.then(|| Cage { rule, total: sum.total(), cells: piece.cells.clone() })
        };
        let cages = Vec::from_iter(table.pieces.iter().filter_map(cage));
        let tiled: CellSet<Wide> = cages.iter().flat_map(|it| &it.cells).copied().collect();
        let is_tiled = tiled.len() == cages.iter().map(|it| it.cells.len()).sum::<usize>();
        let layout = rules.layout();
        let survey = |&house| {
            let cells = layout.cells(house).iter().copied().collect();
            (cells, cages.iter().map(|cage| cage.part_in(&cells)).collect())
        };
        let sets = if cages.is_empty() { Vec::new() } else { HouseSet::all(layout) };
        Regions {
            houses: layout.houses().iter().map(survey).collect(),
            cages,
            tiled: is_tiled.then_some(tiled),
            regions: sets.into_iter().map(|it| (it, OnceLock::new())).collect(),
        }
    }

    fn region(&self, houses: HouseSet) -> Region {
        let mut cages = Vec::from_iter((0..self.cages.len()).map(|cage| (cage, 0)));
        let mut cells = CellSet::EMPTY;
        for (own, parts) in houses.numbers().map(|number| &self.houses[number]) {
            cells |= *own;
            cages.iter_mut().zip(parts).for_each(|((_, inside), part)| *inside |= part);
        }
        cages.retain(|&(_, inside)| inside != 0);
        let caged = self.tiled.unwrap_or_else(|| self.drop_overlapping(&mut cages));
        // A large grid has thousands of regions, and most cages touch few of them.
        cages.shrink_to_fit();
        Region { cages, loose: (cells - caged).iter().collect() }
    }

    /// Of a region's cages that overlap, keeps those that lie most within it. Returns their cells.
    fn drop_overlapping(&self, cages: &mut Vec<(usize, u64)>) -> CellSet<Wide> {
        let (all, mut caged) = (&self.cages, CellSet::EMPTY);
        cages.compact_sort_by_cached_key(|&(cage, inside)| {
            ((all[cage].all() - inside).count_ones(), inside.count_zeros())
        });
        cages.retain(|&(cage, _)| {
            let is_free = all[cage].part_in(&caged) == 0;
            all[cage].cells.iter().filter(|_| is_free).for_each(|&cell| caged.insert(cell));
            is_free
        });
        caged
    }
}

impl Region {
    /// What is left without its whole cages, and the crossing ones that are taken, by their place in it.
    fn taking(
        &self,
        houses: HouseSet,
        all: &[Cage],
        is_taken: &dyn Fn(usize) -> bool,
        layout: &Layout,
    ) -> Leftover {
        let size = layout.size();
        let (mut rules, mut total) = (Vec::new(), (houses.len() * size * (size + 1) / 2) as i32);
        let mut terms = Vec::from_iter(self.loose.iter().map(|&cell| (cell, 1)));
        for (index, &(cage, inside)) in self.cages.iter().enumerate() {
            let cage = &all[cage];
            if inside == cage.all() || is_taken(index) {
                rules.push(cage.rule);
                total -= cage.total;
                terms.extend(cage.cells_of(!inside).map(|cell| (cell, -1)));
            } else {
                terms.extend(cage.cells_of(inside).map(|cell| (cell, 1)));
            }
        }
        terms.sort_unstable();
        let houses = houses.numbers().map(|number| layout.houses()[number]).collect();
        Leftover { houses, rules, terms, total }
    }
}
