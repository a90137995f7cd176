//! Cases in words: an indented outline, with a line and a reason for each inference.

use ninefold_base::{Candidate, CandidateSet, Geometry};

use crate::filling::Subproblem;
use crate::position::Position;
use crate::proof::{ByClue, Case, Cases, Fact, Implication, Inference, ProofConstraint};
use crate::technique::clues::view::ClueView;
use crate::technique::clues::wording::{
    after_removal, among, cells_by_digits, digits_left_if_fewer, statement,
};
use crate::technique::words::{Focus, Words, and, or};

/// The words for cases that go through singles alone.
pub(super) fn describe_singles<G: Geometry>(position: &Position<G>, cases: &Cases) -> Words {
    let first = &cases.cases[0];
    let Candidate { cell, digit } = first.assume.candidate;
    let focus = if cases.split.is_none() && first.is_nishio() {
        Focus::digit(digit)
    } else {
        Focus::House(cases.split.and_then(ProofConstraint::house).unwrap_or(position.home(cell)))
    };
    let notation = |chain: &Case| eureka_notation(position, chain);
    let mut outline = Outline::new(Style::Singles { notation: &notation });
    outline.add_cases(cases, 0);
    Words { focus, pattern: invitation(cases), inference: outline.text }
}

/// The words for cases that may go through clues. They start with the implied sums that the cases use.
pub(super) fn describe_through_clues(
    view: &ClueView,
    cases: &Cases,
    sums: &[&Subproblem],
) -> Words {
    let cell = cases.cases[0].assume.candidate.cell;
    let focus = match cases.split.and_then(ProofConstraint::house) {
        Some(house) => Focus::House(house),
        None => Focus::Clue(cell.to_string(), vec![cell]),
    };
    let mut outline = Outline::new(Style::Clues(view));
    for (sum, number) in sums.iter().zip(1..) {
        outline.add_line(0, &format!("Sum {number}. {}.", statement(view, sum)));
    }
    outline.add_cases(cases, 0);
    Words { focus, pattern: invitation(cases), inference: outline.text }
}

#[derive(Clone, Copy)]
enum Style<'a> {
    /// Premises are written as facts, such as `r1c2<>5`. A chain needs none, and ends with its notation.
    Singles { notation: &'a dyn Fn(&Case) -> String },
    /// Premises say what is left of a cell, and are left out where they are just the line before.
    Clues(&'a ClueView<'a>),
}

struct Outline<'a> {
    style: Style<'a>,
    text: String,
}

impl<'a> Outline<'a> {
    /// An outline is a step's inference, so it starts with the full stop of the step's pattern.
    fn new(style: Style<'a>) -> Outline<'a> {
        Outline { style, text: ".".to_owned() }
    }

    fn add_line(&mut self, depth: usize, words: &str) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", depth));
        self.text.push_str(words);
    }

    /// Leaves its last sentence without a full stop.
    fn add_cases(&mut self, cases: &Cases, depth: usize) {
        let targets = removed_by(&cases.then);
        for case in &cases.cases {
            // A case that ends in a contradiction rules out nothing but its assumption.
            let ruled_out = if case.end().is_some() { &targets[..] } else { &[] };
            self.add_case(case, ruled_out, depth);
        }
        self.add_line(depth, &verdict(cases));
    }

    fn add_case(&mut self, case: &Case, ruled_out: &[Candidate], depth: usize) {
        let assumption = fact_in_words(case.assume);
        let notation = match self.style {
            Style::Singles { notation } if case.is_chain() => Some(notation),
            _ => None,
        };
        if notation.is_some() && case.proof.is_empty() {
            let outcome = if ruled_out.is_empty() {
                "there is nothing to show".to_owned()
            } else {
                format!("that rules out {}", and(ruled_out))
            };
            return self.add_line(depth, &format!("If {assumption}, {outcome}."));
        }

        self.add_line(depth, &format!("If {assumption}:"));
        self.add_inferences(case, notation.is_some(), depth + 1);
        if !ruled_out.is_empty() {
            self.add_line(depth + 1, &format!("That rules out {}.", and(ruled_out)));
        }
        if let Some(notation) = notation {
            self.add_line(depth + 1, &format!("In short: {}", notation(case)));
        }
    }

    fn add_inferences(&mut self, case: &Case, is_chain_of_singles: bool, depth: usize) {
        let mut previous = std::slice::from_ref(&case.assume);
        for inference in &case.proof {
            match inference {
                Inference::Implication(implication) => {
                    let lead = self.lead(&implication.from, previous, is_chain_of_singles);
                    self.add_line(depth, &format!("{lead} {}", implication_in_words(implication)));
                    previous = implication.then.as_slice();
                }
                Inference::Clue(by_clue) => {
                    let Style::Clues(view) = self.style else {
                        unreachable!("a net of singles cites no clue")
                    };
                    let lead = self.lead(&by_clue.from, previous, is_chain_of_singles);
                    self.add_line(depth, &format!("{lead} {}", clue_in_words(view, by_clue)));
                    previous = &by_clue.then;
                }
                Inference::Cases(inner) => {
                    self.add_cases(inner, depth);
                    previous = &inner.then;
                }
            }
            self.text.push('.');
        }
    }

    /// How the line of an inference starts: "Then", or "With r1c1=3 and r2c2=4,". `previous` is what the
    /// line before concluded.
    fn lead(&self, premises: &[Fact], previous: &[Fact], is_chain_of_singles: bool) -> String {
        match self.style {
            Style::Singles { .. } if is_chain_of_singles => "Then".to_owned(),
            Style::Singles { .. } => format!("With {},", and(premises)),
            Style::Clues(_) if premises == previous || premises.is_empty() => "Then".to_owned(),
            Style::Clues(view) => format!("With {},", premises_by_cell(view, premises)),
        }
    }
}

/// "Try 3 in r1c2, and follow what it forces"
fn invitation(cases: &Cases) -> String {
    let first = &cases.cases[0];
    let Candidate { cell, digit } = first.assume.candidate;
    let assumed = cases.cases.iter().map(|case| case.assume.candidate);
    match cases.split {
        None if first.follows_one_digit() => {
            format!("Try {digit} in {cell}, and follow that digit alone")
        }
        None => format!("Try {digit} in {cell}, and follow what it forces"),
        Some(ProofConstraint::Cell(_)) => {
            let digits = or(assumed.map(|candidate| candidate.digit));
            format!("Try each digit still possible in {cell} ({digits})")
        }
        Some(truth) => {
            let cells = or(assumed.map(|candidate| candidate.cell));
            format!("Try each place left for {truth} ({cells})")
        }
    }
}

/// "Either way, r1c2 is not 3"
fn verdict(cases: &Cases) -> String {
    let possible_cases = cases.cases.iter().filter(|case| case.end().is_some()).count();
    let lead = match possible_cases {
        0 => "That is impossible, so",
        1 => "Only one case is possible, so",
        2 => "Either way,",
        _ => "In every case,",
    };
    format!("{lead} {}", and(cases.then.iter().copied().map(fact_in_words)))
}

/// "r1c2 is 5", or "r1c2 is not 5"
fn fact_in_words(Fact { candidate, holds }: Fact) -> String {
    let verb = if holds { "is" } else { "is not" };
    format!("{} {verb} {}", candidate.cell, candidate.digit)
}

/// "r6c7 is 5, the only 5 left in row 6"
fn implication_in_words(&Implication { by, then, .. }: &Implication) -> String {
    let ProofConstraint::Digit(house, digit) = by else {
        return match then {
            Some(fact) => format!("{}, the only digit left there", fact_in_words(fact)),
            None => format!("{by} has no digit left"),
        };
    };
    match then {
        Some(fact) if fact.holds => {
            format!("{}, the only {digit} left in {house}", fact_in_words(fact))
        }
        Some(fact) => format!("{}, as it sees every {digit} left in {house}", fact_in_words(fact)),
        None => format!("{house} has no place left for {digit}"),
    }
}

/// "r1c2 is 5 or 7, by the 15 cage at r1c1"
fn clue_in_words(view: &ClueView, ByClue { cited, then, .. }: &ByClue) -> String {
    let name = match cited.sums.first() {
        Some(sum) => format!("sum {}", sum + 1),
        None => view.rules.list()[cited.rules[0]].name(),
    };
    match then[..] {
        [] if cited.names_cells => format!("{} cannot meet {name}", and(&cited.cells)),
        [] => format!("{name} cannot be met"),
        [placed] if placed.holds => format!("{}, by {name}", fact_in_words(placed)),
        _ => format!("{}, by {name}", after_removal(view, &removed_by(then))),
    }
}

/// "r1c1=3 and r1c2 down to 5 or 7"
fn premises_by_cell(view: &ClueView, premises: &[Fact]) -> String {
    let placed = premises.iter().filter(|fact| fact.holds);
    let mut phrases = Vec::from_iter(placed.map(Fact::to_string));
    for (removed, cells) in cells_by_digits(&removed_by(premises)) {
        for cell in cells {
            phrases.push(match digits_left_if_fewer(view, cell, removed) {
                Some(left) => format!("{cell} down to {}", among(left)),
                None => format!("{cell} not {}", among(removed)),
            });
        }
    }
    and(phrases)
}

/// The candidates that these facts say are false.
fn removed_by(facts: &[Fact]) -> Vec<Candidate> {
    facts.iter().filter(|fact| !fact.holds).map(|fact| fact.candidate).collect()
}

/// A chain in Eureka notation, such as `(3)r1c2 - (3=5)r4c2 - (5)r4c7 = (5)r6c7`.
fn eureka_notation<G: Geometry>(position: &Position<G>, chain: &Case) -> String {
    let node = |Candidate { cell, digit }| format!("({digit}){cell}");
    let mut text = node(chain.assume.candidate);
    for implication in chain.implications() {
        let Some(Fact { candidate: forced, .. }) = implication.then else { continue };
        let removed = implication.by.candidates(position) - CandidateSet::from_iter([forced]);
        text += &match implication.by {
            ProofConstraint::Cell(cell) => {
                format!(" - ({}={}){cell}", removed.digits(), forced.digit)
            }
            ProofConstraint::Digit(_, digit) | ProofConstraint::Apart(_, digit) => {
                let cells = Vec::from_iter(removed.cells().iter().map(|cell| cell.to_string()));
                format!(" - ({digit}){} = {}", cells.join(","), node(forced))
            }
        };
    }
    text
}
