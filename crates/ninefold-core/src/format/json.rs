//! The parts that all JSON records share. A record is a [`Header`], and then its command's own fields.

use ninefold_base::{Alphabet, Cell};
use ninefold_sheet::{Drawing, Fog};
use serde::Serialize;
use serde_json::Value;

use super::sukaku::sukaku;
use crate::model::{Grid, Puzzle};
use crate::rules::{Rule, RuleError, Rules};

/// The format number of a record about a classic puzzle, or about none.
pub const FORMAT: u32 = 1;
/// The format number of any other record, which a release without sizes and rules would misread.
pub const VARIANT_FORMAT: u32 = 2;
/// The format number of a record about a doubtful puzzle, which a release without `unread` would misread.
pub const DOUBTFUL_FORMAT: u32 = 3;

/// What a record says of its puzzle. CSV and lines use the same words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(!into, rename_all = "kebab-case"))]
#[expect(missing_docs, reason = "docs/cli.md has a table of them")]
pub enum Status {
    Solved,
    Stuck,
    Counted,
    Hint,
    Mistakes,
    Verified,
    Rejected,
    Rated,
    Above,
    Generated,
    Converted,
    Narrowed,
    Ok,
    Solution,
    WrongSolution,
    Duplicate,
    NonMinimal,
    NoSolution,
    MultipleSolutions,
    Undecided,
    Unreadable,
    Sure,
    Doubtful,
}

impl Status {
    /// The word for it, which is permanent.
    pub fn name(self) -> &'static str {
        match self {
            Status::Solved => "solved",
            Status::Stuck => "stuck",
            Status::Counted => "counted",
            Status::Hint => "hint",
            Status::Mistakes => "mistakes",
            Status::Verified => "verified",
            Status::Rejected => "rejected",
            Status::Rated => "rated",
            Status::Above => "above",
            Status::Generated => "generated",
            Status::Converted => "converted",
            Status::Narrowed => "narrowed",
            Status::Ok => "ok",
            Status::Solution => "solution",
            Status::WrongSolution => "wrong-solution",
            Status::Duplicate => "duplicate",
            Status::NonMinimal => "non-minimal",
            Status::NoSolution => "no-solution",
            Status::MultipleSolutions => "multiple-solutions",
            Status::Undecided => "undecided",
            Status::Unreadable => "unreadable",
            Status::Sure => "sure",
            Status::Doubtful => "doubtful",
        }
    }

    /// The status of a position in which the techniques have ended.
    pub fn of_end(is_solved: bool) -> Status {
        if is_solved { Status::Solved } else { Status::Stuck }
    }
}

impl From<Status> for &str {
    fn from(status: Status) -> &'static str {
        status.name()
    }
}

/// A record, or any other of our results, as JSON on one line.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our values have only string keys")
}

/// The reader takes a bare non-breaking space for a plain one, as in JSON that was copied from a web page.
/// So only an escaped one reads back.
pub fn with_hard_spaces_escaped(json: &str) -> String {
    json.replace('\u{a0}', "\\u00a0")
}

/// A grid as JSON has it: in `1-9A-P`, whatever its own symbols are.
pub fn json_line(grid: &Grid) -> String {
    if grid.size() <= 9 { grid.to_string() } else { grid.line_in(Alphabet::STANDARD) }
}

/// The fields with which every record starts.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Header {
    /// The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a
    /// doubtful one.
    format: u32,
    /// The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`.
    puzzle: Option<String>,
    /// What the record says of the puzzle.
    status: Status,
    /// The number of rows. A classic 9x9 has neither this nor `rules`.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    /// The further rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<WrittenRule>>,
    /// The symbols in which the puzzle was written, unless they are the standard ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    alphabet: Option<String>,
    /// What was not read of a doubtful puzzle, whose rules may therefore not be the setter's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
}

impl Header {
    /// The header of a record about the puzzle with these givens.
    pub fn new(givens: &Grid, status: Status) -> Header {
        Header::with_unread(givens, &[], status)
    }

    /// The header of a record about a puzzle that may be doubtful.
    pub fn of(puzzle: &Puzzle, status: Status) -> Header {
        Header::with_unread(puzzle.givens(), puzzle.unread(), status)
    }

    fn with_unread(givens: &Grid, unread: &[String], status: Status) -> Header {
        let mut header = Header::labelled(None, status);
        header.puzzle = Some(json_line(givens));
        let rules = givens.rules();
        if !rules.is_classic() || !unread.is_empty() {
            header.format = if unread.is_empty() { VARIANT_FORMAT } else { DOUBTFUL_FORMAT };
            header.unread = unread.to_vec();
            header.size = Some(rules.size());
            header.rules = Some(WrittenRule::all(rules));
            if rules.alphabet() != Alphabet::STANDARD {
                header.alphabet = Some(rules.alphabet().span(rules.size()));
            }
        }
        header
    }

    /// The header of a record whose puzzle is known only as text, or not at all.
    pub fn labelled(puzzle: Option<&str>, status: Status) -> Header {
        let puzzle = puzzle.map(String::from);
        Header {
            format: FORMAT,
            puzzle,
            status,
            size: None,
            rules: None,
            alphabet: None,
            unread: Vec::new(),
        }
    }
}

/// A rule as data.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WrittenRule {
    /// The id of its kind.
    rule: &'static str,
    /// Its numbers, such as a cage's sum.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    values: Vec<i32>,
    /// Its cells, such as `r1c2`, if they form one group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<String>,
    /// Its cells, if they form several groups, such as an arrow's circle and its shaft.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<String>>,
}

impl WrittenRule {
    /// The value of the field `rules`.
    pub fn all(rules: &Rules) -> Vec<WrittenRule> {
        rules.iter().map(WrittenRule::of).collect()
    }

    fn of(rule: &Rule) -> WrittenRule {
        let mut groups =
            Vec::from_iter(rule.groups().map(|cells| cells.iter().map(Cell::to_string).collect()));
        let cells = if groups.len() == 1 { groups.remove(0) } else { Vec::new() };
        WrittenRule { rule: rule.kind().id(), values: rule.values().to_vec(), cells, groups }
    }
}

/// A cell of the grid.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Cell"))]
pub struct WrittenCell {
    /// The row, from 1.
    row: usize,
    /// The column, from 1.
    column: usize,
}

impl From<Cell> for WrittenCell {
    fn from(cell: Cell) -> WrittenCell {
        WrittenCell { row: cell.row(), column: cell.column() }
    }
}

/// The filled cells and the candidates of a position.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WrittenPosition {
    /// The givens and the entries, as a line.
    pub grid: String,
    /// A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its
    /// one digit.
    pub candidates: String,
}

impl WrittenPosition {
    /// A puzzle's position.
    pub fn of(puzzle: &Puzzle) -> WrittenPosition {
        WrittenPosition { grid: json_line(puzzle.grid()), candidates: sukaku(&puzzle.all_marks()) }
    }
}

/// The record of a position, which `deduce` and `candidates` write.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PositionRecord {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    position: WrittenPosition,
}

impl PositionRecord {
    /// The record of a puzzle with its entries and candidates.
    pub fn new(puzzle: &Puzzle, status: Status) -> PositionRecord {
        let header = Header::of(puzzle, status);
        PositionRecord { header, position: WrittenPosition::of(puzzle) }
    }
}

/// What a setter has put round a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WrittenPresentation {
    /// The puzzle's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// Its setter.
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// The rules in the setter's own words.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    /// The solution that was stored with the puzzle, unchecked, as a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    /// What the setter drew, from back to front, with a line of text for each drawing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<String>,
    /// The cells that are clear of fog from the start, and then each trigger, as lines of text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fog: Vec<String>,
    /// True if the words and the drawings stand for no rule that the record lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules_complete: Option<bool>,
}

impl WrittenPresentation {
    /// That of a puzzle.
    pub fn of(puzzle: &Puzzle) -> WrittenPresentation {
        let presentation = puzzle.presentation();
        let may_suggest_rules = presentation.has_words() || presentation.has_picture();
        WrittenPresentation {
            title: presentation.title.clone(),
            author: presentation.author.clone(),
            description: presentation.description.clone(),
            solution: presentation.solution.as_ref().map(json_line),
            drawings: presentation.drawings.iter().map(Drawing::to_string).collect(),
            fog: presentation.fog.as_ref().map(Fog::lines).unwrap_or_default(),
            rules_complete: (may_suggest_rules && !puzzle.is_doubtful()).then_some(true),
        }
    }
}

/// The record of `convert`, `minimize` and `disguise`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ConvertRecord {
    #[serde(flatten)]
    position: PositionRecord,
    #[serde(flatten)]
    presentation: WrittenPresentation,
}

impl ConvertRecord {
    /// The record of a puzzle. If that stores no solution, it gets the one that its file has `stated`.
    pub fn new(puzzle: &Puzzle, stated: Option<String>) -> ConvertRecord {
        let mut presentation = WrittenPresentation::of(puzzle);
        presentation.solution = presentation.solution.or(stated);
        ConvertRecord { position: PositionRecord::new(puzzle, Status::Converted), presentation }
    }
}

/// Reads a rule from an object such as [`WrittenRule`], or from a line of the format `rules`. A cell
/// may also be `[1, 2]` or `{"row": 1, "column": 2}`.
pub fn rule_of(rule: &Value) -> Result<Rule, RuleError> {
    let Some(fields) = rule.as_object() else { return words(rule).parse() };
    let mut id = String::new();
    let mut values = String::new();
    let mut cells = String::new();
    let mut groups = String::new();
    for (name, value) in fields {
        match (&*name.to_lowercase(), value) {
            ("rule", _) => id = words(value),
            ("values", _) => values = words(value),
            ("cells", _) => cells = cell_names(value) + " /",
            ("groups", Value::Array(list)) => {
                groups = Vec::from_iter(list.iter().map(cell_names)).join(" / ");
            }
            (_, Value::Null) => {}
            _ => {
                return Err(RuleError::syntax(format!(
                    "a rule has `rule`, `values`, and `cells` or a list of `groups`, not `{name:.40}`"
                )));
            }
        }
    }
    format!("{id} {values} {cells} {groups}").trim_end_matches([' ', '/']).parse()
}

/// A value as the format `rules` would write it.
fn words(value: &Value) -> String {
    match value {
        Value::Array(items) => Vec::from_iter(items.iter().map(words)).join(" "),
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string().trim_end_matches(".0").to_owned(),
    }
}

/// The names of a list of cells, or of one cell.
fn cell_names(cells: &Value) -> String {
    match cells {
        Value::Array(cells) => Vec::from_iter(cells.iter().map(cell_name)).join(" "),
        cell => cell_name(cell),
    }
}

fn cell_name(cell: &Value) -> String {
    match cell {
        Value::Array(place) if place.len() == 2 => {
            format!("r{}c{}", words(&place[0]), words(&place[1]))
        }
        Value::Object(_) => format!("r{}c{}", words(&cell["row"]), words(&cell["column"])),
        // A bare number must not pass for one of the rule's values.
        Value::Number(number) => format!("#{number}"),
        other => words(other),
    }
}
