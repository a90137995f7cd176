//! A puzzle with what stood around it in its file.

use std::sync::Arc;

use ninefold_base::{Alphabet, Digit};

use super::fields::Verdict;
use super::rule_names::Doubt;
use super::{ReadError, Reading, names};
use crate::canonical::Disguise;
use crate::format::Format;
use crate::model::{Grid, Puzzle};
use crate::rules::{Rule, Rules};

/// One puzzle of an input, with its place and the text that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) line: u64,
    pub(super) format: Format,
    /// Boxed, since a plain line has none.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    title: Option<String>,
    columns: Vec<(Arc<str>, String)>,
    warning: Option<String>,
    unread: Option<String>,
    solution: Option<String>,
    /// Why it may have rules that are not in the puzzle. The last stage of reading settles them.
    doubts: Vec<Doubt>,
}

impl Record {
    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The same place, title and columns, with another puzzle. If that has other givens, whatever
    /// [states a solution](Self::stated_solution) is emptied.
    #[must_use]
    pub fn with_puzzle(mut self, puzzle: Puzzle) -> Record {
        if let Some(extras) =
            self.extras.as_mut().filter(|_| puzzle.givens() != self.puzzle.givens())
        {
            extras.solution = None;
            for (name, value) in &mut extras.columns {
                if solution_in(name, value, self.puzzle.rules().size()).is_some() {
                    value.clear();
                }
            }
        }
        Record { puzzle, ..self }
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
    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    /// The name and value of each other column of its table. Text beside a one-line puzzle is
    /// the column `note`.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        let columns = self.extras.iter().flat_map(|extras| &extras.columns);
        columns.map(|(name, value)| (&**name, &**value))
    }

    /// The cells of the solution that the file states for it, unchecked: they may be wrong, or too
    /// few. It is a column or field named like a solution, or a run of digits beside the puzzle.
    pub fn stated_solution(&self) -> Option<String> {
        let own = self.extras.as_ref()?.solution.as_deref().map(|value| ("solution", value));
        own.into_iter()
            .chain(self.columns())
            .find_map(|(name, value)| solution_in(name, value, self.puzzle.rules().size()))
    }

    /// Something about the reading that the user should check.
    #[inline]
    pub fn warning(&self) -> Option<&str> {
        self.extras.as_ref()?.warning.as_deref()
    }

    /// The drawings, colours or words that came with it and may stand for a rule that was not read.
    /// They are the likely cause if it has several solutions.
    pub fn unread(&self) -> Option<&str> {
        self.extras.as_ref()?.unread.as_deref()
    }

    /// Adds to what was not read, and warns of it all.
    pub(super) fn leaving_unread(mut self, things: impl IntoIterator<Item = String>) -> Record {
        let mut things = things.into_iter().peekable();
        if things.peek().is_some() {
            let extras = self.extras.get_or_insert_default();
            let unread = Vec::from_iter(extras.unread.take().into_iter().chain(things)).join(", ");
            extras.warning = Some(format!("it may have a rule that was not read: it has {unread}"));
            extras.unread = Some(unread);
        }
        self
    }

    #[inline]
    pub(super) fn new(puzzle: impl Into<Puzzle>, format: Format, line: u64) -> Record {
        Record { puzzle: puzzle.into(), line, format, extras: None }
    }

    /// In the shortest format that keeps all of it.
    pub(super) fn on_one_line(puzzle: Puzzle, line: u64) -> Record {
        let format = puzzle.line_format();
        Record::new(puzzle, format, line)
    }

    /// Keeps a title that it already has.
    pub(super) fn titled(mut self, title: Option<String>) -> Record {
        if let Some(title) = title.filter(|title| !title.is_empty()) {
            self.extras.get_or_insert_default().title.get_or_insert(title);
        }
        self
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

    /// With these rules besides its own.
    pub(super) fn ruled(self, rules: impl IntoIterator<Item = Rule>) -> Reading {
        let puzzle = self.puzzle.with_rules(rules)?;
        let is_kept = self.format.check(puzzle.rules()).is_ok();
        Ok(Record { puzzle, format: if is_kept { self.format } else { Format::Rules }, ..self })
    }

    pub(super) fn shaped(self, format: Format) -> Record {
        Record { format, ..self }
    }

    pub(super) fn with_column(mut self, name: Arc<str>, value: String) -> Record {
        self.extras.get_or_insert_default().columns.push((name, value));
        self
    }

    pub(super) fn with_solution(mut self, solution: Option<String>) -> Record {
        if solution.is_some() {
            self.extras.get_or_insert_default().solution = solution;
        }
        self
    }

    pub(super) fn doubting(mut self, doubts: impl IntoIterator<Item = Doubt>) -> Record {
        for doubt in doubts {
            self.extras.get_or_insert_default().doubts.push(doubt);
        }
        self
    }

    pub(super) fn has_doubts(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| !extras.doubts.is_empty())
    }

    pub(super) fn take_doubts(&mut self) -> Vec<Doubt> {
        self.extras.as_mut().map(|extras| std::mem::take(&mut extras.doubts)).unwrap_or_default()
    }

    /// For a record that was read from a field: the puzzle, with nothing but the doubts about it.
    pub(super) fn bare(mut self) -> Record {
        let doubts = self.take_doubts();
        let unread = self.unread().map(String::from);
        Record { extras: None, ..self }.doubting(doubts).leaving_unread(unread)
    }

    /// With what a column, a field or a note says about the rules.
    pub(super) fn judged(self, verdict: Verdict) -> Reading {
        if let Some(error) = verdict.error {
            return Err(error.into());
        }
        let record = self.doubting(verdict.doubts).warned(verdict.warning);
        if verdict.rules.is_empty() { Ok(record) } else { record.ruled(verdict.rules) }
    }

    pub(super) fn warned(mut self, warning: impl Into<Option<String>>) -> Record {
        if let Some(warning) = warning.into() {
            self.extras.get_or_insert_default().warning = Some(warning);
        }
        self
    }
}

#[doc(hidden)]
impl Record {
    /// With a puzzle that has the same solution, so that whatever states it still holds. Columns
    /// that describe the old givens are emptied.
    pub fn with_equivalent(mut self, puzzle: Puzzle) -> Record {
        const OF_GIVENS: &str =
            "er ep ed level hardest explained effort canonical drill rating difficulty clues";
        let columns = self.extras.iter_mut().flat_map(|extras| &mut extras.columns);
        for (name, value) in columns.filter(|_| puzzle != self.puzzle) {
            if OF_GIVENS.split(' ').any(|stale| name.eq_ignore_ascii_case(stale)) {
                value.clear();
            }
        }
        Record { puzzle, ..self }
    }

    /// Whatever states a solution is disguised alike or, if it is no grid, emptied.
    pub fn disguised(mut self, disguise: &Disguise) -> Record {
        let rules = self.puzzle.rules();
        let follow = |name: &str, value: &mut String| {
            let Some(stated) = solution_in(name, value, rules.size()) else { return };
            let copy = grid_of(&stated, rules).map(|grid| disguise.grid(&grid).to_string());
            *value = match copy.unwrap_or_default() {
                copy if value.contains(&stated) => value.replace(&stated, &copy),
                copy => copy,
            };
        };
        if let Some(extras) = &mut self.extras {
            extras.solution.iter_mut().for_each(|value| follow("solution", value));
            extras.columns.iter_mut().for_each(|(name, value)| follow(name, value));
        }
        Record { puzzle: disguise.puzzle(&self.puzzle), ..self }
    }
}

/// The cells are in the puzzle's own symbols, or in those of JSON.
fn grid_of(cells: &str, rules: &Rules) -> Option<Grid> {
    [rules.alphabet(), Alphabet::STANDARD].into_iter().find_map(|alphabet| {
        let value = |symbol: char| {
            let is_meant = |&digit: &Digit| alphabet.character(digit).eq_ignore_ascii_case(&symbol);
            Digit::up_to(rules.size()).find(is_meant).map(Digit::value)
        };
        Grid::from_digits_with_rules(rules, &cells.chars().map(value).collect::<Option<Vec<u8>>>()?)
    })
}

/// The cells of the solution that a column states, if it states one.
fn solution_in(name: &str, value: &str, size: usize) -> Option<String> {
    if size == 9 {
        return classic_solution_in(name, value);
    }
    let words = Vec::from_iter(
        value.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()),
    );
    if !names::is_solution(name) {
        return words.into_iter().find(|word| word.len() == size * size).map(String::from);
    }
    let figure = |word: &str| Some(Alphabet::STANDARD.character(Digit::new(word.parse().ok()?)?));
    let numbers =
        (words.len() == size * size).then(|| words.iter().map(|word| figure(word)).collect());
    Some(numbers.flatten().unwrap_or_else(|| words.concat()))
        .filter(|cells: &String| 2 * cells.len() > size * size)
}

fn classic_solution_in(name: &str, value: &str) -> Option<String> {
    // Anything shorter is a count, a time or a flag.
    const SHORTEST: usize = 41;
    let cells = if !names::is_solution(name) {
        let mut runs = value.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
        let is_full = |run: &&str| run.len() >= 72 && run.matches(['0', '.']).count() < 9;
        runs.find(is_full)?.trim_matches('.').to_owned()
    } else if ["e+80", "e80"].iter().any(|power| value.trim().to_lowercase().ends_with(power)) {
        // A spreadsheet has rounded it, and that must not pass for no solution at all.
        return Some(value.trim().to_owned());
    } else {
        // A spreadsheet writes it as a number, with its own points.
        let value = value.strip_suffix(".0").unwrap_or(value);
        let bare = value.replace(|symbol: char| !symbol.is_alphanumeric(), "");
        match bare.len() >= 81 {
            true => bare,
            false => value.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '.', ""),
        }
    };
    (cells.matches(|symbol: char| symbol.is_ascii_digit()).count() >= SHORTEST).then_some(cells)
}

/// A puzzle that comes from no file. Its line is 0.
impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Record {
        Record::on_one_line(puzzle, 0)
    }
}
