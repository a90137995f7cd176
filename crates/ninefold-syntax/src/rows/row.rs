//! A row of a 9x9 as it was written, good or bad.

use ninefold_base::classic::ClassicDigit;
use ninefold_base::{Digit, DigitSet};

use crate::symbols::is_blank;

/// What is written in the place of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// An empty cell, with the sign that stands for it.
    Blank(char),
    /// A digit of the puzzle.
    Given(Digit),
    /// A digit that the player has entered.
    Entry(Digit),
    /// Pencil marks.
    Marks(DigitSet),
    /// A character that cannot be a cell.
    Stray(char),
}

impl Slot {
    /// A blank with no sign: a space, or an empty field.
    pub const SPACE: Slot = Slot::Blank(' ');

    /// The cell that one character stands for.
    pub(super) fn of(symbol: char) -> Slot {
        match Digit::from_char(symbol) {
            Some(digit) => Slot::Given(digit),
            None if is_blank(symbol) || symbol == ' ' => Slot::Blank(symbol),
            None => Slot::Stray(symbol),
        }
    }
}

/// One cell of a [`Row`].
#[derive(Clone, Copy, Debug)]
pub struct RowCell {
    /// What is written there.
    pub slot: Slot,
    /// Its place in the line, from 1.
    pub column: usize,
}

impl RowCell {
    pub(super) fn of((symbol, column): (char, usize)) -> RowCell {
        RowCell { slot: Slot::of(symbol), column }
    }

    pub(super) fn is_stray(&self) -> bool {
        matches!(self.slot, Slot::Stray(_))
    }
}

/// How the cells of a row are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `53..7....`
    Compact,
    /// `53  7`: compact, but with spaces for blanks, or cut short.
    Ragged,
    /// `5 3 . . 7 . . . .`
    Spaced,
    /// `5 3 . | . 7 . | . . .`
    Framed,
    /// `5,3,,,7,,,,`: the fields of a spreadsheet.
    Sheet,
}

/// A line that is, or was meant to be, a row of a 9x9.
#[derive(Clone, Debug)]
pub struct Row {
    /// The number of its line.
    pub line: u64,
    /// Its cells. A bad row has more or fewer than nine.
    pub cells: Vec<RowCell>,
    /// How they are set apart.
    pub style: Style,
    /// Whether the line could also be a count, a date, a version or column labels.
    pub may_be_heading: bool,
}

impl Row {
    /// What is written in each cell.
    #[inline]
    pub fn slots(&self) -> impl Iterator<Item = Slot> + Clone {
        self.cells.iter().map(|cell| cell.slot)
    }

    /// Whether any cell is written with a figure, which may be `0`.
    pub fn has_digit(&self) -> bool {
        self.slots().any(|slot| {
            matches!(slot, Slot::Given(_) | Slot::Entry(_) | Slot::Marks(_) | Slot::Blank('0'))
        })
    }

    /// Whether it has nine good cells.
    pub fn is_whole(&self) -> bool {
        self.cells.len() == 9
            && self.style != Style::Ragged
            && !self.cells.iter().any(RowCell::is_stray)
    }

    /// The one sign that fills the row, if it is all blanks.
    pub fn only_blank(&self) -> Option<char> {
        let Slot::Blank(sign) = self.cells.first()?.slot else { return None };
        self.slots().all(|slot| slot == Slot::Blank(sign)).then_some(sign)
    }

    /// Whether any cell is written like this.
    pub fn contains(&self, wanted: Slot) -> bool {
        self.slots().any(|slot| slot == wanted)
    }
}
