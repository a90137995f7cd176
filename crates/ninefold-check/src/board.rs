//! The position, as the checker replays it.

use crate::Check;
use crate::clues::{self, digits};
use crate::geometry::Geometry;
use crate::original::Original;
use crate::position::{Positions, filled, marks};
use crate::record::{Record, Step};
use crate::search::Effort;
use crate::terms::{Candidate, Candidates, Cell, Constraint, Number};

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    digits: Vec<Option<Number>>,
    /// A filled cell has no candidates.
    possible: Vec<bool>,
    pub original: Original<'a>,
    pub effort: &'a Effort<'a>,
}

impl<'a> Board<'a> {
    pub fn starting(positions: &'a Positions<'a>, effort: &'a Effort) -> Check<Board<'a>> {
        let original = Original::new(positions, effort);
        let (geometry, size) = (positions.start.geometry, positions.start.geometry.size());
        let (digits, possible) = (vec![None; size * size], vec![true; size.pow(3)]);
        let mut board = Board { geometry, digits, possible, original, effort };
        for &candidate in &positions.start.filled {
            require!(
                board.has(candidate),
                "{candidate} clashes with another digit of the starting grid"
            );
            board.place(candidate);
        }
        geometry
            .candidates()
            .filter(|&it| !positions.start.is_marked(it))
            .for_each(|it| board.remove(it));
        Ok(board)
    }

    /// Sound steps can fill the grid of a puzzle with no solution, if they pass over a clue.
    pub fn is_solved(&self) -> bool {
        let filled = self.geometry.cells().zip(&self.digits);
        let grid: Option<_> = filled.map(|(cell, &digit)| Some(cell.with(digit?))).collect();
        grid.is_some_and(|grid| clues::are_met(&grid, self.geometry))
    }

    /// The digit that is placed in a cell, or else its candidates.
    pub fn digits(&self, cell: Cell) -> digits::Digits {
        let is_left =
            |&digit: &Number| self.has(cell.with(digit)) || self.is_placed(cell.with(digit));
        self.geometry.digits().filter(is_left).map(digits::of_number).sum()
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.geometry.index(candidate).is_some_and(|index| self.possible[index])
    }

    pub fn candidates(&self, constraint: Constraint) -> Candidates {
        constraint
            .members(self.geometry)
            .into_iter()
            .filter(|&candidate| self.has(candidate))
            .collect()
    }

    /// The candidates of a constraint that still needs one of them.
    pub fn truth(&self, truth: Constraint) -> Check<Candidates> {
        require!(
            truth.members(self.geometry).len() == self.geometry.size(),
            "{truth} is no truth of this puzzle"
        );
        require!(!self.is_met(truth), "the truth {truth} is already filled in");
        Ok(self.candidates(truth))
    }

    /// Whether a filled cell has met it already.
    pub fn is_met(&self, constraint: Constraint) -> bool {
        constraint.members(self.geometry).into_iter().any(|candidate| self.is_placed(candidate))
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|&candidate| self.remove(candidate));
        step.placements.iter().for_each(|&candidate| self.place(candidate));
    }

    /// The steps must lead to what the record says that they do.
    pub fn check_end(&self, record: &Record) -> Check {
        let geometry = self.geometry;
        if let Some(grid) = &record.grid {
            require!(
                filled(grid, geometry)?
                    == geometry
                        .candidates()
                        .filter(|&candidate| self.is_placed(candidate))
                        .collect(),
                "the steps do not lead to the record's `grid`"
            );
        }
        if let Some(candidates) = &record.candidates {
            let left = geometry
                .candidates()
                .map(|candidate| self.has(candidate) || self.is_placed(candidate));
            require!(
                left.eq(marks(candidates, geometry)?),
                "the steps do not lead to the record's `candidates`"
            );
        }
        Ok(())
    }

    pub fn is_placed(&self, candidate: Candidate) -> bool {
        self.geometry
            .cell_index(candidate.cell())
            .is_some_and(|cell| self.digits[cell] == Some(candidate.digit))
    }

    fn place(&mut self, candidate: Candidate) {
        let (cell, geometry) = (candidate.cell(), self.geometry);
        geometry.cell_index(cell).inspect(|&index| self.digits[index] = Some(candidate.digit));
        geometry.digits().for_each(|digit| self.remove(cell.with(digit)));
        geometry.peers(cell).iter().for_each(|peer| self.remove(peer.with(candidate.digit)));
    }

    fn remove(&mut self, candidate: Candidate) {
        self.geometry.index(candidate).inspect(|&index| self.possible[index] = false);
    }
}
