//! The grid, as the checker replays the steps on it.

use crate::budget::Budget;
use crate::clues::Clues;
use crate::clues::digits::{self, Digits};
use crate::geometry::Geometry;
use crate::position::{Positions, parse_grid, parse_marks};
use crate::record::{Reason, Record, Step};
use crate::rejection::Check;
use crate::rules::Rules;
use crate::terms::{Candidate, Candidates, Cell, Constraint, Number};
use crate::unique_puzzle::UniquePuzzle;

/// The digits and candidates that the steps so far have left, and all else that a proof may cite.
pub struct ReplayedGrid<'a> {
    pub geometry: &'a Geometry,
    pub clues: &'a Clues,
    /// The digit of each cell, in reading order.
    placed: Vec<Option<Number>>,
    /// Whether each candidate is left. A filled cell has no candidates.
    is_left: Vec<bool>,
    pub unique_puzzle: UniquePuzzle<'a>,
    pub budget: &'a Budget<'a>,
}

impl<'a> ReplayedGrid<'a> {
    pub fn starting(positions: &'a Positions<'a>, budget: &'a Budget) -> Check<ReplayedGrid<'a>> {
        let start = &positions.start;
        let Rules { geometry, clues } = start.rules;
        let mut grid = ReplayedGrid {
            geometry,
            clues,
            placed: vec![None; geometry.size().pow(2)],
            is_left: vec![true; geometry.size().pow(3)],
            unique_puzzle: UniquePuzzle::new(positions, budget),
            budget,
        };
        for &candidate in &start.filled {
            require!(
                grid.has(candidate),
                "{candidate} clashes with another digit of the starting grid"
            );
            grid.place(candidate);
        }
        for candidate in geometry.candidates() {
            if !start.is_marked(candidate) {
                grid.remove(candidate);
            }
        }
        Ok(grid)
    }

    /// The grid from which a step under fog argues. It may know less than this one, and never more, so what follows
    /// in it follows here.
    pub fn as_seen_by(
        &self,
        step: &Step,
        positions: &'a Positions,
    ) -> Check<Option<ReplayedGrid<'a>>> {
        let Some(written) = &step.seen else { return Ok(None) };
        let geometry = self.geometry;
        let mut seen = ReplayedGrid {
            placed: vec![None; self.placed.len()],
            is_left: parse_marks(&written.candidates, geometry)?,
            unique_puzzle: UniquePuzzle::new(positions, self.budget),
            ..*self
        };
        for filled in parse_grid(&written.grid, geometry)? {
            require!(self.is_placed(filled), "it sees {filled}, which is not placed");
            seen.fill(filled);
        }
        for candidate in geometry.candidates().filter(|&each| self.has_or_placed(each)) {
            require!(seen.has_or_placed(candidate), "it overlooks {candidate}, which is left");
        }
        for &placed in &step.placements {
            require!(self.has_or_placed(placed), "{placed} is not a candidate here");
        }
        for &removed in &step.eliminations {
            require!(!self.is_placed(removed), "it removes {removed}, which is placed");
        }
        require!(
            !step.proof.iter().any(|reason| matches!(reason, Reason::Deadly { .. })),
            "it needs a unique solution, which fog may hide"
        );
        Ok(Some(seen))
    }

    /// Whether the grid is full and meets every clue. The clues must be tested, since sound steps
    /// that never cite one of them can fill the grid of a puzzle that has no solution.
    pub fn is_solved(&self) -> bool {
        !self.placed.contains(&None) && self.clues.are_met_by(&self.placed_digits(), self.geometry)
    }

    fn placed_digits(&self) -> Candidates {
        let cells = self.geometry.cells().zip(&self.placed);
        cells.filter_map(|(cell, digit)| digit.map(|digit| cell.with(digit))).collect()
    }

    /// The digit that is placed in a cell, or else its candidates.
    pub fn digits(&self, cell: Cell) -> Digits {
        let possible = self.geometry.digits().filter(|&digit| self.has_or_placed(cell.with(digit)));
        possible.map(digits::of_number).sum()
    }

    fn has_or_placed(&self, candidate: Candidate) -> bool {
        self.has(candidate) || self.is_placed(candidate)
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.is_met(Constraint::Cell(cell))
    }

    /// Whether the candidate is left in an empty cell.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.geometry.candidate_index(candidate).is_some_and(|index| self.is_left[index])
    }

    /// The candidates that are left to a constraint.
    pub fn candidates(&self, constraint: Constraint) -> Candidates {
        self.geometry
            .members(constraint)
            .into_iter()
            .filter(|&candidate| self.has(candidate))
            .collect()
    }

    /// The candidates of a constraint that still needs one of them.
    pub fn truth(&self, truth: Constraint) -> Check<Candidates> {
        require!(
            self.geometry.members(truth).len() == self.geometry.size(),
            "{truth} is no truth of this puzzle"
        );
        require!(!self.is_met(truth), "the truth {truth} is already filled in");
        Ok(self.candidates(truth))
    }

    /// Whether a filled cell has met the constraint already.
    pub fn is_met(&self, constraint: Constraint) -> bool {
        self.geometry.members(constraint).into_iter().any(|candidate| self.is_placed(candidate))
    }

    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            self.remove(candidate);
        }
        for &candidate in &step.placements {
            self.place(candidate);
        }
    }

    /// Checks that the steps have led to the grid and the candidates that the record ends with.
    pub fn check_end(&self, record: &Record) -> Check {
        let geometry = self.geometry;
        if let Some(grid) = &record.grid {
            require!(
                parse_grid(grid, geometry)? == self.placed_digits(),
                "the steps do not lead to the record's `grid`"
            );
        }
        if let Some(candidates) = &record.candidates {
            // Under fog, the record keeps the candidates that only something hidden rules out.
            let agrees = |(candidate, is_marked)| {
                self.has_or_placed(candidate) == is_marked || (is_marked && record.seen.is_some())
            };
            require!(
                geometry.candidates().zip(parse_marks(candidates, geometry)?).all(agrees),
                "the steps do not lead to the record's `candidates`"
            );
        }
        Ok(())
    }

    pub fn is_placed(&self, candidate: Candidate) -> bool {
        let index = self.geometry.cell_index(candidate.cell());
        index.is_some_and(|index| self.placed[index] == Some(candidate.digit))
    }

    fn place(&mut self, candidate: Candidate) {
        self.fill(candidate);
        for peer in self.geometry.peers(candidate.cell()) {
            self.remove(peer.with(candidate.digit));
        }
    }

    /// Puts a digit in its cell, and leaves the other cells as they are.
    fn fill(&mut self, candidate: Candidate) {
        let geometry = self.geometry;
        let cell = candidate.cell();
        if let Some(index) = geometry.cell_index(cell) {
            self.placed[index] = Some(candidate.digit);
        }
        for digit in geometry.digits() {
            self.remove(cell.with(digit));
        }
    }

    fn remove(&mut self, candidate: Candidate) {
        if let Some(index) = self.geometry.candidate_index(candidate) {
            self.is_left[index] = false;
        }
    }
}
