//! Random copies of a puzzle that have its canonical form.

use ninefold_base::{Cell, Digit, Random};

use crate::model::{Grid, Marks, Puzzle};
use crate::rules::{RuleError, RuleErrorKind};

impl Puzzle {
    /// The same puzzle with its digits relabelled, its lines and bands swapped, and perhaps
    /// transposed. Entries, marks and a stored solution move with their cells. Drawings and fog are
    /// left out, and with them the description.
    ///
    /// A seed and the givens define an endless list of copies, numbered from 0. A puzzle of any size
    /// has them, unless it has further rules, which the swaps would break, or is doubtful.
    ///
    /// ```
    /// let puzzle = ninefold::Generator::new(1).generate(0)?;
    /// let copy = puzzle.disguise(7, 0)?;
    /// assert_ne!(copy, puzzle);
    /// assert_eq!(copy.givens().canonical(), puzzle.givens().canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn disguise(&self, seed: u64, number: u64) -> Result<Puzzle, RuleError> {
        if self.is_doubtful() {
            let reason = "a disguise might break a rule that was not read";
            return Err(RuleError::new(RuleErrorKind::NoDisguise, reason));
        }
        Ok(Disguise::new(self.givens(), seed, number)?.puzzle(self))
    }
}

/// A permutation of the cells, and one of the digits.
pub struct Disguise {
    /// For each cell of the copy, that of the original.
    origins: Vec<Cell>,
    /// For each digit of the original, that of the copy.
    labels: Vec<Digit>,
}

impl Disguise {
    /// The disguise with this number, in the list that a seed and some givens define.
    pub fn new(givens: &Grid, seed: u64, number: u64) -> Result<Disguise, RuleError> {
        let rules = givens.rules();
        let size = givens.size();
        if let Some(rule) = rules.iter().next() {
            let reason = format!("a disguise would break the rule `{}`", rule.kind());
            return Err(RuleError::new(RuleErrorKind::NoDisguise, reason));
        }
        let mut random = Random::for_grid(seed, number, givens.digits());
        let (height, width) = rules.layout().boxes().unwrap_or((1, 1));
        let [rows, columns] = [height, width].map(|band| shuffled_lines(size, band, &mut random));
        let is_transposed = height == width && random.below(2) == 1;
        let origin = |cell: Cell| {
            let row = rows[cell.row_index()];
            let column = columns[cell.column_index()];
            if is_transposed { Cell::at(column, row) } else { Cell::at(row, column) }
        };
        let mut labels = Vec::from_iter(Digit::up_to(size));
        random.shuffle(&mut labels);
        Ok(Disguise { origins: givens.cells().map(origin).collect(), labels })
    }

    /// The copy of a puzzle, with its entries and marks, and what is still true of its presentation.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let marks = puzzle.marks().map(|marks| {
            let relabelled =
                |&cell: &Cell| marks[cell].iter().map(|digit| self.label(digit)).collect();
            Marks::from_iter(self.origins.iter().map(relabelled))
        });
        let mut presentation = puzzle.presentation().of_changed_grid(puzzle.rules());
        presentation.solution = puzzle.stored_solution().map(|solution| self.grid(solution));
        Puzzle::from_parts(self.grid(puzzle.givens()), self.grid(puzzle.grid()), marks)
            .with_presentation(presentation)
    }

    /// The copy of a grid, such as the solution.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let value = |&cell: &Cell| grid.digit(cell).map_or(0, |digit| self.label(digit).value());
        grid.with_digits(&Vec::from_iter(self.origins.iter().map(value)))
    }

    fn label(&self, digit: Digit) -> Digit {
        self.labels[digit.index()]
    }
}

/// An order of the lines that keeps each band together.
fn shuffled_lines(size: usize, band: usize, random: &mut Random) -> Vec<usize> {
    let mut starts = Vec::from_iter((0..size).step_by(band));
    random.shuffle(&mut starts);
    let mut lines = Vec::from_iter(starts.into_iter().flat_map(|start| start..start + band));
    for lines_of_band in lines.chunks_mut(band) {
        random.shuffle(lines_of_band);
    }
    lines
}
