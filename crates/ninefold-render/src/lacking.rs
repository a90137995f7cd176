//! Finds the characters that a PDF or a PNG would show as boxes.

use ninefold_sheet::Drawing;

use crate::document::Document;
use crate::safe_text::harmless;
use crate::shaper::{Missing, Shaper};
use crate::shapes::Font;

#[doc(hidden)]
impl Document {
    /// The first character of a setter's words or drawings that its font lacks.
    pub fn lacking_symbol(&self) -> Option<char> {
        let mut shaper = Shaper::new(&self.typeface);
        for page in &self.pages {
            let puzzle = page.board.puzzle();
            let mut texts = Vec::new();
            if page.font(Font::plain(1.0)).is_lenient {
                texts.extend(page.title.iter().chain(&page.paragraphs).map(String::as_str));
            }
            for drawing in &puzzle.presentation().drawings {
                match drawing {
                    Drawing::Text(text) => texts.push(&text.text),
                    Drawing::Cage(cage) => texts.push(&cage.label),
                    Drawing::Line(_) | Drawing::Shape(_) => {}
                }
            }
            for text in texts {
                if let Err(Missing(symbol)) = shaper.width(&harmless(text), Font::plain(1.0)) {
                    return Some(symbol);
                }
            }
        }
        None
    }
}
