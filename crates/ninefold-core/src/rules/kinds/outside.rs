//! Clues outside the grid, which look along a row, a column or a diagonal.
//!
//! Each names the cells that it looks at, nearest first. The first of them is enough if that says
//! which way it looks, and the first two always are.

use ninefold_base::constraints::{AddTransition, Automaton, Run, value};
use ninefold_base::{Digit, DigitSet};
use ninefold_prose::Figure::{Outside, PointedDiagonal};
use ninefold_prose::Wording;

use super::cage::constrain_sum;
use super::indexer::point_at;
use super::parts::{digit_set, undirected};
use crate::rules::descriptor::{Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::{Plan, weighted};
use crate::rules::sketch::{INK, Mark, Sketch, Spot, center, chevron, diamond, square, toward};
use crate::rules::{Rule, RuleError};

pub(super) static LITTLE_KILLER: Descriptor = Descriptor {
    id: "little-killer",
    aliases: &["little-killers"],
    label: Some("little killer"),
    noun: "{value} diagonal from {first}",
    stems: "little killer diagonal sum outside arrow total",
    wordings: &[Wording::on(&[PointedDiagonal])
        .among("sum")
        .named("little killer")
        .saying(&[
            "sum",
            "diagonal|outside .. direction|outside .. arrow|outside .. point|arrow .. outside",
        ])
        .unless("magic|first|same sum")
        .with_words("repeatable allowed start edge around away")
        .labelled()
        .customary()],
    sentence: "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there.",
    definition: "The diagonal adds up to the sum. Digits may repeat",
    tip: Some(Tip {
        place: 9,
        text: "A short diagonal with a very low or very high sum has few choices.",
    }),
    usage: "SUM FIRST-CELL SECOND-CELL",
    takes: Takes::DIAGONAL.and(1..=1, "sum"),
    example: "....1.5........5....4......14...2...\nlittle-killer 9 r1c3 r2c2\nlittle-killer 17 r3c1 r4c2",
    normalize,
    constrain: |rule, plan| {
        constrain_sum(&Vec::from_iter(weighted(rule.cells(), 1)), rule.value(), plan)
    },
    sketch: |rule, sketch| {
        let spot = sketch_number(rule, sketch);
        let first = center(rule.cells()[0]);
        let tip = toward(spot, first, 0.56);
        sketch.pen(vec![toward(spot, first, 0.3), tip]);
        sketch.pen(chevron(spot, tip, 0.1));
    },
    turned: undirected,
    reasoning: Reasoning::LittleKiller,
    states_sum: true,
    generation: Generated::Drawn { place: 11 },
    placement: Some(Placement::BesideDiagonal { value: |digits, _| digits.iter().sum() }),
    ..Descriptor::DEFAULT
};

pub(super) static X_SUM: Descriptor = Descriptor {
    id: "x-sum",
    name: Some("X-sum"),
    aliases: &["x-sums"],
    common_names: &["x-sums"],
    label: Some("X-sums"),
    noun: "X-sum {value} beside {first}",
    stems: "x xsum sum outside total",
    wordings: &[Wording::on(&[Outside])
        .glossed("It is the sum of the first X digits, where X is the first digit")
        .named("xsum|x sum rule|usual x sum|x sum sudoku")
        .saying(&["sum", "first x|first n|x first"])
        .unless("nth")
        .with_words(
            "x n nearest closest unknown encountered count counting 1st inward beginning itself",
        )
        .labelled()],
    sentence: "A number in a circle outside the grid is the sum of the first X digits from there, where X is the first digit.",
    definition: "The first *x* digits add up to the sum, where *x* is the first",
    usage: "SUM LINE",
    takes: Takes::ROW_OR_COLUMN.and(1..=1, "sum"),
    example: "....3..........1..2....61..5...5.3..\nx-sum 10 r2\nx-sum 8 r6c3",
    normalize,
    constrain: constrain_x_sum,
    sketch: |rule, sketch| {
        let center = sketch_number(rule, sketch);
        sketch.upper_marks.push(Mark::Disc { center, radius: 0.32, fill: None, edge: Some(INK) });
    },
    iss: Some(IssType::new("XSum", IssForm::BothEnds)),
    f_puzzles: Some(FPuzzlesKey::new("xsum", FPuzzlesForm::Outside)),
    ..Descriptor::DEFAULT
};

pub(super) static SKYSCRAPER: Descriptor = Descriptor {
    id: "skyscraper",
    aliases: &["skyscrapers"],
    common_names: &["skyscraper"],
    label: Some("skyscrapers"),
    noun: "skyscraper clue {value} beside {first}",
    stems: "skyscraper outside",
    wordings: &[Wording::on(&[Outside])
        .glossed("It counts the digits that are higher than all before them")
        .named("skyscraper")
        .saying(&["many .. visible|many .. seen|building"])
        .with_words(
            "seen many visible building height tall taller greater less shorter hide hidden box \
            obscure behind view count assume standing point vantage front sum",
        )
        .labelled()],
    sentence: "Digits are heights. A number in a square outside the grid counts those that can be seen from there, since taller ones hide shorter ones.",
    definition: "So many digits are higher than all before them",
    usage: "COUNT LINE",
    takes: Takes::ROW_OR_COLUMN.and(1..=1, "count"),
    example: ".5..1..........1..2...5663.2...1....\nskyscraper 4 r2\nskyscraper 3 r6c3",
    normalize,
    constrain: constrain_skyscraper,
    sketch: |rule, sketch| {
        let spot = sketch_number(rule, sketch);
        sketch.pen(square(spot, 0.28));
    },
    iss: Some(IssType::new("Skyscraper", IssForm::BothEnds)),
    f_puzzles: Some(FPuzzlesKey::new("skyscraper", FPuzzlesForm::Outside)),
    ..Descriptor::DEFAULT
};

pub(super) static NUMBERED_ROOM: Descriptor = Descriptor {
    id: "numbered-room",
    aliases: &["numbered-rooms"],
    label: Some("numbered rooms"),
    noun: "numbered room {value} beside {first}",
    stems: "number room outside position",
    wordings: &[Wording::on(&[Outside])
        .glossed("It is the digit in the Nth cell, where N is the first digit")
        .named("numbered room")
        .saying(&["nth|xth", "first|1st"])
        .with_words("x n position nearest closest")
        .unless("sum")
        .labelled()],
    sentence: "A digit in a diamond outside the grid stands in the Nth cell from there, where N is the first digit.",
    definition: "The first digit is the place of this one",
    usage: "DIGIT LINE",
    takes: Takes::ROW_OR_COLUMN.and(1..=1, "digit"),
    example: "....1.............1...655..64..1....\nnumbered-room 5 r2\nnumbered-room 3 r6c3",
    normalize,
    constrain: |rule, plan| {
        digit_set(rule.value(), plan.size())?;
        point_at(rule.cells()[0], rule.cells(), rule.value(), plan)
    },
    sketch: |rule, sketch| {
        let spot = sketch_number(rule, sketch);
        sketch.pen(diamond(spot, 0.34));
    },
    reasoning: Reasoning::Index,
    iss: Some(IssType::new("NumberedRoom", IssForm::BothEnds)),
    ..Descriptor::DEFAULT
};

impl Rule {
    /// The step from each cell of an outside clue to the next, unless its cells allow none or several.
    pub(crate) fn direction(&self, size: usize) -> Option<(isize, isize)> {
        let cells = self.cells();
        let steps = if self.kind().is_outside() { STRAIGHT } else { DIAGONAL };
        let leaves_grid = |step| cells[0].moved(step, size).is_none();
        let comes_from_outside = |(down, right): (isize, isize)| leaves_grid((-down, -right));
        let mut fitting = steps.into_iter().filter(|&step| {
            comes_from_outside(step)
                && cells[0].ray(step, size).take(cells.len()).eq(cells.iter().copied())
        });
        let first = fitting.next()?;
        if fitting.next().is_none() {
            return Some(first);
        }
        // The diagonal across a corner has one cell, whichever way it runs.
        steps.into_iter().find(|&step| comes_from_outside(step) && leaves_grid(step))
    }
}

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Lists every cell as far as the other side.
pub(super) fn normalize(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    let way = if rule.kind().is_outside() { "row or column" } else { "diagonal" };
    let step = rule.direction(size).ok_or_else(|| {
        RuleError::invalid(format!(
            "give the first two cells of its {way}, from the edge of the grid"
        ))
    })?;
    rules.push(rule.without_cells().with_cells(rule.cells()[0].ray(step, size)));
    Ok(())
}

/// Writes the clue's number outside the grid, and returns where it stands.
pub(super) fn sketch_number(rule: &Rule, sketch: &mut Sketch) -> Spot {
    let spot =
        sketch.claim_outside(rule.cells()[0], rule.direction(sketch.size).unwrap_or_default());
    sketch.write(spot, &rule.value().to_string(), if rule.value() > 99 { 0.3 } else { 0.38 }, INK);
    spot
}

/// A state is the first digit, and the run of the others that it counts.
fn constrain_x_sum(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let all = DigitSet::up_to(plan.size());
    let runs = |first: Digit| {
        Run::all(all.without(first), first.index(), rule.value() - value(first))
            .into_iter()
            .map(move |run| (first, run))
    };
    let starts = Vec::from_iter(all.iter().flat_map(runs));
    if starts.is_empty() {
        return Err(RuleError::invalid(format!("no first digit gives the sum {}", rule.value())));
    }
    let transitions =
        |place, state @ (first, run): (Digit, Run), go: AddTransition<(Digit, Run)>| {
            if place == 0 {
                go(DigitSet::of(first), state);
            } else if run.is_done() {
                go(all.without(first) - run.taken(), state);
            } else {
                run.transitions(&mut |digits, run| go(digits, (first, run)));
            }
        };
    plan.automaton(Automaton::new(rule.cells(), starts, transitions, |_| true))
}

/// A state is the tallest so far, and how many have been seen.
fn constrain_skyscraper(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let size = plan.size();
    if !(1..=plan.highest_digit()).contains(&rule.value()) {
        return Err(RuleError::invalid(format!(
            "it cannot see {}, only from 1 to {size}",
            rule.value()
        )));
    }
    let transitions = |place, (tallest, seen): (usize, i32), go: AddTransition<(usize, i32)>| {
        // Each cell so far has used up a digit up to the tallest.
        if place < tallest {
            go(DigitSet::up_to(tallest - 1), (tallest, seen));
        }
        for taller in Digit::up_to(size).skip(tallest).filter(|_| seen < rule.value()) {
            go(DigitSet::of(taller), (taller.index() + 1, seen + 1));
        }
    };
    plan.automaton(Automaton::new(rule.cells(), [(0, 0)], transitions, |end| {
        end == (size, rule.value())
    }))
}
