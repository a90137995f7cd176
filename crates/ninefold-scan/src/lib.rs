//! A puzzle from a picture. `ninefold-vision` says what each cell seems to hold, and `judge` how far the
//! rules bear that out.

#![forbid(unsafe_code)]

#[cfg(feature = "files")]
mod file;
mod judge;
mod result;
mod unread;

#[cfg(feature = "files")]
pub use file::read_picture;
use ninefold_vision::{Miss, Picture};
pub use result::{Scan, ScanRecord, ScanStatus};

use ninefold_base::Cell;
use ninefold_core::format::{ReadError, ReadErrorKind};
use ninefold_core::rules::{Rule, Rules, note};

/// The largest sensors of phones have 200 million pixels, but save 50 million at most unless asked.
const MOST_PIXELS: usize = 64_000_000;

/// Reads a 9x9 puzzle from a photo or a screenshot, with the player's entries and pencil marks.
///
/// ```
/// let white = vec![255; 300 * 200 * 4];
/// let scan = ninefold::Scanner::new().scan(&white, 300, 200)?;
/// assert_eq!(scan.status(), ninefold::ScanStatus::Unreadable);
/// assert_eq!(scan.reason(), Some("no 9x9 grid was found in this picture"));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scanner {
    corners: Option<[[f32; 2]; 4]>,
    rules: Vec<Rule>,
    noted_rules: Option<String>,
}

impl Scanner {
    /// One that finds the grid by itself, and takes it for a classic puzzle.
    pub fn new() -> Scanner {
        Scanner::default()
    }

    /// Says roughly where the grid is: x and y of its corners in pixels, in order around it.
    #[must_use]
    pub fn corners(self, corners: [[f32; 2]; 4]) -> Scanner {
        Scanner { corners: Some(corners), ..self }
    }

    /// Gives the puzzle these rules, by which the reading is then judged. No rule is read from pixels,
    /// but a PNG file of ours names its own, and these are added to them.
    #[must_use]
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> Scanner {
        Scanner { rules: rules.into_iter().collect(), ..self }
    }

    /// Gives the text of a PNG file's chunk `Sudoku rules`, for a front end that decodes the file itself.
    /// It is no public API.
    #[doc(hidden)]
    #[must_use]
    pub fn noted_rules(self, text: Option<String>) -> Scanner {
        Scanner { noted_rules: text, ..self }
    }

    /// Reads at most 64 million pixels, row by row, with a byte for each channel: grey, grey and alpha,
    /// RGB or RGBA. A picture with no puzzle is no error, but an [unreadable](ScanStatus::Unreadable) scan.
    pub fn scan(&self, pixels: &[u8], width: usize, height: usize) -> Result<Scan, ReadError> {
        check_size(width, height)?;
        let rules = Rules::default().with(self.rules.iter().cloned())?;
        let noted = self
            .noted_rules
            .as_deref()
            .map_or(Some(rules.clone()), |text| note::added_to(&rules, text));
        let picture = Picture::new(width, height, pixels).ok_or_else(|| {
            let reason =
                format!("{} bytes are not the pixels of a {width}x{height} picture", pixels.len());
            ReadError::new(ReadErrorKind::Malformed, reason)
        })?;
        let sighting = match self.corners {
            Some(corners) => ninefold_vision::sight_within(&picture, corners),
            None => ninefold_vision::sight(&picture),
        };
        Ok(match sighting {
            Ok(sighting) => match noted {
                Some(rules) => judge::judge(&sighting, &rules),
                None => judge::judge(&sighting, &rules).doubted(
                    "this picture's file names rules that are unknown, or that differ from grid to grid",
                ),
            },
            Err(Miss::NoGrid) => Scan::unreadable("no 9x9 grid was found in this picture"),
            Err(Miss::OtherSize) => Scan::unreadable(
                "the grid in this picture is not 9x9, and no other size can be read",
            ),
            Err(Miss::Empty) => Scan::unreadable(
                "the grid in this picture has too few digits that can be read; for a killer or the like, type it or give its link",
            ),
        })
    }
}

/// The cells whose indexes pass a test, in reading order.
fn cells_where(test: impl Fn(usize) -> bool) -> Vec<Cell> {
    (0..81).filter(|&index| test(index)).map(|index| Cell::at(index / 9, index % 9)).collect()
}

fn check_size(width: usize, height: usize) -> Result<(), ReadError> {
    if width.saturating_mul(height) <= MOST_PIXELS {
        return Ok(());
    }
    let reason = format!(
        "this picture has {width}x{height} pixels, and the limit is {} million",
        MOST_PIXELS / 1_000_000
    );
    Err(ReadError::new(ReadErrorKind::TooLarge, reason))
}
