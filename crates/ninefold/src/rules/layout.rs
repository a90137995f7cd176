//! What a puzzle's rules add up to: its houses, and its other cells that must differ.

use std::fmt;
use std::ops::Range;

use super::{Rule, RuleError};
use crate::model::{Cell, House, HouseKind};

/// So that a house's number fits a byte.
const MOST_EXTRA_HOUSES: usize = 100;

/// The height and width of the boxes that a grid has unless its rules say otherwise.
pub(crate) fn usual_boxes(size: usize) -> Option<(usize, usize)> {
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

/// Why two cells must differ. It displays as `in row 3` or `a knight's move apart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bond {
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
pub(crate) struct Group<'a> {
    pub cells: &'a [Cell],
    /// How two of them lie, such as `a knight's move apart`.
    pub phrase: &'static str,
}

pub(crate) struct Layout {
    size: usize,
    /// The height and width, if the blocks are boxes.
    boxes: Option<(usize, usize)>,
    block_kind: HouseKind,
    houses: Vec<House>,
    /// The cells of each house in turn, in reading order.
    members: Vec<Cell>,
    groups: Vec<(Range<usize>, &'static str)>,
    grouped: Vec<Cell>,
    /// Cells that hold every digit once though no rule says so, house after house.
    implied: Vec<Cell>,
}

impl Layout {
    /// The rules must be settled, and in order.
    pub(super) fn new(size: usize, rules: &[Rule]) -> Result<Layout, RuleError> {
        let layout = Layout {
            size,
            boxes: usual_boxes(size),
            block_kind: HouseKind::Box,
            houses: Vec::new(),
            members: Vec::new(),
            groups: Vec::new(),
            grouped: Vec::new(),
            implied: Vec::new(),
        };
        let mut plan =
            Plan { layout, regions: Vec::new(), further: Vec::new(), has_blocks_rule: false };
        for rule in rules {
            (rule.kind().descriptor().constrain)(rule, &mut plan).map_err(|why| rule.error(why))?;
        }
        Ok(plan.finish())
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

    fn add_house(&mut self, kind: HouseKind, index: usize, cells: impl IntoIterator<Item = Cell>) {
        self.houses.push(House::new(self.houses.len(), kind, index));
        self.members.extend(cells);
    }
}

/// A layout to which rules are still adding. Those that shape the blocks come first.
pub(super) struct Plan {
    layout: Layout,
    regions: Vec<Vec<Cell>>,
    further: Vec<(HouseKind, usize, Vec<Cell>)>,
    has_blocks_rule: bool,
}

impl Plan {
    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// The height and width of the boxes or, without any, of the usual ones.
    pub fn box_shape(&self) -> Result<(usize, usize), String> {
        let size = self.size();
        let shape = self.layout.boxes.or(usual_boxes(size));
        shape.ok_or_else(|| format!("it needs boxes, and a {size}x{size} grid can have none"))
    }

    pub fn set_boxes(&mut self, shape: Option<(usize, usize)>) -> Result<(), String> {
        if std::mem::replace(&mut self.has_blocks_rule, true) {
            return Err("another rule has shaped the boxes already".to_owned());
        }
        self.layout.boxes = shape;
        Ok(())
    }

    pub fn set_regions(&mut self, regions: Vec<Vec<Cell>>) -> Result<(), String> {
        (self.regions, self.layout.block_kind) = (regions, HouseKind::Region);
        self.set_boxes(None)
    }

    pub fn house(&mut self, kind: HouseKind, index: usize, cells: impl IntoIterator<Item = Cell>) {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        self.further.push((kind, index, cells));
    }

    pub fn implied_house(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.layout.implied.extend(cells);
    }

    /// Adds an extra region as a house, if it has a cell for every digit.
    pub fn extra_house(&mut self, cells: &[Cell]) -> Result<(), String> {
        let count = self.further.iter().filter(|(kind, ..)| *kind == HouseKind::Extra).count();
        if count == MOST_EXTRA_HOUSES {
            return Err(format!("a puzzle has at most {MOST_EXTRA_HOUSES} full extra regions"));
        }
        self.house(HouseKind::Extra, count, cells.iter().copied());
        Ok(())
    }

    /// These cells differ. `phrase` says how two of them lie.
    pub fn distinct(&mut self, cells: &[Cell], phrase: &'static str) -> Result<(), String> {
        if cells.len() > self.size() {
            return Err(format!(
                "its {} cells cannot differ with {} digits",
                cells.len(),
                self.size()
            ));
        }
        if let Some(place) = (1..cells.len()).find(|&place| cells[..place].contains(&cells[place]))
        {
            return Err(format!("{} is listed twice", cells[place]));
        }
        let Layout { groups, grouped, .. } = &mut self.layout;
        groups.push((grouped.len()..grouped.len() + cells.len(), phrase));
        grouped.extend(cells);
        Ok(())
    }

    fn finish(mut self) -> Layout {
        let mut layout = self.layout;
        self.further.sort_by_key(|&(kind, index, _)| (kind, index));
        for (kind, index, cells) in self.further {
            layout.add_house(kind, index, cells);
        }
        let blocks = layout.boxes.into_iter().flat_map(boxes).chain(self.regions);
        for (index, cells) in blocks.enumerate() {
            layout.add_house(layout.block_kind, index, cells);
        }
        let size = layout.size;
        for column in 0..size {
            layout.add_house(HouseKind::Column, column, rectangle(Cell::at(0, column), (size, 1)));
        }
        for row in 0..size {
            layout.add_house(HouseKind::Row, row, rectangle(Cell::at(row, 0), (1, size)));
        }
        layout
    }
}
