//! Checks what a record says besides its steps: its status, solutions, mistakes and repairs.

use crate::position::{Position, Positions, filled};
use crate::record::{Mistake, Record, Repair};
use crate::search::{Effort, two_solutions};
use crate::terms::{Candidate, Candidates};
use crate::{Check, clues};

/// `is_solved` says whether the steps, which are sound, end in a full grid that meets every clue.
pub fn check(record: &Record, positions: &Positions, is_solved: bool, effort: &Effort) -> Check {
    let status = record.status.as_deref();
    let mistakes = record.mistakes.as_deref().unwrap_or_default();
    let has_steps = record.step_count() > 0;
    match status {
        None | Some("mistakes" | "multiple-solutions") => {}
        Some("solved") => require!(is_solved, "the steps do not leave the puzzle solved"),
        Some("stuck") => require!(!is_solved, "the steps do not leave the puzzle stuck"),
        Some("hint") => require!(has_steps, "its status is `hint`, but it has no step"),
        Some("no-solution") => require!(
            !has_steps && record.grid.is_none() && record.candidates.is_none(),
            "a record with no solution has no steps, and no `grid` or `candidates` to end in"
        ),
        Some(other) => return Err(format!("`{other:.40}` is no status that can be checked")),
    }
    require!(
        status.is_none_or(|status| (status == "mistakes") != mistakes.is_empty()),
        "its status does not agree with its `mistakes`"
    );
    check_count(record, &positions.start, is_solved, effort)?;
    for solution in record.solution.iter().chain(&record.solutions) {
        check_solution(&filled(solution, positions.start.geometry)?, &positions.start)?;
    }
    if record.mistakes.is_some() {
        check_mistakes(mistakes, positions, effort)?;
    }
    record.repairs.iter().try_for_each(|repair| check_repair(repair, positions, effort))
}

/// The status and `ambiguous` may each say how many solutions the start has.
fn check_count(record: &Record, start: &Position, is_solved: bool, effort: &Effort) -> Check {
    const COUNTS: [&str; 3] = ["no solution", "exactly one solution", "several solutions"];
    let by_status = match record.status.as_deref() {
        Some("no-solution") => Some(0),
        Some("multiple-solutions") => Some(2),
        _ => None,
    };
    let by_flag = record.ambiguous.map(|is_ambiguous| if is_ambiguous { 2 } else { 1 });
    for claimed in by_status.into_iter().chain(by_flag) {
        // Sound steps lose no solution, so if they fill the grid there is no other.
        let count = if is_solved { 1 } else { two_solutions(start, effort)?.len() };
        require!(
            count == claimed,
            "it claims {}, but the position that it shows has {}",
            COUNTS[claimed],
            COUNTS[count]
        );
    }
    Ok(())
}

fn check_solution(solution: &Candidates, start: &Position) -> Check {
    let geometry = start.geometry;
    let clashes = |&digit: &Candidate| solution.iter().any(|other| other.sees(digit, geometry));
    require!(
        solution.len() == geometry.size().pow(2)
            && !solution.iter().any(clashes)
            && start.allows(solution)
            && clues::are_met(solution, geometry),
        "a grid that it calls a solution is none"
    );
    Ok(())
}

/// Mistakes are judged by the one solution of the givens. None may be false, and none left over.
fn check_mistakes(mistakes: &[Mistake], positions: &Positions, effort: &Effort) -> Check {
    let Positions { givens, start, player } = positions;
    if mistakes.is_empty()
        && player.is_none()
        && start.filled == givens.filled
        && !start.has_marks()
    {
        return Ok(());
    }
    let [solution] = &two_solutions(givens, effort)?[..] else {
        require!(mistakes.is_empty(), "it names mistakes, but the givens lack a unique solution");
        return Ok(());
    };
    for &mistake in mistakes {
        let (Mistake::WrongEntry(named) | Mistake::MissingCandidate(named)) = mistake;
        let is_given = givens.filled.iter().any(|given| given.cell() == named.cell());
        let is_true = solution.contains(&named) == matches!(mistake, Mistake::MissingCandidate(_));
        let is_in_grid = givens.geometry.index(named).is_some();
        require!(is_in_grid && is_true && !is_given, "it calls {named} a mistake, which it is not");
    }
    require!(start.allows(solution), "its start holds a mistake that it does not put right");
    if let Some(player) = player {
        let wrong = player.filled.difference(solution).copied().map(Mistake::WrongEntry);
        let erased = solution.iter().filter(|&&right| player.has_erased(right));
        let made = Vec::from_iter(wrong.chain(erased.copied().map(Mistake::MissingCandidate)));
        require!(
            made.len() == mistakes.len() && made.iter().all(|mistake| mistakes.contains(mistake)),
            "its `mistakes` are not those of the player's position"
        );
    }
    Ok(())
}

/// A repair takes givens from the givens, or entries from the player's grid. Marks play no part.
fn check_repair(repair: &Repair, positions: &Positions, effort: &Effort) -> Check {
    let Positions { givens, start, .. } = positions;
    let grid = if repair.remove.is_subset(&givens.filled) { &givens.filled } else { &start.filled };
    require!(repair.remove.is_subset(grid), "a repair removes a digit that is not there");
    let count =
        two_solutions(&Position::unmarked(grid - &repair.remove, givens.geometry), effort)?.len();
    require!(count == if repair.unique { 1 } else { 2 }, "a repair does not do what it says");
    Ok(())
}
