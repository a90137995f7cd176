//! The sentences of the uniqueness family: why the pattern is deadly, and then how it is escaped.

use ninefold_base::{Cell, Digit, Geometry, HouseKind};

use super::escapes::Escape;
use crate::position::Position;
use crate::proof::Deadly;
use crate::technique::words::{self, Focus, Words, and, or};

pub(super) fn rectangle<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> Words {
    let cells = deadly.pattern.cells();
    let given =
        if cells.is_subset(position.empty_cells()) { "" } else { ", and none of them was given" };
    let figure = rectangle_in(position) + given;
    let escaping = deadly.escapes.cells();
    let is_askew = escaping.len() > 1 && position.houses_containing(escaping).next().is_none();
    let (number, inference) = match consequence(deadly, escape, position) {
        (2, inference) if is_askew && cells.is_subset(position.empty_cells()) => (5, inference),
        other => other,
    };
    swappable(deadly, &figure, typed((number, inference)))
}

/// The digit has only the corners in the row and the column of `corner`, which loses the other.
pub(super) fn hidden_rectangle<G: Geometry>(
    deadly: &Deadly<G>,
    corner: Cell,
    digit: Digit,
    position: &Position<G>,
) -> Words {
    let lines =
        words::houses([HouseKind::Row, HouseKind::Column].map(|kind| position.line(corner, kind)));
    let others = deadly.pattern.cells().without(corner);
    let neighbours = others & position.peers(corner);
    let other = and(deadly.pattern.digits().without(digit));
    let inference = format!(
        ". In {lines}, {digit} can only go in the corners. So if {corner} were {other}, {} would be {digit} and {} would be {other}, and no corner would escape",
        and(neighbours),
        and(others - neighbours)
    );
    swappable(deadly, &rectangle_in(position), inference)
}

fn rectangle_in<G: Geometry>(position: &Position<G>) -> String {
    match position.blocks().next() {
        Some(block) => format!("form a rectangle in two {}", block.kind().plural()),
        None => "form a rectangle".to_owned(),
    }
}

pub(super) fn unique_loop<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> Words {
    let figure = "form a loop, with two cells in every house that it touches";
    swappable(deadly, figure, typed(consequence(deadly, escape, position)))
}

pub(super) fn bug<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> Words {
    let (number, inference) = consequence(deadly, escape, position);
    Words {
        focus: Focus::Digits(deadly.escapes.digits()),
        pattern: format!(
            "But for {}, every empty cell has two candidates, and every digit has two places in each house that lacks it",
            and(deadly.escapes.iter())
        ),
        inference: format!(". Such a grid has two solutions or none{}", typed((number, inference))),
    }
}

fn swappable<G: Geometry>(deadly: &Deadly<G>, figure: &str, inference: String) -> Words {
    let (cells, digits) = (deadly.pattern.cells(), deadly.pattern.digits());
    Words {
        focus: Focus::Digits(digits),
        pattern: format!(
            "The cells {} {figure}. If they held only {}, those digits could swap to give a second solution",
            and(cells),
            and(digits)
        ),
        inference,
    }
}

fn typed((number, inference): (u8, String)) -> String {
    format!(". {inference} (type {number})")
}

/// The type of the step, and what follows from the escapes.
fn consequence<G: Geometry>(
    deadly: &Deadly<G>,
    escape: Escape<G>,
    position: &Position<G>,
) -> (u8, String) {
    let (cells, extra) = (deadly.escapes.cells(), deadly.escapes.digits());
    let must = format!("{} must be {}", or(cells), or(extra));
    let all = if cells.len() == 2 { "both" } else { "them all" };
    match escape {
        Escape::LoneCell => {
            (1, format!("Only {} can prevent that, by being {}", and(cells), or(extra)))
        }
        Escape::LoneDigit => (2, format!("So {must}, and no cell that sees {all} can be")),
        Escape::ConjugatePair(house, digit) => (
            4,
            format!("So {must}. The other is then {digit}, which can go nowhere else in {house}"),
        ),
        Escape::XWing(lines, digit) => (
            6,
            format!(
                "So {must}. In {}, {digit} can only go in the corners, so it is in both of those cells or in neither, and it cannot be in both",
                words::houses(lines)
            ),
        ),
        Escape::Subset(subset) => {
            let house = and(position.houses_containing(subset | cells).next());
            let (digits, subset) = (and(position.digits_of(subset)), and(subset));
            (
                3,
                format!(
                    "So {must}. Together with {subset}, that cell uses up {digits} in {house}, and each of those is lost to the cells that see all its places among them"
                ),
            )
        }
    }
}
