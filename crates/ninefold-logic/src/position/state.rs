//! The validated state on which techniques work. `sight.rs` adds what its rules say.

use std::sync::Arc;

use super::sight::Table;
use ninefold_base::{
    Candidate, CandidateSet, Cell, CellSet, Classic, Digit, DigitSet, Geometry, House,
};
use ninefold_core::{Clash, Grid, Marks, Puzzle};

/// Filled cells that do not clash, and candidates that no filled cell rules out.
#[derive(Clone)]
pub struct Position<G: Geometry = Classic> {
    pub(super) table: Option<Arc<Table<G>>>,
    givens: CellSet<G>,
    /// 0 is a blank.
    values: G::PerCell<u8>,
    empty: CellSet<G>,
    /// The candidates by cell, and the same by digit. A filled cell has none.
    by_cell: G::PerCell<DigitSet>,
    by_digit: CandidateSet<G>,
    /// The candidates of the puzzle as it was set, once that is known to have only one solution.
    original: CandidateSet<G>,
}

impl<G: Geometry> Position<G> {
    /// The geometry must be able to hold the puzzle.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Clash> {
        puzzle.grid().clash().map_or_else(|| Ok(Position::of_valid(puzzle)), Err)
    }

    /// For a puzzle that is known to have no clash.
    pub fn of_valid(puzzle: &Puzzle) -> Self {
        let mut position = Position::blank(puzzle.givens().filled().map(Candidate::cell).collect());
        position.table = (!G::IS_CLASSIC).then(|| Arc::new(Table::new(puzzle.rules())));
        let plain = puzzle.plain_marks();
        let marks = puzzle.marks().unwrap_or(&plain);
        for (cell, &value) in Cell::all_in(position.size()).zip(puzzle.grid().digits()) {
            position.load(cell, value, plain[cell] & marks[cell]);
        }
        position
    }

    fn blank(givens: CellSet<G>) -> Self {
        Position {
            table: None,
            givens,
            values: G::per_cell(0),
            empty: CellSet::EMPTY,
            by_cell: G::per_cell(DigitSet::EMPTY),
            by_digit: CandidateSet::EMPTY,
            original: CandidateSet::EMPTY,
        }
    }

    #[inline]
    fn load(&mut self, cell: Cell, value: u8, digits: DigitSet) {
        self.values[G::slot(cell)] = value;
        if value == 0 {
            self.empty.insert(cell);
            self.by_cell[G::slot(cell)] = digits;
            digits.iter().for_each(|digit| self.by_digit.insert(Candidate::new(cell, digit)));
        }
    }

    pub fn to_puzzle(&self) -> Puzzle {
        let grid = |cells: CellSet<G>| Grid::filled_with(self.rules(), self.filled_among(cells));
        let marks = Marks::from_fn(self.size(), |cell| self.candidates(cell));
        let all = Cell::all_in(self.size()).collect();
        Puzzle::from_parts(grid(self.givens), grid(all), Some(marks))
    }

    /// The same digits and candidates under the classic rules alone, if those are among its own.
    pub fn relaxed_to_classic(&self) -> Option<Position> {
        (self.size() == 9 && self.rules().layout().boxes() == Some((3, 3))).then(|| {
            let mut relaxed = Position::blank(self.givens.convert());
            for cell in Cell::all_in(9) {
                relaxed.load(cell, self.values[G::slot(cell)], self.candidates(cell));
            }
            relaxed
        })
    }

    /// Records that this position comes from `original`, which has exactly one solution.
    pub fn confirm_unique(&mut self, original: &Self) {
        self.original = original.by_digit;
    }

    /// What a deadly pattern may be made of: nothing, until the solution is confirmed unique.
    pub fn original_candidates(&self) -> CandidateSet<G> {
        self.original
    }

    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[G::slot(cell)])
    }

    /// The filled cells among these, each with its digit.
    pub fn filled_among(&self, cells: CellSet<G>) -> impl Iterator<Item = Candidate> {
        (cells - self.empty).iter().filter_map(|cell| Some(Candidate::new(cell, self.digit(cell)?)))
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet<G> {
        self.empty
    }

    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[G::slot(cell)]
    }

    /// The candidates of a house's cells, in order.
    #[inline]
    pub fn candidates_in(&self, house: House) -> G::PerDigit<DigitSet> {
        let members = self.members(house);
        G::per_digit(|place| members.get(place).map_or(DigitSet::EMPTY, |&it| self.candidates(it)))
    }

    /// All the candidates of these cells.
    pub fn candidates_of(&self, cells: CellSet<G>) -> CandidateSet<G> {
        self.by_digit & CandidateSet::in_cells(cells)
    }

    /// The digits that are candidates in any of these cells.
    #[inline]
    pub fn digits_of(&self, cells: CellSet<G>) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The cells with exactly this many candidates, from one to four.
    #[inline]
    pub fn cells_with(&self, count: usize) -> CellSet<G> {
        let mut more_than = [CellSet::EMPTY; 5];
        for places in self.digits().map(|digit| self.places(digit)) {
            (1..=count).rev().for_each(|at| more_than[at] |= more_than[at - 1] & places);
            more_than[0] |= places;
        }
        more_than[count - 1] - more_than[count]
    }

    #[inline]
    pub fn all_candidates(&self) -> CandidateSet<G> {
        self.by_digit
    }

    /// The cells where a digit is still a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<G> {
        self.by_digit.cells_of(digit)
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet<G> {
        self.places(digit) & self.cells(house)
    }

    /// The places of a digit that see every one of these cells.
    #[inline]
    pub fn seeing_all(&self, digit: Digit, cells: CellSet<G>) -> CellSet<G> {
        self.places(digit) & self.seen_by_all(cells)
    }

    /// The empty cells that have every one of these digits.
    pub fn cells_with_all(&self, digits: DigitSet) -> CellSet<G> {
        digits.iter().fold(self.empty, |cells, digit| cells & self.places(digit))
    }

    /// Fills a cell, and takes its digit from the peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.values[G::slot(cell)] = digit.value();
        self.empty.remove(cell);
        for digit in self.candidates(cell) {
            self.eliminate(Candidate::new(cell, digit));
        }
        for peer in self.places(digit) & self.peers(cell) {
            self.eliminate(Candidate::new(peer, digit));
        }
    }

    pub fn eliminate_all(&mut self, candidates: &CandidateSet<G>) {
        for digit in self.digits() {
            for cell in candidates.cells_of(digit) {
                self.eliminate(Candidate::new(cell, digit));
            }
        }
    }

    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.by_cell[G::slot(candidate.cell)].remove(candidate.digit);
        self.by_digit.remove(candidate);
    }
}
