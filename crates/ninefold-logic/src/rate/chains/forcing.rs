//! Nishio, multiple and dynamic forcing chains: contradictions, and what all branches agree on.

use ninefold_base::bits;
use ninefold_core::Grid;

use super::board::{Board, CELL_AT, HOUSES_OF, Statement, Unit, is_pair};
use super::measure::{Footprint, Measure};
use super::outcome::Outcome;
use super::{ChainKind, Chains, Nested};

/// The form of a proof, in the order in which they win ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Argument {
    /// A candidate gives the same whether it is on or off.
    Double,
    Cell,
    House,
    Contradiction,
}

/// The assumptions of a proof's branches.
#[derive(Clone, Copy)]
enum Split {
    /// This one fails.
    Refuted(Statement),
    /// This one, and its opposite.
    Both(Statement),
    /// Each candidate of the unit.
    Each(Unit),
}

/// Lower is better, and an earlier field counts before a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    complexity: u32,
    argument: Argument,
    /// How many splits had been tried by then.
    split_number: u32,
    /// From one split, placements come before removals.
    is_removal: bool,
    /// When the first branch reached the conclusion.
    order: u16,
}

#[derive(Clone, Copy)]
struct Proof {
    rank: Rank,
    split: Split,
    conclusion: Statement,
}

struct Gathering<'a> {
    chains: &'a mut Chains,
    board: &'a Board,
    chain_kind: ChainKind,
    /// Known for the real grid, where only the one best proof is wanted. On a working copy, the
    /// best for each conclusion is.
    solution: Option<&'a Grid>,
    outcomes: Vec<Option<Box<Outcome>>>,
    measure: Measure,
    proofs: Vec<Proof>,
    /// The index in `proofs` for each conclusion.
    proof_of: Vec<u16>,
    splits: u32,
}

const NONE: u16 = u16::MAX;

/// The conclusion of the best proof, and its complexity.
pub(super) fn best(
    chains: &mut Chains,
    board: &Board,
    solution: &Grid,
    chain_kind: ChainKind,
) -> Option<(Statement, u32)> {
    let gathering = Gathering::run(chains, board, chain_kind, Some(solution));
    gathering.proofs.first().map(|proof| (proof.conclusion, proof.rank.complexity))
}

pub(super) fn all(chains: &mut Chains, board: &Board, chain_kind: ChainKind) -> Vec<Nested> {
    let mut gathering = Gathering::run(chains, board, chain_kind, None);
    let mut proofs = std::mem::take(&mut gathering.proofs);
    proofs.sort_unstable_by_key(|proof| proof.rank);
    super::without_repeats(proofs.into_iter().map(|proof| {
        let mut footprint = Footprint::default();
        gathering.complexity(proof.split, proof.conclusion, u32::MAX, Some(&mut footprint));
        if let Split::Each(unit) = proof.split {
            footprint.units.push(unit);
        }
        Nested {
            removals: board.removed_by(proof.conclusion),
            units: footprint.units,
            complexity: proof.rank.complexity,
            identity: footprint.identity,
        }
    }))
}

impl<'a> Gathering<'a> {
    fn run(
        chains: &'a mut Chains,
        board: &'a Board,
        chain_kind: ChainKind,
        solution: Option<&'a Grid>,
    ) -> Gathering<'a> {
        let outcomes = std::iter::repeat_with(|| None).take(Statement::COUNT).collect();
        let proof_of = vec![NONE; if solution.is_some() { 1 } else { Statement::COUNT }];
        let mut gathering = Gathering {
            chains,
            board,
            chain_kind,
            solution,
            outcomes,
            measure: Measure::new(),
            proofs: Vec::new(),
            proof_of,
            splits: 0,
        };
        let least = if chain_kind == ChainKind::Multiple { 3 } else { 2 };
        for cell in (0..81).filter(|&cell| board.cells[cell].count_ones() >= least) {
            if gathering.chains.budget.check().is_err() {
                break;
            }
            gathering.visit(cell);
        }
        gathering
    }

    fn visit(&mut self, cell: usize) {
        let digits = self.board.cells[cell];
        for digit in bits(digits) {
            let on = Statement::on(cell, digit);
            if self.chain_kind != ChainKind::Multiple {
                self.refute(on);
                self.refute(on.opposite());
            }
            if self.chain_kind == ChainKind::Nishio {
                continue;
            } else if self.chain_kind != ChainKind::Multiple && !is_pair(digits) {
                self.agree(Split::Both(on), Argument::Double);
            }
            for house in HOUSES_OF[cell].map(|(house, _)| usize::from(house)) {
                let places = self.board.places[house][digit];
                if places.count_ones() >= 2
                    && usize::from(CELL_AT[house][places.trailing_zeros() as usize]) == cell
                {
                    self.agree(Split::Each(Unit::house(house, digit)), Argument::House);
                }
            }
        }
        if self.chain_kind != ChainKind::Nishio {
            self.agree(Split::Each(Unit::Cell(cell as u8)), Argument::Cell);
        }
    }

    fn slot(&self, conclusion: Statement) -> usize {
        if self.solution.is_some() { 0 } else { conclusion.index() }
    }

    /// The most complexity at which a proof of this could still be the best.
    fn most(&self, conclusion: Statement) -> u32 {
        self.proofs
            .get(usize::from(self.proof_of[self.slot(conclusion)]))
            .map_or(u32::MAX, |proof| proof.rank.complexity)
    }

    fn outcome(&mut self, assumption: Statement) -> &Outcome {
        let most_depth = if self.solution.is_some() { self.most(assumption) } else { u32::MAX };
        self.outcomes[assumption.index()].get_or_insert_with(|| {
            self.chains.propagate(self.board, assumption, self.chain_kind, most_depth)
        })
    }

    fn refute(&mut self, assumption: Statement) {
        if !self.solution.is_some_and(|solution| assumption.holds_in(solution))
            && self.outcome(assumption).conflict.is_some()
        {
            self.splits += 1;
            self.offer(
                Split::Refuted(assumption),
                Argument::Contradiction,
                assumption.opposite(),
                0,
            );
        }
    }

    fn agree(&mut self, split: Split, argument: Argument) {
        let mut common = [[u16::MAX; 81]; 2];
        for assumption in assumptions(self.board, split) {
            let sets = self.outcome(assumption).sets.as_flattened();
            let left =
                common.as_flattened_mut().iter_mut().zip(sets).fold(0, |left, (common, known)| {
                    *common &= known;
                    left | *common
                });
            if left == 0 {
                return;
            }
        }
        self.splits += 1;
        // Few cells have anything in common, so they are looked at four at a time.
        let (fours, _) = common.as_flattened().as_chunks::<4>();
        let cells = (0..fours.len())
            .filter(|&four| fours[four] != [0; 4])
            .flat_map(|four| 4 * four..4 * four + 4);
        for index in cells.chain(4 * fours.len()..2 * 81) {
            for digit in bits(common.as_flattened()[index]) {
                let conclusion = if index < 81 {
                    Statement::off(index, digit)
                } else {
                    Statement::on(index - 81, digit)
                };
                let branches = assumptions(self.board, split)
                    .filter_map(|assumption| self.outcomes[assumption.index()].as_ref());
                let mut known = branches.map(|outcome| outcome.known(conclusion)).peekable();
                let order = known.peek().map_or(0, |first| first.order);
                if known.map(|known| u32::from(known.depth)).sum::<u32>() <= self.most(conclusion) {
                    self.offer(split, argument, conclusion, order);
                }
            }
        }
    }

    fn offer(&mut self, split: Split, argument: Argument, conclusion: Statement, order: u16) {
        let Some(complexity) = self.complexity(split, conclusion, self.most(conclusion), None)
        else {
            return;
        };
        let proof = Proof {
            rank: Rank {
                complexity,
                argument,
                split_number: self.splits,
                is_removal: !conclusion.is_on(),
                order,
            },
            split,
            conclusion,
        };
        let slot = self.slot(conclusion);
        match self.proofs.get_mut(usize::from(self.proof_of[slot])) {
            Some(best) if proof.rank < best.rank => *best = proof,
            Some(_) => {}
            None => {
                self.proof_of[slot] = self.proofs.len() as u16;
                self.proofs.push(proof);
            }
        }
    }

    fn complexity(
        &mut self,
        split: Split,
        conclusion: Statement,
        most: u32,
        footprint: Option<&mut Footprint>,
    ) -> Option<u32> {
        let outcome = |assumption: Statement| self.outcomes[assumption.index()].as_deref();
        if let Split::Refuted(assumption) = split {
            let outcome = outcome(assumption)?;
            let sides =
                [outcome.conflict?, outcome.conflict?.opposite()].map(|side| (outcome, side));
            return self.measure.complexity(self.board, sides.into_iter(), most, footprint);
        }
        let branches =
            assumptions(self.board, split).filter_map(outcome).map(|outcome| (outcome, conclusion));
        self.measure.complexity(self.board, branches, most, footprint)
    }
}

impl Drop for Gathering<'_> {
    fn drop(&mut self) {
        self.chains.spare.extend(self.outcomes.drain(..).flatten());
    }
}

fn assumptions(board: &Board, split: Split) -> impl Iterator<Item = Statement> + use<> {
    let (pair, unit) = match split {
        Split::Refuted(assumption) => ([Some(assumption), None], None),
        Split::Both(on) => ([Some(on), Some(on.opposite())], None),
        Split::Each(unit) => ([None, None], Some(unit.offs(board.members(unit)))),
    };
    pair.into_iter().flatten().chain(unit.into_iter().flatten().map(Statement::opposite))
}
