//! Policies over the finders: which step comes next.

mod deduce;

pub use deduce::Deduction;

use crate::technique::Techniques;

/// Solves as a person would, with named techniques and no guessing.
///
/// ```
/// use ninefold::{Explainer, Puzzle};
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let deduction = Explainer::new().using("naked-single".parse()?).deduce(&puzzle)?;
/// assert!(deduction.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Explainer {
    using: Techniques,
}

impl Explainer {
    /// An explainer that may use every technique.
    pub fn new() -> Explainer {
        Explainer::default()
    }

    /// Allows these techniques and no others.
    #[must_use]
    pub fn using(mut self, techniques: Techniques) -> Explainer {
        self.using = techniques;
        self
    }
}
