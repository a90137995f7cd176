//! Cells whose digit says where another digit stands.

use ninefold_base::Cell;

use super::parts::each_cell;
use crate::rules::Rule;
use crate::rules::kind::{Descriptor, Takes};
use crate::rules::layout::rectangle;
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::{Color, Mark, Sketch};

pub(super) static COLUMN_INDEXER: Descriptor = Descriptor {
    id: "column-indexer",
    label: Some("indexing"),
    noun: "column indexer in {first}",
    stems: "index position",
    sentence: "A digit in a cell marked “col” is the column in which its row has the number of that cell's column.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: "..3.5....2....1.....4..6...5........\ncolumn-indexer r1c1-r6c1",
    settle: each_cell,
    constrain: |rule, plan| {
        let row = rectangle(Cell::at(rule.cells()[0].row_index(), 0), (1, plan.size()));
        constrain(rule, &Vec::from_iter(row), plan)
    },
    sketch: |rule, sketch| sketch_tint(rule, "col", 0xfbd5d5, sketch),
    ..Descriptor::USUAL
};

pub(super) static ROW_INDEXER: Descriptor = Descriptor {
    id: "row-indexer",
    label: Some("indexing"),
    noun: "row indexer in {first}",
    stems: "index position",
    sentence: "A digit in a cell marked “row” is the row in which its column has the number of that cell's row.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: "..........3...54..2.3...........2...\nrow-indexer r1c1-r1c6",
    settle: each_cell,
    constrain: |rule, plan| {
        let column = rectangle(Cell::at(0, rule.cells()[0].column_index()), (plan.size(), 1));
        constrain(rule, &Vec::from_iter(column), plan)
    },
    sketch: |rule, sketch| sketch_tint(rule, "row", 0xd3e6fb, sketch),
    ..Descriptor::USUAL
};

pub(super) static BOX_INDEXER: Descriptor = Descriptor {
    id: "box-indexer",
    label: Some("indexing"),
    noun: "box indexer in {first}",
    stems: "index position",
    sentence: "A digit in a cell marked “box” is the place, in reading order, at which its box has the number of that cell's place.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: "..3.1.....3.......1.2......6.....2..\nbox-indexer r1c1 r3c2 r5c3 r2c4",
    settle: each_cell,
    constrain: |rule, plan| {
        let own = plan.blocks()?.into_iter().find(|cells| cells.contains(&rule.cells()[0]));
        constrain(rule, &own.unwrap_or_default(), plan)
    },
    sketch: |rule, sketch| sketch_tint(rule, "box", 0xd5f2d5, sketch),
    ..Descriptor::USUAL
};

fn constrain(rule: &Rule, house: &[Cell], plan: &mut Plan) -> Planned {
    let own = rule.cells()[0];
    point_at(own, house, 1 + house.iter().take_while(|&&cell| cell != own).count() as i32, plan)
}

/// The digit of `pointer` is the place of `digit` in a house, from 1.
pub(super) fn point_at(pointer: Cell, house: &[Cell], digit: i32, plan: &mut Plan) -> Planned {
    house.iter().zip(1..).try_for_each(|(&cell, place)| {
        plan.along(&[pointer, cell], |pointed, held| (pointed == place) == (held == digit))
    })
}

fn sketch_tint(rule: &Rule, tag: &str, color: Color, sketch: &mut Sketch) {
    sketch.square(rule.cells()[0], 0.5, color);
    sketch.marks.push(Mark::Tag(rule.cells().to_vec(), tag.to_owned()));
}
