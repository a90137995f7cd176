//! The sentences of steps that read clues: what a clue asks, and why that rules something out.

mod arithmetic;
mod leftover;
mod sandwich;

use ninefold_base::{Candidate, Cell, CompactSort, DigitSet};
use ninefold_core::rules::RuleKind;
use ninefold_core::rules::sketch::Medium;

use super::{Move, View};
use crate::filling::{Demand, fitting_sets};
use crate::technique::words::{Focus, Words, and, capitalized, clauses, houses, number, or};

/// More combinations or fillings are not listed.
const MOST_LISTED: usize = 6;

/// For a step that a glance at one clue or sum gives.
pub(super) fn describe(view: &View, demand: &Demand, next: &Move) -> Words {
    let focus = focus_on(view, demand);
    let (pattern, inference) = match (demand.sum(), next) {
        (Some(_), Move::Place(Candidate { cell, digit })) if view.open(demand).count() == 1 => {
            (premise(view, demand), format!(", so {cell} is {digit}"))
        }
        (Some(sum), _) => (state(view, demand), sentences(arithmetic::reasons(view, sum, next))),
        (None, _) => (state(view, demand), what_is_left(view, &[demand], demand, next)),
    };
    Words { focus, pattern, inference }
}

pub(super) fn focus_on(view: &View, demand: &Demand) -> Focus {
    match demand.leftovers.first() {
        Some(leftover) => {
            let cells = leftover.houses.iter().flat_map(|&it| view.rules.layout().cells(it));
            Focus::Clue(houses(leftover.houses.iter().copied()), cells.copied().collect())
        }
        None if !view.rule(demand).kind().takes_cells() => {
            Focus::Clue(and(&demand.cells), demand.cells.clone())
        }
        None => {
            let rule = view.rule(demand);
            Focus::Clue(rule.name(), rule.groups().flatten().copied().collect())
        }
    }
}

/// What one clue or sum asks of its empty cells, without the last full stop.
pub(super) fn state(view: &View, demand: &Demand) -> String {
    let consequence = demand.sum().and_then(|sum| arithmetic::consequence(view, demand, sum));
    premise(view, demand) + &consequence.map_or(String::new(), |it| format!(", so {it}"))
}

fn premise(view: &View, demand: &Demand) -> String {
    if let Some(leftover) = demand.leftovers.first() {
        return leftover::premise(view, leftover);
    }
    let rule = view.rule(demand);
    match (demand.sum(), rule.kind()) {
        (Some(sum), _) => arithmetic::premise(view, rule, sum),
        (_, RuleKind::SANDWICH) => sandwich::premise(view, rule),
        (_, RuleKind::RENBAN) => {
            format!(
                "{} holds {} consecutive digits",
                capitalized(rule.name()),
                number(demand.cells.len())
            )
        }
        (_, kind) if kind.takes_cells() => {
            format!("{}. Take {}", rule_sentence(view, demand), rule.name())
        }
        _ => format!("{}. Take {}", rule_sentence(view, demand), and(&demand.cells)),
    }
}

pub(super) fn rule_sentence(view: &View, demand: &Demand) -> String {
    let sentence = view.rule(demand).sentence(view.rules, Medium::Screen).unwrap_or_default();
    sentence.trim_end_matches('.').to_owned()
}

/// The ways that are left to the subjects of a joint demand, or else just that none allows what goes.
pub(super) fn what_is_left(
    view: &View,
    subjects: &[&Demand],
    joint: &Demand,
    next: &Move,
) -> String {
    let lost = view.lost(next);
    let is_hit = |it: &&&Demand| lost.iter().any(|candidate| it.cells.contains(&candidate.cell));
    let (mut said, mut unexplained) = (Vec::new(), lost.clone());
    for &subject in subjects.iter().filter(is_hit) {
        let open = Vec::from_iter(view.open(subject));
        let lead = match subjects {
            [_] => "that leaves only".to_owned(),
            _ => format!("taken together, they leave {} only", and(&open)),
        };
        let sets = sets_within(view, subject, joint).unwrap_or_default();
        let used: DigitSet = sets.iter().copied().collect();
        let is_told = |it: &Candidate| open.contains(&it.cell) && !used.contains(it.digit);
        if (1..=MOST_LISTED).contains(&sets.len()) && unexplained.iter().any(is_told) {
            said.push(format!("{lead} {}", written(subject, &sets)));
            unexplained.retain(|candidate| !is_told(candidate));
        } else if let Some(ways) =
            view.search(joint).list(&open, MOST_LISTED).filter(|_| open.len() > 1)
        {
            let way =
                |digits: &Vec<_>| Vec::from_iter(digits.iter().map(ToString::to_string)).join("-");
            let order =
                if subjects.len() == 1 { format!(" for {}", and(&open)) } else { String::new() };
            said.push(format!("{lead} {}{order}", or(ways.iter().map(way))));
            unexplained.retain(|candidate| !open.contains(&candidate.cell));
        }
    }
    if !unexplained.is_empty() {
        let what = if subjects.len() == 1 { "it" } else { "both" };
        said.push(match next {
            Move::Place(placed) => format!("every way to fill {what} has {placed}"),
            Move::Remove(_) => format!("no way to fill {what} has {}", in_cells(&unexplained)),
        });
    }
    sentences(said)
}

/// The sets of digits that the empty cells of a cage or the like can have within a joint demand.
fn sets_within(view: &View, subject: &Demand, joint: &Demand) -> Option<Vec<DigitSet>> {
    let [part] = &subject.parts[..] else { return None };
    let (cells, sets) = part.sets()?;
    let filled = cells.iter().filter(|&&cell| !view.empty.contains(cell));
    let placed: DigitSet =
        filled.map(|&cell| view.sheet[cell]).filter(|_| subject.sum().is_some()).collect();
    let mut search = view.search(joint);
    let possible = fitting_sets(&view.sheet, cells, sets).filter(|&set| search.allows(cells, set));
    Some(possible.map(|set| set - placed).collect())
}

/// The same in words, unless they are too many.
pub(super) fn sets_left(view: &View, subject: &Demand, joint: &Demand) -> Option<String> {
    let sets = sets_within(view, subject, joint).filter(|sets| sets.len() <= MOST_LISTED)?;
    Some(written(subject, &sets))
}

/// "1+4 or 2+3" for a sum, and "2 to 5 or 3 to 6" for a renban.
fn written(subject: &Demand, sets: &[DigitSet]) -> String {
    let run = |set: &DigitSet| format!("{} to {}", and(set.first()), and(set.iter().last()));
    if subject.sum().is_some() { arithmetic::sums(sets) } else { or(sets.iter().map(run)) }
}

/// "3, 5 or 7", or "3 to 7".
pub(super) fn among(digits: DigitSet) -> String {
    match digits.first().zip(digits.iter().last()) {
        Some((first, last)) if digits.len() > 3 && last.index() - first.index() < digits.len() => {
            format!("{first} to {last}")
        }
        _ => or(digits),
    }
}

/// The cells of some candidates, gathered by the digits that they have among them.
pub(super) fn cells_by_digits(candidates: &[Candidate]) -> Vec<(DigitSet, Vec<Cell>)> {
    let mut sorted = candidates.to_vec();
    sorted.compact_sort();
    let each = sorted.chunk_by(|a, b| a.cell == b.cell);
    gathered(each.map(|own| (own.iter().map(|it| it.digit).collect(), own[0].cell)))
}

/// The cells under each key, in order of appearance.
fn gathered<K: PartialEq>(keyed: impl IntoIterator<Item = (K, Cell)>) -> Vec<(K, Vec<Cell>)> {
    let mut groups: Vec<(K, Vec<Cell>)> = Vec::new();
    for (key, cell) in keyed {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((key, vec![cell])),
        }
    }
    groups
}

/// "1 or 2 in r1c1, or 3 in r1c2 or r1c3"
pub(super) fn in_cells(candidates: &[Candidate]) -> String {
    let groups = cells_by_digits(candidates).into_iter();
    Vec::from_iter(groups.map(|(digits, cells)| format!("{} in {}", among(digits), or(cells))))
        .join(", or ")
}

/// "r1c1 is 2 or 4, and r1c2 and r1c3 are not 5": whichever is shorter, once these candidates have gone.
pub(super) fn standing(view: &View, lost: &[Candidate]) -> String {
    let each = cells_by_digits(lost).into_iter().flat_map(|(gone, cells)| {
        cells.into_iter().map(move |cell| {
            let left = view.sheet[cell] - gone;
            (
                if (1..=gone.len()).contains(&left.len()) {
                    among(left)
                } else {
                    format!("not {}", among(gone))
                },
                cell,
            )
        })
    });
    clauses(gathered(each).into_iter().map(|(digits, cells)| are(&cells, &digits)).collect())
}

/// "r1c1 is 5", or "r1c1 and r1c2 are at most 5"
fn are(cells: &[Cell], what: &str) -> String {
    format!("{} {} {what}", and(cells), if cells.len() == 1 { "is" } else { "are" })
}

/// With a capital, unless it starts with the name of a cell.
fn sentence(words: String) -> String {
    let names_cell = words.strip_prefix('r').is_some_and(|rest| rest.starts_with(char::is_numeric));
    if names_cell { words } else { capitalized(words) }
}

/// As an inference: each after a full stop.
pub(super) fn sentences(each: Vec<String>) -> String {
    each.into_iter().map(|words| format!(". {}", sentence(words))).collect()
}
