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

use super::demand::Demand;
use super::sheet::{Sheet, lowest};
use super::table::ClueTable;
use crate::arrange::Arrange;
use crate::model::{Cell, CellSet, House, HouseKind, Wide};
use crate::proof::Leftover;
use crate::rules::{Layout, RuleKind, Rules};

const MOST_BLOCKS: usize = 4;

pub(super) struct Regions {
    cages: Vec<Cage>,
    /// Those with the fewest houses come first. Most puzzles never need the larger ones.
    regions: Vec<(Vec<House>, OnceLock<Region>)>,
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
        let Regions { cages, regions } = self.regions.get_or_init(|| Regions::new(self, rules));
        let open = Vec::from_iter(cages.iter().map(|cage| cage.part_in(empty)));
        let (mut found, mut known, mut counts) = (Vec::new(), BTreeSet::new(), Vec::new());
        for (houses, region) in
            regions.iter().take_while(|it| most_cells > 0 && it.0.len() <= most_houses)
        {
            let region = region.get_or_init(|| Region::new(houses, cages, rules.layout()));
            counts.clear();
            counts.extend(region.cages.iter().map(|&(cage, inside)| {
                [inside, !inside].map(|side| (open[cage] & side).count_ones())
            }));
            let loose = region.loose.iter().filter(|&&cell| empty.contains(cell)).count();
            for takes in CHOICES {
                let strays: u32 =
                    counts.iter().map(|&sides| sides[usize::from(takes(sides))]).sum();
                if !(1..=most_cells).contains(&(loose + strays as usize)) {
                    continue;
                }
                let leftover =
                    region.taking(houses, cages, &|index| takes(counts[index]), rules.size());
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
        let mut houses = if cages.is_empty() { Vec::new() } else { sets_of_houses(rules.layout()) };
        houses.arrange_by_key(Vec::len);
        Regions { cages, regions: houses.into_iter().map(|it| (it, OnceLock::new())).collect() }
    }
}

impl Region {
    /// Of cages that overlap, it has those that lie most within it.
    fn new(houses: &[House], all: &[Cage], layout: &Layout) -> Region {
        let cells: CellSet<Wide> =
            houses.iter().flat_map(|&it| layout.cells(it)).copied().collect();
        let parts = all.iter().map(|cage| cage.part_in(&cells)).enumerate();
        let (mut cages, mut caged) = (Vec::from_iter(parts.filter(|it| it.1 != 0)), CellSet::EMPTY);
        cages.arrange_by_cached_key(|&(cage, inside)| {
            ((all[cage].all() - inside).count_ones(), inside.count_zeros())
        });
        cages.retain(|&(cage, _)| {
            let is_free = all[cage].part_in(&caged) == 0;
            all[cage].cells.iter().filter(|_| is_free).for_each(|&cell| caged.insert(cell));
            is_free
        });
        Region { cages, loose: (cells - caged).iter().collect() }
    }

    /// What is left without its whole cages, and the crossing ones that are taken, by their place in it.
    fn taking(
        &self,
        houses: &[House],
        all: &[Cage],
        is_taken: &dyn Fn(usize) -> bool,
        size: usize,
    ) -> Leftover {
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
        Leftover { houses: houses.to_vec(), rules, terms, total }
    }
}

/// Each house, each run of rows or of columns, and each few blocks that hang together.
fn sets_of_houses(layout: &Layout) -> Vec<Vec<House>> {
    let (blocks, numbers, size) = (layout.blocks(), layout.block_numbers(), layout.size());
    let mut touching = vec![0u32; blocks.len()];
    for cell in Cell::all_in(size).filter(|_| !blocks.is_empty()) {
        for neighbor in cell.neighbors(size) {
            touching[numbers[cell.index_in(size)]] |= 1 << numbers[neighbor.index_in(size)];
        }
    }
    let members = |set: u32| (0..blocks.len()).filter(move |block| set >> block & 1 == 1);
    let mut joined = BTreeSet::from_iter((0..blocks.len()).map(|block| 1 << block));
    for _ in 1..MOST_BLOCKS {
        for set in joined.clone() {
            let near = members(set).fold(0, |near, block| near | touching[block]);
            joined.extend(members(near).map(|block| set | 1 << block));
        }
    }
    let mut sets = Vec::new();
    for lines in HouseKind::LINES.map(|kind| layout.houses_of(kind)) {
        sets.extend((1..size).flat_map(|count| lines.windows(count)).map(<[House]>::to_vec));
    }
    sets.extend(joined.into_iter().map(|set| members(set).map(|block| blocks[block]).collect()));
    let further = layout.houses().iter().filter(|house| house.kind() < HouseKind::Region);
    sets.extend(further.map(|&house| vec![house]));
    sets
}
