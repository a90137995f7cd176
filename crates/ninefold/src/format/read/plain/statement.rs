//! What one line says of the rules.

use crate::format::read::{regions, rule_names};
use crate::rules::{Rule, RuleError, RuleKind, cells_named};

/// The kinds whose cells may be given as a map.
const MAPPED: [RuleKind; 3] = [RuleKind::JIGSAW, RuleKind::EXTRA_REGION, RuleKind::CAGE];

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
        let text =
            without_trimmings(text.trim().trim_end_matches([',', ';', '\t']).trim_matches('"'));
        let is_words = text.starts_with(|first: char| first.is_ascii_alphabetic());
        let has_name = is_words
            && text
                .split([' ', ':'])
                .next()
                .is_some_and(|word| word.len() > 1 && word.parse::<RuleKind>().is_ok());
        if !has_name && is_bare_map(text) {
            return Some(Statement::BareMap(labels(text)));
        } else if !is_words {
            let reason =
                || RuleError("this line names cells, but no rule such as `cage`".to_owned());
            return lacks_only_a_name(text).then(|| Statement::Rule(Err(reason())));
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
        let has_regions = |kind: &RuleKind| MAPPED.contains(kind);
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
            (_, Ok(rule)) if rule.kind().stands_alone() => {
                (*rule == Rule::new(rule.kind())).then_some(Statement::Rule(parsed))
            }
            // So is "Killer 12", and `x 5 3` is a row.
            (_, Ok(rule)) if rule.kind().takes_cells() && rule.cells().is_empty() => None,
            (_, Ok(_)) => Some(Statement::Rule(parsed)),
            // A slip in a rule's name must not pass for a title.
            _ if rest.is_empty()
                && name.starts_with("anti-")
                && rule_names::variant_in_text(name).is_none() =>
            {
                Some(Statement::Rule(parsed))
            }
            (Some(_), _) if cells > 0 || are_nearly_cells(words.clone()) => {
                Some(Statement::Rule(parsed))
            }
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

/// Without the bullet or number of a list, and without a comment, if the line names a cell.
fn without_trimmings(text: &str) -> &str {
    let is_marker = |word: &str| {
        ["-", "*", "•"].contains(&word)
            || word.trim_end_matches(['.', ')']).parse::<u16>().is_ok()
                && word.ends_with(['.', ')'])
    };
    let rest = text
        .split_once(' ')
        .filter(|(first, _)| is_marker(first))
        .map_or(text, |(_, rest)| rest.trim_start());
    let rest = rest.split_once(" #").map_or(rest, |(rule, _)| rule);
    if rest.len() < text.len() && rest.parse::<Rule>().is_ok_and(|rule| !rule.cells().is_empty()) {
        rest
    } else {
        text
    }
}

/// Such as `15 r1c1 r1c2`, which must not be passed over among the lines of a killer.
fn lacks_only_a_name(text: &str) -> bool {
    !text.starts_with('.')
        && text.contains(['r', 'R'])
        && format!("sum {text}")
            .parse::<Rule>()
            .is_ok_and(|rule| rule.cells().len() > 1 && rule.values().len() == 1)
}

/// One such as `r1c0` or `r3`, or two such as `A1`.
fn are_nearly_cells<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let likeness = |word: &str| match word.as_bytes() {
        [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..] => 2,
        [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic() => 1,
        _ => 0,
    };
    words.map(likeness).sum::<usize>() > 1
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
pub(super) fn labels(text: &str) -> Vec<String> {
    let words = Vec::from_iter(
        text.split(|sign: char| sign.is_whitespace() || ",;|\"".contains(sign))
            .filter(|word| !word.is_empty()),
    );
    match words.len() >= 4 && words.iter().all(|word| word.len() <= 2) {
        true => words.into_iter().map(String::from).collect(),
        false => words.concat().chars().map(String::from).collect(),
    }
}

/// Whether a label of a map stands for a cell that is in no region.
pub(super) fn is_outside(label: &str) -> bool {
    matches!(label, "." | "-" | "_" | "0")
}

/// A quick look, which misses some: the line starts with a rule's name, and ends in a cell.
pub(super) fn is_surely_a_rule(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace();
    words.next().is_some_and(|name| name.parse::<RuleKind>().is_ok())
        && words.next_back().is_some_and(|cell| cells_named(cell).is_ok())
}
