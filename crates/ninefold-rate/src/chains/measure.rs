//! The complexity of a proof, which is the number of statements that its conclusion rests on.

use super::grid::{Statement, Unit, WorkingGrid};
use super::nested::with_statement;
use super::outcome::{Cause, Outcome};

/// Adds up the complexity of a proof over its branches, and keeps its memory for the next proof.
pub(super) struct Measure {
    /// The number of the current branch. Numbers are not reused, so `counted_in` is never cleared.
    branch: u32,
    /// For each statement, the number of the last branch that counted it.
    counted_in: Vec<u32>,
    /// The statements of the current branch whose causes are still to be followed.
    pending: Vec<Statement>,
    /// The identities of the nested chains that the current proof has counted.
    counted_chains: Vec<u64>,
}

/// What a nested chain needs to know of its own proof.
#[derive(Default)]
pub(super) struct Footprint {
    /// The units in which the proof finds a last candidate.
    pub units: Vec<Unit>,
    /// A hash of the proof's statements.
    pub identity: u64,
}

impl Measure {
    pub fn new() -> Measure {
        Measure {
            branch: 0,
            counted_in: vec![0; Statement::COUNT],
            pending: Vec::new(),
            counted_chains: Vec::new(),
        }
    }

    /// Counts the distinct statements that each branch needs for its conclusion, and adds the
    /// complexity of each distinct nested chain once. Returns `None` as soon as that exceeds `most`.
    pub fn complexity<'a>(
        &mut self,
        start: &WorkingGrid,
        branches: impl Iterator<Item = (&'a Outcome, Statement)>,
        most: u32,
        mut footprint: Option<&mut Footprint>,
    ) -> Option<u32> {
        let mut total = 0;
        self.counted_chains.clear();
        for (outcome, conclusion) in branches {
            self.branch += 1;
            self.pending.clear();
            self.require(conclusion);
            while let Some(statement) = self.pending.pop() {
                total += 1;
                let cause = outcome.derivation(statement).cause;
                match cause {
                    Cause::Assumed => {}
                    Cause::Seen(on) => self.require(on),
                    Cause::Last(unit) => {
                        for off in unit.offs(start.members(unit)) {
                            if off != statement.opposite() {
                                self.require(off);
                            }
                        }
                    }
                    Cause::Inner(index) => {
                        let instance = &outcome.instances[usize::from(index)];
                        for &off in &outcome.premises[instance.premises.clone()] {
                            self.require(off);
                        }
                        if let Some(cost) = instance.cost
                            && !self.counted_chains.contains(&cost.identity)
                        {
                            self.counted_chains.push(cost.identity);
                            total += cost.complexity;
                        }
                    }
                }
                if total > most {
                    return None;
                }
                if let Some(footprint) = &mut footprint {
                    footprint.identity = with_statement(footprint.identity, statement);
                    if let Cause::Last(unit) = cause {
                        footprint.units.push(unit);
                    }
                }
            }
        }
        Some(total)
    }

    /// Adds a statement to the current branch, unless it has it already.
    fn require(&mut self, statement: Statement) {
        let counted_in = std::mem::replace(&mut self.counted_in[statement.index()], self.branch);
        if counted_in != self.branch {
            self.pending.push(statement);
        }
    }
}
