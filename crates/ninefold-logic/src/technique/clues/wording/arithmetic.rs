//! The arithmetic of a sum in words: what its empty cells must make, and why some digits cannot.

use ninefold_base::{Candidate, Cell, CompactSort, Digit, DigitSet};
use ninefold_core::rules::{Rule, value};

use super::{MOST_LISTED, among, are, gathered, in_cells};
use crate::filling::{Demand, Sum, fitting_sets, lowest};
use crate::technique::clues::{Move, View};
use crate::technique::words::{a, and, capitalized, number, or};

type Term = (Cell, i32);

/// Its terms that are not filled, and what they add up to. The first weighs more than 0.
fn open_terms(view: &View, sum: &Sum) -> (Vec<Term>, i32) {
    let (mut open, filled): (Vec<_>, Vec<_>) =
        sum.terms().partition(|it| view.empty.contains(it.0));
    let known: i32 = filled.iter().map(|&(cell, weight)| weight * lowest(view.sheet[cell])).sum();
    open.compact_sort();
    let sign = open.first().map_or(1, |&(_, weight)| weight.signum());
    (
        open.into_iter().map(|(cell, weight)| (cell, sign * weight)).collect(),
        sign * (sum.total() - known),
    )
}

/// The terms that weigh more than 0, and the others with their signs turned.
fn sides(terms: impl Iterator<Item = Term> + Clone) -> [Vec<Term>; 2] {
    [1, -1].map(|sign| {
        let own = terms.clone().filter(|(_, weight)| sign * weight > 0);
        let mut side = Vec::from_iter(own.map(|(cell, weight)| (cell, sign * weight)));
        side.compact_sort();
        side
    })
}

/// "10×r1c1 + r1c2"
fn expression(terms: &[Term]) -> String {
    let term = |&(cell, weight): &Term| match weight {
        1 => cell.to_string(),
        _ => format!("{weight}×{cell}"),
    };
    Vec::from_iter(terms.iter().map(term)).join(" + ")
}

/// "r1c1 and r1c2 add up to 9", or "r1c1 + r1c2 is 3 more than r2c5"
fn equation(terms: impl Iterator<Item = Term> + Clone, total: i32) -> String {
    let [plus, minus] = sides(terms);
    let [left, right] = [&plus, &minus].map(|side| expression(side));
    match total {
        _ if plus.is_empty() => format!("{right} is {}", -total),
        _ if minus.is_empty() && plus.len() > 1 && plus.iter().all(|term| term.1 == 1) => {
            format!("{} add up to {total}", and(plus.iter().map(|term| term.0)))
        }
        _ if minus.is_empty() => format!("{left} is {total}"),
        0 => format!("{left} equals {right}"),
        1.. => format!("{left} is {total} more than {right}"),
        _ => format!("{left} is {} less than {right}", -total),
    }
}

/// What a clue says, and the digits that it has.
pub(super) fn premise(view: &View, rule: &Rule, sum: &Sum) -> String {
    let (name, mut filled) = (capitalized(rule.name()), Vec::from_iter(sum.terms().map(|it| it.0)));
    let count = filled.len();
    filled.retain(|&cell| !view.empty.contains(cell));
    filled.compact_sort();
    let digits = filled.iter().filter_map(|&cell| view.sheet[cell].single());
    if sum.terms().any(|(_, weight)| weight != 1) {
        let known = filled.iter().zip(digits).map(|(cell, digit)| format!("{cell} is {digit}"));
        let known = if filled.is_empty() { String::new() } else { format!(". {}", and(known)) };
        return format!("{name} says that {}{known}", equation(sum.terms(), sum.total()));
    }
    let total = match rule.values() {
        [] => format!(" needs {} in all, and", sum.total()),
        _ => String::new(),
    };
    match filled.len() {
        0 if !total.is_empty() => format!("{name} makes them add up to {}", sum.total()),
        0 => format!("{name} has {} cell{}", number(count), if count == 1 { "" } else { "s" }),
        1 => format!("{name}{total} has {}", and(digits.map(a))),
        _ => {
            let known: i32 = filled.iter().map(|&cell| lowest(view.sheet[cell])).sum();
            format!("{name}{total} has {}, which make {known}", and(digits))
        }
    }
}

/// What its empty cells must make, unless the premise says that already.
pub(super) fn consequence(view: &View, demand: &Demand, sum: &Sum) -> Option<String> {
    let (open, rest) = open_terms(view, sum);
    (!demand.leftovers.is_empty() || open.len() < sum.terms().count())
        .then(|| equation(open.into_iter(), rest))
}

/// "1+4 or 2+3"
pub(super) fn sums(sets: &[DigitSet]) -> String {
    let mut sets = Vec::from_iter(sets.iter().map(|set| Vec::from_iter(*set)));
    sets.compact_sort();
    or(sets.iter().map(|set| Vec::from_iter(set.iter().map(ToString::to_string)).join("+")))
}

/// Why a sum of several empty cells allows a move: by its combinations, by its bounds, or by trial.
pub(super) fn reasons(view: &View, sum: &Sum, next: &Move) -> Vec<String> {
    let (terms, rest) = open_terms(view, sum);
    let (mut lost, mut said) = (view.lost(next), Vec::new());
    let open = Sum::new(&terms, rest, view.peers, view.sheet.size());
    said.extend(by_combinations(view, &open, next, &mut lost));
    if terms.len() > 2 || terms.iter().any(|&(_, weight)| weight != 1) {
        said.extend(by_bounds(view, (&terms, rest), &mut lost));
    }
    match terms[..] {
        _ if lost.is_empty() => {}
        [first, second] => said.extend(by_partners(view, [first, second], rest, &lost)),
        _ => {
            said.push(format!("with {}, the other cells cannot make up the rest", in_cells(&lost)))
        }
    }
    said
}

/// Takes from `lost` what it explains.
fn by_combinations(
    view: &View,
    open: &Sum,
    next: &Move,
    lost: &mut Vec<Candidate>,
) -> Option<String> {
    let (cells, all) = open.sets()?;
    let fitting = Vec::from_iter(fitting_sets(&view.sheet, cells, all));
    let (used, count) = (fitting.iter().copied().collect::<DigitSet>(), lost.len());
    let is_only_place = |placed: &Candidate| {
        fitting.iter().all(|set| set.contains(placed.digit))
            && view.places(cells.iter().copied(), placed.digit).len() == 1
    };
    if fitting.len() > MOST_LISTED {
        return None;
    }
    let ways = match fitting.len() {
        _ if fitting.len() == all.len() => format!("that can only be {}", sums(all)),
        2.. if cells.len() == 2 => return None,
        1 if all.len() <= 3 => {
            format!("that is {}, and only {} fits the candidates", sums(all), sums(&fitting))
        }
        _ => format!("with their candidates, that can only be {}", sums(&fitting)),
    };
    lost.retain(|candidate| used.contains(candidate.digit));
    match next {
        Move::Place(placed) if !lost.is_empty() && is_only_place(placed) => {
            lost.clear();
            Some(format!("{ways}, and only {} can hold the {}", placed.cell, placed.digit))
        }
        _ => (lost.len() < count).then_some(ways),
    }
}

/// Takes from `lost` what it explains.
fn by_bounds(view: &View, (terms, rest): (&[Term], i32), lost: &mut Vec<Candidate>) -> Vec<String> {
    let range = |side: &[Term]| Sum::new(side, 0, view.peers, view.sheet.size()).range(&view.sheet);
    let mut limits = Vec::new();
    for &(cell, weight) in terms.iter().filter(|(_, weight)| weight.abs() == 1) {
        let others =
            terms.iter().filter(|term| term.0 != cell).map(|&(it, own)| (it, own * weight));
        let [beside, across] = sides(others);
        // The cell is the most when those beside it are the least, and the other way round.
        for (end, [bound, opposite]) in [(1, ["at most", "at least"]), (0, ["at least", "at most"])]
        {
            let (taken, given) = (range(&beside)[1 - end], range(&across)[end]);
            let (limit, count) = (weight * rest + given - taken, lost.len());
            let is_beyond = |digit: i32| if end == 1 { digit > limit } else { digit < limit };
            lost.retain(|it| it.cell != cell || !is_beyond(value(it.digit)));
            let across =
                (!across.is_empty()).then(|| format!("{} is {bound} {given}", expression(&across)));
            let beside = match &beside[..] {
                [] => None,
                [_] => Some(format!("{} is {opposite} {taken}", expression(&beside))),
                _ => Some(format!("the other cells take {opposite} {taken}")),
            };
            let why = and(across.into_iter().chain(beside));
            limits.extend((lost.len() < count).then(|| ((why, format!("{bound} {limit}")), cell)));
        }
    }
    let limits = gathered(limits).into_iter();
    limits.map(|((why, limit), cells)| format!("{why}, so {}", are(&cells, &limit))).collect()
}

/// For two cells: a digit goes if the other cell lacks its partner, or if it is its own partner.
fn by_partners(view: &View, terms: [Term; 2], rest: i32, lost: &[Candidate]) -> Vec<String> {
    let (mut said, mut halves, mut lacks) = (Vec::new(), DigitSet::EMPTY, Vec::new());
    for [(cell, weight), (other, other_weight)] in [terms, [terms[1], terms[0]]] {
        let (mut digits, mut partners, mut lonely) = (DigitSet::EMPTY, DigitSet::EMPTY, Vec::new());
        for &candidate @ Candidate { digit, .. } in lost.iter().filter(|it| it.cell == cell) {
            let makes_rest =
                |partner: &Digit| weight * value(digit) + other_weight * value(*partner) == rest;
            match Digit::up_to(view.sheet.size()).find(makes_rest) {
                Some(partner) if view.sheet[other].contains(partner) => halves.insert(digit),
                Some(partner) => {
                    (digits, partners) =
                        (digits | DigitSet::of(digit), partners | DigitSet::of(partner))
                }
                None => lonely.push(candidate),
            }
        }
        said.extend(
            (!lonely.is_empty()).then(|| format!("no digit can go with {}", in_cells(&lonely))),
        );
        lacks.extend((!digits.is_empty()).then(|| (other, among(partners), cell, among(digits))));
    }
    said.extend(halves.first().map(|half| format!("they cannot both be {half}")));
    match &lacks[..] {
        [first, second] if (&first.1, &first.3) == (&second.1, &second.3) => {
            said.push(format!("neither can be {}, so neither is {}", first.1, first.3));
        }
        _ => said.extend(lacks.iter().map(|(other, partners, cell, digits)| {
            format!("{other} cannot be {partners}, so {cell} is not {digits}")
        })),
    }
    said
}
