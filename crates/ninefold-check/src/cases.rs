//! Checks reasoning under assumptions directly, one inference at a time.

use crate::filling::Cited;
use crate::geometry::Geometry;
use crate::record::{Case, Cases, Fact, Inference};
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;
use crate::terms::{Candidate, Constraint};

/// The most cases within one another.
const MOST_DEPTH: usize = 24;

/// Whether the fact makes the candidate false, with no further reasoning.
fn rules_out(fact: Fact, candidate: Candidate, geometry: &Geometry) -> bool {
    if fact.holds { geometry.sees(fact.candidate, candidate) } else { fact.candidate == candidate }
}

/// Whether the fact is the conclusion, or gives it with no further reasoning.
fn implies(fact: Fact, conclusion: Fact, geometry: &Geometry) -> bool {
    fact == conclusion || (!conclusion.holds && rules_out(fact, conclusion.candidate, geometry))
}

/// Checks that `cases.then` holds on the grid.
pub fn check(cases: &Cases, cited: &Cited, grid: &ReplayedGrid) -> Check {
    let is_known = vec![[false; 2]; grid.geometry.size().pow(3)];
    Scope { grid, cited, is_known, learned: Vec::new(), depth: 0 }.check_cases(cases)
}

/// The facts that may be cited. A case forgets its own when it ends.
struct Scope<'a> {
    grid: &'a ReplayedGrid<'a>,
    cited: &'a Cited,
    /// For each candidate, whether it is known to be false, and to be true.
    is_known: Vec<[bool; 2]>,
    /// The index and the value of each known candidate, in the order in which they were learned.
    learned: Vec<(usize, bool)>,
    depth: usize,
}

impl Scope<'_> {
    fn check_known(&self, facts: &[Fact]) -> Check {
        for fact in facts {
            let index = self.grid.geometry.candidate_index(fact.candidate);
            require!(
                index.is_some_and(|index| self.is_known[index][usize::from(fact.holds)]),
                "it is not known in this case {fact}"
            );
        }
        Ok(())
    }

    fn learn(&mut self, fact: Fact) -> Check {
        let Fact { candidate, holds } = fact;
        let index = match self.grid.geometry.candidate_index(candidate) {
            Some(index) if self.grid.has(candidate) => index,
            _ => return Err(format!("{candidate} is not a candidate here")),
        };
        let is_known = &mut self.is_known[index][usize::from(holds)];
        if !*is_known {
            *is_known = true;
            self.learned.push((index, holds));
        }
        Ok(())
    }

    fn check_cases(&mut self, Cases { split, cases, then }: &Cases) -> Check {
        require!(self.depth < MOST_DEPTH, "its cases are nested more than {MOST_DEPTH} deep");
        require!(
            (1..=self.grid.geometry.size().pow(3)).contains(&then.len()),
            "its cases conclude nothing, or too much"
        );
        match *split {
            Some(split) => self.check_split(split, cases, then),
            None => self.check_refutation(cases, then),
        }
    }

    /// One assumption leads to a contradiction, so its opposite holds.
    fn check_refutation(&mut self, cases: &[Case], then: &[Fact]) -> Check {
        let [case] = cases else { return Err("an assumption has one case".to_owned()) };
        require!(
            self.check_case(case)?.is_empty(),
            "assuming {} leads to no contradiction",
            case.assume
        );
        require!(then == [case.assume.opposite()], "a contradiction refutes its assumption alone");
        Ok(())
    }

    /// Each candidate of a truth leads to all the facts of `then`, or to a contradiction.
    fn check_split(&mut self, split: Constraint, cases: &[Case], then: &[Fact]) -> Check {
        let alternatives = self.grid.truth(split)?;
        let is_assumed = |&candidate: &Candidate| {
            cases.iter().any(|case| case.assume == Fact::placing(candidate))
        };
        require!(
            cases.len() == alternatives.len() && alternatives.iter().all(is_assumed),
            "it needs one case for each candidate of {split}"
        );
        for case in cases {
            let outcome = self.check_case(case)?;
            self.grid.budget.spend(outcome.len() * then.len())?;
            if outcome.is_empty() {
                continue;
            }
            for &conclusion in then {
                require!(
                    outcome.iter().any(|&fact| implies(fact, conclusion, self.grid.geometry)),
                    "assuming {} does not show {conclusion}",
                    case.assume
                );
            }
        }
        Ok(())
    }

    /// Checks a case, and returns the facts of its last inference. A contradiction has none.
    fn check_case<'c>(&mut self, case: &'c Case) -> Check<&'c [Fact]> {
        let known_outside = self.learned.len();
        self.depth += 1;
        self.learn(case.assume)?;
        let mut last = std::slice::from_ref(&case.assume);
        for inference in &case.proof {
            require!(!last.is_empty(), "a case goes on after its contradiction");
            last = match inference {
                Inference::Implication { from, by, then } => {
                    self.check_implication(from, *by, *then)?;
                    then.as_slice()
                }
                Inference::Clue(reason) => {
                    self.check_known(&reason.from)?;
                    self.cited.check(reason, &reason.then, self.grid)?;
                    &reason.then
                }
                Inference::Cases(cases) => {
                    self.check_cases(cases)?;
                    &cases.then
                }
            };
            for &fact in last {
                self.learn(fact)?;
            }
        }
        self.depth -= 1;
        for (index, holds) in self.learned.drain(known_outside..) {
            self.is_known[index][usize::from(holds)] = false;
        }
        Ok(last)
    }

    /// If the premises held and `then` did not, the truth would have no candidate.
    fn check_implication(&self, from: &[Fact], by: Constraint, then: Option<Fact>) -> Check {
        self.check_known(from)?;
        let supposed = from.iter().copied().chain(then.map(Fact::opposite));
        for candidate in self.grid.truth(by)? {
            require!(
                supposed.clone().any(|fact| rules_out(fact, candidate, self.grid.geometry)),
                "an implication by {by} overlooks {candidate}"
            );
        }
        Ok(())
    }
}
