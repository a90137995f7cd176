//! A line of the input, with what it has been found to be.

use ninefold_sheet::Labelled;
use ninefold_syntax::maps::CageSum;
use ninefold_syntax::rows::Row;

use super::fields::{self, FieldKind};
use super::rule_names::{self, Doubt};
use super::{ReadError, Reading, Record, statement};
use crate::rules::{Rule, RuleError, RuleKind};

#[derive(Clone)]
pub(super) struct Line {
    /// From 1.
    pub number: u64,
    /// Its text without forum tags, and with plain characters in the place of typeset ones.
    pub text: String,
    pub kind: LineKind,
}

#[derive(Clone)]
pub(super) enum LineKind {
    /// Only white space.
    Gap,
    Comment(Words),
    /// A title, a caption, or something that may be a rule.
    Words(Words),
    /// A line such as `title: Spring`, with its words if it holds the setter's.
    Labelled(Box<Result<Labelled, String>>, Option<Words>),
    /// A line such as `solution: ...`, and the puzzle that it is unless it is the solution of another.
    Solution(String, Option<Box<Reading>>),
    /// A forum's tag, a code fence, or a line of a program.
    Code,
    /// A whole puzzle, or the error for something that is nearly one.
    Puzzle(Box<Reading>),
    /// As many blanks as a grid has cells: an empty grid if rules follow, and otherwise a frame.
    Blanks(Box<Record>),
    /// A row of a 9x9, good or bad.
    Row(Row),
    /// Part of a grid's frame.
    Frame,
    /// A short row that belongs to no grid, such as a page's number.
    LoneNumber,
    /// A few rows that make no grid, and their error.
    StrayRows(Box<ReadError>),
    /// `[State]`, the heading of a player's entries.
    State,
    /// A move in a game of Simple Sudoku.
    Move,
    /// Constraints of the Interactive Sudoku Solver, and nothing else.
    Iss,
    /// A line such as `size 6`, with any rules after it.
    Size(usize, Result<Vec<Rule>, RuleError>),
    /// Rules with cells or numbers.
    Rules(Result<Vec<Rule>, RuleError>),
    /// Bare names of rules, and what they say if they turn out to be a title.
    Names(Result<Vec<Rule>, RuleError>, Words),
    /// The bare name of a rule whose map may follow, and what it says if it turns out to be a title.
    MapName(RuleKind, Words),
    Map(Map),
}

/// The text of a title, a caption or a comment.
#[derive(Clone)]
pub(super) struct Words {
    /// The words as they were written.
    pub title: String,
    /// One for each rule that they speak of.
    pub doubts: Vec<Doubt>,
}

/// A label for each cell, which says what region or cage it is in.
#[derive(Clone)]
pub(super) struct Map {
    pub kind: RuleKind,
    /// One row may hold the whole map.
    pub rows: Vec<MapRow>,
    /// The sums that follow a map of cages.
    pub sums: Vec<CageSum>,
}

#[derive(Clone)]
pub(super) struct MapRow {
    pub line: u64,
    pub labels: Vec<String>,
}

impl Line {
    /// A line that a stage has to pass on, though its text is gone.
    pub fn without_text(kind: LineKind, number: u64) -> Line {
        Line { number, text: String::new(), kind }
    }

    /// The same line as mere words, once it has turned out to be nothing more.
    pub fn into_words(self) -> Line {
        let words = match self.kind {
            LineKind::Names(_, words) | LineKind::MapName(_, words) => words,
            _ => Words::of(self.text.trim()),
        };
        Line { kind: LineKind::Words(words), ..self }
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.kind, LineKind::Gap)
    }

    pub fn is_labelled(&self) -> bool {
        matches!(self.kind, LineKind::Labelled(..))
    }

    /// Whether it is written as a rule, or as several.
    pub fn is_rule(&self) -> bool {
        use LineKind::*;
        matches!(self.kind, Rules(_) | Names(..) | Map(_) | Iss)
    }

    /// Whether it holds only bare names of rules.
    pub fn is_names(&self) -> bool {
        matches!(self.kind, LineKind::Names(..))
    }

    /// Whether it is a gap, or a comment that names no rule. Such a line may stand inside anything.
    pub fn is_filler(&self) -> bool {
        self.is_gap() || matches!(&self.kind, LineKind::Comment(words) if words.doubts.is_empty())
    }

    /// Titles have capitals, and the ids of rules have none.
    pub fn has_capital(&self) -> bool {
        self.text.contains(char::is_uppercase)
    }

    pub fn words(&self) -> Option<&Words> {
        match &self.kind {
            LineKind::Comment(words) | LineKind::Words(words) => Some(words),
            LineKind::Labelled(_, words) => words.as_ref(),
            _ => None,
        }
    }

    pub fn doubts(&self) -> &[Doubt] {
        self.words().map_or(&[], |words| &words.doubts)
    }
}

impl Words {
    pub fn of(written: &str) -> Words {
        let doubts = match fields::split_at_rules_label(written) {
            Some(("", stated)) => FieldKind::Rules.examine("rules", stated).doubts,
            _ => statement::doubts_in_words(written),
        };
        Words { title: written.trim_end_matches([',', ';']).to_owned(), doubts }
    }

    pub fn of_comment(comment: &str) -> Words {
        Words { title: comment.to_owned(), doubts: rule_names::doubts_in(comment) }
    }

    /// The words of a line that parses as rules of these kinds. Even as a title, it raises a doubt
    /// for each, unless it is one word such as "Extra" or "Windows", which any title might be.
    pub fn naming(written: &str, kinds: impl IntoIterator<Item = RuleKind>) -> Words {
        let mut words = Words::of(written);
        let is_one_word = written.parse::<RuleKind>().is_ok() && !written.contains(['-', ' ']);
        if words.doubts.is_empty() && !is_one_word {
            let doubt = |kind| Doubt::of_kinds(format!("\"{written:.80}\""), vec![kind]);
            words.doubts = kinds.into_iter().map(doubt).collect();
        }
        words
    }
}

impl Map {
    /// A map of which no row has been read.
    pub fn new(kind: RuleKind) -> Map {
        Map { kind, rows: Vec::new(), sums: Vec::new() }
    }

    pub fn with_first_row(kind: RuleKind, line: u64, labels: Vec<String>) -> Map {
        Map { kind, rows: vec![MapRow { line, labels }], sums: Vec::new() }
    }

    /// The labels of all its rows, in reading order.
    pub fn labels(&self) -> Vec<String> {
        self.rows.iter().flat_map(|row| &row.labels).cloned().collect()
    }
}
