//! The entries of the catalogues of techniques and of rules.

use ninefold::{Format, RuleKind, Technique};
use ninefold_core::format::json::FORMAT;
use serde::Serialize;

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

/// What an editor needs to offer a kind of rule.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RuleEditor {
    /// Its name for people, such as `Killer cage`.
    name: String,
    /// Whether it replaces the boxes, only makes cells differ, or asks more than that.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["blocks", "all-different", "clue"])))]
    category: &'static str,
    /// How its cells lie.
    #[cfg_attr(
        feature = "schema",
        schemars(extend("enum" = [
            "whole-grid", "region", "line", "edge", "cells", "row-or-column", "diagonal"
        ]))
    )]
    shape: &'static str,
    /// What its numbers are, such as `sum`, if it takes any.
    numbers: Option<&'static str>,
    /// Whether those numbers may be left out.
    numbers_are_optional: bool,
    /// Whether it takes several groups of cells.
    has_groups: bool,
    /// Whether `generate` takes it as written, draws it anew for each puzzle, or gives all its marks.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["fixed", "drawn", "all-given"])))]
    generation: &'static str,
}

impl RuleDetails {
    /// A rule's details.
    pub fn of(kind: RuleKind) -> RuleDetails {
        let arguments = kind.arguments();
        let editor = RuleEditor {
            name: kind.name(),
            category: kind.category().id(),
            shape: arguments.shape.id(),
            numbers: arguments.numbers,
            numbers_are_optional: arguments.numbers_are_optional,
            has_groups: arguments.has_groups,
            generation: kind.generation().id(),
        };
        RuleDetails { entry: RuleEntry::of(kind), editor }
    }
}
