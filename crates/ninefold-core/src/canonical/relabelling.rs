//! The ways to rename digits that leave a puzzle's rules as they are.
//!
//! Two digits may trade places if no constraint tells them apart, as two odd ones may among grey
//! circles. And all digits may count downwards if no constraint tells low from high, as on a renban line.

use ninefold_base::{Digit, DigitSet};
use ninefold_canonical::Relabelling;

use crate::rules::{Constraint, DigitSymmetry, Rules};

#[derive(Clone, Copy)]
enum Renaming {
    Swap(Digit, Digit),
    Reverse,
}

pub(super) fn under(rules: &Rules) -> Relabelling {
    let size = rules.size();
    let mut classes = vec![DigitSet::EMPTY; size];
    let mut unplaced = DigitSet::up_to(size);
    while let Some(first) = unplaced.iter().next() {
        let may_trade =
            |&other: &Digit| other == first || Renaming::Swap(first, other).keeps(rules);
        let class: DigitSet = unplaced.iter().filter(may_trade).collect();
        for digit in class {
            classes[digit.index()] = class;
        }
        unplaced -= class;
    }
    Relabelling::new(classes, Renaming::Reverse.keeps(rules))
}

impl Renaming {
    /// Whether every rule says the same after it. In doubt it says no, so that different puzzles stay apart.
    fn keeps(self, rules: &Rules) -> bool {
        rules.layout().clues().iter().all(|clue| {
            match (rules.list()[clue.rule].kind().digit_symmetry(), self) {
                (DigitSymmetry::Any, _) | (DigitSymmetry::Reversal, Renaming::Reverse) => true,
                _ => self.keeps_constraint(&clue.constraint, rules.size()),
            }
        })
    }

    fn keeps_constraint(self, constraint: &Constraint, size: usize) -> bool {
        let renamed = |digits: DigitSet| -> DigitSet {
            digits.iter().map(|digit| self.rename(digit, size)).collect()
        };
        match constraint {
            Constraint::Pair { relation, .. } => Digit::up_to(size).all(|digit| {
                relation.after(self.rename(digit, size)) == renamed(relation.after(digit))
            }),
            Constraint::Linear { terms, total } => {
                let weight: i32 = terms.iter().map(|&(_, weight)| weight).sum();
                matches!(self, Renaming::Reverse) && weight * (size as i32 + 1) == 2 * total
            }
            Constraint::Combination { sets, .. } => {
                sets.iter().all(|&set| sets.contains(&renamed(set)))
            }
            Constraint::Automaton(automaton) => {
                automaton.layers().iter().flatten().all(|step| renamed(step.digits) == step.digits)
            }
        }
    }

    fn rename(self, digit: Digit, size: usize) -> Digit {
        match self {
            Renaming::Swap(first, second) if digit == first => second,
            Renaming::Swap(first, second) if digit == second => first,
            Renaming::Swap(..) => digit,
            Renaming::Reverse => Digit::from_index(size - 1 - digit.index()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canonical::test_solver;
    use crate::model::Grid;
    use crate::rules::RuleKind;

    #[test]
    fn under_every_rule_a_relabelled_solution_is_a_solution() {
        for example in RuleKind::all().map(RuleKind::example) {
            let rules = example.rules();
            let size = rules.size();
            let mut solutions = test_solver::solutions(&Grid::empty(rules), 30);
            solutions.extend(test_solver::solutions(example.givens(), 1));
            let swaps = Digit::up_to(size).flat_map(|first| {
                Digit::up_to(size).map(move |second| Renaming::Swap(first, second))
            });
            for renaming in
                swaps.chain([Renaming::Reverse]).filter(|renaming| renaming.keeps(rules))
            {
                for solution in &solutions {
                    let renamed =
                        solution.filled().map(|entry| renaming.rename(entry.digit, size).value());
                    let image = solution.with_digits(&Vec::from_iter(renamed));
                    assert_eq!(image.broken_rules().count(), 0, "{example}");
                }
            }
        }
    }
}
