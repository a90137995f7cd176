//! The constraint network of a position: the clues and the sums through which an assumption can spread.

use std::cell::RefCell;

use ninefold_base::{Candidate, Cell, Digit, DigitSet, House};
use ninefold_core::Marks;

use crate::filling::{DigitSets, FillingSearch, Subproblem};
use crate::proof::{ByClue, Cases, Fact, Inference, Proof, ProofConstraint, Reason};
use crate::technique::Flow;
use crate::technique::clues::clue_move::{ClueMove, ClueReport};
use crate::technique::clues::view::ClueView;
use crate::technique::forcing::outline::describe_through_clues;

/// With fewer empty cells than this, a whole line tells no more than its constraints do one by one.
const FEWEST_LINE_CELLS: usize = 3;

/// What a network has besides the constraints of the puzzle's rules. A limit of 0 leaves that kind out.
#[derive(Clone, Copy)]
pub(super) struct NetworkLimits {
    /// It has the sums from the rule of 45 with up to so many empty cells.
    pub most_sum_cells: usize,
    /// It has the whole lines with up to so many empty cells, of which every filling is tried.
    pub most_line_cells: usize,
}

pub(super) struct Network<'a> {
    pub view: &'a ClueView<'a>,
    /// The other modules know these by their indexes. Those with one propagator come first, and then any
    /// whole lines.
    pub subproblems: Vec<Subproblem>,
    first_whole_line: usize,
    /// These three have an entry for each cell, in reading order.
    watchers: Vec<Vec<usize>>,
    houses: Vec<Vec<House>>,
    empty_peers: Vec<Vec<Cell>>,
    /// A buffer for the candidates of one subproblem's cells, while its propagator runs.
    saved: RefCell<Vec<DigitSet>>,
}

impl<'a> Network<'a> {
    pub fn new(view: &'a ClueView<'a>, limits: NetworkLimits) -> Network<'a> {
        let constraints = view.table.constraints.iter();
        let open = constraints.filter(|constraint| view.has_empty_cell(constraint));
        let mut subproblems = Vec::from_iter(open.cloned());
        subproblems.extend(view.implied_sums(limits.most_sum_cells));
        let first_whole_line = subproblems.len();
        let line_lengths = FEWEST_LINE_CELLS..=limits.most_line_cells;
        for clue in view.whole_clues() {
            if !view.is_cage(clue) && line_lengths.contains(&view.empty_cells(clue).count()) {
                subproblems.push(clue.clone());
            }
        }

        let size = view.size();
        let mut watchers = vec![Vec::new(); size * size];
        for (index, subproblem) in subproblems.iter().enumerate() {
            for cell in &subproblem.cells {
                watchers[cell.index_in(size)].push(index);
            }
        }
        let layout = view.rules.layout();
        let mut houses = vec![Vec::new(); size * size];
        for &house in layout.houses().iter().rev() {
            for cell in layout.cells(house) {
                houses[cell.index_in(size)].push(house);
            }
        }
        let empty_peers =
            Cell::all_in(size).map(|cell| Vec::from_iter(view.peers.of(cell) & view.empty));
        Network {
            view,
            subproblems,
            first_whole_line,
            watchers,
            houses,
            empty_peers: empty_peers.collect(),
            saved: RefCell::default(),
        }
    }

    /// The index of a cell in reading order.
    #[inline]
    pub fn slot(&self, cell: Cell) -> usize {
        cell.index_in(self.view.size())
    }

    /// The subproblems that have a cell.
    #[inline]
    pub fn watchers(&self, cell: Cell) -> &[usize] {
        &self.watchers[self.slot(cell)]
    }

    /// The houses that have a cell: its row, its column, its block and any others.
    #[inline]
    pub fn houses(&self, cell: Cell) -> &[House] {
        &self.houses[self.slot(cell)]
    }

    #[inline]
    pub fn cells_of(&self, house: House) -> &'a [Cell] {
        self.view.rules.layout().cells(house)
    }

    #[inline]
    pub fn empty_peers(&self, cell: Cell) -> &[Cell] {
        &self.empty_peers[self.slot(cell)]
    }

    pub fn is_whole_line(&self, subproblem: usize) -> bool {
        subproblem >= self.first_whole_line
    }

    pub fn has_cell(&self, subproblem: usize, cell: Cell) -> bool {
        self.subproblems[subproblem].cells.contains(&cell)
    }

    /// The candidates that a truth has in these marks.
    pub fn candidates_of(&self, truth: ProofConstraint, marks: &Marks) -> Vec<Candidate> {
        match truth {
            ProofConstraint::Digit(house, digit) => {
                let places =
                    self.cells_of(house).iter().filter(|&&cell| marks[cell].contains(digit));
                places.map(|&cell| Candidate::new(cell, digit)).collect()
            }
            ProofConstraint::Cell(cell) | ProofConstraint::Apart([cell, _], _) => {
                marks.candidates_in(cell).collect()
            }
        }
    }

    /// Whether a fact makes a candidate false.
    pub fn rules_out(&self, fact: Fact, other: Candidate) -> bool {
        let known = fact.candidate;
        if !fact.holds {
            known == other
        } else if known.digit == other.digit {
            self.view.peers.see(known.cell, other.cell)
        } else {
            known.cell == other.cell
        }
    }

    /// Fills `removed` with what a subproblem rules out in these marks, and returns `false` if it has no
    /// filling. That includes the digits that it requires, in the cells that see all their places. The
    /// marks are left as they were.
    pub fn prune(&self, index: usize, marks: &mut Marks, removed: &mut Vec<Candidate>) -> bool {
        let subproblem = &self.subproblems[index];
        let cells = &subproblem.cells;
        if self.is_whole_line(index) {
            *removed = FillingSearch::new(subproblem, marks, self.view.peers).unsupported();
            // If there is no filling, then every cell loses all its candidates.
            let removed_from_first = removed.iter().filter(|candidate| candidate.cell == cells[0]);
            return removed_from_first.count() < marks[cells[0]].len();
        }

        let mut saved = self.saved.borrow_mut();
        saved.clear();
        saved.extend(cells.iter().map(|&cell| marks[cell]));
        let propagator = &subproblem.propagators[0];
        let is_possible = propagator.prune(marks, self.view.peers);
        removed.clear();
        if is_possible && let Some(sets) = propagator.digit_sets() {
            self.add_seeing_required_digits(sets, marks, removed);
        }
        for (&cell, &before) in cells.iter().zip(&*saved) {
            removed.extend((before - marks[cell]).iter().map(|digit| Candidate::new(cell, digit)));
            marks[cell] = before;
        }
        is_possible
    }

    #[inline]
    fn add_seeing_required_digits(
        &self,
        sets: DigitSets,
        marks: &Marks,
        removed: &mut Vec<Candidate>,
    ) {
        let open = sets.cells.iter().filter(|&&cell| marks.is_open(cell));
        let open_digits: DigitSet = open.map(|&cell| marks[cell]).collect();
        if open_digits.is_empty() {
            return;
        }
        for digit in sets.required_among(open_digits, marks) {
            self.add_seeing_all(sets.cells, digit, marks, removed);
        }
    }

    /// Adds the candidates that see each place of a digit among some cells. There must be such a place.
    #[inline]
    pub fn add_seeing_all(
        &self,
        cells: &[Cell],
        digit: Digit,
        marks: &Marks,
        removed: &mut Vec<Candidate>,
    ) {
        let mut seeing = self.view.empty;
        for &cell in cells {
            if marks[cell].contains(digit) {
                seeing &= self.view.peers.of(cell);
            }
        }
        let targets = seeing.iter().filter(|&cell| marks[cell].contains(digit));
        removed.extend(targets.map(|cell| Candidate::new(cell, digit)));
    }

    /// An inference that cites a subproblem. Until the proof is reported, it knows an implied sum by the
    /// index of that subproblem.
    pub fn inference(&self, subproblem: usize, from: Vec<Fact>, then: Vec<Fact>) -> Inference {
        let cited = self.subproblems[subproblem].citation(subproblem);
        Inference::Clue(Box::new(ByClue { from, cited, then }))
    }

    /// Reports the removal of the candidates that the cases prove false.
    pub fn report(&self, cases: &Cases, report: ClueReport) -> Flow {
        let removal = ClueMove::Remove(cases.then.iter().map(|fact| fact.candidate).collect());
        report(&removal, &|| {
            let mut cases = cases.clone();
            let mut cited = Vec::new();
            renumber_sums(&mut cases, &mut cited);
            let sums = Vec::from_iter(cited.into_iter().map(|index| &self.subproblems[index]));
            let words = describe_through_clues(self.view, &cases, &sums);

            let mut proof = Proof::default();
            for sum in sums {
                proof = proof.and(Reason::Sum(Box::new(sum.implied_sums[0].as_ref().clone())));
            }
            (proof.and(Reason::Cases(cases)), words)
        })
    }
}

/// Numbers the implied sums in the order of their first use, and lists their subproblems in that order.
fn renumber_sums(cases: &mut Cases, subproblems: &mut Vec<usize>) {
    for inference in cases.cases.iter_mut().flat_map(|case| &mut case.proof) {
        match inference {
            Inference::Implication(_) => {}
            Inference::Cases(inner) => renumber_sums(inner, subproblems),
            Inference::Clue(by_clue) => {
                for sum in &mut by_clue.cited.sums {
                    let subproblem = *sum;
                    let known = subproblems.iter().position(|&other| other == subproblem);
                    *sum = known.unwrap_or(subproblems.len());
                    if known.is_none() {
                        subproblems.push(subproblem);
                    }
                }
            }
        }
    }
}
