//! The pages of words: title, copyright, contents, how to play, and the dividers of sections.

use std::cell::OnceCell;

use ninefold_core::rules::Rules;
use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;

use super::examples::Example;
use super::flow::Flow;
use super::frame::{Align, Frame};
use super::section::Part;
use super::{Book, BookPuzzle};

/// In paragraphs. More get pages of their own.
const MOST_RULES_ON_TITLE_PAGE: usize = 6;

pub(super) struct Matter<'a> {
    pub book: &'a Book,
    pub parts: &'a [Part<'a>],
    /// They take time to make, and the pages are planned several times.
    pub examples: &'a OnceCell<Vec<Example>>,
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
            let rules = labels.instructions(self.rules()).into_iter().chain(self.sentences());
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
        let instructions = labels.instructions(self.rules());
        let advice = labels.advice(self.rules());
        let sentences = labels.sentences(self.rules());
        let first_size = self.rules().next().map(Rules::size);
        let has_one_size = self.rules().all(|rules| Some(rules.size()) == first_size);
        let mut flow = Flow::new(frame, &mut self.shaper);
        flow.paragraph(labels.get("how_to_play"), frame.bold(24.0), Align::Start, 1.0)?;
        for paragraph in instructions.iter().chain(&sentences).chain(&advice) {
            flow.paragraph(paragraph, frame.body(), Align::Start, 0.7)?;
        }
        if labels.get("example").is_empty() {
            return Ok(flow.finish(0.0));
        }
        for example in self.examples.get_or_init(|| Example::all_for(self.parts)) {
            let rules = example.rules();
            let names_size = !has_one_size || Some(rules.size()) != first_size;
            // A line of an example of another size may ask for another difference.
            let mut own_sentences = labels.sentences([rules].into_iter());
            own_sentences.retain(|sentence| !sentences.contains(sentence));
            example.set(&mut flow, frame, &labels.example(rules, names_size), &own_sentences)?;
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
