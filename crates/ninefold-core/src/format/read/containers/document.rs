//! Documents: JSON, XML and other texts of many lines, which end where their own syntax says.

use ninefold_foreign::solo_save::SoloSave;
use ninefold_syntax::json::{Item, JsonText};
use ninefold_syntax::xml::{XmlPart, XmlText};

use super::drawing::Drawing;
use crate::format::read::notation::{self, GameReader, games};
use crate::format::read::parser::Parser;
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
pub(super) fn start(text: &str, line: u64, parser: Parser) -> Option<(Box<dyn Document>, &str)> {
    if let Some(start) = JsonText::start(text) {
        Some((Box::new(Json { parser, text: JsonText::default(), line, taken: 0 }), start))
    } else if let Some(save) = SoloSave::start(text, line) {
        Some((Box::new(save), text))
    } else if let Some(drawing) = Drawing::start(text, line) {
        Some((Box::new(drawing), text))
    } else if XmlText::starts(text) {
        Some((Box::new(Xml::default()), text))
    } else {
        None
    }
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
        let line = self.line();
        let reading = games::as_puzzle(self.game());
        vec![reading.map(|record| record.on_line(line)).map_err(|error| error.moved_to(line))]
    }
}

struct Json {
    parser: Parser,
    text: JsonText,
    /// The line on which it starts.
    line: u64,
    /// How many records it has given out.
    taken: usize,
}

impl Json {
    /// Gives each record the document's first line. So where there are several, an error also says
    /// which record it is.
    fn placed(&mut self, readings: Vec<Reading>) -> Vec<Reading> {
        let first_number = self.taken + 1;
        self.taken += readings.len();
        let place = |(reading, number): (Reading, usize)| match reading {
            Ok(record) => Ok(record.on_line(self.line)),
            Err(error) if self.taken == 1 => Err(error.moved_to(self.line)),
            Err(error) => Err(error.within(&format!("record {number}")).moved_to(self.line)),
        };
        readings.into_iter().zip(first_number..).map(place).collect()
    }
}

impl Document for Json {
    fn add(&mut self, text: &str, _line: u64) -> Vec<Reading> {
        self.text.add(text);
        let Some(front) = self.text.make_room() else { return Vec::new() };
        let readings = match Item::parse(&front, self.line) {
            Ok(front) => self.parser.json_front(front),
            Err(error) => Some(vec![Err(error.into())]),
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
        match self.text.value().and_then(|text| Item::parse(text, self.line)) {
            Ok(value) => self.placed(self.parser.json(value)),
            Err(error) => vec![Err(ReadError::from(error).on_line(self.line))],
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
    /// The root element has not come yet.
    Prologue,
    /// Inside the root element, which has shown how to read the games.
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
        let outcome: Result<(), ReadError> = self.text.add(text, line, |found, text| {
            match (found, self.state) {
                (XmlPart::Root(root), _) => {
                    let read_game = notation::xml(&root).ok_or_else(|| unknown_root(&root))?;
                    self.state = State::Games(read_game);
                }
                (XmlPart::Game(line, game), State::Games(read_game)) => {
                    let title = Some(text.collection_name().to_owned());
                    let reading =
                        read_game(&game).map(|record| record.on_line(line).with_title(title));
                    readings.push(reading.map_err(|error| error.moved_to(line)));
                }
                _ => self.state = State::Ended,
            }
            Ok(())
        });
        if let Err(error) = outcome {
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
        match self.state {
            State::Games(_) => {
                vec![Err(ReadError::malformed("this XML is cut short").on_line(line))]
            }
            _ => Vec::new(),
        }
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
