//! A book's puzzles in their final order, each with its number and its captions.

use ninefold_base::CompactSort;
use ninefold_core::Puzzle;
use ninefold_core::rules::Rules;
use ninefold_rate::{Level, Rater};

use crate::book::Book;
use crate::section::{Entry, Section};
use crate::setters_page::{as_printed, is_described};

/// A puzzle as its [`Book`] has it, with the words in the book's own labels.
#[derive(Clone, Debug)]
pub struct BookPuzzle {
    /// Its number, counted from 1 through all sections.
    pub number: usize,
    /// The heading of its section.
    pub heading: String,
    /// Such as `Puzzle 7`.
    pub caption: String,
    /// Such as `Answer 7`.
    pub answer_caption: String,
    /// Such as `Hard`, or `Hard: X-wing`.
    pub grade: String,
    /// Its further rules, such as `Killer, anti-king`, or nothing.
    pub kind: String,
    /// Its level.
    pub level: Level,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The puzzle with its solution as entries.
    pub answer: Puzzle,
}

/// A section with its puzzles in their final order.
pub(crate) struct NumberedSection<'a> {
    /// Its index among the sections that were started. The book's own first section has none.
    pub index: Option<usize>,
    pub options: &'a Section,
    pub puzzles: Vec<BookPuzzle>,
}

impl NumberedSection<'_> {
    /// The rules of each of its puzzles.
    pub fn rules(&self) -> impl Iterator<Item = &Rules> {
        self.puzzles.iter().map(|listed| listed.puzzle.rules())
    }

    /// The rules that the book must state, since no description of a setter's does.
    pub fn unstated_rules(&self) -> impl Iterator<Item = &Rules> {
        let puzzles = self.puzzles.iter().map(|listed| &listed.puzzle);
        puzzles.filter(|puzzle| !is_described(puzzle)).map(Puzzle::rules)
    }
}

#[doc(hidden)]
impl Book {
    /// Its puzzles in order, for the command line to write as separate files.
    pub fn puzzles(&self) -> Vec<BookPuzzle> {
        numbered_sections(self).into_iter().flat_map(|section| section.puzzles).collect()
    }
}

/// The sections that have any puzzles.
pub(crate) fn numbered_sections(book: &Book) -> Vec<NumberedSection<'_>> {
    let rater = Rater::new().budget(book.budget.clone());
    let mut number = 0;
    let mut sections = Vec::new();
    for (position, section) in book.sections.iter().enumerate() {
        if section.entries.is_empty() {
            continue;
        }
        let mut entries = Vec::from_iter(&section.entries);
        if section.is_sorted.unwrap_or(book.is_sorted) {
            // A puzzle that runs out of time is among the hardest of its level.
            entries.compact_sort_by_cached_key(|entry| {
                (entry.level, rater.effort(&entry.puzzle).unwrap_or(u32::MAX))
            });
        }
        let mut puzzles = Vec::with_capacity(entries.len());
        for entry in entries {
            number += 1;
            puzzles.push(book_puzzle(entry, number, section, book));
        }
        sections.push(NumberedSection {
            index: position.checked_sub(1),
            options: section,
            puzzles,
        });
    }
    sections
}

fn book_puzzle(entry: &Entry, number: usize, section: &Section, book: &Book) -> BookPuzzle {
    let labels = &book.labels;
    let caption =
        |key| if entry.name.is_empty() { labels.numbered(key, number) } else { entry.name.clone() };
    let level = labels.level(entry.level);
    let grade = match entry.hardest {
        Some(technique) => format!("{level}: {}", labels.technique(technique)),
        None => level,
    };
    let puzzle = as_printed(&entry.puzzle, book);
    let givens = entry.puzzle.givens();
    BookPuzzle {
        number,
        heading: section.heading.clone(),
        caption: caption("puzzle"),
        answer_caption: caption("answer"),
        grade,
        kind: labels.rule_names(givens.rules()),
        level: entry.level,
        answer: Puzzle::from_parts(givens.clone(), entry.solution.clone(), None)
            .presented_as(&puzzle),
        puzzle,
    }
}
