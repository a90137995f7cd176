//! The grid as far as logic takes it, without the reasons.

use super::Explainer;
use crate::format::Json;
use crate::model::{Position, Puzzle};
use crate::search::{SolveError, Solver};
use crate::technique::Flow;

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
        let status = if self.is_solved() { "solved" } else { "stuck" };
        Json::record(self.end.givens(), status).position(&self.end).finish()
    }
}

impl Explainer {
    /// Applies the allowed techniques until none of them changes anything.
    ///
    /// A puzzle with several solutions is no error: it ends stuck.
    pub fn deduce(&self, puzzle: &Puzzle) -> Result<Deduction, SolveError> {
        let mut position = Position::new(puzzle).map_err(SolveError::Clash)?;
        loop {
            let mut next = None;
            let _ = self.using.iter().try_for_each(|technique| {
                technique.find(&position, &mut |found| {
                    next = Some(found);
                    Flow::Break(())
                })
            });
            let Some(conclusions) = next else { break };
            conclusions.apply(&mut position);
        }
        let end = position.to_puzzle();
        if !position.is_solved() {
            Solver::new().first(&end)?;
        }
        Ok(Deduction { end })
    }
}
