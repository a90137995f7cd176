//! Tries rules one at a time, within one limit on the work for all of them.

use super::error::RuleErrorKind;
use super::rule::Rule;

/// Says which of a puzzle's rules can stand alone in its grid.
pub struct Trial {
    size: usize,
    cost: usize,
    is_over_limit: bool,
}

impl Trial {
    /// A trial in a grid of this size.
    pub fn new(size: usize) -> Trial {
        Trial { size, cost: 0, is_over_limit: false }
    }

    /// Whether it is a rule of the grid that some digits could meet. Past the limit, none is.
    pub fn admits(&mut self, rule: &Rule) -> bool {
        if self.is_over_limit {
            return false;
        }
        let outcome = rule.clone().tried_on(self.size, &mut self.cost);
        self.is_over_limit =
            outcome.as_ref().is_err_and(|error| error.kind() == RuleErrorKind::TooLarge);
        outcome.is_ok()
    }
}
