//! The rules under one key. A clue that states no rule, but is drawn all the same, becomes a free drawing.

use std::iter;

use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use super::key::{Form, Key};
use super::names::{middle, place, places};
use crate::board::{self, Board, Clue, Group, PIXELS, Place, center_of, plain_text};
use crate::color::Color;
use crate::drawing::{Drawing, Layer, Line, Shape};
use crate::error::SheetError;
use crate::figures::{disc, label, moved, stroke};

/// The sizes that SudokuPad gives to the parts of a clue, in cells.
const OUTSIDE_FONT: f32 = 0.5;
const THIN_LINE: f32 = 2.0 / PIXELS;
const QUADRUPLE_DIAMETER: f32 = 0.7;
/// Where a little killer's arrow starts and ends, from the middle of its cell along each axis.
const POINTER_ENDS: [f32; 2] = [0.3, 0.48];

/// A rule that a key states, with what is needed to find the cosmetic entries that show it.
pub(super) struct Named {
    pub clue: Clue,
    /// The cells on which it is drawn, sorted.
    pub places: Group,
    /// The form of its key, if the sites draw nothing for that.
    pub undrawn_form: Option<Form>,
    /// Whether no cosmetic entry can take the place of its drawing.
    pub is_built_in: bool,
}

/// What the items of the keys come to.
#[derive(Default)]
pub(super) struct Clues {
    pub named: Vec<Named>,
    drawings: Vec<Drawing>,
    size: i32,
}

/// Reads one item of a key's list. An error says what is wrong with it.
type ReadItem<'a> = &'a dyn Fn(&mut Clues, &Value) -> Result<(), String>;

impl Clues {
    /// Reads the items under a key, and tells whether the key is known. The keys that are named here have
    /// items that fit no [`Form`].
    pub fn read(
        &mut self,
        name: &str,
        key: Option<Key>,
        list: &Value,
        board: &mut Board,
    ) -> Result<bool, SheetError> {
        let read_item: ReadItem = match (name, key) {
            ("arrow", _) => &Clues::arrow,
            ("xv", _) => &Clues::xv,
            ("quadruple", _) => &Clues::quadruple,
            ("clone", _) => &Clues::clones,
            ("littlekillersum", _) => &Clues::little_killer,
            ("killercage", _) => &Clues::cage,
            (_, Some(key)) if key.form == Form::Flag => {
                board.switch_on(key.id);
                return Ok(true);
            }
            (_, Some(key)) => &move |clues, item| clues.declared(key, item),
            (_, None) => return Ok(false),
        };
        if !list.is_array() {
            board.leave_unread(format!("`{name}`, which must be a list"));
        }
        self.size = board.rows as i32;
        for item in items(list) {
            let known = self.named.len();
            if let Err(why) = read_item(self, item) {
                board.leave_unread(format!("a clue under `{name}`, where {why}"));
            }
            board.count_points(self.named[known..].iter().map(Named::length).sum())?;
            self.drawings.drain(..).try_for_each(|drawing| board.draw(drawing))?;
        }
        Ok(true)
    }

    fn state(&mut self, clue: Clue) -> &mut Named {
        let mut places = clue.groups.concat();
        places.sort_unstable();
        places.dedup();
        self.named.push(Named { clue, places, undrawn_form: None, is_built_in: false });
        let last = self.named.len() - 1;
        &mut self.named[last]
    }

    /// An editor leaves lines of one cell, and clues with no cells. Those ask nothing, and give no rule.
    fn declared(&mut self, key: Key, item: &Value) -> Result<(), String> {
        if key.form == Form::Outside {
            return self.outside(key, item);
        }
        let value = number(&item["value"])?.filter(|_| key.takes_value);
        let groups = match key.form {
            Form::Cell => vec![vec![place(&item["cell"])?]],
            Form::Lines => lines(item)?,
            _ => vec![places(&item["cells"])?],
        };
        for group in groups.into_iter().filter(|group| !group.is_empty()) {
            let named = self.state(Clue::new(key.id, value, vec![group]));
            named.is_built_in = key.is_built_in;
            named.undrawn_form =
                Some(key.form).filter(|&form| form == Form::Lines && !key.is_built_in);
        }
        Ok(())
    }

    fn outside(&mut self, key: Key, item: &Value) -> Result<(), String> {
        let Ok(value @ Some(_)) = number(&item["value"]) else {
            self.draw_value(item);
            return Ok(());
        };
        let start = place(&item["cell"])?;
        let inwards = |line: i32| i32::from(line == -1) - i32::from(line == self.size);
        let ray = self.ray(start, (inwards(start.0), inwards(start.1)))?;
        let named = self.state(Clue::new(key.id, value, vec![ray]));
        named.places = vec![start];
        named.is_built_in = key.is_built_in;
        named.undrawn_form = Some(Form::Outside).filter(|_| !key.is_built_in);
        Ok(())
    }

    fn cage(&mut self, item: &Value) -> Result<(), String> {
        let cells = places(&item["cells"])?;
        let text = plain_text(&item["value"]);
        let total = if text == "?" { Ok(None) } else { number(&item["value"]) };
        match total {
            _ if cells.is_empty() => {}
            Ok(total) if cells.len() <= self.size as usize => {
                // A cage whose total is 0 has none.
                self.state(Clue::new("cage", total.filter(|&total| total != 0), vec![cells]));
            }
            _ => self.drawings.extend(board::cage(cells, text, Some(Color::BLACK))),
        }
        Ok(())
    }

    fn arrow(&mut self, item: &Value) -> Result<(), String> {
        let mut groups = vec![places(&item["cells"])?];
        groups.extend(lines(item)?);
        if groups.len() > 1 {
            self.state(Clue::new("arrow", None, groups)).is_built_in = true;
        } else {
            self.draw_circle(item);
        }
        Ok(())
    }

    fn xv(&mut self, item: &Value) -> Result<(), String> {
        let id = match &*text_of(&item["value"]).to_uppercase() {
            "X" => "x",
            "V" => "v",
            "" => return Ok(()),
            other => return Err(format!("`{other:.20}` is neither X nor V")),
        };
        self.state(Clue::new(id, None, vec![places(&item["cells"])?]));
        Ok(())
    }

    fn quadruple(&mut self, item: &Value) -> Result<(), String> {
        let mut values = Vec::new();
        for value in items(&item["values"]) {
            values.extend(number(value)?);
        }
        if values.is_empty() {
            self.draw_circle(item);
        } else {
            self.state(Clue {
                values,
                ..Clue::new("quadruple", None, vec![places(&item["cells"])?])
            });
        }
        Ok(())
    }

    fn clones(&mut self, item: &Value) -> Result<(), String> {
        let groups = vec![places(&item["cells"])?, places(&item["cloneCells"])?];
        self.state(Clue::new("clone", None, groups));
        Ok(())
    }

    fn little_killer(&mut self, item: &Value) -> Result<(), String> {
        let start = place(&item["cell"])?;
        let step @ (down, right) = match item["direction"].as_str() {
            Some("UL") => (-1, -1),
            Some("UR") => (-1, 1),
            Some("DL") => (1, -1),
            Some("DR") => (1, 1),
            _ => return Err("it has no direction".to_owned()),
        };
        if let Ok(total @ Some(_)) = number(&item["value"]) {
            let ray = self.ray(start, step)?;
            self.state(Clue::new("little-killer", total, vec![ray])).is_built_in = true;
            return Ok(());
        }
        let along = |share: f32| moved(center_of(start), share * right as f32, share * down as f32);
        let pointer = stroke(POINTER_ENDS.map(along).to_vec(), Some(Color::BLACK), THIN_LINE);
        self.drawings.push(Drawing::Line(Line { has_head: true, ..pointer }));
        self.draw_value(item);
        Ok(())
    }

    /// The cells that one looks at from a place in the ring.
    fn ray(&self, start: Place, (down, right): (i32, i32)) -> Result<Group, String> {
        let is_inside =
            |&(row, column): &Place| row.min(column) >= 0 && row.max(column) < self.size;
        let steps =
            iter::successors(Some(start), |(row, column)| Some((row + down, column + right)));
        let ray: Group = steps.skip(1).take(self.size as usize).take_while(is_inside).collect();
        if ray.is_empty() || ray[0] == start {
            return Err(format!("R{}C{} is not beside the grid", start.0 + 1, start.1 + 1));
        }
        Ok(ray)
    }

    fn draw_value(&mut self, item: &Value) {
        let text = plain_text(&item["value"]);
        if let Some(center) = middle(item).filter(|_| !text.is_empty()) {
            self.drawings.push(Drawing::Text(label(center, &text, OUTSIDE_FONT, Color::BLACK)));
        }
    }

    fn draw_circle(&mut self, item: &Value) {
        let Some(center) = middle(item) else { return };
        self.drawings.push(Drawing::Shape(Shape {
            border: Some(Color::BLACK),
            border_width: THIN_LINE,
            layer: Layer::Over,
            ..disc(center, QUADRUPLE_DIAMETER, Some(Color::WHITE))
        }));
    }
}

impl Named {
    fn length(&self) -> usize {
        self.clue.groups.iter().map(Vec::len).sum()
    }
}

fn number(value: &Value) -> Result<Option<i32>, String> {
    match text_of(value).trim().trim_end_matches(".0") {
        "" => Ok(None),
        text => text.parse().map(Some).map_err(|_| format!("`{text:.20}` is no number")),
    }
}

fn lines(item: &Value) -> Result<Vec<Group>, String> {
    items(&item["lines"]).filter(|names| items(names).count() > 1).map(places).collect()
}
