//! New shapes for a jigsaw's regions.
//!
//! They start as boxes or, without any, as rows. Then neighbouring regions trade a cell for a cell,
//! again and again, wherever both stay in one piece.

use ninefold_base::{Cell, LARGEST_SIZE, Random};
use ninefold_core::rules::{Rule, RuleKind, Rules, usual_boxes};

const TRIES_PER_CELL: usize = 12;
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// For each row, a bit for each column.
type Shape = Vec<u32>;

pub(super) struct Regions {
    size: usize,
    /// The region of each cell, in reading order.
    owners: Vec<usize>,
    shapes: Vec<Shape>,
}

impl Regions {
    pub fn new(size: usize) -> Regions {
        let (height, width) = usual_boxes(size).unwrap_or((1, size));
        let mut regions =
            Regions { size, owners: vec![0; size * size], shapes: vec![vec![0; size]; size] };
        for cell in Cell::all_in(size) {
            regions.give(cell, cell.row_index() / height * height + cell.column_index() / width);
        }
        regions
    }

    pub fn stir(&mut self, random: &mut Random, may_trade: impl Fn(Cell, Cell) -> bool) {
        let size = self.size;
        for _ in 0..TRIES_PER_CELL * size * size {
            let cell = Cell::from_index_in(size, random.below(size * size));
            let Some(neighbour) = cell.moved(SIDES[random.below(4)], size) else { continue };
            let (own, other) = (self.owner(cell), self.owner(neighbour));
            if own == other {
                continue;
            }
            let offers =
                Vec::from_iter(self.border(other, own).filter(|&offer| may_trade(cell, offer)));
            let Some(&offer) = offers.get(random.below(offers.len())) else { continue };
            self.give(cell, other);
            self.give(offer, own);
            if !(is_in_one_piece(&self.shapes[own]) && is_in_one_piece(&self.shapes[other])) {
                self.give(cell, own);
                self.give(offer, other);
            }
        }
    }

    /// These rules with its regions, unless they are boxes or one is a whole line.
    pub fn added_to(&self, rules: &Rules) -> Option<Rules> {
        let is_line = |shape: &Shape| {
            let columns = shape.iter().fold(0, |columns, row| columns | row);
            [1, self.size].contains(&(columns.count_ones() as usize))
        };
        if self.shapes.iter().any(is_line) {
            return None;
        }
        let regions = self.shapes.iter().map(|shape| cells(shape.iter().copied()));
        let rules = rules.with([Rule::new(RuleKind::JIGSAW).with_groups(regions)]).ok()?;
        rules.has(RuleKind::JIGSAW).then_some(rules)
    }

    fn owner(&self, cell: Cell) -> usize {
        self.owners[cell.index_in(self.size)]
    }

    fn give(&mut self, cell: Cell, region: usize) {
        let before = std::mem::replace(&mut self.owners[cell.index_in(self.size)], region);
        self.shapes[before][cell.row_index()] &= !(1 << cell.column_index());
        self.shapes[region][cell.row_index()] |= 1 << cell.column_index();
    }

    /// The cells of one region that touch another.
    fn border(&self, region: usize, other: usize) -> impl Iterator<Item = Cell> {
        cells(
            (0..self.size)
                .map(move |row| self.shapes[region][row] & near(&self.shapes[other], row)),
        )
    }
}

fn cells(rows: impl Iterator<Item = u32>) -> impl Iterator<Item = Cell> {
    rows.enumerate().flat_map(|(row, columns)| {
        let left = std::iter::successors(Some(columns), |&left| Some(left & left.wrapping_sub(1)));
        left.take_while(|&left| left != 0)
            .map(move |left| Cell::at(row, left.trailing_zeros() as usize))
    })
}

/// The cells of a row that are in a shape or share a side with it.
fn near(shape: &[u32], row: usize) -> u32 {
    let at = |row: usize| shape.get(row).copied().unwrap_or(0);
    at(row.wrapping_sub(1)) | at(row + 1) | at(row) | at(row) << 1 | at(row) >> 1
}

fn is_in_one_piece(shape: &[u32]) -> bool {
    let top = shape.iter().position(|&row| row != 0).unwrap_or(0);
    let mut reached = [0; LARGEST_SIZE];
    reached[top] = 1 << shape[top].trailing_zeros();
    loop {
        let before = reached;
        (top..shape.len()).for_each(|row| reached[row] = near(&reached, row) & shape[row]);
        if reached == before {
            return reached[..shape.len()] == *shape;
        }
    }
}
