//! Checks what a record says besides its steps: its status, solutions, mistakes and repairs.

use crate::budget::Budget;
use crate::position::{Position, Positions, parse_grid};
use crate::record::{Mistake, Record, Repair};
use crate::rejection::Check;
use crate::solver::two_solutions;
use crate::terms::{Candidate, Candidates};

/// The solver stops at two solutions, so that count stands for any greater one too.
const SEVERAL: usize = 2;
const COUNTS_IN_WORDS: [&str; 3] = ["no solution", "exactly one solution", "several solutions"];

/// `is_solved` says whether the steps, which are sound, end in a full grid that meets every clue.
pub fn check(record: &Record, positions: &Positions, is_solved: bool, budget: &Budget) -> Check {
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
    check_count(record, &positions.start, is_solved, budget)?;
    let is_stored = record.is_doubtful() || record.fog.is_some();
    for solution in record.solution.iter().filter(|_| !is_stored).chain(&record.solutions) {
        check_solution(&parse_grid(solution, positions.start.geometry())?, &positions.start)?;
    }
    if record.is_doubtful() {
        let solution = stored_solution(record, &positions.givens, budget)?;
        check_mistakes_by(&solution, mistakes, positions)?;
    } else if record.mistakes.is_some() {
        check_mistakes(record, mistakes, positions, budget)?;
    }
    for repair in &record.repairs {
        check_repair(repair, positions, budget)?;
    }
    Ok(())
}

/// The status and `ambiguous` may each say how many solutions the start has.
fn check_count(record: &Record, start: &Position, is_solved: bool, budget: &Budget) -> Check {
    let mut claimed_counts = Vec::new();
    match record.status.as_deref() {
        Some("no-solution") => claimed_counts.push(0),
        Some("multiple-solutions") => claimed_counts.push(SEVERAL),
        _ => {}
    }
    if let Some(is_ambiguous) = record.ambiguous {
        claimed_counts.push(if is_ambiguous { SEVERAL } else { 1 });
    }
    require!(
        claimed_counts.is_empty() || !record.is_doubtful(),
        "it counts the solutions of a puzzle whose rules were not all read"
    );
    for claimed in claimed_counts {
        // Sound steps lose no solution, so if they fill the grid there is no other.
        let count = if is_solved { 1 } else { two_solutions(start, budget)?.len() };
        require!(
            count == claimed,
            "it claims {}, but the position that it shows has {}",
            COUNTS_IN_WORDS[claimed],
            COUNTS_IN_WORDS[count]
        );
    }
    Ok(())
}

fn check_solution(solution: &Candidates, start: &Position) -> Check {
    let geometry = start.geometry();
    let clashes = |&digit: &Candidate| solution.iter().any(|&other| geometry.sees(other, digit));
    require!(
        solution.len() == geometry.size().pow(2)
            && !solution.iter().any(clashes)
            && start.allows(solution)
            && start.rules.clues.are_met_by(solution, geometry),
        "a grid that it calls a solution is none"
    );
    Ok(())
}

/// Mistakes are judged by the one solution of the givens, with any first marks. Each that is named must be
/// real, and none may be left out.
fn check_mistakes(
    record: &Record,
    mistakes: &[Mistake],
    positions: &Positions,
    budget: &Budget,
) -> Check {
    let Positions { givens, start, player } = positions;
    if mistakes.is_empty()
        && player.is_none()
        && start.filled == givens.filled
        && !start.has_marks()
    {
        return Ok(());
    }
    let set = match &record.first_candidates {
        Some(line) => &givens.marked(line)?,
        None => givens,
    };
    let [solution] = &two_solutions(set, budget)?[..] else {
        require!(mistakes.is_empty(), "it names mistakes, but the givens lack a unique solution");
        return Ok(());
    };
    check_mistakes_by(solution, mistakes, positions)
}

/// The solution that a doubtful puzzle stores, with the givens. It may have blanks, and must fit the rules.
fn stored_solution(record: &Record, givens: &Position, budget: &Budget) -> Check<Candidates> {
    let Some(stored) = &record.solution else {
        return Err("a doubtful puzzle gets no steps without its stored `solution`".to_owned());
    };
    let solution = &parse_grid(stored, givens.geometry())? | &givens.filled;
    let completions = two_solutions(&Position::unmarked(solution.clone(), givens.rules), budget)?;
    require!(
        completions.first().is_some_and(|completion| solution.is_subset(completion)),
        "its stored solution does not fit its givens and rules"
    );
    Ok(solution)
}

/// An entry in a blank of the solution is neither right nor wrong.
fn check_mistakes_by(solution: &Candidates, mistakes: &[Mistake], positions: &Positions) -> Check {
    let Positions { givens, start, player } = positions;
    let is_wrong = |entry: &Candidate| {
        solution.iter().any(|right| right.cell() == entry.cell() && right != entry)
    };
    for &mistake in mistakes {
        let (Mistake::WrongEntry(named) | Mistake::MissingCandidate(named)) = mistake;
        let is_given = givens.filled.iter().any(|given| given.cell() == named.cell());
        let is_real = match mistake {
            Mistake::WrongEntry(_) => is_wrong(&named),
            Mistake::MissingCandidate(_) => solution.contains(&named),
        };
        let is_in_grid = givens.geometry().candidate_index(named).is_some();
        require!(is_in_grid && is_real && !is_given, "it calls {named} a mistake, which it is not");
    }
    require!(start.allows(solution), "its start holds a mistake that it does not put right");
    if let Some(player) = player {
        let wrong = player.filled.iter().copied().filter(is_wrong).map(Mistake::WrongEntry);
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
fn check_repair(repair: &Repair, positions: &Positions, budget: &Budget) -> Check {
    let Positions { givens, start, .. } = positions;
    let grid = if repair.remove.is_subset(&givens.filled) { &givens.filled } else { &start.filled };
    require!(repair.remove.is_subset(grid), "a repair removes a digit that is not there");
    let repaired = Position::unmarked(grid - &repair.remove, givens.rules);
    let claimed = if repair.unique { 1 } else { SEVERAL };
    require!(
        two_solutions(&repaired, budget)?.len() == claimed,
        "a repair does not do what it says"
    );
    Ok(())
}
