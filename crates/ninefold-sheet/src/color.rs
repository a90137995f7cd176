//! The colours of drawings.

/// A colour with its opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// The colour itself, as `0xrrggbb`.
    pub rgb: u32,
    /// From 0 for transparent to 255 for opaque.
    pub alpha: u8,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Color = Color::opaque(0x000000);
    /// Opaque white.
    pub const WHITE: Color = Color::opaque(0xffffff);

    /// The colour `0xrrggbb`, which hides what lies under it.
    pub const fn opaque(rgb: u32) -> Color {
        Color { rgb, alpha: u8::MAX }
    }

    /// Reads a colour of CSS. As in SudokuPad, the `#` may be missing, and `#F` stands for `#FFFFFF`.
    /// `None` if the text is no colour, or if the colour is wholly transparent.
    pub fn parse(text: &str) -> Option<Color> {
        let text = text.trim();
        let parsed = match text.strip_prefix('#') {
            Some(digit) if digit.len() == 1 => csscolorparser::parse(&digit.repeat(6)),
            _ => csscolorparser::parse(text),
        };
        let [red, green, blue, alpha] = parsed.ok()?.clamp().to_rgba8();
        (alpha > 0).then(|| Color { rgb: u32::from_be_bytes([0, red, green, blue]), alpha })
    }
}
