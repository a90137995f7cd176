//! What a puzzle's rules add up to: its houses, its other cells that must differ, and its clues.

use std::fmt;
use std::ops::Range;

use super::constraint::Clue;
use crate::{Cell, House, HouseKind};

/// The height and width of the boxes that a grid has unless its rules say otherwise.
pub fn usual_boxes(size: usize) -> Option<(usize, usize)> {
    let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
    Some((height, size / height))
}

/// The cells of a rectangle in reading order, given its height and width.
pub fn rectangle(corner: Cell, (height, width): (usize, usize)) -> impl Iterator<Item = Cell> {
    let top = corner.row_index();
    let left = corner.column_index();
    (0..height * width).map(move |place| Cell::at(top + place / width, left + place % width))
}

/// Whether some cells are one area, joined along their edges.
pub fn is_connected(cells: &[Cell]) -> bool {
    let mut unreached = cells.to_vec();
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(cell) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |other| other.borders(cell)));
    }
    unreached.is_empty()
}

/// The cells of each box of this shape, in reading order.
pub fn boxes(shape @ (height, width): (usize, usize)) -> impl Iterator<Item = Vec<Cell>> {
    let corner = move |index: usize| Cell::at(index / height * height, index % height * width);
    (0..height * width).map(move |index| rectangle(corner(index), shape).collect())
}

/// Why two cells must differ. It displays as `in row 3` or `a knight's move apart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    /// They share this house.
    House(House),
    /// They share a group, which has this phrase.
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
    /// No digit repeats in these.
    pub cells: &'a [Cell],
    /// How two of them lie, such as `a knight's move apart`.
    pub phrase: &'static str,
}

/// The houses, groups and clues of a puzzle.
pub struct Layout {
    size: usize,
    /// The height and width, if the blocks are boxes.
    boxes: Option<(usize, usize)>,
    block_kind: HouseKind,
    houses: Vec<House>,
    /// The cells of each house in turn, in reading order.
    house_cells: Vec<Cell>,
    /// Where each group lies in `group_cells`, and its phrase.
    groups: Vec<(Range<usize>, &'static str)>,
    group_cells: Vec<Cell>,
    /// The cells of each implied house in turn.
    implied_cells: Vec<Cell>,
    /// In the order of their rules.
    clues: Vec<Clue>,
}

impl Layout {
    /// The number of rows, which is also that of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The height and width of the boxes, if there are any.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.boxes
    }

    /// Whether the blocks are boxes or a jigsaw's regions.
    #[inline]
    pub fn block_kind(&self) -> HouseKind {
        self.block_kind
    }

    /// The houses, in the order of their numbers.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses of one kind.
    #[inline]
    pub fn houses_of(&self, kind: HouseKind) -> &[House] {
        let start = self.houses.partition_point(|house| house.kind() < kind);
        &self.houses[start..self.houses.partition_point(|house| house.kind() <= kind)]
    }

    /// The boxes, or the regions that take their place.
    #[inline]
    pub fn blocks(&self) -> &[House] {
        self.houses_of(self.block_kind)
    }

    /// The block of each cell in reading order, from 0. Without any, its row stands in.
    pub fn block_numbers(&self) -> Vec<usize> {
        let mut numbers = Vec::from_iter(Cell::all_in(self.size).map(Cell::row_index));
        for &block in self.blocks() {
            for cell in self.cells(block) {
                numbers[cell.index_in(self.size)] = block.index();
            }
        }
        numbers
    }

    /// The cells of a house, in reading order.
    #[inline]
    pub fn cells(&self, house: House) -> &[Cell] {
        &self.house_cells[self.size * house.number()..][..self.size]
    }

    /// The cages and other groups of cells that must differ.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> + Clone {
        let groups = self.groups.iter();
        groups.map(|(range, phrase)| Group { cells: &self.group_cells[range.clone()], phrase })
    }

    /// Houses that follow from the others. They speed up a search, but a proof cannot cite them.
    pub fn implied_houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.implied_cells.chunks(self.size)
    }

    /// All that the rules ask besides that cells differ.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The clues that the rule with this index adds.
    pub fn clues_of(&self, rule: usize) -> &[Clue] {
        let start = self.clues.partition_point(|clue| clue.rule < rule);
        &self.clues[start..self.clues.partition_point(|clue| clue.rule <= rule)]
    }

    /// The cells of each house, and of each group.
    #[inline]
    pub fn all_different(&self) -> impl Iterator<Item = &[Cell]> {
        self.house_cells.chunks(self.size).chain(self.groups().map(|group| group.cells))
    }

    /// Why two cells must differ, if they must. Lines come before blocks, and houses before the rest.
    pub fn bond(&self, a: Cell, b: Cell) -> Option<Bond> {
        let has_both = |cells: &[Cell]| cells.contains(&a) && cells.contains(&b);
        if let Some(&house) = self.houses.iter().rfind(|&&house| has_both(self.cells(house))) {
            return Some(Bond::House(house));
        }
        let group = self.groups().find(|group| has_both(group.cells))?;
        Some(Bond::Other(group.phrase))
    }
}

/// These build a layout up.
impl Layout {
    /// A layout that has the usual shape of boxes, and no house yet.
    pub fn blank(size: usize) -> Layout {
        Layout {
            size,
            boxes: usual_boxes(size),
            block_kind: HouseKind::Box,
            houses: Vec::new(),
            house_cells: Vec::new(),
            groups: Vec::new(),
            group_cells: Vec::new(),
            implied_cells: Vec::new(),
            clues: Vec::new(),
        }
    }

    /// Says what the blocks are, and their height and width if they are boxes.
    pub fn set_blocks(&mut self, kind: HouseKind, boxes: Option<(usize, usize)>) {
        self.block_kind = kind;
        self.boxes = boxes;
    }

    /// Houses must be added in the order of their kinds, each with its cells in reading order.
    pub fn add_house(
        &mut self,
        kind: HouseKind,
        index: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) {
        self.houses.push(House::new(self.houses.len(), kind, index));
        self.house_cells.extend(cells);
    }

    /// Adds cells that hold every digit once, though no rule says so.
    pub fn add_implied_house(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.implied_cells.extend(cells);
    }

    /// Adds cells that must differ.
    pub fn add_group(&mut self, group: Group) {
        let start = self.group_cells.len();
        self.group_cells.extend(group.cells);
        self.groups.push((start..self.group_cells.len(), group.phrase));
    }

    /// Clues must be added in the order of their rules.
    pub fn add_clue(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    /// Takes out the clues that fail a test.
    pub fn retain_clues(&mut self, is_kept: &dyn Fn(&Clue) -> bool) {
        self.clues.retain(is_kept);
    }
}
