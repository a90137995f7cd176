//! The text of the Interactive Sudoku Solver.

use std::collections::BTreeSet;

use ninefold_base::{Alphabet, Cell, Digit, DigitSet, Symbols};

use super::plain_groups;
use crate::format::iss_types::{Arguments, KEY_SYMBOLS, TYPES, diagonal_step};
use crate::model::Puzzle;
use crate::rules::{Constraint, Relation, Rule, RuleKind, Rules};

pub(super) const LARGEST_SIZE: usize = 16;

const LARGEST_WEIGHT: i32 = 100;

/// Entries count as givens, since the notation cannot tell them apart.
pub(super) fn text(puzzle: &Puzzle) -> String {
    let (rules, marks) = (puzzle.rules(), puzzle.all_marks());
    let mut text = format!(".Shape~{0}x{0}", rules.size());
    text.extend(rules.iter().map(|rule| constraints(rule, rules)));
    let is_stated = |&cell: &Cell| puzzle.grid().digit(cell).is_some() || puzzle.has_marks();
    let stated = |cell| candidates(cell, marks[cell]);
    let givens = String::from_iter(marks.cells().filter(is_stated).map(stated));
    if givens.is_empty() { text } else { format!("{text}.{givens}") }
}

pub(super) fn holds(rule: &Rule, rules: &Rules) -> bool {
    match rule.kind() {
        RuleKind::GLOBAL_ENTROPY | RuleKind::GLOBAL_MOD => rules.size() == 9,
        RuleKind::SUM => rule.values()[1..].iter().all(|weight| weight.abs() <= LARGEST_WEIGHT),
        // There, a second clue in the same place replaces the first.
        kind if kind == RuleKind::QUADRUPLE || kind.is_outside() => {
            let in_same_place = |other: &&Rule| other.cells() == rule.cells();
            rules.of_kind(kind).iter().filter(in_same_place).count() == 1
        }
        _ => true,
    }
}

fn constraints(rule: &Rule, rules: &Rules) -> String {
    own_form(rule, rules)
        .or_else(|| plain_form(rule, rules))
        .unwrap_or_else(|| spelt_out(rule, rules))
}

/// For a type with arguments of its own.
fn own_form(rule: &Rule, rules: &Rules) -> Option<String> {
    let (size, cells) = (rules.size(), arguments(rule.groups().flatten()));
    let has_usual_dots = || {
        let dots = [RuleKind::WHITE_DOT, RuleKind::BLACK_DOT].map(|kind| rules.of_kind(kind));
        dots.into_iter().flatten().all(|dot| dot.values().is_empty())
    };
    let is_strict = || {
        rules.has(RuleKind::ALL_WHITE_DOTS)
            && rules.has(RuleKind::ALL_BLACK_DOTS)
            && has_usual_dots()
    };
    Some(match rule.kind() {
        RuleKind::JIGSAW | RuleKind::BOXES => {
            let symbols = Alphabet { symbols: Symbols::FromZero, is_lowercase: true };
            let blocks = rules.layout().block_numbers().into_iter();
            format!(
                ".NoBoxes.Jigsaw~{}",
                String::from_iter(blocks.map(|block| symbols.character(Digit::from_index(block))))
            )
        }
        RuleKind::DIAGONAL => ".Diagonal~1.Diagonal~-1".to_owned(),
        RuleKind::DIAGONAL_DOWN => ".Diagonal~-1".to_owned(),
        RuleKind::DIAGONAL_UP => ".Diagonal~1".to_owned(),
        RuleKind::WINDOKU | RuleKind::DISJOINT if !rules.has_usual_boxes() => {
            plain_groups(rule, rules)
                .into_iter()
                .map(|cells| format!(".AllDifferent{}", arguments(cells)))
                .collect()
        }
        RuleKind::CAGE => format!(".Cage~{}{cells}", rule.value_or(0)),
        RuleKind::SUM => sum(rule.value(), &rule.values()[1..], rule.cells()),
        RuleKind::EQUAL_SUM => {
            format!(".EqualSum{}", Vec::from_iter(rule.groups().map(arguments)).join("~-"))
        }
        RuleKind::CLONE | RuleKind::SAME_DIGITS => {
            format!(".SameValues~{}{cells}", rule.groups().len())
        }
        RuleKind::ARROW if rule.cells().len() == 1 => format!(".Arrow{cells}"),
        RuleKind::ARROW if is_readable_pill(rule.cells()) => {
            format!(".PillArrow~{}{cells}", rule.cells().len())
        }
        RuleKind::QUADRUPLE => format!(".Quad{}{}", argument(&rule.cells()[0]), numbers(rule)),
        RuleKind::COLUMN_INDEXER => format!(".Indexing~C{cells}"),
        RuleKind::ROW_INDEXER => format!(".Indexing~R{cells}"),
        RuleKind::SANDWICH => format!(".Sandwich~{}~{}", rule.value(), line(rule)),
        RuleKind::LITTLE_KILLER if rule.cells().len() > 1 => {
            let ends = [rule.cells()[0], rule.cells()[rule.cells().len() - 1]];
            let leads_along = |end: &Cell| {
                end.ray(diagonal_step(end.row(), end.column(), size), size)
                    .last()
                    .is_some_and(|far| far != *end && ends.contains(&far))
            };
            // There, a long diagonal goes by its upper end alone.
            let is_named = |end: &Cell| end.row() < size || ![1, size].contains(&end.column());
            format!(
                ".LittleKiller~{}{}",
                rule.value(),
                argument(&ends.into_iter().filter(is_named).find(leads_along)?)
            )
        }
        RuleKind::ALL_WHITE_DOTS if is_strict() => ".StrictKropki".to_owned(),
        RuleKind::ALL_BLACK_DOTS if is_strict() => String::new(),
        RuleKind::SLOW_THERMO => {
            format!(".Pair~{}~_{cells}", key(&Relation::new(size, &|a, b| a <= b), size))
        }
        RuleKind::NABNER | RuleKind::RELATION | RuleKind::RELATION_ALL => {
            let relation = constraints_of(rule, rules).find_map(|constraint| match constraint {
                Constraint::Pair { relation, .. } => Some(relation),
                _ => None,
            });
            let name = if rule.kind() == RuleKind::RELATION { "Pair" } else { "PairX" };
            let relation = relation.filter(|_| has_no_repeat(rule))?;
            // There, a relation of all pairs must hold both ways round.
            if name == "PairX" && !is_symmetric(relation, size) {
                return None;
            }
            format!(".{name}~{}~_{cells}", key(relation, size))
        }
        _ => return None,
    })
}

/// For a type that is just the rule's kind, where that means the same.
fn plain_form(rule: &Rule, rules: &Rules) -> Option<String> {
    let &(name, kind, form) = TYPES.iter().find(|&&(_, kind, _)| kind == rule.kind())?;
    let is_otherwise = match kind {
        RuleKind::ENTROPIC => rules.size() != 9,
        RuleKind::BETWEEN => rule.cells().len() == 2,
        RuleKind::RENBAN | RuleKind::COUNTING_CIRCLES => !has_no_repeat(rule),
        _ => form == Arguments::Edges && !rule.values().is_empty(),
    };
    match form {
        _ if is_otherwise && matches!(kind, RuleKind::RENBAN | RuleKind::COUNTING_CIRCLES) => Some(
            format!(".{name}{}", arguments(&BTreeSet::from_iter(rule.cells().iter().copied()))),
        ),
        _ if is_otherwise => None,
        Arguments::BothEnds => {
            let is_far_end = rule.cells()[0] > rule.cells()[1];
            Some(format!(
                ".{name}~{}~{}",
                line(rule),
                if is_far_end {
                    format!("~{}", rule.value())
                } else {
                    format!("{}~", rule.value())
                }
            ))
        }
        _ => Some(format!(".{name}{}{}", numbers(rule), arguments(rule.cells()))),
    }
}

/// A rule with no type there, as the pairs, sums and candidates that it comes down to.
fn spelt_out(rule: &Rule, rules: &Rules) -> String {
    let spelt = |constraint: &Constraint| match constraint {
        Constraint::Pair { cells, relation } => {
            format!(".Pair~{}~_{}", key(relation, rules.size()), arguments(cells))
        }
        Constraint::Linear { terms, total } => {
            let (cells, weights): (Vec<_>, Vec<_>) = terms.iter().copied().unzip();
            sum(*total, &weights, &cells)
        }
        _ => {
            let cell = constraint.cells()[0];
            let digits = Digit::up_to(rules.size())
                .filter(|&digit| constraint.may_hold(&|_| DigitSet::of(digit)));
            format!(".{}", candidates(cell, digits.collect()))
        }
    };
    constraints_of(rule, rules).map(spelt).collect()
}

fn constraints_of<'a>(
    rule: &Rule,
    rules: &'a Rules,
) -> impl Iterator<Item = &'a Constraint> + use<'a> {
    let index = rules.list().partition_point(|other| other < rule);
    rules.layout().clues_of(index).iter().map(|clue| &clue.constraint)
}

fn sum(total: i32, weights: &[i32], cells: &[Cell]) -> String {
    let mut text = format!(".Sum~{total}");
    if weights.iter().any(|&weight| weight != 1) {
        text += "_=";
        text.extend(weights.iter().map(|weight| format!("_{weight}")));
    }
    text + &arguments(cells)
}

/// There, each cell of a pill is to the right of the one before, below it, or both.
fn is_readable_pill(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| matches!(pair[0].offset_to(pair[1]), (0, 1) | (1, 0) | (1, 1)))
}

fn is_symmetric(relation: &Relation, size: usize) -> bool {
    let holds_backwards =
        |a: Digit| relation.after(a).iter().all(|b| relation.after(b).contains(a));
    Digit::up_to(size).all(holds_backwards)
}

fn has_no_repeat(rule: &Rule) -> bool {
    BTreeSet::from_iter(rule.cells()).len() == rule.cells().len()
}

fn key(relation: &Relation, size: usize) -> String {
    let digits = Digit::up_to(size);
    let bits = Vec::from_iter(
        digits.clone().flat_map(|a| digits.clone().map(move |b| relation.after(a).contains(b))),
    );
    let symbol = |six: &[bool]| {
        char::from(KEY_SYMBOLS[six.iter().rfold(0, |bits, &bit| 2 * bits + usize::from(bit))])
    };
    String::from_iter(bits.chunks(6).map(symbol)).trim_end_matches('A').to_owned()
}

/// The row or column of an outside clue, in decimal.
fn line(rule: &Rule) -> String {
    let (first, second) = (rule.cells()[0], rule.cells()[1]);
    if first.row() == second.row() {
        format!("R{}", first.row())
    } else {
        format!("C{}", first.column())
    }
}

fn numbers(rule: &Rule) -> String {
    rule.values().iter().map(|value| format!("~{value}")).collect()
}

fn candidates(cell: Cell, digits: DigitSet) -> String {
    argument(&cell) + &String::from_iter(digits.iter().map(|digit| format!("_{}", digit.value())))
}

fn arguments<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    cells.into_iter().map(argument).collect()
}

/// A row or a column is one figure in base 17.
fn argument(cell: &Cell) -> String {
    let figure = |number: usize| char::from_digit(number as u32, 17).unwrap_or('?');
    format!("~R{}C{}", figure(cell.row()), figure(cell.column()))
}
