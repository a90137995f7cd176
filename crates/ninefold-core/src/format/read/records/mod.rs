//! Gives each grid the rules that stand under it, and passes on the headings between them.
//!
//! The invariant: every line that is written as a rule ends up in a record, or in that record's
//! error. Bare names and other words wait until the next grid, rule or end shows what they are.

mod labelled_lines;
mod open_record;
mod role;
mod suspects;

use std::convert::identity;

use labelled_lines::LabelledLines;
use ninefold_sheet::Labelled;
use open_record::{OpenRecord, Origin};
use role::{LineRole, Next};

use super::group::iss::could_stand_alone;
use super::line::{Line, LineKind};
use super::notation::iss;
use super::stage::{Part, Stage};
use super::{ReadError, Reading, Record, record, regions, rule_names};
use crate::format::Format;
use crate::rules::{Rule, RuleError, RuleKind, SIZES};

/// Lines that stand this far below a record have nothing to do with it.
const MOST_WAITING: usize = 256;

#[derive(Default)]
pub(super) struct Records {
    /// The last grid, while lines may still add to it.
    open: Option<OpenRecord>,
    /// The gaps, words and bare names since its last line.
    waiting: Vec<Line>,
    /// The labelled lines of the open record or, if there is none, of the next.
    labelled: LabelledLines,
    /// The line of the last rule.
    last_rule_line: u64,
    /// The error of a bad line right under a rule. The next line shows whether it stands among the rules.
    intruder: Option<ReadError>,
    /// Whether words have been passed on since the last record.
    has_heading: bool,
    has_records: bool,
    /// An empty grid with no rules, which is the input's puzzle only if it has no other.
    last_resort: Option<Record>,
}

impl Stage for Records {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        self.settle_intruder(&part, out);
        match part {
            Part::Record(reading) if self.may_intrude(&reading) => {
                let reason = "this line stands among a puzzle's rules, and is no rule";
                let of_cell = |record: Record| ReadError::malformed(reason).on_line(record.line);
                self.intruder = Some(reading.map_or_else(identity, of_cell));
            }
            Part::Line(line) => self.take_line(line, out),
            Part::Record(reading) => self.take_grid(reading, out),
            Part::Pause if self.may_have_ended() => {
                // A labelled line after a gap heads a grid that is still to come.
                let mut after_gap = self.waiting.iter().skip_while(|line| !line.is_gap());
                let next = if after_gap.any(Line::is_labelled) { Next::Grid } else { Next::End };
                self.close(next, out);
            }
            Part::Pause => {}
            Part::End => self.finish(out),
        }
    }

    fn is_idle(&self) -> bool {
        self.waiting.is_empty()
            && self.intruder.is_none()
            && self.labelled.is_empty()
            && self.open.as_ref().is_none_or(OpenRecord::is_whole_grid)
    }
}

impl Records {
    /// Gives out the last record. The stage must be idle.
    pub fn release(&mut self, out: &mut Vec<Part>) {
        self.close(Next::Grid, out);
    }

    /// Whether the record starts right under a rule, and is bad or a list of cells, as a line of numbers can be.
    fn may_intrude(&self, reading: &Reading) -> bool {
        let line = match reading {
            Ok(record) if record.format != Format::Cells => return false,
            Ok(record) => Some(record.line).filter(|_| record.warning().is_some()),
            Err(error) => error.line(),
        };
        let above = self.waiting.last().filter(|line| line.is_names()).map(|line| line.number);
        let has_rules = above.is_some() || self.open.as_ref().is_some_and(OpenRecord::has_rules);
        has_rules && line == Some(above.unwrap_or(self.last_rule_line) + 1)
    }

    /// A bad line between two rules refuses their puzzle. Any other is a bad record of its own.
    fn settle_intruder(&mut self, next: &Part, out: &mut Vec<Part>) {
        let Some(error) = self.intruder.take() else { return };
        let is_rule_below = matches!(next, Part::Line(line)
            if line.is_rule() && error.line() == Some(line.number - 1));
        match &mut self.open {
            Some(open) if is_rule_below => open.fail(error),
            _ => self.start(Err(error), Origin::Grid, out),
        }
    }

    fn take_line(&mut self, line: Line, out: &mut Vec<Part>) {
        let number = line.number;
        match line.kind {
            LineKind::Rules(rules) => {
                let kind = rules.as_ref().ok().and_then(|rules| rules.first()).map(Rule::kind);
                self.open_for_rules(kind, number, out).add(rules, number);
            }
            LineKind::Map(map) => {
                self.open_for_rules(Some(map.kind), number, out).add_map(&map, number)
            }
            LineKind::Iss => self.take_iss(&line, out),
            LineKind::Size(size, ref rules) => self.take_size(size, rules.clone(), line, out),
            LineKind::Blanks(empty) => {
                // Right under a grid of rows, it is only a dotted line.
                let is_drawn =
                    |open: &OpenRecord| open.is_bare() && open.format() != Some(Format::Line);
                if !self.touching_record().is_some_and(is_drawn) {
                    self.start(Ok(*empty), Origin::Blanks, out);
                }
            }
            LineKind::State => {
                if let Some(open) = &mut self.open {
                    open.await_state();
                    self.waiting.clear();
                }
            }
            LineKind::Code => {}
            LineKind::Solution(..) => self.take_solution(line, out),
            LineKind::Labelled(ref label, _)
                if stands_under_grid(label) && self.is_under_grid() =>
            {
                // Like a rule, it shows that the lines above it are part of the record.
                self.open_for_rules(None, number, out).add(Ok(Vec::new()), number);
                self.labelled.add(&line);
            }
            LineKind::StrayRows(error) if self.open.is_none() => {
                self.start(Err(*error), Origin::Grid, out);
            }
            _ => {
                self.waiting.push(line);
                if self.waiting.len() >= MOST_WAITING {
                    self.close(Next::Grid, out);
                }
            }
        }
    }

    /// Whether the next line goes on with the open record. Only one with a line such as `rules: complete` goes
    /// on across a gap, and only until another heading starts.
    fn is_under_grid(&self) -> bool {
        let spans_gaps = self.labelled.first_data_line().is_some()
            && !self.waiting.iter().any(Line::is_labelled);
        self.touching_record().is_some() || (self.open.is_some() && spans_gaps)
    }

    /// A full grid after a puzzle is a record of its own, whatever note it has, unless that puzzle shows itself
    /// to be in the format `rules`.
    fn take_solution(&mut self, line: Line, out: &mut Vec<Part>) {
        let LineKind::Solution(cells, as_puzzle) = &line.kind else { return };
        let follows_label = self.waiting.last().is_some_and(Line::is_labelled);
        let is_in_rules_text = |open: &OpenRecord| {
            let is_as_written = line.text.starts_with("solution") && !open.is_on_one_line();
            // Were it no puzzle of its own either, it would be lost.
            let is_stray =
                as_puzzle.is_none() && open.size().is_some_and(|size| size.pow(2) == cells.len());
            open.has_rules()
                || is_as_written
                || is_stray
                || self.labelled.first_data_line().is_some()
        };
        if follows_label
            || (self.is_under_grid() && self.open.as_ref().is_some_and(is_in_rules_text))
        {
            let kind = LineKind::Labelled(Box::new(Ok(Labelled::Solution(cells.clone()))), None);
            self.take_line(Line { kind, ..line }, out);
        } else if let Some(reading) = as_puzzle {
            self.take_grid((**reading).clone(), out);
        } else {
            self.take_line(line.into_words(), out);
        }
    }

    fn take_grid(&mut self, reading: Reading, out: &mut Vec<Part>) {
        let is_touching = self.touching_record().is_some();
        let has_words = self.has_waiting_words();
        let Some(open) = &mut self.open else { return self.start(reading, Origin::Grid, out) };
        match reading {
            reading if open.awaits_state() => {
                open.add_state(reading);
                self.waiting.clear();
            }
            // A jigsaw's map in digits looks like a grid.
            Ok(map) if !has_words && open.fits_as_map(&map) => {
                open.add(Ok(vec![regions::jigsaw(map.puzzle.grid().digits())]), map.line);
                self.waiting.clear();
            }
            Ok(grid)
                if open.rules_may_belong_to(&grid, is_touching && !has_words, &self.waiting) =>
            {
                open.refuse_for_standing_above(grid.line);
                self.waiting.clear();
            }
            reading => self.start(reading, Origin::Grid, out),
        }
    }

    fn take_size(
        &mut self,
        size: usize,
        rules: Result<Vec<Rule>, RuleError>,
        line: Line,
        out: &mut Vec<Part>,
    ) {
        let number = line.number;
        // Right under a grid of that size, the line is a caption. But if that grid needs no rules, and
        // the line is written as the format `rules` has it, it starts the next puzzle.
        let is_as_written = line.text.trim_start().starts_with("size ");
        let is_caption = self.touching_record().is_some_and(|open| {
            open.is_bare() && open.size() == Some(size) && (open.is_sparse() || !is_as_written)
        });
        if !is_caption {
            self.close(Next::Grid, out);
            let empty = open_record::empty_grid(size, number);
            self.open =
                Some(OpenRecord::new(empty, Origin::Size(Box::new(line)), self.has_heading));
        }
        if rules.as_ref().is_ok_and(Vec::is_empty) {
            return;
        }
        self.open_for_rules(None, number, out).add(rules, number);
    }

    fn take_iss(&mut self, line: &Line, out: &mut Vec<Part>) {
        let number = line.number;
        match self.iss_as_rules(&line.text) {
            Some(Ok(rules)) => self.open_for_rules(None, number, out).add(Ok(rules), number),
            Some(Err(error)) => self.open_for_rules(None, number, out).fail(error.on_line(number)),
            None => self.start(record::on_line(iss::read(&line.text), number), Origin::Grid, out),
        }
    }

    /// ISS's text may follow a grid, as its rules. `None` if it is a puzzle of its own.
    fn iss_as_rules(&self, text: &str) -> Option<Result<Vec<Rule>, ReadError>> {
        let open = self.open.as_ref().filter(|open| open.format() != Some(Format::Iss))?;
        let size = open.size()?;
        let could_be_puzzle = text.contains(".Shape") || could_stand_alone(text);
        if could_be_puzzle && (self.has_waiting_words() || !open.is_bare()) {
            return None;
        }
        let stated = match iss::read_at_size(text, size) {
            Ok(record) => record.into_puzzle(),
            Err(_) if could_be_puzzle => return None,
            Err(error) => return Some(Err(error)),
        };
        let has_digits = stated.has_marks() || stated.givens().filled().next().is_some();
        let rules = stated.rules();
        if has_digits || rules.size() != size || (could_be_puzzle && !open.keeps(rules)) {
            return None;
        }
        if could_be_puzzle && !open.is_sparse() && self.touching_record().is_none() {
            let reason = "this text may be the rules of the grid above it, or another puzzle; take \
                out the empty line between them, or give it a title";
            return Some(Err(ReadError::malformed(reason)));
        }
        Some(Ok(rules.iter().cloned().collect()))
    }

    /// The open record, unless there is a gap under it.
    fn touching_record(&self) -> Option<&OpenRecord> {
        if self.waiting.iter().any(Line::is_gap) { None } else { self.open.as_ref() }
    }

    fn has_waiting_words(&self) -> bool {
        self.waiting.iter().any(|line| !line.is_gap())
    }

    fn start(&mut self, reading: Reading, origin: Origin, out: &mut Vec<Part>) {
        self.close(Next::Grid, out);
        self.open = Some(OpenRecord::new(reading, origin, self.has_heading));
    }

    /// The record that a rule of this kind, on this line, belongs to. The waiting lines are now known to
    /// stand inside that record, so they are settled too.
    fn open_for_rules(
        &mut self,
        kind: Option<RuleKind>,
        number: u64,
        out: &mut Vec<Part>,
    ) -> &mut OpenRecord {
        self.last_rule_line = number;
        if let Some((place, size)) = self.titled_size() {
            let inner = self.waiting.split_off(place + 1);
            self.start(open_record::empty_grid(size, number), Origin::Grid, out);
            self.waiting = inner;
        } else if self.open.is_none() {
            self.close(Next::Grid, out);
        }
        let open = self.open.get_or_insert_with(|| OpenRecord::orphan(number));
        for line in self.waiting.drain(..) {
            let kind_below = if line.number + 1 == number { kind } else { None };
            match line.kind {
                LineKind::Names(rules, _) => open.add(rules, line.number),
                LineKind::StrayRows(error) => open.fail(*error),
                LineKind::Labelled(..) => add_labelled(&line, open, &mut self.labelled),
                _ => suspects::judge_between_rules(&line, kind_below, open),
            }
        }
        open
    }

    /// Finds the last waiting title, such as `Killer 6x6`, that stands for an empty grid. Returns its
    /// place among the waiting lines, and the size.
    fn titled_size(&self) -> Option<(usize, usize)> {
        self.waiting.iter().enumerate().rev().find_map(|(place, line)| {
            let size = rule_names::size_in(&line.words()?.title)?;
            let is_size_of_box = size < *SIZES.start();
            let is_after_gap = self.waiting[..place].iter().any(Line::is_gap);
            let is_comment = matches!(line.kind, LineKind::Comment(_));
            let is_about_open_record = self.open.as_ref().is_some_and(|open| {
                !is_after_gap && (is_comment || (open.is_bare() && open.size() == Some(size)))
            });
            (!is_size_of_box && !is_about_open_record).then_some((place, size))
        })
    }

    /// Whether someone who has paused here may be waiting for an answer.
    fn may_have_ended(&self) -> bool {
        let Some(open) = &self.open else { return false };
        let has_names = self.waiting.iter().any(Line::is_names);
        let ends_in_gap = self.waiting.last().is_some_and(Line::is_gap);
        if has_names || open.has_rules() || self.labelled.first_data_line().is_some() {
            ends_in_gap
        } else {
            open.is_whole_grid() && (ends_in_gap || !open.is_sparse() || open.is_on_one_line())
        }
    }

    /// Settles the waiting lines, and gives out the open record and the heading of the next.
    fn close(&mut self, next: Next, out: &mut Vec<Part>) {
        self.settle_stray_rows(out);
        let waiting = std::mem::take(&mut self.waiting);
        let heading = match self.open.take() {
            Some(mut open) => {
                let heading = settle(waiting, next, &mut open, &mut self.labelled);
                self.give_out(open, out);
                heading
            }
            None => waiting,
        };
        for line in heading {
            let line = if line.is_names() { line.into_words() } else { line };
            self.labelled.add(&line);
            self.has_heading |= line.words().is_some();
            out.push(Part::Line(line));
        }
    }

    /// Stray rows that no rule has followed are a bad record of their own, unless they touch the rules above
    /// them, or the bare name of a rule follows. Then they may be what is left of a rule.
    fn settle_stray_rows(&mut self, out: &mut Vec<Part>) {
        let is_stray = |line: &Line| matches!(line.kind, LineKind::StrayRows(_));
        while let Some(place) = self.waiting.iter().position(is_stray) {
            let mut below = self.waiting.split_off(place);
            let LineKind::StrayRows(error) = below.remove(0).kind else { return };
            let has_names = self.waiting.iter().any(Line::is_names);
            let touches_rules =
                self.touching_record().is_some_and(|open| open.has_rules() || has_names);
            let has_rules = self.open.as_ref().is_some_and(OpenRecord::has_rules);
            let mut next_lines = below.iter().filter(|line| !(has_rules && line.is_gap()));
            let is_above_name = next_lines.next().is_some_and(Line::is_names);
            match &mut self.open {
                Some(open) if touches_rules || is_above_name => {
                    open.fail(*error);
                }
                _ => self.start(Err(*error), Origin::Grid, out),
            }
            self.waiting.extend(below);
        }
    }

    fn give_out(&mut self, open: OpenRecord, out: &mut Vec<Part>) {
        if open.is_unused() && self.labelled.first_data_line().is_none() {
            out.extend(open.size_as_words().map(Part::Line));
            self.last_resort = open.finish().ok();
        } else {
            self.has_records = true;
            self.has_heading = false;
            out.push(Part::Record(std::mem::take(&mut self.labelled).finish(open.finish())));
        }
    }

    fn finish(&mut self, out: &mut Vec<Part>) {
        // After a pause, the record that these lines concern has been answered already.
        let are_late = self.open.is_none() && self.has_records;
        let late = if are_late { self.waiting.iter().find_map(late_error) } else { None };
        self.close(Next::End, out);
        let labelled = std::mem::take(&mut self.labelled);
        let unplaced = labelled.first_data_line().filter(|_| self.has_records);
        if let Some(error) = late.or(unplaced.map(open_record::no_grid_above)) {
            out.push(Part::Record(Err(error)));
        }
        if !self.has_records {
            self.has_records = true;
            let reading = self.last_resort.take().ok_or_else(ReadError::no_puzzle);
            out.push(Part::Record(labelled.finish(reading)));
        }
    }
}

/// Whether the format `rules` has such a line under the grid. One that touches two grids is then the first's.
fn stands_under_grid(label: &Result<Labelled, String>) -> bool {
    use Labelled::*;
    matches!(label, Ok(Solution(_) | Drawing(_) | Fog(_) | UnreadComment(_) | Advice) | Err(_))
}

/// Takes a labelled line that has turned out to stand under its grid.
fn add_labelled(line: &Line, open: &OpenRecord, labelled: &mut LabelledLines) {
    labelled.add(line);
    labelled.add_doubts(suspects::doubts_of_labelled(line, open));
}

/// Gives the record the lines under it that are its own. Returns those that head the next record,
/// or may do so too.
fn settle(
    lines: Vec<Line>,
    next: Next,
    open: &mut OpenRecord,
    labelled: &mut LabelledLines,
) -> Vec<Line> {
    let roles =
        Vec::from_iter((0..lines.len()).map(|place| LineRole::of(&lines, place, open, next)));
    // The rules come first, since other words are more suspect where there are any.
    for (line, role) in lines.iter().zip(&roles) {
        if let (LineKind::Names(rules, _), LineRole::Rule) = (&line.kind, role) {
            open.add(rules.clone(), line.number);
        }
    }
    let mut heading = Vec::new();
    for (line, role) in lines.into_iter().zip(roles) {
        let is_taken = match role {
            LineRole::Rule => true,
            LineRole::Caption if line.is_labelled() => {
                add_labelled(&line, open, labelled);
                true
            }
            LineRole::Caption => suspects::judge_caption(&line, open),
            LineRole::Title { touches_above } => {
                touches_above && suspects::judge_touching_title(&line, open)
            }
            LineRole::Unclear => {
                open.fail(role::unclear(&line));
                false
            }
        };
        if !is_taken {
            heading.push(line);
        }
    }
    heading
}

/// The error for a line that speaks of a rule, when its record has already been given out.
fn late_error(line: &Line) -> Option<ReadError> {
    if line.is_names() {
        return Some(open_record::no_grid_above(line.number));
    }
    let doubt = line.doubts().first()?.said_by(&format!("line {}", line.number));
    Some(ReadError::named_variant(doubt.evidence()).on_line(line.number))
}
