//! The statements that follow from one assumption, each with its cause.

use std::ops::Range;

use super::grid::{Statement, Unit};
use super::nested::ChainCost;

/// The index of the statements that are off, in an array that has both kinds.
pub(super) const OFF: usize = 0;
/// The index of the statements that are on.
pub(super) const ON: usize = 1;

/// Why a statement holds.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// It is off because it sees this candidate, which is on.
    Seen(Statement),
    /// It is on because all other candidates of this unit are off.
    Last(Unit),
    /// It is off because of the instance with this index in `Outcome::instances`.
    Inner(u16),
}

/// How and when a statement was derived.
#[derive(Clone, Copy)]
pub(super) struct Derivation {
    pub cause: Cause,
    /// The length of one line of its ancestors, which is a lower bound on its proof's complexity.
    pub depth: u16,
    /// Its index in its queue.
    pub order: u16,
}

/// A use of another technique within a dynamic chain.
pub(super) struct Instance {
    /// The statements that it rests on, as a range of `Outcome::premises`.
    pub premises: Range<usize>,
    /// Its own cost, if it is a nested chain.
    pub cost: Option<ChainCost>,
}

/// The statements that follow from an assumption, up to the first contradiction.
pub(super) struct Outcome {
    /// The digits of each cell that are known to be `OFF`, and those known to be `ON`.
    pub known: [[u16; 81]; 2],
    /// An entry is valid only if its statement is known, or is the conflict.
    derivations: [Derivation; Statement::COUNT],
    /// The known statements that are `OFF` and those that are `ON`, in the order of discovery.
    pub queues: [Vec<Statement>; 2],
    /// A statement that was derived though its opposite is known. It is not known itself.
    pub conflict: Option<Statement>,
    pub instances: Vec<Instance>,
    pub premises: Vec<Statement>,
}

impl Outcome {
    pub fn new() -> Box<Outcome> {
        let unset = Derivation { cause: Cause::Assumed, depth: 0, order: 0 };
        Box::new(Outcome {
            known: [[0; 81]; 2],
            derivations: [unset; Statement::COUNT],
            queues: Default::default(),
            conflict: None,
            instances: Vec::new(),
            premises: Vec::new(),
        })
    }

    /// Forgets every statement, and keeps the memory.
    pub fn clear(&mut self) {
        self.known = [[0; 81]; 2];
        self.queues[OFF].clear();
        self.queues[ON].clear();
        self.conflict = None;
        self.instances.clear();
        self.premises.clear();
    }

    pub fn knows(&self, statement: Statement) -> bool {
        let digits = self.known[usize::from(statement.is_on())][statement.cell()];
        (digits >> statement.digit()) & 1 == 1
    }

    /// The statement must be known, or be the conflict.
    pub fn derivation(&self, statement: Statement) -> Derivation {
        self.derivations[statement.index()]
    }

    /// Records a statement, unless it is known already or there has been a contradiction.
    #[inline(always)]
    pub fn derive(&mut self, statement: Statement, cause: Cause, depth: u16) {
        if self.knows(statement) || self.conflict.is_some() {
            return;
        }
        let side = usize::from(statement.is_on());
        let order = self.queues[side].len() as u16;
        self.derivations[statement.index()] = Derivation { cause, depth, order };
        if self.knows(statement.opposite()) {
            self.conflict = Some(statement);
        } else {
            self.known[side][statement.cell()] |= 1 << statement.digit();
            self.queues[side].push(statement);
        }
    }

    /// The number of known statements.
    pub fn count(&self) -> usize {
        self.queues[OFF].len() + self.queues[ON].len()
    }
}
