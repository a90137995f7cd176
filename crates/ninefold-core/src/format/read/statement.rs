//! What one line says of the rules.
//!
//! A line is cut into *clauses*: some names, and the numbers and cells after them. So several rules
//! may share a line. A line that has the shape of a rule is a rule or an error, and never a title.

use super::regions;
use super::rule_names::{self, Doubt, LONGEST_NAME, words};
use super::syntax::has_long_string;
use crate::rules::{MOST_RULES, Rule, RuleError, RuleKind, cells_named};

/// The kinds whose cells may be given as a map.
const MAPPED: [RuleKind; 3] = [RuleKind::JIGSAW, RuleKind::EXTRA_REGION, RuleKind::CAGE];

/// The cells of a 4x4.
const SMALLEST_MAP: usize = 16;

#[derive(Clone)]
pub(super) enum Statement {
    /// Rules with cells or numbers, which can be nothing else.
    Rules(Result<Vec<Rule>, RuleError>),
    /// Bare names such as `diagonal, anti-king`, or a slip in one. They may also be a title.
    Names(Result<Vec<Rule>, RuleError>),
    /// The name of a rule whose map may follow on the next lines. It may also be a title.
    MapName(RuleKind),
    /// A whole map on one line.
    Map(RuleKind, Vec<String>),
    /// Such as `size 6`, with any rules after it.
    Size(usize, Result<Vec<Rule>, RuleError>),
}

/// Some names, and the numbers and cells that follow them.
#[derive(Default)]
struct Clause<'a> {
    names: Vec<&'a str>,
    arguments: Vec<&'a str>,
}

impl Statement {
    /// `None` if the line is not written as a rule.
    pub fn of(line: &str) -> Option<Statement> {
        // These are the quick ways out for the rows and lines of grids.
        if !line.contains(char::is_alphabetic) {
            return bare_map(line.trim_matches(|sign: char| !sign.is_ascii_digit()));
        } else if has_grid(line) && !line.trim_start().starts_with(char::is_alphabetic) {
            return bare_map(line.trim());
        }
        let text = without_trimmings(line);
        if let Some(map) = bare_map(text).or_else(|| named_map(text)) {
            return Some(map);
        } else if has_grid(text) || has_long_string(line) {
            // A whole puzzle is on the line, or within a JSON string.
            return None;
        }
        let clauses = clauses(text);
        match &clauses[..] {
            [] => None,
            [first, rest @ ..] if first.size().is_some() => sized(first, rest),
            [only] if only.arguments.is_empty() => bare_names(text, only),
            [cells, name] if cells.names.is_empty() && name.arguments.is_empty() => {
                // Cells may stand before their rule, as in `r1c1 odd`.
                let clause =
                    Clause { names: name.names.clone(), arguments: cells.arguments.clone() };
                let may_be_row =
                    !clause.has_cell() && clause.names.iter().all(|name| name.len() == 1);
                (clause.is_rule(text) && !may_be_row).then(|| Statement::Rules(clause.rules()))
            }
            [first, ..] if first.names.is_empty() => {
                let reason = "this line names cells, but no rule such as `cage` before them";
                first.lacks_only_a_name(text).then(|| Statement::Rules(Err(refusal(reason))))
            }
            [first, ..] => first.is_rule(text).then(|| Statement::Rules(rules(&clauses))),
        }
    }
}

fn rules(clauses: &[Clause]) -> Result<Vec<Rule>, RuleError> {
    let mut rules = Vec::new();
    for clause in clauses.iter().take(MOST_RULES + 1) {
        rules.extend(clause.rules()?);
    }
    Ok(rules)
}

fn sized(first: &Clause, rest: &[Clause]) -> Option<Statement> {
    let rules = rules(rest);
    // "Size 9 puzzles" is a title.
    let is_title = rules.is_err()
        && !rest.iter().any(Clause::has_cell)
        && rest.iter().any(Clause::has_ordinary_word);
    (!is_title).then_some(Statement::Size(first.size()?, rules))
}

fn bare_names(text: &str, clause: &Clause) -> Option<Statement> {
    if let Some(kinds) = clause.kinds() {
        return match kinds[..] {
            [kind] if MAPPED.contains(&kind) => Some(Statement::MapName(kind)),
            _ => kinds
                .iter()
                .all(|kind| kind.stands_alone())
                .then(|| Statement::Names(clause.rules())),
        };
    }
    let is_near = |name: &str| {
        name.len() > 5 && rule_names::nearest_rule(name).is_some_and(RuleKind::stands_alone)
    };
    let is_slip = is_near(text)
        || clause.names.iter().all(|name| is_near(name))
        || clause.names.len() == 1 && text.starts_with("anti-");
    // Words such as "anti-queen" are spelt rightly, and name a variant as a title would.
    let is_title = clause.has_ordinary_word() || !rule_names::doubts_in(text).is_empty();
    (is_slip && !is_title).then(|| Statement::Names(clause.rules()))
}

impl Clause<'_> {
    fn size(&self) -> Option<usize> {
        let ([name], [side]) = (&self.names[..], &self.arguments[..]) else { return None };
        let side = side.parse().ok().or_else(|| rule_names::size_in(side));
        side.filter(|_| name.eq_ignore_ascii_case("size"))
    }

    /// The kinds that its names spell, each as long as can be: `diagonal up` is one.
    fn kinds(&self) -> Option<Vec<RuleKind>> {
        let mut kinds = Vec::new();
        let mut names = &self.names[..];
        while !names.is_empty() {
            let (length, kind) = (1..=names.len().min(LONGEST_NAME))
                .rev()
                .find_map(|length| Some((length, names[..length].concat().parse().ok()?)))?;
            kinds.push(kind);
            names = &names[length..];
        }
        Some(kinds)
    }

    /// The arguments go with the last name.
    fn rules(&self) -> Result<Vec<Rule>, RuleError> {
        let Some(mut kinds) = self.kinds() else { return Err(self.unknown_name()) };
        let last = kinds.pop().ok_or_else(|| refusal("a rule starts with its name"))?;
        let mut rules = Vec::from_iter(kinds.into_iter().map(Rule::new));
        rules.push(format!("{last} {}", self.arguments.join(" ")).parse()?);
        Ok(rules)
    }

    fn unknown_name(&self) -> RuleError {
        let name = self.names.join(" ");
        let advice = match rule_names::nearest_rule(&name) {
            Some(kind) => format!("did you mean `{kind}`?"),
            None => "`ninefold rules` lists them".to_owned(),
        };
        RuleError(format!("unknown rule `{name:.40}`; {advice}"))
    }

    /// Whether a line that starts with this clause can only be meant as a rule.
    fn is_rule(&self, line: &str) -> bool {
        let bracketed_cells = bracketed_pairs(line);
        let has_place = self.has_cell() || bracketed_cells > 0;
        if let Some(&last) = self.kinds().as_ref().and_then(|kinds| kinds.last()) {
            // "Killer 12" is a title, and `x 5 3` a row.
            return has_place || self.has_nearly_cells() || takes_only_numbers(last);
        }
        let may_have_arguments = has_place || self.has_nearly_cells() || self.arguments.len() > 1;
        if !may_have_arguments || self.names.len() > LONGEST_NAME || self.has_ordinary_word() {
            return false;
        }
        let nearest = rule_names::nearest_rule(&self.names.concat());
        // "Page C4" is as near to `cage` as a slip would be.
        let is_slip = nearest.is_some() && self.names.concat().len() > 4;
        let has_its_numbers = nearest.is_some_and(takes_only_numbers) && self.arguments.len() > 1;
        let is_written_as_id = !self.names.concat().contains(char::is_uppercase);
        let places = self.cell_count() + bracketed_cells;
        has_its_numbers
            || is_slip && (has_place || self.has_nearly_cells())
            || is_written_as_id && has_place
            || self.names.len() == 1 && places >= 2
    }

    /// Such as `15 r1c1 r1c2`, which must not be passed over among the lines of a killer. Moves such
    /// as `r1c1=5` are no rule, and nor is a header with a column for each cell.
    fn lacks_only_a_name(&self, line: &str) -> bool {
        let is_move = (line.contains('=') || line.contains("<>")) && !line.contains('+');
        let is_header = self.arguments.len() >= SMALLEST_MAP && self.arguments[0].ends_with("c1");
        self.has_cell() && !is_move && !is_header
    }

    fn has_cell(&self) -> bool {
        self.cell_count() > 0
    }

    fn cell_count(&self) -> usize {
        let cells = self.arguments.iter().filter_map(|word| cells_named(word).ok());
        cells.map(|cells| cells.len()).sum()
    }

    /// One such as `r1c0` or `r3`, or two such as `A1`.
    fn has_nearly_cells(&self) -> bool {
        let likeness = |word: &&str| match word.as_bytes() {
            [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..] => 2,
            _ if is_line_word(word) => 2,
            [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic() => 1,
            _ => 0,
        };
        self.arguments.iter().map(likeness).sum::<usize>() > 1
    }

    fn has_ordinary_word(&self) -> bool {
        rule_names::has_ordinary_word(&self.names.join(" "))
    }
}

fn takes_only_numbers(kind: RuleKind) -> bool {
    kind.takes_values() && !kind.takes_cells()
}

fn clauses(text: &str) -> Vec<Clause<'_>> {
    let is_gap = |sign: char| sign.is_whitespace() || ",:;=()[]".contains(sign);
    let mut words = text.split(is_gap).filter(|word| !word.is_empty()).peekable();
    let mut clauses: Vec<Clause> = Vec::new();
    let mut clause = Clause::default();
    while let Some(word) = words.next() {
        let precedes_number = words.peek().is_some_and(|next| next.parse::<u8>().is_ok());
        let is_name = word.contains(char::is_alphabetic)
            && !word.contains(char::is_numeric)
            && !(is_line_word(word) && precedes_number);
        let is_joiner = ["and", "+", "&"].iter().any(|joiner| word.eq_ignore_ascii_case(joiner));
        if is_joiner {
            continue;
        } else if !is_name {
            clause.arguments.push(word);
            continue;
        } else if !clause.arguments.is_empty() {
            clauses.push(std::mem::take(&mut clause));
        }
        clause.names.extend(word.split(['+', '&']).filter(|name| !name.is_empty()));
    }
    if !clause.names.is_empty() || !clause.arguments.is_empty() {
        clauses.push(clause);
    }
    clauses
}

/// As in `sandwich 5 row 3`.
fn is_line_word(word: &str) -> bool {
    word.eq_ignore_ascii_case("row") || word.eq_ignore_ascii_case("column")
}

/// How many times the text has two numbers in brackets, such as `(1,2)`.
fn bracketed_pairs(text: &str) -> usize {
    let is_pair = |inside: &&str| {
        let numbers = inside.split_once([')', ']']).and_then(|(pair, _)| pair.split_once(','));
        let is_small = |number: &str| number.trim().parse::<u8>().is_ok();
        numbers.is_some_and(|(row, column)| is_small(row) && is_small(column))
    };
    text.split(['(', '[']).skip(1).filter(is_pair).count()
}

/// Without a spreadsheet's quotes and empty fields, the bullet or number of a list, the label
/// `Rules:`, and a comment.
fn without_trimmings(line: &str) -> &str {
    let text = line.trim().trim_end_matches([',', ';', '\t']).trim_matches('"');
    let is_marker = |word: &str| {
        let is_number = word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u16>().is_ok());
        is_number || ["-", "*", "•"].contains(&word)
    };
    let text = match text.split_once(' ') {
        Some((first, rest)) if is_marker(first) => rest.trim_start(),
        _ => text,
    };
    let text = match text.split_once(':') {
        Some((label, rest)) if label.trim().eq_ignore_ascii_case("rules") => rest.trim_start(),
        _ => text,
    };
    // In "Windoku #12", the sign starts a title's number.
    let mut comments = text.match_indices(" #").chain(text.match_indices(" //"));
    let comment = comments.find(|&(at, _)| !text[at + 2..].starts_with(char::is_numeric));
    text[..comment.map_or(text.len(), |(at, _)| at)].trim_end()
}

/// Whether some word is long enough to be a grid.
fn has_grid(text: &str) -> bool {
    let is_cell = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    text.as_bytes().split(|byte| !is_cell(byte)).any(|run| run.len() >= SMALLEST_MAP)
}

/// A jigsaw's labels alone.
fn bare_map(text: &str) -> Option<Statement> {
    let is_map =
        text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && regions::is_map(text.as_bytes());
    is_map.then(|| Statement::Map(RuleKind::JIGSAW, regions::labels(text)))
}

/// Any map after its name.
fn named_map(text: &str) -> Option<Statement> {
    let (name, map) = text.split_once([' ', ':', '\t', ','])?;
    if !name.starts_with(char::is_alphabetic) || map.contains(char::is_lowercase) || has_cell(map) {
        return None;
    }
    let kind = name.parse().ok().filter(|kind| MAPPED.contains(kind))?;
    let labels = regions::labels(map);
    regions::is_square(&labels).then_some(Statement::Map(kind, labels))
}

fn refusal(reason: &str) -> RuleError {
    RuleError(reason.to_owned())
}

/// Whether the text names a cell as `r1c2`.
pub(super) fn has_cell(text: &str) -> bool {
    let mut runs = text.split(|sign: char| !sign.is_ascii_alphanumeric());
    runs.any(|run| run.starts_with(['r', 'R']) && cells_named(run).is_ok())
}

/// Whether the text has a word besides its numbers and cells.
pub(super) fn has_name(text: &str) -> bool {
    clauses(text).iter().any(|clause| !clause.names.is_empty())
}

/// The rule whose name the text starts with, and how many numbers follow that name.
pub(super) fn leading_name(text: &str) -> Option<(RuleKind, usize)> {
    let first = clauses(without_trimmings(text)).into_iter().next()?;
    Some((*first.kinds()?.last()?, first.arguments.len()))
}

/// The doubt about words such as "the cell r1c1 is odd".
pub(super) fn names_rule_and_cell(text: &str) -> Option<Doubt> {
    if !has_cell(text) {
        return None;
    }
    let words = words(text);
    // Beside a cell, a skyscraper is more often the technique.
    let names_rule = words.iter().any(|word| rule_names::is_name(word) && word != "skyscraper");
    (names_rule && !rule_names::is_advice(&words)).then(|| unknown(text))
}

/// The doubt about words that may be a rule, though they are none that is known.
pub(super) fn unknown(text: &str) -> Doubt {
    Doubt::of_unknown(format!("\"{:.80}\"", text.trim()))
}
