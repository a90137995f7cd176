//! Joins the lines of the Interactive Sudoku Solver's text.
//!
//! Line ends mean nothing in that notation, yet people also keep lists with a puzzle on each line.
//! So lines are one puzzle unless they show otherwise, as by giving one cell twice.

use std::collections::BTreeSet;

use crate::format::read::ReadError;
use crate::format::read::classify::{Kind, Line};
use crate::format::read::notation::iss::{self, is_givens};
use crate::format::read::source::LINE_LIMIT;
use crate::format::read::stage::{Part, Stage};

/// The sparest puzzles with no givens have about this many arguments.
const FEWEST_ARGUMENTS: usize = 14;

/// How many gaps and comments may stand between two lines of one puzzle.
const MOST_ASIDES: usize = 64;

#[derive(Default)]
pub(crate) struct IssTexts {
    /// The lines so far, in groups that each have at most one line that could be a puzzle alone.
    groups: Vec<Group>,
    /// What they state together.
    claims: Claims,
    bytes: usize,
    /// The gaps and comments after the last of them.
    asides: Vec<Line>,
    /// Earlier lines of this run have been puzzles by themselves.
    is_list: bool,
}

struct Group {
    /// The gaps and comments above it.
    heading: Vec<Line>,
    line: u64,
    text: String,
    has_whole_line: bool,
    has_short_line: bool,
    /// It goes on from the group before: with more of the same type, or with other cages.
    continues: bool,
}

/// Each type with each argument that names a cell, a row or a column, or with none.
#[derive(Default)]
struct Claims(BTreeSet<(String, String)>);

impl Stage for IssTexts {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) if matches!(line.kind, Kind::Iss) => self.add(line, out),
            Part::Line(line) if self.may_stand_inside(&line) => self.asides.push(line),
            // Someone who types a constraint a line ends the puzzle with an empty one.
            Part::Pause if !self.is_idle() && !self.may_have_ended() => {}
            other => {
                self.flush(out);
                self.is_list = false;
                out.push(other);
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.groups.is_empty()
    }
}

impl IssTexts {
    fn may_stand_inside(&self, line: &Line) -> bool {
        let is_aside = line.is_gap() || matches!(line.kind, Kind::Comment(_));
        is_aside && !self.is_idle() && self.asides.len() < MOST_ASIDES
    }

    fn may_have_ended(&self) -> bool {
        let is_one_line = |group: &Group| !group.has_short_line;
        self.asides.iter().any(Line::is_gap) || self.groups.iter().all(is_one_line)
    }

    fn add(&mut self, line: Line, out: &mut Vec<Part>) {
        let text = iss::bare_text(&line.text);
        let claims = Claims::of(&text);
        let is_whole = could_stand_alone(&text) || self.is_list && is_long(&text);
        if self.claims.exclude(&claims, is_whole) {
            self.is_list |= is_whole && !claims.has("Shape");
            let was_one_line = matches!(&self.groups[..], [only] if !only.has_short_line);
            self.flush(out);
            self.is_list |= was_one_line && is_whole;
        }
        self.bytes += text.len();
        if self.bytes > LINE_LIMIT {
            return self.asides.clear();
        }
        let heading = std::mem::take(&mut self.asides);
        match self.groups.last_mut() {
            Some(last) if !(is_whole && last.has_whole_line) => {
                last.text += &text;
                last.has_whole_line |= is_whole;
                last.has_short_line |= !is_whole;
            }
            last => {
                let continues = last.is_some_and(|last| ends_with_first_type(&last.text, &text))
                    || self.claims.has("Cage") && claims.has("Cage");
                self.groups.push(Group {
                    heading,
                    line: line.number,
                    text,
                    has_whole_line: is_whole,
                    has_short_line: !is_whole,
                    continues,
                });
            }
        }
        self.claims.0.extend(claims.0);
    }

    fn flush(&mut self, out: &mut Vec<Part>) {
        let groups = std::mem::take(&mut self.groups);
        let is_too_large = std::mem::take(&mut self.bytes) > LINE_LIMIT;
        self.claims = Claims::default();
        let first_line = groups.first().map_or(0, |group| group.line);
        let is_parted =
            |group: &Group| self.is_list || !group.heading.is_empty() && !group.continues;
        if is_too_large {
            let error = ReadError::too_large("this puzzle is over the limit of 1 MiB");
            out.push(Part::Record(Err(error.on_line(first_line))));
        } else {
            for puzzle in groups.chunk_by(|_, next| !is_parted(next)) {
                out.extend(puzzle[0].heading.iter().cloned().map(Part::Line));
                out.push(joined(puzzle));
            }
        }
        out.extend(self.asides.drain(..).map(Part::Line));
    }
}

fn joined(groups: &[Group]) -> Part {
    // A list has no line that is only part of a puzzle.
    let is_one_puzzle = groups.iter().any(|group| group.has_short_line);
    match groups[1..].iter().find(|group| !group.continues && !is_one_puzzle) {
        Some(doubtful) => {
            let reason = "this line may go on with the puzzle above it, or be another; join the \
                lines, or part them with an empty one";
            Part::Record(Err(ReadError::malformed(reason).on_line(doubtful.line)))
        }
        None => {
            let text = groups.iter().map(|group| group.text.as_str()).collect();
            Part::Line(Line { number: groups[0].line, text, kind: Kind::Iss })
        }
    }
}

/// Whether a text has givens among other things, or else as many arguments as a puzzle needs.
pub(crate) fn could_stand_alone(text: &str) -> bool {
    let constraints = iss::constraints(text);
    let has_givens = constraints.clone().any(|(name, _)| is_givens(name));
    let is_long = is_long(text);
    let has_several = constraints.count() > 1;
    text.starts_with('.') && (has_several && (has_givens || is_long) || has_givens && is_long)
}

fn is_long(text: &str) -> bool {
    text.matches('~').count() >= FEWEST_ARGUMENTS
}

fn ends_with_first_type(text: &str, next: &str) -> bool {
    let last_type = iss::constraints(text).last().map(|(name, _)| name);
    last_type == iss::constraints(next).next().map(|(name, _)| name)
}

impl Claims {
    fn of(text: &str) -> Claims {
        let mut claims = BTreeSet::new();
        // The rest of a constraint has no type of its own.
        let typed = text.find('.').map_or("", |start| &text[start..]);
        for (name, arguments) in iss::constraints(typed) {
            let name = if is_givens(name) { "Given" } else { name };
            claims.insert((name.to_owned(), String::new()));
            let places = arguments.split('~').filter(|word| word.starts_with(['R', 'r', 'C', 'c']));
            for place in places {
                let place = place.split('_').next().unwrap_or(place).to_uppercase();
                claims.insert((name.to_owned(), place));
            }
        }
        Claims(claims)
    }

    fn has(&self, name: &str) -> bool {
        self.0.contains(&(name.to_owned(), String::new()))
    }

    /// Whether a line with the other claims cannot be part of the same puzzle.
    fn exclude(&self, other: &Claims, is_whole: bool) -> bool {
        let shared = Vec::from_iter(other.0.iter().filter(|claim| self.0.contains(claim)));
        let is_stated_once = |(name, place): &&(String, String)| match name.as_str() {
            "Shape" | "Jigsaw" | "NoBoxes" => true,
            "Given" => !place.is_empty(),
            "Cage" | "LittleKiller" | "Sandwich" => is_whole && !place.is_empty(),
            name => is_whole && iss::is_flag(name),
        };
        let places = other.0.iter().filter(|(_, place)| !place.is_empty()).count();
        let shared_places = shared.iter().filter(|(_, place)| !place.is_empty()).count();
        // A puzzle has its givens in one place, and few lines of one type cross.
        let has_own_givens = self.has("Given") && other.has("Given") && other.has_other_types();
        shared.iter().any(is_stated_once)
            || is_whole && (has_own_givens || 4 * shared_places > places)
    }

    fn has_other_types(&self) -> bool {
        self.0.iter().any(|(name, _)| name != "Given")
    }
}
