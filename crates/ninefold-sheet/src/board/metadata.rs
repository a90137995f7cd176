//! What a board says about itself: its title, its prose, its solution and its fog.

use ninefold_syntax::json::{is_set, items, text_of};
use serde_json::Value;

use super::draft::{Board, Group};
use super::values::{Place, place_named, plain_text};
use crate::error::SheetError;

/// The entries that can state no rule, in lower case. So are the messages, whose names start with `msg`.
const HARMLESS: &str = "id source version date created url link video videos difficulty rating tags \
    license copyright successmessage giftmessage nextpuzzle sudorkle customstyle bgimageopacity \
    bgimagetarget";

/// What editors and importers write where the setter has written nothing.
const NO_TITLES: [&str; 3] = ["Untitled", "Untitled puzzle", "Nameless Sudoku"];
const NO_AUTHORS: [&str; 2] = ["Unknown", "SCF import"];
const NO_PROSE: &str = "No rules provided";

impl Board {
    /// Reads each entry of an object.
    pub fn read_metadata(&mut self, metadata: &Value) -> Result<(), SheetError> {
        for (key, value) in metadata.as_object().into_iter().flatten() {
            self.read_entry(key, value)?;
        }
        Ok(())
    }

    /// Reads the label of a cage that has no cells. Older puzzles keep an entry there, as `title: Words`.
    pub fn read_labelled_entry(&mut self, label: &str) -> Result<(), SheetError> {
        match label.split_once(':') {
            Some((key, _)) if key.eq_ignore_ascii_case("foglight") => {
                let places = self.places_in(label)?;
                self.light(places);
                Ok(())
            }
            Some((key, value)) => self.read_entry(key.trim(), &value.trim_start().into()),
            None if label.eq_ignore_ascii_case("foglight") => {
                self.light([]);
                Ok(())
            }
            None => Ok(()),
        }
    }

    /// Reads one entry. One that is not known may be a rule.
    pub fn read_entry(&mut self, key: &str, value: &Value) -> Result<(), SheetError> {
        if !is_set(value) {
            return Ok(());
        }
        match &*key.to_lowercase() {
            "title" => self.sheet.title = words(value, &NO_TITLES).or(self.sheet.title.take()),
            "author" => self.sheet.author = words(value, &NO_AUTHORS).or(self.sheet.author.take()),
            "rules" | "ruleset" => self.add_prose(value),
            "solution" => self.solution = symbols(value, self.rows * self.columns),
            "antiknight" => self.switch_on("anti-knight"),
            "antiking" => self.switch_on("anti-king"),
            "norowcol" => self.has_no_lines = true,
            "triggereffect" => self.read_triggers(value)?,
            "bgimage" => self.leave_unread("a background image".to_owned()),
            name if name.starts_with("msg") || HARMLESS.split(' ').any(|known| known == name) => {}
            _ => self.leave_field_unread(key),
        }
        Ok(())
    }

    /// Puts fog on the board, and clears these cells of it.
    pub fn light(&mut self, places: impl IntoIterator<Item = Place>) {
        self.lit.get_or_insert_default().extend(places);
    }

    fn add_prose(&mut self, value: &Value) {
        let text = words(value, &[]).filter(|text| !text.starts_with(NO_PROSE));
        match (&mut self.sheet.prose, text) {
            (_, None) => {}
            (Some(prose), Some(text)) if *prose == text => {}
            (Some(prose), Some(text)) => prose.extend(["\n", &text]),
            (prose, text) => *prose = text,
        }
    }

    fn read_triggers(&mut self, list: &Value) -> Result<(), SheetError> {
        for item in items(list) {
            if item["effect"]["type"] == "foglight" {
                let cells = self.places_in(&text_of(&item["trigger"]["cell"]))?;
                let clears = self.places_in(&text_of(&item["effect"]["cells"]))?;
                self.triggers.push([cells, clears]);
                self.light([]);
            } else if is_set(item) {
                self.leave_unread("a trigger that does not clear fog".to_owned());
            }
        }
        Ok(())
    }

    /// The cells that text such as `r1c1r1c2,r4c4-r6c6` names. A hyphen spans a rectangle.
    fn places_in(&mut self, text: &str) -> Result<Group, SheetError> {
        let mut places = Vec::new();
        let mut corner: Option<Place> = None;
        for part in text.split(['r', 'R']) {
            let name = part.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
            let Some(last) = place_named(&format!("r{name}")) else { continue };
            let first = corner.take().unwrap_or(last);
            let known = places.len();
            for row in first.0..=last.0 {
                places.extend((first.1..=last.1).map(|column| (row, column)));
            }
            self.count_points(places.len() - known)?;
            corner = part.ends_with('-').then_some(last);
        }
        Ok(places)
    }
}

/// The text of a string or of a list of lines, unless it is blank or one of the defaults.
fn words(value: &Value, defaults: &[&str]) -> Option<String> {
    let text = match value {
        Value::Array(lines) => Vec::from_iter(lines.iter().map(plain_text)).join("\n"),
        _ => plain_text(value),
    };
    let is_default = defaults.iter().any(|default| default.eq_ignore_ascii_case(&text));
    (!text.trim().is_empty() && !is_default).then_some(text)
}

/// The symbols of a solution, which is a list, a string with commas, or a character for each cell.
fn symbols(solution: &Value, count: usize) -> Vec<String> {
    if let Value::Array(list) = solution {
        return list.iter().take(count + 1).map(text_of).collect();
    }
    let text = text_of(solution);
    let text = if text.chars().count() > count { text.trim() } else { &text };
    if text.contains(',') {
        text.split(',').take(count + 1).map(String::from).collect()
    } else {
        text.chars().take(count + 1).map(String::from).collect()
    }
}
