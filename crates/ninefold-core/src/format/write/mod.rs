//! Writes a puzzle in each format.

mod classic;
mod f_puzzles;
mod grids;
mod iss;
mod presented;
mod reduce;

use std::fmt;

use ninefold_base::Alphabet;
pub use presented::text_to_correct;

use super::Format;
use super::json::{ConvertRecord, to_json, with_hard_spaces_escaped};
use super::sukaku::sukaku;
use crate::model::{Grid, Puzzle};
use crate::rules::{Rule, Rules};

/// A format that would lose a puzzle's size or rules, or that it is doubtful.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the format `{format}` has no room for {lost}; use `rules` or `json`")]
pub struct WriteError {
    format: Format,
    lost: String,
}

impl Format {
    /// Whether it can hold a puzzle with these rules.
    pub fn check(self, rules: &Rules) -> Result<(), WriteError> {
        if !self.has_room_for(rules.size()) {
            let lost = format!("a grid of {0}x{0}", rules.size());
            return Err(WriteError { format: self, lost });
        }
        let lost_rule = match self {
            Format::Json | Format::Rules | Format::FPuzzles => None,
            Format::Iss => rules.iter().find(|rule| !iss::holds(rule, rules)),
            _ => rules.iter().next(),
        };
        match lost_rule {
            Some(rule) => {
                Err(WriteError { format: self, lost: format!("the rule `{}`", rule.kind()) })
            }
            None => Ok(()),
        }
    }

    fn has_room_for(self, size: usize) -> bool {
        match self {
            Format::Cells | Format::Marks | Format::Sukaku | Format::Hodoku => size == 9,
            Format::Iss => size <= iss::LARGEST_SIZE,
            _ => true,
        }
    }
}

#[doc(hidden)]
impl Format {
    /// As [`check`](Self::check), and whether a doubtful puzzle would read back as doubtful. A table with
    /// columns for a presentation has room for any rules, since a cell of it can hold a JSON record.
    pub fn check_puzzle(self, puzzle: &Puzzle) -> Result<(), WriteError> {
        match self {
            Format::Csv if puzzle.is_presented() => Ok(()),
            _ if !puzzle.is_doubtful() => self.check(puzzle.rules()),
            Format::Json | Format::Rules | Format::FPuzzles => Ok(()),
            _ => {
                let lost = "what was not read of a doubtful puzzle, which would then pass for sure";
                Err(WriteError { format: self, lost: lost.to_owned() })
            }
        }
    }
}

impl Puzzle {
    /// The puzzle as a whole document in a format, without a final line end.
    ///
    /// A format that has neither entries nor marks gets the givens alone. `Marks` and `Sukaku`
    /// show every filled cell as its one digit.
    ///
    /// No rule is ever left out. Where [`Format::check`] finds no room for the rules, they follow a
    /// drawn grid as lines, and a one-line format after a tab and `rules:`. Any other format, and one
    /// with no room for the size, gives way to `Rules`.
    ///
    /// `Rules`, `Json`, `Csv` and `FPuzzles` keep the title, the author, the description and the stored
    /// solution. Only they can say that a puzzle is doubtful. For such a puzzle, any other
    /// format gives way to `Json` if it takes one line, and otherwise to `Rules`.
    ///
    /// ```
    /// use ninefold::{Format, Puzzle};
    ///
    /// let puzzle: Puzzle = format!("53..7{}", ".".repeat(76)).parse()?;
    /// assert!(puzzle.to_text(Format::Spaced).starts_with("5 3 0 0 7 0 0 0 0\n"));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn to_text(&self, format: Format) -> String {
        use Format::*;
        let rules = self.rules();
        match format {
            Csv if self.is_presented() => presented::table(self),
            FPuzzles => self.in_own_terms(FPuzzles),
            Json | Line | Sukaku | Hodoku | Iss if self.is_doubtful() => self.in_own_terms(Json),
            _ if self.is_doubtful() => self.in_own_terms(Rules),
            _ if format.check(rules).is_ok() => self.in_own_terms(format),
            _ if !format.has_room_for(rules.size()) => self.in_own_terms(Rules),
            Line | Sukaku | Hodoku => {
                format!("{}\t{}", self.in_own_terms(format), rules_field(rules))
            }
            Grid | Spaced | Boxed | Marks => self.in_own_terms(format) + &grids::rule_lines(rules),
            Csv => format!("puzzle,rules\n{},{}", self.givens(), rule_list(rules)),
            _ => self.in_own_terms(Rules),
        }
    }

    /// The puzzle with only as much of its rules as the format itself has a place for.
    fn in_own_terms(&self, format: Format) -> String {
        let givens = self.givens();
        match format {
            Format::Line => givens.to_string(),
            Format::Grid => grids::compact(givens),
            Format::Spaced => grids::spaced(givens),
            Format::Boxed => grids::boxed(givens),
            Format::Rules => presented::rules_text(self),
            Format::Cells => classic::cell_list(givens),
            Format::Marks => classic::marks_grid(&self.all_marks()),
            Format::Sukaku => sukaku(&self.all_marks()),
            Format::Hodoku => classic::hodoku(self),
            Format::Iss => iss::text(self),
            Format::FPuzzles => f_puzzles::link(self),
            Format::Csv => format!("puzzle\n{givens}"),
            Format::Json => with_hard_spaces_escaped(&to_json(&ConvertRecord::new(self, None))),
        }
    }

    /// The shortest format that keeps all of it on one line.
    pub(super) fn line_format(&self) -> Format {
        let rules = self.rules();
        let has_characters = rules.alphabet() == Alphabet::STANDARD;
        if !self.is_started() && rules.is_plain() && has_characters {
            Format::Line
        } else if self.is_started() && rules.is_classic() {
            Format::Hodoku
        } else {
            Format::Json
        }
    }
}

/// One line that parses back to the puzzle: its givens or, once it is started, a HoDoKu line. With
/// further rules or fog, it is JSON. So it is for a doubtful puzzle, which reads back as doubtful.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let has_fog = self.presentation().fog.is_some();
        f.pad(&self.to_text(if has_fog { Format::Json } else { self.line_format() }))
    }
}

/// The field that carries the rules on a puzzle's line, such as `rules: diagonal; odd r1c1`.
pub fn rules_field(rules: &Rules) -> String {
    format!("rules: {}", rule_list(rules))
}

fn rule_list(rules: &Rules) -> String {
    Vec::from_iter(rules.iter().map(Rule::to_string)).join("; ")
}

/// A full grid alone, in a format that has room for its size. It is an answer, and needs no rules.
pub fn solution_text(solution: &Grid, format: Format) -> String {
    Puzzle::new(solution.clone()).in_own_terms(format)
}
