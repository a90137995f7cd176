//! A record to which lines may still add.

use ninefold_syntax::maps;

use crate::format::Format;
use crate::format::read::accidents::FEWEST_GIVENS;
use crate::format::read::error::plain_rules;
use crate::format::read::group::cage_map;
use crate::format::read::line::{Line, Map};
use crate::format::read::record::is_drawn;
use crate::format::read::rule_names::{Doubt, MOST_DOUBTS};
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::Grid;
use crate::rules::{MOST_RULES, Rule, RuleError, RuleKind, Rules};

pub(super) struct OpenRecord {
    /// The first fault takes the place of the grid, and the rules after it are passed over.
    grid: Reading,
    origin: Origin,
    rules: Vec<Rule>,
    /// The line of the first rule, once there is one, good or bad.
    first_rule_line: Option<u64>,
    /// How many parts its rules have been laid out in so far. [`Rule::tried_on`] limits them.
    parts: usize,
    doubts: Vec<Doubt>,
    is_titled: bool,
    /// `[State]` has been read, so the next grid holds the player's entries.
    awaits_state: bool,
}

/// What opened a record.
pub(super) enum Origin {
    /// A grid that was written out.
    Grid,
    /// A line such as `size 6`, which is an empty grid only if rules follow.
    Size(Box<Line>),
    /// A line of blanks, which is also an empty grid only if rules follow.
    Blanks,
    /// Rules with no grid above them.
    Orphan,
}

pub(super) fn empty_grid(size: usize, line: u64) -> Reading {
    let rules = plain_rules(size).map_err(|error| error.on_line(line))?;
    Ok(Record::new(Grid::empty(&rules), Format::Rules, line))
}

pub(super) fn no_grid_above(line: u64) -> ReadError {
    let reason =
        "a rule must stand under its grid or, with no givens, under a line such as `size 9`";
    ReadError::malformed(reason).on_line(line)
}

impl OpenRecord {
    pub fn new(grid: Reading, origin: Origin, is_titled: bool) -> OpenRecord {
        OpenRecord {
            grid,
            origin,
            rules: Vec::new(),
            first_rule_line: None,
            parts: 0,
            doubts: Vec::new(),
            is_titled,
            awaits_state: false,
        }
    }

    pub fn orphan(line: u64) -> OpenRecord {
        OpenRecord::new(Err(no_grid_above(line)), Origin::Orphan, false)
    }

    pub fn size(&self) -> Option<usize> {
        Some(self.grid.as_ref().ok()?.puzzle.rules().size())
    }

    pub fn format(&self) -> Option<Format> {
        Some(self.grid.as_ref().ok()?.format)
    }

    pub fn is_titled(&self) -> bool {
        self.is_titled
    }

    /// Whether any line under it has been written as a rule.
    pub fn has_rules(&self) -> bool {
        self.first_rule_line.is_some()
    }

    /// Whether its last rule could have a number, as a cage may have a sum, and has none.
    pub fn last_rule_lacks_number(&self) -> bool {
        self.rules.last().is_some_and(|rule| rule.kind().takes_values() && rule.values().is_empty())
    }

    /// Whether it is a grid with no rule, from its notation or from a line.
    pub fn is_bare(&self) -> bool {
        !self.has_rules() && self.grid.as_ref().is_ok_and(|grid| grid.puzzle.rules().is_plain())
    }

    /// Whether its grid is only implied, by a size or a line of blanks.
    pub fn has_implied_grid(&self) -> bool {
        matches!(self.origin, Origin::Size(_) | Origin::Blanks)
    }

    /// Whether it is a record as it stands, whatever the next line is.
    pub fn is_whole_grid(&self) -> bool {
        matches!(self.origin, Origin::Grid) && !self.awaits_state
    }

    pub fn is_on_one_line(&self) -> bool {
        !self.format().is_some_and(is_drawn)
    }

    pub fn is_sparse(&self) -> bool {
        self.grid.as_ref().is_ok_and(is_sparse)
    }

    /// Whether its digits keep these rules.
    pub fn keeps(&self, rules: &Rules) -> bool {
        self.grid.as_ref().is_ok_and(|grid| keeps(grid, rules))
    }

    pub fn add(&mut self, rules: Result<Vec<Rule>, RuleError>, line: u64) {
        self.first_rule_line.get_or_insert(line);
        let Some(size) = self.size() else { return };
        if self.rules.len() > MOST_RULES {
            // It already has enough to be refused when it is finished.
            return;
        }
        // Each is tried alone, so that its error has its line.
        let tried = |rule: Rule| rule.tried_on(size, &mut self.parts);
        match rules.and_then(|rules| rules.into_iter().map(tried).collect::<Result<Vec<_>, _>>()) {
            Ok(rules) => self.rules.extend(rules),
            Err(error) => self.fail(ReadError::from(error).on_line(line)),
        }
    }

    pub fn add_map(&mut self, map: &Map, line: u64) {
        self.first_rule_line.get_or_insert(line);
        match self.size().map(|size| rules_of_map(map, size)) {
            Some(Ok(rules)) => self.add(Ok(rules), line),
            Some(Err(error)) => self.fail(error.on_line(line)),
            None => {}
        }
    }

    pub fn fail(&mut self, error: ReadError) {
        self.first_rule_line = self.first_rule_line.or(error.line());
        if self.grid.is_ok() {
            self.grid = Err(error);
        }
    }

    pub fn add_doubts(&mut self, doubts: impl IntoIterator<Item = Doubt>) {
        self.doubts.extend(doubts);
        self.doubts.truncate(MOST_DOUBTS);
    }

    pub fn await_state(&mut self) {
        self.awaits_state = self.grid.is_ok();
    }

    pub fn awaits_state(&self) -> bool {
        self.awaits_state
    }

    /// Takes the grid under `[State]` as the player's entries.
    pub fn add_state(&mut self, state: Reading) {
        self.awaits_state = false;
        self.grid = self.grid.clone().and_then(|start| {
            let state = state?;
            start.with_progress(&state.puzzle).map_err(|error| error.on_line(state.line))
        });
    }

    /// Whether the next grid is not a puzzle, but a map of this one's regions with a digit for each.
    pub fn fits_as_map(&self, next: &Record) -> bool {
        let labels = next.puzzle.grid();
        self.size() == Some(labels.size()) && maps::is_map(labels.digits())
    }

    /// Whether it has rules but no written grid, and those rules may have been meant for the next grid.
    pub fn rules_may_belong_to(&self, next: &Record, is_touching: bool, between: &[Line]) -> bool {
        let next_rules = next.puzzle.rules();
        match self.origin {
            Origin::Orphan => is_touching || (is_sparse(next) && between.iter().all(Line::is_gap)),
            Origin::Size(_) if self.size() == Some(next_rules.size()) && next_rules.is_plain() => {
                if !between.is_empty() && between.iter().all(Line::is_names) {
                    return true;
                }
                let is_puzzle_in_list = next.format == Format::Line && !is_sparse(next);
                // Laying out the rules is slow, so it is the last test.
                is_touching
                    && self.has_rules()
                    && !is_puzzle_in_list
                    && next_rules.with(self.rules.clone()).is_ok_and(|rules| keeps(next, &rules))
            }
            _ => false,
        }
    }

    pub fn refuse_for_standing_above(&mut self, grid_line: u64) {
        let reason = "the rules above this grid must stand under it; if they are another puzzle's, \
            leave an empty line between the two";
        self.fail(ReadError::malformed(reason).on_line(grid_line));
        self.origin = Origin::Grid;
    }

    /// Whether its grid is only implied, and nothing under it has needed a grid.
    pub fn is_unused(&self) -> bool {
        self.has_implied_grid() && !self.has_rules() && self.doubts.is_empty()
    }

    /// The line that gave its size, as words. If the grid is unused, that line is a title.
    pub fn size_as_words(&self) -> Option<Line> {
        match &self.origin {
            Origin::Size(line) => Some(line.clone().into_words()),
            _ => None,
        }
    }

    pub fn finish(self) -> Reading {
        let grid = self.grid?.with_doubts(self.doubts);
        match self.first_rule_line {
            Some(line) => grid.with_rules(self.rules).map_err(|error| error.on_line(line)),
            None => Ok(grid),
        }
    }
}

/// Whether it has too few givens for one solution, unless further rules help.
fn is_sparse(record: &Record) -> bool {
    let puzzle = &record.puzzle;
    let size = puzzle.rules().size();
    let fewest = (FEWEST_GIVENS * size * size).div_ceil(81);
    puzzle.rules().is_plain() && !puzzle.has_marks() && puzzle.grid().filled().count() < fewest
}

fn keeps(record: &Record, rules: &Rules) -> bool {
    let grid = Grid::of(rules, record.puzzle.grid().digits());
    grid.clash().is_none() && grid.broken_rules().next().is_none()
}

fn rules_of_map(map: &Map, size: usize) -> Result<Vec<Rule>, ReadError> {
    let is_on_one_line = matches!(&map.rows[..], [only] if only.labels.len() == size * size);
    if !is_on_one_line && let Some(row) = map.rows.iter().find(|row| row.labels.len() != size) {
        let reason = format!("this row of the map has {} cells, not {size}", row.labels.len());
        return Err(ReadError::malformed(reason).on_line(row.line));
    }
    let labels = map.labels();
    if labels.len() != size * size {
        let reason = format!("`{}` needs its cells, or a map of {size} rows under it", map.kind);
        return Err(ReadError::malformed(reason));
    }
    match map.kind {
        RuleKind::CAGE => cage_map::rules(&labels, &map.sums).map_err(ReadError::malformed),
        RuleKind::JIGSAW => {
            // A few regions too many are typing errors, which the rule itself reports.
            if maps::grouped(size, labels.iter().map(Some)).len() > 3 * size / 2 {
                return Err(ReadError::malformed(
                    "this map has too many regions for a jigsaw; for a killer, write `cages` above it",
                ));
            }
            Ok(vec![regions::jigsaw(&labels)])
        }
        _ => Ok(maps::by_label(&labels).into_iter().map(regions::extra_region).collect()),
    }
}
