//! The sentences of the uniqueness family: why the pattern is deadly, and then how it is escaped.

use crate::model::{CellSet, House, Position};
use crate::step::{Conclusions, Constraint, Deadly, Proof};
use crate::technique::words::{self, Focus, Words, and, house_and_digit, or};

pub(super) fn rectangle(proof: &Proof, _: &Conclusions, position: &Position) -> Words {
    let deadly = cited(proof, position);
    let cells = deadly.pattern.cells();
    let figure = if cells.is_subset(position.empty_cells()) {
        "form a rectangle in two boxes"
    } else {
        "form a rectangle in two boxes, and none of them was given"
    };
    let escaping = deadly.escapes.cells();
    let is_askew = escaping.len() > 1 && House::containing(escaping).next().is_none();
    let (number, inference) = match escape(&deadly, proof, position) {
        (2, inference) if is_askew && cells.is_subset(position.empty_cells()) => (5, inference),
        other => other,
    };
    swappable(&deadly, figure, typed((number, inference)))
}

pub(super) fn hidden_rectangle(proof: &Proof, removed: &Conclusions, position: &Position) -> Words {
    let (deadly, removed) = (cited(proof, position), removed.eliminations());
    let (_, digit) = house_and_digit(proof.truths().next());
    let lines = words::houses(proof.truths().filter_map(Constraint::house));
    let others = deadly.pattern.cells() - removed.cells();
    let neighbours = others & removed.cells().seen_by_any();
    let (corner, other) = (and(removed.cells()), and(removed.digits()));
    let inference = format!(
        ". In {lines}, {digit} can only go in the corners. So if {corner} were {other}, {} would be {digit} and {} would be {other}, and no corner would escape",
        and(neighbours),
        and(others - neighbours)
    );
    swappable(&deadly, "form a rectangle in two boxes", inference)
}

pub(super) fn unique_loop(proof: &Proof, _: &Conclusions, position: &Position) -> Words {
    let deadly = cited(proof, position);
    let figure = "form a loop, with two cells in every house that it touches";
    swappable(&deadly, figure, typed(escape(&deadly, proof, position)))
}

pub(super) fn bug(proof: &Proof, _: &Conclusions, position: &Position) -> Words {
    let deadly = cited(proof, position);
    let (number, inference) = escape(&deadly, proof, position);
    Words {
        focus: Focus::Digits(deadly.escapes.digits()),
        pattern: format!(
            "But for {}, every empty cell has two candidates, and every digit has two places in each house that lacks it",
            and(deadly.escapes.iter())
        ),
        inference: format!(". Such a grid has two solutions or none{}", typed((number, inference))),
    }
}

fn cited(proof: &Proof, position: &Position) -> Deadly {
    proof.deadly(position).expect("a finder and its words agree")
}

fn swappable(deadly: &Deadly, figure: &str, inference: String) -> Words {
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
fn escape(deadly: &Deadly, proof: &Proof, position: &Position) -> (u8, String) {
    let (cells, extra) = (deadly.escapes.cells(), deadly.escapes.digits());
    let must = format!("{} must be {}", or(cells), or(extra));
    let all = if cells.len() == 2 { "both" } else { "them all" };
    match Vec::from_iter(proof.truths())[..] {
        [] if cells.len() == 1 => {
            (1, format!("Only {} can prevent that, by being {}", and(cells), or(extra)))
        }
        [] => (2, format!("So {must}, and no cell that sees {all} can be")),
        [Constraint::Digit(house, digit)] => (
            4,
            format!("So {must}. The other is then {digit}, which can go nowhere else in {house}"),
        ),
        [Constraint::Digit(first, digit), Constraint::Digit(second, _)] => (
            6,
            format!(
                "So {must}. In {}, {digit} can only go in the corners, so it is in both of those cells or in neither, and it cannot be in both",
                words::houses([first, second])
            ),
        ),
        _ => {
            let subset: CellSet = proof.truths().map(Constraint::cells).collect();
            let house = and(House::containing(subset | cells).next());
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
