//! The techniques that a dynamic chain tries on its working copy once its queues run empty.

use ninefold_base::classic::ClassicHouse;
use ninefold_base::{CellSet, House, bits};

use super::board::{
    ALL_PLACES, BOX_COLUMNS, BOXES, Board, CELL_AT, COLUMNS, HOUSES_OF, ROWS, Statement, TRIADS,
    Unit, is_pair,
};
use super::outcome::{Cause, Instance, Outcome};
use super::{ChainKind, Chains};

/// Adds the removals of all instances of the first technique that has any. Returns whether one did.
pub(super) fn contribute(
    chains: &mut Chains,
    start: &Board,
    board: &Board,
    level: u8,
    outcome: &mut Outcome,
) -> bool {
    let nested: &[ChainKind] = match level {
        2 => &[ChainKind::Simple],
        3 => &[ChainKind::Simple, ChainKind::Multiple],
        4 => &[ChainKind::Dynamic(0)],
        5 => &[ChainKind::Dynamic(0), ChainKind::Dynamic(2)],
        _ => &[],
    };
    let before = outcome.count();
    let mut inner = Inner { start, board, empty: chains.empty, outcome };
    for technique in [Inner::intersections, Inner::hidden_pairs, Inner::naked_pairs, Inner::x_wings]
    {
        technique(&mut inner);
        if inner.outcome.count() > before {
            return true;
        }
    }
    nested.iter().any(|&kind| {
        for chain in chains.all(board, kind).iter() {
            let premises = chain.units.iter().map(|&unit| (unit, u16::MAX));
            inner.add(
                premises,
                chain.removals.iter().copied(),
                Some((chain.identity, chain.complexity)),
            );
        }
        inner.outcome.count() > before
    })
}

struct Inner<'a> {
    start: &'a Board,
    board: &'a Board,
    /// In the real grid.
    empty: CellSet,
    outcome: &'a mut Outcome,
}

impl Inner<'_> {
    /// An instance rests on what has been deleted from some members of some units. One that rests
    /// on nothing is ignored.
    fn add(
        &mut self,
        units: impl Iterator<Item = (Unit, u16)>,
        removals: impl Iterator<Item = Statement> + Clone,
        chain: Option<(u64, u32)>,
    ) {
        let outcome = &mut *self.outcome;
        if removals.clone().all(|off| outcome.has(off)) {
            return;
        }
        let first = outcome.premises.len();
        for (unit, members) in units {
            outcome
                .premises
                .extend(unit.offs(members & self.start.members(unit) & !self.board.members(unit)));
        }
        let Some(depth) =
            outcome.premises[first..].iter().map(|&off| outcome.known(off).depth).max()
        else {
            return;
        };
        let cause = Cause::Inner(outcome.instances.len() as u16);
        outcome.instances.push(Instance { premises: first..outcome.premises.len(), chain });
        removals.for_each(|off| outcome.derive(off, cause, depth + 1));
    }

    fn empty_cells(&self, house: usize) -> usize {
        (self.empty & House::numbered(house).cells()).len()
    }

    fn intersections(&mut self) {
        // Indexes into `HOUSES_OF`.
        let [its_box, its_row, its_column] = [0, 1, 2];
        for (bases, triads, cover) in [
            (BOXES, BOX_COLUMNS, its_column),
            (BOXES, TRIADS, its_row),
            (COLUMNS, TRIADS, its_box),
            (ROWS, TRIADS, its_box),
        ] {
            for base in bases {
                let (now, at_first) = (&self.board.places[base], &self.start.places[base]);
                for triad in triads {
                    let is_confined = |digit: usize| {
                        now[digit] & !triad == 0
                            && at_first[digit] & !triad != 0
                            && now[digit] & now[digit].wrapping_sub(1) != 0
                    };
                    for digit in bits((0..9).fold(0u16, |digits, digit| {
                        digits | u16::from(is_confined(digit)) << digit
                    })) {
                        let cells = bits(triad)
                            .map(|place| HOUSES_OF[usize::from(CELL_AT[base][place])][cover]);
                        let (house, shared) = cells.fold((0, 0), |(_, shared), (house, place)| {
                            (house, shared | 1 << place)
                        });
                        let cover = Unit::house(house.into(), digit);
                        self.add(
                            [(Unit::house(base, digit), !triad)].into_iter(),
                            cover.offs(self.board.members(cover) & !shared),
                            None,
                        );
                    }
                }
            }
        }
    }

    fn hidden_pairs(&mut self) {
        let board = self.board;
        for (house, cells) in CELL_AT.iter().enumerate() {
            for_equal_pairs(&board.places[house], |digits, places| {
                if self.empty_cells(house) > 4 {
                    let cells = bits(places).map(|place| Unit::Cell(cells[place]));
                    let removals = cells.flat_map(|cell| cell.offs(board.members(cell) & !digits));
                    self.add(
                        bits(digits).map(|digit| (Unit::house(house, digit), !places)),
                        removals,
                        None,
                    );
                }
            });
        }
    }

    fn naked_pairs(&mut self) {
        let board = self.board;
        for (house, cells) in CELL_AT.iter().enumerate() {
            for_equal_pairs(&cells.map(|cell| board.cells[usize::from(cell)]), |places, digits| {
                if self.empty_cells(house) >= 4 {
                    let others = bits(ALL_PLACES & !places).map(|place| Unit::Cell(cells[place]));
                    let removals = others.flat_map(|cell| cell.offs(board.members(cell) & digits));
                    self.add(
                        bits(places).map(|place| (Unit::Cell(cells[place]), !digits)),
                        removals,
                        None,
                    );
                }
            });
        }
    }

    fn x_wings(&mut self) {
        let board = self.board;
        for (bases, covers) in [(COLUMNS.start, ROWS.start), (ROWS.start, COLUMNS.start)] {
            let mut found = Vec::new();
            for digit in 0..9 {
                for_equal_pairs(
                    &std::array::from_fn(|line| board.places[bases + line][digit]),
                    |lines, places| found.push((lines, digit, places)),
                );
            }
            found.sort_unstable();
            for (lines, digit, places) in found {
                let covers = bits(places).map(|cover| Unit::house(covers + cover, digit));
                let mut removals: Vec<_> =
                    covers.flat_map(|cover| cover.offs(board.members(cover) & !lines)).collect();
                removals.sort_unstable();
                self.add(
                    bits(lines).map(|line| (Unit::house(bases + line, digit), !places)),
                    removals.iter().copied(),
                    None,
                );
            }
        }
    }
}

/// Each two items that have the same two options, in ascending order of the items' mask.
fn for_equal_pairs(options: &[u16; 9], mut visit: impl FnMut(u16, u16)) {
    let pairs = (0..9).fold(0u16, |pairs, item| pairs | u16::from(is_pair(options[item])) << item);
    for second in bits(pairs) {
        for first in
            bits(pairs & ((1 << second) - 1)).filter(|&first| options[first] == options[second])
        {
            visit(1 << first | 1 << second, options[first]);
        }
    }
}
