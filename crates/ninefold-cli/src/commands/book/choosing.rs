//! Finds a section's puzzles, in a file or with the generator, so that none comes twice.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::front_ends::{Configurable, Setting, Shape, rules_named};
use ninefold::{Generator, Level, Puzzle, Rater, Rule, Solver};

use super::MOST_PUZZLES;
use super::folder::Folder;
use super::series::{self, Series};
use super::table::{Count, Item, Place, Table};
use crate::identity::Identity;
use crate::options::{Common, ends};
use crate::stream::Input;

/// How long the generator may go without a new puzzle.
const PATIENCE: Duration = Duration::from_secs(60);

/// What a section asks of its puzzles.
pub struct Wish {
    pub place: Place,
    pub series: Series,
    count: Option<usize>,
    levels: Vec<Level>,
    pub is_sorted: bool,
    origin: Origin,
}

/// With its texts, which have been checked.
type GeneratorOption = (Setting<Generator>, Vec<String>);

enum Origin {
    Generated(Vec<GeneratorOption>),
    File { input: Input, size: Option<usize>, rules: Option<Vec<Rule>> },
}

impl Wish {
    pub fn of(table: &mut Table, folder: &Folder) -> Result<Wish> {
        let (place, count) = (table.place.clone(), table.get("count")?.map(|Count(count)| count));
        let levels = table.take("level").map_or(Ok(Vec::new()), |item| series::levels(&item))?;
        let (series, is_sorted) = (Series::of(table)?, table.get("sort")?.unwrap_or(false));
        let origin = match table.take("puzzles") {
            Some(item) => Origin::File {
                input: Input::File(folder.file_of(&item)?),
                size: table.get("size")?.map(|Count(size)| size),
                rules: table.take("rules").as_ref().map(named_rules).transpose()?,
            },
            None => Origin::Generated(generator_options(table)?),
        };
        if series.day(0).is_some() && is_sorted {
            return Err(place.error("puzzles with dates keep their order, so leave out `sort`"));
        } else if !series.week.is_empty() && (is_sorted || !levels.is_empty()) {
            return Err(place
                .error("`week` sets the levels and their order, so leave out `level` and `sort`"));
        }
        Ok(Wish { place, series, count, levels, is_sorted, origin })
    }

    pub fn is_from_file(&self) -> bool {
        matches!(self.origin, Origin::File { .. })
    }
}

fn named_rules(item: &Item) -> Result<Vec<Rule>> {
    let named =
        item.words()?.into_iter().map(|word| rules_named(&word).map_err(|why| item.error(why)));
    Ok(named.collect::<Result<Vec<_>>>()?.concat())
}

fn generator_options(table: &mut Table) -> Result<Vec<GeneratorOption>> {
    let mut options = Vec::new();
    for setting in
        Generator::settings().into_iter().filter(|it| !["level", "drill"].contains(&it.name))
    {
        let Some(item) = table.take(setting.name) else { continue };
        let texts = match (setting.shape, &item.texts()?[..]) {
            (Shape::Range, [range]) => ends(range).map(String::from).into(),
            (Shape::Range | Shape::List, _) => item.words()?,
            _ => vec![item.text()?.to_owned()],
        };
        setting.apply(Generator::blank(), &texts).map_err(|why| item.error(why))?;
        options.push((setting, texts));
    }
    Ok(options)
}

pub struct Chooser<'a> {
    common: &'a Common,
    seed: u64,
    pub taken: HashSet<Identity>,
    chosen: usize,
}

impl<'a> Chooser<'a> {
    pub fn new(common: &'a Common, seed: u64, taken: HashSet<Identity>) -> Chooser<'a> {
        Chooser { common, seed, taken, chosen: 0 }
    }

    /// The puzzles of the section with this index, in order.
    pub fn choose(&mut self, wish: &Wish, section: usize) -> Result<Vec<Puzzle>> {
        let mut puzzles = self.find(wish, section).map_err(|error| wish.place.error(error))?;
        self.chosen += puzzles.len();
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
                    // Each gets a seed of its own, since one seed gives every kind of puzzle the same solutions.
                    let seed = self.seed.rotate_left(24) ^ (section as u64) << 4 ^ stream;
                    self.generate(
                        configured(Generator::new(seed).levels(level), options),
                        indexes.len(),
                    )?
                }
            };
            puzzles.extend(indexes.into_iter().zip(found));
        }
        Ok(puzzles.into_values().collect())
    }

    fn generate(&mut self, generator: Generator, count: usize) -> Result<Vec<Puzzle>> {
        let generator = generator.threads(self.common.output.threads()).budget(u64::MAX);
        let (mut puzzles, mut next, mut last_found) = (Vec::new(), 0, Instant::now());
        while puzzles.len() < count {
            let numbers = next..next + (count - puzzles.len()) as u64;
            next = numbers.end;
            for found in generator.start(numbers)? {
                for puzzle in found?.into_iter().filter(|puzzle| self.is_new(puzzle)) {
                    puzzles.push(puzzle);
                    last_found = Instant::now();
                }
                if last_found.elapsed() > PATIENCE {
                    bail!(
                        "such puzzles are too rare: after {} of {count}, a minute passed without a new one",
                        puzzles.len()
                    );
                }
            }
        }
        Ok(puzzles)
    }

    /// The first in the file that have one of these levels, or all of them.
    fn read(&mut self, wish: &Wish, levels: &[Level], count: Option<usize>) -> Result<Vec<Puzzle>> {
        let Origin::File { input, size, rules } = &wish.origin else { return Ok(Vec::new()) };
        let (budget, mut puzzles, mut known) = (self.common.budget(), Vec::new(), 0);
        let mut first_known = None;
        let mut records = input.records(&self.common.further_input())?;
        while puzzles.len() < count.unwrap_or(MOST_PUZZLES + 1)
            && let Some(record) = records.next().transpose()?
        {
            let (puzzle, at) = (record.puzzle(), || format!("{}:{}", input.name(), record.line()));
            // A full grid is the answer to another.
            if puzzle.grid().is_full()
                || size.is_some_and(|size| size != puzzle.rules().size())
                || rules.as_ref().is_some_and(|rules| !has_rules(puzzle, rules))
            {
                continue;
            }
            Solver::new().budget(budget.clone()).solve(puzzle).with_context(at)?;
            let level = || Rater::new().budget(budget.clone()).level(puzzle).with_context(at);
            if !levels.is_empty() && !levels.contains(&level()?) {
                continue;
            } else if !self.is_new(puzzle) {
                first_known.get_or_insert_with(at);
                known += 1;
                continue;
            }
            record
                .warning()
                .inspect(|warning| self.note(format_args!("{}: warning: {warning}", at())));
            puzzles.push(record.into_puzzle());
        }
        let passed = first_known.map(|first| {
            format!("{known} passed over as excluded or in the book already, the first at {first}")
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
        Ok(puzzles)
    }

    fn is_new(&mut self, puzzle: &Puzzle) -> bool {
        self.taken.insert(Identity::of(puzzle, &self.common.budget()))
    }

    fn note(&self, text: std::fmt::Arguments) {
        if !self.common.output.quiet {
            let _ = writeln!(io::stderr(), "{}", crate::stream::inert::line(&text.to_string()));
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
