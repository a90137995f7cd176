//! The symbols in which a grid of more than nine digits is written.

use crate::{Digit, DigitSet, LARGEST_SIZE};

/// A way to write the digits of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    /// Which symbols it has.
    pub symbols: Symbols,
    /// Whether its letters are small ones.
    pub is_lowercase: bool,
}

/// The series of symbols that grids of more than nine digits are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// `1-9A-P`
    #[default]
    Standard,
    /// `A-Y`
    Letters,
    /// `0-9A-O`, as in hexadoku.
    FromZero,
    /// `1` to `25`. Where there is room for one character only, the standard symbols stand in.
    Numbers,
}

const NUMBERS: [&str; LARGEST_SIZE] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20", "21", "22", "23", "24", "25",
];

thread_local! {
    static IN_USE: std::cell::Cell<Alphabet> = const { std::cell::Cell::new(Alphabet::STANDARD) };
}

impl Alphabet {
    /// `1-9A-P`, in which JSON is always written.
    pub const STANDARD: Alphabet = Alphabet::of(Symbols::Standard);

    /// These symbols, in capitals.
    pub const fn of(symbols: Symbols) -> Alphabet {
        Alphabet { symbols, is_lowercase: false }
    }

    /// Every alphabet.
    pub fn all() -> impl Iterator<Item = Alphabet> + Clone {
        let symbols = [Symbols::Standard, Symbols::Letters, Symbols::FromZero, Symbols::Numbers];
        symbols.into_iter().flat_map(|symbols| {
            [false, true].map(|is_lowercase| Alphabet { symbols, is_lowercase })
        })
    }

    /// The alphabet in which a `Digit` displays on this thread. Outside [`Self::speak`], it is the standard.
    pub fn in_use() -> Alphabet {
        IN_USE.get()
    }

    /// Runs a function during which digits display in this alphabet. A hundred sentences name digits,
    /// and this spares each of them a parameter.
    pub fn speak<T>(self, words: impl FnOnce() -> T) -> T {
        let before = IN_USE.replace(self);
        let result = words();
        IN_USE.set(before);
        result
    }

    /// A character for each digit, from the lowest.
    pub fn characters(self) -> &'static str {
        let all = if self.is_lowercase {
            "0123456789abcdefghijklmnopqrstuvwxy"
        } else {
            "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"
        };
        let first = match self.symbols {
            Symbols::FromZero => 0,
            Symbols::Standard | Symbols::Numbers => 1,
            Symbols::Letters => 10,
        };
        &all[first..][..LARGEST_SIZE]
    }

    /// The one character that stands for a digit.
    pub fn character(self, digit: Digit) -> char {
        char::from(self.characters().as_bytes()[digit.index()])
    }

    /// The digit of a character, in either letter case.
    pub fn digit(self, symbol: char) -> Option<Digit> {
        let index = self.characters().find(|known: char| known.eq_ignore_ascii_case(&symbol))?;
        Some(Digit::from_index(index))
    }

    /// The symbol of a digit, which may be a number of two figures.
    pub fn name(self, digit: Digit) -> &'static str {
        match self.symbols {
            Symbols::Numbers => NUMBERS[digit.index()],
            _ => &self.characters()[digit.index()..][..1],
        }
    }

    /// Some digits as pencil marks are written: `137`, or `1,3,12`.
    pub fn list(self, digits: DigitSet) -> String {
        let names = digits.iter().map(|digit| self.name(digit));
        match self.symbols {
            Symbols::Numbers => Vec::from_iter(names).join(","),
            _ => names.collect(),
        }
    }

    /// Its symbols for a grid of this size, such as `0-9A-F`, `A-P` or `1-16`.
    pub fn span(self, size: usize) -> String {
        let [first, last] = [0, size - 1].map(|index| self.name(Digit::from_index(index)));
        let letter = Alphabet { symbols: Symbols::Letters, ..self }.name(Digit::from_index(0));
        match self.symbols {
            Symbols::Standard | Symbols::FromZero if last == letter => format!("{first}-9{last}"),
            Symbols::Standard | Symbols::FromZero if last > "9" => {
                format!("{first}-9{letter}-{last}")
            }
            _ => format!("{first}-{last}"),
        }
    }
}
