//! Decides what stands on each page of a book. Pages are numbered from 1, and an odd one is a recto.

use ninefold_render::pdf::PdfError;
use ninefold_render::sheet::Sheet;

use crate::grid_pages::{GridKind, GridPage, SectionGrids};
use crate::text_pages::{Heading, TextPages};

pub(crate) enum PlannedPage<'a> {
    /// A page that shows no number, such as the title page or a blank one.
    Unnumbered(Sheet),
    Text(Sheet),
    /// Grids are set only once the plan is complete, since a puzzle may name the page of its answer.
    Grids(GridPage<'a>),
}

#[derive(Default)]
pub(crate) struct Plan<'a> {
    pub pages: Vec<PlannedPage<'a>>,
    /// The entries of the table of contents, which are the PDF's bookmarks too.
    pub headings: Vec<Heading>,
    /// The page of each answer, in order.
    pub answer_pages: Vec<usize>,
}

impl<'a> Plan<'a> {
    pub fn new(text: &mut TextPages<'a>) -> Result<Plan<'a>, PdfError> {
        let mut plan = Plan::with_contents(text, &[])?;
        if text.book.has_contents {
            // The first plan has found the headings. The second makes room for them in the contents, which may
            // move every later page. The third has the right page numbers, on which that room does not depend.
            plan = Plan::with_contents(text, &plan.headings)?;
            plan = Plan::with_contents(text, &plan.headings)?;
        }
        let first_answer_page = plan.answer_pages.first().copied().unwrap_or(2);
        plan.pages[0] = PlannedPage::Unnumbered(text.title_page(first_answer_page)?);
        Ok(plan)
    }

    /// Plans the book with these headings as its contents. The title page is left blank.
    fn with_contents(text: &mut TextPages<'a>, contents: &[Heading]) -> Result<Plan<'a>, PdfError> {
        let mut plan = Plan::default();
        plan.add_front_matter(text, contents)?;
        plan.add_puzzles(text)?;
        plan.add_answers(text)?;
        // A printer wants an even number of pages.
        if text.book.preset.is_some() {
            plan.skip_to_recto();
        }
        Ok(plan)
    }

    fn add_front_matter(
        &mut self,
        text: &mut TextPages<'a>,
        contents: &[Heading],
    ) -> Result<(), PdfError> {
        let book = text.book;
        self.add_blank_page();
        if !book.copyright.is_empty() {
            self.pages.extend(text.copyright()?.into_iter().map(PlannedPage::Unnumbered));
        }
        if book.has_contents {
            self.skip_to_recto();
            self.pages.extend(text.contents(contents)?.into_iter().map(PlannedPage::Text));
        }
        if text.has_how_to_play() {
            self.add_heading(book.labels.get("how_to_play"));
            self.pages.extend(text.how_to_play()?.into_iter().map(PlannedPage::Text));
        }
        Ok(())
    }

    fn add_puzzles(&mut self, text: &mut TextPages<'a>) -> Result<(), PdfError> {
        let TextPages { book, frame, sections, .. } = *text;
        for (index, section) in sections.iter().enumerate() {
            let has_divider = section.options.has_divider;
            if has_divider {
                self.skip_to_recto();
            }
            match section.options.heading.as_str() {
                "" if index == 0 => self.add_heading(book.labels.get("puzzles")),
                heading => self.add_heading(heading),
            }
            if has_divider {
                self.pages.extend(text.divider(section)?.into_iter().map(PlannedPage::Unnumbered));
            }
            let grids = SectionGrids { book, section, frame, kind: GridKind::Puzzle };
            for mut page in grids.paginate(&mut text.shaper)? {
                let further_sheets = page.take_further_sheets();
                self.pages.push(PlannedPage::Grids(page));
                self.pages.extend(further_sheets.into_iter().map(PlannedPage::Text));
            }
        }
        Ok(())
    }

    fn add_answers(&mut self, text: &mut TextPages<'a>) -> Result<(), PdfError> {
        let TextPages { book, frame, sections, .. } = *text;
        if !sections.is_empty() {
            self.add_heading(book.labels.get("answers"));
        }
        for section in sections {
            let grids = SectionGrids { book, section, frame, kind: GridKind::Answer };
            for page in grids.paginate(&mut text.shaper)? {
                let number = self.next_page_number();
                self.answer_pages.extend(std::iter::repeat_n(number, page.puzzles.len()));
                self.pages.push(PlannedPage::Grids(page));
            }
        }
        Ok(())
    }

    fn next_page_number(&self) -> usize {
        self.pages.len() + 1
    }

    /// Lists the next page under a heading, unless that is empty.
    fn add_heading(&mut self, text: &str) {
        if !text.is_empty() {
            self.headings
                .push(Heading { text: text.to_owned(), page_number: self.next_page_number() });
        }
    }

    /// Adds a blank page if the next one would otherwise be even.
    fn skip_to_recto(&mut self) {
        if self.next_page_number().is_multiple_of(2) {
            self.add_blank_page();
        }
    }

    fn add_blank_page(&mut self) {
        self.pages.push(PlannedPage::Unnumbered(Sheet::default()));
    }
}
