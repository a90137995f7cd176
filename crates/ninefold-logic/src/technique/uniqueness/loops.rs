//! Unique loops: cells that share two digits, two in every house that they touch, one at an odd
//! place along the loop and one at an even place.
//!
//! The search is Sudoku Explainer's, so that the rating can use it too.

use ninefold_base::{CandidateSet, Cell, CellSet, CompactSort, DigitSet, Geometry, House};

use super::describe;
use super::escapes::{self, types_1_to_4};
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
    escapes::apply(&types_1_to_4(), &loops, position, describe::unique_loop, report)
}

/// Visits the cells and digits of each loop, rectangles included, that has few enough extra
/// candidates to be of use. It may visit a loop several times.
pub(crate) fn for_each<G: Geometry>(
    position: &Position<G>,
    visit: &mut dyn FnMut(CellSet<G>, DigitSet),
) {
    for start in position.empty_cells() {
        let digits = position.candidates(start);
        if digits.len() != 2 {
            continue;
        }
        let holders = position.cells_with_all(digits);
        if has_partners(position, start, holders) {
            let usable =
                holders.iter().filter(|&cell| has_partners(position, cell, holders)).collect();
            let path = Path {
                cells: CellSet::of(start),
                barred: [CellSet::EMPTY, position.peers(start)],
                escaping: 0,
                extra: DigitSet::EMPTY,
            };
            LoopTracer { position, start, digits, holders, usable, visit }
                .extend(start, None, path);
        }
    }
}

fn has_partners<G: Geometry>(position: &Position<G>, cell: Cell, holders: CellSet<G>) -> bool {
    position
        .houses_at(cell)
        .all(|house| !(holders.without(cell) & position.cells(house)).is_empty())
}

struct LoopTracer<'a, G: Geometry> {
    position: &'a Position<G>,
    start: Cell,
    digits: DigitSet,
    /// The cells with both digits, and those of them that could be part of a loop.
    holders: CellSet<G>,
    usable: CellSet<G>,
    visit: &'a mut dyn FnMut(CellSet<G>, DigitSet),
}

#[derive(Clone, Copy)]
struct Path<G: Geometry> {
    cells: CellSet<G>,
    /// Where the next cell cannot be, and the one after it, since they would see one of their own
    /// parity.
    barred: [CellSet<G>; 2],
    /// How many of the cells have extra digits.
    escaping: usize,
    /// The extra digits of the path and, as in Sudoku Explainer, of the cells tried before it.
    extra: DigitSet,
}

impl<G: Geometry> LoopTracer<'_, G> {
    fn extend(&mut self, last: Cell, entered_by: Option<House>, mut path: Path<G>) {
        let position = self.position;
        if !G::IS_CLASSIC && path.cells.len() > MOST_CELLS {
            return;
        }
        for house in position.houses_at(last).filter(|&house| Some(house) != entered_by) {
            for cell in self.holders & position.cells(house) {
                if cell == self.start && is_loop(position, path.cells) {
                    (self.visit)(path.cells, self.digits);
                }
                if path.cells.contains(cell) {
                    continue;
                }
                let extra = position.candidates(cell) - self.digits;
                path.extra |= extra;
                let is_affordable = extra.is_empty() || path.escaping < 2 || path.extra.len() == 1;
                if is_affordable && (self.usable - path.barred[0]).contains(cell) {
                    let longer = Path {
                        cells: path.cells | CellSet::of(cell),
                        barred: [path.barred[1], path.barred[0] | position.peers(cell)],
                        escaping: path.escaping + usize::from(!extra.is_empty()),
                        extra: path.extra,
                    };
                    self.extend(cell, Some(house), longer);
                }
            }
        }
    }
}

/// The search has kept cells of one parity apart, so each need only have a partner in every house.
fn is_loop<G: Geometry>(position: &Position<G>, cells: CellSet<G>) -> bool {
    cells.len() >= 4 && cells.iter().all(|cell| has_partners(position, cell, cells))
}
