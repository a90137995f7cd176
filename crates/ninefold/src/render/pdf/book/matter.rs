//! The pages of words: title, copyright, contents, how to play, and the dividers of sections.

use super::flow::Flow;
use super::frame::{Align, Frame};
use super::section::Part;
use super::{Book, BookPuzzle};
use crate::generate::Generator;
use crate::model::Puzzle;
use crate::rate::Level;
use crate::render::pdf::PdfError;
use crate::render::print_board::Board;
use crate::render::shaper::Shaper;
use crate::render::shapes::Font;
use crate::render::sheet::Sheet;
use crate::rules::Rules;
use crate::search::Solver;

/// In paragraphs. More get pages of their own.
const MOST_RULES_ON_TITLE_PAGE: usize = 6;

pub(super) struct Matter<'a> {
    pub book: &'a Book,
    pub parts: &'a [Part<'a>],
    pub frame: &'a Frame,
    pub shaper: Shaper<'a>,
}

type Sheets = Result<Vec<Sheet>, PdfError>;

impl<'a> Matter<'a> {
    /// Whether the rules have pages of their own.
    pub fn has_how_to_play(&self) -> bool {
        self.book.has_how_to_play || self.sentences().len() > MOST_RULES_ON_TITLE_PAGE
    }

    pub fn title(&mut self, answers_page: usize) -> Result<Sheet, PdfError> {
        let (book, labels) = (self.book, &self.book.labels);
        // Each with its size, whether it is bold, and the ems below it.
        let mut blocks =
            vec![(book.title.clone(), 40.0, true, 0.5), (book.subtitle.clone(), 20.0, false, 1.0)];
        if !book.has_how_to_play {
            let [count, levels] = labels.summary(self.puzzles());
            blocks.extend([(count, 18.0, false, 0.3), (levels, 12.0, false, 1.0)]);
        }
        blocks.push(("\n\n\n".to_owned() + &book.author, 18.0, false, 2.0));
        if !self.has_how_to_play() {
            let rules =
                labels.instructions(self.rules(), false).into_iter().chain(self.sentences());
            blocks.extend(rules.map(|paragraph| (paragraph, 11.0, false, 0.7)));
        }
        if !book.has_how_to_play {
            blocks.push((labels.numbered("answers_start", answers_page), 11.0, false, 0.0));
        }
        // Type shrinks until the page holds it all, and no word of the title is cut.
        for (scale, turn) in std::iter::successors(Some(1.0), |scale| Some(0.9 * scale)).zip(0..8) {
            let largest = self.frame.bold(40.0 * scale);
            let mut words = book.title.split_whitespace().map(|it| self.shaper.width(it, largest));
            let widest = words.try_fold(0f32, |widest, width| width.map(|it| it.max(widest)))?;
            let mut flow = Flow::new(self.frame, &mut self.shaper);
            for &(ref text, size, is_bold, gap) in &blocks {
                let font = Font { is_bold, ..self.frame.font(size * scale) };
                flow.paragraph(text, font, Align::Center, gap)?;
            }
            if let Ok([sheet]) = <[Sheet; 1]>::try_from(flow.finish(0.4))
                && (widest <= self.frame.width || turn >= 4)
            {
                return Ok(sheet);
            }
        }
        Err(PdfError::Layout("the title is too long for the page".to_owned()))
    }

    pub fn copyright(&mut self) -> Sheets {
        let mut flow = Flow::new(self.frame, &mut self.shaper);
        flow.paragraph(&self.book.copyright, self.frame.font(11.0), Align::Start, 0.0)?;
        Ok(flow.finish(1.0))
    }

    pub fn contents(&mut self, headings: &[(String, usize)]) -> Sheets {
        let mut flow = Flow::new(self.frame, &mut self.shaper);
        flow.paragraph(self.book.labels.get("contents"), self.frame.bold(24.0), Align::Start, 1.0)?;
        headings
            .iter()
            .try_for_each(|(heading, page)| flow.entry(heading, *page, self.frame.body()))?;
        Ok(flow.finish(0.0))
    }

    pub fn how_to_play(&mut self) -> Sheets {
        let (frame, labels) = (self.frame, &self.book.labels);
        let (sentences, instructions) = (self.sentences(), labels.instructions(self.rules(), true));
        let size = self.rules().map(Rules::size).next().filter(|size| [4, 6].contains(size));
        let mut flow = Flow::new(frame, &mut self.shaper);
        flow.paragraph(labels.get("how_to_play"), frame.bold(24.0), Align::Start, 1.0)?;
        for paragraph in instructions.iter().chain(&sentences) {
            flow.paragraph(paragraph, frame.body(), Align::Start, 0.7)?;
        }
        if !labels.get("example").is_empty() {
            example(&mut flow, frame, size.unwrap_or(9), labels.get("example"))?;
        }
        Ok(flow.finish(0.0))
    }

    pub fn divider(&mut self, part: &Part) -> Sheets {
        let (frame, rules) = (self.frame, part.puzzles.iter().map(|it| it.puzzle.rules()));
        let mut flow = Flow::new(frame, &mut self.shaper);
        flow.paragraph(&part.section.heading, frame.bold(32.0), Align::Center, 0.8)?;
        for paragraph in
            [part.section.text.clone()].into_iter().chain(self.book.labels.sentences(rules))
        {
            flow.paragraph(&paragraph, frame.body(), Align::Center, 0.8)?;
        }
        Ok(flow.finish(0.4))
    }

    fn puzzles(&self) -> impl Iterator<Item = &'a BookPuzzle> + Clone + use<'a> {
        self.parts.iter().flat_map(|part| &part.puzzles)
    }

    fn rules(&self) -> impl Iterator<Item = &'a Rules> + Clone + use<'a> {
        self.puzzles().map(|it| it.puzzle.rules())
    }

    /// Those that no divider states.
    fn sentences(&self) -> Vec<String> {
        let undivided = self.parts.iter().filter(|part| !part.section.has_divider);
        self.book
            .labels
            .sentences(undivided.flat_map(|part| &part.puzzles).map(|it| it.puzzle.rules()))
    }
}

/// An easy puzzle beside its answer, unless two boards are too small for the book's type.
fn example(flow: &mut Flow, frame: &Frame, size: usize, caption: &str) -> Result<(), PdfError> {
    let clues = size * size * 4 / 9;
    let generator = Generator::new(9).size(size).level(Level::Easy).clues(clues..=clues);
    let puzzle = generator.generate(0).expect("such puzzles are common");
    let solution = Solver::new().solve(&puzzle).expect("it is proper");
    let answer = Puzzle::from_parts(puzzle.givens().clone(), solution, None);
    let (body, boards) = (frame.body(), [&puzzle, &answer].map(|it| Board::new(it, false)));
    let side = ((frame.width - 1.5 * body.size) / 2.0).min(frame.height / 2.0);
    if side * boards[0].smallest_type() < frame.least.text {
        return Ok(());
    }
    flow.take(body.size);
    flow.reserve(side + 4.0 * body.size);
    flow.paragraph(caption, Font { is_bold: true, ..body }, Align::Start, 0.5)?;
    let top = flow.take(side);
    for (board, offset) in boards.iter().zip([0.0, frame.width - side]) {
        board.place(&mut flow.sheet, (frame.left_of(offset, side), top), side, frame.least.line);
    }
    Ok(())
}
