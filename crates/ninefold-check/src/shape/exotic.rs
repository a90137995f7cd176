//! The shapes of the SK loop, the multi-sector locked set and the junior exocet.

use std::collections::BTreeSet;

use super::wings::cells_in;
use super::{Shape, all_houses};
use crate::Check;
use crate::record::Role;
use crate::terms::{Cell, Constraint, House, Kind};

/// More than one house has.
const FEWEST_CELLS: usize = 10;

pub fn multi_sector(shape: &Shape) -> Check {
    let cells = cells_in(shape, Role::Base);
    require!(cells.len() >= FEWEST_CELLS, "it needs at least {FEWEST_CELLS} cells");
    shape.counts(cells.len(), cells.len())?;
    shape.removes()?;
    shape.has_no_fin()?;
    require!(all_houses(&shape.links, |_| true), "its links must be digits in houses");
    require!(
        shape.step.eliminations.iter().all(|removed| !cells.contains(&removed.cell())),
        "it removes candidates only outside its cells"
    );
    Ok(())
}

pub fn sk_loop(shape: &Shape) -> Check {
    multi_sector(shape)?;
    let cells = cells_in(shape, Role::Base);
    let shared = |a: Cell, b: Cell| {
        shape
            .geometry
            .houses_at(a)
            .iter()
            .filter(|house| house.kind <= Kind::Box)
            .filter(|house| house.contains(b, shape.geometry))
            .count()
    };
    let surrounds = |first: Cell, last: Cell| {
        let corners =
            [first, last, Cell { row: first.row, ..last }, Cell { row: last.row, ..first }];
        cells.iter().all(|&cell| corners.iter().any(|&corner| shared(cell, corner) == 2))
    };
    require!(
        shape
            .geometry
            .cells()
            .any(|first| shape.geometry.cells().any(|last| surrounds(first, last))),
        "its cells must lie beside the corners of a rectangle"
    );
    Ok(())
}

pub fn exocet(shape: &Shape) -> Check {
    shape.counts(shape.truths.len(), shape.links.len())?;
    shape.removes()?;
    let targets = Vec::from_iter(shape.links.iter().filter_map(|link| link.cell()));
    let (&[first, second], 2) = (&cells_in(shape, Role::Pivot)[..], targets.len()) else {
        return Err("it needs two base cells as pivots, and two target cells as links".to_owned());
    };
    let houses = Vec::from_iter(
        shape
            .geometry
            .houses_at(first)
            .iter()
            .copied()
            .filter(|house| house.kind <= Kind::Box && house.contains(second, shape.geometry)),
    );
    require!(houses.len() == 2, "its base cells must share a line and a box");
    let base =
        [first, second].into_iter().flat_map(|cell| shape.board.candidates(Constraint::Cell(cell)));
    let digits = BTreeSet::from_iter(base.map(|candidate| candidate.digit));
    let is_cited = |house: House, digit| shape.links.contains(&Constraint::Digit(house, digit));
    require!(
        digits.iter().all(|&digit| houses.iter().all(|&house| is_cited(house, digit))),
        "each base digit needs a link in the base's line and in its box"
    );
    let others =
        Vec::from_iter(shape.truths.iter().copied().filter(|truth| truth.cell().is_none()));
    let cross_lines = BTreeSet::from_iter(others.iter().filter_map(|truth| truth.house()));
    require!(
        others.len() + 2 == shape.truths.len()
            && cross_lines.len() <= 3
            && all_houses(&others, House::is_line),
        "its other truths must lie in three cross-lines"
    );
    require!(
        shape
            .step
            .eliminations
            .iter()
            .all(|removed| targets.contains(&removed.cell()) && !digits.contains(&removed.digit)),
        "it removes only other digits than the base's, from its targets"
    );
    Ok(())
}
