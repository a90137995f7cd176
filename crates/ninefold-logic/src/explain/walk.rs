//! A position that steps advance, with only what its player can know.

use ninefold_base::{Budget, Geometry};
use ninefold_core::{Marks, Puzzle};
use ninefold_search::SolveError;

use super::doubt::StoredSolution;
use super::start::starting_position;
use crate::fog::Seen;
use crate::position::Position;
use crate::technique::{Found, Step, Technique};

#[derive(Clone)]
pub(super) struct Walk<G: Geometry> {
    /// Under fog, this has only the rules and the givens that are in view.
    pub position: Position<G>,
    /// `None` if the walk began with no fog.
    pub seen: Option<Seen>,
    /// Whether the puzzle has several solutions. That is never said of a doubtful one.
    pub is_ambiguous: bool,
    /// `None` unless the puzzle is doubtful.
    stored: Option<StoredSolution>,
}

impl<G: Geometry> Walk<G> {
    /// Starts from `corrected`, which is `played` with its known mistakes put right.
    pub fn new(
        played: &Puzzle,
        corrected: &Puzzle,
        stored: Option<StoredSolution>,
        budget: &Budget,
    ) -> Result<Walk<G>, SolveError> {
        if let Some(solution) = &stored {
            let judged = solution.without_unjudged(corrected);
            return Ok(Walk { stored, ..Walk::at(&judged, Seen::new(played, &judged)) });
        }
        let (position, is_ambiguous) = starting_position::<G>(corrected, budget)?;
        Ok(match Seen::new(played, corrected) {
            None => Walk { position, seen: None, is_ambiguous, stored: None },
            seen => Walk { is_ambiguous, ..Walk::at(corrected, seen) },
        })
    }

    /// Starts from a puzzle that is known to have a solution, and makes no search.
    pub fn at(puzzle: &Puzzle, seen: Option<Seen>) -> Walk<G> {
        let position = Position::of_valid(seen.as_ref().map_or(puzzle, |seen| &seen.position));
        Walk { position, seen, is_ambiguous: false, stored: None }
    }

    /// Whether the puzzle is doubtful.
    pub fn is_doubtful(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether the player knows all of the puzzle, as a technique must that counts on its one solution.
    pub fn knows_all(&self) -> bool {
        self.stored.is_none() && self.seen.is_none()
    }

    /// The step for an instance in this position, unless it may not be given.
    pub fn step(&self, technique: Technique, found: &Found<G>) -> Option<Step> {
        let mut step = Step::new(technique, found, &self.position);
        step.set_seen(self.seen.as_ref());
        let is_confirmed = self.stored.as_ref().is_none_or(|stored| stored.confirms(&step));
        let is_citable = self.seen.as_ref().is_none_or(|seen| seen.can_cite(step.proof()));
        (is_confirmed && is_citable).then_some(step)
    }

    /// Makes a step's move, and takes in whatever that uncovers.
    pub fn apply(&mut self, step: &Step) {
        step.apply(&mut self.position);
        let Some(seen) = &mut self.seen else { return };
        let position = &self.position;
        let marks = Marks::from_fn(position.size(), |cell| position.candidates(cell));
        *seen = seen.after(step.placement(), &marks);
        if step.placement().is_some() {
            self.position = Position::of_valid(&seen.position);
        }
    }

    /// Takes steps that were found with others between them, and gives each the position that it now starts from.
    pub fn retake(&mut self, mut steps: Vec<Step>) -> Vec<Step> {
        for step in &mut steps {
            step.set_seen(self.seen.as_ref());
            self.apply(step);
        }
        steps
    }

    /// Whether the player's grid could show that the step was taken. It cannot if the step only says what
    /// something under the fog has settled already, such as a hidden given.
    pub fn can_record(&self, step: &Step) -> bool {
        let Some(Seen { whole, .. }) = &self.seen else { return true };
        let plain = whole.plain_marks();
        step.placements().chain(step.eliminations()).any(|candidate| {
            whole.grid().digit(candidate.cell).is_none()
                && plain[candidate.cell].contains(candidate.digit)
        })
    }

    /// The position with all the rules and givens of `puzzle`, from which the walk began, and with its presentation.
    pub fn to_puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        match &self.seen {
            Some(seen) => seen.whole.clone(),
            None => self.position.to_puzzle().presented_as(puzzle),
        }
    }
}
