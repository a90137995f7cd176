//! The parts of each kind of clue.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::digits::{self, Digits};
use super::narrowing::Pairs;
use super::{Clue, Equation, Part, Stated, Test};
use crate::Check;
use crate::geometry::Geometry;
use crate::terms::Cell;

/// The cells of all parts together, with two more for each part. It bounds a record's memory.
const MOST_CELLS: usize = 4_000_000;
/// Up to so many groups that must be alike, each two make a part.
const MOST_PAIRED_GROUPS: usize = 32;

/// Whether two cells may hold these digits, in this order.
type Allows<'a> = &'a dyn Fn(i64, i64) -> bool;

pub struct Reader<'a> {
    rules: &'a [Option<Stated<'a>>],
    blocks: &'a [Vec<Cell>],
    geometry: &'a Geometry,
    /// Of the clue that is being read.
    parts: Vec<Part>,
    room: usize,
}

impl<'a> Reader<'a> {
    pub fn new(
        rules: &'a [Option<Stated>],
        blocks: &'a [Vec<Cell>],
        geometry: &'a Geometry,
    ) -> Reader<'a> {
        Reader { rules, blocks, geometry, parts: Vec::new(), room: MOST_CELLS }
    }

    pub fn clue(&mut self, rule: &Stated) -> Check<Clue> {
        let equation = equation(rule);
        if let Some(equation) = &equation {
            self.push(equation.part(self.geometry))?;
        }
        self.add_other_parts(rule)?;
        let parts = std::mem::take(&mut self.parts);
        let mut own = BTreeSet::new();
        own.extend(rule.groups.iter().flatten().chain(&rule.cells));
        let own_cells = (!own.is_empty()).then(|| {
            own.extend(parts.iter().flat_map(|part| &part.cells));
            own
        });
        Ok(Clue { kind: rule.kind.to_owned(), own_cells, parts, equation })
    }

    /// All that a clue asks besides its equation.
    fn add_other_parts(&mut self, rule: &Stated) -> Check {
        let Stated { kind, values, cells, groups } = rule;
        let (size, value) = (self.geometry.size() as i64, values.first().copied());
        let number = value.unwrap_or_default();
        let third = (size + 1) / 3;
        let band = |digit| i64::from(digit > third) + i64::from(digit > size - third);
        let not_consecutive = |a: i64, b: i64| (a - b).abs() != 1;
        match *kind {
            "cage" if value.is_none() => self.add(cells, Test::Distinct),
            "arrow" if size > 9 => {
                groups[0][1..].iter().try_for_each(|&figure| self.among(figure, &|it| it <= 9))
            }
            "cage" | "sum" | "arrow" | "double-arrow" | "x" | "v" | "little-killer" => Ok(()),

            "odd" => self.among(cells[0], &|digit| digit % 2 == 1),
            "even" => self.among(cells[0], &|digit| digit % 2 == 0),
            "minimum" => self.against_neighbors(rule, &|own, other| own < other),
            "maximum" => self.against_neighbors(rule, &|own, other| own > other),
            "white-dot" => self.along(cells, &|a, b| (a - b).abs() == value.unwrap_or(1)),
            "black-dot" => self.along(cells, &|a, b| a.max(b) == value.unwrap_or(2) * a.min(b)),
            "greater-than" => self.along(cells, &|a, b| a > b),
            "thermo" => self.along(cells, &|a, b| a < b),
            "slow-thermo" => self.along(cells, &|a, b| a <= b),
            "whispers" => self.along(cells, &|a, b| (a - b).abs() >= number),
            "relation" => self.apart(cells, 1..2, &listed(values)),
            "relation-all" => self.apart(cells, 1..cells.len(), &listed(values)),
            "nabner" => {
                let cells = rule.distinct_cells();
                self.apart(&cells, 1..cells.len(), &self.pairs(&|a, b| (a - b).abs() > 1))
            }
            "entropic" => self.cycle(cells, 3, &band),
            "modular" => self.cycle(cells, number as usize, &|digit| digit % number),
            "palindrome" => {
                let same = self.pairs(&|a, b| a == b);
                let mut mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                mirrored.try_for_each(|(&a, &b)| self.pair(a, b, &same))
            }

            "clone" => {
                let same = self.pairs(&|a, b| a == b);
                let mut twins = two_at_a_time(groups).flat_map(|(a, b)| a.iter().zip(b));
                twins.try_for_each(|(&a, &b)| self.pair(a, b, &same))
            }
            "same-digits" => {
                for (a, b) in two_at_a_time(groups) {
                    self.add(&[a, b].concat(), Test::SameHalves)?;
                }
                // This follows, but a search finds it out sooner.
                self.equal_sums(groups)
            }
            "equal-sum" => self.equal_sums(groups),
            "zipper" => {
                let mirrored = |at: usize| match cells.len() - 1 - at {
                    middle if middle == at => vec![cells[at]],
                    other => vec![cells[at], cells[other]],
                };
                self.equal_sums(&Vec::from_iter((0..cells.len().div_ceil(2)).rev().map(mirrored)))
            }
            "region-sum" => {
                let mut stretches: Vec<Vec<Cell>> = Vec::new();
                for &cell in cells {
                    let block = self.block_of(cell)?;
                    match stretches.last_mut().filter(|last| block.contains(&last[0])) {
                        Some(last) => last.push(cell),
                        None => stretches.push(vec![cell]),
                    }
                }
                self.equal_sums(&stretches)
            }

            "renban" => self.add(&rule.distinct_cells(), Test::Run),
            "counting-circles" => self.add(&rule.distinct_cells(), Test::SelfCounting),
            "between" if cells.len() == 2 => Ok(()),
            "between" => self.add(cells, Test::Between),
            "lockout" => self.add(cells, Test::Lockout { gap: number as usize }),
            "sandwich" | "lunchbox" => self.add(cells, Test::Sandwich { total: number }),
            "x-sum" => self.add(cells, Test::XSum { total: number }),
            "skyscraper" => self.add(cells, Test::Skyscraper { seen: number as usize }),
            "quadruple" => {
                let need = |digit: usize| {
                    (digits::only(digit), values.iter().filter(|&&it| it == digit as i64).count())
                };
                let needs = digits::each(self.digits(&|digit| values.contains(&digit))).map(need);
                self.add(cells, Test::Holds(needs.collect()))
            }
            "numbered-room" => self.add(cells, Test::Index { pointer: 0, digit: number as usize }),
            "column-indexer" => self.indexer(cells[0], &|other| other.row == cells[0].row),
            "row-indexer" => self.indexer(cells[0], &|other| other.column == cells[0].column),
            "box-indexer" => {
                let block = self.block_of(cells[0])?;
                self.indexer(cells[0], &|other| block.contains(other))
            }

            "non-consecutive" => self.edges_without(&[], &not_consecutive),
            "all-white-dots" => self.edges_without(&["white-dot", "black-dot"], &not_consecutive),
            "all-black-dots" => {
                let dots = self.of_kinds(&["black-dot"]);
                let mut ratios =
                    BTreeSet::from_iter(dots.map(|it| *it.values.first().unwrap_or(&2)));
                ratios.extend(ratios.is_empty().then_some(2));
                self.edges_without(&["white-dot", "black-dot"], &|a, b| {
                    a.max(b) % a.min(b) != 0 || !ratios.contains(&(a.max(b) / a.min(b)))
                })
            }
            "all-xv" => self.edges_without(&["x", "v"], &|a, b| a + b != 5 && a + b != 10),
            "global-entropy" => self.squares(&band),
            "global-mod" => self.squares(&|digit| digit % 3),
            _ => Err(format!("`{kind}` is no rule that this checker knows")),
        }
    }

    fn push(&mut self, part: Part) -> Check {
        self.room = self.room.checked_sub(2 + part.cells.len()).ok_or("its clues are too large")?;
        self.parts.push(part);
        Ok(())
    }

    fn add(&mut self, cells: &[Cell], test: Test) -> Check {
        self.push(Part { cells: cells.to_vec(), test })
    }

    fn digits(&self, test: &dyn Fn(i64) -> bool) -> Digits {
        let passing = (1..=self.geometry.size()).filter(|&digit| test(digit as i64));
        passing.map(digits::only).sum()
    }

    fn pairs(&self, allows: Allows) -> Rc<Pairs> {
        Rc::new(std::array::from_fn(|a| self.digits(&|b| a > 0 && allows(a as i64, b))))
    }

    fn among(&mut self, cell: Cell, test: &dyn Fn(i64) -> bool) -> Check {
        self.add(&[cell], Test::Among(self.digits(test)))
    }

    fn pair(&mut self, a: Cell, b: Cell, pairs: &Rc<Pairs>) -> Check {
        if a == b {
            return self.among(a, &|it| pairs[it as usize] & digits::only(it as usize) != 0);
        }
        self.add(&[a, b], Test::Pair(pairs.clone()))
    }

    fn along(&mut self, line: &[Cell], allows: Allows) -> Check {
        self.apart(line, 1..2, &self.pairs(allows))
    }

    /// Each two cells whose distance along the line is in the range.
    fn apart(
        &mut self,
        line: &[Cell],
        distances: std::ops::Range<usize>,
        pairs: &Rc<Pairs>,
    ) -> Check {
        for distance in distances.take(line.len()) {
            for (&a, &b) in line.iter().zip(line.iter().skip(distance)) {
                self.pair(a, b, pairs)?;
            }
        }
        Ok(())
    }

    /// Any `period` cells in a row differ in class. There are no more classes, so they then repeat.
    fn cycle(&mut self, line: &[Cell], period: usize, class: &dyn Fn(i64) -> i64) -> Check {
        self.apart(line, 1..period, &self.pairs(&|a, b| class(a) != class(b)))?;
        self.apart(line, period..period + 1, &self.pairs(&|a, b| class(a) == class(b)))
    }

    fn equal_sums(&mut self, groups: &[Vec<Cell>]) -> Check {
        two_at_a_time(groups)
            .try_for_each(|(a, b)| self.push(Equation::balancing(a, b).part(self.geometry)))
    }

    fn indexer(&mut self, own: Cell, is_in_house: &dyn Fn(&Cell) -> bool) -> Check {
        let house = Vec::from_iter(self.geometry.cells().filter(is_in_house));
        let pointer = house.partition_point(|&cell| cell < own);
        self.add(&house, Test::Index { pointer, digit: pointer + 1 })
    }

    fn against_neighbors(&mut self, rule: &Stated, allows: Allows) -> Check {
        let (own, pairs) = (rule.cells[0], self.pairs(allows));
        for other in self.geometry.cells().filter(|other| other.borders(own)) {
            if !self.of_kinds(&[rule.kind]).any(|alike| alike.cells == [other]) {
                self.pair(own, other, &pairs)?;
            }
        }
        Ok(())
    }

    /// Each edge that carries no clue of these kinds.
    fn edges_without(&mut self, kinds: &[&str], allows: Allows) -> Check {
        let marked = BTreeSet::from_iter(self.of_kinds(kinds).map(Stated::distinct_cells));
        let (size, pairs) = (self.geometry.size(), self.pairs(allows));
        for line in 0..size {
            for at in 1..size {
                let across = vec![Cell::at(line, at - 1), Cell::at(line, at)];
                let down = vec![Cell::at(at - 1, line), Cell::at(at, line)];
                for edge in [across, down].iter().filter(|&edge| !marked.contains(edge)) {
                    self.pair(edge[0], edge[1], &pairs)?;
                }
            }
        }
        Ok(())
    }

    /// Each square of four cells holds the classes 0, 1 and 2.
    fn squares(&mut self, class: &dyn Fn(i64) -> i64) -> Check {
        let needs = [0, 1, 2].map(|wanted| (self.digits(&|digit| class(digit) == wanted), 1));
        for top in 0..self.geometry.size() - 1 {
            for left in 0..self.geometry.size() - 1 {
                let square = [0, 1, 2, 3].map(|at| Cell::at(top + at / 2, left + at % 2));
                self.add(&square, Test::Holds(needs.to_vec()))?;
            }
        }
        Ok(())
    }

    fn of_kinds(&self, kinds: &[&str]) -> impl Iterator<Item = &'a Stated<'a>> {
        self.rules.iter().flatten().filter(|rule| kinds.contains(&rule.kind))
    }

    fn block_of(&self, cell: Cell) -> Check<&'a [Cell]> {
        let block = self.blocks.iter().find(|block| block.contains(&cell));
        Ok(block.ok_or("one of its rules needs boxes")?)
    }
}

fn equation(Stated { kind, values, cells, groups }: &Stated) -> Option<Equation> {
    Some(match (*kind, &values[..]) {
        ("cage" | "sum" | "little-killer", &[total]) => Equation::of(cells, total),
        ("sum", [total, weights @ ..]) => {
            let mut sum = Equation::of(&[], *total);
            cells.iter().zip(weights).for_each(|(&cell, &weight)| sum.add_cells(&[cell], weight));
            sum
        }
        ("x", _) => Equation::of(cells, 10),
        ("v", _) => Equation::of(cells, 5),
        ("arrow", _) => {
            let mut sum = Equation::of(&groups[1], 0);
            let figures = groups[0].iter().rev().zip([1, 10, 100]);
            figures.for_each(|(&cell, worth)| sum.add_cells(&[cell], -worth));
            sum
        }
        ("double-arrow", _) => {
            let last = cells.len() - 1;
            Equation::balancing(&cells[1..last], &[cells[0], cells[last]])
        }
        _ => return None,
    })
}

fn listed(values: &[i64]) -> Rc<Pairs> {
    let mut pairs = Pairs::default();
    values.chunks(2).for_each(|two| pairs[two[0] as usize] |= digits::only(two[1] as usize));
    Rc::new(pairs)
}

/// Each two groups or, of very many, each with the first and with the one before it.
fn two_at_a_time(groups: &[Vec<Cell>]) -> impl Iterator<Item = (&[Cell], &[Cell])> {
    (1..groups.len()).flat_map(move |later| {
        let step = if groups.len() <= MOST_PAIRED_GROUPS { 1 } else { (later - 1).max(1) };
        (0..later).step_by(step).map(move |earlier| (&groups[earlier][..], &groups[later][..]))
    })
}
