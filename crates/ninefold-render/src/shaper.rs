//! Turns text in any script into glyphs, and measures and wraps it.
//!
//! A line is cut into runs of one direction, script and font. Each is shaped by itself.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use harfrust::{Direction, GlyphInfo};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::face::Face;
use super::shapes::{BASELINE, Font, Point};
use super::typeface::{BOLD, BUILT_IN, ITALIC, REGULAR, Typeface};

/// A character that no font has.
pub struct Missing(pub char);

/// Sets text in one typeface.
pub struct Shaper<'a> {
    /// The built-in faces, and then the typeface's own.
    faces: Vec<Face<'a>>,
    /// The runs of each style and text so far. Most texts are single digits, and come again and again.
    shaped: HashMap<(usize, String), Rc<[Run]>>,
}

/// Glyphs from left to right, measured in ems.
pub(crate) struct Run {
    /// The index of its face.
    pub face: usize,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// The first character that its face lacks, and so shows as a box.
    missing: Option<char>,
}

pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: Point,
    /// Its part of the whole line.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a PDF keeps the text"))]
    pub source: Range<usize>,
}

impl<'a> Shaper<'a> {
    /// Opens the built-in faces and those of the typeface.
    pub fn new(typeface: &'a Typeface) -> Shaper<'a> {
        let files = BUILT_IN.into_iter().chain(typeface.files.iter().map(|file| &file[..]));
        let faces = files.map(|file| Face::open(file).expect("each has been checked"));
        Shaper { faces: faces.collect(), shaped: HashMap::new() }
    }

    /// Gives `draw` each run of a text that stands at this point, with its face and the start of its baseline.
    pub(crate) fn set(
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

    /// The width of a text on one line.
    pub fn width(&mut self, text: &str, font: Font) -> Result<f32, Missing> {
        Ok(self.shape(text, font)?.iter().map(|run| run.width * font.size).sum())
    }

    fn shape(&mut self, text: &str, font: Font) -> Result<Rc<[Run]>, Missing> {
        let runs = self.runs(text, style_of(font));
        match runs.iter().find_map(|run| run.missing) {
            Some(symbol) if !font.is_lenient => Err(Missing(symbol)),
            _ => Ok(runs),
        }
    }

    fn runs(&mut self, text: &str, style: usize) -> Rc<[Run]> {
        if text.is_empty() {
            return Rc::new([]);
        }
        let key = (style, text.to_owned());
        if let Some(runs) = self.shaped.get(&key) {
            return runs.clone();
        }
        let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let mut direction = Direction::LeftToRight;
            let mut parts = self.parts(text, stretch.clone(), style);
            if levels[stretch.start].is_rtl() {
                direction = Direction::RightToLeft;
                parts.reverse();
            }
            for (face, part) in parts {
                runs.push(self.run(text, part, face, direction));
            }
        }
        self.shaped.entry(key).or_insert(runs.into()).clone()
    }

    /// The face that shows a character: the typeface's own if that has it, or else the built-in one.
    fn face_for(&self, symbol: char, style: usize) -> usize {
        if self.faces.len() == BUILT_IN.len() {
            return style;
        }
        // The typeface's regular face comes first, and its bold one last.
        let own = if style == BOLD { self.faces.len() - 1 } else { BUILT_IN.len() };
        if self.faces[own].has(symbol) { own } else { style }
    }

    /// Cuts a stretch of text where the face or the script changes, and gives each part's face. Spaces
    /// and digits have no script of their own.
    fn parts(&self, text: &str, stretch: Range<usize>, style: usize) -> Vec<(usize, Range<usize>)> {
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        let mut last_script = None;
        for (offset, symbol) in text[stretch.clone()].char_indices() {
            let start = stretch.start + offset;
            let end = start + symbol.len_utf8();
            let face = self.face_for(symbol, style);
            let script = symbol.script();
            let mut is_new_script = false;
            if !matches!(script, Script::Common | Script::Inherited) {
                is_new_script = last_script.is_some_and(|last| last != script);
                last_script = Some(script);
            }
            match parts.last_mut() {
                // An accent stays with its letter.
                Some((_, part)) if script == Script::Inherited => part.end = end,
                Some((last_face, part)) if *last_face == face && !is_new_script => part.end = end,
                _ => parts.push((face, start..end)),
            }
        }
        parts
    }

    fn run(&self, line: &str, part: Range<usize>, face_index: usize, direction: Direction) -> Run {
        const MISSING_GLYPH: u32 = 0;
        let face = &self.faces[face_index];
        let shaped = face.shape(&line[part.clone()], direction);
        let start_of = |glyph: &GlyphInfo| part.start + glyph.cluster as usize;
        let ems = |units: i32| units as f32 / face.units_per_em;
        let mut starts = Vec::from_iter(shaped.glyph_infos().iter().map(start_of));
        starts.sort_unstable();
        let mut glyphs = Vec::new();
        let mut missing = None;
        for (glyph, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(glyph);
            let next_start = starts.get(starts.partition_point(|&other| other <= start));
            let source = start..next_start.copied().unwrap_or(part.end);
            if glyph.glyph_id == MISSING_GLYPH && missing.is_none() {
                let symbol = line[source.clone()].chars().find(|&symbol| !face.has(symbol));
                missing = Some(symbol.unwrap_or(char::REPLACEMENT_CHARACTER));
            }
            glyphs.push(Glyph {
                id: glyph.glyph_id as u16,
                advance: ems(position.x_advance),
                offset: (ems(position.x_offset), ems(position.y_offset)),
                source,
            });
        }
        let width = glyphs.iter().map(|glyph| glyph.advance).sum();
        Run { face: face_index, glyphs, width, missing }
    }

    /// Breaks a text into lines no wider than `width`. A word that is wider by itself is cut.
    #[cfg(feature = "pdf")]
    pub fn wrap(&mut self, text: &str, font: Font, width: f32) -> Result<Vec<String>, Missing> {
        let text = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
        let mut lines: Vec<String> = Vec::new();
        let mut line_width = 0.0;
        let mut word_start = 0;
        for (word_end, _) in unicode_linebreak::linebreaks(&text) {
            let word = &text[word_start..word_end];
            word_start = word_end;
            // A word that fits no line is taken a character at a time.
            let is_too_wide = self.width(word.trim_end(), font)? > width;
            for piece in word.split_inclusive(|_| is_too_wide) {
                let fits = line_width + self.width(piece.trim_end(), font)? <= width;
                match lines.last_mut() {
                    Some(line) if fits => line.push_str(piece),
                    _ => {
                        lines.push(piece.to_owned());
                        line_width = 0.0;
                    }
                }
                line_width += self.width(piece, font)?;
            }
        }
        Ok(lines.iter().map(|line| line.trim_end().to_owned()).collect())
    }
}

/// The index of a font's built-in face.
fn style_of(font: Font) -> usize {
    if font.is_italic {
        ITALIC
    } else if font.is_bold {
        BOLD
    } else {
        REGULAR
    }
}
