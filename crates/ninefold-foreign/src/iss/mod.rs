//! The text of the Interactive Sudoku Solver: a series of `.Type~argument~argument`, in which white
//! space means nothing. The type of the givens has no name.

mod clues;
mod constraint;
mod relations;
mod types;

use constraint::IssConstraint;
use ninefold_base::constraints::{MOST_RULES, digits_where, usual_boxes};
use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_sheet::StatedRule;
use ninefold_syntax::maps;
pub use types::{
    BITS_PER_SYMBOL, COORDINATE_BASE, DeclaredType, DeclaredTypes, IssForm, KEY_SYMBOLS,
    diagonal_from,
};

use crate::error::GameError;
use crate::{game, rules};

/// What a text states. Its size is supported, but its rules are not yet checked.
#[derive(Debug)]
pub struct IssPuzzle {
    /// The number of rows.
    pub size: usize,
    /// Whether it has the usual boxes. If so, the regions of a jigsaw are further houses.
    pub has_boxes: bool,
    /// The regions of each jigsaw, which may leave some cells out.
    pub jigsaws: Vec<Vec<Vec<Cell>>>,
    /// Its other rules.
    pub rules: Vec<StatedRule>,
    /// In reading order, the candidates of each cell that a list of givens names.
    pub candidates: Vec<Option<DigitSet>>,
}

/// Whether a constraint of this type lists givens. The solver's own text leaves the type's name out.
pub fn is_givens(name: &str) -> bool {
    matches!(name, "" | "Given" | "Givens")
}

/// The name and the arguments of each constraint.
pub fn constraints(text: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let items = text.split('.').filter(|item| !item.is_empty());
    items.map(|item| item.split_once('~').unwrap_or((item, "")))
}

/// Takes a whole puzzle apart. It has this size unless the text says otherwise.
#[inline(never)] // A gate in web/parts.json.
pub fn parse(text: &str, size: usize, declared: DeclaredTypes) -> Result<IssPuzzle, GameError> {
    let constraints = constraints(text);
    let shape = constraints.clone().find(|(name, _)| *name == "Shape");
    let size = game::supported(shape.map_or(Ok(size), |(_, shape)| side(shape))?)?;
    let has_boxes =
        usual_boxes(size).is_some() && constraints.clone().all(|(name, _)| name != "NoBoxes");
    let mut rules = Vec::new();
    let mut jigsaws = Vec::new();
    let mut stated = vec![None; size * size];
    for (name, arguments) in constraints {
        let constraint = IssConstraint { name, arguments, size };
        match name {
            "Shape" | "SearchPriority" | "NoBoxes" => {}
            _ if is_givens(name) => {
                for argument in constraint.words() {
                    let (cell, digits) = given(argument, constraint)?;
                    *stated[cell.index_in(size)].get_or_insert(digits) &= digits;
                }
            }
            "Jigsaw" => {
                let labels = constraint.words().next_back().unwrap_or("");
                jigsaws.push(jigsaw(labels, size)?);
            }
            _ => rules.extend(clues::rules_of(constraint, declared)?),
        }
        if rules.len() + jigsaws.len() > MOST_RULES {
            break;
        }
    }
    rules.extend(take_parities(&mut stated, size));
    Ok(IssPuzzle { size, has_boxes, jigsaws, rules, candidates: stated })
}

/// Odd and even cells are written as lists of candidates. Among other lists, they are pencil marks.
fn take_parities(stated: &mut [Option<DigitSet>], size: usize) -> Vec<StatedRule> {
    let kinds = [("odd", 1), ("even", 0)]
        .map(|(kind, rest)| (kind, digits_where(size, |digit| digit % 2 == rest)));
    let kind_of =
        |digits: &DigitSet| kinds.iter().find(|(_, own)| own == digits).map(|&(kind, _)| kind);
    if stated.iter().flatten().any(|digits| digits.len() != 1 && kind_of(digits).is_none()) {
        return Vec::new();
    }
    let mut rules = Vec::new();
    for (cell, candidates) in Cell::all_in(size).zip(stated) {
        if let Some(digits) = candidates.take_if(|digits| digits.len() != 1)
            && let Some(id) = kind_of(&digits)
        {
            rules.push(rules::on_cells(id, [], vec![cell]));
        }
    }
    rules
}

/// The size in a shape such as `6x6`, which may be followed by its usual range of digits.
fn side(shape: &str) -> Result<usize, GameError> {
    let (sides, range) = shape.split_once('~').unwrap_or((shape, ""));
    let side = sides.split_once('x').filter(|(rows, columns)| rows == columns);
    let side = side.filter(|(side, _)| ["", side].contains(&range.trim_start_matches("1-")));
    side.and_then(|(side, _)| side.parse().ok())
        .ok_or_else(|| GameError::variant(format_args!("Shape~{shape:.40}")))
}

/// Reads `R1C2_3`, or `R1C2_3_5` with candidates.
fn given(argument: &str, constraint: IssConstraint) -> Result<(Cell, DigitSet), GameError> {
    let size = constraint.size;
    let mut parts = argument.split('_');
    let cell = constraint.cell(parts.next().unwrap_or(""))?;
    let digit = |part: &str| {
        let digit = part.parse().ok().and_then(Digit::new).filter(|digit| digit.index() < size);
        digit.ok_or_else(|| {
            GameError::malformed(format!("`{part:.20}` in {cell} is no digit of a {size}x{size}"))
        })
    };
    Ok((cell, parts.map(digit).collect::<Result<_, _>>()?))
}

/// The regions. The cells of a label with the wrong count are in no region.
fn jigsaw(layout: &str, size: usize) -> Result<Vec<Vec<Cell>>, GameError> {
    let mut regions = maps::grouped(size, layout.chars().map(Some));
    let labels = regions.len();
    regions.retain(|cells| cells.len() == size);
    if layout.chars().count() != size * size || labels > regions.len() + 1 {
        return Err(GameError::malformed(format!(
            "`.Jigsaw` needs {} labels, each {size} times",
            size * size
        )));
    }
    Ok(regions)
}
