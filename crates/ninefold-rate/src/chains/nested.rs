//! Chains that serve as single steps inside a dynamic chain.

use std::rc::Rc;

use ninefold_base::CellSet;

use super::grid::{Statement, Unit, WorkingGrid};
use super::kind::ChainKind;

/// A chain that may serve as a step of another.
pub(super) struct NestedChain {
    /// The candidates that it turns off.
    pub removals: Vec<Statement>,
    /// The units of its strong links. It holds only while they gain no candidate.
    pub units: Vec<Unit>,
    pub cost: ChainCost,
}

/// What a nested chain adds to the complexity of a proof that uses it.
#[derive(Clone, Copy)]
pub(super) struct ChainCost {
    /// A hash of the chain's statements, by which a chain that is used twice counts only once.
    pub identity: u64,
    pub complexity: u32,
}

/// What a dynamic chain needs from the search around it. Nested chains are found by that same
/// search, so the recursion passes through this trait.
pub(super) trait Nesting {
    /// The empty cells of the position that is being rated, whatever has been assumed since.
    fn empty_cells(&self) -> CellSet;

    /// Every chain of a kind on a working grid, the best first.
    fn nested_chains(&mut self, grid: &WorkingGrid, kind: ChainKind) -> Rc<[NestedChain]>;
}

/// Leaves out each chain that removes only what earlier ones do.
pub(super) fn without_repeats(chains: impl Iterator<Item = NestedChain>) -> Vec<NestedChain> {
    let mut is_removed = [false; Statement::COUNT];
    let mut kept = Vec::new();
    for chain in chains {
        let mut removes_more = false;
        for off in &chain.removals {
            removes_more |= !is_removed[off.index()];
            is_removed[off.index()] = true;
        }
        if removes_more {
            kept.push(chain);
        }
    }
    kept
}

/// Adds a statement to a chain's identity. The hashes are summed, so their order does not matter.
pub(super) fn with_statement(identity: u64, statement: Statement) -> u64 {
    let mixed = (statement.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31);
    identity.wrapping_add(hash)
}
