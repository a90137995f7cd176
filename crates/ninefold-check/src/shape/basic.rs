//! The shapes of singles, intersections, subsets, fish and the empty rectangle.

use super::{Shape, all_houses};
use crate::Check;
use crate::geometry::{Constraint, House};
use crate::record::Role;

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
    let fits = all_houses(&shape.truths, |base| base.is_box() == from_box)
        && all_houses(&shape.links, |cover| cover.is_box() != from_box);
    require!(fits, "its box and its line are the wrong way round");
    Ok(())
}

pub fn naked_subset(shape: &Shape, size: usize) -> Check {
    locked(shape, size)?;
    in_one_house(&shape.truths, &shape.links)
}

pub fn hidden_subset(shape: &Shape, size: usize) -> Check {
    locked(shape, size)?;
    in_one_house(&shape.links, &shape.truths)
}

fn in_one_house(cells: &[Constraint], digits: &[Constraint]) -> Check {
    let holds_all = |house: House| {
        all_houses(digits, |other| other == house)
            && cells
                .iter()
                .all(|constraint| constraint.cell().is_some_and(|cell| house.contains(cell)))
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
        shape.roles == [Role::Base, Role::Pivot] && all_houses(hinge, House::is_box),
        "its pivot must be a box"
    );
    require!(
        all_houses(pair, |line| !line.is_box()) && shape.board.candidates(pair[0]).len() == 2,
        "it needs a conjugate pair in a line"
    );
    require!(all_houses(&shape.links, |line| !line.is_box()), "its links must be lines");
    Ok(())
}
