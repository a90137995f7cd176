//! SudokuPad's cages. One may be a drawing, a rule for the checker, both, or a place to keep metadata.

use ninefold_syntax::json::{is_set, items, text_of};
use serde_json::Value;

use crate::board::{
    self, Board, Clue, GRAY, Group, Place, color, corner_label, number, plain_text, shade,
};
use crate::color::Color;
use crate::drawing::Drawing;
use crate::error::SheetError;

/// The styles that fill a cage's cells, and the colour of each.
const SHADES: [(&str, Color); 5] = [
    ("extraregion", GRAY),
    ("windoku", GRAY),
    ("fpRowIndexer", Color { rgb: 0x7cc77c, alpha: 0x80 }),
    ("fpColumnIndexer", Color { rgb: 0xc77c7c, alpha: 0x80 }),
    ("fpBoxIndexer", Color { rgb: 0x7c7cc7, alpha: 0x80 }),
];

/// The cells of a list in which each is a row and a column, sorted. An empty list is abbreviated to one that
/// holds an empty object.
pub(super) fn places(list: &Value) -> Group {
    let place = |pair: &Value| Some((number(&pair[0])? as i32, number(&pair[1])? as i32));
    let mut places: Group = items(list).filter_map(place).collect();
    places.sort_unstable();
    places.dedup();
    places
}

pub(super) fn read(cages: &Value, board: &mut Board) -> Result<(), SheetError> {
    let mut others = Vec::new();
    for cage in items(cages) {
        let places = places(&cage["cells"]);
        let label = text_of(&cage["value"]);
        board.count_points(places.len())?;
        if places.is_empty() {
            board.read_labelled_entry(&label)?;
        } else if label.split(':').next().is_some_and(|key| key.eq_ignore_ascii_case("foglight")) {
            board.read_labelled_entry(&label)?;
            board.light(places);
        } else {
            others.push((cage, places));
        }
    }
    others.into_iter().try_for_each(|(cage, places)| read_cage(cage, places, board))
}

fn read_cage(cage: &Value, places: Group, board: &mut Board) -> Result<(), SheetError> {
    let style = cage["style"].as_str();
    if style == Some("box") && cage["unique"] != false {
        board.add_region(places);
        return Ok(());
    }
    let drawings = drawings(cage, &places);
    let is_unique = cage["unique"] == true && (drawings.is_empty() || may_differ(&places, board));
    // Importers give every house the sum of the numbers up to its length.
    let is_house = cage["type"] == "rowcol" || style == Some("extraregion");
    let total = number(&cage["sum"]).filter(|_| !(is_house && is_unique)).map(|sum| sum as i32);
    let label = plain_text(&cage["value"]);
    let id = match total {
        _ if is_unique && style == Some("extraregion") => "extra-region",
        None if is_unique && drawings.is_empty() => {
            board.hidden.push(places);
            return Ok(());
        }
        _ if is_unique => "cage",
        Some(_) => "sum",
        None => return drawings.into_iter().try_for_each(|drawing| board.draw(drawing)),
    };
    board.clues.push(Clue { needs_drawing: false, ..Clue::new(id, total, vec![places]) });
    let says_no_more = label.is_empty() || total.is_some_and(|total| label.parse() == Ok(total));
    for drawing in drawings {
        if says_no_more { board.illustrate(drawing)? } else { board.draw(drawing)? }
    }
    Ok(())
}

/// SudokuPad lets the digits of a drawn cage repeat if they do so in the stored solution.
fn may_differ(places: &[Place], board: &Board) -> bool {
    if places.len() > board.rows.max(board.columns) {
        return false;
    }
    let mut seen = Vec::new();
    for symbol in places.iter().filter_map(|&place| board.solution.get(board.index_of(place)?)) {
        if seen.contains(&symbol) {
            return false;
        }
        if !matches!(symbol.as_str(), "." | "?" | "0") {
            seen.push(symbol);
        }
    }
    true
}

/// What is seen of a cage.
fn drawings(cage: &Value, places: &[Place]) -> Vec<Drawing> {
    if cage["hidden"] == true {
        return Vec::new();
    }
    let ink = |keys: [&str; 2]| match keys.iter().find(|key| is_set(&cage[key])) {
        Some(key) => color(&cage[key]),
        None => Some(Color::BLACK),
    };
    let label = ink(["fontC", "textColor"]).map_or(String::new(), |_| plain_text(&cage["value"]));
    let has_outline = match cage["style"].as_str() {
        Some(style) => !matches!(style, "" | "hidden"),
        None => cage["type"] != "rowcol" && cage["type"] != "disjoint",
    };
    let outline = ink(["outlineC", "borderColor"]).filter(|_| has_outline);
    let Some(&(_, fill)) = SHADES.iter().find(|(style, _)| cage["style"] == *style) else {
        return Vec::from_iter(board::cage(places.to_vec(), label, outline));
    };
    let shades = places.iter().map(|&place| Drawing::Shape(shade(place, fill)));
    shades.chain((!label.is_empty()).then(|| corner_label(places[0], label))).collect()
}
