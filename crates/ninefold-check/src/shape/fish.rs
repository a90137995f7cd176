//! The shapes of finned and Franken fish.

use super::outline::{Shape, all_houses};
use crate::record::Reason;
use crate::rejection::Check;
use crate::terms::{Candidate, Candidates, Constraint, House};

/// No other technique has fins.
pub const FAMILY: [&str; 4] =
    ["finned-x-wing", "finned-swordfish", "finned-jellyfish", "franken-fish"];

pub fn finned(shape: &Shape, size: usize) -> Check {
    require!(!fins(shape)?.is_empty(), "it needs a fin");
    require!(shape.truths.len() == size && !has_box(shape), "it needs {size} lines as bases");
    Ok(())
}

pub fn franken(shape: &Shape) -> Check {
    fins(shape)?;
    require!(
        (2..=4).contains(&shape.truths.len()) && has_box(shape),
        "it needs two to four bases, and a box among its houses"
    );
    Ok(())
}

fn has_box(shape: &Shape) -> bool {
    !all_houses(&[&shape.truths[..], &shape.links].concat(), House::is_line)
}

/// Checks all that the family has in common, and returns the fins.
fn fins(shape: &Shape) -> Check<Candidates> {
    shape.require_removal()?;
    shape.require_one_digit()?;
    let stated = match &shape.step.proof[..] {
        [Reason::Cover { .. }] => Candidates::new(),
        [Reason::Cover { .. }, Reason::Fins { fins }] if !fins.is_empty() => fins.clone(),
        _ => return Err("it needs one cover, and then its fins if it has any".to_owned()),
    };
    let bases = &shape.truths;
    let covers = &shape.links;
    let crossing = |rows, columns| {
        all_houses(rows, |house| !house.is_column()) && all_houses(columns, |house| !house.is_row())
    };
    require!(
        bases.len() == covers.len() && (crossing(bases, covers) || crossing(covers, bases)),
        "it needs as many covers as bases, with rows on one side and columns on the other"
    );

    let count = |houses: &[Constraint], candidate: Candidate| {
        houses.iter().filter(|&&house| shape.geometry.is_member(candidate, house)).count()
    };
    let fins: Candidates = shape
        .candidates_of_truths()
        .filter(|&candidate| count(bases, candidate) > 1 || count(covers, candidate) == 0)
        .collect();
    if let Some(wrong) = fins.symmetric_difference(&stated).next() {
        let fault = if fins.contains(wrong) { "a fin that it does not state" } else { "no fin" };
        return Err(format!("{wrong} is {fault}"));
    }
    for &target in &shape.step.eliminations {
        require!(
            count(covers, target) > count(bases, target)
                && fins.iter().all(|&fin| shape.geometry.sees(fin, target)),
            "{target} must be in more covers than bases, and see every fin"
        );
    }
    Ok(fins)
}
