//! What one line says of the rules.
//!
//! A line is cut into *clauses*: some names, and the numbers and cells after them. So several rules
//! may share a line. A line that has the shape of a rule is a rule or an error, and never a title.

use ninefold_syntax::json::has_long_string;
use ninefold_syntax::maps;

use super::rule_names::{self, Doubt, LONGEST_NAME, words};
use crate::rules::{MOST_RULES, Rule, RuleError, RuleKind, cells_named};

/// The kinds whose cells may be given as a map.
const KINDS_WITH_MAPS: [RuleKind; 3] = [RuleKind::JIGSAW, RuleKind::EXTRA_REGION, RuleKind::CAGE];

/// The cells of a 4x4.
const FEWEST_CELLS: usize = 16;

#[derive(Clone)]
pub(super) enum Statement {
    /// Rules with cells or numbers, which can be nothing else.
    Rules(Result<Vec<Rule>, RuleError>),
    /// Bare names such as `diagonal, anti-king`, or a misspelt one. They may also be a title.
    Names(Result<Vec<Rule>, RuleError>),
    /// The name of a rule whose map may follow on the next lines. It may also be a title.
    MapName(RuleKind),
    /// A whole map on one line.
    Map(RuleKind, Vec<String>),
    /// A line such as `size 6`, with any rules after it.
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
        // Most lines are rows or whole grids, which can at most be a map. They leave early, for speed.
        if !line.contains(char::is_alphabetic) {
            return bare_map(line.trim_matches(|sign: char| !sign.is_ascii_digit()));
        } else if has_grid(line) && !line.trim_start().starts_with(char::is_alphabetic) {
            return bare_map(line.trim());
        }
        let text = without_decoration(line);
        if let Some(map) = bare_map(text).or_else(|| named_map(text)) {
            return Some(map);
        } else if has_grid(text) || has_long_string(line) {
            // A whole puzzle is on the line, or within a JSON string.
            return None;
        }
        let clauses = clauses(text);
        match &clauses[..] {
            [] => None,
            [first, rest @ ..] if first.size().is_some() => size_with_rules(first, rest),
            [only] if only.arguments.is_empty() => bare_names(text, only),
            [first, second] if first.names.is_empty() && second.arguments.is_empty() => {
                arguments_before_name(text, first, second)
            }
            [first, ..] if first.names.is_empty() => {
                let reason = "this line names cells, but no rule such as `cage` before them";
                first
                    .lacks_only_a_name(text)
                    .then(|| Statement::Rules(Err(RuleError::syntax(reason))))
            }
            [first, ..] => first.is_rule(text).then(|| Statement::Rules(rules(&clauses))),
        }
    }
}

/// It stops one clause past the limit, which is enough for the record to be refused.
fn rules(clauses: &[Clause]) -> Result<Vec<Rule>, RuleError> {
    let mut rules = Vec::new();
    for clause in clauses.iter().take(MOST_RULES + 1) {
        rules.extend(clause.rules()?);
    }
    Ok(rules)
}

/// Cells may stand before their rule, as in `r1c1 odd`.
fn arguments_before_name(text: &str, first: &Clause, second: &Clause) -> Option<Statement> {
    let clause = Clause { names: second.names.clone(), arguments: first.arguments.clone() };
    // A row such as `5 3 x x` has the same shape.
    let may_be_row = !clause.has_cell() && clause.names.iter().all(|name| name.len() == 1);
    (clause.is_rule(text) && !may_be_row).then(|| Statement::Rules(clause.rules()))
}

fn size_with_rules(first: &Clause, rest: &[Clause]) -> Option<Statement> {
    let rules = rules(rest);
    // "Size 9 puzzles" is a title.
    let is_title = rules.is_err()
        && !rest.iter().any(Clause::has_cell)
        && rest.iter().any(Clause::has_ordinary_word);
    (!is_title).then_some(Statement::Size(first.size()?, rules))
}

fn bare_names(text: &str, clause: &Clause) -> Option<Statement> {
    let are_rules = match clause.kinds().as_deref() {
        Some(&[kind]) if KINDS_WITH_MAPS.contains(&kind) => return Some(Statement::MapName(kind)),
        Some(kinds) => kinds.iter().all(|kind| kind.stands_alone()),
        None => are_misspelt_names(text, clause),
    };
    are_rules.then(|| Statement::Names(clause.rules()))
}

/// Whether words that name no rule were meant to, as `diagonl` was.
fn are_misspelt_names(text: &str, clause: &Clause) -> bool {
    /// A shorter word is too easily near a rule's name by chance.
    const SHORTEST_MISSPELLING: usize = 6;
    let is_near_a_rule = |name: &str| {
        name.len() >= SHORTEST_MISSPELLING
            && rule_names::nearest_rule(name).is_some_and(RuleKind::stands_alone)
    };
    let is_misspelt = is_near_a_rule(text)
        || clause.names.iter().all(|name| is_near_a_rule(name))
        || (clause.names.len() == 1 && text.starts_with("anti-"));
    // Words such as "anti-queen" are spelt rightly, and name a variant as a title would.
    let is_title = clause.has_ordinary_word() || !rule_names::doubts_in(text).is_empty();
    is_misspelt && !is_title
}

impl Clause<'_> {
    /// The size that a clause such as `size 6` or `Size: 6x6` gives.
    fn size(&self) -> Option<usize> {
        let ([name], [side]) = (&self.names[..], &self.arguments[..]) else { return None };
        if !name.eq_ignore_ascii_case("size") {
            return None;
        }
        side.parse().ok().or_else(|| rule_names::size_in(side))
    }

    /// The kinds that its names spell, or `None` if a name is unknown. The longest match wins, so
    /// `diagonal up` is one kind.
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

    /// A rule for each kind. The arguments go with the last.
    fn rules(&self) -> Result<Vec<Rule>, RuleError> {
        let Some(mut kinds) = self.kinds() else {
            let name = self.names.join(" ");
            return Err(RuleError::unknown(&name, rule_names::nearest_rule(&name)));
        };
        let last = kinds.pop().ok_or_else(|| RuleError::syntax("a rule starts with its name"))?;
        let mut rules = Vec::from_iter(kinds.into_iter().map(Rule::new));
        rules.push(format!("{last} {}", self.arguments.join(" ")).parse()?);
        Ok(rules)
    }

    /// Whether a line that starts with this clause can only be meant as a rule.
    fn is_rule(&self, line: &str) -> bool {
        let cell_count = self.cell_count() + bracketed_pairs(line);
        let points_at_cells = cell_count > 0 || self.has_mistyped_cells();
        if let Some(&last) = self.kinds().as_ref().and_then(|kinds| kinds.last()) {
            // "Killer 12" is a title, and `x 5 3` a row.
            return points_at_cells || takes_only_numbers(last);
        }
        // The name is not a rule's, so the line must look like a rule in other ways.
        let has_several_arguments = self.arguments.len() > 1;
        let may_be_rule = (points_at_cells || has_several_arguments)
            && self.names.len() <= LONGEST_NAME
            && !self.has_ordinary_word();
        if !may_be_rule {
            return false;
        }
        let name = self.names.concat();
        let nearest = rule_names::nearest_rule(&name);
        // A short word does not count, since "Page" in "Page C4" is only a letter from `cage`.
        let is_misspelt = nearest.is_some() && name.len() > 4;
        let is_written_as_id = !name.contains(char::is_uppercase);
        (nearest.is_some_and(takes_only_numbers) && has_several_arguments)
            || (is_misspelt && points_at_cells)
            || (is_written_as_id && cell_count > 0)
            || (self.names.len() == 1 && cell_count >= 2)
    }

    /// Whether it is a line such as `15 r1c1 r1c2`, which must not be passed over among the cages of a
    /// killer. A move such as `r1c1=5` is not a rule, and nor is a header with a column for each cell.
    fn lacks_only_a_name(&self, line: &str) -> bool {
        let is_move = (line.contains('=') || line.contains("<>")) && !line.contains('+');
        let is_header = self.arguments.len() >= FEWEST_CELLS && self.arguments[0].ends_with("c1");
        self.has_cell() && !is_move && !is_header
    }

    fn has_cell(&self) -> bool {
        self.cell_count() > 0
    }

    fn cell_count(&self) -> usize {
        let cells = self.arguments.iter().filter_map(|word| cells_named(word).ok());
        cells.map(|cells| cells.len()).sum()
    }

    /// Whether it has an argument such as `r1c0`, `r3` or `row`, or two such as `A1`.
    fn has_mistyped_cells(&self) -> bool {
        let is_row_or_column = |word: &&str| {
            matches!(word.as_bytes(), [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..])
                || is_row_or_column_word(word)
        };
        let is_chess_square =
            |word: &&&str| matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9']);
        self.arguments.iter().any(is_row_or_column)
            || self.arguments.iter().filter(is_chess_square).count() >= 2
    }

    fn has_ordinary_word(&self) -> bool {
        rule_names::has_ordinary_word(&self.names.join(" "))
    }
}

fn takes_only_numbers(kind: RuleKind) -> bool {
    kind.takes_values() && !kind.takes_cells()
}

/// A name that follows an argument starts the next clause.
fn clauses(text: &str) -> Vec<Clause<'_>> {
    let is_separator = |sign: char| sign.is_whitespace() || ",:;=()[]".contains(sign);
    let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
    let mut clauses: Vec<Clause> = Vec::new();
    let mut clause = Clause::default();
    while let Some(word) = words.next() {
        if ["and", "+", "&"].iter().any(|joiner| word.eq_ignore_ascii_case(joiner)) {
            continue;
        }
        let precedes_number = words.peek().is_some_and(|next| next.parse::<u8>().is_ok());
        let is_argument = !word.contains(char::is_alphabetic)
            || word.contains(char::is_numeric)
            || (is_row_or_column_word(word) && precedes_number);
        if is_argument {
            clause.arguments.push(word);
            continue;
        }
        if !clause.arguments.is_empty() {
            clauses.push(std::mem::take(&mut clause));
        }
        clause.names.extend(word.split(['+', '&']).filter(|name| !name.is_empty()));
    }
    if !clause.names.is_empty() || !clause.arguments.is_empty() {
        clauses.push(clause);
    }
    clauses
}

/// These words are part of an argument in a rule such as `sandwich 5 row 3`.
fn is_row_or_column_word(word: &str) -> bool {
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

/// The line without a spreadsheet's quotes and empty fields, the bullet or number of a list, the label
/// `Rules:`, and a comment.
fn without_decoration(line: &str) -> &str {
    let text = line.trim().trim_end_matches([',', ';', '\t']).trim_matches('"');
    let is_bullet = |word: &str| {
        let is_number =
            word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
        is_number || ["-", "*", "•"].contains(&word)
    };
    let text = match text.split_once(' ') {
        Some((first, rest)) if is_bullet(first) => rest.trim_start(),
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
    text.as_bytes().split(|byte| !is_cell(byte)).any(|run| run.len() >= FEWEST_CELLS)
}

/// A jigsaw's labels, with nothing else on the line.
fn bare_map(text: &str) -> Option<Statement> {
    let is_map =
        text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && maps::is_map(text.as_bytes());
    is_map.then(|| Statement::Map(RuleKind::JIGSAW, maps::labels(text)))
}

/// A rule's name, followed by its whole map.
fn named_map(text: &str) -> Option<Statement> {
    let (name, map) = text.split_once([' ', ':', '\t', ','])?;
    if !name.starts_with(char::is_alphabetic) || map.contains(char::is_lowercase) || has_cell(map) {
        return None;
    }
    let kind = name.parse().ok().filter(|kind| KINDS_WITH_MAPS.contains(kind))?;
    let labels = maps::labels(map);
    maps::is_square(&labels).then_some(Statement::Map(kind, labels))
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
    let first = clauses(without_decoration(text)).into_iter().next()?;
    Some((*first.kinds()?.last()?, first.arguments.len()))
}

/// The doubts about a title or a note: one for each variant that it names, and one if it speaks of a
/// rule and a cell, as in "the cell r1c1 is odd".
pub(super) fn doubts_in_words(text: &str) -> Vec<Doubt> {
    let mut doubts = rule_names::doubts_in(text);
    if has_cell(text) {
        let words = words(text);
        // Beside a cell, a skyscraper is more often the technique.
        let names_rule = words.iter().any(|word| rule_names::is_name(word) && word != "skyscraper");
        if names_rule && !rule_names::is_advice(&words) {
            doubts.push(unknown_rule(text));
        }
    }
    doubts
}

/// The doubt about words that may be a rule, though they are none that is known.
pub(super) fn unknown_rule(text: &str) -> Doubt {
    Doubt::of_unknown(format!("\"{:.80}\"", text.trim()))
}
