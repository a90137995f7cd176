//! Words that run down a frame, and on to further sheets.

use ninefold_render::one_line;
use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;

use crate::frame::{Frame, Slot};
use crate::typesetter::{Align, Typesetter};

// These lengths are all in ems.
const LINE_HEIGHT: f32 = 1.4;
const BLANK_LINE_HEIGHT: f32 = 0.7;
/// How far the middle of a line's text lies below the top of the line.
const LINE_MIDDLE: f32 = 0.6;
/// A longer centred line is hard to follow.
const LONGEST_CENTERED_LINE: f32 = 36.0;
/// The room that a heading in the contents leaves for its page number.
const PAGE_NUMBER_ROOM: f32 = 3.5;
const GAP_AFTER_CONTENTS_ENTRY: f32 = 0.5;

pub(crate) struct Flow<'a, 'font> {
    frame: &'a Frame,
    /// It holds the current sheet.
    setter: Typesetter<'a, 'font>,
    full_sheets: Vec<Sheet>,
    /// How far down the current sheet is filled.
    bottom: f32,
}

impl<'a, 'font> Flow<'a, 'font> {
    pub fn new(frame: &'a Frame, shaper: &'a mut Shaper<'font>) -> Flow<'a, 'font> {
        Flow { frame, setter: Typesetter::new(frame, shaper), full_sheets: Vec::new(), bottom: 0.0 }
    }

    /// The current sheet.
    pub fn sheet(&mut self) -> &mut Sheet {
        &mut self.setter.sheet
    }

    /// The room that it has taken on all its sheets.
    pub fn height(&self) -> f32 {
        self.full_sheets.len() as f32 * self.frame.height + self.bottom
    }

    /// Writes a paragraph, and leaves a gap of so many ems below it. The text keeps its own line ends.
    pub fn paragraph(
        &mut self,
        text: &str,
        font: Font,
        align: Align,
        gap: f32,
    ) -> Result<(), PdfError> {
        let width = match align {
            Align::Center => self.frame.width.min(LONGEST_CENTERED_LINE * font.size),
            Align::Start | Align::End => self.frame.width,
        };
        for source_line in text.lines() {
            let lines = self.setter.shaper.wrap(&one_line(source_line), font, width)?;
            if lines.is_empty() {
                self.skip(BLANK_LINE_HEIGHT * font.size);
            }
            for line in lines {
                let slot = self.take_line(font);
                self.setter.write(slot, align, &line, font)?;
            }
        }
        if !text.is_empty() {
            self.skip(gap * font.size);
        }
        Ok(())
    }

    /// Writes a heading in the table of contents, with dots that lead to its page number.
    pub fn contents_entry(
        &mut self,
        heading: &str,
        page_number: usize,
        font: Font,
    ) -> Result<(), PdfError> {
        let heading_room = self.frame.width - PAGE_NUMBER_ROOM * font.size;
        let mut last_line = None;
        for line in self.setter.shaper.wrap(heading, font, heading_room)? {
            let slot = self.take_line(font);
            let width = self.setter.write(slot, Align::Start, &line, font)?;
            last_line = Some((slot, width));
        }
        let Some((slot, heading_width)) = last_line else { return Ok(()) };
        self.setter.write(slot, Align::End, &page_number.to_string(), font)?;

        // The dots of all entries end at one place, so that they line up.
        let dots_end = heading_room + font.size;
        let dot_count = (dots_end - heading_width) / self.setter.shaper.width(" .", font)?;
        let dots_slot = Slot { left: self.frame.left_of(0.0, dots_end), width: dots_end, ..slot };
        self.setter.write(dots_slot, Align::End, &" .".repeat(dot_count as usize), font)?;
        self.skip(GAP_AFTER_CONTENTS_ENTRY * font.size);
        Ok(())
    }

    /// Starts a new sheet, unless the current one has this much room left.
    pub fn ensure_room(&mut self, height: f32) {
        if self.bottom + height > self.frame.height {
            self.full_sheets.push(std::mem::take(&mut self.setter.sheet));
            self.bottom = 0.0;
        }
    }

    /// Leaves a gap, which never starts a new sheet.
    pub fn skip(&mut self, height: f32) {
        self.bottom += height;
    }

    /// Takes this much room, on a new sheet if need be, and returns its top.
    pub fn take_room(&mut self, height: f32) -> f32 {
        self.ensure_room(height);
        self.bottom += height;
        self.bottom - height
    }

    /// The sheets. If there is only one, this share of its spare room goes above the words.
    pub fn finish(mut self, share_above: f32) -> Vec<Sheet> {
        let spare = if self.full_sheets.is_empty() {
            (self.frame.height - self.bottom).max(0.0)
        } else {
            0.0
        };
        let mut last = Sheet::default();
        last.paste((0.0, share_above * spare), self.setter.sheet);
        self.full_sheets.push(last);
        self.full_sheets
    }

    fn take_line(&mut self, font: Font) -> Slot {
        let top = self.take_room(LINE_HEIGHT * font.size);
        self.frame.full_width_slot(top + LINE_MIDDLE * font.size)
    }
}
