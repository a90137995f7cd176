//! A position as the techniques for clues see it, whatever its geometry.

use ninefold_base::{Budget, Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Wide};
use ninefold_core::Marks;
use ninefold_core::rules::{Peers, Rule, Rules};

use super::clue_move::{ClueMove, ClueReport};
use crate::filling::{ClueTable, FillingSearch, Subproblem, SumLimits};
use crate::position::{Memo, Position};
use crate::proof::Conclusions;
use crate::technique::{Flow, Found, Report};

pub(crate) struct ClueView<'a> {
    pub rules: &'a Rules,
    pub table: &'a ClueTable,
    pub peers: &'a Peers,
    /// The candidates of each empty cell, and the digit of each filled one.
    pub marks: Marks,
    pub empty: CellSet<Wide>,
    pub budget: &'a Budget,
    /// The fingerprints of the subproblems in which every candidate has support.
    memo: &'a Memo,
}

/// Makes a technique's finder from a function that takes a [`ClueView`] and a [`ClueReport`].
macro_rules! clue_finder {
    ($find:expr) => {
        $crate::technique::finder!(|position, budget, report| {
            $crate::technique::clues::view::with_clues(position, budget, report, &$find)
        })
    };
}
pub(crate) use clue_finder;

/// Runs a finder on the view of a position, if the puzzle has clues.
#[inline]
pub(crate) fn with_clues<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    report: Report<G>,
    find: &dyn Fn(&ClueView, ClueReport) -> Flow,
) -> Flow {
    let Some(memo) = position.memo() else { return Flow::Continue(()) };
    let rules = position.rules();
    if !rules.has_clues() {
        return Flow::Continue(());
    }
    let table = ClueTable::prepared(rules);
    let digits_at = |cell| position.digit(cell).map_or(position.candidates(cell), DigitSet::of);
    let view = ClueView {
        rules,
        table: &table,
        peers: &table.peers,
        marks: Marks::from_fn(position.size(), digits_at),
        empty: position.empty_cells().convert(),
        budget,
        memo,
    };
    find(&view, &mut |found, argument| {
        let conclusions = match found {
            ClueMove::Place(candidate) => Conclusions::Place(*candidate),
            ClueMove::Remove(removed) => Conclusions::Remove(removed.iter().copied().collect()),
        };
        report(Found { conclusions, argument })
    })
}

impl<'table> ClueView<'table> {
    #[inline]
    pub fn size(&self) -> usize {
        self.marks.size()
    }

    /// Whether the budget lets the finder go on.
    pub fn has_time(&self) -> bool {
        self.budget.check().is_ok()
    }

    /// The first rule of a subproblem, which must have one.
    pub fn rule(&self, subproblem: &Subproblem) -> &Rule {
        &self.rules.list()[subproblem.rules[0]]
    }

    /// Whether a subproblem comes from a killer cage.
    pub fn is_cage(&self, subproblem: &Subproblem) -> bool {
        !subproblem.is_implied() && self.rule(subproblem).kind().is_cage()
    }

    /// The empty cells of a subproblem.
    pub fn empty_cells<'a>(
        &'a self,
        subproblem: &'a Subproblem,
    ) -> impl Iterator<Item = Cell> + Clone {
        subproblem.cells.iter().copied().filter(|&cell| self.empty.contains(cell))
    }

    pub fn has_empty_cell(&self, subproblem: &Subproblem) -> bool {
        self.empty_cells(subproblem).next().is_some()
    }

    /// The candidates of the empty cells, by cell and then by digit.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.empty.iter().flat_map(|cell| self.marks.candidates_in(cell))
    }

    /// Those of these cells that are empty and may hold the digit.
    pub fn places(&self, cells: impl IntoIterator<Item = Cell>, digit: Digit) -> CellSet<Wide> {
        let may_hold = |&cell: &Cell| self.marks[cell].contains(digit) && self.empty.contains(cell);
        cells.into_iter().filter(may_hold).collect()
    }

    /// Each clue as a player sees it, such as a whole cage or a whole line.
    pub fn whole_clues(&self) -> &'table [Subproblem] {
        self.table.whole_clues(self.rules)
    }

    /// The sums from the rule of 45 that have up to so many empty cells.
    pub fn implied_sums(&self, most_empty_cells: usize) -> Vec<Subproblem> {
        self.implied_sums_within(SumLimits { most_empty_cells, most_houses: usize::MAX })
    }

    pub fn implied_sums_within(&self, limits: SumLimits) -> Vec<Subproblem> {
        self.table.implied_sums(self.rules, &self.marks, &self.empty, limits)
    }

    /// The candidates that no filling of a subproblem uses. Most subproblems rule out nothing, step after
    /// step, so that answer is remembered.
    pub fn unsupported(&self, subproblem: &Subproblem) -> Vec<Candidate> {
        let fingerprint = subproblem.fingerprint(&self.marks);
        if self.memo.contains(fingerprint) {
            return Vec::new();
        }
        let unsupported = self.search(subproblem).unsupported();
        if unsupported.is_empty() {
            self.memo.insert(fingerprint);
        }
        unsupported
    }

    pub fn search<'a>(&'a self, subproblem: &'a Subproblem) -> FillingSearch<'a> {
        FillingSearch::new(subproblem, &self.marks, self.peers)
    }

    /// The candidates that one pass of a subproblem's propagators removes. `scratch` must be a copy of the
    /// marks, and is left as one.
    pub fn pruned(&self, subproblem: &Subproblem, scratch: &mut Marks) -> Vec<Candidate> {
        let mut propagators = subproblem.propagators.iter();
        let is_possible = propagators.all(|propagator| propagator.prune(scratch, self.peers));
        let removed =
            if is_possible { self.marks.lost_in(scratch, &subproblem.cells) } else { Vec::new() };
        scratch.copy_cells(&self.marks, &subproblem.cells);
        removed
    }

    /// The move that removes these candidates, if there are any. If that leaves a cell with one digit, the
    /// move is that placement, since a player would make it at once.
    pub fn move_removing(&self, removed: Vec<Candidate>) -> Option<ClueMove> {
        if removed.is_empty() {
            return None;
        }
        for &Candidate { cell, .. } in &removed {
            let in_cell = removed.iter().filter(|other| other.cell == cell);
            let left = self.marks[cell] - in_cell.map(|other| other.digit).collect();
            if let Some(digit) = left.single() {
                return Some(ClueMove::Place(Candidate::new(cell, digit)));
            }
        }
        Some(ClueMove::Remove(removed))
    }

    /// The candidates that must be false for a move to be right.
    pub fn ruled_out_by(&self, found: &ClueMove) -> Vec<Candidate> {
        match found {
            ClueMove::Place(placed) => {
                self.marks.candidates_in(placed.cell).filter(|other| other != placed).collect()
            }
            ClueMove::Remove(removed) => removed.clone(),
        }
    }
}
