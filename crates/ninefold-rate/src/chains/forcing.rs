//! Nishio, multiple and dynamic forcing chains: assumptions that lead to a contradiction, and
//! conclusions on which all branches agree.

use std::collections::HashMap;
use std::rc::Rc;

use ninefold_base::{Budget, CellSet, bits};
use ninefold_core::Grid;

use super::grid::{CELL_AT, HOUSES_OF, Statement, Unit, WorkingGrid, is_pair};
use super::kind::ChainKind;
use super::measure::{Footprint, Measure};
use super::nested::{ChainCost, NestedChain, Nesting, without_repeats};
use super::outcome::Outcome;
use super::propagation::propagate;
use super::simple;

/// Bounds the memory of `Workspace::cache` at about 100 MB.
const MOST_CACHED: usize = 500_000;

/// What a search shares with the searches nested in it, and with later ones.
#[derive(Default)]
pub(super) struct Workspace {
    /// The empty cells of the position that is being rated.
    empty: CellSet,
    /// The nested chains of each kind, by the candidates of the working grid. Nested searches meet
    /// the same grids again and again, also from one step to the next.
    cache: HashMap<(ChainKind, [u16; 81]), Rc<[NestedChain]>>,
    /// The size of the cache, in chains. Each key counts as two.
    cache_size: usize,
    /// Outcomes that are no longer in use, and whose memory can be reused.
    spare_outcomes: Vec<Box<Outcome>>,
    /// Once this has run out, every search is cut short, and its result is of no use.
    budget: Budget,
}

impl Workspace {
    pub fn new(budget: &Budget) -> Workspace {
        Workspace { budget: budget.clone(), ..Workspace::default() }
    }

    /// Prepares for a position with these empty cells. The cached chains depend on them.
    pub fn set_empty_cells(&mut self, empty: CellSet) {
        if empty != self.empty {
            self.empty = empty;
            self.clear_cache();
        }
    }

    fn clear_cache(&mut self) {
        self.cache.clear();
        self.cache_size = 0;
    }
}

impl Nesting for Workspace {
    fn empty_cells(&self) -> CellSet {
        self.empty
    }

    fn nested_chains(&mut self, grid: &WorkingGrid, kind: ChainKind) -> Rc<[NestedChain]> {
        if let Some(cached) = self.cache.get(&(kind, grid.cells)) {
            return cached.clone();
        }
        let chains =
            if kind == ChainKind::Simple { simple::all(grid) } else { all(self, grid, kind) };
        let chains: Rc<[NestedChain]> = chains.into();
        if self.cache_size > MOST_CACHED {
            self.clear_cache();
        }
        self.cache_size += 2 + chains.len();
        self.cache.insert((kind, grid.cells), chains.clone());
        chains
    }
}

/// The conclusion of the best chain in the position that is being rated, and its complexity.
pub(super) fn best(
    workspace: &mut Workspace,
    grid: &WorkingGrid,
    solution: &Grid,
    kind: ChainKind,
) -> Option<(Statement, u32)> {
    let search = ForcingSearch::run(workspace, grid, kind, Some(solution));
    search.chains.first().map(|chain| (chain.conclusion, chain.rank.complexity))
}

/// The best chain for each conclusion on a working grid, the best first.
fn all(workspace: &mut Workspace, grid: &WorkingGrid, kind: ChainKind) -> Vec<NestedChain> {
    let mut search = ForcingSearch::run(workspace, grid, kind, None);
    let mut chains = std::mem::take(&mut search.chains);
    chains.sort_unstable_by_key(|chain| chain.rank);
    without_repeats(chains.into_iter().map(|chain| search.nested(chain)))
}

/// The forms of a forcing chain, in the order in which they win ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// The conclusion follows whether a candidate is on or off.
    Double,
    /// It follows from each candidate of a cell.
    Cell,
    /// It follows from each place of a digit in a house.
    House,
    /// Its opposite leads to a contradiction.
    Contradiction,
}

/// The assumptions of a chain's branches.
#[derive(Clone, Copy)]
enum Split {
    /// One assumption, which leads to a contradiction.
    Refuted(Statement),
    /// A statement, and its opposite.
    Both(Statement),
    /// Each candidate of a unit.
    Each(Unit),
}

impl Split {
    /// The assumption of each branch, in order.
    fn assumptions(self, grid: &WorkingGrid) -> impl Iterator<Item = Statement> + use<> {
        let (listed, in_unit) = match self {
            Split::Refuted(assumption) => ([Some(assumption), None], None),
            Split::Both(on) => ([Some(on), Some(on.opposite())], None),
            Split::Each(unit) => ([None, None], Some(unit.offs(grid.members(unit)))),
        };
        listed.into_iter().flatten().chain(in_unit.into_iter().flatten().map(Statement::opposite))
    }
}

/// Orders forcing chains. Lower is better, and an earlier field counts before a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ForcingRank {
    complexity: u32,
    form: Form,
    /// How many splits had led to a conclusion by then.
    split_number: u32,
    /// From one split, placements come before removals.
    is_removal: bool,
    /// When the first branch reached the conclusion.
    order: u16,
}

#[derive(Clone, Copy)]
struct ForcingChain {
    rank: ForcingRank,
    split: Split,
    conclusion: Statement,
}

/// Marks an entry of `ForcingSearch::best_in_slot` that has no chain yet.
const NO_CHAIN: u16 = u16::MAX;

/// Tries every split of a grid, and keeps the best chains.
struct ForcingSearch<'a> {
    workspace: &'a mut Workspace,
    grid: &'a WorkingGrid,
    kind: ChainKind,
    /// This is known for the position that is being rated, where only the one best chain is wanted.
    /// A nested search has no solution, and wants the best chain for each conclusion.
    solution: Option<&'a Grid>,
    /// The outcome of each assumption that has been followed, by the index of its statement.
    outcomes: Vec<Option<Box<Outcome>>>,
    measure: Measure,
    chains: Vec<ForcingChain>,
    /// The index in `chains` of the best chain for each [`slot`](Self::slot).
    best_in_slot: Vec<u16>,
    split_count: u32,
}

impl<'a> ForcingSearch<'a> {
    fn run(
        workspace: &'a mut Workspace,
        grid: &'a WorkingGrid,
        kind: ChainKind,
        solution: Option<&'a Grid>,
    ) -> ForcingSearch<'a> {
        let slot_count = if solution.is_some() { 1 } else { Statement::COUNT };
        let mut search = ForcingSearch {
            workspace,
            grid,
            kind,
            solution,
            outcomes: std::iter::repeat_with(|| None).take(Statement::COUNT).collect(),
            measure: Measure::new(),
            chains: Vec::new(),
            best_in_slot: vec![NO_CHAIN; slot_count],
            split_count: 0,
        };
        let least_candidates = if kind == ChainKind::Multiple { 3 } else { 2 };
        for cell in (0..81).filter(|&cell| grid.cells[cell].count_ones() >= least_candidates) {
            if search.workspace.budget.check().is_err() {
                break;
            }
            search.try_splits_at(cell);
        }
        search
    }

    /// Tries the splits that start in a cell, in Sudoku Explainer's order.
    fn try_splits_at(&mut self, cell: usize) {
        let digits = self.grid.cells[cell];
        for digit in bits(digits) {
            let on = Statement::on(cell, digit);
            if self.kind != ChainKind::Multiple {
                self.try_contradiction(on);
                self.try_contradiction(on.opposite());
            }
            if self.kind == ChainKind::Nishio {
                continue;
            }
            if self.kind != ChainKind::Multiple && !is_pair(digits) {
                self.try_agreement(Split::Both(on), Form::Double);
            }
            for (house, _) in HOUSES_OF[cell] {
                let house = usize::from(house);
                let places = self.grid.places[house][digit];
                // A house is tried once for each digit, from the first of the digit's places.
                let first_place = places.trailing_zeros() as usize;
                if places.count_ones() >= 2 && usize::from(CELL_AT[house][first_place]) == cell {
                    self.try_agreement(Split::Each(Unit::house(house, digit)), Form::House);
                }
            }
        }
        if self.kind != ChainKind::Nishio {
            self.try_agreement(Split::Each(Unit::Cell(cell as u8)), Form::Cell);
        }
    }

    /// Chains compete if their conclusions have the same slot.
    fn slot(&self, conclusion: Statement) -> usize {
        if self.solution.is_some() { 0 } else { conclusion.index() }
    }

    /// The highest complexity at which a chain with this conclusion could still be the best.
    fn complexity_limit(&self, conclusion: Statement) -> u32 {
        let best = usize::from(self.best_in_slot[self.slot(conclusion)]);
        self.chains.get(best).map_or(u32::MAX, |chain| chain.rank.complexity)
    }

    /// What follows from an assumption. It is worked out only the first time.
    fn outcome(&mut self, assumption: Statement) -> &Outcome {
        let most_depth =
            if self.solution.is_some() { self.complexity_limit(assumption) } else { u32::MAX };
        self.outcomes[assumption.index()].get_or_insert_with(|| {
            let mut outcome = self.workspace.spare_outcomes.pop().unwrap_or_else(Outcome::new);
            propagate(self.grid, assumption, self.kind, most_depth, self.workspace, &mut outcome);
            outcome
        })
    }

    /// Offers the opposite of an assumption, if that leads to a contradiction.
    fn try_contradiction(&mut self, assumption: Statement) {
        let is_true = self.solution.is_some_and(|solution| assumption.holds_in(solution));
        if !is_true && self.outcome(assumption).conflict.is_some() {
            self.split_count += 1;
            self.offer(Split::Refuted(assumption), Form::Contradiction, assumption.opposite(), 0);
        }
    }

    /// Offers each statement that follows in every branch of a split.
    fn try_agreement(&mut self, split: Split, form: Form) {
        // This is laid out as `Outcome::known`: the digits that are off in each cell, then those on.
        let mut common = [u16::MAX; 2 * 81];
        for assumption in split.assumptions(self.grid) {
            let known = self.outcome(assumption).known.as_flattened();
            let mut any_common = 0;
            for (common, known) in common.iter_mut().zip(known) {
                *common &= known;
                any_common |= *common;
            }
            if any_common == 0 {
                return;
            }
        }
        self.split_count += 1;
        // Few cells have anything in common, so they are skipped four at a time.
        let (fours, _) = common.as_chunks::<4>();
        let nonzero_fours = (0..fours.len()).filter(|&four| fours[four] != [0; 4]);
        let indexes = nonzero_fours.flat_map(|four| 4 * four..4 * four + 4);
        for index in indexes.chain(4 * fours.len()..common.len()) {
            for digit in bits(common[index]) {
                let conclusion = if index < 81 {
                    Statement::off(index, digit)
                } else {
                    Statement::on(index - 81, digit)
                };
                self.offer_agreed(split, form, conclusion);
            }
        }
    }

    /// Offers a conclusion of every branch, unless its depths alone show that it is too complex.
    #[inline]
    fn offer_agreed(&mut self, split: Split, form: Form, conclusion: Statement) {
        let mut derivations = split
            .assumptions(self.grid)
            .filter_map(|assumption| self.outcomes[assumption.index()].as_ref())
            .map(|outcome| outcome.derivation(conclusion))
            .peekable();
        let order = derivations.peek().map_or(0, |first| first.order);
        let least_complexity: u32 = derivations.map(|derivation| u32::from(derivation.depth)).sum();
        if least_complexity <= self.complexity_limit(conclusion) {
            self.offer(split, form, conclusion, order);
        }
    }

    /// Measures a chain, and keeps it if it is the best of its slot so far.
    fn offer(&mut self, split: Split, form: Form, conclusion: Statement, order: u16) {
        let limit = self.complexity_limit(conclusion);
        let Some(complexity) = self.complexity(split, conclusion, limit, None) else { return };
        let is_removal = !conclusion.is_on();
        let rank =
            ForcingRank { complexity, form, split_number: self.split_count, is_removal, order };
        let chain = ForcingChain { rank, split, conclusion };
        let slot = self.slot(conclusion);
        match self.chains.get_mut(usize::from(self.best_in_slot[slot])) {
            Some(best) if rank < best.rank => *best = chain,
            Some(_) => {}
            None => {
                self.best_in_slot[slot] = self.chains.len() as u16;
                self.chains.push(chain);
            }
        }
    }

    /// A chain's complexity, unless that exceeds `limit`.
    fn complexity(
        &mut self,
        split: Split,
        conclusion: Statement,
        limit: u32,
        footprint: Option<&mut Footprint>,
    ) -> Option<u32> {
        let outcome_of = |assumption: Statement| self.outcomes[assumption.index()].as_deref();
        if let Split::Refuted(assumption) = split {
            // The two sides of the contradiction count as two branches.
            let outcome = outcome_of(assumption)?;
            let conflict = outcome.conflict?;
            let branches = [(outcome, conflict), (outcome, conflict.opposite())];
            return self.measure.complexity(self.grid, branches.into_iter(), limit, footprint);
        }
        let outcomes = split.assumptions(self.grid).filter_map(outcome_of);
        let branches = outcomes.map(|outcome| (outcome, conclusion));
        self.measure.complexity(self.grid, branches, limit, footprint)
    }

    /// A chain of this search, as a step for an outer chain.
    fn nested(&mut self, chain: ForcingChain) -> NestedChain {
        let mut footprint = Footprint::default();
        self.complexity(chain.split, chain.conclusion, u32::MAX, Some(&mut footprint));
        if let Split::Each(unit) = chain.split {
            footprint.units.push(unit);
        }
        NestedChain {
            removals: self.grid.removed_by(chain.conclusion),
            units: footprint.units,
            cost: ChainCost { identity: footprint.identity, complexity: chain.rank.complexity },
        }
    }
}

impl Drop for ForcingSearch<'_> {
    fn drop(&mut self) {
        self.workspace.spare_outcomes.extend(self.outcomes.drain(..).flatten());
    }
}
