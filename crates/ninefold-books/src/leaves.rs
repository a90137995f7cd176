//! What stands on each page of a book.

use ninefold_render::pdf::PdfError;
use ninefold_render::sheet::Sheet;

use super::grids::{GridPage, Grids};
use super::matter::Matter;

pub(super) enum Leaf<'a> {
    /// With no page number, as a title page or a blank one.
    Unnumbered(Sheet),
    Words(Sheet),
    Grids(GridPage<'a>),
}

#[derive(Default)]
pub(super) struct Leaves<'a> {
    pub pages: Vec<Leaf<'a>>,
    /// For the contents and the bookmarks, each with its page.
    pub headings: Vec<(String, usize)>,
    /// For each puzzle in order.
    pub answer_pages: Vec<usize>,
}

impl<'a> Leaves<'a> {
    pub fn plan(matter: &mut Matter<'a>) -> Result<Leaves<'a>, PdfError> {
        // The length of the contents does not depend on the page numbers in it.
        let mut leaves = Leaves::body(matter, &[])?;
        if matter.book.has_contents {
            let moved = Leaves::body(matter, &leaves.headings)?;
            leaves = Leaves::body(matter, &moved.headings)?;
        }
        let answers_page = leaves.answer_pages.first().copied().unwrap_or(2);
        leaves.pages[0] = Leaf::Unnumbered(matter.title(answers_page)?);
        Ok(leaves)
    }

    /// All but the title page, with these headings as the contents.
    fn body(matter: &mut Matter<'a>, contents: &[(String, usize)]) -> Result<Leaves<'a>, PdfError> {
        let (book, frame, labels) = (matter.book, matter.frame, &matter.book.labels);
        let mut leaves = Leaves::default();
        leaves.add_blank();
        if !book.copyright.is_empty() {
            leaves.pages.extend(matter.copyright()?.into_iter().map(Leaf::Unnumbered));
        }
        if book.has_contents {
            leaves.end_leaf();
            leaves.pages.extend(matter.contents(contents)?.into_iter().map(Leaf::Words));
        }
        if matter.has_how_to_play() {
            leaves.head(labels.get("how_to_play"));
            leaves.pages.extend(matter.how_to_play()?.into_iter().map(Leaf::Words));
        }
        for (index, part) in matter.parts.iter().enumerate() {
            if part.section.has_divider {
                leaves.end_leaf();
            }
            match &*part.section.heading {
                "" if index == 0 => leaves.head(labels.get("puzzles")),
                heading => leaves.head(heading),
            }
            if part.section.has_divider {
                leaves.pages.extend(matter.divider(part)?.into_iter().map(Leaf::Unnumbered));
            }
            let puzzles = Grids { book, part, frame, are_answers: false };
            leaves.pages.extend(puzzles.paginate(&mut matter.shaper)?.into_iter().map(Leaf::Grids));
        }
        if !matter.parts.is_empty() {
            leaves.head(labels.get("answers"));
        }
        for part in matter.parts {
            for page in
                (Grids { book, part, frame, are_answers: true }).paginate(&mut matter.shaper)?
            {
                leaves.answer_pages.extend(page.puzzles.iter().map(|_| leaves.pages.len() + 1));
                leaves.pages.push(Leaf::Grids(page));
            }
        }
        if book.preset.is_some() {
            leaves.end_leaf();
        }
        Ok(leaves)
    }

    fn head(&mut self, heading: &str) {
        self.headings
            .extend((!heading.is_empty()).then(|| (heading.to_owned(), self.pages.len() + 1)));
    }

    /// The next page is then an odd one.
    fn end_leaf(&mut self) {
        if self.pages.len() % 2 == 1 {
            self.add_blank();
        }
    }

    fn add_blank(&mut self) {
        self.pages.push(Leaf::Unnumbered(Sheet::default()));
    }
}
