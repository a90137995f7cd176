//! What a hint holds: the player's mistakes, and the next steps or why there are none.

use ninefold_base::Candidate;
use ninefold_core::format::ReadError;
use ninefold_core::{Marks, Puzzle};
use ninefold_search::{Conflict, SolveError};

use super::mistakes::Mistake;
use super::repairs::Repair;
use super::shown::{ShownStep, obstacle, shown, shown_steps};
use crate::fog::Seen;
use crate::technique::{Step, words};

/// The most repairs of one kind that a diagnosis names.
const MOST_LISTED: usize = 40;

/// What a player got wrong, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) puzzle: Puzzle,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) start: Result<HintStart, SolveError>,
    pub(super) repairs: Vec<Repair>,
    /// Whether there is no solution, but there would be one without the pencil marks.
    pub(super) blames_marks: bool,
    /// What cannot hold together, where givens with further rules have no solution.
    pub(super) conflict: Option<Conflict>,
    pub(super) steps: Vec<Step>,
    pub(super) is_sequence: bool,
    /// Why no step was looked for, in a player's words.
    pub(super) refusal: Option<&'static str>,
    /// The marks with which the puzzle was set, if its mistakes were judged by those too.
    pub(super) first_marks: Option<Marks>,
}

/// Where the steps of a hint start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintStart {
    /// The player's position, with the mistakes put right.
    pub position: Puzzle,
    /// Whether that position has several solutions.
    pub is_ambiguous: bool,
    pub(super) seen: Option<Seen>,
}

impl Hint {
    /// Each wrong entry and each true candidate that was erased, in reading order. Mistakes can be
    /// known only if the givens have exactly one solution, or if a doubtful puzzle stores its own.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The steps that apply once the mistakes are put right. Each stands alone, except in a
    /// hint for the [next digit](super::Explainer::hint_next_digit). Under fog, a step that only finds what a
    /// hidden given has settled is also followed by the next.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Why the position does not have exactly one solution, even without its known mistakes; or
    /// that the hint is [undecided](SolveError::is_undecided), and so has no steps. A doubtful puzzle
    /// that can get no help is [`SolveError::Doubtful`].
    pub fn problem(&self) -> Option<SolveError> {
        match self.start() {
            Ok(start) => start.is_ambiguous.then_some(SolveError::MultipleSolutions),
            Err(error) => Some(error),
        }
    }

    /// Where there is no solution and no mistake can be named: each smallest set of filled cells,
    /// up to two, whose removal gives one. The likeliest come first.
    pub fn repairs(&self) -> impl Iterator<Item = &[Candidate]> {
        self.repairs.iter().map(|repair| &repair.removed[..])
    }

    /// Whether the grid is full and right.
    pub fn is_solved(&self) -> bool {
        self.mistakes.is_empty()
            && self.refusal.is_none()
            && self.start().is_ok_and(|start| start.position.grid().is_full())
    }

    /// A hint of which nothing has been worked out yet.
    pub(super) fn undecided(puzzle: Puzzle) -> Hint {
        Hint {
            puzzle,
            mistakes: Vec::new(),
            start: Err(SolveError::Undecided),
            repairs: Vec::new(),
            blames_marks: false,
            conflict: None,
            steps: Vec::new(),
            is_sequence: false,
            refusal: None,
            first_marks: None,
        }
    }

    /// A hint with no step. Without a reason, the position is solved.
    pub(crate) fn refused(position: Puzzle, reason: Option<&'static str>) -> Hint {
        let start = HintStart { position: position.clone(), is_ambiguous: false, seen: None };
        Hint { start: Ok(start), refusal: reason, ..Hint::undecided(position) }
    }

    /// The same hint for a player whose position differs from its own by these mistakes in `set`.
    pub(crate) fn for_player(self, set: &Puzzle, puzzle: Puzzle, mistakes: Vec<Mistake>) -> Hint {
        if mistakes.is_empty() {
            return self;
        }
        Hint { puzzle, mistakes, first_marks: set.marks().cloned(), ..self }
    }

    /// A sentence that names the repairs that leave one solution, or those that leave several. It
    /// starts with a space, and is empty if there are none.
    fn repairs_sentence(&self, is_proper: bool) -> String {
        let repairs = self.repairs.iter().filter(|repair| repair.is_proper == is_proper);
        let mut names: Vec<_> = repairs
            .map(|repair| words::and(repair.removed.iter().map(|filled| filled.cell)))
            .collect();
        if names.is_empty() {
            return String::new();
        }
        if names.len() > MOST_LISTED {
            let others = names.split_off(MOST_LISTED).len();
            names.push(format!("one of {others} other choices"));
        }
        let solutions = if is_proper { "exactly one solution" } else { "several solutions" };
        format!(" Removing {} leaves {solutions}.", words::or(names))
    }
}

#[doc(hidden)]
impl Hint {
    /// The player's position, with any mistakes still in it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the steps start, or why there is no such position.
    pub fn start(&self) -> Result<&HintStart, SolveError> {
        self.start.as_ref().map_err(|&error| error)
    }

    /// Whether each step follows the one before, and does not stand alone.
    pub fn is_sequence(&self) -> bool {
        self.is_sequence
    }

    /// Each step with the position before it, as a picture may show them.
    pub fn shown_steps(&self) -> Vec<ShownStep<'_>> {
        match &self.start {
            Ok(start) if !self.steps.is_empty() => {
                shown_steps(&start.position, &self.steps, self.is_sequence)
            }
            _ => Vec::new(),
        }
    }

    /// Where the steps start, as a picture may show it.
    pub fn shown_start(&self) -> Option<Puzzle> {
        self.start().ok().map(|start| shown(&start.position, start.seen.as_ref()))
    }

    /// Why there is no step, if fog or a rule that was not read may be the cause.
    pub fn obstacle(&self) -> Option<&'static str> {
        let start =
            self.start().ok().filter(|start| !start.is_ambiguous && self.steps.is_empty())?;
        self.refusal.or_else(|| obstacle(&start.position, start.seen.as_ref()))
    }

    /// Says why the hint has no start, and what would repair the position. It is empty for any other.
    pub fn diagnosis(&self) -> String {
        let Err(error) = self.start else { return String::new() };
        if error.is_undecided() {
            return format!("This hint is {error}.");
        }
        if error == SolveError::Doubtful {
            let doubt = ReadError::doubtful(self.puzzle.unread());
            return format!("There is no hint, since {}.", doubt.problem());
        }
        let repairs = self.repairs_sentence(true) + &self.repairs_sentence(false);
        if let Some(conflict) = &self.conflict {
            format!("This grid has no solution: {conflict}.{repairs}")
        } else if !self.repairs.is_empty() {
            format!("This grid has {error}.{repairs}")
        } else if self.blames_marks {
            format!("This grid has {error}. The pencil marks rule out every solution.")
        } else {
            format!("This grid has {error}. No one or two cells are to blame alone.")
        }
    }
}
