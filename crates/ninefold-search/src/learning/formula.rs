//! A problem as true-or-false variables, and the clauses that they must meet.

use std::ops::Not;

/// A variable, or its denial: twice the variable's number, plus one for a denial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Literal(pub(super) u32);

impl Literal {
    pub(super) fn of(variable: usize, is_true: bool) -> Literal {
        Literal(2 * variable as u32 + u32::from(!is_true))
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(super) fn is_denial(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

#[derive(Default)]
pub(crate) struct Formula {
    /// For each literal, those that follow from it alone. Most of a Sudoku is here.
    pub(super) implications: Vec<Vec<Literal>>,
    /// The clauses that have other than two literals.
    pub(super) clauses: Vec<Vec<Literal>>,
}

impl Formula {
    pub fn new_variable(&mut self) -> Literal {
        self.implications.extend([Vec::new(), Vec::new()]);
        Literal::of(self.variable_count() - 1, true)
    }

    pub fn at_least_one(&mut self, literals: &[Literal]) {
        if let &[first, second] = literals {
            self.implications[(!first).index()].push(second);
            self.implications[(!second).index()].push(first);
        } else {
            self.clauses.push(literals.to_vec());
        }
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) {
        for &literal in literals {
            let others = literals.iter().filter(|&&other| other != literal);
            self.implications[literal.index()].extend(others.map(|&other| !other));
        }
    }

    pub fn exactly_one(&mut self, literals: &[Literal]) {
        self.at_least_one(literals);
        self.at_most_one(literals);
    }

    pub(super) fn variable_count(&self) -> usize {
        self.implications.len() / 2
    }
}
