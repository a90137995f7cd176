//! The minlex form: the smallest line, blanks lowest, over all relabellings, line and band swaps,
//! and transposition.
//!
//! Rows are chosen from the top, keeping every arrangement that gives the smallest rows so far.
//! Columns that are blank so far are left unordered, which keeps sparse grids cheap. Blanks sort
//! first, so such columns lead their stack, and such stacks lead the grid.
//!
//! After each row, every arrangement that is kept gives the same rows so far, and none that gives
//! them is lost. Rows are compared as one number, with four bits a cell:
//!
//! ```text
//! row      . . 7 | . 3 . | . . .        sorted, as stacks and columns are still free:
//! key      0 0 0   0 0 F   0 0 F        F is a digit with no label yet
//! output   . . . | . . 1 | . . 2        two arrangements remain: 7 or 3 becomes 1
//! ```

mod full;

use ninefold_base::bits;

/// Sorts after every label that has been given out, as the next label would.
const UNLABELLED: u8 = 15;

/// Sets of rows, with a bit for each.
const BANDS: [u16; 3] = [0b000_000_111, 0b000_111_000, 0b111_000_000];
const ALL_ROWS: u16 = 0b111_111_111;

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

type Row = [u8; 9];

/// A choice of the rows so far, with what that has decided of the columns and the labels.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    used_rows: u16,
    stacks: [Stack; 3],
    /// The new label of each digit; a blank's is 0.
    labels: [u8; 16],
}

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of the first columns may still be reordered.
    free: u8,
}

/// The minlex form of a classic 9x9.
pub fn canonical(digits: &[u8; 81]) -> [u8; 81] {
    let rows = |across: usize, down: usize| -> [Row; 9] {
        std::array::from_fn(|row| {
            std::array::from_fn(|column| digits[down * row + across * column])
        })
    };
    let sides = [rows(1, 9), rows(9, 1)];
    if !digits.contains(&0) {
        return full::canonical(&sides);
    }
    let mut arrangements = Vec::with_capacity(64);
    arrangements.extend([false, true].map(Arrangement::new));
    let mut best = Vec::with_capacity(64);
    let mut canonical = [0; 81];
    let mut labels = 0;
    for output in canonical.chunks_mut(9) {
        let mut smallest = u64::MAX;
        for arrangement in arrangements.drain(..) {
            let rows = &sides[usize::from(arrangement.is_transposed)];
            let mut choices = arrangement.next_rows(rows);
            while choices != 0 {
                let row = choices.trailing_zeros() as usize;
                choices &= choices - 1;
                let key = arrangement.smallest(&rows[row]);
                if key < smallest {
                    smallest = key;
                    best.clear();
                }
                if key == smallest {
                    let used_rows = arrangement.used_rows | 1 << row;
                    best.push((Arrangement { used_rows, ..arrangement }, &rows[row]));
                }
            }
        }
        for (arrangement, row) in best.drain(..) {
            arrangement.refine(row, labels, &mut arrangements);
        }
        for (digit, column) in output.iter_mut().zip((0..9).rev()) {
            *digit = (smallest >> (4 * column)) as u8 & 15;
            if *digit == UNLABELLED {
                labels += 1;
                *digit = labels;
            }
        }
    }
    canonical
}

impl Arrangement {
    fn new(is_transposed: bool) -> Arrangement {
        let stacks =
            [0, 3, 6].map(|first| Stack { columns: [first, first + 1, first + 2], free: 3 });
        let mut labels = [UNLABELLED; 16];
        labels[0] = 0;
        Arrangement { is_transposed, used_rows: 0, stacks, labels }
    }

    /// The rest of the band under way, or else any unused row. Of a band's empty rows, one serves.
    #[inline]
    fn next_rows(&self, rows: &[Row; 9]) -> u16 {
        let under_way =
            BANDS.into_iter().find(|band| ![0, *band].contains(&(self.used_rows & band)));
        let mut choices = under_way.unwrap_or(ALL_ROWS) & !self.used_rows;
        for first in [0, 3, 6] {
            if (choices >> first & 0b111).count_ones() < 2 {
                continue;
            }
            let empty_rows = (first..first + 3).filter(|&row| rows[row] == [0; 9]);
            let empty = empty_rows.map(|row| 1 << row).sum::<u16>() & choices;
            let all_but_first = empty & empty.wrapping_sub(1);
            choices &= !all_but_first;
        }
        choices
    }

    #[inline(always)]
    fn values(&self, stack: &Stack, row: &Row) -> [u16; 3] {
        stack.columns.map(|column| self.labels[usize::from(row[usize::from(column)] & 15)].into())
    }

    /// The smallest that a stack can make of a row, four bits to a cell.
    #[inline(always)]
    fn stack_key(&self, stack: &Stack, row: &Row) -> u16 {
        let [a, b, c] = sorted(self.values(stack, row), stack.free);
        a << 8 | b << 4 | c
    }

    fn free_stacks(&self) -> u8 {
        self.stacks.iter().map(|stack| u8::from(stack.free == 3)).sum()
    }

    #[inline]
    fn smallest(&self, row: &Row) -> u64 {
        let keys = self.stacks.each_ref().map(|stack| self.stack_key(stack, row));
        let [a, b, c] = sorted(keys, self.free_stacks()).map(u64::from);
        a << 24 | b << 12 | c
    }

    /// Adds every way to make the smallest of a row. They differ in how they label its new digits.
    #[inline]
    fn refine(&self, row: &Row, labels: u8, refined: &mut Vec<Arrangement>) {
        let keys = self.stacks.each_ref().map(|stack| self.stack_key(stack, row));
        for order in sorting_orders(keys, self.free_stacks()) {
            Arrangement { stacks: order.map(|from| self.stacks[from]), ..*self }
                .refine_from(0, row, labels, refined);
        }
    }

    fn refine_from(
        mut self,
        first: usize,
        row: &Row,
        mut labels: u8,
        refined: &mut Vec<Arrangement>,
    ) {
        for index in first..3 {
            let stack = self.stacks[index];
            let values = self.values(&stack, row);
            let mut orders = sorting_orders(values, stack.free);
            let Some(last) = orders.next() else { return };
            for order in orders {
                let mut other = self;
                let labels = other.fix_stack(index, order, row, labels);
                other.refine_from(index + 1, row, labels, refined);
            }
            labels = self.fix_stack(index, last, row, labels);
        }
        refined.push(self);
    }

    /// Reorders a stack and labels its new digits. Returns how many labels are given out by then.
    fn fix_stack(&mut self, index: usize, order: [usize; 3], row: &Row, mut labels: u8) -> u8 {
        let stack = &mut self.stacks[index];
        stack.columns = order.map(|from| stack.columns[from]);
        let digits = stack.columns.map(|column| row[usize::from(column)]);
        stack.free =
            digits.iter().take(stack.free.into()).filter(|&&digit| digit == 0).count() as u8;
        for digit in digits {
            if self.labels[usize::from(digit & 15)] == UNLABELLED {
                labels += 1;
                self.labels[usize::from(digit & 15)] = labels;
            }
        }
        labels
    }
}

/// The three keys, with the first `free` of them in ascending order.
fn sorted([a, b, c]: [u16; 3], free: u8) -> [u16; 3] {
    let low = a.min(b);
    let high = a.max(b);
    match free {
        0 | 1 => [a, b, c],
        2 => [low, high, c],
        _ => [low.min(c), low.max(c).min(high), high.max(c)],
    }
}

/// Each order that sorts the first `free` keys. Zeros stay as they are, since they remain free.
fn sorting_orders(keys: [u16; 3], free: u8) -> impl Iterator<Item = [usize; 3]> {
    let precedes = |a: usize, b: usize| keys[a] <= keys[b] && (keys[b] != 0 || a < b);
    // A bit for each of `ORDERS` that sorts the keys.
    let mut sorting = 0u8;
    match free {
        0 | 1 => sorting = 1,
        2 => sorting = u8::from(precedes(0, 1)) | u8::from(precedes(1, 0)) << 2,
        _ => {
            for (index, [a, b, c]) in ORDERS.into_iter().enumerate() {
                sorting |= u8::from(precedes(a, b) && precedes(b, c)) << index;
            }
        }
    }
    bits(sorting).map(|index| ORDERS[index])
}
