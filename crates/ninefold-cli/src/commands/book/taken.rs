//! The puzzles and the answers that a book may not have again.

use std::collections::{HashMap, HashSet};

use ninefold::{Budget, Grid, Puzzle, SolveError, Solver};

use crate::identity::Identity;

/// A 4x4 has 288 answers, and only 36 minimal puzzles that are no disguises of each other.
const SCARCE_SIZE: usize = 4;

/// The digits of a solution. A reader knows them again under any rules.
pub type Answer = Box<[u8]>;

/// What a puzzle can share with another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Feature {
    Answer(Answer),
    Identity(Identity),
    /// Its givens and clues, in their places.
    Written(Box<Puzzle>),
}

/// Whose disguise a puzzle may be, from the strictest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DisguiseOf {
    None,
    /// An earlier puzzle of this book.
    Own,
    Excluded,
}

/// What a puzzle may share with an earlier one. It is never written alike.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub disguise_of: DisguiseOf,
    pub allows_answer: bool,
}

impl Tolerance {
    pub const NONE: Tolerance = Tolerance { disguise_of: DisguiseOf::None, allows_answer: false };

    /// For a kind of puzzle that runs short. Readers notice a repeated answer sooner than a disguise.
    pub fn in_turn() -> impl Iterator<Item = Tolerance> {
        [false, true].into_iter().flat_map(|allows_answer| {
            let disguises = [DisguiseOf::None, DisguiseOf::Own, DisguiseOf::Excluded];
            disguises.map(|disguise_of| Tolerance { disguise_of, allows_answer })
        })
    }
}

/// How many of a section's puzzles repeat something.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    pub own_disguises: usize,
    pub excluded_disguises: usize,
    pub answers: usize,
}

/// A puzzle that may join a book.
pub struct Applicant {
    pub puzzle: Puzzle,
    identity: Identity,
    answer: Answer,
}

impl Applicant {
    /// It must have one solution.
    pub fn new(puzzle: Puzzle, budget: &Budget) -> Result<Applicant, SolveError> {
        let solution = Solver::new().budget(budget.clone()).solve(&puzzle)?;
        let identity = Identity::of(&puzzle, budget);
        Ok(Applicant { puzzle, identity, answer: solution.digits().into() })
    }

    /// Whether one book could use up the puzzles or the answers of its size.
    pub fn is_scarce(&self) -> bool {
        self.puzzle.rules().size() == SCARCE_SIZE
    }
}

#[derive(Default)]
pub struct Taken {
    answers: HashSet<Answer>,
    identities: HashMap<Identity, DisguiseOf>,
    /// No classic puzzle is among them, since those never run short and millions may be excluded.
    written: HashSet<Puzzle>,
    /// Since they were last reported.
    pub repeats: Repeats,
}

impl Taken {
    /// Takes the puzzle, or tells what it shares with an earlier one and may not.
    pub fn admit(&mut self, applicant: &Applicant, tolerance: Tolerance) -> Result<(), Feature> {
        let Applicant { puzzle, identity, answer } = applicant;
        let repeats_answer = self.answers.contains(answer);
        let disguise_of = self.identities.get(identity).copied().unwrap_or(DisguiseOf::None);
        let allowed =
            if puzzle.rules().is_classic() { DisguiseOf::None } else { tolerance.disguise_of };
        if repeats_answer && !tolerance.allows_answer {
            return Err(Feature::Answer(answer.clone()));
        } else if disguise_of > allowed {
            return Err(Feature::Identity(identity.clone()));
        } else if self.written.contains(puzzle) {
            return Err(Feature::Written(Box::new(puzzle.clone())));
        }
        self.repeats.answers += usize::from(repeats_answer);
        self.repeats.own_disguises += usize::from(disguise_of == DisguiseOf::Own);
        self.repeats.excluded_disguises += usize::from(disguise_of == DisguiseOf::Excluded);
        self.identities.entry(identity.clone()).or_insert(DisguiseOf::Own);
        self.add(puzzle, Some(answer.clone()));
        Ok(())
    }

    /// Takes a puzzle of an excluded file, which may have no answer, or be one.
    pub fn exclude(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<(), SolveError> {
        // A player's wrong entry does not change which answer the puzzle has.
        let solver = Solver::new().budget(budget.clone());
        let solution = match solver.solve(&puzzle.givens().clone().into()) {
            Err(SolveError::MultipleSolutions) if puzzle.has_marks() => solver.solve(puzzle),
            solution => solution,
        };
        if solution == Err(SolveError::Undecided) {
            return Err(SolveError::Undecided);
        }
        let answer = solution.ok().as_ref().map(Grid::digits).map(Answer::from);
        self.identities.insert(Identity::of(puzzle, budget), DisguiseOf::Excluded);
        self.add(puzzle, answer);
        Ok(())
    }

    pub fn exclude_all(&mut self, other: &Taken) {
        self.answers.extend(other.answers.iter().cloned());
        self.identities
            .extend(other.identities.keys().map(|it| (it.clone(), DisguiseOf::Excluded)));
        self.written.extend(other.written.iter().cloned());
    }

    fn add(&mut self, puzzle: &Puzzle, answer: Option<Answer>) {
        self.answers.extend(answer);
        if !puzzle.rules().is_classic() {
            self.written.insert(puzzle.clone());
        }
    }
}

/// A run of generated puzzles that were all refused.
#[derive(Default)]
pub struct Drought {
    refusals: usize,
    causes: HashSet<Feature>,
}

impl Drought {
    pub fn add(&mut self, cause: Feature) {
        self.refusals += 1;
        self.causes.insert(cause);
    }

    /// Whether the generator has nothing new left. Were one more as likely as each of those that it
    /// keeps repeating, that would have come with a chance of 1 - e^-16. An earlier volume with the
    /// same seed also causes a long run, but of refusals that all differ.
    pub fn is_final(&self) -> bool {
        self.refusals >= 16 * (self.causes.len() + 1)
    }
}
