//! The solved puzzles of "How to play", which between them show every kind of rule in a book.

use std::collections::{BTreeSet, HashSet};

use ninefold_core::Puzzle;
use ninefold_core::rules::{Generated, Rule, RuleKind, Rules};
use ninefold_generate::Generator;
use ninefold_rate::Level;
use ninefold_render::PrintedGrid;
use ninefold_render::pdf::PdfError;
use ninefold_search::Solver;

use crate::contents::NumberedSection;
use crate::flow::Flow;
use crate::frame::Frame;
use crate::typesetter::Align;

/// Any seed would serve.
const SEED: u64 = 9;
/// A mix of rules for which this many attempts fail is shown one rule at a time.
const MOST_ATTEMPTS: u64 = 32;
/// A small grid has few solutions. This many examples are tried, for one that gives away no answer of the book.
const MOST_EXAMPLES_TRIED: u64 = 50;
/// If two grids side by side would have type of fewer points than this, one stands above the other.
const SMALLEST_TYPE: f32 = 4.5;
/// The gap between two grids that stand side by side, in ems.
const GAP: f32 = 1.5;

pub(crate) struct Example {
    puzzle: Puzzle,
    answer: Puzzle,
}

/// An example for each puzzle that is the first with some kind of rule, or the first with no further rule.
pub(crate) fn for_book(sections: &[NumberedSection]) -> Vec<Example> {
    let puzzles = sections.iter().flat_map(|section| &section.puzzles);
    let book_answers = HashSet::from_iter(puzzles.map(|listed| listed.answer.grid().digits()));
    let mut examples = Vec::new();
    let mut shown = BTreeSet::new();
    for rules in sections.iter().flat_map(NumberedSection::rules) {
        let topics = topics_of(rules);
        if topics.is_subset(&shown) {
            continue;
        }
        let wanted = rules_to_generate(rules);
        let shows_more = rules.is_plain()
            || wanted.iter().any(|rule| !shown.contains(&Topic::Rule(rule.kind())));
        if shows_more && let Some(example) = Example::generated(rules, wanted, &book_answers) {
            shown.extend(topics_of(example.rules()));
            examples.push(example);
        }
        // Any kind of rule that is still missing is shown by the example of its descriptor.
        for topic in topics {
            if shown.insert(topic)
                && let Topic::Rule(kind) = topic
            {
                examples.push(Example::solved(kind.example()));
            }
        }
    }
    examples
}

/// Something that an example can show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    /// A puzzle with no further rule.
    Plain,
    Rule(RuleKind),
}

fn topics_of(rules: &Rules) -> BTreeSet<Topic> {
    let mut topics = BTreeSet::from_iter(rules.iter().map(|rule| Topic::Rule(rule.kind())));
    if rules.is_plain() {
        topics.insert(Topic::Plain);
    }
    topics
}

/// Those of the rules that the generator is likely to meet soon, without their cells.
fn rules_to_generate(rules: &Rules) -> BTreeSet<Rule> {
    let mut wanted = BTreeSet::new();
    for rule in rules.iter() {
        let kind = rule.kind();
        if kind.generation() != Generated::Fixed {
            wanted.insert(Rule::new(kind));
        } else if !kind.takes_cells() && (!kind.is_clue() || rules.size() <= 9) {
            wanted.insert(rule.clone());
        }
    }
    wanted
}

impl Example {
    /// An easy puzzle with the wanted rules, in the size and the symbols of `rules`. If it can be helped, its
    /// solution is none of the book's answers.
    fn generated(
        rules: &Rules,
        wanted: BTreeSet<Rule>,
        book_answers: &HashSet<&[u8]>,
    ) -> Option<Example> {
        let size = rules.size();
        let mut generator =
            Generator::new(SEED).size(size).rules(wanted).level(Level::Easy).budget(MOST_ATTEMPTS);
        if !rules.has_clues() && size <= 9 {
            // This is as full as a 9x9 with 36 givens.
            let givens = size * size * 4 / 9;
            generator = generator.clues(givens..=givens);
        }
        let mut latest = None;
        for number in 0..MOST_EXAMPLES_TRIED {
            let Ok(puzzle) = generator.generate(number) else { break };
            let in_own_symbols = puzzle.rules().clone().written_in(rules.alphabet());
            let example = Example::solved(puzzle.under(&in_own_symbols));
            if !book_answers.contains(example.answer.grid().digits()) {
                return Some(example);
            }
            latest = Some(example);
        }
        latest
    }

    fn solved(puzzle: Puzzle) -> Example {
        let solution = Solver::new().solve(&puzzle).expect("an example has one solution");
        let answer = Puzzle::from_parts(puzzle.givens().clone(), solution, None);
        Example { puzzle, answer }
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// Sets the puzzle and its answer under a caption and some paragraphs. It sets nothing if the page is too
    /// small for the book's smallest type.
    pub fn set(
        &self,
        flow: &mut Flow,
        frame: &Frame,
        caption: &str,
        paragraphs: &[String],
    ) -> Result<(), PdfError> {
        let body = frame.body_font();
        let minimums = frame.minimums;
        let grids = [&self.puzzle, &self.answer].map(|puzzle| PrintedGrid::new(puzzle, false));
        let smallest_type = grids[1].smallest_type();
        // This is an estimate: four ems for the caption, and three for each paragraph.
        let text_height = (4 + 3 * paragraphs.len()) as f32 * body.size;

        let half_page_side = ((frame.width - GAP * body.size) / 2.0).min(frame.height / 2.0);
        let legible_side = minimums.type_size.max(SMALLEST_TYPE) / smallest_type;
        let is_side_by_side = half_page_side >= legible_side;
        let side = if is_side_by_side {
            half_page_side
        } else {
            legible_side.min(frame.width).min(frame.height - text_height)
        };
        if side < minimums.type_size / smallest_type || side <= 0.0 {
            return Ok(());
        }

        flow.skip(body.size);
        // An answer below its puzzle goes to the next page only if no page could hold both.
        let stacked_height = 2.0 * side + text_height;
        let keeps_stack_together = !is_side_by_side && stacked_height <= frame.height;
        flow.ensure_room(if keeps_stack_together { stacked_height } else { side + text_height });
        flow.paragraph(caption, body.bold(), Align::Start, 0.5)?;
        for paragraph in paragraphs {
            flow.paragraph(paragraph, body, Align::Start, 0.7)?;
        }
        if is_side_by_side {
            let top = flow.take_room(side);
            for (grid, offset) in grids.iter().zip([0.0, frame.width - side]) {
                grid.place(
                    flow.sheet(),
                    (frame.left_of(offset, side), top),
                    side,
                    minimums.line_width,
                );
            }
        } else {
            for grid in &grids {
                let top = flow.take_room(side);
                grid.place(
                    flow.sheet(),
                    ((frame.width - side) / 2.0, top),
                    side,
                    minimums.line_width,
                );
                flow.skip(body.size);
            }
        }
        Ok(())
    }
}
