//! Cuts some cells of a solution into compact cages, in which no digit repeats.

use ninefold_base::{Cell, CellSet, DigitSet, Random, Wide};
use ninefold_core::Grid;
use ninefold_core::rules::{Rule, RuleKind, bounds};

const FEWEST_CELLS: usize = 2;
/// A cell that is left alone may join a cage that has fewer cells than this.
const MOST_CELLS: usize = 5;
const MOST_TRIES: usize = 20;
/// A random number below this is added to the cost of each cell that could join a cage, to vary the shapes.
const COST_NOISE: usize = 4;

pub(super) type Cage = Vec<Cell>;

#[derive(Clone, Copy)]
pub(super) struct CageStyle {
    /// How often a cage has two cells, three, four and five.
    pub size_weights: [usize; 4],
    /// Whether to favour very low and very high sums, from which a beginner can start.
    pub prefers_extreme_sums: bool,
}

/// The rule for a cage, with the sum that it has in the solution.
pub(super) fn to_rule(cage: &[Cell], solution: &Grid) -> Rule {
    Rule::new(RuleKind::CAGE).with_values([sum_of(cage, solution)]).with_cells(cage.iter().copied())
}

fn sum_of(cells: &[Cell], solution: &Grid) -> i32 {
    cells.iter().filter_map(|&cell| solution.get(cell)).map(i32::from).sum()
}

/// Cuts these cells into cages of two cells or more, or gives up after a few tries.
pub(super) fn partition(
    cells: CellSet<Wide>,
    solution: &Grid,
    style: CageStyle,
    random: &mut Random,
) -> Option<Vec<Cage>> {
    (0..MOST_TRIES).find_map(|_| try_partition(cells, solution, style, random))
}

/// `None` if a cell is left alone, and can join no cage.
fn try_partition(
    cells: CellSet<Wide>,
    solution: &Grid,
    style: CageStyle,
    random: &mut Random,
) -> Option<Vec<Cage>> {
    let mut cages = Vec::<Cage>::new();
    let mut free = FreeCells::new(cells, solution.size());
    let mut starts = Vec::from_iter(cells);
    random.shuffle(&mut starts);
    // The cell with the fewest free neighbours goes first, so that it is not left alone.
    while let Some(&start) = starts.iter().min_by_key(|&&cell| free.neighbor_count(cell)) {
        let cage = grow_cage(start, &mut free, solution, style, random);
        starts.retain(|&cell| free.cells.contains(cell));
        if cage.len() >= FEWEST_CELLS {
            cages.push(cage);
        } else {
            let hosts = cages
                .iter_mut()
                .filter(|host| host.len() < MOST_CELLS && may_join(host, start, solution));
            hosts.min_by_key(|host| host.len())?.push(start);
        }
    }
    Some(cages)
}

/// Grows a cage from one cell to a random size, or until no free cell may join it.
fn grow_cage(
    start: Cell,
    free: &mut FreeCells,
    solution: &Grid,
    style: CageStyle,
    random: &mut Random,
) -> Cage {
    let size = solution.size();
    let wanted_length = random_length(style, random).min(size - 1);
    let mut cage = vec![start];
    free.remove(start);
    while cage.len() < wanted_length {
        let neighbors = cage.iter().flat_map(|cell| cell.neighbors(size));
        let choices =
            neighbors.filter(|&cell| free.cells.contains(cell) && may_join(&cage, cell, solution));
        // A cell costs less if it keeps the cage compact, or if it has few other cages left to join.
        let cost = |&cell: &Cell| {
            let mut cost = 2 * farthest_distance(&cage, cell)
                + free.neighbor_count(cell)
                + random.below(COST_NOISE);
            if style.prefers_extreme_sums {
                cost += distance_from_extreme_sum(&cage, cell, solution);
            }
            cost
        };
        let Some(next) = choices.min_by_key(cost) else { break };
        free.remove(next);
        cage.push(next);
    }
    cage
}

/// Whether a cell borders on a cage, and has a digit that the cage lacks.
fn may_join(cage: &[Cell], cell: Cell, solution: &Grid) -> bool {
    cage.iter().any(|&member| member.borders(cell))
        && cage.iter().all(|&member| solution.get(member) != solution.get(cell))
}

fn random_length(style: CageStyle, random: &mut Random) -> usize {
    let mut draw = random.below(style.size_weights.iter().sum());
    let mut length = FEWEST_CELLS;
    for weight in style.size_weights {
        if draw < weight {
            break;
        }
        draw -= weight;
        length += 1;
    }
    length
}

/// How many rows and columns a cell is from the farthest cell of a cage.
fn farthest_distance(cage: &[Cell], cell: Cell) -> usize {
    let distance =
        |&other: &Cell| cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column());
    cage.iter().map(distance).max().unwrap_or(0)
}

/// How far the sum of a cage and a cell is from the least or the most that it could be. The nearer it is, the
/// fewer combinations of digits have it.
fn distance_from_extreme_sum(cage: &[Cell], cell: Cell, solution: &Grid) -> usize {
    let sum = sum_of(cage, solution) + sum_of(&[cell], solution);
    let [least, most] = bounds(DigitSet::up_to(solution.size()), cage.len() + 1);
    (sum - least).min(most - sum) as usize
}

/// The cells that are in no cage yet.
struct FreeCells {
    cells: CellSet<Wide>,
    size: usize,
    /// For each cell in reading order, how many of its neighbours are free.
    neighbor_counts: Vec<usize>,
}

impl FreeCells {
    fn new(cells: CellSet<Wide>, size: usize) -> FreeCells {
        let mut neighbor_counts = vec![0; size * size];
        for neighbor in cells.iter().flat_map(|cell| cell.neighbors(size)) {
            neighbor_counts[neighbor.index_in(size)] += 1;
        }
        FreeCells { cells, size, neighbor_counts }
    }

    fn neighbor_count(&self, cell: Cell) -> usize {
        self.neighbor_counts[cell.index_in(self.size)]
    }

    fn remove(&mut self, cell: Cell) {
        self.cells.remove(cell);
        for neighbor in cell.neighbors(self.size) {
            self.neighbor_counts[neighbor.index_in(self.size)] -= 1;
        }
    }
}
