//! The puzzles of a batch, read where Python keeps them. A copy would cost as much as solving.

use std::borrow::Cow;

use ninefold::{Budget, Grid, Puzzle};
use ninefold_protocol::calls::{Fault, FaultStatus};
use ninefold_protocol::options::RuleOptions;
use numpy::ndarray::Zip;
use numpy::{Element, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

const CLASSIC_CELLS: usize = 81;
const MOST_CELLS: usize = 625;
const NO_DIGIT: u8 = u8::MAX;

/// Texts, or rows of cells. A signed array comes as unsigned, so a negative number is too large.
#[derive(FromPyObject)]
pub enum Input<'py> {
    U8(PyReadonlyArray2<'py, u8>),
    U16(PyReadonlyArray2<'py, u16>),
    U32(PyReadonlyArray2<'py, u32>),
    U64(PyReadonlyArray2<'py, u64>),
    F32(PyReadonlyArray2<'py, f32>),
    F64(PyReadonlyArray2<'py, f64>),
    Texts(Vec<Bound<'py, PyString>>),
}

/// An input that any thread can read.
pub struct Puzzles<'a> {
    pub count: usize,
    /// The number of cells in each row of an array.
    pub cells: usize,
    pub get: Box<Getter<'a>>,
}

/// Reads the puzzle with this index. The budget limits the search that judges a link.
type Getter<'a> = dyn Fn(usize, &Budget) -> Result<Puzzle, Fault> + Sync + 'a;

impl Input<'_> {
    pub fn puzzles<'a>(&'a self, options: &'a RuleOptions) -> Puzzles<'a> {
        match self {
            Input::U8(array) => rows(array, options, |cell| cell),
            Input::U16(array) => rows(array, options, whole),
            Input::U32(array) => rows(array, options, whole),
            Input::U64(array) => rows(array, options, whole),
            Input::F32(array) => rows(array, options, fractional),
            Input::F64(array) => rows(array, options, fractional),
            Input::Texts(texts) => {
                let texts: Vec<Cow<str>> =
                    texts.iter().map(|text| text.to_string_lossy()).collect();
                Puzzles {
                    count: texts.len(),
                    cells: 0,
                    get: Box::new(move |index, budget| Ok(options.puzzle(&texts[index], budget)?)),
                }
            }
        }
    }
}

fn rows<'a, T: Element + Copy>(
    array: &'a PyReadonlyArray2<T>,
    options: &'a RuleOptions,
    digit: impl Fn(T) -> u8 + Sync + 'a,
) -> Puzzles<'a> {
    let array = array.as_array();
    let cells = array.ncols();
    let get = move |index, _: &Budget| {
        let read = |digits: &mut [u8]| {
            Zip::from(&mut *digits).and(array.row(index)).for_each(|to, &cell| *to = digit(cell));
            Grid::from_digits(digits)
        };
        let grid = match cells {
            CLASSIC_CELLS => read(&mut [0; CLASSIC_CELLS]),
            _ => [0; MOST_CELLS].get_mut(..cells).and_then(read),
        };
        let no_digit = || {
            Fault::malformed(format!("a cell is not a whole number from 0 to {}", cells.isqrt()))
        };
        let puzzle = Puzzle::new(grid.ok_or_else(no_digit)?);
        if options.rules.is_empty() {
            return Ok(puzzle);
        }
        let puzzle = puzzle.with_rules(options.rules());
        puzzle.map_err(|error| Fault::of_rule(FaultStatus::Option, &error))
    };
    Puzzles { count: array.nrows(), cells, get: Box::new(get) }
}

fn whole(cell: impl TryInto<u8>) -> u8 {
    cell.try_into().unwrap_or(NO_DIGIT)
}

fn fractional(cell: impl Into<f64>) -> u8 {
    let cell = cell.into();
    // Adding 2^52 leaves a whole number in the lowest bits, far sooner than a saturating cast.
    let digit = (cell + 1.0 / f64::EPSILON).to_bits() as u8;
    if f64::from(digit) == cell { digit } else { NO_DIGIT }
}
