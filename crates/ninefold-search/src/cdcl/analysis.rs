//! Conflict analysis: turns a conflict into a learnt clause that prevents it.
//!
//! It starts from the falsified clause, and replaces each literal of the current level by its antecedents,
//! the latest first, until only one is left: the first unique implication point (UIP). After a backjump,
//! the learnt clause asserts the negation of that literal.

use std::cmp::Reverse;

use super::activity::VariableOrder;
use super::clauses::{ClauseDatabase, FalsifiedClause};
use super::formula::Literal;
use super::trail::{Reason, Trail};

/// How many antecedents deep minimisation looks, to show that a literal is redundant.
const MINIMIZATION_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// The literal is in the clause, or is implied by literals that are.
    Implied,
    /// Minimisation could not show that it is implied.
    NotImplied,
}

pub(super) struct ConflictAnalysis {
    clause: Vec<Literal>,
    /// The mark of each variable. All are unseen between two analyses.
    marks: Vec<Mark>,
    /// The variables whose marks must be reset.
    marked_variables: Vec<usize>,
    /// The levels of the clause's literals below the current one, sorted and without repeats.
    levels: Vec<usize>,
}

impl ConflictAnalysis {
    pub fn new(variable_count: usize) -> ConflictAnalysis {
        ConflictAnalysis {
            clause: Vec::new(),
            marks: vec![Mark::Unseen; variable_count],
            marked_variables: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// The clause from the last analysis. Its asserting literal is first, and the others follow from the
    /// highest level down.
    pub fn learnt_clause(&self) -> &[Literal] {
        &self.clause
    }

    /// The lowest level at which the learnt clause asserts its first literal.
    pub fn backjump_level(&self, trail: &Trail) -> usize {
        self.clause.get(1).map_or(0, |&literal| trail.level_of(literal))
    }

    /// The learnt clause's literal block distance: the number of levels among its literals. The lower that
    /// is, the more often the clause propagates.
    pub fn lbd(&self) -> u32 {
        self.levels.len() as u32 + 1
    }

    /// Learns a clause from a conflict, and bumps the activity of each variable that took part.
    pub fn analyze(
        &mut self,
        conflict: FalsifiedClause,
        trail: &Trail,
        clauses: &ClauseDatabase,
        order: &mut VariableOrder,
    ) {
        self.clause.clear();
        let mut latest_first = trail.literals.iter().rev();
        let mut reason = conflict.reason;
        // This counts the marked literals of the current level that have not been replaced yet.
        let mut pending = self.visit(conflict.literal, trail, order);
        let uip = loop {
            for &antecedent in clauses.antecedents(&reason) {
                pending += self.visit(antecedent, trail, order);
            }
            let literal = *latest_first
                .find(|literal| self.marks[literal.variable()] != Mark::Unseen)
                .expect("a conflict involves the last decision");
            pending -= 1;
            if pending == 0 {
                break literal;
            }
            reason = trail.reason_for(literal);
        };
        self.minimize(trail, clauses);
        self.clause.sort_unstable_by_key(|&literal| Reverse(trail.level_of(literal)));
        self.clause.insert(0, !uip);
        for variable in self.marked_variables.drain(..) {
            self.marks[variable] = Mark::Unseen;
        }
        order.decay();
    }

    /// Takes in a false literal. One of an earlier level joins the clause. Returns 1 for a new literal of the
    /// current level, which has yet to be replaced, and 0 for any other.
    #[inline]
    fn visit(&mut self, literal: Literal, trail: &Trail, order: &mut VariableOrder) -> usize {
        let level = trail.level_of(literal);
        if level == 0 || self.marks[literal.variable()] != Mark::Unseen {
            return 0;
        }
        self.mark(literal, Mark::Implied);
        order.bump(literal);
        if level < trail.level() {
            self.clause.push(literal);
        }
        usize::from(level == trail.level())
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked_variables.push(literal.variable());
    }

    /// Drops from the clause each literal that the others imply.
    fn minimize(&mut self, trail: &Trail, clauses: &ClauseDatabase) {
        self.levels.clear();
        self.levels.extend(self.clause.iter().map(|&literal| trail.level_of(literal)));
        self.levels.sort_unstable();
        self.levels.dedup();
        let mut clause = std::mem::take(&mut self.clause);
        clause.retain(|&literal| !self.is_redundant(literal, MINIMIZATION_DEPTH, trail, clauses));
        self.clause = clause;
    }

    /// Whether the clause's literals imply every antecedent of this one.
    fn is_redundant(
        &mut self,
        literal: Literal,
        depth_left: usize,
        trail: &Trail,
        clauses: &ClauseDatabase,
    ) -> bool {
        let reason = trail.reason_for(literal);
        if reason == Reason::Decision {
            return false;
        }
        for &antecedent in clauses.antecedents(&reason) {
            let level = trail.level_of(antecedent);
            if level == 0 {
                continue;
            }
            if self.marks[antecedent.variable()] == Mark::Unseen {
                // A literal of a level that the clause lacks leads back to that level's decision.
                let is_implied = depth_left > 0
                    && self.levels.binary_search(&level).is_ok()
                    && self.is_redundant(antecedent, depth_left - 1, trail, clauses);
                self.mark(antecedent, if is_implied { Mark::Implied } else { Mark::NotImplied });
            }
            if self.marks[antecedent.variable()] != Mark::Implied {
                return false;
            }
        }
        true
    }
}
