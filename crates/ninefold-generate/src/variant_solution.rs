//! Full grids under any rules, found by a search with a limit on its work.

use ninefold_base::{Budget, Digit, Random};
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{Backtracker, ChoiceTable, OptionOrder, SearchEvent, first_two_within};

/// A search that needs more guesses than this for each cell went wrong early, and is better started again.
const GUESSES_PER_CELL: usize = 8;
/// The same limit for the search for clues, in its turns.
const TURNS_TO_FILL: usize = 20;
/// These are enough to refute the mixes of rules that small grids cannot meet.
const GUESSES_TO_REFUTE: u32 = 20_000;
const TURNS_TO_REFUTE: usize = 200;

/// Whether a short search shows that no grid meets these rules.
pub(crate) fn is_refuted(rules: &Rules, budget: &Budget) -> bool {
    if rules.has_clues() {
        let solutions = first_two_within(&Grid::empty(rules).into(), TURNS_TO_REFUTE, budget);
        return solutions.is_some_and(|solutions| solutions.is_empty());
    }
    if rules.is_plain() {
        return false;
    }
    let table = ChoiceTable::prepared(rules);
    let mut search = Backtracker::on_empty_grid(&table, OptionOrder::Lowest);
    search.advance_within(GUESSES_TO_REFUTE, budget) == SearchEvent::Exhausted
}

/// A random full grid under these rules, unless none is found soon.
pub(crate) fn draw(rules: &Rules, random: &mut Random, budget: &Budget) -> Option<Grid> {
    if rules.has_clues() {
        return draw_under_clues(rules, random, budget);
    }
    let cell_count = rules.size().pow(2);
    let table = ChoiceTable::prepared(rules);
    let mut search = Backtracker::on_empty_grid(&table, OptionOrder::Random(random));
    if search.advance_within((GUESSES_PER_CELL * cell_count) as u32, budget)
        != SearchEvent::Solution
    {
        return None;
    }
    let mut digits = vec![0; cell_count];
    search.copy_solution(&mut digits);
    Some(Grid::of(rules, &digits))
}

/// The search for clues has no random order. So this tries random digits in some random cells, keeps each
/// that still leaves a solution, and returns the last solution found.
fn draw_under_clues(rules: &Rules, random: &mut Random, budget: &Budget) -> Option<Grid> {
    let size = rules.size();
    let solve =
        |grid: &Grid| first_two_within(&Puzzle::new(grid.clone()), TURNS_TO_FILL, budget)?.pop();
    let mut grid = Grid::empty(rules);
    let mut cells = Vec::from_iter(grid.cells());
    random.shuffle(&mut cells);
    let mut solution = None;
    for cell in cells.into_iter().take(2 * size) {
        grid.set(cell, Some(Digit::from_index(random.below(size))));
        match solve(&grid) {
            Some(found) => solution = Some(found),
            None => grid.set(cell, None),
        }
    }
    solution.or_else(|| solve(&grid))
}
