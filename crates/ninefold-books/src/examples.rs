//! The solved puzzles of "How to play", which between them show every kind of rule in a book.

use std::collections::{BTreeSet, HashSet};

use ninefold_core::Puzzle;
use ninefold_core::rules::{Rule, RuleKind, Rules};
use ninefold_generate::Generator;
use ninefold_logic::rate::Level;
use ninefold_render::pdf::PdfError;
use ninefold_render::print_board::Board;
use ninefold_render::shapes::Font;
use ninefold_search::Solver;

use super::flow::Flow;
use super::frame::{Align, Frame};
use super::section::Part;

/// Any seed would serve.
const SEED: u64 = 9;
/// A mix of rules for which so many attempts fail is shown one rule at a time.
const MOST_ATTEMPTS: u64 = 32;
/// In a size with few answers, so many examples are tried for one that the book does not have.
const MOST_TRIES: u64 = 50;
/// In points. Two boards with smaller type than this stand one above the other.
const SMALLEST_TYPE: f32 = 4.5;

pub(super) struct Example {
    puzzle: Puzzle,
    answer: Puzzle,
}

impl Example {
    /// One for each puzzle that is the first with some kind of rule, or the first with none.
    pub fn all_for(parts: &[Part]) -> Vec<Example> {
        let listed = parts.iter().flat_map(|part| &part.puzzles);
        let answers = HashSet::from_iter(listed.clone().map(|it| it.answer.grid().digits()));
        let mut examples = Vec::new();
        let mut shown = BTreeSet::new();
        for rules in listed.map(|it| it.puzzle.rules()) {
            if kinds(rules).is_subset(&shown) {
                continue;
            }
            let wanted = generated_rules(rules);
            let shows_more =
                rules.is_plain() || wanted.iter().any(|it| !shown.contains(&Some(it.kind())));
            if shows_more && let Some(example) = Example::generated(rules, wanted, &answers) {
                shown.extend(kinds(example.rules()));
                examples.push(example);
            }
            for kind in kinds(rules) {
                if shown.insert(kind) {
                    examples.extend(kind.map(|kind| Example::of(kind.example())));
                }
            }
        }
        examples
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// An easy puzzle with the wanted rules, in the size and the symbols of `rules`.
    fn generated(
        rules: &Rules,
        wanted: BTreeSet<Rule>,
        answers: &HashSet<&[u8]>,
    ) -> Option<Example> {
        let size = rules.size();
        let mut generator = Generator::new(SEED).size(size).rules(wanted).level(Level::Easy);
        if !rules.has_clues() && size <= 9 {
            let givens = size * size * 4 / 9;
            generator = generator.clues(givens..=givens);
        }
        let generator = generator.budget(MOST_ATTEMPTS);
        let mut example = None;
        for puzzle in (0..MOST_TRIES).map_while(|number| generator.generate(number).ok()) {
            let own_symbols = puzzle.rules().clone().written_in(rules.alphabet());
            let made = example.insert(Example::of(puzzle.under(&own_symbols)));
            if !answers.contains(made.answer.grid().digits()) {
                break;
            }
        }
        example
    }

    fn of(puzzle: Puzzle) -> Example {
        let solution = Solver::new().solve(&puzzle).expect("it is proper");
        let answer = Puzzle::from_parts(puzzle.givens().clone(), solution, None);
        Example { puzzle, answer }
    }

    /// Sets the puzzle and its answer under a caption and some sentences, unless the page is too small
    /// for the book's type.
    pub fn set(
        &self,
        flow: &mut Flow,
        frame: &Frame,
        caption: &str,
        sentences: &[String],
    ) -> Result<(), PdfError> {
        let body = frame.body();
        let boards = [&self.puzzle, &self.answer].map(|puzzle| Board::new(puzzle, false));
        let smallest_type = boards[1].smallest_type();
        let words = (4 + 3 * sentences.len()) as f32 * body.size;
        let half = ((frame.width - 1.5 * body.size) / 2.0).min(frame.height / 2.0);
        let needed = frame.least.text.max(SMALLEST_TYPE) / smallest_type;
        let is_side_by_side = half >= needed;
        let side =
            if is_side_by_side { half } else { needed.min(frame.width).min(frame.height - words) };
        if side < frame.least.text / smallest_type || side <= 0.0 {
            return Ok(());
        }
        flow.skip(body.size);
        // The answer goes to the next page only if no page holds both.
        let both = 2.0 * side + words;
        flow.reserve(if is_side_by_side || both > frame.height { side + words } else { both });
        flow.paragraph(caption, Font { is_bold: true, ..body }, Align::Start, 0.5)?;
        for sentence in sentences {
            flow.paragraph(sentence, body, Align::Start, 0.7)?;
        }
        if is_side_by_side {
            let top = flow.take(side);
            for (board, offset) in boards.iter().zip([0.0, frame.width - side]) {
                let corner = (frame.left_of(offset, side), top);
                board.place(&mut flow.sheet, corner, side, frame.least.line);
            }
        } else {
            for board in &boards {
                let corner = ((frame.width - side) / 2.0, flow.take(side));
                board.place(&mut flow.sheet, corner, side, frame.least.line);
                flow.skip(body.size);
            }
        }
        Ok(())
    }
}

/// Those of the rules that the generator is likely to meet soon, without their cells.
fn generated_rules(rules: &Rules) -> BTreeSet<Rule> {
    let mut wanted = BTreeSet::new();
    for rule in rules.iter() {
        let kind = rule.kind();
        let only_makes_cells_differ = kind < RuleKind::CAGE;
        if Generator::draws(kind) {
            wanted.insert(Rule::new(kind));
        } else if !kind.takes_cells() && (only_makes_cells_differ || rules.size() <= 9) {
            wanted.insert(rule.clone());
        }
    }
    wanted
}

/// `None` stands for having no further rule.
fn kinds(rules: &Rules) -> BTreeSet<Option<RuleKind>> {
    let further = rules.iter().map(|rule| Some(rule.kind()));
    further.chain(rules.is_plain().then_some(None)).collect()
}
