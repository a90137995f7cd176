//! The text of the Interactive Sudoku Solver.

use std::collections::BTreeSet;

use ninefold_base::{Alphabet, Cell, Digit, DigitSet, Symbols};
use ninefold_foreign::iss::{BITS_PER_SYMBOL, COORDINATE_BASE, KEY_SYMBOLS, diagonal_from};

use super::reduce::{all_different_groups, constraints_of};
use crate::model::Puzzle;
use crate::rules::foreign::IssForm;
use crate::rules::{Constraint, Relation, Rule, RuleKind, Rules};

pub(super) const LARGEST_SIZE: usize = 16;

const LARGEST_WEIGHT: i32 = 100;
const LARGEST_LINE_SUM: i32 = 30;

/// Entries count as givens, since the notation cannot tell them apart.
#[inline(never)] // A gate in web/parts.json.
pub(super) fn text(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let marks = puzzle.all_marks();
    let mut text = format!(".Shape~{0}x{0}", rules.size());
    text.extend(rules.iter().filter_map(|rule| written(rule, rules)));
    let is_stated = |&cell: &Cell| puzzle.grid().digit(cell).is_some() || puzzle.has_marks();
    let stated = |cell| candidates(cell, marks[cell]);
    let givens = String::from_iter(marks.cells().filter(is_stated).map(stated));
    if givens.is_empty() { text } else { format!("{text}.{givens}") }
}

/// Whether the notation can state this one of a puzzle's rules.
pub(super) fn holds(rule: &Rule, rules: &Rules) -> bool {
    let kind = rule.kind();
    if kind == RuleKind::SUM {
        return rule.values()[1..].iter().all(|weight| weight.abs() <= LARGEST_WEIGHT);
    }
    // In that program, a second clue in the same place replaces the first.
    let is_in_same_place = |other: &Rule| other != rule && other.cells() == rule.cells();
    if (kind == RuleKind::QUADRUPLE || kind.is_outside())
        && rules.of_kind(kind).iter().any(is_in_same_place)
    {
        return false;
    }
    written(rule, rules).is_some()
}

fn written(rule: &Rule, rules: &Rules) -> Option<String> {
    as_special_type(rule, rules)
        .or_else(|| as_declared_type(rule, rules.size()))
        .or_else(|| as_constraints(rule, rules))
}

/// Writes a rule whose type has arguments that fit no [`IssForm`], or depends on other rules.
fn as_special_type(rule: &Rule, rules: &Rules) -> Option<String> {
    let size = rules.size();
    let cells = || arguments(rule.groups().flatten());
    Some(match rule.kind() {
        RuleKind::JIGSAW | RuleKind::BOXES => format!(".NoBoxes.Jigsaw~{}", block_labels(rules)),
        RuleKind::DIAGONAL => ".Diagonal~1.Diagonal~-1".to_owned(),
        RuleKind::DIAGONAL_DOWN => ".Diagonal~-1".to_owned(),
        RuleKind::DIAGONAL_UP => ".Diagonal~1".to_owned(),
        RuleKind::WINDOKU | RuleKind::DISJOINT if !rules.has_usual_boxes() => {
            as_constraints(rule, rules)?
        }
        RuleKind::CAGE => format!(".Cage~{}{}", rule.value_or(0), cells()),
        RuleKind::SUM => sum(rule.value(), &rule.values()[1..], rule.cells()),
        RuleKind::EQUAL_SUM => {
            format!(".EqualSum{}", Vec::from_iter(rule.groups().map(arguments)).join("~-"))
        }
        RuleKind::CLONE | RuleKind::SAME_DIGITS => {
            format!(".SameValues~{}{}", rule.groups().len(), cells())
        }
        RuleKind::ARROW if rule.cells().len() == 1 => format!(".Arrow{}", cells()),
        RuleKind::ARROW if is_readable_pill(rule.cells()) => {
            format!(".PillArrow~{}{}", rule.cells().len(), cells())
        }
        RuleKind::QUADRUPLE => format!(".Quad{}{}", argument(&rule.cells()[0]), numbers(rule)),
        RuleKind::CONTAINS => {
            let digits = Vec::from_iter(rule.values().iter().map(i32::to_string));
            format!(".ContainAtLeast~{}{}", digits.join("_"), cells())
        }
        RuleKind::SUM_LINE if rule.value() <= LARGEST_LINE_SUM => match rule.ring() {
            Some(ring) => format!(".SumLine~{}{}~LOOP", rule.value(), arguments(ring)),
            None => format!(".SumLine~{}{}", rule.value(), cells()),
        },
        RuleKind::COLUMN_INDEXER => format!(".Indexing~C{}", cells()),
        RuleKind::ROW_INDEXER => format!(".Indexing~R{}", cells()),
        RuleKind::SANDWICH => format!(".Sandwich~{}~{}", rule.value(), line(rule)),
        RuleKind::LITTLE_KILLER if rule.cells().len() > 1 => little_killer(rule, size)?,
        RuleKind::ALL_WHITE_DOTS if is_strict_kropki(rules) => ".StrictKropki".to_owned(),
        RuleKind::ALL_BLACK_DOTS if is_strict_kropki(rules) => String::new(),
        RuleKind::SLOW_THERMO => {
            format!(".Pair~{}~_{}", key(&Relation::new(size, &|a, b| a <= b), size), cells())
        }
        RuleKind::RELATION => {
            format!(".Pair~{}~_{}", key(relation_of(rule, rules)?, size), cells())
        }
        RuleKind::NABNER | RuleKind::RELATION_ALL => {
            // In that program, a relation of all pairs must hold both ways round.
            let relation =
                relation_of(rule, rules).filter(|relation| is_symmetric(relation, size))?;
            format!(".PairX~{}~_{}", key(relation, size), cells())
        }
        _ => return None,
    })
}

/// Writes a rule as the type that its descriptor names, where that means the same.
fn as_declared_type(rule: &Rule, size: usize) -> Option<String> {
    let iss_type = rule.kind().iss_type().filter(|iss_type| (iss_type.can_state)(rule, size))?;
    let name = iss_type.name;
    Some(match iss_type.form {
        IssForm::CellSet if has_repeat(rule) => {
            let cells = BTreeSet::from_iter(rule.cells());
            format!(".{name}{}{}", numbers(rule), arguments(cells))
        }
        IssForm::BothEnds => {
            let is_far_end = rule.cells()[0] > rule.cells()[1];
            if is_far_end {
                format!(".{name}~{}~~{}", line(rule), rule.value())
            } else {
                format!(".{name}~{}~{}~", line(rule), rule.value())
            }
        }
        _ => format!(".{name}{}{}", numbers(rule), arguments(rule.cells())),
    })
}

/// Writes a rule as the groups, pairs, sums and candidates that it reduces to, if it needs nothing else.
fn as_constraints(rule: &Rule, rules: &Rules) -> Option<String> {
    let size = rules.size();
    let mut text = String::new();
    for cells in all_different_groups(rule, rules) {
        text += &format!(".AllDifferent{}", arguments(&cells));
    }
    for constraint in constraints_of(rule, rules) {
        text += &match constraint {
            // A pair or a sum that no digits can meet would be refused when it is read back.
            Constraint::Pair { .. } | Constraint::Linear { .. }
                if !constraint.may_hold(&|_| DigitSet::up_to(size)) =>
            {
                return None;
            }
            Constraint::Pair { cells, relation } => {
                format!(".Pair~{}~_{}", key(relation, size), arguments(cells))
            }
            Constraint::Linear { terms, total } => {
                let (cells, weights): (Vec<_>, Vec<_>) = terms.iter().copied().unzip();
                sum(*total, &weights, &cells)
            }
            Constraint::Combination { .. } | Constraint::Automaton(_) => {
                let [cell] = constraint.cells()[..] else { return None };
                let is_allowed = |&digit: &Digit| constraint.may_hold(&|_| DigitSet::of(digit));
                format!(".{}", candidates(cell, Digit::up_to(size).filter(is_allowed).collect()))
            }
        };
    }
    Some(text)
}

/// A symbol for the block of each cell, in reading order.
fn block_labels(rules: &Rules) -> String {
    let alphabet = Alphabet { symbols: Symbols::FromZero, is_lowercase: true };
    let blocks = rules.layout().block_numbers();
    blocks.into_iter().map(|block| alphabet.character(Digit::from_index(block))).collect()
}

/// A little killer is named by the end from which that program draws the same diagonal.
fn little_killer(rule: &Rule, size: usize) -> Option<String> {
    let ends = [rule.cells()[0], rule.cells()[rule.cells().len() - 1]];
    let leads_to_other_end = |&end: &Cell| {
        diagonal_from(end, size).last().is_some_and(|far| far != end && ends.contains(&far))
    };
    // A long diagonal goes by its upper end alone.
    let is_lower_corner = |end: &Cell| end.row() == size && [1, size].contains(&end.column());
    let start = ends.into_iter().filter(|end| !is_lower_corner(end)).find(leads_to_other_end)?;
    Some(format!(".LittleKiller~{}{}", rule.value(), argument(&start)))
}

/// Whether all dots of both colours are given, and none has a number.
fn is_strict_kropki(rules: &Rules) -> bool {
    let dots = [RuleKind::WHITE_DOT, RuleKind::BLACK_DOT].map(|kind| rules.of_kind(kind));
    rules.has(RuleKind::ALL_WHITE_DOTS)
        && rules.has(RuleKind::ALL_BLACK_DOTS)
        && dots.into_iter().flatten().all(|dot| dot.values().is_empty())
}

/// The one relation of a line that reduces to pairs, unless the line has a cell twice.
fn relation_of<'a>(rule: &Rule, rules: &'a Rules) -> Option<&'a Relation> {
    match constraints_of(rule, rules).next()? {
        Constraint::Pair { relation, .. } if !has_repeat(rule) => Some(relation),
        _ => None,
    }
}

fn sum(total: i32, weights: &[i32], cells: &[Cell]) -> String {
    let mut text = format!(".Sum~{total}");
    if weights.iter().any(|&weight| weight != 1) {
        text += "_=";
        text.extend(weights.iter().map(|weight| format!("_{weight}")));
    }
    text + &arguments(cells)
}

/// In that program, each cell of a pill is to the right of the one before, below it, or both.
fn is_readable_pill(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| matches!(pair[0].offset_to(pair[1]), (0, 1) | (1, 0) | (1, 1)))
}

fn is_symmetric(relation: &Relation, size: usize) -> bool {
    let holds_backwards =
        |a: Digit| relation.after(a).iter().all(|b| relation.after(b).contains(a));
    Digit::up_to(size).all(holds_backwards)
}

fn has_repeat(rule: &Rule) -> bool {
    BTreeSet::from_iter(rule.cells()).len() < rule.cells().len()
}

/// The table of a relation, as [`KEY_SYMBOLS`] spell it.
fn key(relation: &Relation, size: usize) -> String {
    let mut bits = Vec::new();
    for first in Digit::up_to(size) {
        bits.extend(Digit::up_to(size).map(|second| relation.after(first).contains(second)));
    }
    let mut key = String::new();
    for chunk in bits.chunks(BITS_PER_SYMBOL) {
        let number: usize =
            chunk.iter().enumerate().map(|(place, &bit)| usize::from(bit) << place).sum();
        key.push(char::from(KEY_SYMBOLS[number]));
    }
    key.trim_end_matches('A').to_owned()
}

/// The row or column of an outside clue, in decimal.
fn line(rule: &Rule) -> String {
    let first = rule.cells()[0];
    if first.row() == rule.cells()[1].row() {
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

fn argument(cell: &Cell) -> String {
    let figure = |number: usize| char::from_digit(number as u32, COORDINATE_BASE).unwrap_or('?');
    format!("~R{}C{}", figure(cell.row()), figure(cell.column()))
}
