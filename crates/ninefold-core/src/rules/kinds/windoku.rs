//! Windows: further boxes, set one cell in from the border and one cell apart.

use ninefold_base::constraints::rectangle;
use ninefold_base::{Cell, HouseKind};
use ninefold_prose::Figure::Grid;
use ninefold_prose::Wording;

use super::blocks::box_shape;
use crate::rules::descriptor::{Category, Descriptor};
use crate::rules::foreign::{IssForm, IssType};
use crate::rules::sketch::Mark;
use crate::rules::{Rule, RuleKind};

pub(super) static WINDOKU: Descriptor = Descriptor {
    id: "windoku",
    category: Category::AllDifferent,
    aliases: &["hyper", "hyper-sudoku", "windows"],
    sure_names: &["windoku"],
    common_names: &["hyper", "nrc"],
    label: Some("windoku"),
    stems: "windoku hyper nrc extra region addition shaded grey",
    wordings: &[Wording::on(&[Grid])
        .named("windoku|hyper sudoku")
        .with_words("window region shaded 1 9 4 once distinct")],
    sentence: "Each shaded window holds every digit once.",
    definition: "Each window holds every digit. The windows are box-shaped, one cell in from the border and one cell apart",
    example: ".2.4....6695.......81......9.....15...........37.....4......91.......3283....1.6.\nwindoku",
    simplify: Some(simplify),
    constrain: |_, plan| {
        let (height, width) = plan.box_shape()?;
        for (index, cells) in windows((height, width)).enumerate() {
            plan.house(HouseKind::Window, index, cells);
        }
        if height == width {
            for cells in hidden_windows(height) {
                plan.implied_house(cells);
            }
        }
        Ok(())
    },
    sketch: |_, sketch| {
        sketch.marks.extend(sketch.box_shape.into_iter().flat_map(windows).map(Mark::Shade));
    },
    iss: Some(IssType::new("Windoku", IssForm::Nothing)),
    ..Descriptor::DEFAULT
};

/// The cells of each window, in reading order.
fn windows(shape @ (height, width): (usize, usize)) -> impl Iterator<Item = Vec<Cell>> {
    let starts = move |length: usize| (1..height * width - length).step_by(length + 1);
    let corners =
        starts(height).flat_map(move |top| starts(width).map(move |left| Cell::at(top, left)));
    corners.map(move |corner| rectangle(corner, shape).collect())
}

/// The lines through a row of square windows have room for one more, which is scattered between them.
fn hidden_windows(side: usize) -> impl Iterator<Item = Vec<Cell>> {
    // Class 0 is the lines between the windows.
    let class =
        move |line: usize| if line.is_multiple_of(side + 1) { 0 } else { line / (side + 1) + 1 };
    let classes = (0..side).map(|column| (0, column)).chain((1..side).map(|row| (row, 0)));
    classes.map(move |wanted| {
        Cell::all_in(side * side)
            .filter(|cell| (class(cell.row_index()), class(cell.column_index())) == wanted)
            .collect()
    })
}

/// Some notations have the windows only as extra regions.
fn simplify(rules: &mut Vec<Rule>, size: usize) {
    if rules.iter().all(|rule| rule.kind() != RuleKind::EXTRA_REGION) {
        return;
    }
    let as_extra = |cells| Rule::new(RuleKind::EXTRA_REGION).with_cells(cells);
    let windows =
        Vec::from_iter(box_shape(rules, size).into_iter().flat_map(windows).map(as_extra));
    if windows.len() > 1 && windows.iter().all(|window| rules.contains(window)) {
        rules.retain(|rule| !windows.contains(rule));
        rules.push(Rule::new(RuleKind::WINDOKU));
    }
}
