//! Locked sets that span several houses: the SK loop, and the multi-sector locked set.
//!
//! Take some empty cells. A house holds each digit once, so if two rows hold all of a digit's places
//! among them, that digit can fill at most two of the cells. Add that up over the digits. If the sum
//! is just the number of cells, each of those houses has its digit in the set, and nowhere else.

use std::collections::BTreeMap;

use ninefold_base::classic::{ClassicCell, ClassicDigit, ClassicHouse};
use ninefold_base::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, bits};

use super::links::cell_truths;
use super::words::{Focus, Words, and, clauses, houses, or};
use super::{Descriptor, Figure, Flow, Report, by_classic_rules, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static SK_LOOP: Descriptor = Descriptor {
    id: "sk-loop",
    aliases: &["domino-loop"],
    name: "SK loop",
    group: "exotic",
    summary: "Eight pairs of cells form a loop around the four filled corners of a rectangle. Their houses can give these 16 cells only 16 digits, so the other cells of those houses cannot have them.",
    find: finder!(|position, report| by_classic_rules(position, report, find_loops)),
    figure: Figure::Houses,
    // Easter Monster, by JPF.
    example: "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    near_miss: "........2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
};

pub(super) static MULTI_SECTOR_LOCKED_SET: Descriptor = Descriptor {
    id: "multi-sector-locked-set",
    aliases: &["msls"],
    name: "Multi-sector locked set",
    summary: "Take the cells where some rows cross some columns. If their houses can give them only as many digits as there are cells, the other cells of those houses cannot have those digits.",
    find: finder!(|position, report| by_classic_rules(position, report, find_crossings)),
    ..SK_LOOP
};

/// The numbers of rows and of columns that are tried, the fewest cells first.
const SIZES: [(u32, u32); 7] = [(3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4)];

/// A pattern with more of its cells filled is hard to recognise, and other techniques cover it.
const MOST_FILLED: usize = 2;

/// An SK loop has eight pairs of cells.
const LOOP_CELLS: usize = 16;

/// Tries each rectangle of filled cells that lies in four boxes.
fn find_loops(position: &Position, report: Report) -> Flow {
    let filled = <CellSet>::ALL - position.empty_cells();
    for top_left in filled {
        for bottom_right in filled {
            let is_in_lower_band = bottom_right.row_index() / 3 > top_left.row_index() / 3;
            let is_in_later_stack = bottom_right.column_index() / 3 > top_left.column_index() / 3;
            if !(is_in_lower_band && is_in_later_stack) {
                continue;
            }
            let top_right = Cell::at(top_left.row_index(), bottom_right.column_index());
            let bottom_left = Cell::at(bottom_right.row_index(), top_left.column_index());
            if filled.contains(top_right) && filled.contains(bottom_left) {
                try_loop(position, [top_left, top_right, bottom_right, bottom_left], report)?;
            }
        }
    }
    Flow::Continue(())
}

/// Tries the loop around these corners, which go clockwise from the top left.
fn try_loop(position: &Position, corners: [Cell; 4], report: Report) -> Flow {
    // The ring has the box of each corner, followed by the line that leads to the next corner.
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Box, HouseKind::Column];
    let ring: [House; 8] = std::array::from_fn(|place| corners[place / 2].house(kinds[place % 4]));
    let mut cells = CellSet::EMPTY;
    for place in 0..ring.len() {
        cells |= ring[place].cells() & ring[(place + 1) % ring.len()].cells();
    }
    cells &= position.empty_cells();
    if cells.len() + MOST_FILLED < LOOP_CELLS {
        return Flow::Continue(());
    }

    // Each digit is linked by the fewest houses of the ring that cover its places.
    let houses_in = |mask: u32| bits(mask).map(|place| ring[place]);
    let mut links = Vec::new();
    for digit in Digit::all() {
        let places = position.places(digit) & cells;
        let covers = |&mask: &u32| places.is_subset(houses_in(mask).map(House::cells).collect());
        let fewest = (0..1 << ring.len()).filter(covers).min_by_key(|mask| mask.count_ones());
        let fewest = fewest.expect("the whole ring covers every cell");
        links.extend(houses_in(fewest).map(|house| (house, digit)));
    }
    report_if_locked(position, cells, &links, report, || {
        format!(
            "Take the {} empty cells that share both a box and a line with {}",
            cells.len(),
            or(corners)
        )
    })
}

/// Some rows, or some columns.
struct Lines {
    houses: Vec<House>,
    cells: CellSet,
}

/// Each way to choose `count` lines of a kind.
fn line_choices(kind: HouseKind, count: u32) -> impl Iterator<Item = Lines> {
    let masks = (0u32..1 << 9).filter(move |mask| mask.count_ones() == count);
    masks.map(move |mask| {
        let houses =
            Vec::from_iter(House::all_of(kind).filter(|line| (mask >> line.index()) & 1 == 1));
        let cells = houses.iter().map(|line| line.cells()).collect();
        Lines { houses, cells }
    })
}

/// Tries the cells where some rows cross some columns, for each choice of lines.
fn find_crossings(position: &Position, report: Report) -> Flow {
    for (row_count, column_count) in SIZES {
        let column_choices = Vec::from_iter(line_choices(HouseKind::Column, column_count));
        for rows in line_choices(HouseKind::Row, row_count) {
            for columns in &column_choices {
                let crossings = rows.cells & columns.cells;
                if (crossings - position.empty_cells()).len() <= MOST_FILLED {
                    let cells = crossings & position.empty_cells();
                    try_crossings(position, cells, &rows.houses, &columns.houses, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// Links each digit of these cells by rows, by columns or by boxes, whichever takes fewest.
fn try_crossings(
    position: &Position,
    cells: CellSet,
    rows: &[House],
    columns: &[House],
    report: Report,
) -> Flow {
    let boxes: [House; 9] = std::array::from_fn(|index| House::new(index, HouseKind::Box, index));
    let places = |digit| position.places(digit) & cells;
    let mut houses_for_digit = [rows; 9];
    let mut link_count = 0;
    for digit in Digit::all() {
        let mut fewest = usize::MAX;
        for houses in [rows, columns, &boxes] {
            let count = touching(places(digit), houses).count();
            if count < fewest {
                fewest = count;
                houses_for_digit[digit.index()] = houses;
            }
        }
        link_count += fewest;
        if link_count > cells.len() {
            return Flow::Continue(());
        }
    }
    let mut links = Vec::new();
    for digit in Digit::all() {
        let houses = touching(places(digit), houses_for_digit[digit.index()]);
        links.extend(houses.map(|house| (house, digit)));
    }
    report_if_locked(position, cells, &links, report, || {
        let rows = houses(rows.iter().copied());
        let columns = houses(columns.iter().copied());
        format!("Take the {} empty cells where {rows} cross {columns}", cells.len())
    })
}

/// Those of these houses that have one of the places.
fn touching(places: CellSet, houses: &[House]) -> impl Iterator<Item = House> {
    houses.iter().copied().filter(move |house| !(house.cells() & places).is_empty())
}

/// Reports the cells if there are just as many links, which must hold all their candidates. `opening`
/// gives the first sentence of the words.
fn report_if_locked(
    position: &Position,
    cells: CellSet,
    links: &[(House, Digit)],
    report: Report,
    opening: impl Fn() -> String,
) -> Flow {
    if links.len() != cells.len() {
        return Flow::Continue(());
    }
    let mut targets = CandidateSet::EMPTY;
    for &(house, digit) in links {
        targets = targets | CandidateSet::of_digit(digit, position.places_in(house, digit) - cells);
    }
    report_removal(report, targets, || {
        let cited = links.iter().map(|&(house, digit)| ProofConstraint::Digit(house, digit));
        (Proof::cover(cell_truths(cells), cited), describe(opening(), links))
    })
}

fn describe(opening: String, links: &[(House, Digit)]) -> Words {
    let mut digits_by_house = BTreeMap::<House, DigitSet>::new();
    for &(house, digit) in links {
        digits_by_house.entry(house).or_default().insert(digit);
    }
    // Rows have the highest numbers, and are named first.
    let listed =
        digits_by_house.iter().rev().map(|(house, &digits)| format!("{} in {house}", and(digits)));
    let count = links.len();
    Words {
        focus: Focus::House(*digits_by_house.keys().next_back().expect("a set has links")),
        pattern: format!("{opening}. Their only candidates are {}", clauses(listed.collect())),
        inference: format!(
            ". A house has each digit once, so that is {count} digits for {count} cells. Every one is needed there, and the rest of its house loses it"
        ),
    }
}
