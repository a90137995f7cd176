//! Puzzles with clues that are drawn afresh for each: cages, lines, dots and numbers outside.
//!
//! Each starts from a solution. A killer is cut into cages, and cut again wherever it cannot be solved. Any
//! other gets more clues than it needs and as few givens as will do, and then loses what it can spare.

mod cages;
mod killer;
mod lines;
mod marks;
mod standard;
mod swaps;

pub(super) use standard::Standard;

use ninefold_base::{CellSet, Random, Wide};
use ninefold_core::rules::{Rule, RuleKind};
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::rate::Level;

use super::design::Design;

/// The kinds of clue that are drawn for a rule with no cells.
pub(super) const DRAWN: [RuleKind; 11] = [
    RuleKind::CAGE,
    RuleKind::THERMO,
    RuleKind::ARROW,
    RuleKind::RENBAN,
    RuleKind::WHISPERS,
    RuleKind::WHITE_DOT,
    RuleKind::BLACK_DOT,
    RuleKind::X,
    RuleKind::V,
    RuleKind::SANDWICH,
    RuleKind::LITTLE_KILLER,
];

/// A puzzle, and its level if that came to light. `orbits` are the groups of cells in which givens come,
/// in a random order.
pub(super) fn make(
    design: &Design,
    solution: &Grid,
    (orbits, fewest_givens): (&[CellSet<Wide>], usize),
    standard: Standard,
    random: &mut Random,
) -> Option<(Puzzle, Option<Level>)> {
    let kinds = design.drawn_kinds();
    let mut draft = Draft { solution, clues: design.closing_rules(), givens: CellSet::EMPTY };
    let mut level = None;
    if kinds == [RuleKind::CAGE] && solution.size() <= 9 {
        // Givens may make it easier.
        level = killer::cut(&mut draft, standard, random)?.filter(|_| fewest_givens == 0);
    } else {
        draft.clues.extend(draw_clues(&kinds, solution, standard, random)?);
        draft.add_givens(orbits, standard)?;
    }
    for &orbit in orbits {
        draft.givens |= if draft.givens.len() < fewest_givens { orbit } else { CellSet::EMPTY };
    }
    if kinds != [RuleKind::CAGE] {
        draft.spare_clues(&design.sparable_kinds(), standard, random);
    }
    Some((draft.puzzle()?, level))
}

/// Clues that hold in the solution, with some of every kind.
fn draw_clues(
    kinds: &[RuleKind],
    solution: &Grid,
    standard: Standard,
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let mut clues = lines::draw(kinds, solution, random);
    clues.extend(marks::draw(kinds, solution, &clues, random));
    if kinds.contains(&RuleKind::CAGE) {
        let cells = solution.cells().collect();
        let cages = cages::partition(cells, solution, standard.cage_style(), random)?;
        clues.extend(cages.iter().map(|cage| cages::rule(cage, solution)));
    }
    kinds.iter().all(|&kind| clues.iter().any(|clue| clue.kind() == kind)).then_some(clues)
}

struct Draft<'a> {
    solution: &'a Grid,
    clues: Vec<Rule>,
    givens: CellSet<Wide>,
}

impl Draft<'_> {
    fn puzzle(&self) -> Option<Puzzle> {
        let givens = self.solution.keeping(|given| self.givens.contains(given.cell));
        Puzzle::new(givens).with_rules(self.clues.iter().cloned()).ok()
    }

    fn meets(&self, standard: Standard) -> bool {
        standard.budget.check().is_ok()
            && self.puzzle().is_some_and(|puzzle| standard.judge(&puzzle).is_ok())
    }

    /// Gives a digit wherever it is stuck, and then takes back each that later ones have made needless.
    fn add_givens(&mut self, orbits: &[CellSet<Wide>], standard: Standard) -> Option<()> {
        let mut added = Vec::new();
        while let Err(trouble) = standard.judge(&self.puzzle()?) {
            standard.budget.check().ok()?;
            let helps = |orbit: &&CellSet<Wide>| !((**orbit & trouble) - self.givens).is_empty();
            let &orbit = orbits.iter().find(helps)?;
            self.givens |= orbit;
            added.push(orbit);
        }
        // The last one was needed.
        for &orbit in added.iter().rev().skip(1).rev() {
            self.givens -= orbit;
            self.givens |= if self.meets(standard) { CellSet::EMPTY } else { orbit };
        }
        Some(())
    }

    /// Takes out each clue of these kinds that is not needed, but for the last of its kind. The most
    /// common kind goes first, so that a mix stays one.
    fn spare_clues(&mut self, kinds: &[RuleKind], standard: Standard, random: &mut Random) {
        let mut untried =
            Vec::from_iter(self.clues.iter().filter(|it| kinds.contains(&it.kind())).cloned());
        random.shuffle(&mut untried);
        let count = |clues: &[Rule], kind| clues.iter().filter(|clue| clue.kind() == kind).count();
        while let Some(next) =
            (0..untried.len()).max_by_key(|&it| count(&self.clues, untried[it].kind()))
            && count(&self.clues, untried[next].kind()) > 1
            && standard.budget.check().is_ok()
        {
            let clue = untried.remove(next);
            self.clues.retain(|other| *other != clue);
            if !self.meets(standard) {
                self.clues.push(clue);
            }
        }
    }
}
