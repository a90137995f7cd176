//! What was read from a picture or a link, and how far it can be trusted.

use std::fmt;

use ninefold_base::Cell;
use ninefold_core::format::json::{
    Header, Status, WrittenCell, WrittenPresentation, json_line, to_json,
};
use ninefold_core::format::{ReadError, ReadErrorKind, Record, sukaku, text_to_correct};
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Marks, Puzzle};
use serde::Serialize;

/// How far a [`Scan`] can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScanStatus {
    /// Every cell is clear, all other ink is accounted for, and the givens have one solution.
    /// The player's entries may still be wrong. For a link, its rules were all read, or its stored
    /// solution bears the reading out.
    Sure,
    /// A person should compare it with the picture or the link.
    Doubtful,
    /// There is no reading.
    Unreadable,
}

/// The best reading of a picture or a link.
#[derive(Clone, PartialEq, Eq)]
pub struct Scan {
    pub(super) status: ScanStatus,
    pub(super) puzzle: Puzzle,
    /// The pencil marks that were read. Some empty cells may have none.
    pub(super) marks: Option<Marks>,
    pub(super) doubtful: Vec<Cell>,
    /// Those of the doubtful cells whose pencil marks may be misread.
    pub(super) doubtful_marks: Vec<Cell>,
    /// Whether the picture shows signs of a rule that the reading lacks.
    pub(super) has_other_marks: bool,
    /// What a reader says of the picture, unless it is sure.
    pub(super) refusal: Option<ReadError>,
    pub(super) corners: Option<[[i32; 2]; 4]>,
    pub(super) straightened: Vec<u8>,
    /// What was not read of a link. A picture has `None`.
    pub(super) unread: Option<Vec<String>>,
}

impl Scan {
    pub(super) const STRAIGHTENED_SIDE: usize = 432;

    pub(super) fn unreadable(reason: &str) -> Scan {
        Scan {
            status: ScanStatus::Unreadable,
            puzzle: Grid::empty(&Rules::default()).into(),
            marks: None,
            doubtful: Vec::new(),
            doubtful_marks: Vec::new(),
            has_other_marks: false,
            refusal: Some(ReadError::new(ReadErrorKind::Picture, reason)),
            corners: None,
            straightened: Vec::new(),
            unread: None,
        }
    }

    /// The same reading, which lacks some rules for this reason.
    pub(super) fn lacking_rules(self, reason: &str) -> Scan {
        let refusal = Some(ReadError::new(ReadErrorKind::Picture, reason));
        Scan { status: ScanStatus::Doubtful, refusal, has_other_marks: true, ..self }
    }

    /// How far it can be trusted.
    pub fn status(&self) -> ScanStatus {
        self.status
    }

    /// The givens and the entries, with the pencil marks if every empty cell has some. A few marks are
    /// only reminders, and a cell whose marks may be misread keeps all its candidates. It is empty if the
    /// picture is unreadable. The puzzle of a doubtful link stays [doubtful](Puzzle::unread).
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, if the reading is sure.
    pub fn into_sure_puzzle(self) -> Result<Puzzle, ReadError> {
        match self.refusal {
            Some(refusal) => Err(refusal),
            None => Ok(self.puzzle),
        }
    }

    /// The cells to compare with the picture, in reading order.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// For a link, a phrase for each thing that was not read, or that speaks against the reading. A sure
    /// link has some only if its stored solution bears the reading out.
    pub fn unread(&self) -> &[String] {
        self.unread.as_deref().unwrap_or_default()
    }

    /// Why it is not sure, with the names of any cells to compare.
    pub fn reason(&self) -> Option<&str> {
        let refusal = self.refusal.as_ref()?;
        // A doubtful link's refusal advises a scan, which this already is.
        let is_doubtful_link = refusal.kind() == ReadErrorKind::Doubtful;
        Some(if is_doubtful_link { refusal.problem() } else { refusal.reason() })
    }

    /// The reading as `ninefold scan` writes it, to be corrected and then read as any puzzle is. That of a
    /// link is in the format `rules`, with what was not read as comments.
    pub fn to_text(&self) -> String {
        if self.unread.is_some() { text_to_correct(&self.puzzle) } else { self.puzzle.to_string() }
    }

    /// Where the grid is: x and y in pixels, clockwise from its own top left.
    pub fn corners(&self) -> Option<[[f32; 2]; 4]> {
        self.corners.map(|corners| corners.map(|corner| corner.map(|pixels| pixels as f32)))
    }

    /// The record of `ninefold scan --to json`.
    pub fn to_json(&self) -> String {
        to_json(&self.record())
    }
}

#[doc(hidden)]
impl Scan {
    /// The scan of what a reader that keeps doubtful puzzles has made of a link.
    pub fn of_link(reading: Result<Record, ReadError>) -> Scan {
        let blank = Scan { unread: Some(Vec::new()), ..Scan::unreadable("") };
        let record = match reading {
            Ok(record) => record,
            Err(error) => return Scan { refusal: Some(error), ..blank },
        };
        let noted = record.unread_things().to_vec();
        let puzzle = record.into_puzzle();
        if puzzle.is_doubtful() {
            let refusal = Some(ReadError::doubtful(puzzle.unread()));
            let unread = Some(puzzle.unread().to_vec());
            Scan { status: ScanStatus::Doubtful, puzzle, refusal, unread, ..blank }
        } else {
            Scan { status: ScanStatus::Sure, puzzle, refusal: None, unread: Some(noted), ..blank }
        }
    }

    /// The grid alone, upright and flat: the side of a square, and its pixels as RGBA.
    pub fn straightened(&self) -> Option<(usize, &[u8])> {
        self.corners.map(|_| (Scan::STRAIGHTENED_SIDE, &self.straightened[..]))
    }

    /// Why it is not sure, without the names of the doubtful cells.
    pub fn problem(&self) -> Option<&str> {
        self.refusal.as_ref().map(ReadError::problem)
    }

    /// The fields of its JSON.
    pub fn record(&self) -> ScanRecord {
        let header = match self.status {
            ScanStatus::Sure => Header::of(&self.puzzle, Status::Sure),
            ScanStatus::Doubtful => Header::of(&self.puzzle, Status::Doubtful),
            ScanStatus::Unreadable => Header::labelled(None, Status::Unreadable),
        };
        let has_reading = self.status != ScanStatus::Unreadable;
        ScanRecord {
            header,
            grid: has_reading.then(|| json_line(self.puzzle.grid())),
            candidates: self.marks.as_ref().map(sukaku),
            doubtful: self.doubtful.iter().copied().map(WrittenCell::from).collect(),
            doubtful_marks: self.doubtful_marks.iter().copied().map(WrittenCell::from).collect(),
            has_other_marks: self.has_other_marks,
            corners: self.corners,
            // The header of a doubtful puzzle has the list already.
            unread: self.unread.clone().filter(|_| !self.puzzle.is_doubtful()),
            presentation: WrittenPresentation::of(&self.puzzle),
            message: self.reason().map(str::to_owned),
        }
    }
}

/// The record of `ninefold scan --to json`. That of an unreadable picture or link has no `puzzle`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("x-statuses" = ["sure", "doubtful", "unreadable"])))]
pub struct ScanRecord {
    #[serde(flatten)]
    header: Header,
    /// The givens and the entries, as a line, unless the scan is unreadable.
    grid: Option<String>,
    /// The pencil marks, if any were read.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    /// The cells to compare with the picture.
    doubtful: Vec<WrittenCell>,
    /// Those of them whose pencil marks may be misread.
    doubtful_marks: Vec<WrittenCell>,
    /// Whether the picture shows cages, regions, lines or the like that were not read.
    has_other_marks: bool,
    /// Where the grid is: x and y in pixels, clockwise from its own top left.
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[[i32; 2]; 4]>,
    /// For a link, a phrase for each thing that was not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<Vec<String>>,
    #[serde(flatten)]
    presentation: WrittenPresentation,
    /// Why it is not sure.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl ScanRecord {
    /// The record of a file that is no picture.
    pub fn unreadable(message: &str) -> ScanRecord {
        Scan::unreadable(message).record()
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}
