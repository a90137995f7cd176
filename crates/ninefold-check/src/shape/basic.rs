//! The shapes of singles, intersections, subsets, fish and the empty rectangle.

use super::{Shape, all_houses};
use crate::Check;
use crate::record::{Reason, Role};
use crate::terms::{Constraint, House, Kind};

pub fn single(shape: &Shape, is_right_kind: fn(Constraint) -> bool) -> Check {
    shape.counts(1, 0)?;
    require!(is_right_kind(shape.truths[0]), "its truth is of the wrong kind");
    require!(shape.step.placements.len() == 1, "it must place a digit");
    Ok(())
}

/// As many links as truths, and nothing of the truths outside them.
fn locked(shape: &Shape, size: usize) -> Check {
    shape.counts(size, size)?;
    shape.removes()?;
    shape.has_no_fin()
}

pub fn intersection(shape: &Shape, from_box: bool) -> Check {
    locked(shape, 1)?;
    shape.one_digit()?;
    let fits = all_houses(&shape.truths, if from_box { House::is_block } else { House::is_line })
        && all_houses(&shape.links, if from_box { House::is_line } else { House::is_block });
    require!(fits, "its box and its line are the wrong way round");
    Ok(())
}

/// Each target sees all the places of a digit in one house.
pub fn generalized_intersection(shape: &Shape) -> Check {
    shape.counts(1, shape.links.len())?;
    shape.removes()?;
    require!(
        intersection(shape, true).is_err() && intersection(shape, false).is_err(),
        "it is pointing or claiming"
    );
    shape.one_digit().map(drop)
}

/// Lines on one side and regions on the other. Further links lead from the leftovers to the targets.
pub fn leftovers(shape: &Shape) -> Check {
    shape.counts(shape.truths.len(), shape.links.len())?;
    shape.one_digit()?;
    let Some(Reason::Cover { truths, links, .. }) = shape.step.proof.first() else {
        return Err("it needs a cover".to_owned());
    };
    let is_region = |house: House| house.kind == Kind::Region;
    let faces = |lines, regions| {
        (all_houses(lines, House::is_row) || all_houses(lines, House::is_column))
            && all_houses(regions, is_region)
    };
    require!(
        truths.len() == shape.truths.len() && (faces(truths, links) || faces(links, truths)),
        "it needs parallel lines on one side, and regions on the other"
    );
    require!(
        truths.len() >= 2 && (links.len()..=links.len() + 1).contains(&truths.len()),
        "it needs several truths, and as many links or one fewer"
    );
    let is_shared = |&target: &_| truths.iter().any(|truth| truth.contains(target, shape.geometry));
    require!(
        truths.len() > links.len() || !shape.step.eliminations.iter().any(is_shared),
        "it removes candidates from the leftovers alone"
    );
    Ok(())
}

pub fn naked_subset(shape: &Shape, size: usize) -> Check {
    locked(shape, size)?;
    in_one_house(shape, &shape.truths, &shape.links)
}

pub fn hidden_subset(shape: &Shape, size: usize) -> Check {
    locked(shape, size)?;
    in_one_house(shape, &shape.links, &shape.truths)
}

fn in_one_house(shape: &Shape, cells: &[Constraint], digits: &[Constraint]) -> Check {
    let holds_all = |house: House| {
        all_houses(digits, |other| other == house)
            && cells.iter().all(|constraint| {
                constraint.cell().is_some_and(|cell| house.contains(cell, shape.geometry))
            })
    };
    require!(
        digits[0].house().is_some_and(holds_all),
        "it needs cells and digits of one house, in their roles"
    );
    Ok(())
}

pub fn fish(shape: &Shape, size: usize) -> Check {
    locked(shape, size)?;
    shape.one_digit()?;
    let crossing =
        |rows, columns| all_houses(rows, House::is_row) && all_houses(columns, House::is_column);
    require!(
        crossing(&shape.truths, &shape.links) || crossing(&shape.links, &shape.truths),
        "it needs rows crossing columns"
    );
    Ok(())
}

pub fn empty_rectangle(shape: &Shape) -> Check {
    shape.counts(2, 3)?;
    shape.removes()?;
    shape.one_digit()?;
    shape.has_no_fin()?;
    let (pair, hinge) = shape.truths.split_at(1);
    require!(
        shape.roles == [Role::Base, Role::Pivot] && all_houses(hinge, House::is_block),
        "its pivot must be a box"
    );
    require!(
        all_houses(pair, House::is_line) && shape.board.candidates(pair[0]).len() == 2,
        "it needs a conjugate pair in a line"
    );
    require!(all_houses(&shape.links, House::is_line), "its links must be lines");
    Ok(())
}
