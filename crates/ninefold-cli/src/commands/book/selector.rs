//! Finds a section's puzzles, in a file or with the generator, so that no puzzle or answer comes twice.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Budget, Generator, Level, Puzzle, Rater};

use super::request::{Origin, PuzzleFile, SectionRequest};
use super::schedule::{Schedule, Slot};
use super::settings::Place;
use super::used::{MOST_PUZZLES, RejectionStreak, SolvedPuzzle, Tolerance, UsedPuzzles};
use crate::commands::generate::LONGEST_WAIT;
use crate::options::Common;
use crate::output::sanitize;

pub struct Selector<'a> {
    common: &'a Common,
    seed: u64,
    used: UsedPuzzles,
    /// How many puzzles the earlier sections have.
    selected: usize,
}

/// What has been found in a file so far. Each key is the index of a record in the file.
#[derive(Default)]
struct FileSelection {
    taken: BTreeMap<usize, Puzzle>,
    /// The lines of the puzzles that were passed over as repeats.
    passed_over: BTreeMap<usize, u64>,
    /// Those of them that are scarce, and may be taken after all.
    reserve: BTreeMap<usize, SolvedPuzzle>,
}

impl<'a> Selector<'a> {
    pub fn new(common: &'a Common, seed: u64, excluded: UsedPuzzles) -> Selector<'a> {
        Selector { common, seed, used: excluded, selected: 0 }
    }

    pub fn into_used(self) -> UsedPuzzles {
        self.used
    }

    /// The puzzles of a section, in order. The sections are numbered from 0.
    pub fn select(&mut self, request: &SectionRequest, section: usize) -> Result<Vec<Puzzle>> {
        let mut puzzles =
            self.find(request, section).map_err(|error| request.place.error(error))?;
        self.selected += puzzles.len();
        self.note_repeats(&request.place);
        self.sort_within_weeks(&mut puzzles, &request.schedule);
        Ok(puzzles)
    }

    fn find(&mut self, request: &SectionRequest, section: usize) -> Result<Vec<Puzzle>> {
        self.check_room(request.count.unwrap_or(0))?;
        if let Origin::File(file) = &request.origin
            && !request.schedule.has_week()
        {
            let puzzles = self.read(file, &request.levels, request.count, &request.place)?;
            self.check_room(puzzles.len())?;
            return Ok(puzzles);
        }

        // The puzzles of each level are found together, and then put in their places.
        let count = request.count.context("give this section a `count` of puzzles")?;
        let mut puzzles = BTreeMap::new();
        let levels = [None].into_iter().chain(Level::all().map(Some));
        for (level_number, level) in levels.enumerate() {
            let indexes = Vec::from_iter((0..count).filter(|&at| request.level_at(at) == level));
            if indexes.is_empty() {
                continue;
            }
            let found = match &request.origin {
                Origin::File(file) => {
                    self.read(file, level.as_slice(), Some(indexes.len()), &request.place)?
                }
                Origin::Generator(options) => {
                    let seed = self.seed_for(section, level_number);
                    let generator = options.configure(Generator::new(seed).levels(level));
                    self.generate(generator, indexes.len())?
                }
            };
            puzzles.extend(indexes.into_iter().zip(found));
        }
        Ok(puzzles.into_values().collect())
    }

    fn check_room(&self, count: usize) -> Result<()> {
        ensure!(
            count <= MOST_PUZZLES - self.selected,
            "a book holds at most {MOST_PUZZLES} puzzles"
        );
        Ok(())
    }

    /// Each level of each section gets a seed of its own, since one seed would give them all the same
    /// solutions. Stored settings must keep giving the same book, so this formula cannot change.
    fn seed_for(&self, section: usize, level_number: usize) -> u64 {
        const LEVEL_BITS: u32 = 4;
        const SECTION_BITS: u32 = 20;
        let offset = ((section as u64) << LEVEL_BITS) ^ level_number as u64;
        self.seed.rotate_left(LEVEL_BITS + SECTION_BITS) ^ offset
    }

    /// Generates puzzles until `count` of them have been accepted. Whenever the generator has nothing
    /// new left, the next tolerance is tried.
    fn generate(&mut self, generator: Generator, count: usize) -> Result<Vec<Puzzle>> {
        let longest_wait = self.common.time_limit().unwrap_or(LONGEST_WAIT);
        let generator = generator
            .threads(self.common.output.threads())
            .budget(u64::MAX)
            .within(Budget::new().time_limit(longest_wait));
        let mut puzzles = Vec::new();
        let mut tolerances = Tolerance::STRICTEST_FIRST.into_iter().peekable();
        let mut streak = RejectionStreak::default();
        let mut next_number = 0;
        while puzzles.len() < count {
            let numbers = next_number..next_number + (count - puzzles.len()) as u64;
            next_number = numbers.end;
            for found in generator.start(numbers)? {
                // The attempts have no limit, so only the time can run out.
                let Ok(found) = found else {
                    bail!(
                        "such puzzles are too rare: after {} of {count}, {} s passed without a new one; --time-limit allows more",
                        puzzles.len(),
                        longest_wait.as_secs_f64()
                    );
                };
                for puzzle in found {
                    let Some(&tolerance) = tolerances.peek() else {
                        let left = puzzles.len();
                        bail!("only {left} such puzzles are left, and the section needs {count}");
                    };
                    let solved = SolvedPuzzle::new(puzzle, &self.common.budget())?;
                    match self.used.try_add(&solved, tolerance) {
                        Ok(()) => {
                            puzzles.push(solved.puzzle);
                            streak = RejectionStreak::default();
                        }
                        Err(overlap) => streak.add(overlap),
                    }
                    if streak.shows_exhaustion() {
                        tolerances.next();
                        streak = RejectionStreak::default();
                    }
                }
            }
        }
        Ok(puzzles)
    }

    /// The first `count` puzzles of the file that have one of these levels. No count means all such
    /// puzzles, and no levels means any level.
    fn read(
        &mut self,
        file: &PuzzleFile,
        levels: &[Level],
        count: Option<usize>,
        place: &Place,
    ) -> Result<Vec<Puzzle>> {
        // One more than a book can hold is enough to show that the file is too long.
        let wanted = count.unwrap_or(MOST_PUZZLES + 1);
        let mut selection = self.read_without_repeats(file, levels, wanted)?;
        for tolerance in Tolerance::STRICTEST_FIRST {
            // Only a section that needs a number of puzzles is worth a noticeable repeat.
            if count.is_some() || tolerance.is_mild() {
                self.take_from_reserve(&mut selection, wanted, tolerance);
            }
        }

        let name = file.input.name();
        let passed_over = selection.describe_passed_over(&name);
        let needed = count.unwrap_or(1);
        if selection.taken.len() < needed {
            let found = describe_count(selection.taken.len(), levels);
            let besides = passed_over.map_or(String::new(), |text| format!("; {text}"));
            bail!("{name} has {found}, and the section needs {needed}{besides}");
        }
        if let Some(text) = passed_over {
            self.note(&format!("{place}: {text}"));
        }
        Ok(selection.taken.into_values().collect())
    }

    fn read_without_repeats(
        &mut self,
        file: &PuzzleFile,
        levels: &[Level],
        wanted: usize,
    ) -> Result<FileSelection> {
        let budget = self.common.budget();
        let rater = Rater::new().budget(budget.clone());
        let mut selection = FileSelection::default();
        let mut records = file.input.records(&self.common.extra_read_options())?.enumerate();
        while selection.taken.len() < wanted
            && let Some((index, record)) = records.next()
        {
            let record = record?;
            let puzzle = record.puzzle();
            if !file.accepts(puzzle) {
                continue;
            }
            let place = || format!("{}:{}", file.input.name(), record.line());
            let solved = SolvedPuzzle::new(puzzle.clone(), &budget).with_context(place)?;
            if !levels.is_empty() && !levels.contains(&rater.level(puzzle).with_context(place)?) {
                continue;
            }
            if self.used.try_add(&solved, Tolerance::STRICT).is_err() {
                selection.passed_over.insert(index, record.line());
                if solved.is_scarce() {
                    selection.reserve.insert(index, solved);
                }
                continue;
            }
            if let Some(warning) = record.warning() {
                self.note(&format!("{}: warning: {warning}", place()));
            }
            selection.taken.insert(index, solved.puzzle);
        }
        Ok(selection)
    }

    fn take_from_reserve(
        &mut self,
        selection: &mut FileSelection,
        wanted: usize,
        tolerance: Tolerance,
    ) {
        for (&index, solved) in &selection.reserve {
            if selection.taken.len() < wanted && self.used.try_add(solved, tolerance).is_ok() {
                selection.taken.insert(index, solved.puzzle.clone());
                selection.passed_over.remove(&index);
            }
        }
    }

    /// Makes each week get harder: its days of one level swap their puzzles, in order of effort.
    fn sort_within_weeks(&self, puzzles: &mut [Puzzle], schedule: &Schedule) {
        let mut days_by_slot = BTreeMap::<Slot, Vec<usize>>::new();
        for index in 0..puzzles.len() {
            if let Some(slot) = schedule.slot(index) {
                days_by_slot.entry(slot).or_default().push(index);
            }
        }
        let rater = Rater::new().budget(self.common.budget());
        for days in days_by_slot.into_values().filter(|days| days.len() > 1) {
            let mut sorted = Vec::from_iter(days.iter().map(|&day| puzzles[day].clone()));
            // A puzzle that runs out of time is among the hardest.
            sorted.sort_by_cached_key(|puzzle| rater.effort(puzzle).unwrap_or(u32::MAX));
            for (day, puzzle) in days.into_iter().zip(sorted) {
                puzzles[day] = puzzle;
            }
        }
    }

    fn note_repeats(&mut self, place: &Place) {
        let repeats = self.used.take_repeats();
        for (count, what) in [
            (repeats.own_disguises, "an earlier puzzle in disguise"),
            (repeats.excluded_disguises, "an excluded puzzle in disguise"),
            (repeats.answers, "an earlier or excluded answer"),
        ] {
            if count > 0 {
                self.note(&format!("{place}: such puzzles are few, so {count} repeat {what}"));
            }
        }
    }

    fn note(&self, text: &str) {
        if !self.common.output.quiet {
            let _ = writeln!(io::stderr(), "{}", sanitize::line(text));
        }
    }
}

impl FileSelection {
    fn describe_passed_over(&self, file: &str) -> Option<String> {
        let first_line = self.passed_over.values().next()?;
        Some(format!(
            "{} passed over, since they or their answers are excluded or in the book already, the first at {file}:{first_line}",
            self.passed_over.len()
        ))
    }
}

/// Words such as `3 such easy or hard puzzles`.
fn describe_count(count: usize, levels: &[Level]) -> String {
    if levels.is_empty() {
        return format!("{count} such puzzles");
    }
    let names = Vec::from_iter(levels.iter().map(|level| level.name()));
    format!("{count} such {} puzzles", names.join(" or "))
}
