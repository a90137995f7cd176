//! The shapes of the wings and of aligned exclusion.

use std::collections::BTreeSet;

use super::Shape;
use crate::Check;
use crate::board::Board;
use crate::record::Role;
use crate::terms::{Cell, Constraint, Number};

pub fn digits(board: &Board, cells: &[Cell]) -> BTreeSet<Number> {
    let candidates = cells.iter().flat_map(|&cell| board.candidates(Constraint::Cell(cell)));
    candidates.map(|candidate| candidate.digit).collect()
}

/// The proof removes candidates by covers alone, and its links are digits in houses.
pub fn plain_covers(shape: &Shape) -> Check {
    shape.counts(shape.truths.len(), shape.links.len())?;
    require!(
        shape.links.iter().all(|link| link.digit().is_some()),
        "its links must be digits in houses"
    );
    shape.removes()
}

pub fn cells_in(shape: &Shape, role: Role) -> Vec<Cell> {
    let truths = shape.truths.iter().zip(&shape.roles).filter(|&(_, &other)| other == role);
    truths.filter_map(|(truth, _)| truth.cell()).collect()
}

/// The truths, which must all be cells, and each base must see each pivot.
fn pivots_and_bases(shape: &Shape) -> Check<(Vec<Cell>, Vec<Cell>)> {
    plain_covers(shape)?;
    let (pivots, bases) = (cells_in(shape, Role::Pivot), cells_in(shape, Role::Base));
    require!(pivots.len() + bases.len() == shape.truths.len(), "its truths must be cells");
    require!(
        pivots.iter().all(|pivot| bases.iter().all(|&base| pivot.sees(base, shape.geometry))),
        "each pivot must see all its other cells"
    );
    Ok((pivots, bases))
}

/// A pivot and its pincers, with as many digits as cells.
fn wing(shape: &Shape, size: usize) -> Check<(Cell, Vec<Cell>)> {
    let (pivots, pincers) = pivots_and_bases(shape)?;
    require!(
        pivots.len() == 1 && pincers.len() == size - 1,
        "it needs one pivot and {} pincers",
        size - 1
    );
    require!(
        digits(shape.board, &[&pivots[..], &pincers].concat()).len() == size,
        "its cells must have {size} digits between them"
    );
    Ok((pivots[0], pincers))
}

pub fn three_cell_wing(shape: &Shape, pivot_size: usize) -> Check {
    let (pivot, pincers) = wing(shape, 3)?;
    let size = |cell| digits(shape.board, &[cell]).len();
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
    plain_covers(shape)?;
    require!(
        shape.roles == [Role::Pivot, Role::Base, Role::Base],
        "it needs a pivot and two cells"
    );
    let (bridge, cells) = (shape.truths[0], cells_in(shape, Role::Base));
    require!(
        bridge.house().is_some() && shape.board.candidates(bridge).len() == 2,
        "its pivot must be a conjugate pair"
    );
    require!(
        cells.len() == 2 && digits(shape.board, &cells).len() == 2,
        "it needs two cells with the same two digits"
    );
    Ok(())
}

pub fn aligned_exclusion(shape: &Shape) -> Check {
    let (aligned, excluders) = pivots_and_bases(shape)?;
    require!((2..=3).contains(&aligned.len()), "it needs two or three aligned cells");
    require!(
        excluders.iter().all(|&cell| digits(shape.board, &[cell]).len() <= aligned.len()),
        "an excluder has more candidates than there are aligned cells"
    );
    require!(
        shape.step.eliminations.iter().all(|target| aligned.contains(&target.cell())),
        "it removes candidates from the aligned cells only"
    );
    Ok(())
}
