//! What was read from a picture, and how far it can be trusted.

use std::fmt;

use ninefold_base::Cell;
use ninefold_core::format::{Envelope, ReadError, ReadErrorKind, Status, sukaku};
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Marks, Puzzle};
use serde_json::json;

/// How far a [`Scan`] can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScanStatus {
    /// Every cell is clear, all other ink is accounted for, and the givens have one solution.
    /// The player's entries may still be wrong.
    Sure,
    /// A person should compare it with the picture.
    Doubtful,
    /// There is no reading.
    Unreadable,
}

/// The best reading of a picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Scan {
    pub(super) status: ScanStatus,
    pub(super) puzzle: Puzzle,
    /// Those that were read, though only some cells may have any.
    pub(super) marks: Option<Marks>,
    pub(super) doubtful: Vec<Cell>,
    pub(super) reason: Option<String>,
    pub(super) corners: Option<[[i32; 2]; 4]>,
    pub(super) straightened: Vec<u8>,
}

impl Scan {
    pub(super) const STRAIGHTENED_SIDE: usize = 432;

    pub(super) fn unreadable(reason: &str) -> Scan {
        Scan {
            status: ScanStatus::Unreadable,
            puzzle: Grid::empty(&Rules::default()).into(),
            marks: None,
            doubtful: Vec::new(),
            reason: Some(reason.to_owned()),
            corners: None,
            straightened: Vec::new(),
        }
    }

    pub(super) fn doubted(self, reason: &str) -> Scan {
        Scan { status: ScanStatus::Doubtful, reason: Some(reason.to_owned()), ..self }
    }

    /// How far it can be trusted.
    pub fn status(&self) -> ScanStatus {
        self.status
    }

    /// The givens and the entries, with the pencil marks if every empty cell has some. A few marks are
    /// only reminders. It is empty if the picture is unreadable.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The same, but only if it is sure.
    pub fn into_sure_puzzle(self) -> Result<Puzzle, ReadError> {
        match self.reason {
            None => Ok(self.puzzle),
            Some(reason) => Err(ReadError::new(ReadErrorKind::Picture, reason)),
        }
    }

    /// The cells to compare with the picture, in reading order.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// Why it is not sure, with the names of those cells.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// Where the grid is: x and y in pixels, clockwise from its own top left.
    pub fn corners(&self) -> Option<[[f32; 2]; 4]> {
        self.corners.map(|corners| corners.map(|corner| corner.map(|it| it as f32)))
    }

    /// The grid alone, upright and flat: the side of a square, and its pixels as RGBA. It serves
    /// our own page, and is no public API.
    #[doc(hidden)]
    pub fn straightened(&self) -> Option<(usize, &[u8])> {
        self.corners.map(|_| (Scan::STRAIGHTENED_SIDE, &self.straightened[..]))
    }

    /// The record of `ninefold scan --to json`.
    pub fn to_json(&self) -> String {
        let status = match self.status {
            ScanStatus::Sure => Status::Sure,
            ScanStatus::Doubtful => Status::Doubtful,
            ScanStatus::Unreadable => Status::Unreadable,
        };
        let record = match self.status {
            ScanStatus::Unreadable => Envelope::labelled(None, status).field("grid", ()),
            _ => Envelope::new(self.puzzle.givens(), status).grid("grid", self.puzzle.grid()),
        };
        let place = |cell: &Cell| json!({"row": cell.row(), "column": cell.column()});
        record
            .fields(self.marks.as_ref().map(|marks| ("candidates", sukaku(marks))))
            .field("doubtful", Vec::from_iter(self.doubtful.iter().map(place)))
            .fields(self.corners.map(|corners| ("corners", corners)))
            .fields(self.reason().map(|reason| ("message", reason)))
            .finish()
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}
