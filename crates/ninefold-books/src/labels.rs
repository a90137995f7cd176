//! Every word that a book has of its own, in English or as the publisher gives it.

use std::collections::HashMap;

use ninefold_core::rules::sketch::Medium;
use ninefold_core::rules::{RuleKind, Rules};
use ninefold_logic::rate::Level;
use ninefold_logic::technique::Technique;
use ninefold_logic::technique::words::capitalized;
use ninefold_render::one_line;

use super::{BookPuzzle, advice};

const NUMBER: &str = "{n}";

/// The keys that name no level, rule or technique. `instructions` depends on the puzzles.
const ENGLISH: [(&str, &str); 11] = [
    ("puzzle", "Puzzle {n}"),
    ("answer", "Answer {n}"),
    ("answer_page", "Answer on page {n}"),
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
pub(super) struct Labels(HashMap<String, String>);

impl Labels {
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let key = match key.split_once('.') {
            Some((group @ ("rule" | "sentence"), id)) => {
                format!("{group}.{}", id.parse::<RuleKind>().map_err(|error| error.to_string())?)
            }
            Some(("technique", id)) => {
                format!("technique.{}", id.parse::<Technique>().map_err(|error| error.to_string())?)
            }
            _ if english(key).is_some() || Level::all().any(|level| level.name() == key) => {
                key.to_owned()
            }
            _ => {
                let keys = ENGLISH.map(|(key, _)| key).join(", ");
                return Err(format!(
                    "there is no label `{key:.40}`; the labels are {keys}, each level, rule.ID, sentence.ID and technique.ID"
                ));
            }
        };
        let mut text = if key == "instructions" { text.trim().to_owned() } else { one_line(text) };
        if english(&key).is_some_and(|english| english.contains(NUMBER)) && !text.contains(NUMBER) {
            if text.contains('{') {
                return Err(format!("write {NUMBER} where the number of `{key}` goes"));
            }
            text = format!("{text} {NUMBER}").trim_start().to_owned();
        }
        self.0.insert(key, text);
        Ok(())
    }

    pub fn get(&self, key: &str) -> &str {
        self.own(key).or(english(key)).expect("the key is one of ours")
    }

    pub fn numbered(&self, key: &str, number: usize) -> String {
        self.get(key).replace(NUMBER, &number.to_string())
    }

    pub fn is_right_to_left(&self) -> bool {
        let direction = unicode_bidi::get_base_direction(&*self.numbered("puzzle", 1));
        direction == unicode_bidi::Direction::Rtl
    }

    pub fn level(&self, level: Level) -> String {
        self.own(level.name()).map_or_else(|| capitalized(level), String::from)
    }

    pub fn technique(&self, technique: Technique) -> &str {
        self.own(&format!("technique.{technique}")).unwrap_or(technique.name())
    }

    /// Such as `Killer, anti-king`.
    pub fn kind(&self, rules: &Rules) -> String {
        let mut names = Vec::from_iter(rules.iter().filter_map(|rule| self.rule(rule.kind())));
        names.dedup();
        capitalized(names.join(", "))
    }

    /// Such as `12 puzzles`, and `6 easy, 6 hard`.
    pub fn summary<'a>(
        &self,
        puzzles: impl Iterator<Item = &'a BookPuzzle> + Clone,
    ) -> [String; 2] {
        let of_level = |level: Level| {
            let count = puzzles.clone().filter(|it| it.level == level).count();
            (count > 0)
                .then(|| format!("{count} {}", self.own(level.name()).unwrap_or(level.name())))
        };
        let count = match (puzzles.clone().count(), self.own("count")) {
            (1, None) => "1 puzzle".to_owned(),
            (count, _) => self.numbered("count", count),
        };
        [count, Vec::from_iter(Level::all().filter_map(of_level)).join(", ")]
    }

    /// What holds for all these puzzles, as paragraphs.
    pub fn instructions<'a>(&self, all: impl Iterator<Item = &'a Rules> + Clone) -> Vec<String> {
        if let Some(own) = self.own("instructions") {
            return vec![own.to_owned()];
        }
        let openings = distinct(all.clone().map(|rules| rules.sentences().remove(0)));
        let opening = match &openings[..] {
            [] => Rules::classic().sentences().remove(0),
            [only] => only.clone(),
            _ => format!(
                "Fill each grid so that every {} holds each of its digits once.",
                advice::houses(all.clone(), "and")
            ),
        };
        let span = |rules: &Rules| {
            let size = rules.size();
            let digits =
                if size > 9 { rules.alphabet().span(size) } else { format!("1 to {size}") };
            format!("A {size}x{size} has the digits {digits}.")
        };
        let counting = |rules: &Rules| {
            let size = rules.size();
            format!("In a clue, the symbols {} count as 1 to {size}.", rules.alphabet().span(size))
        };
        let countings =
            distinct(all.clone().filter(|it| it.size() > 9 && it.has_clues()).map(counting));
        let spans = Some(distinct(all.map(span))).filter(|spans| spans.len() > 1);
        [opening + " Every puzzle has exactly one solution."]
            .into_iter()
            .chain(spans.map(|spans| spans.join(" ")))
            .chain(countings)
            .collect()
    }

    /// How to get started on these puzzles, unless the publisher has written the instructions.
    pub fn advice<'a>(&self, all: impl Iterator<Item = &'a Rules> + Clone) -> Vec<String> {
        if self.own("instructions").is_some() { Vec::new() } else { advice::paragraphs(all) }
    }

    /// Such as `An example, and its answer (Killer, 6x6)`.
    pub fn example(&self, rules: &Rules, names_size: bool) -> String {
        let kind = Some(self.kind(rules)).filter(|kind| !kind.is_empty());
        let size = names_size.then(|| format!("{0}x{0}", rules.size()));
        let notes = Vec::from_iter(kind.into_iter().chain(size)).join(", ");
        let caption = self.get("example");
        if notes.is_empty() { caption.to_owned() } else { format!("{caption} ({notes})") }
    }

    /// A paragraph for each kind of further rule.
    pub fn sentences<'a>(&self, all: impl Iterator<Item = &'a Rules>) -> Vec<String> {
        let stated = all.flat_map(|rules| rules.iter().map(move |rule| (rule, rules)));
        distinct(stated.filter_map(|(rule, rules)| {
            let own = self.own(&format!("sentence.{}", rule.kind())).map(String::from);
            let sentence = own.or_else(|| rule.sentence(rules, Medium::Print))?;
            Some(format!("{}: {sentence}", capitalized(self.rule(rule.kind())?)))
        }))
    }

    fn rule(&self, kind: RuleKind) -> Option<&str> {
        self.own(&format!("rule.{kind}")).or(kind.label())
    }

    fn own(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }
}

fn english(key: &str) -> Option<&'static str> {
    ENGLISH.into_iter().find(|&(known, _)| known == key).map(|(_, text)| text)
}

fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    texts.filter(|text| seen.insert(text.clone())).collect()
}
