//! What a column, a JSON field or the text beside a puzzle says about the rules.

use serde_json::Value;

use super::rule_names::{self, Doubt, Prose, has, words};
use super::statement::{self, Statement};
use crate::format::json::rule_of;
use crate::model::word_index;
use crate::rules::{Rule, RuleError, RuleKind};

// Each of these constants is a list of words, separated by spaces.

/// Fields that state the rules.
const RULE_FIELDS: &str = "rules ruleset rule instructions constraint constraints";
/// Fields that may list drawn clues, or may only count something.
const DRAWING_FIELDS: &str = "lines dots odd even oddcells evencells whitedots blackdots";
/// Fields that describe a puzzle as a title does.
const DESCRIPTION_FIELDS: &str = "title name note notes comment comments description type kind mode \
    category tags intro puzzletype gametype sudokutype";
/// Fields that hold or announce rules, besides those that are named after a variant.
const STRUCTURES: &str = "variant variants regions zones visualelements irregularregions";
/// Fields that are named after a variant, but are as likely a coordinate or the count of a technique.
const NOT_STRUCTURES: &str =
    "x offset skyscraper skyscrapers quadruple quadruples clone comparison";
/// What may stand around a variant's name, as in `isKiller` and `thermo_lines`.
const AFFIXES: &str = "is has use rule rules constraint constraints line lines clue clues cell cells \
    dot dots sum sums positive negative main";

/// What some text beside a puzzle says about its rules.
#[derive(Clone, Default)]
pub(super) struct Findings {
    /// The rules that it states.
    pub rules: Vec<Rule>,
    /// The first fault in something that is written as a rule.
    pub error: Option<RuleError>,
    pub doubts: Vec<Doubt>,
    pub warning: Option<String>,
    /// They are those of a puzzle's title or description.
    pub are_of_words: bool,
}

impl Findings {
    fn of_doubts(doubts: impl IntoIterator<Item = Doubt>) -> Findings {
        Findings { doubts: doubts.into_iter().collect(), ..Findings::default() }
    }

    fn add(&mut self, rules: Result<Vec<Rule>, RuleError>) {
        match rules {
            Ok(rules) => self.rules.extend(rules),
            Err(error) if self.error.is_none() => self.error = Some(error),
            Err(_) => {}
        }
    }

    /// Whether anything in the text is written as a rule.
    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty() || self.error.is_some()
    }

    /// The findings in the text that shares a line with a puzzle.
    pub fn of_note(note: &str) -> Findings {
        let note = note.trim_start_matches([' ', '\t', ',', ';', '|']);
        // Most notes are ratings. They leave early, for speed.
        if !rule_names::has_word(note) && !statement::has_cell(note) {
            return Findings::default();
        }
        if let Some((remarks, stated)) = split_at_rules_label(note) {
            let mut findings = stated_rules("rules", stated);
            findings.doubts.extend(Doubt::all_said_by(&rule_names::doubts_in(remarks), "its note"));
            return findings;
        }
        let doubts = match Statement::of(note) {
            // Cells with no name are a move or a hint.
            Some(Statement::Rules(rules)) if statement::has_name(note) => {
                let mut findings = Findings::default();
                findings.add(rules);
                return findings;
            }
            Some(Statement::Names(Err(_))) => vec![statement::unknown_rule(note)],
            _ => statement::doubts_in_words(note),
        };
        Findings::of_doubts(Doubt::all_said_by(&doubts, "its note"))
    }
}

/// What a field or a column holds, going by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FieldKind {
    /// A flag for a rule, or its clues.
    Structure,
    /// A rule's clues if it is a list, but otherwise perhaps a count.
    Drawing,
    /// The rules, as lines or as prose.
    Rules,
    /// Words such as a title's.
    Description,
    Other,
}

impl FieldKind {
    pub fn of(name: &str) -> FieldKind {
        let name = FieldName::of(name);
        let names_variant = || name.kinds().is_some() && !has(NOT_STRUCTURES, &name.stem);
        if has(RULE_FIELDS, &name.whole) {
            FieldKind::Rules
        } else if has(DRAWING_FIELDS, &name.whole) {
            FieldKind::Drawing
        } else if has(STRUCTURES, &name.whole) || names_variant() {
            FieldKind::Structure
        } else if has(DESCRIPTION_FIELDS, &name.whole) {
            FieldKind::Description
        } else if rule_names::is_name(&name.whole) || rule_names::is_name(&name.stem) {
            FieldKind::Drawing
        } else {
            FieldKind::Other
        }
    }

    /// What the field with this name says about the rules.
    pub fn examine(self, name: &str, value: &str) -> Findings {
        let name = name.trim();
        match self {
            FieldKind::Structure if is_set(value) => structure(name, value),
            FieldKind::Drawing if value.starts_with('[') && is_set(value) => structure(name, value),
            FieldKind::Rules => stated_rules(name, value),
            FieldKind::Description => {
                let doubts = rule_names::doubts_in(value);
                let doubts = Doubt::all_said_by(&doubts, &format!("its {name:.40}"));
                Findings { are_of_words: word_index(name).is_some(), ..Findings::of_doubts(doubts) }
            }
            _ => Findings::default(),
        }
    }
}

/// The text before and after the label `rules:`.
pub(super) fn split_at_rules_label(text: &str) -> Option<(&str, &str)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let (before, label) = text[..colon].split_at_checked(colon.checked_sub("rules".len())?)?;
        let is_label =
            label.eq_ignore_ascii_case("rules") && !before.ends_with(char::is_alphabetic);
        is_label.then_some((before, &text[colon + 1..]))
    })
}

/// The rule is named by the field, as in `"antiKnight": true`, or by its value, as in
/// `"variant": "killer"`.
fn structure(name: &str, value: &str) -> Findings {
    let evidence = format!("in `{name:.40}`");
    if let Some(kinds) = FieldName::of(name).kinds() {
        return Findings::of_doubts([Doubt::of_kinds(evidence, kinds)]);
    }
    match &rule_names::doubts_in(value)[..] {
        [] => Findings::of_doubts([Doubt::of_unknown(evidence)]),
        named => Findings::of_doubts(Doubt::all_said_by(named, &format!("`{name:.40}`"))),
    }
}

/// Each item of a list, or line of a text, is a rule or else prose.
fn stated_rules(name: &str, value: &str) -> Findings {
    let items = match serde_json::from_str(value) {
        Ok(Value::Array(items)) => items,
        Ok(object @ Value::Object(_)) => vec![object],
        _ => value.lines().map(Value::from).collect(),
    };
    let mut findings = Findings::default();
    let mut prose = String::new();
    for item in items {
        match &item {
            Value::Object(fields) if fields.keys().any(|key| key.eq_ignore_ascii_case("rule")) => {
                findings.add(rule_of(&item).map(|rule| vec![rule]));
            }
            Value::String(line) => match Statement::of(line) {
                Some(Statement::Rules(rules) | Statement::Names(rules)) => findings.add(rules),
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
            findings.warning = Some(format!("it may have a rule that was not read: {evidence}"));
        }
        Prose::Variant if !statement::has_cell(prose) => {
            findings.doubts.push(Doubt::of_prose(evidence, prose));
        }
        _ => findings.doubts.push(Doubt::of_unknown(evidence)),
    }
    findings
}

/// A field's name, as letters and figures in lower case.
struct FieldName {
    whole: String,
    /// What is left of it without its affixes.
    stem: String,
}

impl FieldName {
    fn of(name: &str) -> FieldName {
        let words = words(&split_camel_case(name));
        let stem = words.iter().map(String::as_str).filter(|word| !has(AFFIXES, word)).collect();
        FieldName { whole: words.concat(), stem }
    }

    /// The kinds of rule that it names, if it names a variant.
    fn kinds(&self) -> Option<Vec<RuleKind>> {
        rule_names::kinds_named(&self.whole).or_else(|| rule_names::kinds_named(&self.stem))
    }
}

/// Puts a space before each capital that follows a small letter.
fn split_camel_case(name: &str) -> String {
    let mut spaced = String::new();
    for symbol in name.chars() {
        if symbol.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }
    spaced
}

/// Whether a flag is on or a structure is present: any number but 0, or any words but those that deny it.
fn is_set(value: &str) -> bool {
    if value.contains(char::is_alphabetic) {
        Prose::of(value) != Prose::Usual
    } else {
        words(value).iter().any(|word| word != "0")
    }
}
