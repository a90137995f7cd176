//! The fields that a record has for the library's values.

use std::collections::BTreeSet;

use ninefold_base::DigitSet;
use ninefold_core::format::sukaku;
use ninefold_core::rules::sketch::{Medium, Sketch};
use ninefold_core::rules::value;
use ninefold_logic::filling::cage_sets;
use ninefold_render::overlay;
use serde_json::{Value, json};

use super::json_line;
use crate::{
    Budget, Cell, Explainer, Format, Puzzle, RateError, Rater, Rating, RuleKind, SolveError,
    Technique,
};

/// No cage of a 9x9 has more than 12.
const MOST_COMBINATIONS: usize = 40;

/// The names of a rating's [values](rating_or_grade), in CSV and JSON.
pub const RATING_FIELDS: [&str; 5] = ["er", "ep", "ed", "level", "hardest"];

/// In the order of [`RATING_FIELDS`].
fn rating_values(rating: Rating) -> [Value; 5] {
    let [er, ep, ed] = [rating.er(), rating.ep(), rating.ed()].map(|score| score.value().into());
    [er, ep, ed, rating.level().name().into(), rating.hardest().map(Technique::id).into()]
}

/// The same for a puzzle that is not classic, which has a level and a hardest technique alone.
fn grade_values(puzzle: &Puzzle, budget: &Budget) -> Result<[Value; 5], SolveError> {
    let budget = budget.started();
    let level = Rater::new().budget(budget.clone()).level(puzzle)?;
    let hardest = Explainer::new().budget(budget).hardest(puzzle)?;
    Ok([
        Value::Null,
        Value::Null,
        Value::Null,
        level.name().into(),
        hardest.map(Technique::id).into(),
    ])
}

/// The values of a rating or, where the rater has found the puzzle not classic, those of its grade.
pub fn rating_or_grade(
    puzzle: &Puzzle,
    rating: Result<Rating, RateError>,
    budget: &Budget,
) -> Result<[Value; 5], RateError> {
    match rating {
        Err(RateError::NotClassic) => Ok(grade_values(puzzle, budget)?),
        rating => rating.map(rating_values),
    }
}

/// The fields that a rating has only on request.
#[derive(Clone, Copy)]
pub struct RatingExtras {
    /// The hardest technique of our own explanation.
    pub explained: bool,
    /// The effort.
    pub effort: bool,
}

impl RatingExtras {
    /// Their names and values.
    pub fn of(
        self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<Vec<(&'static str, Value)>, SolveError> {
        let mut fields = Vec::new();
        if self.explained {
            let hardest = Explainer::new().budget(budget.clone()).hardest(puzzle)?;
            fields.push(("explained", hardest.map(Technique::id).into()));
        }
        if self.effort {
            fields.push(("effort", Rater::new().budget(budget.clone()).effort(puzzle)?.into()));
        }
        Ok(fields)
    }
}

/// A technique's entry in the catalogue.
pub fn technique_fields(technique: Technique) -> [(&'static str, &'static str); 4] {
    [
        ("id", technique.id()),
        ("name", technique.name()),
        ("group", technique.group()),
        ("summary", technique.summary()),
    ]
}

fn places(cells: impl IntoIterator<Item = Cell>) -> Value {
    BTreeSet::from_iter(cells)
        .into_iter()
        .map(|cell| json!({"row": cell.row(), "column": cell.column()}))
        .collect()
}

/// A position as the packages have it. Only one that is not classic has more than four fields.
pub fn position_fields(puzzle: &Puzzle) -> Vec<(&'static str, Value)> {
    let (rules, grid) = (puzzle.rules(), puzzle.grid());
    let clashing = grid
        .clashes()
        .flat_map(|clash| clash.cells())
        .chain(grid.broken_clues().flat_map(|(_, cells)| cells));
    let mut fields = vec![
        ("puzzle", json_line(puzzle.givens()).into()),
        ("grid", json_line(puzzle.grid()).into()),
        ("candidates", sukaku(&puzzle.all_marks()).into()),
        ("clashes", places(clashing)),
    ];
    if !rules.is_classic() {
        let cells = rules.iter().map(|rule| places(rule.groups().flatten().copied()));
        let listed = |sets: Vec<DigitSet>| {
            let digits = |set: DigitSet| Value::from_iter(set.iter().map(value));
            (sets.len() <= MOST_COMBINATIONS)
                .then(|| Value::from_iter(sets.into_iter().map(digits)))
        };
        let combinations = cage_sets(puzzle).into_iter().map(|sets| sets.and_then(listed));
        let layout = json!({
            "alphabet": rules.alphabet().span(rules.size()),
            "label": rules.label(),
            "sentences": rules.sentences(),
            "overlay": overlay(rules),
            "cells": Value::from_iter(cells),
            "combinations": Value::from_iter(combinations),
            "ring": Sketch::of(rules, Medium::Screen).ring(),
        });
        fields.extend([
            ("size", rules.size().into()),
            ("rules", rules.iter().map(ToString::to_string).collect()),
            ("layout", layout),
        ]);
    }
    fields
}

/// A rule's entry in the catalogue.
pub fn rule_fields(kind: RuleKind) -> [(&'static str, String); 4] {
    [
        ("id", kind.id().into()),
        ("usage", kind.usage()),
        ("sentence", kind.sentence()),
        ("example", kind.example().to_text(Format::Rules)),
    ]
}
