//! Rates chains as Sudoku Explainer does.
//!
//! A chain's rating is the base of its kind, plus a [bonus for its length](length_bonus). That is
//! the length of the proof which Explainer's own order of search happens to find, and not of the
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

mod board;
mod forcing;
mod inner;
mod measure;
mod outcome;
mod propagation;
mod simple;

use std::collections::HashMap;
use std::rc::Rc;

use board::{Board, Statement, Unit};
use ninefold_base::{Budget, CandidateSet, CellSet};
use ninefold_core::Grid;
use outcome::Outcome;

use crate::position::Position;
use crate::proof::Conclusions;
use crate::technique::Technique;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ChainKind {
    Simple,
    Nishio,
    Multiple,
    /// With this level of techniques nested inside.
    Dynamic(u8),
}

pub(super) struct Best {
    pub tenths: u8,
    /// For a simple chain, the kind that it is.
    pub technique: Option<Technique>,
    pub conclusions: Conclusions,
}

/// A chain that may serve as a step of another.
struct Nested {
    /// The candidates that it turns off.
    removals: Vec<Statement>,
    /// The units that it needs to have no other candidates than they have.
    units: Vec<Unit>,
    complexity: u32,
    /// The same for chains of the same statements.
    identity: u64,
}

/// Memory that the searches reuse.
#[derive(Default)]
pub(super) struct Chains {
    /// The real grid's empty cells, by which nested techniques count.
    empty: CellSet,
    /// Nested searches meet the same boards again and again, also from one step to the next.
    nested: HashMap<(ChainKind, [u16; 81]), Rc<[Nested]>>,
    nested_chains: usize,
    spare: Vec<Box<Outcome>>,
    /// Once it has run out, every search is cut short, and its result is of no use.
    budget: Budget,
}

/// Bounds the memory of `Chains::nested` at about 100 MB.
const MOST_REMEMBERED: usize = 500_000;

impl Chains {
    pub fn new(budget: &Budget) -> Chains {
        Chains { budget: budget.clone(), ..Chains::default() }
    }

    pub fn best(&mut self, position: &Position, solution: &Grid, kind: ChainKind) -> Option<Best> {
        if std::mem::replace(&mut self.empty, position.empty_cells()) != self.empty {
            self.forget();
        }
        let board = Board::new(position);
        let base = match kind {
            ChainKind::Simple => return simple::best(&board, solution),
            ChainKind::Nishio => 75,
            ChainKind::Multiple => 80,
            ChainKind::Dynamic(level) => 85 + 5 * level,
        };
        let (statement, complexity) = forcing::best(self, &board, solution, kind)?;
        Some(Best {
            tenths: base + length_bonus(complexity),
            technique: None,
            conclusions: conclusion(statement),
        })
    }

    /// Every chain of a kind on a working copy, the best first.
    fn all(&mut self, board: &Board, kind: ChainKind) -> Rc<[Nested]> {
        if let Some(known) = self.nested.get(&(kind, board.cells)) {
            return known.clone();
        }
        let chains: Rc<[Nested]> = if kind == ChainKind::Simple {
            simple::all(board)
        } else {
            forcing::all(self, board, kind)
        }
        .into();
        if self.nested_chains > MOST_REMEMBERED {
            self.forget();
        }
        self.nested_chains += 2 + chains.len();
        self.nested.insert((kind, board.cells), chains.clone());
        chains
    }

    fn forget(&mut self) {
        self.nested.clear();
        self.nested_chains = 0;
    }
}

/// Leaves out each chain that removes only what better ones do.
fn without_repeats(chains: impl Iterator<Item = Nested>) -> Vec<Nested> {
    let mut removed = [false; Statement::COUNT];
    chains
        .filter(|chain| {
            chain.removals.iter().fold(false, |is_new, off| {
                !std::mem::replace(&mut removed[off.index()], true) | is_new
            })
        })
        .collect()
}

fn conclusion(statement: Statement) -> Conclusions {
    let candidate = statement.candidate();
    if statement.is_on() {
        Conclusions::Place(candidate)
    } else {
        Conclusions::Remove(CandidateSet::from_iter([candidate]))
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24 and so on that the complexity less two exceeds.
fn length_bonus(complexity: u32) -> u8 {
    let thresholds = (0..50).map(|index| [4u32, 6][index % 2] << (index / 2));
    thresholds.take_while(|&threshold| complexity > threshold + 2).count() as u8
}

/// Adds a statement to a chain's identity, in any order.
fn with_statement(identity: u64, statement: Statement) -> u64 {
    let mixed = (statement.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    identity.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31))
}
