//! Puzzles with clues that are drawn afresh for each: cages, lines, dots and numbers outside the grid.
//!
//! Each starts from a solution. A killer is cut into cages, and cut again wherever it cannot be solved. Any
//! other puzzle gets more clues than it needs and as few givens as will do, and then loses the spare clues.

mod cages;
mod ceiling;
mod draft;
mod killer;
mod lines;
mod marks;
mod swaps;

use ceiling::Ceiling;
use draft::Draft;
use ninefold_base::{Budget, Random};
use ninefold_core::rules::{Rule, RuleKind};
use ninefold_core::{Grid, Puzzle};
use ninefold_rate::Level;

use crate::target::Target;
use crate::variant::Variant;

/// A proper puzzle that is no harder than the target asks, and its level if that came to light.
pub(crate) fn make(
    variant: &Variant,
    target: &Target,
    random: &mut Random,
    budget: &Budget,
) -> Option<(Puzzle, Option<Level>)> {
    let solution = &target.solution;
    let ceiling = Ceiling::new(target, budget);
    let kinds = variant.drawn_kinds();
    let is_killer = matches!(kinds[..], [only] if only.is_cage());
    let mut draft = Draft::new(solution, variant.negative_rules());
    let mut known_level = None;
    if is_killer && solution.size() <= 9 {
        let level = killer::add_cages(&mut draft, ceiling, random)?;
        // Any givens that are added below may make the puzzle easier.
        if target.fewest_givens == 0 {
            known_level = level;
        }
    } else {
        draft.clues.extend(draw_clues(&kinds, solution, ceiling, random)?);
        draft.add_needed_givens(&target.orbits, ceiling)?;
    }
    draft.add_givens_up_to(target.fewest_givens, &target.orbits);
    if !is_killer {
        draft.remove_spare_clues(&variant.removable_kinds(), ceiling, random);
    }
    Some((draft.puzzle()?, known_level))
}

/// Clues that hold in the solution. `None` unless there is at least one of every kind.
fn draw_clues(
    kinds: &[RuleKind],
    solution: &Grid,
    ceiling: Ceiling,
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let mut clues = lines::draw(kinds, solution, random);
    let edge_marks = marks::draw_on_edges(kinds, solution, &clues);
    clues.extend(edge_marks);
    clues.extend(marks::draw_outside(kinds, solution, random));
    if kinds.iter().any(|kind| kind.is_cage()) {
        let cages =
            cages::partition(solution.cells().collect(), solution, ceiling.cage_style(), random)?;
        clues.extend(cages.iter().map(|cage| cages::to_rule(cage, solution)));
    }
    let has_every_kind = kinds.iter().all(|&kind| clues.iter().any(|clue| clue.kind() == kind));
    has_every_kind.then_some(clues)
}
