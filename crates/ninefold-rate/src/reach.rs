//! Which ratings a puzzle can have, so that a request for any other is refused without a search.

use std::ops::RangeInclusive;

use super::ladder::RUNGS;
use super::score::Score;
use super::singles;
use ninefold_logic::technique::Technique;

/// From this rating up, in tenths, a step's rating depends on its size, and its technique is only
/// the nearest.
const FIRST_VARIABLE: u8 = 45;

/// The rating of the hidden quad, which is the last rung before the BUG.
const LAST_SUBSET: u8 = 54;

/// The ratings that puzzles have from `FIRST_VARIABLE` up to the highest that is known.
const VARIABLE_RATINGS: [RangeInclusive<u8>; 3] = [FIRST_VARIABLE..=LAST_SUBSET, 56..=62, 65..=119];

/// The ratings that the scale gives to puzzles, up to the highest that is known.
pub fn ratings() -> impl Iterator<Item = Score> {
    let fixed = RUNGS.iter().map(|rung| rung.tenths).filter(|&tenths| tenths < FIRST_VARIABLE);
    fixed.chain(VARIABLE_RATINGS.into_iter().flatten()).map(Score::from_tenths)
}

/// An upper bound on the rating of a puzzle with this many givens.
///
/// Only the fullest puzzles have a useful bound. With at most five empty cells, some digit may be
/// missing just once, and is then a single in its box. Otherwise just two digits are missing. Those
/// could be swapped, unless some house has a last cell.
pub fn most_with_clues(clues: usize) -> Score {
    if clues >= 81 - 5 { Score::from_tenths(singles::IN_BOX) } else { Score::UNSOLVED }
}

/// Bounds on the rating of a puzzle that easier techniques cannot finish, and this one can.
pub fn needing(technique: Technique) -> RangeInclusive<Score> {
    let mut least = FIRST_VARIABLE;
    for rung in RUNGS.iter().filter(|rung| rung.technique >= technique) {
        least = least.min(rung.tenths);
    }
    Score::from_tenths(least)..=most_needing(technique)
}

/// The upper bound of `needing`. There is one only if the scale has every technique up to this one.
fn most_needing(technique: Technique) -> Score {
    let is_on_scale =
        |easier| RUNGS.iter().any(|rung| rung.technique == easier && rung.tenths <= LAST_SUBSET);
    let mut allowed = Technique::all().filter(|&other| other.is_classic() && other <= technique);
    if !allowed.all(is_on_scale) {
        return Score::UNSOLVED;
    }
    let rungs = RUNGS.iter().filter(|rung| rung.technique <= technique);
    rungs.map(|rung| Score::from_tenths(rung.tenths)).max().unwrap_or(Score::UNSOLVED)
}
