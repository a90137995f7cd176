//! Checks that a pattern is deadly: a solution within it would give a second one, with the other
//! digit in each of its cells.

use crate::rejection::Check;
use crate::replayed::ReplayedGrid;
use crate::terms::{Candidate, Candidates, Constraint};

/// Checks a deadly pattern, and returns the candidates that escape it. At least one of them holds.
pub fn check(pattern: &Candidates, grid: &ReplayedGrid) -> Check<Candidates> {
    require!(!pattern.is_empty(), "its deadly pattern is empty");
    let geometry = grid.geometry;
    for &candidate in pattern {
        let cell = candidate.cell();
        require!(
            geometry.far_peers(cell).is_empty() && !grid.clues.constrain(cell),
            "a further rule could tell the two solutions apart at {cell}"
        );
        // With each constraint twice, a house has as many digits of the pattern as cells. So both
        // ways to fill the pattern use each of those digits once.
        let houses = geometry.houses_at(cell).iter();
        let in_houses = houses.map(|&house| Constraint::Digit(house, candidate.digit));
        for constraint in in_houses.chain([Constraint::Cell(cell)]) {
            let members = geometry.members(constraint);
            let count = members.iter().filter(|member| pattern.contains(member)).count();
            require!(count == 2, "its deadly pattern does not have {constraint} exactly twice");
        }
        require!(
            grid.unique_puzzle.allows(candidate)?,
            "{candidate} cannot be swapped in: the puzzle fills that cell, or rules it out"
        );
        let fills_cell = |&member: &Candidate| member.cell() == cell && grid.is_placed(member);
        require!(
            !grid.is_filled(cell) || pattern.iter().any(fills_cell),
            "{cell} has escaped its deadly pattern already"
        );
    }
    Ok(escapes(pattern, grid))
}

/// The other candidates of a pattern's cells.
pub fn escapes(pattern: &Candidates, grid: &ReplayedGrid) -> Candidates {
    let in_cells =
        pattern.iter().flat_map(|member| grid.candidates(Constraint::Cell(member.cell())));
    in_cells.filter(|candidate| !pattern.contains(candidate)).collect()
}
