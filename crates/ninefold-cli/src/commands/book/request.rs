//! What the settings of a section ask for.

use anyhow::Result;
use ninefold::{Level, Puzzle, Rule, Section};
use ninefold_protocol::options::{GeneratorOptions, Parsed};

use super::schedule::Schedule;
use super::settings::{Count, Folder, One, Place, SectionKeys, Table};
use crate::input::Input;

/// The generator's options that choose among the puzzles of a file, in a section that has one.
const FILE_FILTERS: [&str; 3] = ["size", "rules", "level"];

pub struct SectionRequest {
    /// The line of the section's heading.
    pub place: Place,
    /// The section's design, with no puzzles yet.
    pub section: Section,
    pub schedule: Schedule,
    pub count: Option<usize>,
    /// The levels that take turns. There are none if any level will do.
    pub levels: Vec<Level>,
    pub origin: Origin,
}

/// Where a section's puzzles come from.
pub enum Origin {
    /// The generator, with these options. They hold no levels, since each level is made separately.
    Generator(GeneratorOptions),
    File(PuzzleFile),
}

/// A file of puzzles, and which of them a section takes.
pub struct PuzzleFile {
    pub input: Input,
    size: Option<usize>,
    /// A puzzle must have one of these kinds of rule or, if the list is empty, no further rule.
    rules: Option<Vec<Rule>>,
}

impl SectionRequest {
    pub fn read(table: &mut Table, folder: &Folder) -> Result<SectionRequest> {
        let keys: SectionKeys = table.read()?;
        let mut options: GeneratorOptions = if keys.puzzles.is_some() {
            table.read_options(|option| FILE_FILTERS.contains(&option))?
        } else {
            // A book's puzzles start from their givens.
            table.read_options(|option| option != "drill")?
        };
        let levels = options.levels();
        options.level.clear();

        let schedule = Schedule::new(&keys, table)?;
        let origin = match &keys.puzzles {
            Some(One(name)) => {
                let path = folder.resolve(name).map_err(|error| table.error("puzzles", error))?;
                Origin::File(PuzzleFile {
                    input: Input::File(path),
                    size: options.size.map(|Parsed(size)| size),
                    rules: table.has("rules").then(|| options.rules()),
                })
            }
            None => Origin::Generator(options),
        };

        let place = table.place.clone();
        if schedule.has_dates() && keys.is_sorted() {
            return Err(place.error("puzzles with dates keep their order, so leave out `sort`"));
        }
        if schedule.has_week() && (keys.is_sorted() || !levels.is_empty()) {
            let reason = "`week` sets the levels and their order, so leave out `level` and `sort`";
            return Err(place.error(reason));
        }
        table.refuse_unknown_keys(match origin {
            Origin::Generator(_) => "a section",
            Origin::File(_) => "a section with `puzzles`",
        })?;

        let count = keys.count.map(|One(Count(count))| count);
        Ok(SectionRequest { place, section: keys.section(), schedule, count, levels, origin })
    }

    /// The level that the section's puzzle with this index must have, if it must have any.
    pub fn level_at(&self, index: usize) -> Option<Level> {
        if let Some(slot) = self.schedule.slot(index) {
            Some(slot.level)
        } else if self.levels.is_empty() {
            None
        } else {
            Some(self.levels[index % self.levels.len()])
        }
    }
}

impl PuzzleFile {
    /// Whether a puzzle of the file has the size and the rules that the section asks for.
    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        // A full grid is the answer to another puzzle.
        !puzzle.grid().is_full()
            && self.size.is_none_or(|size| size == puzzle.rules().size())
            && self.rules.as_ref().is_none_or(|rules| has_any_rule(puzzle, rules))
    }
}

fn has_any_rule(puzzle: &Puzzle, wanted: &[Rule]) -> bool {
    let mut kinds = puzzle.rules().iter().map(Rule::kind);
    if wanted.is_empty() {
        return kinds.next().is_none();
    }
    kinds.any(|kind| wanted.iter().any(|rule| rule.kind() == kind))
}
