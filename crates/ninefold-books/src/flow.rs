//! Words that run down a frame, and on to further sheets.

use ninefold_render::one_line;
use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;

use super::frame::{Align, Frame, Slot};

const LINE_HEIGHT: f32 = 1.4;
/// In ems. A longer line is hard to follow.
const LONGEST_CENTERED: f32 = 36.0;

pub(super) struct Flow<'a, 'font> {
    frame: &'a Frame,
    shaper: &'a mut Shaper<'font>,
    full: Vec<Sheet>,
    pub sheet: Sheet,
    bottom: f32,
}

impl<'a, 'font> Flow<'a, 'font> {
    pub fn new(frame: &'a Frame, shaper: &'a mut Shaper<'font>) -> Flow<'a, 'font> {
        Flow { frame, shaper, full: Vec::new(), sheet: Sheet::default(), bottom: 0.0 }
    }

    /// Keeps the text's own line ends, and leaves so many ems below it.
    pub fn paragraph(
        &mut self,
        text: &str,
        font: Font,
        align: Align,
        gap: f32,
    ) -> Result<(), PdfError> {
        let longest =
            if let Align::Center = align { LONGEST_CENTERED * font.size } else { f32::MAX };
        for given in text.lines() {
            let lines = self.shaper.wrap(&one_line(given), font, self.frame.width.min(longest))?;
            self.bottom += if lines.is_empty() { 0.7 * font.size } else { 0.0 };
            for line in lines {
                let slot = self.line(font);
                self.frame.write((&mut self.sheet, self.shaper), (slot, align), &line, font)?;
            }
        }
        self.bottom += if text.is_empty() { 0.0 } else { gap * font.size };
        Ok(())
    }

    /// A line of the contents, with dots that lead to its page.
    pub fn entry(&mut self, heading: &str, page: usize, font: Font) -> Result<(), PdfError> {
        let (room, mut last) = (self.frame.width - 3.5 * font.size, None);
        for line in self.shaper.wrap(heading, font, room)? {
            let slot = self.line(font);
            self.frame.write((&mut self.sheet, self.shaper), (slot, Align::Start), &line, font)?;
            last = Some((slot, self.shaper.width(&line, font)?));
        }
        let Some((slot, taken)) = last else { return Ok(()) };
        self.frame.write(
            (&mut self.sheet, self.shaper),
            (slot, Align::End),
            &page.to_string(),
            font,
        )?;
        let width = room + font.size;
        let dots = " .".repeat(((width - taken) / self.shaper.width(" .", font)?) as usize);
        let slot = Slot { left: self.frame.left_of(0.0, width), width, ..slot };
        self.frame.write((&mut self.sheet, self.shaper), (slot, Align::End), &dots, font)?;
        self.bottom += 0.5 * font.size;
        Ok(())
    }

    /// Starts a new sheet, unless this one has so much room left.
    pub fn reserve(&mut self, height: f32) {
        if self.bottom + height > self.frame.height {
            self.full.push(std::mem::take(&mut self.sheet));
            self.bottom = 0.0;
        }
    }

    /// Leaves a gap, which starts no new sheet.
    pub fn skip(&mut self, height: f32) {
        self.bottom += height;
    }

    /// The top of this much room.
    pub fn take(&mut self, height: f32) -> f32 {
        self.reserve(height);
        self.bottom += height;
        self.bottom - height
    }

    /// Of the room that is left on a lone sheet, this share goes above the words.
    pub fn finish(mut self, share_above: f32) -> Vec<Sheet> {
        let spare =
            if self.full.is_empty() { (self.frame.height - self.bottom).max(0.0) } else { 0.0 };
        let mut last = Sheet::default();
        last.paste((0.0, share_above * spare), self.sheet);
        self.full.push(last);
        self.full
    }

    fn line(&mut self, font: Font) -> Slot {
        self.frame.across(self.take(LINE_HEIGHT * font.size) + 0.6 * font.size)
    }
}
