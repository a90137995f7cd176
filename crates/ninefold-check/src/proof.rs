//! Checks that a step's conclusions follow from its reasons.

use crate::board::Board;
use crate::filling::Cited;
use crate::logic::Premises;
use crate::record::{Fact, Reason, Role, Step};
use crate::terms::{Candidates, Constraint};
use crate::{Check, deadly, shape};

pub fn check(step: &Step, board: &Board) -> Check {
    require!(
        step.placements.len() + usize::from(!step.eliminations.is_empty()) == 1,
        "it must either place one digit or remove candidates"
    );
    for &candidate in step.placements.iter().chain(&step.eliminations) {
        require!(board.has(candidate), "{candidate} is not a candidate here");
    }
    shape::check(step, board)?;

    if let Some((Reason::Clue(reason), earlier)) = step.proof.split_last() {
        let placed = step.placements.iter().map(|&candidate| Fact { candidate, holds: true });
        let removed = step.eliminations.iter().map(|&candidate| Fact { candidate, holds: false });
        let conclusions = Vec::from_iter(placed.chain(removed));
        return Cited::of(earlier, board)?.check(reason, &conclusions, board);
    }
    let mut premises = Premises::default();
    for (at, reason) in step.proof.iter().enumerate() {
        admit(reason, &step.proof[..at], board, &mut premises)?;
    }
    for &candidate in &step.placements {
        require!(premises.refute(&[(candidate, false)])?, "its proof does not force {candidate}");
    }
    for &candidate in &step.eliminations {
        require!(premises.refute(&[(candidate, true)])?, "its proof does not rule out {candidate}");
    }
    Ok(())
}

/// Checks one reason, and adds what it establishes.
fn admit(reason: &Reason, earlier: &[Reason], board: &Board, premises: &mut Premises) -> Check {
    match reason {
        Reason::Cover { role, truths, links } => {
            for &truth in truths {
                premises.truths.push(board.truth(truth)?);
            }
            premises.links.extend(links.iter().map(|&link| board.candidates(link)));
            if *role == Role::Set {
                premises.note_set(truths.len(), links.len(), board.geometry.size())?;
            }
            Ok(())
        }
        Reason::Colors { colors } => check_colors(colors, premises),
        Reason::Chain(chain) => chain.check(board).map(|truths| premises.truths.extend(truths)),
        Reason::Cases(cases) => {
            premises.facts.extend(cases.then.iter().map(|fact| (fact.candidate, fact.holds)));
            crate::cases::check(cases, &Cited::of(earlier, board)?, board)
        }
        // A sum is checked by the reason that may cite it, and a `clue` counts only at the end.
        Reason::Sum(_) | Reason::Clue(_) => Ok(()),
        Reason::Deadly { pattern } => {
            deadly::admit(pattern, board).map(|escapes| premises.truths.push(escapes))
        }
        Reason::Fins { fins } => {
            for fin in fins {
                let (cell, geometry) = (fin.cell(), board.geometry);
                let houses = geometry
                    .houses_at(cell)
                    .iter()
                    .map(|&house| Constraint::Digit(house, fin.digit));
                let pairs = geometry
                    .far_peers(cell)
                    .iter()
                    .map(|&peer| Constraint::Apart([cell, peer], fin.digit));
                premises.links.extend(houses.chain(pairs).map(|link| board.candidates(link)));
            }
            Ok(())
        }
    }
}

/// Each candidate must agree with the first of its own colour, and differ from that of the other.
fn check_colors([first, second]: &[Candidates; 2], premises: &Premises) -> Check {
    let (Some(&leader), false) = (first.first(), second.is_empty()) else {
        return Err("a color is empty".to_owned());
    };
    for (color, agrees) in [(first, true), (second, false)] {
        for &candidate in color {
            for holds in [true, false] {
                require!(
                    premises.refute(&[(leader, holds), (candidate, holds != agrees)])?,
                    "the color of {candidate} does not follow"
                );
            }
        }
    }
    Ok(())
}
