//! Every word that a book has of its own, in English or as the publisher gives it.

use std::collections::{HashMap, HashSet};

use ninefold_core::rules::sketch::Medium;
use ninefold_core::rules::{RuleKind, Rules};
use ninefold_logic::technique::Technique;
use ninefold_logic::technique::words::capitalized;
use ninefold_rate::Level;
use ninefold_render::one_line;

use crate::advice;

/// This stands in a label where its number, or a setter's name, goes.
const NUMBER: &str = "{n}";

/// The key and the English of each label that names no level, rule or technique. The English instructions
/// depend on the puzzles, so they are not here.
const ENGLISH: [(&str, &str); 12] = [
    ("puzzle", "Puzzle {n}"),
    ("answer", "Answer {n}"),
    ("answer_page", "Answer on page {n}"),
    ("by", "by {n}"),
    ("puzzles", "Puzzles"),
    ("answers", "Answers"),
    ("contents", "Contents"),
    ("how_to_play", "How to play"),
    ("instructions", ""),
    ("example", "An example, and its answer"),
    ("count", "{n} puzzles"),
    ("answers_start", "The answers start on page {n}."),
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    /// The publisher's own texts, by their keys.
    custom: HashMap<String, String>,
}

impl Labels {
    /// Replaces a label by the publisher's own text. A label with a number gets it at its end, unless the text
    /// says where.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let key = canonical_key(key)?;
        let mut text = if key == "instructions" { text.trim().to_owned() } else { one_line(text) };
        let has_number = english(&key).is_some_and(|english| english.contains(NUMBER));
        if has_number && !text.contains(NUMBER) {
            if text.contains('{') {
                return Err(format!("write {NUMBER} where the number of `{key}` goes"));
            }
            text = format!("{text} {NUMBER}").trim_start().to_owned();
        }
        self.custom.insert(key, text);
        Ok(())
    }

    /// The label for one of the keys in [`ENGLISH`].
    pub fn get(&self, key: &str) -> &str {
        self.custom(key).or(english(key)).expect("the key is in the table")
    }

    /// Such a label, with its number filled in.
    pub fn numbered(&self, key: &str, number: usize) -> String {
        self.get(key).replace(NUMBER, &number.to_string())
    }

    /// Such as `by Ada`, or nothing for an empty name.
    pub fn byline(&self, author: &str) -> String {
        if author.is_empty() { String::new() } else { self.get("by").replace(NUMBER, author) }
    }

    /// Whether the book reads from right to left, going by the caption of a puzzle.
    pub fn is_right_to_left(&self) -> bool {
        let direction = unicode_bidi::get_base_direction(&*self.numbered("puzzle", 1));
        direction == unicode_bidi::Direction::Rtl
    }

    pub fn level(&self, level: Level) -> String {
        self.custom(level.name()).map_or_else(|| capitalized(level), String::from)
    }

    pub fn technique(&self, technique: Technique) -> &str {
        self.custom(&format!("technique.{technique}")).unwrap_or(technique.name())
    }

    /// Such as `Killer, anti-king`.
    pub fn rule_names(&self, rules: &Rules) -> String {
        let mut names = Vec::from_iter(rules.iter().filter_map(|rule| self.rule_name(rule.kind())));
        names.dedup();
        capitalized(names.join(", "))
    }

    /// Such as `12 puzzles`.
    pub fn puzzle_count(&self, count: usize) -> String {
        if count == 1 && self.custom("count").is_none() {
            "1 puzzle".to_owned()
        } else {
            self.numbered("count", count)
        }
    }

    /// Such as `6 easy, 6 hard`, given the level of each puzzle.
    pub fn level_counts(&self, levels: &[Level]) -> String {
        let mut counts = Vec::new();
        for level in Level::all() {
            let count = levels.iter().filter(|&&other| other == level).count();
            if count > 0 {
                counts
                    .push(format!("{count} {}", self.custom(level.name()).unwrap_or(level.name())));
            }
        }
        counts.join(", ")
    }

    /// The paragraphs that say what holds for every puzzle, given the rules of each.
    pub fn instructions(&self, all_rules: &[&Rules]) -> Vec<String> {
        if let Some(custom) = self.custom("instructions") {
            return vec![custom.to_owned()];
        }
        let basic_rule = |rules: &Rules| rules.sentences().remove(0);
        let opening = match &distinct(all_rules.iter().map(|rules| basic_rule(rules)))[..] {
            [] => basic_rule(Rules::classic()),
            [only] => only.clone(),
            _ => format!(
                "Fill each grid so that every {} holds each of its digits once.",
                advice::house_names(all_rules, "and")
            ),
        };
        let mut paragraphs = vec![format!("{opening} Every puzzle has exactly one solution.")];

        let digit_ranges = distinct(all_rules.iter().map(|rules| digit_range(rules)));
        if digit_ranges.len() > 1 {
            paragraphs.push(digit_ranges.join(" "));
        }
        let large_with_clues =
            all_rules.iter().filter(|rules| rules.size() > 9 && rules.has_clues());
        paragraphs.extend(distinct(large_with_clues.map(|rules| symbol_values(rules))));
        paragraphs
    }

    /// The paragraphs on how to get started. There are none if the publisher has written the instructions.
    pub fn advice(&self, all_rules: &[&Rules]) -> Vec<String> {
        if self.custom("instructions").is_some() {
            Vec::new()
        } else {
            advice::paragraphs(all_rules)
        }
    }

    /// Such as `An example, and its answer (Killer, 6x6)`.
    pub fn example_caption(&self, rules: &Rules, names_size: bool) -> String {
        let mut notes = Vec::new();
        let rule_names = self.rule_names(rules);
        if !rule_names.is_empty() {
            notes.push(rule_names);
        }
        if names_size {
            notes.push(format!("{0}x{0}", rules.size()));
        }
        let caption = self.get("example");
        if notes.is_empty() {
            caption.to_owned()
        } else {
            format!("{caption} ({})", notes.join(", "))
        }
    }

    /// A paragraph for each further rule that any of these puzzles has, with its name and what it means.
    pub fn rule_paragraphs<'a>(
        &self,
        all_rules: impl IntoIterator<Item = &'a Rules>,
    ) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for rules in all_rules {
            for rule in rules.iter() {
                let custom = self.custom(&format!("sentence.{}", rule.kind())).map(String::from);
                if let Some(sentence) = custom.or_else(|| rule.sentence(rules, Medium::Print))
                    && let Some(name) = self.rule_name(rule.kind())
                {
                    paragraphs.push(format!("{}: {sentence}", capitalized(name)));
                }
            }
        }
        distinct(paragraphs)
    }

    fn rule_name(&self, kind: RuleKind) -> Option<&str> {
        self.custom(&format!("rule.{kind}")).or(kind.label())
    }

    fn custom(&self, key: &str) -> Option<&str> {
        self.custom.get(key).map(String::as_str)
    }
}

/// A key as it is stored, with any rule or technique in it named by its id. The error says why it is unknown.
fn canonical_key(key: &str) -> Result<String, String> {
    match key.split_once('.') {
        Some((group @ ("rule" | "sentence"), name)) => {
            let kind = name.parse::<RuleKind>().map_err(|error| error.to_string())?;
            Ok(format!("{group}.{kind}"))
        }
        Some(("technique", name)) => {
            let technique = name.parse::<Technique>().map_err(|error| error.to_string())?;
            Ok(format!("technique.{technique}"))
        }
        _ if english(key).is_some() || Level::all().any(|level| level.name() == key) => {
            Ok(key.to_owned())
        }
        _ => {
            let keys = ENGLISH.map(|(key, _)| key).join(", ");
            Err(format!(
                "there is no label `{key:.40}`; the labels are {keys}, each level, rule.ID, sentence.ID and technique.ID"
            ))
        }
    }
}

fn english(key: &str) -> Option<&'static str> {
    ENGLISH.into_iter().find(|&(known, _)| known == key).map(|(_, text)| text)
}

/// A sentence that says which digits a grid has.
fn digit_range(rules: &Rules) -> String {
    let size = rules.size();
    let digits = if size > 9 { rules.alphabet().span(size) } else { format!("1 to {size}") };
    format!("A {size}x{size} has the digits {digits}.")
}

/// A sentence that says what the symbols of a large grid are worth.
fn symbol_values(rules: &Rules) -> String {
    let size = rules.size();
    format!("In a clue, the symbols {} count as 1 to {size}.", rules.alphabet().span(size))
}

/// The texts in their order, without repeats.
fn distinct(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    texts.into_iter().filter(|text| seen.insert(text.clone())).collect()
}
