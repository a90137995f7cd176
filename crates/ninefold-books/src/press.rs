//! Sets a book's pages, with their margins and feet, into a PDF.

use std::cell::OnceCell;

use ninefold_render::pdf::PdfError;
use ninefold_render::pdf::canvas::Canvas;
use ninefold_render::shaper::Shaper;
use ninefold_render::sheet::Sheet;

use super::Book;
use super::frame::{Align, Frame};
use super::grids::Grids;
use super::leaves::{Leaf, Leaves};
use super::matter::Matter;
use super::section::Part;

pub(super) fn print(book: &Book) -> Result<Vec<u8>, PdfError> {
    let (parts, mut canvas) =
        (book.parts(), Canvas::new(&book.typeface, &book.title, &book.author)?);
    let examples = &OnceCell::new();
    // A thicker book needs a wider gutter, which may make it thicker still.
    let mut gutter = book.gutter_for(0);
    loop {
        let frame = &Frame::new(book, gutter);
        if parts.is_empty() {
            let part = &Part { index: None, section: &book.sections[0], puzzles: Vec::new() };
            Grids { book, part, frame, are_answers: false }.check_count()?;
        }
        let shaper = Shaper::new(&book.typeface);
        let leaves = Leaves::plan(&mut Matter { book, parts: &parts, examples, frame, shaper })?;
        if book.gutter_for(leaves.pages.len()) <= gutter {
            book.check_preset(leaves.pages.len())?;
            set(book, frame, leaves, &mut canvas)?;
            return canvas.finish();
        }
        gutter = book.gutter_for(leaves.pages.len());
    }
}

fn set(book: &Book, frame: &Frame, leaves: Leaves, canvas: &mut Canvas) -> Result<(), PdfError> {
    let mut headings = leaves.headings.iter().peekable();
    for (leaf, number) in leaves.pages.into_iter().zip(1..) {
        while let Some((heading, _)) = headings.next_if(|&&(_, page)| page == number) {
            canvas.bookmark(heading);
        }
        let (mut sheet, is_numbered) = match leaf {
            Leaf::Unnumbered(sheet) => (sheet, false),
            Leaf::Words(sheet) => (sheet, true),
            Leaf::Grids(page) => (page.set(&mut canvas.shaper, &leaves.answer_pages)?, true),
        };
        if is_numbered {
            foot(&book.title, number, frame, &mut sheet, &mut canvas.shaper)?;
        }
        let mut page = Sheet::default();
        page.paste(frame.corner(number), sheet);
        canvas.add(page, book.paper.size())?;
    }
    Ok(())
}

/// The page number on the outer side and, if there is room, the title on the inner.
fn foot(
    title: &str,
    page: usize,
    frame: &Frame,
    sheet: &mut Sheet,
    shaper: &mut Shaper,
) -> Result<(), PdfError> {
    let font = frame.font(10.5);
    let (inner, outer) =
        if page % 2 == 1 { (Align::Start, Align::End) } else { (Align::End, Align::Start) };
    if shaper.width(title, font)? < frame.width - 5.0 * font.size {
        frame.write((sheet, shaper), (frame.foot(font), inner), title, font)?;
    }
    frame.write((sheet, shaper), (frame.foot(font), outer), &page.to_string(), font)
}
