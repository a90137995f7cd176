//! The minlex form of a full grid.
//!
//! Its first row is always 123456789, so that row rules out nothing, and choosing by rows would keep
//! 23,328 arrangements. But each digit of the second row is then just the place of the column that
//! has it in the first. So for each two rows of a band, the columns are placed from the left:
//!
//! ```text
//! place      1 2 3 | 4 5 6 | 7 8 9
//! column     a b . | c d . | . . .     a is a free choice. Its second digit heads column c, which
//! 2nd row    4 5                       takes the first place that it can. Likewise b and d.
//! ```
//!
//! A choice ends as soon as its second row is above the best so far. The few that are left are
//! compared in full.

use super::Row;

const UNPLACED: u8 = u8::MAX;

/// The nine rows, each as a number with four bits a cell.
type Keys = [u64; 9];

/// `sides` has the rows of the grid, and those of its transposition.
pub(super) fn canonical(sides: &[[Row; 9]; 2]) -> [u8; 81] {
    let mut best = [u64::MAX; 9];
    for rows in sides {
        for first in 0..9 {
            let mut column_of = [0; 10];
            for (column, &digit) in (0..).zip(&rows[first]) {
                column_of[usize::from(digit)] = column;
            }
            let heads = rows.map(|row| row.map(|digit| column_of[usize::from(digit)]));
            let [next, last] = [1, 2].map(|step| first / 3 * 3 + (first + step) % 3);
            for top in [[first, next, last], [first, last, next]] {
                Start { heads: &heads, top }.fill(Order::EMPTY, 0, 0, &mut best);
            }
        }
    }
    std::array::from_fn(|cell| (best[cell / 9] >> (32 - cell % 9 * 4)) as u8 % 16 + 1)
}

/// A choice of the first band's rows.
struct Start<'a> {
    /// For each cell, the column that has its digit in the first row.
    heads: &'a [Row; 9],
    top: [usize; 3],
}

impl Start<'_> {
    /// Tries each column in this place. `second` is the key of the second row before it.
    fn fill(&self, order: Order, place: usize, second: u64, best: &mut Keys) {
        if place == 9 {
            return self.compare(&order, second, best);
        }
        let mut choices = order.choices(place);
        while choices != 0 {
            let column = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let mut order = order;
            order.put_first(column);
            let head = usize::from(self.heads[self.top[1]][column]);
            let second = second << 4 | order.put_first(head) as u64;
            if second <= best[1] >> (32 - 4 * place) {
                self.fill(order, place + 1, second, best);
            }
        }
    }

    fn compare(&self, order: &Order, second: u64, best: &mut Keys) {
        let key = |row: usize| {
            let heads = order.columns.map(|column| self.heads[row][usize::from(column)]);
            heads.iter().fold(0, |key, &head| key << 4 | u64::from(order.places[usize::from(head)]))
        };
        let third = key(self.top[2]);
        if (second, third) > (best[1], best[2]) {
            return;
        }
        let mut bands =
            [3, 6].map(|step| [0, 1, 2].map(|row| key((self.top[0] / 3 * 3 + step + row) % 9)));
        for band in &mut bands {
            band.sort_unstable();
        }
        bands.sort_unstable();
        let [[a, b, c], [d, e, f]] = bands;
        *best = (*best).min([key(self.top[0]), second, third, a, b, c, d, e, f]);
    }
}

/// Some columns in their new places. A stack has its place once one of its columns has.
#[derive(Clone, Copy)]
struct Order {
    columns: [u8; 9],
    places: [u8; 9],
    /// By stack: the next free place for one of its columns.
    next_place: [u8; 3],
    /// The first place of the leftmost stack that is still empty.
    free_stack: u8,
    /// A bit for each column.
    unplaced: u16,
}

impl Order {
    const EMPTY: Order = Order {
        columns: [UNPLACED; 9],
        places: [UNPLACED; 9],
        next_place: [UNPLACED; 3],
        free_stack: 0,
        unplaced: 0b111_111_111,
    };

    /// The columns that can go in this place, given that all places before it are filled.
    fn choices(&self, place: usize) -> u16 {
        match (self.columns[place], self.columns[place / 3 * 3]) {
            (UNPLACED, UNPLACED) => {
                let empty_stacks = (0..3).filter(|&stack| self.next_place[stack] == UNPLACED);
                empty_stacks.map(|stack| 0b111 << (3 * stack)).sum()
            }
            (UNPLACED, neighbour) => self.unplaced & 0b111 << (neighbour / 3 * 3),
            (column, _) => 1 << column,
        }
    }

    /// Gives a column the first place that it can take, unless it has one, and returns its place.
    fn put_first(&mut self, column: usize) -> usize {
        if self.places[column] == UNPLACED {
            let next = &mut self.next_place[column / 3];
            if *next == UNPLACED {
                *next = self.free_stack;
                self.free_stack += 3;
            }
            self.places[column] = *next;
            self.columns[usize::from(*next)] = column as u8;
            self.unplaced &= !(1 << column);
            *next += 1;
        }
        self.places[column].into()
    }
}
