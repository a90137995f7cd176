//! Checks reasoning under assumptions directly, one inference at a time.

use crate::Check;
use crate::board::Board;
use crate::filling::Cited;
use crate::geometry::Geometry;
use crate::record::{Case, Cases, Fact, Inference};
use crate::terms::{Candidate, Constraint};

/// The most cases within one another.
const MOST_DEPTH: usize = 24;

impl Fact {
    pub fn opposite(self) -> Fact {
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
pub fn check(cases: &Cases, cited: &Cited, board: &Board) -> Check {
    let is_known = vec![[false; 2]; board.geometry.size().pow(3)];
    Scope { board, cited, is_known, learned: Vec::new(), depth: 0 }.check_cases(cases)
}

/// The facts that may be cited. A case forgets its own when it ends.
struct Scope<'a> {
    board: &'a Board<'a>,
    cited: &'a Cited,
    /// For each candidate, whether it is known to be false, and to be true.
    is_known: Vec<[bool; 2]>,
    /// The places in `is_known` that are set, in order.
    learned: Vec<(usize, usize)>,
    depth: usize,
}

impl Scope<'_> {
    fn check_known(&self, facts: &[Fact]) -> Check {
        for fact in facts {
            let index = self.board.geometry.index(fact.candidate);
            require!(
                index.is_some_and(|index| self.is_known[index][usize::from(fact.holds)]),
                "it is not known in this case {fact}"
            );
        }
        Ok(())
    }

    fn learn(&mut self, fact: Fact) -> Check {
        let Fact { candidate, holds } = fact;
        let index = self.board.geometry.index(candidate).filter(|_| self.board.has(candidate));
        let index = index.ok_or_else(|| format!("{candidate} is not a candidate here"))?;
        if !std::mem::replace(&mut self.is_known[index][usize::from(holds)], true) {
            self.learned.push((index, holds.into()));
        }
        Ok(())
    }

    fn check_cases(&mut self, Cases { split, cases, then }: &Cases) -> Check {
        require!(self.depth < MOST_DEPTH, "its cases are nested more than {MOST_DEPTH} deep");
        require!(
            (1..=self.board.geometry.size().pow(3)).contains(&then.len()),
            "its cases conclude nothing, or too much"
        );
        let Some(split) = *split else {
            let [case] = &cases[..] else { return Err("an assumption has one case".to_owned()) };
            require!(
                self.check_case(case)?.is_empty(),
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
            let end = self.check_case(case)?;
            self.board.effort.spend(end.len() * then.len())?;
            for &fact in then {
                require!(
                    end.is_empty() || end.iter().any(|it| it.settles(fact, self.board.geometry)),
                    "assuming {} does not show {fact}",
                    case.assume
                );
            }
        }
        Ok(())
    }

    /// The facts of a case's last inference. There are none after a contradiction.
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
                    self.cited.check(reason, &reason.then, self.board)?;
                    &reason.then
                }
                Inference::Cases(cases) => {
                    self.check_cases(cases)?;
                    &cases.then
                }
            };
            last.iter().try_for_each(|&fact| self.learn(fact))?;
        }
        self.depth -= 1;
        for (index, holds) in self.learned.drain(known_outside..) {
            self.is_known[index][holds] = false;
        }
        Ok(last)
    }

    /// If the premises held and `then` did not, the truth would have no candidate.
    fn check_implication(&self, from: &[Fact], by: Constraint, then: Option<Fact>) -> Check {
        self.check_known(from)?;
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
