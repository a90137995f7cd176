//! Turns a conflict into a clause that prevents it.
//!
//! Starting from the literals in conflict, each that was set since the last guess is replaced by its
//! causes, the latest first, until only one such is left. Under the earlier guesses alone, the
//! clause then denies that one.

use super::clauses::{Clauses, Conflict};
use super::formula::Literal;
use super::order::Order;
use super::trail::{Reason, Trail};

/// How far back to look for the causes of a literal that may be redundant.
const DEEPEST_LOOK: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from literals that are.
    Covered,
    Needed,
}

pub(super) struct Lesson {
    /// First the literal that it sets, and then the one of the others that was set last.
    pub clause: Vec<Literal>,
    /// By variable. All are unseen between lessons.
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// The depths of the clause's literals, in order and each once.
    depths: Vec<usize>,
}

impl Lesson {
    pub fn new(variables: usize) -> Lesson {
        Lesson {
            clause: Vec::new(),
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
            depths: Vec::new(),
        }
    }

    /// The depth at which the clause sets its first literal.
    pub fn depth(&self, trail: &Trail) -> usize {
        self.clause.get(1).map_or(0, |&latest| trail.depth_of(latest))
    }

    /// The fewer depths a clause has, the more often it is of use.
    pub fn spread(&self) -> u32 {
        self.depths.len() as u32 + 1
    }

    pub fn draw(
        &mut self,
        (mut literal, mut reason): Conflict,
        trail: &Trail,
        clauses: &Clauses,
        order: &mut Order,
    ) {
        self.clause.clear();
        let mut latest = trail.literals.iter().rev();
        let mut open = self.note(literal, trail, order);
        loop {
            for &cause in clauses.causes(&reason) {
                open += self.note(cause, trail, order);
            }
            let is_marked = |literal: &&Literal| self.marks[literal.variable()] != Mark::Unseen;
            literal = *latest.find(is_marked).expect("a conflict involves the last guess");
            open -= 1;
            if open == 0 {
                break;
            }
            reason = trail.reason_for(literal);
        }
        self.shorten(trail, clauses);
        self.clause.sort_unstable_by_key(|&literal| std::cmp::Reverse(trail.depth_of(literal)));
        self.clause.insert(0, !literal);
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        order.end_conflict();
    }

    /// Returns 1 for a new literal that was set since the last guess, and 0 for any other.
    #[inline]
    fn note(&mut self, literal: Literal, trail: &Trail, order: &mut Order) -> usize {
        let depth = trail.depth_of(literal);
        if depth == 0 || self.marks[literal.variable()] != Mark::Unseen {
            return 0;
        }
        self.mark(literal, Mark::Covered);
        order.blame(literal);
        if depth < trail.depth() {
            self.clause.push(literal);
        }
        usize::from(depth == trail.depth())
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }

    /// Drops the literals that follow from the others.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) {
        self.depths.clear();
        self.depths.extend(self.clause.iter().map(|&literal| trail.depth_of(literal)));
        self.depths.sort_unstable();
        self.depths.dedup();
        let mut clause = std::mem::take(&mut self.clause);
        clause.retain(|&literal| !self.has_covered_causes(literal, DEEPEST_LOOK, trail, clauses));
        self.clause = clause;
    }

    fn has_covered_causes(
        &mut self,
        literal: Literal,
        look: usize,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let reason = trail.reason_for(literal);
        reason != Reason::Guess
            && clauses.causes(&reason).iter().all(|&cause| {
                let depth = trail.depth_of(cause);
                if depth > 0 && self.marks[cause.variable()] == Mark::Unseen {
                    let is_covered = look > 0
                        && self.depths.binary_search(&depth).is_ok()
                        && self.has_covered_causes(cause, look - 1, trail, clauses);
                    self.mark(cause, if is_covered { Mark::Covered } else { Mark::Needed });
                }
                depth == 0 || self.marks[cause.variable()] == Mark::Covered
            })
    }
}
