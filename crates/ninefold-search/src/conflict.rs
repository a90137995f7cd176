//! Why a puzzle has no solution: a few of its rules and digits that cannot all hold.
//!
//! It starts from all of them, and leaves out whatever the rest can be refuted without. A trial that is
//! not refuted soon counts as one with a solution. So the answer is always a true conflict, and one that
//! is easy to see, though not always the smallest.

use std::fmt;

use ninefold_base::{Alphabet, Budget, Candidate, Cell, DigitSet, Undecided};
use ninefold_core::rules::{Rule, RuleKind};
use ninefold_core::{Marks, Puzzle};

use super::{Solver, clued, stop_if};

/// How many turns of the search a trial gets, in each round. A turn takes about a millisecond.
const PATIENCE: [u32; 3] = [1, 8, 64];
/// For all the trials of one puzzle.
const MOST_TURNS: u32 = 2000;
const MOST_NAMED: usize = 12;

/// Rules and filled cells that no grid can meet together, whatever else its puzzle has.
///
/// It displays as a clause that names them.
///
/// ```
/// use ninefold::{Puzzle, Solver};
///
/// let puzzle: Puzzle = "size 9\ncage 3 r1c1 r1c2\ncage 17 r5c5 r5c6\ncage 4 r1c8 r1c9".parse()?;
/// let conflict = Solver::new().conflict(&puzzle)?.expect("both corners need a 1");
/// assert_eq!(conflict.to_string(), "these cannot all hold: cage 3 r1c1 r1c2; cage 4 r1c8 r1c9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    rules: Vec<Rule>,
    digits: Vec<Candidate>,
    needs_marks: bool,
    /// What a killer's cages add up to, and what they should, if those differ.
    wrong_total: Option<[i32; 2]>,
    alphabet: Alphabet,
}

impl Conflict {
    /// The rules. The rows, columns and boxes or regions always count, and are not among them.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The givens and entries, in reading order.
    pub fn digits(&self) -> &[Candidate] {
        &self.digits
    }

    /// Whether the puzzle's pencil marks are part of it too.
    pub fn needs_marks(&self) -> bool {
        self.needs_marks
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some([found, right]) = self.wrong_total {
            write!(f, "the cages add up to {found}, not {right}, and ")?;
        }
        let digits =
            self.digits.iter().map(|it| format!("{} in {}", self.alphabet.name(it.digit), it.cell));
        let marks = self.needs_marks.then(|| "the pencil marks".to_owned());
        let mut names =
            Vec::from_iter(self.rules.iter().map(Rule::to_string).chain(digits).chain(marks));
        if names.len() > MOST_NAMED {
            let others = names.split_off(MOST_NAMED - 1).len();
            names.push(format!("and {others} more"));
        }
        match &names[..] {
            [] => f.write_str("no grid fits its regions"),
            [only] => write!(f, "this cannot hold: {only}"),
            _ => write!(f, "these cannot all hold: {}", names.join("; ")),
        }
    }
}

impl Solver {
    /// A small reason why a puzzle has no solution, or `None` if it has one.
    ///
    /// Once it is known that there is none, this takes a few seconds at most.
    pub fn conflict(&self, puzzle: &Puzzle) -> Result<Option<Conflict>, Undecided> {
        let budget = self.budget.started();
        Ok((Solver::within(&budget).count(puzzle, 1)? == 0)
            .then(|| Conflict::of_unsolvable(puzzle, &budget)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// By its index.
    Rule(usize),
    Digit(Candidate),
    Marks,
}

#[doc(hidden)]
impl Conflict {
    /// Whether a verdict on it names one unasked. A clash says enough, and plain puzzles come by the million.
    pub fn is_named_for(puzzle: &Puzzle) -> bool {
        !puzzle.rules().is_plain() && puzzle.grid().clash().is_none()
    }

    /// When the budget runs out, the conflict stays as large as it is.
    pub fn of_unsolvable(puzzle: &Puzzle, budget: &Budget) -> Conflict {
        let (rules, mut trials) =
            (puzzle.rules(), Trials { puzzle, budget: budget.started(), turns_left: MOST_TURNS });
        let own =
            (0..rules.list().len()).filter(|&index| !rules.list()[index].kind().shapes_blocks());
        let marks = puzzle.has_marks().then_some(Part::Marks);
        let all = Vec::from_iter(
            own.map(Part::Rule).chain(puzzle.grid().filled().map(Part::Digit)).chain(marks),
        );

        // Sweeping in from each side ends at different conflicts.
        let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().map(|(down, right)| {
            let mut parts = all.clone();
            let depth = |cell: Cell| down * cell.row() as isize + right * cell.column() as isize;
            parts.sort_by_key(|&part| trials.cell_of(part).map(depth));
            trials.shrunk(parts, PATIENCE[0])
        });
        let smallest = sides.min_by_key(Vec::len).unwrap_or_default();
        let mut parts =
            PATIENCE[1..].iter().fold(smallest, |parts, &patience| trials.shrunk(parts, patience));
        parts.sort_unstable();

        let mut conflict = Conflict {
            rules: Vec::new(),
            digits: Vec::new(),
            needs_marks: false,
            wrong_total: wrong_total(puzzle),
            alphabet: rules.alphabet(),
        };
        for part in parts {
            match part {
                Part::Rule(index) => conflict.rules.push(rules.list()[index].clone()),
                Part::Digit(digit) => conflict.digits.push(digit),
                Part::Marks => conflict.needs_marks = true,
            }
        }
        conflict
    }
}

struct Trials<'a> {
    puzzle: &'a Puzzle,
    budget: Budget,
    turns_left: u32,
}

impl Trials<'_> {
    fn cell_of(&self, part: Part) -> Option<Cell> {
        match part {
            Part::Rule(index) => self.puzzle.rules().list()[index].place(),
            Part::Digit(digit) => Some(digit.cell),
            Part::Marks => None,
        }
    }

    /// Tries to leave out halves, then quarters, and at last single parts.
    fn shrunk(&mut self, mut parts: Vec<Part>, patience: u32) -> Vec<Part> {
        let mut length = parts.len();
        while length > 0 {
            let mut start = 0;
            while start < parts.len() && self.turns_left > 0 && self.budget.check().is_ok() {
                let rest = [&parts[..start], &parts[parts.len().min(start + length)..]].concat();
                if self.refutes(&rest, patience) { parts = rest } else { start += length }
            }
            length /= 2;
        }
        parts
    }

    fn refutes(&mut self, parts: &[Part], patience: u32) -> bool {
        let (rules, all) = (self.puzzle.rules(), DigitSet::up_to(self.puzzle.rules().size()));
        let mut is_kept = Vec::from_iter(rules.iter().map(|rule| rule.kind().shapes_blocks()));
        let mut start = Marks::from_fn(rules.size(), |_| all);
        for &part in parts {
            match part {
                Part::Rule(index) => is_kept[index] = true,
                Part::Digit(Candidate { cell, digit }) => start[cell] &= DigitSet::of(digit),
                Part::Marks => {
                    let (plain, marks) = (self.puzzle.plain_marks(), self.puzzle.all_marks());
                    marks.cells().for_each(|cell| start[cell] -= plain[cell] - marks[cell]);
                }
            }
        }
        let (mut is_solved, mut turns) = (false, 0);
        let mut visit = |_: &[u8]| {
            is_solved = true;
            stop_if(true)
        };
        clued::list(
            &rules.layout_keeping(&|index| is_kept[index]),
            &start,
            &mut visit,
            &mut || {
                turns += 1;
                stop_if(turns == patience || self.budget.check().is_err())
            },
        );
        self.turns_left = self.turns_left.saturating_sub(turns.max(1));
        !is_solved && turns < patience && self.budget.check().is_ok()
    }
}

/// The likeliest slip in typing a killer is a wrong sum, which this shows at once.
fn wrong_total(puzzle: &Puzzle) -> Option<[i32; 2]> {
    let (size, cages) = (puzzle.rules().size(), puzzle.rules().of_kind(RuleKind::CAGE));
    let mut cells = Vec::from_iter(cages.iter().flat_map(|cage| cage.cells().iter().copied()));
    cells.sort_unstable();
    let found: i32 = cages.iter().map(|cage| cage.values().first()).sum::<Option<_>>()?;
    let right = (size * size * (size + 1) / 2) as i32;
    (cells.into_iter().eq(Cell::all_in(size)) && found != right).then_some([found, right])
}
