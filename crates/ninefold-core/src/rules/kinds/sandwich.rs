//! The sum of the digits that lie between the lowest and the highest.

use ninefold_base::constraints::{AddTransition, Automaton, Run, value};
use ninefold_base::{Digit, DigitSet};
use ninefold_prose::Figure::Outside;
use ninefold_prose::Wording;

use super::outside;
use super::parts::{undirected, without_repeats};
use crate::rules::descriptor::{Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::Plan;
use crate::rules::sketch::{Mark, centers};
use crate::rules::{Rule, RuleError};

pub(super) static SANDWICH: Descriptor = Descriptor {
    id: "sandwich",
    aliases: &["sandwiches", "sandwich-sum"],
    common_names: &["sandwich"],
    label: Some("sandwich"),
    noun: "sandwich {value} of {house}",
    stems: "sandwich between sum outside total",
    wordings: &[Wording::on(&[Outside])
        .named("sandwich")
        .saying(&["sum", "between 1 and $"])
        .with_words(
            "crust arrow exclusive excluding lowest highest smallest largest exclusive outer",
        )
        .labelled()
        .customary()],
    sentence: "A plain number outside the grid is the sum of the digits between the 1 and the highest digit of its row or column.",
    definition: "The digits between the 1 and the highest add up to the sum",
    tip: Some(Tip {
        place: 8,
        text: "A very large sandwich sum keeps the 1 and the highest digit far apart, and a 0 puts them side by side.",
    }),
    usage: "SUM LINE",
    takes: Takes::ROW_OR_COLUMN.and(1..=1, "sum"),
    example: "....5.......3..5.....4.3.......1....\nsandwich 9 r2\nsandwich 0 c3\nsandwich 14 r5",
    normalize: outside::normalize,
    constrain: |rule, plan| {
        let crusts = [0, plan.size() - 1].map(Digit::from_index);
        constrain(rule, [crusts], plan)
    },
    sketch: |rule, sketch| _ = outside::sketch_number(rule, sketch),
    turned: undirected,
    reasoning: Reasoning::Sandwich,
    generation: Generated::Drawn { place: 10 },
    placement: Some(Placement::BesideLine {
        value: |digits, size| {
            let mut stretches = digits.split(|&digit| digit == 1 || digit == size as i32);
            stretches.nth(1).unwrap_or_default().iter().sum()
        },
    }),
    f_puzzles: Some(FPuzzlesKey::new("sandwichsum", FPuzzlesForm::Outside).built_in()),
    ..Descriptor::DEFAULT
};

pub(super) static LUNCHBOX: Descriptor = Descriptor {
    id: "lunchbox",
    aliases: &["lunchboxes"],
    common_names: &["lunchbox", "sandwich"],
    label: Some("lunchbox"),
    noun: "{value} lunchbox at {first}",
    stems: "lunchbox sandwich between sum total cage",
    sentence: "The digits in a cage with a line through it differ. Those between the lowest and the highest, along the line, add up to its number.",
    definition: "The digits differ, and those between the lowest and the highest add up to the sum",
    usage: "SUM CELLS",
    takes: Takes::LINE.and(1..=1, "sum"),
    example: "........653.......1....66...........\nlunchbox 7 r1c1-r1c5\nlunchbox 3 r3c3-r6c3",
    constrain: |rule, plan| {
        plan.distinct(rule.cells(), "in one lunchbox")?;
        let digits = Digit::up_to(plan.size());
        let highest_over = |low: Digit| {
            digits.clone().skip(low.index() + rule.cells().len() - 1).map(move |high| [low, high])
        };
        constrain(rule, digits.clone().flat_map(highest_over), plan)
    },
    sketch: |rule, sketch| {
        sketch.line(centers(rule.cells()), 0xf0d9b5, 0.1);
        sketch.marks.push(Mark::Cage {
            cells: without_repeats(rule.cells()),
            label: format!("({})", rule.value()),
            color: 0xb4741e,
        });
    },
    turned: undirected,
    iss: Some(IssType::new("Lunchbox", IssForm::Cells)),
    ..Descriptor::DEFAULT
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The lowest and the highest digit, until each has been read.
    crusts: DigitSet,
    /// What the cells outside the crusts may hold.
    others: DigitSet,
    filling: Run,
}

/// The automaton starts by guessing which digits are the crusts, and what lies between them.
fn constrain(
    rule: &Rule,
    crusts: impl IntoIterator<Item = [Digit; 2]>,
    plan: &mut Plan,
) -> Result<(), RuleError> {
    let length = rule.cells().len();
    let mut starts = Vec::new();
    for [low, high] in crusts {
        let inner = plan.digits(|digit| value(low) < digit && digit < value(high));
        let crusts = DigitSet::of(low) | DigitSet::of(high);
        let fillings = (0..=length - 2).flat_map(|count| Run::all(inner, count, rule.value()));
        starts.extend(fillings.map(|filling| State {
            crusts,
            others: inner - filling.taken(),
            filling,
        }));
    }
    if starts.is_empty() {
        let reason =
            format!("no digits between its lowest and its highest add up to {}", rule.value());
        return Err(RuleError::invalid(reason));
    }
    let transitions = |place, state: State, go: AddTransition<State>| {
        let State { crusts, others, filling } = state;
        let has_room = place + crusts.len() + filling.cells_left() <= length;
        if !has_room {
            return;
        }
        let is_between_crusts = crusts.len() == 1;
        if is_between_crusts && !filling.is_done() {
            filling.transitions(&mut |digits, filling| go(digits, State { filling, ..state }));
            return;
        }
        if !is_between_crusts {
            go(others, state);
        }
        for crust in crusts {
            go(DigitSet::of(crust), State { crusts: crusts.without(crust), ..state });
        }
    };
    plan.automaton(Automaton::new(rule.cells(), starts, transitions, |end| end.crusts.is_empty()))
}
