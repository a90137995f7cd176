//! Keeps the steps of one record within what the checker reads.

use ninefold_core::format::json::to_json;
use ninefold_search::SolveError;

use crate::technique::Step;

/// The checker's limit on a record.
const MOST_BYTES: usize = 128 << 20;

/// Writing each step to learn its size would slow every explanation. So this many steps without
/// cases go unmeasured, and have room set aside: 32 KiB each, far more than a chain needs.
const MOST_UNMEASURED: usize = 729;
const ROOM_FOR_UNMEASURED: usize = MOST_UNMEASURED * 32 * 1024;

/// A list of steps that refuses one that would make their JSON too long.
pub(super) struct StepList {
    steps: Vec<Step>,
    bytes_left: usize,
}

impl StepList {
    pub fn new() -> StepList {
        StepList { steps: Vec::new(), bytes_left: MOST_BYTES - ROOM_FOR_UNMEASURED }
    }

    pub fn push(&mut self, step: Step) -> Result<(), SolveError> {
        if step.proof().cases().is_some() || self.steps.len() >= MOST_UNMEASURED {
            let json = to_json(&step.record());
            let left = self.bytes_left.checked_sub(json.len() + 1);
            self.bytes_left = left.ok_or(SolveError::ProofTooLarge)?;
        }
        self.steps.push(step);
        Ok(())
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::explainer::Explainer;
    use crate::technique::Technique;

    #[test]
    fn the_step_that_would_pass_the_limit_is_refused() {
        let net: Technique = "forcing-net".parse().unwrap();
        let hint = Explainer::new().using([net].into_iter().collect()).hint(&net.example());
        let step = &hint.steps()[0];
        let size = to_json(&step.record()).len() + 1;
        let mut list = StepList { bytes_left: 2 * size, ..StepList::new() };
        let pushed = [(); 3].map(|()| list.push(step.clone()));
        assert_eq!(pushed, [Ok(()), Ok(()), Err(SolveError::ProofTooLarge)]);
    }
}
