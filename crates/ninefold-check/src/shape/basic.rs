//! The shapes of singles, intersections, subsets, fish and the empty rectangle.

use super::outline::{Shape, all_houses};
use crate::record::{Reason, Role};
use crate::rejection::Check;
use crate::terms::{Candidate, Constraint, House, HouseKind};

pub fn single(shape: &Shape, is_right_kind: fn(Constraint) -> bool) -> Check {
    shape.require_counts(1, 0)?;
    require!(is_right_kind(shape.truths[0]), "its truth is of the wrong kind");
    require!(shape.step.placements.len() == 1, "it must place a digit");
    Ok(())
}

/// There are as many links as truths, and the links hold every candidate of the truths.
fn locked(shape: &Shape, size: usize) -> Check {
    shape.require_counts(size, size)?;
    shape.require_removal()?;
    shape.require_no_fin()
}

pub fn pointing(shape: &Shape) -> Check {
    intersection(shape, House::is_block, House::is_line)
}

pub fn claiming(shape: &Shape) -> Check {
    intersection(shape, House::is_line, House::is_block)
}

fn intersection(shape: &Shape, is_base: fn(House) -> bool, is_cover: fn(House) -> bool) -> Check {
    locked(shape, 1)?;
    shape.require_one_digit()?;
    require!(
        all_houses(&shape.truths, is_base) && all_houses(&shape.links, is_cover),
        "its box and its line are the wrong way round"
    );
    Ok(())
}

/// Each target sees all the places of a digit in one house.
pub fn generalized_intersection(shape: &Shape) -> Check {
    shape.require_counts(1, shape.links.len())?;
    shape.require_removal()?;
    require!(pointing(shape).is_err() && claiming(shape).is_err(), "it is pointing or claiming");
    shape.require_one_digit()
}

/// The first cover sets parallel lines against regions. Further links lead from the leftovers to
/// the targets.
pub fn leftovers(shape: &Shape) -> Check {
    shape.require_only_covers()?;
    shape.require_one_digit()?;
    let Some(Reason::Cover { truths, links, .. }) = shape.step.proof.first() else {
        return Err("it needs a cover".to_owned());
    };
    let is_region = |house: House| house.kind == HouseKind::Region;
    let are_lines_and_regions = |lines, regions| {
        (all_houses(lines, House::is_row) || all_houses(lines, House::is_column))
            && all_houses(regions, is_region)
    };
    require!(
        truths.len() == shape.truths.len()
            && (are_lines_and_regions(truths, links) || are_lines_and_regions(links, truths)),
        "it needs parallel lines on one side, and regions on the other"
    );
    require!(
        truths.len() >= 2 && (links.len()..=links.len() + 1).contains(&truths.len()),
        "it needs several truths, and as many links or one fewer"
    );
    let is_in_truths =
        |&target: &Candidate| truths.iter().any(|&truth| shape.geometry.is_member(target, truth));
    require!(
        truths.len() > links.len() || !shape.step.eliminations.iter().any(is_in_truths),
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
                constraint.cell().is_some_and(|cell| shape.geometry.is_in_house(cell, house))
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
    shape.require_one_digit()?;
    let crossing =
        |rows, columns| all_houses(rows, House::is_row) && all_houses(columns, House::is_column);
    require!(
        crossing(&shape.truths, &shape.links) || crossing(&shape.links, &shape.truths),
        "it needs rows crossing columns"
    );
    Ok(())
}

pub fn empty_rectangle(shape: &Shape) -> Check {
    shape.require_counts(2, 3)?;
    shape.require_removal()?;
    shape.require_one_digit()?;
    shape.require_no_fin()?;
    let (pair, hinge) = shape.truths.split_at(1);
    require!(
        shape.roles == [Role::Base, Role::Pivot] && all_houses(hinge, House::is_block),
        "its pivot must be a box"
    );
    require!(
        all_houses(pair, House::is_line) && shape.grid.candidates(pair[0]).len() == 2,
        "it needs a conjugate pair in a line"
    );
    require!(all_houses(&shape.links, House::is_line), "its links must be lines");
    Ok(())
}
