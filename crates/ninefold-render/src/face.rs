//! One font file, opened: its characters, its shaping tables and its outlines.

use harfrust::{Direction, GlyphBuffer, ShapeOptions, ShaperData, UnicodeBuffer};
use skrifa::charmap::Charmap;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// A font with outlines.
pub(crate) struct Face<'a> {
    pub(crate) font: FontRef<'a>,
    /// The size of an em, in the units of its outlines and advances.
    pub(crate) units_per_em: f32,
    charmap: Charmap<'a>,
    shaping: ShaperData,
}

impl<'a> Face<'a> {
    /// The first font of a file, or `None` if the file is no font with outlines.
    pub(crate) fn open(file: &'a [u8]) -> Option<Face<'a>> {
        let font = FontRef::from_index(file, 0).ok()?;
        let units_per_em = font.head().ok()?.units_per_em();
        if units_per_em == 0 || font.outline_glyphs().format().is_none() {
            return None;
        }
        Some(Face {
            units_per_em: units_per_em.into(),
            charmap: font.charmap(),
            shaping: ShaperData::new(&font),
            font,
        })
    }

    /// Whether it has a glyph for this character.
    pub(crate) fn has(&self, symbol: char) -> bool {
        self.charmap.map(symbol).is_some()
    }

    /// The glyphs of a text in one script, from left to right.
    pub(crate) fn shape(&self, text: &str, direction: Direction) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        self.shaping.shaper(&self.font).build().shape(buffer, ShapeOptions::new())
    }
}
