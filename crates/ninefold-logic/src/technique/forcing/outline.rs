//! Cases in words: an indented outline, with a line and a reason for each link.

use ninefold_base::{Candidate, CandidateSet, Geometry};

use crate::position::Position;
use crate::proof::{Case, Cases, Constraint, Fact, Implication, Inference};
use crate::technique::words::{Focus, Words, and, or};

pub(super) fn describe<G: Geometry>(cases: &Cases, position: &Position<G>) -> Words {
    let first = &cases.cases[0];
    let Candidate { cell, digit } = first.assume.candidate;
    let focus = match cases.split {
        None if first.is_nishio() => Focus::digit(digit),
        split => Focus::House(split.and_then(Constraint::house).unwrap_or(position.home(cell))),
    };
    let mut outline = Outline { position, text: ".".to_owned() };
    outline.cases(cases, 0);
    Words { focus, pattern: invitation(cases), inference: outline.text }
}

/// "Try 3 in r1c2, and follow what it forces"
pub(crate) fn invitation(cases: &Cases) -> String {
    let first = &cases.cases[0];
    let Candidate { cell, digit } = first.assume.candidate;
    let starts = cases.cases.iter().map(|case| case.assume.candidate);
    match cases.split {
        None if first.follows_one_digit() => {
            format!("Try {digit} in {cell}, and follow that digit alone")
        }
        None => format!("Try {digit} in {cell}, and follow what it forces"),
        Some(Constraint::Cell(_)) => {
            format!(
                "Try each digit still possible in {cell} ({})",
                or(starts.map(|start| start.digit))
            )
        }
        Some(truth) => {
            format!("Try each place left for {truth} ({})", or(starts.map(Candidate::cell)))
        }
    }
}

/// "Either way, r1c2 is not 3"
pub(crate) fn verdict(cases: &Cases) -> String {
    let lead = match cases.cases.iter().filter(|case| case.end().is_some()).count() {
        0 => "That is impossible, so",
        1 => "Only one case is possible, so",
        2 => "Either way,",
        _ => "In every case,",
    };
    format!("{lead} {}", and(cases.then.iter().copied().map(statement)))
}

struct Outline<'a, G: Geometry> {
    position: &'a Position<G>,
    text: String,
}

impl<G: Geometry> Outline<'_, G> {
    fn line(&mut self, depth: usize, words: &str) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", depth));
        self.text.push_str(words);
    }

    /// Leaves its last sentence without a full stop.
    fn cases(&mut self, cases: &Cases, depth: usize) {
        for case in &cases.cases {
            let ruled_out = cases.then.iter().filter(|fact| !fact.holds).map(|fact| fact.candidate);
            let outcome = Some(and(ruled_out)).filter(|_| case.end().is_some());
            let outcome = outcome.filter(|targets| !targets.is_empty());
            if case.is_chain() {
                self.chain(case, outcome, depth);
            } else {
                self.net(case, outcome, depth);
            }
        }
        self.line(depth, &verdict(cases));
    }

    fn net(&mut self, case: &Case, outcome: Option<String>, depth: usize) {
        self.line(depth, &format!("If {}:", statement(case.assume)));
        for inference in &case.proof {
            match inference {
                Inference::Implication(implication) => {
                    let premises = and(&implication.from);
                    self.line(depth + 1, &format!("With {premises}, {}", consequence(implication)));
                }
                Inference::Cases(cases) => self.cases(cases, depth + 1),
                Inference::Clue(_) => {
                    unreachable!("nets through clues have an outline of their own")
                }
            }
            self.text.push('.');
        }
        if let Some(targets) = outcome {
            self.line(depth + 1, &format!("That rules out {targets}."));
        }
    }

    fn chain(&mut self, case: &Case, outcome: Option<String>, depth: usize) {
        let assumed = statement(case.assume);
        if case.proof.is_empty() {
            let end = outcome.map_or("there is nothing to show".to_owned(), |targets| {
                format!("that rules out {targets}")
            });
            return self.line(depth, &format!("If {assumed}, {end}."));
        }
        self.line(depth, &format!("If {assumed}:"));
        for implication in case.implications() {
            self.line(depth + 1, &format!("Then {}.", consequence(implication)));
        }
        if let Some(targets) = outcome {
            self.line(depth + 1, &format!("That rules out {targets}."));
        }
        self.line(depth + 1, &format!("In short: {}", self.eureka(case)));
    }

    /// `(3)r1c2 - (3=5)r4c2 - (5)r4c7 = (5)r6c7`
    fn eureka(&self, case: &Case) -> String {
        let node = |Candidate { cell, digit }| format!("({digit}){cell}");
        let links = case.implications().filter_map(|implication| {
            let then = implication.then?.candidate;
            let gone = implication.by.candidates(self.position) - CandidateSet::from_iter([then]);
            Some(match implication.by {
                Constraint::Cell(cell) => format!(" - ({}={}){cell}", gone.digits(), then.digit),
                Constraint::Digit(_, digit) | Constraint::Apart(_, digit) => {
                    let cells = Vec::from_iter(gone.cells().iter().map(|cell| cell.to_string()));
                    format!(" - ({digit}){} = {}", cells.join(","), node(then))
                }
            })
        });
        node(case.assume.candidate) + &String::from_iter(links)
    }
}

/// "r1c2 is 5", or "r1c2 is not 5"
pub(crate) fn statement(Fact { candidate, holds }: Fact) -> String {
    format!("{} is {}{}", candidate.cell, if holds { "" } else { "not " }, candidate.digit)
}

/// "r6c7 is 5, the only 5 left in row 6"
pub(crate) fn consequence(Implication { by, then, .. }: &Implication) -> String {
    match (by.house().zip(by.digit()), *then) {
        (None, Some(fact)) => format!("{}, the only digit left there", statement(fact)),
        (Some((house, digit)), Some(fact @ Fact { holds: false, .. })) => {
            format!("{}, as it sees every {digit} left in {house}", statement(fact))
        }
        (Some((house, digit)), Some(fact)) => {
            format!("{}, the only {digit} left in {house}", statement(fact))
        }
        (None, None) => format!("{by} has no digit left"),
        (Some((house, digit)), None) => format!("{house} has no place left for {digit}"),
    }
}
