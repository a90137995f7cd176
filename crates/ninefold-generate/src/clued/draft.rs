//! A puzzle with clues while it is being made.

use ninefold_base::{CellSet, Random, Wide};
use ninefold_core::rules::{Rule, RuleKind};
use ninefold_core::{Grid, Puzzle};

use super::ceiling::{Ceiling, Verdict};

/// Clues and givens that all hold in one solution.
pub(super) struct Draft<'a> {
    pub solution: &'a Grid,
    /// The rules that it has besides those of the solution's grid.
    pub clues: Vec<Rule>,
    givens: CellSet<Wide>,
}

impl<'a> Draft<'a> {
    /// A draft with no givens.
    pub fn new(solution: &'a Grid, clues: Vec<Rule>) -> Draft<'a> {
        Draft { solution, clues, givens: CellSet::EMPTY }
    }

    /// The puzzle as it stands, or `None` if its rules are refused.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let givens = self.solution.keeping(|given| self.givens.contains(given.cell));
        Puzzle::new(givens).with_rules(self.clues.iter().cloned()).ok()
    }

    /// Adds an orbit of givens wherever the puzzle is stuck, and then removes each that later ones have made
    /// needless. `None` if that does not bring it under the ceiling.
    pub fn add_needed_givens(&mut self, orbits: &[CellSet<Wide>], ceiling: Ceiling) -> Option<()> {
        let mut added = Vec::new();
        while let Verdict::Stuck(unsolved) = ceiling.judge(&self.puzzle()?) {
            ceiling.budget.check().ok()?;
            let blanks = unsolved - self.givens;
            let &orbit = orbits.iter().find(|&&orbit| !(orbit & blanks).is_empty())?;
            self.givens |= orbit;
            added.push(orbit);
        }
        // The last orbit is known to be needed.
        added.pop();
        for orbit in added {
            self.givens -= orbit;
            if !self.is_solvable(ceiling) {
                self.givens |= orbit;
            }
        }
        Some(())
    }

    /// Adds the orbits in order, until there are at least this many givens.
    pub fn add_givens_up_to(&mut self, count: usize, orbits: &[CellSet<Wide>]) {
        for &orbit in orbits {
            if self.givens.len() >= count {
                break;
            }
            self.givens |= orbit;
        }
    }

    /// Removes each clue of these kinds that is not needed, except the last of its kind. The most common kind
    /// goes first, so that a mix of kinds stays balanced.
    pub fn remove_spare_clues(
        &mut self,
        kinds: &[RuleKind],
        ceiling: Ceiling,
        random: &mut Random,
    ) {
        let mut untried = self.clues.clone();
        untried.retain(|clue| kinds.contains(&clue.kind()));
        random.shuffle(&mut untried);
        while let Some(next) =
            (0..untried.len()).max_by_key(|&index| self.count_of(untried[index].kind()))
        {
            let clue = untried.remove(next);
            if self.count_of(clue.kind()) <= 1 || ceiling.budget.check().is_err() {
                break;
            }
            self.clues.retain(|other| *other != clue);
            if !self.is_solvable(ceiling) {
                self.clues.push(clue);
            }
        }
    }

    fn count_of(&self, kind: RuleKind) -> usize {
        self.clues.iter().filter(|clue| clue.kind() == kind).count()
    }

    fn is_solvable(&self, ceiling: Ceiling) -> bool {
        ceiling.budget.check().is_ok()
            && self
                .puzzle()
                .is_some_and(|puzzle| matches!(ceiling.judge(&puzzle), Verdict::Solvable(_)))
    }
}
