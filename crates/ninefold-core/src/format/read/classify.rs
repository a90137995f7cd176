//! Says what a line is by itself. A later stage may overrule that: the word `AABB` can be a row of
//! a map, and a whole 4x4 a row of a 16x16.

use ninefold_sheet::Labelled;
use ninefold_syntax::rows::LineShape;
use ninefold_syntax::{Token, markup, symbols};

use super::fields::Findings;
use super::line::{Line, LineKind, Map, Words};
use super::notation::{ends_in_killer, iss};
use super::parser::Parser;
use super::rule_names::{self, LONGEST_NAME};
use super::statement::{self, Statement};
use super::{ReadErrorKind, Reading, Record, alphabets, classic_grid, record};
use crate::format::Format;
use crate::rules::Rule;

pub(super) fn classify(written: &str, number: u64, parser: Parser) -> Line {
    if let Some(line) = labelled(written, number, parser) {
        return line;
    }
    let written = markup::without_tags(written, ends_in_killer);
    let text = symbols::plain_text(written).into_owned();
    let kind = kind_of(&text, written.trim(), number, parser);
    Line { number, text, kind }
}

/// `None` unless it is a line such as `title: Spring`.
fn labelled(written: &str, number: u64, parser: Parser) -> Option<Line> {
    let label = Labelled::parse(written)?;
    let text = symbols::plain_text(written).into_owned();
    let as_puzzle = || Some(Box::new(record::on_line(parser.line(&text)?, number)));
    // A description may well point to a web page.
    let is_puzzle = |reading: Box<Reading>| {
        reading.err().is_none_or(|error| error.kind() != ReadErrorKind::Link)
    };
    let kind = match (&label, label.as_ref().ok().and_then(Labelled::words)) {
        (Ok(Labelled::Solution(cells)), _) => LineKind::Solution(cells.clone(), as_puzzle()),
        (_, Some(_)) if Labelled::may_be_puzzle(written) && as_puzzle().is_some_and(is_puzzle) => {
            return None;
        }
        (_, own) => {
            let words = own.map(|own| labelled_words(written, own));
            LineKind::Labelled(Box::new(label), words)
        }
    };
    Some(Line { number, text, kind })
}

/// The words of a title, an author or a description are judged as any line of words is, label and all.
fn labelled_words(written: &str, own: &str) -> Words {
    let label = written.split(':').next().unwrap_or_default().trim();
    let line = format!("{label}: {own}");
    let mut words = Words::of(&line);
    if matches!(Statement::of(&line), Some(Statement::Rules(_))) {
        words.doubts.push(statement::unknown_rule(&line));
    }
    words
}

/// `text` has plain characters, and decides the kind. A title keeps the characters as `written`.
fn kind_of(text: &str, written: &str, number: u64, parser: Parser) -> LineKind {
    let trimmed = text.trim();
    if trimmed.is_empty() {
        LineKind::Gap
    } else if let Some(comment) = comment(trimmed) {
        LineKind::Comment(Words::of_comment(comment))
    } else if iss::is_only_constraints(trimmed) {
        LineKind::Iss
    } else if let Some(statement) = Statement::of(text) {
        kind_of_statement(statement, written, number)
    } else if let Some(grid) = classic_grid::of_plain_text(text) {
        LineKind::Puzzle(Box::new(Ok(Record::new(grid, Format::Line, number))))
    } else if let Some(reading) = small_grid_with_rules(trimmed).or_else(|| parser.line(text)) {
        LineKind::Puzzle(Box::new(record::on_line(reading, number)))
    } else if let Some(empty) = line_of_blanks(trimmed) {
        LineKind::Blanks(Box::new(empty.on_line(number)))
    } else {
        kind_by_shape(text, written, number)
    }
}

fn kind_of_statement(statement: Statement, written: &str, number: u64) -> LineKind {
    match statement {
        Statement::Rules(rules) => LineKind::Rules(rules),
        Statement::Size(size, rules) => LineKind::Size(size, rules),
        Statement::MapName(kind) => LineKind::MapName(kind, Words::naming(written, [kind])),
        Statement::Map(kind, labels) => LineKind::Map(Map::with_first_row(kind, number, labels)),
        Statement::Names(Ok(rules)) => {
            let words = Words::naming(written, rules.iter().map(Rule::kind));
            LineKind::Names(Ok(rules), words)
        }
        Statement::Names(Err(misspelling)) => {
            let words = Words::naming(written, rule_names::nearest_rule(written));
            LineKind::Names(Err(misspelling), words)
        }
    }
}

fn kind_by_shape(text: &str, written: &str, number: u64) -> LineKind {
    let trimmed = text.trim();
    // Twelve or sixteen letters may be a row, but not if they name a rule.
    let is_name = || is_like_a_rule_id(trimmed) || !rule_names::doubts_in(text).is_empty();
    match LineShape::of(text, number) {
        // These look like two blanks, but are the start of an `x-sum` that was cut in two.
        _ if trimmed.eq_ignore_ascii_case("x-") => LineKind::Words(Words::of(written)),
        LineShape::Row(row) if !(row.may_be_heading && is_name()) => LineKind::Row(row),
        LineShape::Frame if !is_name() => LineKind::Frame,
        _ if trimmed.eq_ignore_ascii_case("[state]") => LineKind::State,
        _ if markup::is_code(written) => LineKind::Code,
        _ => LineKind::Words(Words::of(written)),
    }
}

/// The words of a comment. A sign with a delimiter after it is the name of a table's first column.
fn comment(text: &str) -> Option<&str> {
    let words = ["#", "//", "%"].iter().find_map(|sign| text.strip_prefix(sign))?;
    (!words.starts_with([',', ';', '\t'])).then(|| words.trim())
}

/// A small grid that is empty or nearly full could be a frame or an id. With rules after it on its
/// line, it is a grid.
fn small_grid_with_rules(text: &str) -> Option<Reading> {
    let (cells, note) = text.split_once([' ', '\t', ',', ';'])?;
    if alphabets::other_side(cells.len())? > 9 || !cells.chars().all(symbols::is_cell) {
        return None;
    }
    let findings = Findings::of_note(note);
    findings.has_rules().then(|| alphabets::line(Token::line(cells))?.with_findings(findings))
}

/// The empty grid that a line of dots or zeros stands for. The line of a 4x4 or a 5x5 may also be a
/// row of a larger grid, so it is left for `group::sized_grids` to judge.
fn line_of_blanks(text: &str) -> Option<Record> {
    let side = alphabets::other_side(text.len())?;
    if side <= 5 || !text.chars().all(|sign| matches!(sign, '.' | '0')) {
        return None;
    }
    alphabets::line(Token::line(text)).ok()
}

/// A hyphen and `x` are blanks too, but not in `magic-square`.
fn is_like_a_rule_id(text: &str) -> bool {
    let is_word = |part: &str| {
        part.trim_matches(['x', 'X']).len() >= 2
            && part.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let mut parts = text.split('-');
    text == "x" || (parts.clone().count() <= LONGEST_NAME && parts.all(is_word))
}
