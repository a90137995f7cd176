//! The three memory layouts on which techniques work.
//!
//! A technique is written once, generic over a [`Geometry`], and compiled for each. So a classic
//! puzzle gets constant tables and one word for a set of cells, and pays nothing for the others.
//!
//! | Geometry | For | A set of cells | Houses and peers |
//! |---|---|---|---|
//! | [`Classic`] | 9x9 with no other rule | 128 bits, 9 to a row | The constants of `classic` |
//! | [`Narrow`] | Any other puzzle up to 9x9 | The same | A table made from its rules |
//! | [`Wide`] | Up to 25x25 | 640 bits, 25 to a row | The same |
//!
//! `Wide` can hold any puzzle, so proofs and pictures, which are not generic, use its sets.

use std::ops::IndexMut;

use crate::bits::TenWords;
use crate::sets::Universe;
use crate::{Cell, CellSet, LARGEST_SIZE};

/// The sizes of the sets and arrays in which a technique keeps a grid.
pub trait Geometry: Universe<Item = Cell> + Default {
    /// Whether the constants of `classic` hold.
    const IS_CLASSIC: bool;
    /// The most rows, columns and digits that it has room for.
    const SIDE: usize;
    /// The bits of every cell that it has room for.
    const ALL_BITS: Self::Bits;
    /// An empty set for each digit.
    const NO_CELLS_PER_DIGIT: Self::PerDigit<CellSet<Self>>;

    /// An array of `SIDE` values.
    type PerDigit<T: Copy>: Copy + IndexMut<usize, Output = T> + AsRef<[T]>;
    /// An array with a value for each cell's slot.
    type PerCell<T: Copy>: Clone + IndexMut<usize, Output = T>;

    /// An array with the value that a function gives for each digit's index.
    fn per_digit<T: Copy>(value: impl FnMut(usize) -> T) -> Self::PerDigit<T>;
    /// An array with the same value for every cell.
    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;
}

macro_rules! geometry {
    ($(#[$doc:meta])* $name:ident, $is_classic:literal, $side:expr, $bits:ty, $all:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        impl Universe for $name {
            type Item = Cell;
            type Bits = $bits;

            #[inline]
            fn slot(cell: Cell) -> usize {
                cell.index_in($side)
            }

            #[inline]
            fn item(slot: usize) -> Cell {
                Cell::from_index_in($side, slot)
            }
        }

        impl Geometry for $name {
            const IS_CLASSIC: bool = $is_classic;
            const SIDE: usize = $side;
            const ALL_BITS: $bits = $all;
            const NO_CELLS_PER_DIGIT: [CellSet<Self>; $side] = [CellSet::EMPTY; $side];

            type PerDigit<T: Copy> = [T; $side];
            type PerCell<T: Copy> = [T; $side * $side];

            #[inline]
            fn per_digit<T: Copy>(value: impl FnMut(usize) -> T) -> [T; $side] {
                std::array::from_fn(value)
            }

            #[inline]
            fn per_cell<T: Copy>(value: T) -> [T; $side * $side] {
                [value; $side * $side]
            }
        }
    };
}

geometry! {
    /// The geometry of a 9x9 with no other rule.
    Classic, true, 9, u128, (1 << 81) - 1
}
geometry! {
    /// The geometry of any other puzzle up to 9x9.
    Narrow, false, 9, u128, (1 << 81) - 1
}
geometry! {
    /// The geometry that has room for every puzzle.
    Wide, false, LARGEST_SIZE, TenWords, TenWords::FULL
}

/// Evaluates an expression with `G` as the smallest geometry for these rules.
#[macro_export]
macro_rules! with_geometry {
    ($rules:expr, $g:ident => $body:expr) => {{
        let rules = $rules;
        if rules.is_classic() {
            type $g = $crate::Classic;
            $body
        } else if rules.size() <= 9 {
            type $g = $crate::Narrow;
            $body
        } else {
            type $g = $crate::Wide;
            $body
        }
    }};
}
