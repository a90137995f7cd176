//! What a column, a JSON field or the text beside a puzzle says about the rules.

use serde_json::Value;

use super::rule_names::{self, Doubt, Prose, has, words};
use super::statement::{self, Statement};
use crate::format::json::rule_of;
use crate::rules::{Rule, RuleError};

/// Fields that hold or announce rules, besides those that are named after a variant.
const STRUCTURES: &str = "variant variants regions zones visualelements irregularregions";
/// Named after a variant, but as likely a coordinate, or the count of a technique.
const NOT_STRUCTURES: &str =
    "x offset skyscraper skyscrapers quadruple quadruples clone comparison";
/// What may stand around a variant's name, as in `isKiller` and `thermo_lines`.
const AFFIXES: &str = "is has use rule rules constraint constraints line lines clue clues cell cells \
    dot dots sum sums positive negative main";

/// What some text adds to its puzzle.
#[derive(Clone, Default)]
pub(super) struct Verdict {
    pub rules: Vec<Rule>,
    /// The first fault in something that is written as a rule.
    pub error: Option<RuleError>,
    pub doubts: Vec<Doubt>,
    pub warning: Option<String>,
}

impl Verdict {
    fn doubting(doubts: impl IntoIterator<Item = Doubt>) -> Verdict {
        Verdict { doubts: doubts.into_iter().collect(), ..Verdict::default() }
    }

    fn add(&mut self, rules: Result<Vec<Rule>, RuleError>) {
        match rules {
            Ok(rules) => self.rules.extend(rules),
            Err(error) => _ = self.error.get_or_insert(error),
        }
    }

    /// Whether anything in the text is written as a rule.
    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty() || self.error.is_some()
    }

    /// Of the text that shares a line with a puzzle.
    pub fn of_note(note: &str) -> Verdict {
        let note = note.trim_start_matches([' ', '\t', ',', ';', '|']);
        // Most notes are ratings, which this spares the search.
        if !rule_names::has_word(note) && !statement::has_cell(note) {
            return Verdict::default();
        } else if let Some((remarks, stated)) = split_at_label(note) {
            let mut verdict = rules("rules", stated);
            verdict.doubts.extend(said_by("its note", &rule_names::doubts_in(remarks)));
            return verdict;
        }
        let mut verdict = Verdict::default();
        match Statement::of(note) {
            // Cells with no name are a move or a hint.
            Some(Statement::Rules(rules)) if statement::has_name(note) => verdict.add(rules),
            Some(Statement::Names(Err(_))) => verdict.doubts.push(statement::unknown(note)),
            _ => {
                verdict.doubts = rule_names::doubts_in(note);
                verdict.doubts.extend(statement::names_rule_and_cell(note));
            }
        }
        Verdict { doubts: said_by("its note", &verdict.doubts), ..verdict }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FieldKind {
    /// A flag for a rule, or its clues.
    Structure,
    /// The same if it is a list, but otherwise perhaps a count.
    Drawing,
    /// The rules, as lines or as prose.
    Rules,
    /// Words such as a title's.
    Description,
    Other,
}

impl FieldKind {
    pub fn of(name: &str) -> FieldKind {
        let [whole, core] = spellings(name);
        let is_variant = |name| rule_names::kinds_named(name).is_some();
        if has("rules ruleset rule instructions constraint constraints", &whole) {
            FieldKind::Rules
        } else if has("lines dots odd even oddcells evencells whitedots blackdots", &whole) {
            FieldKind::Drawing
        } else if has(STRUCTURES, &whole)
            || (is_variant(&whole) || is_variant(&core)) && !has(NOT_STRUCTURES, &core)
        {
            FieldKind::Structure
        } else if has(
            "title name note notes comment comments description type kind mode category tags intro \
             puzzletype gametype sudokutype",
            &whole,
        ) {
            FieldKind::Description
        } else if rule_names::is_name(&whole) || rule_names::is_name(&core) {
            FieldKind::Drawing
        } else {
            FieldKind::Other
        }
    }

    pub fn judge(self, name: &str, value: &str) -> Verdict {
        let name = name.trim();
        match self {
            FieldKind::Structure if is_set(value) => structure(name, value),
            FieldKind::Drawing if value.starts_with('[') && is_set(value) => structure(name, value),
            FieldKind::Rules => rules(name, value),
            FieldKind::Description => {
                let doubts = rule_names::doubts_in(value);
                Verdict::doubting(said_by(&format!("its {name:.40}"), &doubts))
            }
            _ => Verdict::default(),
        }
    }
}

/// The text before and after the label `rules:`.
pub(super) fn split_at_label(text: &str) -> Option<(&str, &str)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let (before, label) = text[..colon].split_at_checked(colon.checked_sub("rules".len())?)?;
        let is_label =
            label.eq_ignore_ascii_case("rules") && !before.ends_with(char::is_alphabetic);
        is_label.then_some((before, &text[colon + 1..]))
    })
}

fn said_by(place: &str, doubts: &[Doubt]) -> Vec<Doubt> {
    doubts.iter().map(|doubt| doubt.said_by(place)).collect()
}

/// The rule is named by the field, as in `"antiKnight": true`, or by its value, as in
/// `"variant": "killer"`.
fn structure(name: &str, value: &str) -> Verdict {
    let evidence = format!("in `{name:.40}`");
    if let Some(kinds) = spellings(name).iter().find_map(|name| rule_names::kinds_named(name)) {
        return Verdict::doubting([Doubt::of_kinds(evidence, kinds)]);
    }
    match &rule_names::doubts_in(value)[..] {
        [] => Verdict::doubting([Doubt::of_unknown(evidence)]),
        named => Verdict::doubting(said_by(&format!("`{name:.40}`"), named)),
    }
}

/// Each item of a list, or line of a text, is a rule or else prose.
fn rules(name: &str, value: &str) -> Verdict {
    let items = match serde_json::from_str(value) {
        Ok(Value::Array(items)) => items,
        Ok(object @ Value::Object(_)) => vec![object],
        _ => value.lines().map(Value::from).collect(),
    };
    let mut verdict = Verdict::default();
    let mut prose = String::new();
    for item in items {
        match &item {
            Value::Object(fields) if fields.keys().any(|key| key.eq_ignore_ascii_case("rule")) => {
                verdict.add(rule_of(&item).map(|rule| vec![rule]));
            }
            Value::String(line) => match Statement::of(line) {
                Some(Statement::Rules(rules) | Statement::Names(rules)) => verdict.add(rules),
                _ => prose.extend([line, "\n"]),
            },
            other => prose += &format!("{other}\n"),
        }
    }
    let prose = prose.trim();
    let evidence = format!("`{name:.40}` says \"{prose:.80}\"");
    match Prose::of(prose) {
        Prose::Usual => {}
        Prose::Unusual if !statement::has_cell(prose) => {
            verdict.warning = Some(format!("it may have a rule that was not read: {evidence}"));
        }
        Prose::Variant if !statement::has_cell(prose) => {
            verdict.doubts.push(Doubt::of_prose(evidence, prose));
        }
        _ => verdict.doubts.push(Doubt::of_unknown(evidence)),
    }
    verdict
}

/// The letters of a field's name, and those that are left without its affixes.
fn spellings(name: &str) -> [String; 2] {
    let words = words(&spaced(name));
    let core = words.iter().map(String::as_str).filter(|word| !has(AFFIXES, word));
    [words.concat(), core.collect()]
}

/// With a space before each capital that follows a small letter.
fn spaced(name: &str) -> String {
    let mut spaced = String::new();
    for symbol in name.chars() {
        if symbol.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }
    spaced
}

/// A lone 1 is a flag that is set, and a list of numbers is a map of regions.
fn is_set(value: &str) -> bool {
    if value.contains(char::is_alphabetic) {
        Prose::of(value) != Prose::Usual
    } else {
        words(value).iter().any(|word| word != "0")
    }
}
