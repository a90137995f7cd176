//! The statements that follow from one assumption, each with its cause.

use std::ops::Range;

use super::board::{Statement, Unit};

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
    pub queues: [Vec<Statement>; 2],
    /// A statement whose opposite is known. It has a cause, but is not in `sets`.
    pub conflict: Option<Statement>,
    pub instances: Vec<Instance>,
    pub premises: Vec<Statement>,
}

impl Outcome {
    pub fn new() -> Box<Outcome> {
        Box::new(Outcome {
            sets: [[0; 81]; 2],
            known: [Known { cause: Cause::Assumed, depth: 0, order: 0 }; Statement::COUNT],
            queues: Default::default(),
            conflict: None,
            instances: Vec::new(),
            premises: Vec::new(),
        })
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        (self.sets, self.conflict) = ([[0; 81]; 2], None);
        self.queues.iter_mut().for_each(Vec::clear);
        self.instances.clear();
        self.premises.clear();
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
