//! Why a record could not be read.

use std::fmt;

use ninefold_syntax::SyntaxError;

use crate::rules::{RuleError, Rules};

/// A message quotes at most this many of the things that were not read, and this many characters of each.
const MOST_QUOTED: usize = 4;
const LONGEST_QUOTE: usize = 160;

/// A record, or a whole input, that could not be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<u64>,
    column: Option<usize>,
    /// The problem, followed by the words of the advice.
    reason: String,
    advice: Option<Advice>,
    /// How many bytes at the end of the reason are the advice.
    advice_length: usize,
    unread: Box<[String]>,
    columns: Box<[String]>,
}

/// Advice that each interface may want to word in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Advice {
    StateRules,
    ChooseColumn,
    CheckCells,
    CorrectReading,
    UseTool,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Something that is nearly a puzzle, or can be read in two ways.
    Malformed,
    /// A Sudoku of a size that is not supported.
    OtherSize,
    /// A Sudoku with rules that are not supported or not stated, or another kind of puzzle.
    Variant,
    /// A link that holds no puzzle, or holds it in a form that is not supported.
    Link,
    /// A binary file, or a picture that cannot be decoded.
    Binary,
    /// A record past a limit on its size or nesting.
    TooLarge,
    /// Input with no puzzle in it.
    NoPuzzle,
    /// The input itself failed.
    Io,
    /// A picture whose reading is not sure.
    Picture,
    /// A link whose rules were not all read, or whose reading a search did not bear out.
    Doubtful,
}

impl ReadError {
    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line of the fault, from 1, unless it concerns the whole input.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The character in that line, from 1, where one is to blame.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The [`reason`](Self::reason) without its closing advice, for an interface that words its own.
    /// [`may_be_classic`](Self::may_be_classic), [`needs_column`](Self::needs_column) and
    /// [`names_cells_to_check`](Self::names_cells_to_check) tell which advice was left out, and so does
    /// [`unread`](Self::unread). Advice to use another program is left out too.
    ///
    /// ```
    /// let error = "Killer Sudoku\n1..4.4....2.2..3".parse::<ninefold::Puzzle>().unwrap_err();
    /// assert!(error.may_be_classic() && error.reason().contains("--classic"));
    /// assert!(!error.problem().contains("--classic"));
    /// ```
    pub fn problem(&self) -> &str {
        &self.reason[..self.reason.len() - self.advice_length]
    }

    /// Whether the puzzle was refused only because words beside it name a variant, so that
    /// `Reader::classic` would read it.
    pub fn may_be_classic(&self) -> bool {
        self.advice == Some(Advice::StateRules)
    }

    /// Whether a table has puzzles in two columns, so that `Reader::column` must choose one.
    pub fn needs_column(&self) -> bool {
        self.advice == Some(Advice::ChooseColumn)
    }

    /// Whether the reason ends by naming the cells of a picture that were not read with certainty.
    pub fn names_cells_to_check(&self) -> bool {
        self.advice == Some(Advice::CheckCells)
    }

    /// For a [doubtful](ReadErrorKind::Doubtful) link, a phrase for each thing that was not read, or that speaks
    /// against the reading. The reason quotes only the first few. `Reader::as_read` would read such a link.
    pub fn unread(&self) -> &[String] {
        &self.unread
    }

    pub(super) fn malformed(reason: impl Into<String>) -> ReadError {
        ReadError::new(ReadErrorKind::Malformed, reason)
    }

    pub(super) fn link(reason: &str) -> ReadError {
        ReadError::new(ReadErrorKind::Link, reason)
    }

    pub(super) fn too_large(reason: &str) -> ReadError {
        ReadError::new(ReadErrorKind::TooLarge, reason)
    }

    pub(super) fn hodoku_solution() -> ReadError {
        ReadError::new(
            ReadErrorKind::Binary,
            "this is HoDoKu's .hsol file, which is not supported; in HoDoKu, choose Edit and Copy \
             Library, and paste that line",
        )
    }

    pub(super) fn no_puzzle() -> ReadError {
        ReadError::new(ReadErrorKind::NoPuzzle, "there is no puzzle in this input")
    }

    pub(super) fn other_size(side: usize) -> ReadError {
        let reason = format!("this is a {side}x{side} puzzle; the sizes are 4x4 to 25x25");
        ReadError::new(ReadErrorKind::OtherSize, reason)
    }

    pub(super) fn variant(rules: impl fmt::Display) -> ReadError {
        let reason = format!("this puzzle has variant rules that are not supported ({rules})");
        ReadError::new(ReadErrorKind::Variant, reason)
    }

    /// For a puzzle whose title or note names a rule that it does not state.
    pub(super) fn named_variant(evidence: &str) -> ReadError {
        let problem =
            format!("this puzzle seems to have variant rules that it does not state ({evidence})");
        ReadError::new(ReadErrorKind::Variant, problem).advising_option(Advice::StateRules, flag)
    }

    /// For a link that only a search can judge, where there is none.
    pub(super) fn needs_reader() -> ReadError {
        let problem =
            "this link has rules that are drawn or written in words; read it with a `Reader`";
        ReadError::new(ReadErrorKind::Doubtful, problem)
    }

    /// For a table in which the columns with these names are equally like the puzzles' column.
    pub(super) fn several_puzzle_columns(names: &[String]) -> ReadError {
        let first = &names[0];
        let second = &names[1];
        let problem = format!("the columns `{first:.40}` and `{second:.40}` both hold puzzles");
        ReadError::malformed(problem)
            .with_columns(names)
            .advising_option(Advice::ChooseColumn, flag)
    }

    pub(super) fn with_columns(self, names: &[String]) -> ReadError {
        ReadError { columns: names.into(), ..self }
    }

    /// Adds advice that names a command or a library, which a player in a browser does not have.
    pub(super) fn advising_tool(self, words: &str) -> ReadError {
        self.advising(Advice::UseTool, words)
    }

    pub(super) fn cell_count(count: usize, expected: usize) -> ReadError {
        ReadError::malformed(format!("this puzzle has {count} cells, not {expected}"))
    }

    /// Words advice that names an option of the reader. Other advice is left as it is.
    fn advising_option(self, advice: Advice, spell: impl Fn(&str) -> String) -> ReadError {
        let words = match advice {
            Advice::StateRules => format!(
                ". Write them under the grid, or give them with {}. If it is classic, use the option {}",
                spell("rules"),
                spell("classic")
            ),
            Advice::ChooseColumn => format!("; choose one with {}", spell("column")),
            Advice::CorrectReading => format!(
                ". {} writes a reading to correct, and {} answers for the rules that were read",
                spell("scan"),
                spell("as_read")
            ),
            Advice::CheckCells | Advice::UseTool => return self,
        };
        self.advising(advice, &words)
    }

    /// Replaces any advice that it has.
    fn advising(self, advice: Advice, words: &str) -> ReadError {
        let reason = format!("{}{words}", self.problem());
        ReadError { reason, advice: Some(advice), advice_length: words.len(), ..self }
    }

    /// Adds a likely cause to the problem.
    pub(super) fn because(self, cause: &str) -> ReadError {
        let (problem, advice) = self.reason.split_at(self.problem().len());
        ReadError { reason: format!("{problem}; {cause}{advice}"), ..self }
    }

    pub(super) fn stray(symbol: char) -> ReadError {
        ReadError::malformed(format!("stray {symbol:?} where a digit or a blank should be"))
    }

    /// Replaces the whole place. A place within a field that was read by itself means nothing outside it.
    pub(super) fn moved_to(self, line: u64) -> ReadError {
        ReadError { line: Some(line), column: None, ..self }
    }

    /// Names the part of the record that holds the fault.
    pub(super) fn within(self, part: &str) -> ReadError {
        let place = self.column.map_or(String::new(), |column| format!(", character {column}"));
        ReadError { reason: format!("{part}{place}: {}", self.reason), column: None, ..self }
    }

    pub(super) fn at_column(self, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self }
    }
}

#[doc(hidden)]
impl ReadError {
    /// An error with no place and no advice.
    pub fn new(kind: ReadErrorKind, reason: impl Into<String>) -> ReadError {
        ReadError {
            kind,
            line: None,
            column: None,
            reason: reason.into(),
            advice: None,
            advice_length: 0,
            unread: Box::default(),
            columns: Box::default(),
        }
    }

    /// The columns of a table among which `Reader::column` could choose, if that would help.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The refusal of a doubtful puzzle, given its `unread`.
    pub fn doubtful(unread: &[String]) -> ReadError {
        let mut quotes = Vec::from_iter(unread.iter().take(MOST_QUOTED).map(|thing| quote(thing)));
        if unread.len() > MOST_QUOTED {
            quotes.push(format!("and {} more", unread.len() - MOST_QUOTED));
        }
        let problem = format!("this link was not fully understood ({})", quotes.join("; "));
        ReadError { unread: unread.into(), ..ReadError::new(ReadErrorKind::Doubtful, problem) }
            .advising_option(Advice::CorrectReading, flag)
    }

    /// Sets the line, unless it is already known: the code that found the fault knows it best.
    #[must_use]
    pub fn on_line(self, line: u64) -> ReadError {
        ReadError { line: self.line.or(Some(line)), ..self }
    }

    /// Adds the advice to compare these cells, such as `r1c2 and r3c4`, with the picture.
    #[must_use]
    pub fn with_cells_to_check(self, cells: &str) -> ReadError {
        self.advising(Advice::CheckCells, &format!("; check {cells}"))
    }

    /// Words the advice for an interface whose options are not flags. `spell` gets `rules`, `classic`,
    /// `column`, `as_read` or the function `scan`, and returns that name as the interface writes it.
    #[must_use]
    pub fn with_option_names(self, spell: impl Fn(&str) -> String) -> ReadError {
        match self.advice {
            Some(advice) => self.advising_option(advice, spell),
            None => self,
        }
    }
}

/// An option, or the command `scan`, as the command line writes it.
fn flag(name: &str) -> String {
    if name == "scan" {
        "`ninefold scan LINK`".to_owned()
    } else {
        format!("--{}", name.replace('_', "-"))
    }
}

/// The start of a phrase, on one line. It may hold a setter's words, which must not drive a terminal.
fn quote(phrase: &str) -> String {
    let mut quote = phrase.replace(ninefold_sheet::is_unprintable, " ");
    if let Some((end, _)) = quote.char_indices().nth(LONGEST_QUOTE) {
        quote.truncate(end);
        quote.push_str(if phrase.ends_with('"') { "...\"" } else { "..." });
    }
    quote
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for ReadError {}

impl From<RuleError> for ReadError {
    fn from(error: RuleError) -> ReadError {
        ReadError::malformed(error.to_string())
    }
}

impl From<SyntaxError> for ReadError {
    fn from(error: SyntaxError) -> ReadError {
        match error {
            SyntaxError::Malformed(reason) => ReadError::malformed(reason),
            SyntaxError::MalformedAt { reason, line, column } => {
                ReadError::malformed(reason).on_line(line).at_column(column)
            }
            SyntaxError::TooLarge(reason) => ReadError::too_large(reason),
        }
    }
}

/// The plain rules of a size, if it is supported.
pub(super) fn plain_rules(side: usize) -> Result<Rules, ReadError> {
    Rules::new(side).map_err(|_| ReadError::other_size(side))
}
