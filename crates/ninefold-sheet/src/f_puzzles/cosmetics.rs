//! The cosmetic entries, which a setter draws freely, or an extension adds to show one of its rules.

use ninefold_syntax::json::{Object, is_set, items, text_of};
use serde_json::Value;

use super::clues::Named;
use super::key::Form;
use super::names::{middle, places, points};
use crate::board::{self, Board, Group, PIXELS, Place, color, fill, number, plain_text};
use crate::color::Color;
use crate::cosmetics::COSMETIC_KEYS;
use crate::drawing::{Drawing, Layer, Shape, Text};
use crate::error::SheetError;
use crate::figures::{label, stroke};

/// SudokuPad's font sizes, in cells: that of a shape's label, and that of a text whose `size` is 1.
const LABEL_FONT: f32 = 0.3;
const TEXT_FONT: f32 = 0.5;

/// The width and the height of a new circle or rectangle in f-puzzles.
const USUAL_SIDE: f32 = 0.5;

/// Each entry is compared with each clue, so past this many clues none is taken for an illustration.
const MOST_COMPARED: usize = 2000;

/// Sorts the entries into drawings and illustrations, and notes which clues they show.
struct Cosmetics<'a> {
    board: &'a mut Board,
    named: Vec<Named>,
    /// For each clue, the cells that no illustration covers yet.
    bare: Vec<Group>,
}

/// Reads the entries, and then states the clues.
pub(super) fn read(
    puzzle: &Object,
    named: Vec<Named>,
    board: &mut Board,
) -> Result<(), SheetError> {
    let bare = named.iter().map(|named| named.places.clone()).collect();
    let mut cosmetics = Cosmetics { board, named, bare };
    for key in COSMETIC_KEYS {
        for item in puzzle.get(key).into_iter().flat_map(items) {
            match key {
                "line" => cosmetics.lines(item)?,
                "cage" => cosmetics.cage(item)?,
                _ => cosmetics.mark(key, item)?,
            }
        }
    }
    for (mut named, bare) in cosmetics.named.into_iter().zip(cosmetics.bare) {
        named.clue.needs_drawing = named.is_built_in || !bare.is_empty();
        board.clues.push(named.clue);
    }
    board.count_points(0)
}

/// The lamp in a cell lights the eight round it too.
pub(super) fn lamp((row, column): Place) -> impl Iterator<Item = Place> {
    (0..9).map(move |index| (row + index / 3 - 1, column + index % 3 - 1))
}

impl Cosmetics<'_> {
    fn lines(&mut self, item: &Value) -> Result<(), SheetError> {
        let Some(ink) = ink(&item["outlineC"]) else { return Ok(()) };
        let width = number(&item["width"])
            .filter(|&width| width > 0.0)
            .map_or(1.0 / PIXELS, |width| width / 2.0);
        for names in items(&item["lines"]) {
            let points = points(names);
            if points.len() > 1 {
                let line = stroke(points, Some(ink), width);
                self.add(item, names, vec![Drawing::Line(line)])?;
            }
        }
        Ok(())
    }

    fn cage(&mut self, item: &Value) -> Result<(), SheetError> {
        let text = text_of(&item["value"]);
        let Ok(cells) = places(&item["cells"]) else {
            self.board.leave_unread("a cage whose cells cannot be read".to_owned());
            return Ok(());
        };
        let is_word =
            |key: &str| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase());
        if cells.is_empty() || text.split_once(": ").is_some_and(|(key, _)| is_word(key)) {
            return self.board.read_labelled_entry(&text);
        }
        if text == "FOW" {
            self.board.light(cells.into_iter().flat_map(lamp));
        } else if text.eq_ignore_ascii_case("foglight") {
            self.board.light(cells);
        } else if item["hidden"] != true {
            let text = ink(&item["fontC"]).map_or(String::new(), |_| plain_text(&item["value"]));
            let drawing = board::cage(cells, text, ink(&item["outlineC"]));
            self.add(item, &item["cells"], Vec::from_iter(drawing))?;
        }
        if is_set(&item["unique"]) || is_set(&item["sum"]) {
            self.board.leave_unread("a cosmetic cage that has a rule".to_owned());
        }
        Ok(())
    }

    /// A rectangle, a circle or a text. The first two may have a label.
    fn mark(&mut self, key: &str, item: &Value) -> Result<(), SheetError> {
        let Some(center) = middle(item) else { return Ok(()) };
        let length = |key: &str| number(&item[key]).filter(|&length| length > 0.0);
        let angle = number(&item["angle"]).unwrap_or(0.0);
        let fill = fill(&item["baseC"]);
        // A shape that names no colour or no size was meant to be seen all the same.
        let border =
            if item["baseC"].is_null() { ink(&item["outlineC"]) } else { color(&item["outlineC"]) };
        let side = |key: &str| if item[key].is_null() { Some(USUAL_SIDE) } else { length(key) };
        let mut drawings = Vec::new();
        if let Some((width, height)) = side("width").zip(side("height"))
            && key != "text"
            && fill.or(border).is_some()
        {
            drawings.push(Drawing::Shape(Shape {
                center,
                width,
                height,
                is_rounded: key == "circle",
                angle,
                fill,
                border,
                border_width: 1.0 / PIXELS,
                layer: Layer::Over,
            }));
        }
        let text = plain_text(&item["value"]);
        if let Some(color) = ink(&item["fontC"]).filter(|_| !text.is_empty()) {
            let size =
                if key == "text" { TEXT_FONT * length("size").unwrap_or(1.0) } else { LABEL_FONT };
            drawings.push(Drawing::Text(Text { angle, ..label(center, &text, size, color) }));
        }
        self.add(item, &item["cells"], drawings)
    }

    fn add(
        &mut self,
        item: &Value,
        names: &Value,
        drawings: Vec<Drawing>,
    ) -> Result<(), SheetError> {
        let Some(last) = drawings.last() else { return Ok(()) };
        let mut cells = places(names).unwrap_or_default();
        cells.sort_unstable();
        cells.dedup();
        if !cells.is_empty()
            && self.named.len() <= MOST_COMPARED
            && self.shows_a_clue(item, &cells, last)
        {
            drawings.into_iter().try_for_each(|drawing| self.board.illustrate(drawing))
        } else {
            drawings.into_iter().try_for_each(|drawing| self.board.draw(drawing))
        }
    }

    /// Whether an entry shows a clue that lies on its cells. An entry that no extension has flagged must lie on
    /// exactly the cells of a clue that nothing shows yet, since one line may carry two rules.
    fn shows_a_clue(&mut self, item: &Value, cells: &[Place], drawing: &Drawing) -> bool {
        let flags = ["isNewConstraint", "fromConstraint", "isLLConstraint"];
        let is_flagged = flags.iter().any(|flag| is_set(&item[flag]));
        let mut is_illustration = false;
        for (named, bare) in self.named.iter().zip(&mut self.bare) {
            if !cells.iter().all(|cell| named.places.binary_search(cell).is_ok()) {
                continue;
            }
            let is_whole = cells.len() == named.places.len();
            let is_its_picture = match (named.undrawn_form, drawing) {
                (Some(Form::Outside), Drawing::Text(text)) => {
                    named.clue.values.iter().any(|&value| text.text.parse() == Ok(value))
                }
                (Some(Form::Lines), Drawing::Line(_)) => is_whole,
                (Some(_), _) => false,
                (None, _) => is_flagged,
            };
            if is_its_picture && bare.iter().any(|cell| cells.binary_search(cell).is_ok()) {
                bare.retain(|cell| cells.binary_search(cell).is_err());
                return true;
            }
            is_illustration |= is_flagged;
        }
        is_illustration
    }
}

/// A colour that is black unless it is stated. `None` if it is transparent.
fn ink(value: &Value) -> Option<Color> {
    if is_set(value) { color(value) } else { Some(Color::BLACK) }
}
