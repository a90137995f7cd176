//! The text of the Interactive Sudoku Solver.

use super::plain_groups;
use crate::model::{Alphabet, Cell, Digit, Puzzle, Symbols};
use crate::rules::{Rule, RuleKind, Rules};

pub(super) const LARGEST_SIZE: usize = 16;

/// Entries count as givens, since the notation cannot tell them apart.
pub(super) fn text(puzzle: &Puzzle) -> String {
    let (rules, marks) = (puzzle.rules(), puzzle.all_marks());
    let mut text = format!(".Shape~{0}x{0}", rules.size());
    text.extend(rules.iter().map(|rule| constraints(rule, rules)));
    let is_stated = |&cell: &Cell| puzzle.grid().digit(cell).is_some() || puzzle.has_marks();
    let stated = |cell| {
        let digits = marks[cell].iter().map(|digit| format!("_{}", digit.value()));
        argument(&cell) + &String::from_iter(digits)
    };
    let givens = String::from_iter(marks.cells().filter(is_stated).map(stated));
    if givens.is_empty() { text } else { format!("{text}.{givens}") }
}

fn constraints(rule: &Rule, rules: &Rules) -> String {
    let has_usual_boxes = rules.has_usual_boxes();
    let named = match rule.kind() {
        RuleKind::JIGSAW | RuleKind::BOXES => {
            let symbol = |block| {
                Alphabet { symbols: Symbols::FromZero, is_lowercase: true }
                    .character(Digit::from_index(block))
            };
            return format!(
                ".NoBoxes.Jigsaw~{}",
                String::from_iter(rules.layout().block_numbers().into_iter().map(symbol))
            );
        }
        RuleKind::NO_BOXES => ".NoBoxes",
        RuleKind::DIAGONAL => ".Diagonal~1.Diagonal~-1",
        RuleKind::DIAGONAL_DOWN => ".Diagonal~-1",
        RuleKind::DIAGONAL_UP => ".Diagonal~1",
        RuleKind::WINDOKU if has_usual_boxes => ".Windoku",
        RuleKind::DISJOINT if has_usual_boxes => ".DisjointSets",
        RuleKind::ANTI_KNIGHT => ".AntiKnight",
        RuleKind::ANTI_KING => ".AntiKing",
        _ => {
            let distinct = |cells: &[Cell]| {
                format!(".AllDifferent{}", String::from_iter(cells.iter().map(argument)))
            };
            return plain_groups(rule, rules).into_iter().map(distinct).collect();
        }
    };
    named.to_owned()
}

/// A row or a column is one figure in base 17.
fn argument(cell: &Cell) -> String {
    let figure = |number: usize| char::from_digit(number as u32, 17).unwrap_or('?');
    format!("~R{}C{}", figure(cell.row()), figure(cell.column()))
}
