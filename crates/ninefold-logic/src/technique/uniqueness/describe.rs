//! The sentences of the uniqueness family: why the pattern is deadly, and then how it is escaped.

use ninefold_base::{Cell, Digit, Geometry, HouseKind};

use super::types::Escape;
use crate::position::Position;
use crate::proof::Deadly;
use crate::technique::words::{self, Focus, Words, and, or};

/// The words of a unique or an avoidable rectangle.
pub(super) fn rectangle<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> Words {
    let is_avoidable = !deadly.pattern.cells().is_subset(position.empty_cells());
    let mut shape = rectangle_shape(position);
    if is_avoidable {
        shape += ", and none of them was given";
    }
    // A unique rectangle of type 2 is called type 5 if its escapes are not all in one house.
    let escaping = deadly.escapes.cells();
    let is_type_5 = matches!(escape, Escape::LoneDigit)
        && !is_avoidable
        && escaping.len() > 1
        && position.houses_containing(escaping).next().is_none();
    let type_number = if is_type_5 { 5 } else { escape.type_number() };
    swappable_cells(deadly, &shape, consequence(deadly, escape, type_number, position))
}

/// The words of a hidden rectangle. In the row and the column of `corner`, the digit can only go in
/// the rectangle's corners, so `corner` loses the rectangle's other digit.
pub(super) fn hidden_rectangle<G: Geometry>(
    deadly: &Deadly<G>,
    corner: Cell,
    digit: Digit,
    position: &Position<G>,
) -> Words {
    let lines =
        words::houses([HouseKind::Row, HouseKind::Column].map(|kind| position.line(corner, kind)));
    let others = deadly.pattern.cells().without(corner);
    let neighbors = others & position.peers(corner);
    let other = and(deadly.pattern.digits().without(digit));
    let inference = format!(
        ". In {lines}, {digit} can only go in the corners. So if {corner} were {other}, {} would be {digit} and {} would be {other}, and no corner would escape",
        and(neighbors),
        and(others - neighbors)
    );
    swappable_cells(deadly, &rectangle_shape(position), inference)
}

fn rectangle_shape<G: Geometry>(position: &Position<G>) -> String {
    match position.blocks().next() {
        Some(block) => format!("form a rectangle in two {}", block.kind().plural()),
        None => "form a rectangle".to_owned(),
    }
}

/// The words of a unique loop.
pub(super) fn unique_loop<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> Words {
    let shape = "form a loop, with two cells in every house that it touches";
    swappable_cells(deadly, shape, consequence(deadly, escape, escape.type_number(), position))
}

/// The words of a bivalue universal grave.
pub(super) fn bug<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> Words {
    let consequence = consequence(deadly, escape, escape.type_number(), position);
    Words {
        focus: Focus::Digits(deadly.escapes.digits()),
        pattern: format!(
            "But for {}, every empty cell has two candidates, and every digit has two places in each house that lacks it",
            and(deadly.escapes.iter())
        ),
        inference: format!(". Such a grid has two solutions or none{consequence}"),
    }
}

/// The words of a pattern of two digits, whose cells have the given shape.
fn swappable_cells<G: Geometry>(deadly: &Deadly<G>, shape: &str, inference: String) -> Words {
    let digits = deadly.pattern.digits();
    Words {
        focus: Focus::Digits(digits),
        pattern: format!(
            "The cells {} {shape}. If they held only {}, those digits could swap to give a second solution",
            and(deadly.pattern.cells()),
            and(digits)
        ),
        inference,
    }
}

/// What follows from the escapes, ending with the number of the type.
fn consequence<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    type_number: u8,
    position: &Position<G>,
) -> String {
    let cells = deadly.escapes.cells();
    let extra = deadly.escapes.digits();
    let must = format!("{} must be {}", or(cells), or(extra));
    let sentence = match escape {
        Escape::LoneCell => format!("Only {} can prevent that, by being {}", and(cells), or(extra)),
        Escape::LoneDigit => {
            let all = if cells.len() == 2 { "both" } else { "them all" };
            format!("So {must}, and no cell that sees {all} can be")
        }
        Escape::Subset(subset) => {
            let house = and(position.houses_containing(subset | cells).next());
            let digits = and(position.digits_of(subset));
            let subset = and(subset);
            format!(
                "So {must}. Together with {subset}, that cell uses up {digits} in {house}, and each of those is lost to the cells that see all its places among them"
            )
        }
        Escape::ConjugatePair(house, digit) => {
            format!("So {must}. The other is then {digit}, which can go nowhere else in {house}")
        }
        Escape::XWing(lines, digit) => format!(
            "So {must}. In {}, {digit} can only go in the corners, so it is in both of those cells or in neither, and it cannot be in both",
            words::houses(lines)
        ),
    };
    format!(". {sentence} (type {type_number})")
}
