//! Puzzles whose givens lie on chosen cells.
//!
//! Any solution fills the pattern, and leaves thousands of solutions. A walk then changes two givens
//! at a time, always to the digits that leave the fewest. It may double their number to get out of
//! a hollow.

use std::str::FromStr;

use ninefold_base::{Budget, Cell, Digit, Random};
use ninefold_core::format::ReadError;
use ninefold_core::{Grid, Puzzle};
use ninefold_search::Solver;

use super::design::Design;
use super::exchange::fillings;

/// A walk that has not arrived by then is better started again.
const STEPS: usize = 300;
/// Beyond this, one filling is as bad as another.
const MOST_SOLUTIONS: u64 = 5000;

/// Where the givens of a [new puzzle](super::Generator::pattern) must lie.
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
    kept: Grid,
    free: Vec<Cell>,
}

impl FromStr for Pattern {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Pattern, ReadError> {
        let kept = with_symbols(text, &["."])?.givens().clone();
        // The reader takes a large grid that repeats one digit for a samurai, or for some other code.
        let alphabet = kept.rules().alphabet();
        let highest = if kept.size() > 9 { kept.size() } else { 1 };
        let all =
            with_symbols(text, &Vec::from_iter(Digit::up_to(highest).map(|it| alphabet.name(it))))?;
        let cells = all.givens().filled().map(|given| given.cell);
        Ok(Pattern { free: cells.filter(|&cell| kept.get(cell).is_none()).collect(), kept })
    }
}

/// Reads a pattern with these symbols, taken in turn, in place of its x's.
fn with_symbols(text: &str, symbols: &[&str]) -> Result<Puzzle, ReadError> {
    let mut symbols = symbols.iter().copied().cycle();
    let mut grid = String::new();
    for line in text.split_inclusive(['\n', '\r']) {
        // A line with other letters is a title, whose x is none of ours.
        let is_title = line.contains(|it: char| it.is_lowercase() && it != 'x');
        for character in line.chars() {
            match character {
                'x' | 'X' if !is_title => grid.extend(symbols.next()),
                _ => grid.push(character),
            }
        }
    }
    grid.parse()
}

impl Pattern {
    /// Its size, and any rules that it was written with.
    pub(super) fn rules(&self) -> &ninefold_core::rules::Rules {
        self.kept.rules()
    }

    pub(super) fn clues(&self) -> usize {
        self.free.len() + self.kept.filled().count()
    }

    /// `Err` says why no puzzle can have it.
    pub(super) fn check(&self, design: &Design, budget: &Budget) -> Result<(), String> {
        if self.free.is_empty() {
            return Err("the pattern has no x, which marks a cell for a given".to_owned());
        } else if design.size != self.kept.size() {
            return Err(format!("the pattern is {0}x{0}, so leave the size out", self.kept.size()));
        } else if !design.drawn_kinds().is_empty() {
            return Err("a pattern needs its clues written out with their cells".to_owned());
        } else if let Err(error) = Solver::within(budget).first(&self.kept.clone().into())
            && !error.is_undecided()
        {
            return Err(format!("the digits of the pattern have {error}"));
        }
        let Some((height, width)) =
            self.rules().layout().boxes().filter(|_| design.rules.is_empty())
        else {
            return Ok(());
        };
        let cells = Vec::from_iter(self.kept.filled().map(|it| it.cell).chain(self.free.clone()));
        let kinds =
            [("rows", height, Cell::row as fn(Cell) -> usize), ("columns", width, Cell::column)];
        for (name, band, line_of) in kinds {
            let is_empty = |&line: &usize| cells.iter().all(|&cell| line_of(cell) != line);
            let empty = Vec::from_iter((1..=design.size).filter(is_empty));
            if let Some([a, b]) =
                empty.windows(2).find(|it| (it[0] - 1) / band == (it[1] - 1) / band)
            {
                return Err(format!(
                    "no puzzle has this pattern: its empty {name} {a} and {b} could trade places"
                ));
            }
        }
        Ok(())
    }

    /// What `accept` makes of the first proper puzzle on the walk that it takes.
    pub(super) fn fill(
        &self,
        solution: &Grid,
        random: &mut Random,
        budget: &Budget,
        accept: impl Fn(Puzzle) -> Option<Puzzle>,
    ) -> Option<Puzzle> {
        let solver = Solver::within(budget);
        let mut puzzle = self.first_filling(solution, random, &solver)?;
        let mut solutions = solver.count(&puzzle, MOST_SOLUTIONS).ok()?;
        let mut has_moved = true;
        for _ in 0..STEPS {
            if let Some(accepted) =
                (has_moved && solutions == 1).then(|| accept(puzzle.clone())).flatten()
            {
                return Some(accepted);
            }
            let mut free = self.free.clone();
            let cells = Vec::from_iter((0..2).filter_map(|_| random.take(&mut free)));
            let mut others =
                fillings(&puzzle.givens().keeping(|it| !cells.contains(&it.cell)), &cells);
            others.retain(|other| *other != puzzle);
            random.shuffle(&mut others);
            let counts = solver.count_batch(&others, MOST_SOLUTIONS.min(2 * solutions + 1));
            let counts: Vec<u64> = counts.into_iter().collect::<Result<_, _>>().ok()?;
            let fair =
                others.into_iter().zip(counts).filter(|it| (1..=2 * solutions).contains(&it.1));
            let best = fair.min_by_key(|&(_, count)| count);
            has_moved = best.is_some();
            (puzzle, solutions) = best.unwrap_or((puzzle, solutions));
        }
        None
    }

    /// One that has a solution. Kept digits seldom fit the one that was drawn.
    fn first_filling(
        &self,
        solution: &Grid,
        random: &mut Random,
        solver: &Solver,
    ) -> Option<Puzzle> {
        let mut givens = solution.with_digits(self.kept.digits());
        let is_drawn_fit = givens.first_missing_from(solution).is_none();
        for &cell in &self.free {
            let mut digits = Vec::from_iter(Digit::up_to(solution.size()));
            givens.set(cell, solution.digit(cell));
            while !is_drawn_fit && solver.count(&givens.clone().into(), 1).ok()? == 0 {
                givens.set(cell, Some(random.take(&mut digits)?));
            }
        }
        Some(givens.into())
    }
}
