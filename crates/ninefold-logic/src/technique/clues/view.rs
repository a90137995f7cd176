//! A position as the techniques for clues see it, whatever its geometry.

use ninefold_base::{Budget, Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Wide};
use ninefold_core::rules::{Rule, Rules};

use crate::filling::{ClueTable, Demand, Peers, Search, Sheet};
use crate::position::{Memo, Position};
use crate::proof::{Conclusions, Constraint, Proof, Reason, Role};
use crate::technique::{Argument, Flow, Found, Report};

pub(crate) struct View<'a> {
    pub rules: &'a Rules,
    pub table: &'a ClueTable,
    pub peers: &'a Peers,
    pub sheet: Sheet,
    pub empty: CellSet<Wide>,
    pub budget: &'a Budget,
    fruitless: &'a Memo,
}

#[derive(Clone)]
pub(crate) enum Move {
    Place(Candidate),
    /// Never empty.
    Remove(Vec<Candidate>),
}

/// As a [`Report`].
pub(crate) type Offer<'a> = &'a mut dyn FnMut(&Move, &dyn Fn() -> Argument) -> Flow;

/// Runs a finder if the puzzle has clues.
#[inline]
pub(crate) fn with_clues<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    report: Report<G>,
    find: &dyn Fn(&View, Offer) -> Flow,
) -> Flow {
    let Some(fruitless) = position.memo().filter(|_| position.rules().has_clues()) else {
        return Flow::Continue(());
    };
    let digits_at = |cell| position.digit(cell).map_or(position.candidates(cell), DigitSet::of);
    let (rules, sheet) = (position.rules(), Sheet::from_fn(position.size(), digits_at));
    let (table, empty) = (&*ClueTable::prepared(rules), position.empty_cells().convert());
    let view = View { rules, table, peers: &table.peers, sheet, empty, budget, fruitless };
    find(&view, &mut |found, argument| {
        let conclusions = match found {
            Move::Place(candidate) => Conclusions::Place(*candidate),
            Move::Remove(lost) => Conclusions::Remove(lost.iter().copied().collect()),
        };
        report(Found { conclusions, argument })
    })
}

impl<'table> View<'table> {
    /// The first rule that makes a demand. There must be one.
    pub fn rule(&self, demand: &Demand) -> &Rule {
        &self.rules.list()[demand.rules[0]]
    }

    /// The empty cells of a demand.
    pub fn open<'a>(&'a self, demand: &'a Demand) -> impl Iterator<Item = Cell> + Clone {
        demand.cells.iter().copied().filter(|&cell| self.empty.contains(cell))
    }

    /// Those of these cells that are empty and may hold the digit.
    pub fn places(&self, cells: impl IntoIterator<Item = Cell>, digit: Digit) -> CellSet<Wide> {
        let may_hold = |&cell: &Cell| self.sheet[cell].contains(digit) && self.empty.contains(cell);
        cells.into_iter().filter(may_hold).collect()
    }

    /// Each clue as a player sees it: a whole cage or line.
    pub fn wholes(&self) -> &'table [Demand] {
        self.table.wholes(self.rules)
    }

    pub fn leftovers(&self, most_cells: usize) -> Vec<Demand> {
        self.leftovers_of_few_houses(most_cells, usize::MAX)
    }

    pub fn leftovers_of_few_houses(&self, most_cells: usize, most_houses: usize) -> Vec<Demand> {
        self.table.leftovers(self.rules, (&self.sheet, &self.empty), [most_cells, most_houses])
    }

    /// The candidates that no filling of a demand uses. Most demands rule out nothing, step after step.
    pub fn unused(&self, demand: &Demand) -> Vec<Candidate> {
        let key = demand.fingerprint(&self.sheet);
        if self.fruitless.contains(key) {
            return Vec::new();
        }
        let unused = self.search(demand).unused();
        if unused.is_empty() {
            self.fruitless.insert(key);
        }
        unused
    }

    pub fn search<'a>(&'a self, demand: &'a Demand) -> Search<'a> {
        Search::new(demand, &self.sheet, self.peers)
    }

    /// What a glance at each part rules out. `scratch` is a copy of the sheet, and is left as one.
    pub fn glance(&self, demand: &Demand, scratch: &mut Sheet) -> Vec<Candidate> {
        let is_possible = demand.parts.iter().all(|part| part.narrow(scratch, self.peers));
        let lost =
            if is_possible { self.sheet.lost_in(scratch, &demand.cells) } else { Vec::new() };
        scratch.copy_cells(&self.sheet, &demand.cells);
        lost
    }

    /// What a cell keeps if these candidates go.
    pub fn left(&self, cell: Cell, lost: &[Candidate]) -> DigitSet {
        self.sheet[cell] - lost.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
    }

    /// A placement if the loss of these candidates settles a cell, as a player would make it at once.
    pub fn move_for(&self, lost: Vec<Candidate>) -> Option<Move> {
        let settled =
            |it: &Candidate| Some(Candidate::new(it.cell, self.left(it.cell, &lost).single()?));
        match lost.iter().find_map(settled) {
            Some(placed) => Some(Move::Place(placed)),
            None => (!lost.is_empty()).then_some(Move::Remove(lost)),
        }
    }

    /// The candidates that a move needs to be false.
    pub fn lost(&self, found: &Move) -> Vec<Candidate> {
        match found {
            Move::Place(placed) => {
                self.sheet.candidates_in(placed.cell).filter(|other| other != placed).collect()
            }
            Move::Remove(lost) => lost.clone(),
        }
    }
}

impl Move {
    /// Placements come first, and then what removes the most.
    pub fn order(&self) -> impl Ord + use<> {
        std::cmp::Reverse(if let Move::Remove(lost) = self { lost.len() } else { usize::MAX })
    }
}

/// That no filling of the demand, which meets these truths too, is against a move.
pub fn proof(demand: &Demand, truths: &[Constraint]) -> Proof {
    let sums = demand.leftovers.iter().map(|leftover| Reason::Sum(Box::new((**leftover).clone())));
    let mut proof = Proof(sums.collect());
    if !truths.is_empty() {
        proof = proof.and_cover(Role::Base, truths.iter().copied(), []);
    }
    proof.and(Reason::Clue(Box::new(demand.citation(0))))
}
