//! Clues outside the grid, which look along a row, a column or a diagonal.
//!
//! Each names the cells that it looks at, nearest first. The first of them is enough if that says
//! which way it looks, and the first two always are.

use ninefold_base::{Digit, DigitSet};

use super::cage::constrain_sum;
use super::indexer::point_at;
use super::parts::digit_set;
use crate::rules::automaton::Moves;
use crate::rules::combinations::Run;
use crate::rules::constraint::value;
use crate::rules::kind::{ANY, Descriptor, Takes};
use crate::rules::plan::{Plan, Planned, weighted};
use crate::rules::sketch::{INK, Mark, Sketch, Spot, center, chevron, diamond, square, toward};
use crate::rules::{Automaton, Rule, RuleKind};

pub(super) static LITTLE_KILLER: Descriptor = Descriptor {
    id: "little-killer",
    aliases: &["little-killers"],
    label: Some("little killer"),
    noun: "{value} diagonal from {first}",
    stems: "little killer diagonal sum outside arrow total",
    sentence: "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there.",
    usage: "SUM FIRST-CELL SECOND-CELL",
    takes: OUTSIDE,
    example: "....1.5........5....4......14...2...\nlittle-killer 9 r1c3 r2c2\nlittle-killer 17 r3c1 r4c2",
    settle,
    constrain: |rule, plan| {
        constrain_sum(&Vec::from_iter(weighted(rule.cells(), 1)), rule.value(), plan)
    },
    sketch: |rule, sketch| {
        let (spot, first) = (sketch_number(rule, sketch), center(rule.cells()[0]));
        let tip = toward(spot, first, 0.56);
        sketch.pen(vec![toward(spot, first, 0.3), tip]);
        sketch.pen(chevron(spot, tip, 0.1));
    },
    ..Descriptor::USUAL
};

pub(super) static X_SUM: Descriptor = Descriptor {
    id: "x-sum",
    aliases: &["x-sums"],
    common_names: &["x-sums"],
    label: Some("X-sums"),
    noun: "X-sum {value} beside {first}",
    stems: "x xsum sum outside total",
    sentence: "A number in a circle outside the grid is the sum of the first X digits from there, where X is the first digit.",
    usage: "SUM LINE",
    takes: OUTSIDE,
    example: "....3..........1..2....61..5...5.3..\nx-sum 10 r2\nx-sum 8 r6c3",
    settle,
    constrain: constrain_x_sum,
    sketch: |rule, sketch| {
        let center = sketch_number(rule, sketch);
        sketch.upper_marks.push(Mark::Disc { center, radius: 0.32, fill: None, edge: Some(INK) });
    },
    ..Descriptor::USUAL
};

pub(super) static SKYSCRAPER: Descriptor = Descriptor {
    id: "skyscraper",
    aliases: &["skyscrapers"],
    common_names: &["skyscraper"],
    label: Some("skyscrapers"),
    noun: "skyscraper clue {value} beside {first}",
    stems: "skyscraper outside",
    sentence: "Digits are heights. A number in a square outside the grid counts those that can be seen from there, since taller ones hide shorter ones.",
    usage: "COUNT LINE",
    takes: OUTSIDE,
    example: ".5..1..........1..2...5663.2...1....\nskyscraper 4 r2\nskyscraper 3 r6c3",
    settle,
    constrain: constrain_skyscraper,
    sketch: |rule, sketch| {
        let spot = sketch_number(rule, sketch);
        sketch.pen(square(spot, 0.28));
    },
    ..Descriptor::USUAL
};

pub(super) static NUMBERED_ROOM: Descriptor = Descriptor {
    id: "numbered-room",
    aliases: &["numbered-rooms"],
    label: Some("numbered rooms"),
    noun: "numbered room {value} beside {first}",
    stems: "number room outside position",
    sentence: "A digit in a diamond outside the grid stands in the Nth cell from there, where N is the first digit.",
    usage: "DIGIT LINE",
    takes: OUTSIDE,
    example: "....1.............1...655..64..1....\nnumbered-room 5 r2\nnumbered-room 3 r6c3",
    settle,
    constrain: |rule, plan| {
        digit_set(rule.value(), plan.size())?;
        point_at(rule.cells()[0], rule.cells(), rule.value(), plan)
    },
    sketch: |rule, sketch| {
        let spot = sketch_number(rule, sketch);
        sketch.pen(diamond(spot, 0.34));
    },
    ..Descriptor::USUAL
};

pub(super) const OUTSIDE: Takes = Takes { values: 1..=1, cells: 1..=ANY, ..Takes::LINE };

impl RuleKind {
    /// Whether its clue stands outside a row or a column.
    pub(crate) fn is_outside(self) -> bool {
        [RuleKind::SANDWICH, RuleKind::X_SUM, RuleKind::SKYSCRAPER, RuleKind::NUMBERED_ROOM]
            .contains(&self)
    }
}

impl Rule {
    /// The step from each cell of an outside clue to the next, unless its cells allow none or several.
    pub(crate) fn direction(&self, size: usize) -> Option<(isize, isize)> {
        let (first, steps) =
            (self.cells()[0], if self.kind().is_outside() { STRAIGHT } else { DIAGONAL });
        let mut fitting = steps.into_iter().filter(|&step @ (down, right)| {
            first.moved((-down, -right), size).is_none()
                && first.ray(step, size).take(self.cells().len()).eq(self.cells().iter().copied())
        });
        // In a corner, both ways across it have the one cell.
        let is_across_corner = |step| first.moved(step, size).is_none();
        match (fitting.next()?, fitting.next()) {
            (only, None) => Some(only),
            _ => steps.into_iter().find(|&step @ (down, right)| {
                is_across_corner(step) && is_across_corner((-down, -right))
            }),
        }
    }
}

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// With every cell to the far side.
pub(super) fn settle(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Planned {
    let way = if rule.kind().is_outside() { "row or column" } else { "diagonal" };
    let step = rule.direction(size).ok_or_else(|| {
        format!("give the first two cells of its {way}, from the edge of the grid")
    })?;
    rules.push(rule.without_cells().with_cells(rule.cells()[0].ray(step, size)));
    Ok(())
}

/// Returns where it stands.
pub(super) fn sketch_number(rule: &Rule, sketch: &mut Sketch) -> Spot {
    let spot =
        sketch.claim_outside(rule.cells()[0], rule.direction(sketch.size).unwrap_or_default());
    sketch.write(spot, &rule.value().to_string(), if rule.value() > 99 { 0.3 } else { 0.38 }, INK);
    spot
}

/// A state is the first digit, and the run of the others that it counts.
fn constrain_x_sum(rule: &Rule, plan: &mut Plan) -> Planned {
    let all = DigitSet::up_to(plan.size());
    let runs = |first: Digit| {
        Run::all(all.without(first), first.index(), rule.value() - value(first))
            .into_iter()
            .map(move |run| (first, run))
    };
    let starts = Vec::from_iter(all.iter().flat_map(runs));
    if starts.is_empty() {
        return Err(format!("no first digit gives the sum {}", rule.value()));
    }
    let moves = |place, state @ (first, run): (Digit, Run), go: Moves<(Digit, Run)>| match place {
        0 => go(DigitSet::of(first), state),
        _ if run.is_done() => go(all.without(first) - run.taken(), state),
        _ => run.moves(&mut |digits, run| go(digits, (first, run))),
    };
    plan.automaton(Automaton::new(rule.cells(), starts, moves, |_| true))
}

/// A state is the tallest so far, and how many have been seen.
fn constrain_skyscraper(rule: &Rule, plan: &mut Plan) -> Planned {
    let size = plan.size();
    if !(1..=plan.highest_digit()).contains(&rule.value()) {
        return Err(format!("it cannot see {}, only from 1 to {size}", rule.value()));
    }
    let moves = |place, (tallest, seen): (usize, i32), go: Moves<(usize, i32)>| {
        // Each cell so far has used up a digit up to the tallest.
        if place < tallest {
            go(DigitSet::up_to(tallest - 1), (tallest, seen));
        }
        for taller in Digit::up_to(size).skip(tallest).filter(|_| seen < rule.value()) {
            go(DigitSet::of(taller), (taller.index() + 1, seen + 1));
        }
    };
    plan.automaton(Automaton::new(rule.cells(), [(0, 0)], moves, |end| end == (size, rule.value())))
}
