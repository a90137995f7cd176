//! The shapes of proofs that cite clues. A *subject* is a cited clue or a cited sum.
//!
//! A filling of the whole grid would prove anything, so each shape keeps a reason's cells to those
//! of its subjects, or very nearly.

use std::collections::BTreeSet;

use super::outline::Shape;
use crate::record::{Case, Cases, ClueReason, Fact, Inference, Reason, Role, Sum};
use crate::rejection::Check;
use crate::terms::Cell;

/// The most cells that a reason may take under a rule of the whole grid.
const MOST_OF_WHOLE_GRID: usize = 9;

/// The most empty cells that the fillings of a house may take from outside it.
const MOST_OUTSIDE_HOUSE: usize = 3;

/// The most cells that `clue-in-house` may take besides those of its clue and its truths.
const MOST_BEYOND_CLUE: usize = 2;

/// The techniques that are named after kinds of clue. `clue-digits` has the other kinds.
const BY_KIND: [(&str, &[&str]); 9] = [
    ("cage-combinations", &["cage"]),
    ("thermometer-range", &["thermo", "slow-thermo"]),
    ("arrow-bounds", &["arrow", "double-arrow"]),
    (
        "dot-pairs",
        &["white-dot", "black-dot", "all-white-dots", "all-black-dots", "non-consecutive"],
    ),
    ("xv-pairs", &["x", "v", "all-xv"]),
    ("sandwich-sum", &["sandwich"]),
    ("little-killer-sum", &["little-killer"]),
    ("renban-range", &["renban"]),
    ("whisper-neighbors", &["whispers"]),
];

/// The test of a technique whose proof ends in a `clue` reason.
pub fn technique(id: &str) -> Option<fn(&Shape) -> Check> {
    Some(match id {
        "rule-of-45" | "innies-outies" | "innie-outie-difference" => one_sum,
        "required-digit" => required_digit,
        "clue-in-house" => in_house,
        "house-fillings" => house_fillings,
        "split-cage" => split_cage,
        "two-clues" => |shape| Subjects::of_step(shape, 2, Covers::Forbidden)?.stay_within(0),
        "clue-digits" | "clue-fillings" => one_clue,
        _ if BY_KIND.iter().any(|(name, _)| *name == id) => one_clue,
        _ => return None,
    })
}

fn one_clue(shape: &Shape) -> Check {
    let subjects = Subjects::of_step(shape, 1, Covers::Forbidden)?;
    let [kind] = subjects.kinds[..] else { return Err("it needs a clue, and no sum".to_owned()) };
    let named_after_kind = match BY_KIND.iter().find(|(_, kinds)| kinds.contains(&kind)) {
        Some(&(technique, _)) => technique,
        None => "clue-digits",
    };
    let technique = &shape.step.technique;
    require!(
        technique == named_after_kind || technique == "clue-fillings",
        "its clue is a `{kind}`"
    );
    subjects.stay_within(0)?;
    subjects.hold_conclusions(shape)
}

fn one_sum(shape: &Shape) -> Check {
    let subjects = Subjects::of_step(shape, 1, Covers::Forbidden)?;
    let [sum] = subjects.sums[..] else { return Err("it needs a sum, and no clue".to_owned()) };
    require!(!sum.houses.is_empty(), "its sum needs a house");
    let empty = sum.cells.iter().filter(|term| !shape.grid.is_filled(term.cell()));
    let has_both_signs =
        empty.clone().any(|term| term.times > 0) && empty.clone().any(|term| term.times < 0);
    match shape.step.technique.as_str() {
        "rule-of-45" => require!(
            empty.count() == 1 && shape.step.placements.len() == 1,
            "it must place the one empty cell of its sum"
        ),
        "innies-outies" => require!(!has_both_signs, "its sum subtracts cells"),
        _ => require!(has_both_signs, "its sum must both add and subtract cells"),
    }
    subjects.stay_within(0)?;
    subjects.hold_conclusions(shape)
}

fn required_digit(shape: &Shape) -> Check {
    let subjects = Subjects::of_step(shape, 1, Covers::Forbidden)?;
    let targets = &shape.step.eliminations;
    shape.require_removal()?;
    require!(
        targets.iter().all(|target| !subjects.cells.contains(&target.cell())),
        "it removes digits only from outside its cells"
    );
    subjects.stay_within(0)
}

fn in_house(shape: &Shape) -> Check {
    let mut subjects = Subjects::of_step(shape, 1, Covers::Allowed)?;
    covers_with_base(shape)?;
    require!(
        !shape.truths.is_empty() || subjects.beyond().next().is_some(),
        "it needs a truth, or a cell beyond its clue"
    );
    // The truths of one house may bring in the other places of their digits.
    if shape.truths.iter().all(|truth| truth.house() == shape.truths[0].house()) {
        let places = shape.candidates_of_truths();
        subjects.own.extend(places.map(|place| place.cell()));
    }
    subjects.stay_within(MOST_BEYOND_CLUE)
}

fn house_fillings(shape: &Shape) -> Check {
    let Some(Reason::Clue(ClueReason { clues, .. })) = shape.step.proof.last() else {
        return Err("it must end in a `clue` reason".to_owned());
    };
    let count = BTreeSet::from_iter(clues).len();
    require!(count > 1, "it needs several clues");
    let mut cells = Subjects::of_step(shape, count, Covers::Allowed)?.cells;
    covers_with_base(shape)?;
    let house = shape.truths.first().and_then(|truth| truth.house());
    require!(
        house.is_some() && shape.truths.iter().all(|truth| truth.house() == house),
        "it needs the truths of one house"
    );
    for place in shape.candidates_of_truths() {
        cells.remove(&place.cell());
    }
    cells.retain(|&cell| !shape.grid.is_filled(cell));
    require!(cells.len() <= MOST_OUTSIDE_HOUSE, "it has too many cells outside its house");
    Ok(())
}

fn covers_with_base(shape: &Shape) -> Check {
    require!(
        shape.links.is_empty() && shape.roles.iter().all(|&role| role == Role::Base),
        "its cover must be a base with no links"
    );
    Ok(())
}

fn split_cage(shape: &Shape) -> Check {
    let subjects = Subjects::of_step(shape, 2, Covers::Forbidden)?;
    require!(subjects.kinds == ["cage"] && subjects.sums.len() == 1, "it needs a sum and a cage");
    let sum = subjects.sums[0];
    let cage = shape.grid.clues.get(subjects.reason.clues[0])?.own_cells.as_ref();
    require!(
        sum.cells.iter().any(|term| cage.is_some_and(|cage| cage.contains(&term.cell()))),
        "its sum and its cage share no cell"
    );
    subjects.stay_within(0)
}

pub fn chain(shape: &Shape) -> Check {
    let cases = cases_after_sums(shape)?;
    let mut inferences = cases.cases.iter().flat_map(|case| &case.proof);
    let uses_clue = inferences.any(|inference| matches!(inference, Inference::Clue(_)));
    require!(uses_clue, "it needs to use a clue");
    for case in &cases.cases {
        check_chain(case, shape)?;
    }
    Ok(())
}

/// A Nishio that also goes through clues.
pub fn coloring(shape: &Shape) -> Check {
    let cases = cases_after_sums(shape)?;
    let case = match cases.only_assumption() {
        Some(case) if shape.sums.is_empty() => case,
        _ => return Err("it needs one assumption, and no sum".to_owned()),
    };
    let digit = case.assume.candidate.digit;
    let mut has_clue = false;
    for inference in &case.proof {
        let then = match inference {
            Inference::Implication { by, then, .. } if by.digit() == Some(digit) => then.as_slice(),
            Inference::Clue(reason) => {
                has_clue = true;
                &reason.then
            }
            _ => return Err("it needs one digit throughout, and no inner case".to_owned()),
        };
        require!(
            then.iter().all(|fact| fact.candidate.digit == digit),
            "it needs one digit throughout"
        );
    }
    require!(has_clue, "it needs to use a clue");
    Ok(())
}

/// Each inference draws on one earlier one, and a contradiction on two.
fn check_chain(case: &Case, shape: &Shape) -> Check {
    let mut earlier = vec![BTreeSet::from([case.assume])];
    for inference in &case.proof {
        let (from, then) = match inference {
            Inference::Implication { from, then, .. } => (from, then.as_slice()),
            Inference::Clue(reason) => (&reason.from, &reason.then[..]),
            Inference::Cases(_) => return Err("it may have no inner case".to_owned()),
        };
        // Whether the premises that are not in `known` all come from one earlier inference.
        let is_in_one_besides = |known: &BTreeSet<Fact>| -> Check<bool> {
            shape.grid.budget.spend(earlier.len() * from.len())?;
            let rest = from.iter().filter(|fact| !known.contains(fact));
            Ok(earlier.iter().rev().any(|facts| rest.clone().all(|fact| facts.contains(fact))))
        };
        let mut is_chained = is_in_one_besides(&BTreeSet::new())?;
        let is_contradiction = then.is_empty();
        if is_contradiction {
            for other in &earlier {
                is_chained = is_chained || is_in_one_besides(other)?;
            }
        }
        require!(is_chained, "an inference draws on too many earlier ones");
        earlier.push(then.iter().copied().collect());
    }
    Ok(())
}

/// The cases of a proof that is sums and then cases. The cases must cite every sum, and only one
/// subject at a time.
pub fn cases_after_sums<'a>(shape: &Shape<'a>) -> Check<&'a Cases> {
    let [Reason::Cases(cases)] = &shape.step.proof[shape.sums.len()..] else {
        return Err("it needs one reason by cases, after any sums".to_owned());
    };
    let mut uncited = BTreeSet::from_iter(1..=shape.sums.len());
    let mut pending = vec![cases];
    while let Some(cases) = pending.pop() {
        for inference in cases.cases.iter().flat_map(|case| &case.proof) {
            match inference {
                Inference::Implication { .. } => {}
                Inference::Cases(inner) => pending.push(inner),
                Inference::Clue(reason) => {
                    Subjects::of(reason, 1, shape)?.stay_within(0)?;
                    for number in &reason.sums {
                        uncited.remove(number);
                    }
                }
            }
        }
    }
    require!(uncited.is_empty(), "it does not use one of its sums");
    Ok(cases)
}

/// Whether a technique may cite truths before its `clue` reason.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Covers {
    Allowed,
    Forbidden,
}

/// What a `clue` reason cites.
struct Subjects<'a> {
    reason: &'a ClueReason,
    /// The rule id of each cited clue.
    kinds: Vec<&'a str>,
    sums: Vec<&'a Sum>,
    /// The cells that the reason fills.
    cells: BTreeSet<Cell>,
    /// The cells of its subjects. A rule of the whole grid adds none, and is counted instead.
    own: BTreeSet<Cell>,
    whole_grid_rules: usize,
}

impl<'a> Subjects<'a> {
    /// The subjects of a step's last reason, which must cite `count` of them. Only its sums may come
    /// before it, and covers where those are allowed.
    fn of_step(shape: &Shape<'a>, count: usize, covers: Covers) -> Check<Subjects<'a>> {
        let Some((Reason::Clue(reason), earlier)) = shape.step.proof.split_last() else {
            return Err("it must end in a `clue` reason".to_owned());
        };
        let is_allowed = |reason: &Reason| match reason {
            Reason::Cover { truths, .. } => covers == Covers::Allowed && !truths.is_empty(),
            _ => matches!(reason, Reason::Sum(_)),
        };
        require!(
            earlier.iter().all(is_allowed) && reason.sums.len() == shape.sums.len(),
            "it has a reason that it may not use, or does not"
        );
        require!(reason.from.is_empty() && reason.then.is_empty(), "only a case may suppose facts");
        Subjects::of(reason, count, shape)
    }

    fn of(reason: &'a ClueReason, count: usize, shape: &Shape<'a>) -> Check<Subjects<'a>> {
        let ClueReason { clues, sums, .. } = reason;
        let has_repeat = |numbers: &[usize]| matches!(numbers, [a, b] if a == b);
        require!(
            clues.len() + sums.len() == count && !has_repeat(clues) && !has_repeat(sums),
            "it must cite {} at a time",
            if count == 1 { "one clue or sum" } else { "two clues or sums" }
        );
        let mut subjects = Subjects {
            reason,
            kinds: Vec::new(),
            sums: Vec::new(),
            cells: BTreeSet::new(),
            own: BTreeSet::new(),
            whole_grid_rules: 0,
        };
        for &number in sums {
            let sum = shape.sums.get(number.wrapping_sub(1));
            let sum = *sum.ok_or_else(|| format!("it has no sum {number}"))?;
            shape.grid.budget.spend(sum.cells.len())?;
            subjects.own.extend(sum.cells.iter().map(|term| term.cell()));
            subjects.sums.push(sum);
        }
        subjects.cells = reason.cells.as_ref().unwrap_or(&subjects.own).clone();
        for &number in clues {
            let clue = shape.grid.clues.get(number)?;
            subjects.kinds.push(&clue.id);
            subjects.own.extend(clue.own_cells.iter().flatten());
            subjects.whole_grid_rules += usize::from(clue.own_cells.is_none());
            shape.grid.budget.spend(subjects.own.len() + clue.parts.len())?;
            if reason.cells.is_none() {
                require!(clue.own_cells.is_some(), "a rule of the whole grid needs `cells`");
                subjects.cells.extend(clue.parts.iter().flat_map(|part| &part.cells));
            }
        }
        Ok(subjects)
    }

    /// The cells that the reason fills, but that belong to none of its subjects.
    fn beyond(&self) -> impl Iterator<Item = &Cell> {
        self.cells.difference(&self.own)
    }

    fn stay_within(&self, further_cells: usize) -> Check {
        require!(
            self.beyond().count() <= further_cells + MOST_OF_WHOLE_GRID * self.whole_grid_rules,
            "it has too many cells beyond those of its clues and sums"
        );
        Ok(())
    }

    fn hold_conclusions(&self, shape: &Shape) -> Check {
        for target in shape.step.placements.iter().chain(&shape.step.eliminations) {
            require!(self.cells.contains(&target.cell()), "{target} lies outside its cells");
        }
        Ok(())
    }
}
