//! The stages of reading, in their order.
//!
//! | Stage | Makes |
//! |---|---|
//! | `ninefold_syntax::source` | Lines of text, from bytes |
//! | `containers` | Records, from JSON, XML and tables. It has `classify` say what each other line is |
//! | `group::iss`, `group::maps` | Rules and records, from the lines of ISS's text and of maps |
//! | `group::sized_grids`, `group::rows` | Records, from the rows of other sizes and of a 9x9 |
//! | `group::games` | One record, from the grids and moves of a saved game |
//! | `records` | Each record with its rules, and the headings between them |
//! | `titles` | Each record with its title, or its refusal if words name a rule that it lacks |
//!
//! A stage takes the parts that it knows, and passes on the others in their order. No stage sees
//! the state of another, so each can be read and changed alone.

use std::collections::VecDeque;

use ninefold_syntax::source::Piece;

use super::containers::Containers;
use super::group::{Games, IssTexts, Maps, Rows, SizedGrids};
use super::options::Options;
use super::parser::Parser;
use super::records::Records;
use super::rule_names::Doubt;
use super::stage::{Part, Stage};
use super::titles::Titles;
use super::{ReadError, Reading};

pub(super) struct Pipeline {
    containers: Containers,
    iss_texts: IssTexts,
    maps: Maps,
    sized_grids: SizedGrids,
    rows: Rows,
    games: Games,
    records: Records,
    titles: Titles,
    /// The parts on their way into a stage.
    parts: Vec<Part>,
    /// The parts on their way out of it. It is a field only so that its memory is reused.
    passed: Vec<Part>,
    /// The finished records, in order.
    pub ready: VecDeque<Reading>,
}

impl Pipeline {
    pub fn new(options: &Options) -> Pipeline {
        Pipeline {
            containers: Containers::new(options.column.clone(), Parser::new(first_record)),
            iss_texts: IssTexts::default(),
            maps: Maps::default(),
            sized_grids: SizedGrids::default(),
            rows: Rows::new(options.format),
            games: Games::default(),
            records: Records::default(),
            titles: Titles::new(options.clone()),
            parts: Vec::new(),
            passed: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    pub fn take(&mut self, piece: Piece) {
        self.containers.take(piece, &mut self.parts);
        self.run();
    }

    /// Takes a record that has no lines, such as a picture's, or a failure of the input.
    pub fn take_record(&mut self, reading: Reading) {
        self.signal(Part::Record(reading));
    }

    pub fn pause(&mut self) {
        self.signal(Part::Pause);
    }

    pub fn finish(&mut self) {
        self.signal(Part::End);
    }

    /// Whether a puzzle on one line would be a record as it stands. The record before it may still
    /// be held, for [`release`](Self::release) to give out.
    pub fn is_idle(&self) -> bool {
        let stages: [&dyn Stage; 7] = [
            &self.iss_texts,
            &self.maps,
            &self.sized_grids,
            &self.rows,
            &self.games,
            &self.records,
            &self.titles,
        ];
        self.containers.is_idle() && stages.iter().all(|stage| stage.is_idle())
    }

    /// Gives out the last record. The caller knows that the next line is a puzzle, and adds nothing to it.
    pub fn release(&mut self) {
        self.records.release(&mut self.parts);
        self.run_titles();
    }

    fn signal(&mut self, part: Part) {
        self.containers.signal(part, &mut self.parts);
        self.run();
    }

    fn run(&mut self) {
        self.run_without_titles();
        self.run_titles();
    }

    fn run_without_titles(&mut self) {
        let parts = &mut self.parts;
        let passed = &mut self.passed;
        pass(&mut self.iss_texts, parts, passed);
        pass(&mut self.maps, parts, passed);
        pass(&mut self.sized_grids, parts, passed);
        pass(&mut self.rows, parts, passed);
        pass(&mut self.games, parts, passed);
        pass(&mut self.records, parts, passed);
    }

    fn run_titles(&mut self) {
        pass(&mut self.titles, &mut self.parts, &mut self.passed);
        for part in self.parts.drain(..) {
            if let Part::Record(reading) = part {
                self.ready.push_back(reading);
            }
        }
    }
}

/// Leaves in `parts` what the stage makes of them.
fn pass(stage: &mut impl Stage, parts: &mut Vec<Part>, passed: &mut Vec<Part>) {
    for part in parts.drain(..) {
        stage.take(part, passed);
    }
    std::mem::swap(parts, passed);
}

/// The first record in the lines of a table's cell or a JSON string. Its doubts are left for the
/// file's own pipeline to settle, which knows the user's options.
fn first_record(text: &str) -> Reading {
    let mut pipeline = Pipeline::new(&Options::default());
    for (text, line) in text.lines().zip(1..) {
        let piece = Piece { text: text.into(), line, starts_line: true, ends_line: true };
        pipeline.containers.take(piece, &mut pipeline.parts);
    }
    pipeline.containers.signal(Part::End, &mut pipeline.parts);
    pipeline.run_without_titles();
    let mut doubts = Vec::new();
    for part in pipeline.parts {
        match part {
            Part::Line(line) => doubts.extend(Doubt::all_said_by(line.doubts(), "its title")),
            Part::Record(reading) => return reading.map(|record| record.with_doubts(doubts)),
            Part::Pause | Part::End => {}
        }
    }
    Err(ReadError::no_puzzle())
}
