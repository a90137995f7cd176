//! Locked sets that span several houses: the SK loop, and the multi-sector locked set.
//!
//! Take some empty cells. A house holds each digit once, so if two rows hold all of a digit's places
//! among them, that digit can fill at most two of the cells. Add that up over the digits. If the sum
//! is just the number of cells, each of those houses has its digit in the set, and nowhere else.

use std::collections::BTreeMap;

use ninefold_base::classic::{ClassicCell, ClassicDigit, ClassicHouse};
use ninefold_base::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind};

use super::links::cell_truths;
use super::words::{Focus, Words, and, clauses, houses, or};
use super::{Descriptor, Figure, Flow, Report, by_classic_rules, finder, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof};

pub(super) static SK_LOOP: Descriptor = Descriptor {
    id: "sk-loop",
    aliases: &["domino-loop"],
    name: "SK loop",
    group: "exotic",
    summary: "Eight pairs of cells around the corners of a rectangle use up the digits that link each pair to the next.",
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
    summary: "The cells where some rows cross some columns need every digit that their houses can give them.",
    find: finder!(|position, report| by_classic_rules(position, report, find_crossings)),
    ..SK_LOOP
};

/// The rows and columns that are tried, the fewest cells first.
const SIZES: [(u32, u32); 7] = [(3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4)];

/// A pattern with more of its cells filled is hard to recognise, and other techniques cover it.
const MOST_FILLED: usize = 2;

fn find_loops(position: &Position, report: Report) -> Flow {
    let filled = <CellSet>::ALL - position.empty_cells();
    for first in filled {
        let is_opposite = |last: &Cell| {
            last.row_index() / 3 > first.row_index() / 3
                && last.column_index() / 3 > first.column_index() / 3
        };
        for last in filled.iter().filter(is_opposite) {
            let across = |row: Cell, column: Cell| Cell::at(row.row_index(), column.column_index());
            let corners = [first, across(first, last), last, across(last, first)];
            if corners.iter().all(|&corner| filled.contains(corner)) {
                try_loop(position, corners, report)?;
            }
        }
    }
    Flow::Continue(())
}

/// The corners go clockwise from the top left.
fn try_loop(position: &Position, corners: [Cell; 4], report: Report) -> Flow {
    let ring: [House; 8] = std::array::from_fn(|place| {
        corners[place / 2]
            .house([HouseKind::Box, HouseKind::Row, HouseKind::Box, HouseKind::Column][place % 4])
    });
    let pairs = (0..8).map(|place| ring[place].cells() & ring[(place + 1) % 8].cells());
    let cells = pairs.collect::<CellSet>() & position.empty_cells();
    if cells.len() + MOST_FILLED < 16 {
        return Flow::Continue(());
    }
    let chosen =
        |choice: u32| (0..8).filter(move |place| choice >> place & 1 == 1).map(|place| ring[place]);
    let mut links = Vec::new();
    for digit in Digit::all() {
        let places = position.places(digit) & cells;
        let covers = |&choice: &u32| places.is_subset(chosen(choice).map(House::cells).collect());
        let fewest = (0..1 << 8).filter(covers).min_by_key(|choice| choice.count_ones());
        links.extend(chosen(fewest.unwrap_or(0)).map(|house| (house, digit)));
    }
    report_if_locked(position, cells, &links, report, || {
        format!(
            "Take the {} empty cells that share both a box and a line with {}",
            cells.len(),
            or(corners)
        )
    })
}

fn find_crossings(position: &Position, report: Report) -> Flow {
    let choices = |kind: HouseKind, count: u32| {
        let masks = (0u32..1 << 9).filter(move |mask| mask.count_ones() == count);
        masks.map(move |mask| {
            let lines =
                Vec::from_iter(House::all_of(kind).filter(|line| mask >> line.index() & 1 == 1));
            (lines.iter().map(|line| line.cells()).collect::<CellSet>(), lines)
        })
    };
    for (row_count, column_count) in SIZES {
        let all_columns = Vec::from_iter(choices(HouseKind::Column, column_count));
        for (in_rows, rows) in choices(HouseKind::Row, row_count) {
            for (in_columns, columns) in &all_columns {
                let crossings = in_rows & *in_columns;
                if (crossings - position.empty_cells()).len() <= MOST_FILLED {
                    try_crossings(
                        position,
                        crossings & position.empty_cells(),
                        [&rows, columns],
                        report,
                    )?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn try_crossings(
    position: &Position,
    cells: CellSet,
    [rows, columns]: [&[House]; 2],
    report: Report,
) -> Flow {
    let boxes: [House; 9] = std::array::from_fn(|index| House::new(index, HouseKind::Box, index));
    let covering = |digit: Digit, houses| covering(position.places(digit) & cells, houses);
    let mut kinds = [rows; 9];
    let mut room = 0;
    for (digit, kind) in Digit::all().zip(&mut kinds) {
        let counted =
            [rows, columns, &boxes].map(|houses| (covering(digit, houses).count(), houses));
        let (count, houses) =
            counted.into_iter().min_by_key(|&(count, _)| count).unwrap_or((0, rows));
        (room, *kind) = (room + count, houses);
        if room > cells.len() {
            return Flow::Continue(());
        }
    }
    let links = Digit::all()
        .zip(kinds)
        .flat_map(|(digit, houses)| covering(digit, houses).map(move |house| (house, digit)));
    report_if_locked(position, cells, &Vec::from_iter(links), report, || {
        let [rows, columns] = [rows, columns].map(|lines| houses(lines.iter().copied()));
        format!("Take the {} empty cells where {rows} cross {columns}", cells.len())
    })
}

fn covering(places: CellSet, houses: &[House]) -> impl Iterator<Item = House> {
    houses.iter().copied().filter(move |house| !(house.cells() & places).is_empty())
}

/// `links` must hold every candidate of `cells`.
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
    let outside =
        |&(house, digit)| CandidateSet::of_digit(digit, position.places_in(house, digit) - cells);
    report_removal(report, links.iter().map(outside).collect(), || {
        let cited = links.iter().map(|&(house, digit)| Constraint::Digit(house, digit));
        (Proof::cover(cell_truths(cells), cited), describe(opening(), links))
    })
}

fn describe(opening: String, links: &[(House, Digit)]) -> Words {
    let mut supplies = BTreeMap::<House, DigitSet>::new();
    for &(house, digit) in links {
        supplies.entry(house).or_default().insert(digit);
    }
    let listed =
        supplies.iter().rev().map(|(house, &digits)| format!("{} in {house}", and(digits)));
    let count = links.len();
    Words {
        focus: Focus::House(*supplies.keys().next_back().expect("a set has links")),
        pattern: format!("{opening}. Their only candidates are {}", clauses(listed.collect())),
        inference: format!(
            ". A house has each digit once, so that is {count} digits for {count} cells. Every one is needed there, and the rest of its house loses it"
        ),
    }
}
