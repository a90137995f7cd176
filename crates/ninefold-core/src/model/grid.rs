//! A grid of digits, with no promise that it obeys its rules.

use std::fmt;

use ninefold_base::{Alphabet, Candidate, Cell, Digit};

use crate::rules::Rules;

/// Digits and blanks under some [`Rules`]: a puzzle's givens, a game so far, or a solution.
///
/// It displays as one line, with `.` for a blank.
///
/// ```
/// use ninefold::{Cell, Grid};
///
/// let mut digits = [0; 81];
/// digits[1] = 5;
/// let grid = Grid::from_digits(&digits).unwrap();
/// assert_eq!(grid.get(Cell::new(1, 2).unwrap()), Some(5));
/// assert!(grid.to_string().starts_with(".5...."));
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(Form);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Form {
    /// It needs no allocation, since a data set has millions.
    Classic([u8; 81]),
    Variant(Box<Variant>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Variant {
    rules: Rules,
    digits: Box<[u8]>,
}

impl Grid {
    /// The grid with these digits in reading order, 0 being a blank, if they make one of a
    /// supported size: from 4x4 to 25x25. It has the usual boxes and no other rule.
    #[inline]
    pub fn from_digits(digits: &[u8]) -> Option<Grid> {
        match digits.try_into() {
            Ok(classic) => digits.iter().all(|&digit| digit <= 9).then_some(Grid::classic(classic)),
            Err(_) => Grid::from_digits_with_rules(&Rules::new(digits.len().isqrt()).ok()?, digits),
        }
    }

    /// As [`from_digits`](Self::from_digits), if the digits are right for the size of these rules.
    pub fn from_digits_with_rules(rules: &Rules, digits: &[u8]) -> Option<Grid> {
        let size = rules.size();
        let fits =
            digits.len() == size * size && digits.iter().all(|&digit| usize::from(digit) <= size);
        fits.then(|| Grid::of(rules, digits))
    }

    /// A grid of blanks.
    pub fn empty(rules: &Rules) -> Grid {
        if rules.is_classic() {
            Grid::classic([0; 81])
        } else {
            Grid::of(rules, &vec![0; rules.size().pow(2)])
        }
    }

    /// Its size, its boxes and its further rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        match &self.0 {
            Form::Classic(_) => Rules::classic(),
            Form::Variant(variant) => &variant.rules,
        }
    }

    /// The digits in reading order, 0 being a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        match &self.0 {
            Form::Classic(digits) => digits,
            Form::Variant(variant) => &variant.digits,
        }
    }

    /// The number of rows, which is also that of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        match &self.0 {
            Form::Classic(_) => 9,
            Form::Variant(variant) => variant.rules.size(),
        }
    }

    /// The digit in a cell, unless it is blank or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        if cell.is_in(self.size()) { self.digit(cell).map(Digit::value) } else { None }
    }

    /// Each filled cell with its digit, in reading order.
    #[inline]
    pub fn filled(&self) -> impl Iterator<Item = Candidate> + '_ {
        let size = self.size();
        self.digits().iter().enumerate().filter_map(move |(index, &value)| {
            Digit::new(value).map(|digit| Candidate::new(Cell::from_index_in(size, index), digit))
        })
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        !self.digits().contains(&0)
    }

    /// A character a cell, with `.` for a blank.
    pub(crate) fn line_in(&self, alphabet: Alphabet) -> String {
        let symbol = |&value: &u8| Digit::new(value).map_or('.', |digit| alphabet.character(digit));
        self.digits().iter().map(symbol).collect()
    }
}

#[doc(hidden)]
impl Grid {
    /// A 9x9 with no further rule. No digit may be above 9.
    #[inline]
    pub const fn classic(digits: [u8; 81]) -> Grid {
        Grid(Form::Classic(digits))
    }

    /// A grid under these rules. The digits must be right for their size.
    pub fn of(rules: &Rules, digits: &[u8]) -> Grid {
        match digits.try_into() {
            Ok(digits) if rules.is_classic() => Grid::classic(digits),
            _ => Grid(Form::Variant(Box::new(Variant {
                rules: rules.clone(),
                digits: digits.into(),
            }))),
        }
    }

    /// Other digits under the same rules.
    #[inline]
    pub fn with_digits(&self, digits: &[u8]) -> Grid {
        match (&self.0, digits.try_into()) {
            (Form::Classic(_), Ok(digits)) => Grid::classic(digits),
            _ => Grid::of(self.rules(), digits),
        }
    }

    /// A grid with these cells filled, and the others blank.
    pub fn filled_with(rules: &Rules, filled: impl IntoIterator<Item = Candidate>) -> Grid {
        let mut grid = Grid::empty(rules);
        for Candidate { cell, digit } in filled {
            grid.set(cell, Some(digit));
        }
        grid
    }

    /// The same grid with only some of its digits.
    pub fn keeping(&self, is_kept: impl FnMut(&Candidate) -> bool) -> Grid {
        Grid::filled_with(self.rules(), self.filled().filter(is_kept))
    }

    /// Its digits, if it is a 9x9 with no other rule.
    #[inline]
    pub fn as_classic(&self) -> Option<&[u8; 81]> {
        if let Form::Classic(digits) = &self.0 { Some(digits) } else { None }
    }

    /// Its digits, for code that only classic grids reach. It panics on any other.
    #[inline]
    pub fn classic_digits(&self) -> &[u8; 81] {
        self.as_classic().expect("only classic grids come here")
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all_in(self.size())
    }

    /// The digit in a cell, which must be in the grid.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.digits()[cell.index_in(self.size())])
    }

    /// Fills a cell, or makes it blank.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::value);
        match &mut self.0 {
            Form::Classic(digits) => digits[cell.index_in(9)] = value,
            Form::Variant(variant) => variant.digits[cell.index_in(variant.rules.size())] = value,
        }
    }

    /// The first of this grid's digits that `other` lacks.
    pub fn first_missing_from(&self, other: &Grid) -> Option<Candidate> {
        self.filled().find(|given| other.get(given.cell) != Some(given.digit.value()))
    }
}

/// A 9x9 grid with these cells filled or, if that is too small, the smallest that can hold them.
/// It has no further rule: see [`Grid::from_digits_with_rules`].
impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(filled: I) -> Grid {
        let filled = Vec::from_iter(filled);
        let mut size = 9;
        for Candidate { cell, digit } in &filled {
            size = size.max(cell.row()).max(cell.column()).max(digit.value().into());
        }
        Grid::filled_with(&Rules::new(size).expect("every cell is in some grid"), filled)
    }
}

/// A classic grid as it displays, without the cost of formatting.
#[inline]
pub fn line_of(grid: &Grid) -> Option<[u8; 81]> {
    let mut line = [0; 81];
    for (symbol, &digit) in line.iter_mut().zip(grid.as_classic()?) {
        *symbol = if digit == 0 { b'.' } else { b'0' + digit };
    }
    Some(line)
}

/// Above 9, in the symbols of the text that it was read from, and otherwise as `1-9A-P`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match line_of(self) {
            Some(line) => f.pad(std::str::from_utf8(&line).map_err(|_| fmt::Error)?),
            None => f.pad(&self.line_in(self.rules().alphabet())),
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)?;
        self.rules().iter().try_for_each(|rule| write!(f, "; {rule}"))
    }
}
