//! A player's words for what was not read.

use ninefold_prose::Figure;

use super::offers::Drawings;
use crate::element::{Element, Form};
use crate::judge::Objection;
use crate::phrases;

/// Such as `the 4 orange lines`.
pub(super) fn drawings(drawings: &Drawings) -> String {
    let first = &drawings.elements[drawings.members[0]];
    let count = match first.form {
        Form::Shade => 1,
        // A line may be drawn in pieces.
        Form::Line => drawings.instances(Figure::Line).len(),
        _ => drawings.members.len(),
    };
    let [noun, place] = noun_and_place(first);
    match count {
        0 | 1 => format!("the {noun}{place}"),
        _ => format!("the {count} {noun}s{place}"),
    }
}

/// What an element is called, and any words that tell it from others of that name.
fn noun_and_place(element: &Element) -> [String; 2] {
    let hue = element.paint.hue().name();
    let tinted = |noun: &str| {
        if element.paint.is_colorful() { format!("{hue} {noun}") } else { noun.to_owned() }
    };
    let noun = match element.form {
        Form::Cage => tinted("cage"),
        Form::Outside => tinted("clue"),
        Form::Letter if element.label.parse::<i32>().is_ok() => tinted("number"),
        Form::Letter => format!("“{:.20}” mark", element.label),
        Form::Text => "label".to_owned(),
        Form::Stroke => format!("{hue} stroke"),
        _ => element.name(),
    };
    let place = match element.form {
        Form::Outside | Form::Pointer => " outside the grid",
        Form::Letter => " between cells",
        Form::Corner => " where four cells meet",
        Form::Spot => " within the cells",
        _ => "",
    };
    [noun, place.to_owned()]
}

/// A phrase without the details in brackets, which are for a setter, and may tell of what the fog hides.
pub(super) fn phrase(phrase: &str) -> String {
    if let Some(sentence) = phrases::sentence_in(phrase) {
        return format!("the sentence “{sentence}”");
    } else if let Some(objection) = Objection::of_phrase(phrase) {
        return format!("{} what was read", objection.opening());
    }
    let brief = phrase.split(" (").next().unwrap_or(phrase).replace("the field ", "the setting ");
    let mut words = String::new();
    for (index, part) in brief.split('`').enumerate() {
        words += &if index % 2 == 1 { format!("“{part}”") } else { part.to_owned() };
    }
    words
}
