//! Which techniques are allowed, and which of them is the easiest that applies.

use ninefold_base::{Budget, Geometry, Undecided};

use crate::position::Position;
use crate::technique::{Flow, Found, Step, Technique, Techniques};

/// Solves as a person would, with named techniques and no guessing.
///
/// ```
/// use ninefold::{Explainer, Puzzle};
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let explanation = Explainer::new().using("singles".parse()?).explain(&puzzle)?;
/// assert!(explanation.is_solved());
/// assert_eq!(explanation.steps()[0].technique().name(), "Hidden single");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Explainer {
    pub(super) using: Option<Techniques>,
    without: Vec<Technique>,
    pub(super) budget: Budget,
}

impl Explainer {
    /// An explainer that may use every technique.
    pub fn new() -> Explainer {
        Explainer::default()
    }

    /// Allows these techniques and no others.
    #[must_use]
    pub fn using(mut self, techniques: Techniques) -> Explainer {
        self.using = Some(techniques);
        self
    }

    /// Switches these techniques off, such as the group `uniqueness`, whatever else is allowed.
    #[must_use]
    pub fn without(mut self, techniques: Techniques) -> Explainer {
        self.without.extend(techniques.iter());
        self
    }

    /// Bounds the work on each puzzle.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Explainer {
        self.budget = budget;
        self
    }

    /// The allowed techniques, in the registry's order.
    pub(super) fn allowed(&self) -> impl Iterator<Item = Technique> {
        Technique::all().filter(|&technique| self.allows(technique))
    }

    fn allows(&self, technique: Technique) -> bool {
        !self.without.contains(&technique)
            && self.using.as_ref().is_none_or(|using| using.contains(technique))
    }

    /// The allowed techniques in the order in which a person looks, with hidden singles first.
    pub(super) fn allowed_for_people(&self) -> impl Iterator<Item = Technique> {
        let singles = [Technique::HIDDEN_SINGLE, Technique::NAKED_SINGLE];
        let others = Technique::all().filter(|technique| !technique.is_single());
        singles.into_iter().chain(others).filter(|&technique| self.allows(technique))
    }

    pub(super) fn easiest_step<G: Geometry>(
        &self,
        position: &Position<G>,
        budget: &Budget,
    ) -> Result<Option<Step>, Undecided> {
        self.easiest(position, budget, |technique, found| Step::new(technique, found, position))
    }
}

#[doc(hidden)]
impl Explainer {
    /// What `take` makes of the first instance of the easiest technique that applies.
    pub fn easiest<G: Geometry, T>(
        &self,
        position: &Position<G>,
        budget: &Budget,
        take: impl Fn(Technique, &Found<G>) -> T,
    ) -> Result<Option<T>, Undecided> {
        if position.is_solved() {
            return Ok(None);
        }
        let mut taken = None;
        for technique in self.allowed_for_people() {
            let flow = technique.find(position, budget, &mut |found| {
                taken = Some(take(technique, &found));
                Flow::Break(())
            });
            budget.check()?;
            if flow.is_break() {
                break;
            }
        }
        Ok(taken)
    }
}
