//! What a puzzle's rules add up to: its houses, its other cells that must differ, and its clues.

use std::fmt;
use std::ops::Range;

use ninefold_base::{Cell, House, HouseKind, bits};

use super::constraint::Clue;

/// The height and width of the boxes that a grid has unless its rules say otherwise.
pub fn usual_boxes(size: usize) -> Option<(usize, usize)> {
    (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).map(|it| (it, size / it))
}

/// The cells of a rectangle in reading order, given its height and width.
pub(super) fn rectangle(
    corner: Cell,
    (height, width): (usize, usize),
) -> impl Iterator<Item = Cell> {
    let (top, left) = (corner.row_index(), corner.column_index());
    (0..height * width).map(move |place| Cell::at(top + place / width, left + place % width))
}

/// The cells of each box of this shape, in reading order.
pub(super) fn boxes(shape @ (height, width): (usize, usize)) -> impl Iterator<Item = Vec<Cell>> {
    let corner = move |index: usize| Cell::at(index / height * height, index % height * width);
    (0..height * width).map(move |index| rectangle(corner(index), shape).collect())
}

/// The sets of blocks that hang together, with a bit for each block: those of one, those of two, and so on
/// up to `most`. `neighbors` has the set that each block is joined to.
pub fn connected_blocks(neighbors: &[u32], most: usize) -> Vec<Vec<u32>> {
    let mut by_count = vec![Vec::from_iter((0..neighbors.len()).map(|block| 1u32 << block))];
    for count in 1..most {
        let mut larger = Vec::new();
        for &set in &by_count[count - 1] {
            let near = bits(set).fold(0, |near, block| near | neighbors[block]) & !set;
            larger.extend(bits(near).map(|block| set | 1 << block));
        }
        larger.sort_unstable();
        larger.dedup();
        by_count.push(larger);
    }
    by_count
}

/// Why two cells must differ. It displays as `in row 3` or `a knight's move apart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    House(House),
    Other(&'static str),
}

impl fmt::Display for Bond {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Bond::House(house) => write!(f, "in {house}"),
            Bond::Other(phrase) => f.write_str(phrase),
        }
    }
}

/// Cells that must differ, and are too few to hold every digit.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub cells: &'a [Cell],
    /// How two of them lie, such as `a knight's move apart`.
    pub phrase: &'static str,
}

pub struct Layout {
    pub(super) size: usize,
    /// The height and width, if the blocks are boxes.
    pub(super) boxes: Option<(usize, usize)>,
    pub(super) block_kind: HouseKind,
    houses: Vec<House>,
    /// The cells of each house in turn, in reading order.
    members: Vec<Cell>,
    pub(super) groups: Vec<(Range<usize>, &'static str)>,
    pub(super) grouped: Vec<Cell>,
    /// Cells that hold every digit once though no rule says so, house after house.
    pub(super) implied: Vec<Cell>,
    /// In the order of their rules.
    pub(super) clues: Vec<Clue>,
}

impl Layout {
    /// With no house yet.
    pub(super) fn blank(size: usize) -> Layout {
        Layout {
            size,
            boxes: usual_boxes(size),
            block_kind: HouseKind::Box,
            houses: Vec::new(),
            members: Vec::new(),
            groups: Vec::new(),
            grouped: Vec::new(),
            implied: Vec::new(),
            clues: Vec::new(),
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Their height and width, if it has boxes.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.boxes
    }

    #[inline]
    pub fn block_kind(&self) -> HouseKind {
        self.block_kind
    }

    /// In the order of their numbers.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    pub fn houses_of(&self, kind: HouseKind) -> &[House] {
        let start = self.houses.partition_point(|house| house.kind() < kind);
        &self.houses[start..self.houses.partition_point(|house| house.kind() <= kind)]
    }

    pub fn blocks(&self) -> &[House] {
        self.houses_of(self.block_kind)
    }

    /// The block of each cell in reading order, from 0. Without any, its row stands in.
    pub fn block_numbers(&self) -> Vec<usize> {
        let mut numbers = Vec::from_iter(Cell::all_in(self.size).map(Cell::row_index));
        for &block in self.blocks() {
            self.cells(block)
                .iter()
                .for_each(|cell| numbers[cell.index_in(self.size)] = block.index());
        }
        numbers
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self, house: House) -> &[Cell] {
        &self.members[self.size * house.number()..][..self.size]
    }

    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> + Clone {
        let groups = self.groups.iter();
        groups.map(|(range, phrase)| Group { cells: &self.grouped[range.clone()], phrase })
    }

    /// Houses that follow from the others. They speed up a search, but a proof cannot cite them.
    pub fn implied_houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.implied.chunks(self.size)
    }

    /// All that the rules ask besides that cells differ.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Those of the rule with this index.
    pub fn clues_of(&self, rule: usize) -> &[Clue] {
        let start = self.clues.partition_point(|clue| clue.rule < rule);
        &self.clues[start..self.clues.partition_point(|clue| clue.rule <= rule)]
    }

    /// The cells of each house, and of each group.
    pub fn all_different(&self) -> impl Iterator<Item = &[Cell]> {
        self.members.chunks(self.size).chain(self.groups().map(|group| group.cells))
    }

    /// Why two cells must differ, if they must. Lines come before blocks, and houses before the rest.
    pub fn bond(&self, a: Cell, b: Cell) -> Option<Bond> {
        let has_both = |cells: &[Cell]| cells.contains(&a) && cells.contains(&b);
        let house = self.houses.iter().rfind(|&&house| has_both(self.cells(house)));
        house.map(|&house| Bond::House(house)).or_else(|| {
            Some(Bond::Other(self.groups().find(|group| has_both(group.cells))?.phrase))
        })
    }

    pub(super) fn add_house(
        &mut self,
        kind: HouseKind,
        index: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) {
        self.houses.push(House::new(self.houses.len(), kind, index));
        self.members.extend(cells);
    }
}
