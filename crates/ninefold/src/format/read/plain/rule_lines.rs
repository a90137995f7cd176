//! The lines under a grid that give its further rules: a rule a line, or a map of regions.
//!
//! A rule's bare name may as well be the title of the next grid. It is a rule if it touches the grid
//! above, or if nothing follows. Where it touches both, it must be written just as its id, and the grid
//! above must have no title.

use super::squares::HeldLine;
use crate::format::read::{ReadError, regions, rule_names};
use crate::rules::{MOST_RULES, Rule, RuleError, RuleKind, cells_named};

/// The rules of one grid, as far as they have been read.
pub(super) struct RuleLines {
    size: usize,
    pub first_line: u64,
    rules: Result<Vec<Rule>, ReadError>,
    /// While they are only bare names.
    names: Option<Vec<HeldLine>>,
    touches_grid: bool,
    has_gap_below: bool,
    map: Option<Map>,
}

struct Map {
    kind: RuleKind,
    line: u64,
    labels: Vec<String>,
}

/// What a line says, if it says anything of rules.
pub(super) enum Statement {
    Rule(Result<Rule, RuleError>),
    /// Rules that need no cells, as in `Rules: diagonal, anti-king`.
    Names(Vec<Rule>),
    /// The name of a rule whose regions follow, or stand after it.
    Map(RuleKind, Vec<String>),
    /// Labels that can only be those of a jigsaw.
    BareMap(Vec<String>),
}

impl Statement {
    pub fn of(text: &str) -> Option<Statement> {
        let text = text.trim().trim_end_matches([',', ';', '\t']).trim_matches('"');
        let is_words = text.starts_with(|first: char| first.is_ascii_alphabetic());
        let has_name = is_words
            && text.split([' ', ':']).next().is_some_and(|word| word.parse::<RuleKind>().is_ok());
        if !has_name && is_bare_map(text) {
            return Some(Statement::BareMap(labels(text)));
        } else if !is_words {
            return None;
        }
        if let Some(rules) = names(text) {
            return Some(Statement::Names(rules));
        }
        let is_gap = |sign: char| sign.is_whitespace() || ",:;=/".contains(sign);
        let (name, rest) = text.split_once(is_gap).unwrap_or((text, ""));
        let words = rest.split(is_gap).filter(|word| !word.is_empty());
        let cells = words
            .clone()
            .filter_map(|word| cells_named(word).ok())
            .map(|cells| cells.len())
            .sum::<usize>();
        let has_regions =
            |kind: &RuleKind| [RuleKind::JIGSAW, RuleKind::EXTRA_REGION].contains(kind);
        let parsed = text.parse::<Rule>();
        match (name.parse().ok(), &parsed) {
            (_, Ok(rule)) if has_regions(&rule.kind()) && *rule == Rule::new(rule.kind()) => {
                Some(Statement::Map(rule.kind(), Vec::new()))
            }
            (Some(kind), _)
                if has_regions(&kind)
                    && cells == 0
                    && labels(rest).len() >= 16
                    && !rest.trim().contains(char::is_lowercase) =>
            {
                Some(Statement::Map(kind, labels(rest)))
            }
            // "Diagonal 12" is a title.
            (_, Ok(rule))
                if rule.kind().stands_alone() || has_regions(&rule.kind()) && cells == 0 =>
            {
                (*rule == Rule::new(rule.kind())).then_some(Statement::Rule(parsed))
            }
            (_, Ok(_)) => Some(Statement::Rule(parsed)),
            // A slip in a rule's name must not pass for a title.
            _ if rest.is_empty()
                && name.starts_with("anti-")
                && rule_names::variant_in_text(name).is_none() =>
            {
                Some(Statement::Rule(parsed))
            }
            (Some(_), _) if cells > 0 => Some(Statement::Rule(parsed)),
            _ => {
                let is_argument =
                    |word: &str| cells_named(word).is_ok() || word.parse::<i32>().is_ok();
                let fewest = if rule_names::variant_in_text(name).is_some() { 1 } else { 2 };
                (cells >= fewest && words.clone().all(is_argument))
                    .then_some(Statement::Rule(parsed))
            }
        }
    }

    /// Whether it could be a title.
    pub fn is_bare_name(&self) -> bool {
        match self {
            Statement::Rule(rule) => rule.as_ref().is_ok_and(|rule| rule.kind().stands_alone()),
            Statement::Names(_) => true,
            Statement::Map(_, labels) => labels.is_empty(),
            Statement::BareMap(_) => false,
        }
    }

    pub fn fits(&self, size: usize) -> bool {
        !matches!(self, Statement::BareMap(labels) if ![size, size * size].contains(&labels.len()))
    }
}

fn names(text: &str) -> Option<Vec<Rule>> {
    let labelled =
        text.split_once(':').filter(|(label, _)| label.trim().eq_ignore_ascii_case("rules"));
    let list = labelled
        .map_or(text, |(_, list)| list)
        .split([',', '+', '&'])
        .flat_map(|part| part.split(" and "));
    list.map(|name| name.parse().ok().filter(|kind: &RuleKind| kind.stands_alone()).map(Rule::new))
        .collect()
}

/// A whole map on one line, or a row of letters in which neighbours are often alike.
fn is_bare_map(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && regions::is_map(text.as_bytes()) {
        return true;
    } else if text.len() > 75
        || !text.bytes().all(|byte| byte.is_ascii_alphabetic() || b" ,;\t".contains(&byte))
    {
        return false;
    }
    let letters = labels(text);
    let alike =
        letters.windows(2).filter(|pair| pair[0] == pair[1] && !pair[0].eq_ignore_ascii_case("x"));
    letters.len() >= 4 && 3 * alike.count() > letters.len()
}

/// Words if they are all short, and otherwise characters.
fn labels(text: &str) -> Vec<String> {
    let words = Vec::from_iter(
        text.split(|sign: char| sign.is_whitespace() || ",;|\"".contains(sign))
            .filter(|word| !word.is_empty()),
    );
    match words.len() >= 4 && words.iter().all(|word| word.len() <= 2) {
        true => words.into_iter().map(String::from).collect(),
        false => words.concat().chars().map(String::from).collect(),
    }
}

/// What the lines have turned out to be.
pub(super) enum Ending {
    Rules(Result<Vec<Rule>, ReadError>),
    Title(Vec<HeldLine>),
}

impl RuleLines {
    pub fn under(size: usize, first_line: u64, touches_grid: bool) -> RuleLines {
        RuleLines {
            size,
            first_line,
            rules: Ok(Vec::new()),
            names: Some(Vec::new()),
            touches_grid,
            has_gap_below: false,
            map: None,
        }
    }

    pub fn add(&mut self, statement: Statement, text: &str, line: u64) {
        self.end_map();
        self.has_gap_below = false;
        self.names = self.names.take().filter(|names| statement.is_bare_name() && names.len() < 64);
        self.names
            .iter_mut()
            .for_each(|names| names.push(HeldLine { written: text.to_owned(), line }));
        match statement {
            Statement::Rule(rule) => self.push(rule, line),
            Statement::Names(rules) => rules.into_iter().for_each(|rule| self.push(Ok(rule), line)),
            Statement::Map(kind, labels) => self.map = Some(Map { kind, line, labels }),
            Statement::BareMap(labels) => {
                self.map = Some(Map { kind: RuleKind::JIGSAW, line, labels })
            }
        }
    }

    /// Takes the line if it is a gap, or goes on with a map.
    pub fn continues(&mut self, text: &str, line: u64) -> bool {
        let (size, more) = (self.size, labels(text));
        let map = self.map.as_mut().filter(|map| map.labels.len() < size * size);
        if more.is_empty() {
            // A name that touches the grid above, with a gap below, is settled.
            self.has_gap_below = true;
            return map.is_some() || !self.touches_grid && self.names.is_some();
        }
        let Some(map) = map else { return false };
        if text.contains("--") && text.chars().all(|sign| "-+|= ".contains(sign)) {
            return true;
        } else if map.labels.is_empty() && !starts_map(map.kind, &more, size) {
            return false;
        } else if ![size, size * size].contains(&more.len()) {
            let reason = format!("this row of the map has {} cells, not {size}", more.len());
            self.fail(ReadError::malformed(reason).on_line(line));
        }
        self.names = None;
        self.map.iter_mut().for_each(|map| {
            map.labels.extend(more.iter().cloned().cycle().take(if more.len() == size * size {
                more.len()
            } else {
                size
            }))
        });
        true
    }

    /// Whether a map still lacks rows.
    pub fn is_open(&self) -> bool {
        self.map.as_ref().is_some_and(|map| map.labels.len() < self.size.pow(2))
    }

    /// `is_followed` if other text comes next. `is_titled` if the grid above has a title.
    pub fn end(mut self, is_followed: bool, is_titled: bool) -> Ending {
        let touches_both = self.touches_grid && !self.has_gap_below;
        let is_id = |name: &HeldLine| RuleKind::all().any(|kind| kind.id() == name.written.trim());
        let reads_as_title = is_titled || !self.names.iter().flatten().all(is_id);
        let is_title =
            is_followed && (!self.touches_grid || touches_both && reads_as_title || self.is_open());
        if let Some(names) = self.names.take().filter(|_| is_title) {
            return Ending::Title(names);
        }
        self.end_map();
        Ending::Rules(self.rules)
    }

    fn end_map(&mut self) {
        let (Some(Map { kind, line, labels }), size) = (self.map.take(), self.size) else { return };
        if labels.len() != size * size {
            let reason = format!("`{kind}` needs its cells, or a map of {size} rows under it");
            return self.fail(ReadError::malformed(reason).on_line(line));
        } else if kind == RuleKind::JIGSAW {
            return self.push(Ok(regions::jigsaw(&labels)), line);
        }
        let labels = labels.iter().map(|label| Some(label).filter(|label| !is_outside(label)));
        regions::grouped(size, labels)
            .into_iter()
            .for_each(|cells| self.push(Ok(regions::extra_region(cells)), line));
    }

    /// A rule is tried alone, so that its error has its line.
    fn push(&mut self, rule: Result<Rule, RuleError>, line: u64) {
        match (rule.and_then(|rule| rule.tried_on(self.size)), &mut self.rules) {
            (Err(error), _) => self.fail(ReadError::from(error).on_line(line)),
            (Ok(rule), Ok(rules)) if rules.len() <= MOST_RULES => rules.push(rule),
            _ => {}
        }
    }

    fn fail(&mut self, error: ReadError) {
        if self.rules.is_ok() {
            self.rules = Err(error);
        }
    }
}

fn is_outside(label: &str) -> bool {
    matches!(label, "." | "-" | "_" | "0")
}

/// Under a title, the next line would be a row of a puzzle, which has blanks and no digit twice.
fn starts_map(kind: RuleKind, labels: &[String], size: usize) -> bool {
    let is_label = |label: &String| label.chars().all(char::is_alphanumeric);
    let is_digit = |label: &String| label.starts_with(|first: char| matches!(first, '1'..='9'));
    let is_map_row = match kind {
        RuleKind::JIGSAW if labels.len() == size * size => {
            !labels.contains(&".".to_owned())
                && labels.iter().filter(|label| *label == "0").count() <= size
        }
        RuleKind::JIGSAW => labels.iter().all(is_label),
        _ => {
            size > 9
                || !labels.iter().any(is_digit)
                || labels.windows(2).any(|pair| is_digit(&pair[0]) && pair[0] == pair[1])
        }
    };
    is_map_row && (labels.len().abs_diff(size) <= 1 || labels.len() == size * size)
}
