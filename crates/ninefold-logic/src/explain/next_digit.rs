//! The steps to one more digit, for a player who has no pencil marks in which to record a removal.

use ninefold_base::{Budget, Geometry, with_geometry};
use ninefold_core::Puzzle;
use ninefold_search::{SolveError, stop_if};

use super::essential::needed;
use super::examine::{FoundSteps, HintSteps};
use super::explainer::Explainer;
use super::hint::Hint;
use super::step_list::StepList;
use super::walk::Walk;
use crate::technique::{Flow, Step};

impl Explainer {
    /// The player's mistakes, and the steps that are needed to place one more digit. Each follows the
    /// one before, and the last is the placement. If the allowed techniques reach none, there is no step.
    ///
    /// ```
    /// use ninefold::{Explainer, Technique};
    ///
    /// let stuck = "x-wing".parse::<Technique>()?.example().without_marks();
    /// let hint = Explainer::new().hint_next_digit(&stuck);
    /// let (last, removals) = hint.steps().split_last().unwrap();
    /// assert!(!removals.is_empty() && last.placements().count() == 1);
    /// # Ok::<(), ninefold::UnknownTechnique>(())
    /// ```
    pub fn hint_next_digit(&self, puzzle: &Puzzle) -> Hint {
        let hint = with_geometry!(puzzle.rules(), G => {
            self.examine::<G>(puzzle, Explainer::steps_to_entry)
        });
        Hint { is_sequence: true, ..hint }
    }

    /// The steps to a digit that the player's grid lacks. They go on past a given that was under the fog.
    fn steps_to_entry<G: Geometry>(&self, mut walk: Walk<G>, budget: &Budget) -> FoundSteps {
        let mut list = StepList::new();
        loop {
            let steps = self.steps_to_digit(&walk, budget)?;
            let is_done = steps.last().is_none_or(|placement| walk.can_record(placement));
            for step in walk.retake(steps) {
                list.push(step)?;
            }
            if is_done {
                return Ok(HintSteps { steps: list.into_steps(), is_sequence: true });
            }
        }
    }

    /// A short sequence of steps that ends in a placement, or none if the techniques reach none.
    fn steps_to_digit<G: Geometry>(
        &self,
        start: &Walk<G>,
        budget: &Budget,
    ) -> Result<Vec<Step>, SolveError> {
        let mut walk = start.clone();
        let mut removals = StepList::new();
        let placement = loop {
            match self.easiest_step(&walk, budget)? {
                None => return Ok(Vec::new()),
                Some(step) if step.placement().is_some() => break step,
                Some(step) => {
                    walk.apply(&step);
                    removals.push(step)?;
                }
            }
        };
        let removals = removals.into_steps();
        if removals.is_empty() {
            return Ok(vec![placement]);
        }
        let steps_to = |last: Step| needed(start, &[&removals[..], &[last]].concat(), false);
        let mut shortest = steps_to(placement);
        // The last removal may have opened several singles, of which another needs fewer steps.
        for single in self.allowed_for_people().filter(|technique| technique.is_single()) {
            let _ = single.find(&walk.position, budget, &mut |found| {
                if let Some(steps) = walk.step(single, &found).map(steps_to)
                    && steps.len() < shortest.len()
                {
                    shortest = steps;
                }
                Flow::Continue(())
            });
        }
        for spared in (0..shortest.len() - 1).rev() {
            if let Some(shorter) = without_step(start, &shortest, spared, budget) {
                shortest = shorter;
            }
        }
        Ok(shortest)
    }
}

/// The steps without the spared one, if the later ones can then be found again.
/// A pattern may survive a candidate that its proof had read as gone.
fn without_step<G: Geometry>(
    start: &Walk<G>,
    steps: &[Step],
    spared: usize,
    budget: &Budget,
) -> Option<Vec<Step>> {
    let earlier = &steps[..spared];
    let later = &steps[spared + 1..];
    // A step with cases is too slow to find again, and its proof uses every candidate that it reads.
    if later.iter().any(|step| step.proof().cases().is_some()) {
        return None;
    }
    let mut walk = start.clone();
    for step in earlier {
        walk.apply(step);
    }
    let mut kept = earlier.to_vec();
    for step in later {
        let mut again = None;
        let _ = step.technique().find(&walk.position, budget, &mut |found| {
            let left = walk.position.all_candidates() - found.conclusions.eliminations();
            if found.conclusions.placement() == step.placement()
                && !step.eliminations().any(|candidate| left.contains(candidate))
            {
                again = walk.step(step.technique(), &found);
            }
            stop_if(again.is_some())
        });
        let again = again?;
        walk.apply(&again);
        kept.push(again);
    }
    Some(kept)
}
