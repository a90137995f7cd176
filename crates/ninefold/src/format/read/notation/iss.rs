//! The text of the Interactive Sudoku Solver: a series of `.Type~argument~argument`, in which white
//! space means nothing. The type of the givens has no name.

use super::Notation;
use crate::format::Format;
use crate::format::read::document::Document;
use crate::format::read::error::plain_rules;
use crate::format::read::syntax::Link;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::{Cell, Digit, DigitSet, Grid, Puzzle};
use crate::rules::{MOST_RULES, Rule, RuleKind};

pub(super) struct Iss;

impl Notation for Iss {
    /// Words may stand before the text, and after it.
    fn line(&self, line: &str) -> Option<Reading> {
        let words = line.split(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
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
pub(super) fn starts(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    let (name, after) =
        rest.split_at(rest.find(|sign: char| !sign.is_ascii_alphabetic()).unwrap_or(rest.len()));
    match name.as_bytes() {
        [] => after.starts_with("~R") || after.starts_with("~r"),
        [b'A'..=b'Z', b'a'..=b'z', ..] => text.contains('~') || flag(name).is_some(),
        [first, ..] => first.is_ascii_uppercase() && after.starts_with('~'),
    }
}

/// A puzzle with a line for each constraint, as that solver also writes them.
#[derive(Default)]
pub(crate) struct IssLines {
    text: String,
    line: Option<u64>,
}

impl IssLines {
    pub fn start(line: &str) -> Option<IssLines> {
        is_one_constraint(line.trim()).then(IssLines::default)
    }
}

fn is_one_constraint(line: &str) -> bool {
    starts(line) && !line[1..].contains(['.', ',', '\t', ' '])
}

impl Document for IssLines {
    fn add(&mut self, text: &str, line: u64) -> Vec<Reading> {
        self.line.get_or_insert(line);
        if !text.trim().starts_with('#') && self.text.len() < MOST_BYTES {
            self.text += text.trim();
        }
        Vec::new()
    }

    fn end_line(&mut self) -> bool {
        false
    }

    /// A second shape, or a second list of givens, starts another puzzle.
    fn is_interrupted_by(&self, line: &str) -> bool {
        let line = line.trim();
        let is_repeated = |start| line.starts_with(start) && self.text.contains(start);
        let has_many_givens = line.matches('~').count() > 3;
        !line.starts_with('#')
            && (!is_one_constraint(line)
                || is_repeated(".Shape")
                || has_many_givens && is_repeated(".~"))
    }

    fn finish(&mut self, _line: u64) -> Vec<Reading> {
        let line = self.line.unwrap_or(1);
        let reading = match self.text.len() < MOST_BYTES {
            true => read(&self.text),
            false => Err(ReadError::too_large("this puzzle is over the limit of 1 MiB")),
        };
        vec![reading.map(|record| record.on_line(line)).map_err(|error| error.on_line(line))]
    }
}

const MOST_BYTES: usize = 1 << 20;

fn read(text: &str) -> Reading {
    let constraints = text
        .split('.')
        .filter(|item| !item.is_empty())
        .map(|item| item.split_once('~').unwrap_or((item, "")));
    let shape = constraints.clone().find(|(name, _)| *name == "Shape");
    let size = shape.map_or(Ok(9), |(_, shape)| side(shape))?;
    let plain = plain_rules(size)?;
    let has_boxes =
        plain.has_usual_boxes() && constraints.clone().all(|(name, _)| name != "NoBoxes");
    let (mut rules, mut stated) = (Vec::new(), vec![None; size * size]);
    for (name, arguments) in constraints {
        let mut arguments = arguments.split('~').filter(|argument| !argument.is_empty());
        let damaged = || ReadError::malformed(format!("`.{name}` has the wrong arguments"));
        match name {
            "Shape" | "SearchPriority" | "NoBoxes" => {}
            "" | "Given" | "Givens" => {
                for argument in arguments {
                    let (cell, digits) = given(argument, size)?;
                    let so_far = stated[cell.index_in(size)].get_or_insert(digits);
                    *so_far &= digits;
                }
            }
            "Jigsaw" => rules.extend(jigsaw(arguments.next_back().unwrap_or(""), size, has_boxes)?),
            "Diagonal" => rules.push(Rule::new(match arguments.next_back() {
                Some("1") => RuleKind::DIAGONAL_UP,
                Some("-1") => RuleKind::DIAGONAL_DOWN,
                _ => return Err(damaged()),
            })),
            "AllDifferent" => {
                let cells: Result<_, _> = arguments.map(|name| cell(name, size)).collect();
                rules.push(regions::extra_region(cells?));
            }
            _ => rules.push(Rule::new(
                flag(name).ok_or_else(|| ReadError::variant(format_args!("{name:.40}")))?,
            )),
        }
        if rules.len() > MOST_RULES {
            break;
        }
    }
    if !has_boxes && rules.iter().all(|rule| rule.kind() != RuleKind::JIGSAW) {
        rules.push(Rule::new(RuleKind::NO_BOXES));
    }
    let rules = plain.with(rules)?;
    let digit =
        |digits: &Option<DigitSet>| digits.and_then(DigitSet::single).map_or(0, Digit::value);
    let givens = Grid::of(&rules, &Vec::from_iter(stated.iter().map(digit)));
    if stated.iter().flatten().all(|digits| digits.len() == 1) {
        return Ok(Record::new(givens, Format::Iss, 1));
    }
    Ok(Record::new(
        Puzzle::with_some_marks(givens.clone(), givens, stated.into_iter()),
        Format::Iss,
        1,
    ))
}

/// The types that take no argument.
fn flag(name: &str) -> Option<RuleKind> {
    Some(match name {
        "AntiKnight" => RuleKind::ANTI_KNIGHT,
        "AntiKing" => RuleKind::ANTI_KING,
        "DisjointSets" => RuleKind::DISJOINT,
        "Windoku" => RuleKind::WINDOKU,
        "NoBoxes" => RuleKind::NO_BOXES,
        _ => return None,
    })
}

/// Of `6x6`, or of the same with its usual range of digits.
fn side(shape: &str) -> Result<usize, ReadError> {
    let (sides, range) = shape.split_once('~').unwrap_or((shape, ""));
    let side = sides.split_once('x').filter(|(rows, columns)| rows == columns);
    let side = side.filter(|(side, _)| ["", side].contains(&range.trim_start_matches("1-")));
    side.and_then(|(side, _)| side.parse().ok())
        .ok_or_else(|| ReadError::variant(format_args!("Shape~{shape:.40}")))
}

/// A row or a column is one figure in base 17.
fn cell(name: &str, size: usize) -> Result<Cell, ReadError> {
    let figure = |byte: u8| char::from(byte).to_digit(17).map(|number| number as usize);
    let cell = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => figure(row).zip(figure(column)),
        _ => None,
    };
    let cell =
        cell.and_then(|(row, column)| Cell::new(row, column)).filter(|cell| cell.is_in(size));
    cell.ok_or_else(|| ReadError::malformed(format!("`{name:.20}` is no cell of a {size}x{size}")))
}

/// `R1C2_3`, or `R1C2_3_5` with candidates.
fn given(argument: &str, size: usize) -> Result<(Cell, DigitSet), ReadError> {
    let mut parts = argument.split('_');
    let cell = cell(parts.next().unwrap_or(""), size)?;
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
    let mut regions = regions::grouped(size, layout.chars().map(Some));
    let labels = regions.len();
    regions.retain(|cells| cells.len() == size);
    if layout.chars().count() != size * size || labels > regions.len() + 1 {
        return Err(ReadError::malformed(format!(
            "`.Jigsaw` needs {} labels, each {size} times",
            size * size
        )));
    }
    Ok(match has_boxes {
        true => regions.into_iter().map(regions::extra_region).collect(),
        false => regions::in_place_of_boxes(size, regions),
    })
}
