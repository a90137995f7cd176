//! The trail: the literals that are assigned true so far, in order, each with its level and its reason.

use super::formula::Literal;

/// Where a clause starts in the clause database.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ClauseId(pub u32);

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a decision or, at level 0, a unit clause of the formula.
    Decision,
    /// It is in a binary clause with this other literal, which is false.
    Binary(Literal),
    /// All the other literals of this clause are false.
    Clause(ClauseId),
}

/// When and why a variable was assigned.
#[derive(Clone, Copy)]
struct Assignment {
    level: u32,
    reason: Reason,
}

pub(super) struct Trail {
    pub literals: Vec<Literal>,
    /// The value of each literal, if its variable is assigned.
    values: Vec<Option<bool>>,
    /// The latest assignment of each variable.
    assignments: Vec<Assignment>,
    /// Where each decision stands in `literals`.
    decision_positions: Vec<usize>,
}

impl Trail {
    pub fn new(variable_count: usize) -> Trail {
        Trail {
            literals: Vec::with_capacity(variable_count),
            values: vec![None; 2 * variable_count],
            assignments: vec![Assignment { level: 0, reason: Reason::Decision }; variable_count],
            decision_positions: Vec::new(),
        }
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    /// The current decision level, which is the number of decisions on the trail.
    #[inline]
    pub fn level(&self) -> usize {
        self.decision_positions.len()
    }

    /// The level at which this literal's variable was assigned.
    #[inline]
    pub fn level_of(&self, literal: Literal) -> usize {
        self.assignments[literal.variable()].level as usize
    }

    /// Why this literal's variable was assigned.
    #[inline]
    pub fn reason_for(&self, literal: Literal) -> Reason {
        self.assignments[literal.variable()].reason
    }

    /// The decision that opened this level, which must be at least 1.
    pub fn decision_at(&self, level: usize) -> Literal {
        self.literals[self.decision_positions[level - 1]]
    }

    /// Makes an unassigned literal true at the current level.
    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.assignments[literal.variable()] = Assignment { level: self.level() as u32, reason };
        self.literals.push(literal);
    }

    /// Opens a new level, in which this literal is true.
    pub fn decide(&mut self, literal: Literal) {
        self.decision_positions.push(self.literals.len());
        self.assign(literal, Reason::Decision);
    }

    /// Undoes every assignment above this level, and passes each such literal to `on_unassigned`.
    pub fn backtrack(&mut self, level: usize, mut on_unassigned: impl FnMut(Literal)) {
        let Some(&first_undone) = self.decision_positions.get(level) else { return };
        self.decision_positions.truncate(level);
        for literal in self.literals.drain(first_undone..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
            on_unassigned(literal);
        }
    }

    /// Updates the reasons after the clause database has moved its clauses.
    pub fn relocate_reasons(&mut self, new_id: impl Fn(ClauseId) -> ClauseId) {
        for literal in &self.literals {
            if let Reason::Clause(id) = &mut self.assignments[literal.variable()].reason {
                *id = new_id(*id);
            }
        }
    }
}
