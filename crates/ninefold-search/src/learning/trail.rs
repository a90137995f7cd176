//! The literals that are true so far, in order, each with its reason.

use super::formula::Literal;

/// A clause's place in the store.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ClauseId(pub u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Guess,
    /// The clause of two literals whose other one is this, and false.
    Pair(Literal),
    Clause(ClauseId),
}

pub(super) struct Trail {
    pub literals: Vec<Literal>,
    /// By literal.
    values: Vec<Option<bool>>,
    /// By variable: how many guesses stood when it was set, and why it was.
    causes: Vec<(u32, Reason)>,
    /// The place of each guess among the literals.
    guesses: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Trail {
        Trail {
            literals: Vec::with_capacity(variables),
            values: vec![None; 2 * variables],
            causes: vec![(0, Reason::Guess); variables],
            guesses: Vec::new(),
        }
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    /// The number of guesses that stand.
    #[inline]
    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    #[inline]
    pub fn depth_of(&self, literal: Literal) -> usize {
        self.causes[literal.variable()].0 as usize
    }

    #[inline]
    pub fn reason_for(&self, literal: Literal) -> Reason {
        self.causes[literal.variable()].1
    }

    /// The guess that brought the depth to this, from 1.
    pub fn guess_at(&self, depth: usize) -> Literal {
        self.literals[self.guesses[depth - 1]]
    }

    #[inline]
    pub fn set(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.causes[literal.variable()] = (self.depth() as u32, reason);
        self.literals.push(literal);
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.set(literal, Reason::Guess);
    }

    /// Keeps this many guesses, and tells `unset` of each literal that goes.
    pub fn take_back(&mut self, depth: usize, mut unset: impl FnMut(Literal)) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        self.guesses.truncate(depth);
        for literal in self.literals.drain(kept..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
            unset(literal);
        }
    }

    /// For when the clauses have moved.
    pub fn rename_reasons(&mut self, new_id: impl Fn(ClauseId) -> ClauseId) {
        for literal in &self.literals {
            if let (_, Reason::Clause(id)) = &mut self.causes[literal.variable()] {
                *id = new_id(*id);
            }
        }
    }
}
