//! The sets of houses that a player adds up for the rule of 45.

use ninefold_base::{Cell, House, HouseKind, bits};
use ninefold_core::rules::{Layout, connected_blocks};

const MOST_BLOCKS: usize = 4;

/// Houses of one kind, which so do not overlap.
#[derive(Clone, Copy)]
pub(super) struct HouseSet {
    /// The house that the lowest bit stands for.
    first: House,
    members: u32,
}

impl HouseSet {
    /// Each house, each run of rows or of columns, and each few blocks that hang together. The smallest
    /// come first.
    pub fn all(layout: &Layout) -> Vec<HouseSet> {
        let (mut sets, blocks) = (Vec::new(), joined_blocks(layout));
        for count in 1..=layout.size() {
            let run = |houses: &[House]| HouseSet { first: houses[0], members: (1 << count) - 1 };
            for kind in HouseKind::LINES.into_iter().filter(|_| count < layout.size()) {
                sets.extend(layout.houses_of(kind).windows(count).map(run));
            }
            let joined = blocks.get(count - 1).into_iter().flatten();
            sets.extend(joined.map(|&members| HouseSet { first: layout.blocks()[0], members }));
            if count == 1 {
                let is_further = |house: &&[House]| house[0].kind() < HouseKind::Region;
                sets.extend(layout.houses().chunks(1).filter(is_further).map(run));
            }
        }
        sets
    }

    pub fn len(self) -> usize {
        self.members.count_ones() as usize
    }

    pub fn numbers(self) -> impl Iterator<Item = usize> {
        bits(self.members).map(move |place| self.first.number() + place)
    }
}

/// The sets of blocks that share borders, by their number of blocks.
fn joined_blocks(layout: &Layout) -> Vec<Vec<u32>> {
    let (count, numbers, size) = (layout.blocks().len(), layout.block_numbers(), layout.size());
    let mut touching = vec![0u32; count];
    for cell in Cell::all_in(size).filter(|_| count > 0) {
        for neighbor in cell.neighbors(size) {
            touching[numbers[cell.index_in(size)]] |= 1 << numbers[neighbor.index_in(size)];
        }
    }
    connected_blocks(&touching, MOST_BLOCKS)
}
