//! The shapes of the wings and of aligned exclusion.

use super::outline::Shape;
use crate::record::Role;
use crate::rejection::Check;
use crate::terms::Cell;

/// The pivots and the bases. All truths must be cells, and each base must see each pivot.
fn pivots_and_bases(shape: &Shape) -> Check<(Vec<Cell>, Vec<Cell>)> {
    shape.require_plain_covers()?;
    let pivots = shape.cells_in(Role::Pivot);
    let bases = shape.cells_in(Role::Base);
    require!(pivots.len() + bases.len() == shape.truths.len(), "its truths must be cells");
    require!(
        pivots.iter().all(|&pivot| bases.iter().all(|&base| shape.geometry.are_peers(pivot, base))),
        "each pivot must see all its other cells"
    );
    Ok((pivots, bases))
}

/// The pivot and the pincers of a wing, which has as many digits as cells.
fn wing(shape: &Shape, size: usize) -> Check<(Cell, Vec<Cell>)> {
    let (pivots, pincers) = pivots_and_bases(shape)?;
    require!(
        pivots.len() == 1 && pincers.len() == size - 1,
        "it needs one pivot and {} pincers",
        size - 1
    );
    require!(
        shape.digits_in(&[&pivots[..], &pincers].concat()).len() == size,
        "its cells must have {size} digits between them"
    );
    Ok((pivots[0], pincers))
}

pub fn three_cell_wing(shape: &Shape, pivot_size: usize) -> Check {
    let (pivot, pincers) = wing(shape, 3)?;
    let size = |cell| shape.digits_in(&[cell]).len();
    require!(
        size(pivot) == pivot_size && pincers.into_iter().all(|pincer| size(pincer) == 2),
        "its pivot needs {pivot_size} candidates, and each pincer 2"
    );
    Ok(())
}

pub fn four_cell_wing(shape: &Shape) -> Check {
    wing(shape, 4).map(drop)
}

pub fn w_wing(shape: &Shape) -> Check {
    shape.require_plain_covers()?;
    require!(
        shape.roles == [Role::Pivot, Role::Base, Role::Base],
        "it needs a pivot and two cells"
    );
    let bridge = shape.truths[0];
    let cells = shape.cells_in(Role::Base);
    require!(
        bridge.house().is_some() && shape.grid.candidates(bridge).len() == 2,
        "its pivot must be a conjugate pair"
    );
    require!(
        cells.len() == 2 && shape.digits_in(&cells).len() == 2,
        "it needs two cells with the same two digits"
    );
    Ok(())
}

pub fn aligned_exclusion(shape: &Shape) -> Check {
    let (aligned, excluders) = pivots_and_bases(shape)?;
    require!((2..=3).contains(&aligned.len()), "it needs two or three aligned cells");
    require!(
        excluders.iter().all(|&cell| shape.digits_in(&[cell]).len() <= aligned.len()),
        "an excluder has more candidates than there are aligned cells"
    );
    require!(
        shape.step.eliminations.iter().all(|target| aligned.contains(&target.cell())),
        "it removes candidates from the aligned cells only"
    );
    Ok(())
}
