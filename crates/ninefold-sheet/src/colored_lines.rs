//! Finds the lines that a setter's words name by their colour, so that they can be drawn in it.

use crate::color::Color;

/// Each is pale enough for a digit to be read on it.
const PALETTE: [(&str, u32); 17] = [
    ("red", 0xff8585),
    ("orange", 0xffaf4d),
    ("peach", 0xffc39f),
    ("yellow", 0xf5e050),
    ("gold", 0xe6c040),
    ("green", 0x8ee08e),
    ("teal", 0x6fd6c8),
    ("turquoise", 0x5fe3d6),
    ("cyan", 0x6fe8f5),
    ("blue", 0x8fc0f5),
    ("lavender", 0xc8bdf5),
    ("purple", 0xc98ef0),
    ("pink", 0xffa8d5),
    ("brown", 0xc49a6c),
    ("grey", 0xbebebe),
    ("gray", 0xbebebe),
    ("black", 0x606060),
];

/// A sentence that speaks of lines of one colour.
pub struct ColoredLine {
    /// The sentence, in lower case.
    pub sentence: String,
    /// What it calls the colour.
    pub name: &'static str,
    /// A shade of that colour.
    pub color: Color,
}

/// The sentences that speak of a line, and name just one colour.
pub fn colored_lines(prose: &str) -> Vec<ColoredLine> {
    let mut found = Vec::new();
    for sentence in prose.to_lowercase().split(['.', ';', '\n']) {
        let has = |wanted: &str| {
            sentence.split(|letter: char| !letter.is_alphabetic()).any(|word| word == wanted)
        };
        if !has("line") && !has("lines") {
            continue;
        }
        if let [&(name, rgb)] = Vec::from_iter(PALETTE.iter().filter(|(name, _)| has(name)))[..] {
            let color = Color::opaque(rgb);
            found.push(ColoredLine { sentence: sentence.to_owned(), name, color });
        }
    }
    found
}
