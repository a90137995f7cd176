//! Joins the lines of the Interactive Sudoku Solver's text.
//!
//! Line ends mean nothing in that notation, yet people also keep lists with a puzzle on each line.
//! So lines are one puzzle unless they show otherwise, as by giving one cell twice.

use std::collections::BTreeSet;

use ninefold_syntax::source::LINE_LIMIT;

use crate::format::read::ReadError;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::notation::iss::{self, is_givens};
use crate::format::read::stage::{Part, Stage};

/// The smallest puzzles with no givens have about this many arguments.
const FEWEST_ARGUMENTS: usize = 14;

/// How many gaps and comments may stand between two lines of one puzzle.
const MOST_FILLERS: usize = 64;

#[derive(Default)]
pub(crate) struct IssTexts {
    /// The lines so far, in groups that each have at most one line that could be a puzzle alone.
    groups: Vec<Group>,
    /// What they state together.
    claims: Claims,
    bytes: usize,
    /// The gaps and comments after the last of them.
    fillers: Vec<Line>,
    /// Earlier lines of this run have been puzzles by themselves.
    is_list: bool,
}

/// Lines that surely belong to one puzzle. A line is *whole* if it could be a puzzle by itself, and
/// *short* otherwise.
struct Group {
    /// The gaps and comments above it.
    heading: Vec<Line>,
    line: u64,
    text: String,
    has_whole_line: bool,
    has_short_line: bool,
    /// Whether it continues the group before it, with more of the same type or with other cages.
    continues: bool,
}

/// What some lines say, as far as it shows whether they are one puzzle.
#[derive(Default)]
struct Claims {
    /// The types of their constraints.
    types: BTreeSet<String>,
    /// Each type, paired with each cell, row or column that a constraint of that type names.
    places: BTreeSet<(String, String)>,
}

impl Stage for IssTexts {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) if matches!(line.kind, LineKind::Iss) => self.add(line, out),
            Part::Line(line) if self.may_stand_inside(&line) => self.fillers.push(line),
            // Someone who types one constraint on each line ends the puzzle with an empty line.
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
        let is_filler = line.is_gap() || matches!(line.kind, LineKind::Comment(_));
        is_filler && !self.is_idle() && self.fillers.len() < MOST_FILLERS
    }

    fn may_have_ended(&self) -> bool {
        let is_one_line = |group: &Group| !group.has_short_line;
        self.fillers.iter().any(Line::is_gap) || self.groups.iter().all(is_one_line)
    }

    fn add(&mut self, line: Line, out: &mut Vec<Part>) {
        let text = iss::bare_text(&line.text);
        let claims = Claims::of(&text);
        let is_whole = could_stand_alone(&text) || (self.is_list && is_long(&text));
        if self.claims.conflict_with(&claims, is_whole) {
            self.is_list |= is_whole && !claims.has("Shape");
            let was_one_line = matches!(&self.groups[..], [only] if !only.has_short_line);
            self.flush(out);
            self.is_list |= was_one_line && is_whole;
        }
        self.bytes += text.len();
        if self.bytes > LINE_LIMIT {
            // The text is dropped, and `flush` reports the puzzle as too large.
            self.fillers.clear();
            return;
        }
        let heading = std::mem::take(&mut self.fillers);
        match self.groups.last_mut() {
            Some(last) if !(is_whole && last.has_whole_line) => {
                last.text += &text;
                last.has_whole_line |= is_whole;
                last.has_short_line |= !is_whole;
            }
            last => {
                let continues = last.is_some_and(|last| ends_with_first_type(&last.text, &text))
                    || (self.claims.has("Cage") && claims.has("Cage"));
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
        self.claims.types.extend(claims.types);
        self.claims.places.extend(claims.places);
    }

    fn flush(&mut self, out: &mut Vec<Part>) {
        let groups = std::mem::take(&mut self.groups);
        let is_too_large = std::mem::take(&mut self.bytes) > LINE_LIMIT;
        self.claims = Claims::default();
        let first_line = groups.first().map_or(0, |group| group.line);
        let starts_puzzle =
            |group: &Group| self.is_list || (!group.heading.is_empty() && !group.continues);
        if is_too_large {
            let error = ReadError::too_large("this puzzle is over the limit of 1 MiB");
            out.push(Part::Record(Err(error.on_line(first_line))));
        } else {
            for puzzle in groups.chunk_by(|_, next| !starts_puzzle(next)) {
                out.extend(puzzle[0].heading.iter().cloned().map(Part::Line));
                out.push(joined(puzzle));
            }
        }
        out.extend(self.fillers.drain(..).map(Part::Line));
    }
}

/// One line with the text of all the groups, or an error if they may as well be several puzzles.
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
            Part::Line(Line { number: groups[0].line, text, kind: LineKind::Iss })
        }
    }
}

/// Whether a text could be a whole puzzle. It needs two of three signs: givens, several constraints,
/// and as many arguments as a puzzle has.
pub(crate) fn could_stand_alone(text: &str) -> bool {
    let constraints = iss::constraints(text);
    let has_givens = constraints.clone().any(|(name, _)| is_givens(name));
    let has_several = constraints.count() > 1;
    let signs = usize::from(has_givens) + usize::from(has_several) + usize::from(is_long(text));
    text.starts_with('.') && signs >= 2
}

fn is_long(text: &str) -> bool {
    text.matches('~').count() >= FEWEST_ARGUMENTS
}

/// Whether the text ends with a constraint of the type that the next text starts with.
fn ends_with_first_type(text: &str, next: &str) -> bool {
    let last_type = iss::constraints(text).last().map(|(name, _)| name);
    last_type == iss::constraints(next).next().map(|(name, _)| name)
}

impl Claims {
    fn of(text: &str) -> Claims {
        let mut claims = Claims::default();
        // What comes before the first dot is the rest of an earlier line's constraint.
        let typed = text.find('.').map_or("", |start| &text[start..]);
        for (name, arguments) in iss::constraints(typed) {
            let name = if is_givens(name) { "Given" } else { name };
            claims.types.insert(name.to_owned());
            let places = arguments.split('~').filter(|word| word.starts_with(['R', 'r', 'C', 'c']));
            for place in places {
                let place = place.split('_').next().unwrap_or(place).to_uppercase();
                claims.places.insert((name.to_owned(), place));
            }
        }
        claims
    }

    fn has(&self, name: &str) -> bool {
        self.types.contains(name)
    }

    /// Whether a line with the other claims cannot be part of the same puzzle. It takes less to show
    /// that for a line that `is_whole`.
    fn conflict_with(&self, other: &Claims, is_whole: bool) -> bool {
        let mut shared_types = other.types.intersection(&self.types);
        let shared_places = other.places.intersection(&self.places);
        let repeats_place_of =
            |names: &[&str]| shared_places.clone().any(|(name, _)| names.contains(&name.as_str()));
        let repeats_layout =
            ["Shape", "Jigsaw", "NoBoxes"].iter().any(|name| self.has(name) && other.has(name));
        if repeats_layout || repeats_place_of(&["Given"]) {
            return true;
        }
        if !is_whole {
            return false;
        }
        // A puzzle has its givens in one place, and few of its lines of one type cross.
        let has_own_givens = self.has("Given") && other.has("Given") && other.types.len() > 1;
        has_own_givens
            || shared_types.any(|name| iss::is_flag(name))
            || repeats_place_of(&["Cage", "LittleKiller", "Sandwich"])
            || 4 * shared_places.count() > other.places.len()
    }
}
