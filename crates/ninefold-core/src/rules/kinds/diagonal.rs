//! One long diagonal, or both, as houses.

use ninefold_base::{Cell, HouseKind};
use ninefold_prose::Figure::MainDiagonal;
use ninefold_prose::Wording;

use crate::rules::descriptor::{Category, Descriptor};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::plan::Plan;
use crate::rules::sketch::Sketch;
use crate::rules::{Rule, RuleError, RuleKind, Turn};

pub(super) static DIAGONAL: Descriptor = Descriptor {
    id: "diagonal",
    category: Category::AllDifferent,
    aliases: &["diagonals", "sudoku-x", "x-sudoku"],
    sure_names: &["both-diagonals", "main-diagonals"],
    common_names: &["diagonal", "x"],
    label: Some("diagonal"),
    stems: "diagonal both main line x sudokux xsudoku",
    wordings: &[Wording::on(&[MainDiagonal])
        .named("x sudoku|sudoku x|diagonal sudoku|usual diagonal")
        .saying(&["distinct|1 $|1 through $|once|different"])
        .unless("outside|repeatable|may")
        .with_words("once through set complete full running corner top bottom left right center")
        .customary()],
    sentence: "Each of the two long diagonals holds every digit once.",
    definition: "Both long diagonals hold every digit",
    example: "..8...4.......3..7..9.4..1..4.57......7...6......32.8..2..1.3..1..2.......5...2..\ndiagonal",
    simplify: Some(simplify),
    constrain,
    sketch,
    ..Descriptor::DEFAULT
};

pub(super) static DIAGONAL_DOWN: Descriptor = Descriptor {
    id: "diagonal-down",
    category: Category::AllDifferent,
    aliases: &["negative-diagonal", "falling-diagonal"],
    common_names: &["diagonal"],
    label: Some("falling diagonal"),
    stems: "diagonal both main line x sudokux xsudoku",
    sentence: "The diagonal from the top left to the bottom right holds every digit once.",
    definition: "The long diagonal from the top left holds every digit",
    example: ".9.5.84....1...2.7....1.....3.6.9.5...7...6...6.7.1.2.....9....1.9...8....62.4.7.\ndiagonal-down",
    constrain,
    sketch,
    turned: |rule, turn| Some(turned(rule, turn, RuleKind::DIAGONAL_UP)),
    f_puzzles: Some(FPuzzlesKey::new("diagonal-", FPuzzlesForm::Flag)),
    ..Descriptor::DEFAULT
};

pub(super) static DIAGONAL_UP: Descriptor = Descriptor {
    id: "diagonal-up",
    category: Category::AllDifferent,
    aliases: &["positive-diagonal", "rising-diagonal"],
    sure_names: &["anti-diagonal"],
    common_names: &["diagonal"],
    label: Some("rising diagonal"),
    stems: "diagonal both main line x sudokux xsudoku",
    sentence: "The diagonal from the bottom left to the top right holds every digit once.",
    definition: "The long diagonal from the bottom left holds every digit",
    example: "78.4...2...6.....7...65.....6.9...5..49...73..5...4.8.....48...4.....1...2...3.75\ndiagonal-up",
    constrain,
    sketch,
    turned: |rule, turn| Some(turned(rule, turn, RuleKind::DIAGONAL_DOWN)),
    f_puzzles: Some(FPuzzlesKey::new("diagonal+", FPuzzlesForm::Flag)),
    ..Descriptor::DEFAULT
};

/// For each diagonal of the rule, whether it rises.
fn directions(rule: &Rule) -> &'static [bool] {
    match rule.kind() {
        RuleKind::DIAGONAL_DOWN => &[false],
        RuleKind::DIAGONAL_UP => &[true],
        _ => &[false, true],
    }
}

fn constrain(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let size = plan.size();
    for &rises in directions(rule) {
        let cell = |column| Cell::at(if rises { size - 1 - column } else { column }, column);
        plan.house(HouseKind::Diagonal, rises.into(), (0..size).map(cell));
    }
    Ok(())
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    let side = sketch.size as f32;
    for &rises in directions(rule) {
        let spots =
            if rises { vec![(0.0, side), (side, 0.0)] } else { vec![(0.0, 0.0), (side, side)] };
        sketch.line(spots, 0x7dc4ee, 0.04);
    }
}

fn turned(rule: Rule, turn: Turn, other_diagonal: RuleKind) -> Rule {
    if turn.swaps_diagonals() { rule.with_kind(other_diagonal) } else { rule }
}

/// The two single diagonals together are `diagonal`.
fn simplify(rules: &mut Vec<Rule>, _size: usize) {
    let halves = [RuleKind::DIAGONAL_DOWN, RuleKind::DIAGONAL_UP];
    let has = |kind| rules.iter().any(|rule| rule.kind() == kind);
    if has(RuleKind::DIAGONAL) || halves.into_iter().all(has) {
        rules.retain(|rule| !halves.contains(&rule.kind()));
        rules.push(Rule::new(RuleKind::DIAGONAL));
    }
}
