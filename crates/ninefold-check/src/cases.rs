//! Checks reasoning under assumptions directly, one implication at a time.

use std::collections::BTreeSet;

use crate::Check;
use crate::board::Board;
use crate::geometry::Geometry;
use crate::record::{Case, Cases, Fact, Inference};
use crate::terms::{Candidate, Constraint};

/// The most cases within one another.
const MOST_DEPTH: usize = 24;

impl Fact {
    fn opposite(self) -> Fact {
        Fact { holds: !self.holds, ..self }
    }

    fn rules_out(self, candidate: Candidate, geometry: &Geometry) -> bool {
        if self.holds {
            self.candidate.sees(candidate, geometry)
        } else {
            self.candidate == candidate
        }
    }

    fn settles(self, other: Fact, geometry: &Geometry) -> bool {
        self == other || (!other.holds && self.rules_out(other.candidate, geometry))
    }
}

impl std::fmt::Display for Fact {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "that {} is {}", self.candidate, self.holds)
    }
}

/// Checks that `cases.then` holds on the board.
pub fn check(cases: &Cases, board: &Board) -> Check {
    Scope { board, known: BTreeSet::new(), depth: 0 }.check_cases(cases)
}

/// The facts that may be cited. Each case works on a copy, so none of its facts outlives it.
#[derive(Clone)]
struct Scope<'a> {
    board: &'a Board<'a>,
    known: BTreeSet<(Candidate, bool)>,
    depth: usize,
}

impl Scope<'_> {
    fn knows(&self, fact: Fact) -> bool {
        self.known.contains(&(fact.candidate, fact.holds))
    }

    fn learn(&mut self, fact: Fact) -> Check {
        require!(self.board.has(fact.candidate), "{} is not a candidate here", fact.candidate);
        self.known.insert((fact.candidate, fact.holds));
        Ok(())
    }

    fn check_cases(&self, Cases { split, cases, then }: &Cases) -> Check {
        require!(self.depth < MOST_DEPTH, "its cases are nested more than {MOST_DEPTH} deep");
        require!(
            (1..=self.board.geometry.size().pow(3)).contains(&then.len()),
            "its cases conclude nothing, or too much"
        );
        let Some(split) = *split else {
            let [case] = &cases[..] else { return Err("an assumption has one case".to_owned()) };
            require!(
                self.check_case(case)?.is_none(),
                "assuming {} leads to no contradiction",
                case.assume
            );
            require!(
                *then == [case.assume.opposite()],
                "a contradiction refutes its assumption alone"
            );
            return Ok(());
        };
        let alternatives = self.board.truth(split)?;
        let is_assumed = |&candidate: &Candidate| {
            cases.iter().any(|case| case.assume == Fact { candidate, holds: true })
        };
        require!(
            cases.len() == alternatives.len() && alternatives.iter().all(is_assumed),
            "it needs one case for each candidate of {split}"
        );
        for case in cases {
            let Some(end) = self.check_case(case)? else { continue };
            for &fact in then {
                require!(
                    end.settles(fact, self.board.geometry),
                    "assuming {} does not show {fact}",
                    case.assume
                );
            }
        }
        Ok(())
    }

    /// The last fact of a case, or `None` for a contradiction.
    fn check_case(&self, case: &Case) -> Check<Option<Fact>> {
        let mut inner = Scope { depth: self.depth + 1, ..self.clone() };
        inner.learn(case.assume)?;
        let mut last = Some(case.assume);
        for inference in &case.proof {
            require!(last.is_some(), "a case goes on after its contradiction");
            let facts = match inference {
                Inference::Implication { from, by, then } => {
                    inner.check_implication(from, *by, *then)?;
                    then.as_slice()
                }
                Inference::Cases(cases) => {
                    inner.check_cases(cases)?;
                    &cases.then
                }
            };
            facts.iter().try_for_each(|&fact| inner.learn(fact))?;
            last = facts.last().copied();
        }
        Ok(last)
    }

    /// If the premises held and `then` did not, the truth would have no candidate.
    fn check_implication(&self, from: &[Fact], by: Constraint, then: Option<Fact>) -> Check {
        for &fact in from {
            require!(self.knows(fact), "it is not known in this case {fact}");
        }
        let supposed = from.iter().copied().chain(then.map(Fact::opposite));
        for candidate in self.board.truth(by)? {
            require!(
                supposed.clone().any(|fact| fact.rules_out(candidate, self.board.geometry)),
                "an implication by {by} overlooks {candidate}"
            );
        }
        Ok(())
    }
}
