//! Drawings that no rule was made of, and that mean nothing more all the same.

use ninefold_base::Cell;
use ninefold_core::rules::Rules;
use ninefold_prose::Statement;

use crate::element::{Element, Form};
use crate::palette::NEAR;
use crate::paths;
use crate::plane::distance;

/// A frame or a pointer belongs to a number outside the grid that is this near.
const BESIDE_NUMBER: f32 = 0.6;
/// A line may be tagged with so many letters of its name, for those who cannot tell its colour.
const LONGEST_TAG: usize = 3;

/// Marks the trimmings among the elements as used.
pub(crate) fn mark(
    elements: &[Element],
    is_used: &mut [bool],
    statement: &Statement,
    prose: &str,
    rules: &Rules,
) {
    let used = Vec::from_iter(
        elements.iter().zip(&*is_used).filter(|(_, is_used)| **is_used).map(|(element, _)| element),
    );
    let mut shades = Vec::new();
    for (index, element) in elements.iter().enumerate() {
        let is_trimming = match element.form {
            _ if is_used[index] => continue,
            _ if is_called_decoration(element, statement) => true,
            Form::Shape | Form::Stroke => used.iter().any(|number| {
                number.form == Form::Outside
                    && distance(number.place, element.place) < BESIDE_NUMBER
            }),
            Form::Text | Form::Letter => is_tag(element, &used, prose),
            Form::Shade => {
                shades.push(index);
                false
            }
            _ => false,
        };
        is_used[index] = is_trimming;
    }
    for shades in paths::components(shades, |&a, &b| elements[a].paint.is_like(elements[b].paint)) {
        let cells = Vec::from_iter(shades.iter().flat_map(|&shade| elements[shade].cells.clone()));
        if !prose.is_empty() && only_tints_clues(&cells, rules) {
            for shade in shades {
                is_used[shade] = true;
            }
        }
    }
}

/// A remark that names no colour excuses only what could be no clue.
fn is_called_decoration(element: &Element, statement: &Statement) -> bool {
    statement.decorations.iter().any(|decoration| match element.form {
        _ if !decoration.tints.is_empty() => {
            decoration.tints.iter().any(|&tint| element.paint.misfit(tint) < NEAR)
        }
        Form::Shade => decoration.is_shading,
        form => matches!(form, Form::Shape | Form::Stroke | Form::Spot),
    })
}

/// Whether a text is a few letters on a line, which the prose has too.
fn is_tag(text: &Element, used: &[&Element], prose: &str) -> bool {
    let is_on_line = |line: &&Element| {
        line.form == Form::Line && text.cells.iter().any(|cell| line.cells.contains(cell))
    };
    text.label.len() <= LONGEST_TAG
        && text.label.chars().all(|symbol| symbol.is_ascii_alphabetic())
        && used.iter().any(is_on_line)
        && prose.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word == text.label)
}

/// Whether the cells of one tint are just those of some whole regions, or of some whole clues of one kind.
fn only_tints_clues(cells: &[Cell], rules: &Rules) -> bool {
    let is_covered_by = |groups: Vec<&[Cell]>| {
        let within = Vec::from_iter(
            groups.into_iter().filter(|group| group.iter().all(|cell| cells.contains(cell))),
        );
        cells.iter().all(|cell| within.iter().any(|group| group.contains(cell)))
    };
    let mut kinds = rules.list().chunk_by(|a, b| a.kind() == b.kind());
    kinds.any(|rules| is_covered_by(rules.iter().flat_map(|rule| rule.groups()).collect()))
}
