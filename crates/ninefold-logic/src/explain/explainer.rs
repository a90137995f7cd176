//! Which techniques are allowed, and which of them is the easiest that applies.

use ninefold_base::{Budget, Geometry, Undecided};
use ninefold_search::stop_if;

use super::walk::Walk;
use crate::position::Position;
use crate::technique::{Found, Step, Technique, Techniques};

/// Solves as a person would, with named techniques and no guessing.
///
/// Under fog, hints and explanations use only the clues and givens that right digits have uncovered. A
/// [doubtful](ninefold_core::Puzzle::unread) puzzle gets the steps that the rules which were read allow, if it stores a
/// solution that fits them. Any other work on one ends in [`SolveError::Doubtful`](ninefold_search::SolveError::Doubtful).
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

    /// The same explainer, without the techniques that do not suit what the player knows.
    pub(super) fn suited_to<G: Geometry>(&self, walk: &Walk<G>) -> Explainer {
        let mut suited = self.clone();
        if !walk.knows_all() {
            suited.without.extend(Technique::all().filter(|each| each.group() == "uniqueness"));
        }
        // Where a rule is missing, nets could go on for minutes with removals that the setter never meant.
        if walk.is_doubtful() && self.using.is_none() {
            suited.without.push(Technique::FORCING_NET);
        }
        suited
    }

    pub(super) fn easiest_step<G: Geometry>(
        &self,
        walk: &Walk<G>,
        budget: &Budget,
    ) -> Result<Option<Step>, Undecided> {
        self.easiest_taken(&walk.position, budget, |technique, found| walk.step(technique, found))
    }

    /// As [`easiest`](Self::easiest), but passes over each instance of which `take` makes nothing.
    fn easiest_taken<G: Geometry, T>(
        &self,
        position: &Position<G>,
        budget: &Budget,
        take: impl Fn(Technique, &Found<G>) -> Option<T>,
    ) -> Result<Option<T>, Undecided> {
        if position.is_solved() {
            return Ok(None);
        }
        let mut taken = None;
        for technique in self.allowed_for_people() {
            let flow = technique.find(position, budget, &mut |found| {
                taken = take(technique, &found);
                stop_if(taken.is_some())
            });
            budget.check()?;
            if flow.is_break() {
                break;
            }
        }
        Ok(taken)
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
        self.easiest_taken(position, budget, |technique, found| Some(take(technique, found)))
    }
}
