//! Which ratings a puzzle can have, so that a request for any other is refused without a search.

use std::ops::RangeInclusive;

use super::ladder::rungs;
use super::{Score, singles};
use crate::technique::Technique;

/// From here up, a step's rating depends on its size, and its technique is only the nearest.
const FIRST_VARIABLE: u8 = 45;

/// The ratings that the scale gives to puzzles, up to the highest that is known.
pub fn ratings() -> impl Iterator<Item = Score> {
    let fixed = rungs().map(|(tenths, _)| tenths).filter(|&tenths| tenths < FIRST_VARIABLE);
    fixed
        .chain([FIRST_VARIABLE..=54, 56..=62, 65..=119].into_iter().flatten())
        .map(Score::from_tenths)
}

/// The highest rating of a puzzle with this many clues, as far as a short argument shows.
///
/// Five empty cells lack a digit only once, which is then a single in its box, or lack just two
/// digits. Those could be swapped, unless some house has a last cell.
pub fn most_with_clues(clues: usize) -> Score {
    if clues >= 76 { Score::from_tenths(singles::IN_BOX) } else { Score::UNSOLVED }
}

/// Bounds on the rating of a puzzle that easier techniques cannot finish, and this one can.
pub fn needing(technique: Technique) -> RangeInclusive<Score> {
    let least = rungs().filter(|&(_, rung)| rung >= technique).map(|(tenths, _)| tenths);
    let least = least.fold(FIRST_VARIABLE, u8::min);
    let is_on_scale = |easier| rungs().any(|(tenths, rung)| rung == easier && tenths <= 54);
    let most = match Technique::all()
        .filter(|it| it.is_classic())
        .take_while(|&easier| easier <= technique)
        .all(is_on_scale)
    {
        true => rungs().filter(|&(_, rung)| rung <= technique).map(|(tenths, _)| tenths).max(),
        false => None,
    };
    Score::from_tenths(least)..=most.map_or(Score::UNSOLVED, Score::from_tenths)
}
