//! What follows from one of a deadly pattern's escapes being true. The explainer and the rater both
//! use this.

use ninefold_base::{CandidateSet, CellSet, Digit, DigitSet, Geometry, House};

use crate::position::Position;
use crate::proof::Deadly;

/// The candidates of the pattern in the cells that can escape it.
fn pattern_in_escaping_cells<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
) -> CandidateSet<G> {
    deadly.pattern & position.candidates_of(deadly.escapes.cells())
}

/// The targets of type 1. If only one cell can escape, it loses the digits of the pattern.
pub fn by_lone_cell<G: Geometry>(deadly: &Deadly<G>, position: &Position<G>) -> CandidateSet<G> {
    match deadly.escapes.cells().single() {
        Some(_) => pattern_in_escaping_cells(deadly, position),
        None => CandidateSet::EMPTY,
    }
}

/// The targets of type 2. If several cells can escape, all by the same digit, the cells that see them
/// all lose that digit.
pub fn by_lone_digit<G: Geometry>(deadly: &Deadly<G>, position: &Position<G>) -> CandidateSet<G> {
    match deadly.escapes.digits().single() {
        Some(digit) if deadly.escapes.len() > 1 => seeing_all(&deadly.escapes, digit, position),
        _ => CandidateSet::EMPTY,
    }
}

/// The two escaping cells, as the only places in a house for one of the pattern's digits.
pub struct ConjugatePair<G: Geometry> {
    /// The house that holds both cells.
    pub house: House,
    /// The digit that has no other place in that house.
    pub digit: Digit,
    /// The other digits of the pattern in the two cells.
    pub targets: CandidateSet<G>,
}

/// Type 4. If just two cells can escape, and one of them must take a digit of the pattern, then the
/// other must escape. So neither takes another digit of the pattern.
pub fn by_conjugate_pair<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
) -> Option<ConjugatePair<G>> {
    let cells = deadly.escapes.cells();
    if cells.len() != 2 {
        return None;
    }
    let in_cells = pattern_in_escaping_cells(deadly, position);
    for digit in in_cells.digits() {
        if in_cells.cells_of(digit) != cells {
            continue;
        }
        for house in position.houses_containing(cells) {
            if position.places_in(house, digit) == cells {
                let targets = in_cells - CandidateSet::of_digit(digit, cells);
                return Some(ConjugatePair { house, digit, targets });
            }
        }
    }
    None
}

/// The naked subsets for type 3, in which the escapes act as one cell. They must all lie in `house`.
///
/// Each subset is given as its other cells and its `size` digits, in the order of [`combinations`].
pub fn naked_subsets<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    house: House,
    size: usize,
) -> impl Iterator<Item = (CellSet<G>, DigitSet)> {
    let extra = deadly.escapes.digits();
    let others = (position.cells(house) & position.empty_cells()) - deadly.escapes.cells();
    let fitting: CellSet<G> =
        others.iter().filter(|&cell| (position.candidates(cell) | extra).len() <= size).collect();
    combinations(fitting, size - 1)
        .map(move |cells| (cells, position.digits_of(cells) | extra))
        .filter(move |(_, digits)| digits.len() == size)
}

/// Each way to choose `count` of these cells, in ascending order of their masks. There must be at most
/// 31 cells.
pub fn combinations<G: Geometry>(
    cells: CellSet<G>,
    count: usize,
) -> impl Iterator<Item = CellSet<G>> {
    let first = (1 << count) - 1;
    let end = 1 << cells.len();
    let masks = std::iter::successors(Some(first), |&mask| next_with_as_many_bits(mask));
    masks.take_while(move |&mask| mask < end).map(move |mask| {
        let mut chosen = CellSet::EMPTY;
        for (place, cell) in cells.iter().enumerate() {
            if (mask >> place) & 1 == 1 {
                chosen.insert(cell);
            }
        }
        chosen
    })
}

/// The next higher number that has as many bits set, by Gosper's method.
fn next_with_as_many_bits(mask: u32) -> Option<u32> {
    if mask == 0 {
        return None;
    }
    let lowest_bit = mask & mask.wrapping_neg();
    let carried = mask + lowest_bit;
    Some(carried | ((carried ^ mask) >> (mask.trailing_zeros() + 2)))
}

/// The candidates of a digit that see all of `members` that have that digit.
pub(super) fn seeing_all<G: Geometry>(
    members: &CandidateSet<G>,
    digit: Digit,
    position: &Position<G>,
) -> CandidateSet<G> {
    CandidateSet::of_digit(digit, position.seeing_all(digit, members.cells_of(digit)))
}
