//! OpenSudoku's XML, read a few lines at a time.

use quick_xml::events::{BytesStart, Event};

use super::symbols::{self, Token};
use super::{ReadError, ReadErrorKind, Record};
use crate::format::Format;
use crate::model::Puzzle;

/// The most lines that one tag or comment may span.
const MOST_LINES: usize = 200;

#[derive(Default)]
pub(super) struct Xml {
    /// The text from the start of an unfinished tag or comment.
    pending: String,
    state: State,
    /// The collection's name, and whether its element is open.
    name: String,
    in_name: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Prologue,
    Games,
    Ended,
    /// An error has said that nothing here can be read.
    Refused,
}

pub(super) fn starts(line: &str) -> bool {
    let start = line.trim_start().chars().take(12).collect::<String>().to_ascii_lowercase();
    ["<?xml", "<opensudoku", "<svg", "<html", "<!doctype"].iter().any(|tag| start.starts_with(tag))
}

impl Xml {
    pub fn has_ended(&self) -> bool {
        self.state == State::Ended
    }

    /// The error, if the input stops here.
    pub fn cut_short(&self, line: u64) -> Option<ReadError> {
        (self.state == State::Games)
            .then(|| ReadError::malformed("this XML is cut short").on_line(line))
    }

    /// The games that end on this line.
    pub fn add(&mut self, text: &str, line: u64) -> Vec<Result<Record, ReadError>> {
        let text = std::mem::take(&mut self.pending) + text + "\n";
        let mut reader = quick_xml::Reader::from_str(&text);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        let mut records = Vec::new();
        while self.state != State::Refused {
            let start = reader.buffer_position() as usize;
            let result =
                match reader.read_event() {
                    Ok(Event::Eof) => break,
                    Ok(event) => self.take(event, line),
                    Err(quick_xml::Error::Syntax(_))
                        if text.lines().count() < MOST_LINES && text.len() < 1 << 20 =>
                    {
                        self.pending = text.get(start..).unwrap_or("").to_owned();
                        break;
                    }
                    Err(error) => Some(Err(self
                        .refuse(ReadError::malformed(format!("this is not valid XML: {error}"))))),
                };
            records.extend(result.map(|record| record.map_err(|error| error.on_line(line))));
        }
        records
    }

    fn refuse(&mut self, error: ReadError) -> ReadError {
        self.state = State::Refused;
        error
    }

    fn take(&mut self, event: Event, line: u64) -> Option<Result<Record, ReadError>> {
        let is_root = |name: &[u8]| name.to_ascii_lowercase().starts_with(b"opensudoku");
        match &event {
            Event::Start(tag) | Event::Empty(tag) if self.state != State::Games => match &tag
                .name()
                .0
                .to_ascii_lowercase()[..]
            {
                name if is_root(name) => {
                    self.state =
                        if matches!(event, Event::Start(_)) { State::Games } else { State::Ended }
                }
                b"svg" => {
                    return Some(Err(self.refuse(ReadError::new(
                        ReadErrorKind::Binary,
                        "this is a picture, not the text of a puzzle",
                    ))));
                }
                _ => {
                    return Some(Err(self.refuse(ReadError::new(
                        ReadErrorKind::NoPuzzle,
                        "this is a web page or other XML, not an OpenSudoku file",
                    ))));
                }
            },
            Event::Start(tag) | Event::Empty(tag) if tag.name().0.eq_ignore_ascii_case(b"game") => {
                return Some(
                    game(tag, line).map(|record| record.titled(Some(self.name.trim().to_owned()))),
                );
            }
            Event::Start(tag) if tag.name().0.eq_ignore_ascii_case(b"name") => {
                (self.in_name, self.name) = (true, String::new())
            }
            Event::End(tag) if is_root(tag.name().0) => self.state = State::Ended,
            Event::End(_) => self.in_name = false,
            _ if !self.in_name || self.name.len() > 1000 => {}
            Event::Text(text) => self.name += &text.decode().ok()?,
            Event::CData(text) => self.name += &text.decode().ok()?,
            Event::GeneralRef(entity) => {
                self.name +=
                    &quick_xml::escape::unescape(&format!("&{};", entity.decode().ok()?)).ok()?
            }
            _ => {}
        }
        None
    }
}

fn game(tag: &BytesStart, line: u64) -> Result<Record, ReadError> {
    let data = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.0.eq_ignore_ascii_case(b"data"));
    let data = data.and_then(|data| Some(data.unescape_value().ok()?.into_owned()));
    let data = data.ok_or_else(|| ReadError::malformed("this game has no `data`"))?;
    let read = |cells: &str| {
        symbols::grid(Token::line(cells).chars()).map_err(|error| error.moved_to(line))
    };
    let Some(saved) = data.trim().strip_prefix("version:") else {
        let side = data.trim().len().isqrt();
        let is_other_size = side != 9 && side * side == data.trim().len() && side >= 4;
        return if is_other_size {
            Err(ReadError::other_size(side))
        } else {
            Ok(Record::new(read(data.trim())?, Format::Line, line))
        };
    };
    // A saved game has for each cell its value, its notes, and whether the player may edit it.
    let cells = saved
        .trim_start()
        .split_once(char::is_whitespace)
        .map_or("", |(_, cells)| cells.trim().trim_end_matches('|'));
    let fields: Vec<&str> = cells.split('|').take(1000).collect();
    if ![3 * 81, 4 * 81].contains(&fields.len()) {
        return Err(ReadError::malformed("this saved game does not have 81 cells"));
    }
    let cells = fields.chunks(fields.len() / 81);
    let grid = read(&cells.clone().map(|cell| cell[0]).collect::<String>())?;
    let givens = read(
        &cells
            .clone()
            .map(|cell| if cell.last() == Some(&"0") { cell[0] } else { "0" })
            .collect::<String>(),
    )?;
    let puzzle = Puzzle::new(givens)
        .with_progress(&grid.into())
        .map_err(|error| ReadError::malformed(error.to_string()))?;
    let has_notes = cells
        .flat_map(|cell| &cell[1..cell.len() - 1])
        .any(|note| !matches!(*note, "" | "-" | "0"));
    let record = Record::new(puzzle, Format::Hodoku, line);
    Ok(if has_notes {
        record.warned("this saved game's notes are left out".to_owned())
    } else {
        record
    })
}
