//! The shapes of the SK loop, the multi-sector locked set and the junior exocet.

use std::collections::BTreeSet;

use super::outline::{Shape, all_houses};
use crate::record::Role;
use crate::rejection::Check;
use crate::terms::{Cell, Constraint, House, HouseKind};

/// A multi-sector locked set has more cells than one house of a 9x9.
const FEWEST_CELLS: usize = 10;

pub fn multi_sector(shape: &Shape) -> Check {
    let cells = shape.cells_in(Role::Base);
    require!(cells.len() >= FEWEST_CELLS, "it needs at least {FEWEST_CELLS} cells");
    shape.require_counts(cells.len(), cells.len())?;
    shape.require_removal()?;
    shape.require_no_fin()?;
    require!(all_houses(&shape.links, |_| true), "its links must be digits in houses");
    require!(
        shape.step.eliminations.iter().all(|removed| !cells.contains(&removed.cell())),
        "it removes candidates only outside its cells"
    );
    Ok(())
}

/// The row, the column and the box that two cells share, as far as they do.
fn shared_classic_houses(shape: &Shape, first: Cell, second: Cell) -> impl Iterator<Item = House> {
    let houses = shape.geometry.houses_at(first).iter().copied();
    houses.filter(move |&house| {
        (house.is_line() || house.kind == HouseKind::Box)
            && shape.geometry.is_in_house(second, house)
    })
}

pub fn sk_loop(shape: &Shape) -> Check {
    multi_sector(shape)?;
    let cells = shape.cells_in(Role::Base);
    let is_beside = |cell, corner| shared_classic_houses(shape, cell, corner).count() == 2;
    let fits_rectangle = |first: Cell, last: Cell| {
        let corners =
            [first, last, Cell { row: first.row, ..last }, Cell { row: last.row, ..first }];
        cells.iter().all(|&cell| corners.iter().any(|&corner| is_beside(cell, corner)))
    };
    let geometry = shape.geometry;
    require!(
        geometry.cells().any(|first| geometry.cells().any(|last| fits_rectangle(first, last))),
        "its cells must lie beside the corners of a rectangle"
    );
    Ok(())
}

pub fn exocet(shape: &Shape) -> Check {
    shape.require_only_covers()?;
    shape.require_removal()?;
    let base = shape.cells_in(Role::Pivot);
    let targets = Vec::from_iter(shape.links.iter().filter_map(|link| link.cell()));
    require!(
        base.len() == 2 && targets.len() == 2,
        "it needs two base cells as pivots, and two target cells as links"
    );
    let houses = Vec::from_iter(shared_classic_houses(shape, base[0], base[1]));
    require!(houses.len() == 2, "its base cells must share a line and a box");
    let digits = shape.digits_in(&base);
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
