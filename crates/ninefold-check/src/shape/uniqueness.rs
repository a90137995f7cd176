//! The shapes of the techniques that rest on a deadly pattern.

use std::collections::BTreeSet;

use super::outline::Shape;
use crate::deadly;
use crate::record::Reason;
use crate::rejection::Check;
use crate::terms::{Candidates, Cell, Constraint, House, Number};

/// No other technique may assume that the solution is unique.
pub const FAMILY: [&str; 5] =
    ["unique-rectangle", "hidden-rectangle", "avoidable-rectangle", "unique-loop", "bug"];

pub fn unique_rectangle(shape: &Shape) -> Check {
    let pattern = Pattern::of(shape)?;
    require!(pattern.is_rectangle() && pattern.is_unfilled(), "it needs four empty corners");
    require!(pattern.is_type_1_to_4() || pattern.is_type_6(), "it is of none of the six types");
    Ok(())
}

pub fn hidden_rectangle(shape: &Shape) -> Check {
    let pattern = Pattern::of(shape)?;
    require!(pattern.is_rectangle() && pattern.is_unfilled(), "it needs four empty corners");
    require!(pattern.is_hidden(), "it needs two conjugate pairs that meet in the cell of its move");
    Ok(())
}

pub fn avoidable_rectangle(shape: &Shape) -> Check {
    let pattern = Pattern::of(shape)?;
    require!(pattern.is_rectangle() && !pattern.is_unfilled(), "it needs a filled corner");
    require!(pattern.is_type_1() || pattern.is_type_2(), "it is of neither type");
    Ok(())
}

pub fn unique_loop(shape: &Shape) -> Check {
    let pattern = Pattern::of(shape)?;
    require!(
        pattern.cells.len() >= 6 && pattern.digits.len() == 2 && pattern.is_unfilled(),
        "it needs two digits in six or more empty cells"
    );
    require!(pattern.is_type_1_to_4(), "it is of none of the four types");
    Ok(())
}

pub fn bug(shape: &Shape) -> Check {
    let pattern = Pattern::of(shape)?;
    let empty = shape.geometry.cells().filter(|&cell| !shape.grid.is_filled(cell));
    require!(pattern.cells == empty.collect(), "its pattern must take in just the empty cells");
    require!(pattern.is_type_1_to_4(), "it is of none of the four types");
    Ok(())
}

struct Pattern<'a> {
    shape: &'a Shape<'a>,
    cells: BTreeSet<Cell>,
    digits: BTreeSet<Number>,
    /// The cells that have a candidate outside the pattern.
    escaping: BTreeSet<Cell>,
    /// The digits of those candidates.
    extra: BTreeSet<Number>,
}

fn cells_and_digits(candidates: &Candidates) -> (BTreeSet<Cell>, BTreeSet<Number>) {
    candidates.iter().map(|candidate| (candidate.cell(), candidate.digit)).unzip()
}

fn cells(constraints: &[Constraint]) -> BTreeSet<Cell> {
    constraints.iter().filter_map(|constraint| constraint.cell()).collect()
}

impl<'a> Pattern<'a> {
    fn of(shape: &'a Shape) -> Check<Pattern<'a>> {
        shape.require_removal()?;
        let [Reason::Deadly { pattern }, Reason::Cover { .. }] = &shape.step.proof[..] else {
            return Err("it needs a deadly pattern and then one cover".to_owned());
        };
        let (cells, digits) = cells_and_digits(pattern);
        let (escaping, extra) = cells_and_digits(&deadly::escapes(pattern, shape.grid));
        Ok(Pattern { shape, cells, digits, escaping, extra })
    }

    fn is_rectangle(&self) -> bool {
        self.cells.len() == 4 && self.digits.len() == 2
    }

    fn is_unfilled(&self) -> bool {
        self.cells.iter().all(|&cell| !self.shape.grid.is_filled(cell))
    }

    /// Whether the links are these cells, and so many others.
    fn links_are(&self, linked: &BTreeSet<Cell>, others: usize) -> bool {
        cells(&self.shape.links) == *linked && self.shape.links.len() == linked.len() + others
    }

    fn links_are_of(&self, digits: &BTreeSet<Number>) -> bool {
        self.shape
            .links
            .iter()
            .all(|link| link.digit().is_some_and(|digit| digits.contains(&digit)))
    }

    /// The houses of the truths, if all are conjugate pairs of one digit within the pattern.
    fn pairs(&self) -> Option<Vec<House>> {
        let digit = self.shape.truths.first()?.digit()?;
        let house = |&truth: &Constraint| {
            let (places, _) = cells_and_digits(&self.shape.grid.candidates(truth));
            let is_pair = places.len() == 2 && places.is_subset(&self.cells);
            truth.house().filter(|_| is_pair && truth.digit() == Some(digit))
        };
        self.shape.truths.iter().map(house).collect()
    }

    fn is_type_1_to_4(&self) -> bool {
        self.is_type_1() || self.is_type_2() || self.is_type_3() || self.is_type_4()
    }

    /// One cell can escape.
    fn is_type_1(&self) -> bool {
        self.shape.truths.is_empty()
            && self.escaping.len() == 1
            && self.links_are(&self.escaping, 0)
    }

    /// One digit can escape. This is also type 5.
    fn is_type_2(&self) -> bool {
        self.shape.truths.is_empty() && self.extra.len() == 1 && self.links_are_of(&self.extra)
    }

    /// The escapes act as one cell of a naked subset.
    fn is_type_3(&self) -> bool {
        let subset = cells(&self.shape.truths);
        let (_, digits) = cells_and_digits(&self.shape.candidates_of_truths().collect());
        let houses = self.shape.geometry.common_houses(subset.union(&self.escaping));
        !subset.is_empty()
            && subset.len() == self.shape.truths.len()
            && !houses.is_empty()
            && digits.len() == subset.len() + 1
            && self.extra.is_subset(&digits)
            && self.links_are_of(&digits)
    }

    /// The two cells that can escape are a conjugate pair.
    fn is_type_4(&self) -> bool {
        let Some(&[house]) = self.pairs().as_deref() else { return false };
        self.escaping.iter().all(|&cell| self.shape.geometry.is_in_house(cell, house))
            && self.links_are(&self.escaping, 0)
    }

    /// Two cells can escape, and the corners are an X-wing.
    fn is_type_6(&self) -> bool {
        let Some(&[a, b]) = self.pairs().as_deref() else { return false };
        let are_parallel = (a.is_row() && b.is_row()) || (a.is_column() && b.is_column());
        are_parallel && self.escaping.len() == 2 && self.links_are(&self.escaping, 2)
    }

    /// Conjugate pairs in a row and a column meet in the corner that loses a candidate.
    fn is_hidden(&self) -> bool {
        let Some(&[row, column]) = self.pairs().as_deref() else { return false };
        if !row.is_row() || !column.is_column() {
            return false;
        }
        let corner = BTreeSet::from([Cell::at(row.number - 1, column.number - 1)]);
        let (target_cells, _) = cells_and_digits(&self.shape.step.eliminations);
        target_cells == corner && self.links_are(&(&self.escaping | &corner), 0)
    }
}
