//! The entries of the catalogues of techniques and of rules.

use ninefold::{Format, RuleKind, Technique};
use ninefold_core::format::json::FORMAT;
use serde::Serialize;

use super::rule_editor::RuleEditor;

/// An entry as the command line lists it, after the number of the JSON format.
#[derive(Serialize)]
pub struct Listed<Entry> {
    format: u32,
    #[serde(flatten)]
    entry: Entry,
}

impl<Entry> Listed<Entry> {
    /// The record of an entry.
    pub fn new(entry: Entry) -> Listed<Entry> {
        Listed { format: FORMAT, entry }
    }
}

/// A way of reasoning that a person can follow.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TechniqueEntry {
    /// Its permanent id.
    pub id: &'static str,
    /// Its name, for people.
    pub name: &'static str,
    /// The group that `using` and `without` know it by.
    pub group: &'static str,
    /// Its idea, in a sentence.
    pub summary: &'static str,
}

impl TechniqueEntry {
    /// A technique's entry.
    pub fn of(technique: Technique) -> TechniqueEntry {
        TechniqueEntry {
            id: technique.id(),
            name: technique.name(),
            group: technique.group(),
            summary: technique.summary(),
        }
    }
}

/// A kind of rule besides the classic ones.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RuleEntry {
    /// Its permanent id.
    pub id: &'static str,
    /// How a line of the format `rules` writes it.
    pub usage: String,
    /// What it asks, for players.
    pub sentence: String,
    /// A puzzle that has it.
    pub example: String,
}

impl RuleEntry {
    /// A rule's entry.
    pub fn of(kind: RuleKind) -> RuleEntry {
        RuleEntry {
            id: kind.id(),
            usage: kind.usage(),
            sentence: kind.sentence(),
            example: kind.example().to_text(Format::Rules),
        }
    }
}

/// A kind of rule besides the classic ones, with its details.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RuleDetails {
    #[serde(flatten)]
    entry: RuleEntry,
    /// What ninefold's own page needs to offer the rule. It may change with any release.
    editor: RuleEditor,
}

impl RuleDetails {
    /// A rule's details.
    pub fn of(kind: RuleKind) -> RuleDetails {
        RuleDetails { entry: RuleEntry::of(kind), editor: RuleEditor::of(kind) }
    }
}
