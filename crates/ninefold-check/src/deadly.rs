//! Checks that a pattern is deadly: a solution within it would give a second one, with the other
//! digit in each of its cells.

use crate::Check;
use crate::board::Board;
use crate::terms::{Candidates, Constraint};

/// The candidates that escape a deadly pattern, of which at least one must therefore hold.
pub fn admit(pattern: &Candidates, board: &Board) -> Check<Candidates> {
    require!(!pattern.is_empty(), "its deadly pattern is empty");
    let geometry = board.geometry;
    for &candidate in pattern {
        require!(
            geometry.far_peers(candidate.cell()).is_empty()
                && !geometry.has_clue_at(candidate.cell()),
            "a further rule could tell the two solutions apart at {}",
            candidate.cell()
        );
        let cell = Constraint::Cell(candidate.cell());
        let digits = geometry
            .houses_at(candidate.cell())
            .iter()
            .map(|&house| Constraint::Digit(house, candidate.digit));
        // A house then has as many digits of the pattern as cells, so either half uses each once.
        for constraint in digits.chain([cell]) {
            require!(
                constraint
                    .members(geometry)
                    .iter()
                    .filter(|member| pattern.contains(member))
                    .count()
                    == 2,
                "its deadly pattern does not have {constraint} exactly twice"
            );
        }
        require!(
            board.original.allows(candidate)?,
            "{candidate} cannot be swapped in: the puzzle fills that cell, or rules it out"
        );
        let is_entered = |&entry: &_| cell.contains(entry, geometry) && board.is_placed(entry);
        require!(
            !board.is_met(cell) || pattern.iter().any(is_entered),
            "{cell} has escaped its deadly pattern already"
        );
    }
    Ok(escapes(pattern, board))
}

/// The other candidates of a pattern's cells.
pub fn escapes(pattern: &Candidates, board: &Board) -> Candidates {
    let in_cells =
        pattern.iter().flat_map(|member| board.candidates(Constraint::Cell(member.cell())));
    in_cells.filter(|candidate| !pattern.contains(candidate)).collect()
}
