//! The complexity of a proof: the statements that its conclusion rests on.

use super::board::{Board, Statement, Unit};
use super::outcome::{Cause, Outcome};
use super::with_statement;

/// Adds up the complexity of a proof over its branches.
pub(super) struct Measure {
    /// The number of the last branch to count each statement.
    counted: Vec<u32>,
    branches: u32,
    waiting: Vec<Statement>,
    chains: Vec<u64>,
}

/// What a nested chain needs to know of its own proof.
#[derive(Default)]
pub(super) struct Footprint {
    pub units: Vec<Unit>,
    pub identity: u64,
}

impl Measure {
    pub fn new() -> Measure {
        Measure {
            counted: vec![0; Statement::COUNT],
            branches: 0,
            waiting: Vec::new(),
            chains: Vec::new(),
        }
    }

    /// The distinct statements of each branch, plus each distinct nested chain once. `None` once
    /// that exceeds `most`.
    pub fn complexity<'a>(
        &mut self,
        start: &Board,
        branches: impl Iterator<Item = (&'a Outcome, Statement)>,
        most: u32,
        mut footprint: Option<&mut Footprint>,
    ) -> Option<u32> {
        let mut total = 0;
        self.chains.clear();
        for (outcome, conclusion) in branches {
            self.branches += 1;
            self.waiting.clear();
            self.reach(conclusion);
            while let Some(statement) = self.waiting.pop() {
                total += 1;
                let cause = outcome.known(statement).cause;
                match cause {
                    Cause::Assumed => {}
                    Cause::Seen(on) => self.reach(on),
                    Cause::Last(unit) => unit
                        .offs(start.members(unit))
                        .filter(|&off| off != statement.opposite())
                        .for_each(|off| self.reach(off)),
                    Cause::Inner(index) => {
                        let instance = &outcome.instances[usize::from(index)];
                        outcome.premises[instance.premises.clone()]
                            .iter()
                            .for_each(|&off| self.reach(off));
                        if let Some((identity, complexity)) =
                            instance.chain.filter(|(identity, _)| !self.chains.contains(identity))
                        {
                            self.chains.push(identity);
                            total += complexity;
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

    fn reach(&mut self, statement: Statement) {
        if std::mem::replace(&mut self.counted[statement.index()], self.branches) != self.branches {
            self.waiting.push(statement);
        }
    }
}
