//! Leaves out the steps that the rest of a solution does not need.

use ninefold_base::{CandidateSet, Geometry, with_geometry};

use super::explanation::Explanation;
use super::walk::Walk;
use crate::position::Position;
use crate::proof::{ProofConstraint, Reason};
use crate::technique::Step;

impl Explanation {
    /// The same solution without the steps that the rest of it does not need.
    ///
    /// Every placement stays, and so does each removal on which a later step that stays depends.
    /// The steps keep their order, words and proofs, the result still verifies, and it ends in the
    /// same position. A step may not be the easiest that applies.
    ///
    /// ```
    /// use ninefold::{Explainer, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..".parse()?;
    /// let explanation = Explainer::new().explain(&puzzle)?;
    /// let essential = explanation.essential();
    /// assert!(essential.is_solved() && essential.steps().len() < explanation.steps().len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn essential(&self) -> Explanation {
        // Where the steps end stuck, the pencil marks left are their result.
        self.with_steps(with_geometry!(self.start().rules(), G => {
            let mut walk = self.walk::<G>();
            let steps = needed(&walk, self.steps(), true);
            walk.retake(steps)
        }))
    }
}

/// The placements among these steps, and the removals on which they depend, directly or not.
pub(super) fn needed<G: Geometry>(
    start: &Walk<G>,
    steps: &[Step],
    keeps_final_marks: bool,
) -> Vec<Step> {
    // For each step, note the candidates that it reads, of those that the earlier placements alone would have left.
    let mut walk = start.clone();
    let mut readings = Vec::new();
    for step in steps {
        let reasons = step.proof().0.iter();
        let read: CandidateSet<G> =
            reasons.map(|reason| candidates_read(&walk.position, reason)).collect();
        readings.push(read & walk.position.all_candidates());
        if step.placement().is_some() {
            walk.apply(step);
        }
    }

    // Go backwards, and collect the candidates whose absence a kept step relies on.
    let mut must_be_gone =
        if keeps_final_marks { walk.position.all_candidates() } else { CandidateSet::EMPTY };
    let mut kept: Vec<Step> = Vec::new();
    for (step, read) in steps.iter().zip(readings).rev() {
        let is_relied_on = step.eliminations().any(|removed| must_be_gone.contains(removed));
        if step.placement().is_some() || is_relied_on {
            must_be_gone = must_be_gone | read;
            kept.push(step.clone());
        }
    }
    kept.reverse();
    kept
}

/// The candidates, present or not, that a reason depends on: if one that is absent came back, the
/// reason might fail or change its shape. A link holds whatever candidates it has.
fn candidates_read<G: Geometry>(position: &Position<G>, reason: &Reason) -> CandidateSet<G> {
    let members =
        |truths: &[ProofConstraint]| truths.iter().map(|truth| truth.members(position)).collect();
    match reason {
        Reason::Cover { truths, .. } => members(truths),
        Reason::Deadly(pattern) => CandidateSet::in_cells(pattern.cells().convert()),
        Reason::Clue(cited) => members(&Vec::from_iter(cited.truths())),
        Reason::Colors(_) | Reason::Fins(_) | Reason::Sum(_) => CandidateSet::EMPTY,
        Reason::Cases(cases) => members(&cases.truths()),
        Reason::Chain(chain) => members(&chain.truths()),
    }
}
