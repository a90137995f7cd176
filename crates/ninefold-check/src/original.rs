//! Confirms that a record's puzzle has exactly one solution, which a deadly pattern needs.

use std::cell::OnceCell;

use crate::Check;
use crate::geometry::{Candidate, Candidates, Cell, House, Number};

/// Far more than the hardest known puzzles need.
const MOST_NODES: usize = 1_000_000;

/// The puzzle with one solution that the steps are solving: the givens or, if those have several
/// solutions, the starting position with its entries and marks.
#[derive(Clone, Default)]
pub struct Original {
    givens: Candidates,
    start: Candidates,
    /// Whether each candidate is left at the start.
    marks: Vec<bool>,
    /// Searched for only if a step asks.
    confirmed: OnceCell<Check<Grid>>,
}

impl Original {
    pub fn new(givens: Candidates, start: Candidates, marks: &[bool]) -> Original {
        Original { givens, start, marks: marks.to_vec(), confirmed: OnceCell::new() }
    }

    /// Whether this was a candidate of an empty cell. Fails if there is no such puzzle.
    pub fn allows(&self, candidate: Candidate) -> Check<bool> {
        let grid = self.confirmed.get_or_init(|| self.confirm()).clone()?;
        Ok(grid.places[candidate.digit.index()] & grid.empty & bit(candidate.cell()) != 0)
    }

    fn confirm(&self) -> Check<Grid> {
        let mut search = Search::new();
        let givens = search.grid(&self.givens, |_| true);
        let start = search.grid(&self.start, |candidate| self.marks[candidate.index()]);
        require!(
            search.count(start, 2)? == 1,
            "it needs a unique solution, and the start has none or several"
        );
        // The start's solution is one of the givens' too, so if they have only one, the two agree.
        Ok(if start == givens || search.count(givens, 2)? == 1 { givens } else { start })
    }
}

/// Sets of cells are masks.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Grid {
    empty: u128,
    /// Where each digit is, or can be.
    places: [u128; 9],
}

fn bit(cell: Cell) -> u128 {
    1 << cell.index()
}

/// Each cell of a mask, as a mask of its own.
fn each(mut cells: u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The candidates of a constraint: these digits, by index, in these cells.
type Choice = (std::ops::Range<usize>, u128);

struct Search {
    houses: Vec<u128>,
    nodes: usize,
}

impl Search {
    fn new() -> Search {
        let houses = Number::all().flat_map(|n| [House::Row(n), House::Column(n), House::Box(n)]);
        Search { houses: houses.map(|house| house.cells().map(bit).sum()).collect(), nodes: 0 }
    }

    /// The filled cells must not clash.
    fn grid(&self, filled: &Candidates, is_marked: impl Fn(Candidate) -> bool) -> Grid {
        let mut grid = Grid { empty: Cell::all().map(bit).sum(), places: [0; 9] };
        for digit in Number::all() {
            let marked = Cell::all().filter(|cell| is_marked(cell.with(digit)));
            grid.places[digit.index()] = marked.map(bit).sum();
        }
        filled.iter().fold(grid, |grid, at| self.place(grid, bit(at.cell()), at.digit.index()))
    }

    fn place(&self, mut grid: Grid, cell: u128, digit: usize) -> Grid {
        let seen = self.houses.iter().filter(|&house| house & cell != 0).fold(0, |a, b| a | b);
        grid.empty &= !cell;
        grid.places = grid.places.map(|places| places & !cell);
        grid.places[digit] = grid.places[digit] & !seen | cell;
        grid
    }

    /// The number of solutions, up to a limit.
    fn count(&mut self, grid: Grid, limit: usize) -> Check<usize> {
        self.nodes += 1;
        require!(self.nodes <= MOST_NODES, "its puzzle is too hard to confirm as unique");
        let Some((digits, cells)) = self.narrowest(&grid) else { return Ok(1) };
        let mut found = 0;
        for digit in digits {
            for cell in each(grid.places[digit] & cells) {
                found += self.count(self.place(grid, cell, digit), limit - found)?;
                if found == limit {
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }

    /// The unmet constraint with the fewest candidates, or the first that leaves no choice.
    fn narrowest(&self, grid: &Grid) -> Option<Choice> {
        let cells = each(grid.empty).map(|cell| {
            (grid.places.iter().filter(|&places| places & cell != 0).count(), (0..9, cell))
        });
        let digits = self.houses.iter().flat_map(|&house| {
            let places = grid.places.iter().map(move |places| places & house).enumerate();
            let unmet = places.filter(|(_, places)| places & !grid.empty == 0);
            unmet.map(|(digit, places)| (places.count_ones() as usize, (digit..digit + 1, places)))
        });
        let (mut fewest, mut narrowest) = (usize::MAX, None);
        for (size, choice) in cells.chain(digits) {
            if size < fewest {
                (fewest, narrowest) = (size, Some(choice));
            }
            if size <= 1 {
                break;
            }
        }
        narrowest
    }
}
