//! The lines under a grid that give its further rules: a rule a line, or a map of regions.
//!
//! A rule's bare name may as well be the title of the next grid. It is a rule if it touches the grid
//! above, or if nothing follows. Where it touches both, it must be written just as its id, and the grid
//! above must have no title.

use super::cage_map::{self, Sum};
use super::squares::HeldLine;
use super::statement::{Statement, is_outside, is_surely_a_rule, labels};
use crate::format::read::{ReadError, regions};
use crate::rules::{MOST_RULES, Rule, RuleError, RuleKind};

/// The rules of one grid, as far as they have been read.
pub(super) struct RuleLines {
    size: usize,
    pub first_line: u64,
    rules: Result<Vec<Rule>, ReadError>,
    /// While they are only bare names.
    names: Option<Vec<HeldLine>>,
    touches_grid: bool,
    has_gap_below: bool,
    map: Option<Map>,
    /// What trying the rules has taken, of which only so much is allowed.
    parts: usize,
}

struct Map {
    kind: RuleKind,
    line: u64,
    labels: Vec<String>,
    /// Those that follow a map of cages.
    sums: Vec<Sum>,
}

impl Map {
    fn awaits_sums(&self) -> bool {
        self.kind == RuleKind::CAGE && cage_map::awaits_sums(&self.labels, &self.sums)
    }
}

/// What the lines have turned out to be.
pub(super) enum Ending {
    Rules(Result<Vec<Rule>, ReadError>),
    Title(Vec<HeldLine>),
}

impl RuleLines {
    pub fn under(size: usize, first_line: u64, touches_grid: bool) -> RuleLines {
        RuleLines {
            size,
            first_line,
            rules: Ok(Vec::new()),
            names: Some(Vec::new()),
            touches_grid,
            has_gap_below: false,
            map: None,
            parts: 0,
        }
    }

    pub fn add(&mut self, statement: Statement, text: &str, line: u64) {
        self.end_map();
        self.has_gap_below = false;
        self.names = self.names.take().filter(|names| statement.is_bare_name() && names.len() < 64);
        self.names
            .iter_mut()
            .for_each(|names| names.push(HeldLine { written: text.to_owned(), line }));
        match statement {
            Statement::Rule(rule) => self.push(rule, line),
            Statement::Names(rules) => rules.into_iter().for_each(|rule| self.push(Ok(rule), line)),
            Statement::Map(kind, labels) => {
                self.map = Some(Map { kind, line, labels, sums: Vec::new() })
            }
            Statement::BareMap(labels) => {
                self.map = Some(Map { kind: RuleKind::JIGSAW, line, labels, sums: Vec::new() })
            }
        }
    }

    /// Takes the line if it is a gap, or goes on with a map.
    pub fn continues(&mut self, text: &str, line: u64) -> bool {
        if self.is_lost() && self.map.is_none() && is_surely_a_rule(text) || self.takes_sums(text) {
            return true;
        }
        let (size, more) = (self.size, labels(text));
        let map = self.map.as_mut().filter(|map| map.labels.len() < size * size);
        if more.is_empty() {
            // A name that touches the grid above, with a gap below, is settled.
            self.has_gap_below = true;
            return map.is_some() || !self.touches_grid && self.names.is_some();
        }
        let Some(map) = map else { return false };
        if text.contains("--") && text.chars().all(|sign| "-+|= ".contains(sign)) {
            return true;
        } else if map.labels.is_empty() && !starts_map(map.kind, &more, size) {
            return false;
        } else if ![size, size * size].contains(&more.len()) {
            let reason = format!("this row of the map has {} cells, not {size}", more.len());
            self.fail(ReadError::malformed(reason).on_line(line));
        }
        self.names = None;
        self.map.iter_mut().for_each(|map| {
            map.labels.extend(more.iter().cloned().cycle().take(if more.len() == size * size {
                more.len()
            } else {
                size
            }))
        });
        true
    }

    /// Takes the line if it has sums for a whole map of cages. Once it has enough, only one that could
    /// start no grid is taken, so that a sum too many is noticed.
    fn takes_sums(&mut self, text: &str) -> bool {
        let cells = self.size.pow(2);
        let has_room = |map: &&mut Map| {
            map.kind == RuleKind::CAGE && map.labels.len() == cells && map.sums.len() <= cells
        };
        let Some(map) = self.map.as_mut().filter(has_room) else { return false };
        if text.trim().is_empty() {
            return map.awaits_sums();
        }
        let sums = cage_map::sums(text).filter(|sums| map.awaits_sums() || sums.len() < 4);
        sums.map(|sums| map.sums.extend(sums)).is_some()
    }

    /// Whether a map still lacks rows or sums.
    pub fn is_open(&self) -> bool {
        self.map
            .as_ref()
            .is_some_and(|map| map.labels.len() < self.size.pow(2) || map.awaits_sums())
    }

    /// `is_followed` if other text comes next. `is_titled` if the grid above has a title.
    pub fn end(mut self, is_followed: bool, is_titled: bool) -> Ending {
        let touches_both = self.touches_grid && !self.has_gap_below;
        let is_id = |name: &HeldLine| RuleKind::all().any(|kind| kind.id() == name.written.trim());
        let reads_as_title = is_titled || !self.names.iter().flatten().all(is_id);
        // With no map under it, "Killer" is a title wherever it stands.
        let is_bare_killer = self.map.as_ref().is_some_and(|map| map.kind == RuleKind::CAGE);
        let is_title = is_bare_killer
            || is_followed
                && (!self.touches_grid || touches_both && reads_as_title || self.is_open());
        if let Some(names) = self.names.take().filter(|_| is_title) {
            return Ending::Title(names);
        }
        self.end_map();
        Ending::Rules(self.rules)
    }

    fn end_map(&mut self) {
        let (Some(Map { kind, line, labels, sums }), size) = (self.map.take(), self.size) else {
            return;
        };
        if labels.len() != size * size {
            let reason = format!("`{kind}` needs its cells, or a map of {size} rows under it");
            return self.fail(ReadError::malformed(reason).on_line(line));
        } else if kind == RuleKind::JIGSAW
            && regions::grouped(size, labels.iter().map(Some)).len() > 3 * size / 2
        {
            let reason =
                "this map has too many regions for a jigsaw; for a killer, write `cages` above it";
            return self.fail(ReadError::malformed(reason).on_line(line));
        } else if kind == RuleKind::JIGSAW {
            return self.push(Ok(regions::jigsaw(&labels)), line);
        } else if kind == RuleKind::CAGE {
            return match cage_map::rules(&labels, &sums) {
                Ok(cages) => cages.into_iter().for_each(|cage| self.push(Ok(cage), line)),
                Err(reason) => self.fail(ReadError::malformed(reason).on_line(line)),
            };
        }
        let labels = labels.iter().map(|label| Some(label).filter(|label| !is_outside(label)));
        regions::grouped(size, labels)
            .into_iter()
            .for_each(|cells| self.push(Ok(regions::extra_region(cells)), line));
    }

    /// A rule is tried alone, so that its error has its line.
    fn push(&mut self, rule: Result<Rule, RuleError>, line: u64) {
        if self.is_lost() {
            return;
        }
        match rule.and_then(|rule| rule.tried_on(self.size, &mut self.parts)) {
            Ok(rule) => self.rules.iter_mut().for_each(|rules| rules.push(rule.clone())),
            Err(error) => self.fail(ReadError::from(error).on_line(line)),
        }
    }

    /// Whether the puzzle will be refused, so that its further rules need no reading.
    fn is_lost(&self) -> bool {
        !self.rules.as_ref().is_ok_and(|rules| rules.len() <= MOST_RULES)
    }

    fn fail(&mut self, error: ReadError) {
        if self.rules.is_ok() {
            self.rules = Err(error);
        }
    }
}

/// Under a title, the next line would be a row of a puzzle, which has blanks and no digit twice.
fn starts_map(kind: RuleKind, labels: &[String], size: usize) -> bool {
    let is_label = |label: &String| label.chars().all(char::is_alphanumeric);
    let is_digit = |label: &String| label.starts_with(|first: char| matches!(first, '1'..='9'));
    let is_map_row = match kind {
        RuleKind::JIGSAW if labels.len() == size * size => {
            !labels.contains(&".".to_owned())
                && labels.iter().filter(|label| *label == "0").count() <= size
        }
        RuleKind::JIGSAW => labels.iter().all(is_label),
        RuleKind::CAGE => {
            let is_letter = |label: &&String| {
                label.starts_with(char::is_alphabetic) && !label.eq_ignore_ascii_case("x")
            };
            let has_twins = labels
                .windows(2)
                .any(|pair| pair[0] == pair[1] && !is_outside(&pair[0]) && pair[0] != "x");
            labels.len() <= size + 1 && has_twins
                || size <= 9 && 2 * labels.iter().filter(is_letter).count() > labels.len()
        }
        _ => {
            size > 9
                || !labels.iter().any(is_digit)
                || labels.windows(2).any(|pair| is_digit(&pair[0]) && pair[0] == pair[1])
        }
    };
    is_map_row && (labels.len().abs_diff(size) <= 1 || labels.len() == size * size)
}
