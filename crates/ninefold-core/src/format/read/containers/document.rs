//! JSON, XML or other text of many lines that is being read. It ends where its own syntax says, whatever its lines are.

use super::drawing::Drawing;
use crate::format::read::notation::{self, GameReader, SoloSave};
use crate::format::read::syntax::{Found, Item, JsonText, XmlText};
use crate::format::read::{ReadError, ReadErrorKind, Reading};

pub(super) trait Document: Send + Sync {
    /// Takes a line or a piece of one, and returns the records that are now complete.
    fn add(&mut self, text: &str, line: u64) -> Vec<Reading>;

    /// Returns whether the document has ended with this line.
    fn end_line(&mut self) -> bool;

    /// Whether this line cannot be part of it.
    fn is_interrupted_by(&self, _line: &str) -> bool {
        false
    }

    /// The records that are left when it ends, or when the input does, on this line.
    fn finish(&mut self, line: u64) -> Vec<Reading>;
}

/// The document that starts on this line, if one does, and its text there.
pub(super) fn start(text: &str, line: u64) -> Option<(Box<dyn Document>, &str)> {
    if let Some(start) = JsonText::start(text) {
        return Some((Box::new(Json { line, ..Json::default() }), start));
    }
    if let Some(save) = SoloSave::start(text, line) {
        return Some((Box::new(save), text));
    }
    if let Some(drawing) = Drawing::start(text, line) {
        return Some((Box::new(drawing), text));
    }
    XmlText::starts(text).then(|| (Box::new(Xml::default()) as _, text))
}

impl Document for Drawing {
    fn add(&mut self, text: &str, _line: u64) -> Vec<Reading> {
        self.add_line(text);
        Vec::new()
    }

    fn end_line(&mut self) -> bool {
        self.has_ended()
    }

    fn is_interrupted_by(&self, line: &str) -> bool {
        !self.goes_on_with(line)
    }

    fn finish(&mut self, _line: u64) -> Vec<Reading> {
        Vec::from_iter(self.refusal().map(Err))
    }
}

impl Document for SoloSave {
    fn add(&mut self, text: &str, _line: u64) -> Vec<Reading> {
        self.add_entry(text);
        Vec::new()
    }

    fn end_line(&mut self) -> bool {
        false
    }

    fn is_interrupted_by(&self, line: &str) -> bool {
        !self.goes_on_with(line)
    }

    fn finish(&mut self, _line: u64) -> Vec<Reading> {
        vec![self.record()]
    }
}

#[derive(Default)]
struct Json {
    text: JsonText,
    line: u64,
    /// How many records have been taken from its front.
    taken: usize,
}

impl Json {
    /// All records have the first line, so an error among many says which it is.
    fn placed(&mut self, readings: Vec<Reading>) -> Vec<Reading> {
        let (line, first) = (self.line, self.taken + 1);
        self.taken += readings.len();
        let place = |(reading, number): (Reading, usize)| match reading {
            Ok(record) => Ok(record.on_line(line)),
            Err(error) if self.taken == 1 => Err(error.moved_to(line)),
            Err(error) => Err(error.within(&format!("record {number}")).moved_to(line)),
        };
        readings.into_iter().zip(first..).map(place).collect()
    }
}

impl Document for Json {
    fn add(&mut self, text: &str, _line: u64) -> Vec<Reading> {
        self.text.add(text);
        let Some(front) = self.text.make_room() else { return Vec::new() };
        let readings = match Item::parse(&front, self.line) {
            Ok(front) => notation::json_front(front),
            Err(error) => Some(vec![Err(error)]),
        };
        if readings.is_none() {
            self.text.refuse_as_too_large();
        }
        self.placed(readings.unwrap_or_default())
    }

    fn end_line(&mut self) -> bool {
        self.text.end_line()
    }

    fn is_interrupted_by(&self, line: &str) -> bool {
        self.text.is_interrupted_by(line)
    }

    fn finish(&mut self, _line: u64) -> Vec<Reading> {
        match self.text.value().and_then(|text| Item::parse(text, self.line)).map(notation::json) {
            Ok(readings) => self.placed(readings),
            Err(error) => vec![Err(error.on_line(self.line))],
        }
    }
}

#[derive(Default)]
struct Xml {
    text: XmlText,
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Prologue,
    Games(GameReader),
    Ended,
    /// An error has said that nothing here can be read.
    Refused,
}

impl Document for Xml {
    fn add(&mut self, text: &str, line: u64) -> Vec<Reading> {
        let mut readings = Vec::new();
        if matches!(self.state, State::Refused) {
            return readings;
        }
        let read = self.text.add(text, line, |found, text| {
            match (found, self.state) {
                (Found::Root(root), _) => {
                    self.state =
                        State::Games(notation::xml(&root).ok_or_else(|| unknown_root(&root))?);
                }
                (Found::Game(line, game), State::Games(read)) => readings.push(match read(&game) {
                    Ok(record) => {
                        Ok(record.on_line(line).titled(Some(text.collection_name().into())))
                    }
                    Err(error) => Err(error.moved_to(line)),
                }),
                _ => self.state = State::Ended,
            }
            Ok(())
        });
        if let Err(error) = read {
            self.state = State::Refused;
            readings.push(Err(error.on_line(line)));
        }
        readings
    }

    fn end_line(&mut self) -> bool {
        self.text.end_line();
        matches!(self.state, State::Ended)
    }

    fn finish(&mut self, line: u64) -> Vec<Reading> {
        let cut_short = || Err(ReadError::malformed("this XML is cut short").on_line(line));
        Vec::from_iter(matches!(self.state, State::Games(_)).then(cut_short))
    }
}

fn unknown_root(root: &str) -> ReadError {
    match root {
        "svg" => {
            ReadError::new(ReadErrorKind::Binary, "this is a picture, not the text of a puzzle")
        }
        "java" => ReadError::hodoku_solution(),
        _ => ReadError::new(
            ReadErrorKind::NoPuzzle,
            "this is a web page or other XML, not an OpenSudoku or KSudoku file",
        ),
    }
}
