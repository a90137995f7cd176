//! The houses and peers of a classic 9x9, as constants.
//!
//! Code that serves classic puzzles alone, such as the rater, imports these traits. All other code
//! asks its `Position`, and without the import it cannot use these by mistake.

use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Seat};

/// A cell of a classic 9x9.
pub trait ClassicCell: Copy {
    /// The 81 cells, in reading order.
    fn all() -> impl Iterator<Item = Cell> + Clone;
    /// The cell at this place in reading order, from 0.
    fn from_index(index: usize) -> Cell;
    /// Its place in reading order, from 0.
    fn index(self) -> usize;
    /// Its box, its row or its column.
    fn house(self, kind: HouseKind) -> House;
    /// Its box, row and column.
    fn houses(self) -> [House; 3];
    /// The other cells of its houses.
    fn peers(self) -> CellSet;
}

impl ClassicCell for Cell {
    #[inline]
    fn all() -> impl Iterator<Item = Cell> + Clone {
        Cell::all_in(9)
    }

    #[inline]
    fn from_index(index: usize) -> Cell {
        Cell::from_index_in(9, index)
    }

    #[inline]
    fn index(self) -> usize {
        self.index_in(9)
    }

    #[inline]
    fn house(self, kind: HouseKind) -> House {
        SEATS[self.index()][kind as usize - HouseKind::Box as usize].house
    }

    fn houses(self) -> [House; 3] {
        [HouseKind::Box, HouseKind::Row, HouseKind::Column].map(|kind| self.house(kind))
    }

    #[inline]
    fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

/// A house of a classic 9x9.
pub trait ClassicHouse: Copy {
    /// Boxes, then columns, then rows.
    fn all() -> impl Iterator<Item = House> + Clone;
    /// The house with this [number](House::number).
    fn numbered(number: usize) -> House;
    /// The nine houses of one kind.
    fn all_of(kind: HouseKind) -> impl Iterator<Item = House> + Clone;
    /// The three lines through a box, or the three boxes along a line.
    fn crossing(self, kind: HouseKind) -> [House; 3];
    /// Its nine cells.
    fn cells(self) -> CellSet;
    /// Its cell at this place in reading order, from 0.
    fn cell(self, place: usize) -> Cell;
}

impl ClassicHouse for House {
    #[inline]
    fn all() -> impl Iterator<Item = House> + Clone {
        HOUSES.iter().copied()
    }

    #[inline]
    fn all_of(kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        houses_of(kind).iter().copied()
    }

    #[inline]
    fn numbered(number: usize) -> House {
        HOUSES[number]
    }

    fn crossing(self, kind: HouseKind) -> [House; 3] {
        [0, 4, 8].map(|place| self.cell(place).house(kind))
    }

    #[inline]
    fn cells(self) -> CellSet {
        CELLS[self.number()]
    }

    #[inline]
    fn cell(self, place: usize) -> Cell {
        MEMBERS[self.number()][place]
    }
}

/// A digit of a classic 9x9.
pub trait ClassicDigit {
    /// The digits from 1 to 9.
    fn all() -> impl Iterator<Item = Digit> + Clone;
    /// The digit with this value, if that is from 1 to 9.
    fn of_nine(value: u8) -> Option<Digit>;
    /// The digit that one of the characters `1` to `9` stands for.
    fn from_char(symbol: char) -> Option<Digit>;
}

impl ClassicDigit for Digit {
    #[inline]
    fn all() -> impl Iterator<Item = Digit> + Clone {
        Digit::up_to(9)
    }

    #[inline]
    fn of_nine(value: u8) -> Option<Digit> {
        Digit::new(value).filter(|_| value <= 9)
    }

    #[inline]
    fn from_char(symbol: char) -> Option<Digit> {
        Digit::new(symbol.to_digit(10)? as u8)
    }
}

/// The digits from 1 to 9.
pub const NINE_DIGITS: DigitSet = DigitSet::up_to(9);

/// The cells that see at least one of these.
#[inline]
pub fn seen_by_any(cells: CellSet) -> CellSet {
    cells.iter().map(Cell::peers).collect()
}

/// The houses of one kind. Only boxes, columns and rows have any.
#[inline]
pub fn houses_of(kind: HouseKind) -> &'static [House] {
    let place = (kind as usize).checked_sub(HouseKind::Box as usize);
    place.map_or(&[], |place| &HOUSES[9 * place..][..9])
}

/// The boxes, the columns and the rows, by their numbers.
pub static HOUSES: [House; 27] = {
    let mut houses = [House::new(0, HouseKind::Box, 0); 27];
    let mut number = 0;
    while number < 27 {
        let kind = [HouseKind::Box, HouseKind::Column, HouseKind::Row][number / 9];
        houses[number] = House::new(number, kind, number % 9);
        number += 1;
    }
    houses
};

/// The cells of each house, in reading order.
pub static MEMBERS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::at(0, 0); 9]; 27];
    let mut slot = 0;
    while slot < 27 * 9 {
        let house = HOUSES[slot / 9];
        let place = slot % 9;
        let index = house.index();
        cells[slot / 9][place] = match house.kind() {
            HouseKind::Column => Cell::at(place, index),
            HouseKind::Row => Cell::at(index, place),
            _ => Cell::at(index / 3 * 3 + place / 3, index % 3 * 3 + place % 3),
        };
        slot += 1;
    }
    cells
};

/// Where each cell lies in its box, its column and its row.
pub static SEATS: [[Seat; 3]; 81] = {
    let mut seats = [[Seat { house: HOUSES[0], place: 0 }; 3]; 81];
    let mut slot = 0;
    while slot < 27 * 9 {
        let number = slot / 9;
        let place = slot % 9;
        seats[MEMBERS[number][place].index_in(9)][number / 9] =
            Seat { house: HOUSES[number], place: place as u8 };
        slot += 1;
    }
    seats
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut slot = 0;
    while slot < 27 * 9 {
        let cell = MEMBERS[slot / 9][slot % 9];
        cells[slot / 9] = CellSet::from_bits(cells[slot / 9].bits() | 1 << cell.index_in(9));
        slot += 1;
    }
    cells
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut slot = 0;
    while slot < 81 * 3 {
        let index = slot / 3;
        let house = SEATS[index][slot % 3].house;
        let others = CELLS[house.number()].bits() & !(1 << index);
        peers[index] = CellSet::from_bits(peers[index].bits() | others);
        slot += 1;
    }
    peers
};
