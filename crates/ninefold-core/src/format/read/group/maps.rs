//! Joins the rows of a map of regions or cages, and the sums after it.
//!
//! A map has as many rows as it is wide. It follows a name such as `jigsaw`, or shows itself by
//! letters that repeat side by side. But "Jigsaw" may also be the title of a puzzle. Neighbours
//! in a map are often alike and those in a puzzle never are, so a puzzle's rows are passed on unchanged.

use ninefold_base::LARGEST_SIZE;
use ninefold_syntax::maps::{self, is_outside, is_square};

use super::cage_map;
use super::widths::commonest;
use crate::format::read::line::{Line, LineKind, Map, MapRow};
use crate::format::read::stage::{Part, Stage};
use crate::rules::{RuleKind, SIZES};

/// A map's own lines, and as many gaps and comments among them as anyone writes.
const MOST_HELD: usize = 2 * LARGEST_SIZE * LARGEST_SIZE;

#[derive(Default)]
pub(crate) struct Maps {
    open: Option<OpenMap>,
}

struct OpenMap {
    map: Map,
    /// Its lines from the name on, to pass on if it is not a map after all.
    lines: Vec<Line>,
    /// The gaps and comments after the last of them.
    fillers: Vec<Line>,
}

impl Stage for Maps {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) => self.take_line(line, out),
            Part::Pause if self.open.as_ref().is_some_and(|open| !open.is_whole()) => {}
            other => {
                self.flush(out);
                out.push(other);
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.open.is_none()
    }
}

impl Maps {
    fn take_line(&mut self, line: Line, out: &mut Vec<Part>) {
        if let Some(open) = &mut self.open
            && open.try_add(&line)
        {
            return open.hold(line);
        }
        self.flush(out);
        match started_by(&line) {
            Some(map) => self.open = Some(OpenMap { map, lines: vec![line], fillers: Vec::new() }),
            None => out.push(Part::Line(line)),
        }
    }

    fn flush(&mut self, out: &mut Vec<Part>) {
        let Some(open) = self.open.take() else { return };
        if open.is_map() {
            out.push(Part::Line(Line::without_text(LineKind::Map(open.map), open.lines[0].number)));
        } else {
            for line in open.lines {
                let is_name = matches!(line.kind, LineKind::MapName(..));
                out.push(Part::Line(if is_name { line.into_words() } else { line }));
            }
        }
        out.extend(open.fillers.into_iter().map(Part::Line));
    }
}

fn started_by(line: &Line) -> Option<Map> {
    match &line.kind {
        LineKind::MapName(kind, _) => Some(Map::new(*kind)),
        LineKind::Map(map) => Some(map.clone()),
        LineKind::Words(_) if is_row_of_letters(&line.text) => {
            Some(Map::with_first_row(RuleKind::JIGSAW, line.number, maps::labels(&line.text)))
        }
        _ => None,
    }
}

/// Whether the line has only letters, and over a third of them repeat the one before. An `x` may be a
/// blank, so it does not count as a repeat.
fn is_row_of_letters(text: &str) -> bool {
    let is_label = |byte: u8| byte.is_ascii_alphabetic() || b" ,;\t".contains(&byte);
    if text.len() > 3 * LARGEST_SIZE || !text.bytes().all(is_label) {
        return false;
    }
    let letters = maps::labels(text);
    let is_repeat = |pair: &&[String]| pair[0] == pair[1] && !pair[0].eq_ignore_ascii_case("x");
    SIZES.contains(&letters.len())
        && 3 * letters.windows(2).filter(is_repeat).count() > letters.len()
}

impl OpenMap {
    /// Adds what the line holds to the map, if it fits. Returns whether the line is part of the map, or
    /// may stand inside it.
    fn try_add(&mut self, line: &Line) -> bool {
        if self.lines.len() + self.fillers.len() >= MOST_HELD {
            return false;
        } else if line.is_filler() {
            return !self.is_whole();
        }
        let may_be_part = match &line.kind {
            LineKind::Words(_)
            | LineKind::Row(_)
            | LineKind::Frame
            | LineKind::Puzzle(_)
            | LineKind::Blanks(_) => true,
            LineKind::Map(_) => self.map.rows.is_empty(),
            _ => false,
        };
        if !may_be_part {
            return false;
        }
        if self.has_all_rows() { self.try_add_sums(line) } else { self.try_add_row(line) }
    }

    fn hold(&mut self, line: Line) {
        if line.is_filler() {
            self.fillers.push(line);
        } else {
            self.lines.append(&mut self.fillers);
            self.lines.push(line);
        }
    }

    fn try_add_row(&mut self, line: &Line) -> bool {
        let is_frame =
            line.text.contains("--") && line.text.chars().all(|sign| "-+|= ".contains(sign));
        if is_frame {
            return true;
        }
        let labels = maps::labels(&line.text);
        let fits = match self.map.rows.first() {
            None => starts_map(self.map.kind, &labels),
            Some(first) => {
                // After a gap, a map that was cut short must not take the rows of the next puzzle.
                let has_letters = |row: &[String]| row.concat().contains(char::is_alphabetic);
                let is_alike = has_letters(&first.labels) == has_letters(&labels);
                labels.len().abs_diff(self.width()) <= 2 && (is_alike || self.fillers.is_empty())
            }
        };
        if fits {
            self.map.rows.push(MapRow { line: line.number, labels });
        }
        fits
    }

    fn try_add_sums(&mut self, line: &Line) -> bool {
        if self.map.kind != RuleKind::CAGE || self.map.sums.len() > self.map.labels().len() {
            return false;
        }
        let Some(sums) = maps::sums(&line.text) else { return false };
        // A map with enough sums still takes a line that is too short to start a grid, so that a sum
        // too many is noticed.
        let fits = self.awaits_sums() || sums.len() < *SIZES.start();
        if fits {
            self.map.sums.extend(sums);
        }
        fits
    }

    fn width(&self) -> usize {
        commonest(self.map.rows.iter().map(|row| row.labels.len()))
    }

    fn has_all_rows(&self) -> bool {
        match &self.map.rows[..] {
            [] => false,
            [only] => is_whole_map(&only.labels),
            rows => rows.len() >= self.width(),
        }
    }

    fn awaits_sums(&self) -> bool {
        let labels = self.map.labels();
        let lacks_some = self.map.sums.is_empty()
            || is_square(&labels) && cage_map::lacks_sums(&labels, &self.map.sums);
        self.map.kind == RuleKind::CAGE && lacks_some
    }

    fn is_whole(&self) -> bool {
        self.has_all_rows() && !self.awaits_sums()
    }

    /// Whether the lines are a map, rather than a puzzle or more words under a title. In those,
    /// neighbours are seldom alike.
    fn is_map(&self) -> bool {
        if matches!(self.lines[0].kind, LineKind::Map(_)) {
            return true;
        }
        let labels = self.map.labels();
        let width = match &self.map.rows[..] {
            [only] if is_whole_map(&only.labels) => labels.len().isqrt(),
            [] | [_] => return false,
            _ => self.width(),
        };
        let is_blank = |label: &str| is_outside(label) || label.eq_ignore_ascii_case("x");
        let is_repeated = |&at: &usize| {
            let beside = labels.get(at + 1).filter(|_| at % width < width - 1);
            let below = labels.get(at + width);
            [beside, below].contains(&Some(&labels[at])) && !is_blank(&labels[at])
        };
        let repeats = (0..labels.len()).filter(is_repeated).count();
        // Only the labelled cells count, since a killer may have just a few cages.
        let labelled = labels.iter().filter(|label| !is_blank(label)).count();
        (repeats > 0 && 4 * repeats >= labelled) || self.has_scattered_regions(&labels, repeats)
    }

    /// Extra regions may be small, or have cells that do not touch. Their map still differs from a
    /// puzzle by having only one label, or letters, or a few labels that a neighbour repeats.
    fn has_scattered_regions(&self, labels: &[String], repeats: usize) -> bool {
        let mut inside = Vec::from_iter(labels.iter().filter(|label| !is_outside(label)));
        let has_outside = inside.len() < labels.len();
        inside.dedup();
        let is_letter = |label: &&String| label.starts_with(char::is_alphabetic) && *label != "x";
        let has_letters = labels.len() <= 81 && inside.iter().any(is_letter);
        self.map.kind == RuleKind::EXTRA_REGION
            && has_outside
            && self.has_all_rows()
            && (inside.len() == 1 || has_letters || repeats > 1)
    }
}

/// Whether one line has a label for every cell. Sixteen or 25 labels may also be the first row of a
/// large map, so they must look like a jigsaw's.
fn is_whole_map(labels: &[String]) -> bool {
    labels.len() > LARGEST_SIZE || maps::is_map(labels)
}

/// Whether these labels may be the first row of a map, or all of it.
fn starts_map(kind: RuleKind, labels: &[String]) -> bool {
    let is_label = |label: &String| label.chars().all(char::is_alphanumeric);
    let is_sign = |label: &String| kind != RuleKind::JIGSAW && !label.contains([':', '/']);
    let has_its_length = (3..=LARGEST_SIZE + 1).contains(&labels.len()) || is_square(labels);
    has_its_length && labels.iter().all(|label| is_label(label) || is_sign(label))
}
