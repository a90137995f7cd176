//! What an editor needs to build a tool for each kind of rule. All of it comes from the kind's descriptor.

use std::ops::RangeInclusive;

use ninefold::RuleKind;
use ninefold_core::rules::{Category, Generated, Shape, Takes};
use serde::Serialize;

/// What an editor needs to offer a kind of rule.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct RuleEditor {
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
    /// The heading that its tool stands under.
    section: &'static str,
    /// How to pick its cells, in a sentence. It is empty if there are none to pick.
    how: &'static str,
    /// How many groups of cells a setter picks for one clue.
    groups: Amount,
    /// How many cells a setter picks for each group.
    cells: Amount,
    /// How many numbers it takes.
    values: Amount,
    /// What each group is. The last name stands for any further groups.
    group_names: &'static [&'static str],
    /// What each number is. The last name stands for any further numbers, unless they come in pairs.
    value_names: Vec<&'static str>,
    /// Whether each number is a digit of the grid.
    values_are_digits: bool,
    /// Whether its numbers go two by two.
    values_come_in_pairs: bool,
    /// Whether each group has as many cells as the grid has rows.
    fills_a_house: bool,
    /// The choice that it adds to those for a new puzzle, if any.
    offer: Option<Offer>,
}

/// How many of something a clue takes.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Amount {
    /// The lower limit.
    fewest: usize,
    /// The upper limit, if there is one.
    most: Option<usize>,
}

/// A variant that a new puzzle can be asked to have.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Offer {
    /// Its name among the `rules` of `generate`.
    rule: &'static str,
    /// Its name for people.
    name: String,
    /// Whether its puzzles have sums, lines or other clues.
    has_clues: bool,
}

impl RuleEditor {
    pub fn of(kind: RuleKind) -> RuleEditor {
        let takes = kind.arguments();
        let fills_a_house = kind.shapes_blocks() && kind.takes_cells();
        // A jigsaw's regions are added one at a time.
        let groups = if fills_a_house { &(1..=1) } else { &takes.groups };
        let needs_name = takes.group_names.is_empty() && kind.takes_cells();
        RuleEditor {
            name: kind.name(),
            category: kind.category().id(),
            shape: takes.shape.id(),
            numbers: takes.numbers,
            numbers_are_optional: takes.numbers_are_optional(),
            has_groups: *takes.groups.end() > 1,
            generation: kind.generation().id(),
            section: section(takes.shape),
            how: takes.how.unwrap_or(usual_way_to_pick(takes)),
            groups: Amount::of(groups),
            cells: Amount::of(&cells_to_pick(takes)),
            values: Amount::of(&takes.values),
            group_names: if needs_name { &["cells"] } else { takes.group_names },
            value_names: value_names(takes),
            values_are_digits: matches!(takes.numbers, Some("digit" | "digits" | "pairs")),
            values_come_in_pairs: takes.numbers == Some("pairs"),
            fills_a_house,
            offer: Offer::of(kind),
        }
    }
}

impl Amount {
    fn of(range: &RangeInclusive<usize>) -> Amount {
        Amount { fewest: *range.start(), most: Some(*range.end()).filter(|&end| end < usize::MAX) }
    }
}

impl Offer {
    /// The kinds that the generator draws are offered, and those that only make cells differ throughout the
    /// grid. The first kind of a family stands for all of it.
    fn of(kind: RuleKind) -> Option<Offer> {
        let is_drawn = matches!(kind.generation(), Generated::Drawn { .. });
        // A single diagonal has no figure of its own, and is left to the kind that has both.
        let is_everywhere = kind.category() == Category::AllDifferent
            && !kind.takes_cells()
            && kind.figure().is_some();
        let rule = kind.family_name().unwrap_or(kind.id());
        let leads_family = RuleKind::family(rule).first().is_none_or(|&first| first == kind);
        let (initial, rest) = kind.label()?.split_at(1);
        let name = initial.to_uppercase() + rest;
        let offer = Offer { rule, name, has_clues: kind.is_clue() };
        ((is_drawn || is_everywhere) && leads_family).then_some(offer)
    }
}

fn section(shape: Shape) -> &'static str {
    match shape {
        Shape::Region => "Cages and regions",
        Shape::Line => "Lines",
        Shape::Edge => "Dots and signs",
        Shape::RowOrColumn | Shape::Diagonal => "Outside the grid",
        Shape::Cells => "Marks in cells",
        Shape::WholeGrid => "The whole grid",
    }
}

fn usual_way_to_pick(takes: &Takes) -> &'static str {
    match takes.shape {
        Shape::WholeGrid => "",
        _ if takes.is_mark => "Pick its cell.",
        _ if *takes.groups.start() > 1 => "Pick the cells of each group in turn.",
        Shape::Region | Shape::Cells => "Drag over its cells, or tap each.",
        Shape::Line => "Drag along it from one end, or tap its cells in order.",
        Shape::Edge => "Pick the cells on both sides of it.",
        Shape::RowOrColumn | Shape::Diagonal => {
            "Pick the first two cells that it looks at, from the edge."
        }
    }
}

/// A line of rules may name more cells than these, and then stands for several clues, or repeats itself.
fn cells_to_pick(takes: &Takes) -> RangeInclusive<usize> {
    match takes.shape {
        _ if takes.is_mark => 1..=1,
        Shape::Edge | Shape::RowOrColumn => 2..=2,
        // The diagonal across a corner has one cell.
        Shape::Diagonal => 1..=2,
        _ => takes.cells.clone(),
    }
}

fn value_names(takes: &Takes) -> Vec<&'static str> {
    match takes.numbers {
        None => Vec::new(),
        Some("pairs") => vec!["first digit", "second digit"],
        Some("sum") if *takes.values.end() > 1 => vec!["sum", "weight"],
        Some(names) => names.split(' ').map(|name| name.trim_end_matches('s')).collect(),
    }
}
