//! Sets single lines of text on a sheet.

use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;

use crate::frame::{Frame, Slot};

/// A line shrinks to no less than this many points, to fit its slot.
pub(crate) const SMALL_TEXT: f32 = 7.0;
/// A size may fall short of a limit by this much, through rounding.
const TOLERANCE: f32 = 1e-3;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    /// At the side where reading starts.
    Start,
    Center,
    End,
}

/// A sheet that is being set, with what it takes to measure text for it.
pub(crate) struct Typesetter<'a, 'font> {
    pub frame: &'a Frame,
    pub shaper: &'a mut Shaper<'font>,
    pub sheet: Sheet,
}

impl<'a, 'font> Typesetter<'a, 'font> {
    /// Starts on an empty sheet.
    pub fn new(frame: &'a Frame, shaper: &'a mut Shaper<'font>) -> Typesetter<'a, 'font> {
        Typesetter { frame, shaper, sheet: Sheet::default() }
    }

    /// Writes a line as it is, and returns its width.
    pub fn write(
        &mut self,
        slot: Slot,
        align: Align,
        text: &str,
        font: Font,
    ) -> Result<f32, PdfError> {
        let width = self.shaper.width(text, font)?;
        let spare = slot.width - width;
        let indent = match (align, self.frame.is_right_to_left) {
            (Align::Center, _) => spare / 2.0,
            (Align::Start, false) | (Align::End, true) => 0.0,
            (Align::Start, true) | (Align::End, false) => spare,
        };
        self.sheet.text((slot.left + indent, slot.y), text, font);
        Ok(width)
    }

    /// Writes a line in smaller type if it is too long, and returns its width. If that type would be too small
    /// to read, the line is cut short with an ellipsis instead.
    pub fn write_to_fit(
        &mut self,
        slot: Slot,
        align: Align,
        text: &str,
        font: Font,
    ) -> Result<f32, PdfError> {
        if let Some(font) = self.fitting_font(text, font, slot.width)? {
            return self.write(slot, align, text, font);
        }
        // The ellipsis takes up to an em.
        let lines = self.shaper.wrap(text, font, slot.width - font.size)?;
        let first_line = lines.into_iter().next().unwrap_or_default();
        self.write(slot, align, &format!("{first_line}…"), font)
    }

    /// This font, made smaller if the text needs that to fit the width. `None` if it would be too small to read.
    pub fn fitting_font(
        &mut self,
        text: &str,
        font: Font,
        width: f32,
    ) -> Result<Option<Font>, PdfError> {
        let natural_width = self.shaper.width(text, font)?;
        let size =
            if natural_width > width { font.size * width / natural_width } else { font.size };
        let is_legible = size + TOLERANCE >= self.frame.minimums.type_size.max(SMALL_TEXT);
        Ok(is_legible.then_some(Font { size, ..font }))
    }
}
