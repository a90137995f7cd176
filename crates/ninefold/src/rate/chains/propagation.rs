//! What follows from one assumption, and the size of the proof of each consequence.

use std::ops::Range;

use super::board::{Board, Statement, Unit};
use super::{Chains, Search, inner, with_statement};

/// Why a statement holds.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// It sees this candidate, which is on.
    Seen(Statement),
    /// All other candidates of this unit are off.
    Last(Unit),
    /// It was removed by the inner instance with this index.
    Inner(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Known {
    pub cause: Cause,
    /// The length of one line of its ancestors, which is a lower bound on its size.
    pub depth: u16,
    /// Its place in the order of discovery.
    pub order: u16,
}

pub(super) struct Instance {
    /// In `Outcome::premises`.
    pub premises: Range<usize>,
    /// The identity and complexity of a nested chain.
    pub chain: Option<(u64, u32)>,
}

/// The statements that follow from an assumption, up to the first contradiction.
pub(super) struct Outcome {
    /// For off and for on, the digits of each cell that are known.
    pub sets: [[u16; 81]; 2],
    /// Valid only for the statements in `sets`.
    known: [Known; Statement::COUNT],
    /// The statements that are off, and those that are on, in order: the two queues.
    queues: [Vec<Statement>; 2],
    /// A statement whose opposite is known. It has a cause, but is not in `sets`.
    pub conflict: Option<Statement>,
    pub instances: Vec<Instance>,
    pub premises: Vec<Statement>,
}

impl Outcome {
    fn new() -> Box<Outcome> {
        Box::new(Outcome {
            sets: [[0; 81]; 2],
            known: [Known { cause: Cause::Assumed, depth: 0, order: 0 }; Statement::COUNT],
            queues: Default::default(),
            conflict: None,
            instances: Vec::new(),
            premises: Vec::new(),
        })
    }

    pub fn has(&self, statement: Statement) -> bool {
        self.sets[usize::from(statement.is_on())][statement.cell()] >> statement.digit() & 1 == 1
    }

    pub fn known(&self, statement: Statement) -> Known {
        self.known[statement.index()]
    }

    #[inline(always)]
    pub fn derive(&mut self, statement: Statement, cause: Cause, depth: u16) {
        if self.has(statement) || self.conflict.is_some() {
            return;
        }
        let side = usize::from(statement.is_on());
        self.known[statement.index()] =
            Known { cause, depth, order: self.queues[side].len() as u16 };
        if self.has(statement.opposite()) {
            self.conflict = Some(statement);
        } else {
            self.sets[side][statement.cell()] |= 1 << statement.digit();
            self.queues[side].push(statement);
        }
    }

    pub fn count(&self) -> usize {
        self.queues[0].len() + self.queues[1].len()
    }
}

impl Chains {
    /// Takes an "on" whenever one is waiting, else an "off". Statements deeper than `most_depth`
    /// may be left out.
    pub(super) fn propagate(
        &mut self,
        start: &Board,
        assumption: Statement,
        search: Search,
        most_depth: u32,
    ) -> Box<Outcome> {
        let mut outcome = self.spare.pop().unwrap_or_else(Outcome::new);
        (outcome.sets, outcome.conflict) = ([[0; 81]; 2], None);
        outcome.queues.iter_mut().for_each(Vec::clear);
        outcome.instances.clear();
        outcome.premises.clear();
        outcome.derive(assumption, Cause::Assumed, 1);

        let level = if let Search::Dynamic(level) = search { level } else { 0 };
        let in_cell = search != Search::Nishio;
        let mut board = start.clone();
        let (mut offs_taken, mut ons_taken) = (0, 0);
        while outcome.conflict.is_none() {
            if let Some(&on) = outcome.queues[1].get(ons_taken) {
                ons_taken += 1;
                let depth = outcome.known(on).depth + 1;
                board.turned_off(on, in_cell, |off| outcome.derive(off, Cause::Seen(on), depth));
            } else if let Some(&off) = outcome.queues[0].get(offs_taken) {
                offs_taken += 1;
                let depth = outcome.known(off).depth + 1;
                if level == 0 && u32::from(depth) > most_depth {
                    break;
                }
                board.turned_on(off, in_cell, true, |on, unit| {
                    outcome.derive(on, Cause::Last(unit), depth)
                });
                if search != Search::Multiple {
                    board.delete(off);
                }
            } else if level == 0 || !inner::contribute(self, start, &board, level, &mut outcome) {
                break;
            }
        }
        outcome
    }
}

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
