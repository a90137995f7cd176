//! Cuts some cells of a solution into compact cages, in which no digit repeats.

use crate::model::{Cell, CellSet, Grid, Wide};
use crate::random::Random;
use crate::rules::{Rule, RuleKind};

/// A cell that is left over may make a cage this large.
const MOST_CELLS: usize = 5;
const MOST_TRIES: usize = 20;

pub(super) type Cage = Vec<Cell>;

pub(super) fn rule(cage: &[Cell], solution: &Grid) -> Rule {
    let total = cage.iter().filter_map(|&cell| solution.get(cell)).map(i32::from).sum();
    Rule::new(RuleKind::CAGE).with_values([total]).with_cells(cage.iter().copied())
}

/// `sizes` says how often a cage has two cells, three and so on. None has one.
pub(super) fn partition(
    cells: CellSet<Wide>,
    solution: &Grid,
    sizes: [usize; 4],
    random: &mut Random,
) -> Option<Vec<Cage>> {
    (0..MOST_TRIES).find_map(|_| try_partition(cells, solution, sizes, random))
}

fn try_partition(
    mut free: CellSet<Wide>,
    solution: &Grid,
    sizes: [usize; 4],
    random: &mut Random,
) -> Option<Vec<Cage>> {
    let (size, mut cages) = (solution.size(), Vec::<Cage>::new());
    let mut order = Vec::from_iter(free);
    random.shuffle(&mut order);
    let may_join = |cage: &[Cell], cell: Cell| {
        cage.iter().any(|&other| other.borders(cell))
            && cage.iter().all(|&it| solution.get(it) != solution.get(cell))
    };
    // The most hemmed in goes first, lest it be left alone.
    let exits = |free: &CellSet<Wide>, cell: Cell| {
        cell.neighbors(size).filter(|&it| free.contains(it)).count()
    };
    while let Some(&start) = order.iter().min_by_key(|&&cell| exits(&free, cell)) {
        let (mut cage, wanted) = (vec![start], draw_size(sizes, random).min(size - 1));
        free.remove(start);
        while cage.len() < wanted {
            let near = cage.iter().flat_map(|cell| cell.neighbors(size));
            let choices =
                Vec::from_iter(near.filter(|&it| free.contains(it) && may_join(&cage, it)));
            let cost =
                |&&cell: &&Cell| 2 * sprawl(&cage, cell) + exits(&free, cell) + random.below(4);
            let Some(&next) = choices.iter().min_by_key(cost) else { break };
            free.remove(next);
            cage.push(next);
        }
        order.retain(|&cell| free.contains(cell));
        if cage.len() > 1 {
            cages.push(cage);
        } else {
            let hosts = cages.iter_mut().filter(|it| it.len() < MOST_CELLS && may_join(it, start));
            hosts.min_by_key(|host| host.len())?.push(start);
        }
    }
    Some(cages)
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
