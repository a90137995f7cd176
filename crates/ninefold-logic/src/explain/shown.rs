//! What a picture or a record may say of some steps, without giving away what is under the fog.

use ninefold_base::Wide;
use ninefold_core::Puzzle;
use ninefold_core::format::json::WrittenPresentation;

use crate::fog::Seen;
use crate::position::Position;
use crate::technique::Step;

/// A step, with the position before it.
pub struct ShownStep<'a> {
    /// The step.
    pub step: &'a Step,
    /// The position to which its proof refers. Under fog, this has only the rules and the givens that are in view.
    pub position: Position<Wide>,
    /// The same digits and candidates, with all the rules and the presentation.
    pub puzzle: Puzzle,
}

/// The steps from `start`, each of which follows the one before if they are a sequence.
pub(super) fn shown_steps<'a>(
    start: &Puzzle,
    steps: &'a [Step],
    is_sequence: bool,
) -> Vec<ShownStep<'a>> {
    let mut replayed = Position::<Wide>::of_valid(start);
    let mut shown = Vec::new();
    for step in steps {
        let position = match step.seen() {
            Some(seen) => Position::of_valid(&seen.position),
            None => replayed.clone(),
        };
        let puzzle =
            step.seen().map_or_else(|| position.to_puzzle().presented_as(start), Seen::shown);
        shown.push(ShownStep { step, position, puzzle });
        if is_sequence {
            step.apply(&mut replayed);
        }
    }
    shown
}

/// The position without the givens that are under the fog, if there is any.
pub(super) fn shown(position: &Puzzle, seen: Option<&Seen>) -> Puzzle {
    seen.map_or_else(|| position.clone(), Seen::shown)
}

/// The presentation of a puzzle that is doubtful or has fog. Without it, the record would read back as one that
/// gets other steps. Any other record is kept short, and does not give its solution away.
pub(super) fn needed_presentation(puzzle: &Puzzle) -> Option<WrittenPresentation> {
    let is_needed = puzzle.is_doubtful() || puzzle.presentation().fog.is_some();
    is_needed.then(|| WrittenPresentation::of(puzzle))
}

/// Why no step was found in a position, if the cause may be something that the player does not know.
pub(super) fn obstacle(position: &Puzzle, seen: Option<&Seen>) -> Option<&'static str> {
    let is_doubtful = position.is_doubtful();
    let has_fog = seen.is_some_and(Seen::has_fog);
    if position.grid().is_full() {
        None
    } else if is_doubtful && has_fog {
        Some(
            "No step was found with the rules that were read and the clues that are clear of the fog. \
             The next one probably needs a rule that was not read.",
        )
    } else if is_doubtful {
        Some(
            "No step was found with the rules that were read. \
             The next one probably needs a rule that was not read.",
        )
    } else if has_fog {
        Some("No step was found with the clues and the givens that are clear of the fog.")
    } else {
        None
    }
}
