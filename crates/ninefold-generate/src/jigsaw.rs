//! Jigsaws with new regions for each puzzle.
//!
//! The regions start as boxes or, in a grid without any, as rows. Then neighbouring regions trade a cell for
//! a cell, again and again, wherever both stay connected.

use ninefold_base::{Budget, Cell, LARGEST_SIZE, Random, bits};
use ninefold_core::Grid;
use ninefold_core::rules::{Rule, RuleKind, Rules, usual_boxes};

use crate::error::misfit;
use crate::variant_solution;

/// Above this size, too few random shapes have a solution that a search can find.
const LARGEST_WITHOUT_BOXES: usize = 13;
/// How often a large jigsaw trades cells and is then solved afresh.
const ROUNDS_OF_TRADES: usize = 6;
/// A round tries this many trades for each cell of the grid.
const TRADES_PER_CELL: usize = 12;
/// The steps to a cell's four neighbours, down and to the right.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Whether these rules ask for a jigsaw without giving its regions.
pub(crate) fn is_asked_for(rules: &[Rule]) -> bool {
    rules.contains(&Rule::new(RuleKind::JIGSAW))
}

/// The rules that hold whatever the regions will be, or why no regions can be drawn.
pub(crate) fn rules_without_regions(rules: &Rules) -> Result<Rules, String> {
    let size = rules.size();
    if size > LARGEST_WITHOUT_BOXES && usual_boxes(size).is_none() {
        return Err(format!(
            "a jigsaw above {LARGEST_WITHOUT_BOXES}x{LARGEST_WITHOUT_BOXES} is made from boxes, and a {size}x{size} grid has none"
        ));
    }
    rules.with([Rule::new(RuleKind::NO_BOXES)]).map_err(|error| misfit(&error))
}

/// A random full grid under these rules and new regions, unless none is found soon.
pub(crate) fn random_solution(rules: &Rules, random: &mut Random, budget: &Budget) -> Option<Grid> {
    let size = rules.size();
    let mut regions = Regions::new(size);
    if size <= 9 || usual_boxes(size).is_none() {
        regions.trade_cells(random, |_, _| true);
        return variant_solution::draw(&regions.added_to(rules)?, random, budget);
    }
    // Random shapes of a large grid are hard to fill. So it starts from a solution with boxes, and trades
    // only cells that hold the same digit, which keeps that solution valid.
    let mut solution = variant_solution::draw(rules, random, budget)?;
    for round in 1..=ROUNDS_OF_TRADES {
        regions.trade_cells(random, |cell, other| solution.digit(cell) == solution.digit(other));
        solution = Grid::of(&regions.added_to(rules)?, solution.digits());
        // Another solution allows other trades.
        if round < ROUNDS_OF_TRADES {
            solution = variant_solution::draw(solution.rules(), random, budget).unwrap_or(solution);
        }
    }
    Some(solution)
}

/// The cells of a region: for each row, a mask with a bit for each column.
type Shape = Vec<u32>;

struct Regions {
    size: usize,
    /// The region of each cell, in reading order.
    region_of_cell: Vec<usize>,
    shapes: Vec<Shape>,
}

impl Regions {
    /// The usual boxes, or the rows if the size has none.
    fn new(size: usize) -> Regions {
        let (height, width) = usual_boxes(size).unwrap_or((1, size));
        let mut regions = Regions {
            size,
            region_of_cell: vec![0; size * size],
            shapes: vec![vec![0; size]; size],
        };
        for cell in Cell::all_in(size) {
            let band = cell.row_index() / height;
            let stack = cell.column_index() / width;
            regions.assign(cell, band * height + stack);
        }
        regions
    }

    /// Makes a round of random trades, each of two cells that `may_trade` allows.
    fn trade_cells(&mut self, random: &mut Random, may_trade: impl Fn(Cell, Cell) -> bool) {
        let size = self.size;
        for _ in 0..TRADES_PER_CELL * size * size {
            let cell = Cell::from_index_in(size, random.below(size * size));
            let Some(neighbor) = cell.moved(SIDES[random.below(SIDES.len())], size) else {
                continue;
            };
            let own_region = self.region_of(cell);
            let other_region = self.region_of(neighbor);
            if own_region == other_region {
                continue;
            }
            let border = self.border(other_region, own_region);
            let offers = Vec::from_iter(border.filter(|&offer| may_trade(cell, offer)));
            let Some(&offer) = offers.get(random.below(offers.len())) else { continue };
            self.assign(cell, other_region);
            self.assign(offer, own_region);
            if !is_connected(&self.shapes[own_region]) || !is_connected(&self.shapes[other_region])
            {
                self.assign(cell, own_region);
                self.assign(offer, other_region);
            }
        }
    }

    /// These rules with the regions added. `None` if the regions are still boxes, or one is a whole line.
    fn added_to(&self, rules: &Rules) -> Option<Rules> {
        if self.shapes.iter().any(|shape| is_line(shape)) {
            return None;
        }
        let regions = self.shapes.iter().map(|shape| cells_of(shape.iter().copied()));
        let rules = rules.with([Rule::new(RuleKind::JIGSAW).with_groups(regions)]).ok()?;
        // The rules drop a jigsaw whose regions are boxes.
        rules.has(RuleKind::JIGSAW).then_some(rules)
    }

    fn region_of(&self, cell: Cell) -> usize {
        self.region_of_cell[cell.index_in(self.size)]
    }

    /// Moves a cell into a region.
    fn assign(&mut self, cell: Cell, region: usize) {
        let previous =
            std::mem::replace(&mut self.region_of_cell[cell.index_in(self.size)], region);
        let column_bit = 1 << cell.column_index();
        self.shapes[previous][cell.row_index()] &= !column_bit;
        self.shapes[region][cell.row_index()] |= column_bit;
    }

    /// The cells of one region that share a side with another region.
    fn border(&self, region: usize, other: usize) -> impl Iterator<Item = Cell> {
        let rows = 0..self.size;
        cells_of(
            rows.map(move |row| self.shapes[region][row] & grown_row(&self.shapes[other], row)),
        )
    }
}

/// The cells of a shape, in reading order.
fn cells_of(rows: impl Iterator<Item = u32>) -> impl Iterator<Item = Cell> {
    rows.enumerate()
        .flat_map(|(row, columns)| bits(columns).map(move |column| Cell::at(row, column)))
}

/// The cells of a row that are in a shape or share a side with it.
fn grown_row(shape: &[u32], row: usize) -> u32 {
    let columns = |row: usize| shape.get(row).copied().unwrap_or(0);
    let own = columns(row);
    columns(row.wrapping_sub(1)) | columns(row + 1) | own | own << 1 | own >> 1
}

/// Whether a region is a whole row or a whole column.
fn is_line(shape: &[u32]) -> bool {
    let mut columns = 0;
    for row in shape {
        columns |= row;
    }
    let width = columns.count_ones() as usize;
    width == 1 || width == shape.len()
}

/// Whether a flood fill from the first cell of a shape reaches all of it.
fn is_connected(shape: &[u32]) -> bool {
    let top = shape.iter().position(|&row| row != 0).unwrap_or(0);
    let mut reached = [0; LARGEST_SIZE];
    reached[top] = 1 << shape[top].trailing_zeros();
    loop {
        let before = reached;
        for row in top..shape.len() {
            reached[row] = grown_row(&reached, row) & shape[row];
        }
        if reached == before {
            return reached[..shape.len()] == *shape;
        }
    }
}
