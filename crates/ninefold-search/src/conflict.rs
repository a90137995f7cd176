//! Why a puzzle has no solution: a few of its rules and digits that cannot all hold.
//!
//! This is what SAT solvers call an unsatisfiable core. It starts from all the rules and digits, and deletes
//! whatever the rest can be refuted without. A trial that is not refuted soon counts as having a solution. So
//! the answer is always a true conflict, and one that is easy to see, though not always the smallest.

use std::fmt;
use std::ops::ControlFlow;

use ninefold_base::{Alphabet, Budget, Candidate, Cell, DigitSet, Undecided};
use ninefold_core::rules::{InniesAndOuties, Rule, RuleKind};
use ninefold_core::{Marks, Puzzle};

use crate::clued;
use crate::control::stop_if;
use crate::solver::Solver;

/// How many turns of the search a trial gets at first. A turn takes about a millisecond.
const TURNS_PER_QUICK_TRIAL: u32 = 1;
/// How many it gets in each of the later passes.
const TURNS_PER_LATER_TRIAL: [u32; 2] = [8, 64];
/// The limit for all the trials of one puzzle together.
const MOST_TURNS: u32 = 2000;
/// The message names at most this many rules and digits.
const MOST_NAMED: usize = 12;
/// Deleting from each side of the grid leads to different conflicts. These are steps down and to the right.
const SWEEP_DIRECTIONS: [(isize, isize); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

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
    wrong_total: Option<WrongTotal>,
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
        f.write_str(&self.clause(Rule::to_string))
    }
}

#[doc(hidden)]
impl Conflict {
    /// The clause that it displays as, with another name for each rule.
    pub fn clause(&self, name_of: fn(&Rule) -> String) -> String {
        let mut names = Vec::from_iter(self.rules.iter().map(name_of));
        for &Candidate { cell, digit } in &self.digits {
            names.push(format!("{} in {cell}", self.alphabet.name(digit)));
        }
        if self.needs_marks {
            names.push("the pencil marks".to_owned());
        }
        if names.len() > MOST_NAMED {
            let unnamed = names.split_off(MOST_NAMED - 1);
            names.push(format!("and {} more", unnamed.len()));
        }
        let clause = match &names[..] {
            [] => "no grid fits its regions".to_owned(),
            [only] => format!("this cannot hold: {only}"),
            _ => format!("these cannot all hold: {}", names.join("; ")),
        };
        match self.wrong_total {
            Some(WrongTotal { found, expected }) => {
                format!("the cages add up to {found}, not {expected}, and {clause}")
            }
            None => clause,
        }
    }
}

impl Solver {
    /// A small reason why a puzzle has no solution, or `None` if it has one.
    ///
    /// Once it is known that there is none, this takes a few seconds at most.
    pub fn conflict(&self, puzzle: &Puzzle) -> Result<Option<Conflict>, Undecided> {
        let budget = self.budget.started();
        if Solver::within(&budget).count(puzzle, 1)? > 0 {
            return Ok(None);
        }
        Ok(Some(Conflict::of_unsolvable(puzzle, &budget)))
    }
}

#[doc(hidden)]
impl Conflict {
    /// Whether a report that this puzzle has no solution should name a conflict without being asked. A clash
    /// is reason enough, and plain puzzles come in files of millions, where it would take too long.
    pub fn is_named_for(puzzle: &Puzzle) -> bool {
        !puzzle.rules().is_plain() && puzzle.grid().clash().is_none()
    }

    /// A conflict of a puzzle that is known to have no solution. If the budget runs out, it is still a true
    /// conflict, but a larger one.
    pub fn of_unsolvable(puzzle: &Puzzle, budget: &Budget) -> Conflict {
        let rules = puzzle.rules();
        let mut conflict = Conflict {
            rules: Vec::new(),
            digits: Vec::new(),
            needs_marks: false,
            wrong_total: WrongTotal::of(puzzle),
            alphabet: rules.alphabet(),
        };
        let mut finder = CoreFinder { puzzle, budget: budget.started(), turns_left: MOST_TURNS };
        for premise in finder.small_core() {
            match premise {
                Premise::Rule(index) => conflict.rules.push(rules.list()[index].clone()),
                Premise::Digit(digit) => conflict.digits.push(digit),
                Premise::Marks => conflict.needs_marks = true,
            }
        }
        conflict
    }
}

/// A part of a puzzle that a conflict may or may not need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Premise {
    /// The rule with this index.
    Rule(usize),
    /// A given or an entry.
    Digit(Candidate),
    /// All the pencil marks.
    Marks,
}

/// Looks for a small *core*: premises that have no solution by themselves.
struct CoreFinder<'a> {
    puzzle: &'a Puzzle,
    budget: Budget,
    turns_left: u32,
}

impl CoreFinder<'_> {
    /// The smallest core that it finds, sorted.
    fn small_core(&mut self) -> Vec<Premise> {
        let all = self.all_premises();
        let mut quick_cores = Vec::new();
        for (down, right) in SWEEP_DIRECTIONS {
            let distance = |cell: Cell| down * cell.row() as isize + right * cell.column() as isize;
            let mut premises = all.clone();
            premises.sort_by_key(|&premise| self.cell_of(premise).map(distance));
            quick_cores.push(self.shrink(premises, TURNS_PER_QUICK_TRIAL));
        }
        let mut core = quick_cores.into_iter().min_by_key(Vec::len).unwrap_or_default();
        for turns_per_trial in TURNS_PER_LATER_TRIAL {
            core = self.shrink(core, turns_per_trial);
        }
        core.sort_unstable();
        core
    }

    /// The rules that shape the blocks always hold, so they are not among the premises.
    fn all_premises(&self) -> Vec<Premise> {
        let mut premises = Vec::new();
        for (index, rule) in self.puzzle.rules().iter().enumerate() {
            if !rule.kind().shapes_blocks() {
                premises.push(Premise::Rule(index));
            }
        }
        premises.extend(self.puzzle.grid().filled().map(Premise::Digit));
        if self.puzzle.has_marks() {
            premises.push(Premise::Marks);
        }
        premises
    }

    fn cell_of(&self, premise: Premise) -> Option<Cell> {
        match premise {
            Premise::Rule(index) => self.puzzle.rules().list()[index].place(),
            Premise::Digit(digit) => Some(digit.cell),
            Premise::Marks => None,
        }
    }

    /// Tries to delete all of a core, then each half, each quarter, and at last each single premise.
    fn shrink(&mut self, mut core: Vec<Premise>, turns_per_trial: u32) -> Vec<Premise> {
        let mut chunk_length = core.len();
        while chunk_length > 0 {
            let mut start = 0;
            while start < core.len() && self.turns_left > 0 && self.budget.check().is_ok() {
                let end = core.len().min(start + chunk_length);
                let rest = [&core[..start], &core[end..]].concat();
                if self.is_refuted(&rest, turns_per_trial) {
                    core = rest;
                } else {
                    start += chunk_length;
                }
            }
            chunk_length /= 2;
        }
        core
    }

    /// Whether the search shows within this many turns that these premises have no solution.
    fn is_refuted(&mut self, premises: &[Premise], most_turns: u32) -> bool {
        let rules = self.puzzle.rules();
        let mut is_rule_kept = Vec::from_iter(rules.iter().map(|rule| rule.kind().shapes_blocks()));
        let mut start = Marks::from_fn(rules.size(), |_| DigitSet::up_to(rules.size()));
        for &premise in premises {
            match premise {
                Premise::Rule(index) => is_rule_kept[index] = true,
                Premise::Digit(Candidate { cell, digit }) => start[cell] &= DigitSet::of(digit),
                Premise::Marks => {
                    // The marks count only for what they rule out beyond the filled cells.
                    let plain = self.puzzle.plain_marks();
                    let marks = self.puzzle.all_marks();
                    for cell in marks.cells() {
                        start[cell] -= plain[cell] - marks[cell];
                    }
                }
            }
        }
        let layout = rules.layout_keeping(&|index| is_rule_kept[index]);

        let mut has_solution = false;
        let mut visit = |_: &[u8]| {
            has_solution = true;
            ControlFlow::Break(())
        };
        let mut turns = 0;
        let mut watch = || {
            turns += 1;
            stop_if(turns == most_turns || self.budget.check().is_err())
        };
        clued::list(&layout, &start, &mut visit, &mut watch);
        self.turns_left = self.turns_left.saturating_sub(turns.max(1));
        !has_solution && turns < most_turns && self.budget.check().is_ok()
    }
}

/// The cages of a killer do not add up to the total of the grid. That shows a mistyped sum at once, which is
/// the likeliest slip in typing a killer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WrongTotal {
    found: i32,
    expected: i32,
}

impl WrongTotal {
    /// `None` if the total is right, or unless cages with sums cover each cell exactly once.
    fn of(puzzle: &Puzzle) -> Option<WrongTotal> {
        let size = puzzle.rules().size();
        let mut cells = Vec::new();
        let mut found = 0;
        for cage in puzzle.rules().of_kind(RuleKind::CAGE) {
            cells.extend_from_slice(cage.cells());
            found += cage.values().first()?;
        }
        cells.sort_unstable();
        let covers_grid = cells.into_iter().eq(Cell::all_in(size));
        let expected = InniesAndOuties::total_of_houses(size, size);
        (covers_grid && found != expected).then_some(WrongTotal { found, expected })
    }
}
