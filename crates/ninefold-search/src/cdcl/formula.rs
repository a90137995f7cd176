//! A formula in conjunctive normal form: Boolean variables, and clauses that they must satisfy.

use std::ops::Not;

/// A variable or its negation. It is stored as twice the variable's number, plus one if it is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Literal(pub(super) u32);

impl Literal {
    /// The literal that says that a variable has this value.
    pub(super) fn new(variable: usize, value: bool) -> Literal {
        Literal(2 * variable as u32 + u32::from(!value))
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(super) fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its place in a table with an entry for each literal.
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
    /// The binary clauses, as the literals that each literal implies. Most clauses of a Sudoku are binary.
    pub(super) implications: Vec<Vec<Literal>>,
    /// All the other clauses.
    pub(super) clauses: Vec<Vec<Literal>>,
}

impl Formula {
    /// Adds a variable, and returns the literal that says that it is true.
    pub fn new_variable(&mut self) -> Literal {
        self.implications.extend([Vec::new(), Vec::new()]);
        Literal::new(self.variable_count() - 1, true)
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
