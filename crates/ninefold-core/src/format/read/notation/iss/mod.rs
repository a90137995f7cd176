//! The text of the Interactive Sudoku Solver: a series of `.Type~argument~argument`, in which white
//! space means nothing. The type of the givens has no name.

mod clues;
mod constraint;
mod relations;

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_syntax::maps;

use super::signature::Notation;
use crate::format::Format;
use crate::format::iss_types::type_named;
use crate::format::read::error::plain_rules;
use crate::format::read::link::Link;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::{Grid, Puzzle};
use crate::rules::foreign::IssForm;
use crate::rules::{MOST_RULES, Rule, RuleKind, digits_where};
use constraint::IssConstraint;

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

/// Whether a constraint of this type lists givens. The solver's own text leaves the type's name out.
pub(crate) fn is_givens(name: &str) -> bool {
    matches!(name, "" | "Given" | "Givens")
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

/// The name and the arguments of each constraint.
pub(crate) fn constraints(text: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let items = text.split('.').filter(|item| !item.is_empty());
    items.map(|item| item.split_once('~').unwrap_or((item, "")))
}

/// Reads a whole puzzle, which is a 9x9 unless the text says otherwise.
pub(crate) fn read(text: &str) -> Reading {
    read_at_size(text, 9)
}

/// Reads a whole puzzle, which has this size unless the text says otherwise.
pub(crate) fn read_at_size(text: &str, size: usize) -> Reading {
    let constraints = constraints(text);
    let shape = constraints.clone().find(|(name, _)| *name == "Shape");
    let size = shape.map_or(Ok(size), |(_, shape)| side(shape))?;
    let plain = plain_rules(size)?;
    let has_boxes =
        plain.has_usual_boxes() && constraints.clone().all(|(name, _)| name != "NoBoxes");
    let mut rules = Vec::new();
    // The candidates of each cell that a list of givens names.
    let mut stated = vec![None; size * size];
    for (name, arguments) in constraints {
        let constraint = IssConstraint { name, arguments, size };
        match name {
            "Shape" | "SearchPriority" | "NoBoxes" => {}
            _ if is_givens(name) => {
                for argument in constraint.words() {
                    let (cell, digits) = given(argument, constraint)?;
                    *stated[cell.index_in(size)].get_or_insert(digits) &= digits;
                }
            }
            "Jigsaw" => {
                let labels = constraint.words().next_back().unwrap_or("");
                rules.extend(jigsaw(labels, size, has_boxes)?);
            }
            _ => rules.extend(clues::rules_of(constraint)?),
        }
        if rules.len() > MOST_RULES {
            break;
        }
    }
    if !has_boxes && rules.iter().all(|rule| rule.kind() != RuleKind::JIGSAW) {
        rules.push(Rule::new(RuleKind::NO_BOXES));
    }
    rules.extend(take_parities(&mut stated, size));
    let rules = plain.with(rules)?;
    let digit =
        |digits: &Option<DigitSet>| digits.and_then(DigitSet::single).map_or(0, Digit::value);
    let givens = Grid::of(&rules, &Vec::from_iter(stated.iter().map(digit)));
    if stated.iter().flatten().all(|digits| digits.len() == 1) {
        return Ok(Record::new(givens, Format::Iss, 1));
    }
    let puzzle = Puzzle::with_some_marks(givens.clone(), givens, stated.into_iter());
    Ok(Record::new(puzzle, Format::Iss, 1))
}

/// Whether a type takes no argument.
pub(crate) fn is_flag(name: &str) -> bool {
    name == "StrictKropki"
        || type_named(name).is_some_and(|(_, iss_type)| iss_type.form == IssForm::Nothing)
}

/// Odd and even cells are written as lists of candidates. Among other lists, they are pencil marks.
fn take_parities(stated: &mut [Option<DigitSet>], size: usize) -> Vec<Rule> {
    let kinds = [(RuleKind::ODD, 1), (RuleKind::EVEN, 0)]
        .map(|(kind, rest)| (kind, digits_where(size, |digit| digit % 2 == rest)));
    let kind_of =
        |digits: &DigitSet| kinds.iter().find(|(_, own)| own == digits).map(|&(kind, _)| kind);
    if stated.iter().flatten().any(|digits| digits.len() != 1 && kind_of(digits).is_none()) {
        return Vec::new();
    }
    let mut rules = Vec::new();
    for (cell, candidates) in Cell::all_in(size).zip(stated) {
        if let Some(digits) = candidates.take_if(|digits| digits.len() != 1)
            && let Some(kind) = kind_of(&digits)
        {
            rules.push(Rule::new(kind).with_cells([cell]));
        }
    }
    rules
}

/// The size in a shape such as `6x6`, which may be followed by its usual range of digits.
fn side(shape: &str) -> Result<usize, ReadError> {
    let (sides, range) = shape.split_once('~').unwrap_or((shape, ""));
    let side = sides.split_once('x').filter(|(rows, columns)| rows == columns);
    let side = side.filter(|(side, _)| ["", side].contains(&range.trim_start_matches("1-")));
    side.and_then(|(side, _)| side.parse().ok())
        .ok_or_else(|| ReadError::variant(format_args!("Shape~{shape:.40}")))
}

/// Reads `R1C2_3`, or `R1C2_3_5` with candidates.
fn given(argument: &str, constraint: IssConstraint) -> Result<(Cell, DigitSet), ReadError> {
    let size = constraint.size;
    let mut parts = argument.split('_');
    let cell = constraint.cell(parts.next().unwrap_or(""))?;
    let digit = |part: &str| {
        let digit = part.parse().ok().and_then(Digit::new).filter(|digit| digit.index() < size);
        digit.ok_or_else(|| {
            ReadError::malformed(format!("`{part:.20}` in {cell} is no digit of a {size}x{size}"))
        })
    };
    Ok((cell, parts.map(digit).collect::<Result<_, _>>()?))
}

/// The boxes stay, unless they are taken away. The cells of a label with the wrong count are in no region.
fn jigsaw(layout: &str, size: usize, has_boxes: bool) -> Result<Vec<Rule>, ReadError> {
    let mut regions = maps::grouped(size, layout.chars().map(Some));
    let labels = regions.len();
    regions.retain(|cells| cells.len() == size);
    if layout.chars().count() != size * size || labels > regions.len() + 1 {
        return Err(ReadError::malformed(format!(
            "`.Jigsaw` needs {} labels, each {size} times",
            size * size
        )));
    }
    if has_boxes {
        Ok(regions.into_iter().map(regions::extra_region).collect())
    } else {
        Ok(regions::in_place_of_boxes(size, regions))
    }
}
