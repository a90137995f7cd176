//! The JSON record that every command writes: an envelope, and then the command's own fields.

use ninefold_base::{Alphabet, Cell};
use serde::Serialize;
use serde_json::Value;

use super::write::sukaku;
use crate::model::{Grid, Puzzle};
use crate::rules::{Rule, RuleError, Rules};

/// That of a record about a classic puzzle, or about none.
pub const FORMAT: u32 = 1;
/// That of any other record, which a release without sizes and rules would misread.
pub const VARIANT_FORMAT: u32 = 2;

/// What a record says of its puzzle. CSV and lines use the same words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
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

    /// Where logic has ended.
    pub fn of_end(is_solved: bool) -> Status {
        if is_solved { Status::Solved } else { Status::Stuck }
    }
}

impl From<Status> for &str {
    fn from(status: Status) -> &'static str {
        status.name()
    }
}

/// A record being written, with its fields in the order that they are added.
#[must_use]
pub struct Envelope(String);

impl Envelope {
    /// A record about the puzzle with these givens.
    pub fn new(givens: &Grid, status: Status) -> Envelope {
        let rules = givens.rules();
        if rules.is_classic() {
            return Envelope::labelled(Some(&givens.to_string()), status);
        }
        let alphabet = Some(rules.alphabet()).filter(|&alphabet| alphabet != Alphabet::STANDARD);
        Envelope(format!(r#"{{"format":{VARIANT_FORMAT}"#))
            .grid("puzzle", givens)
            .field("status", status)
            .field("size", rules.size())
            .field("rules", written_rules(rules))
            .fields(alphabet.map(|alphabet| ("alphabet", alphabet.span(rules.size()))))
    }

    /// A record whose puzzle is known only as text, or not at all.
    pub fn labelled(puzzle: Option<&str>, status: Status) -> Envelope {
        Envelope(format!(r#"{{"format":{FORMAT}"#)).field("puzzle", puzzle).field("status", status)
    }

    /// A finished record, to which more fields are to be added.
    pub fn reopened(mut record: String) -> Envelope {
        record.pop();
        Envelope(record)
    }

    /// Adds a field. Its name must need no escape.
    pub fn field(mut self, name: &str, value: impl Serialize) -> Envelope {
        let value = serde_json::to_string(&value).expect("our values have only string keys");
        self.0.extend([",\"", name, "\":", &value]);
        self
    }

    /// Adds a grid, as a character for each cell.
    pub fn grid(self, name: &str, grid: &Grid) -> Envelope {
        self.field(name, json_line(grid))
    }

    /// Adds each of these fields.
    pub fn fields<'a>(
        self,
        fields: impl IntoIterator<Item = (&'a str, impl Serialize)>,
    ) -> Envelope {
        fields.into_iter().fold(self, |record, (name, value)| record.field(name, value))
    }

    /// Adds `grid` and `candidates`.
    pub fn position(self, puzzle: &Puzzle) -> Envelope {
        let Written { grid, candidates } = Written::of(puzzle);
        self.field("grid", grid).field("candidates", candidates)
    }

    /// Adds an object with `grid` and `candidates`.
    pub fn nested_position(self, name: &str, puzzle: &Puzzle) -> Envelope {
        self.field(name, Written::of(puzzle))
    }

    /// The record, on one line.
    pub fn finish(self) -> String {
        self.0 + "}"
    }
}

/// A grid as JSON has it: in `1-9A-P`, whatever its own symbols are.
pub fn json_line(grid: &Grid) -> String {
    if grid.size() <= 9 { grid.to_string() } else { grid.line_in(Alphabet::STANDARD) }
}

/// The value of the field `rules`.
pub fn written_rules(rules: &Rules) -> impl Serialize {
    Vec::from_iter(rules.iter().map(WrittenRule::of))
}

#[derive(Serialize)]
struct WrittenRule<'a> {
    rule: &'static str,
    #[serde(skip_serializing_if = "<[i32]>::is_empty")]
    values: &'a [i32],
    /// Where there is one group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<String>>,
}

impl WrittenRule<'_> {
    fn of(rule: &Rule) -> WrittenRule<'_> {
        let mut groups =
            Vec::from_iter(rule.groups().map(|cells| cells.iter().map(Cell::to_string).collect()));
        let cells = if groups.len() == 1 { groups.remove(0) } else { Vec::new() };
        WrittenRule { rule: rule.kind().id(), values: rule.values(), cells, groups }
    }
}

#[derive(Serialize)]
struct Written {
    grid: String,
    candidates: String,
}

impl Written {
    fn of(puzzle: &Puzzle) -> Written {
        Written { grid: json_line(puzzle.grid()), candidates: sukaku(&puzzle.all_marks()) }
    }
}

/// The rule of an object such as [`WrittenRule`], or of a line of the format `rules`. A cell may also be
/// `[1, 2]` or `{"row": 1, "column": 2}`.
pub fn rule_of(rule: &Value) -> Result<Rule, RuleError> {
    let Some(fields) = rule.as_object() else { return words(rule).parse() };
    let mut parts = [const { String::new() }; 4];
    for (name, value) in fields {
        let (place, text) = match (&*name.to_lowercase(), value) {
            ("rule", _) => (0, words(value)),
            ("values", _) => (1, words(value)),
            ("cells", _) => (2, cell_names(value) + " /"),
            ("groups", Value::Array(groups)) => {
                (3, Vec::from_iter(groups.iter().map(cell_names)).join(" / "))
            }
            (_, Value::Null) => continue,
            _ => {
                return Err(RuleError(format!(
                    "a rule has `rule`, `values`, and `cells` or a list of `groups`, not `{name:.40}`"
                )));
            }
        };
        parts[place] = text;
    }
    parts.join(" ").trim_end_matches([' ', '/']).parse()
}

fn words(value: &Value) -> String {
    match value {
        Value::Array(items) => Vec::from_iter(items.iter().map(words)).join(" "),
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string().trim_end_matches(".0").to_owned(),
    }
}

fn cell_names(cells: &Value) -> String {
    let name = |cell: &Value| match cell {
        Value::Array(place) if place.len() == 2 => {
            format!("r{}c{}", words(&place[0]), words(&place[1]))
        }
        Value::Object(_) => format!("r{}c{}", words(&cell["row"]), words(&cell["column"])),
        // A bare number must not pass for one of the rule's values.
        Value::Number(number) => format!("#{number}"),
        other => words(other),
    };
    cells
        .as_array()
        .map_or_else(|| name(cells), |cells| Vec::from_iter(cells.iter().map(name)).join(" "))
}
