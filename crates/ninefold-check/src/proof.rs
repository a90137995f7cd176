//! Checks that a step's conclusions follow from its reasons.

use crate::filling::Cited;
use crate::premises::Premises;
use crate::record::{Fact, Reason, Role, Step};
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;
use crate::terms::{Candidate, Candidates, Constraint};
use crate::{cases, chain, deadly, shape};

pub fn check(step: &Step, grid: &ReplayedGrid) -> Check {
    require!(
        step.placements.len() + usize::from(!step.eliminations.is_empty()) == 1,
        "it must either place one digit or remove candidates"
    );
    for &candidate in step.placements.iter().chain(&step.eliminations) {
        require!(grid.has(candidate), "{candidate} is not a candidate here");
    }
    shape::check(step, grid)?;

    if let Some((Reason::Clue(reason), earlier)) = step.proof.split_last() {
        let placed = step.placements.iter().copied().map(Fact::placing);
        let removed = step.eliminations.iter().copied().map(Fact::removing);
        let conclusions = Vec::from_iter(placed.chain(removed));
        return Cited::of(earlier, grid)?.check(reason, &conclusions, grid);
    }
    let mut premises = Premises::default();
    for (at, reason) in step.proof.iter().enumerate() {
        check_reason(reason, &step.proof[..at], grid, &mut premises)?;
    }
    for &candidate in &step.placements {
        require!(
            premises.refute(&[Fact::removing(candidate)])?,
            "its proof does not force {candidate}"
        );
    }
    for &candidate in &step.eliminations {
        require!(
            premises.refute(&[Fact::placing(candidate)])?,
            "its proof does not rule out {candidate}"
        );
    }
    Ok(())
}

/// Checks one reason, and adds what it establishes.
fn check_reason(
    reason: &Reason,
    earlier: &[Reason],
    grid: &ReplayedGrid,
    premises: &mut Premises,
) -> Check {
    match reason {
        Reason::Cover { role, truths, links } => {
            for &truth in truths {
                premises.truths.push(grid.truth(truth)?);
            }
            premises.links.extend(links.iter().map(|&link| grid.candidates(link)));
            if *role == Role::Set {
                premises.note_set(truths.len(), links.len(), grid.geometry.size())?;
            }
        }
        Reason::Colors { colors } => check_colors(colors, premises)?,
        Reason::Chain(chain) => premises.truths.extend(chain::check(chain, grid)?),
        Reason::Cases(cases) => {
            cases::check(cases, &Cited::of(earlier, grid)?, grid)?;
            premises.facts.extend(&cases.then);
        }
        // A sum is checked by the reason that may cite it, and a `clue` counts only at the end.
        Reason::Sum(_) | Reason::Clue(_) => {}
        Reason::Deadly { pattern } => premises.truths.push(deadly::check(pattern, grid)?),
        Reason::Fins { fins } => {
            for &fin in fins {
                add_links_of_fin(fin, grid, premises);
            }
        }
    }
    Ok(())
}

/// Adds every link by which a fin sees the same digit in another cell.
fn add_links_of_fin(fin: Candidate, grid: &ReplayedGrid, premises: &mut Premises) {
    let cell = fin.cell();
    for &house in grid.geometry.houses_at(cell) {
        premises.links.push(grid.candidates(Constraint::Digit(house, fin.digit)));
    }
    for &peer in grid.geometry.far_peers(cell) {
        premises.links.push(grid.candidates(Constraint::Apart([cell, peer], fin.digit)));
    }
}

/// Checks that one colour is wholly true and the other wholly false. Each candidate is compared
/// with the leader, which is the first candidate of the first colour.
fn check_colors([first, second]: &[Candidates; 2], premises: &Premises) -> Check {
    let leader = match first.first() {
        Some(&leader) if !second.is_empty() => leader,
        _ => return Err("a color is empty".to_owned()),
    };
    for (color, follows_leader) in [(first, true), (second, false)] {
        for &candidate in color {
            for holds in [true, false] {
                let of_leader = Fact { candidate: leader, holds };
                let expected = Fact { candidate, holds: holds == follows_leader };
                require!(
                    premises.refute(&[of_leader, expected.opposite()])?,
                    "the color of {candidate} does not follow"
                );
            }
        }
    }
    Ok(())
}
