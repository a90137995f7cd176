//! Finds the text of the Interactive Sudoku Solver, and makes a record of what it states.

use ninefold_base::{Digit, DigitSet};
use ninefold_foreign::iss::{self, DeclaredType, IssForm, IssPuzzle};
pub(crate) use ninefold_foreign::iss::{constraints, is_givens};

use super::signature::Notation;
use crate::format::Format;
use crate::format::read::error::plain_rules;
use crate::format::read::link::Link;
use crate::format::read::{Reading, Record, regions};
use crate::model::{Grid, Puzzle};
use crate::rules::{Rule, RuleKind};

pub(super) struct Iss;

impl Notation for Iss {
    /// Words may stand before the text, and after it.
    fn line(&self, line: &str) -> Option<Reading> {
        let words =
            line.split(|sign: char| sign.is_whitespace() || matches!(sign, ',' | ';' | '"'));
        let mut words =
            words.filter(|word| !word.is_empty()).skip_while(|word| !starts(word)).peekable();
        words.peek()?;
        let text = String::from_iter(words.take_while(|word| word.starts_with(['.', '~'])));
        (text.contains('~') || line.trim() == text).then(|| read(&text))
    }

    fn link(&self, link: &Link) -> Option<Reading> {
        let is_its_page = link.path().eq_ignore_ascii_case("Interactive-Sudoku-Solver");
        let text = link.parameter("q").filter(|_| is_its_page)?;
        Some(read(&text.replace(|sign: char| sign.is_whitespace() || sign == '+', "")))
    }
}

/// Whether the text opens with givens, or with the name of a type.
pub(crate) fn starts(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    // An empty list of givens may come first.
    let rest = rest.strip_prefix('.').filter(|_| text.contains('~')).unwrap_or(rest);
    let (name, after) =
        rest.split_at(rest.find(|sign: char| !sign.is_ascii_alphabetic()).unwrap_or(rest.len()));
    match name.as_bytes() {
        [] => after.starts_with("~R") || after.starts_with("~r"),
        [b'A'..=b'Z', b'a'..=b'z', ..] => text.contains('~') || is_flag(name),
        [first, ..] => first.is_ascii_uppercase() && after.starts_with('~'),
    }
}

/// Whether a line has constraints, or the rest of one, and nothing else but a comment.
pub(crate) fn is_only_constraints(line: &str) -> bool {
    let text = without_comment(line);
    // A type that is not known is to be refused by its name.
    let is_flag = matches!(text.as_bytes(), [b'.', b'A'..=b'Z', b'a'..=b'z', _, _, ..])
        && text[1..].bytes().all(|byte| byte.is_ascii_alphabetic());
    let goes_on = matches!(text.as_bytes(), [b'~', b'R' | b'r', _, b'C' | b'c', ..]);
    (starts(text) || is_flag || goes_on)
        && !text.contains([',', ';', '"'])
        && text.split_whitespace().all(|word| word.starts_with(['.', '~']))
}

/// The constraints of such a line, with no white space.
pub(crate) fn bare_text(line: &str) -> String {
    without_comment(line).split_whitespace().collect()
}

fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(text, _)| text.trim_end())
}

/// Whether a type takes no argument.
pub(crate) fn is_flag(name: &str) -> bool {
    name == "StrictKropki"
        || type_named(name).is_some_and(|iss_type| iss_type.form == IssForm::Nothing)
}

/// The type that a descriptor declares under this name.
fn type_named(name: &str) -> Option<DeclaredType> {
    RuleKind::all().find_map(|kind| {
        let own = kind.iss_type().filter(|own| own.name == name)?;
        Some(DeclaredType { id: kind.id(), form: own.form, default_number: own.default_number })
    })
}

/// Reads a whole puzzle, which is a 9x9 unless the text says otherwise.
pub(crate) fn read(text: &str) -> Reading {
    read_at_size(text, 9)
}

/// Reads a whole puzzle, which has this size unless the text says otherwise.
pub(crate) fn read_at_size(text: &str, size: usize) -> Reading {
    let IssPuzzle { size, has_boxes, jigsaws, rules, candidates } =
        iss::parse(text, size, type_named)?;
    let mut rules: Vec<Rule> = rules.iter().map(Rule::stated).collect::<Result<_, _>>()?;
    for jigsaw in jigsaws {
        if has_boxes {
            rules.extend(jigsaw.into_iter().map(regions::extra_region));
        } else {
            rules.extend(regions::in_place_of_boxes(size, jigsaw));
        }
    }
    if !has_boxes && rules.iter().all(|rule| rule.kind() != RuleKind::JIGSAW) {
        rules.push(Rule::new(RuleKind::NO_BOXES));
    }
    let rules = plain_rules(size)?.with(rules)?;
    let digit =
        |digits: &Option<DigitSet>| digits.and_then(DigitSet::single).map_or(0, Digit::value);
    let givens = Grid::of(&rules, &Vec::from_iter(candidates.iter().map(digit)));
    if candidates.iter().flatten().all(|digits| digits.len() == 1) {
        return Ok(Record::new(givens, Format::Iss, 1));
    }
    let puzzle = Puzzle::with_some_marks(givens.clone(), givens, candidates.into_iter());
    Ok(Record::new(puzzle, Format::Iss, 1))
}
