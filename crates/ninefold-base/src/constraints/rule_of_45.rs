//! The rule of 45, as the search and the techniques both use it.
//!
//! A *region* is some houses that do not overlap, so its total is known. Subtract some cages from it.
//! The region's cells that are in none of them are the *innies*, and the cages' cells outside the region
//! are the *outies*. The innies less the outies then have a known total:
//!
//! ```text
//! row 1   A A A B B C C D D     45 - A - B - C     = r1c8 + r1c9
//! row 2                   D     45 - A - B - C - D = -r2c9
//! ```
//!
//! Each user chooses its own regions and cages. The search wants the sums that prune the most in an empty
//! grid, and a technique wants those that a person would find in the position at hand.

use super::layout::Layout;
use crate::{Cell, CellSet, House, HouseKind, Wide, bits};

/// Houses of one kind, which therefore do not overlap.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Region {
    /// The house that the lowest bit of `members` stands for. Each higher bit stands for the next house.
    first: House,
    members: u32,
}

impl Region {
    /// A single house, or houses of one kind that follow each other, such as rows 2 to 4.
    pub fn of_run(houses: &[House]) -> Region {
        Region { first: houses[0], members: (1 << houses.len()) - 1 }
    }

    /// A region for each house that is neither a line nor a block, such as a diagonal or a window.
    pub fn further_houses(layout: &Layout) -> impl Iterator<Item = Region> {
        let further = layout.houses().iter().filter(|house| house.kind() < HouseKind::Region);
        further.map(|&house| Region::of_run(&[house]))
    }

    /// The regions of connected blocks: a list of those with one block, a list of those with two, and so
    /// on up to `most_blocks`. Each of the `joins` connects all the blocks in which its cells lie.
    pub fn joined_blocks(
        layout: &Layout,
        joins: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>,
        most_blocks: usize,
    ) -> Vec<Vec<Region>> {
        let Some(&first) = layout.blocks().first() else { return Vec::new() };
        let block_numbers = layout.block_numbers();
        let mut neighbors = vec![0u32; layout.blocks().len()];
        for cells in joins {
            let mut joined = 0u32;
            for cell in cells {
                joined |= 1 << block_numbers[cell.index_in(layout.size())];
            }
            for block in bits(joined) {
                neighbors[block] |= joined;
            }
        }

        let single_blocks = (0..neighbors.len()).map(|block| Region { first, members: 1 << block });
        let mut by_count = vec![Vec::from_iter(single_blocks)];
        for count in 1..most_blocks {
            by_count.push(with_one_more_block(&by_count[count - 1], &neighbors));
        }
        by_count
    }

    /// How many houses it has.
    #[inline]
    pub fn house_count(self) -> usize {
        self.members.count_ones() as usize
    }

    /// Its houses, in the order of their numbers.
    #[inline]
    pub fn houses(self, layout: &Layout) -> impl Iterator<Item = House> {
        bits(self.members).map(move |offset| layout.houses()[self.first.number() + offset])
    }
}

/// Every way to add a neighbouring block to one of the regions, in order and without repeats.
/// `neighbors` has a mask for each block, of the blocks that it is joined to.
fn with_one_more_block(regions: &[Region], neighbors: &[u32]) -> Vec<Region> {
    let mut larger = Vec::new();
    for &Region { first, members } in regions {
        let mut adjacent = 0;
        for block in bits(members) {
            adjacent |= neighbors[block];
        }
        for block in bits(adjacent & !members) {
            larger.push(Region { first, members: members | 1 << block });
        }
    }
    larger.sort_unstable_by_key(|region| region.members);
    larger.dedup();
    larger
}

/// What is left of a region's total once some cages are subtracted from it.
#[derive(Clone, Copy)]
pub struct InniesAndOuties {
    region: CellSet<Wide>,
    subtracted: CellSet<Wide>,
    total: i32,
}

impl InniesAndOuties {
    /// Starts from all the cells of a region, in a grid of this size.
    #[inline]
    pub fn new(region: CellSet<Wide>, size: usize) -> InniesAndOuties {
        let total = InniesAndOuties::total_of_houses(region.len() / size, size);
        InniesAndOuties { region, subtracted: CellSet::EMPTY, total }
    }

    /// What this many houses add up to: 45 each in a 9x9.
    #[inline]
    pub fn total_of_houses(house_count: usize, size: usize) -> i32 {
        (house_count * size * (size + 1) / 2) as i32
    }

    /// Subtracts a cage, which must not overlap any that was subtracted before.
    #[inline]
    pub fn subtract_cage(&mut self, cells: CellSet<Wide>, total: i32) {
        self.subtracted |= cells;
        self.total -= total;
    }

    /// The innies with the weight 1 and the outies with the weight -1, in reading order.
    #[inline]
    pub fn terms(&self) -> impl Iterator<Item = (Cell, i32)> {
        let innies = self.region - self.subtracted;
        let outies = self.subtracted - self.region;
        (innies | outies).iter().map(move |cell| (cell, if innies.contains(cell) { 1 } else { -1 }))
    }

    /// What the terms add up to.
    #[inline]
    pub fn total(&self) -> i32 {
        self.total
    }
}
