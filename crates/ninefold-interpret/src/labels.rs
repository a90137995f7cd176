//! Gives each text to the shape that it stands in, or says what it is by itself.

use ninefold_base::Cell;
use ninefold_sheet::{Point, Text};

use crate::element::{Element, Form};
use crate::palette::Paint;
use crate::plane::{ON_LINE, cell_at, cell_in, cells_around, distance};

/// Each sign, with the direction in which it points as quarter turns clockwise from the right.
const SIGNS: [(&str, i32); 4] = [(">＞›˃❯ᐳ", 0), ("∨˅⌄⋁ᐯ", 1), ("<＜‹˂❮ᐸ", 2), ("^∧˄⌃⋀ᐱΛ", 3)];

/// Adds a text to the elements.
pub(crate) fn add(text: &Text, elements: &mut Vec<Element>, size: usize) {
    let words = text.text.trim();
    if let Some(owner) = elements.iter_mut().find(|element| holds(element, text.center)) {
        if !owner.label.is_empty() {
            owner.label.push(' ');
        }
        owner.label += words;
        return;
    }
    let paint = Paint::of(text.color);
    let cells = cells_around(text.center, ON_LINE, size);
    let (form, cells) = match cells[..] {
        _ if cell_at(text.center, size).is_none() => {
            (Form::Outside, line_beside(text.center, size))
        }
        [first, second] => match sign(text, first, second) {
            Some(larger_first) => {
                elements.push(Element::new(Form::Sign, paint, larger_first, text.center));
                return;
            }
            None => (Form::Letter, cells),
        },
        _ => (Form::Text, cells),
    };
    // White text is hidden, unless it lies on something.
    if !paint.is_white() || form != Form::Outside {
        elements.push(Element {
            label: words.to_owned(),
            ..Element::new(form, paint, cells, text.center)
        });
    }
}

fn holds(element: &Element, point: Point) -> bool {
    let reach = match element.form {
        Form::Dot => 0.15,
        Form::Corner => 0.36,
        Form::Cage if element.label.is_empty() => 0.3,
        _ => return false,
    };
    distance(element.place, point) < reach
}

/// The two cells of a sign on their edge, the larger first. A turned V is a sign too.
fn sign(text: &Text, first: Cell, second: Cell) -> Option<Vec<Cell>> {
    let turns = (text.angle / 90.0).round().rem_euclid(4.0) as i32;
    let mut symbols = text.text.trim().chars();
    let symbol = symbols.next().filter(|_| symbols.next().is_none())?;
    let turned_v = (symbol.eq_ignore_ascii_case(&'v') && turns != 0).then_some(1);
    let own = SIGNS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|&(_, turns)| turns);
    let direction = (own.or(turned_v)? + turns) % 4;
    Some(if direction < 2 { vec![first, second] } else { vec![second, first] })
}

/// The row or column that a point outside the grid looks along, nearest cell first.
fn line_beside(point: Point, size: usize) -> Vec<Cell> {
    let last = size as i32 - 1;
    let row = point.y.floor() as i32;
    let column = point.x.floor() as i32;
    let inwards = |line: i32| isize::from(line < 0) - isize::from(line > last);
    let step = (inwards(row), inwards(column));
    match cell_in(row.clamp(0, last), column.clamp(0, last), size) {
        Some(first) if (step.0 == 0) != (step.1 == 0) => first.ray(step, size).collect(),
        _ => Vec::new(),
    }
}
