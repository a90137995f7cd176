//! Cells whose digit says where another digit stands.

use ninefold_base::Cell;
use ninefold_base::constraints::rectangle;
use ninefold_prose::Figure::{Grid, Shading};
use ninefold_prose::{Hue, Wording};

use super::parts::each_cell;
use crate::rules::descriptor::{Descriptor, Reasoning, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::plan::Plan;
use crate::rules::sketch::{Color, Sketch};
use crate::rules::{Rule, RuleError, RuleKind, Turn};

pub(super) static COLUMN_INDEXER: Descriptor = Descriptor {
    id: "column-indexer",
    label: Some("indexing"),
    noun: "column indexer in {first}",
    stems: "index position",
    wordings: &[
        Wording::on(&[Shading])
            .glossed("A digit there says in which column its row has that cell's column number")
            .named("159|column index")
            .saying(INDEXING)
            .unless("outside|sum|box")
            .with_words(INDEXING_WORDS)
            .mostly(Hue::Red)
            .regrouped(|areas| vec![vec![areas.concat()]]),
        Wording::on(&[Grid])
            .named("159|column index")
            .saying(INDEXING)
            .unless("outside|sum|box|shaded|@|global|nth column|column y|column n")
            .with_words(INDEXING_WORDS)
            .regrouped(|grid| vec![vec![first_middle_and_last_columns(&grid[0])]]),
        Wording::on(&[Grid])
            .named("global index")
            .saying(&["nth column|column y|column n", "row"])
            .unless("outside|sum|box")
            .with_words(INDEXING_WORDS)
            .regrouped(|grid| vec![grid]),
    ],
    sentence: "A digit in a cell marked “col” is the column in which its row has the number of that cell's column.",
    definition: "A digit *v* in column *c* puts *c* in column *v* of its row",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: "..3.5....2....1.....4..6...5........\ncolumn-indexer r1c1-r6c1",
    normalize: each_cell,
    constrain: |rule, plan| {
        let row = rectangle(Cell::at(rule.cells()[0].row_index(), 0), (1, plan.size()));
        constrain(rule, &Vec::from_iter(row), plan)
    },
    sketch: |rule, sketch| sketch_tint(rule, "col", 0xfbd5d5, sketch),
    turned: |rule, turn| {
        (!turn.reverses_columns).then(|| transposed(rule, turn, RuleKind::ROW_INDEXER))
    },
    reasoning: Reasoning::Index,
    f_puzzles: Some(FPuzzlesKey::new("columnindexer", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

pub(super) static ROW_INDEXER: Descriptor = Descriptor {
    id: "row-indexer",
    label: Some("indexing"),
    noun: "row indexer in {first}",
    stems: "index position",
    sentence: "A digit in a cell marked “row” is the row in which its column has the number of that cell's row.",
    definition: "A digit *v* in row *r* puts *r* in row *v* of its column",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: "..........3...54..2.3...........2...\nrow-indexer r1c1-r1c6",
    normalize: each_cell,
    constrain: |rule, plan| {
        let column = rectangle(Cell::at(0, rule.cells()[0].column_index()), (plan.size(), 1));
        constrain(rule, &Vec::from_iter(column), plan)
    },
    sketch: |rule, sketch| sketch_tint(rule, "row", 0xd3e6fb, sketch),
    turned: |rule, turn| {
        (!turn.reverses_rows).then(|| transposed(rule, turn, RuleKind::COLUMN_INDEXER))
    },
    reasoning: Reasoning::Index,
    f_puzzles: Some(FPuzzlesKey::new("rowindexer", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

pub(super) static BOX_INDEXER: Descriptor = Descriptor {
    id: "box-indexer",
    label: Some("indexing"),
    noun: "box indexer in {first}",
    stems: "index position",
    sentence: "A digit in a cell marked “box” is the place, in reading order, at which its box has the number of that cell's place.",
    definition: "A digit *v* at place *p* of its box, in reading order, puts *p* at place *v*",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: "..3.1.....3.......1.2......6.....2..\nbox-indexer r1c1 r3c2 r5c3 r2c4",
    normalize: each_cell,
    constrain: |rule, plan| {
        let own = plan.blocks()?.into_iter().find(|cells| cells.contains(&rule.cells()[0]));
        constrain(rule, &own.unwrap_or_default(), plan)
    },
    needs_blocks: true,
    sketch: |rule, sketch| sketch_tint(rule, "box", 0xd5f2d5, sketch),
    turned: |rule, turn| turn.is_identity().then_some(rule),
    reasoning: Reasoning::Index,
    f_puzzles: Some(FPuzzlesKey::new("boxindexer", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

fn constrain(rule: &Rule, house: &[Cell], plan: &mut Plan) -> Result<(), RuleError> {
    let own = rule.cells()[0];
    let own_place = 1 + house.iter().take_while(|&&cell| cell != own).count();
    point_at(own, house, own_place as i32, plan)
}

/// An indexer's digit counts lines from the top left, so a turn may transpose them but not reverse them.
fn transposed(rule: Rule, turn: Turn, other_indexer: RuleKind) -> Rule {
    if turn.transposes { rule.with_kind(other_indexer) } else { rule }
}

/// The digit of `pointer` is the place of `digit` in a house, from 1.
pub(super) fn point_at(
    pointer: Cell,
    house: &[Cell],
    digit: i32,
    plan: &mut Plan,
) -> Result<(), RuleError> {
    for (&cell, place) in house.iter().zip(1..) {
        plan.along(&[pointer, cell], |pointed, held| (pointed == place) == (held == digit))?;
    }
    Ok(())
}

fn sketch_tint(rule: &Rule, tag: &str, color: Color, sketch: &mut Sketch) {
    sketch.square(rule.cells()[0], 0.5, color);
    sketch.tag(rule.cells(), tag.to_owned());
}

const INDEXING: &[&str] = &["column", "given .. column .. row|position .. row|index"];
const INDEXING_WORDS: &str = "first fifth ninth row column indexer 1 5 9 n nth x y position location similarly \
    way likewise true operate";

/// Columns 1, 5 and 9 of a 9x9, where the rule holds unless the setter marks other cells.
fn first_middle_and_last_columns(grid: &[Cell]) -> Vec<Cell> {
    grid.iter().copied().filter(|cell| cell.column() % 4 == 1).collect()
}
