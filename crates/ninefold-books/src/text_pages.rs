//! The pages of words: the title, the copyright, the contents, how to play, and the dividers of sections.
//!
//! Sizes of type are in points on A4, and the gaps under paragraphs are in ems.

use std::cell::OnceCell;

use ninefold_core::rules::Rules;
use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;

use crate::book::Book;
use crate::contents::NumberedSection;
use crate::examples::{self, Example};
use crate::flow::Flow;
use crate::frame::Frame;
use crate::typesetter::Align;

const TITLE_SIZE: f32 = 40.0;
const DIVIDER_HEADING_SIZE: f32 = 32.0;
const HEADING_SIZE: f32 = 24.0;
const SMALL_PRINT_SIZE: f32 = 11.0;

/// The share of a page's spare room that goes above its words, for each place where they can stand.
const AT_TOP: f32 = 0.0;
const ABOVE_MIDDLE: f32 = 0.4;
const AT_BOTTOM: f32 = 1.0;

/// If the further rules take more paragraphs than this, they get pages of their own.
const MOST_RULES_ON_TITLE_PAGE: usize = 6;
/// The title page is tried in this many sizes, each smaller than the one before by the factor that follows.
const TITLE_PAGE_TRIES: usize = 8;
const TITLE_PAGE_SHRINKING: f32 = 0.9;
/// In this many of the first tries, no word of the title may be broken across lines.
const TRIES_WITH_WHOLE_WORDS: usize = 4;

/// An entry of the table of contents.
pub(crate) struct Heading {
    pub text: String,
    pub page_number: usize,
}

/// Sets the pages of words for one book.
pub(crate) struct TextPages<'a> {
    pub book: &'a Book,
    pub sections: &'a [NumberedSection<'a>],
    /// The examples are kept, since they take time to make and the book is planned several times.
    pub examples: &'a OnceCell<Vec<Example>>,
    pub frame: &'a Frame,
    pub shaper: Shaper<'a>,
}

/// A paragraph of the title page.
struct TitleBlock {
    text: String,
    size: f32,
    is_bold: bool,
    gap_below: f32,
}

impl TitleBlock {
    fn new(text: String, size: f32, gap_below: f32) -> TitleBlock {
        TitleBlock { text, size, is_bold: false, gap_below }
    }
}

impl<'a> TextPages<'a> {
    /// Whether the rules have pages of their own.
    pub fn has_how_to_play(&self) -> bool {
        self.book.has_how_to_play || self.rules_without_divider().len() > MOST_RULES_ON_TITLE_PAGE
    }

    /// The title page, in type that is small enough for one page to hold it all.
    pub fn title_page(&mut self, first_answer_page: usize) -> Result<Sheet, PdfError> {
        let blocks = self.title_blocks(first_answer_page);
        let mut scale = 1.0;
        for attempt in 0..TITLE_PAGE_TRIES {
            let breaks_a_word = self.widest_title_word(scale)? > self.frame.width;
            let mut flow = Flow::new(self.frame, &mut self.shaper);
            for block in &blocks {
                let font = Font { is_bold: block.is_bold, ..self.frame.font(block.size * scale) };
                flow.paragraph(&block.text, font, Align::Center, block.gap_below)?;
            }
            let mut sheets = flow.finish(ABOVE_MIDDLE);
            if sheets.len() == 1 && (!breaks_a_word || attempt >= TRIES_WITH_WHOLE_WORDS) {
                return Ok(sheets.remove(0));
            }
            scale *= TITLE_PAGE_SHRINKING;
        }
        Err(PdfError::Layout("the title is too long for the page".to_owned()))
    }

    fn title_blocks(&self, first_answer_page: usize) -> Vec<TitleBlock> {
        let book = self.book;
        let labels = &book.labels;
        let mut blocks = vec![
            TitleBlock { is_bold: true, ..TitleBlock::new(book.title.clone(), TITLE_SIZE, 0.5) },
            TitleBlock::new(book.subtitle.clone(), 20.0, 1.0),
        ];
        // A book that asks for "How to play" has a formal title page, with nothing else on it but the author.
        let is_formal = book.has_how_to_play;
        if !is_formal {
            let puzzles = self.sections.iter().flat_map(|section| &section.puzzles);
            let levels = Vec::from_iter(puzzles.map(|listed| listed.level));
            blocks.push(TitleBlock::new(labels.puzzle_count(levels.len()), 18.0, 0.3));
            blocks.push(TitleBlock::new(labels.level_counts(&levels), 12.0, 1.0));
        }
        blocks.push(TitleBlock::new(format!("\n\n\n{}", book.author), 18.0, 2.0));
        if !self.has_how_to_play() {
            for paragraph in labels
                .instructions(&self.all_rules())
                .into_iter()
                .chain(self.rules_without_divider())
            {
                blocks.push(TitleBlock::new(paragraph, SMALL_PRINT_SIZE, 0.7));
            }
        }
        if !is_formal {
            blocks.push(TitleBlock::new(
                labels.numbered("answers_start", first_answer_page),
                SMALL_PRINT_SIZE,
                0.0,
            ));
        }
        blocks
    }

    fn widest_title_word(&mut self, scale: f32) -> Result<f32, PdfError> {
        let font = self.frame.font(TITLE_SIZE * scale).bold();
        let mut widest = 0f32;
        for word in self.book.title.split_whitespace() {
            widest = widest.max(self.shaper.width(word, font)?);
        }
        Ok(widest)
    }

    pub fn copyright(&mut self) -> Result<Vec<Sheet>, PdfError> {
        let mut flow = Flow::new(self.frame, &mut self.shaper);
        flow.paragraph(&self.book.copyright, self.frame.font(SMALL_PRINT_SIZE), Align::Start, 0.0)?;
        Ok(flow.finish(AT_BOTTOM))
    }

    pub fn contents(&mut self, headings: &[Heading]) -> Result<Vec<Sheet>, PdfError> {
        let frame = self.frame;
        let mut flow = Flow::new(frame, &mut self.shaper);
        flow.paragraph(
            self.book.labels.get("contents"),
            frame.font(HEADING_SIZE).bold(),
            Align::Start,
            1.0,
        )?;
        for heading in headings {
            flow.contents_entry(&heading.text, heading.page_number, frame.body_font())?;
        }
        Ok(flow.finish(AT_TOP))
    }

    /// The rules, some advice and, unless their label is empty, the examples.
    pub fn how_to_play(&mut self) -> Result<Vec<Sheet>, PdfError> {
        let frame = self.frame;
        let labels = &self.book.labels;
        let all_rules = self.all_rules();
        let instructions = labels.instructions(&all_rules);
        let rule_paragraphs =
            labels.rule_paragraphs(self.sections.iter().flat_map(NumberedSection::unstated_rules));
        let advice = labels.advice(&all_rules);

        let mut flow = Flow::new(frame, &mut self.shaper);
        flow.paragraph(
            labels.get("how_to_play"),
            frame.font(HEADING_SIZE).bold(),
            Align::Start,
            1.0,
        )?;
        for paragraph in instructions.iter().chain(&rule_paragraphs).chain(&advice) {
            flow.paragraph(paragraph, frame.body_font(), Align::Start, 0.7)?;
        }
        if labels.get("example").is_empty() {
            return Ok(flow.finish(AT_TOP));
        }
        for example in self.examples.get_or_init(|| examples::for_book(self.sections)) {
            let rules = example.rules();
            let names_size = all_rules.iter().any(|other| other.size() != rules.size());
            // In another size a rule may read differently, as the least difference along a whisper line does.
            let mut own_paragraphs = labels.rule_paragraphs([rules]);
            own_paragraphs.retain(|paragraph| !rule_paragraphs.contains(paragraph));
            example.set(
                &mut flow,
                frame,
                &labels.example_caption(rules, names_size),
                &own_paragraphs,
            )?;
        }
        Ok(flow.finish(AT_TOP))
    }

    /// The page that opens a section, with its heading, its text and its further rules.
    pub fn divider(&mut self, section: &NumberedSection) -> Result<Vec<Sheet>, PdfError> {
        let frame = self.frame;
        let mut flow = Flow::new(frame, &mut self.shaper);
        flow.paragraph(
            &section.options.heading,
            frame.font(DIVIDER_HEADING_SIZE).bold(),
            Align::Center,
            0.8,
        )?;
        flow.paragraph(&section.options.text, frame.body_font(), Align::Center, 0.8)?;
        for paragraph in self.book.labels.rule_paragraphs(section.unstated_rules()) {
            flow.paragraph(&paragraph, frame.body_font(), Align::Center, 0.8)?;
        }
        Ok(flow.finish(ABOVE_MIDDLE))
    }

    /// The rules of each puzzle in the book.
    fn all_rules(&self) -> Vec<&'a Rules> {
        self.sections.iter().flat_map(NumberedSection::rules).collect()
    }

    /// The paragraphs for the further rules of the sections that have no divider to state them.
    fn rules_without_divider(&self) -> Vec<String> {
        let sections = self.sections.iter().filter(|section| !section.options.has_divider);
        self.book.labels.rule_paragraphs(sections.flat_map(NumberedSection::unstated_rules))
    }
}
