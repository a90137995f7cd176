//! The rules that each type of constraint states, with the meaning that Sudoku Maker's own solver gives it.

use ninefold_base::Cell;
use ninefold_base::constraints::{boxes, usual_boxes};
use ninefold_syntax::json::items;

use super::constraint::Constraint;
use super::kind::Kind;
use super::{edges, lines};
use crate::error::SheetError;
use crate::sheet::StatedRule;

const LONGEST_PILL: usize = 3;

/// `None` if some clue of the constraint has a meaning that no rule has.
type Rules = Result<Option<Vec<StatedRule>>, SheetError>;

pub(super) fn of(constraint: &Constraint, regions: &[Vec<Cell>]) -> Rules {
    let whole_grid = |id| vec![constraint.rule(id, &[], Vec::new())];
    let fields = constraint.fields;
    Ok(Some(match constraint.kind {
        Kind::DiagonalDown => whole_grid("diagonal-down"),
        Kind::DiagonalUp => whole_grid("diagonal-up"),
        Kind::AntiKing => whole_grid("anti-king"),
        Kind::AntiKnight => whole_grid("anti-knight"),
        Kind::Disjoint => return Ok(disjoint(constraint, regions)),
        Kind::GlobalEntropy => return Ok(lines::global_classes(constraint).map(whole_grid)),
        Kind::Even => on_cells(constraint, "even")?,
        Kind::Odd => on_cells(constraint, "odd")?,
        Kind::Maximum => on_cells(constraint, "maximum")?,
        Kind::Minimum => on_cells(constraint, "minimum")?,
        Kind::ExtraRegion => on_cells(constraint, "extra-region")?,
        Kind::CountingCircles => on_cells(constraint, "counting-circles")?,
        Kind::RowIndexer => on_cells(constraint, "row-indexer")?,
        Kind::ColumnIndexer => on_cells(constraint, "column-indexer")?,
        Kind::Difference | Kind::Ratio | Kind::Xv => edges::clue_rules(constraint)?,
        Kind::KillerCage => cages(constraint)?,
        Kind::Clone => clones(constraint)?,
        Kind::Quadruple => return quadruples(constraint),
        Kind::Arrow => return arrows(constraint),
        Kind::Thermometer if fields["slow"] == true => on_lines(constraint, "slow-thermo", &[], 2)?,
        Kind::Thermometer => on_lines(constraint, "thermo", &[], 2)?,
        Kind::Whisper if fields["minDifference"].is_null() => return Ok(None),
        Kind::Whisper => {
            on_lines(constraint, "whispers", &[constraint.number(&fields["minDifference"])?], 2)?
        }
        Kind::Palindrome => on_lines(constraint, "palindrome", &[], 2)?,
        Kind::Between => on_lines(constraint, "between", &[], 3)?,
        Kind::Lockout => on_lines(constraint, "lockout", &[], 2)?,
        Kind::DoubleArrow => on_lines(constraint, "double-arrow", &[], 3)?,
        Kind::Renban => lines::renbans(constraint)?,
        Kind::RegionSum if regions.is_empty() => return Ok(None),
        Kind::RegionSum => lines::region_sums(constraint, regions)?,
        Kind::Entropy => return lines::with_classes(constraint),
        Kind::LittleKiller => return outside(constraint, "little-killer"),
        Kind::Sandwich => return outside(constraint, "sandwich"),
        Kind::XSum => return outside(constraint, "x-sum"),
        Kind::Skyscraper => return outside(constraint, "skyscraper"),
        Kind::NumberedRoom => return outside(constraint, "numbered-room"),
        Kind::LookAndSay | Kind::Sequence | Kind::Custom | Kind::Unknown => return Ok(None),
        // These are read together with others, or state no rule.
        Kind::Givens
        | Kind::Regions
        | Kind::RowsAndColumns
        | Kind::NonConsecutive
        | Kind::Fog
        | Kind::FogTriggers
        | Kind::CosmeticLine
        | Kind::CosmeticCage
        | Kind::CosmeticSymbol => Vec::new(),
    }))
}

fn on_cells(constraint: &Constraint, id: &'static str) -> Result<Vec<StatedRule>, SheetError> {
    let cells = constraint.marked_cells()?;
    Ok(Vec::from_iter((!cells.is_empty()).then(|| constraint.rule(id, &[], vec![cells]))))
}

/// A line with fewer cells than `shortest` asks nothing.
fn on_lines(
    constraint: &Constraint,
    id: &'static str,
    values: &[i32],
    shortest: usize,
) -> Result<Vec<StatedRule>, SheetError> {
    let lines = constraint.lines()?.into_iter().filter(|line| line.len() >= shortest);
    Ok(lines.map(|line| constraint.rule(id, values, vec![line])).collect())
}

/// In regions of any shape, a cell's place is its rank in reading order.
fn disjoint(constraint: &Constraint, regions: &[Vec<Cell>]) -> Option<Vec<StatedRule>> {
    let size = constraint.size;
    if usual_boxes(size).is_some_and(|shape| Vec::from_iter(boxes(shape)) == regions) {
        return Some(vec![constraint.rule("disjoint", &[], Vec::new())]);
    }
    let group = |place: usize| StatedRule {
        needs_drawing: false,
        ..constraint.rule(
            "extra-region",
            &[],
            vec![regions.iter().map(|cells| cells[place]).collect()],
        )
    };
    let are_full = regions.len() == size && regions.iter().all(|cells| cells.len() == size);
    are_full.then(|| (0..size).map(group).collect())
}

/// A cage whose value is 0 has no sum.
fn cages(constraint: &Constraint) -> Result<Vec<StatedRule>, SheetError> {
    let mut rules = Vec::new();
    for cage in constraint.list("cages") {
        let cells = constraint.cells(&cage["cells"])?;
        let value = &cage["value"];
        let sum =
            if value.is_null() || value == 0 { None } else { Some(constraint.number(value)?) };
        if !cells.is_empty() {
            rules.push(constraint.rule("cage", sum.as_slice(), vec![cells]));
        }
    }
    Ok(rules)
}

/// Each group lists cells that hold the same digit, and not the cells of one shape.
fn clones(constraint: &Constraint) -> Result<Vec<StatedRule>, SheetError> {
    let mut rules = Vec::new();
    for alike in constraint.paths(&constraint.fields["groups"])? {
        rules.push(constraint.rule("clone", &[], alike.iter().map(|&cell| vec![cell]).collect()));
    }
    Ok(rules)
}

fn quadruples(constraint: &Constraint) -> Rules {
    let mut rules = Vec::new();
    for clue in constraint.list("clues") {
        let digits = items(&clue["digits"]).map(|digit| constraint.number(digit));
        let digits: Vec<_> = digits.collect::<Result<_, _>>()?;
        if digits.is_empty() {
            continue;
        }
        let (row, column) = constraint.corner(clue)?;
        // A circle on the border of the grid has fewer than four cells.
        match Cell::new(row, column).filter(|cell| cell.is_in(constraint.size - 1)) {
            Some(top_left) => {
                rules.push(constraint.rule("quadruple", &digits, vec![vec![top_left]]))
            }
            None => return Ok(None),
        }
    }
    Ok(Some(rules))
}

/// Each shaft starts in the bulb, and that cell is not counted.
fn arrows(constraint: &Constraint) -> Rules {
    let mut rules = Vec::new();
    for arrow in constraint.list("bulbsWithArrows") {
        let bulb = constraint.cells(&arrow["bulbCells"])?;
        for shaft in constraint.paths(&arrow["arrows"])? {
            if !(1..=LONGEST_PILL).contains(&bulb.len()) || bulb.contains(&shaft[1]) {
                return Ok(None);
            }
            rules.push(constraint.rule("arrow", &[], vec![bulb.clone(), shaft[1..].to_vec()]));
        }
    }
    Ok(Some(rules))
}

/// Only a little killer may look along a diagonal, and it must.
fn outside(constraint: &Constraint, id: &'static str) -> Rules {
    let mut rules = Vec::new();
    for clue in constraint.outer_clues()? {
        let is_diagonal = clue.step.0 != 0 && clue.step.1 != 0;
        if is_diagonal != (constraint.kind == Kind::LittleKiller) {
            return Ok(None);
        }
        rules.push(constraint.rule(id, &[clue.value], vec![clue.cells]));
    }
    Ok(Some(rules))
}
