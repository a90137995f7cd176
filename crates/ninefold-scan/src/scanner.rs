//! The [`Scanner`]: its options, and the way from pixels or a link to a [`Scan`].

use ninefold_base::Budget;
use ninefold_core::format::{ReadError, ReadErrorKind, TextReader};
use ninefold_core::rules::{Rule, Rules, note};
use ninefold_vision::{Miss, Picture};

use crate::judge::judge;
use crate::result::Scan;

/// The largest sensors of phones have 200 million pixels, but save 50 million at most unless asked.
pub(crate) const MOST_PIXELS: usize = 64_000_000;

/// Reads a 9x9 puzzle from a photo or a screenshot, with the player's entries and pencil marks. It also
/// says how much of a [link](Self::scan_link) was understood.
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
    budget: Budget,
}

impl Scanner {
    /// A scanner that finds the grid by itself, and takes it for a classic puzzle.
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

    /// Limits the search that judges a link. A link that is not judged in time is doubtful.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Scanner {
        Scanner { budget, ..self }
    }

    /// The best reading of one link, sure or not. A link that is damaged, or that holds no Sudoku, is an
    /// [unreadable](crate::ScanStatus::Unreadable) scan.
    ///
    /// ```
    /// let scan = ninefold::Scanner::new().scan_link("https://sudokupad.app/short");
    /// assert_eq!(scan.status(), ninefold::ScanStatus::Unreadable);
    /// ```
    pub fn scan_link(&self, link: &str) -> Scan {
        let reader = TextReader::new(link.as_bytes())
            .interpreter(ninefold_interpret::interpret)
            .rules(self.rules.iter().cloned())
            .budget(self.budget.clone())
            .keep_doubtful(true);
        Scan::of_link(reader.only())
    }

    /// Gives the text of a PNG file's chunk `Sudoku rules`, for a front end that decodes the file itself.
    /// It is no public API.
    #[doc(hidden)]
    #[must_use]
    pub fn noted_rules(self, text: Option<String>) -> Scanner {
        Scanner { noted_rules: text, ..self }
    }

    /// Reads at most 64 million pixels, row by row, with a byte for each channel: grey, grey and alpha,
    /// RGB or RGBA. A picture with no puzzle is no error, but an [unreadable](crate::ScanStatus::Unreadable) scan.
    pub fn scan(&self, pixels: &[u8], width: usize, height: usize) -> Result<Scan, ReadError> {
        check_size(width, height)?;
        let given_rules = Rules::default().with(self.rules.iter().cloned())?;
        let all_rules = match &self.noted_rules {
            Some(text) => note::added_to(&given_rules, text),
            None => Some(given_rules.clone()),
        };
        let Some(picture) = Picture::new(width, height, pixels) else {
            let reason =
                format!("{} bytes are not the pixels of a {width}x{height} picture", pixels.len());
            return Err(ReadError::new(ReadErrorKind::Malformed, reason));
        };
        let sighting = match self.corners {
            Some(corners) => ninefold_vision::sight_within(&picture, corners),
            None => ninefold_vision::sight(&picture),
        };
        Ok(match (sighting, all_rules) {
            (Ok(sighting), Some(rules)) => judge(&sighting, &rules),
            (Ok(sighting), None) => judge(&sighting, &given_rules).lacking_rules(
                "this picture's file names rules that are unknown, or that differ from grid to grid",
            ),
            (Err(miss), _) => Scan::unreadable(reason_for(miss)),
        })
    }
}

fn reason_for(miss: Miss) -> &'static str {
    match miss {
        Miss::NoGrid => "no 9x9 grid was found in this picture",
        Miss::OtherSize => "the grid in this picture is not 9x9, and no other size can be read",
        Miss::Empty => {
            "the grid in this picture has too few digits that can be read; for a killer or the like, type it or give its link"
        }
    }
}

/// Refuses a picture with too many pixels.
pub(crate) fn check_size(width: usize, height: usize) -> Result<(), ReadError> {
    if width.saturating_mul(height) <= MOST_PIXELS {
        return Ok(());
    }
    let reason = format!(
        "this picture has {width}x{height} pixels, and the limit is {} million",
        MOST_PIXELS / 1_000_000
    );
    Err(ReadError::new(ReadErrorKind::TooLarge, reason))
}
