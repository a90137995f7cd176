//! Unique loops: cells that share two digits, with two of them in every house that they touch, one at
//! an odd place along the loop and one at an even place.
//!
//! The search goes in Sudoku Explainer's order, so that the rater can use it too.

use ninefold_base::{CandidateSet, Cell, CellSet, CompactSort, DigitSet, Geometry, House};

use super::{describe, types};
use crate::position::Position;
use crate::proof::Deadly;
use crate::technique::{Flow, Report};

/// The longest loop that is sought outside a classic grid, where no search could finish them all.
const MOST_CELLS: usize = 12;

pub(super) fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let mut loops: Vec<Deadly<G>> = Vec::new();
    for_each(position, &mut |cells, digits| {
        let pattern = CandidateSet::product(cells, digits);
        if cells.len() > 4 && loops.iter().all(|known| known.pattern != pattern) {
            loops.push(Deadly::new(pattern, position));
        }
    });
    loops.retain(|deadly| deadly.is_confirmed(position));
    loops.compact_sort_by_key(|deadly| deadly.pattern.len());
    types::report_each(&types::usual(), &loops, position, describe::unique_loop, report)
}

/// Visits the cells and digits of each loop, rectangles included, that has few enough extra
/// candidates to be of use. It may visit a loop several times.
pub fn for_each<G: Geometry>(position: &Position<G>, visit: &mut dyn FnMut(CellSet<G>, DigitSet)) {
    for start in position.empty_cells() {
        let digits = position.candidates(start);
        if digits.len() != 2 {
            continue;
        }
        let with_both = position.cells_with_all(digits);
        if !has_partners(position, start, with_both) {
            continue;
        }
        let usable =
            with_both.iter().filter(|&cell| has_partners(position, cell, with_both)).collect();
        let path = Path {
            cells: CellSet::of(start),
            barred_next: CellSet::EMPTY,
            barred_after_next: position.peers(start),
            escaping_count: 0,
            extra: DigitSet::EMPTY,
        };
        let mut search = LoopSearch { position, start, digits, with_both, usable, visit };
        search.extend(start, None, path);
    }
}

/// Whether each house of the cell has another of these cells.
fn has_partners<G: Geometry>(position: &Position<G>, cell: Cell, cells: CellSet<G>) -> bool {
    let others = cells.without(cell);
    position.houses_at(cell).all(|house| !(others & position.cells(house)).is_empty())
}

/// A depth-first search for the loops through a cell that has just two digits.
struct LoopSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    start: Cell,
    digits: DigitSet,
    /// The cells that have both digits.
    with_both: CellSet<G>,
    /// Those of `with_both` that could be part of a loop.
    usable: CellSet<G>,
    visit: &'a mut dyn FnMut(CellSet<G>, DigitSet),
}

/// The part of a loop that the search has so far.
#[derive(Clone, Copy)]
struct Path<G: Geometry> {
    cells: CellSet<G>,
    /// Where the next cell cannot be, since it would see a cell of its own parity.
    barred_next: CellSet<G>,
    /// The same for the cell after that.
    barred_after_next: CellSet<G>,
    /// How many of the cells have extra digits.
    escaping_count: usize,
    /// The extra digits of the path and, as in Sudoku Explainer, of the cells tried before it.
    extra: DigitSet,
}

impl<G: Geometry> LoopSearch<'_, G> {
    /// Continues a path from its last cell, through each house but the one that led there.
    fn extend(&mut self, last: Cell, entered_by: Option<House>, mut path: Path<G>) {
        let position = self.position;
        if !G::IS_CLASSIC && path.cells.len() > MOST_CELLS {
            return;
        }
        for house in position.houses_at(last).filter(|&house| Some(house) != entered_by) {
            for cell in self.with_both & position.cells(house) {
                if cell == self.start && is_loop(position, path.cells) {
                    (self.visit)(path.cells, self.digits);
                }
                if path.cells.contains(cell) {
                    continue;
                }
                let extra = position.candidates(cell) - self.digits;
                path.extra |= extra;
                // No type applies to more than two escaping cells, unless they have one extra digit.
                let stays_useful =
                    extra.is_empty() || path.escaping_count < 2 || path.extra.len() == 1;
                if stays_useful && (self.usable - path.barred_next).contains(cell) {
                    let longer = Path {
                        cells: path.cells | CellSet::of(cell),
                        barred_next: path.barred_after_next,
                        barred_after_next: path.barred_next | position.peers(cell),
                        escaping_count: path.escaping_count + usize::from(!extra.is_empty()),
                        extra: path.extra,
                    };
                    self.extend(cell, Some(house), longer);
                }
            }
        }
    }
}

/// Whether a path is a whole loop. The search has kept cells of one parity apart, so each cell need
/// only have a partner in every house.
fn is_loop<G: Geometry>(position: &Position<G>, cells: CellSet<G>) -> bool {
    cells.len() >= 4 && cells.iter().all(|cell| has_partners(position, cell, cells))
}
