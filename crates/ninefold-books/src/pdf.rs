//! Writes a book's pages, with their margins and footers, as a PDF.

use std::cell::OnceCell;

use ninefold_render::pdf::{Canvas, PdfError};
use ninefold_render::shaper::Shaper;
use ninefold_render::sheet::Sheet;

use crate::book::Book;
use crate::contents::{NumberedSection, numbered_sections};
use crate::frame::Frame;
use crate::grid_pages::{GridKind, SectionGrids};
use crate::plan::{Plan, PlannedPage};
use crate::print_rules;
use crate::text_pages::TextPages;
use crate::typesetter::{Align, Typesetter};

const FOOTER_SIZE: f32 = 10.5;
/// The title stands in a footer only if it leaves this many ems for the page number.
const PAGE_NUMBER_ROOM: f32 = 5.0;

impl Book {
    /// The PDF. The same book always gives the same bytes.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PdfError> {
        let sections = numbered_sections(self);
        let mut canvas = Canvas::new(&self.typeface, &self.title, &self.author)?;
        let examples = OnceCell::new();
        // A thicker book needs a wider gutter, which may make it thicker still. So it is planned until they agree.
        let mut gutter = print_rules::gutter(self, 0);
        loop {
            let frame = Frame::new(self, gutter);
            if sections.is_empty() {
                check_layout_without_puzzles(self, &frame)?;
            }
            let shaper = Shaper::new(&self.typeface);
            let mut text = TextPages {
                book: self,
                sections: &sections,
                examples: &examples,
                frame: &frame,
                shaper,
            };
            let plan = Plan::new(&mut text)?;
            let needed_gutter = print_rules::gutter(self, plan.pages.len());
            if needed_gutter <= gutter {
                print_rules::check_preset(self, plan.pages.len())?;
                write_pages(self, &frame, plan, &mut canvas)?;
                return canvas.finish();
            }
            gutter = needed_gutter;
        }
    }
}

/// An empty book is refused for the same number of puzzles on a page as a full one would be.
fn check_layout_without_puzzles(book: &Book, frame: &Frame) -> Result<(), PdfError> {
    let section = NumberedSection { index: None, options: &book.sections[0], puzzles: Vec::new() };
    SectionGrids { book, section: &section, frame, kind: GridKind::Puzzle }.check_count()
}

fn write_pages(
    book: &Book,
    frame: &Frame,
    plan: Plan,
    canvas: &mut Canvas,
) -> Result<(), PdfError> {
    let mut headings = plan.headings.iter().peekable();
    for (planned, number) in plan.pages.into_iter().zip(1..) {
        while let Some(heading) = headings.next_if(|heading| heading.page_number == number) {
            canvas.bookmark(&heading.text);
        }
        let shaper = canvas.shaper();
        let sheet = match planned {
            PlannedPage::Unnumbered(sheet) => sheet,
            PlannedPage::Text(sheet) => {
                with_footer(Typesetter { frame, shaper, sheet }, &book.title, number)?
            }
            PlannedPage::Grids(grids) => {
                let sheet = grids.set(shaper, &plan.answer_pages)?;
                with_footer(Typesetter { frame, shaper, sheet }, &book.title, number)?
            }
        };
        let mut page = Sheet::default();
        page.paste(frame.corner(number), sheet);
        canvas.add_page(&page, book.paper.size())?;
    }
    Ok(())
}

/// The sheet with its page number on the outer side and, if there is room, the title on the inner side.
fn with_footer(mut setter: Typesetter, title: &str, page_number: usize) -> Result<Sheet, PdfError> {
    let frame = setter.frame;
    let font = frame.font(FOOTER_SIZE);
    let slot = frame.footer_slot(font);
    let is_recto = page_number % 2 == 1;
    let inner = if is_recto { Align::Start } else { Align::End };
    let outer = if is_recto { Align::End } else { Align::Start };
    if setter.shaper.width(title, font)? < frame.width - PAGE_NUMBER_ROOM * font.size {
        setter.write(slot, inner, title, font)?;
    }
    setter.write(slot, outer, &page_number.to_string(), font)?;
    Ok(setter.sheet)
}
