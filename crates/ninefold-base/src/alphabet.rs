//! The symbols in which a grid of more than nine digits is written.

use crate::{Digit, DigitSet, LARGEST_SIZE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    pub symbols: Symbols,
    pub is_lowercase: bool,
}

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
    pub const STANDARD: Alphabet = Alphabet::of(Symbols::Standard);

    pub const fn of(symbols: Symbols) -> Alphabet {
        Alphabet { symbols, is_lowercase: false }
    }

    pub fn all() -> impl Iterator<Item = Alphabet> + Clone {
        let symbols = [Symbols::Standard, Symbols::Letters, Symbols::FromZero, Symbols::Numbers];
        symbols.into_iter().flat_map(|symbols| {
            [false, true].map(|is_lowercase| Alphabet { symbols, is_lowercase })
        })
    }

    /// The one in which a `Digit` displays on this thread: the standard, outside [`Self::speak`].
    pub fn in_use() -> Alphabet {
        IN_USE.get()
    }

    /// Makes words in which digits display in this alphabet. A hundred sentences name digits, and
    /// this spares each of them a parameter.
    pub fn speak<T>(self, words: impl FnOnce() -> T) -> T {
        let before = IN_USE.replace(self);
        let spoken = words();
        IN_USE.set(before);
        spoken
    }

    /// One for each digit, from the lowest.
    pub fn characters(self) -> &'static str {
        let all = match self.is_lowercase {
            true => "0123456789abcdefghijklmnopqrstuvwxy",
            false => "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY",
        };
        let first = match self.symbols {
            Symbols::FromZero => 0,
            Symbols::Standard | Symbols::Numbers => 1,
            Symbols::Letters => 10,
        };
        &all[first..][..LARGEST_SIZE]
    }

    pub fn character(self, digit: Digit) -> char {
        char::from(self.characters().as_bytes()[digit.index()])
    }

    /// The digit of a character, in either letter case.
    pub fn digit(self, symbol: char) -> Option<Digit> {
        let is_it = |known: char| known.eq_ignore_ascii_case(&symbol);
        self.characters().find(is_it).map(Digit::from_index)
    }

    pub fn name(self, digit: Digit) -> &'static str {
        match self.symbols {
            Symbols::Numbers => NUMBERS[digit.index()],
            _ => &self.characters()[digit.index()..][..1],
        }
    }

    /// As pencil marks are written: `137`, or `1,3,12`.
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
