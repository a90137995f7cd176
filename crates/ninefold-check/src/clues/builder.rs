//! The vocabulary in which a kind of clue says what it means. Most methods add some parts.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::digits::{self, Digits};
use super::equation::Equation;
use super::narrowing::{Pairs, Quota};
use super::part::{Condition, HIGH_COST, Part, USUAL_COST};
use super::stated::Stated;
use crate::geometry::Geometry;
use crate::rejection::Check;
use crate::terms::Cell;

/// The most cells in all parts together. This bounds the memory that a record can take.
const MOST_CELLS: usize = 4_000_000;
/// What a part takes besides its cells, counted in cells.
const PART_OVERHEAD: usize = 2;
/// Up to this many groups that must be alike, every two of them make a part.
const MOST_PAIRED_GROUPS: usize = 32;

/// Whether two cells may hold these digits, in this order.
pub type Relation<'a> = &'a dyn Fn(i64, i64) -> bool;

/// The class, numbered from 0, to which a digit belongs.
pub type Classifier<'a> = &'a dyn Fn(i64) -> i64;

/// Collects the parts of one clue after another. Adding fails once all together are too large.
pub struct PartsBuilder<'a> {
    all_clues: &'a [&'a Stated<'a>],
    blocks: &'a [Vec<Cell>],
    pub geometry: &'a Geometry,
    /// The parts of the clue that is being read.
    parts: Vec<Part>,
    cells_left: usize,
}

impl<'a> PartsBuilder<'a> {
    pub fn new(
        all_clues: &'a [&'a Stated<'a>],
        blocks: &'a [Vec<Cell>],
        geometry: &'a Geometry,
    ) -> PartsBuilder<'a> {
        PartsBuilder { all_clues, blocks, geometry, parts: Vec::new(), cells_left: MOST_CELLS }
    }

    /// Ends a clue, and returns its parts.
    pub fn take_parts(&mut self) -> Vec<Part> {
        std::mem::take(&mut self.parts)
    }

    /// The puzzle's clues that have one of these ids.
    pub fn clues_with_ids(&self, ids: &[&str]) -> impl Iterator<Item = &'a Stated<'a>> {
        self.all_clues.iter().copied().filter(|clue| ids.contains(&clue.id))
    }

    /// The box or region of a cell, in reading order.
    pub fn block_of(&self, cell: Cell) -> Check<&'a [Cell]> {
        let block = self.blocks.iter().find(|block| block.contains(&cell));
        Ok(block.ok_or("one of its rules needs boxes")?)
    }

    /// The puzzle's digits that pass a test.
    pub fn digits_where(&self, test: &dyn Fn(i64) -> bool) -> Digits {
        let passing = (1..=self.geometry.size()).filter(|&digit| test(digit as i64));
        passing.map(digits::only).sum()
    }

    /// The table of a relation, which all parts of a clue can share.
    pub fn pairs_where(&self, relation: Relation) -> Rc<Pairs> {
        let mut pairs = Pairs::default();
        for (first, partners) in pairs.iter_mut().enumerate().skip(1) {
            *partners = self.digits_where(&|second| relation(first as i64, second));
        }
        Rc::new(pairs)
    }

    fn push(&mut self, part: Part) -> Check {
        let size = PART_OVERHEAD + part.cells.len();
        require!(size <= self.cells_left, "its clues are too large");
        self.cells_left -= size;
        self.parts.push(part);
        Ok(())
    }

    /// The cells meet the condition.
    pub fn add(&mut self, cells: &[Cell], condition: Condition) -> Check {
        self.push(Part { cells: cells.to_vec(), condition })
    }

    /// The cells meet a condition of the rule's own, given by a function that keeps the contract of
    /// [`Condition::narrow`]. It is enough to return true until each cell has one digit, and then
    /// to test those digits.
    pub fn custom(
        &mut self,
        cells: &[Cell],
        narrow: impl Fn(&mut [Digits]) -> bool + 'static,
    ) -> Check {
        self.add(cells, Condition::custom(USUAL_COST, narrow))
    }

    /// The same, for a function that takes long.
    pub fn costly(
        &mut self,
        cells: &[Cell],
        narrow: impl Fn(&mut [Digits]) -> bool + 'static,
    ) -> Check {
        self.add(cells, Condition::custom(HIGH_COST, narrow))
    }

    /// The equation holds.
    pub fn equation(&mut self, equation: &Equation) -> Check {
        self.push(equation.to_part(self.geometry))
    }

    /// The digit of the cell passes the test.
    pub fn digit(&mut self, cell: Cell, test: &dyn Fn(i64) -> bool) -> Check {
        self.add(&[cell], Condition::Among(self.digits_where(test)))
    }

    /// The two cells hold one of the pairs. A line may cross itself, so they may be the same cell.
    pub fn pair(&mut self, first: Cell, second: Cell, pairs: &Rc<Pairs>) -> Check {
        if first == second {
            self.digit(first, &|digit| pairs[digit as usize] & digits::only(digit as usize) != 0)
        } else {
            self.add(&[first, second], Condition::Pair(pairs.clone()))
        }
    }

    /// Each cell of the line is in the relation to the next.
    pub fn along(&mut self, line: &[Cell], relation: Relation) -> Check {
        self.at_distances(line, 1..2, &self.pairs_where(relation))
    }

    /// Every two cells whose distance along the line is in the range hold one of the pairs.
    pub fn at_distances(
        &mut self,
        line: &[Cell],
        distances: Range<usize>,
        pairs: &Rc<Pairs>,
    ) -> Check {
        for distance in distances.take(line.len()) {
            for (&first, &second) in line.iter().zip(line.iter().skip(distance)) {
                self.pair(first, second, pairs)?;
            }
        }
        Ok(())
    }

    /// Any `period` successive cells differ in class. There are no further classes, so they repeat.
    pub fn cycle(&mut self, line: &[Cell], period: usize, class: Classifier) -> Check {
        let different = self.pairs_where(&|a, b| class(a) != class(b));
        let same = self.pairs_where(&|a, b| class(a) == class(b));
        self.at_distances(line, 1..period, &different)?;
        self.at_distances(line, period..period + 1, &same)
    }

    /// All groups have the same sum.
    pub fn equal_sums(&mut self, groups: &[Vec<Cell>]) -> Check {
        for (first, second) in pairs_of_groups(groups) {
            self.equation(&Equation::balancing(first, second))?;
        }
        Ok(())
    }

    /// The relation holds across each edge of the grid that carries no clue with one of these ids.
    pub fn across_edges_without(&mut self, ids: &[&str], relation: Relation) -> Check {
        let marked = BTreeSet::from_iter(self.clues_with_ids(ids).map(Stated::distinct_cells));
        let pairs = self.pairs_where(relation);
        let size = self.geometry.size();
        for line in 0..size {
            for at in 1..size {
                let in_row = [Cell::at(line, at - 1), Cell::at(line, at)];
                let in_column = [Cell::at(at - 1, line), Cell::at(at, line)];
                for edge in [in_row, in_column] {
                    if !marked.contains(&edge[..]) {
                        self.pair(edge[0], edge[1], &pairs)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Each square of four cells holds a digit of each of the classes 0, 1 and 2.
    pub fn three_classes_in_each_square(&mut self, class: Classifier) -> Check {
        let quotas = [0, 1, 2].map(|wanted| Quota {
            digits: self.digits_where(&|digit| class(digit) == wanted),
            least: 1,
        });
        for top in 0..self.geometry.size() - 1 {
            for left in 0..self.geometry.size() - 1 {
                let square = [0, 1, 2, 3].map(|at| Cell::at(top + at / 2, left + at % 2));
                self.add(&square, Condition::Quotas(quotas.to_vec()))?;
            }
        }
        Ok(())
    }
}

/// Every two groups. If there are very many, each is paired only with the first and with the one
/// before it, which still ties them all together.
pub fn pairs_of_groups(groups: &[Vec<Cell>]) -> Vec<(&[Cell], &[Cell])> {
    let mut pairs = Vec::new();
    for later in 1..groups.len() {
        let step = if groups.len() <= MOST_PAIRED_GROUPS { 1 } else { (later - 1).max(1) };
        for earlier in (0..later).step_by(step) {
            pairs.push((&groups[earlier][..], &groups[later][..]));
        }
    }
    pairs
}
