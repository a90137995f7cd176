//! The puzzles and the answers that a book may not have again.

use std::collections::{HashMap, HashSet};

use ninefold::{Budget, Puzzle, SolveError, Solver};

use crate::identity::Identity;

/// The most puzzles in a book, since its PDF is held in memory.
pub const MOST_PUZZLES: usize = 10_000;

/// A 4x4 has 288 answers, and only 36 minimal puzzles that are not disguises of each other.
const SCARCE_SIZE: usize = 4;

/// The digits of a solution, without its rules. A reader would recognise them under any rules.
pub type Answer = Box<[u8]>;

/// What a puzzle has in common with an earlier one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Overlap {
    Answer(Answer),
    Disguise(Identity),
    /// The two have the same givens and clues in the same places.
    Exact(Box<Puzzle>),
}

/// Which earlier puzzle a new one is a disguise of, from the least harmful to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DisguiseOf {
    None,
    /// An earlier puzzle of this book.
    Own,
    Excluded,
}

/// What a puzzle may have in common with an earlier one. An exact copy is never allowed.
#[derive(Clone, Copy)]
pub struct Tolerance {
    disguise_of: DisguiseOf,
    allows_same_answer: bool,
}

impl Tolerance {
    pub const STRICT: Tolerance = Tolerance::new(DisguiseOf::None, false);

    /// The tolerances to try in turn when a kind of puzzle runs short. Repeated answers come last,
    /// since readers notice those sooner than a disguise.
    pub const STRICTEST_FIRST: [Tolerance; 6] = [
        Tolerance::STRICT,
        Tolerance::new(DisguiseOf::Own, false),
        Tolerance::new(DisguiseOf::Excluded, false),
        Tolerance::new(DisguiseOf::None, true),
        Tolerance::new(DisguiseOf::Own, true),
        Tolerance::new(DisguiseOf::Excluded, true),
    ];

    const fn new(disguise_of: DisguiseOf, allows_same_answer: bool) -> Tolerance {
        Tolerance { disguise_of, allows_same_answer }
    }

    /// Whether it allows neither a repeated answer nor a disguise of an excluded puzzle.
    pub fn is_mild(self) -> bool {
        !self.allows_same_answer && self.disguise_of < DisguiseOf::Excluded
    }
}

/// How many puzzles repeat something.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    pub own_disguises: usize,
    pub excluded_disguises: usize,
    pub answers: usize,
}

/// A puzzle with what is needed to compare it with others.
pub struct SolvedPuzzle {
    pub puzzle: Puzzle,
    identity: Identity,
    answer: Answer,
}

impl SolvedPuzzle {
    /// Fails unless the puzzle has exactly one solution.
    pub fn new(puzzle: Puzzle, budget: &Budget) -> Result<SolvedPuzzle, SolveError> {
        let solution = Solver::new().budget(budget.clone()).solve(&puzzle)?;
        let identity = Identity::of(&puzzle, budget);
        Ok(SolvedPuzzle { puzzle, identity, answer: solution.digits().into() })
    }

    /// Whether one book could use up the puzzles or the answers of its size.
    pub fn is_scarce(&self) -> bool {
        self.puzzle.rules().size() == SCARCE_SIZE
    }
}

/// The puzzles that a book has so far, and those that it excludes.
#[derive(Default)]
pub struct UsedPuzzles {
    answers: HashSet<Answer>,
    /// For each identity, what a new puzzle with that identity would be a disguise of.
    identities: HashMap<Identity, DisguiseOf>,
    /// The puzzles that are not classic, as they are written. Classic ones are left out, since no
    /// disguise of one is ever allowed, and millions may be excluded.
    exact: HashSet<Puzzle>,
    repeats: Repeats,
}

impl UsedPuzzles {
    /// Adds a puzzle of the book, unless it has more in common with an earlier one than is tolerated.
    pub fn try_add(&mut self, solved: &SolvedPuzzle, tolerance: Tolerance) -> Result<(), Overlap> {
        let SolvedPuzzle { puzzle, identity, answer } = solved;
        let repeats_answer = self.answers.contains(answer);
        if repeats_answer && !tolerance.allows_same_answer {
            return Err(Overlap::Answer(answer.clone()));
        }
        let disguise_of = self.identities.get(identity).copied().unwrap_or(DisguiseOf::None);
        // Classic puzzles never run short.
        let worst_allowed =
            if puzzle.rules().is_classic() { DisguiseOf::None } else { tolerance.disguise_of };
        if disguise_of > worst_allowed {
            return Err(Overlap::Disguise(identity.clone()));
        }
        if self.exact.contains(puzzle) {
            return Err(Overlap::Exact(Box::new(puzzle.clone())));
        }

        self.repeats.answers += usize::from(repeats_answer);
        self.repeats.own_disguises += usize::from(disguise_of == DisguiseOf::Own);
        self.repeats.excluded_disguises += usize::from(disguise_of == DisguiseOf::Excluded);
        self.identities.entry(identity.clone()).or_insert(DisguiseOf::Own);
        self.answers.insert(answer.clone());
        self.add_exact(puzzle);
        Ok(())
    }

    /// Adds a record of an excluded file. It may have no single solution, or be a solution itself.
    pub fn exclude(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<(), SolveError> {
        // The givens are tried alone, since a player's wrong entry does not change the answer.
        let solver = Solver::new().budget(budget.clone());
        let solution = match solver.solve(&puzzle.givens().clone().into()) {
            Err(SolveError::MultipleSolutions) if puzzle.has_marks() => solver.solve(puzzle),
            solution => solution,
        };
        match solution {
            Ok(solution) => {
                self.answers.insert(solution.digits().into());
            }
            Err(SolveError::Undecided) => return Err(SolveError::Undecided),
            Err(_) => {}
        }
        self.identities.insert(Identity::of(puzzle, budget), DisguiseOf::Excluded);
        self.add_exact(puzzle);
        Ok(())
    }

    /// Adds all that an earlier volume has or excludes.
    pub fn exclude_all(&mut self, earlier: &UsedPuzzles) {
        self.answers.extend(earlier.answers.iter().cloned());
        self.exact.extend(earlier.exact.iter().cloned());
        for identity in earlier.identities.keys() {
            self.identities.insert(identity.clone(), DisguiseOf::Excluded);
        }
    }

    /// The repeats that have been tolerated since the last call.
    pub fn take_repeats(&mut self) -> Repeats {
        std::mem::take(&mut self.repeats)
    }

    fn add_exact(&mut self, puzzle: &Puzzle) {
        if !puzzle.rules().is_classic() {
            self.exact.insert(puzzle.clone());
        }
    }
}

/// A run of generated puzzles that were all rejected.
#[derive(Default)]
pub struct RejectionStreak {
    length: usize,
    overlaps: HashSet<Overlap>,
}

impl RejectionStreak {
    pub fn add(&mut self, overlap: Overlap) {
        self.length += 1;
        self.overlaps.insert(overlap);
    }

    /// Whether the generator has nothing new left.
    ///
    /// Suppose that one new puzzle were left, and as likely as each of those that keep coming back.
    /// Then a streak this long would miss it with a chance of e^-16. An earlier volume with the same
    /// seed causes a long streak too, but its overlaps all differ, so it never counts.
    pub fn shows_exhaustion(&self) -> bool {
        const DRAWS_FOR_EACH: usize = 16;
        self.length >= DRAWS_FOR_EACH * (self.overlaps.len() + 1)
    }
}
