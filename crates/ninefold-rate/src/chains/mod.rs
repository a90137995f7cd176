//! Rates chains as Sudoku Explainer does.
//!
//! A chain's rating is the base of its kind, plus a [bonus for its length](kind::length_bonus). That
//! is the length of the proof which Explainer's own order of search happens to find, and not of the
//! shortest. So these searches are the rater's own, and **every order in them is part of the
//! rating**: of the queues, of a cell's houses, and of the ties.
//!
//! A *statement* says that a candidate is on (true) or off (false). A proof's *complexity* is the
//! number of statements in it.
//!
//! | Kind | Base | What is assumed, and how it is followed | Module |
//! |---|---|---|---|
//! | Simple | 6.5 to 7.0 | One statement, a link at a time, until it meets itself | `simple` |
//! | Nishio | 7.5 | One statement, within its digit, deleting what goes off | `forcing` |
//! | Multiple | 8.0 | Each candidate of a cell or house, deleting nothing | `forcing` |
//! | Dynamic | 8.5, and 0.5 a level | Any of those, deleting what goes off. From level 1, `inner` adds techniques | `forcing` |
//!
//! `forcing` asks `propagation` for the `outcome` of each assumption, `measure`s the proofs, and
//! keeps the least complex. For example, a dynamic proof of 11 statements rates 8.5 + 0.3, since
//! 11 - 2 is over the three thresholds 4, 6 and 8.

mod forcing;
mod grid;
mod inner;
mod kind;
mod measure;
mod nested;
mod outcome;
mod propagation;
mod simple;

use forcing::Workspace;
use grid::WorkingGrid;
pub(super) use kind::ChainKind;
use kind::length_bonus;
use ninefold_base::Budget;
use ninefold_core::Grid;
use ninefold_logic::position::Position;
use ninefold_logic::technique::Technique;

use super::rating::RatedStep;

/// Finds the chain that Sudoku Explainer would use, and keeps memory from one search to the next.
pub(super) struct ChainRater {
    workspace: Workspace,
}

impl ChainRater {
    pub fn new(budget: &Budget) -> ChainRater {
        ChainRater { workspace: Workspace::new(budget) }
    }

    /// The step of the best chain of this kind.
    pub fn best(
        &mut self,
        position: &Position,
        solution: &Grid,
        kind: ChainKind,
    ) -> Option<RatedStep> {
        self.workspace.set_empty_cells(position.empty_cells());
        let grid = WorkingGrid::new(position);
        let (base, technique) = match kind {
            ChainKind::Simple => return simple::best(&grid, solution),
            ChainKind::Nishio => (75, Technique::NISHIO),
            ChainKind::Multiple => (80, Technique::FORCING_CHAIN),
            ChainKind::Dynamic(level) => (85 + 5 * level, Technique::FORCING_NET),
        };
        let (conclusion, complexity) = forcing::best(&mut self.workspace, &grid, solution, kind)?;
        let tenths = base + length_bonus(complexity);
        Some(RatedStep { tenths, technique, conclusions: conclusion.to_conclusions() })
    }
}
