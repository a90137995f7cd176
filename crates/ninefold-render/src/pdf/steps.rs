//! A document as PDF: each of its pages on a sheet, with long words running on.

use super::canvas::Canvas;
use super::{Paper, PdfError};
use crate::drawing::{self, WIDTH};
use crate::shapes::Font;
use crate::sheet::Sheet;
use crate::spread::Spread;
use crate::{Document, Page};

const LINE_HEIGHT: f32 = 1.45;
/// As in SVG and PNG.
const POINTS_A_UNIT: f32 = 0.75;

impl Document {
    /// A PDF with a sheet for each page, and more where its words need them.
    ///
    /// The sheet of a [plain](Self::plain) page is cut to its picture, to be placed in a layout.
    pub fn to_pdf(&self, paper: Paper) -> Result<Vec<u8>, PdfError> {
        let mut canvas = Canvas::new(&self.typeface, self.first_title(), "")?;
        for page in &self.pages {
            if page.is_plain {
                let Spread { mut sheet, size, zoom } = Spread::of(std::slice::from_ref(page));
                let scale = POINTS_A_UNIT * zoom;
                for group in &mut sheet.groups {
                    group.origin = (scale * group.origin.0, scale * group.origin.1);
                    group.scale *= scale;
                }
                canvas.add(sheet, (scale * size.0, scale * size.1))?;
                continue;
            }
            let mut column = Column {
                canvas: &mut canvas,
                paper,
                sheet: Sheet::default(),
                bottom: paper.margin(),
            };
            column.page(page)?;
        }
        canvas.finish()
    }
}

/// Fills sheets from the top.
struct Column<'a, 'font> {
    canvas: &'a mut Canvas<'font>,
    paper: Paper,
    sheet: Sheet,
    bottom: f32,
}

impl Column<'_, '_> {
    fn page(&mut self, page: &Page) -> Result<(), PdfError> {
        let (margin, scale) = (self.paper.margin(), self.paper.scale());
        if !page.heading.is_empty() {
            self.canvas.bookmark(&page.heading);
        }
        self.write(page.title.as_deref().unwrap_or(""), Font::plain(11.0 * scale))?;
        self.write(&page.heading, Font { is_bold: true, ..Font::plain(17.0 * scale) })?;

        let drawing = drawing::draw(&page.board.scene());
        let (width, height) = (self.paper.width - 2.0 * margin, self.paper.height - 2.0 * margin);
        let zoom = (width / WIDTH).min(0.72 * height / drawing.height);
        let top = self.take(zoom * drawing.height + 8.0 * scale)?;
        self.sheet.place(((self.paper.width - zoom * WIDTH) / 2.0, top), zoom, drawing.shapes);

        for paragraph in &page.paragraphs {
            paragraph.lines().try_for_each(|line| self.write(line, Font::plain(11.5 * scale)))?;
            self.bottom += 5.0 * scale;
        }
        self.end_sheet()
    }

    fn write(&mut self, text: &str, font: Font) -> Result<(), PdfError> {
        let (margin, spaces) = (self.paper.margin(), text.len() - text.trim_start().len());
        let left = margin + (0.5 * font.size * spaces as f32).min(self.paper.width / 3.0);
        for line in self.canvas.shaper.wrap(text, font, self.paper.width - margin - left)? {
            let top = self.take(LINE_HEIGHT * font.size)?;
            self.sheet.text((left, top + font.size / 2.0), line, font);
        }
        Ok(())
    }

    /// The top of this much room, on a new sheet if need be.
    fn take(&mut self, height: f32) -> Result<f32, PdfError> {
        if self.bottom + height > self.paper.height - self.paper.margin() {
            self.end_sheet()?;
        }
        self.bottom += height;
        Ok(self.bottom - height)
    }

    fn end_sheet(&mut self) -> Result<(), PdfError> {
        let font = Font { is_centered: true, ..Font::plain(9.0 * self.paper.scale()) };
        let foot = (self.paper.width / 2.0, self.paper.height - 0.7 * self.paper.margin());
        self.sheet.text(foot, self.canvas.pages + 1, font);
        self.bottom = self.paper.margin();
        self.canvas.add(std::mem::take(&mut self.sheet), self.paper.size())
    }
}
