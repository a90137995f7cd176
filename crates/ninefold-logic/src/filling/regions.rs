//! The regions that a player adds up for the rule of 45, and how the cages lie in each.

use std::sync::OnceLock;

use ninefold_base::{Cell, CellSet, CompactSort, HouseKind, Wide};
use ninefold_core::rules::{Layout, Region, Rules};

use super::subproblem::Subproblem;

/// The most blocks that a player adds up.
const MOST_BLOCKS: usize = 4;

/// Some cells of a cage, with a bit for each of its cells in order.
pub(super) type CageMask = u64;

/// A clue that says what some cells add up to. For the rule of 45, every such clue counts as a cage.
pub(super) struct Cage {
    /// The index of its rule.
    pub rule: usize,
    pub total: i32,
    pub cell_set: CellSet<Wide>,
    cells: Vec<Cell>,
}

impl Cage {
    fn of_constraint(constraint: &Subproblem, rules: &Rules) -> Option<Cage> {
        let rule = constraint.rules[0];
        let sum = constraint.sum()?;
        let cells = &constraint.cells;
        let fits_mask = (1..=CageMask::BITS as usize).contains(&cells.len());
        if !(rules.list()[rule].kind().states_sum() && fits_mask && sum.is_unweighted()) {
            return None;
        }
        let cell_set = cells.iter().copied().collect();
        Some(Cage { rule, total: sum.total(), cell_set, cells: cells.clone() })
    }

    /// Those of its cells that are in the set.
    pub fn mask_of(&self, cells: &CellSet<Wide>) -> CageMask {
        let mut mask = 0;
        for &cell in self.cells.iter().rev() {
            mask = mask << 1 | CageMask::from(cells.contains(cell));
        }
        mask
    }

    /// All its cells.
    pub fn full_mask(&self) -> CageMask {
        CageMask::MAX >> (CageMask::BITS as usize - self.cells.len())
    }
}

/// A cage that lies partly or wholly in a region.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    /// The index of the cage.
    pub cage: usize,
    pub inside: CageMask,
}

/// How cages cover a region.
pub(super) struct Cover {
    /// No two of these cages share a cell.
    pub overlaps: Vec<Overlap>,
    /// The region's cells that are in none of them.
    pub uncaged: Vec<Cell>,
}

/// The cages and the regions of a puzzle.
pub(super) struct Regions {
    pub cages: Vec<Cage>,
    /// The cells of all the cages, or `None` if two cages share a cell.
    disjoint_cage_cells: Option<CellSet<Wide>>,
    /// For each house, by its number.
    houses: Vec<CagedHouse>,
    /// Those with the fewest houses come first. A cover is worked out when it is first needed, since most
    /// puzzles never need the larger regions.
    regions: Vec<(Region, OnceLock<Cover>)>,
}

struct CagedHouse {
    cells: CellSet<Wide>,
    /// For each cage, its cells in this house.
    inside: Vec<CageMask>,
}

impl Regions {
    /// `constraints` has a subproblem for each constraint of the rules.
    pub fn new(constraints: &[Subproblem], rules: &Rules) -> Regions {
        let layout = rules.layout();
        let cages = constraints.iter().filter_map(|each| Cage::of_constraint(each, rules));
        let cages = Vec::from_iter(cages);
        let caged: CellSet<Wide> = cages.iter().map(|cage| cage.cell_set).collect();
        let are_disjoint = caged.len() == cages.iter().map(|cage| cage.cells.len()).sum::<usize>();

        let mut houses = Vec::with_capacity(layout.houses().len());
        for &house in layout.houses() {
            let cells = layout.cells(house).iter().copied().collect();
            let inside = cages.iter().map(|cage| cage.mask_of(&cells)).collect();
            houses.push(CagedHouse { cells, inside });
        }
        let regions = if cages.is_empty() { Vec::new() } else { smallest_first(layout) };
        Regions {
            cages,
            disjoint_cage_cells: are_disjoint.then_some(caged),
            houses,
            regions: regions.into_iter().map(|region| (region, OnceLock::new())).collect(),
        }
    }

    /// Each region of up to so many houses with its cover, the smallest first.
    pub fn up_to(
        &self,
        most_houses: usize,
        layout: &Layout,
    ) -> impl Iterator<Item = (Region, &Cover)> {
        let all = self.regions.iter();
        let small = all.take_while(move |(region, _)| region.house_count() <= most_houses);
        small.map(|(region, cover)| (*region, cover.get_or_init(|| self.cover(*region, layout))))
    }

    pub fn cells_of(&self, region: Region, layout: &Layout) -> CellSet<Wide> {
        region.houses(layout).map(|house| self.houses[house.number()].cells).collect()
    }

    fn cover(&self, region: Region, layout: &Layout) -> Cover {
        let mut overlaps =
            Vec::from_iter((0..self.cages.len()).map(|cage| Overlap { cage, inside: 0 }));
        for house in region.houses(layout) {
            for (overlap, inside) in overlaps.iter_mut().zip(&self.houses[house.number()].inside) {
                overlap.inside |= inside;
            }
        }
        overlaps.retain(|overlap| overlap.inside != 0);
        let caged = self.disjoint_cage_cells.unwrap_or_else(|| self.keep_disjoint(&mut overlaps));
        // A large grid has thousands of regions, and most cages touch few of them.
        overlaps.shrink_to_fit();
        Cover { overlaps, uncaged: (self.cells_of(region, layout) - caged).iter().collect() }
    }

    /// Where cages share a cell, keeps the one that lies most within the region. Returns the cells of the
    /// cages that are kept.
    fn keep_disjoint(&self, overlaps: &mut Vec<Overlap>) -> CellSet<Wide> {
        overlaps.compact_sort_by_cached_key(|&Overlap { cage, inside }| {
            let outside = self.cages[cage].full_mask() - inside;
            (outside.count_ones(), std::cmp::Reverse(inside.count_ones()))
        });
        let mut caged = CellSet::EMPTY;
        overlaps.retain(|overlap| {
            let cells = self.cages[overlap.cage].cell_set;
            let is_disjoint = (cells & caged).is_empty();
            if is_disjoint {
                caged |= cells;
            }
            is_disjoint
        });
        caged
    }
}

/// Each house, each run of rows or of columns, and each few blocks that share borders.
fn smallest_first(layout: &Layout) -> Vec<Region> {
    let size = layout.size();
    let borders = Cell::all_in(size)
        .flat_map(|cell| cell.neighbors(size).map(move |neighbor| [cell, neighbor]));
    let joined_blocks = Region::joined_blocks(layout, borders, MOST_BLOCKS);

    let mut regions = Vec::new();
    for count in 1..=size {
        // All the rows together are the whole grid, which a player does not add up.
        if count < size {
            for kind in HouseKind::LINES {
                regions.extend(layout.houses_of(kind).windows(count).map(Region::of_run));
            }
        }
        if let Some(blocks) = joined_blocks.get(count - 1) {
            regions.extend(blocks);
        }
        if count == 1 {
            regions.extend(Region::further_houses(layout));
        }
    }
    regions
}
