//! A puzzle with what stood around it in its file.

use std::sync::Arc;

use ninefold_base::Alphabet;
use ninefold_sheet::Sheet;
use ninefold_syntax::spreadsheet;

use super::fields::Findings;
use super::rule_names::{self, Doubt};
use super::{ReadError, stated_solution};
use crate::canonical::Disguise;
use crate::format::Format;
use crate::model::{Presentation, Puzzle, word_index};
use crate::rules::Rule;

/// The columns that describe a puzzle's givens, and are out of date once those change.
const COLUMNS_ABOUT_GIVENS: [&str; 12] = [
    "er",
    "ep",
    "ed",
    "level",
    "hardest",
    "explained",
    "effort",
    "canonical",
    "drill",
    "rating",
    "difficulty",
    "clues",
];

/// A record, or the reason why it could not be read.
pub(super) type Reading = Result<Record, ReadError>;

/// Sets the line of a record, or of an error that has none yet.
pub(super) fn on_line(reading: Reading, line: u64) -> Reading {
    reading.map(|record| record.on_line(line)).map_err(|error| error.on_line(line))
}

/// Whether the format gives each row a line of its own, and has no place for rules.
pub(super) fn is_drawn(format: Format) -> bool {
    matches!(format, Format::Grid | Format::Spaced | Format::Boxed | Format::Marks)
}

/// One puzzle of an input, with its place and the text that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) line: u64,
    pub(super) format: Format,
    /// Boxed, since a plain line has none.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Extras {
    /// The line of words above it, or the name of its collection. A title of its own is the puzzle's.
    heading: Option<String>,
    columns: Vec<(Arc<str>, String)>,
    warning: Option<String>,
    /// A phrase for each thing that was not read.
    unread_things: Vec<String>,
    /// Those phrases as one text.
    unread: Option<String>,
    /// A solution as a field states it, unless that has become the puzzle's stored solution.
    solution: Option<String>,
    /// It says that its words and drawings stand for no rule, or has a list of what was not read.
    accounts_for_words: bool,
    /// Reasons to think that it has rules which are not in the puzzle. The last stage of reading settles them.
    doubts: Vec<Doubt>,
    /// The drawings and the prose of a link. The last stage of reading has them interpreted.
    sheet: Option<Sheet>,
}

/// A sheet has coordinates, which are only partly ordered, but no record that leaves the reader has a sheet.
impl Eq for Extras {}

impl Record {
    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle alone.
    #[inline]
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The same place, title and columns, with another puzzle. If that has other givens, whatever
    /// [states a solution](Self::stated_solution) is emptied.
    ///
    /// A puzzle with no title, author, description or stored solution of its own gets those that are still
    /// true of it. A doubtful record stays doubtful.
    #[must_use]
    pub fn with_puzzle(mut self, mut puzzle: Puzzle) -> Record {
        let old = &self.puzzle;
        let has_other_givens = puzzle.givens() != old.givens();
        if puzzle.is_presented() {
            if old.is_doubtful() {
                puzzle.presentation_mut().unread = old.unread().to_vec();
            }
        } else if has_other_givens {
            puzzle = puzzle.with_presentation(old.presentation().of_changed_grid(old.rules()));
        } else {
            puzzle = puzzle.presented_as(old);
        }
        if let Some(extras) = self.extras.as_mut().filter(|_| has_other_givens) {
            extras.solution = None;
            for (name, value) in &mut extras.columns {
                if stated_solution::find(name, value, self.puzzle.rules().size()).is_some() {
                    value.clear();
                }
            }
        }
        self.follow_presentation(puzzle.presentation());
        Record { puzzle, ..self }
    }

    /// Makes its columns and its stated solution agree with a new presentation.
    fn follow_presentation(&mut self, new: &Presentation) {
        let old = self.puzzle.presentation();
        let Some(extras) = &mut self.extras else { return };
        for (name, value) in &mut extras.columns {
            let text = new.column(name);
            if text != old.column(name) {
                *value = text.unwrap_or_default();
                extras.accounts_for_words |= word_index(name).is_some();
            }
        }
        extras.solution.take_if(|_| new.solution.is_some());
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The format that is nearest to how it was written.
    #[inline]
    pub fn format(&self) -> Format {
        self.format
    }

    /// Its title, or the line of text or the comment just above it.
    #[inline]
    pub fn title(&self) -> Option<&str> {
        self.puzzle.title().or_else(|| self.heading())
    }

    /// The name and value of each other column of its table. Text beside a one-line puzzle is
    /// the column `note`.
    #[inline]
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        let columns = self.extras.iter().flat_map(|extras| &extras.columns);
        columns.map(|(name, value)| (&**name, &**value))
    }

    /// The cells of the solution that the file states for it, unchecked: they may be wrong, or too
    /// few. It is the puzzle's stored solution, a column or field named like a solution, or a run of
    /// digits beside the puzzle.
    pub fn stated_solution(&self) -> Option<String> {
        let stored = self.puzzle.presentation().column("solution");
        let field = self.extras.as_ref().and_then(|extras| extras.solution.as_deref());
        let own = field.or(stored.as_deref()).map(|value| ("solution", value));
        own.into_iter().chain(self.columns()).find_map(|(name, value)| {
            stated_solution::find(name, value, self.puzzle.rules().size())
        })
    }

    /// Something about the reading that the user should check.
    #[inline]
    pub fn warning(&self) -> Option<&str> {
        self.extras.as_ref()?.warning.as_deref()
    }

    /// The drawings, colours or words that came with it and may stand for a rule that was not read.
    /// They are the likely cause if it has several solutions.
    #[inline]
    pub fn unread(&self) -> Option<&str> {
        self.extras.as_ref()?.unread.as_deref()
    }

    /// Adds to the list of what was not read, and warns of the whole list.
    pub(super) fn leaving_unread(mut self, things: impl IntoIterator<Item = String>) -> Record {
        let mut all = self.unread_things().to_vec();
        let earlier = all.len();
        all.extend(things);
        if all.len() > earlier {
            let warning =
                format!("it may have a rule that was not read: it has {}", all.join(", "));
            self = self.noting_unread(&all).with_warning(warning);
        }
        self
    }

    /// Lists what was not read, with no warning, since the stored solution has borne the reading out.
    pub(super) fn noting_unread(mut self, things: &[String]) -> Record {
        if !things.is_empty() {
            let extras = self.extras.get_or_insert_default();
            extras.unread_things = things.to_vec();
            extras.unread = Some(things.join(", "));
        }
        self
    }

    pub(super) fn with_sheet(mut self, sheet: impl Into<Option<Sheet>>) -> Record {
        if let Some(sheet) = sheet.into() {
            self.extras.get_or_insert_default().sheet = Some(sheet);
        }
        self
    }

    #[inline]
    pub(super) fn has_sheet(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.sheet.is_some())
    }

    pub(super) fn take_sheet(&mut self) -> Option<Sheet> {
        self.extras.as_mut()?.sheet.take()
    }

    #[inline]
    pub(super) fn new(puzzle: impl Into<Puzzle>, format: Format, line: u64) -> Record {
        Record { puzzle: puzzle.into(), line, format, extras: None }
    }

    /// A record in the shortest one-line format that keeps all of the puzzle.
    pub(super) fn on_one_line(puzzle: Puzzle, line: u64) -> Record {
        let format = puzzle.line_format();
        Record::new(puzzle, format, line)
    }

    #[inline]
    pub(super) fn heading(&self) -> Option<&str> {
        self.extras.as_ref()?.heading.as_deref()
    }

    /// Gives it a heading, unless it already has one, or a title.
    pub(super) fn with_title(mut self, title: Option<String>) -> Record {
        if let Some(title) = title.filter(|title| !title.is_empty() && self.title().is_none()) {
            self.extras.get_or_insert_default().heading = Some(title);
        }
        self
    }

    /// Sets the puzzle's title, author or description, if that is the name and the text is not empty.
    pub(super) fn with_words(mut self, name: &str, text: &str) -> Record {
        if word_index(name).is_some() && !text.is_empty() {
            self.puzzle.presentation_mut().set_words(name, text.to_owned());
        }
        self
    }

    /// Notes that its words and drawings are not to be searched for the names of rules.
    pub(super) fn accounting_for_words(mut self) -> Record {
        self.extras.get_or_insert_default().accounts_for_words = true;
        self
    }

    pub(super) fn accounts_for_words(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.accounts_for_words)
    }

    pub(super) fn on_line(self, line: u64) -> Record {
        Record { line, ..self }
    }

    /// With the entries and marks of a grid that repeats its givens.
    pub(super) fn with_progress(self, progress: &Puzzle) -> Result<Record, ReadError> {
        match self.puzzle.with_progress(progress) {
            Ok(puzzle) => Ok(Record { puzzle, ..self }),
            Err(changed) => Err(ReadError::malformed(changed.to_string())),
        }
    }

    /// With these rules besides its own. If its format cannot hold them, it becomes `rules`.
    pub(super) fn with_rules(self, rules: impl IntoIterator<Item = Rule>) -> Reading {
        let puzzle = self.puzzle.with_rules(rules)?;
        let can_hold_them = self.format.check(puzzle.rules()).is_ok();
        let format = if can_hold_them { self.format } else { Format::Rules };
        Ok(Record { puzzle, format, ..self })
    }

    pub(super) fn with_format(self, format: Format) -> Record {
        Record { format, ..self }
    }

    /// A column for the title, the author or the description gives the puzzle those words.
    pub(super) fn with_column(mut self, name: Arc<str>, value: String) -> Record {
        self = self.with_words(&name, spreadsheet::without_guard(&value));
        if name.eq_ignore_ascii_case("solution")
            && self.puzzle.is_presented()
            && self.extras.as_ref().is_none_or(|extras| extras.solution.is_none())
        {
            self.store_solution(&value);
        }
        self.extras.get_or_insert_default().columns.push((name, value));
        self
    }

    /// Beside a title, an author or a description, a solution is the setter's, and the puzzle stores it. That of
    /// a plain data set stays with the record.
    pub(super) fn with_solution(mut self, solution: Option<String>) -> Record {
        if let Some(solution) = solution
            && !(self.puzzle.is_presented() && self.store_solution(&solution))
        {
            self.extras.get_or_insert_default().solution = Some(solution);
        }
        self
    }

    /// Makes these cells the puzzle's stored solution, and returns whether they are a grid of its size.
    pub(super) fn store_solution(&mut self, cells: &str) -> bool {
        let rules = self.puzzle.rules();
        let alphabet =
            if self.format == Format::Json { Alphabet::STANDARD } else { rules.alphabet() };
        let Some(solution) = stated_solution::grid_of(cells.trim(), rules, alphabet) else {
            return false;
        };
        if let Some(extras) = &mut self.extras {
            extras.solution = None;
        }
        self.puzzle.presentation_mut().solution = Some(solution);
        true
    }

    pub(super) fn with_doubts(mut self, doubts: impl IntoIterator<Item = Doubt>) -> Record {
        for doubt in doubts {
            self.extras.get_or_insert_default().doubts.push(doubt);
        }
        self
    }

    /// Whether it may have a rule that is not in the puzzle.
    pub(super) fn has_doubts(&self) -> bool {
        self.puzzle.is_doubtful()
            || self.extras.as_ref().is_some_and(|extras| !extras.doubts.is_empty())
    }

    pub(super) fn take_doubts(&mut self) -> Vec<Doubt> {
        self.extras.as_mut().map(|extras| std::mem::take(&mut extras.doubts)).unwrap_or_default()
    }

    /// Drops the heading, columns, solution and warning of a record that was read from a field, since the
    /// record around it has its own. What concerns its rules is kept.
    pub(super) fn without_description(mut self) -> Record {
        let doubts = self.take_doubts();
        let unread = self.unread_things().to_vec();
        let sheet = self.take_sheet();
        let accounts_for_words = self.accounts_for_words();
        let record = Record { extras: None, ..self };
        let record = record.with_doubts(doubts).leaving_unread(unread).with_sheet(sheet);
        if accounts_for_words { record.accounting_for_words() } else { record }
    }

    /// With what a column, a field or a note says about the rules.
    pub(super) fn with_findings(self, findings: Findings) -> Reading {
        if let Some(error) = findings.error {
            return Err(error.into());
        }
        if findings.are_of_words && self.accounts_for_words() {
            return Ok(self);
        }
        let record = self.with_doubts(findings.doubts).with_warning(findings.warning);
        if findings.rules.is_empty() { Ok(record) } else { record.with_rules(findings.rules) }
    }

    pub(super) fn with_warning(mut self, warning: impl Into<Option<String>>) -> Record {
        if let Some(warning) = warning.into() {
            self.extras.get_or_insert_default().warning = Some(warning);
        }
        self
    }
}

#[doc(hidden)]
impl Record {
    /// The phrases of which [`unread`](Self::unread) is made.
    pub fn unread_things(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.unread_things)
    }

    /// With the presentation of another puzzle, which its columns follow.
    #[must_use]
    pub fn presented_as(mut self, other: &Puzzle) -> Record {
        self.follow_presentation(other.presentation());
        Record { puzzle: self.puzzle.presented_as(other), ..self }
    }

    /// With a puzzle that has the same solution, so that whatever states it still holds. Columns
    /// that describe the old givens are emptied.
    pub fn with_equivalent(mut self, puzzle: Puzzle) -> Record {
        if let Some(extras) = &mut self.extras
            && puzzle != self.puzzle
        {
            for (name, value) in &mut extras.columns {
                if COLUMNS_ABOUT_GIVENS.iter().any(|stale| name.eq_ignore_ascii_case(stale)) {
                    value.clear();
                }
            }
        }
        Record { puzzle: puzzle.presented_as(&self.puzzle), ..self }
    }

    /// Its givens and rules as a cell of a table that has columns for its words and its stored solution. It is
    /// a JSON record wherever a line of cells would lose something, or its words would have it refused.
    pub fn table_cell(&self) -> String {
        let presentation = self.puzzle.presentation();
        let puzzle = Puzzle::new(self.puzzle.givens().clone()).presented_as(&self.puzzle);
        // A table that the user had to call classic is written as it came.
        let has_columns = self.columns().any(|(name, _)| word_index(name).is_some());
        let mut words = presentation.words().into_iter().flatten();
        let needs_account = (self.accounts_for_words() || !has_columns)
            && words.any(|text| !rule_names::doubts_in(text).is_empty());
        if needs_account || presentation.has_picture() {
            puzzle.to_text(Format::Json)
        } else {
            puzzle.to_string()
        }
    }

    /// Disguises the puzzle, and whatever states its solution. A stated solution that is not a whole
    /// grid is emptied.
    pub fn disguised(mut self, disguise: &Disguise) -> Record {
        let rules = self.puzzle.rules();
        if let Some(extras) = &mut self.extras {
            if let Some(solution) = &mut extras.solution {
                stated_solution::disguise("solution", solution, rules, disguise);
            }
            for (name, value) in &mut extras.columns {
                stated_solution::disguise(name, value, rules, disguise);
            }
        }
        Record { puzzle: disguise.puzzle(&self.puzzle), ..self }
    }
}

/// A puzzle that comes from no file. Its line is 0.
impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Record {
        Record::on_one_line(puzzle, 0)
    }
}
