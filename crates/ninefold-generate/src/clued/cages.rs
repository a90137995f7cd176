//! Cuts some cells of a solution into compact cages, in which no digit repeats.

use ninefold_base::{Cell, CellSet, DigitSet, Random, Wide};
use ninefold_core::Grid;
use ninefold_core::rules::{Rule, RuleKind, bounds};

/// A cell that is left over may make a cage this large.
const MOST_CELLS: usize = 5;
const MOST_TRIES: usize = 20;

pub(super) type Cage = Vec<Cell>;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How often a cage has two cells, three, four and five.
    pub sizes: [usize; 4],
    /// Whether to favour very low and very high sums, from which a beginner can start.
    pub is_telling: bool,
}

pub(super) fn rule(cage: &[Cell], solution: &Grid) -> Rule {
    Rule::new(RuleKind::CAGE).with_values([total(cage, solution)]).with_cells(cage.iter().copied())
}

fn total(cells: &[Cell], solution: &Grid) -> i32 {
    cells.iter().filter_map(|&cell| solution.get(cell)).map(i32::from).sum()
}

/// No cage has just one cell.
pub(super) fn partition(
    cells: CellSet<Wide>,
    solution: &Grid,
    style: Style,
    random: &mut Random,
) -> Option<Vec<Cage>> {
    (0..MOST_TRIES).find_map(|_| try_partition(cells, solution, style, random))
}

fn try_partition(
    cells: CellSet<Wide>,
    solution: &Grid,
    style: Style,
    random: &mut Random,
) -> Option<Vec<Cage>> {
    let (size, mut cages) = (solution.size(), Vec::<Cage>::new());
    let (mut free, mut order) = (Free::new(cells, size), Vec::from_iter(cells));
    random.shuffle(&mut order);
    let may_join = |cage: &[Cell], cell: Cell| {
        cage.iter().any(|&other| other.borders(cell))
            && cage.iter().all(|&it| solution.get(it) != solution.get(cell))
    };
    // The most hemmed in goes first, lest it be left alone.
    while let Some(&start) = order.iter().min_by_key(|&&cell| free.exits(cell)) {
        let (mut cage, wanted) = (vec![start], draw_size(style.sizes, random).min(size - 1));
        free.remove(start);
        while cage.len() < wanted {
            let near = cage.iter().flat_map(|cell| cell.neighbors(size));
            let choices = near.filter(|&it| free.cells.contains(it) && may_join(&cage, it));
            let cost = |&cell: &Cell| {
                let shape = 2 * sprawl(&cage, cell) + free.exits(cell) + random.below(4);
                shape + if style.is_telling { slack(&cage, cell, solution) } else { 0 }
            };
            let Some(next) = choices.min_by_key(cost) else { break };
            free.remove(next);
            cage.push(next);
        }
        order.retain(|&cell| free.cells.contains(cell));
        if cage.len() > 1 {
            cages.push(cage);
        } else {
            let hosts = cages.iter_mut().filter(|it| it.len() < MOST_CELLS && may_join(it, start));
            hosts.min_by_key(|host| host.len())?.push(start);
        }
    }
    Some(cages)
}

/// The cells that are in no cage yet.
struct Free {
    cells: CellSet<Wide>,
    size: usize,
    /// In reading order.
    exits: Vec<usize>,
}

impl Free {
    fn new(cells: CellSet<Wide>, size: usize) -> Free {
        let mut exits = vec![0; size * size];
        for neighbor in cells.iter().flat_map(|cell| cell.neighbors(size)) {
            exits[neighbor.index_in(size)] += 1;
        }
        Free { cells, size, exits }
    }

    /// How many of a cell's neighbours are free.
    fn exits(&self, cell: Cell) -> usize {
        self.exits[cell.index_in(self.size)]
    }

    fn remove(&mut self, cell: Cell) {
        self.cells.remove(cell);
        cell.neighbors(self.size).for_each(|it| self.exits[it.index_in(self.size)] -= 1);
    }
}

fn draw_size(sizes: [usize; 4], random: &mut Random) -> usize {
    let draw = random.below(sizes.iter().sum());
    2 + (1..sizes.len()).filter(|&count| sizes[..count].iter().sum::<usize>() <= draw).count()
}

/// How far a cell is from the farthest of a cage.
fn sprawl(cage: &[Cell], cell: Cell) -> usize {
    let distance =
        |&other: &Cell| cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column());
    cage.iter().map(distance).max().unwrap_or(0)
}

/// How far the sum of a cage and a cell is from the least or the most that it could be. The nearer, the
/// fewer sets of digits have it.
fn slack(cage: &[Cell], cell: Cell, solution: &Grid) -> usize {
    let sum = total(cage, solution) + total(&[cell], solution);
    let [least, most] = bounds(DigitSet::up_to(solution.size()), cage.len() + 1);
    (sum - least).min(most - sum) as usize
}
