//! A chain or a net through clues in words: the sums that it uses, and then a line for each inference.

use ninefold_base::Candidate;

use crate::filling::Demand;
use crate::proof::{ByClue, Case, Cases, Constraint, Fact, Inference};
use crate::technique::clues::View;
use crate::technique::clues::wording::{among, cells_by_digits, standing, state};
use crate::technique::forcing::{consequence, invitation, statement, verdict};
use crate::technique::words::{Focus, Words, and};

pub(super) fn describe(view: &View, cases: &Cases, sums: &[&Demand]) -> Words {
    let mut text = ".".to_owned();
    for (sum, number) in sums.iter().zip(1..) {
        text += &format!("\nSum {number}. {}.", state(view, sum));
    }
    write_cases(view, cases, 0, &mut text);
    let cell = cases.cases[0].assume.candidate.cell;
    let focus = cases.split.and_then(Constraint::house).map(Focus::House);
    Words {
        focus: focus.unwrap_or_else(|| Focus::Clue(cell.to_string(), vec![cell])),
        pattern: invitation(cases),
        inference: text,
    }
}

/// Leaves its last sentence without a full stop.
fn write_cases(view: &View, cases: &Cases, depth: usize, text: &mut String) {
    let indent = "  ".repeat(depth);
    for case in &cases.cases {
        write_case(view, case, depth, text);
        if cases.split.is_some() {
            *text += &format!("\n{indent}  That rules out {}.", and(denied(&cases.then)));
        }
    }
    *text += &format!("\n{indent}{}", verdict(cases));
}

fn write_case(view: &View, case: &Case, depth: usize, text: &mut String) {
    let indent = "  ".repeat(depth);
    *text += &format!("\n{indent}If {}:", statement(case.assume));
    let mut last = std::slice::from_ref(&case.assume);
    for inference in &case.proof {
        let (from, then, what) = match inference {
            Inference::Implication(it) => (&it.from, it.then.as_slice(), consequence(it)),
            Inference::Clue(it) => (&it.from, &it.then[..], by_clue(view, it)),
            Inference::Cases(inner) => {
                write_cases(view, inner, depth + 1, text);
                last = &inner.then;
                text.push('.');
                continue;
            }
        };
        let lead = if from == last || from.is_empty() {
            "Then".to_owned()
        } else {
            format!("With {},", premises(view, from))
        };
        *text += &format!("\n{indent}  {lead} {what}.");
        last = then;
    }
}

/// "r1c1=3 and r1c2 down to 5 or 7"
fn premises(view: &View, facts: &[Fact]) -> String {
    let placed = facts.iter().filter(|fact| fact.holds).map(Fact::to_string);
    let narrowed = cells_by_digits(&denied(facts)).into_iter().flat_map(|(gone, cells)| {
        cells.into_iter().map(move |cell| match view.sheet[cell] - gone {
            left if (1..=gone.len()).contains(&left.len()) => {
                format!("{cell} down to {}", among(left))
            }
            _ => format!("{cell} not {}", among(gone)),
        })
    });
    and(placed.chain(narrowed))
}

/// "r1c2 is 5 or 7, by the 15 cage at r1c1"
fn by_clue(view: &View, ByClue { cited, then, .. }: &ByClue) -> String {
    let name = match cited.sums.first() {
        Some(sum) => format!("sum {}", sum + 1),
        None => view.rules.list()[cited.rules[0]].name(),
    };
    match then[..] {
        [] if cited.names_cells => format!("{} cannot meet {name}", and(&cited.cells)),
        [] => format!("{name} cannot be met"),
        [placed @ Fact { holds: true, .. }] => format!("{}, by {name}", statement(placed)),
        _ => format!("{}, by {name}", standing(view, &denied(then))),
    }
}

fn denied(facts: &[Fact]) -> Vec<Candidate> {
    facts.iter().filter(|fact| !fact.holds).map(|fact| fact.candidate).collect()
}
