//! A position's digits and candidates. `sight.rs` adds the methods that ask about its rules.

use std::sync::Arc;

use ninefold_base::{
    Candidate, CandidateSet, Cell, CellSet, Classic, Digit, DigitSet, Geometry, House,
};
use ninefold_core::{Clash, Grid, Marks, Puzzle};

use super::rule_table::RuleTable;

/// Filled cells that do not clash, and candidates that no filled cell rules out.
#[derive(Clone)]
pub struct Position<G: Geometry = Classic> {
    /// This is `None` in the classic geometry.
    pub(super) table: Option<Arc<RuleTable<G>>>,
    givens: CellSet<G>,
    /// The digit of each cell, or 0 if it is empty.
    values: G::PerCell<u8>,
    empty: CellSet<G>,
    /// The candidates by cell, and the same by digit. A filled cell has none.
    by_cell: G::PerCell<DigitSet>,
    by_digit: CandidateSet<G>,
    /// The candidates of the puzzle as it was set, once that is known to have only one solution.
    original: CandidateSet<G>,
}

impl<G: Geometry> Position<G> {
    /// The position of a puzzle, unless its filled cells clash. The geometry must be able to hold
    /// the puzzle.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Clash> {
        match puzzle.grid().clash() {
            Some(clash) => Err(clash),
            None => Ok(Position::of_valid(puzzle)),
        }
    }

    /// The position of a puzzle that is known to have no clash.
    pub fn of_valid(puzzle: &Puzzle) -> Self {
        let mut position = Position::blank(puzzle.givens().filled().map(Candidate::cell).collect());
        if !G::IS_CLASSIC {
            position.table = Some(Arc::new(RuleTable::new(puzzle.rules())));
        }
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

    /// Sets a cell of a blank position to a value or, if that is 0, gives it these candidates.
    #[inline]
    fn load(&mut self, cell: Cell, value: u8, digits: DigitSet) {
        self.values[G::slot(cell)] = value;
        if value == 0 {
            self.empty.insert(cell);
            self.by_cell[G::slot(cell)] = digits;
            for digit in digits {
                self.by_digit.insert(Candidate::new(cell, digit));
            }
        }
    }

    /// The position as a puzzle, with its candidates as pencil marks.
    pub fn to_puzzle(&self) -> Puzzle {
        let grid = |cells: CellSet<G>| Grid::filled_with(self.rules(), self.filled_among(cells));
        let marks = Marks::from_fn(self.size(), |cell| self.candidates(cell));
        let all = Cell::all_in(self.size()).collect();
        Puzzle::from_parts(grid(self.givens), grid(all), Some(marks))
    }

    /// The same digits and candidates under the classic rules alone, if the puzzle has all of those.
    pub fn relaxed_to_classic(&self) -> Option<Position> {
        if self.size() != 9 || self.rules().layout().boxes() != Some((3, 3)) {
            return None;
        }
        let mut relaxed = Position::blank(self.givens.convert());
        for cell in Cell::all_in(9) {
            relaxed.load(cell, self.values[G::slot(cell)], self.candidates(cell));
        }
        Some(relaxed)
    }

    /// Records that this position comes from `original`, which has exactly one solution.
    pub fn confirm_unique(&mut self, original: &Self) {
        self.original = original.by_digit;
    }

    /// The candidates that a deadly pattern may be made of. There are none until
    /// [`confirm_unique`](Self::confirm_unique) is called.
    pub fn original_candidates(&self) -> CandidateSet<G> {
        self.original
    }

    /// The digit of a cell, if it is filled.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[G::slot(cell)])
    }

    /// The filled cells among these, each with its digit.
    pub fn filled_among(&self, cells: CellSet<G>) -> impl Iterator<Item = Candidate> {
        (cells - self.empty).iter().filter_map(|cell| Some(Candidate::new(cell, self.digit(cell)?)))
    }

    /// The cells that are not filled.
    #[inline]
    pub fn empty_cells(&self) -> CellSet<G> {
        self.empty
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The digits that a cell can still hold. A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[G::slot(cell)]
    }

    /// The candidates of a house's cells, in order.
    #[inline]
    pub fn candidates_in(&self, house: House) -> G::PerDigit<DigitSet> {
        let members = self.members(house);
        G::per_digit(|place| match members.get(place) {
            Some(&cell) => self.candidates(cell),
            None => DigitSet::EMPTY,
        })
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
        // `more_than[n]` has the cells with more than `n` of the digits that were counted so far.
        let mut more_than = [CellSet::EMPTY; 5];
        for digit in self.digits() {
            let places = self.places(digit);
            for index in (0..count).rev() {
                more_than[index + 1] |= more_than[index] & places;
            }
            more_than[0] |= places;
        }
        more_than[count - 1] - more_than[count]
    }

    /// Every candidate of the position.
    #[inline]
    pub fn all_candidates(&self) -> CandidateSet<G> {
        self.by_digit
    }

    /// The cells where a digit is still a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<G> {
        self.by_digit.cells_of(digit)
    }

    /// The cells of a house where a digit is still a candidate.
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

    /// Fills a cell, and removes its digit from the candidates of its peers.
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

    /// Removes these candidates.
    pub fn eliminate_all(&mut self, candidates: &CandidateSet<G>) {
        for digit in self.digits() {
            for cell in candidates.cells_of(digit) {
                self.eliminate(Candidate::new(cell, digit));
            }
        }
    }

    /// Removes one candidate.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.by_cell[G::slot(candidate.cell)].remove(candidate.digit);
        self.by_digit.remove(candidate);
    }
}
