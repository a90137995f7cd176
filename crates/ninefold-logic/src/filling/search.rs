//! Tries the fillings of a demand, to find the candidates that none of them allows.
//!
//! It does not list them all. For each candidate it looks for one filling, which then speaks for every
//! candidate that it uses.

use ninefold_base::{Candidate, Cell, CellSet, CompactSort, Digit, DigitSet, Wide};

use super::demand::Demand;
use super::sheet::Sheet;
use ninefold_core::rules::Peers;

/// For one question. More is no longer something that a person, or the checker, could follow.
const MOST_GUESSES: u32 = 400;

pub(crate) struct Search<'a> {
    demand: &'a Demand,
    peers: &'a Peers,
    start: &'a Sheet,
    sheet: Sheet,
    /// The digits that some filling has used, by the place of their cell in the demand.
    used: Vec<DigitSet>,
    /// What each guess has to put back.
    saved: Vec<DigitSet>,
    guesses_left: u32,
}

/// Takes a filling, and tells whether to stop. When the guesses run out it gets an unfinished one.
type Visit<'a> = &'a mut dyn FnMut(&Sheet) -> bool;

impl<'a> Search<'a> {
    pub fn new(demand: &'a Demand, start: &'a Sheet, peers: &'a Peers) -> Search<'a> {
        let (sheet, used) = (start.clone(), vec![DigitSet::EMPTY; demand.cells.len()]);
        Search { demand, peers, start, sheet, used, saved: Vec::new(), guesses_left: 0 }
    }

    /// The candidates of its own cells that no filling uses.
    pub fn unused(&mut self) -> Vec<Candidate> {
        let (demand, start, mut unused) = (self.demand, self.start, Vec::new());
        for (place, &cell) in demand.cells.iter().enumerate() {
            for digit in start[cell] {
                if !self.used[place].contains(digit) && !self.allows(&[cell], DigitSet::of(digit)) {
                    unused.push(Candidate::new(cell, digit));
                }
            }
        }
        unused
    }

    /// Those of the suspects, which lie outside it, that see the digit in every filling.
    pub fn seeing(&mut self, digit: Digit, mut suspects: CellSet<Wide>) -> CellSet<Wide> {
        let (cells, peers, mut found) = (&self.demand.cells, self.peers, CellSet::EMPTY);
        let others = DigitSet::up_to(self.start.size()).without(digit);
        while let Some(suspect) = suspects.first() {
            suspects.remove(suspect);
            let seen = Vec::from_iter(cells.iter().copied().filter(|&it| peers.see(suspect, it)));
            let is_spared = self.explore_with(&seen, others, &mut |filling| {
                let holders = cells.iter().filter(|&&cell| filling[cell] == DigitSet::of(digit));
                suspects &= holders.map(|&cell| peers.of(cell)).collect();
                true
            });
            found |= if is_spared { CellSet::EMPTY } else { CellSet::of(suspect) };
        }
        found
    }

    /// Whether some filling has only these digits in these cells. If that is hard to tell, it says yes.
    pub fn allows(&mut self, cells: &[Cell], digits: DigitSet) -> bool {
        self.explore_with(cells, digits, &mut |_| true)
    }

    /// The digits of these cells in each filling, unless there are more ways than this.
    pub fn list(&mut self, cells: &[Cell], most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut ways = Vec::new();
        let is_cut_short = self.explore_with(&[], DigitSet::EMPTY, &mut |filling| {
            let way: Option<Vec<_>> = cells.iter().map(|&cell| filling[cell].single()).collect();
            ways.extend(way.filter(|way| !ways.contains(way)));
            ways.len() > most
        });
        ways.compact_sort();
        (!is_cut_short).then_some(ways)
    }

    fn explore_with(&mut self, cells: &[Cell], digits: DigitSet, visit: Visit) -> bool {
        self.sheet.copy_cells(self.start, &self.demand.cells);
        self.guesses_left = MOST_GUESSES;
        cells.iter().all(|&cell| self.sheet.keep(cell, digits)) && self.explore(visit)
    }

    /// Tells whether it stopped before the end.
    fn explore(&mut self, visit: Visit) -> bool {
        if !self.settle() {
            return false;
        }
        let cells = &self.demand.cells;
        let open = (0..cells.len()).filter(|&place| self.sheet.is_open(cells[place]));
        let narrowest = open.min_by_key(|&place| self.sheet[cells[place]].len());
        let Some(place) = narrowest.filter(|_| self.guesses_left > 0) else {
            self.used.iter_mut().zip(cells).for_each(|(used, &cell)| *used |= self.sheet[cell]);
            return visit(&self.sheet) || narrowest.is_some();
        };
        let (digits, depth) = (self.sheet[cells[place]], self.saved.len());
        self.saved.extend(cells.iter().map(|&cell| self.sheet[cell]));
        // A filling with new digits settles more questions.
        let fresh = digits - self.used[place];
        let has_stopped = fresh.iter().chain(digits - fresh).any(|digit| {
            cells.iter().zip(&self.saved[depth..]).for_each(|(&it, &old)| self.sheet[it] = old);
            self.sheet[cells[place]] = DigitSet::of(digit);
            self.guesses_left = self.guesses_left.saturating_sub(1);
            self.explore(visit)
        });
        self.saved.truncate(depth);
        has_stopped
    }

    /// Narrows the sheet until nothing changes, and tells whether a filling may be left.
    fn settle(&mut self) -> bool {
        let (Demand { cells, parts, .. }, sheet) = (self.demand, &mut self.sheet);
        // Digits only ever go, so this changes whenever one does.
        let count =
            |sheet: &Sheet| cells.iter().map(|&it| u64::from(sheet[it].bits())).sum::<u64>();
        loop {
            let before = count(sheet);
            for &cell in cells {
                let Some(digit) = sheet[cell].single() else { continue };
                for &other in cells {
                    let is_rival = sheet[other].contains(digit) && self.peers.see(cell, other);
                    if is_rival && !sheet.keep(other, sheet[other].without(digit)) {
                        return false;
                    }
                }
            }
            if !parts.iter().all(|part| part.narrow(sheet, self.peers)) {
                return false;
            } else if count(sheet) == before {
                return true;
            }
        }
    }
}
