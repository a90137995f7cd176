//! Joins the rows of a map of regions or cages, and the sums after it.
//!
//! A map has as many rows as it is wide. It follows a name such as `jigsaw`, or shows itself by
//! letters that repeat side by side. But "Jigsaw" may also be the title of a puzzle. Neighbours
//! in a map are often alike and those in a puzzle never are, so a puzzle's rows are passed on unchanged.

use ninefold_base::LARGEST_SIZE;

use super::cage_map;
use crate::format::read::classify::{Kind, Line, Map};
use crate::format::read::regions::{self, is_outside, is_square};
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
    /// Its lines from the name on, to give back if it is no map.
    lines: Vec<Line>,
    /// The gaps and comments after the last of them.
    asides: Vec<Line>,
}

impl Stage for Maps {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        let line = match (part, &self.open) {
            (Part::Line(line), _) => line,
            (Part::Pause, Some(open)) if !open.is_whole() => return,
            (other, _) => {
                self.flush(out);
                return out.push(other);
            }
        };
        if let Some(open) = &mut self.open
            && open.accepts(&line)
        {
            return open.hold(line);
        }
        self.flush(out);
        match started_by(&line) {
            Some(map) => self.open = Some(OpenMap { map, lines: vec![line], asides: Vec::new() }),
            None => out.push(Part::Line(line)),
        }
    }

    fn is_idle(&self) -> bool {
        self.open.is_none()
    }
}

impl Maps {
    fn flush(&mut self, out: &mut Vec<Part>) {
        let Some(open) = self.open.take() else { return };
        if open.is_map() {
            out.push(Part::Line(Line::of_kind(Kind::Map(open.map), open.lines[0].number)));
        } else {
            for line in open.lines {
                let is_name = matches!(line.kind, Kind::MapName(..));
                out.push(Part::Line(if is_name { line.into_words() } else { line }));
            }
        }
        out.extend(open.asides.into_iter().map(Part::Line));
    }
}

fn started_by(line: &Line) -> Option<Map> {
    let empty = |kind| Map { kind, rows: Vec::new(), sums: Vec::new() };
    match &line.kind {
        Kind::MapName(kind, _) => Some(empty(*kind)),
        Kind::Map(map) => Some(map.clone()),
        Kind::Words(_) if is_row_of_letters(&line.text) => {
            let rows = vec![(line.number, regions::labels(&line.text))];
            Some(Map { rows, ..empty(RuleKind::JIGSAW) })
        }
        _ => None,
    }
}

/// Whether it has only letters, and over a third repeat the one before. An `x` may be a blank, and does not count.
fn is_row_of_letters(text: &str) -> bool {
    let is_label = |byte: u8| byte.is_ascii_alphabetic() || b" ,;\t".contains(&byte);
    if text.len() > 3 * LARGEST_SIZE || !text.bytes().all(is_label) {
        return false;
    }
    let letters = regions::labels(text);
    let is_twin = |pair: &&[String]| pair[0] == pair[1] && !pair[0].eq_ignore_ascii_case("x");
    SIZES.contains(&letters.len()) && 3 * letters.windows(2).filter(is_twin).count() > letters.len()
}

impl OpenMap {
    /// Adds the line to the map if it belongs there, or says that it may stand within.
    fn accepts(&mut self, line: &Line) -> bool {
        if self.lines.len() + self.asides.len() >= MOST_HELD {
            return false;
        } else if line.is_aside() {
            return !self.is_whole();
        }
        let may_be_part = match &line.kind {
            Kind::Words(_) | Kind::Row(_) | Kind::Frame | Kind::Puzzle(_) | Kind::Blanks(_) => true,
            Kind::Map(_) => self.map.rows.is_empty(),
            _ => false,
        };
        may_be_part && if self.has_all_rows() { self.add_sums(line) } else { self.add_row(line) }
    }

    fn hold(&mut self, line: Line) {
        if line.is_aside() {
            self.asides.push(line);
        } else {
            self.lines.append(&mut self.asides);
            self.lines.push(line);
        }
    }

    fn add_row(&mut self, line: &Line) -> bool {
        if line.text.contains("--") && line.text.chars().all(|sign| "-+|= ".contains(sign)) {
            return true;
        }
        let labels = regions::labels(&line.text);
        let fits = match self.map.rows.first() {
            None => starts_map(self.map.kind, &labels),
            Some((_, first)) => {
                // After a gap, a map that was cut short must not take the rows of the next puzzle.
                let has_letters = |row: &[String]| row.concat().contains(char::is_alphabetic);
                let is_alike = has_letters(first) == has_letters(&labels);
                labels.len().abs_diff(self.width()) <= 2 && (is_alike || self.asides.is_empty())
            }
        };
        self.map.rows.extend(fits.then_some((line.number, labels)));
        fits
    }

    /// Once it has enough sums, only a line that could start no grid is taken, so that a sum too
    /// many is noticed.
    fn add_sums(&mut self, line: &Line) -> bool {
        let labels = self.labels();
        if self.map.kind != RuleKind::CAGE || self.map.sums.len() > labels.len() {
            return false;
        }
        let awaits_sums = self.awaits_sums();
        let sums = cage_map::sums(&line.text).filter(|sums| awaits_sums || sums.len() < 4);
        sums.map(|sums| self.map.sums.extend(sums)).is_some()
    }

    /// That of most of its rows.
    fn width(&self) -> usize {
        let widths = self.map.rows.iter().map(|(_, row)| row.len());
        let count = |width: &usize| widths.clone().filter(|other| other == width).count();
        widths.clone().max_by_key(count).unwrap_or(0)
    }

    fn labels(&self) -> Vec<String> {
        self.map.rows.iter().flat_map(|(_, row)| row).cloned().collect()
    }

    fn has_all_rows(&self) -> bool {
        match &self.map.rows[..] {
            [] => false,
            [(_, only)] => is_whole_map(only),
            rows => rows.len() >= self.width(),
        }
    }

    fn awaits_sums(&self) -> bool {
        let labels = self.labels();
        let lacks_some = self.map.sums.is_empty()
            || is_square(&labels) && cage_map::awaits_sums(&labels, &self.map.sums);
        self.map.kind == RuleKind::CAGE && lacks_some
    }

    fn is_whole(&self) -> bool {
        self.has_all_rows() && !self.awaits_sums()
    }

    /// Under a title there may be a puzzle or more words, and in neither are neighbours often alike.
    fn is_map(&self) -> bool {
        let labels = self.labels();
        let width = match &self.map.rows[..] {
            [(_, only)] if is_whole_map(only) => labels.len().isqrt(),
            [] | [_] => return matches!(self.lines[0].kind, Kind::Map(_)),
            _ => self.width(),
        };
        let is_blank = |label: &str| is_outside(label) || label.eq_ignore_ascii_case("x");
        let has_twin = |&at: &usize| {
            let beside = labels.get(at + 1).filter(|_| at % width < width - 1);
            [beside, labels.get(at + width)].contains(&Some(&labels[at])) && !is_blank(&labels[at])
        };
        let twins = (0..labels.len()).filter(has_twin).count();
        let is_named_on_its_line = matches!(self.lines[0].kind, Kind::Map(_));
        // A killer may have only a few cages.
        let inside = labels.iter().filter(|label| !is_blank(label)).count();
        is_named_on_its_line
            || twins > 0 && 4 * twins >= inside
            || self.has_scattered_regions(&labels, twins)
    }

    /// Extra regions may be small, or have cells that do not touch. They have one label, or letters.
    fn has_scattered_regions(&self, labels: &[String], twins: usize) -> bool {
        let mut inside = Vec::from_iter(labels.iter().filter(|label| !is_outside(label)));
        let has_outside = inside.len() < labels.len();
        inside.dedup();
        let is_letter = |label: &&String| label.starts_with(char::is_alphabetic) && *label != "x";
        let has_letters = labels.len() <= 81 && inside.iter().any(is_letter);
        self.map.kind == RuleKind::EXTRA_REGION
            && has_outside
            && self.has_all_rows()
            && (inside.len() == 1 || has_letters || twins > 1)
    }
}

/// Whether one line has a label for every cell. Sixteen or 25 may also be the first row of a large map.
fn is_whole_map(labels: &[String]) -> bool {
    labels.len() > LARGEST_SIZE || regions::is_map(labels)
}

/// Whether these labels may be the first row of a map, or all of it.
fn starts_map(kind: RuleKind, labels: &[String]) -> bool {
    let is_label = |label: &String| label.chars().all(char::is_alphanumeric);
    let is_sign = |label: &String| kind != RuleKind::JIGSAW && !label.contains([':', '/']);
    let has_its_length = (3..=LARGEST_SIZE + 1).contains(&labels.len()) || is_square(labels);
    has_its_length && labels.iter().all(|label| is_label(label) || is_sign(label))
}
