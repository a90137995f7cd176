//! Fog: the cells that are lit from the start, and what each right digit clears.

use std::collections::BTreeMap;

use ninefold_base::{Cell, CellSet, Wide};
use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use super::constraint::Constraint;
use super::kind::Kind;
use crate::error::SheetError;
use crate::fog::{Fog, Trigger};

/// A set of patterns has a bit for each. In order, they clear the cell itself, its neighbours across an edge and
/// across a corner, the cells a knight's move away, its row, and its column.
const PATTERN_COUNT: u64 = 6;
const USUAL_PATTERNS: u8 = 0b111;

/// The fog that the constraints so far have described.
#[derive(Default)]
struct Clearing {
    lit: CellSet<Wide>,
    patterns: u8,
    /// The cells that the patterns do not apply to.
    exceptions: CellSet<Wide>,
    triggers: Vec<Trigger>,
    /// Whether the patterns and triggers take the place of the usual way to clear fog.
    is_custom: bool,
}

/// Whether a drawn cage only tells SudokuPad which cells are lit.
pub(super) fn is_light(cage: &Value) -> bool {
    cage["value"].as_str().is_some_and(|label| label.trim().eq_ignore_ascii_case("foglight"))
}

/// `None` if there is no fog.
pub(super) fn read(constraints: &[Constraint], size: usize) -> Result<Option<Fog>, SheetError> {
    let mut clearing = Clearing::default();
    let mut has_fog = false;
    for constraint in constraints {
        match constraint.kind {
            Kind::Fog => {
                has_fog = true;
                clearing.light(constraint, constraint.fields)?;
                clearing.add_old_triggers(constraint)?;
            }
            Kind::FogTriggers => {
                has_fog = true;
                clearing.add_triggers(constraint)?;
            }
            Kind::CosmeticCage => {
                for cage in constraint.list("cages").filter(|cage| is_light(cage)) {
                    has_fog = true;
                    clearing.light(constraint, cage)?;
                }
            }
            _ => {}
        }
    }
    Ok(has_fog.then(|| clearing.into_fog(size)))
}

impl Clearing {
    fn light(&mut self, constraint: &Constraint, holder: &Value) -> Result<(), SheetError> {
        self.lit |= CellSet::from_iter(constraint.cells(&holder["cells"])?);
        Ok(())
    }

    /// A trigger clears the cells of the effects that have its label.
    fn add_triggers(&mut self, constraint: &Constraint) -> Result<(), SheetError> {
        self.is_custom = true;
        self.exceptions |= CellSet::from_iter(constraint.cells(&constraint.fields["overrides"])?);
        for pattern in constraint.list("patterns").filter_map(Value::as_u64) {
            if pattern < PATTERN_COUNT {
                self.patterns |= 1 << pattern;
            }
        }
        let mut effects: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for effect in constraint.list("effects") {
            let cells = constraint.cells(&effect["cells"])?;
            effects.entry(text_of(&effect["label"])).or_default().extend(cells);
        }
        // Of two triggers with one label, the later counts.
        for trigger in Vec::from_iter(constraint.list("triggers")).into_iter().rev() {
            if let Some(clears) = effects.remove(&text_of(&trigger["label"])) {
                self.triggers.push(Trigger { cells: constraint.cells(&trigger["cells"])?, clears });
            }
        }
        Ok(())
    }

    /// In version 1.4 of the format, the fog itself lists the cells that each cell clears.
    fn add_old_triggers(&mut self, constraint: &Constraint) -> Result<(), SheetError> {
        if constraint.fields["useDefaults"] == true {
            self.patterns |= USUAL_PATTERNS;
        }
        for (id, clears) in constraint.fields["triggers"].as_object().into_iter().flatten() {
            let cell = constraint.cell(&id.parse().unwrap_or_default())?;
            self.is_custom = true;
            self.exceptions.insert(cell);
            if items(clears).next().is_some() {
                self.triggers
                    .push(Trigger { cells: vec![cell], clears: constraint.cells(clears)? });
            }
        }
        Ok(())
    }

    fn into_fog(mut self, size: usize) -> Fog {
        let is_usual = self.patterns == USUAL_PATTERNS
            && self.exceptions.is_empty()
            && self.triggers.is_empty();
        if self.is_custom && !is_usual {
            // Even a trigger that clears nothing is kept, since a fog with none clears in the usual way.
            for cell in Cell::all_in(size).filter(|&cell| !self.exceptions.contains(cell)) {
                let clears = Cell::all_in(size)
                    .filter(|&other| patterns_between(cell, other) & self.patterns != 0);
                let clears = Vec::from_iter(clears);
                if !clears.is_empty() || self.triggers.is_empty() {
                    self.triggers.push(Trigger { cells: vec![cell], clears });
                }
            }
        }
        Fog { clear: self.lit.iter().collect(), triggers: self.triggers }
    }
}

/// The patterns by which one cell clears another.
fn patterns_between(cell: Cell, other: Cell) -> u8 {
    let rows = cell.row().abs_diff(other.row());
    let columns = cell.column().abs_diff(other.column());
    let fits = [
        rows + columns == 0,
        rows + columns == 1,
        rows * columns == 1,
        rows * columns == 2,
        rows == 0,
        columns == 0,
    ];
    fits.into_iter().enumerate().map(|(bit, fits)| u8::from(fits) << bit).sum()
}
