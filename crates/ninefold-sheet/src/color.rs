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
}
