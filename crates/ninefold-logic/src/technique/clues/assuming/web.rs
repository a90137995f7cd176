//! The clues and the sums through which an assumption can spread.

use std::cell::RefCell;

use ninefold_base::{Candidate, Cell, CellSet, Digit, DigitSet, House, Wide};
use ninefold_core::rules::RuleKind;

use super::outline;
use crate::filling::{Demand, Search, Sheet, fitting_sets};
use crate::proof::{ByClue, Cases, Constraint, Fact, Inference, Proof, Reason};
use crate::technique::Flow;
use crate::technique::clues::{Move, Offer, View};

pub(super) struct Web<'a> {
    pub view: &'a View<'a>,
    /// Those with one part, and then any whole lines.
    pub demands: Vec<Demand>,
    first_line: usize,
    /// These three are by cell, in reading order.
    watchers: Vec<Vec<usize>>,
    houses: Vec<Vec<House>>,
    empty_peers: Vec<Vec<Cell>>,
    /// Room for the digits of one demand.
    before: RefCell<Vec<DigitSet>>,
}

impl<'a> Web<'a> {
    /// With the sums of up to so many empty cells, and the lines of up to so many as wholes.
    pub fn new(view: &'a View<'a>, most_strays: usize, longest_line: usize) -> Web<'a> {
        let pieces = view.table.pieces.iter().filter(|piece| view.open(piece).next().is_some());
        let mut demands = Vec::from_iter(pieces.cloned().chain(view.leftovers(most_strays)));
        let is_line = |whole: &&Demand| {
            view.rule(whole).kind() != RuleKind::CAGE
                && (3..=longest_line).contains(&view.open(whole).count())
        };
        let first_line = demands.len();
        demands.extend(view.wholes().iter().filter(is_line).cloned());
        let (layout, size) = (view.rules.layout(), view.sheet.size());
        let (mut watchers, mut houses) =
            (vec![Vec::new(); size * size], vec![Vec::new(); size * size]);
        for (index, demand) in demands.iter().enumerate() {
            demand.cells.iter().for_each(|cell| watchers[cell.index_in(size)].push(index));
        }
        for &house in layout.houses().iter().rev() {
            layout.cells(house).iter().for_each(|cell| houses[cell.index_in(size)].push(house));
        }
        let empty_peers =
            Cell::all_in(size).map(|cell| Vec::from_iter(view.peers.of(cell) & view.empty));
        Web {
            view,
            demands,
            first_line,
            watchers,
            houses,
            empty_peers: empty_peers.collect(),
            before: RefCell::default(),
        }
    }

    #[inline]
    pub fn slot(&self, cell: Cell) -> usize {
        cell.index_in(self.view.sheet.size())
    }

    /// The demands on a cell, by index.
    #[inline]
    pub fn watchers(&self, cell: Cell) -> &[usize] {
        &self.watchers[self.slot(cell)]
    }

    #[inline]
    pub fn houses(&self, cell: Cell) -> &[House] {
        &self.houses[self.slot(cell)]
    }

    #[inline]
    pub fn empty_peers(&self, cell: Cell) -> &[Cell] {
        &self.empty_peers[self.slot(cell)]
    }

    /// Whether a demand is a whole line, of which every filling is tried.
    pub fn is_line(&self, index: usize) -> bool {
        index >= self.first_line
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.view.empty.iter().flat_map(|cell| self.view.sheet.candidates_in(cell))
    }

    /// The candidates that a truth has on a sheet.
    pub fn members(&self, truth: Constraint, sheet: &Sheet) -> Vec<Candidate> {
        match truth {
            Constraint::Digit(house, digit) => {
                let cells = self.view.rules.layout().cells(house).iter();
                let places = cells.filter(|&&cell| sheet[cell].contains(digit));
                places.map(|&cell| Candidate::new(cell, digit)).collect()
            }
            Constraint::Cell(cell) | Constraint::Apart([cell, _], _) => {
                sheet.candidates_in(cell).collect()
            }
        }
    }

    pub fn rules_out(&self, Fact { candidate: known, holds }: Fact, other: Candidate) -> bool {
        match holds {
            true if known.digit == other.digit => self.view.peers.see(known.cell, other.cell),
            true => known.cell == other.cell,
            false => known == other,
        }
    }

    /// Lists in `lost` what a demand rules out on a sheet, which stays as it is. That includes the digits
    /// that it requires, in the cells that see them. `false` is that it has no filling.
    pub fn consequences(&self, index: usize, sheet: &mut Sheet, lost: &mut Vec<Candidate>) -> bool {
        let (Demand { cells, parts, .. }, view) = (&self.demands[index], self.view);
        if self.is_line(index) {
            *lost = Search::new(&self.demands[index], sheet, view.peers).unused();
            return lost.iter().filter(|it| it.cell == cells[0]).count() < sheet[cells[0]].len();
        }
        let mut before = self.before.borrow_mut();
        before.clear();
        before.extend(cells.iter().map(|&cell| sheet[cell]));
        let is_possible = parts[0].narrow(sheet, view.peers);
        lost.clear();
        if let Some((cells, sets)) = parts[0].sets().filter(|_| is_possible) {
            let open = cells.iter().filter(|&&cell| sheet.is_open(cell)).map(|&cell| sheet[cell]);
            let mut required: DigitSet = open.collect();
            if !required.is_empty() {
                fitting_sets(sheet, cells, sets).for_each(|set| required &= set);
            }
            required.iter().for_each(|digit| self.add_seeing_all(cells, digit, sheet, lost));
        }
        for (&cell, &digits) in cells.iter().zip(&*before) {
            lost.extend((digits - sheet[cell]).iter().map(|digit| Candidate::new(cell, digit)));
            sheet[cell] = digits;
        }
        is_possible
    }

    /// Adds the candidates that see each place of a digit among some cells. There must be a place.
    #[inline]
    pub fn add_seeing_all(
        &self,
        cells: &[Cell],
        digit: Digit,
        sheet: &Sheet,
        lost: &mut Vec<Candidate>,
    ) {
        let places = cells.iter().filter(|&&cell| sheet[cell].contains(digit));
        let seeing: CellSet<Wide> =
            places.fold(self.view.empty, |all, &it| all & self.view.peers.of(it));
        let targets = seeing.iter().filter(|&cell| sheet[cell].contains(digit));
        lost.extend(targets.map(|cell| Candidate::new(cell, digit)));
    }

    /// Until the proof is put together, a sum is known by the index of its demand.
    pub fn inference(&self, index: usize, from: Vec<Fact>, then: Vec<Fact>) -> Inference {
        Inference::Clue(Box::new(ByClue { from, cited: self.demands[index].citation(index), then }))
    }

    /// Offers the removal of what the cases conclude to be false.
    pub fn offer(&self, cases: &Cases, offer: Offer) -> Flow {
        offer(&Move::Remove(cases.then.iter().map(|fact| fact.candidate).collect()), &|| {
            let (mut cases, mut sums) = (cases.clone(), Vec::new());
            number_sums(&mut cases, &mut sums);
            let sums = Vec::from_iter(sums.into_iter().map(|index| &self.demands[index]));
            let words = outline::describe(self.view, &cases, &sums);
            let reasons = sums.iter().map(|sum| Reason::Sum(Box::new((*sum.leftovers[0]).clone())));
            (Proof(reasons.chain([Reason::Cases(cases)]).collect()), words)
        })
    }
}

/// Numbers the sums in the order of their first use, and lists their demands.
fn number_sums(cases: &mut Cases, demands: &mut Vec<usize>) {
    for inference in cases.cases.iter_mut().flat_map(|case| &mut case.proof) {
        match inference {
            Inference::Implication(_) => {}
            Inference::Cases(inner) => number_sums(inner, demands),
            Inference::Clue(by_clue) => {
                for sum in &mut by_clue.cited.sums {
                    demands.extend((!demands.contains(sum)).then_some(*sum));
                    *sum = demands.iter().take_while(|&index| index != sum).count();
                }
            }
        }
    }
}
