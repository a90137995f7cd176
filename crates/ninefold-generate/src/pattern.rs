//! Puzzles whose givens lie on chosen cells.
//!
//! Filling the pattern from a random solution leaves thousands of solutions. A local search then changes two
//! givens at a time, always to the digits that leave the fewest. A step may up to double their number, so
//! that the search can get out of a local minimum.

use std::str::FromStr;

use ninefold_base::{Budget, Cell, Digit, Random};
use ninefold_core::format::ReadError;
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Puzzle};
use ninefold_search::Solver;

use crate::exchange::fillings;
use crate::variant::Variant;

/// A search that has found no puzzle after this many steps is better started again.
const MOST_STEPS: usize = 300;
const GIVENS_CHANGED_PER_STEP: usize = 2;
/// Solutions are counted up to this. Beyond it, one filling is as bad as another.
const MOST_SOLUTIONS: u64 = 5000;

/// Where the givens of a [new puzzle](crate::Generator::pattern) must lie.
///
/// It parses from a grid in any layout, with `x` for a given and `.` or `0` for a blank. A digit is a
/// given that is kept.
///
/// ```
/// let puzzle = ninefold::Generator::new(1).pattern("1x.. ..x. .x.. x..x".parse()?).generate(0)?;
/// assert_eq!(puzzle.to_string().replace(['2', '3', '4', '1'], "x"), "xx....x..x..x..x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The givens that were written as digits.
    kept: Grid,
    /// The cells that were written as `x`.
    free: Vec<Cell>,
}

impl FromStr for Pattern {
    type Err = ReadError;

    /// The reader knows every layout of a grid, but not the symbol `x`. So the text is read twice: with a
    /// blank for each `x`, and with a digit for each. The cells that differ are those with an `x`.
    fn from_str(text: &str) -> Result<Pattern, ReadError> {
        let kept = read_replacing_x(text, &["."])?.givens().clone();

        // Up to 9x9 any digit will do. But the reader refuses a larger grid that lacks its high digits, since
        // that is usually a samurai or no Sudoku at all. So there, the x's take all the digits in turn.
        let digit_count = if kept.size() > 9 { kept.size() } else { 1 };
        let alphabet = kept.rules().alphabet();
        let digits = Vec::from_iter(Digit::up_to(digit_count).map(|digit| alphabet.name(digit)));
        let filled = read_replacing_x(text, &digits)?;

        let cells = filled.givens().filled().map(|given| given.cell);
        Ok(Pattern { free: cells.filter(|&cell| kept.get(cell).is_none()).collect(), kept })
    }
}

/// Reads a pattern as a puzzle, after replacing its x's by these symbols in turn.
fn read_replacing_x(text: &str, symbols: &[&str]) -> Result<Puzzle, ReadError> {
    let mut symbols = symbols.iter().copied().cycle();
    let mut replaced = String::new();
    for line in text.split_inclusive(['\n', '\r']) {
        // A line with other small letters is a title or a rule, in which an x is just a letter.
        let has_words = line.contains(|letter: char| letter.is_lowercase() && letter != 'x');
        for character in line.chars() {
            match character {
                'x' | 'X' if !has_words => replaced.extend(symbols.next()),
                _ => replaced.push(character),
            }
        }
    }
    replaced.parse()
}

/// A way to fill the pattern with digits, which has at least one solution.
struct Filling {
    puzzle: Puzzle,
    solution_count: u64,
}

impl Pattern {
    /// Its size, and any rules that it was written with.
    pub(crate) fn rules(&self) -> &Rules {
        self.kept.rules()
    }

    pub(crate) fn given_count(&self) -> usize {
        self.free.len() + self.kept.filled().count()
    }

    /// The error says why no puzzle of this variant can have the pattern.
    pub(crate) fn check(&self, variant: &Variant, budget: &Budget) -> Result<(), String> {
        if self.free.is_empty() {
            return Err("the pattern has no x, which marks a cell for a given".to_owned());
        }
        if variant.size != self.kept.size() {
            return Err(format!("the pattern is {0}x{0}, so leave the size out", self.kept.size()));
        }
        if !variant.drawn_kinds().is_empty() {
            return Err("a pattern needs its clues written out with their cells".to_owned());
        }
        if let Err(error) = Solver::within(budget).first(&self.kept.clone().into())
            && !error.is_undecided()
        {
            return Err(format!("the digits of the pattern have {error}"));
        }
        if variant.rules.is_empty()
            && let Some((box_height, box_width)) = self.rules().layout().boxes()
        {
            self.check_empty_lines("rows", box_height, Cell::row)?;
            self.check_empty_lines("columns", box_width, Cell::column)?;
        }
        Ok(())
    }

    /// Two empty rows of one band could trade places in any solution, and so could two empty columns of one
    /// stack. `line_of` numbers the lines from 1.
    fn check_empty_lines(
        &self,
        name: &str,
        lines_per_box: usize,
        line_of: fn(Cell) -> usize,
    ) -> Result<(), String> {
        let mut empty_lines = Vec::from_iter(1..=self.kept.size());
        for cell in self.kept.filled().map(|given| given.cell).chain(self.free.iter().copied()) {
            empty_lines.retain(|&line| line != line_of(cell));
        }
        for &[first, second] in empty_lines.array_windows() {
            if (first - 1) / lines_per_box == (second - 1) / lines_per_box {
                return Err(format!(
                    "no puzzle has this pattern: its empty {name} {first} and {second} could trade places"
                ));
            }
        }
        Ok(())
    }

    /// Searches from a solution for a proper puzzle that `accept` takes, and returns what `accept` makes of it.
    pub(crate) fn fill(
        &self,
        solution: &Grid,
        random: &mut Random,
        budget: &Budget,
        accept: impl Fn(Puzzle) -> Option<Puzzle>,
    ) -> Option<Puzzle> {
        let solver = Solver::within(budget);
        let puzzle = self.first_filling(solution, random, &solver)?;
        let solution_count = solver.count(&puzzle, MOST_SOLUTIONS).ok()?;
        let mut current = Filling { puzzle, solution_count };
        let mut is_new = true;
        for _ in 0..MOST_STEPS {
            if is_new
                && current.solution_count == 1
                && let Some(accepted) = accept(current.puzzle.clone())
            {
                return Some(accepted);
            }
            let neighbors = self.random_neighbors(&current.puzzle, random);
            let most_solutions = 2 * current.solution_count;
            let counts = solver.count_batch(&neighbors, MOST_SOLUTIONS.min(most_solutions + 1));
            let mut allowed = Vec::new();
            for (puzzle, count) in neighbors.into_iter().zip(counts) {
                let solution_count = count.ok()?;
                if (1..=most_solutions).contains(&solution_count) {
                    allowed.push(Filling { puzzle, solution_count });
                }
            }
            let best = allowed.into_iter().min_by_key(|filling| filling.solution_count);
            is_new = best.is_some();
            current = best.unwrap_or(current);
        }
        None
    }

    /// The other ways to fill a few random free cells, in a random order.
    fn random_neighbors(&self, puzzle: &Puzzle, random: &mut Random) -> Vec<Puzzle> {
        let mut free = self.free.clone();
        let cells =
            Vec::from_iter((0..GIVENS_CHANGED_PER_STEP).filter_map(|_| random.take(&mut free)));
        let other_givens = puzzle.givens().keeping(|given| !cells.contains(&given.cell));
        let mut neighbors = fillings(&other_givens, &cells);
        neighbors.retain(|neighbor| neighbor != puzzle);
        random.shuffle(&mut neighbors);
        neighbors
    }

    /// Fills the free cells from the solution. The kept digits seldom agree with that solution. Then each
    /// cell whose digit would leave no solution gets another at random.
    fn first_filling(
        &self,
        solution: &Grid,
        random: &mut Random,
        solver: &Solver,
    ) -> Option<Puzzle> {
        let mut givens = solution.with_digits(self.kept.digits());
        let agrees_with_solution = givens.first_missing_from(solution).is_none();
        for &cell in &self.free {
            let mut untried = Vec::from_iter(Digit::up_to(solution.size()));
            givens.set(cell, solution.digit(cell));
            while !agrees_with_solution && solver.count(&givens.clone().into(), 1).ok()? == 0 {
                givens.set(cell, Some(random.take(&mut untried)?));
            }
        }
        Some(givens.into())
    }
}
