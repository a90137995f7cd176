//! A document as PDF. Each of its pages starts a sheet, and words that do not fit run on to further sheets.

use super::canvas::Canvas;
use super::error::PdfError;
use super::paper::Paper;
use crate::document::Document;
use crate::drawing::{self, WIDTH};
use crate::page::Page;
use crate::shapes::Font;
use crate::sheet::Sheet;
use crate::spread::{LINE_HEIGHT, Spread};

/// A unit of a drawing is a 96th of an inch, as in SVG and PNG.
const POINTS_PER_UNIT: f32 = 0.75;
/// A board takes no more than this share of the height between the margins.
const TALLEST_BOARD: f32 = 0.72;
/// These are sizes in points on A4, and are scaled with the paper.
const TITLE_SIZE: f32 = 11.0;
const HEADING_SIZE: f32 = 17.0;
const BODY_SIZE: f32 = 11.5;
const PAGE_NUMBER_SIZE: f32 = 9.0;
const GAP_AFTER_BOARD: f32 = 8.0;
const GAP_AFTER_PARAGRAPH: f32 = 5.0;

impl Document {
    /// A PDF with a sheet for each page, and more where its words need them.
    ///
    /// The sheet of a [plain](Self::plain) page is cut to its picture, to be placed in a layout.
    pub fn to_pdf(&self, paper: Paper) -> Result<Vec<u8>, PdfError> {
        let mut canvas = Canvas::new(&self.typeface, self.first_title(), "")?;
        for page in &self.pages {
            if page.is_plain {
                add_plain_page(&mut canvas, page)?;
            } else {
                let writer = PageWriter {
                    canvas: &mut canvas,
                    paper,
                    sheet: Sheet::default(),
                    bottom: paper.margin(),
                };
                writer.write_page(page)?;
            }
        }
        canvas.finish()
    }
}

fn add_plain_page(canvas: &mut Canvas, page: &Page) -> Result<(), PdfError> {
    let Spread { mut sheet, size: (width, height), zoom } = Spread::of(std::slice::from_ref(page));
    let scale = POINTS_PER_UNIT * zoom;
    for group in &mut sheet.groups {
        group.origin.0 *= scale;
        group.origin.1 *= scale;
        group.scale *= scale;
    }
    canvas.add_page(&sheet, (scale * width, scale * height))
}

/// Fills sheets from the top.
struct PageWriter<'a, 'font> {
    canvas: &'a mut Canvas<'font>,
    paper: Paper,
    sheet: Sheet,
    /// How far down the current sheet is filled.
    bottom: f32,
}

impl PageWriter<'_, '_> {
    fn write_page(mut self, page: &Page) -> Result<(), PdfError> {
        let scale = self.paper.scale();
        if !page.heading.is_empty() {
            self.canvas.bookmark(&page.heading);
        }
        self.write_text(
            page.title.as_deref().unwrap_or(""),
            page.font(Font::plain(TITLE_SIZE * scale)),
        )?;
        self.write_text(&page.heading, Font::plain(HEADING_SIZE * scale).bold())?;
        self.write_board(page)?;
        for paragraph in &page.paragraphs {
            for line in paragraph.lines() {
                if line.is_empty() {
                    self.bottom += GAP_AFTER_PARAGRAPH * scale;
                }
                self.write_text(line, page.font(Font::plain(BODY_SIZE * scale)))?;
            }
            self.bottom += GAP_AFTER_PARAGRAPH * scale;
        }
        self.end_sheet()
    }

    fn write_board(&mut self, page: &Page) -> Result<(), PdfError> {
        let paper = self.paper;
        let drawing = drawing::draw(&page.board.scene());
        let inner_width = paper.width() - 2.0 * paper.margin();
        let inner_height = paper.height() - 2.0 * paper.margin();
        let zoom = (inner_width / WIDTH).min(TALLEST_BOARD * inner_height / drawing.height);
        let left = (paper.width() - zoom * WIDTH) / 2.0;
        let top = self.take_room(zoom * drawing.height + GAP_AFTER_BOARD * paper.scale())?;
        self.sheet.place((left, top), zoom, drawing.shapes);
        Ok(())
    }

    /// Writes a text in as many lines as it needs. Each leading space indents them all by half an em.
    fn write_text(&mut self, text: &str, font: Font) -> Result<(), PdfError> {
        let paper = self.paper;
        let spaces = text.len() - text.trim_start().len();
        let indent = (0.5 * font.size * spaces as f32).min(paper.width() / 3.0);
        let left = paper.margin() + indent;
        for line in self.canvas.shaper().wrap(text, font, paper.width() - paper.margin() - left)? {
            let top = self.take_room(LINE_HEIGHT * font.size)?;
            self.sheet.text((left, top + font.size / 2.0), line, font);
        }
        Ok(())
    }

    /// Takes this much room, on a new sheet if need be, and returns its top.
    fn take_room(&mut self, height: f32) -> Result<f32, PdfError> {
        if self.bottom + height > self.paper.height() - self.paper.margin() {
            self.end_sheet()?;
        }
        self.bottom += height;
        Ok(self.bottom - height)
    }

    /// Numbers the current sheet, adds it to the PDF, and starts another.
    fn end_sheet(&mut self) -> Result<(), PdfError> {
        let paper = self.paper;
        let font = Font { is_centered: true, ..Font::plain(PAGE_NUMBER_SIZE * paper.scale()) };
        let foot = (paper.width() / 2.0, paper.height() - 0.7 * paper.margin());
        self.sheet.text(foot, self.canvas.page_count() + 1, font);
        self.bottom = paper.margin();
        self.canvas.add_page(&std::mem::take(&mut self.sheet), paper.size())
    }
}
