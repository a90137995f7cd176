//! Finds a section's puzzles, in a file or with the generator, so that no puzzle or answer comes twice.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold::{Budget, Generator, Level, Puzzle, Rater, Rule};

use super::MOST_PUZZLES;
use super::taken::{Applicant, DisguiseOf, Drought, Taken, Tolerance};
use super::wish::{GeneratorOption, Origin, Wish};
use crate::commands::generate::PATIENCE;
use crate::options::Common;

pub struct Chooser<'a> {
    common: &'a Common,
    seed: u64,
    pub taken: Taken,
    chosen: usize,
}

impl<'a> Chooser<'a> {
    pub fn new(common: &'a Common, seed: u64, taken: Taken) -> Chooser<'a> {
        Chooser { common, seed, taken, chosen: 0 }
    }

    /// The puzzles of the section with this index, in order.
    pub fn choose(&mut self, wish: &Wish, section: usize) -> Result<Vec<Puzzle>> {
        let mut puzzles = self.find(wish, section).map_err(|error| wish.place.error(error))?;
        self.chosen += puzzles.len();
        self.note_repeats(wish);
        let rater = Rater::new().budget(self.common.budget());
        // A puzzle that runs out of time is among the hardest.
        let effort = |puzzle: &Puzzle| rater.effort(puzzle).unwrap_or(u32::MAX);
        // Days of one week and one level trade their puzzles, so that the later has the harder.
        let mut alike = BTreeMap::<_, Vec<usize>>::new();
        for index in (0..puzzles.len()).filter(|_| !wish.series.week.is_empty()) {
            let (week, day) = wish.series.turn(index);
            alike.entry((week, wish.series.week[day])).or_default().push(index);
        }
        for days in alike.into_values().filter(|days| days.len() > 1) {
            let mut theirs = Vec::from_iter(days.iter().map(|&day| puzzles[day].clone()));
            theirs.sort_by_cached_key(effort);
            days.into_iter().zip(theirs).for_each(|(day, puzzle)| puzzles[day] = puzzle);
        }
        Ok(puzzles)
    }

    fn find(&mut self, wish: &Wish, section: usize) -> Result<Vec<Puzzle>> {
        let (series, is_file) = (&wish.series, wish.is_from_file());
        let room = MOST_PUZZLES - self.chosen;
        ensure!(
            wish.count.is_none_or(|count| count <= room),
            "a book holds at most {MOST_PUZZLES} puzzles"
        );
        if is_file && series.week.is_empty() {
            let found = self.read(wish, &wish.levels, wish.count)?;
            ensure!(found.len() <= room, "a book holds at most {MOST_PUZZLES} puzzles");
            return Ok(found);
        }
        let count = wish.count.context("give this section a `count` of puzzles")?;
        let level_of = |index: usize| match series.week.is_empty() {
            true => index.checked_rem(wish.levels.len()).map(|turn| wish.levels[turn]),
            false => Some(series.week[series.turn(index).1]),
        };
        let mut puzzles = BTreeMap::new();
        for (level, stream) in [None].into_iter().chain(Level::all().map(Some)).zip(0..) {
            let indexes = Vec::from_iter((0..count).filter(|&index| level_of(index) == level));
            let found = match &wish.origin {
                _ if indexes.is_empty() => continue,
                Origin::File { .. } => self.read(wish, level.as_slice(), Some(indexes.len()))?,
                Origin::Generated(options) => {
                    // Each gets a seed of its own, since one seed gives every level the same solutions.
                    let seed = self.seed.rotate_left(24) ^ (section as u64) << 4 ^ stream;
                    let generator = configured(Generator::new(seed).levels(level), options);
                    self.generate(generator, indexes.len())?
                }
            };
            puzzles.extend(indexes.into_iter().zip(found));
        }
        Ok(puzzles.into_values().collect())
    }

    fn generate(&mut self, generator: Generator, count: usize) -> Result<Vec<Puzzle>> {
        let patience = self.common.time_limit.unwrap_or(PATIENCE);
        let generator = generator.threads(self.common.output.threads()).budget(u64::MAX);
        let generator = generator.within(Budget::new().time_limit(patience));
        let mut puzzles = Vec::new();
        let mut tolerances = Tolerance::in_turn().peekable();
        let mut drought = Drought::default();
        let mut next = 0;
        while puzzles.len() < count {
            let numbers = next..next + (count - puzzles.len()) as u64;
            next = numbers.end;
            for found in generator.start(numbers)? {
                // Its attempts have no limit, so only its time can run out.
                let found = found.map_err(|_| {
                    anyhow!(
                        "such puzzles are too rare: after {} of {count}, {} s passed without a new one; --time-limit allows more",
                        puzzles.len(),
                        patience.as_secs_f64()
                    )
                })?;
                for puzzle in found {
                    let Some(&tolerance) = tolerances.peek() else {
                        bail!(
                            "only {} such puzzles are left, and the section needs {count}",
                            puzzles.len()
                        );
                    };
                    let applicant = Applicant::new(puzzle, &self.common.budget())?;
                    if let Err(cause) = self.taken.admit(&applicant, tolerance) {
                        drought.add(cause);
                        if drought.is_final() {
                            tolerances.next();
                            drought = Drought::default();
                        }
                    } else {
                        puzzles.push(applicant.puzzle);
                        drought = Drought::default();
                    }
                }
            }
        }
        Ok(puzzles)
    }

    /// The first in the file that have one of these levels, or all of them.
    fn read(&mut self, wish: &Wish, levels: &[Level], count: Option<usize>) -> Result<Vec<Puzzle>> {
        let Origin::File { input, size, rules } = &wish.origin else { return Ok(Vec::new()) };
        let budget = self.common.budget();
        let wanted = count.unwrap_or(MOST_PUZZLES + 1);
        // Each has its place in the file as its key.
        let mut puzzles = BTreeMap::new();
        let mut passed_over = BTreeMap::new();
        let mut reserve = Vec::new();
        let mut records = input.records(&self.common.rule_options())?.enumerate();
        while puzzles.len() < wanted
            && let Some((place, record)) = records.next()
        {
            let record = record?;
            let puzzle = record.puzzle();
            let at = || format!("{}:{}", input.name(), record.line());
            // A full grid is the answer to another.
            if puzzle.grid().is_full()
                || size.is_some_and(|size| size != puzzle.rules().size())
                || rules.as_ref().is_some_and(|rules| !has_rules(puzzle, rules))
            {
                continue;
            }
            let applicant = Applicant::new(puzzle.clone(), &budget).with_context(at)?;
            let level = || Rater::new().budget(budget.clone()).level(puzzle).with_context(at);
            if !levels.is_empty() && !levels.contains(&level()?) {
                continue;
            } else if self.taken.admit(&applicant, Tolerance::NONE).is_err() {
                passed_over.insert(place, record.line());
                reserve.extend(applicant.is_scarce().then_some((place, applicant)));
                continue;
            }
            if let Some(warning) = record.warning() {
                self.note(format_args!("{}: warning: {warning}", at()));
            }
            puzzles.insert(place, applicant.puzzle);
        }

        // Only a section that needs a number of puzzles is worth a repeated answer or an excluded puzzle.
        let is_mild = |it: &Tolerance| !it.allows_answer && it.disguise_of < DisguiseOf::Excluded;
        for tolerance in Tolerance::in_turn().filter(|it| count.is_some() || is_mild(it)) {
            for (place, applicant) in &reserve {
                if puzzles.len() < wanted && self.taken.admit(applicant, tolerance).is_ok() {
                    puzzles.insert(*place, applicant.puzzle.clone());
                    passed_over.remove(place);
                }
            }
        }

        let passed = passed_over.values().next().map(|line| {
            format!(
                "{} passed over, since they or their answers are excluded or in the book already, the first at {}:{line}",
                passed_over.len(),
                input.name()
            )
        });
        if puzzles.len() < count.unwrap_or(1) {
            let kind = Vec::from_iter(levels.iter().map(|level| level.name())).join(" or ");
            let found = format!("{} such {kind} puzzles", puzzles.len()).replace("  ", " ");
            let besides = passed.map_or(String::new(), |passed| format!("; {passed}"));
            bail!(
                "{} has {found}, and the section needs {}{besides}",
                input.name(),
                count.unwrap_or(1)
            );
        } else if let Some(passed) = passed {
            self.note(format_args!("{}: {passed}", wish.place));
        }
        Ok(puzzles.into_values().collect())
    }

    fn note_repeats(&mut self, wish: &Wish) {
        let repeats = std::mem::take(&mut self.taken.repeats);
        for (count, what) in [
            (repeats.own_disguises, "an earlier puzzle in disguise"),
            (repeats.excluded_disguises, "an excluded puzzle in disguise"),
            (repeats.answers, "an earlier or excluded answer"),
        ] {
            if count > 0 {
                let place = &wish.place;
                self.note(format_args!("{place}: such puzzles are few, so {count} repeat {what}"));
            }
        }
    }

    fn note(&self, text: std::fmt::Arguments) {
        if !self.common.output.quiet {
            let _ = writeln!(io::stderr(), "{}", crate::output::sanitize::line(&text.to_string()));
        }
    }
}

fn configured(generator: Generator, options: &[GeneratorOption]) -> Generator {
    options.iter().fold(generator, |generator, (setting, texts)| {
        setting.apply(generator, texts).expect("it was checked")
    })
}

/// Whether it has some of these kinds of rule or, if there are none, no further rule at all.
fn has_rules(puzzle: &Puzzle, wanted: &[Rule]) -> bool {
    let mut own = puzzle.rules().iter().map(Rule::kind);
    match wanted.is_empty() {
        true => own.len() == 0,
        false => own.any(|kind| wanted.iter().any(|rule| rule.kind() == kind)),
    }
}
