//! Which rules of a doubtful puzzle may be held against a player's digit.
//!
//! Any rule that was read may be misread, and even rows may repeat. A rule is safe if the stored solution fills its
//! cells and obeys it. Rules are trusted by whole families, since to spare only the one row or cage that the
//! solution breaks would point it out.

use ninefold_base::{Cell, DigitSet, HouseKind};
use ninefold_core::rules::{self, RuleKind, Rules};
use ninefold_core::{Grid, Puzzle};

/// Constraints that are trusted together, or not at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Houses(HouseKind),
    /// The groups of different digits that have this phrase.
    Groups(&'static str),
    /// All else that the rules of a kind ask.
    Clues(RuleKind),
}

#[derive(Default)]
pub(super) struct Trust {
    distrusted: Vec<Family>,
}

impl Trust {
    /// A sure puzzle is trusted wholly. `in_view` may have pieces of rules, which belong to other families.
    pub fn of(puzzle: &Puzzle, in_view: &Rules) -> Trust {
        let mut trust = Trust::default();
        if !puzzle.is_doubtful() {
            return trust;
        }
        let known = setters_solution(puzzle).unwrap_or_else(|| puzzle.givens().clone());
        let has_usual_rules = !known.is_full() && has_usual_rules(puzzle);
        trust.test(puzzle.rules(), &known, has_usual_rules);
        if in_view != puzzle.rules() {
            trust.test(in_view, &known, has_usual_rules);
        }
        trust
    }

    pub fn covers(&self, family: Family) -> bool {
        !self.distrusted.contains(&family)
    }

    /// Whether it covers all the cells that must differ.
    pub fn covers_groups(&self) -> bool {
        self.distrusted.iter().all(|family| matches!(family, Family::Clues(_)))
    }

    /// Whether it covers the rows, the columns and the blocks.
    pub fn covers_usual_rules(&self) -> bool {
        !self.distrusted.iter().any(|&family| is_usual(family))
    }

    /// Distrusts each family that the known digits break, or that they leave open.
    fn test(&mut self, rules: &Rules, known: &Grid, has_usual_rules: bool) {
        let are_known = |cells: &[Cell]| cells.iter().all(|&cell| known.digit(cell).is_some());
        for (family, cells) in all_different(rules) {
            let is_vouched_for = are_known(cells) || (has_usual_rules && is_usual(family));
            if !is_vouched_for || !repeated_digits(known, cells).is_empty() {
                self.distrust(family);
            }
        }
        let digits_at = |cell| known.digit(cell).into_iter().collect();
        for clue in rules.layout().clues() {
            if !(are_known(&clue.constraint.cells()) && clue.constraint.may_hold(&digits_at)) {
                self.distrust(Family::Clues(rules.list()[clue.rule].kind()));
            }
        }
    }

    fn distrust(&mut self, family: Family) {
        if self.covers(family) {
            self.distrusted.push(family);
        }
    }
}

/// The stored solution with the givens. It may have blanks. One that contradicts a given, or adds no digit, is none.
pub(super) fn setters_solution(puzzle: &Puzzle) -> Option<Grid> {
    let givens = puzzle.givens();
    let stored = puzzle.stored_solution().filter(|stored| stored.size() == givens.size())?;
    let solution = Grid::filled_with(givens.rules(), givens.filled().chain(stored.filled()));
    (givens.first_missing_from(&solution).is_none() && solution != *givens).then_some(solution)
}

/// The cells of each house and of each group, with its family.
pub(super) fn all_different(rules: &Rules) -> impl Iterator<Item = (Family, &[Cell])> {
    let layout = rules.layout();
    let houses =
        layout.houses().iter().map(|&house| (Family::Houses(house.kind()), layout.cells(house)));
    houses.chain(layout.groups().map(|group| (Family::Groups(group.phrase), group.cells)))
}

/// The digits that stand in more than one of these cells.
pub(super) fn repeated_digits(grid: &Grid, cells: &[Cell]) -> DigitSet {
    let mut seen = DigitSet::EMPTY;
    let mut repeated = DigitSet::EMPTY;
    for digit in cells.iter().filter_map(|&cell| grid.digit(cell)) {
        if seen.contains(digit) {
            repeated.insert(digit);
        }
        seen.insert(digit);
    }
    repeated
}

fn is_usual(family: Family) -> bool {
    use HouseKind::{Box, Column, Region, Row};
    matches!(family, Family::Houses(Row | Column | Box | Region))
}

/// Whether the grid has blocks, and its setter either states the usual rules in words that are understood, or
/// gives no rules at all. A grid without blocks is often several grids, or one in a wide margin.
fn has_usual_rules(puzzle: &Puzzle) -> bool {
    if puzzle.rules().layout().blocks().is_empty() {
        return false;
    }
    let Some(prose) = puzzle.description() else { return true };
    let sentence = rules::statement(prose, puzzle.rules()).about_boxes.unwrap_or_default();
    let sentence = sentence.to_lowercase();
    sentence.contains("sudoku") || (sentence.contains("row") && sentence.contains("column"))
}
