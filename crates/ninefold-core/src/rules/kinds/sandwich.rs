//! The sum of the digits that lie between the lowest and the highest.

use ninefold_base::{Digit, DigitSet};

use super::outside::{self, OUTSIDE};
use super::parts::without_repeats;
use crate::rules::automaton::Moves;
use crate::rules::combinations::Run;
use crate::rules::constraint::value;
use crate::rules::kind::{Descriptor, Takes};
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::{Mark, centers};
use crate::rules::{Automaton, Rule};

pub(super) static SANDWICH: Descriptor = Descriptor {
    id: "sandwich",
    aliases: &["sandwiches", "sandwich-sum"],
    common_names: &["sandwich"],
    label: Some("sandwich"),
    noun: "sandwich {value} of {house}",
    stems: "sandwich between sum outside total",
    sentence: "A plain number outside the grid is the sum of the digits between the 1 and the highest digit of its row or column.",
    usage: "SUM LINE",
    takes: OUTSIDE,
    example: "....5.......3..5.....4.3.......1....\nsandwich 9 r2\nsandwich 0 c3\nsandwich 14 r5",
    settle: outside::settle,
    constrain: |rule, plan| {
        let crusts = [0, plan.size() - 1].map(Digit::from_index);
        constrain(rule, [crusts], plan)
    },
    sketch: |rule, sketch| _ = outside::sketch_number(rule, sketch),
    ..Descriptor::USUAL
};

pub(super) static LUNCHBOX: Descriptor = Descriptor {
    id: "lunchbox",
    aliases: &["lunchboxes"],
    common_names: &["lunchbox", "sandwich"],
    label: Some("lunchbox"),
    noun: "{value} lunchbox at {first}",
    stems: "lunchbox sandwich between sum total cage",
    sentence: "The digits in a cage with a line through it differ. Those between the lowest and the highest, along the line, add up to its number.",
    usage: "SUM CELLS",
    takes: Takes { values: 1..=1, ..Takes::LINE },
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
    ..Descriptor::USUAL
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Those that have not been read yet.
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
) -> Planned {
    let (length, mut starts) = (rule.cells().len(), Vec::new());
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
        return Err(format!(
            "no digits between its lowest and its highest add up to {}",
            rule.value()
        ));
    }
    let moves = |place, state: State, go: Moves<State>| {
        let State { crusts, others, filling } = state;
        if place + crusts.len() + filling.cells_left() > length {
            return;
        } else if crusts.len() != 1 {
            go(others, state);
        } else if !filling.is_done() {
            return filling.moves(&mut |digits, filling| go(digits, State { filling, ..state }));
        }
        crusts.iter().for_each(|crust| {
            go(DigitSet::of(crust), State { crusts: crusts.without(crust), ..state })
        });
    };
    plan.automaton(Automaton::new(rule.cells(), starts, moves, |end| end.crusts.is_empty()))
}
