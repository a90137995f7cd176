//! A backtracking search through the fillings of a subproblem, to find the candidates without support.
//!
//! It does not list all the fillings. For each candidate it looks for one, which then supports every
//! candidate that it uses.

use std::ops::ControlFlow;

use ninefold_base::{Candidate, Cell, CellSet, CompactSort, Digit, DigitSet, Wide};
use ninefold_core::Marks;
use ninefold_core::rules::Peers;

use super::subproblem::Subproblem;

/// The most guesses for one question. Neither a person nor the checker could follow more.
const MOST_GUESSES: u32 = 400;

pub(crate) struct FillingSearch<'a> {
    subproblem: &'a Subproblem,
    peers: &'a Peers,
    /// The candidates from which each question starts.
    start: &'a Marks,
    /// The candidates under the guesses that are being tried.
    marks: Marks,
    /// For each cell of the subproblem, the digits that some filling has used so far.
    supported: Vec<DigitSet>,
    /// A stack that holds, for each guess, the candidates of the subproblem's cells before it.
    saved: Vec<DigitSet>,
    guesses_left: u32,
}

/// Takes each filling, and can stop the search. When the guesses run out, it gets an unfinished filling.
type Visitor<'a> = &'a mut dyn FnMut(&Marks) -> ControlFlow<()>;

impl<'a> FillingSearch<'a> {
    pub fn new(subproblem: &'a Subproblem, start: &'a Marks, peers: &'a Peers) -> Self {
        FillingSearch {
            subproblem,
            peers,
            start,
            marks: start.clone(),
            supported: vec![DigitSet::EMPTY; subproblem.cells.len()],
            saved: Vec::new(),
            guesses_left: 0,
        }
    }

    /// The candidates of the subproblem's cells that no filling uses.
    pub fn unsupported(&mut self) -> Vec<Candidate> {
        let mut unsupported = Vec::new();
        for (index, &cell) in self.subproblem.cells.iter().enumerate() {
            for digit in self.start[cell] {
                let has_support = self.supported[index].contains(digit)
                    || self.allows(&[cell], DigitSet::of(digit));
                if !has_support {
                    unsupported.push(Candidate::new(cell, digit));
                }
            }
        }
        unsupported
    }

    /// Those of the suspects that see the digit in every filling. They must lie outside the subproblem.
    pub fn always_seeing(&mut self, digit: Digit, mut suspects: CellSet<Wide>) -> CellSet<Wide> {
        let cells = &self.subproblem.cells;
        let peers = self.peers;
        let other_digits = DigitSet::up_to(self.start.size()).without(digit);
        let mut seeing = CellSet::EMPTY;
        while let Some(suspect) = suspects.first() {
            suspects.remove(suspect);
            let seen =
                Vec::from_iter(cells.iter().copied().filter(|&cell| peers.see(suspect, cell)));
            // A filling that hides the digit from this suspect may hide it from others too.
            let outcome = self.explore_within(&seen, other_digits, &mut |filling| {
                let places = cells.iter().filter(|&&cell| filling[cell] == DigitSet::of(digit));
                suspects &= places.map(|&cell| peers.of(cell)).collect();
                ControlFlow::Break(())
            });
            let has_no_such_filling = outcome.is_continue();
            if has_no_such_filling {
                seeing.insert(suspect);
            }
        }
        seeing
    }

    /// Whether some filling has only these digits in these cells. If the guesses run out, it says yes.
    pub fn allows(&mut self, cells: &[Cell], digits: DigitSet) -> bool {
        self.explore_within(cells, digits, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// The different ways in which the fillings fill these cells, unless there are more than `most`.
    pub fn list(&mut self, cells: &[Cell], most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut ways = Vec::new();
        let outcome = self.explore_within(&[], DigitSet::EMPTY, &mut |filling| {
            let way: Option<Vec<Digit>> =
                cells.iter().map(|&cell| filling[cell].single()).collect();
            if let Some(way) = way
                && !ways.contains(&way)
            {
                ways.push(way);
            }
            if ways.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if outcome.is_break() {
            return None;
        }
        ways.compact_sort();
        Some(ways)
    }

    /// Starts afresh, and visits the fillings that have only these digits in these cells.
    fn explore_within(
        &mut self,
        cells: &[Cell],
        digits: DigitSet,
        visit: Visitor,
    ) -> ControlFlow<()> {
        self.marks.copy_cells(self.start, &self.subproblem.cells);
        self.guesses_left = MOST_GUESSES;
        for &cell in cells {
            if !self.marks.keep(cell, digits) {
                return ControlFlow::Continue(());
            }
        }
        self.explore(visit)
    }

    /// Visits the fillings under the guesses so far. It breaks if the visitor does, or if the guesses run out.
    fn explore(&mut self, visit: Visitor) -> ControlFlow<()> {
        if !self.propagate() {
            return ControlFlow::Continue(());
        }
        let cells = &self.subproblem.cells;
        let open = (0..cells.len()).filter(|&index| self.marks.is_open(cells[index]));
        match open.min_by_key(|&index| self.marks[cells[index]].len()) {
            None => self.visit_filling(visit),
            Some(_) if self.guesses_left == 0 => {
                // What has not been ruled out by now counts as supported.
                self.visit_filling(visit)?;
                ControlFlow::Break(())
            }
            Some(narrowest) => self.branch_on(narrowest, visit),
        }
    }

    #[inline]
    fn visit_filling(&mut self, visit: Visitor) -> ControlFlow<()> {
        for (supported, &cell) in self.supported.iter_mut().zip(&self.subproblem.cells) {
            *supported |= self.marks[cell];
        }
        visit(&self.marks)
    }

    /// Guesses each digit of the subproblem's cell with this index in turn.
    #[inline]
    fn branch_on(&mut self, index: usize, visit: Visitor) -> ControlFlow<()> {
        let cells = &self.subproblem.cells;
        let digits = self.marks[cells[index]];
        let depth = self.saved.len();
        self.saved.extend(cells.iter().map(|&cell| self.marks[cell]));

        // Digits that have no support yet come first, since a filling with them answers more questions.
        let untried = digits - self.supported[index];
        let mut outcome = ControlFlow::Continue(());
        for digit in untried.iter().chain(digits - untried) {
            for (&cell, &before) in cells.iter().zip(&self.saved[depth..]) {
                self.marks[cell] = before;
            }
            self.marks[cells[index]] = DigitSet::of(digit);
            self.guesses_left = self.guesses_left.saturating_sub(1);
            outcome = self.explore(visit);
            if outcome.is_break() {
                break;
            }
        }
        self.saved.truncate(depth);
        outcome
    }

    /// Prunes the candidates until nothing changes. Returns `false` if no filling is left.
    fn propagate(&mut self) -> bool {
        loop {
            let before = self.checksum();
            if !self.remove_singles_from_peers() {
                return false;
            }
            for propagator in &self.subproblem.propagators {
                if !propagator.prune(&mut self.marks, self.peers) {
                    return false;
                }
            }
            if self.checksum() == before {
                return true;
            }
        }
    }

    /// Candidates are only ever removed, so this number changes whenever one is.
    #[inline]
    fn checksum(&self) -> u64 {
        self.subproblem.cells.iter().map(|&cell| u64::from(self.marks[cell].bits())).sum()
    }

    /// Returns `false` if a cell is left with no digit.
    #[inline]
    fn remove_singles_from_peers(&mut self) -> bool {
        let cells = &self.subproblem.cells;
        let marks = &mut self.marks;
        for &cell in cells {
            let Some(digit) = marks[cell].single() else { continue };
            for &other in cells {
                let clashes = marks[other].contains(digit) && self.peers.see(cell, other);
                if clashes && !marks.keep(other, marks[other].without(digit)) {
                    return false;
                }
            }
        }
        true
    }
}
