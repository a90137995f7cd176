//! Turns text in any script into glyphs, and measures and wraps it.
//!
//! A line is cut into runs of one direction, script and font. Each is shaped by itself.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::shapes::{BASELINE, Font, Point};
use super::typeface::{BUILT_IN, Typeface};

/// A character that no font has.
pub struct Missing(pub char);

pub struct Shaper<'a> {
    /// The built-in ones, and then the typeface's own.
    pub faces: Vec<Face<'a>>,
    /// Most text is single digits.
    shaped: HashMap<(usize, String), Rc<[Run]>>,
}

/// Glyphs from left to right, measured in ems.
pub struct Run {
    pub face: usize,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: Point,
    /// Its part of the whole line.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a PDF keeps the text"))]
    pub source: Range<usize>,
}

impl<'a> Shaper<'a> {
    pub fn new(typeface: &'a Typeface) -> Shaper<'a> {
        let files = BUILT_IN.into_iter().chain(typeface.files.iter().map(|file| &file[..]));
        let faces = files.map(|file| Face::from_slice(file, 0).expect("each has been checked"));
        Shaper { faces: faces.collect(), shaped: HashMap::new() }
    }

    /// Gives `draw` each run of a text that stands `at`, with the start of its baseline.
    pub fn set(
        &mut self,
        (x, y): Point,
        text: &str,
        font: Font,
        mut draw: impl FnMut(&Face, &Run, Point),
    ) -> Result<(), Missing> {
        let mut left = if font.is_centered { x - self.width(text, font)? / 2.0 } else { x };
        for run in self.shape(text, font)?.iter() {
            draw(&self.faces[run.face], run, (left, y + BASELINE * font.size));
            left += run.width * font.size;
        }
        Ok(())
    }

    pub fn width(&mut self, text: &str, font: Font) -> Result<f32, Missing> {
        Ok(self.shape(text, font)?.iter().map(|run| run.width * font.size).sum())
    }

    fn shape(&mut self, text: &str, font: Font) -> Result<Rc<[Run]>, Missing> {
        let key = (if font.is_italic { 2 } else { usize::from(font.is_bold) }, text.to_owned());
        if let Some(runs) = self.shaped.get(&key) {
            return Ok(runs.clone());
        } else if text.is_empty() {
            return Ok(Rc::new([]));
        }
        let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let is_reversed = levels[stretch.start].is_rtl();
            let mut parts = self.parts(text, stretch, key.0);
            if is_reversed {
                parts.reverse();
            }
            for (face, part) in parts {
                runs.push(self.run(text, part, face, is_reversed)?);
            }
        }
        Ok(self.shaped.entry(key).or_insert(runs.into()).clone())
    }

    /// Cuts where the face or the script changes. Spaces and digits have no script of their own.
    fn parts(&self, text: &str, stretch: Range<usize>, style: usize) -> Vec<(usize, Range<usize>)> {
        let own = (self.faces.len() > BUILT_IN.len())
            .then(|| if style == 1 { self.faces.len() - 1 } else { BUILT_IN.len() });
        let (mut parts, mut current) = (Vec::<(usize, Range<usize>)>::new(), None);
        for (offset, symbol) in text[stretch.clone()].char_indices() {
            let (start, script) = (stretch.start + offset, symbol.script());
            let end = start + symbol.len_utf8();
            let face = own.filter(|&own| self.faces[own].glyph_index(symbol).is_some());
            let face = face.unwrap_or(style);
            let is_new_script = !matches!(script, Script::Common | Script::Inherited)
                && current.replace(script).is_some_and(|before| before != script);
            match parts.last_mut() {
                Some((_, part)) if script == Script::Inherited => part.end = end,
                Some((last, part)) if *last == face && !is_new_script => part.end = end,
                _ => parts.push((face, start..end)),
            }
        }
        parts
    }

    fn run(
        &self,
        line: &str,
        part: Range<usize>,
        face: usize,
        is_reversed: bool,
    ) -> Result<Run, Missing> {
        let (font, mut buffer) = (&self.faces[face], UnicodeBuffer::new());
        buffer.push_str(&line[part.clone()]);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let output = rustybuzz::shape(font, &[], buffer);
        let start_of = |glyph: &rustybuzz::GlyphInfo| part.start + glyph.cluster as usize;
        let ems = |units: i32| units as f32 / font.units_per_em() as f32;
        let mut glyphs = Vec::new();
        for (glyph, place) in output.glyph_infos().iter().zip(output.glyph_positions()) {
            let start = start_of(glyph);
            let later = output.glyph_infos().iter().map(start_of).filter(|&other| other > start);
            let source = start..later.min().unwrap_or(part.end);
            if glyph.glyph_id == 0 {
                let missing = line[source].chars().find(|&it| font.glyph_index(it).is_none());
                return Err(Missing(missing.unwrap_or(char::REPLACEMENT_CHARACTER)));
            }
            let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            glyphs.push(Glyph { id: glyph.glyph_id as u16, advance, offset: (x, y), source });
        }
        Ok(Run { face, width: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs })
    }

    /// Lines no wider than `width`. A word that is wider by itself is cut.
    #[cfg(feature = "pdf")]
    pub fn wrap(&mut self, text: &str, font: Font, width: f32) -> Result<Vec<String>, Missing> {
        let text = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
        let (mut lines, mut start, mut taken) = (Vec::<String>::new(), 0, f32::INFINITY);
        for (end, _) in unicode_linebreak::linebreaks(&text) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            let fits = self.width(word.trim_end(), font)? <= width;
            for piece in word.split_inclusive(|_| !fits) {
                if taken + self.width(piece.trim_end(), font)? > width {
                    lines.push(String::new());
                    taken = 0.0;
                }
                lines.last_mut().into_iter().for_each(|line| line.push_str(piece));
                taken += self.width(piece, font)?;
            }
        }
        Ok(lines.iter().map(|line| line.trim_end().to_owned()).collect())
    }
}
