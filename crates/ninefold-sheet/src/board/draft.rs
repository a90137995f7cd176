//! All that a notation has read of a board, before the grid is cut out of it.

use ninefold_base::{Digit, DigitSet};
use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use super::values::Place;
use crate::drawing::Drawing;
use crate::error::SheetError;
use crate::sheet::Sheet;

/// The most rows or columns of a board, with its margin.
const LARGEST_SIDE: usize = 64;

const MOST_DRAWINGS: usize = 20_000;
/// The most points in all lines, together with the cells of all cages, clues and fog.
const MOST_POINTS: usize = 200_000;
/// Further phrases would tell the reader nothing new.
const MOST_UNREAD: usize = 20;

#[derive(Default)]
pub(crate) struct Board {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub squares: Vec<Square>,
    /// Each is sorted, and none is empty.
    pub regions: Vec<Vec<Place>>,
    /// The cages that are not drawn, and whose digits must only differ.
    pub hidden: Vec<Vec<Place>>,
    pub clues: Vec<Clue>,
    /// Whether the rules of rows and columns are switched off.
    pub has_no_lines: bool,
    /// The symbol of each square in reading order.
    pub solution: Vec<String>,
    /// The cells that are clear from the start, if there is fog.
    pub lit: Option<Vec<Place>>,
    /// For each trigger of the fog, its own cells and those that it clears.
    pub triggers: Vec<[Group; 2]>,
    /// Holds the words and the drawings. The drawings still lie where they do on the board.
    pub sheet: Sheet,
    points: usize,
}

pub(crate) type Group = Vec<Place>;

/// One cell of the board.
#[derive(Clone, Default)]
pub(crate) struct Square {
    /// It may be empty, and need not be a digit.
    pub value: String,
    pub is_given: bool,
    pub marks: DigitSet,
}

/// A stated rule, whose cells may yet prove to lie outside the grid.
#[derive(Clone)]
pub(crate) struct Clue {
    pub id: &'static str,
    pub values: Vec<i32>,
    pub groups: Vec<Group>,
    pub needs_drawing: bool,
}

impl Square {
    /// The digits in a list of pencil marks.
    pub fn marks_in(list: &Value) -> DigitSet {
        items(list).filter_map(|mark| Digit::new(text_of(mark).parse().ok()?)).collect()
    }
}

impl Clue {
    /// A rule that a picture must draw.
    pub fn new(id: &'static str, values: Option<i32>, groups: Vec<Group>) -> Clue {
        Clue { id, values: Vec::from_iter(values), groups, needs_drawing: true }
    }
}

impl Board {
    /// An empty board with the shape of a list of rows.
    pub fn shaped_as(grid: &Value) -> Result<Board, SheetError> {
        let rows = items(grid).count();
        let columns = items(grid).map(|row| items(row).count()).max().unwrap_or(0);
        if columns == 0 {
            return Err(SheetError::Malformed("this link has no grid".to_owned()));
        }
        if rows.max(columns) > LARGEST_SIDE {
            return Err(SheetError::OtherSize { rows, columns });
        }
        for (index, row) in items(grid).enumerate() {
            let count = items(row).count();
            if count != columns {
                let reason = format!("row {} has {count} cells, not {columns}", index + 1);
                return Err(SheetError::Malformed(reason));
            }
        }
        Ok(Board { rows, columns, ..Board::default() })
    }

    /// The places of the squares, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns as i32;
        (0..self.rows as i32 * columns).map(move |index| (index / columns, index % columns))
    }

    /// The position of a place in reading order, if it is on the board.
    pub fn index_of(&self, (row, column): Place) -> Option<usize> {
        let row = usize::try_from(row).ok().filter(|&row| row < self.rows)?;
        let column = usize::try_from(column).ok().filter(|&column| column < self.columns)?;
        Some(row * self.columns + column)
    }

    /// Adds a region, unless it is empty or known.
    pub fn add_region(&mut self, mut places: Group) {
        places.retain(|&place| self.index_of(place).is_some());
        places.sort_unstable();
        places.dedup();
        if self.regions.len() > self.rows * self.columns {
            self.leave_unread("more regions than cells".to_owned());
        } else if !places.is_empty() && !self.regions.contains(&places) {
            self.regions.push(places);
        }
    }

    /// Adds a drawing that may stand for a rule.
    pub fn draw(&mut self, drawing: Drawing) -> Result<(), SheetError> {
        self.count_drawing(&drawing)?;
        self.sheet.drawings.push(drawing);
        Ok(())
    }

    /// Adds a drawing that only shows a stated rule.
    pub fn illustrate(&mut self, drawing: Drawing) -> Result<(), SheetError> {
        self.count_drawing(&drawing)?;
        self.sheet.illustrations.push(drawing);
        Ok(())
    }

    /// States a rule that has no cells.
    pub fn switch_on(&mut self, id: &'static str) {
        if !self.clues.iter().any(|clue| clue.id == id) {
            self.clues.push(Clue::new(id, None, Vec::new()));
        }
    }

    pub fn leave_unread(&mut self, phrase: String) {
        if self.sheet.unread.len() < MOST_UNREAD && !self.sheet.unread.contains(&phrase) {
            self.sheet.unread.push(phrase);
        }
    }

    pub fn leave_field_unread(&mut self, key: &str) {
        self.leave_unread(format!("the field `{key:.40}`"));
    }

    /// Counts points or cells against the limit.
    pub fn count_points(&mut self, count: usize) -> Result<(), SheetError> {
        self.points += count;
        let drawings = self.sheet.drawings.len() + self.sheet.illustrations.len();
        if self.points > MOST_POINTS || drawings + self.clues.len() >= MOST_DRAWINGS {
            return Err(SheetError::TooLarge(
                "this link is over the limit of 20,000 drawings, or of 200,000 points in them; \
                 take out its decorations, and share it again",
            ));
        }
        Ok(())
    }

    fn count_drawing(&mut self, drawing: &Drawing) -> Result<(), SheetError> {
        self.count_points(match drawing {
            Drawing::Line(line) => line.points.len(),
            Drawing::Cage(cage) => cage.cells.len(),
            Drawing::Shape(_) | Drawing::Text(_) => 1,
        })
    }
}
