//! The options for text.

/// How [`Document::to_text`](crate::Document::to_text) writes. By default: no colour, with boards, runs of singles folded.
#[derive(Clone, Debug)]
pub struct TextStyle {
    pub(super) color: bool,
    pub(super) boards: bool,
    pub(super) fold_singles: bool,
}

impl Default for TextStyle {
    fn default() -> TextStyle {
        TextStyle { color: false, boards: true, fold_singles: true }
    }
}

impl TextStyle {
    /// The default style.
    pub fn new() -> TextStyle {
        TextStyle::default()
    }

    /// Whether to add ANSI colours. Nothing is told by colour alone.
    #[must_use]
    pub fn color(self, color: bool) -> TextStyle {
        TextStyle { color, ..self }
    }

    /// Whether to draw the board of each step.
    #[must_use]
    pub fn boards(self, boards: bool) -> TextStyle {
        TextStyle { boards, ..self }
    }

    /// Whether a run of singles is one list of moves.
    #[must_use]
    pub fn fold_singles(self, fold_singles: bool) -> TextStyle {
        TextStyle { fold_singles, ..self }
    }
}
