//! The grid as far as logic takes it, without the reasons.

use ninefold_base::{Geometry, with_geometry};
use ninefold_core::Puzzle;
use ninefold_core::format::json::{PositionRecord, Status, to_json};
use ninefold_search::SolveError;

use super::explainer::Explainer;
use super::start::starting_position;
use crate::technique::Technique;

/// Where the allowed techniques ended: solved, or stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    end: Puzzle,
}

impl Deduction {
    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.end.grid().is_full()
    }

    /// The puzzle with the deduced digits as entries, and the candidates left as marks.
    pub fn end(&self) -> &Puzzle {
        &self.end
    }

    /// The record that `ninefold deduce --to json` writes.
    pub fn to_json(&self) -> String {
        to_json(&self.record())
    }
}

#[doc(hidden)]
impl Deduction {
    /// The fields of its JSON.
    pub fn record(&self) -> PositionRecord {
        PositionRecord::new(&self.end, Status::of_end(self.is_solved()))
    }
}

impl Explainer {
    /// Applies the allowed techniques until none of them changes anything.
    ///
    /// A puzzle with several solutions is no error: it ends stuck.
    pub fn deduce(&self, puzzle: &Puzzle) -> Result<Deduction, SolveError> {
        with_geometry!(puzzle.rules(), G => self.deduce_in::<G>(puzzle))
    }

    fn deduce_in<G: Geometry>(&self, puzzle: &Puzzle) -> Result<Deduction, SolveError> {
        let budget = self.budget.started();
        let (mut position, _) = starting_position::<G>(puzzle, &budget)?;
        while let Some(conclusions) =
            self.easiest(&position, &budget, |_, found| found.conclusions)?
        {
            conclusions.apply(&mut position);
        }
        Ok(Deduction { end: position.to_puzzle().presented_as(puzzle) })
    }

    /// The hardest technique that [`explain`](Self::explain) uses, without the cost of its steps.
    ///
    /// A rating may name another, since Sudoku Explainer knows fewer.
    pub fn hardest(&self, puzzle: &Puzzle) -> Result<Option<Technique>, SolveError> {
        with_geometry!(puzzle.rules(), G => self.hardest_in::<G>(puzzle))
    }

    fn hardest_in<G: Geometry>(&self, puzzle: &Puzzle) -> Result<Option<Technique>, SolveError> {
        let budget = self.budget.started();
        let (mut position, _) = starting_position::<G>(puzzle, &budget)?;
        let hardest_allowed = self.allowed_for_people().last();
        let mut hardest: Option<Technique> = None;
        while hardest != hardest_allowed
            && let Some((technique, conclusions)) =
                self.easiest(&position, &budget, |technique, found| (technique, found.conclusions))?
        {
            conclusions.apply(&mut position);
            if hardest.is_none_or(|hardest| hardest.difficulty() < technique.difficulty()) {
                hardest = Some(technique);
            }
        }
        Ok(hardest)
    }
}
