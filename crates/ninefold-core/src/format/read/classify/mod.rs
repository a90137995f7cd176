//! Says what a line is by itself. A later stage may overrule that: the word `AABB` can be a row of
//! a map, and a whole 4x4 a row of a 16x16.

mod markup;
pub(super) mod row;

use row::{Row, Shape};

use super::fields::{self, FieldKind, Verdict};
use super::notation::{self, iss};
use super::rule_names::{self, Doubt, LONGEST_NAME};
use super::statement::{self, Statement};
use super::symbols::{self, Token};
use super::{Reading, Record, alphabets};
use crate::format::Format;
use crate::rules::{Rule, RuleError, RuleKind};

#[derive(Clone)]
pub(super) struct Line {
    /// From 1.
    pub number: u64,
    /// Without forum tags, and with plain characters in the place of typeset ones.
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    /// Only white space.
    Gap,
    Comment(Words),
    /// A title, a caption, or something that may be a rule.
    Words(Words),
    /// A forum's tag, a fence, or a line of a program.
    Code,
    /// A whole puzzle, or something that is nearly one.
    Puzzle(Box<Reading>),
    /// As many blanks as a grid has cells: an empty grid if rules follow, and otherwise a frame.
    Blanks(Box<Record>),
    /// A row of a 9x9, good or bad.
    Row(Row),
    Frame,
    /// A short row that belongs to no grid, such as a page's number.
    Scrap,
    /// The heading of a player's entries, `[State]`.
    State,
    /// A move in a game of Simple Sudoku.
    Move,
    /// Constraints of the Interactive Sudoku Solver, and nothing else.
    Iss,
    /// Such as `size 6`, with any rules after it.
    Size(usize, Result<Vec<Rule>, RuleError>),
    Rules(Result<Vec<Rule>, RuleError>),
    /// Bare names of rules, and what they say if they turn out to be a title.
    Names(Result<Vec<Rule>, RuleError>, Words),
    /// The same for a rule whose map may follow.
    MapName(RuleKind, Words),
    Map(Map),
}

#[derive(Clone)]
pub(super) struct Words {
    /// As they were written.
    pub title: String,
    /// One for each rule that they speak of.
    pub doubts: Vec<Doubt>,
}

/// A label for each cell, which says what region or cage it is in.
#[derive(Clone)]
pub(super) struct Map {
    pub kind: RuleKind,
    /// Each with its line. One row may hold the whole map.
    pub rows: Vec<(u64, Vec<String>)>,
    /// Those that follow a map of cages, each with the label before it if it has one.
    pub sums: Vec<(Option<String>, i32)>,
}

impl Line {
    pub fn classified(written: &str, number: u64) -> Line {
        let written = markup::without_tags(written);
        let text = symbols::plain_text(written).into_owned();
        Line { kind: Kind::of(&text, written.trim(), number), number, text }
    }

    /// For a line that a stage has to report, though its text is gone.
    pub fn of_kind(kind: Kind, number: u64) -> Line {
        Line { number, text: String::new(), kind }
    }

    /// The same line as mere words, where it has turned out to be nothing more.
    pub fn into_words(self) -> Line {
        let words = match self.kind {
            Kind::Names(_, words) | Kind::MapName(_, words) => words,
            _ => Words::of(self.text.trim()),
        };
        Line { kind: Kind::Words(words), ..self }
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.kind, Kind::Gap)
    }

    pub fn words(&self) -> Option<&Words> {
        match &self.kind {
            Kind::Comment(words) | Kind::Words(words) => Some(words),
            _ => None,
        }
    }

    pub fn doubts(&self) -> &[Doubt] {
        self.words().map_or(&[], |words| &words.doubts)
    }

    /// Whether it is a gap, or a comment that names no rule. Such lines may stand within anything.
    pub fn is_aside(&self) -> bool {
        self.is_gap() || matches!(&self.kind, Kind::Comment(words) if words.doubts.is_empty())
    }
}

impl Kind {
    fn of(text: &str, written: &str, number: u64) -> Kind {
        let trimmed = text.trim();
        if trimmed.is_empty() {
            return Kind::Gap;
        } else if let Some(comment) = comment(trimmed) {
            let doubts = rule_names::doubts_in(comment);
            return Kind::Comment(Words { title: comment.to_owned(), doubts });
        } else if iss::is_only_constraints(trimmed) {
            return Kind::Iss;
        } else if let Some(statement) = Statement::of(text) {
            return Kind::of_statement(statement, written, number);
        } else if let Some(grid) = text.as_bytes().try_into().ok().and_then(symbols::plain_grid) {
            return Kind::Puzzle(Box::new(Ok(Record::new(grid, Format::Line, number))));
        } else if let Some(reading) = small_grid_with_rules(trimmed, number) {
            return Kind::Puzzle(Box::new(reading));
        } else if let Some(reading) = notation::line(text, number) {
            return Kind::Puzzle(Box::new(reading));
        } else if let Some(empty) = blanks(trimmed) {
            return Kind::Blanks(Box::new(empty.on_line(number)));
        }
        // Twelve or sixteen letters may be a row, but not if they name a rule.
        let is_name = || is_like_a_name(trimmed) || !rule_names::doubts_in(text).is_empty();
        match row::shape(text, number) {
            Shape::Row(row) if !(row.may_be_heading && is_name()) => Kind::Row(row),
            Shape::Frame if !is_name() => Kind::Frame,
            _ if trimmed.eq_ignore_ascii_case("[state]") => Kind::State,
            _ if markup::is_code(written) => Kind::Code,
            _ => Kind::Words(Words::of(written)),
        }
    }

    fn of_statement(statement: Statement, written: &str, number: u64) -> Kind {
        match statement {
            Statement::Rules(rules) => Kind::Rules(rules),
            Statement::Size(size, rules) => Kind::Size(size, rules),
            Statement::MapName(kind) => Kind::MapName(kind, Words::naming(written, [kind])),
            Statement::Map(kind, labels) => {
                Kind::Map(Map { kind, rows: vec![(number, labels)], sums: Vec::new() })
            }
            Statement::Names(Ok(rules)) => {
                let words = Words::naming(written, rules.iter().map(Rule::kind));
                Kind::Names(Ok(rules), words)
            }
            Statement::Names(Err(slip)) => {
                let words = Words::naming(written, rule_names::nearest_rule(written));
                Kind::Names(Err(slip), words)
            }
        }
    }
}

impl Words {
    fn of(written: &str) -> Words {
        let doubts = match fields::split_at_label(written) {
            Some(("", stated)) => FieldKind::Rules.judge("rules", stated).doubts,
            _ => {
                let named = rule_names::doubts_in(written).into_iter();
                named.chain(statement::names_rule_and_cell(written)).collect()
            }
        };
        Words { title: written.trim_end_matches([',', ';']).to_owned(), doubts }
    }

    /// For a line that a parser takes for these rules. An alias such as "Extra" or "Windows" is too
    /// loose for a title, but an id, or a slip in one, is not.
    fn naming(written: &str, kinds: impl IntoIterator<Item = RuleKind>) -> Words {
        let mut words = Words::of(written);
        let is_loose = written.parse::<RuleKind>().is_ok() && !written.contains(['-', ' ']);
        if words.doubts.is_empty() && !is_loose {
            let doubt = |kind| Doubt::of_kinds(format!("\"{written:.80}\""), vec![kind]);
            words.doubts = kinds.into_iter().map(doubt).collect();
        }
        words
    }
}

/// The words of a comment. A sign with a delimiter after it is the name of a table's first column.
fn comment(text: &str) -> Option<&str> {
    let words = ["#", "//", "%"].iter().find_map(|sign| text.strip_prefix(sign))?;
    (!words.starts_with([',', ';', '\t'])).then(|| words.trim())
}

/// A small grid that is empty or nearly full could be a frame or an id, unless rules follow it.
fn small_grid_with_rules(text: &str, number: u64) -> Option<Reading> {
    let (cells, note) = text.split_once([' ', '\t', ',', ';'])?;
    alphabets::other_side(cells.len()).filter(|&side| side < 9)?;
    let verdict = cells.chars().all(symbols::is_cell).then(|| Verdict::of_note(note));
    let verdict = verdict.filter(Verdict::has_rules)?;
    let reading = alphabets::line(Token::line(cells)).and_then(|record| record.judged(verdict));
    Some(reading.map(|record| record.on_line(number)).map_err(|error| error.on_line(number)))
}

/// A shorter line may also be a row, and is for `squares` to judge.
fn blanks(text: &str) -> Option<Record> {
    alphabets::other_side(text.len()).filter(|&side| side > 5)?;
    let is_blank = text.chars().all(|sign| matches!(sign, '.' | '0'));
    is_blank.then(|| alphabets::line(Token::line(text)).ok())?
}

/// A hyphen and `x` are blanks too, but not in `magic-square`, or in what is left of `x-sum`.
fn is_like_a_name(text: &str) -> bool {
    let is_word = |part: &str| {
        part.trim_matches(['x', 'X']).len() >= 2
            && part.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let parts = text.split('-');
    matches!(text, "x" | "x-" | "X-")
        || parts.clone().count() <= LONGEST_NAME && parts.into_iter().all(is_word)
}
